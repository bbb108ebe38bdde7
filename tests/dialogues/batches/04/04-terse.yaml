# Runs a bakery
- now: 2027-01-11 08:20  # Monday
  schedules:
    flour: {task: order flour, cron: "0 14 * * 1,4"}
    starter: {task: feed the starter, cron: "30 16 * * *"}
    fridge: {task: log fridge temps, cron: "0 9 * * 1-5"}
    rota: {task: post the staff rota, cron: "0 12 * * 5"}
    oven: {task: meet the oven engineer, at: 2027-01-13 11:00}
    cake: {task: deliver the wedding cake, at: 2027-01-16 13:00}
    licence: {task: renew the food licence, at: 2027-01-26 10:00}
    waste: {ask: "How many loaves went unsold?", cron: "0 18 * * 1-5"}
    market: {task: load the van for market, cron: "0 6 * * 0", paused: true}
  dialogues:
    - turns: ["weds, what have i got"]
      then: {agenda: 2027-01-13}
    - turns: ["much on thurs?", "k and sat"]
      then: {agenda: 2027-01-16}
    - turns: ["licence renewal, what date"]
      then: {shows: [licence]}
    - turns: ["got plenty of flour, skip thurs"]
      then: {skip: {flour: [2027-01-14]}}
    - turns: ["rota a day early this wk"]
      then: {move: {rota: {2027-01-15 12:00: 2027-01-14 12:00}}}
    - turns: ["starter 5:15 just for today"]
      then: {move: {starter: {2027-01-11 16:30: 2027-01-11 17:15}}}
    - turns: ["fridge temps on saturdays as well"]
      then: {series: {fridge: "0 9 * * 1-6"}}
    - turns: ["flour tues + fri going fwd, not mon/thu"]
      then: {series: {flour: "0 14 * * 2,5"}}
    - turns: ["oven guy now coming thurs at 2"]
      then: {move: {oven: {2027-01-13 11:00: 2027-01-14 14:00}}}
    - turns: ["market van one back on pls"]
      then: {resume: [market]}
    - turns: ["weddings off. bin the cake reminder"]
      then: {delete: [cake]}
    - turns: ["out of town 19th-21st"]
      then: {skip: {flour: [2027-01-21], starter: [2027-01-19..2027-01-21], fridge: [2027-01-19..2027-01-21], waste: [2027-01-19..2027-01-21]}}
    - turns: ["pause rota", "oops, revert"]
      then: {nothing: true}
    - turns: ["2h before cake delivery remind me to box the tiers"]
      then: {new: [{task: box the tiers, at: 2027-01-16 11:00}]}
    - turns: ["remind me tmrw 10am buy butter, 3pm ring the landlord"]
      then: {new: [{task: buy butter, at: 2027-01-12 10:00}, {task: landlord, at: 2027-01-12 15:00}]}
    - turns: ["remind me wed 3pm to descale the steamer", "eh 4"]
      then: {new: [{task: descale the steamer, at: 2027-01-13 16:00}]}
    - turns: ["remind me every tue 7am to put the bins out", "fridays too"]
      then: {new: [{task: bins, cron: "0 7 * * 2,5"}]}
    - turns: ["[fires fridge]", "queue out the door, 25 min"]
      then: {snooze: {fridge: 2027-01-11 09:25}}
    - turns: ["[fires waste]", "[thread] 6 rye 2 white"]
      then: {answer: {waste: 6 rye 2 white}}
    - turns: ["ta, catch u tmrw"]
      then: {nothing: true}

# Backend engineer
- now: 2027-01-19 11:15  # Tuesday
  schedules:
    triage: {task: bug triage, cron: "0 10 * * 1,3,5"}
    deploy: {task: check the deploy queue, cron: "30 13 * * 1-5"}
    priya: {task: 1:1 with Priya, cron: "0 15 * * 4"}
    marco: {task: 1:1 with Marco, cron: "0 11 * * 4"}
    cert: {task: rotate the TLS cert, at: 2027-01-22 16:00}
    optician: {task: optician appointment, at: 2027-01-27 08:30}
    expenses: {task: file expenses, at: 2027-01-20 17:00}
    blockers: {ask: "Any blockers?", cron: "0 16 * * 2,4"}
    climbing: {task: go climbing, cron: "0 19 * * 3", paused: true}
  dialogues:
    - turns: ["tmrw lookin like?"]
      then: {agenda: 2027-01-20}
    - turns: ["rundown for next wk pls"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["which 1:1s do i have set"]
      then: {shows: [priya, marco]}
    - turns: ["anything re passport?"]
      then: {asks: true}
    - turns: ["priya ooo thurs, skip that 1:1"]
      then: {skip: {priya: [2027-01-21]}}
    - turns: ["bump tmrws triage 30 min later"]
      then: {move: {triage: {2027-01-20 10:00: 2027-01-20 10:30}}}
    - turns: ["move this weeks 1:1 to fri", "marco"]
      then: {move: {marco: {2027-01-21 11:00: 2027-01-22 11:00}}}
    - turns: ["deploy queue -> 2:30 permanently"]
      then: {series: {deploy: "30 14 * * 1-5"}}
    - turns: ["starting feb 1 triage is 9:30"]
      then: {series: {triage: {cron: "30 9 * * 1,3,5", from: 2027-02-01}}}
    - turns: ["cert's rotated already"]
      then: {delete: [cert]}
    - turns: ["marco quit. kill his 1:1"]
      then: {delete: [marco]}
    - turns: ["mute deploy queue til the 25th"]
      then: {skip: {deploy: [2027-01-19..2027-01-22]}}
    - turns: ["pto this thu + fri"]
      then: {skip: {triage: [2027-01-22], deploy: [2027-01-21..2027-01-22], priya: [2027-01-21], marco: [2027-01-21], blockers: [2027-01-21]}}
    - turns: ["rm optician", "[approve]", "ugh wrong one, bring it back"]
      then: {nothing: true}
    - turns: ["heads up 45m before optician pls"]
      then: {new: [{task: optician, at: 2027-01-27 07:45}]}
    - turns: ["skip triage fri, push expenses to thurs"]
      then: {skip: {triage: [2027-01-22]}, move: {expenses: {2027-01-20 17:00: 2027-01-21 17:00}}}
    - turns: ["remind me fri 11am to bump the node version", "actually send it to @Lee instead"]
      then: {new: [{task: node version, at: 2027-01-22 11:00, to: Lee}]}
    - turns: ["remind me at 5pm to merge the hotfix", "nah nvm"]
      then: {nothing: true}
    - turns: ["[fires deploy]", "yep did it"]
      then: {done: [deploy]}
    - turns: ["[fires blockers]", "[thread] cancel button still broken on staging"]
      then: {answer: {blockers: cancel button still broken on staging}}

# Parent who works part time
- now: 2027-01-06 13:40  # Wednesday
  schedules:
    pickup: {task: school pickup, cron: "45 14 * * 1-5"}
    swim: {task: take Nora to swimming, cron: "0 17 * * 2"}
    recycling: {task: put out the recycling, cron: "0 20 * * 3"}
    iron: {task: take iron tablet, cron: "0 8 * * *"}
    rent: {task: pay rent, cron: "0 9 1 * *"}
    dentist: {task: dentist for Theo, at: 2027-01-08 10:30}
    library: {task: return library books, at: 2027-01-09 11:00}
    tires: {task: get the tires changed, at: 2027-01-14 12:00}
    spend: {ask: "What did you spend this week?", cron: "0 19 * * 0"}
  dialogues:
    - turns: ["whats left today"]
      then: {agenda: 2027-01-06}
    - turns: ["wknd plans?"]
      then: {agenda: 2027-01-09..2027-01-10}
    - turns: ["theo dentist what time again"]
      then: {shows: [dentist]}
    - turns: ["no pickup on the 18th, schools shut"]
      then: {skip: {pickup: [2027-01-18]}}
    - turns: ["half day fri so pickup 12:15"]
      then: {move: {pickup: {2027-01-08 14:45: 2027-01-08 12:15}}}
    - turns: ["whens swimming", "skip the next 2"]
      then: {skip: {swim: [2027-01-12, 2027-01-19]}}
    - turns: ["swimming is thursdays now, same time"]
      then: {series: {swim: "0 17 * * 4"}}
    - turns: ["iron tablet twice a day now, add 8pm"]
      then: {series: {iron: "0 8,20 * * *"}}
    - turns: ["recyclings already out"]
      then: {skip: {recycling: [2027-01-06]}}
    - turns: ["dentist rebooked us, 15th same time"]
      then: {move: {dentist: {2027-01-08 10:30: 2027-01-15 10:30}}}
    - turns: ["clear out sat, all of it"]
      then: {skip: {iron: [2027-01-09]}, delete: [library]}
    - turns: ["spending question on hold for now"]
      then: {pause: [spend]}
    - turns: ["away sat and sun, no pings pls"]
      then: {skip: {iron: [2027-01-09..2027-01-10], spend: [2027-01-10]}}
    - turns: ["skip pickup tmrw", "skip swimming on the 12th", "undo last one"]
      then: {skip: {pickup: [2027-01-07]}}
    - turns: ["day before tires remind me to empty the trunk"]
      then: {new: [{task: empty the trunk, at: 2027-01-13 12:00}]}
    - turns: ["remind me sun 4pm to wash uniforms", "*iron uniforms"]
      then: {new: [{task: iron uniforms, at: 2027-01-10 16:00}]}
    - turns: ["remind me to sign the permission slip", "tonite 7:30"]
      then: {new: [{task: permission slip, at: 2027-01-06 19:30}]}
    - turns: ["[fires recycling]", "bathtime. try me at 9"]
      then: {snooze: {recycling: 2027-01-06 21:00}}
    - turns: ["[fires pickup]", "👍 done"]
      then: {done: [pickup]}
    - turns: ["omg is it only wednesday"]
      then: {nothing: true}

# Real estate agent
- now: 2027-01-28 09:10  # Thursday
  schedules:
    leads: {task: call new leads, cron: "0 10 * * 1-5"}
    listings: {task: update the listings, cron: "0 16 * * 1,3"}
    openhouse: {task: put up open house signs, cron: "30 9 * * 6"}
    maple: {task: showing at Maple Street, at: 2027-01-29 14:00}
    harbor: {task: showing at Harbor View, at: 2027-02-02 11:30}
    notary: {task: call the notary, at: 2027-01-28 12:30}
    offers: {ask: "Any new offers today?", cron: "30 17 * * 1-5"}
    newsletter: {task: send the client newsletter, cron: "0 13 * * 2", paused: true}
  dialogues:
    - turns: ["feb 2 sched"]
      then: {agenda: 2027-02-02}
    - turns: ["anything sat?", "mon?"]
      then: {agenda: 2027-02-01}
    - turns: ["whats my 2pm tmrw"]
      then: {shows: [maple]}
    - turns: ["not doing leads today"]
      then: {skip: {leads: [2027-01-28]}}
    - turns: ["signs 8:45 this sat only"]
      then: {move: {openhouse: {2027-01-30 09:30: 2027-01-30 08:45}}}
    - turns: ["push the showing an hr"]
      then: {asks: true}
    - turns: ["take fridays off the leads one"]
      then: {series: {leads: "0 10 * * 1-4"}}
    - turns: ["listings at 4 never works. make it 3"]
      then: {series: {listings: "0 15 * * 1,3"}}
    - turns: ["harbor view slipped to wed 1pm"]
      then: {move: {harbor: {2027-02-02 11:30: 2027-02-03 13:00}}}
    - turns: ["scrap both showings"]
      then: {delete: [maple, harbor]}
    - turns: ["restart newsleter"]
      then: {resume: [newsletter]}
    - turns: ["vacay feb 8-12"]
      then: {skip: {leads: [2027-02-08..2027-02-12], listings: [2027-02-08, 2027-02-10], offers: [2027-02-08..2027-02-12]}}
    - turns: ["maple to 4pm", "[approve]", "argh no put it how it was"]
      then: {nothing: true}
    - turns: ["closing is mon 3pm, ping me 90 min ahead"]
      then: {new: [{task: closing, at: 2027-02-01 13:30}]}
    - turns: ["delete notary + remind me tmrw 11am to email the title company"]
      then: {delete: [notary], new: [{task: title company, at: 2027-01-29 11:00}]}
    - turns: ["remind me mon 8am to order lockboxes", "wait whats on tues", "ok approve the lockbox one"]
      then: {new: [{task: order lockboxes, at: 2027-02-01 08:00}]}
    - turns: ["[fires notary]", "no answer, again tmrw 9:30"]
      then: {snooze: {notary: 2027-01-29 09:30}}
    - turns: ["[fires leads]", "driving. half hr"]
      then: {snooze: {leads: 2027-01-28 10:30}}
    - turns: ["[fires offers]", "later, w a client"]
      then: {snooze: {offers: 2027-01-28 17:50}}
    - turns: ["yo u up"]
      then: {nothing: true}

# Grad student in a lab
- now: 2027-01-15 10:30  # Friday
  schedules:
    cells: {task: split the cells, cron: "0 14 * * 1,3,5"}
    labmeeting: {task: lab meeting, cron: "0 9 * * 2"}
    notebook: {task: back up the lab notebook, cron: "0 17 * * 5"}
    grading: {task: grade problem sets, cron: "0 19 * * 4"}
    grandma: {task: call grandma, cron: "0 12 * * 0"}
    abstract: {task: submit the abstract, at: 2027-01-21 15:00}
    microscope: {task: microscope slot, at: 2027-01-19 13:00}
    gel: {task: check the gel, at: 2027-01-15 11:45}
    words: {ask: "How many words did you write?", cron: "0 16 * * 1-5"}
  dialogues:
    - turns: ["the 21st - busy?"]
      then: {agenda: 2027-01-21}
    - turns: ["gimme tues", "day before?"]
      then: {agenda: 2027-01-18}
    - turns: ["did i set smth for the abstract"]
      then: {shows: [abstract]}
    - turns: ["next grading reminder when"]
      then: {shows: [grading]}
    - turns: ["lab mtg cancelled on the 26th"]
      then: {skip: {labmeeting: [2027-01-26]}}
    - turns: ["grandma sat instead of sun, this wknd only"]
      then: {move: {grandma: {2027-01-17 12:00: 2027-01-16 12:00}}}
    - turns: ["skip cells mon", "wed too"]
      then: {skip: {cells: [2027-01-18, 2027-01-20]}}
    - turns: ["only ask word count mon wed fri"]
      then: {series: {words: "0 16 * * 1,3,5"}}
    - turns: ["lab meeting 10:30 from feb onwards"]
      then: {series: {labmeeting: {cron: "30 10 * * 2", from: 2027-02-01}}}
    - turns: ["abstract submitted!!"]
      then: {delete: [abstract]}
    - turns: ["not TAing anymore, lose the grading thing"]
      then: {delete: [grading]}
    - turns: ["fever, out for the day"]
      then: {skip: {cells: [2027-01-15], notebook: [2027-01-15], words: [2027-01-15]}}
    - turns: ["skip todays backup", "actually dont, unskip"]
      then: {nothing: true}
    - turns: ["15 min before every lab meeting remind me to load slides"]
      then: {new: [{task: load slides, cron: "45 8 * * 2"}]}
    - turns: ["remind me mon 10am thaw media & wed 4pm email advisor"]
      then: {new: [{task: thaw media, at: 2027-01-18 10:00}, {task: email advisor, at: 2027-01-20 16:00}]}
    - turns: ["remind me tue 3pm to order pipette tips", "[approve]", "sry meant wed"]
      then: {new: [{task: pipette tips, at: 2027-01-20 15:00}]}
    - turns: ["remind me mon 11am to autoclave the flasks", "make it weekly"]
      then: {new: [{task: autoclave the flasks, cron: "0 11 * * 1"}]}
    - turns: ["[fires gel]", "done. same again mon 11am"]
      then: {done: [gel], new: [{task: check the gel, at: 2027-01-18 11:00}]}
    - turns: ["[fires cells]", "hoods taken, 3:15"]
      then: {snooze: {cells: 2027-01-15 15:15}}
    - turns: ["[fires words]", "brb, whats on sunday"]
      then: {agenda: 2027-01-17}

# Voice: terse. Model-written and model-labelled.

# Runs a bakery cafe
- now: 2027-01-11 08:20  # Monday
  schedules:
    flour: {task: order flour, cron: "0 10 * * 1,4"}
    till: {task: cash up the till, cron: "30 16 * * 1-6"}
    rota: {task: post the staff rota, cron: "0 14 * * 5"}
    grinder: {task: clean the coffee grinder, cron: "0 15 * * 3"}
    inspector: {task: meet the health inspector, at: 2027-01-14 11:30}
    van: {task: take the van to the garage, at: 2027-01-19 08:00}
    tax: {task: file the sales tax return, at: 2027-01-20 13:00}
    waste: {ask: "What went unsold today?", cron: "0 17 * * 1-5"}
    market: {task: book the farmers market stall, cron: "0 12 * * 2", paused: true}
  dialogues:
    # agenda
    - turns: ["anything weds"]
      then: {agenda: 2027-01-13}
    - turns: ["hows thurs looking", "n fri?"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["inspector what time again"]
      then: {shows: [inspector]}
    - turns: ["did i set smth for sales tax"]
      then: {shows: [tax]}
    # one occurrence
    - turns: ["got plenty of flour, skip todays"]
      then: {skip: {flour: [2027-01-11]}}
    - turns: ["till 2pm this sat, closing early"]
      falls_short: missed
      then: {move: {till: {2027-01-16 16:30: 2027-01-16 14:00}}}
    - turns: ["rota a day early this wk"]
      then: {move: {rota: {2027-01-15 14:00: 2027-01-14 14:00}}}
    # series
    - turns: ["grinder saturdays as well"]
      then: {series: {grinder: "0 15 * * 3,6"}}
    - turns: ["flour order 9:15 going fwd"]
      then: {series: {flour: "15 9 * * 1,4"}}
    # news
    - turns: ["garage rang, van's the 21st now"]
      then: {move: {van: {2027-01-19 08:00: 2027-01-21 08:00}}}
    # remove, pause, resume
    - turns: ["market stall one back on pls"]
      then: {resume: [market]}
    - turns: ["bin the grinder reminder, sold it"]
      then: {delete: [grinder]}
    # away
    - turns: ["im out thurs + fri"]
      then: {skip: {flour: [2027-01-14], till: [2027-01-14..2027-01-15], rota: [2027-01-15], waste: [2027-01-14..2027-01-15]}}
    # undo
    - turns: ["pause rota", "oops no, revert"]
      then: {nothing: true}
    # relative
    - turns: ["45 min before inspector remind me to mop"]
      then: {new: [{task: mop, at: 2027-01-14 10:45}]}
    # several
    - turns: ["remind me weds 11am buy napkins, 2pm call landlord"]
      then: {new: [{task: napkins, at: 2027-01-13 11:00}, {task: landlord, at: 2027-01-13 14:00}]}
    # under a proposal
    - turns: ["remind me tmrw 3pm defrost freezer", "eh 3:45"]
      then: {new: [{task: freezer, at: 2027-01-12 15:45}]}
    - turns: ["remind me every tues 7am put bins out", "+ fridays"]
      then: {new: [{task: bins, cron: "0 7 * * 2,5"}]}
    # after a reminder
    - turns: ["[fires flour]", "line out the door, 25 mins"]
      then: {snooze: {flour: 2027-01-11 10:25}}
    # under a question
    - turns: ["[fires waste]", "[thread] 6 scones, 2 rye"]
      then: {answer: {waste: "6 scones, 2 rye"}}

# Grad student
- now: 2027-01-20 11:10  # Wednesday
  schedules:
    cells: {task: feed the cell cultures, cron: "0 13 * * 1,3,5"}
    labmtg: {task: go to lab meeting, cron: "0 10 * * 2"}
    labnotes: {task: back up the lab notebook, cron: "0 17 * * 5"}
    iron: {task: take iron tablet, cron: "0 21 * * *"}
    advisor: {task: send the draft to my advisor, at: 2027-01-22 15:00}
    library: {task: return library books, at: 2027-01-25 12:00}
    haircut: {task: haircut, at: 2027-01-28 16:30}
    words: {ask: "How is the thesis going?", cron: "0 18 * * 1-4"}
    climbing: {task: go climbing, cron: "0 19 * * 4", paused: true}
  dialogues:
    # agenda
    - turns: ["whats left today"]
      then: {agenda: 2027-01-20}
    - turns: ["nxt week rundown pls"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["libary books when"]
      then: {shows: [library]}
    # one occurrence
    - turns: ["no lab mtg on the 26th"]
      then: {skip: {labmtg: [2027-01-26]}}
    - turns: ["iron at 10:30 just tonight"]
      then: {move: {iron: {2027-01-20 21:00: 2027-01-20 22:30}}}
    - turns: ["when r the cells", "skip it fri"]
      then: {skip: {cells: [2027-01-22]}}
    # series
    - turns: ["lab meeting thursdays instead of tuesdays"]
      then: {series: {labmtg: "0 10 * * 4"}}
    - turns: ["starting feb 1 cells at 11am"]
      then: {series: {cells: {cron: "0 11 * * 1,3,5", from: 2027-02-01}}}
    # news
    - turns: ["draft went to advisor already"]
      then: {delete: [advisor]}
    # remove, pause, resume
    - turns: ["delete the lab one"]
      then: {asks: true}
    - turns: ["mute the thesis question til feb 1"]
      then: {skip: {words: [2027-01-20..2027-01-31]}}
    # away
    - turns: ["away jan 25-27, conference"]
      then: {skip: {cells: [2027-01-25, 2027-01-27], labmtg: [2027-01-26], iron: [2027-01-25..2027-01-27], words: [2027-01-25..2027-01-27]}}
    # undo
    - turns: ["cancel haircut", "[approve]", "ugh no bring it back"]
      then: {nothing: true}
    # relative
    - turns: ["heads up 2h before haircut too"]
      then: {new: [{task: haircut, at: 2027-01-28 14:30}]}
    # several
    - turns: ["unpause climbing & delete library"]
      then: {resume: [climbing], delete: [library]}
    # under a proposal
    - turns: ["remind me fri 10am order pipettes", "*gloves not pipettes"]
      then: {new: [{task: gloves, at: 2027-01-22 10:00}]}
    - turns: ["remind me to email the registrar", "tmrw 2ish"]
      then: {new: [{task: registrar, at: 2027-01-21 14:00}]}
    # after a reminder
    - turns: ["[fires cells]", "yep did em"]
      then: {done: [cells]}
    # under a question
    - turns: ["[fires words]", "[thread] cancel everything lol. 200 words"]
      then: {answer: {words: 200 words}}
    # small talk
    - turns: ["ty, ttyl"]
      then: {nothing: true}

# Property manager with kids
- now: 2027-01-07 13:40  # Thursday
  schedules:
    pickup: {task: pick up Nora from school, cron: "15 15 * * 1-5"}
    rent: {task: chase late rent, cron: "0 10 5 * *"}
    boiler: {task: check boiler pressure, cron: "0 9 * * 1"}
    piano: {task: drive Theo to piano, cron: "30 17 * * 4"}
    elm: {task: Elm Street viewing, at: 2027-01-08 11:00}
    harbor: {task: Harbor Road viewing, at: 2027-01-12 14:00}
    insurance: {task: renew the building insurance, at: 2027-01-15 10:00}
    repairs: {ask: "Which repairs are still open?", cron: "0 16 * * 2,4"}
  dialogues:
    # agenda
    - turns: ["tmrw?"]
      then: {agenda: 2027-01-08}
    - turns: ["what i got on the 12th"]
      then: {agenda: 2027-01-12}
    # find
    - turns: ["any viewings?"]
      then: {shows: [elm, harbor]}
    # one occurrence
    - turns: ["nix piano tonight"]
      then: {skip: {piano: [2027-01-07]}}
    - turns: ["tmrw pickup 12:30, half day"]
      then: {move: {pickup: {2027-01-08 15:15: 2027-01-08 12:30}}}
    - turns: ["push viewing to 4pm", "harbor"]
      then: {move: {harbor: {2027-01-12 14:00: 2027-01-12 16:00}}}
    # series
    - turns: ["take wednesdays off pickup"]
      then: {series: {pickup: "15 15 * * 1,2,4,5"}}
    - turns: ["late rent on the 7th each month not the 5th"]
      then: {series: {rent: "0 10 7 * *"}}
    # news
    - turns: ["elm st viewing fell thru"]
      then: {delete: [elm]}
    - turns: ["fyi harbor viewing is weds 10am now"]
      then: {move: {harbor: {2027-01-12 14:00: 2027-01-13 10:00}}}
    # remove, pause, resume
    - turns: ["clear out tmrw, all of it"]
      then: {skip: {pickup: [2027-01-08]}, delete: [elm]}
    # away
    - turns: ["ooo all next wk"]
      then: {skip: {pickup: [2027-01-11..2027-01-15], boiler: [2027-01-11], piano: [2027-01-14], repairs: [2027-01-12, 2027-01-14]}}
    # undo
    - turns: ["skip boiler mon", "skip pickup mon", "undo last one"]
      then: {skip: {boiler: [2027-01-11]}}
    # relative
    - turns: ["2 days before insurance remind me get quotes"]
      then: {new: [{task: quotes, at: 2027-01-13 10:00}]}
    # under a proposal
    - turns: ["remind me mon 11am get keys cut", "send it to @Lee instead"]
      then: {new: [{task: keys, at: 2027-01-11 11:00, to: Lee}]}
    - turns: ["remind me sat 10am buy rock salt", "nah nvm"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires pickup]", "again in 5"]
      then: {snooze: {pickup: 2027-01-07 15:20}}
    - turns: ["[fires piano]", "👍 done"]
      then: {done: [piano]}
    # under a question
    - turns: ["[fires repairs]", "later pls"]
      then: {snooze: {repairs: 2027-01-07 16:20}}
    # small talk
    - turns: ["lol what a day"]
      then: {nothing: true}

# Software support lead
- now: 2027-01-26 09:05  # Tuesday
  schedules:
    triage: {task: triage the ticket queue, cron: "45 9 * * 1-5"}
    oneone: {task: 1:1 with Priya, cron: "0 14 * * 3"}
    hours: {task: log my hours, cron: "30 16 * * 5"}
    plants: {task: water the plants, cron: "0 10 * * 0"}
    cert: {task: rotate the SSL cert, at: 2027-01-26 11:30}
    physio: {task: physio appointment, at: 2027-01-28 08:30}
    passport: {task: mail the passport form, at: 2027-02-03 12:00}
    wins: {ask: "Any wins this week?", cron: "0 15 * * 5"}
    duo: {task: practice Spanish, cron: "0 20 * * *", paused: true}
  dialogues:
    # agenda
    - turns: ["got anything this wknd"]
      then: {agenda: 2027-01-30..2027-01-31}
    - turns: ["sched for feb 3"]
      then: {agenda: 2027-02-03}
    # find
    - turns: ["next priya 1:1?"]
      then: {shows: [oneone]}
    - turns: ["do i have a car wash one"]
      then: {asks: true}
    # one occurrence
    - turns: ["tmrws 1:1 -> thurs 3pm"]
      then: {move: {oneone: {2027-01-27 14:00: 2027-01-28 15:00}}}
    - turns: ["no triage thu or fri this wk"]
      then: {skip: {triage: [2027-01-28, 2027-01-29]}}
    - turns: ["bump my 11:30 an hour later"]
      then: {move: {cert: {2027-01-26 11:30: 2027-01-26 12:30}}}
    # series
    - turns: ["log hours every weekday not just fri"]
      then: {series: {hours: "30 16 * * 1-5"}}
    - turns: ["triage 15 min earlier permanently"]
      then: {series: {triage: "30 9 * * 1-5"}}
    # news
    - turns: ["hours already logged for this wk"]
      then: {skip: {hours: [2027-01-29]}}
    # remove, pause, resume
    - turns: ["wins q on ice for now"]
      then: {pause: [wins]}
    - turns: ["whens the passport thing", "get rid of it"]
      then: {delete: [passport]}
    # away
    - turns: ["fever. not working today or tmrw"]
      then: {skip: {triage: [2027-01-26..2027-01-27], oneone: [2027-01-27]}}
    # undo
    - turns: ["move physio to 10am", "[approve]", "my bad, put it back how it was"]
      then: {nothing: true}
    # relative
    - turns: ["every wk 15 min before the 1:1 remind me prep notes"]
      then: {new: [{task: notes, cron: "45 13 * * 3"}]}
    # several
    - turns: ["skip plants sunday, also remind me sat 11am buy soil"]
      then: {skip: {plants: [2027-01-31]}, new: [{task: soil, at: 2027-01-30 11:00}]}
    # under a proposal
    - turns: ["remind me thurs 4pm update status page", "wait whats on thurs", "k approve it"]
      then: {new: [{task: status page, at: 2027-01-28 16:00}]}
    # after a reminder
    - turns: ["[fires cert]", "in mtgs, ping me at 2"]
      then: {snooze: {cert: 2027-01-26 14:00}}
    - turns: ["[fires cert]", "done. same again mar 26 11am"]
      then: {done: [cert], new: [{task: SSL cert, at: 2027-03-26 11:00}]}
    # small talk
    - turns: ["gm bot"]
      then: {nothing: true}

# Freelance photographer
- now: 2027-01-15 10:30  # Friday
  schedules:
    invoices: {task: send client invoices, cron: "0 12 * * 5"}
    insta: {task: post on Instagram, cron: "0 18 * * 2,4,6"}
    dog: {task: walk Biscuit, cron: "30 7 * * *"}
    mom: {task: call Mom, cron: "0 16 * * 0"}
    dad: {task: call Dad, cron: "0 19 * * 3"}
    prints: {task: collect the prints, at: 2027-01-18 14:00}
    shoot: {task: leave for the Okafor shoot, at: 2027-01-23 10:00}
    lens: {task: return the rental lens, at: 2027-01-26 17:00}
    leads: {ask: "Any new leads?", cron: "30 14 * * 1,5"}
    yoga: {task: go to yoga, cron: "0 9 * * 1", paused: true}
  dialogues:
    # agenda
    - turns: ["busy monday?", "day after?"]
      then: {agenda: 2027-01-19}
    - turns: ["gimme sunday's stuff"]
      then: {agenda: 2027-01-17}
    # find
    - turns: ["which days is instagram"]
      then: {shows: [insta]}
    # one occurrence
    - turns: ["biscuit at 9 tmrw, sleeping in"]
      then: {move: {dog: {2027-01-16 07:30: 2027-01-16 09:00}}}
    - turns: ["sit out the next instagram post"]
      then: {skip: {insta: [2027-01-16]}}
    - turns: ["cant do invoices today, mon same time"]
      then: {move: {invoices: {2027-01-15 12:00: 2027-01-18 12:00}}}
    # series
    - turns: ["add a 7:30pm to biscuit walk, daily"]
      then: {series: {dog: "30 7,19 * * *"}}
    - turns: ["mom call saturdays 11am from now"]
      then: {series: {mom: "0 11 * * 6"}}
    # news
    - turns: ["prints delayed til weds"]
      then: {move: {prints: {2027-01-18 14:00: 2027-01-20 14:00}}}
    # remove, pause, resume
    - turns: ["restart yoga"]
      then: {resume: [yoga]}
    - turns: ["pause the call one", "dad"]
      then: {pause: [dad]}
    # away
    - turns: ["vacay feb 1 thru 4"]
      then: {skip: {insta: [2027-02-02, 2027-02-04], dog: [2027-02-01..2027-02-04], dad: [2027-02-03], leads: [2027-02-01]}}
    # undo
    - turns: ["no mom call this sun", "scratch that, undo"]
      then: {nothing: true}
    # relative
    - turns: ["flight feb 9 at 3pm, ping me 3 hrs before"]
      then: {new: [{task: flight, at: 2027-02-09 12:00}]}
    # several
    - turns: ["kill prints + lens reminders"]
      then: {delete: [prints, lens]}
    # under a proposal
    - turns: ["remind me tues 8pm charge batteries", "[approve]", "oh wait weds"]
      then: {new: [{task: batteries, at: 2027-01-20 20:00}]}
    - turns: ["remind me mondays 10am format sd cards", "ya thats good"]
      then: {new: [{task: sd cards, cron: "0 10 * * 1"}]}
    # after a reminder
    - turns: ["[fires invoices]", "not rn, hr and a half"]
      then: {snooze: {invoices: 2027-01-15 13:30}}
    # under a question
    - turns: ["[fires leads]", "2, a wedding and some headshots"]
      then: {answer: {leads: a wedding and some headshots}}
    # small talk
    - turns: ["happy friday!!"]
      then: {nothing: true}

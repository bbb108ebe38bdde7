# Restaurant manager, Monday
- now: 2027-01-11 08:20
  schedules:
    produce: {task: place the produce order, cron: "0 10 * * 1,4"}
    wine: {task: place the wine order, cron: "0 14 * * 3"}
    fridge: {task: log the fridge temperatures, cron: "0 11 * * *"}
    rota: {task: post the staff rota, cron: "0 15 * * 5"}
    covers: {ask: "How many covers at lunch?", cron: "30 15 * * 1-5"}
    hood: {task: let in the hood cleaners, at: 2027-01-14 07:30}
    license: {task: renew the liquor license, at: 2027-01-20 12:00}
    patio: {task: check the patio heaters, cron: "0 17 * * 5,6", paused: true}
  dialogues:
    - turns: ["thurs looking like what"]
      then: {agenda: 2027-01-14}
    - turns: ["anything tmrw", "k n sat"]
      then: {agenda: 2027-01-16}
    - turns: ["liquor lic due when"]
      then: {shows: [license]}
    - turns: ["which order reminders i got"]
      then: {shows: [produce, wine]}
    - turns: ["no produce thurs, overstocked"]
      then: {skip: {produce: [2027-01-14]}}
    - turns: ["rota a day early this wk"]
      then: {move: {rota: {2027-01-15 15:00: 2027-01-14 15:00}}}
    - turns: ["skip next order", "wine"]
      then: {skip: {wine: [2027-01-13]}}
    - turns: ["fridge temps 1030 going fwd"]
      then: {series: {fridge: "30 10 * * *"}}
    - turns: ["produce mon/fri instead of mon/thu"]
      falls_short: missed
      then: {series: {produce: "0 10 * * 1,5"}}
    - turns: ["hood guys now coming fri 8"]
      then: {move: {hood: {2027-01-14 07:30: 2027-01-15 08:00}}}
    - turns: ["patio heaters back on pls"]
      then: {resume: [patio]}
    - turns: ["del the linen one"]
      then: {asks: true}
    - turns: ["ooo wed+thu"]
      then: {skip: {produce: [2027-01-14], wine: [2027-01-13], fridge: [2027-01-13..2027-01-14], covers: [2027-01-13..2027-01-14]}}
    - turns: ["pause rota", "oops didnt mean that, revert"]
      then: {nothing: true}
    - turns: ["ping me 2 days b4 license to find the paperwork"]
      then: {new: [{task: paperwork, at: 2027-01-18 12:00}]}
    - turns: ["remind me wed 9am call butcher + 4pm count till"]
      then: {new: [{task: butcher, at: 2027-01-13 09:00}, {task: till, at: 2027-01-13 16:00}]}
    - turns: ["remind me tmrw 2pm print menus", "3 better"]
      then: {new: [{task: menus, at: 2027-01-12 15:00}]}
    - turns: ["remind me every tue 4pm descale espresso machine", "fris too"]
      then: {new: [{task: descale, cron: "0 16 * * 2,5"}]}
    - turns: ["[fires produce]", "slammed, 45m"]
      then: {snooze: {produce: 2027-01-11 10:45}}
    - turns: ["[fires covers]", "62 + 4 no shows"]
      then: {answer: {covers: "62"}}

# Site foreman, Wednesday
- now: 2027-01-20 06:40
  schedules:
    toolbox: {task: run the toolbox talk, cron: "15 7 * * 1-5"}
    scaffold: {task: inspect the scaffold, cron: "0 13 * * 1,4"}
    hours: {task: send crew hours to the office, cron: "0 16 * * 5"}
    diary: {ask: "Any delays on site today?", cron: "30 16 * * 1-5"}
    pour: {task: confirm the concrete pour, at: 2027-01-21 10:00}
    crane: {task: meet the crane operator, at: 2027-01-26 08:00}
    truck: {task: take the truck in for brakes, at: 2027-01-23 09:30}
    bowling: {task: leave for bowling, cron: "30 18 * * 2"}
  dialogues:
    - turns: ["whats left 2day"]
      then: {agenda: 2027-01-20}
    - turns: ["nxt wk sched"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["did i set smth for brakes"]
      then: {shows: [truck]}
    - turns: ["tmrws scafold 2:30"]
      then: {move: {scaffold: {2027-01-21 13:00: 2027-01-21 14:30}}}
    - turns: ["toolbox off fri n mon"]
      then: {skip: {toolbox: [2027-01-22, 2027-01-25]}}
    - turns: ["crew hrs next when", "noon just this fri"]
      then: {move: {hours: {2027-01-22 16:00: 2027-01-22 12:00}}}
    - turns: ["starting feb 1 toolbox 6:45"]
      then: {series: {toolbox: {cron: "45 6 * * 1-5", from: 2027-02-01}}}
    - turns: ["stop asking abt delays on fridays"]
      then: {series: {diary: "30 16 * * 1-4"}}
    - turns: ["pour confirmed already"]
      then: {delete: [pour]}
    - turns: ["quit bowling, kill it for good"]
      then: {delete: [bowling]}
    - turns: ["clear out tmrw, all of it"]
      then: {skip: {toolbox: [2027-01-21], scaffold: [2027-01-21], diary: [2027-01-21]}, delete: [pour]}
    - turns: ["got flu not in today"]
      then: {skip: {toolbox: [2027-01-20], diary: [2027-01-20]}}
    - turns: ["crane to 11", "[approve]", "ugh no put back how it was"]
      then: {nothing: true}
    - turns: ["30m before crane remind me unlock gate"]
      then: {new: [{task: gate, at: 2027-01-26 07:30}]}
    - turns: ["cancel truck, remind me mon 11am get rebar quote"]
      then: {delete: [truck], new: [{task: rebar, at: 2027-01-25 11:00}]}
    - turns: ["remind me fri 2pm return the generator", "send to @Lee instead"]
      then: {new: [{task: generator, at: 2027-01-22 14:00, to: Lee}]}
    - turns: ["remind me order drywall", "tmrw 8a"]
      then: {new: [{task: drywall, at: 2027-01-21 08:00}]}
    - turns: ["[fires toolbox]", "yep did it"]
      then: {done: [toolbox]}
    - turns: ["[fires diary]", "[thread] moved roofers to fri, wind"]
      then: {answer: {diary: "moved roofers to fri"}}
    - turns: ["ty cya tmrw"]
      then: {nothing: true}

# Recruiter with two children, Thursday
- now: 2027-01-07 11:15
  schedules:
    pipeline: {task: update the candidate pipeline, cron: "0 14 * * 1-5"}
    swim: {task: pick up Noor from swim, cron: "30 17 * * 2,4"}
    piano: {task: pick up Eli from piano, cron: "0 16 * * 3"}
    offer: {task: send the offer letter to Dmitri, at: 2027-01-07 12:30}
    ortho: {task: orthodontist appointment, at: 2027-01-12 10:30}
    refs: {task: check references for Paloma, at: 2027-01-08 11:00}
    hires: {ask: "Who did you screen today?", cron: "45 16 * * 1,4"}
    daycare: {task: pay the aftercare bill, cron: "0 9 15 * *"}
  dialogues:
    - turns: ["how busy am i on the 12th"]
      then: {agenda: 2027-01-12}
    - turns: ["fri agenda", "mon?"]
      then: {agenda: 2027-01-11}
    - turns: ["ortho what time again"]
      then: {shows: [ortho]}
    - turns: ["swim 6 tonite only"]
      then: {move: {swim: {2027-01-07 17:30: 2027-01-07 18:00}}}
    - turns: ["no pipeline nxt wk"]
      then: {skip: {pipeline: [2027-01-11..2027-01-15]}}
    - turns: ["bump todays 2pm by an hr"]
      then: {move: {pipeline: {2027-01-07 14:00: 2027-01-07 15:00}}}
    - turns: ["aftercare bill on 20th each month not 15th"]
      then: {series: {daycare: "0 9 20 * *"}}
    - turns: ["pickup 15 min later from now on", "eli"]
      then: {series: {piano: "15 16 * * 3"}}
    - turns: ["ortho resched 1/19 same time"]
      then: {move: {ortho: {2027-01-12 10:30: 2027-01-19 10:30}}}
    - turns: ["elis teacher cancelled piano on the 13th"]
      then: {skip: {piano: [2027-01-13]}}
    - turns: ["swim on hold til further notice"]
      then: {pause: [swim]}
    - turns: ["pto 1/18-1/20"]
      then: {skip: {pipeline: [2027-01-18..2027-01-20], swim: [2027-01-19], piano: [2027-01-20], hires: [2027-01-18]}}
    - turns: ["skip pipeline tmrw", "skip swim tues", "undo last"]
      then: {skip: {pipeline: [2027-01-08]}}
    - turns: ["interview tmrw 3pm, nudge me 15 min b4"]
      then: {new: [{task: interview, at: 2027-01-08 14:45}]}
    - turns: ["remind me mon 10am email marta", "marco* not marta"]
      then: {new: [{task: marco, at: 2027-01-11 10:00}]}
    - turns: ["remind me sat 9am buy goggles", "nvm found em"]
      then: {nothing: true}
    - turns: ["[fires offer]", "cant rn, 1:15"]
      then: {snooze: {offer: 2027-01-07 13:15}}
    - turns: ["[fires offer]", "sent ✔️"]
      then: {done: [offer]}
    - turns: ["[fires hires]", "l8r pls"]
      then: {snooze: {hires: 2027-01-07 17:05}}
    - turns: ["lol ur a lifesaver"]
      then: {nothing: true}

# Graduate student, Friday
- now: 2027-01-15 09:05
  schedules:
    cells: {task: feed the cell cultures, cron: "0 10 * * 1,3,5"}
    labmtg: {task: go to lab meeting, cron: "0 13 * * 2"}
    office: {task: hold office hours, cron: "0 15 * * 4"}
    iron: {task: take iron tablet, cron: "0 21 * * *"}
    abstract: {task: submit the conference abstract, at: 2027-01-22 17:00}
    grant: {task: submit the travel grant form, at: 2027-01-27 12:00}
    landlord: {task: call the landlord about the radiator, at: 2027-01-15 11:30}
    words: {ask: "How much thesis did you write?", cron: "0 19 * * 0"}
    climb: {task: go climbing, cron: "0 8 * * 6", paused: true}
  dialogues:
    - turns: ["anythin this wknd"]
      then: {agenda: 2027-01-16..2027-01-17}
    - turns: ["jan 27 whats due"]
      then: {agenda: 2027-01-27}
    - turns: ["wen is abstarct"]
      then: {shows: [abstract]}
    - turns: ["what days do i do cells"]
      then: {shows: [cells]}
    - turns: ["lab mtg 19th -> 20th 11am"]
      then: {move: {labmtg: {2027-01-19 13:00: 2027-01-20 11:00}}}
    - turns: ["sam covering cells mon so skip"]
      then: {skip: {cells: [2027-01-18]}}
    - turns: ["skip next 2 office hrs"]
      falls_short: missed
      then: {skip: {office: [2027-01-21, 2027-01-28]}}
    - turns: ["iron 2x daily, add 9am"]
      then: {series: {iron: "0 9,21 * * *"}}
    - turns: ["office hrs r weds at 4 now, every wk"]
      then: {series: {office: "0 16 * * 3"}}
    - turns: ["abstract deadline extended to 29th"]
      then: {move: {abstract: {2027-01-22 17:00: 2027-01-29 17:00}}}
    - turns: ["rm the submit one", "grant"]
      then: {delete: [grant]}
    - turns: ["mute iron, restart on the 20th"]
      then: {skip: {iron: [2027-01-15..2027-01-19]}}
    - turns: ["away all nxt wk mon thru sun"]
      then: {skip: {cells: [2027-01-18..2027-01-24], labmtg: [2027-01-19], office: [2027-01-21], iron: [2027-01-18..2027-01-24], words: [2027-01-24]}}
    - turns: ["delete lab mtg", "[approve]", "crap bring it back"]
      then: {nothing: true}
    - turns: ["extra heads up day b4 grant form"]
      then: {new: [{task: grant, at: 2027-01-26 12:00}]}
    - turns: ["unpause climbing & pause thesis q"]
      then: {resume: [climb], pause: [words]}
    - turns: ["remind me tue 4pm book microscope", "wait whats on tue", "ok approve"]
      then: {new: [{task: microscope, at: 2027-01-19 16:00}]}
    - turns: ["[fires landlord]", "no answer, try again at 2"]
      then: {snooze: {landlord: 2027-01-15 14:00}}
    - turns: ["[fires landlord]", "done. same again 25th 10am"]
      then: {done: [landlord], new: [{task: landlord, at: 2027-01-25 10:00}]}
    - turns: ["happy fri bot"]
      then: {nothing: true}

# Real estate agent, Tuesday
- now: 2027-01-26 13:30
  schedules:
    leads: {task: call back new leads, cron: "0 9 * * 1-5"}
    signs: {task: put out open house signs, cron: "0 11 * * 0,6"}
    mileage: {task: log my mileage, cron: "0 18 * * 5"}
    birch: {task: showing at Birch Lane, at: 2027-01-27 16:00}
    harbor: {task: showing at Harbor Road, at: 2027-01-29 14:00}
    closing: {task: closing with the Okafors, at: 2027-02-04 10:00}
    dad: {task: phone dad, cron: "0 19 * * 2"}
    offers: {ask: "Any new offers in?", cron: "0 17 * * 2,4"}
    flyers: {task: mail the flyers, cron: "0 12 * * 1", paused: true}
  dialogues:
    - turns: ["rundown for tmr pls"]
      then: {agenda: 2027-01-27}
    - turns: ["got stuff feb 4?", "day after?"]
      then: {agenda: 2027-02-05}
    - turns: ["my showings?"]
      then: {shows: [birch, harbor]}
    - turns: ["signs not needed this sun"]
      then: {skip: {signs: [2027-01-31]}}
    - turns: ["dad tmrw instead of tonight"]
      then: {move: {dad: {2027-01-26 19:00: 2027-01-27 19:00}}}
    - turns: ["push showing 30 min"]
      then: {asks: true}
    - turns: ["leads only m/w/f from here on"]
      then: {series: {leads: "0 9 * * 1,3,5"}}
    - turns: ["milage always 5 not 6"]
      then: {series: {mileage: "0 17 * * 5"}}
    - turns: ["harbor showing fell thru"]
      then: {delete: [harbor]}
    - turns: ["scrap both showings"]
      then: {delete: [birch, harbor]}
    - turns: ["flyers still paused?", "start it up again"]
      then: {resume: [flyers]}
    - turns: ["outta town fri, back mon"]
      then: {skip: {leads: [2027-01-29], mileage: [2027-01-29], signs: [2027-01-30..2027-01-31]}}
    - turns: ["no leads thurs", "actually undo tht"]
      then: {nothing: true}
    - turns: ["2h after closing remind me drop off keys"]
      then: {new: [{task: keys, at: 2027-02-04 12:00}]}
    - turns: ["thu 10am text stager, fri 3pm pay photographer"]
      then: {new: [{task: stager, at: 2027-01-28 10:00}, {task: photographer, at: 2027-01-29 15:00}]}
    - turns: ["remind me thu 1pm swap lockbox", "[approve]", "sry meant fri"]
      then: {new: [{task: lockbox, at: 2027-01-29 13:00}]}
    - turns: ["remind me mon 8am pull comps", "make it wkly"]
      then: {new: [{task: comps, cron: "0 8 * * 1"}]}
    - turns: ["[fires dad]", "driving. half hr"]
      then: {snooze: {dad: 2027-01-26 19:30}}
    - turns: ["[fires offers]", "whats on fri"]
      then: {agenda: 2027-01-29}
    - turns: ["u work wknds?"]
      then: {nothing: true}

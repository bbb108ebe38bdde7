# Voice: terse. Model-written and model-labelled.

# Restaurant manager
- now: 2027-01-11 08:20  # Monday
  schedules:
    produce: {task: place the produce order, cron: "0 10 * * 1,4"}
    wine: {task: place the wine order, cron: "0 14 * * 3"}
    temps: {task: log the freezer temps, cron: "30 11 * * 1-5"}
    tips: {task: split the tips, cron: "0 16 * * 5"}
    hood: {task: let the hood cleaners in, at: 2027-01-14 07:00}
    barber: {task: barber appointment, at: 2027-01-19 15:30}
    covers: {ask: "How many covers at lunch?", cron: "0 15 * * 1-5"}
    patio: {task: sweep the patio, cron: "0 9 * * 6", paused: true}
  dialogues:
    - turns: ["thurs lineup?"]
      then: {agenda: 2027-01-14}
    - turns: ["wht do i have tmrw", "k n weds"]
      then: {agenda: 2027-01-13}
    - turns: ["barber when again"]
      then: {shows: [barber]}
    - turns: ["skip produce thurs, overstocked"]
      then: {skip: {produce: [2027-01-14]}}
    - turns: ["tips 5:30 this fri only"]
      then: {move: {tips: {2027-01-15 16:00: 2027-01-15 17:30}}}
    - turns: ["skip the nxt order", "wine"]
      then: {skip: {wine: [2027-01-13]}}
    - turns: ["wine order tuesdays going fwd"]
      then: {series: {wine: "0 14 * * 2"}}
    - turns: ["freezer temps on wknds too"]
      then: {series: {temps: "30 11 * * *"}}
    - turns: ["hood guys now coming fri 8am"]
      then: {move: {hood: {2027-01-14 07:00: 2027-01-15 08:00}}}
    - turns: ["patio back on pls"]
      then: {resume: [patio]}
    - turns: ["del the order reminder"]
      then: {asks: true}
    - turns: ["ooo wed + thu"]
      then: {skip: {produce: [2027-01-14], wine: [2027-01-13], temps: [2027-01-13..2027-01-14], covers: [2027-01-13..2027-01-14]}}
    - turns: ["pause tips", "oops revert"]
      then: {nothing: true}
    - turns: ["45m b4 barber remind me get cash"]
      then: {new: [{task: cash, at: 2027-01-19 14:45}]}
    - turns: ["remind me tue 1pm call linen co + 4pm print menus"]
      then: {new: [{task: linen, at: 2027-01-12 13:00}, {task: menus, at: 2027-01-12 16:00}]}
    - turns: ["remind me wed 3pm descale espresso machine", "eh 4"]
      then: {new: [{task: espresso, at: 2027-01-13 16:00}]}
    - turns: ["remind me fri 11am count the safe", "send to @Lee instead"]
      then: {new: [{task: safe, at: 2027-01-15 11:00, to: Lee}]}
    - turns: ["[fires produce]", "slammed, 25 more min"]
      then: {snooze: {produce: 2027-01-11 10:25}}
    - turns: ["[fires covers]", "[thread] 62 + 4 no shows"]
      then: {answer: {covers: "62 + 4 no shows"}}
    - turns: ["tysm ttyl"]
      then: {nothing: true}

# Paralegal with a child
- now: 2027-01-20 12:10  # Wednesday
  schedules:
    docket: {task: check the court docket, cron: "45 8 * * 1-5"}
    billables: {task: enter billable hours, cron: "0 17 * * 1-5"}
    karate: {task: drive Nico to karate, cron: "0 18 * * 2,4"}
    trust: {task: reconcile the trust account, cron: "0 10 1 * *"}
    motion: {task: file the Harlow motion, at: 2027-01-22 14:00}
    depo: {task: Harlow deposition, at: 2027-01-27 10:00}
    passport: {task: mail the passport renewal, at: 2027-01-21 12:30}
    cases: {ask: "Which cases need attention?", cron: "0 14 * * 3"}
  dialogues:
    - turns: ["anything left 2day"]
      then: {agenda: 2027-01-20}
    - turns: ["sched for feb 1"]
      then: {agenda: 2027-02-01}
    - turns: ["got any harlow stuff set?"]
      then: {shows: [motion, depo]}
    - turns: ["no karate tmrw"]
      then: {skip: {karate: [2027-01-21]}}
    - turns: ["todays billables -> 6:15"]
      then: {move: {billables: {2027-01-20 17:00: 2027-01-20 18:15}}}
    - turns: ["trust acct when", "do that on feb 3 just this time"]
      then: {move: {trust: {2027-02-01 10:00: 2027-02-03 10:00}}}
    - turns: ["karate 5:30 starting feb 1"]
      then: {series: {karate: {cron: "30 17 * * 2,4", from: 2027-02-01}}}
    - turns: ["docket only m/w/f frm now on"]
      then: {series: {docket: "45 8 * * 1,3,5"}}
    - turns: ["passport already mailed"]
      then: {delete: [passport]}
    - turns: ["deposition postponed to 2/9 same time"]
      falls_short: missed
      then: {move: {depo: {2027-01-27 10:00: 2027-02-09 10:00}}}
    - turns: ["pause karate til feb 2"]
      then: {skip: {karate: [2027-01-21..2027-02-01]}}
    - turns: ["clear out tmrw, all of it"]
      then: {skip: {docket: [2027-01-21], billables: [2027-01-21], karate: [2027-01-21]}, delete: [passport]}
    - turns: ["pto jan 25-26"]
      then: {skip: {docket: [2027-01-25..2027-01-26], billables: [2027-01-25..2027-01-26], karate: [2027-01-26]}}
    - turns: ["delete motion reminder", "[approve]", "crap need that, undo"]
      then: {nothing: true}
    - turns: ["2 days b4 the deposition remind me print exhibits"]
      then: {new: [{task: exhibits, at: 2027-01-25 10:00}]}
    - turns: ["remind me to call the clerk", "tmrw 9:15a"]
      then: {new: [{task: clerk, at: 2027-01-21 09:15}]}
    - turns: ["remind me fri 3pm order tuner", "*toner"]
      then: {new: [{task: toner, at: 2027-01-22 15:00}]}
    - turns: ["[fires billables]", "did em"]
      then: {done: [billables]}
    - turns: ["[fires cases]", "[thread] move harlow depo to friday, chase ortiz"]
      then: {answer: {cases: "move harlow depo to friday, chase ortiz"}}
    - turns: ["ugh is it fri yet"]
      then: {nothing: true}

# Site foreman
- now: 2027-01-07 06:40  # Thursday
  schedules:
    toolbox: {task: run the toolbox talk, cron: "15 7 * * 1,4"}
    gate: {task: lock the site gate, cron: "30 16 * * 1-5"}
    timecards: {task: sign crew timecards, cron: "0 13 * * 5"}
    scaffold: {task: inspect the scaffold, cron: "0 8 * * 2"}
    concrete: {task: concrete delivery, at: 2027-01-12 09:30}
    truck: {task: truck oil change, at: 2027-01-09 10:00}
    permit: {task: pick up the roofing permit, at: 2027-01-07 11:00}
    delays: {ask: "Any delays on site?", cron: "0 15 * * 4"}
    softball: {task: softball practice, cron: "0 19 * * 3", paused: true}
  dialogues:
    - turns: ["this wknd anything?"]
      then: {agenda: 2027-01-09..2027-01-10}
    - turns: ["gimme nxt wk"]
      then: {agenda: 2027-01-11..2027-01-17}
    - turns: ["wat time is concrete"]
      then: {shows: [concrete]}
    - turns: ["do i hv a crane reminder"]
      then: {asks: true}
    - turns: ["push todays toolbox 30 min"]
      then: {move: {toolbox: {2027-01-07 07:15: 2027-01-07 07:45}}}
    - turns: ["skip scafold 1/12 n 1/19"]
      then: {skip: {scaffold: [2027-01-12, 2027-01-19]}}
    - turns: ["tmrws 1pm, make it 11"]
      then: {move: {timecards: {2027-01-08 13:00: 2027-01-08 11:00}}}
    - turns: ["gate 5 not 430, permanently"]
      then: {series: {gate: "0 17 * * 1-5"}}
    - turns: ["drop thursdays from toolbox talk"]
      then: {series: {toolbox: "15 7 * * 1"}}
    - turns: ["timecards signed already this wk"]
      then: {skip: {timecards: [2027-01-08]}}
    - turns: ["sold truck. kill oil change"]
      then: {delete: [truck]}
    - turns: ["scaffold on hold til further notice"]
      then: {pause: [scaffold]}
    - turns: ["got the flu, out today"]
      then: {skip: {toolbox: [2027-01-07], gate: [2027-01-07], delays: [2027-01-07]}}
    - turns: ["skip gate fri", "skip toolbox mon", "undo last"]
      then: {skip: {gate: [2027-01-08]}}
    - turns: ["remind me 2h after concrete to check the slab"]
      then: {new: [{task: slab, at: 2027-01-12 11:30}]}
    - turns: ["nix permit one + remind me mon 10am call city hall"]
      then: {delete: [permit], new: [{task: city hall, at: 2027-01-11 10:00}]}
    - turns: ["remind me mondays 6:30am fuel generator", "weds too"]
      then: {new: [{task: generator, cron: "30 6 * * 1,3"}]}
    - turns: ["remind me tmrw noon order rebar", "nvm"]
      then: {nothing: true}
    - turns: ["[fires permit]", "cant now, 1:30"]
      then: {snooze: {permit: 2027-01-07 13:30}}
    - turns: ["[fires delays]", "ask l8r"]
      then: {snooze: {delays: 2027-01-07 15:20}}

# Graduate student
- now: 2027-01-26 09:05  # Tuesday
  schedules:
    cells: {task: feed the cell cultures, cron: "0 10 * * 1,3,5"}
    labmtg: {task: lab meeting, cron: "0 13 * * 4"}
    advisor: {task: advisor meeting, cron: "30 15 * * 2"}
    iron: {task: take iron supplement, cron: "0 12 * * *"}
    rent: {task: pay rent, cron: "0 9 1 * *"}
    abstract: {task: submit conference abstract, at: 2027-01-29 16:00}
    eye: {task: eye exam, at: 2027-02-03 11:15}
    words: {ask: "How much thesis did you write?", cron: "0 20 * * 2,4"}
    climbing: {task: go climbing, cron: "0 17 * * 6", paused: true}
  dialogues:
    - turns: ["hows fri lookin"]
      then: {agenda: 2027-01-29}
    - turns: ["whats due thu", "sun?"]
      then: {agenda: 2027-01-31}
    - turns: ["which days r cells"]
      then: {shows: [cells]}
    - turns: ["lab mtg fri instead this wk"]
      then: {move: {labmtg: {2027-01-28 13:00: 2027-01-29 13:00}}}
    - turns: ["dont ask abt thesis tonite"]
      then: {skip: {words: [2027-01-26]}}
    - turns: ["no iron thu thru sat, bloodwork"]
      then: {skip: {iron: [2027-01-28..2027-01-30]}}
    - turns: ["iron 2x a day now, add 9pm"]
      then: {series: {iron: "0 12,21 * * *"}}
    - turns: ["change rent to the 3rd every mo"]
      then: {series: {rent: "0 9 3 * *"}}
    - turns: ["advisor cancelled on me today"]
      then: {skip: {advisor: [2027-01-26]}}
    - turns: ["rm eye exam & abstract"]
      then: {delete: [eye, abstract]}
    - turns: ["pause the meeting one", "lab"]
      then: {pause: [labmtg]}
    - turns: ["away from sat, until feb 2"]
      then: {skip: {iron: [2027-01-30..2027-02-01], cells: [2027-02-01], rent: [2027-02-01]}}
    - turns: ["eye exam to 2pm", "[approve]", "ah no put it back"]
      then: {nothing: true}
    - turns: ["remind me 15m b4 every lab mtg to grab laptop"]
      then: {new: [{task: laptop, cron: "45 12 * * 4"}]}
    - turns: ["skip cells tmrw, skip lab mtg thu"]
      then: {skip: {cells: [2027-01-27], labmtg: [2027-01-28]}}
    - turns: ["remind me thu 4pm return library books", "wait when is eye exam", "ok yes to the books one"]
      then: {new: [{task: library books, at: 2027-01-28 16:00}]}
    - turns: ["remind me tmrw 2pm book microscope", "[approve]", "sry meant thu"]
      then: {new: [{task: microscope, at: 2027-01-28 14:00}]}
    - turns: ["[fires iron]", "took it"]
      then: {done: [iron]}
    - turns: ["[fires advisor]", "snz 5"]
      then: {snooze: {advisor: 2027-01-26 15:35}}
    - turns: ["gm bot"]
      then: {nothing: true}

# Estate agent
- now: 2027-01-15 10:45  # Friday
  schedules:
    leads: {task: follow up with new leads, cron: "0 9 * * 1-5"}
    signs: {task: put out open house signs, cron: "30 10 * * 6,0"}
    mileage: {task: log my mileage, cron: "30 17 * * 5"}
    newsletter: {task: send the client newsletter, cron: "0 11 * * 2"}
    elm: {task: Elm Street showing, at: 2027-01-16 14:00}
    birch: {task: Birch Lane showing, at: 2027-01-20 16:00}
    lender: {task: call the lender, at: 2027-01-15 13:00}
    offers: {ask: "Any offers this week?", cron: "0 16 * * 5"}
    pilates: {task: pilates class, cron: "0 7 * * 1,4", paused: true}
  dialogues:
    - turns: ["tmrw rundown pls"]
      then: {agenda: 2027-01-16}
    - turns: ["am i free the 20th"]
      then: {agenda: 2027-01-20}
    - turns: ["list my showings"]
      then: {shows: [elm, birch]}
    - turns: ["nxt newsleter ping?"]
      then: {shows: [newsletter]}
    - turns: ["signs not needed this sun"]
      then: {skip: {signs: [2027-01-17]}}
    - turns: ["leads at 11 on the 18th only"]
      then: {move: {leads: {2027-01-18 09:00: 2027-01-18 11:00}}}
    - turns: ["move showing to 3", "birch"]
      then: {move: {birch: {2027-01-20 16:00: 2027-01-20 15:00}}}
    - turns: ["leads 30 min earlier, all days"]
      then: {series: {leads: "30 8 * * 1-5"}}
    - turns: ["newsletter thursdays 2pm as of feb"]
      then: {series: {newsletter: {cron: "0 14 * * 4", from: 2027-02-01}}}
    - turns: ["elm st showing is off, house sold"]
      then: {delete: [elm]}
    - turns: ["whats paused", "unpause it"]
      then: {resume: [pilates]}
    - turns: ["on vacay all nxt wk"]
      then: {skip: {leads: [2027-01-18..2027-01-22], signs: [2027-01-23..2027-01-24], mileage: [2027-01-22], newsletter: [2027-01-19], offers: [2027-01-22]}}
    - turns: ["skip mileage today", "actually unskip"]
      then: {nothing: true}
    - turns: ["closing is tue 3pm, ping me 90 min prior"]
      then: {new: [{task: closing, at: 2027-01-19 13:30}]}
    - turns: ["remind me mon 8am copy keys, wed noon drop off flyers"]
      then: {new: [{task: keys, at: 2027-01-18 08:00}, {task: flyers, at: 2027-01-20 12:00}]}
    - turns: ["remind me sun 6pm update listings", "make it wkly", "lgtm"]
      then: {new: [{task: listings, cron: "0 18 * * 0"}]}
    - turns: ["[fires lender]", "done. again tue 10am"]
      then: {done: [lender], new: [{task: lender, at: 2027-01-19 10:00}]}
    - turns: ["[fires mileage]", "driving, hit me in an hr"]
      then: {snooze: {mileage: 2027-01-15 18:30}}
    - turns: ["[fires offers]", "whats on sun"]
      then: {agenda: 2027-01-17}
    - turns: ["thx hv a gd wknd"]
      then: {nothing: true}

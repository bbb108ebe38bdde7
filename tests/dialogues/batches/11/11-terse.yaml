# Bakery owner; Monday
- now: 2027-01-11 08:20
  schedules:
    flour: {task: order flour from the mill, cron: "0 11 * * 1,4"}
    starter: {task: feed the sourdough starter, cron: "0 16 * * *"}
    wages: {task: run staff wages, cron: "0 13 * * 5"}
    oven: {task: oven engineer visit, at: 2027-01-13 14:00}
    cake: {task: deliver the Okafor wedding cake, at: 2027-01-16 10:30}
    permit: {task: renew the sidewalk permit, at: 2027-01-21 09:30}
    waste: {ask: "How many loaves were left over?", cron: "30 17 * * 1-5"}
    swim: {task: swim laps, cron: "0 19 * * 2", paused: true}
  dialogues:
    - turns: ["wed lookin like what"]
      then: {agenda: 2027-01-13}
    - turns: ["fri sched pls", "k n sat"]
      then: {agenda: 2027-01-16}
    - turns: ["oven guy what time again"]
      then: {shows: [oven]}
    - turns: ["did i set smth for the permit"]
      then: {shows: [permit]}
    - turns: ["mill shut thurs, skip flour"]
      then: {skip: {flour: [2027-01-14]}}
    - turns: ["starter 5:15 tdy only"]
      then: {move: {starter: {2027-01-11 16:00: 2027-01-11 17:15}}}
    - turns: ["this wks wages thu instead"]
      then: {move: {wages: {2027-01-15 13:00: 2027-01-14 13:00}}}
    - turns: ["flour tues + fris going fwd"]
      then: {series: {flour: "0 11 * * 2,5"}}
    - turns: ["loaves q shd go out sats too"]
      then: {series: {waste: "30 17 * * 1-6"}}
    - turns: ["okafors want the cake at noon now"]
      then: {move: {cake: {2027-01-16 10:30: 2027-01-16 12:00}}}
    - turns: ["del permit rmdr"]
      then: {delete: [permit]}
    - turns: ["pool reopened, swim back on"]
      then: {resume: [swim]}
    - turns: ["ooo 18th thru 20th"]
      then: {skip: {flour: [2027-01-18], starter: [2027-01-18..2027-01-20], waste: [2027-01-18..2027-01-20]}}
    - turns: ["skip wages fri", "ack no revert"]
      then: {nothing: true}
    - turns: ["90 min b4 cake delivery remind me load van"]
      then: {new: [{task: load van, at: 2027-01-16 09:00}]}
    - turns: ["remind me tue 10am buy yeast + 3pm descale kettle"]
      then: {new: [{task: buy yeast, at: 2027-01-12 10:00}, {task: descale kettle, at: 2027-01-12 15:00}]}
    - turns: ["remind me thu 2pm call egg supplier", "230 actually"]
      then: {new: [{task: call egg supplier, at: 2027-01-14 14:30}]}
    - turns: ["remind me every wed 7am scrub proofer", "send to @Lee instead"]
      then: {new: [{task: scrub proofer, cron: "0 7 * * 3", to: Lee}]}
    - turns: ["[fires flour]", "hands full, 25m"]
      then: {snooze: {flour: 2027-01-11 11:25}}
    - turns: ["[fires waste]", "[thread] 6 rye 2 spelt"]
      then: {answer: {waste: 6 rye 2 spelt}}

# Paralegal with a child; Wednesday
- now: 2027-01-20 09:10
  schedules:
    docket: {task: check the court docket, cron: "0 10 * * 1-5"}
    hours: {task: enter billable hours, cron: "30 16 * * 2,5"}
    cello: {task: take Nina to cello, cron: "0 17 * * 4"}
    depo_h: {task: Harmon deposition, at: 2027-01-22 11:00}
    depo_v: {task: Vargas deposition, at: 2027-01-27 14:00}
    tires: {task: get the tires rotated, at: 2027-01-23 09:30}
    rent: {task: pay rent, cron: "0 8 1 * *"}
    filings: {ask: "Which filings are still open?", cron: "0 15 * * 3"}
  dialogues:
    - turns: ["anythin on this wknd"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["nxt wk rundown"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["depositions - when r they"]
      then: {shows: [depo_h, depo_v]}
    - turns: ["no celo tmrw"]
      then: {skip: {cello: [2027-01-21]}}
    - turns: ["bump tmrws docket check 45 min later"]
      then: {move: {docket: {2027-01-21 10:00: 2027-01-21 10:45}}}
    - turns: ["make the deposition 1pm", "vargas"]
      then: {move: {depo_v: {2027-01-27 14:00: 2027-01-27 13:00}}}
    - turns: ["cello 5:45 starting feb 4"]
      then: {series: {cello: {cron: "45 17 * * 4", from: 2027-02-04}}}
    - turns: ["billable hrs every wkday pls same time"]
      then: {series: {hours: "30 16 * * 1-5"}}
    - turns: ["harmon depo resched to feb 2"]
      then: {move: {depo_h: {2027-01-22 11:00: 2027-02-02 11:00}}}
    - turns: ["alrdy paid feb rent"]
      then: {skip: {rent: [2027-02-01]}}
    - turns: ["rm the deposition one"]
      then: {asks: true}
    - turns: ["pto mon n tue"]
      then: {skip: {docket: [2027-01-25..2027-01-26], hours: [2027-01-26]}}
    - turns: ["scrap tires", "[approve]", "whoops bring it back"]
      then: {nothing: true}
    - turns: ["day b4 vargas remind me print exhibits"]
      then: {new: [{task: print exhibits, at: 2027-01-26 14:00}]}
    - turns: ["cancel tires & remind me mon 12pm call dealer"]
      then: {delete: [tires], new: [{task: call dealer, at: 2027-01-25 12:00}]}
    - turns: ["remind me fri 3pm mail subpena", "typo, shd be mail subpoena"]
      then: {new: [{task: mail subpoena, at: 2027-01-22 15:00}]}
    - turns: ["remind me 6pm grab dry cleaning", "eh nvm"]
      then: {nothing: true}
    - turns: ["[fires docket]", "checked thx"]
      then: {done: [docket]}
    - turns: ["[fires filings]", "[thread] cancel order for harmon, due fri"]
      then: {answer: {filings: "cancel order for harmon, due fri"}}
    - turns: ["tysm ttyl"]
      then: {nothing: true}

# Building superintendent; Thursday
- now: 2027-01-07 12:40
  schedules:
    boiler: {task: log the boiler pressure, cron: "30 7 * * *"}
    bins: {task: put the recycling out, cron: "0 18 * * 1,4"}
    roof: {task: clear the roof drains, cron: "0 10 * * 3"}
    keys: {task: hand over keys for 4B, at: 2027-01-07 15:00}
    elevator: {task: elevator inspection, at: 2027-01-12 11:00}
    physio: {task: physio for my knee, at: 2027-01-15 16:30}
    repairs: {ask: "Any repairs outstanding?", cron: "0 17 * * 4"}
    lawn: {task: mow the courtyard, cron: "0 9 * * 6", paused: true}
  dialogues:
    - turns: ["wats left 2day"]
      then: {agenda: 2027-01-07}
    - turns: ["12th what do i got"]
      then: {agenda: 2027-01-12}
    - turns: ["recycling which nights"]
      then: {shows: [bins]}
    - turns: ["skip recyclng tonite"]
      then: {skip: {bins: [2027-01-07]}}
    - turns: ["sun boiler log at 9, just this once"]
      then: {move: {boiler: {2027-01-10 07:30: 2027-01-10 09:00}}}
    - turns: ["roof drains nxt due?", "skip that 1"]
      then: {skip: {roof: [2027-01-13]}}
    - turns: ["boiler no more wknds"]
      then: {series: {boiler: "30 7 * * 1-5"}}
    - turns: ["chg recycling to 7:30 for good"]
      then: {series: {bins: "30 19 * * 1,4"}}
    - turns: ["4b got their keys already"]
      then: {delete: [keys]}
    - turns: ["roof drains on hold til further notice"]
      then: {pause: [roof]}
    - turns: ["clear out tues, all of it"]
      then: {skip: {boiler: [2027-01-12]}, delete: [elevator]}
    - turns: ["outta town sat+sun mute my stuff"]
      then: {skip: {boiler: [2027-01-09..2027-01-10]}}
    - turns: ["physio to 5:30", "[approve]", "undo tht"]
      then: {nothing: true}
    - turns: ["heads up 2h before elevator insp pls"]
      then: {new: [{task: elevator, at: 2027-01-12 09:00}]}
    - turns: ["remind me salt the steps every mon 6am", "+ fri"]
      then: {new: [{task: salt the steps, cron: "0 6 * * 1,5"}]}
    - turns: ["remind me buy fuses", "sat 11a"]
      then: {new: [{task: buy fuses, at: 2027-01-09 11:00}]}
    - turns: ["[fires keys]", "no show. again 4:15"]
      then: {snooze: {keys: 2027-01-07 16:15}}
    - turns: ["[fires keys]", "👍 dun"]
      then: {done: [keys]}
    - turns: ["[fires repairs]", "later pls"]
      then: {snooze: {repairs: 2027-01-07 17:20}}
    - turns: ["brr cold af today"]
      then: {nothing: true}

# Graduate student; Tuesday
- now: 2027-01-26 07:45
  schedules:
    cells: {task: split the cell cultures, cron: "0 9 * * 2,5"}
    labmtg: {task: lab meeting, cron: "0 13 * * 3"}
    advisor: {task: advisor meeting, cron: "30 15 * * 1"}
    iron: {task: take iron tablet, cron: "0 21 * * *"}
    abstract: {task: submit the conference abstract, at: 2027-01-29 16:00}
    bus: {task: catch the bus to Albany, at: 2027-02-06 08:15}
    books: {task: return library books, at: 2027-01-28 12:00}
    words: {ask: "How much thesis did you write?", cron: "0 18 * * 2,4"}
    climb: {task: go bouldering, cron: "0 11 * * 0", paused: true}
  dialogues:
    - turns: ["tmw?"]
      then: {agenda: 2027-01-27}
    - turns: ["gimme thurs", "hbt feb 1"]
      then: {agenda: 2027-02-01}
    - turns: ["abstract due whn"]
      then: {shows: [abstract]}
    - turns: ["got a haircut reminder?"]
      then: {asks: true}
    - turns: ["lab mtg off feb 3 and feb 10"]
      then: {skip: {labmtg: [2027-02-03, 2027-02-10]}}
    - turns: ["feb 1 advisor mtg -> feb 2 10am"]
      then: {move: {advisor: {2027-02-01 15:30: 2027-02-02 10:00}}}
    - turns: ["my 9am today, do 11 instead"]
      then: {move: {cells: {2027-01-26 09:00: 2027-01-26 11:00}}}
    - turns: ["iron 8am too, daily"]
      then: {series: {iron: "0 8,21 * * *"}}
    - turns: ["lab mtgs r thursdays at 2 now"]
      then: {series: {labmtg: "0 14 * * 4"}}
    - turns: ["abstract deadline extended, feb 5 same time"]
      then: {move: {abstract: {2027-01-29 16:00: 2027-02-05 16:00}}}
    - turns: ["ditch library + albany ones"]
      then: {delete: [books, bus]}
    - turns: ["pause thesis q til feb 8"]
      then: {skip: {words: [2027-01-26..2027-02-07]}}
    - turns: ["got flu, out all day tdy"]
      then: {skip: {cells: [2027-01-26], iron: [2027-01-26], words: [2027-01-26]}}
    - turns: ["skip cells fri", "skip lab mtg tmrw", "undo last one"]
      then: {skip: {cells: [2027-01-29]}}
    - turns: ["15m before every advisor mtg remind me print plots"]
      then: {new: [{task: print plots, cron: "15 15 * * 1"}]}
    - turns: ["remind me wed 4pm order pipettes, sat 10am laundry"]
      then: {new: [{task: order pipettes, at: 2027-01-27 16:00}, {task: laundry, at: 2027-01-30 10:00}]}
    - turns: ["remind me thu 3pm email registrar", "wait whats on thu", "ok make the registrar one 4"]
      then: {new: [{task: email registrar, at: 2027-01-28 16:00}]}
    - turns: ["[fires cells]", "hood busy, half hr"]
      then: {snooze: {cells: 2027-01-26 09:30}}
    - turns: ["[fires words]", "whats due fri"]
      then: {agenda: 2027-01-29}
    - turns: ["u a real person lol"]
      then: {nothing: true}

# Sales rep; Friday
- now: 2027-01-15 10:25
  schedules:
    crm: {task: update the CRM, cron: "0 16 * * 1-5"}
    forecast: {task: send the forecast to Dana, cron: "30 11 * * 5"}
    mileage: {task: file mileage claim, cron: "0 12 28 * *"}
    dad: {task: call Dad, cron: "0 17 * * 0"}
    quote: {task: chase the Brightwell quote, at: 2027-01-15 14:00}
    demo: {task: Kestrel demo, at: 2027-01-19 13:30}
    hotel: {task: book the Denver hotel, at: 2027-01-21 10:00}
    leads: {ask: "Who are your top leads?", cron: "45 8 * * 1"}
    padel: {task: reserve a padel court, cron: "0 7 * * 3", paused: true}
  dialogues:
    - turns: ["mon thru wed whats on"]
      then: {agenda: 2027-01-18..2027-01-20}
    - turns: ["show all rmdrs"]
      then: {lists: true}
    - turns: ["milage one is what date"]
      then: {shows: [mileage]}
    - turns: ["nix crm mon-wed nxt wk"]
      then: {skip: {crm: [2027-01-18..2027-01-20]}}
    - turns: ["dad call sat not sun this wknd"]
      then: {move: {dad: {2027-01-17 17:00: 2027-01-16 17:00}}}
    - turns: ["when's hotel", "pull it up to mon 3p"]
      then: {move: {hotel: {2027-01-21 10:00: 2027-01-18 15:00}}}
    - turns: ["mileage on the 25th each month instead"]
      then: {series: {mileage: "0 12 25 * *"}}
    - turns: ["leads q too early, 9:30 always"]
      then: {series: {leads: "30 9 * * 1"}}
    - turns: ["kestrel pushed demo to wed 11"]
      then: {move: {demo: {2027-01-19 13:30: 2027-01-20 11:00}}}
    - turns: ["dana quit. kill forecast for good"]
      then: {delete: [forecast]}
    - turns: ["unpause padle"]
      then: {resume: [padel]}
    - turns: ["vacay feb 1-5"]
      then: {skip: {crm: [2027-02-01..2027-02-05], forecast: [2027-02-05], leads: [2027-02-01]}}
    - turns: ["pause crm", "oops didnt mean that"]
      then: {nothing: true}
    - turns: ["haircut tue 6pm, ping me 40 min prior"]
      then: {new: [{task: haircut, at: 2027-01-19 17:20}]}
    - turns: ["skip todays crm, move brightwell to 3"]
      then: {skip: {crm: [2027-01-15]}, move: {quote: {2027-01-15 14:00: 2027-01-15 15:00}}}
    - turns: ["remind me mon 11am send nda", "[approve]", "sry meant tue"]
      then: {new: [{task: send nda, at: 2027-01-19 11:00}]}
    - turns: ["remind me 1/22 9:15am renew parking", "ya gd"]
      then: {new: [{task: renew parking, at: 2027-01-22 09:15}]}
    - turns: ["[fires quote]", "done. again thurs 2pm"]
      then: {done: [quote], new: [{task: Brightwell quote, at: 2027-01-21 14:00}]}
    - turns: ["[fires forecast]", "driving, hit me at 1"]
      then: {snooze: {forecast: 2027-01-15 13:00}}
    - turns: ["gd wknd, cya mon"]
      then: {nothing: true}

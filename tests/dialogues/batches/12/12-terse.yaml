# Restaurant manager
- now: 2027-01-11 08:10  # Monday
  schedules:
    fridge: {task: log the fridge temps, cron: "0 10 * * *"}
    fish: {task: place the fish order, cron: "0 14 * * 2,4"}
    wine: {task: place the wine order, cron: "0 11 * * 3"}
    tips: {task: split the tips, cron: "0 16 * * 5"}
    covers: {ask: "How many covers at lunch?", cron: "30 15 * * 1-5"}
    hood: {task: let the hood cleaners in, at: 2027-01-14 07:30}
    license: {task: renew the liquor license, at: 2027-01-20 12:00}
    patio: {task: check the patio heaters, cron: "0 17 * * 5,6", paused: true}
  dialogues:
    - turns: ["thurs lookin like what"]
      then: {agenda: 2027-01-14}
    - turns: ["anything on tmrw", "n weds"]
      then: {agenda: 2027-01-13}
    - turns: ["liquor lic due when"]
      then: {shows: [license]}
    - turns: ["no fish tmrw, walk-in is full"]
      then: {skip: {fish: [2027-01-12]}}
    - turns: ["tips sat instead this wk"]
      then: {move: {tips: {2027-01-15 16:00: 2027-01-16 16:00}}}
    - turns: ["order reminder 1hr later frm now on", "wine"]
      then: {series: {wine: "0 12 * * 3"}}
    - turns: ["fish order sats too"]
      then: {series: {fish: "0 14 * * 2,4,6"}}
    - turns: ["hood guys now coming fri 8"]
      then: {move: {hood: {2027-01-14 07:30: 2027-01-15 08:00}}}
    - turns: ["patio heaters back on pls"]
      then: {resume: [patio]}
    - turns: ["del the order reminder"]
      then: {asks: true}
    - turns: ["ooo 18-19 jan"]
      then: {skip: {fridge: [2027-01-18..2027-01-19], fish: [2027-01-19], covers: [2027-01-18..2027-01-19]}}
    - turns: ["skip wine this wk", "oops undo tht"]
      then: {nothing: true}
    - turns: ["2 days b4 liquor license remind me to find the insurance cert"]
      then: {new: [{task: insurance cert, at: 2027-01-18 12:00}]}
    - turns: ["remind me weds 1pm call linen co + 4pm print menus"]
      then: {new: [{task: linen, at: 2027-01-13 13:00}, {task: print menus, at: 2027-01-13 16:00}]}
    - turns: ["remind me fri 3pm count the till", "430 actually"]
      then: {new: [{task: count the till, at: 2027-01-15 16:30}]}
    - turns: ["remind me every mon 2pm post the rota", "@Lee shd get it not me"]
      then: {new: [{task: post the rota, cron: "0 14 * * 1", to: Lee}]}
    - turns: ["[fires fridge]", "hands full, 25m"]
      then: {snooze: {fridge: 2027-01-11 10:25}}
    - turns: ["[fires covers]", "[thread] 64, 2 no shows"]
      then: {answer: {covers: "64, 2 no shows"}}
    - turns: ["ty ttyl"]
      then: {nothing: true}
    - turns: ["move this wks wine order to tmrw 9am"]
      then: {move: {wine: {2027-01-13 11:00: 2027-01-12 09:00}}}

# Property manager with a child
- now: 2027-01-19 12:20  # Tuesday
  schedules:
    pickup: {task: pick up Nora from daycare, cron: "15 17 * * 1-5"}
    boiler: {task: read the boiler gauge, cron: "0 8 * * 1,4"}
    rent: {task: send rent notices, cron: "0 10 25 * *"}
    bins: {task: put the recycling out, cron: "0 20 * * 3"}
    elm: {task: showing at Elm St, at: 2027-01-21 14:00}
    oak: {task: showing at Oak Ave, at: 2027-01-23 11:00}
    locksmith: {task: call the locksmith, at: 2027-01-19 14:30}
    repairs: {ask: "Which repairs are still open?", cron: "0 16 * * 2,5"}
  dialogues:
    - turns: ["whats left 2day"]
      then: {agenda: 2027-01-19}
    - turns: ["nxt wk sched pls"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["what showings do i have"]
      then: {shows: [elm, oak]}
    - turns: ["skip daycare thu n fri, grandma has her"]
      then: {skip: {pickup: [2027-01-21, 2027-01-22]}}
    - turns: ["tmrws pickup -> 4"]
      then: {move: {pickup: {2027-01-20 17:15: 2027-01-20 16:00}}}
    - turns: ["push showing 30 min"]
      then: {asks: true}
    - turns: ["rent notices on the 27th every month frm now"]
      then: {series: {rent: "0 10 27 * *"}}
    - turns: ["starting feb 1 daycare pickup is 545"]
      then: {series: {pickup: {cron: "45 17 * * 1-5", from: 2027-02-01}}}
    - turns: ["called locksmith alrdy"]
      then: {delete: [locksmith]}
    - turns: ["oak ave ppl cancelled, not rebooking"]
      then: {delete: [oak]}
    - turns: ["clear thurs completely"]
      then: {skip: {pickup: [2027-01-21], boiler: [2027-01-21]}, delete: [elm]}
    - turns: ["outta town this fri, mute me"]
      then: {skip: {pickup: [2027-01-22], repairs: [2027-01-22]}}
    - turns: ["elm showing to 3", "[approve]", "nvm put it back"]
      then: {nothing: true}
    - turns: ["45m before elm st ping me to grab keys"]
      then: {new: [{task: grab keys, at: 2027-01-21 13:15}]}
    - turns: ["skip recycling tmrw & remind me sat 2pm dump run"]
      then: {skip: {bins: [2027-01-20]}, new: [{task: dump run, at: 2027-01-23 14:00}]}
    - turns: ["remind me to email unit 4b", "tmrw 1030am"]
      then: {new: [{task: unit 4b, at: 2027-01-20 10:30}]}
    - turns: ["remind me thu 11am buy salt", "nah forget it"]
      then: {nothing: true}
    - turns: ["[fires locksmith]", "no answer, again tmrw 10"]
      then: {snooze: {locksmith: 2027-01-20 10:00}}
    - turns: ["[fires repairs]", "[thread] remove old stove in 2a, fix 5c buzzer by fri"]
      then: {answer: {repairs: "remove old stove in 2a, fix 5c buzzer by fri"}}
    - turns: ["ugh only tuesday lol"]
      then: {nothing: true}

# Lab researcher
- now: 2027-01-06 07:40  # Wednesday
  schedules:
    cells: {task: feed the cell cultures, cron: "0 9 * * 1,3,5"}
    labmtg: {task: lab meeting, cron: "0 13 * * 4"}
    journal: {task: journal club, cron: "0 12 * * 2"}
    iron: {task: take iron supplement, cron: "0 21 * * *"}
    abstract: {task: submit the conference abstract, at: 2027-01-15 17:00}
    scope: {task: microscope booking, at: 2027-01-08 14:00}
    words: {ask: "How many thesis words today?", cron: "0 18 * * 1-5"}
    swim: {task: swim laps, cron: "0 7 * * 2,6", paused: true}
  dialogues:
    - turns: ["got anyth on the 15th"]
      then: {agenda: 2027-01-15}
    - turns: ["whats due this wknd"]
      then: {agenda: 2027-01-09..2027-01-10}
    - turns: ["when's my microscpe slot"]
      then: {shows: [scope]}
    - turns: ["nxt lab mtg when", "skip that one"]
      then: {skip: {labmtg: [2027-01-07]}}
    - turns: ["cells 11 today only"]
      then: {move: {cells: {2027-01-06 09:00: 2027-01-06 11:00}}}
    - turns: ["no jrnl club 12th or 19th"]
      then: {skip: {journal: [2027-01-12, 2027-01-19]}}
    - turns: ["stop asking thesis words on fridays"]
      then: {series: {words: "0 18 * * 1-4"}}
    - turns: ["lab mtg = mondays 10am going fwd"]
      then: {series: {labmtg: "0 10 * * 1"}}
    - turns: ["abstract deadline extended to jan 22"]
      then: {move: {abstract: {2027-01-15 17:00: 2027-01-22 17:00}}}
    - turns: ["iron on hold til further notice"]
      then: {pause: [iron]}
    - turns: ["quit journal club, bin it"]
      then: {delete: [journal]}
    - turns: ["got flu, out today + tmrw"]
      then: {skip: {cells: [2027-01-06], labmtg: [2027-01-07], iron: [2027-01-06..2027-01-07], words: [2027-01-06..2027-01-07]}}
    - turns: ["skip cells fri", "skip iron tonite", "undo last"]
      then: {skip: {cells: [2027-01-08]}}
    - turns: ["extra heads up day b4 abstract"]
      then: {new: [{task: abstract, at: 2027-01-14 17:00}]}
    - turns: ["unpause swim, pause journal club"]
      then: {resume: [swim], pause: [journal]}
    - turns: ["remind me tmrw 3pm order pipettes", "*primers not pipettes"]
      then: {new: [{task: primers, at: 2027-01-07 15:00}]}
    - turns: ["remind me tuesdays 4pm autoclave waste", "+ fridays"]
      then: {new: [{task: autoclave waste, cron: "0 16 * * 2,5"}]}
    - turns: ["[fires cells]", "fed em"]
      then: {done: [cells]}
    - turns: ["[fires words]", "l8r"]
      then: {snooze: {words: 2027-01-06 18:20}}
    - turns: ["gm bot"]
      then: {nothing: true}

# Sales rep
- now: 2027-01-28 13:15  # Thursday
  schedules:
    crm: {task: update the CRM, cron: "30 16 * * 1-5"}
    pipeline: {task: pipeline call, cron: "0 10 * * 1"}
    mileage: {task: file mileage, cron: "0 15 * * 5"}
    dad: {task: call dad, cron: "0 18 * * 0"}
    quote: {task: send Brightline the quote, at: 2027-01-28 15:00}
    flight: {task: flight to Denver, at: 2027-02-03 11:40}
    tires: {task: get the tires rotated, at: 2027-01-30 10:00}
    deals: {ask: "Any deals closed this week?", cron: "0 17 * * 5"}
    leads: {task: cold call new leads, cron: "0 11 * * 2,4", paused: true}
  dialogues:
    - turns: ["mon rundown"]
      then: {agenda: 2027-02-01}
    - turns: ["wat do i have sat", "sun?"]
      then: {agenda: 2027-01-31}
    - turns: ["did i set smth for denver"]
      then: {shows: [flight]}
    - turns: ["bump my 3pm today to 415"]
      then: {move: {quote: {2027-01-28 15:00: 2027-01-28 16:15}}}
    - turns: ["feb 8 pipeline call to feb 9 same time"]
      then: {move: {pipeline: {2027-02-08 10:00: 2027-02-09 10:00}}}
    - turns: ["no crm rest of this wk"]
      then: {skip: {crm: [2027-01-28..2027-01-29]}}
    - turns: ["crm mwf only"]
      then: {series: {crm: "30 16 * * 1,3,5"}}
    - turns: ["dad call 7 not 6, every wk"]
      then: {series: {dad: "0 19 * * 0"}}
    - turns: ["this wks mileage already filed"]
      then: {skip: {mileage: [2027-01-29]}}
    - turns: ["pause pipeline call, restart feb 15"]
      then: {skip: {pipeline: [2027-02-01, 2027-02-08]}}
    - turns: ["dont need tires 1 anymore"]
      falls_short: missed
      then: {delete: [tires]}
    - turns: ["pto feb 8 thru 12"]
      then: {skip: {crm: [2027-02-08..2027-02-12], pipeline: [2027-02-08], mileage: [2027-02-12], deals: [2027-02-12]}}
    - turns: ["kill mileage reminder", "[approve]", "shoot wrong one, bring it back"]
      then: {nothing: true}
    - turns: ["remind me book uber 3h b4 flight"]
      then: {new: [{task: book uber, at: 2027-02-03 08:40}]}
    - turns: ["remind me tmrw 10am ring acme, noon sign nda, 2pm demo prep"]
      then: {new: [{task: acme, at: 2027-01-29 10:00}, {task: sign nda, at: 2027-01-29 12:00}, {task: demo prep, at: 2027-01-29 14:00}]}
    - turns: ["remind me tues 2pm chase PO", "wait what else is on tues", "k approve it"]
      then: {new: [{task: chase PO, at: 2027-02-02 14:00}]}
    - turns: ["[fires quote]", "sent 👍"]
      then: {done: [quote]}
    - turns: ["[fires crm]", "driving. ping at 6"]
      then: {snooze: {crm: 2027-01-28 18:00}}
    - turns: ["thx, gd wknd"]
      then: {nothing: true}
    - turns: ["move dentist to mon"]
      then: {asks: true}

# Freelance video editor with a dog
- now: 2027-01-22 09:05  # Friday
  schedules:
    backup: {task: back up the footage, cron: "0 19 * * 1-5"}
    drops: {task: give Biscuit his ear drops, cron: "0 12 * * *"}
    invoices: {task: send client invoices, cron: "0 10 1 * *"}
    climb: {task: go climbing, cron: "30 17 * * 2,4"}
    cut: {task: upload the rough cut, at: 2027-01-26 16:00}
    lens: {task: return the rental lens, at: 2027-01-22 11:00}
    barber: {task: barber appointment, at: 2027-01-27 13:30}
    hours: {ask: "Billable hours so far?", cron: "0 15 * * 5"}
  dialogues:
    - turns: ["tue 26 whats due"]
      then: {agenda: 2027-01-26}
    - turns: ["feb 1 busy?"]
      then: {agenda: 2027-02-01}
    - turns: ["ear drops wat time again"]
      then: {shows: [drops]}
    - turns: ["any reminder re invoicing"]
      then: {shows: [invoices]}
    - turns: ["cant climb tues"]
      then: {skip: {climb: [2027-01-26]}}
    - turns: ["backup 2h later tonite"]
      then: {move: {backup: {2027-01-22 19:00: 2027-01-22 21:00}}}
    - turns: ["barber when", "make it thurs"]
      then: {move: {barber: {2027-01-27 13:30: 2027-01-28 13:30}}}
    - turns: ["ear drops 2x daily now, add 8pm"]
      then: {series: {drops: "0 12,20 * * *"}}
    - turns: ["backup shd run wknds too"]
      then: {series: {backup: "0 19 * * *"}}
    - turns: ["client wants rough cut mon noon now"]
      then: {move: {cut: {2027-01-26 16:00: 2027-01-25 12:00}}}
    - turns: ["scrap barber n lens"]
      then: {delete: [barber, lens]}
    - turns: ["camping sat-sun no pings pls"]
      then: {skip: {drops: [2027-01-23..2027-01-24]}}
    - turns: ["pause climbing", "actually revert"]
      then: {nothing: true}
    - turns: ["15 min b4 every climb remind me pack chalk"]
      then: {new: [{task: pack chalk, cron: "15 17 * * 2,4"}]}
    - turns: ["remind me sun 5pm charge batteries", "[approve]", "sry 7"]
      then: {new: [{task: charge batteries, at: 2027-01-24 19:00}]}
    - turns: ["remind me mon 11am license the music", "ya gd"]
      then: {new: [{task: license the music, at: 2027-01-25 11:00}]}
    - turns: ["[fires lens]", "done. same again feb 5 11am"]
      then: {done: [lens], new: [{task: rental lens, at: 2027-02-05 11:00}]}
    - turns: ["[fires drops]", "gimme half hr"]
      then: {snooze: {drops: 2027-01-22 12:30}}
    - turns: ["[fires hours]", "whats on mon", "ok n tues"]
      then: {agenda: 2027-01-26}
    - turns: ["[fires hours]", "31.5 ish"]
      then: {answer: {hours: "31.5"}}

# People who type tersely, in fragments and abbreviations.

# A backend developer
- now: 2027-02-09 08:20        # a Tuesday
  schedules:
    scrum: {task: dial in to scrum, cron: "45 9 * * 1-5"}
    prs: {task: review open pull requests, cron: "0 14 * * 1-5"}
    backups: {task: verify the database backups, cron: "0 11 * * 1"}
    hours: {task: log my hours, cron: "30 16 * * 5"}
    dentist: {task: dentist appointment, at: 2027-02-11 15:30}
    cert: {task: renew the SSL certificate, at: 2027-02-17 10:00}
    blockers: {ask: "Any blockers today?", cron: "15 10 * * 2,4"}
    climbing: {task: go climbing, cron: "0 19 * * 3", paused: true}
  dialogues:
    - turns: ["sched thurs?"]
      then: {agenda: 2027-02-11}
    - turns: ["ssl cert when"]
      then: {shows: [cert]}
    - turns: ["dentist -> fri 11am"]
      then: {move: {dentist: {2027-02-11 15:30: 2027-02-12 11:00}}}
    - turns: ["no scrum tmrw"]
      then: {skip: {scrum: [2027-02-10]}}
    - turns: ["backups tues instead of mon, every wk"]
      then: {series: {backups: "0 11 * * 2"}}
    - turns: ["pull requests on hold tfn"]
      then: {pause: [prs]}
    - turns: ["rm cert reminder"]
      then: {delete: [cert]}
    - turns: ["ooo 2/18-2/19"]
      then: {skip: {scrum: [2027-02-18..2027-02-19], prs: [2027-02-18..2027-02-19], hours: [2027-02-19], blockers: [2027-02-18]}}
    - turns: ["climbing back on"]
      then: {resume: [climbing]}
    - turns: ["skip scrum fri", "oops undo"]
      then: {nothing: true}
    - turns: ["rmd me tmrw 4p rotate api keys"]
      then: {new: [{task: rotate api keys, at: 2027-02-10 16:00}]}
    - turns: ["skip scrum thu + del dentist"]
      then: {skip: {scrum: [2027-02-11]}, delete: [dentist]}
    - turns: ["kk ty"]
      then: {nothing: true}
    - turns: ["[fires scrum]", "+5m"]
      then: {snooze: {scrum: 2027-02-09 09:50}}
    - turns: ["[fires prs]", "done, all merged"]
      then: {done: [prs]}
    - turns: ["[fires blockers]", "[thread] staging down, waiting on infra"]
      then: {answer: {blockers: staging down}}
    - turns: ["remind me fri 1pm update changelog", "2pm actually"]
      then: {new: [{task: update changelog, at: 2027-02-12 14:00}]}
    - turns: ["remind me sat 10am wipe old laptop", "nvm"]
      then: {nothing: true}
    - turns: ["[fires blockers]", "l8r"]
      then: {snooze: {blockers: 2027-02-09 10:35}}
    - turns: ["remind me mon 3pm bump deps", "wkly"]
      then: {new: [{task: bump deps, cron: "0 15 * * 1"}]}

# A cafe manager
- now: 2027-04-14 07:10        # a Wednesday
  schedules:
    temps: {task: record fridge temperatures, cron: "0 8 * * *"}
    milk: {task: order milk, cron: "0 15 * * 1,4"}
    beans: {task: order coffee beans, cron: "0 12 * * 2"}
    rota: {task: post the staff rota, cron: "0 13 * * 5"}
    till: {task: count the till, cron: "30 17 * * 1-6"}
    grinder: {task: grinder repair visit, at: 2027-04-16 10:30}
    accountant: {task: meet the accountant, at: 2027-04-21 14:00}
    waste: {ask: "How many pastries were left over?", cron: "0 16 * * 3,6"}
  dialogues:
    - turns: ["whats on sat", "sun?"]
      then: {agenda: 2027-04-18}
    - turns: ["anything re grinder"]
      then: {shows: [grinder]}
    - turns: ["milk 1pm tmrw only"]
      then: {move: {milk: {2027-04-15 15:00: 2027-04-15 13:00}}}
    - turns: ["beans - skip nxt wk"]
      then: {skip: {beans: [2027-04-20]}}
    - turns: ["till 6pm going fwd"]
      falls_short: missed
      then: {series: {till: "0 18 * * 1-6"}}
    - turns: ["milk: add saturdays"]
      then: {series: {milk: "0 15 * * 1,4,6"}}
    - turns: ["grinder fixed, dont need reminder"]
      then: {delete: [grinder]}
    - turns: ["pause the order one"]
      then: {asks: true}
    - turns: ["off this sat + sun"]
      then: {skip: {temps: [2027-04-17..2027-04-18], till: [2027-04-17], waste: [2027-04-17]}}
    - turns: ["new: descale machine, every sun 4pm"]
      then: {new: [{task: descale machine, cron: "0 16 * * 0"}]}
    - turns: ["remind tmrw 10am buy napkins, 2pm call landlord"]
      then: {new: [{task: buy napkins, at: 2027-04-15 10:00}, {task: call landlord, at: 2027-04-15 14:00}]}
    - turns: ["gm"]
      then: {nothing: true}
    - turns: ["pause rota", "wrong one. revert"]
      then: {nothing: true}
    - turns: ["[fires temps]", "did it"]
      then: {done: [temps]}
    - turns: ["[fires till]", "busy. 6:15"]
      then: {snooze: {till: 2027-04-14 18:15}}
    - turns: ["[fires waste]", "4 scones 2 muffins"]
      then: {answer: {waste: 4 scones 2 muffins}}
    - turns: ["remind me fri 7am unlock patio", "for @Lee not me"]
      then: {new: [{task: unlock patio, at: 2027-04-16 07:00, to: Lee}]}
    - turns: ["accountant to 4/22 same time", "y"]
      then: {move: {accountant: {2027-04-21 14:00: 2027-04-22 14:00}}}
    - turns: ["del beans", "no keep"]
      then: {nothing: true}
    - turns: ["[fires grinder]", "guy late, again in 1h"]
      then: {snooze: {grinder: 2027-04-16 11:30}}

# A graduate student
- now: 2027-09-20 11:05        # a Monday
  schedules:
    lab: {task: lab meeting, cron: "0 13 * * 3"}
    cells: {task: feed the cell cultures, cron: "0 16 * * 1,3,5"}
    office: {task: hold office hours, cron: "0 14 * * 2,4"}
    meds: {task: take my meds, cron: "0 22 * * *"}
    abstract: {task: submit the conference abstract, at: 2027-09-24 12:00}
    library: {task: return library books, at: 2027-09-28 10:00}
    words: {ask: "How many thesis words did you write?", cron: "0 18 * * 1-5"}
    swim: {task: swim laps, cron: "0 7 * * 2,6", paused: true}
  dialogues:
    - turns: ["tmr whats due"]
      then: {agenda: 2027-09-21}
    - turns: ["ls all"]
      then: {lists: true}
    - turns: ["nxt lab mtg?"]
      then: {shows: [lab]}
    - turns: ["this wks lab mtg thu 10am instead"]
      then: {move: {lab: {2027-09-22 13:00: 2027-09-23 10:00}}}
    - turns: ["office hrs cancelled 9/28 & 9/30"]
      then: {skip: {office: [2027-09-28, 2027-09-30]}}
    - turns: ["meds 9:30pm from now on pls"]
      then: {series: {meds: "30 21 * * *"}}
    - turns: ["abstract submitted already"]
      then: {delete: [abstract]}
    - turns: ["pause thesis q til oct 4"]
      then: {skip: {words: [2027-09-20..2027-10-03]}}
    - turns: ["sick tdy, mute everything"]
      then: {skip: {cells: [2027-09-20], words: [2027-09-20], meds: [2027-09-20]}}
    - turns: ["remind me 2h b4 abstract: proofread"]
      then: {new: [{task: proofread, at: 2027-09-24 10:00}]}
    - turns: ["unpause swim, pause cells"]
      then: {resume: [swim], pause: [cells]}
    - turns: ["cancel haircut"]
      then: {asks: true}
    - turns: ["ugh mondays lol"]
      then: {nothing: true}
    - turns: ["[fires cells]", "30 more min"]
      then: {snooze: {cells: 2027-09-20 16:30}}
    - turns: ["[fires meds]", "took em"]
      then: {done: [meds]}
    - turns: ["[fires words]", "abt 600, mostly methods"]
      then: {answer: {words: "600"}}
    - turns: ["[fires words]", "whats on weds"]
      then: {agenda: 2027-09-22}
    - turns: ["remind me email advisor", "thu 9am"]
      then: {new: [{task: email advisor, at: 2027-09-23 09:00}]}
    - turns: ["remind me wed 5pm print poster", "*thu"]
      then: {new: [{task: print poster, at: 2027-09-23 17:00}]}
    - turns: ["library -> 9/30", "[approve]", "undo pls"]
      then: {nothing: true}

# A sales rep
- now: 2027-06-10 09:15        # a Thursday
  schedules:
    crm: {task: update the CRM, cron: "0 17 * * 1-5"}
    forecast: {task: send the forecast, cron: "0 11 * * 5"}
    pipeline: {task: pipeline review, cron: "0 10 * * 1"}
    expenses: {task: file expenses, cron: "0 15 25 * *"}
    norvik: {task: call Norvik about the renewal, at: 2027-06-10 14:00}
    halden: {task: call Halden about pricing, at: 2027-06-15 11:30}
    flight: {task: check in for the Denver flight, at: 2027-06-20 18:00}
    leads: {ask: "Which leads moved forward?", cron: "0 16 * * 4"}
  dialogues:
    - turns: ["agenda nxt wk"]
      then: {agenda: 2027-06-14..2027-06-20}
    - turns: ["find denver"]
      then: {shows: [flight]}
    - turns: ["push my 2pm 1hr"]
      then: {move: {norvik: {2027-06-10 14:00: 2027-06-10 15:00}}}
    - turns: ["halden resched 6/16 3p"]
      then: {move: {halden: {2027-06-15 11:30: 2027-06-16 15:00}}}
    - turns: ["no forecast this wk, boss out"]
      then: {skip: {forecast: [2027-06-11]}}
    - turns: ["crm mon-thu only"]
      then: {series: {crm: "0 17 * * 1-4"}}
    - turns: ["pipeline 9am starting jul 1"]
      then: {series: {pipeline: {cron: "0 9 * * 1", from: 2027-07-01}}}
    - turns: ["kill both calls, norvik + halden"]
      then: {delete: [norvik, halden]}
    - turns: ["pto jun 28 thru jul 2"]
      then: {skip: {crm: [2027-06-28..2027-07-02], forecast: [2027-07-02], pipeline: [2027-06-28], leads: [2027-07-01]}}
    - turns: ["ping @Sam mon 9am send deck"]
      then: {new: [{task: send deck, at: 2027-06-14 09:00, to: Sam}]}
    - turns: ["move call to 4"]
      falls_short: missed
      then: {asks: true}
    - turns: ["skip crm today; remind me tmrw 8am prep demo"]
      then: {skip: {crm: [2027-06-10]}, new: [{task: prep demo, at: 2027-06-11 08:00}]}
    - turns: ["thx ttyl"]
      then: {nothing: true}
    - turns: ["[fires norvik]", "no answer. again tmrw 10am"]
      then: {snooze: {norvik: 2027-06-11 10:00}}
    - turns: ["[fires crm]", "dun"]
      then: {done: [crm]}
    - turns: ["[fires leads]", "[thread] moved Ostrand to contract, call mon"]
      then: {answer: {leads: Ostrand to contract}}
    - turns: ["remind me tue 1pm send NDA", "lgtm"]
      then: {new: [{task: send NDA, at: 2027-06-15 13:00}]}
    - turns: ["remind me fri 3pm send quote", "invoice not quote"]
      then: {new: [{task: invoice, at: 2027-06-11 15:00}]}
    - turns: ["forecast 10am from now on", "nah leave it"]
      then: {nothing: true}
    - turns: ["expenses when?", "pause it"]
      then: {pause: [expenses]}

# A parent on the go
- now: 2027-11-05 12:30        # a Friday
  schedules:
    pickup: {task: school pickup, cron: "50 14 * * 1-5"}
    bins: {task: put the bins out, cron: "0 20 * * 0"}
    piano: {task: drive Ava to piano, cron: "30 16 * * 2"}
    dog: {task: walk the dog, cron: "0 19 * * *"}
    rent: {task: pay rent, cron: "0 9 1 * *"}
    tires: {task: get winter tires fitted, at: 2027-11-10 08:30}
    gift: {task: buy a birthday gift for Mom, at: 2027-11-13 11:00}
    dinners: {ask: "What's for dinner next week?", cron: "0 10 * * 6"}
    yoga: {task: yoga class, cron: "0 6 * * 4", paused: true}
  dialogues:
    - turns: ["this wknd anything?"]
      then: {agenda: 2027-11-06..2027-11-07}
    - turns: ["got one for moms bday?"]
      then: {shows: [gift]}
    - turns: ["pickup 12:15 on weds, half day"]
      then: {move: {pickup: {2027-11-10 14:50: 2027-11-10 12:15}}}
    - turns: ["no pickup 11/24-26"]
      then: {skip: {pickup: [2027-11-24..2027-11-26]}}
    - turns: ["piano now thursdays 5pm"]
      then: {series: {piano: "0 17 * * 4"}}
    - turns: ["rename bins -> put recycling out"]
      then: {text: {bins: recycling}}
    - turns: ["yoga delete, quit it"]
      then: {delete: [yoga]}
    - turns: ["piano paused pls, back date tbd"]
      then: {pause: [piano]}
    - turns: ["away nov 20-21 mute all"]
      then: {skip: {dog: [2027-11-20..2027-11-21], bins: [2027-11-21], dinners: [2027-11-20]}}
    - turns: ["oven off in 40m"]
      falls_short: missed
      then: {new: [{task: oven off, at: 2027-11-05 13:10}]}
    - turns: ["tires to thu, gift to 11/12"]
      then: {move: {tires: {2027-11-10 08:30: 2027-11-11 08:30}, gift: {2027-11-13 11:00: 2027-11-12 11:00}}}
    - turns: ["skip dog tonite", "jk put it back"]
      then: {nothing: true}
    - turns: ["hm wait"]
      then: {nothing: true}
    - turns: ["[fires pickup]", "snz 10"]
      then: {snooze: {pickup: 2027-11-05 15:00}}
    - turns: ["[fires dog]", "done. skip tmrw"]
      then: {done: [dog], skip: {dog: [2027-11-06]}}
    - turns: ["[fires dinners]", "tacos, stir fry, soup x2"]
      then: {answer: {dinners: "tacos, stir fry"}}
    - turns: ["[fires dinners]", "ask @ 3pm"]
      then: {snooze: {dinners: 2027-11-06 15:00}}
    - turns: ["remind me mondays 7:30am pack gym kit", "+ weds"]
      then: {new: [{task: pack gym kit, cron: "30 7 * * 1,3"}]}
    - turns: ["remind me mon 6pm sign permission slip", "tires when?", "ok approve the slip one"]
      then: {new: [{task: permission slip, at: 2027-11-08 18:00}]}
    - turns: ["no dog walk sun pls"]
      then: {skip: {dog: [2027-11-07]}}

# Bakery owner
- now: 2027-01-11 08:20        # a Monday
  schedules:
    flour: {task: order flour, cron: "0 10 * * 1,4"}
    till: {task: cash up the till, cron: "30 16 * * 1-6"}
    rota: {task: post the staff rota, cron: "0 14 * * 5"}
    waste: {ask: "How many loaves went unsold?", cron: "0 17 * * 1,3"}
    oven: {task: let the oven engineer in, at: 2027-01-13 11:00}
    cake: {task: deliver the Okafor wedding cake, at: 2027-01-23 13:00}
    market: {task: load the van for the market, cron: "0 6 * * 0", paused: true}
    lease: {task: sign the shop lease, at: 2027-01-19 15:00}
  dialogues:
    - turns: ["wed looking like what"]
      then: {agenda: 2027-01-13}
    - turns: ["anything tmrw", "k and fri"]
      then: {agenda: 2027-01-15}
    - turns: ["okafor cake when again"]
      then: {shows: [cake]}
    - turns: ["did i set smth for the lease"]
      then: {shows: [lease]}
    - turns: ["skip flour thurs, got loads"]
      then: {skip: {flour: [2027-01-14]}}
    - turns: ["till 3:30 today only"]
      falls_short: missed
      then: {move: {till: {2027-01-11 16:30: 2027-01-11 15:30}}}
    - turns: ["this wks rota -> thu"]
      then: {move: {rota: {2027-01-15 14:00: 2027-01-14 14:00}}}
    - turns: ["flour tues + fris going fwd, not mon/thu"]
      then: {series: {flour: "0 10 * * 2,5"}}
    - turns: ["take saturdays off the cash up one"]
      then: {series: {till: "30 16 * * 1-5"}}
    - turns: ["oven engineer cant do wed, coming thu at 2"]
      then: {move: {oven: {2027-01-13 11:00: 2027-01-14 14:00}}}
    - turns: ["market van back on pls"]
      then: {resume: [market]}
    - turns: ["bin the lease thing"]
      then: {delete: [lease]}
    - turns: ["ooo wed + thu"]
      then: {skip: {flour: [2027-01-14], till: [2027-01-13, 2027-01-14], waste: [2027-01-13]}}
    - turns: ["pause rota", "oops didnt mean that, revert"]
      then: {nothing: true}
    - turns: ["2h before the wedding cake remind me to box the tiers"]
      then: {new: [{task: box the tiers, at: 2027-01-23 11:00}]}
    - turns: ["remind me thu 11am descale the boiler, 3pm ring the dairy"]
      then: {new: [{task: descale the boiler, at: 2027-01-14 11:00}, {task: ring the dairy, at: 2027-01-14 15:00}]}
    - turns: ["remind me tmrw 1pm to buy piping bags", "eh wed"]
      then: {new: [{task: piping bags, at: 2027-01-13 13:00}]}
    - turns: ["[fires flour]", "hands full, 25 min"]
      then: {snooze: {flour: 2027-01-11 10:25}}
    - turns: ["[fires waste]", "[thread] 6 rye 2 spelt"]
      then: {answer: {waste: 6 rye 2 spelt}}
    - turns: ["ugh mondays"]
      then: {nothing: true}

# Grad student
- now: 2027-01-19 11:40        # a Tuesday
  schedules:
    cells: {task: feed the cell cultures, cron: "0 15 * * 1,3,5"}
    labmtg: {task: go to lab meeting, cron: "0 10 * * 4"}
    grade: {task: grade problem sets, cron: "0 19 * * 2"}
    words: {ask: "How many thesis pages did you write?", cron: "0 17 * * 5"}
    callmom: {task: call mom, cron: "0 18 * * 0"}
    callbank: {task: call the loan office, at: 2027-01-20 13:00}
    abstract: {task: submit the conference abstract, at: 2027-01-28 16:00}
    haircut: {task: get a haircut, at: 2027-01-23 12:00}
    swim: {task: swim laps, cron: "0 7 * * 2,4", paused: true}
  dialogues:
    - turns: ["wknd plans? what have i got"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["whats due on the 28th"]
      then: {agenda: 2027-01-28}
    - turns: ["what days are cells"]
      then: {shows: [cells]}
    - turns: ["not grading tonite"]
      then: {skip: {grade: [2027-01-19]}}
    - turns: ["bump fri cells to 5"]
      then: {move: {cells: {2027-01-22 15:00: 2027-01-22 17:00}}}
    - turns: ["push tmrws 1pm back half an hr"]
      then: {move: {callbank: {2027-01-20 13:00: 2027-01-20 13:30}}}
    - turns: ["lab mtg 11:30 starting feb"]
      then: {series: {labmtg: {cron: "30 11 * * 4", from: 2027-02-01}}}
    - turns: ["whens grading", "make it weds permanently"]
      then: {series: {grade: "0 19 * * 3"}}
    - turns: ["abstract's submitted btw"]
      then: {delete: [abstract]}
    - turns: ["pi cancelled this weeks lab meeting"]
      then: {skip: {labmtg: [2027-01-21]}}
    - turns: ["delete the call one"]
      then: {asks: true}
    - turns: ["mute the thesis q for now"]
      then: {pause: [words]}
    - turns: ["at a conference jan 25-27"]
      then: {skip: {cells: [2027-01-25, 2027-01-27], grade: [2027-01-26]}}
    - turns: ["rm haircut", "[approve]", "crap, bring it back"]
      then: {nothing: true}
    - turns: ["extra ping 2 days before the abstract one"]
      then: {new: [{task: abstract, at: 2027-01-26 16:00}]}
    - turns: ["scrap haircut + remind me sun 2pm to buy clippers"]
      then: {delete: [haircut], new: [{task: clippers, at: 2027-01-24 14:00}]}
    - turns: ["remind me mondays 9am to back up my data", "fridays too"]
      then: {new: [{task: back up, cron: "0 9 * * 1,5"}]}
    - turns: ["remind me at 4pm to email dr chen", "nvm"]
      then: {nothing: true}
    - turns: ["[fires grade]", "eating, try 8:30"]
      then: {snooze: {grade: 2027-01-19 20:30}}
    - turns: ["ty, ttyl"]
      then: {nothing: true}

# Property manager
- now: 2027-01-06 13:10        # a Wednesday
  schedules:
    vm: {task: check tenant voicemail, cron: "0 9 * * 1-5"}
    bins: {task: put the bins out, cron: "0 18 * * 3"}
    rent: {task: chase late rent, cron: "0 11 10 * *"}
    elm: {task: Elm Street inspection, at: 2027-01-08 10:30}
    oak: {task: Oak Avenue inspection, at: 2027-01-12 14:00}
    keys: {task: drop keys at the locksmith, at: 2027-01-06 15:00}
    repairs: {ask: "Which repairs are still open?", cron: "30 16 * * 3"}
    owners: {task: email the owners report, cron: "0 15 * * 5"}
  dialogues:
    - turns: ["whats left 2day"]
      then: {agenda: 2027-01-06}
    - turns: ["next wk rundown pls"]
      then: {agenda: 2027-01-11..2027-01-17}
    - turns: ["which inspections do i have"]
      then: {shows: [elm, oak]}
    - turns: ["no bins on the 13th or 20th"]
      then: {skip: {bins: [2027-01-13, 2027-01-20]}}
    - turns: ["move the inspection to 4pm"]
      then: {asks: true}
    - turns: ["rent chase on the 11th just this month"]
      then: {move: {rent: {2027-01-10 11:00: 2027-01-11 11:00}}}
    - turns: ["voicemail 8:15 instead of 9"]
      then: {series: {vm: "15 8 * * 1-5"}}
    - turns: ["add a 4pm to the voicemail one, same days"]
      then: {series: {vm: "0 9,16 * * 1-5"}}
    - turns: ["oak ave fell thru, not happening"]
      then: {delete: [oak]}
    - turns: ["clear out fri"]
      then: {skip: {vm: [2027-01-08], owners: [2027-01-08]}, delete: [elm]}
    - turns: ["owners report on hold til feb"]
      then: {skip: {owners: [2027-01-08..2027-01-31]}}
    - turns: ["taking tmrw off"]
      then: {skip: {vm: [2027-01-07]}}
    - turns: ["skip bins tonight", "skip voicemail fri", "undo last one"]
      then: {skip: {bins: [2027-01-06]}}
    - turns: ["heads up 45m before elm st pls"]
      then: {new: [{task: Elm, at: 2027-01-08 09:45}]}
    - turns: ["remind me fri 2pm to salt the steps", "actually send it to @Lee"]
      then: {new: [{task: salt the steps, at: 2027-01-08 14:00, to: Lee}]}
    - turns: ["remind me to renew the boiler cert", "mon 10am"]
      then: {new: [{task: boiler cert, at: 2027-01-11 10:00}]}
    - turns: ["[fires keys]", "yep did it"]
      then: {done: [keys]}
    - turns: ["[fires keys]", "theyre shut. tmrw 10am"]
      then: {snooze: {keys: 2027-01-07 10:00}}
    - turns: ["[fires repairs]", "[thread] remove old sink in 4b, move fridge friday"]
      then: {answer: {repairs: "remove old sink in 4b, move fridge friday"}}
    - turns: ["yo u alive"]
      then: {nothing: true}

# Engineer and parent
- now: 2027-01-28 09:05        # a Thursday
  schedules:
    triage: {task: triage the bug queue, cron: "30 10 * * 1-5"}
    daycare: {task: pick up Nora from daycare, cron: "15 17 * * 2,4"}
    handoff: {task: write the oncall handoff, cron: "0 16 * * 1"}
    blockers: {ask: "Any blockers?", cron: "0 12 * * 2,4"}
    cert: {task: rotate the TLS cert, at: 2027-02-03 14:00}
    tires: {task: take the car in for tires, at: 2027-01-30 08:30}
    expenses: {task: file expenses, at: 2027-01-28 11:00}
    piano: {task: practice piano, cron: "0 20 * * 3,6", paused: true}
  dialogues:
    - turns: ["sched for feb 2"]
      then: {agenda: 2027-02-02}
    - turns: ["mon?? what do i have", "wed?"]
      then: {agenda: 2027-02-03}
    - turns: ["tls reminder still there?"]
      then: {shows: [cert]}
    - turns: ["got one for my passport?"]
      then: {asks: true}
    - turns: ["jo's getting nora today, skip pickup"]
      then: {skip: {daycare: [2027-01-28]}}
    - turns: ["next handoff an hr earlier"]
      then: {move: {handoff: {2027-02-01 16:00: 2027-02-01 15:00}}}
    - turns: ["no triage feb 8 thru 10"]
      then: {skip: {triage: [2027-02-08..2027-02-10]}}
    - turns: ["triage mwf only"]
      then: {series: {triage: "30 10 * * 1,3,5"}}
    - turns: ["daycare pickups 4:45 as of feb 15"]
      then: {series: {daycare: {cron: "45 16 * * 2,4", from: 2027-02-15}}}
    - turns: ["tires appt is 11 now"]
      then: {move: {tires: {2027-01-30 08:30: 2027-01-30 11:00}}}
    - turns: ["kill cert and expenses"]
      then: {delete: [cert, expenses]}
    - turns: ["pto all next wk"]
      then: {skip: {triage: [2027-02-01..2027-02-05], daycare: [2027-02-02, 2027-02-04], handoff: [2027-02-01], blockers: [2027-02-02, 2027-02-04]}}
    - turns: ["cert to feb 5", "[approve]", "hm no, as it was"]
      then: {nothing: true}
    - turns: ["flight feb 6 3pm, ping me 3h before"]
      then: {new: [{task: flight, at: 2027-02-06 12:00}]}
    - turns: ["remind me sun 10am groceries & mon 8am dry cleaning"]
      then: {new: [{task: groceries, at: 2027-01-31 10:00}, {task: dry cleaning, at: 2027-02-01 08:00}]}
    - turns: ["remind me tmrw 3pm to review the PR", "whats on tmrw", "ok lgtm"]
      then: {new: [{task: review the PR, at: 2027-01-29 15:00}]}
    - turns: ["remind me mon 2pm to bump postgres", "[approve]", "sry 2:30"]
      then: {new: [{task: bump postgres, at: 2027-02-01 14:30}]}
    - turns: ["[fires expenses]", "done. same again feb 25 11am"]
      then: {done: [expenses], new: [{task: expenses, at: 2027-02-25 11:00}]}
    - turns: ["[fires triage]", "in a mtg, 1h"]
      then: {snooze: {triage: 2027-01-28 11:30}}
    - turns: ["[fires blockers]", "later pls"]
      then: {snooze: {blockers: 2027-01-28 12:20}}

# Freelance photographer
- now: 2027-01-15 14:30        # a Friday
  schedules:
    invoices: {task: send client invoices, cron: "0 16 * * 5"}
    insta: {task: post on instagram, cron: "0 12 * * 2,4,6"}
    drops: {task: give Biscuit his ear drops, cron: "0 21 * * *"}
    leads: {ask: "Any new leads this week?", cron: "30 17 * * 5"}
    shoot: {task: headshot shoot at Marlow Legal, at: 2027-01-20 10:00}
    lens: {task: return the rental lens, at: 2027-01-21 17:00}
    physio: {task: physio appointment, cron: "30 8 * * 1"}
    news: {task: draft the newsletter, cron: "0 11 1 * *", paused: true}
    prints: {task: collect the prints, at: 2027-01-16 10:00}
  dialogues:
    - turns: ["how busy am i thurs"]
      then: {agenda: 2027-01-21}
    - turns: ["gimme tomorrows stuff"]
      then: {agenda: 2027-01-16}
    - turns: ["what time's phsyio"]
      then: {shows: [physio]}
    - turns: ["pass on insta tmrw"]
      then: {skip: {insta: [2027-01-16]}}
    - turns: ["do todays invoices mon 10am instead"]
      then: {move: {invoices: {2027-01-15 16:00: 2027-01-18 10:00}}}
    - turns: ["lens due when", "shove it to the 22nd"]
      then: {move: {lens: {2027-01-21 17:00: 2027-01-22 17:00}}}
    - turns: ["ear drops at 10 every night, 9s too early"]
      then: {series: {drops: "0 22 * * *"}}
    - turns: ["physio = thursdays from here on, same time"]
      then: {series: {physio: "30 8 * * 4"}}
    - turns: ["invoices went out this morning already"]
      then: {skip: {invoices: [2027-01-15]}}
    - turns: ["biscuits ear is fine, stop the drops for good"]
      then: {delete: [drops]}
    - turns: ["unpause newsletter thx"]
      then: {resume: [news]}
    - turns: ["outta town sat-sun, mute my stuff"]
      then: {skip: {insta: [2027-01-16], drops: [2027-01-16, 2027-01-17]}}
    - turns: ["skip physio mon", "wait im going after all, undo"]
      then: {nothing: true}
    - turns: ["remind me to export pdfs 30 min before invoices every week"]
      then: {new: [{task: export pdfs, cron: "30 15 * * 5"}]}
    - turns: ["prints to 1pm, and no insta tues"]
      then: {move: {prints: {2027-01-16 10:00: 2027-01-16 13:00}}, skip: {insta: [2027-01-19]}}
    - turns: ["remind me tues 7pm to charge the flash", "*batteries not flash"]
      then: {new: [{task: batteries, at: 2027-01-19 19:00}]}
    - turns: ["remind me sun 4pm to clean the sensor", "make that weekly"]
      then: {new: [{task: clean the sensor, cron: "0 16 * * 0"}]}
    - turns: ["[fires invoices]", "all sent 👍"]
      then: {done: [invoices]}
    - turns: ["[fires leads]", "2 weddings and maybe a brewery"]
      then: {answer: {leads: 2 weddings and maybe a brewery}}
    - turns: ["tgif. have a good wknd"]
      then: {nothing: true}

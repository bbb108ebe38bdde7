# People who type tersely, in fragments and abbreviations.

- now: 2027-02-09 08:20        # a Tuesday; a warehouse supervisor
  schedules:
    huddle: {task: lead the dock huddle, cron: "45 8 * * 1-5"}
    forklifts: {task: inspect the forklifts, cron: "0 14 * * 3"}
    timecards: {task: approve timecards, cron: "0 16 * * 5"}
    dentist: {task: dentist appointment, at: 2027-02-11 15:30}
    tires: {task: get the tires rotated, at: 2027-02-16 12:00}
    trash: {task: put the trash out, cron: "0 20 * * 1"}
    pallets: {ask: "How many pallets went out?", cron: "0 17 * * 2,4"}
    spanish: {task: practice Spanish, cron: "0 10 * * 6", paused: true}
  dialogues:
    - turns: ["sched 4 tmrw?"]
      then: {agenda: 2027-02-10}
    - turns: ["tires when"]
      then: {shows: [tires]}
    - turns: ["dentist -> fri 11am"]
      then: {move: {dentist: {2027-02-11 15:30: 2027-02-12 11:00}}}
    - turns: ["thu huddle cxl, just thu"]
      then: {skip: {huddle: [2027-02-11]}}
    - turns: ["timecards 3pm going fwd"]
      then: {series: {timecards: "0 15 * * 5"}}
    - turns: ["del tires"]
      then: {delete: [tires]}
    - turns: ["spanish back on pls"]
      then: {resume: [spanish]}
    - turns: ["pto 2/17-2/18"]
      then: {skip: {huddle: [2027-02-17, 2027-02-18], forklifts: [2027-02-17], pallets: [2027-02-18]}}
    - turns: ["rmd me thu 1pm order shrink wrap"]
      then: {new: [{task: shrink wrap, at: 2027-02-11 13:00}]}
    - turns: ["pause trash", "oops. undo"]
      then: {nothing: true}
    - turns: ["skip forklifts tmrw + tires to 2pm"]
      then: {skip: {forklifts: [2027-02-10]}, move: {tires: {2027-02-16 12:00: 2027-02-16 14:00}}}
    - turns: ["kk ty"]
      then: {nothing: true}
    - turns: ["cancel haircut"]
      then: {asks: true}
    - turns: ["[fires huddle]", "5 more min"]
      then: {snooze: {huddle: 2027-02-09 08:50}}
    - turns: ["[fires forklifts]", "did em"]
      then: {done: [forklifts]}
    - turns: ["[fires pallets]", "[thread] 212, 3 damaged"]
      then: {answer: {pallets: "212, 3 damaged"}}
    - turns: ["remind me fri 10am call freight broker", "11 actually"]
      then: {new: [{task: freight broker, at: 2027-02-12 11:00}]}
    - turns: ["remind me tmrw 7am salt the ramp", "nvm"]
      then: {nothing: true}
    - turns: ["[fires timecards]", "cant rn. mon 9am"]
      then: {snooze: {timecards: 2027-02-15 09:00}}
    - turns: ["forklifts thursdays instead of weds"]
      then: {series: {forklifts: "0 14 * * 4"}}

- now: 2027-04-14 11:10        # a Wednesday; a developer
  schedules:
    prs: {task: review open PRs, cron: "30 13 * * 1-5"}
    retro: {task: prep retro notes, cron: "0 15 * * 4"}
    backups: {task: verify the backups, cron: "0 10 * * 1"}
    cert: {task: renew the TLS cert, at: 2027-04-20 11:00}
    landlord: {task: call the landlord, at: 2027-04-15 17:30}
    climbing: {task: go climbing, cron: "30 18 * * 2,5"}
    blockers: {ask: "Any blockers today?", cron: "0 16 * * 1,3"}
    rent: {task: pay rent, cron: "0 9 1 * *"}
  dialogues:
    - turns: ["fri - anything?", "mon?"]
      then: {agenda: 2027-04-19}
    - turns: ["ls all"]
      then: {lists: true}
    - turns: ["anything re TLS"]
      then: {shows: [cert]}
    - turns: ["mv cert apr 22"]
      then: {move: {cert: {2027-04-20 11:00: 2027-04-22 11:00}}}
    - turns: ["landlord +1h"]
      falls_short: wrong card
      then: {move: {landlord: {2027-04-15 17:30: 2027-04-15 18:30}}}
    - turns: ["no retro this wk"]
      then: {skip: {retro: [2027-04-15]}}
    - turns: ["PRs: mon-thu only from now on"]
      then: {series: {prs: "30 13 * * 1-4"}}
    - turns: ["climbing on hold, wrist"]
      then: {pause: [climbing]}
    - turns: ["rm landlord, cert"]
      then: {delete: [landlord, cert]}
    - turns: ["ooo fri"]
      then: {skip: {prs: [2027-04-16], climbing: [2027-04-16]}}
    - turns: ["new: rotate api keys, every tue 11:30am"]
      then: {new: [{task: rotate api keys, cron: "30 11 * * 2"}]}
    - turns: ["delete backups", "[approve]", "wrong one, revert"]
      then: {nothing: true}
    - turns: ["lol fair"]
      then: {nothing: true}
    - turns: ["[fires prs]", "in mtg, 45m"]
      then: {snooze: {prs: 2027-04-14 14:15}}
    - turns: ["[fires blockers]", "[thread] waiting on db creds"]
      then: {answer: {blockers: waiting on db creds}}
    - turns: ["[fires blockers]", "whats on tmrw"]
      then: {agenda: 2027-04-15}
    - turns: ["ping me tmrw 2pm to merge hotfix", "lgtm"]
      then: {new: [{task: merge hotfix, at: 2027-04-15 14:00}]}
    - turns: ["remind me mon 3pm bump deps", "weekly, not once"]
      then: {new: [{task: bump deps, cron: "0 15 * * 1"}]}
    - turns: ["[fires landlord]", "done. again apr 26 10am"]
      then: {done: [landlord], new: [{task: landlord, at: 2027-04-26 10:00}]}
    - turns: ["rename retro one: prep demo slides"]
      then: {text: {retro: demo slides}}

- now: 2027-06-07 07:15        # a Monday; a nurse with children
  schedules:
    iron: {task: take iron tablet, cron: "0 8 * * *"}
    pickup: {task: pick up Nia from daycare, cron: "15 17 * * 1-5"}
    swim: {task: pack the swim bag, cron: "30 19 * * 3"}
    mom: {task: call Mom, cron: "0 16 * * 0"}
    cpr: {task: book CPR recertification, at: 2027-06-09 12:30}
    carins: {task: pay car insurance, at: 2027-06-15 10:00}
    carwash: {task: take the car to be washed, at: 2027-06-12 11:00}
    sleep: {ask: "How did you sleep?", cron: "0 9 * * 6"}
  dialogues:
    - turns: ["wat do i have sat"]
      falls_short: missed
      then: {agenda: 2027-06-12}
    - turns: ["nxt swim bag?"]
      then: {shows: [swim]}
    - turns: ["cpr thurs instead, same time"]
      then: {move: {cpr: {2027-06-09 12:30: 2027-06-10 12:30}}}
    - turns: ["pickup 4:30 2day only"]
      then: {move: {pickup: {2027-06-07 17:15: 2027-06-07 16:30}}}
    - turns: ["no daycare pickup thu/fri this wk"]
      then: {skip: {pickup: [2027-06-10, 2027-06-11]}}
    - turns: ["iron 7:30am starting 6/14"]
      then: {series: {iron: {cron: "30 7 * * *", from: 2027-06-14}}}
    - turns: ["pause swim til jul 1"]
      then: {skip: {swim: [2027-06-09, 2027-06-16, 2027-06-23, 2027-06-30]}}
    - turns: ["car insurance pd already, remove"]
      then: {delete: [carins]}
    - turns: ["del the car one"]
      then: {asks: true}
    - turns: ["away jun 19-20, mute all"]
      then: {skip: {iron: [2027-06-19, 2027-06-20], sleep: [2027-06-19], mom: [2027-06-20]}}
    - turns: ["remind: tmrw 6pm wash scrubs; fri 8:30am sign field trip form"]
      then: {new: [{task: wash scrubs, at: 2027-06-08 18:00}, {task: field trip form, at: 2027-06-11 08:30}]}
    - turns: ["gm"]
      then: {nothing: true}
    - turns: ["skip mom sun", "nvm put it back"]
      then: {nothing: true}
    - turns: ["[fires iron]", "took it"]
      then: {done: [iron]}
    - turns: ["[fires cpr]", "w/ a pt, try @ 2"]
      falls_short: wrong card
      then: {snooze: {cpr: 2027-06-09 14:00}}
    - turns: ["[fires sleep]", "meh. 5 hrs"]
      then: {answer: {sleep: 5 hrs}}
    - turns: ["remind me to get diapers", "tonite 7"]
      then: {new: [{task: diapers, at: 2027-06-07 19:00}]}
    - turns: ["move cpr to fri 1pm", "no 3pm"]
      then: {move: {cpr: {2027-06-09 12:30: 2027-06-11 15:00}}}
    - turns: ["delete swim bag", "n keep"]
      then: {nothing: true}
    - turns: ["30m b4 cpr remind me find old cert card"]
      then: {new: [{task: old cert card, at: 2027-06-09 12:00}]}

- now: 2027-09-16 13:40        # a Thursday; a sales manager
  schedules:
    crm: {task: update the CRM, cron: "30 16 * * 1-5"}
    forecast: {task: send the forecast, cron: "0 11 * * 5"}
    pipeline: {task: pipeline review, cron: "0 10 * * 2"}
    expenses: {task: file expenses, cron: "0 15 25 * *"}
    quote: {task: send the Brightwell quote, at: 2027-09-17 14:00}
    flight: {task: check in for Denver flight, at: 2027-09-21 18:00}
    deals: {ask: "Which deals closed this week?", cron: "0 17 * * 5"}
    linkedin: {task: post on LinkedIn, cron: "0 12 * * 3", paused: true}
  dialogues:
    - turns: ["agenda nxt wk"]
      then: {agenda: 2027-09-20..2027-09-26}
    - turns: ["denver?"]
      then: {shows: [flight]}
    - turns: ["my 2pm tmrw > mon 10am"]
      then: {move: {quote: {2027-09-17 14:00: 2027-09-20 10:00}}}
    - turns: ["pipeline 9/21 pushed to 9/22"]
      then: {move: {pipeline: {2027-09-21 10:00: 2027-09-22 10:00}}}
    - turns: ["skip nxt forecast thx"]
      then: {skip: {forecast: [2027-09-17]}}
    - turns: ["expenses: 28th of ea month instead"]
      then: {series: {expenses: "0 15 28 * *"}}
    - turns: ["unpause linkedin, pause crm"]
      then: {resume: [linkedin], pause: [crm]}
    - turns: ["brightwell dead. kill reminder"]
      then: {delete: [quote]}
    - turns: ["vacay oct 4 thru 8"]
      then: {skip: {crm: [2027-10-04..2027-10-08], pipeline: [2027-10-05], forecast: [2027-10-08], deals: [2027-10-08]}}
    - turns: ["remind @Sam mon 9:30a send signed NDA"]
      then: {new: [{task: signed NDA, at: 2027-09-20 09:30, to: Sam}]}
    - turns: ["when's pipeline", "make it 11 every wk"]
      then: {series: {pipeline: "0 11 * * 2"}}
    - turns: ["thx ttyl"]
      then: {nothing: true}
    - turns: ["resched"]
      then: {asks: true}
    - turns: ["[fires crm]", "l8r"]
      then: {snooze: {crm: 2027-09-16 16:50}}
    - turns: ["[fires quote]", "sent ✔️"]
      then: {done: [quote]}
    - turns: ["[fires deals]", "[thread] Norcott only. Halden moved to mon"]
      then: {answer: {deals: Halden moved to mon}}
    - turns: ["remind me wed 1pm book demo room", "@Lee not me"]
      then: {new: [{task: demo room, at: 2027-09-22 13:00, to: Lee}]}
    - turns: ["remind me tmrw 9am f/u w Priya", "[approve]", "ugh 10am sry"]
      then: {new: [{task: Priya, at: 2027-09-17 10:00}]}
    - turns: ["[fires crm]", "done, skip tmrws"]
      then: {done: [crm], skip: {crm: [2027-09-17]}}
    - turns: ["in 90 min nudge me re contract redlines"]
      then: {new: [{task: redlines, at: 2027-09-16 15:10}]}

- now: 2027-10-15 09:30        # a Friday; a graduate student
  schedules:
    cells: {task: feed the cells, cron: "0 11 * * 1,3,5"}
    advisor: {task: email advisor an update, cron: "0 16 * * 4"}
    grading: {task: grade problem sets, cron: "0 14 * * 0"}
    laundry: {task: do laundry, cron: "0 10 * * 6"}
    abstract: {task: submit conference abstract, at: 2027-10-22 17:00}
    library: {task: return library books, at: 2027-10-18 13:00}
    words: {ask: "How many words did you write?", cron: "0 21 * * 1-5"}
  dialogues:
    - turns: ["this wknd?"]
      then: {agenda: 2027-10-16..2027-10-17}
    - turns: ["whats left 2day"]
      then: {agenda: 2027-10-15}
    - turns: ["do i hv smth abt library"]
      then: {shows: [library]}
    - turns: ["laundry sun not sat, this wk only"]
      then: {move: {laundry: {2027-10-16 10:00: 2027-10-17 10:00}}}
    - turns: ["abstrct 2 days earlier"]
      then: {move: {abstract: {2027-10-22 17:00: 2027-10-20 17:00}}}
    - turns: ["no grading 17th & 24th"]
      then: {skip: {grading: [2027-10-17, 2027-10-24]}}
    - turns: ["cells also saturdays"]
      then: {series: {cells: "0 11 * * 1,3,5,6"}}
    - turns: ["words q - pause til further notice"]
      then: {pause: [words]}
    - turns: ["library bks returned"]
      then: {delete: [library]}
    - turns: ["sick. out 2day"]
      then: {skip: {cells: [2027-10-15], words: [2027-10-15]}}
    - turns: ["wkdays 8am remind take vit d"]
      then: {new: [{task: vit d, cron: "0 8 * * 1-5"}]}
    - turns: ["drop laundry 4 good, remind me tue 6pm buy detergent"]
      then: {delete: [laundry], new: [{task: detergent, at: 2027-10-19 18:00}]}
    - turns: ["tgif"]
      then: {nothing: true}
    - turns: ["library to tue 1pm", "[approve]", "undo pls"]
      then: {nothing: true}
    - turns: ["[fires cells]", "hood busy. 1hr"]
      then: {snooze: {cells: 2027-10-15 12:00}}
    - turns: ["[fires laundry]", "dn"]
      falls_short: missed
      then: {done: [laundry]}
    - turns: ["[fires words]", "~400"]
      then: {answer: {words: "400"}}
    - turns: ["[fires words]", "ask in 30"]
      falls_short: missed
      then: {snooze: {words: 2027-10-15 21:30}}
    - turns: ["remind me mon 10am order pipets", "*order gloves"]
      falls_short: missed
      then: {new: [{task: order gloves, at: 2027-10-18 10:00}]}
    - turns: ["remind me every tue 3pm autoclave tips", "+ thu", "y"]
      then: {new: [{task: autoclave tips, cron: "0 15 * * 2,4"}]}

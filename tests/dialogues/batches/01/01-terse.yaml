# Voice: terse. Office workers and engineers on Slack.

# Site reliability engineer
- now: 2027-01-11 08:40  # Monday
  schedules:
    triage: {task: triage the pager queue, cron: "15 9 * * 1-5"}
    backups: {task: verify the db backups, cron: "0 14 * * 2,4"}
    handoff: {task: write oncall handoff notes, cron: "0 16 * * 5"}
    stagingcert: {task: renew the staging cert, at: 2027-01-13 11:00}
    prodcert: {task: renew the prod cert, at: 2027-01-20 11:00}
    dentist: {task: dentist appointment, at: 2027-01-14 15:30}
    blockers: {ask: "Any blockers today?", cron: "0 10 * * 1,3"}
    climbing: {task: pack climbing shoes, cron: "30 7 * * 4", paused: true}
  dialogues:
    # agenda
    - turns: ["whats on my plate weds"]
      then: {agenda: 2027-01-13}
    - turns: ["anything tmrw", "k and fri"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["dentist when again"]
      then: {shows: [dentist]}
    - turns: ["got anything re certs?"]
      then: {shows: [stagingcert, prodcert]}
    # one occurrence
    - turns: ["dont need the backups ping tmrw"]
      then: {skip: {backups: [2027-01-12]}}
    - turns: ["handoff notes 2:30 this fri only"]
      then: {move: {handoff: {2027-01-15 16:00: 2027-01-15 14:30}}}
    - turns: ["bump the cert one to 3pm"]
      then: {asks: true}
    # series
    - turns: ["triage 9:45 going fwd"]
      then: {series: {triage: "45 9 * * 1-5"}}
    - turns: ["backups check on saturdays as well pls"]
      then: {series: {backups: "0 14 * * 2,4,6"}}
    # news
    - turns: ["fyi staging cert already renewed"]
      then: {delete: [stagingcert]}
    # remove, pause, resume
    - turns: ["nuke the handoff reminder, left the rotation"]
      then: {delete: [handoff]}
    - turns: ["wrist is fine, turn climbing back on"]
      then: {resume: [climbing]}
    # away
    - turns: ["ooo thu + fri"]
      then: {skip: {triage: [2027-01-14, 2027-01-15], backups: [2027-01-14], handoff: [2027-01-15]}}
    # undo
    - turns: ["skip triage tmrw", "oops revert that"]
      then: {nothing: true}
    # relative
    - turns: ["ping me 45m before dentist to grab an uber"]
      then: {new: [{task: uber, at: 2027-01-14 14:45}]}
    # several
    - turns: ["remind me weds 1pm drain node 7 and 4pm post the rca"]
      falls_short: wrong card
      then: {new: [{task: drain node, at: 2027-01-13 13:00}, {task: rca, at: 2027-01-13 16:00}]}
    # under a proposal
    - turns: ["remind me tmrw 3pm bump the helm chart", "sry meant thurs"]
      then: {new: [{task: helm chart, at: 2027-01-14 15:00}]}
    # after a reminder
    - turns: ["[fires triage]", "mid deploy, 25 min"]
      then: {snooze: {triage: 2027-01-11 09:40}}
    # under a question
    - turns: ["[fires blockers]", "[thread] move to the new vpc still stuck on netsec"]
      then: {answer: {blockers: new vpc still stuck on netsec}}
    # small talk
    - turns: ["ty, ttyl tmrw"]
      then: {nothing: true}

# Accounts payable clerk
- now: 2027-01-19 11:20  # Tuesday
  schedules:
    recon: {task: do the bank reconciliation, cron: "0 15 * * 1-5"}
    payrun: {task: release the vendor payment run, cron: "0 10 * * 4"}
    expenses: {task: approve expense claims, cron: "0 13 * * 2,5"}
    accruals: {task: post accruals, cron: "0 9 1 * *"}
    auditor: {task: call with the auditor, at: 2027-01-21 14:00}
    w9: {task: chase Norvik for their W9, at: 2027-01-19 12:00}
    tires: {task: drop car off for new tires, at: 2027-01-25 08:00}
    overdue: {ask: "How many invoices are overdue?", cron: "30 16 * * 2"}
  dialogues:
    # agenda
    - turns: ["rundown for thurs pls"]
      then: {agenda: 2027-01-21}
    - turns: ["hows next wk looking"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["what day do accurals go off"]
      then: {shows: [accruals]}
    # one occurrence
    - turns: ["this weeks payment run -> fri"]
      then: {move: {payrun: {2027-01-21 10:00: 2027-01-22 10:00}}}
    - turns: ["no recon on the 26th or 27th"]
      then: {skip: {recon: [2027-01-26, 2027-01-27]}}
    - turns: ["push todays 3pm back an hr"]
      then: {move: {recon: {2027-01-19 15:00: 2027-01-19 16:00}}}
    # series
    - turns: ["expenses fridays only from here on"]
      then: {series: {expenses: "0 13 * * 5"}}
    - turns: ["starting feb 1 bank rec is at 4"]
      then: {series: {recon: {cron: "0 16 * * 1-5", from: 2027-02-01}}}
    # news
    - turns: ["auditor resched to fri 11am"]
      then: {move: {auditor: {2027-01-21 14:00: 2027-01-22 11:00}}}
    - turns: ["todays expense claims already approved btw"]
      then: {skip: {expenses: [2027-01-19]}}
    # remove, pause, resume
    - turns: ["payment run on ice til further notice"]
      then: {pause: [payrun]}
    - turns: ["get rid of the passport one"]
      then: {asks: true}
    # away
    - turns: ["pto jan 25-27"]
      then: {skip: {recon: [2027-01-25..2027-01-27], expenses: [2027-01-26], overdue: [2027-01-26]}}
    # undo
    - turns: ["del tires", "[approve]", "ugh wrong one, bring it back"]
      then: {nothing: true}
    # relative
    - turns: ["day before the auditor call remind me pull the ledger"]
      then: {new: [{task: ledger, at: 2027-01-20 14:00}]}
    # under a proposal
    - turns: ["remind me fri 2pm mail the 1098s", "typo, 1099s"]
      then: {new: [{task: 1099s, at: 2027-01-22 14:00}]}
    - turns: ["every mon 11am remind me count petty cash", "weds too", "lgtm"]
      then: {new: [{task: petty cash, cron: "0 11 * * 1,3"}]}
    # after a reminder
    - turns: ["[fires w9]", "no answer, try me again tmrw 10am"]
      then: {snooze: {w9: 2027-01-20 10:00}}
    - turns: ["[fires expenses]", "yep did it"]
      then: {done: [expenses]}
    # under a question
    - turns: ["[fires overdue]", "14, mostly freight"]
      then: {answer: {overdue: "14, mostly freight"}}

# Product manager
- now: 2027-01-06 09:10  # Wednesday
  schedules:
    designsync: {task: design sync, cron: "0 11 * * 1,3"}
    salessync: {task: sales sync, cron: "0 15 * * 4"}
    metrics: {task: post funnel metrics, cron: "30 9 * * 1-5"}
    grooming: {task: groom the backlog, cron: "0 14 * * 2"}
    deck: {task: send roadmap deck to Imani, at: 2027-01-08 12:00}
    flight: {task: check in for Denver flight, at: 2027-01-12 18:00}
    learned: {ask: "What did you learn from customers?", cron: "0 16 * * 3"}
    newsletter: {task: draft the product newsletter, cron: "0 10 * * 5", paused: true}
  dialogues:
    # agenda
    - turns: ["whats left today"]
      then: {agenda: 2027-01-06}
    - turns: ["sched for the 12th?"]
      then: {agenda: 2027-01-12}
    # find
    - turns: ["did i set smth for the denver flight"]
      then: {shows: [flight]}
    # one occurrence
    - turns: ["skip next sync", "sales"]
      then: {skip: {salessync: [2027-01-07]}}
    - turns: ["whens the deck reminder", "make it 10 instead"]
      then: {move: {deck: {2027-01-08 12:00: 2027-01-08 10:00}}}
    - turns: ["no metircs rest of this wk after today"]
      then: {skip: {metrics: [2027-01-07, 2027-01-08]}}
    # series
    - turns: ["grooming thursdays now not tuesdays"]
      then: {series: {grooming: "0 14 * * 4"}}
    - turns: ["rename sales sync to pipeline review"]
      then: {text: {salessync: pipeline review}}
    # news
    - turns: ["denver trip got canned, no flight"]
      then: {delete: [flight]}
    # remove, pause, resume
    - turns: ["clear out my fri"]
      then: {skip: {metrics: [2027-01-08]}, delete: [deck]}
    - turns: ["mute design sync til jan 18"]
      then: {skip: {designsync: [2027-01-06..2027-01-17]}}
    # away
    - turns: ["got a fever, out today"]
      then: {skip: {metrics: [2027-01-06], designsync: [2027-01-06], learned: [2027-01-06]}}
    # undo
    - turns: ["metrics at 10 permanently", "[approve]", "eh put it back how it was"]
      then: {nothing: true}
    # relative
    - turns: ["15 min before every sales sync remind me open the crm"]
      then: {new: [{task: crm, cron: "45 14 * * 4"}]}
    # several
    - turns: ["kill the deck one + remind me mon 10am book time w imani"]
      then: {delete: [deck], new: [{task: book time, at: 2027-01-11 10:00}]}
    # under a proposal
    - turns: ["remind me tmrw 1pm update the changelog", "actually send to @Lee instead of me"]
      then: {new: [{task: changelog, at: 2027-01-07 13:00, to: Lee}]}
    - turns: ["remind me fri 4pm close the survey", "nah nvm"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires metrics]", "dashboard down, re-ping at 1"]
      then: {snooze: {metrics: 2027-01-06 13:00}}
    # under a question
    - turns: ["[fires learned]", "later pls"]
      then: {snooze: {learned: 2027-01-06 16:20}}
    # small talk
    - turns: ["lol this week is endless"]
      then: {nothing: true}

# Office manager
- now: 2027-01-28 13:05  # Thursday
  schedules:
    mail: {task: sort the mailroom, cron: "30 14 * * 1-5"}
    snacks: {task: order kitchen snacks, cron: "0 10 * * 1"}
    toner: {task: order printer toner, cron: "0 11 15 * *"}
    plants: {task: water the lobby plants, cron: "0 9 * * 2,5"}
    drill: {task: run the fire drill, at: 2027-02-03 10:30}
    caterer: {task: confirm headcount with the caterer, at: 2027-01-28 14:00}
    badges: {task: print badges for new hires, at: 2027-02-01 08:30}
    desks: {ask: "How many desks were in use?", cron: "0 17 * * 4"}
  dialogues:
    # agenda
    - turns: ["what do i have mon", "day after?"]
      then: {agenda: 2027-02-02}
    - turns: ["feb 3 thru 5 whats due"]
      then: {agenda: 2027-02-03..2027-02-05}
    # find
    - turns: ["next toner ping?"]
      then: {shows: [toner]}
    - turns: ["which one is the 8:30 on monday"]
      then: {shows: [badges]}
    # one occurrence
    - turns: ["plants not tmrw, just did em"]
      then: {skip: {plants: [2027-01-29]}}
    - turns: ["feb 8 snack order do it on the 9th instead"]
      then: {move: {snacks: {2027-02-08 10:00: 2027-02-09 10:00}}}
    - turns: ["mailroom 4ish today, say 4:15"]
      then: {move: {mail: {2027-01-28 14:30: 2027-01-28 16:15}}}
    # series
    - turns: ["toner on the 20th each month instead"]
      then: {series: {toner: "0 11 20 * *"}}
    - turns: ["take fridays off the mailroom one"]
      then: {series: {mail: "30 14 * * 1-4"}}
    # news
    - turns: ["fire drill slipped to feb 10, same time"]
      then: {move: {drill: {2027-02-03 10:30: 2027-02-10 10:30}}}
    # remove, pause, resume
    - turns: ["scrap snacks and toner, procurement owns those now"]
      then: {delete: [snacks, toner]}
    # away
    - turns: ["vacay all next wk, mute my stuff"]
      then: {skip: {mail: [2027-02-01..2027-02-05], snacks: [2027-02-01], plants: [2027-02-02, 2027-02-05], desks: [2027-02-04]}}
    # undo
    - turns: ["skip mailroom tmrw", "skip snacks mon", "undo last one"]
      then: {skip: {mail: [2027-01-29]}}
    # relative
    - turns: ["hvac guy comes tmrw 11am, nudge me half hr before"]
      then: {new: [{task: hvac, at: 2027-01-29 10:30}]}
    # several
    - turns: ["remind me tmrw 10am email landlord, tues 3pm return the chairs"]
      then: {new: [{task: landlord, at: 2027-01-29 10:00}, {task: chairs, at: 2027-02-02 15:00}]}
    # under a proposal
    - turns: ["remind me to reset the door codes", "mon 4pm"]
      then: {new: [{task: door codes, at: 2027-02-01 16:00}]}
    - turns: ["remind me fridays 3pm empty the fridge", "[approve]", "hm 4 is better"]
      then: {new: [{task: fridge, cron: "0 16 * * 5"}]}
    # after a reminder
    - turns: ["[fires caterer]", "done. same again feb 11 2pm"]
      then: {done: [caterer], new: [{task: caterer, at: 2027-02-11 14:00}]}
    # under a question
    - turns: ["[fires desks]", "whats on tmrw"]
      then: {agenda: 2027-01-29}
    # small talk
    - turns: ["u work weekends too?"]
      then: {nothing: true}

# Mobile engineer
- now: 2027-01-22 09:50  # Friday
  schedules:
    prs: {task: review open PRs, cron: "30 10 * * 1-5"}
    iosbuild: {task: cut the iOS build, cron: "0 15 * * 2"}
    androidbuild: {task: cut the Android build, cron: "0 15 * * 3"}
    hours: {task: log hours in Harvest, cron: "30 16 * * 5"}
    inhaler: {task: use inhaler, cron: "0 21 * * *"}
    interview: {task: interview the QA candidate, at: 2027-01-28 13:00}
    laptop: {task: return loaner laptop to IT, at: 2027-01-22 12:00}
    crashes: {ask: "What is the crash-free rate?", cron: "0 11 * * 1"}
    spanish: {task: practice Spanish, cron: "0 19 * * 1,4", paused: true}
  dialogues:
    # agenda
    - turns: ["anythign this wknd"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["gimme tuesdays lineup"]
      then: {agenda: 2027-01-26}
    # find
    - turns: ["what time u bug me abt harvest"]
      then: {shows: [hours]}
    # one occurrence
    - turns: ["code freeze, no ios build next wk"]
      then: {skip: {iosbuild: [2027-01-26]}}
    - turns: ["inhaler 10:30 tonite only"]
      then: {move: {inhaler: {2027-01-22 21:00: 2027-01-22 22:30}}}
    - turns: ["skip prs mon", "tues too"]
      then: {skip: {prs: [2027-01-25, 2027-01-26]}}
    # series
    - turns: ["change build reminder to 1pm every wk", "the android one"]
      then: {series: {androidbuild: "0 13 * * 3"}}
    - turns: ["inhaler is 2x daily now, add 9am"]
      then: {series: {inhaler: "0 9,21 * * *"}}
    # news
    - turns: ["qa candidate withdrew, interviews off"]
      then: {delete: [interview]}
    # remove, pause, resume
    - turns: ["stop asking the crash rate q for now, ill say when"]
      then: {pause: [crashes]}
    - turns: ["unpause spansih"]
      then: {resume: [spanish]}
    # away
    - turns: ["away from mon, back thurs"]
      then: {skip: {prs: [2027-01-25..2027-01-27], iosbuild: [2027-01-26], androidbuild: [2027-01-27], inhaler: [2027-01-25..2027-01-27], crashes: [2027-01-25]}}
    # undo
    - turns: ["pause harvest", "wait no ctrl z"]
      then: {nothing: true}
    # relative
    - turns: ["1h after the interview remind me submit scorecard"]
      then: {new: [{task: scorecard, at: 2027-01-28 14:00}]}
    # several
    - turns: ["skip prs today & move laptop to 2pm"]
      then: {skip: {prs: [2027-01-22]}, move: {laptop: {2027-01-22 12:00: 2027-01-22 14:00}}}
    # under a proposal
    - turns: ["remind me weds 2pm upload store screenshots", "wait what else is on weds", "ok approve"]
      then: {new: [{task: screenshots, at: 2027-01-27 14:00}]}
    - turns: ["remind me mon 9am check flaky tests", "make that weekly"]
      then: {new: [{task: flaky tests, cron: "0 9 * * 1"}]}
    # after a reminder
    - turns: ["[fires laptop]", "laptop returned 👍"]
      then: {done: [laptop]}
    - turns: ["[fires prs]", "[thread] cant rn, in 2h"]
      then: {snooze: {prs: 2027-01-22 12:30}}
    # small talk
    - turns: ["gm, happy friday"]
      then: {nothing: true}

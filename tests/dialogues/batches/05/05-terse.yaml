# Voice: terse. Busy people on a phone.

# A restaurant manager
- now: 2027-01-11 08:20  # Monday
  schedules:
    produce: {task: place the produce order, cron: "0 10 * * 1,4"}
    wine: {task: place the wine order, cron: "0 14 * * 3"}
    fridge: {task: log the fridge temperatures, cron: "30 11 * * 1-6"}
    rota: {task: post the staff rota, cron: "0 16 * * 5"}
    covers: {ask: "How many covers at lunch?", cron: "30 15 * * 1-5"}
    inspector: {task: meet the fire inspector, at: 2027-01-14 13:00}
    license: {task: renew the liquor license, at: 2027-01-26 09:00}
    patio: {task: check the patio heaters, cron: "0 17 * * 2", paused: true}
  dialogues:
    # agenda
    - turns: ["thurs lookin like?"]
      then: {agenda: 2027-01-14}
    - turns: ["anythign tmrw", "n sat"]
      then: {agenda: 2027-01-16}
    # find
    - turns: ["liquor lic when"]
      then: {shows: [license]}
    - turns: ["got one for grease trap?"]
      then: {asks: true}
    # one occurrence
    - turns: ["wine order 4 instead, this wk only"]
      then: {move: {wine: {2027-01-13 14:00: 2027-01-13 16:00}}}
    - turns: ["skp produce thu"]
      then: {skip: {produce: [2027-01-14]}}
    - turns: ["this fris rota -> thu"]
      then: {move: {rota: {2027-01-15 16:00: 2027-01-14 16:00}}}
    # series
    - turns: ["fridge temps sundays too"]
      then: {series: {fridge: "30 11 * * *"}}
    - turns: ["produce 930 going fwd"]
      then: {series: {produce: "30 9 * * 1,4"}}
    # news
    - turns: ["inspector resched, fri 11am"]
      then: {move: {inspector: {2027-01-14 13:00: 2027-01-15 11:00}}}
    # remove, pause, resume
    - turns: ["patio heaters back on pls"]
      then: {resume: [patio]}
    - turns: ["del the order one", "wine"]
      then: {delete: [wine]}
    # away
    - turns: ["ooo tue+wed"]
      then: {skip: {fridge: [2027-01-12..2027-01-13], covers: [2027-01-12..2027-01-13], wine: [2027-01-13]}}
    # undo
    - turns: ["pause rota", "oops no put it bk"]
      then: {nothing: true}
    # relative
    - turns: ["2h b4 inspector remind me unblock back exit"]
      then: {new: [{task: back exit, at: 2027-01-14 11:00}]}
    # several
    - turns: ["remind me wed 9am pay butcher + 5pm count napkins"]
      then: {new: [{task: butcher, at: 2027-01-13 09:00}, {task: napkins, at: 2027-01-13 17:00}]}
    # under a proposal
    - turns: ["remind me tmrw 3pm call linen co", "330 actually"]
      then: {new: [{task: linen, at: 2027-01-12 15:30}]}
    - turns: ["remind me every tue 8am descale espresso machine", "+fri"]
      then: {new: [{task: descale, cron: "0 8 * * 2,5"}]}
    # after a reminder
    - turns: ["[fires produce]", "slammed, 45m"]
      then: {snooze: {produce: 2027-01-11 10:45}}
    # under a question
    - turns: ["[fires covers]", "62 + 2 no shows"]
      then: {answer: {covers: "62"}}

# A real estate agent
- now: 2027-01-19 11:10  # Tuesday
  schedules:
    leads: {task: follow up on new leads, cron: "0 9 * * 1-5"}
    listings: {task: update the listings, cron: "0 14 * * 2,4"}
    signs: {task: put out the open house signs, cron: "30 10 * * 6"}
    maple: {task: showing at Maple Street, at: 2027-01-20 16:00}
    harbor: {task: showing at Harbor Road, at: 2027-01-22 12:00}
    escrow: {task: wire the escrow deposit, at: 2027-01-21 10:00}
    mileage: {task: submit my mileage, cron: "0 8 1 * *"}
    offers: {ask: "Any offers in today?", cron: "30 17 * * 1-5"}
  dialogues:
    # agenda
    - turns: ["wknd sched?"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["wat do i have nxt wk"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["which showings do i hv"]
      then: {shows: [maple, harbor]}
    # one occurrence
    - turns: ["bump maple 30 min later"]
      then: {move: {maple: {2027-01-20 16:00: 2027-01-20 16:30}}}
    - turns: ["no signs this sat, snow"]
      then: {skip: {signs: [2027-01-23]}}
    - turns: ["move showing to 3pm", "harbor"]
      then: {move: {harbor: {2027-01-22 12:00: 2027-01-22 15:00}}}
    # series
    - turns: ["leads only m/w/f from now"]
      then: {series: {leads: "0 9 * * 1,3,5"}}
    - turns: ["starting feb 1 listings at 1 not 2"]
      then: {series: {listings: {cron: "0 13 * * 2,4", from: 2027-02-01}}}
    # news
    - turns: ["wired escrow alrdy"]
      then: {delete: [escrow]}
    - turns: ["harbor showing cancelled, buyer bailed"]
      then: {delete: [harbor]}
    # remove, pause, resume
    - turns: ["signs on hold til feb 10"]
      then: {skip: {signs: [2027-01-23..2027-02-09]}}
    - turns: ["clear thurs, all of it"]
      then: {skip: {leads: [2027-01-21], listings: [2027-01-21], offers: [2027-01-21]}, delete: [escrow]}
    # away
    - turns: ["pto 2/8-2/12"]
      then: {skip: {leads: [2027-02-08..2027-02-12], listings: [2027-02-09, 2027-02-11], offers: [2027-02-08..2027-02-12]}}
    # undo
    - turns: ["delete mileage", "[approve]", "ugh wrong one undo"]
      then: {nothing: true}
    # relative
    - turns: ["heads up 20min b4 maple"]
      then: {new: [{task: Maple, at: 2027-01-20 15:40}]}
    # several
    - turns: ["kill mileage & remind me fri 2pm order lockboxes"]
      then: {delete: [mileage], new: [{task: lockboxes, at: 2027-01-22 14:00}]}
    # under a proposal
    - turns: ["remind me thu 11am book photographer", "send to @Lee instead"]
      then: {new: [{task: photographer, at: 2027-01-21 11:00, to: Lee}]}
    # after a reminder
    - turns: ["[fires listings]", "driving. ping at 4"]
      then: {snooze: {listings: 2027-01-19 16:00}}
    # under a question
    - turns: ["[fires offers]", "[thread] cancel the oak one, they pulled out"]
      then: {answer: {offers: they pulled out}}
    # small talk
    - turns: ["k thx ttyl"]
      then: {nothing: true}

# A nurse with a child and a dog
- now: 2027-01-06 07:05  # Wednesday
  schedules:
    iron: {task: take my iron tablet, cron: "0 8 * * *"}
    swim: {task: drive Nora to swim practice, cron: "30 16 * * 1,3"}
    trash: {task: take out the trash, cron: "0 19 * * 4"}
    timecard: {task: sign my timecard, cron: "0 15 * * 5"}
    dentist: {task: dentist appointment, at: 2027-01-12 10:30}
    cpr: {task: register for CPR recertification, at: 2027-01-08 12:00}
    flea: {task: give Biscuit his flea medicine, cron: "0 18 15 * *"}
    mood: {ask: "How was your energy today?", cron: "0 21 * * 0,3"}
    yoga: {task: yoga class, cron: "0 10 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["whats left 2day"]
      then: {agenda: 2027-01-06}
    - turns: ["anything on 1/15"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["flea meds due wen"]
      then: {shows: [flea]}
    # one occurrence
    - turns: ["swim 515 tdy"]
      then: {move: {swim: {2027-01-06 16:30: 2027-01-06 17:15}}}
    - turns: ["no iron tmrw or fri, bloodwork"]
      then: {skip: {iron: [2027-01-07, 2027-01-08]}}
    - turns: ["dentist what time", "push it a wk"]
      then: {move: {dentist: {2027-01-12 10:30: 2027-01-19 10:30}}}
    # series
    - turns: ["trash is tuesdays now"]
      then: {series: {trash: "0 19 * * 2"}}
    - turns: ["iron 2x daily now, add 8pm"]
      then: {series: {iron: "0 8,20 * * *"}}
    # news
    - turns: ["fyi signed this wks timecard already"]
      then: {skip: {timecard: [2027-01-08]}}
    # remove, pause, resume
    - turns: ["unpause yoga n thats it"]
      then: {resume: [yoga]}
    - turns: ["dont need cpr one anymor"]
      then: {delete: [cpr]}
    # away
    - turns: ["away sat-sun, mute all my stuff"]
      then: {skip: {iron: [2027-01-09..2027-01-10], mood: [2027-01-10]}}
    # undo
    - turns: ["skip trash tmrw", "skip swim today", "undo last"]
      then: {skip: {trash: [2027-01-07]}}
    # relative
    - turns: ["day b4 dentist remind me find insurance card"]
      then: {new: [{task: insurance card, at: 2027-01-11 10:30}]}
    # under a proposal
    - turns: ["remind me sat 11am return library books", "nah nvm"]
      then: {nothing: true}
    - turns: ["remind me to wash scrubs", "tonite 730"]
      then: {new: [{task: scrubs, at: 2027-01-06 19:30}]}
    # after a reminder
    - turns: ["[fires iron]", "took it"]
      then: {done: [iron]}
    - turns: ["[fires iron]", "gotta eat 1st, half hr"]
      then: {snooze: {iron: 2027-01-06 08:30}}
    # under a question
    - turns: ["[fires mood]", "ask l8r"]
      then: {snooze: {mood: 2027-01-06 21:20}}
    # small talk
    - turns: ["gm, long day today lol"]
      then: {nothing: true}

# An engineering lead
- now: 2027-01-28 09:40  # Thursday
  schedules:
    triage: {task: triage the bug queue, cron: "15 10 * * 1-5"}
    priya: {task: prep for 1:1 with Priya, cron: "0 13 * * 2"}
    marco: {task: prep for 1:1 with Marco, cron: "0 15 * * 4"}
    backups: {task: verify the database backups, cron: "0 8 * * 1"}
    cert: {task: rotate the SSL cert, at: 2027-02-03 11:00}
    flight: {task: check in for the Denver flight, at: 2027-02-09 18:00}
    expenses: {task: file my expenses, at: 2027-01-29 16:00}
    blockers: {ask: "Any blockers?", cron: "0 12 * * 1,4"}
    wins: {ask: "What went well this week?", cron: "0 17 * * 5"}
  dialogues:
    # agenda
    - turns: ["tmrws lineup"]
      then: {agenda: 2027-01-29}
    - turns: ["feb 2 whats on", "day after?"]
      then: {agenda: 2027-02-03}
    # find
    - turns: ["anything re ssl?"]
      then: {shows: [cert]}
    - turns: ["whats my 3pm tdy"]
      then: {shows: [marco]}
    # one occurrence
    - turns: ["skip next 1:1 prep"]
      then: {asks: true}
    - turns: ["no triage nxt wk, sam's covering"]
      then: {skip: {triage: [2027-02-01..2027-02-05]}}
    - turns: ["todays marco prep to tmrw 11"]
      then: {move: {marco: {2027-01-28 15:00: 2027-01-29 11:00}}}
    # series
    - turns: ["drop fridays frm triage"]
      then: {series: {triage: "15 10 * * 1-4"}}
    - turns: ["bakups 1hr later permanently"]
      then: {series: {backups: "0 9 * * 1"}}
    # news
    - turns: ["expenses r filed"]
      then: {delete: [expenses]}
    # remove, pause, resume
    - turns: ["pause blockers q til further notice"]
      then: {pause: [blockers]}
    # away
    - turns: ["flu. out tdy"]
      then: {skip: {triage: [2027-01-28], blockers: [2027-01-28], marco: [2027-01-28]}}
    # undo
    - turns: ["cert to 2pm", "[approve]", "revert tht"]
      then: {nothing: true}
    # relative
    - turns: ["demo tmrw 2pm, ping me 15m prior"]
      then: {new: [{task: demo, at: 2027-01-29 13:45}]}
    # several
    - turns: ["rm cert + denver ones"]
      then: {delete: [cert, flight]}
    # under a proposal
    - turns: ["remind #ops mon 10am code freeze", "lgtm"]
      then: {new: [{task: code freeze, at: 2027-02-01 10:00, to: ops}]}
    - turns: ["remind me tmrw 1pm review roadmpa", "typo, shd say review roadmap"]
      then: {new: [{task: review roadmap, at: 2027-01-29 13:00}]}
    # after a reminder
    - turns: ["[fires triage]", "done. again at 4 today pls"]
      then: {done: [triage], new: [{task: triage, at: 2027-01-28 16:00}]}
    # under a question
    - turns: ["[fires blockers]", "[thread] @Sam owes me a review til tmrw"]
      then: {answer: {blockers: owes me a review}}
    # small talk
    - turns: ["u a real person?"]
      then: {nothing: true}

# A building contractor
- now: 2027-01-15 12:30  # Friday
  schedules:
    payroll: {task: run payroll for the crew, cron: "0 14 * * 5"}
    safety: {task: give the safety talk, cron: "0 7 * * 1"}
    photos: {task: upload site photos, cron: "30 16 * * 1-5"}
    lumber: {task: confirm the lumber delivery, at: 2027-01-15 13:15}
    concrete: {task: concrete pour at the Diaz job, at: 2027-01-20 08:00}
    permit: {task: pick up the plumbing permit, at: 2027-01-19 11:00}
    truck: {task: wash the truck, cron: "0 9 * * 6"}
    hours: {ask: "How many hours did the subs work?", cron: "0 18 * * 4"}
    bids: {task: chase open bids, cron: "0 10 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["mon agenda"]
      then: {agenda: 2027-01-18}
    - turns: ["wht i got 19th thru 21st"]
      then: {agenda: 2027-01-19..2027-01-21}
    # find
    - turns: ["pour still set? wat day"]
      then: {shows: [concrete]}
    # one occurrence
    - turns: ["safty talk off 1/18, holiday"]
      then: {skip: {safety: [2027-01-18]}}
    - turns: ["photos hr earlier just tdy"]
      then: {move: {photos: {2027-01-15 16:30: 2027-01-15 15:30}}}
    - turns: ["truck sun not sat this wknd"]
      then: {move: {truck: {2027-01-16 09:00: 2027-01-17 09:00}}}
    # series
    - turns: ["chg payroll to thursdays noon"]
      then: {series: {payroll: "0 12 * * 4"}}
    - turns: ["safety talk 630 from march on"]
      then: {series: {safety: {cron: "30 6 * * 1", from: 2027-03-01}}}
    # news
    - turns: ["pour slipped to 22nd, too cold"]
      then: {move: {concrete: {2027-01-20 08:00: 2027-01-22 08:00}}}
    # remove, pause, resume
    - turns: ["sold the truck, nuke that reminder"]
      then: {delete: [truck]}
    - turns: ["start bids up agn"]
      then: {resume: [bids]}
    # away
    - turns: ["vacay from 25th, back 28th"]
      then: {skip: {safety: [2027-01-25], photos: [2027-01-25..2027-01-27]}}
    # undo
    - turns: ["no photos tues", "scratch that, keep it"]
      then: {nothing: true}
    # relative
    - turns: ["30m b4 every payroll remind me collect timesheets"]
      then: {new: [{task: timesheets, cron: "30 13 * * 5"}]}
    # several
    - turns: ["skip truck tmrw, permit to wed 2pm"]
      then: {skip: {truck: [2027-01-16]}, move: {permit: {2027-01-19 11:00: 2027-01-20 14:00}}}
    # under a proposal
    - turns: ["remind me tue 3pm order drywall", "wait whats on tue", "ok approve the drywall"]
      then: {new: [{task: drywall, at: 2027-01-19 15:00}]}
    - turns: ["remind me mon 10am call roofer", "[approve]", "sry tue not mon"]
      then: {new: [{task: roofer, at: 2027-01-19 10:00}]}
    # after a reminder
    - turns: ["[fires lumber]", "no answer, try agn mon 8am"]
      then: {snooze: {lumber: 2027-01-18 08:00}}
    - turns: ["[fires payroll]", "lumber one dun"]
      then: {done: [lumber]}
    # small talk
    - turns: ["tgif. cya mon"]
      then: {nothing: true}

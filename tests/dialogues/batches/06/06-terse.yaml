# Voice: terse. Busy people on a phone.

# Bakery owner
- now: 2027-01-11 08:20        # a Monday
  schedules:
    flour: {task: order flour, cron: "0 11 * * 1,4"}
    till: {task: cash out the till, cron: "30 17 * * 1-6"}
    rota: {task: post the staff rota, cron: "0 14 * * 5"}
    oven: {task: meet the oven technician, at: 2027-01-13 13:00}
    tasting: {task: wedding cake tasting, at: 2027-01-16 10:30}
    permit: {task: renew the food permit, at: 2027-01-26 09:00}
    waste: {ask: "How many loaves went unsold?", cron: "0 16 * * 1,3"}
    market: {task: load the van for the market, cron: "0 7 * * 0", paused: true}
  dialogues:
    # agenda
    - turns: ["weds lookin like what"]
      then: {agenda: 2027-01-13}
    - turns: ["anythin fri", "k n sat"]
      then: {agenda: 2027-01-16}
    # find
    - turns: ["oven tech what time again"]
      then: {shows: [oven]}
    - turns: ["did i set smth for the permit"]
      then: {shows: [permit]}
    # one occurrence
    - turns: ["no flour this thurs, got plenty"]
      then: {skip: {flour: [2027-01-14]}}
    - turns: ["till 6:15 tdy only"]
      falls_short: missed
      then: {move: {till: {2027-01-11 17:30: 2027-01-11 18:15}}}
    - turns: ["this wks rota > thu"]
      then: {move: {rota: {2027-01-15 14:00: 2027-01-14 14:00}}}
    # the series
    - turns: ["flour tues+fris frm now on, same time"]
      then: {series: {flour: "0 11 * * 2,5"}}
    - turns: ["take sats off the till one"]
      then: {series: {till: "30 17 * * 1-5"}}
    # news
    - turns: ["oven tech rescheduled, thu 10am"]
      then: {move: {oven: {2027-01-13 13:00: 2027-01-14 10:00}}}
    # remove, pause, resume
    - turns: ["del tasting"]
      then: {delete: [tasting]}
    - turns: ["market van back on pls"]
      then: {resume: [market]}
    # away
    - turns: ["ooo jan 20-22"]
      then: {skip: {flour: [2027-01-21], till: [2027-01-20..2027-01-22], rota: [2027-01-22], waste: [2027-01-20]}}
    # undo
    - turns: ["pause rota", "oops revert"]
      then: {nothing: true}
    # relative
    - turns: ["45m b4 tasting ping me to slice samples"]
      then: {new: [{task: slice samples, at: 2027-01-16 09:45}]}
    # several
    - turns: ["remind me tmrw 10am buy butter + 3pm call landlord"]
      then: {new: [{task: butter, at: 2027-01-12 10:00}, {task: landlord, at: 2027-01-12 15:00}]}
    # under a proposal
    - turns: ["remind me thu 3pm descale espresso machine", "4 actually"]
      then: {new: [{task: descale, at: 2027-01-14 16:00}]}
    - turns: ["remind me every tue 8am check yeast", "+ sats pls"]
      then: {new: [{task: yeast, cron: "0 8 * * 2,6"}]}
    # after a reminder
    - turns: ["[fires flour]", "hands full, 25m"]
      then: {snooze: {flour: 2027-01-11 11:25}}
    # under a question
    - turns: ["[fires waste]", "[thread] 14, mostly rye"]
      then: {answer: {waste: "14, mostly rye"}}

# Real estate agent
- now: 2027-01-19 12:10        # a Tuesday
  schedules:
    leads: {task: follow up with leads, cron: "0 15 * * 1-5"}
    listings: {task: refresh the listings, cron: "30 9 * * 1,3,5"}
    elm: {task: Elm Street showing, at: 2027-01-21 16:00}
    harbor: {task: Harbor Road showing, at: 2027-01-23 11:00}
    escrow: {task: send the escrow docs, at: 2027-01-19 13:30}
    mileage: {task: log my mileage, cron: "0 19 * * 0"}
    dues: {task: pay the desk fee, cron: "0 10 1 * *"}
    offers: {ask: "Any new offers this week?", cron: "0 17 * * 5"}
  dialogues:
    # agenda
    - turns: ["whats left 2day"]
      then: {agenda: 2027-01-19}
    - turns: ["wknd sched?"]
      then: {agenda: 2027-01-23..2027-01-24}
    # find
    - turns: ["which showings do i hv"]
      then: {shows: [elm, harbor]}
    # one occurrence
    - turns: ["push showing back 1hr"]
      then: {asks: true}
    - turns: ["skip listngs tmr + fri"]
      then: {skip: {listings: [2027-01-20, 2027-01-22]}}
    - turns: ["todays 3pm -> 430"]
      then: {move: {leads: {2027-01-19 15:00: 2027-01-19 16:30}}}
    # the series
    - turns: ["leads at 2 starting feb 1"]
      then: {series: {leads: {cron: "0 14 * * 1-5", from: 2027-02-01}}}
    - turns: ["desk fee shd be 5th of ea month"]
      then: {series: {dues: "0 10 5 * *"}}
    # news
    - turns: ["escrow docs alrdy sent"]
      then: {delete: [escrow]}
    # remove, pause, resume
    - turns: ["cancel the showing", "harbor"]
      then: {delete: [harbor]}
    - turns: ["clear thurs, all of it"]
      then: {skip: {leads: [2027-01-21]}, delete: [elm]}
    # away
    - turns: ["pto this fri"]
      then: {skip: {leads: [2027-01-22], listings: [2027-01-22], offers: [2027-01-22]}}
    # undo
    - turns: ["mv elm to 5pm", "[approve]", "ugh no put it bk"]
      then: {nothing: true}
    # relative
    - turns: ["2h after elm showing remind me txt the seller"]
      then: {new: [{task: seller, at: 2027-01-21 18:00}]}
    # several
    - turns: ["delete harbor n remind me fri 11am order yard signs"]
      then: {delete: [harbor], new: [{task: yard signs, at: 2027-01-22 11:00}]}
    # under a proposal
    - turns: ["remind me tmrw 2pm drop off lockbox", "send to @Lee instead"]
      then: {new: [{task: lockbox, at: 2027-01-20 14:00, to: Lee}]}
    - turns: ["remind me fri 1pm call appraiser", "nah nvm"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires escrow]", "sent ✔️"]
      then: {done: [escrow]}
    - turns: ["[fires leads]", "driving. try me at 5"]
      then: {snooze: {leads: 2027-01-19 17:00}}
    # small talk
    - turns: ["ty ttyl"]
      then: {nothing: true}

# Medical resident
- now: 2027-01-06 06:50        # a Wednesday
  schedules:
    iron: {task: take my iron tablet, cron: "0 8 * * *"}
    charts: {task: sign off charts, cron: "0 18 * * 1-5"}
    journal: {task: prep for journal club, cron: "0 20 * * 2"}
    mom: {task: call mom, cron: "0 16 * * 0"}
    tires: {task: get the tires changed, at: 2027-01-09 10:00}
    abstract: {task: submit the conference abstract, at: 2027-01-15 12:00}
    sleep: {ask: "How did you sleep?", cron: "30 7 * * 1,3,5"}
    swim: {task: swim laps, cron: "0 6 * * 2,4", paused: true}
  dialogues:
    # agenda
    - turns: ["tmrw rundown pls"]
      then: {agenda: 2027-01-07}
    - turns: ["wat do i have on the 12th"]
      then: {agenda: 2027-01-12}
    # find
    - turns: ["abstarct when"]
      then: {shows: [abstract]}
    # one occurrence
    - turns: ["no iron tmrw, bloodwork"]
      then: {skip: {iron: [2027-01-07]}}
    - turns: ["mom sat instead of sun just this wk"]
      then: {move: {mom: {2027-01-10 16:00: 2027-01-09 16:00}}}
    - turns: ["when r tires", "make it 90 min later"]
      then: {move: {tires: {2027-01-09 10:00: 2027-01-09 11:30}}}
    # the series
    - turns: ["iron 2x daily now, add 8pm"]
      then: {series: {iron: "0 8,20 * * *"}}
    - turns: ["chg charts to 7 permanently"]
      then: {series: {charts: "0 19 * * 1-5"}}
    # news
    - turns: ["abstract deadline extended to jan 22"]
      then: {move: {abstract: {2027-01-15 12:00: 2027-01-22 12:00}}}
    - turns: ["took todays iron early"]
      then: {skip: {iron: [2027-01-06]}}
    # remove, pause, resume
    - turns: ["journal club on hold til feb 1"]
      then: {skip: {journal: [2027-01-06..2027-01-31]}}
    # away
    - turns: ["got flu, out tdy n tmrw"]
      then: {skip: {iron: [2027-01-06..2027-01-07], charts: [2027-01-06..2027-01-07], sleep: [2027-01-06]}}
    # undo
    - turns: ["skip charts thu", "skip mom sun", "undo last"]
      then: {skip: {charts: [2027-01-07]}}
    # relative
    - turns: ["extra nudge 2 days b4 abstract"]
      then: {new: [{task: abstract, at: 2027-01-13 12:00}]}
    # several
    - turns: ["pause charts + the sleep q"]
      then: {pause: [charts, sleep]}
    # under a proposal
    - turns: ["remind me to wash scrubs", "tonite 9"]
      then: {new: [{task: scrubs, at: 2027-01-06 21:00}]}
    - turns: ["remind me fri 1pm renew badge", "pager not badge"]
      then: {new: [{task: pager, at: 2027-01-08 13:00}]}
    # after a reminder
    - turns: ["[fires iron]", "[thread] took it"]
      then: {done: [iron]}
    # under a question
    - turns: ["[fires sleep]", "rounding, ask l8r"]
      then: {snooze: {sleep: 2027-01-06 07:50}}
    # small talk
    - turns: ["gm. longest wk ever lol"]
      then: {nothing: true}

# Site foreman with kids
- now: 2027-01-28 09:15        # a Thursday
  schedules:
    toolbox: {task: run the toolbox talk, cron: "0 7 * * 1,3"}
    hours: {task: approve crew hours, cron: "0 15 * * 5"}
    photos: {task: upload site photos, cron: "30 16 * * 1-5"}
    crane: {task: crane inspection, at: 2027-02-02 10:00}
    fire: {task: fire inspection, at: 2027-02-04 14:00}
    rebar: {task: chase the rebar quote, at: 2027-01-28 11:00}
    hockey: {task: drive Nora to hockey, cron: "30 8 * * 6"}
    delays: {ask: "Anything holding up the job?", cron: "0 13 * * 2,4"}
    diesel: {task: top up the generator diesel, cron: "0 12 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["nxt wk whats on"]
      then: {agenda: 2027-02-01..2027-02-07}
    - turns: ["feb 2 anything?", "day aftr?"]
      then: {agenda: 2027-02-03}
    # find
    - turns: ["any inspection reminders"]
      then: {shows: [crane, fire]}
    - turns: ["wht time u ping me re crew hrs"]
      then: {shows: [hours]}
    # one occurrence
    - turns: ["no toolbox nxt wk"]
      then: {skip: {toolbox: [2027-02-01, 2027-02-03]}}
    - turns: ["crew hours noon tmrw, one off"]
      then: {move: {hours: {2027-01-29 15:00: 2027-01-29 12:00}}}
    - turns: ["hockey off feb 6", "13th too"]
      then: {skip: {hockey: [2027-02-06, 2027-02-13]}}
    # the series
    - turns: ["photos only mwf going fwd"]
      then: {series: {photos: "30 16 * * 1,3,5"}}
    - turns: ["toolbox talks 6:45 not 7"]
      then: {series: {toolbox: "45 6 * * 1,3"}}
    # news
    - turns: ["inspection got bumped to feb 9", "the fire 1"]
      then: {move: {fire: {2027-02-04 14:00: 2027-02-09 14:00}}}
    # remove, pause, resume
    - turns: ["get rid of the scaffold one"]
      then: {asks: true}
    - turns: ["unpause deisel"]
      then: {resume: [diesel]}
    # away
    - turns: ["on vacay feb 8 thru 10"]
      then: {skip: {toolbox: [2027-02-08, 2027-02-10], photos: [2027-02-08..2027-02-10], delays: [2027-02-09]}}
    # undo
    - turns: ["delete crane inspection", "[approve]", "crap wrong one undo"]
      then: {nothing: true}
    # relative
    - turns: ["concrete truck tmrw 11am, warn me 30m prior"]
      then: {new: [{task: concrete, at: 2027-01-29 10:30}]}
    # under a proposal
    - turns: ["remind me mon 8am return the compactor", "[approve]", "sry meant tue"]
      then: {new: [{task: compactor, at: 2027-02-02 08:00}]}
    # after a reminder
    - turns: ["[fires rebar]", "no answer. again tmrw 8am"]
      then: {snooze: {rebar: 2027-01-29 08:00}}
    - turns: ["[fires rebar]", "did it. same again feb 5 10am"]
      then: {done: [rebar], new: [{task: rebar, at: 2027-02-05 10:00}]}
    # under a question
    - turns: ["[fires delays]", "[thread] move pour to mon, ground frozen"]
      then: {answer: {delays: "move pour to mon, ground frozen"}}
    # small talk
    - turns: ["thx bud, cya tmrw"]
      then: {nothing: true}

# Startup marketing lead
- now: 2027-01-15 10:40        # a Friday
  schedules:
    newsletter: {task: draft the newsletter, cron: "0 11 * * 2"}
    ads: {task: check ad spend, cron: "0 14 * * 1-5"}
    board: {task: send the board report, cron: "0 9 25 * *"}
    traffic: {task: send the traffic report, cron: "0 10 * * 1"}
    cat: {task: give Miso her insulin, cron: "0 19 * * *"}
    podcast: {task: record the podcast, at: 2027-01-20 15:30}
    passport: {task: pick up my passport, at: 2027-01-22 12:30}
    wins: {ask: "What was the win of the week?", cron: "0 16 * * 5"}
  dialogues:
    # agenda
    - turns: ["how busy am i mon"]
      then: {agenda: 2027-01-18}
    - turns: ["sched jan 19-21"]
      then: {agenda: 2027-01-19..2027-01-21}
    # find
    - turns: ["nxt newsletter ping is when"]
      then: {shows: [newsletter]}
    # one occurrence
    - turns: ["dont need ad spend 2day"]
      then: {skip: {ads: [2027-01-15]}}
    - turns: ["traffic rpt jan 18 -> jan 19, holiday"]
      then: {move: {traffic: {2027-01-18 10:00: 2027-01-19 10:00}}}
    - turns: ["insulin 8 tonite, home late"]
      then: {move: {cat: {2027-01-15 19:00: 2027-01-15 20:00}}}
    # the series
    - turns: ["newsletter every thu instead"]
      then: {series: {newsletter: "0 11 * * 4"}}
    - turns: ["ad spend on wknds as well"]
      then: {series: {ads: "0 14 * * *"}}
    # news
    - turns: ["podcast is cancelled, guest bailed"]
      then: {delete: [podcast]}
    # remove, pause, resume
    - turns: ["pause the report"]
      then: {asks: true}
    - turns: ["stop the win of the wk q for good"]
      then: {delete: [wins]}
    # away
    - turns: ["away mon-tue, mute my stuff"]
      then: {skip: {traffic: [2027-01-18], newsletter: [2027-01-19], ads: [2027-01-18..2027-01-19], cat: [2027-01-18..2027-01-19]}}
    # undo
    - turns: ["skip nxt newsletter", "wait no, take that back"]
      then: {nothing: true}
    # relative
    - turns: ["15 min b4 every newsletter remind me pull stats"]
      then: {new: [{task: pull stats, cron: "45 10 * * 2"}]}
    # several
    - turns: ["podcast to 4pm, passport to 1pm"]
      then: {move: {podcast: {2027-01-20 15:30: 2027-01-20 16:00}, passport: {2027-01-22 12:30: 2027-01-22 13:00}}}
    # under a proposal
    - turns: ["remind me wed 1pm book photographer", "wait whens podcast", "k yep approve"]
      then: {new: [{task: photographer, at: 2027-01-20 13:00}]}
    - turns: ["remind me mon 4pm tidy the crm", "make it wkly"]
      then: {new: [{task: crm, cron: "0 16 * * 1"}]}
    # after a reminder
    - turns: ["[fires ads]", "in mtg, 1hr"]
      then: {snooze: {ads: 2027-01-15 15:00}}
    # under a question
    - turns: ["[fires wins]", "whats on tues"]
      then: {agenda: 2027-01-19}
    # small talk
    - turns: ["tgif 🎉"]
      then: {nothing: true}

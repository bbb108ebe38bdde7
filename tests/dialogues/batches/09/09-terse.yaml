# Voice: terse. Model-written, model-labelled.

# Bakery manager
- now: 2027-01-11 08:10  # Monday
  schedules:
    flour: {task: place the flour order, cron: "0 11 * * 1,4"}
    temps: {task: log the fridge temperatures, cron: "30 9 * * 1-6"}
    rota: {task: post the staff rota, cron: "0 15 * * 5"}
    linen: {task: bag the aprons for the laundry, cron: "0 16 * * 3"}
    waste: {ask: "How much went unsold today?", cron: "0 17 * * 1-5"}
    oven: {task: let the oven engineer in, at: 2027-01-13 13:00}
    tasting: {task: wedding cake tasting with the Okafors, at: 2027-01-16 14:00}
    permit: {task: renew the sidewalk permit, at: 2027-01-21 10:00}
    market: {task: load the van for the market, cron: "0 6 * * 0", paused: true}
  dialogues:
    # agenda
    - turns: ["wed lookin like what"]
      then: {agenda: 2027-01-13}
    - turns: ["anythin on fri", "n sat"]
      then: {agenda: 2027-01-16}
    # find
    - turns: ["cake tasting what time again"]
      then: {shows: [tasting]}
    - turns: ["got one for pest control?"]
      then: {asks: true}
    # one occurrence
    - turns: ["no flour thurs, stocked up"]
      then: {skip: {flour: [2027-01-14]}}
    - turns: ["rota thu instead this wk"]
      then: {move: {rota: {2027-01-15 15:00: 2027-01-14 15:00}}}
    - turns: ["fridge temps 1015 tmrw only"]
      then: {move: {temps: {2027-01-12 09:30: 2027-01-12 10:15}}}
    # series
    - turns: ["aprons tuesdays going fwd"]
      then: {series: {linen: "0 16 * * 2"}}
    - turns: ["fridge log needs sundays too"]
      then: {series: {temps: "30 9 * * *"}}
    # news
    - turns: ["oven guy now coming thu 11"]
      then: {move: {oven: {2027-01-13 13:00: 2027-01-14 11:00}}}
    # remove, pause, resume
    - turns: ["market van back on pls"]
      then: {resume: [market]}
    - turns: ["clear wed, whole day"]
      then: {skip: {temps: [2027-01-13], linen: [2027-01-13], waste: [2027-01-13]}, delete: [oven]}
    # away
    - turns: ["ooo thu + fri"]
      then: {skip: {flour: [2027-01-14], temps: [2027-01-14..2027-01-15], rota: [2027-01-15], waste: [2027-01-14..2027-01-15]}}
    # undo
    - turns: ["del permit", "[approve]", "ugh no bring it back"]
      then: {nothing: true}
    # relative
    - turns: ["2h b4 tasting remind me take samples out"]
      then: {new: [{task: samples, at: 2027-01-16 12:00}]}
    # several
    - turns: ["remind me tmrw 10am call dairy & 3pm count boxes"]
      then: {new: [{task: dairy, at: 2027-01-12 10:00}, {task: boxes, at: 2027-01-12 15:00}]}
    # under a proposal
    - turns: ["remind me thu 2pm descale espresso machine", "4 better"]
      then: {new: [{task: descale, at: 2027-01-14 16:00}]}
    # after a reminder
    - turns: ["[fires temps]", "hands full, 15m"]
      then: {snooze: {temps: 2027-01-11 09:45}}
    # under a question
    - turns: ["[fires waste]", "[thread] 6 rye 4 scones"]
      then: {answer: {waste: 6 rye 4 scones}}
    # small talk
    - turns: ["ty cya tmrw"]
      then: {nothing: true}

# Realtor with a child
- now: 2027-01-19 11:20  # Tuesday
  schedules:
    leads: {task: follow up on new leads, cron: "0 14 * * 1-5"}
    mls: {task: refresh the MLS listings, cron: "30 8 * * 1,4"}
    karate: {task: drive Nico to karate, cron: "30 16 * * 3"}
    mileage: {task: submit mileage, cron: "0 10 1 * *"}
    offers: {ask: "Any offers come in?", cron: "0 18 * * 2,5"}
    birch: {task: showing at Birch Lane, at: 2027-01-21 11:00}
    harbor: {task: showing at Harbor Court, at: 2027-01-22 15:30}
    escrow: {task: wire the escrow deposit, at: 2027-01-20 10:00}
    notary: {task: meet the notary, at: 2027-01-26 13:00}
  dialogues:
    # agenda
    - turns: ["tmrw sched?"]
      then: {agenda: 2027-01-20}
    - turns: ["rundown for nxt wk pls"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["which showings do i hav"]
      then: {shows: [birch, harbor]}
    # one occurrence
    - turns: ["karate 5:15 just tmrw"]
      then: {move: {karate: {2027-01-20 16:30: 2027-01-20 17:15}}}
    - turns: ["push showing 30m"]
      then: {asks: true}
    - turns: ["skp leads 2day"]
      then: {skip: {leads: [2027-01-19]}}
    # series
    - turns: ["leads mwf only"]
      then: {series: {leads: "0 14 * * 1,3,5"}}
    - turns: ["starting feb 1 mls at 7:45"]
      then: {series: {mls: {cron: "45 7 * * 1,4", from: 2027-02-01}}}
    # news
    - turns: ["escrow wired already"]
      then: {delete: [escrow]}
    - turns: ["notary resched to 27th same time"]
      then: {move: {notary: {2027-01-26 13:00: 2027-01-27 13:00}}}
    # remove, pause, resume
    - turns: ["cancel showing", "harbor"]
      then: {delete: [harbor]}
    - turns: ["mls on hold til feb 1"]
      then: {skip: {mls: [2027-01-21, 2027-01-25, 2027-01-28]}}
    # away
    - turns: ["got the flu, out rest of today"]
      then: {skip: {leads: [2027-01-19], offers: [2027-01-19]}}
    # undo
    - turns: ["pause karate", "oops revert"]
      then: {nothing: true}
    # relative
    - turns: ["heads up 45m b4 birch too"]
      then: {new: [{task: Birch, at: 2027-01-21 10:15}]}
    # under a proposal
    - turns: ["remind me fri 10am order yard signs", "send to @Lee instead"]
      then: {new: [{task: yard signs, at: 2027-01-22 10:00, to: Lee}]}
    - turns: ["remind me thu 4pm call appraiser", "nvm"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires leads]", "w client, try at 4"]
      then: {snooze: {leads: 2027-01-19 16:00}}
    # under a question
    - turns: ["[fires offers]", "[thread] @Sam has one, 410k expires fri 5pm"]
      then: {answer: {offers: 410k expires fri 5pm}}
    # small talk
    - turns: ["lol what a morning"]
      then: {nothing: true}

# IT lead
- now: 2027-01-06 09:05  # Wednesday
  schedules:
    triage: {task: triage the helpdesk queue, cron: "0 10 * * 1-5"}
    backups: {task: verify the backups, cron: "0 16 * * 2,5"}
    patch: {task: patch the laptops, cron: "0 13 * * 4"}
    drops: {task: put in eye drops, cron: "0 21 * * *"}
    blockers: {ask: "What is blocking the team?", cron: "30 11 * * 1"}
    cert: {task: renew the SSL cert, at: 2027-01-12 11:00}
    quote: {task: sign the printer quote, at: 2027-01-06 12:30}
    tires: {task: get the tires rotated, at: 2027-01-09 10:30}
    spanish: {task: practice Spanish, cron: "0 19 * * 1,3", paused: true}
  dialogues:
    # agenda
    - turns: ["whats left 2day"]
      then: {agenda: 2027-01-06}
    - turns: ["anything this wknd"]
      then: {agenda: 2027-01-09..2027-01-10}
    # find
    - turns: ["ssl due when"]
      then: {shows: [cert]}
    - turns: ["bakups which days"]
      then: {shows: [backups]}
    # one occurrence
    - turns: ["no patching 14th or 21st, freeze"]
      then: {skip: {patch: [2027-01-14, 2027-01-21]}}
    - turns: ["this fri backups -> 2"]
      then: {move: {backups: {2027-01-08 16:00: 2027-01-08 14:00}}}
    - turns: ["whens tires", "make it 1pm"]
      then: {move: {tires: {2027-01-09 10:30: 2027-01-09 13:00}}}
    # series
    - turns: ["eye drops 8am as well every day"]
      then: {series: {drops: "0 8,21 * * *"}}
    - turns: ["triage half hr earlier permanently"]
      then: {series: {triage: "30 9 * * 1-5"}}
    # news
    - turns: ["laptops alrdy patched this wk"]
      then: {skip: {patch: [2027-01-07]}}
    # remove, pause, resume
    - turns: ["kill the blockers q for good"]
      then: {delete: [blockers]}
    # away
    - turns: ["pto 1/18-1/20"]
      then: {skip: {triage: [2027-01-18..2027-01-20], backups: [2027-01-19], drops: [2027-01-18..2027-01-20], blockers: [2027-01-18]}}
    # undo
    - turns: ["skip triage tmrw", "skip backups fri", "undo last one"]
      then: {skip: {triage: [2027-01-07]}}
    # relative
    - turns: ["day b4 ssl remind me warn the devs"]
      then: {new: [{task: warn the devs, at: 2027-01-11 11:00}]}
    # several
    - turns: ["rm tires + remind me mon 5pm buy wipers"]
      then: {delete: [tires], new: [{task: wipers, at: 2027-01-11 17:00}]}
    # under a proposal
    - turns: ["remind me every tue 3pm check license seats", "+ fridays"]
      then: {new: [{task: license seats, cron: "0 15 * * 2,5"}]}
    - turns: ["remind me tmrw 11am order mice", "monitors not mice"]
      then: {new: [{task: monitors, at: 2027-01-07 11:00}]}
    # after a reminder
    - turns: ["[fires triage]", "did it"]
      then: {done: [triage]}
    - turns: ["[fires quote]", "cant today. tmrw 9:30"]
      then: {snooze: {quote: 2027-01-07 09:30}}
    # small talk
    - turns: ["gm bot"]
      then: {nothing: true}

# Graduate student
- now: 2027-01-28 12:40  # Thursday
  schedules:
    cells: {task: feed the cell cultures, cron: "0 10 * * 1,3,5"}
    grading: {task: grade the quizzes, cron: "0 15 * * 4"}
    advisor: {task: email my advisor an update, cron: "0 16 * * 5"}
    mom: {task: call mom, cron: "0 18 * * 0"}
    dad: {task: call dad, cron: "0 11 * * 6"}
    thesis: {ask: "How did the thesis writing go?", cron: "0 20 * * 1-4"}
    abstract: {task: submit the conference abstract, at: 2027-02-03 17:00}
    library: {task: return the library books, at: 2027-01-29 13:00}
    haircut: {task: get a haircut, at: 2027-02-02 14:30}
    swim: {task: swim laps, cron: "0 7 * * 2,4", paused: true}
  dialogues:
    # agenda
    - turns: ["feb 3 whats on"]
      then: {agenda: 2027-02-03}
    - turns: ["wat do i have mon", "tues?"]
      then: {agenda: 2027-02-02}
    # find
    - turns: ["did i set smth for library"]
      then: {shows: [library]}
    # one occurrence
    - turns: ["todays grading to sat 2pm"]
      then: {move: {grading: {2027-01-28 15:00: 2027-01-30 14:00}}}
    - turns: ["dont ask abt thesis tonite"]
      then: {skip: {thesis: [2027-01-28]}}
    - turns: ["skip cells all nxt wk, lee covering"]
      then: {skip: {cells: [2027-02-01, 2027-02-03, 2027-02-05]}}
    # series
    - turns: ["mom 7 not 6 frm now on"]
      then: {series: {mom: "0 19 * * 0"}}
    - turns: ["thesis q no more weds"]
      then: {series: {thesis: "0 20 * * 1,2,4"}}
    # news
    - turns: ["abstract deadline extended, feb 10"]
      then: {move: {abstract: {2027-02-03 17:00: 2027-02-10 17:00}}}
    # remove, pause, resume
    - turns: ["mute grading til further notice"]
      then: {pause: [grading]}
    - turns: ["ditch haircut n library"]
      then: {delete: [haircut, library]}
    # away
    - turns: ["camping this wknd, no pings"]
      then: {skip: {dad: [2027-01-30], mom: [2027-01-31]}}
    # undo
    - turns: ["haircut to 4", "[approve]", "nah put it how it was"]
      then: {nothing: true}
    # relative
    - turns: ["bus leaves sat 4pm, ping me 40 min prior"]
      then: {new: [{task: bus, at: 2027-01-30 15:20}]}
    # several
    - turns: ["skip advisor tmrw & unpause swim"]
      then: {skip: {advisor: [2027-01-29]}, resume: [swim]}
    # under a proposal
    - turns: ["remind me to pay tuition", "mon noon"]
      then: {new: [{task: tuition, at: 2027-02-01 12:00}]}
    - turns: ["remind me tue 1pm book microscope", "wait whens haircut", "k approve the microscope one"]
      then: {new: [{task: microscope, at: 2027-02-02 13:00}]}
    # after a reminder
    - turns: ["[fires grading]", "done. again mon 2pm"]
      then: {done: [grading], new: [{task: quizzes, at: 2027-02-01 14:00}]}
    # under a question
    - turns: ["[fires thesis]", "l8r"]
      then: {snooze: {thesis: 2027-01-28 20:20}}
    # small talk
    - turns: ["almost fri thank god"]
      then: {nothing: true}

# Building contractor
- now: 2027-01-15 07:25  # Friday
  schedules:
    safety: {task: give the safety talk, cron: "0 7 * * 1"}
    timecards: {task: collect the crew timecards, cron: "0 14 * * 5"}
    gate: {task: lock the site gate, cron: "30 17 * * 1-5"}
    diesel: {task: top up the diesel, cron: "0 8 * * 2,4"}
    progress: {ask: "What got built today?", cron: "0 16 * * 1-5"}
    dumpster: {task: call about the dumpster swap, at: 2027-01-15 10:00}
    electrical: {task: electrical inspection, at: 2027-01-19 11:00}
    plumbing: {task: plumbing inspection, at: 2027-01-21 13:30}
    drywall: {task: meet the drywall delivery, at: 2027-01-25 08:30}
    photos: {task: send photos to the client, cron: "0 12 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["lineup for the 21st"]
      then: {agenda: 2027-01-21}
    - turns: ["mon thru wed what i got"]
      then: {agenda: 2027-01-18..2027-01-20}
    # find
    - turns: ["nxt diesel?"]
      then: {shows: [diesel]}
    # one occurrence
    - turns: ["my 2pm today, do noon"]
      then: {move: {timecards: {2027-01-15 14:00: 2027-01-15 12:00}}}
    - turns: ["mon safety talk to tue this once"]
      then: {move: {safety: {2027-01-18 07:00: 2027-01-19 07:00}}}
    - turns: ["skip diesel 19th", "26th too"]
      then: {skip: {diesel: [2027-01-19, 2027-01-26]}}
    # series
    - turns: ["gate 6 from here on"]
      then: {series: {gate: "0 18 * * 1-5"}}
    - turns: ["reword diesel one to fuel the generator"]
      then: {text: {diesel: fuel the generator}}
    # news
    - turns: ["plumbing insp got called off"]
      then: {delete: [plumbing]}
    # remove, pause, resume
    - turns: ["start client photos up agn"]
      then: {resume: [photos]}
    - turns: ["delete inspection"]
      then: {asks: true}
    # away
    - turns: ["away from mon, back thu"]
      then: {skip: {safety: [2027-01-18], gate: [2027-01-18..2027-01-20], diesel: [2027-01-19], progress: [2027-01-18..2027-01-20]}}
    # undo
    - turns: ["no gate tonight", "my bad unskip"]
      then: {nothing: true}
    # relative
    - turns: ["every fri 1hr after timecards remind me run payroll"]
      then: {new: [{task: payroll, cron: "0 15 * * 5"}]}
    # several
    - turns: ["remind me mon 8am order rebar, 11am text roofer, wed 3pm return lift"]
      then: {new: [{task: rebar, at: 2027-01-18 08:00}, {task: roofer, at: 2027-01-18 11:00}, {task: lift, at: 2027-01-20 15:00}]}
    # under a proposal
    - turns: ["remind me tue 3pm pick up tile", "[approve]", "sry meant wed"]
      then: {new: [{task: tile, at: 2027-01-20 15:00}]}
    - turns: ["remind #ops wkdays 6:45am salt the ramp", "ya gd"]
      then: {new: [{task: salt the ramp, cron: "45 6 * * 1-5", to: ops}]}
    # after a reminder
    - turns: ["[fires dumpster]", "no answer, agn in 1h"]
      then: {snooze: {dumpster: 2027-01-15 11:00}}
    - turns: ["[fires timecards]", "timecards all in ✅"]
      then: {done: [timecards]}
    # under a question
    - turns: ["[fires progress]", "[thread] remove old deck, frame stairs"]
      then: {answer: {progress: "remove old deck, frame stairs"}}

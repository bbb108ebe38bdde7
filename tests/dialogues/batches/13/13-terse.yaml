# Voice: terse.
# A site foreman
- now: 2027-01-11 07:10  # Monday
  schedules:
    toolbox: {task: run the toolbox talk, cron: "45 7 * * 1,3,5"}
    scaffold: {task: inspect the scaffold tags, cron: "0 11 * * 2"}
    gate: {task: padlock the site gate, cron: "30 17 * * 1-5"}
    hours: {task: submit crew hours, cron: "0 15 * * 5"}
    concrete: {task: confirm the concrete delivery, at: 2027-01-13 10:00}
    lumber: {task: confirm the lumber delivery, at: 2027-01-14 13:00}
    dentist: {task: dentist appointment, at: 2027-01-19 16:00}
    safety: {ask: "Any near misses on site?", cron: "0 16 * * 1,4"}
    swim: {task: swim laps, cron: "0 8 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["anythin on weds"]
      then: {agenda: 2027-01-13}
    - turns: ["tmrw lineup pls", "n thurs?"]
      then: {agenda: 2027-01-14}
    # find
    - turns: ["dentist when again"]
      then: {shows: [dentist]}
    - turns: ["which delivery ones do i hav"]
      then: {shows: [concrete, lumber]}
    # one occurrence
    - turns: ["nix toolbox talk this weds"]
      then: {skip: {toolbox: [2027-01-13]}}
    - turns: ["gate 6:15 2nite only"]
      then: {move: {gate: {2027-01-11 17:30: 2027-01-11 18:15}}}
    - turns: ["bump delivery reminder 1hr later"]
      then: {asks: true}
    # series
    - turns: ["crew hrs due thurs not fri going fwd"]
      then: {series: {hours: "0 15 * * 4"}}
    - turns: ["add saturdays to gate"]
      then: {series: {gate: "30 17 * * 1-6"}}
    # news
    - turns: ["lumber slipped to fri 11am"]
      then: {move: {lumber: {2027-01-14 13:00: 2027-01-15 11:00}}}
    # remove, pause, resume
    - turns: ["scaffolds down, del that reminder for good"]
      then: {delete: [scaffold]}
    - turns: ["pool reopened. swim back on"]
      then: {resume: [swim]}
    # away
    - turns: ["ooo thu+fri"]
      then: {skip: {toolbox: [2027-01-15], gate: [2027-01-14, 2027-01-15], hours: [2027-01-15], safety: [2027-01-14]}}
    # undo
    - turns: ["skip scaffold tmrw", "oops undo tht"]
      then: {nothing: true}
    # relative
    - turns: ["45m b4 dentist remind me to leave site"]
      then: {new: [{task: leave site, at: 2027-01-19 15:15}]}
    # several
    - turns: ["remind me tmrw 8am order rebar + 1pm call inspector"]
      then: {new: [{task: order rebar, at: 2027-01-12 08:00}, {task: call inspector, at: 2027-01-12 13:00}]}
    # under a proposal
    - turns: ["remind me thu 2pm return generator", "fri actually"]
      then: {new: [{task: return generator, at: 2027-01-15 14:00}]}
    - turns: ["remind me every tues 7am fuel the excavator", "send to @Lee instead"]
      then: {new: [{task: fuel the excavator, cron: "0 7 * * 2", to: Lee}]}
    # after a reminder
    - turns: ["[fires toolbox]", "crew late, 15 more min"]
      then: {snooze: {toolbox: 2027-01-11 08:00}}
    # under a question
    - turns: ["[fires safety]", "[thread] skip truck backed into fence, no injuries"]
      then: {answer: {safety: backed into fence}}

# A bakery owner
- now: 2027-01-19 09:20  # Tuesday
  schedules:
    starter: {task: feed the sourdough starter, cron: "0 13 * * *"}
    flour: {task: order flour, cron: "0 10 * * 2"}
    dairy: {task: order dairy, cron: "30 14 * * 1,4"}
    till: {task: cash up the till, cron: "0 17 * * 2-6"}
    rent: {task: pay shop rent, cron: "0 9 1 * *"}
    tasting: {task: wedding cake tasting, at: 2027-01-22 15:00}
    oven: {task: book the oven repair, at: 2027-01-20 11:30}
    permit: {task: renew the food permit, at: 2027-01-28 12:00}
    waste: {ask: "How much went unsold this week?", cron: "0 18 * * 6"}
  dialogues:
    # agenda
    - turns: ["whats left 2day"]
      then: {agenda: 2027-01-19}
    - turns: ["nxt wk sched?"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["did i set smth for the permit"]
      then: {shows: [permit]}
    # one occurrence
    - turns: ["thurs dairy order -> weds, just this wk"]
      then: {move: {dairy: {2027-01-21 14:30: 2027-01-20 14:30}}}
    - turns: ["no startr sat or sun this wknd"]
      then: {skip: {starter: [2027-01-23, 2027-01-24]}}
    - turns: ["when's tasting", "push it 30"]
      falls_short: missed
      then: {move: {tasting: {2027-01-22 15:00: 2027-01-22 15:30}}}
    # series
    - turns: ["till 6 not 5 starting feb 2"]
      falls_short: missed
      then: {series: {till: {cron: "0 18 * * 2-6", from: 2027-02-02}}}
    - turns: ["rent on the 3rd ea month instead"]
      then: {series: {rent: "0 9 3 * *"}}
    # news
    - turns: ["permit renewed alrdy"]
      then: {delete: [permit]}
    - turns: ["couple cancelled the tasting"]
      then: {delete: [tasting]}
    # remove, pause, resume
    - turns: ["dairy on hold til feb 1"]
      then: {skip: {dairy: [2027-01-21, 2027-01-25, 2027-01-28]}}
    # away
    - turns: ["outta town jan 24-26, mute my stuff"]
      then: {skip: {starter: [2027-01-24..2027-01-26], dairy: [2027-01-25], flour: [2027-01-26], till: [2027-01-26]}}
    # undo
    - turns: ["rm oven repair", "[approve]", "ugh need it after all, restore"]
      falls_short: missed
      then: {nothing: true}
    # relative
    - turns: ["day b4 tasting ping me to bake samples"]
      then: {new: [{task: bake samples, at: 2027-01-21 15:00}]}
    # several
    - turns: ["del oven one & skip till tmrw"]
      falls_short: missed
      then: {delete: [oven], skip: {till: [2027-01-20]}}
    # under a proposal
    - turns: ["remind me fri 8am buy lemons", "limes not lemons"]
      then: {new: [{task: buy limes, at: 2027-01-22 08:00}]}
    - turns: ["remind me mondays 4pm descale espresso machine", "fris too", "yep gd"]
      then: {new: [{task: descale espresso machine, cron: "0 16 * * 1,5"}]}
    # after a reminder
    - turns: ["[fires flour]", "ordered ✔️"]
      then: {done: [flour]}
    - turns: ["[fires flour]", "slammed rn, try 12:30"]
      then: {snooze: {flour: 2027-01-19 12:30}}
    # small talk
    - turns: ["tysm ttyl"]
      then: {nothing: true}

# A PhD student
- now: 2027-01-06 11:45  # Wednesday
  schedules:
    cells: {task: split the cell cultures, cron: "0 14 * * 1,3,5"}
    labmtg: {task: lab meeting, cron: "0 10 * * 4"}
    advisor: {task: advisor meeting, cron: "30 15 * * 2"}
    grading: {task: grade problem sets, cron: "0 19 * * 0"}
    abstract: {task: submit the conference abstract, at: 2027-01-15 12:00}
    library: {task: return library books, at: 2027-01-08 16:00}
    words: {ask: "How many thesis words today?", cron: "0 18 * * 1-5"}
    duo: {task: practice German, cron: "30 21 * * *", paused: true}
  dialogues:
    # agenda
    - turns: ["hows fri lookin"]
      then: {agenda: 2027-01-08}
    - turns: ["got anything this wknd"]
      then: {agenda: 2027-01-09..2027-01-10}
    # find
    - turns: ["wat time is grading set for"]
      then: {shows: [grading]}
    # one occurrence
    - turns: ["lab mtg 11:30 tmrw only"]
      then: {move: {labmtg: {2027-01-07 10:00: 2027-01-07 11:30}}}
    - turns: ["advisor mtg skip 1/12 n 1/19"]
      then: {skip: {advisor: [2027-01-12, 2027-01-19]}}
    - turns: ["todays 2pm, do 4 instead"]
      then: {move: {cells: {2027-01-06 14:00: 2027-01-06 16:00}}}
    # series
    - turns: ["stop asking thesis words on fridays"]
      then: {series: {words: "0 18 * * 1-4"}}
    - turns: ["advisor = mondays 1pm from now on"]
      then: {series: {advisor: "0 13 * * 1"}}
    # news
    - turns: ["abstract deadline extended to jan 22"]
      then: {move: {abstract: {2027-01-15 12:00: 2027-01-22 12:00}}}
    # remove, pause, resume
    - turns: ["not TAing anymore, kill grading"]
      then: {delete: [grading]}
    - turns: ["clear out this fri pls"]
      then: {skip: {cells: [2027-01-08], words: [2027-01-08]}, delete: [library]}
    # away
    - turns: ["migraine, out rest of today"]
      then: {skip: {cells: [2027-01-06], words: [2027-01-06]}}
    # undo
    - turns: ["unpause german", "lol no. revert"]
      then: {nothing: true}
    # relative
    - turns: ["10m heads up b4 every lab mtg"]
      falls_short: missed
      then: {new: [{task: lab, cron: "50 9 * * 4"}]}
    # several
    - turns: ["remind me sat 10am laundry, sun 5pm call grandma"]
      then: {new: [{task: laundry, at: 2027-01-09 10:00}, {task: call grandma, at: 2027-01-10 17:00}]}
    # under a proposal
    - turns: ["remind me to autoclave tips", "tmrw 830am"]
      then: {new: [{task: autoclave tips, at: 2027-01-07 08:30}]}
    - turns: ["remind me 5pm email registrar", "nvm just did it"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires cells]", "hood's taken. 1hr"]
      then: {snooze: {cells: 2027-01-06 15:00}}
    # under a question
    - turns: ["[fires words]", "abt 400, mostly methods"]
      then: {answer: {words: mostly methods}}
    # small talk
    - turns: ["happy hump day bot"]
      then: {nothing: true}

# A real estate agent with a child
- now: 2027-01-28 08:30  # Thursday
  schedules:
    leads: {task: follow up with new leads, cron: "15 9 * * 1-5"}
    pickup: {task: pick up Zoe from karate, cron: "30 17 * * 2,4"}
    signs: {task: put out open house signs, cron: "0 10 * * 6"}
    mileage: {task: log mileage, cron: "0 16 * * 5"}
    elm: {task: Elm Street showing, at: 2027-01-29 14:00}
    birch: {task: Birch Lane showing, at: 2027-02-02 11:00}
    closing: {task: Patel closing, at: 2027-02-04 13:30}
    offers: {ask: "Which offers are still open?", cron: "0 12 * * 1,4"}
    newsletter: {task: send the client newsletter, cron: "0 11 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["2/2 whats on"]
      then: {agenda: 2027-02-02}
    - turns: ["rundown for sat", "mon?"]
      then: {agenda: 2027-02-01}
    # find
    - turns: ["showings?"]
      then: {shows: [elm, birch]}
    - turns: ["any reminder re car insurance"]
      then: {asks: true}
    # one occurrence
    - turns: ["no karate pickup 2day, her dads got it"]
      then: {skip: {pickup: [2027-01-28]}}
    - turns: ["signs sun instead of sat this wknd"]
      then: {move: {signs: {2027-01-30 10:00: 2027-01-31 10:00}}}
    - turns: ["move showing to 3pm", "birch"]
      then: {move: {birch: {2027-02-02 11:00: 2027-02-02 15:00}}}
    # series
    - turns: ["leads mwf only"]
      then: {series: {leads: "15 9 * * 1,3,5"}}
    - turns: ["milage 30 min earlier every wk"]
      then: {series: {mileage: "30 15 * * 5"}}
    # news
    - turns: ["patel closing now feb 9 same time"]
      then: {move: {closing: {2027-02-04 13:30: 2027-02-09 13:30}}}
    # remove, pause, resume
    - turns: ["scrap both showings"]
      then: {delete: [elm, birch]}
    - turns: ["pause signs tfn"]
      then: {pause: [signs]}
    # away
    - turns: ["pto feb 8 thru 10"]
      then: {skip: {leads: [2027-02-08..2027-02-10], offers: [2027-02-08], pickup: [2027-02-09]}}
    # undo
    - turns: ["elm to 4pm", "[approve]", "wrong house, put it back"]
      then: {nothing: true}
    # relative
    - turns: ["2h after elm showing remind me text seller"]
      then: {new: [{task: text seller, at: 2027-01-29 16:00}]}
    # under a proposal
    - turns: ["remind me mon 10am order lockboxes", "[approve]", "sry 11"]
      then: {new: [{task: order lockboxes, at: 2027-02-01 11:00}]}
    # after a reminder
    - turns: ["[fires leads]", "all caught up, done"]
      then: {done: [leads]}
    - turns: ["[fires leads]", "did it. same again sat 11am"]
      then: {done: [leads], new: [{task: leads, at: 2027-01-30 11:00}]}
    # under a question
    - turns: ["[fires offers]", "driving, ask l8r"]
      then: {snooze: {offers: 2027-01-28 12:20}}
    # small talk
    - turns: ["gm, u up?"]
      then: {nothing: true}

# An IT admin
- now: 2027-01-15 13:05  # Friday
  schedules:
    backups: {task: verify the backups, cron: "30 8 * * 1-5"}
    handoff: {task: write the on-call handoff, cron: "0 16 * * 5"}
    patch: {task: patch the servers, cron: "0 20 * * 3"}
    trash: {task: take out the recycling, cron: "0 19 * * 0"}
    inhaler: {task: use my inhaler, cron: "0 22 * * *"}
    cert: {task: renew the SSL cert, at: 2027-01-21 10:00}
    laptop: {task: ship the loaner laptop, at: 2027-01-15 14:30}
    tires: {task: tire rotation, at: 2027-01-23 09:30}
    tickets: {ask: "Which tickets are stuck?", cron: "0 17 * * 2,5"}
  dialogues:
    # agenda
    - turns: ["whats due the 21st"]
      then: {agenda: 2027-01-21}
    - turns: ["sun - anything?"]
      then: {agenda: 2027-01-17}
    # find
    - turns: ["nxt patch reminder is when"]
      then: {shows: [patch]}
    # one occurrence
    - turns: ["mlk day mon so no backups check"]
      then: {skip: {backups: [2027-01-18]}}
    - turns: ["skp next recycling"]
      then: {skip: {trash: [2027-01-17]}}
    - turns: ["patch on 20th -> 21st 9pm"]
      then: {move: {patch: {2027-01-20 20:00: 2027-01-21 21:00}}}
    # series
    - turns: ["inhaler 2x daily now, 10am as well"]
      then: {series: {inhaler: "0 10,22 * * *"}}
    - turns: ["backups at 745 permanently"]
      then: {series: {backups: "45 7 * * 1-5"}}
    # news
    - turns: ["loaner went out this am, shipped"]
      falls_short: missed
      then: {delete: [laptop]}
    # remove, pause, resume
    - turns: ["tire thing still on?", "k bin it"]
      then: {delete: [tires]}
    - turns: ["pause handoff + tickets q"]
      then: {pause: [handoff, tickets]}
    # away
    - turns: ["on vacay from jan 25, back the 28th"]
      then: {skip: {backups: [2027-01-25..2027-01-27], inhaler: [2027-01-25..2027-01-27], tickets: [2027-01-26], patch: [2027-01-27]}}
    # undo
    - turns: ["skip handoff today", "skip backups tues", "undo last"]
      then: {skip: {handoff: [2027-01-15]}}
    # relative
    - turns: ["flight tmrw 6:40pm, ping me 3h prior"]
      then: {new: [{task: flight, at: 2027-01-16 15:40}]}
    # several
    - turns: ["cert to weds, also remind me tues 3pm buy toner"]
      then: {move: {cert: {2027-01-21 10:00: 2027-01-20 10:00}}, new: [{task: buy toner, at: 2027-01-19 15:00}]}
    # under a proposal
    - turns: ["remind me tues 11am reboot the router", "wait whats on tues", "ok approve"]
      then: {new: [{task: reboot the router, at: 2027-01-19 11:00}]}
    - turns: ["remind me thursdays 4pm close old tickets", "in #ops not dm"]
      then: {new: [{task: close old tickets, cron: "0 16 * * 4", to: ops}]}
    # after a reminder
    - turns: ["[fires laptop]", "no box yet. tues 10am"]
      then: {snooze: {laptop: 2027-01-19 10:00}}
    # under a question
    - turns: ["[fires tickets]", "[thread] delete old vpn accts, waiting on hr til mon"]
      then: {answer: {tickets: delete old vpn accts}}
    # small talk
    - turns: ["tgif. cya mon"]
      then: {nothing: true}

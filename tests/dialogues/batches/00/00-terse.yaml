# Voice: terse (busy people on a phone). Model-written and model-labelled.

# A restaurant manager
- now: 2027-01-04 08:20        # a Monday
  schedules:
    produce: {task: place the produce order, cron: "0 10 * * 1,4"}
    wine: {task: place the wine order, cron: "0 14 * * 3"}
    fridge: {task: log the fridge temperatures, cron: "0 16 * * *"}
    rota: {task: post the staff rota, cron: "0 12 * * 5"}
    inspector: {task: meet the fire inspector, at: 2027-01-07 13:30}
    dentist: {task: dentist appointment, at: 2027-01-12 11:00}
    license: {task: renew the liquor license, at: 2027-01-20 09:00}
    covers: {ask: "How many covers did we do?", cron: "0 22 * * 5,6"}
    waste: {ask: "What got thrown out over the weekend?", cron: "0 9 * * 1"}
    swim: {task: swim laps, cron: "0 7 * * 2", paused: true}
  dialogues:
    # agenda
    - turns: ["whats on thurs"]
      then: {agenda: 2027-01-07}
    - turns: ["anything fri", "n sat?"]
      then: {agenda: 2027-01-09}
    # find
    - turns: ["dentist when again"]
      then: {shows: [dentist]}
    - turns: ["did i set smth for liquor lisence"]
      then: {shows: [license]}
    # one occurrence
    - turns: ["no produce order thu, still stocked"]
      then: {skip: {produce: [2027-01-07]}}
    - turns: ["wine order 4pm this wk only"]
      then: {move: {wine: {2027-01-06 14:00: 2027-01-06 16:00}}}
    - turns: ["this fris rota -> thurs same time"]
      then: {move: {rota: {2027-01-08 12:00: 2027-01-07 12:00}}}
    # the series
    - turns: ["fridge temps 3:30 going fwd"]
      then: {series: {fridge: "30 15 * * *"}}
    - turns: ["produce on sats too pls"]
      then: {series: {produce: "0 10 * * 1,4,6"}}
    # news
    - turns: ["fire guy called, inspector now coming fri 10am"]
      then: {move: {inspector: {2027-01-07 13:30: 2027-01-08 10:00}}}
    # remove, pause, resume
    - turns: ["swim back on pls"]
      then: {resume: [swim]}
    - turns: ["del the order reminder"]
      then: {asks: true}
    # away
    - turns: ["ooo jan 14-17"]
      then: {skip: {produce: [2027-01-14], fridge: [2027-01-14..2027-01-17], rota: [2027-01-15], covers: [2027-01-15, 2027-01-16]}}
    # undo
    - turns: ["skip fridge tmrw", "oops nvm put it back"]
      then: {nothing: true}
    # relative
    - turns: ["45m b4 inspector remind me clear the back exit"]
      then: {new: [{task: back exit, at: 2027-01-07 12:45}]}
    # several
    - turns: ["remind me wed 11am call linen co + 3pm pay butcher"]
      then: {new: [{task: linen, at: 2027-01-06 11:00}, {task: butcher, at: 2027-01-06 15:00}]}
    # under a proposal
    - turns: ["remind me tmrw 2pm descale dishwasher", "3 actually"]
      then: {new: [{task: dishwasher, at: 2027-01-05 15:00}]}
    - turns: ["remind me every tue 5pm count the till", "not me, @Lee"]
      then: {new: [{task: till, cron: "0 17 * * 2", to: Lee}]}
    # after a reminder
    - turns: ["[fires fridge]", "slammed rn, 25 min"]
      then: {snooze: {fridge: 2027-01-04 16:25}}
    # under a question
    - turns: ["[fires waste]", "[thread] 2 trays salmon n some basil"]
      then: {answer: {waste: 2 trays salmon}}

# An engineering lead with a child
- now: 2027-01-12 09:05        # a Tuesday
  schedules:
    triage: {task: triage the bug queue, cron: "0 10 * * 1-5"}
    sam: {task: prep for 1:1 with Sam, cron: "30 13 * * 3"}
    lee: {task: prep for 1:1 with Lee, cron: "0 15 * * 4"}
    daycare: {task: leave for daycare pickup, cron: "45 16 * * 2,4"}
    expenses: {task: submit expenses, at: 2027-01-15 14:00}
    cert: {task: rotate the TLS cert, at: 2027-01-21 11:00}
    tires: {task: get the tires changed, at: 2027-01-16 08:30}
    blockers: {ask: "Any blockers today?", cron: "30 11 * * 1-5"}
    spanish: {task: practice Spanish, cron: "0 20 * * 0", paused: true}
  dialogues:
    # agenda
    - turns: ["tmrw sched?"]
      then: {agenda: 2027-01-13}
    - turns: ["wat do i have on the 21st"]
      then: {agenda: 2027-01-21}
    # find
    - turns: ["what time u ping me re daycare"]
      then: {shows: [daycare]}
    # one occurrence
    - turns: ["skip traige thu + fri"]
      then: {skip: {triage: [2027-01-14, 2027-01-15]}}
    - turns: ["daycare 4:15 just tdy"]
      then: {move: {daycare: {2027-01-12 16:45: 2027-01-12 16:15}}}
    - turns: ["skip next 1:1 prep", "the lee one"]
      then: {skip: {lee: [2027-01-14]}}
    # the series
    - turns: ["starting feb 1 triage at 9:15"]
      then: {series: {triage: {cron: "15 9 * * 1-5", from: 2027-02-01}}}
    - turns: ["stop asking blockers on fridays"]
      then: {series: {blockers: "30 11 * * 1-4"}}
    # news
    - turns: ["expenses alrdy submitted btw"]
      then: {delete: [expenses]}
    # remove, pause, resume
    - turns: ["kill the cert thing, autorenews now"]
      then: {delete: [cert]}
    - turns: ["mute triage til jan 25"]
      then: {skip: {triage: [2027-01-12..2027-01-22]}}
    # away
    - turns: ["got flu, out tdy n tmrw"]
      then: {skip: {triage: [2027-01-12, 2027-01-13], blockers: [2027-01-12, 2027-01-13], daycare: [2027-01-12], sam: [2027-01-13]}}
    # undo
    - turns: ["rm tires reminder", "[approve]", "ugh wrong one undo"]
      then: {nothing: true}
    # relative
    - turns: ["heads up 1h b4 the cert rotation pls"]
      then: {new: [{task: cert, at: 2027-01-21 10:00}]}
    # several
    - turns: ["cancel tires & remind me mon 10am book tow truck"]
      then: {delete: [tires], new: [{task: tow truck, at: 2027-01-18 10:00}]}
    # under a proposal
    - turns: ["remind me mondays 4pm check aws bill", "+ weds"]
      then: {new: [{task: aws bill, cron: "0 16 * * 1,3"}]}
    # after a reminder
    - turns: ["[fires triage]", "in mtg, ping at 11"]
      then: {snooze: {triage: 2027-01-12 11:00}}
    - turns: ["[fires triage]", "did it thx"]
      then: {done: [triage]}
    # under a question
    - turns: ["[fires blockers]", "[thread] cancel button still broken, need @Sam to look tmrw"]
      then: {answer: {blockers: cancel button still broken}}
    # small talk
    - turns: ["k thx ttyl"]
      then: {nothing: true}

# A real estate agent
- now: 2027-01-20 12:40        # a Wednesday
  schedules:
    leads: {task: call new leads, cron: "0 14 * * 1-5"}
    signs: {task: put out open house signs, cron: "0 10 * * 6"}
    listings: {task: refresh the listings, cron: "30 8 * * 1,4"}
    maple: {task: showing at Maple Street, at: 2027-01-21 16:00}
    harbor: {task: showing at Harbor View, at: 2027-01-22 11:00}
    closing: {task: Okafor closing, at: 2027-01-27 13:00}
    rent: {task: pay desk rent, cron: "0 9 1 * *"}
    offers: {ask: "Any new offers in?", cron: "30 17 * * 3,5"}
  dialogues:
    # agenda
    - turns: ["whats left 2day"]
      then: {agenda: 2027-01-20}
    - turns: ["nxt wk rundown pls"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["which showings do i hav"]
      then: {shows: [maple, harbor]}
    # one occurrence
    - turns: ["no signs on 30th"]
      then: {skip: {signs: [2027-01-30]}}
    - turns: ["bump todays 2pm an hr later"]
      then: {move: {leads: {2027-01-20 14:00: 2027-01-20 15:00}}}
    - turns: ["whens desk rent due", "just this once make it feb 3"]
      then: {move: {rent: {2027-02-01 09:00: 2027-02-03 09:00}}}
    # the series
    - turns: ["signs sundays instead of saturdays frm now on"]
      then: {series: {signs: "0 10 * * 0"}}
    - turns: ["leads only mon/wed/fri from here on"]
      then: {series: {leads: "0 14 * * 1,3,5"}}
    # news
    - turns: ["okafor slipped to 29th"]
      then: {move: {closing: {2027-01-27 13:00: 2027-01-29 13:00}}}
    - turns: ["harbor showing cancelled, buyer bailed"]
      then: {delete: [harbor]}
    # remove, pause, resume
    - turns: ["clear evrything tmrw"]
      then: {skip: {leads: [2027-01-21], listings: [2027-01-21]}, delete: [maple]}
    # away
    - turns: ["vacay feb 8 thru 12"]
      then: {skip: {leads: [2027-02-08..2027-02-12], listings: [2027-02-08, 2027-02-11], offers: [2027-02-10, 2027-02-12]}}
    # undo
    - turns: ["mv maple to 5:30", "[approve]", "nah revert that"]
      then: {nothing: true}
    # relative
    - turns: ["2 days b4 closing remind me confirm wire"]
      then: {new: [{task: confirm wire, at: 2027-01-25 13:00}]}
    # several
    - turns: ["maple to 5pm, harbor to noon"]
      then: {move: {maple: {2027-01-21 16:00: 2027-01-21 17:00}, harbor: {2027-01-22 11:00: 2027-01-22 12:00}}}
    # under a proposal
    - turns: ["remind me fri 3pm order fliers", "postcards not fliers"]
      then: {new: [{task: postcards, at: 2027-01-22 15:00}]}
    - turns: ["remind me tmrw 10am txt the stager", "wait whens maple", "k approve the stager one"]
      then: {new: [{task: stager, at: 2027-01-21 10:00}]}
    # after a reminder
    - turns: ["[fires leads]", "driving. try me in an hr"]
      then: {snooze: {leads: 2027-01-20 15:00}}
    # under a question
    - turns: ["[fires offers]", "l8r pls"]
      then: {snooze: {offers: 2027-01-20 17:50}}
    # small talk
    - turns: ["omg what a day n its only weds lol"]
      then: {nothing: true}

# A hospital resident
- now: 2027-01-28 06:50        # a Thursday
  schedules:
    iron: {task: take iron tablet, cron: "30 7 * * *"}
    charts: {task: sign off charts, cron: "0 17 * * 1-5"}
    journal: {task: journal club, cron: "0 12 * * 2"}
    mom: {task: call Mom, cron: "0 19 * * 0"}
    hours: {task: log duty hours, cron: "0 15 * * 5"}
    abstract: {task: send the conference abstract, at: 2027-02-03 10:00}
    parking: {task: pay the parking ticket, at: 2027-01-29 13:00}
    cases: {ask: "Which procedures did you do today?", cron: "0 18 * * 1,4"}
    yoga: {task: yoga class, cron: "0 9 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["got anythin this wknd"]
      then: {agenda: 2027-01-30..2027-01-31}
    - turns: ["feb 2 whats due", "3rd?"]
      then: {agenda: 2027-02-03}
    # find
    - turns: ["any rmdr abt duty hrs"]
      then: {shows: [hours]}
    - turns: ["whats my 5pm one for"]
      then: {shows: [charts]}
    # one occurrence
    - turns: ["no jrnl club feb 9"]
      then: {skip: {journal: [2027-02-09]}}
    - turns: ["on call sun so do mom sat 11am instead, this wk only"]
      then: {move: {mom: {2027-01-31 19:00: 2027-01-30 11:00}}}
    - turns: ["fasting labs tmrw so no iron that day"]
      then: {skip: {iron: [2027-01-29]}}
    # the series
    - turns: ["iron twice daily now, add 7:30pm"]
      then: {series: {iron: "30 7,19 * * *"}}
    - turns: ["when is charts", "too early. 6:30 always"]
      then: {series: {charts: "30 18 * * 1-5"}}
    # news
    - turns: ["paid the parking tix last nite"]
      falls_short: missed
      then: {delete: [parking]}
    # remove, pause, resume
    - turns: ["journal club on hold, dunno til when"]
      then: {pause: [journal]}
    - turns: ["delete haircut rmdr"]
      then: {asks: true}
    # away
    - turns: ["away mon-wed nxt wk, back thu"]
      then: {skip: {iron: [2027-02-01..2027-02-03], charts: [2027-02-01..2027-02-03], journal: [2027-02-02], cases: [2027-02-01]}}
    # undo
    - turns: ["skip charts tdy", "skip duty hours tmrw", "undo last one"]
      then: {skip: {charts: [2027-01-28]}}
    # relative
    - turns: ["30 min b4 every journal club remind me skim the paper"]
      then: {new: [{task: skim the paper, cron: "30 11 * * 2"}]}
    # under a proposal
    - turns: ["remind me sat 2pm buy scrubs", "nvm found em"]
      then: {nothing: true}
    - turns: ["remind me mon 8am renew badge", "[approve]", "sry meant tues"]
      then: {new: [{task: renew badge, at: 2027-02-02 08:00}]}
    # after a reminder
    - turns: ["[fires iron]", "took it 👍"]
      then: {done: [iron]}
    # under a question
    - turns: ["[fires cases]", "2 central lines 1 LP"]
      then: {answer: {cases: 2 central lines}}
    # small talk
    - turns: ["gm bot"]
      then: {nothing: true}

# A building contractor
- now: 2027-01-15 10:15        # a Friday
  schedules:
    timecards: {task: approve crew timecards, cron: "0 15 * * 5"}
    safety: {task: give the safety talk, cron: "0 7 * * 1"}
    photos: {task: upload site photos, cron: "30 16 * * 1-5"}
    trash: {task: put the trash out, cron: "0 20 * * 3"}
    lumber: {task: call the lumber yard, at: 2027-01-15 11:30}
    pour: {task: concrete pour at Birch Road, at: 2027-01-19 08:00}
    permit: {task: pick up the permit, at: 2027-01-21 14:00}
    delays: {ask: "What is running behind?", cron: "0 13 * * 4"}
    diesel: {task: top up the generator diesel, cron: "0 6 * * 2,5", paused: true}
  dialogues:
    # agenda
    - turns: ["hows mon lookin"]
      then: {agenda: 2027-01-18}
    - turns: ["gimme all my rmdrs"]
      then: {lists: true}
    # find
    - turns: ["permit pickup is wat day"]
      then: {shows: [permit]}
    # one occurrence
    - turns: ["dont bug me abt photos tdy"]
      then: {skip: {photos: [2027-01-15]}}
    - turns: ["jan 18 is a holiday, do that days safety talk on 19th"]
      then: {move: {safety: {2027-01-18 07:00: 2027-01-19 07:00}}}
    - turns: ["skip trash nxt wk", "wk after too"]
      then: {skip: {trash: [2027-01-20, 2027-01-27]}}
    # the series
    - turns: ["timecards thursdays 4pm permanently"]
      then: {series: {timecards: "0 16 * * 4"}}
    - turns: ["as of march safety talk 6:30"]
      then: {series: {safety: {cron: "30 6 * * 1", from: 2027-03-01}}}
    # news
    - turns: ["rain tues. pour got pushed to weds 9"]
      then: {move: {pour: {2027-01-19 08:00: 2027-01-20 09:00}}}
    # remove, pause, resume
    - turns: ["need the deisel one running again"]
      then: {resume: [diesel]}
    - turns: ["pause photos n safety talk"]
      then: {pause: [photos, safety]}
    # away
    - turns: ["takin the 21st off"]
      then: {skip: {photos: [2027-01-21], delays: [2027-01-21]}}
    # undo
    - turns: ["pause timecards", "scratch that didnt mean to"]
      then: {nothing: true}
    # relative
    - turns: ["crane arrives mon 1pm, warn me 2 hrs prior"]
      then: {new: [{task: crane, at: 2027-01-18 11:00}]}
    # several
    - turns: ["2 rmdrs for tmrw: 8am gas up truck, 1pm return scaffold"]
      falls_short: missed
      then: {new: [{task: truck, at: 2027-01-16 08:00}, {task: scaffold, at: 2027-01-16 13:00}]}
    # under a proposal
    - turns: ["remind me tues 3pm invoice hendersons", "ya gd"]
      then: {new: [{task: hendersons, at: 2027-01-19 15:00}]}
    - turns: ["remind me to order rebar", "mon 7:45a"]
      then: {new: [{task: order rebar, at: 2027-01-18 07:45}]}
    # after a reminder
    - turns: ["[fires lumber]", "no answer, again at 1"]
      then: {snooze: {lumber: 2027-01-15 13:00}}
    - turns: ["[fires lumber]", "done. same again on 26th 10am"]
      then: {done: [lumber], new: [{task: lumber yard, at: 2027-01-26 10:00}]}
    # small talk
    - turns: ["thx man hav a gd wknd"]
      then: {nothing: true}

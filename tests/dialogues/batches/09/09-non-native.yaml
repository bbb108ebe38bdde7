# Luciana, from Brazil, manages a dental clinic
- now: 2027-01-11 08:20        # a Monday
  schedules:
    confirm: {task: confirm the patients by phone, cron: "0 10 * * 1-5"}
    autoclave: {task: test the autoclave, cron: "30 13 * * 2,5"}
    gloves: {task: order gloves and masks, cron: "0 15 * * 3"}
    rent: {task: pay the clinic rent, cron: "0 11 20 * *"}
    consulate: {task: go to the consulate for the passport, at: 2027-01-14 14:00}
    cake: {task: pick up the cake for Bia, at: 2027-01-16 11:30}
    absent: {ask: "How many patients did not show up?", cron: "0 17 * * 1,4"}
    pilates: {task: pilates class, cron: "0 19 * * 2,4", paused: true}
  dialogues:
    # agenda
    - turns: ["Which are my commitments of Thursday?"]
      then: {agenda: 2027-01-14}
    - turns: ["Has something marked for me tomorrow?", "And in the Saturday, has?"]
      then: {agenda: 2027-01-16}
    # find
    - turns: ["I have a doubt, the consulate is what day even?"]
      then: {shows: [consulate]}
    - turns: ["I already registered some reminder of the rent? I don't remember"]
      then: {shows: [rent]}
    # one occurrence
    - turns: ["This Friday don't need to test the autoclave, the technician goes to take it for revision"]
      then: {skip: {autoclave: [2027-01-15]}}
    - turns: ["Can you anticipate the order of gloves of this week for Tuesday?"]
      then: {move: {gloves: {2027-01-13 15:00: 2027-01-12 15:00}}}
    - turns: ["Only today I will confirm the patients 11h30, ok? Adjust for me please"]
      then: {move: {confirm: {2027-01-11 10:00: 2027-01-11 11:30}}}
    # series
    - turns: ["The rent passes to be all day 25 of the month, not more day 20"]
      then: {series: {rent: "0 11 25 * *"}}
    - turns: ["Starting of February 1, I want the reminder of confirm patients at 9h"]
      then: {series: {confirm: {cron: "0 9 * * 1-5", from: 2027-02-01}}}
    # news
    - turns: ["The consulate remarked my appointment, stayed for day 21 at the same hour"]
      then: {move: {consulate: {2027-01-14 14:00: 2027-01-21 14:00}}}
    # remove, pause, resume
    - turns: ["You can exclude the reminder of the cake, my sister-in-law will make in home"]
      then: {delete: [cake]}
    - turns: ["My knee is good now!! Can activate again the pilates"]
      then: {resume: [pilates]}
    # away
    - turns: ["I will be of vacation from day 25 until day 29 of January, including the 29"]
      then: {skip: {confirm: [2027-01-25..2027-01-29], autoclave: [2027-01-26, 2027-01-29], gloves: [2027-01-27], absent: [2027-01-25, 2027-01-28]}}
    # undo
    - turns: ["Give a pause in the reminder of the gloves", "Ai, I did wrong. Come back how it was before"]
      then: {nothing: true}
    # relative
    - turns: ["Two hours before of the consulate, remember me to print the forms"]
      then: {new: [{task: forms, at: 2027-01-14 12:00}]}
    # several
    - turns: ["Wednesday remember me at 9h of call the accountant and at 16h of water the orchids"]
      then: {new: [{task: accountant, at: 2027-01-13 09:00}, {task: orchids, at: 2027-01-13 16:00}]}
    # under a proposal
    - turns: ["Remind me tomorrow at 4pm to send the x-rays to Dr. Paulo", "Thinking better, put 5 and half"]
      then: {new: [{task: x-rays, at: 2027-01-12 17:30}]}
    - turns: ["Remind me every Friday at 4pm to empty the compressor", "Is not for me no, is for the @Sam"]
      then: {new: [{task: compressor, cron: "0 16 * * 5", to: Sam}]}
    # after a reminder
    - turns: ["[fires confirm]", "The reception is full now, call me again daqui 40 minutes"]
      then: {snooze: {confirm: 2027-01-11 10:40}}
    # under a question
    - turns: ["[fires absent]", "[thread] Three persons, and one asked to change for Friday at 10"]
      then: {answer: {absent: Three persons}}

# Grzegorz, from Poland, leads a warehouse shift
- now: 2027-01-19 09:10        # a Tuesday
  schedules:
    forklift: {task: check the forklift batteries, cron: "0 14 * * 1-5"}
    stockreport: {task: send the stock report, cron: "0 16 * * 5"}
    damagereport: {task: send the damage report, cron: "0 11 * * 3"}
    briefing: {task: safety briefing with the crew, cron: "30 7 * * 1,4"}
    mama: {task: call mama, cron: "0 12 * * 0"}
    tires: {task: bring the car for new tires, at: 2027-01-22 17:30}
    visa: {task: pay the work permit fee, at: 2027-01-26 10:00}
    pallets: {ask: "How many pallets went out?", cron: "30 15 * * 2,4"}
  dialogues:
    # agenda
    - turns: ["How looks my plan on Friday?"]
      then: {agenda: 2027-01-22}
    - turns: ["Write me please what is waiting for me in next week"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["On which hour I have this thing with tires?"]
      then: {shows: [tires]}
    # one occurrence
    - turns: ["In this Thursday briefing will not take place"]
      then: {skip: {briefing: [2027-01-21]}}
    - turns: ["Tomorrow's damage report please shift on 13:00, exceptionally"]
      then: {move: {damagereport: {2027-01-20 11:00: 2027-01-20 13:00}}}
    - turns: ["In this week skip me report", "this one from stock"]
      falls_short: missed
      then: {skip: {stockreport: [2027-01-22]}}
    # series
    - turns: ["Forklift batteries I want to have also in Saturdays, hour the same"]
      then: {series: {forklift: "0 14 * * 1-6"}}
    - turns: ["From today briefings we make only in Mondays, Thursdays throw out"]
      falls_short: missed
      then: {series: {briefing: "30 7 * * 1"}}
    # news
    - turns: ["Fee for work permit is already payed, I made transfer yesterday"]
      then: {delete: [visa]}
    - turns: ["Mechanic phoned that he will take my car for tires not in Friday, only in Saturday at 10 morning"]
      then: {move: {tires: {2027-01-22 17:30: 2027-01-23 10:00}}}
    # remove, pause, resume
    - turns: ["Reminder about report is not actual anymore, please to delete"]
      then: {asks: true}
    - turns: ["Question about pallets please suspend until further notice"]
      then: {pause: [pallets]}
    # away
    - turns: ["Doctor gave me sick leave on tomorrow and on Thursday, I will not be in work"]
      then: {skip: {forklift: [2027-01-20, 2027-01-21], damagereport: [2027-01-20], briefing: [2027-01-21], pallets: [2027-01-21]}}
    # undo
    - turns: ["Delete reminder about tires", "[approve]", "Oj, it was mistake from my side. Restore it please"]
      then: {nothing: true}
    # relative
    - turns: ["Quarter of hour before every stock report remind me to count empty racks"]
      then: {new: [{task: racks, cron: "45 15 * * 5"}]}
    # under a proposal
    - turns: ["Remind me on Thursday at 13:00 to order stretch foil", "Not foil, there should be written packing tape"]
      then: {new: [{task: packing tape, at: 2027-01-21 13:00}]}
    - turns: ["Remind me tomorrow at 18:00 to buy salt for driveway", "However no, I resign from this, neighbor will borrow me"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires forklift]", "Checked already, all is in order"]
      then: {done: [forklift]}
    # under a question
    - turns: ["[fires pallets]", "Truck is still loading, ask me once more for half hour, so at 16:00"]
      then: {snooze: {pallets: 2027-01-19 16:00}}
    # small talk
    - turns: ["Thanks from the mountain, as we say in Poland :) To tomorrow!"]
      then: {nothing: true}

# Ji-woo, from Korea, works in a research lab
- now: 2027-01-06 10:15        # a Wednesday
  schedules:
    cells: {task: feed the cell cultures, cron: "0 11 * * 1,3,5"}
    labmeeting: {task: prepare slides for lab meeting, cron: "0 15 * * 2"}
    nitrogen: {task: refill the liquid nitrogen, cron: "30 9 * * 4"}
    vitamin: {task: take vitamin D, cron: "0 13 * * *"}
    abstract: {task: submit the conference abstract, at: 2027-01-15 16:00}
    eye: {task: eye doctor appointment, at: 2027-01-12 10:30}
    airport: {task: meet my parents at the airport, at: 2027-01-23 18:00}
    notebook: {ask: "Which experiments did you run today?", cron: "0 18 * * 1-5"}
    swim: {task: swimming lesson, cron: "0 8 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["Excuse me, I am curious about my tomorrow schedule."]
      then: {agenda: 2027-01-07}
    - turns: ["January 12th, is there any schedule?", "Then how about the next day of that?"]
      then: {agenda: 2027-01-13}
    # find
    - turns: ["By any chance, did I set alarm about abstract? Until when was it?"]
      then: {shows: [abstract]}
    # one occurrence
    - turns: ["This Friday cell feeding, my senior will do instead of me. So that day only, alarm is not necessary."]
      then: {skip: {cells: [2027-01-08]}}
    - turns: ["Tomorrow nitrogen refill, could you delay 2 hours? Only one time."]
      then: {move: {nitrogen: {2027-01-07 09:30: 2027-01-07 11:30}}}
    - turns: ["When is slide preparing alarm?", "Please pull it to Monday, next week only."]
      then: {move: {labmeeting: {2027-01-12 15:00: 2027-01-11 15:00}}}
    # series
    - turns: ["Vitamin alarm, I hope to receive at PM 8 everyday in the future."]
      then: {series: {vitamin: "0 20 * * *"}}
    - turns: ["In case of experiment question, please do not ask on Fridays anymore."]
      then: {series: {notebook: "0 18 * * 1-4"}}
    # news
    - turns: ["Conference abstract, I finally submitted it last night ^^"]
      then: {delete: [abstract]}
    # remove, pause, resume
    - turns: ["Please make January 12 totally empty. All things of that day, erase please."]
      then: {skip: {labmeeting: [2027-01-12], vitamin: [2027-01-12], notebook: [2027-01-12]}, delete: [eye]}
    - turns: ["I want to take a rest from vitamin alarm for a while. Not delete, just turn off please."]
      then: {pause: [vitamin]}
    # away
    - turns: ["Today my condition is very bad so I took a sick day."]
      then: {skip: {cells: [2027-01-06], vitamin: [2027-01-06], notebook: [2027-01-06]}}
    # undo
    - turns: ["Please change eye doctor to 2 PM.", "[approve]", "Ah sorry, I confused. Please return to original state."]
      then: {nothing: true}
    # relative
    - turns: ["One day before the airport, please notice me to clean the guest room."]
      then: {new: [{task: guest room, at: 2027-01-22 18:00}]}
    # several
    - turns: ["Please delete eye doctor alarm, and also on January 18 at 10 AM remind me to find new clinic."]
      then: {delete: [eye], new: [{task: clinic, at: 2027-01-18 10:00}]}
    # under a proposal
    - turns: ["Please remind me every Monday 4 PM to back up microscope data.", "Ah, Thursday also together please."]
      then: {new: [{task: microscope data, cron: "0 16 * * 1,4"}]}
    # after a reminder
    - turns: ["[fires cells]", "Now other person is using the hood. I will do at 12:30."]
      then: {snooze: {cells: 2027-01-06 12:30}}
    - turns: ["[fires vitamin]", "Yes I ate it just now~"]
      then: {done: [vitamin]}
    # under a question
    - turns: ["[fires notebook]", "[thread] Repeat of Monday western blot. Stop in the middle because buffer was not enough."]
      then: {answer: {notebook: western blot}}
    # small talk
    - turns: ["You worked hard today also. Please receive many happiness in new year!"]
      then: {nothing: true}

# Emre, from Turkey, runs a restaurant
- now: 2027-01-28 11:00        # a Thursday
  schedules:
    meat: {task: order meat from the butcher, cron: "0 15 * * 1,4"}
    vegetables: {task: order vegetables, cron: "0 8 * * 2,5"}
    cash: {task: count the cash register, cron: "30 22 * * *"}
    wages: {task: pay the staff wages, cron: "0 12 * * 5"}
    bank: {task: call the bank about the loan, at: 2027-01-28 13:30}
    inspection: {task: fire inspection, at: 2027-02-03 10:00}
    teacher: {task: meet Defne's teacher, at: 2027-02-09 16:30}
    complaints: {ask: "Any customer complaints this week?", cron: "0 20 * * 0"}
  dialogues:
    # agenda
    - turns: ["At this weekend what is there in my program?"]
      then: {agenda: 2027-01-30..2027-01-31}
    - turns: ["For today which works are remaining to me?"]
      then: {agenda: 2027-01-28}
    # find
    - turns: ["Fire inspection was in which date, can you look?"]
      then: {shows: [inspection]}
    - turns: ["About electricity bill is there a reminder of mine?"]
      then: {asks: true}
    # one occurrence
    - turns: ["Freezer is full, for today no need to meat order. Pass it"]
      then: {skip: {meat: [2027-01-28]}}
    - turns: ["Tomorrow's wages let's take to 4 afternoon, for one time"]
      then: {move: {wages: {2027-01-29 12:00: 2027-01-29 16:00}}}
    - turns: ["In 2 February and 5 February don't remind the vegetables, my cousin will bring from his farm"]
      then: {skip: {vegetables: [2027-02-02, 2027-02-05]}}
    # series
    - turns: ["We started to close more late. After now cash counting should be 11:15 every night"]
      then: {series: {cash: "15 23 * * *"}}
    - turns: ["Complaints question, instead of Sundays let it come Mondays"]
      then: {series: {complaints: "0 20 * * 1"}}
    # news
    - turns: ["Defne's teacher wrote message, our meeting is postponed to 11 February, hour is same"]
      then: {move: {teacher: {2027-02-09 16:30: 2027-02-11 16:30}}}
    # remove, pause, resume
    - turns: ["I gave up from the loan. Bank reminder you can erase completely"]
      then: {delete: [bank]}
    # away
    - turns: ["Between 12-14 February I am in Izmir for a wedding, in these three days I am not existing for work, make silent all"]
      then: {skip: {vegetables: [2027-02-12], cash: [2027-02-12..2027-02-14], wages: [2027-02-12], complaints: [2027-02-14]}}
    # undo
    - turns: ["Skip the cash counting tonight", "Also skip tomorrow's vegetable order", "Pardon, the last one take it back"]
      then: {skip: {cash: [2027-01-28]}}
    # relative
    - turns: ["Saturday at 7 evening there is engagement party in our salon, 3 hours before remind me to prepare the tables"]
      then: {new: [{task: tables, at: 2027-01-30 16:00}]}
    # several
    - turns: ["Both inspection reminder and teacher reminder, delete two of them"]
      then: {delete: [inspection, teacher]}
    # under a proposal
    - turns: ["Remind me to change the fryer oil", "Saturday, in morning 10 o'clock"]
      then: {new: [{task: fryer oil, at: 2027-01-30 10:00}]}
    - turns: ["Remind me on Monday at 11am to print the new menus", "One minute, in Monday what else I have?", "Okay no problem, menu reminder is suitable, I am approving"]
      then: {new: [{task: menus, at: 2027-02-01 11:00}]}
    # after a reminder
    - turns: ["[fires bank]", "I called, it is done. In 4 February at 2pm remind this again"]
      then: {done: [bank], new: [{task: bank, at: 2027-02-04 14:00}]}
    - turns: ["[fires meat]", "Butcher is not opening his phone. 25 minutes later say me again"]
      then: {snooze: {meat: 2027-01-28 15:25}}
    # small talk
    - turns: ["Health to your hands my friend, today you are very useful"]
      then: {nothing: true}

# Maëlle, from France, works in an architecture office
- now: 2027-01-15 09:40        # a Friday
  schedules:
    timesheet: {task: fill in the timesheet, cron: "0 17 * * 5"}
    site: {task: visit the Harlem building site, cron: "0 10 * * 2,4"}
    invoices: {task: chase unpaid invoices, cron: "0 14 * * 1"}
    school: {task: fetch Léo from school, cron: "15 15 * * 3"}
    permit: {task: file the building permit, at: 2027-01-20 11:00}
    model: {task: collect the scale model, at: 2027-01-22 13:00}
    dentist: {task: dentist, at: 2027-01-28 08:30}
    blockers: {ask: "What is blocking your projects?", cron: "30 11 * * 1,5"}
    newsletter: {task: write the office newsletter, cron: "0 16 * * 4", paused: true}
  dialogues:
    # agenda
    - turns: ["Can you give me my planning of the Wednesday 20 ?"]
      then: {agenda: 2027-01-20}
    - turns: ["What is foreseen from the 25 to the 27 january ?"]
      then: {agenda: 2027-01-25..2027-01-27}
    # find
    - turns: ["It is when already that I must recuperate the scale model ?"]
      then: {shows: [model]}
    # one occurrence
    - turns: ["The 20, it is his father who fetches Léo, so useless to prevent me this day"]
      then: {skip: {school: [2027-01-20]}}
    - turns: ["Can we report the site visit of Tuesday 19 to 14h ? The others don't move"]
      then: {move: {site: {2027-01-19 10:00: 2027-01-19 14:00}}}
    - turns: ["For today, advance the timesheet of one hour please, I leave more early"]
      then: {move: {timesheet: {2027-01-15 17:00: 2027-01-15 16:00}}}
    # series
    - turns: ["The unpaid invoices, henceforth it will be all the Wednesdays at 9h30"]
      then: {series: {invoices: "30 9 * * 3"}}
    - turns: ["At what hour are my site visits ?", "Put them rather at 8h45, in a permanent way"]
      then: {series: {site: "45 8 * * 2,4"}}
    # news
    - turns: ["My rendez-vous at the dentist is annulled, he takes his retirement"]
      then: {delete: [dentist]}
    # remove, pause, resume
    - turns: ["Put the site visits in stand-by, the works are stopped. We retake them the 1st February"]
      then: {skip: {site: [2027-01-19, 2027-01-21, 2027-01-26, 2027-01-28]}}
    - turns: ["The newsletter is in pause since November, I would like that you relaunch it"]
      falls_short: missed
      then: {resume: [newsletter]}
    # away
    - turns: ["I have posed a day off Monday 18, I will be absent all the day"]
      then: {skip: {invoices: [2027-01-18], blockers: [2027-01-18]}}
    # undo
    - turns: ["No timesheet today please", "Oups, finally yes I need it. Annul what you just did"]
      then: {nothing: true}
    # relative
    - turns: ["For the building permit, I would like also a recall the day before"]
      then: {new: [{task: building permit, at: 2027-01-19 11:00}]}
    # several
    - turns: ["Recall me Monday at 10h to sign the plans, and then Thursday at 15h to phone the engineer"]
      then: {new: [{task: plans, at: 2027-01-18 10:00}, {task: engineer, at: 2027-01-21 15:00}]}
    # under a proposal
    - turns: ["Remind me Tuesday at 4pm to order the tile samples", "[approve]", "Ah no, I wanted to say Wednesday, excuse me"]
      then: {new: [{task: tile samples, at: 2027-01-20 16:00}]}
    - turns: ["Remind me every Monday at 9am to check the plotter ink", "Yes it goes for me, I am agree"]
      then: {new: [{task: plotter ink, cron: "0 9 * * 1"}]}
    # after a reminder
    - turns: ["[fires timesheet]", "Not the courage this evening... redo me this one Monday at 9h"]
      then: {snooze: {timesheet: 2027-01-18 09:00}}
    # under a question
    - turns: ["[fires blockers]", "Before to answer, I have what on Tuesday ?"]
      then: {agenda: 2027-01-19}
    # small talk
    - turns: ["Good end of day and good week-end, at Monday !"]
      then: {nothing: true}

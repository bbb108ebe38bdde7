# Voice: non-native. Model-written and model-labelled; all names are made up.

# Thuy, from Vietnam, manages a nail salon. Monday.
- now: 2027-01-11 08:20
  schedules:
    polish: {task: order gel polish, cron: "0 10 * * 2"}
    towels: {task: send the towels to the laundry, cron: "0 17 * * 1,4"}
    tips: {task: share out the tips, cron: "0 19 * * 6"}
    sterilizer: {task: start the sterilizer, cron: "15 9 * * 1-6"}
    license: {task: renew the salon license, at: 2027-01-20 11:00}
    teacher: {task: meet Bao's teacher, at: 2027-01-14 15:30}
    customers: {ask: "How many customers came today?", cron: "0 20 * * 1-5"}
    swim: {task: take Bao to swimming, cron: "0 11 * * 0", paused: true}
  dialogues:
    # agenda
    - turns: ["Thursday this week I have what to do?"]
      then: {agenda: 2027-01-14}
    - turns: ["you show me all thing for tomorrow please", "ok, and Saturday have what?"]
      then: {agenda: 2027-01-16}
    # find
    - turns: ["salon license I must renew what day? I forget already"]
      then: {shows: [license]}
    - turns: ["I have reminder for car insurance or not yet?"]
      falls_short: missed
      then: {asks: true}
    # one occurrence
    - turns: ["this Thursday no need send towel, we still have many clean"]
      then: {skip: {towels: [2027-01-14]}}
    - turns: ["tomorrow morning I very busy, order gel polish you put 2pm for me, one time only"]
      falls_short: missed
      then: {move: {polish: {2027-01-12 10:00: 2027-01-12 14:00}}}
    - turns: ["tonight you don't ask me how many customer ok"]
      then: {skip: {customers: [2027-01-11]}}
    # series
    - turns: ["share tip 7 o'clock is late too much, every Saturday make 6:30"]
      then: {series: {tips: "30 18 * * 6"}}
    - turns: ["now salon open Sunday too, so sterilizer reminder I need on Sundays also"]
      then: {series: {sterilizer: "15 9 * * *"}}
    # news
    - turns: ["teacher of Bao just text me, she change our meeting to Friday 4pm"]
      then: {move: {teacher: {2027-01-14 15:30: 2027-01-15 16:00}}}
    # remove, pause, resume
    - turns: ["Bao no more sick, you open the swimming reminder again for me"]
      then: {resume: [swim]}
    - turns: ["we buy washing machine for salon already. towel reminder you throw away, never need again"]
      then: {delete: [towels]}
    # away
    - turns: ["from Feb 4 to Feb 9 I go back Vietnam for Tet, I not work those day"]
      then: {skip: {polish: [2027-02-09], towels: [2027-02-04, 2027-02-08], tips: [2027-02-06], sterilizer: [2027-02-04..2027-02-06, 2027-02-08..2027-02-09], customers: [2027-02-04..2027-02-05, 2027-02-08..2027-02-09]}}
    # undo
    - turns: ["pause the gel polish for me", "oh sorry I say wrong, make it same like before"]
      then: {nothing: true}
    # relative
    - turns: ["before meet teacher 45 minute, you remind me call taxi"]
      then: {new: [{task: taxi, at: 2027-01-14 14:45}]}
    # several
    - turns: ["Wednesday 11am remind me pay electric bill, and 4pm remind me buy cotton ball"]
      then: {new: [{task: electric bill, at: 2027-01-13 11:00}, {task: cotton, at: 2027-01-13 16:00}]}
    # under a proposal
    - turns: ["remind me Friday 1pm call the landlord", "1 o'clock he eat lunch, 3 better"]
      then: {new: [{task: landlord, at: 2027-01-15 15:00}]}
    - turns: ["every Monday 8pm remind me clean the foot spa", "Friday also nha"]
      then: {new: [{task: foot spa, cron: "0 20 * * 1,5"}]}
    # after a reminder
    - turns: ["[fires sterilizer]", "I still on the bus, 25 minute more you tell me again"]
      then: {snooze: {sterilizer: 2027-01-11 09:40}}
    # under a question
    - turns: ["[fires customers]", "[thread] today 23 people, 2 cancel and move to Friday"]
      then: {answer: {customers: 23 people}}

# Matthias, from Germany, is a quality engineer in a factory. Tuesday.
- now: 2027-01-19 09:40
  schedules:
    jourfixe: {task: attend the jour fixe, cron: "0 14 * * 3"}
    scrap: {task: send the scrap report, cron: "0 16 * * 5"}
    audit: {task: send the audit report, at: 2027-01-28 12:00}
    gauges: {task: calibrate the gauges, cron: "0 11 * * 2,4"}
    hours: {task: book my working hours, cron: "30 17 * * 1-5"}
    tires: {task: bring the car for new tires, at: 2027-01-22 08:00}
    oma: {task: phone Oma, cron: "0 12 * * 0"}
    defects: {ask: "Which defects were new this week?", cron: "0 15 * * 4"}
    choir: {task: go to choir practice, cron: "30 19 * * 1", paused: true}
  dialogues:
    # agenda
    - turns: ["What stands for the day after tomorrow on my plan?"]
      then: {agenda: 2027-01-21}
    - turns: ["Can I become an overview over the next week, please?"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["On which days do you remember me actually on the gauges?"]
      then: {shows: [gauges]}
    # one occurrence
    - turns: ["The jour fixe falls out tomorrow, the chef is ill."]
      then: {skip: {jourfixe: [2027-01-20]}}
    - turns: ["Please pull the scrap report in this week exceptionally forward on Thursday, 13 o'clock."]
      then: {move: {scrap: {2027-01-22 16:00: 2027-01-21 13:00}}}
    - turns: ["Please shift the report about one hour to later."]
      then: {asks: true}
    # series
    - turns: ["Beginning with the 1st of February the jour fixe takes always place at 15:30."]
      then: {series: {jourfixe: {cron: "30 15 * * 3", from: 2027-02-01}}}
    - turns: ["When comes the reminder for my working hours?", "On Fridays I need this in future not more."]
      then: {series: {hours: "30 17 * * 1-4"}}
    # news
    - turns: ["The audit report have I yesterday already sent out, this is finished."]
      then: {delete: [audit]}
    # remove, pause, resume
    - turns: ["Please set the calibrating of the gauges on pause until further notice."]
      then: {pause: [gauges]}
    - turns: ["Make me the Friday, 22 January, completely free. All entries of this day can away."]
      then: {skip: {scrap: [2027-01-22], hours: [2027-01-22]}, delete: [tires]}
    # away
    - turns: ["I am from 25. January until including 27. January in holidays."]
      then: {skip: {jourfixe: [2027-01-27], gauges: [2027-01-26], hours: [2027-01-25..2027-01-27]}}
    # undo
    - turns: ["Delete please the termin with the tires.", "[approve]", "Oh, that was a failure from me. Can you make it undone?"]
      then: {nothing: true}
    # relative
    - turns: ["Remember me always 15 minutes before every jour fixe to fetch the beamer."]
      then: {new: [{task: beamer, cron: "45 13 * * 3"}]}
    # several
    - turns: ["The tires reminder you can delete, and instead remind me on Saturday at 10 to compare tire prices."]
      then: {delete: [tires], new: [{task: tire prices, at: 2027-01-23 10:00}]}
    # under a proposal
    - turns: ["Remind me on Thursday at 10:00 to control the fire extinguishers.", "This should better become @Lee and not I, he is responsible therefor."]
      then: {new: [{task: fire extinguishers, at: 2027-01-21 10:00, to: Lee}]}
    - turns: ["Please remind me tomorrow at 16:00 to order safety shoes.", "Ach no, let it be. I have still a pair in the locker."]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires gauges]", "I sit still in a meeting. Come please at 13:15 once more."]
      then: {snooze: {gauges: 2027-01-19 13:15}}
    - turns: ["[fires hours]", "Is done, you can hook it off."]
      then: {done: [hours]}
    # small talk
    - turns: ["Thanks for your efforts and a nice Tuesday still!"]
      then: {nothing: true}

# Luciana, from Brazil, works in human resources. Wednesday.
- now: 2027-01-06 11:15
  schedules:
    payroll: {task: close the payroll, cron: "0 10 25 * *"}
    resumes: {task: review the new resumes, cron: "0 14 * * 1,3,5"}
    english: {task: join my English class, cron: "0 19 * * 2,4"}
    pilates: {task: go to pilates, cron: "0 8 * * 6"}
    consulate: {task: go to the consulate, at: 2027-01-12 10:30}
    cake: {task: pick up the birthday cake, at: 2027-01-08 16:00}
    iron: {task: take my iron pill, cron: "30 12 * * *"}
    interviews: {ask: "How did today's interviews go?", cron: "0 17 * * 3"}
  dialogues:
    # agenda
    - turns: ["Hi dear, all good? How is my agenda in this Friday?"]
      then: {agenda: 2027-01-08}
    - turns: ["Has something marked for the day 12?", "And in the day 13?"]
      then: {agenda: 2027-01-13}
    # find
    - turns: ["I have a doubt, the consulate is what hours?"]
      then: {shows: [consulate]}
    # one occurrence
    - turns: ["Tomorrow will not have English class, the teacher is traveling"]
      then: {skip: {english: [2027-01-07]}}
    - turns: ["Only in this month I need to anticipate the payroll for the day 22"]
      then: {move: {payroll: {2027-01-25 10:00: 2027-01-22 10:00}}}
    - turns: ["Can you jump the pilates of this Saturday?", "And the one of January 16 too, please"]
      then: {skip: {pilates: [2027-01-09, 2027-01-16]}}
    # series
    - turns: ["The doctor asked for I take the iron two times for day, so put also at 8:30 of the night, all the days"]
      then: {series: {iron: "30 12,20 * * *"}}
    - turns: ["I changed of group in the English, now the classes are all Mondays and Wednesdays, in the same hour"]
      then: {series: {english: "0 19 * * 1,3"}}
    # news
    - turns: ["The consulate remarked me for January 19 at 9:15, can you believe?"]
      then: {move: {consulate: {2027-01-12 10:30: 2027-01-19 09:15}}}
    - turns: ["The resumes of today I already reviewed more early"]
      then: {skip: {resumes: [2027-01-06]}}
    # remove, pause, resume
    - turns: ["Please exclude the reminder of the cake, will not have party anymore"]
      then: {delete: [cake]}
    # away
    - turns: ["I woke up with fever and I will stay of sick leave today and tomorrow"]
      then: {skip: {resumes: [2027-01-06], english: [2027-01-07], iron: [2027-01-06..2027-01-07], interviews: [2027-01-06]}}
    # undo
    - turns: ["Pass the cake for 5pm", "[approve]", "Ai, I regretted. Return how it was"]
      then: {nothing: true}
    # relative
    - turns: ["One day before of the consulate remember me of separate the documents"]
      then: {new: [{task: documents, at: 2027-01-11 10:30}]}
    # several
    - turns: ["Two things: remind me tomorrow 10am to sign the contract of Pedro, and Friday 3pm to answer the union"]
      then: {new: [{task: contract, at: 2027-01-07 10:00}, {task: union, at: 2027-01-08 15:00}]}
    # under a proposal
    - turns: ["Remind me Friday at 11am to print the budgets", "Ops, I wrote wrong, is badges and not budgets"]
      then: {new: [{task: badges, at: 2027-01-08 11:00}]}
    - turns: ["Remember me to schedule the manicure", "Can be tomorrow, 4 of the afternoon"]
      then: {new: [{task: manicure, at: 2027-01-07 16:00}]}
    # after a reminder
    - turns: ["[fires iron]", "Ready, I took it already :)"]
      then: {done: [iron]}
    # under a question
    - turns: ["[fires interviews]", "Now I don't can, ask me again from here to one hour"]
      then: {snooze: {interviews: 2027-01-06 18:00}}
    # small talk
    - turns: ["Good morning!! You are saving my life in this week, a big hug"]
      then: {nothing: true}

# Oleh, from Ukraine, is a dispatcher at a trucking company. Thursday.
- now: 2027-01-21 13:05
  schedules:
    logs: {task: check the driver logs, cron: "0 8 * * 1-5"}
    fuel: {task: top up the fuel cards, cron: "0 15 * * 1,4"}
    callbroker: {task: call the broker, cron: "30 10 * * 2"}
    callmother: {task: call my mother, cron: "0 10 * * 6"}
    trailer: {task: take trailer 14 for inspection, at: 2027-01-26 13:00}
    parcel: {task: send the parcel to Lviv, at: 2027-01-21 16:30}
    rent: {task: pay the rent, cron: "0 9 1 * *"}
    late: {ask: "Which loads were late today?", cron: "0 18 * * 1-5"}
    sauna: {task: book the sauna, cron: "0 12 * * 5", paused: true}
  dialogues:
    # agenda
    - turns: ["What else remained for me on today?"]
      then: {agenda: 2027-01-21}
    - turns: ["Say please, what plans I have on these Saturday and Sunday"]
      then: {agenda: 2027-01-23..2027-01-24}
    # find
    - turns: ["In what time stands reminder about trailer?"]
      then: {shows: [trailer]}
    - turns: ["Show only those where I must call to somebody"]
      falls_short: missed
      then: {shows: [callbroker, callmother]}
    # one occurrence
    - turns: ["Transfer please nearest call with broker from Tuesday on Wednesday, time leave same"]
      then: {move: {callbroker: {2027-01-26 10:30: 2027-01-27 10:30}}}
    - turns: ["On next week driver logs will check Sam, so me don't remind about them whole that week"]
      then: {skip: {logs: [2027-01-25..2027-01-29]}}
    - turns: ["When is next time fuel cards?", "Today make it on one hour later"]
      then: {move: {fuel: {2027-01-21 15:00: 2027-01-21 16:00}}}
    # series
    - turns: ["Rent now needs to pay not 1st but 5th number of each month"]
      then: {series: {rent: "0 9 5 * *"}}
    - turns: ["To mother I will call by Sundays instead of Saturdays, and in 11"]
      falls_short: missed
      then: {series: {callmother: "0 11 * * 0"}}
    # news
    - turns: ["Inspection of trailer they cancelled at all, because we sold this trailer"]
      then: {delete: [trailer]}
    # remove, pause, resume
    - turns: ["Switch off fuel cards till 1 February, from that day let it work again"]
      then: {skip: {fuel: [2027-01-21, 2027-01-25, 2027-01-28]}}
    - turns: ["Take away reminder about call, it is not actual anymore", "That which is about broker"]
      then: {delete: [callbroker]}
    # away
    - turns: ["Tomorrow I took day off, whole day will be absent"]
      then: {skip: {logs: [2027-01-22], late: [2027-01-22]}}
    # undo
    - turns: ["Skip driver logs tomorrow", "Skip also broker on 26 January", "No, this last action roll back please"]
      then: {skip: {logs: [2027-01-22]}}
    # relative
    - turns: ["Tomorrow in 3pm comes new driver on interview, warn me for half hour before"]
      then: {new: [{task: driver, at: 2027-01-22 14:30}]}
    # under a proposal
    - turns: ["Remind on Monday at 11am to order snow chains", "Wait, and what I have else in Monday?", "Good, then confirm this about chains"]
      then: {new: [{task: snow chains, at: 2027-01-25 11:00}]}
    # after a reminder
    - turns: ["[fires parcel]", "Today I don't have time already. Let's tomorrow in 10 of morning"]
      then: {snooze: {parcel: 2027-01-22 10:00}}
    - turns: ["[fires parcel]", "Sent. And put such same reminder on 18 February, 4pm"]
      then: {done: [parcel], new: [{task: parcel, at: 2027-02-18 16:00}]}
    # under a question
    - turns: ["[fires late]", "[thread] Cancel of Chicago load was in morning, and Denver truck late on 3 hours"]
      then: {answer: {late: Denver truck late on 3 hours}}
    # small talk
    - turns: ["Interesting, you are alive person or robot?))"]
      then: {nothing: true}

# Haruka, from Japan, is a researcher in a biology lab. Friday.
- now: 2027-01-15 10:10
  schedules:
    cells: {task: feed the cell cultures, cron: "0 11 * * 1,3,5"}
    nitrogen: {task: refill the liquid nitrogen, cron: "0 16 * * 2"}
    journal: {task: go to journal club, cron: "0 12 * * 4"}
    backup: {task: back up the microscope data, cron: "30 17 * * 5"}
    abstract: {task: submit the conference abstract, at: 2027-01-25 14:00}
    haircut: {task: get a haircut, at: 2027-01-16 13:00}
    garbage: {task: put out the garbage, cron: "0 21 * * 0,3"}
    results: {ask: "What results did you get this week?", cron: "0 16 * * 5"}
    piano: {task: practice the piano, cron: "0 20 * * 2,6", paused: true}
  dialogues:
    # agenda
    - turns: ["Excuse me, could you teach me my schedule of January 20th?"]
      then: {agenda: 2027-01-20}
    - turns: ["I would like to confirm Monday's plans.", "Thank you. How about its next day?"]
      then: {agenda: 2027-01-19}
    # find
    - turns: ["I think I registered something about microscope. When is it?"]
      then: {shows: [backup]}
    # one occurrence
    - turns: ["I am sorry, but I will be absent from journal club of January 21st. Only that time reminder is unnecessary."]
      falls_short: missed
      then: {skip: {journal: [2027-01-21]}}
    - turns: ["As for today's data backup, is it possible to do 30 minutes earlier?"]
      then: {move: {backup: {2027-01-15 17:30: 2027-01-15 17:00}}}
    - turns: ["About cell feeding of 18th, please slide to PM 2:00. Other days are OK as it is."]
      then: {move: {cells: {2027-01-18 11:00: 2027-01-18 14:00}}}
    # series
    - turns: ["Liquid nitrogen decreases fast recently. Please add every Friday in addition to Tuesday."]
      then: {series: {nitrogen: "0 16 * * 2,5"}}
    - turns: ["Please show the garbage reminder.", "From next time onward, I want it at 8 always, not 9."]
      then: {series: {garbage: "0 20 * * 0,3"}}
    # news
    - turns: ["My haircut became Sunday 11:30 by the shop's convenience."]
      then: {move: {haircut: {2027-01-16 13:00: 2027-01-17 11:30}}}
    # remove, pause, resume
    - turns: ["I decided to restart piano, so please release the pause of it."]
      then: {resume: [piano]}
    - turns: ["Could you erase both of haircut and conference abstract? They became needless."]
      then: {delete: [haircut, abstract]}
    # away
    - turns: ["I will take paid holiday from January 26 to 28. Sorry for inconvenience."]
      then: {skip: {cells: [2027-01-27], nitrogen: [2027-01-26], journal: [2027-01-28], garbage: [2027-01-27]}}
    # undo
    - turns: ["Please skip the nitrogen on January 19.", "Sorry, it was my misunderstanding. Please return to the original."]
      then: {nothing: true}
    # relative
    - turns: ["I am anxious about the abstract. Please notify it also at 3 days before."]
      then: {new: [{task: abstract, at: 2027-01-22 14:00}]}
    # several
    - turns: ["Please skip today's backup. In addition, please remind me to buy a hard disk tomorrow at 3pm."]
      then: {skip: {backup: [2027-01-15]}, new: [{task: hard disk, at: 2027-01-16 15:00}]}
    # under a proposal
    - turns: ["Please remind me to order pipette tips on Tuesday at 10am.", "[approve]", "Ah, I mistook the day. Correctly it is Wednesday."]
      then: {new: [{task: pipette tips, at: 2027-01-20 10:00}]}
    - turns: ["Please remind me to check the freezer temperature every Thursday at 9:30am.", "There is no problem. Please proceed with that content."]
      then: {new: [{task: freezer temperature, cron: "30 9 * * 4"}]}
    # after a reminder
    - turns: ["[fires cells]", "Now other person is using the clean bench. Once more after 40 minutes please."]
      then: {snooze: {cells: 2027-01-15 11:40}}
    # under a question
    - turns: ["[fires results]", "Before answering, please tell me tomorrow's schedule."]
      then: {agenda: 2027-01-16}
    # small talk
    - turns: ["Thank you for your hard work this week. Please take care of me next week too."]
      then: {nothing: true}

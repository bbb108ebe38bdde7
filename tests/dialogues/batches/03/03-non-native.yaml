# Voice: non-native speakers who use English at work every day.

# Oksana, first language Ukrainian, freight forwarder
- now: 2027-01-06 08:40        # a Wednesday
  schedules:
    containers: {task: check the container tracking, cron: "15 9 * * 1-5"}
    broker: {task: call the customs broker, cron: "0 14 * * 2,4"}
    demurrage: {task: send the demurrage report, cron: "0 16 * * 5"}
    delays: {ask: "Which shipments are delayed?", cron: "0 17 * * 3"}
    notary: {task: sign the papers at the notary, at: 2027-01-12 11:00}
    tires: {task: bring the car for new tires, at: 2027-01-09 10:00}
    parcel: {task: send the parcel to grandmother, at: 2027-01-14 12:30}
    pool: {task: go to the swimming pool, cron: "0 19 * * 1", paused: true}
  dialogues:
    # agenda
    - turns: ["Tell me please, what is planned at me for this Friday?"]
      then: {agenda: 2027-01-08}
    - turns: ["which affairs I have tomorrow", "and on Saturday what?"]
      then: {agenda: 2027-01-09}
    # find
    - turns: ["I forgot, on what date I am written to notary?"]
      then: {shows: [notary]}
    - turns: ["Did I put already some reminder regarding passport or no?"]
      then: {asks: true}
    # one occurrence
    - turns: ["Tomorrow to call broker is not needed, they have holiday"]
      then: {skip: {broker: [2027-01-07]}}
    - turns: ["Transfer please demurrage report of this Friday on 13:00"]
      then: {move: {demurrage: {2027-01-08 16:00: 2027-01-08 13:00}}}
    - turns: ["when I have container tracking?", "11 and 12 of January let's miss it"]
      then: {skip: {containers: [2027-01-11, 2027-01-12]}}
    # the series
    - turns: ["Container tracking make in 9:45, on permanent basis"]
      then: {series: {containers: "45 9 * * 1-5"}}
    - turns: ["By Tuesdays I will not call to broker anymore, leave only Thursdays"]
      then: {series: {broker: "0 14 * * 4"}}
    # news
    - turns: ["Parcel for grandmother I sent already yesterday"]
      then: {delete: [parcel]}
    # remove, pause, resume
    - turns: ["Reminder about tires is not actual anymore, take it away"]
      then: {delete: [tires]}
    - turns: ["I recovered, so switch on back the swimming pool please"]
      then: {resume: [pool]}
    # away
    - turns: ["From 11 till 15 January inclusively I will be in vacation"]
      then: {skip: {containers: [2027-01-11..2027-01-15], broker: [2027-01-12, 2027-01-14], demurrage: [2027-01-15], delays: [2027-01-13]}}
    # undo
    - turns: ["on this week without demurrage report", "oy, I hurried. Return how it was"]
      then: {nothing: true}
    # relative
    - turns: ["For 40 minutes before notary remind me to order taxi"]
      then: {new: [{task: taxi, at: 2027-01-12 10:20}]}
    # several
    - turns: ["Remind tomorrow in 10:30 to print the waybills and in 15:00 to write to the carrier"]
      then: {new: [{task: waybills, at: 2027-01-07 10:30}, {task: carrier, at: 2027-01-07 15:00}]}
    # under a proposal
    - turns: ["Remind me on Friday at 11am to pay the port fees", "no, better let it be after lunch, in 14:30"]
      then: {new: [{task: port fees, at: 2027-01-08 14:30}]}
    - turns: ["Remind me every Monday at 10am to update the rate sheet", "Yes, all is right, such variant suits me"]
      then: {new: [{task: rate sheet, cron: "0 10 * * 1"}]}
    # after a reminder
    - turns: ["[fires containers]", "now I am on the phone, repeat through 25 minutes"]
      then: {snooze: {containers: 2027-01-06 09:40}}
    # under a question
    - turns: ["[fires delays]", "[thread] Gdansk one is moved on Friday because of storm, rest goes by plan"]
      then: {answer: {delays: Gdansk one is moved on Friday}}

# Thiago, first language Brazilian Portuguese, customer success
- now: 2027-01-11 09:20        # a Monday
  schedules:
    tickets: {task: review the open tickets, cron: "0 10 * * 1-5"}
    salesmeet: {task: join the sales meeting, cron: "0 15 * * 2"}
    productmeet: {task: join the product meeting, cron: "30 11 * * 4"}
    clients: {ask: "Which clients are at risk?", cron: "30 16 * * 1"}
    futsal: {task: play futsal, cron: "0 20 * * 3"}
    rent: {task: pay the rent, cron: "0 9 5 * *"}
    consulate: {task: go to the consulate, at: 2027-01-20 13:00}
    cake: {task: pick up the cake for Luana, at: 2027-01-16 11:00}
  dialogues:
    # agenda
    - turns: ["What I have marked for the day 20?"]
      then: {agenda: 2027-01-20}
    - turns: ["Can you pass me how is my agenda in the next week?"]
      then: {agenda: 2027-01-18..2027-01-24}
    # find
    - turns: ["I have a doubt, which day you advise me about the rent?"]
      then: {shows: [rent]}
    # one occurrence
    - turns: ["Anticipate the sales meeting of tomorrow for 1pm, please"]
      then: {move: {salesmeet: {2027-01-12 15:00: 2027-01-12 13:00}}}
    - turns: ["This Wednesday will not have futsal, the court is in reform"]
      then: {skip: {futsal: [2027-01-13]}}
    - turns: ["I need to change the meeting for 14h, only in this week"]
      then: {asks: true}
    # the series
    - turns: ["From February on, the futsal passes to be at 21h"]
      then: {series: {futsal: {cron: "0 21 * * 3", from: 2027-02-01}}}
    - turns: ["The rent put for every day 10 of the month, in the place of day 5"]
      then: {series: {rent: "0 9 10 * *"}}
    # news
    - turns: ["The consulate remarked my appointment, now it stayed for January 27 in the same hour"]
      then: {move: {consulate: {2027-01-20 13:00: 2027-01-27 13:00}}}
    # remove, pause, resume
    - turns: ["have something about cake there?", "can exclude this one, my sister will get it"]
      then: {delete: [cake]}
    - turns: ["I hurted the knee, so let the futsal paused, I don't know until when"]
      then: {pause: [futsal]}
    # away
    - turns: ["I woke up with fever, today I don't go to work"]
      then: {skip: {tickets: [2027-01-11], clients: [2027-01-11]}}
    # undo
    - turns: ["Delete the reminder of the consulate", "[approve]", "ops, I did it without wanting! can you undo for me?"]
      then: {nothing: true}
    # relative
    - turns: ["One day before of the consulate, remember me to separate the documents"]
      then: {new: [{task: documents, at: 2027-01-19 13:00}]}
    # several
    - turns: ["Cancel the one of the cake and remember me Friday at 17h of buy flowers"]
      then: {delete: [cake], new: [{task: flowers, at: 2027-01-15 17:00}]}
    # under a proposal
    - turns: ["Remind me tomorrow at 11am to send the renewal contract", "in truth this is for @Lee receive, not me"]
      then: {new: [{task: renewal contract, at: 2027-01-12 11:00, to: Lee}]}
    - turns: ["Remind me Thursday at 4pm to call the bank", "thinking better, no need, can forget it"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires tickets]", "ready, I already reviewed all of them"]
      then: {done: [tickets]}
    # under a question
    - turns: ["[fires clients]", "[thread] Only Bravatex, they pretend to cancel in the day 29"]
      then: {answer: {clients: Only Bravatex}}
    # small talk
    - turns: ["Thanks my friend, a good Monday for you! Hugs"]
      then: {nothing: true}

# Annegret, first language German, quality engineer
- now: 2027-01-14 11:10        # a Thursday
  schedules:
    gauges: {task: calibrate the gauges, cron: "30 7 * * 1,3,5"}
    jourfixe: {task: attend the jour fixe with purchasing, cron: "0 10 * * 2"}
    scrap: {task: enter the scrap numbers, cron: "0 15 * * 1-5"}
    complaints: {ask: "How many complaints came in?", cron: "0 12 * * 5"}
    choir: {task: go to choir practice, cron: "30 19 * * 4"}
    chimney: {task: let the chimney sweep in, at: 2027-01-19 08:00}
    travel: {task: hand in the travel expenses, at: 2027-01-22 14:00}
    projector: {task: return the projector, at: 2027-01-14 13:00}
  dialogues:
    # agenda
    - turns: ["What stands today still on the plan?"]
      then: {agenda: 2027-01-14}
    - turns: ["Please give me an overview over my dates on the 19th January."]
      then: {agenda: 2027-01-19}
    # find
    - turns: ["When comes again the chimney sweep?"]
      then: {shows: [chimney]}
    # one occurrence
    - turns: ["The choir practice falls out today evening."]
      then: {skip: {choir: [2027-01-14]}}
    - turns: ["Please lay the jour fixe from the 19th exceptionally on the 20th, the time stays."]
      then: {move: {jourfixe: {2027-01-19 10:00: 2027-01-20 10:00}}}
    - turns: ["Tomorrow I would like to enter the scrap numbers already one hour earlier, but only tomorrow."]
      falls_short: missed
      then: {move: {scrap: {2027-01-15 15:00: 2027-01-15 14:00}}}
    # the series
    - turns: ["The gauges must in future also on Thursdays be calibrated."]
      then: {series: {gauges: "30 7 * * 1,3,4,5"}}
    - turns: ["On which day do you ask me after the complaints?", "Make this please always at 11 o'clock instead of 12."]
      then: {series: {complaints: "0 11 * * 5"}}
    # news
    - turns: ["The travel expenses have I already handed in, this topic is closed."]
      then: {delete: [travel]}
    - turns: ["Short info: the chimney sweep comes now not at 8 but first at 11:30."]
      then: {move: {chimney: {2027-01-19 08:00: 2027-01-19 11:30}}}
    # remove
    - turns: ["Please make me the 22nd January completely free, all entries out."]
      then: {skip: {gauges: [2027-01-22], scrap: [2027-01-22], complaints: [2027-01-22]}, delete: [travel]}
    # away
    - turns: ["I am on the 18th and 19th not in the house, I have holidays taken."]
      then: {skip: {gauges: [2027-01-18], scrap: [2027-01-18, 2027-01-19], jourfixe: [2027-01-19]}}
    # undo
    - turns: ["Change the choir practice to 20:00 from now on.", "[approve]", "That was a mistake from my side, please take the change back."]
      then: {nothing: true}
    # relative
    - turns: ["Remind me every time a quarter hour before the jour fixe to print the protocol."]
      then: {new: [{task: protocol, cron: "45 9 * * 2"}]}
    # several
    - turns: ["Two points: the scrap numbers can today be left out, and the projector please shift on 16:00."]
      then: {skip: {scrap: [2027-01-14]}, move: {projector: {2027-01-14 13:00: 2027-01-14 16:00}}}
    # under a proposal
    - turns: ["Remind me on Monday at 9am to order the gloves.", "I have mistyped me, it must be called goggles and not gloves."]
      then: {new: [{task: goggles, at: 2027-01-18 09:00}]}
    - turns: ["Remind me every Tuesday at 8:30am to check the fire doors.", "Additionally also Fridays, to the same time."]
      then: {new: [{task: fire doors, cron: "30 8 * * 2,5"}]}
    # after a reminder
    - turns: ["[fires projector]", "I come just now not to it. Please at 14:15 once more."]
      then: {snooze: {projector: 2027-01-14 14:15}}
    - turns: ["[fires scrap]", "Is done, you can hook it off."]
      then: {done: [scrap]}
    # small talk
    - turns: ["Then I wish you already now a nice weekend, we hear us on Monday."]
      then: {nothing: true}

# Wenjie, first language Mandarin, data analyst
- now: 2027-01-19 13:30        # a Tuesday
  schedules:
    dashboard: {task: refresh the revenue dashboard, cron: "45 8 * * 1-5"}
    weeklyrep: {task: write the weekly report, cron: "0 15 * * 5"}
    monthlyrep: {task: write the monthly report, cron: "0 10 28 * *"}
    herbs: {task: take the herbal medicine, cron: "0 14 * * *"}
    parents: {task: video call my parents, cron: "0 20 * * 6"}
    learned: {ask: "What did you learn today?", cron: "30 17 * * 2,4"}
    roadtest: {task: take the road test, at: 2027-01-26 10:30}
    envelopes: {task: buy red envelopes, at: 2027-01-30 11:00}
    badminton: {task: book the badminton court, cron: "0 12 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["This weekend I have what arrangement?"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["help me see see Thursday have what thing", "then Friday how about?"]
      then: {agenda: 2027-01-22}
    # find
    - turns: ["About report, I totally set which reminders?"]
      then: {shows: [weeklyrep, monthlyrep]}
    - turns: ["My road test is which day what time, help me check a bit"]
      then: {shows: [roadtest]}
    # one occurrence
    - turns: ["This Saturday parents go travel, video call no need remind, other weeks still same"]
      then: {skip: {parents: [2027-01-23]}}
    - turns: ["Weekly report this week advance to Thursday afternoon 4 o'clock"]
      then: {move: {weeklyrep: {2027-01-22 15:00: 2027-01-21 16:00}}}
    - turns: ["Tomorrow morning database is maintain, so dashboard that one delay 2 hours, just one time"]
      then: {move: {dashboard: {2027-01-20 08:45: 2027-01-20 10:45}}}
    # the series
    - turns: ["Doctor say herbal medicine need one day two times, so every night 9pm also add one"]
      then: {series: {herbs: "0 14,21 * * *"}}
    - turns: ["Call parents in the future all change to Sunday, time no change"]
      then: {series: {parents: "0 20 * * 0"}}
    # news
    - turns: ["This week's weekly report I already finish in advance"]
      then: {skip: {weeklyrep: [2027-01-22]}}
    # remove, pause
    - turns: ["The report reminder I don't want already, help me delete"]
      then: {asks: true}
    - turns: ["Herbal medicine temporary stop from tomorrow, January 25 start again"]
      then: {skip: {herbs: [2027-01-20..2027-01-24]}}
    # away
    - turns: ["I asked for leave this Thursday and Friday, these two days don't send me anything"]
      then: {skip: {dashboard: [2027-01-21, 2027-01-22], herbs: [2027-01-21, 2027-01-22], weeklyrep: [2027-01-22], learned: [2027-01-21]}}
    # undo
    - turns: ["skip dashboard tomorrow", "Saturday video call also skip", "sorry, just now the last step help me withdraw"]
      then: {skip: {dashboard: [2027-01-20]}}
    # relative
    - turns: ["Friday evening 7pm I have a flight, in advance 3 hours remind me go airport"]
      then: {new: [{task: airport, at: 2027-01-22 16:00}]}
    # under a proposal
    - turns: ["Remind me tomorrow at 3pm to export the survey data", "wait, tomorrow I have what other things?", "ok then the survey one change to 4pm"]
      then: {new: [{task: survey data, at: 2027-01-20 16:00}]}
    # after a reminder
    - turns: ["[fires herbs]", "still in meeting, after half hour call me again"]
      then: {snooze: {herbs: 2027-01-19 14:30}}
    - turns: ["[fires herbs]", "already eat it 👌"]
      then: {done: [herbs]}
    # under a question
    - turns: ["[fires learned]", "now not convenient, later ask me"]
      then: {snooze: {learned: 2027-01-19 17:50}}
    # small talk
    - turns: ["Today trouble you a lot, you worked hard~"]
      then: {nothing: true}

# Maëlle, first language French, events coordinator
- now: 2027-01-22 09:05        # a Friday
  schedules:
    guests: {task: update the guest list, cron: "0 11 * * 1,3,5"}
    caterer: {task: follow up with the caterer, cron: "30 14 * * 2"}
    newsletter: {task: proofread the newsletter, cron: "0 16 * * 4"}
    daycare: {task: pick up Jules at daycare, cron: "15 17 * * 1-4"}
    budget: {ask: "Where are we on the budget?", cron: "0 15 * * 5"}
    deposit: {task: wire the venue deposit, at: 2027-01-22 10:00}
    physio: {task: see the physio, at: 2027-01-27 08:30}
    badges: {task: order the badges, at: 2027-02-02 10:00}
    pottery: {task: go to pottery class, cron: "0 10 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["It is what, my planning of Tuesday ?"]
      then: {agenda: 2027-01-26}
    - turns: ["There is what foreseen for the 27 january ?", "ok and the day just after ?"]
      then: {agenda: 2027-01-28}
    # find
    - turns: ["The newsletter, you recall it to me at which moment already ?"]
      then: {shows: [newsletter]}
    # one occurrence
    - turns: ["Monday it's my husband who takes Jules at the daycare, so no reminder this day"]
      then: {skip: {daycare: [2027-01-25]}}
    - turns: ["Can you decale the guest list of today to 13h30 ?"]
      then: {move: {guests: {2027-01-22 11:00: 2027-01-22 13:30}}}
    - turns: ["it's when the caterer ?", "the next one, we make it jump. The others we keep"]
      then: {skip: {caterer: [2027-01-26]}}
    # the series
    - turns: ["To count from the 8 february, the daycare it will be at 17h45 each time"]
      then: {series: {daycare: {cron: "45 17 * * 1-4", from: 2027-02-08}}}
    - turns: ["Three times by week for the guest list it's too much. The mondays only, it's sufficient"]
      then: {series: {guests: "0 11 * * 1"}}
    # news
    - turns: ["My rendez-vous with the physio is reported to the 29 at 9h15"]
      then: {move: {physio: {2027-01-27 08:30: 2027-01-29 09:15}}}
    # remove, resume
    - turns: ["Finally we do without badges, you can suppress this reminder"]
      then: {delete: [badges]}
    - turns: ["I retake the pottery ! Thanks to reactivate it"]
      then: {resume: [pottery]}
    # away
    - turns: ["I will be absent all the next week, I posed my holidays"]
      then: {skip: {guests: [2027-01-25..2027-01-31], caterer: [2027-01-26], newsletter: [2027-01-28], daycare: [2027-01-25..2027-01-28], budget: [2027-01-29]}}
    # undo
    - turns: ["Put the newsletter in pause", "ah no, I was wrong, put it back like before"]
      then: {nothing: true}
    # relative
    - turns: ["Two hours after the physio, make me think to send the receipt to the insurance"]
      then: {new: [{task: receipt, at: 2027-01-27 10:30}]}
    # several
    - turns: ["Remind me Monday at 9h30 to call the florist, and then at 16h to validate the menu"]
      then: {new: [{task: florist, at: 2027-01-25 09:30}, {task: menu, at: 2027-01-25 16:00}]}
    # under a proposal
    - turns: ["Remind me to reserve the shuttle", "euh, let's say Tuesday at 10h"]
      then: {new: [{task: shuttle, at: 2027-01-26 10:00}]}
    - turns: ["Remind me on Wednesday at 2pm to test the microphones", "[approve]", "pardon, I wanted to say Thursday"]
      then: {new: [{task: microphones, at: 2027-01-28 14:00}]}
    # after a reminder
    - turns: ["[fires deposit]", "It's made. Remind me the same thing the 22 february at 10h"]
      then: {done: [deposit], new: [{task: venue deposit, at: 2027-02-22 10:00}]}
    # under a question
    - turns: ["[fires budget]", "[thread] Cancel the photobooth before Tuesday and we stay in the envelope"]
      then: {answer: {budget: Cancel the photobooth before Tuesday}}
    # small talk
    - turns: ["Hello hello, you are going well this morning ?"]
      then: {nothing: true}

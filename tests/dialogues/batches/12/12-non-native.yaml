# Hungarian, quality technician in a brewery
- now: 2027-01-11 08:10        # Monday
  schedules:
    tanks: {task: measure the tank pressure, cron: "0 10 * * 1-5"}
    yeast: {task: order fresh yeast, cron: "0 14 * * 3"}
    labreport: {task: send the lab report to Gabor, cron: "0 16 * * 5"}
    choir: {task: go to choir rehearsal, cron: "30 18 * * 2,4"}
    tyres: {task: bring the car for tyre change, at: 2027-01-14 12:00}
    passport: {task: collect passport at the consulate, at: 2027-01-20 11:00}
    batches: {ask: "Which batches failed the test?", cron: "0 15 * * 1"}
    sauna: {task: book the sauna, cron: "0 9 * * 6", paused: true}
  dialogues:
    - turns: ["What kind of programs do I have on Thursday?"]
      then: {agenda: 2027-01-14}
    - turns: ["Please write down to me the tomorrow's things", "And with Wednesday what is the situation?"]
      then: {agenda: 2027-01-13}
    - turns: ["It does not come to my mind, on which day I have to go for the passport?"]
      then: {shows: [passport]}
    - turns: ["On this Thursday I will not can go to the choir, leave it out please"]
      then: {skip: {choir: [2027-01-14]}}
    - turns: ["The tomorrow's tank pressure let it be at 11 o'clock, the other days remain"]
      then: {move: {tanks: {2027-01-12 10:00: 2027-01-12 11:00}}}
    - turns: ["On this week exceptionally bring forward the lab report onto Thursday"]
      then: {move: {labreport: {2027-01-15 16:00: 2027-01-14 16:00}}}
    - turns: ["The yeast ordering in the future should be on Tuesdays, because the supplier is too slow"]
      then: {series: {yeast: "0 14 * * 2"}}
    - turns: ["Starting with 1st of February the tank pressure I have to measure already at 9"]
      then: {series: {tanks: {cron: "0 9 * * 1-5", from: 2027-02-01}}}
    - turns: ["They telephoned from the garage, the tyre change slides to Friday 13:30"]
      falls_short: missed
      then: {move: {tyres: {2027-01-14 12:00: 2027-01-15 13:30}}}
    - turns: ["The sauna is opened again, you can switch back that reminder"]
      falls_short: missed
      then: {resume: [sauna]}
    - turns: ["I would like to ask the deleting of the choir reminder, I stepped out from there"]
      falls_short: missed
      then: {delete: [choir]}
    - turns: ["From 18 until 22 January, both days included, I will be on holiday in Hungary"]
      then: {skip: {tanks: [2027-01-18..2027-01-22], yeast: [2027-01-20], labreport: [2027-01-22], choir: [2027-01-19, 2027-01-21], batches: [2027-01-18]}}
    - turns: ["Skip the yeast on this week", "Oh I looked it wrongly, we have only one box. Do it back please"]
      then: {nothing: true}
    - turns: ["With two hours before the passport collecting tell me to print the receipt"]
      then: {new: [{task: print the receipt, at: 2027-01-20 09:00}]}
    - turns: ["Remind me please on Wednesday at 8 to calibrate the scale, and after at 13 o'clock to phone the bottle factory"]
      then: {new: [{task: calibrate the scale, at: 2027-01-13 08:00}, {task: bottle factory, at: 2027-01-13 13:00}]}
    - turns: ["Remind me on Friday at 11 to clean the microscope", "Rather 12 should be"]
      then: {new: [{task: clean the microscope, at: 2027-01-15 12:00}]}
    - turns: ["Remind me tomorrow at 3pm to sign the delivery notes", "Sorry, this not to me has to go but to @Lee"]
      then: {new: [{task: sign the delivery notes, at: 2027-01-12 15:00, to: Lee}]}
    - turns: ["[fires tanks]", "I am down in the cellar, tell it again 25 minutes later"]
      then: {snooze: {tanks: 2027-01-11 10:25}}
    - turns: ["[fires batches]", "[thread] Stop the number 42 until Friday, it became sour. The others are in order"]
      then: {answer: {batches: it became sour}}
    - turns: ["I wish you good morning and a nice week!"]
      then: {nothing: true}

# Colombian, office manager in a dental clinic
- now: 2027-01-19 09:20        # Tuesday
  schedules:
    confirm: {task: confirm the patient appointments, cron: "0 11 * * 1-5"}
    rentclinic: {task: pay the clinic rent, cron: "0 10 1 * *"}
    rentflat: {task: pay the apartment rent, cron: "0 19 3 * *"}
    gloves: {task: count the gloves and masks, cron: "0 15 * * 4"}
    abuela: {task: call my grandmother, cron: "0 17 * * 0"}
    teacher: {task: meeting with Mateo's teacher, at: 2027-01-21 16:30}
    insurance: {task: send the insurance claims, at: 2027-01-22 13:00}
    cash: {ask: "How much cash is in the register?", cron: "30 17 * * 2,5"}
  dialogues:
    - turns: ["Hello, a question, what I have pending for the day Friday?"]
      then: {agenda: 2027-01-22}
    - turns: ["Do me the favor and show me how is my agenda the next week"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["Which reminders I have that are of the rent?"]
      then: {shows: [rentclinic, rentflat]}
    - turns: ["At what hour is the thing with the teacher of Mateo?", "Run it half hour more late please"]
      then: {move: {teacher: {2027-01-21 16:30: 2027-01-21 17:00}}}
    - turns: ["This Sunday don't remember me to call my grandmother, she is going to be here in my house"]
      then: {skip: {abuela: [2027-01-24]}}
    - turns: ["Only for this week, the count of gloves pass it for the Friday at 10 of the morning"]
      then: {move: {gloves: {2027-01-21 15:00: 2027-01-22 10:00}}}
    - turns: ["The confirmation of patients I need it also the Saturdays, now we are attending that day"]
      then: {series: {confirm: "0 11 * * 1-6"}}
    - turns: ["The rent of the apartment change it for the 5 of each month"]
      then: {series: {rentflat: "0 19 5 * *"}}
    - turns: ["The claims of the insurance I already sent them yesterday in the night"]
      then: {delete: [insurance]}
    - turns: ["Eliminate the reminder of the rent please"]
      then: {asks: true}
    - turns: ["Suspend me the question of the cash until new notice"]
      then: {pause: [cash]}
    - turns: ["What a pity with you, I woke up with fever and today I am not going to work"]
      then: {skip: {confirm: [2027-01-19], cash: [2027-01-19]}}
    - turns: ["Erase the meeting with the teacher", "[approve]", "Ay no, I equivocated, leave it like it was before"]
      then: {nothing: true}
    - turns: ["Advise me of the meeting with the teacher also with 45 minutes of anticipation"]
      then: {new: [{task: teacher, at: 2027-01-21 15:45}]}
    - turns: ["Take out the one of the insurance claims and put me a new one the Monday at 10am to call the accountant"]
      falls_short: missed
      then: {delete: [insurance], new: [{task: call the accountant, at: 2027-01-25 10:00}]}
    - turns: ["Remind me every Monday at 8am to test the sterilizer", "And the Wednesdays equally"]
      then: {new: [{task: test the sterilizer, cron: "0 8 * * 1,3"}]}
    - turns: ["Remind me tomorrow at 2pm to buy coffee", "Better no, forget it, the doctor already brought"]
      then: {nothing: true}
    - turns: ["[fires confirm]", "Ready, I already called to all of them"]
      then: {done: [confirm]}
    - turns: ["[fires cash]", "Still I don't count it, ask me another time in 15 minutes"]
      then: {snooze: {cash: 2027-01-19 17:45}}
    - turns: ["Thousand thanks, very kind, we talk tomorrow"]
      then: {nothing: true}

# Korean, engineer at a battery supplier
- now: 2027-01-06 13:15        # Wednesday
  schedules:
    hq: {task: video call with Seoul headquarters, cron: "0 19 * * 1,3"}
    backup: {task: back up the test data, cron: "30 16 * * 1-5"}
    ginseng: {task: drink red ginseng, cron: "0 7 * * *"}
    expense: {task: submit the expense receipts, cron: "0 11 * * 5"}
    dmv: {task: driving test at the DMV, at: 2027-01-12 10:00}
    gift: {task: buy a gift for the team leader, at: 2027-01-09 14:00}
    phrase: {ask: "What English expression did you learn?", cron: "0 21 * * 3"}
    golf: {task: golf practice, cron: "0 8 * * 0", paused: true}
  dialogues:
    - turns: ["I am curious about my schedule of this Saturday"]
      then: {agenda: 2027-01-09}
    - turns: ["1/12 what is there? Please kindly share"]
      then: {agenda: 2027-01-12}
    - turns: ["By any chance, did I register alarm about expense receipt?"]
      then: {shows: [expense]}
    - turns: ["Today is company dinner so I will pass the headquarters call, today only"]
      falls_short: missed
      then: {skip: {hq: [2027-01-06]}}
    - turns: ["In case of this Friday, please pull the data backup to PM 3"]
      then: {move: {backup: {2027-01-08 16:30: 2027-01-08 15:00}}}
    - turns: ["Because of health checkup, ginseng alarm is no need on 13th and 14th"]
      then: {skip: {ginseng: [2027-01-13, 2027-01-14]}}
    - turns: ["Ginseng time is too much early. Please make 7:40 every day"]
      then: {series: {ginseng: "40 7 * * *"}}
    - turns: ["From now Seoul call is only Monday. Wednesday one is disappeared"]
      falls_short: missed
      then: {series: {hq: "0 19 * * 1"}}
    - turns: ["My driving test is delayed to January 26th. Time is same"]
      then: {move: {dmv: {2027-01-12 10:00: 2027-01-26 10:00}}}
    - turns: ["Please make this Saturday totally empty"]
      then: {skip: {ginseng: [2027-01-09]}, delete: [gift]}
    - turns: ["I want to take a rest from English expression question for a while. Not delete, just stop"]
      then: {pause: [phrase]}
    - turns: ["I will use annual leave on this Friday, whole day. Please refer"]
      then: {skip: {backup: [2027-01-08], ginseng: [2027-01-08], expense: [2027-01-08]}}
    - turns: ["Skip data backup tomorrow", "Skip expense receipts this Friday also", "Sorry, last one was my miss. Please roll back only that"]
      then: {skip: {backup: [2027-01-07]}}
    - turns: ["One day before of driving test, remind me to practice parking"]
      then: {new: [{task: practice parking, at: 2027-01-11 10:00}]}
    - turns: ["I have two request. Restart golf practice alarm, and delete team leader gift alarm"]
      then: {resume: [golf], delete: [gift]}
    - turns: ["Remind me tomorrow at 10am to check the sell voltage", "Ah, typo. Not sell voltage, cell voltage is right"]
      then: {new: [{task: cell voltage, at: 2027-01-07 10:00}]}
    - turns: ["Please remind me to return the multimeter", "Friday 2pm would be good to me"]
      then: {new: [{task: return the multimeter, at: 2027-01-08 14:00}]}
    - turns: ["[fires backup]", "Test is still ongoing. I will do at 6 o'clock, please notice me then"]
      falls_short: missed
      then: {snooze: {backup: 2027-01-06 18:00}}
    - turns: ["[fires phrase]", "[thread] Call it a day. It means finish the work"]
      then: {answer: {phrase: Call it a day}}
    - turns: ["You worked hard today also. Did you have lunch? ^^"]
      then: {nothing: true}

# Turkish, export clerk at a textile importer
- now: 2027-01-14 10:40        # Thursday
  schedules:
    rate: {task: note the dollar exchange rate, cron: "15 9 * * 1-5"}
    containers: {task: track the containers, cron: "0 13 * * 2,4"}
    salesmeet: {task: sales meeting, cron: "0 10 * * 1"}
    whmeet: {task: warehouse meeting, cron: "0 15 * * 3"}
    samples: {task: ship the fabric samples, at: 2027-01-15 14:00}
    airport: {task: pick up my mother from the airport, at: 2027-01-23 17:00}
    physio: {task: do the knee exercises, cron: "0 20 * * *"}
    orders: {ask: "How many orders came in this week?", cron: "0 17 * * 4"}
  dialogues:
    - turns: ["For today what is remaining in my program?"]
      then: {agenda: 2027-01-14}
    - turns: ["Monday day which works do I have, can you look?", "Okay, one day after?"]
      then: {agenda: 2027-01-19}
    - turns: ["My mother's airport reminder was at what time, I forgot"]
      then: {shows: [airport]}
    - turns: ["Is there a something about electricity bill in my reminders?"]
      then: {asks: true}
    - turns: ["Can we take the meeting to 11 o'clock, permanently?", "Sales one I mean"]
      then: {series: {salesmeet: "0 11 * * 1"}}
    - turns: ["In 20 January warehouse meeting will not be made, there is stock counting"]
      then: {skip: {whmeet: [2027-01-20]}}
    - turns: ["Guests are coming, this evening's knee exercises let's throw to 10"]
      then: {move: {physio: {2027-01-14 20:00: 2027-01-14 22:00}}}
    - turns: ["Next week don't send the dollar rate reminder at all, my colleague will look. After that week continue normal"]
      then: {skip: {rate: [2027-01-18..2027-01-22]}}
    - turns: ["Doctor said one time is not enough, so knee exercises every morning at 8 also add"]
      then: {series: {physio: "0 8,20 * * *"}}
    - turns: ["Customer gave up from the order, there is no need anymore to ship fabric samples"]
      then: {delete: [samples]}
    - turns: ["Close the container tracking until 1 February, then open again"]
      then: {skip: {containers: [2027-01-14..2027-01-31]}}
    - turns: ["19 and 20 January I am on permission, I will not be in the office"]
      then: {skip: {rate: [2027-01-19, 2027-01-20], containers: [2027-01-19], whmeet: [2027-01-20], physio: [2027-01-19, 2027-01-20]}}
    - turns: ["Make the warehouse meeting at 4pm every Wednesday", "[approve]", "Pardon, I understood my boss wrong. Take this change back"]
      then: {nothing: true}
    - turns: ["Every time 30 minutes before from the sales meeting, remind me to print the price list"]
      then: {new: [{task: print the price list, cron: "30 9 * * 1"}]}
    - turns: ["Remind me tomorrow at 11 to call the customs broker", "[approve]", "At 11 he is not available, let it be 11:45"]
      then: {new: [{task: call the customs broker, at: 2027-01-15 11:45}]}
    - turns: ["Remind me on Tuesday at 4pm to prepare the packing list", "One minute, on Tuesday what else was there?", "Okay no problem, I am approving the packing list one"]
      falls_short: missed
      then: {new: [{task: prepare the packing list, at: 2027-01-19 16:00}]}
    - turns: ["[fires containers]", "I handled it, you can put tick"]
      then: {done: [containers]}
    - turns: ["[fires containers]", "This is done. On Saturday at 11 remind the same thing one more time"]
      then: {done: [containers], new: [{task: track the containers, at: 2027-01-16 11:00}]}
    - turns: ["[fires orders]", "Tomorrow what is there in my program?"]
      then: {agenda: 2027-01-15}
    - turns: ["Health to your hands my friend, since Monday I didn't forget anything"]
      then: {nothing: true}

# French, pastry chef in a hotel
- now: 2027-01-22 11:30        # Friday
  schedules:
    starter: {task: feed the sourdough starter, cron: "0 14 * * *"}
    butter: {task: order butter and cream, cron: "0 9 * * 1,4"}
    rota: {task: post the kitchen rota, cron: "0 16 * * 5"}
    fridge: {task: defrost the freezer, cron: "0 15 * * 2"}
    tasting: {task: wedding cake tasting, at: 2027-01-27 15:00}
    oven: {task: call the oven technician, at: 2027-01-22 12:30}
    lawyer: {task: see the immigration lawyer, at: 2027-02-02 10:30}
    waste: {ask: "What did we throw away today?", cron: "0 18 * * 1-5"}
    pool: {task: go to the swimming pool, cron: "0 19 * * 3", paused: true}
  dialogues:
    - turns: ["Can you give me my planning of Wednesday ?"]
      then: {agenda: 2027-01-27}
    - turns: ["I have what of planned this week-end ?"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["It is when already, my rendez-vous with the lawyer ?"]
      then: {shows: [lawyer]}
    - turns: ["No order of butter this Monday, it rests us a lot in the cold room"]
      then: {skip: {butter: [2027-01-25]}}
    - turns: ["The rota of today, thanks to report it to tomorrow 10h"]
      then: {move: {rota: {2027-01-22 16:00: 2027-01-23 10:00}}}
    - turns: ["We make jump the next defrost of the freezer, just this one"]
      then: {skip: {fridge: [2027-01-26]}}
    - turns: ["The question of what we throw away, don't ask it to me the Fridays anymore"]
      then: {series: {waste: "0 18 * * 1-4"}}
    - turns: ["For the butter and cream it will be henceforth at 8h15, the same days"]
      then: {series: {butter: "15 8 * * 1,4"}}
    - turns: ["The bride has advanced the tasting of one hour"]
      then: {move: {tasting: {2027-01-27 15:00: 2027-01-27 14:00}}}
    - turns: ["It's good, I come to post the rota of this week, it is already on the wall"]
      then: {skip: {rota: [2027-01-22]}}
    - turns: ["You can suppress definitively the freezer thing, the new one defrosts itself alone"]
      then: {delete: [fridge]}
    - turns: ["I am absent Monday and Tuesday, I take my days of rest"]
      then: {skip: {starter: [2027-01-25, 2027-01-26], butter: [2027-01-25], fridge: [2027-01-26], waste: [2027-01-25, 2027-01-26]}}
    - turns: ["Put the sourdough in pause", "Finally no, come back in arrear please, it was a bad idea"]
      then: {nothing: true}
    - turns: ["My train for Boston is Sunday at 17h20, prevent me one hour in advance"]
      then: {new: [{task: train, at: 2027-01-24 16:20}]}
    - turns: ["Recall me Monday at 10h to temper the chocolate and Thursday at 15h to make the inventory"]
      then: {new: [{task: temper the chocolate, at: 2027-01-25 10:00}, {task: inventory, at: 2027-01-28 15:00}]}
    - turns: ["Remind me on Tuesday at 11am to buy vanilla", "Yes it goes very well like this"]
      then: {new: [{task: buy vanilla, at: 2027-01-26 11:00}]}
    - turns: ["[fires oven]", "He doesn't respond. Relaunch me in three quarters of hour"]
      then: {snooze: {oven: 2027-01-22 13:15}}
    - turns: ["[fires oven]", "In fact I would like to have this one all the Fridays at the same hour"]
      then: {new: [{task: call the oven technician, cron: "30 12 * * 5"}]}
    - turns: ["[fires waste]", "A dozen of croissants and two lemon tarts who were burned"]
      then: {answer: {waste: two lemon tarts}}
    - turns: ["Tell me, by curiosity, you are a true person or a robot ?"]
      falls_short: missed
      then: {nothing: true}

# Voice: non-native. Model-written and model-labelled.

# A Brazilian coordinator at a freight forwarder
- now: 2027-01-11 08:10   # Monday
  schedules:
    containers: {task: check the container arrivals, cron: "45 8 * * 1-5"}
    customs: {task: send the customs declarations, cron: "0 14 * * 2,4"}
    mother: {task: call my mother in Recife, cron: "0 17 * * 0"}
    consulate: {task: go to the consulate for the passport, at: 2027-01-20 10:30}
    mechanic: {task: leave the car at the mechanic, at: 2027-01-13 07:30}
    rent: {task: pay the rent, cron: "0 10 1 * *"}
    delays: {ask: "Which shipments are delayed?", cron: "30 11 * * 1,5"}
    capoeira: {task: capoeira training, cron: "0 19 * * 3", paused: true}
  dialogues:
    - turns: ["Good morning, what I have marked for Wednesday?"]
      then: {agenda: 2027-01-13}
    - turns: ["pass me my commitments of tomorrow please", "and in the Friday, has something?"]
      then: {agenda: 2027-01-15}
    - turns: ["I have a doubt, the consulate is in which day?"]
      then: {shows: [consulate]}
    - turns: ["Exists some reminder for I pay the rent?"]
      then: {shows: [rent]}
    - turns: ["I need anticipate the customs declarations of this Thursday to 11h"]
      then: {move: {customs: {2027-01-14 14:00: 2027-01-14 11:00}}}
    - turns: ["Day 18 the port don't open, so don't need remember me of the containers in this day"]
      then: {skip: {containers: [2027-01-18]}}
    - turns: ["This week I will call to my mother on Saturday in the place of Sunday, same hour"]
      then: {move: {mother: {2027-01-17 17:00: 2027-01-16 17:00}}}
    - turns: ["The container arrivals is being too early for me. Put always 9h15"]
      then: {series: {containers: "15 9 * * 1-5"}}
    - turns: ["the rent pass to be every day 5 of the month, not more day 1"]
      then: {series: {rent: "0 10 5 * *"}}
    - turns: ["The consulate remarked my appointment for day 27 of January, at 14h"]
      then: {move: {consulate: {2027-01-20 10:30: 2027-01-27 14:00}}}
    - turns: ["You can exclude the reminder of the mechanic, I sold the car"]
      then: {delete: [mechanic]}
    - turns: ["My knee is good again! Can reactivate the capoeira"]
      then: {resume: [capoeira]}
    - turns: ["I will be of vacations from day 25 until day 29 of January, including the 29"]
      then: {skip: {containers: [2027-01-25..2027-01-29], customs: [2027-01-26, 2027-01-28], delays: [2027-01-25, 2027-01-29]}}
    - turns: ["skip the customs of tomorrow", "Ops, I made confusion. Let how it was before"]
      then: {nothing: true}
    - turns: ["Advise me about the consulate with 2 hours of antecedence also"]
      then: {new: [{task: consulate, at: 2027-01-20 08:30}]}
    - turns: ["Remember me tomorrow at 10am to sign the insurance and at 4pm to answer the client of Santos"]
      then: {new: [{task: insurance, at: 2027-01-12 10:00}, {task: Santos, at: 2027-01-12 16:00}]}
    - turns: ["Remind me on Thursday at 3pm to print the labels", "thinking better, put 4 and a half"]
      then: {new: [{task: labels, at: 2027-01-14 16:30}]}
    - turns: ["Remind me on Friday at 10am to book the truck", "in true who needs receive this is @Sam, not I"]
      then: {new: [{task: truck, at: 2027-01-15 10:00, to: Sam}]}
    - turns: ["[fires containers]", "I am in the traffic yet, call me again from here to 25 minutes"]
      then: {snooze: {containers: 2027-01-11 09:10}}
    - turns: ["[fires delays]", "[thread] Cancel was the ship of Tuesday, so the coffee load stays for next week"]
      then: {answer: {delays: the coffee load}}

# A Korean quality engineer
- now: 2027-01-19 10:15   # Tuesday
  schedules:
    defect: {task: upload the defect report, cron: "0 16 * * 1-5"}
    expense: {task: submit the expense report, cron: "0 11 * * 5"}
    hq: {task: video meeting with Seoul headquarters, cron: "0 19 * * 1,3"}
    ginseng: {task: take red ginseng, cron: "0 13 * * *"}
    teacher: {task: meet Jiwoo's homeroom teacher, at: 2027-01-21 15:30}
    gauge: {task: return the borrowed gauge, at: 2027-01-26 09:30}
    line: {ask: "Was there any line stop today?", cron: "30 17 * * 2,4"}
  dialogues:
    - turns: ["Excuse me. This Thursday my schedule is how?"]
      then: {agenda: 2027-01-21}
    - turns: ["I want to grasp next week whole schedule. Please share to me"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["By any chance, did I registered alarm about gauge?"]
      then: {shows: [gauge]}
    - turns: ["Tomorrow headquarters meeting is not exist. Only tomorrow please take out"]
      then: {skip: {hq: [2027-01-20]}}
    - turns: ["Today defect report, please delay 1 hour. Other days keep same"]
      then: {move: {defect: {2027-01-19 16:00: 2027-01-19 17:00}}}
    - turns: ["when is expense report?", "This week only, can you pull it to Thursday?"]
      then: {move: {expense: {2027-01-22 11:00: 2027-01-21 11:00}}}
    - turns: ["Ginseng alarm is no need in weekends. Weekday only please"]
      then: {series: {ginseng: "0 13 * * 1-5"}}
    - turns: ["From February, Seoul meeting time will be PM 8:00. Please reflect it"]
      then: {series: {hq: {cron: "0 20 * * 1,3", from: 2027-02-01}}}
    - turns: ["Gauge I gave back already yesterday^^"]
      then: {delete: [gauge]}
    - turns: ["Please erase report alarm"]
      then: {asks: true}
    - turns: ["Ginseng is all finished at home. Please stop that alarm for a while, I will tell you when I buy again"]
      then: {pause: [ginseng]}
    - turns: ["This Friday I use my annual leave, so I am absent all day"]
      then: {skip: {defect: [2027-01-22], expense: [2027-01-22], ginseng: [2027-01-22]}}
    - turns: ["delete homeroom teacher alarm", "[approve]", "Ah it was my mistake. Please restore to original"]
      then: {nothing: true}
    - turns: ["Before 40 minutes of homeroom teacher meeting, please tell me to call taxi"]
      then: {new: [{task: taxi, at: 2027-01-21 14:50}]}
    - turns: ["Two requests. Gauge alarm please delete, and remind me Friday 2pm to order new caliper"]
      then: {delete: [gauge], new: [{task: caliper, at: 2027-01-22 14:00}]}
    - turns: ["Please remind me every Monday 8am to check humidity sensor", "Thursday also same please"]
      then: {new: [{task: humidity sensor, cron: "0 8 * * 1,4"}]}
    - turns: ["Remind me tomorrow 11am to email the supplier", "Sorry for bother, you don't have to make it. He called me just now"]
      then: {nothing: true}
    - turns: ["[fires ginseng]", "Yes I ate it~"]
      then: {done: [ginseng]}
    - turns: ["[fires line]", "Line 2 was stopped 15 minutes because of conveyor jam"]
      then: {answer: {line: conveyor jam}}
    - turns: ["Thank you for your hard work today also. Have a good lunch"]
      then: {nothing: true}

# A Polish site manager
- now: 2027-01-06 09:20   # Wednesday
  schedules:
    scaffold: {task: inspect the scaffolding, cron: "30 7 * * 1,4"}
    hours: {task: approve the crew hours, cron: "0 15 * * 5"}
    diary: {task: fill in the site diary, cron: "30 16 * * 1-5"}
    concrete: {task: confirm the concrete delivery, at: 2027-01-06 12:00}
    crane: {task: crane inspection, at: 2027-01-12 10:00}
    physio: {task: go to the physiotherapist, at: 2027-01-14 18:00}
    flowers: {task: buy flowers for Kasia, at: 2027-01-08 17:30}
    safety: {ask: "Any near misses this week?", cron: "0 13 * * 5"}
    pool: {task: swimming pool with the kids, cron: "0 10 * * 6", paused: true}
  dialogues:
    - turns: ["What I have in plans on after tomorrow?"]
      then: {agenda: 2027-01-08}
    - turns: ["Show how looks my 12.01"]
      then: {agenda: 2027-01-12}
    - turns: ["On which hour I have this physiotherapist?"]
      then: {shows: [physio]}
    - turns: ["In nearest Monday we don't make scaffolding inspection, will be too big wind"]
      then: {skip: {scaffold: [2027-01-11]}}
    - turns: ["Crew hours in this Friday give exceptionally on 12:30"]
      then: {move: {hours: {2027-01-08 15:00: 2027-01-08 12:30}}}
    - turns: ["Today without site diary please", "and tomorrow also not"]
      then: {skip: {diary: [2027-01-06, 2027-01-07]}}
    - turns: ["Change scaffolding for permanent on Tuesdays and Fridays, hour stays this same"]
      then: {series: {scaffold: "30 7 * * 2,5"}}
    - turns: ["Since now we are working also in Saturdays, so add Saturdays to site diary"]
      then: {series: {diary: "30 16 * * 1-6"}}
    - turns: ["Inspector phoned, crane inspection will be not 12th but 15th January"]
      then: {move: {crane: {2027-01-12 10:00: 2027-01-15 10:00}}}
    - turns: ["Crew hours for this week I have already approved"]
      then: {skip: {hours: [2027-01-08]}}
    - turns: ["Physiotherapist is not actual anymore, I resigned from it. Throw it out"]
      then: {delete: [physio]}
    - turns: ["I am on sick leave today and tomorrow, I catched flu"]
      then: {skip: {diary: [2027-01-06, 2027-01-07], scaffold: [2027-01-07]}}
    - turns: ["move crane inspection on 13:00", "[approve]", "No, however it was good before. Take back this change"]
      then: {nothing: true}
    - turns: ["One day earlier than crane inspection remind me to prepare certificates"]
      then: {new: [{task: certificates, at: 2027-01-11 10:00}]}
    - turns: ["Flowers and physiotherapist, both this reminders are to delete"]
      then: {delete: [flowers, physio]}
    - turns: ["Remind me tomorrow at 11 to order bricks", "not bricks, there should be written roof tiles"]
      then: {new: [{task: roof tiles, at: 2027-01-07 11:00}]}
    - turns: ["Remind me on Friday at 8am to call the electrician", "moment, what I have else in Friday?", "ok, it can be, I confirm"]
      then: {new: [{task: electrician, at: 2027-01-08 08:00}]}
    - turns: ["[fires concrete]", "They don't pick up phone. Remind again for half hour"]
      then: {snooze: {concrete: 2027-01-06 12:30}}
    - turns: ["[fires concrete]", "It is arranged. Remind me this same once more 13 January at 12:00"]
      then: {done: [concrete], new: [{task: concrete, at: 2027-01-13 12:00}]}
    - turns: ["All the best in New Year, and nice Wednesday for you"]
      then: {nothing: true}

# An Egyptian pharmacist
- now: 2027-01-14 11:05   # Thursday
  schedules:
    fridge: {task: record the fridge temperature, cron: "0 12 * * 1-6"}
    stock: {task: order stock from the wholesaler, cron: "0 15 * * 1,4"}
    expired: {task: remove expired medicines from the shelves, cron: "0 9 28 * *"}
    karate: {task: take Youssef to karate, cron: "30 17 * * 2"}
    dentme: {task: my dentist appointment, at: 2027-01-19 08:30}
    dentmariam: {task: Mariam's dentist appointment, at: 2027-01-22 16:00}
    airport: {task: pick up my uncle from the airport, at: 2027-01-16 20:00}
    shortage: {ask: "Which medicines are short?", cron: "0 14 * * 4"}
    english: {task: study for the English exam, cron: "0 21 * * 0,3", paused: true}
  dialogues:
    - turns: ["Dear, what is remaining on me today?"]
      then: {agenda: 2027-01-14}
    - turns: ["Is there any things for me in the coming Saturday?", "and the day which after it?"]
      then: {agenda: 2027-01-17}
    - turns: ["Kindly tell me all the reminders which related to the dentist"]
      then: {shows: [dentme, dentmariam]}
    - turns: ["The expired medicines, you are reminding me by it when exactly?"]
      then: {shows: [expired]}
    - turns: ["The karate of day 26 January there is no, the coach is travelling"]
      then: {skip: {karate: [2027-01-26]}}
    - turns: ["If you please, the stock order of today make it 5 instead from 3, this time only"]
      then: {move: {stock: {2027-01-14 15:00: 2027-01-14 17:00}}}
    - turns: ["Postpone for me the dentist one hour please"]
      then: {asks: true}
    - turns: ["I want the fridge temperature to come two times, the 12 as it is and another one 6 in the evening, in the same days"]
      then: {series: {fridge: "0 12,18 * * 1-6"}}
    - turns: ["what time is the karate?", "Make it each Wednesday from now and going, no more Tuesday"]
      then: {series: {karate: "30 17 * * 3"}}
    - turns: ["My uncle his plane is delayed, the airport became Sunday 6 in the morning"]
      then: {move: {airport: {2027-01-16 20:00: 2027-01-17 06:00}}}
    - turns: ["Return the English exam reminder to work again, I want to back for studying"]
      then: {resume: [english]}
    - turns: ["Make the Tuesday 19 January empty totally, remove every thing in it"]
      then: {skip: {fridge: [2027-01-19], karate: [2027-01-19]}, delete: [dentme]}
    - turns: ["I am travelling to Cairo in 1 February and my last day of vacation is 6 February inshallah, don't send me in this period"]
      then: {skip: {fridge: [2027-02-01..2027-02-06], stock: [2027-02-01, 2027-02-04], karate: [2027-02-02], shortage: [2027-02-04]}}
    - turns: ["pause the stock order", "Sorry sorry I did it by wrong, undo it please"]
      then: {nothing: true}
    - turns: ["Before the dentist of Mariam by one hour, remind me to bring her from the school"]
      then: {new: [{task: school, at: 2027-01-22 15:00}]}
    - turns: ["Please remind me to renew the pharmacy license", "the coming Monday, 10 and quarter in the morning"]
      then: {new: [{task: license, at: 2027-01-18 10:15}]}
    - turns: ["Remind me tomorrow at 4pm to count the cash drawer", "[approve]", "Excuse me I forgot, 4 I will be busy. Let it 6"]
      then: {new: [{task: cash drawer, at: 2027-01-15 18:00}]}
    - turns: ["[fires fridge]", "I have a customer with me now, come back to me after quarter hour"]
      then: {snooze: {fridge: 2027-01-14 12:15}}
    - turns: ["[fires shortage]", "Not now please, ask me in a later time"]
      falls_short: missed
      then: {snooze: {shortage: 2027-01-14 14:20}}
    - turns: ["Morning of goodness my friend, how is your day going?"]
      then: {nothing: true}

# A French pastry chef
- now: 2027-01-22 08:40   # Friday
  schedules:
    starter: {task: feed the sourdough starter, cron: "0 10 * * *"}
    butter: {task: order butter and flour, cron: "0 11 * * 2"}
    rota: {task: publish the staff rota, cron: "0 14 * * 4"}
    ovens: {task: deep clean the ovens, cron: "0 16 * * 1"}
    tasting: {task: wedding cake tasting, at: 2027-01-27 15:00}
    accountant: {task: call the accountant, at: 2027-01-22 11:30}
    boxes: {task: collect the boxes from the printer, at: 2027-02-02 09:30}
    unsold: {ask: "What was left unsold today?", cron: "0 18 * * 5,6"}
  dialogues:
    - turns: ["Hello, it is what the program for this week-end ?"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["Can you say me what is previewed the 2 February ?"]
      then: {agenda: 2027-02-02}
    - turns: ["I don't remember me if I have put something for the wedding cake, you can verify ?"]
      then: {shows: [tasting]}
    - turns: ["We make jump the cleaning of the ovens Monday 25, just for this time"]
      then: {skip: {ovens: [2027-01-25]}}
    - turns: ["Is it possible to shift the order of butter of Tuesday 26 at Monday 25, 9h30 ?"]
      then: {move: {butter: {2027-01-26 11:00: 2027-01-25 09:30}}}
    - turns: ["No sourdough starter the 30 and the 31 January, it is my colleague who occupies of it"]
      then: {skip: {starter: [2027-01-30, 2027-01-31]}}
    - turns: ["Finally I prefer the staff rota all the Wednesdays at 16h"]
      then: {series: {rota: "0 16 * * 3"}}
    - turns: ["To start from the 8 February, the sourdough will be at 7h each morning. Before this date we change nothing"]
      then: {series: {starter: {cron: "0 7 * * *", from: 2027-02-08}}}
    - turns: ["The clients have annulled the tasting, there is no more wedding..."]
      then: {delete: [tasting]}
    - turns: ["Put in pause the ovens, and you retake it the 15 February"]
      then: {skip: {ovens: [2027-01-25, 2027-02-01, 2027-02-08]}}
    - turns: ["Thank you to suppress the reminder of the hairdresser"]
      then: {asks: true}
    - turns: ["For information I am in holidays all the next week, of Monday to Sunday"]
      then: {skip: {starter: [2027-01-25..2027-01-31], butter: [2027-01-26], rota: [2027-01-28], ovens: [2027-01-25], unsold: [2027-01-29, 2027-01-30]}}
    - turns: ["skip the butter order on Tuesday", "skip also the rota on Thursday", "Ah no, I am wrong for this last one, come back in arrear"]
      then: {skip: {butter: [2027-01-26]}}
    - turns: ["The eve of the tasting at 17h, make me think to bake the sponges"]
      then: {new: [{task: sponges, at: 2027-01-26 17:00}]}
    - turns: ["Recall me Monday at 8h to call the dairy, and after at 13h to pay the gas bill"]
      then: {new: [{task: dairy, at: 2027-01-25 08:00}, {task: gas bill, at: 2027-01-25 13:00}]}
    - turns: ["Remind me on Tuesday at 2pm to check the vanilla stock", "In fact not only one time, all the Tuesdays"]
      then: {new: [{task: vanilla, cron: "0 14 * * 2"}]}
    - turns: ["[fires starter]", "It's good, I come to do it, it is finished"]
      then: {done: [starter]}
    - turns: ["[fires accountant]", "I have the hands in the dough, I will do it rather at 15h"]
      then: {snooze: {accountant: 2027-01-22 15:00}}
    - turns: ["[fires unsold]", "[thread] Tomorrow we make less of eclairs, it rests 12 and also 3 baguettes"]
      then: {answer: {unsold: it rests 12 and also 3 baguettes}}
    - turns: ["Merci, you are very gentle. Good week-end and at Monday !"]
      then: {nothing: true}

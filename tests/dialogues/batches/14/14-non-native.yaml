# People for whom English is a second language.

- now: 2027-03-02 08:30        # a Tuesday; from Brazil
  schedules:
    daily: {task: enter in the daily meeting, cron: "15 9 * * 1-5"}
    english: {task: English class, cron: "0 19 * * 2,4"}
    grandma: {task: call to my grandmother, cron: "0 12 * * 0"}
    card: {task: pay the credit card, cron: "0 10 10 * *"}
    consulate: {task: go to the consulate, at: 2027-03-05 11:00}
    mechanic: {task: take the car to the mechanic, at: 2027-03-08 08:00}
    sales: {ask: "How many clients you visited?", cron: "0 11 * * 2"}
    gym: {task: go to the gym, cron: "0 7 * * 1,3,5", paused: true}
  dialogues:
    - turns: ["Good morning, all good? What I have marked for thursday?"]
      then: {agenda: 2027-03-04}
    - turns: ["I have a doubt, which day is the consulate? I don't remember more"]
      then: {shows: [consulate]}
    - turns: ["I need to remark the mechanic, pass it for day 9 of March, in the same hour"]
      then: {move: {mechanic: {2027-03-08 08:00: 2027-03-09 08:00}}}
    - turns: ["This thursday will not have English class, the teacher is of vacation"]
      then: {skip: {english: [2027-03-04]}}
    - turns: ["The daily changed of hour, now is always 9h45"]
      falls_short: missed
      then: {series: {daily: "45 9 * * 1-5"}}
    - turns: ["Can exclude the reminder of the credit card, I put it in automatic debit"]
      then: {delete: [card]}
    - turns: ["I will come back to train! Active again the reminder of the gym please"]
      then: {resume: [gym]}
    - turns: ["I will stay of vacation from 22 until 26 of March, including the 26, don't send me nothing in these days"]
      then: {skip: {daily: [2027-03-22..2027-03-26], english: [2027-03-23, 2027-03-25], sales: [2027-03-23]}}
    - turns: ["Remember me of buy the gift of Larissa tomorrow at 18h"]
      then: {new: [{task: gift, at: 2027-03-03 18:00}]}
    - turns: ["Tomorrow don't need to remind the daily", "Ops, I made confusion, sorry. Undo this"]
      then: {nothing: true}
    - turns: ["Anticipate the consulate for 10h and delete the one of the mechanic, the car is good now"]
      then: {move: {consulate: {2027-03-05 11:00: 2027-03-05 10:00}}, delete: [mechanic]}
    - turns: ["kkkkk you are very good, thanks for all. A hug and until tomorrow"]
      then: {nothing: true}
    - turns: ["Cancel for me the reminder of the dentist, please"]
      then: {asks: true}
    - turns: ["[fires daily]", "I am in the traffic yet, call me again daqui 10 minutes"]
      then: {snooze: {daily: 2027-03-02 09:25}}
    - turns: ["[fires daily]", "Ready, already did"]
      then: {done: [daily]}
    - turns: ["[fires sales]", "[thread] Was seven clients, but one of them remarked for friday"]
      then: {answer: {sales: seven clients}}
    - turns: ["Remind me friday at 15h to send the proposal", "Thinking better, 15h is very late. Puts 13h"]
      then: {new: [{task: proposal, at: 2027-03-05 13:00}]}
    - turns: ["Remind me all the mondays at 8pm to prepare the lunch boxes", "This! Can confirm"]
      then: {new: [{task: lunch boxes, cron: "0 20 * * 1"}]}
    - turns: ["Remind me saturday at 10am to buy charcoal", "Ah no, let it there, don't need more. My brother in law already bought"]
      then: {nothing: true}
    - turns: ["[fires sales]", "Before of answer, show me what I have in the friday"]
      then: {agenda: 2027-03-05}

- now: 2027-05-12 08:45        # a Wednesday; from Germany
  schedules:
    jourfixe: {task: Jour fixe with the purchasing team, cron: "0 10 * * 3"}
    hours: {task: book my working hours, cron: "30 16 * * 1-5"}
    backup: {task: control the server backup, cron: "0 9 * * 1,3"}
    kita: {task: fetch Jonas from the kindergarten, cron: "0 15 * * 2,5"}
    tax: {task: send the documents to the tax advisor, at: 2027-05-14 12:00}
    bike: {task: bring the bicycle to the workshop, at: 2027-05-18 08:00}
    status: {ask: "How is the status of the migration?", cron: "0 14 * * 3"}
  dialogues:
    - turns: ["Which appointments stand on for overmorrow, so Friday?"]
      then: {agenda: 2027-05-14}
    - turns: ["Gives it already a reminder because of the tax advisor?"]
      then: {shows: [tax]}
    - turns: ["The Jour fixe from today must be shifted on tomorrow 11 o'clock. Only this one time."]
      then: {move: {jourfixe: {2027-05-12 10:00: 2027-05-13 11:00}}}
    - turns: ["The Jour fixe falls out on the 19th May."]
      then: {skip: {jourfixe: [2027-05-19]}}
    - turns: ["Ab 1st June I want to become the reminder for the working hours always at 17:00. Until then it stays like it is."]
      then: {series: {hours: {cron: "0 17 * * 1-5", from: 2027-06-01}}}
    - turns: ["Please set the backup reminder until further notice on pause. Not delete!"]
      then: {pause: [backup]}
    - turns: ["The thing with the bicycle has itself settled, I have it self repaired. You can it delete."]
      then: {delete: [bike]}
    - turns: ["I am from 24.05. to 28.05. inclusive in holidays and not reachable."]
      then: {skip: {hours: [2027-05-24..2027-05-28], backup: [2027-05-24, 2027-05-26], kita: [2027-05-25, 2027-05-28], jourfixe: [2027-05-26], status: [2027-05-26]}}
    - turns: ["Please remember me on Monday at 14:15 o'clock on the offer for the new beamer."]
      then: {new: [{task: beamer, at: 2027-05-17 14:15}]}
    - turns: ["Delete please the reminder for the tax advisor.", "[approve]", "Stop, that was a mistake from me. Please make it backwards, I need it still."]
      then: {nothing: true}
    - turns: ["Two points: Firstly, this Friday must I Jonas not fetch. Secondly, the bicycle please on Thursday the 20th shift."]
      then: {skip: {kita: [2027-05-14]}, move: {bike: {2027-05-18 08:00: 2027-05-20 08:00}}}
    - turns: ["Many thanks, that has good functioned. I wish you what!"]
      then: {nothing: true}
    - turns: ["The appointment must be one hour more late."]
      then: {asks: true}
    - turns: ["[fires backup]", "Is erledigt, I have it just now controlled. All in order."]
      then: {done: [backup]}
    - turns: ["[fires backup]", "In the moment it goes not. Please in a quarter hour once again."]
      then: {snooze: {backup: 2027-05-12 09:15}}
    - turns: ["[fires status]", "[thread] We are since Monday with 80 percent finished, the rest comes eventually next week."]
      then: {answer: {status: 80 percent}}
    - turns: ["Remind me every Monday at 8:00 to water the office plants.", "Thursdays please also."]
      then: {new: [{task: office plants, cron: "0 8 * * 1,4"}]}
    - turns: ["Remind me tomorrow at 13:00 to sign the delivery notes.", "No, not me. Therefor is @Lee responsible, he shall become the reminder."]
      then: {new: [{task: delivery notes, at: 2027-05-13 13:00, to: Lee}]}
    - turns: ["Remind me on Saturday at 10:00 to bring away the empty bottles.", "Yes, fits so."]
      then: {new: [{task: empty bottles, at: 2027-05-15 10:00}]}
    - turns: ["From now on I fetch Jonas only more on Tuesdays, the Fridays makes my wife."]
      falls_short: missed
      then: {series: {kita: "0 15 * * 2"}}

- now: 2027-07-19 09:05        # a Monday; from Japan
  schedules:
    report: {task: send daily report to Tokyo, cron: "0 17 * * 1-5"}
    medicine: {task: drink allergy medicine, cron: "30 9 * * *"}
    garbage: {task: put out the garbage, cron: "0 7 * * 2,5"}
    piano: {task: take Yui to piano lesson, cron: "0 10 * * 6"}
    checkup: {task: health checkup at the clinic, at: 2027-07-22 14:00}
    airport: {task: meet Mr. Tanaka at the airport, at: 2027-07-27 11:30}
    dinner: {task: reserve restaurant for Mr. Tanaka, at: 2027-07-21 12:00}
    goal: {ask: "What is this week's goal?", cron: "0 10 * * 1"}
  dialogues:
    - turns: ["Excuse me for your busy time. Please teach me tomorrow's schedule."]
      then: {agenda: 2027-07-20}
    - turns: ["Health checkup is from what time? I want to confirm just in case."]
      then: {shows: [checkup]}
    - turns: ["About airport, the airplane became late. I am happy if you change to 15:30 of same day."]
      then: {move: {airport: {2027-07-27 11:30: 2027-07-27 15:30}}}
    - turns: ["This Saturday, piano lesson is rest. So reminder is not necessary only that day."]
      falls_short: missed
      then: {skip: {piano: [2027-07-24]}}
    - turns: ["Garbage day of my mansion was changed. From now, every Monday and Thursday. Time is same."]
      then: {series: {garbage: "0 7 * * 1,4"}}
    - turns: ["Recently my nose is fine. Could you stop the medicine reminder for a while? I will restart someday, so please do not erase."]
      then: {pause: [medicine]}
    - turns: ["Restaurant reservation, my colleague did already. So that reminder is no need. Sorry for trouble."]
      then: {delete: [dinner]}
    - turns: ["I will take summer vacation 8/11~8/13. During that, please do not send reminders."]
      then: {skip: {report: [2027-08-11..2027-08-13], medicine: [2027-08-11..2027-08-13], garbage: [2027-08-13]}}
    - turns: ["30 minutes before of health checkup, please tell me to bring insurance card."]
      then: {new: [{task: insurance card, at: 2027-07-22 13:30}]}
    - turns: ["Please skip today's daily report.", "I am very sorry, it was my misunderstanding. Please return to original."]
      then: {nothing: true}
    - turns: ["I have two request. Tomorrow 15:00, remind to buy souvenir. And Friday 11:00, remind to print name cards."]
      then: {new: [{task: souvenir, at: 2027-07-20 15:00}, {task: name cards, at: 2027-07-23 11:00}]}
    - turns: ["Thank you for your hard work always. Today is very hot, isn't it. Please take care your body."]
      then: {nothing: true}
    - turns: ["Mr. Tanaka's one, please delete."]
      then: {asks: true}
    - turns: ["[fires medicine]", "Yes, I drank it now. Finished."]
      then: {done: [medicine]}
    - turns: ["[fires medicine]", "Sorry, now I am during meeting. One more time at 11:00 please."]
      then: {snooze: {medicine: 2027-07-19 11:00}}
    - turns: ["[fires goal]", "[thread] Finish the budget draft until Thursday. I will do my best."]
      then: {answer: {goal: budget draft}}
    - turns: ["Please remind me Wednesday 16:00 to correct the receipts.", "Sorry, my spell miss. Not correct the receipts. It is collect the receipts."]
      then: {new: [{task: collect the receipts, at: 2027-07-21 16:00}]}
    - turns: ["I want reminder to call the moving company.", "If possible, Thursday of morning 10 o'clock is good."]
      then: {new: [{task: moving company, at: 2027-07-22 10:00}]}
    - turns: ["Please change the health checkup to Friday.", "Ah, after all, Friday is little difficult. Please do not change. As it is, OK."]
      then: {nothing: true}
    - turns: ["What kind of reminders I am registering now? I want to see all."]
      then: {lists: true}

- now: 2027-10-07 10:10        # a Thursday; from Ukraine
  schedules:
    logs: {task: check error logs, cron: "0 11 * * 1-5"}
    pool: {task: go to swimming pool, cron: "0 19 * * 1,3"}
    parents: {task: call parents, cron: "0 10 * * 6"}
    meters: {task: send meter readings, cron: "0 18 25 * *"}
    lawyer: {task: meeting with lawyer, at: 2027-10-12 15:00}
    parcel: {task: take parcel from post office, at: 2027-10-08 17:30}
    release: {ask: "What goes in release?", cron: "0 12 * * 4"}
    driving: {task: driving lesson, cron: "0 14 * * 0", paused: true}
  dialogues:
    - turns: ["Say please, what at me is planned on Monday?", "And on Tuesday what?"]
      then: {agenda: 2027-10-12}
    - turns: ["In how much o'clock I have lawyer? From head flew out"]
      then: {shows: [lawyer]}
    - turns: ["Transfer parcel on Saturday, on 11 of morning. Tomorrow I will not be in time"]
      then: {move: {parcel: {2027-10-08 17:30: 2027-10-09 11:00}}}
    - turns: ["On next week pool is closed on repair, so 11 and 13 October not need to remind about it"]
      then: {skip: {pool: [2027-10-11, 2027-10-13]}}
    - turns: ["Meter readings now need to send not 25th, but 20th number of each month. Correct please"]
      then: {series: {meters: "0 18 20 * *"}}
    - turns: ["Instructor returned, so turn on back driving lesson"]
      then: {resume: [driving]}
    - turns: ["Reminder about logs is not actual anymore, we made automatic alerts. Remove it at all"]
      then: {delete: [logs]}
    - turns: ["I got ill, have temperature. Today and tomorrow I am on sick list, not working"]
      then: {skip: {logs: [2027-10-07, 2027-10-08], release: [2027-10-07]}}
    - turns: ["Make so, that each Friday in 6 of evening you remind me to pay for flat cleaning"]
      then: {new: [{task: cleaning, cron: "0 18 * * 5"}]}
    - turns: ["Put pool on pause", "No, I changed mind, return how it was"]
      then: {nothing: true}
    - turns: ["Lawyer move on 4 pm, same day, and parcel delete, wife already took it"]
      then: {move: {lawyer: {2027-10-12 15:00: 2027-10-12 16:00}}, delete: [parcel]}
    - turns: ["Good day) How are your deals? At us whole morning goes rain"]
      then: {nothing: true}
    - turns: ["That, how it is called... in short, take it away, it disturbs me"]
      then: {asks: true}
    - turns: ["[fires logs]", "Now cannot. Remind through 40 minutes"]
      then: {snooze: {logs: 2027-10-07 11:40}}
    - turns: ["[fires logs]", "Already checked, all is normal))"]
      then: {done: [logs]}
    - turns: ["[fires release]", "[thread] Delete of old accounts and fix for login page. More nothing"]
      then: {answer: {release: fix for login page}}
    - turns: ["[fires release]", "I yet don't know, ask me again in 3 o'clock of day, after lunch"]
      then: {snooze: {release: 2027-10-07 15:00}}
    - turns: ["Remind tomorrow at 8 to buy flowers", "Not of morning, of evening I had in view"]
      then: {new: [{task: flowers, at: 2027-10-08 20:00}]}
    - turns: ["Remind on Monday at 13:00 to prolong insurance", "Yes, all right, let it be so"]
      then: {new: [{task: insurance, at: 2027-10-11 13:00}]}
    - turns: ["Remind on Sunday at 12:00 to congratulate Oksana", "[approve]", "Oy, I mixed up, birthday at her is on Monday. Transfer it on Monday, time same"]
      then: {new: [{task: Oksana, at: 2027-10-11 12:00}]}

- now: 2027-12-06 08:20        # a Monday; from Morocco, thinks in French
  schedules:
    stock: {task: verify the stock, cron: "0 9 * * 1,4"}
    reunion: {task: reunion of the team, cron: "30 14 * * 2"}
    bread: {task: buy the bread, cron: "0 18 * * *"}
    planning: {task: send the planning to the drivers, cron: "0 16 * * 5"}
    doctor: {task: rendez-vous with the doctor, at: 2027-12-08 10:30}
    formation: {task: inscription for the safety formation, at: 2027-12-10 11:00}
    late: {ask: "Which deliveries are in late?", cron: "30 10 * * 1,3"}
  dialogues:
    - turns: ["Salam, it is what my program for Wednesday?"]
      then: {agenda: 2027-12-08}
    - turns: ["Is it that I have a reminder for the doctor? It is when already?"]
      then: {shows: [doctor]}
    - turns: ["The reunion of tomorrow is reported to Thursday at 15h, exceptionally"]
      then: {move: {reunion: {2027-12-07 14:30: 2027-12-09 15:00}}}
    - turns: ["Not the pain to remind me the bread this evening, it rests a lot from yesterday"]
      then: {skip: {bread: [2027-12-06]}}
    - turns: ["For the bread, put it all the days except the Sunday, the bakery is closed this day"]
      then: {series: {bread: "0 18 * * 1-6"}}
    - turns: ["Thank you to suspend the reminder of the stock until the 20 December, I retake it this day there"]
      then: {skip: {stock: [2027-12-06, 2027-12-09, 2027-12-13, 2027-12-16]}}
    - turns: ["You can suppress the inscription for the formation, it is annulated definitively"]
      then: {delete: [formation]}
    - turns: ["I am in congé from the 27 to the 30 December included, I go see the family at Fès"]
      then: {skip: {stock: [2027-12-27, 2027-12-30], reunion: [2027-12-28], bread: [2027-12-27..2027-12-30], late: [2027-12-27, 2027-12-29]}}
    - turns: ["Make think to @Sam Thursday at 11h to command the pallets, please"]
      then: {new: [{task: pallets, at: 2027-12-09 11:00, to: Sam}]}
    - turns: ["Advance the doctor to 9h30", "[approve]", "Ah no pardon, I am mistaken. Put back like before"]
      then: {nothing: true}
    - turns: ["No reunion this week, and also recall me Wednesday at 17h to make the full of the truck with diesel"]
      then: {skip: {reunion: [2027-12-07]}, new: [{task: truck, at: 2027-12-08 17:00}]}
    - turns: ["Merci my friend, it is very gentle. Good journey and to tomorrow inchallah"]
      then: {nothing: true}
    - turns: ["It must change the hour of the other, it does not arrange me"]
      then: {asks: true}
    - turns: ["[fires stock]", "It is good, I come to finish it. It is done"]
      then: {done: [stock]}
    - turns: ["[fires stock]", "I have not the keys of the depot for the instant, relaunch me in 20 mn"]
      then: {snooze: {stock: 2027-12-06 09:20}}
    - turns: ["[fires late]", "[thread] Only the one of Newark, the driver is in panne since 7h"]
      then: {answer: {late: Newark}}
    - turns: ["Remind me Tuesday at 12h to pay the facture of electricity", "Rather Wednesday, the salary is not yet arrived. Same hour"]
      then: {new: [{task: electricity, at: 2027-12-08 12:00}]}
    - turns: ["Remind me each Friday at 8h to control the tires of the vans", "I am agree, you can validate"]
      then: {new: [{task: tires, cron: "0 8 * * 5"}]}
    - turns: ["Remind me tomorrow at 19h to call Youssef", "Finally no, let fall, I will see him at the work"]
      then: {nothing: true}
    - turns: ["In the reminder of the planning, replace the text by: send the planning to the warehouse"]
      then: {text: {planning: warehouse}}

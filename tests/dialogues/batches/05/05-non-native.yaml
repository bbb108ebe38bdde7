# Voice: non-native. Model-written and model-labelled.

# Colombian, export coordinator for a flower importer
- now: 2027-01-11 08:20        # a Monday
  schedules:
    cooler: {task: check the cooler temperature, cron: "0 9 * * 1-5"}
    farms: {task: call the farms, cron: "0 11 * * 2,4"}
    customs: {task: send the customs manifest, cron: "0 15 * * 3"}
    boxes: {ask: "How many boxes arrived damaged?", cron: "30 16 * * 1,5"}
    notary: {task: sign the lease at the notary, at: 2027-01-14 14:00}
    passport: {task: renew my passport at the consulate, at: 2027-01-20 10:00}
    rent: {task: pay the rent, cron: "0 10 1 * *"}
    salsa: {task: go to salsa class, cron: "0 19 * * 2", paused: true}
  dialogues:
    - turns: ["Good morning, what pendings I have for the Thursday?"]
      then: {agenda: 2027-01-14}
    - turns: ["can you tell me how is my day of tomorrow", "and for the Wednesday what there is?"]
      then: {agenda: 2027-01-13}
    - turns: ["I have a doubt, for which date I left the thing of the passport?"]
      then: {shows: [passport]}
    - turns: ["Tomorrow is not necessary call the farms, the agronomist is in vacations"]
      then: {skip: {farms: [2027-01-12]}}
    - turns: ["the manifest of this Wednesday pass it for the 5 of the afternoon please"]
      then: {move: {customs: {2027-01-13 15:00: 2027-01-13 17:00}}}
    - turns: ["The day 22 don't make me the question of the damaged boxes, that day doesn't come plane"]
      then: {skip: {boxes: [2027-01-22]}}
    - turns: ["From now in ahead I want the cooler check at 8:30 and not at 9"]
      then: {series: {cooler: "30 8 * * 1-5"}}
    - turns: ["to the farms I am going to call also the Fridays, at the same hour"]
      then: {series: {farms: "0 11 * * 2,4,5"}}
    - turns: ["Imagine that the notary changed me the appointment for the Friday at 11"]
      then: {move: {notary: {2027-01-14 14:00: 2027-01-15 11:00}}}
    - turns: ["My knee already is good, so activate me again the salsa"]
      then: {resume: [salsa]}
    - turns: ["do me the favor and eliminate the one of the rent, now the bank discounts it automatic"]
      then: {delete: [rent]}
    - turns: ["I will be of vacations since the 25 of January until the 29 of January, both included"]
      then: {skip: {cooler: [2027-01-25..2027-01-29], farms: [2027-01-26, 2027-01-28], customs: [2027-01-27], boxes: [2027-01-25, 2027-01-29]}}
    - turns: ["put in pause the customs manifest", "ay no, I confused myself, leave it how it was before"]
      then: {nothing: true}
    - turns: ["Advise me 2 hours before of the notary that I have to print the contract"]
      then: {new: [{task: print the contract, at: 2027-01-14 12:00}]}
    - turns: ["Remember me on Wednesday at 10am to buy the labels and at 4pm to pay to the driver"]
      then: {new: [{task: labels, at: 2027-01-13 10:00}, {task: driver, at: 2027-01-13 16:00}]}
    - turns: ["remind me tomorrow at 2pm to quote the air freight", "mmm better at 4, at 2 I am still lunching"]
      then: {new: [{task: air freight, at: 2027-01-12 16:00}]}
    - turns: ["remind me on Friday at 10am to count the roses", "what a shame with you, is not for me, is for @Sam"]
      then: {new: [{task: count the roses, at: 2027-01-15 10:00, to: Sam}]}
    - turns: ["[fires cooler]", "gift me 15 minutes more, I am attending a client"]
      then: {snooze: {cooler: 2027-01-11 09:15}}
    - turns: ["[fires boxes]", "[thread] Cancel 6 boxes of carnations, they arrived all wet"]
      then: {answer: {boxes: 6 boxes of carnations}}
    - turns: ["Thousand thanks for your collaboration, that you have a happy Monday"]
      then: {nothing: true}

# Ukrainian, laboratory technician
- now: 2027-01-19 10:15        # a Tuesday
  schedules:
    scales: {task: calibrate the scales, cron: "30 8 * * 1,3,5"}
    samples: {task: hand the samples to the courier, cron: "0 14 * * 1-5"}
    safety: {task: write the safety report, cron: "0 16 * * 4"}
    stock: {task: write the stock report, cron: "0 11 * * 5"}
    reagents: {ask: "Which reagents are running low?", cron: "0 12 * * 2"}
    granny: {task: call grandmother, cron: "0 10 * * 0"}
    tires: {task: take the car for new tires, at: 2027-01-23 11:00}
    parcel: {task: send the parcel to Lviv, at: 2027-01-21 17:30}
  dialogues:
    - turns: ["Tell please, what at me is planned on Friday?"]
      then: {agenda: 2027-01-22}
    - turns: ["which plans I have on this weekends, Saturday and Sunday?"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["in how much o'clock I have tires? I forgot"]
      then: {shows: [tires]}
    - turns: ["I did put some reminder about swimming pool or no?"]
      then: {asks: true}
    - turns: ["On this week safety report not needed, inspector got ill"]
      then: {skip: {safety: [2027-01-21]}}
    - turns: ["Transfer please tomorrow's calibration of scales on 10:00"]
      then: {move: {scales: {2027-01-20 08:30: 2027-01-20 10:00}}}
    - turns: ["when I must call to grandmother?", "only this one time make it in Saturday, time same"]
      then: {move: {granny: {2027-01-24 10:00: 2027-01-23 10:00}}}
    - turns: ["By Wednesdays we don't calibrate scales more. Other days let stay"]
      then: {series: {scales: "30 8 * * 1,5"}}
    - turns: ["Beginning from 1 February samples to courier will be always in 15:00"]
      then: {series: {samples: {cron: "0 15 * * 1-5", from: 2027-02-01}}}
    - turns: ["Parcel to Lviv I already sended yesterday"]
      then: {delete: [parcel]}
    - turns: ["Take away reminder about report, it is not actual anymore"]
      then: {asks: true}
    - turns: ["Put question about reagents on pause for now, I will say when to return it"]
      then: {pause: [reagents]}
    - turns: ["I got ill, have temperature, today and tomorrow I will not be on work"]
      then: {skip: {samples: [2027-01-19, 2027-01-20], reagents: [2027-01-19], scales: [2027-01-20]}}
    - turns: ["delete tires", "[approve]", "oi, I hurried. Return it back please"]
      then: {nothing: true}
    - turns: ["For 30 minutes before parcel remind me to fill declaration"]
      then: {new: [{task: declaration, at: 2027-01-21 17:00}]}
    - turns: ["Tires delete, and also remind in Monday at 9:30 to phone to other garage"]
      then: {delete: [tires], new: [{task: garage, at: 2027-01-25 09:30}]}
    - turns: ["remind me every Monday at 3pm to wash the glassware", "and by Thursdays too it is needed"]
      then: {new: [{task: glassware, cron: "0 15 * * 1,4"}]}
    - turns: ["[fires samples]", "courier is lating, write me again in 14:40"]
      then: {snooze: {samples: 2027-01-19 14:40}}
    - turns: ["[fires samples]", "All, I did it already"]
      then: {done: [samples]}
    - turns: ["[fires reagents]", "Ethanol and acetone almost finished, remained one bottle"]
      then: {answer: {reagents: Ethanol and acetone}}

# Japanese, purchasing officer at a parts maker
- now: 2027-01-06 13:10        # a Wednesday
  schedules:
    assembly: {task: lead the morning assembly, cron: "45 8 * * 1-5"}
    osaka: {task: video call with Osaka, cron: "0 19 * * 2,4"}
    expenses: {task: submit the expense sheet, cron: "0 16 * * 5"}
    daycare: {task: pick up Hana from daycare, cron: "15 17 * * 1,3"}
    kaizen: {ask: "What did you improve this week?", cron: "0 15 * * 3"}
    checkup: {task: annual health checkup, at: 2027-01-12 10:30}
    gift: {task: buy a farewell gift for Mr. Mori, at: 2027-01-09 14:00}
    audit: {task: visit the supplier for the audit, at: 2027-01-21 13:00}
    english: {task: study English podcast, cron: "0 21 * * *", paused: true}
  dialogues:
    - turns: ["Sorry to bother you. Please teach me my schedule of January 12th."]
      then: {agenda: 2027-01-12}
    - turns: ["I would like to confirm tomorrow's plan.", "Thank you. Then, how about Saturday?"]
      then: {agenda: 2027-01-09}
    - turns: ["Expense sheet is which day of the week and from what time?"]
      then: {shows: [expenses]}
    - turns: ["As for 1/11, there is no morning assembly. Please do not notify only that day."]
      then: {skip: {assembly: [2027-01-11]}}
    - turns: ["I am sorry for sudden request, but could you make tomorrow's Osaka call 30 minutes earlier?"]
      then: {move: {osaka: {2027-01-07 19:00: 2027-01-07 18:30}}}
    - turns: ["Today my husband goes to daycare instead, so today's pick up reminder is no need."]
      then: {skip: {daycare: [2027-01-06]}}
    - turns: ["Regarding expense sheet, I want to change to every Thursday. Time is OK as it is."]
      then: {series: {expenses: "0 16 * * 4"}}
    - turns: ["Morning assembly's time is wrong. Correctly it is 8:15, every time."]
      then: {series: {assembly: "15 8 * * 1-5"}}
    - turns: ["It was decided that supplier audit is postponed to January 27th."]
      then: {move: {audit: {2027-01-21 13:00: 2027-01-27 13:00}}}
    - turns: ["This week's expense sheet, I have already finished to submit."]
      then: {skip: {expenses: [2027-01-08]}}
    - turns: ["It is new year, so I want to challenge English podcast again. Please restart it."]
      then: {resume: [english]}
    - turns: ["I will take paid holiday on 14th and 15th of January. Sorry for inconvenience."]
      then: {skip: {assembly: [2027-01-14, 2027-01-15], osaka: [2027-01-14], expenses: [2027-01-15]}}
    - turns: ["Please change health checkup to 11:30.", "[approve]", "I am very sorry, it was my misunderstanding. Please return to the original."]
      then: {nothing: true}
    - turns: ["On the previous day of health checkup, at 8pm, please remind me to stop eating."]
      then: {new: [{task: stop eating, at: 2027-01-11 20:00}]}
    - turns: ["I have two requests. Please remind me to stamp the contract on Friday 10:00. Also please remind me to reserve the restaurant on Monday 12:00."]
      then: {new: [{task: stamp the contract, at: 2027-01-08 10:00}, {task: reserve the restaurant, at: 2027-01-11 12:00}]}
    - turns: ["Please remind me tomorrow at 11am to order the bolts.", "Excuse me, it is my typing miss. Not bolts, belts."]
      then: {new: [{task: belts, at: 2027-01-07 11:00}]}
    - turns: ["Please remind me on Friday at 2pm to send the drawings.", "After all, I do not need this. Please forget."]
      then: {nothing: true}
    - turns: ["[fires daycare]", "Now I cannot leave my seat. Once more after 10 minutes please."]
      then: {snooze: {daycare: 2027-01-06 17:25}}
    - turns: ["[fires kaizen]", "[thread] Change the parts order to every Monday. By this, waiting time became half."]
      then: {answer: {kaizen: waiting time became half}}
    - turns: ["Thank you for your hard work today. Please support me this year also."]
      then: {nothing: true}

# German, site manager for a building firm
- now: 2027-01-28 09:05        # a Thursday
  schedules:
    walk: {task: walk the building site, cron: "30 7 * * 1-5"}
    architect: {task: meeting with the architect, cron: "0 14 * * 2"}
    scaffold: {task: inspect the scaffolding, cron: "0 11 * * 1,4"}
    hours: {task: approve the crew hours, cron: "0 15 * * 5"}
    diary: {ask: "What happened on site today?", cron: "0 17 * * 1-4"}
    crane: {task: confirm the crane delivery, at: 2027-02-03 10:00}
    concrete: {task: confirm the concrete delivery, at: 2027-02-05 08:00}
    tax: {task: appointment with the tax advisor, at: 2027-02-09 16:00}
    choir: {task: choir rehearsal, cron: "30 19 * * 3"}
  dialogues:
    - turns: ["What stands on Monday in my calendar?"]
      then: {agenda: 2027-02-01}
    - turns: ["I need please an overview, which appointments I have in the next week"]
      then: {agenda: 2027-02-01..2027-02-07}
    - turns: ["When is actually again my date with the tax advisor?"]
      then: {shows: [tax]}
    - turns: ["Gives it already reminders because of the deliveries?"]
      then: {shows: [crane, concrete]}
    - turns: ["The choir falls out on the 3. February"]
      then: {skip: {choir: [2027-02-03]}}
    - turns: ["Can we the architect meeting from 2. February exceptionally on the 4. February shift? Same time."]
      then: {move: {architect: {2027-02-02 14:00: 2027-02-04 14:00}}}
    - turns: ["The crew hours I must tomorrow already at 12 o'clock approve, please pull it forward. This counts only for tomorrow."]
      then: {move: {hours: {2027-01-29 15:00: 2027-01-29 12:00}}}
    - turns: ["The architect meeting finds in future always at 15:30 o'clock place"]
      then: {series: {architect: "30 15 * * 2"}}
    - turns: ["Show me the scaffolding reminder", "This I want not more Mondays, only still Thursdays"]
      then: {series: {scaffold: "0 11 * * 4"}}
    - turns: ["The tax advisor has the appointment completely cancelled, a new one gives it not"]
      then: {delete: [tax]}
    - turns: ["Please make the 3. February completely free, all reminders on this day can away"]
      then: {skip: {walk: [2027-02-03], diary: [2027-02-03], choir: [2027-02-03]}, delete: [crane]}
    - turns: ["With the choir I make a break until the 1. March, so long please no reminder"]
      then: {skip: {choir: [2027-01-28..2027-02-28]}}
    - turns: ["I am from 15. February to including 19. February in the ski holidays and not reachable"]
      then: {skip: {walk: [2027-02-15..2027-02-19], architect: [2027-02-16], scaffold: [2027-02-15, 2027-02-18], hours: [2027-02-19], diary: [2027-02-15..2027-02-18], choir: [2027-02-17]}}
    - turns: ["Tomorrow please no site walk", "And on Monday no scaffolding inspection", "Stop, the last change was false, make it please undone"]
      then: {skip: {walk: [2027-01-29]}}
    - turns: ["Remember me every week a quarter hour before the architect meeting to print the plans"]
      then: {new: [{task: print the plans, cron: "45 13 * * 2"}]}
    - turns: ["Remind me on Monday at 1pm to order the insulation", "Yes, that fits so"]
      then: {new: [{task: insulation, at: 2027-02-01 13:00}]}
    - turns: ["Remind me tomorrow at 10am to call the roofer", "[approve]", "Ach, tomorrow is he not there. Take rather the Monday"]
      then: {new: [{task: roofer, at: 2027-02-01 10:00}]}
    - turns: ["[fires scaffold]", "It rains momentarily too strong, I make it at 13 o'clock"]
      then: {snooze: {scaffold: 2027-01-28 13:00}}
    - turns: ["[fires diary]", "ask me please later once again, I sit still in the car"]
      then: {snooze: {diary: 2027-01-28 17:20}}
    - turns: ["Good morning together! Today is it really pig cold outside"]
      then: {nothing: true}

# Egyptian, pharmacist
- now: 2027-01-15 10:40        # a Friday
  schedules:
    order: {task: send the wholesaler order, cron: "30 11 * * 1,3,5"}
    expiry: {task: check the expiry dates, cron: "0 10 * * 2"}
    insurance: {task: submit the insurance claims, cron: "0 16 * * 1-5"}
    father: {task: measure father's blood pressure, cron: "0 20 * * *"}
    missing: {ask: "Which medicines were out of stock?", cron: "0 18 * * 4"}
    license: {task: renew the pharmacy license, at: 2027-01-26 09:30}
    teacher: {task: meet Omar's teacher, at: 2027-01-20 15:00}
    airport: {task: pick up my uncle from the airport, at: 2027-01-17 13:00}
  dialogues:
    - turns: ["dear, what is with me after tomorrow?"]
      then: {agenda: 2027-01-17}
    - turns: ["there is anything remaining on me today or no?"]
      then: {agenda: 2027-01-15}
    - turns: ["the meeting of the teacher of Omar it is when exactly?"]
      then: {shows: [teacher]}
    - turns: ["the wholesaler is closing the coming Monday for the holiday so no order in this day"]
      then: {skip: {order: [2027-01-18]}}
    - turns: ["kindly delay the insurance claims one hour, for today only not every day"]
      then: {move: {insurance: {2027-01-15 16:00: 2027-01-15 17:00}}}
    - turns: ["Saturday and Sunday this week don't send me the pressure of my father, he will sleep at my sister"]
      then: {skip: {father: [2027-01-16, 2027-01-17]}}
    - turns: ["the doctor he wants the blood pressure two times daily, so add 8 morning beside the one of the night"]
      falls_short: missed
      then: {series: {father: "0 8,20 * * *"}}
    - turns: ["the expiry dates make it each Wednesday instead from Tuesday"]
      then: {series: {expiry: "0 10 * * 3"}}
    - turns: ["my uncle his plane changed, now the airport will be Sunday 6 in the evening"]
      then: {move: {airport: {2027-01-17 13:00: 2027-01-17 18:00}}}
    - turns: ["what I have about the insurance?", "khalas remove it for ever, the new girl she will do it"]
      then: {delete: [insurance]}
    - turns: ["stop for me the question of out of stock temporary, don't delete it"]
      then: {pause: [missing]}
    - turns: ["I am travelling outside the country day 21 and day 22 January, I don't want any reminders in these two days"]
      then: {skip: {order: [2027-01-22], insurance: [2027-01-21, 2027-01-22], father: [2027-01-21, 2027-01-22], missing: [2027-01-21]}}
    - turns: ["skip the expiry dates on Tuesday", "sorry sorry I wrote this by wrong, return it like it was"]
      then: {nothing: true}
    - turns: ["the license renewal, remind me with it also before it by two days"]
      then: {new: [{task: license, at: 2027-01-24 09:30}]}
    - turns: ["cancel the one of the teacher and the one of the airport, the both"]
      then: {delete: [teacher, airport]}
    - turns: ["I want you remind me to fix the printer", "Monday inshallah, 2 afternoon"]
      then: {new: [{task: printer, at: 2027-01-18 14:00}]}
    - turns: ["remind me on Tuesday at 1pm to deposit the cash", "wait, what I have in Tuesday?", "ok no problem, I am agree on the cash reminder"]
      then: {new: [{task: deposit the cash, at: 2027-01-19 13:00}]}
    - turns: ["[fires order]", "I finished it from five minutes, thanks God"]
      then: {done: [order]}
    - turns: ["[fires insurance]", "finished, and remind me with it another time tomorrow 11 morning"]
      then: {done: [insurance], new: [{task: insurance claims, at: 2027-01-16 11:00}]}
    - turns: ["you are understanding Arabic also or English only?"]
      then: {nothing: true}

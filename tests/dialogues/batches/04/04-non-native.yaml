# Voice: non-native. Five people, 20 dialogues each.

# Halyna, first language Ukrainian, runs a food testing lab. Monday.
- now: 2027-01-11 08:20
  schedules:
    freezer: {task: write down the freezer temperatures, cron: "0 9 * * 1-5"}
    scales: {task: calibrate the scales, cron: "0 14 * * 2,4"}
    reagents: {task: order reagents, cron: "0 11 * * 3"}
    samples: {ask: "How many samples did you process today?", cron: "30 16 * * 1-5"}
    consulate: {task: go to the consulate for the passport, at: 2027-01-14 10:30}
    parcel: {task: send the parcel to grandmother, at: 2027-01-12 17:30}
    boiler: {task: let in the boiler technician, at: 2027-01-22 13:00}
    pool: {task: go to the swimming pool, cron: "0 19 * * 1,5", paused: true}
  dialogues:
    # agenda
    - turns: ["Tell please, what at me is planned on Thursday?"]
      then: {agenda: 2027-01-14}
    - turns: ["which affairs I have for tomorrow", "and on Wednesday what?"]
      then: {agenda: 2027-01-13}
    # find
    - turns: ["I forgot, on what hour I am written to consulate?"]
      then: {shows: [consulate]}
    # one occurrence
    - turns: ["On this Thursday scales calibrate not needed, they will be in repair"]
      then: {skip: {scales: [2027-01-14]}}
    - turns: ["Transfer please reagents from this Wednesday on Friday, only one time"]
      then: {move: {reagents: {2027-01-13 11:00: 2027-01-15 11:00}}}
    - turns: ["tomorrow about freezer remind not in 9, but in 10:15"]
      then: {move: {freezer: {2027-01-12 09:00: 2027-01-12 10:15}}}
    # series
    - turns: ["Scales let it be always at 3, at 2 I still am on lunch"]
      then: {series: {scales: "0 15 * * 2,4"}}
    - turns: ["We begin to work by Saturdays, so freezer reminder is needed also on Saturdays"]
      then: {series: {freezer: "0 9 * * 1-6"}}
    # news
    - turns: ["Parcel to grandmother I already sended yesterday"]
      then: {delete: [parcel]}
    # remove, pause, resume
    - turns: ["Reminder about boiler is already not actual, take it away"]
      then: {delete: [boiler]}
    - turns: ["I bought new abonement, so turn on back the swimming pool"]
      then: {resume: [pool]}
    # away
    - turns: ["I got ill, today and tomorrow I will not be on work"]
      then: {skip: {freezer: [2027-01-11..2027-01-12], scales: [2027-01-12], samples: [2027-01-11..2027-01-12]}}
    # undo
    - turns: ["put reagents on pause", "oi, I hurried. Return how it was"]
      then: {nothing: true}
    # relative
    - turns: ["For two hours before consulate remind me to print the application form"]
      then: {new: [{task: application form, at: 2027-01-14 08:30}]}
    # several
    - turns: ["Remind on Wednesday at 10 to sign the protocols, and at 15:30 to phone the courier"]
      then: {new: [{task: protocols, at: 2027-01-13 10:00}, {task: courier, at: 2027-01-13 15:30}]}
    # under a proposal
    - turns: ["Remind me on Friday at 4pm to wash the pipettes", "no, it is too late, better let's at 2"]
      then: {new: [{task: pipettes, at: 2027-01-15 14:00}]}
    - turns: ["Remind me every Tuesday at 10am to check the gas cylinders", "and by Fridays the same"]
      then: {new: [{task: gas cylinders, cron: "0 10 * * 2,5"}]}
    # after a reminder
    - turns: ["[fires freezer]", "now I am in gloves, repeat after 25 minutes"]
      then: {snooze: {freezer: 2027-01-11 09:25}}
    # under a question
    - turns: ["[fires samples]", "[thread] 34 pieces, other six I move on tomorrow"]
      then: {answer: {samples: "34 pieces, other six I move on tomorrow"}}
    # small talk
    - turns: ["Big thanks to you, good beginning of the week!"]
      then: {nothing: true}

# Thiago, first language Portuguese, works in freight forwarding. Tuesday.
- now: 2027-01-19 10:15
  schedules:
    containers: {task: update the container spreadsheet, cron: "30 11 * * 1-5"}
    salesreport: {task: send the sales report, cron: "0 16 * * 5"}
    damagereport: {task: send the damage report, cron: "0 15 * * 1"}
    capoeira: {task: leave for capoeira, cron: "30 18 * * 2,4"}
    rent: {task: pay the rent, cron: "0 9 1 * *"}
    delays: {ask: "Which shipments are late?", cron: "0 14 * * 2"}
    mechanic: {task: take the car to the mechanic, at: 2027-01-21 08:00}
    airport: {task: pick up Renata at the airport, at: 2027-01-23 17:00}
    customs: {task: call the customs broker, at: 2027-01-20 13:00}
  dialogues:
    # agenda
    - turns: ["I have a doubt, what I have marked for the day 22?"]
      then: {agenda: 2027-01-22}
    - turns: ["Has something for me in this weekend?"]
      then: {agenda: 2027-01-23..2027-01-24}
    # find
    - turns: ["In which day you use to remember me of the rent?"]
      then: {shows: [rent]}
    - turns: ["exists some reminder talking about report?"]
      then: {shows: [salesreport, damagereport]}
    # one occurrence
    - turns: ["Today will not have capoeira, the teacher travelled"]
      then: {skip: {capoeira: [2027-01-19]}}
    - turns: ["Can you anticipate the sales report of this Friday for 14h?"]
      then: {move: {salesreport: {2027-01-22 16:00: 2027-01-22 14:00}}}
    - turns: ["jump the next report for me, please"]
      then: {asks: true}
    # series
    - turns: ["From here to the front the damage report is all Wednesdays, no more in the Mondays"]
      then: {series: {damagereport: "0 15 * * 3"}}
    - turns: ["Starting in February the capoeira passes to be at 19:30"]
      then: {series: {capoeira: {cron: "30 19 * * 2,4", from: 2027-02-01}}}
    # news
    - turns: ["The flight of Renata delayed, now I pick her in the airport only at 8 of the night"]
      then: {move: {airport: {2027-01-23 17:00: 2027-01-23 20:00}}}
    # remove, pause, resume
    - turns: ["You can exclude the reminder of the mechanic, I sold the car kkkk"]
      then: {delete: [mechanic]}
    - turns: ["Give a pause in the capoeira, I hurted my knee and don't know when I come back"]
      then: {pause: [capoeira]}
    # away
    - turns: ["I will be of vacations from day 25 to day 29 of January, the two included"]
      then: {skip: {containers: [2027-01-25..2027-01-29], salesreport: [2027-01-29], damagereport: [2027-01-25], capoeira: [2027-01-26, 2027-01-28], delays: [2027-01-26]}}
    # undo
    - turns: ["delete the one of the customs broker", "[approve]", "ai, I deleted without wanting! undo this for me"]
      then: {nothing: true}
    # relative
    - turns: ["One day before of the mechanic, remember me to empty the trunk"]
      then: {new: [{task: trunk, at: 2027-01-20 08:00}]}
    # several
    - turns: ["Cancel the customs broker one and remember me Thursday 10h to write to the port agent"]
      then: {delete: [customs], new: [{task: port agent, at: 2027-01-21 10:00}]}
    # under a proposal
    - turns: ["Remind me tomorrow at 3pm to confirm the truck", "in truth is not for me, is for the @Sam"]
      then: {new: [{task: truck, at: 2027-01-20 15:00, to: Sam}]}
    - turns: ["Remind me Friday at 10am to renew the insurance", "ah, leave it, doesn't need anymore"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires containers]", "ready, already did!"]
      then: {done: [containers]}
    # under a question
    - turns: ["[fires delays]", "I am in a reunion now, ask me again 15:30"]
      then: {snooze: {delays: 2027-01-19 15:30}}

# Xiaowen, first language Mandarin, hardware test engineer and parent. Wednesday.
- now: 2027-01-06 13:10
  schedules:
    daughter: {task: pick up Lulu from kindergarten, cron: "15 17 * * 1-5"}
    factory: {task: join the factory call, cron: "0 20 * * 1,3"}
    backup: {task: back up the test logs, cron: "0 10 * * 5"}
    medicine: {task: drink the herbal medicine, cron: "0 21 * * *"}
    bugs: {ask: "Which bugs did you close this week?", cron: "0 16 * * 3"}
    badge: {task: renew my badge, at: 2027-01-06 15:00}
    roadtest: {task: go to the road test, at: 2027-01-12 11:00}
    tickets: {task: buy flight tickets for Spring Festival, at: 2027-01-08 12:00}
  dialogues:
    # agenda
    - turns: ["Help me see see this Friday have what arrangement"]
      then: {agenda: 2027-01-08}
    - turns: ["today still left what things?"]
      then: {agenda: 2027-01-06}
    # find
    - turns: ["Flight ticket that thing, I have set reminder or not?"]
      then: {shows: [tickets]}
    # one occurrence
    - turns: ["Tomorrow my husband go pick Lulu, so that day no need remind me"]
      then: {skip: {daughter: [2027-01-07]}}
    - turns: ["Tonight factory call help me delay half hour, other days not change"]
      then: {move: {factory: {2027-01-06 20:00: 2027-01-06 20:30}}}
    - turns: ["back up logs is when?", "OK this week no need do it, next week continue"]
      falls_short: missed
      then: {skip: {backup: [2027-01-08]}}
    # series
    - turns: ["Doctor say herbal medicine need one day two times, so every morning 8 o'clock also add one"]
      then: {series: {medicine: "0 8,21 * * *"}}
    - turns: ["In future factory call only keep Monday, Wednesdays don't want any more"]
      falls_short: missed
      then: {series: {factory: "0 20 * * 1"}}
    # news
    - turns: ["DMV just inform me, road test change to Jan 20, time is same"]
      then: {move: {roadtest: {2027-01-12 11:00: 2027-01-20 11:00}}}
    # remove, pause, resume
    - turns: ["This Friday all the reminders help me clear, whole day I want empty"]
      then: {skip: {daughter: [2027-01-08], backup: [2027-01-08], medicine: [2027-01-08]}, delete: [tickets]}
    - turns: ["Factory call first stop for a while, Jan 25 start again"]
      then: {skip: {factory: [2027-01-06..2027-01-24]}}
    # away
    - turns: ["Jan 11 I ask for leave one day, that day please don't disturb me"]
      then: {skip: {daughter: [2027-01-11], factory: [2027-01-11], medicine: [2027-01-11]}}
    # undo
    - turns: ["skip the medicine on Saturday", "skip the medicine on Sunday also", "sorry, just now that last one I say wrong, please withdraw it"]
      then: {skip: {medicine: [2027-01-09]}}
    # relative
    - turns: ["Every time factory call, in advance 15 minutes remind me open the VPN"]
      then: {new: [{task: VPN, cron: "45 19 * * 1,3"}]}
    # under a proposal
    - turns: ["Remind me tomorrow 11am return the keyboard to IT", "type wrong, not keyboard, is monitor"]
      then: {new: [{task: monitor, at: 2027-01-07 11:00}]}
    - turns: ["Please remind me pay the piano teacher", "Saturday afternoon 3 o'clock is OK"]
      then: {new: [{task: piano teacher, at: 2027-01-09 15:00}]}
    # after a reminder
    - turns: ["[fires badge]", "security office now nobody, tomorrow morning 10 o'clock remind me one more time"]
      then: {snooze: {badge: 2027-01-07 10:00}}
    - turns: ["[fires badge]", "this one finish already"]
      then: {done: [badge]}
    # under a question
    - turns: ["[fires bugs]", "[thread] Cancel button no response that bug, and fan noise one"]
      then: {answer: {bugs: "Cancel button no response that bug, and fan noise one"}}
    # small talk
    - turns: ["Today you work hard, tomorrow see you~"]
      then: {nothing: true}

# Maelle, first language French, project lead in an architects' office. Thursday.
- now: 2027-01-28 09:05
  schedules:
    site: {task: visit the construction site, cron: "0 14 * * 2,4"}
    hours: {task: enter my hours, cron: "30 17 * * 1-5"}
    orchids: {task: water the orchids, cron: "0 10 * * 6"}
    permit: {task: submit the building permit, at: 2027-02-03 11:00}
    eye: {task: go to the eye doctor, at: 2027-02-01 16:00}
    quote: {task: answer the carpenter about his quote, at: 2027-01-28 11:30}
    risks: {ask: "What is the biggest risk on your project?", cron: "0 10 * * 4"}
    choir: {task: go to choir rehearsal, cron: "0 19 * * 3", paused: true}
    newsletter: {task: write the office newsletter, cron: "0 15 15 * *"}
  dialogues:
    # agenda
    - turns: ["Can you show me my planning of the next week?"]
      then: {agenda: 2027-02-01..2027-02-07}
    - turns: ["What is foreseen for tomorrow ?", "and the 2 February, there is what ?"]
      then: {agenda: 2027-02-02}
    # find
    - turns: ["It is for when already, the building permit ?"]
      then: {shows: [permit]}
    # one occurrence
    - turns: ["Exceptionally no visit of the site on Tuesday 2 February, it is announced snow"]
      then: {skip: {site: [2027-02-02]}}
    - turns: ["The site visit of this afternoon, can you push it at 15h45 ?"]
      then: {move: {site: {2027-01-28 14:00: 2027-01-28 15:45}}}
    - turns: ["For this weekend uniquely, I will water the orchids Sunday at the place of Saturday"]
      then: {move: {orchids: {2027-01-30 10:00: 2027-01-31 10:00}}}
    # series
    - turns: ["Actually the reminder for my hours arrives at 17h30, I would prefer 18h, in a permanent way"]
      falls_short: missed
      then: {series: {hours: "0 18 * * 1-5"}}
    - turns: ["The newsletter, put it rather the 20 of each month"]
      then: {series: {newsletter: "0 15 20 * *"}}
    # news
    - turns: ["My rendez-vous at the eye doctor has been displaced to Friday 5 February at 9h30"]
      then: {move: {eye: {2027-02-01 16:00: 2027-02-05 09:30}}}
    # remove, pause, resume
    - turns: ["Thanks to suppress definitively the orchids, they are all dead"]
      then: {delete: [orchids]}
    - turns: ["I take again the choir, you can reactivate it"]
      then: {resume: [choir]}
    # away
    - turns: ["I am in holidays from the 8 to the 12 February included"]
      then: {skip: {site: [2027-02-09, 2027-02-11], hours: [2027-02-08..2027-02-12], risks: [2027-02-11]}}
    # undo
    - turns: ["move the permit at 15h", "[approve]", "Finally no, put it back like before"]
      then: {nothing: true}
    # relative
    - turns: ["The jury begins tomorrow at 14h, warn me 45 minutes in advance"]
      then: {new: [{task: jury, at: 2027-01-29 13:15}]}
    # several
    - turns: ["Make me think Monday at 10h to print the plans, and then at midday to reserve the restaurant"]
      then: {new: [{task: plans, at: 2027-02-01 10:00}, {task: restaurant, at: 2027-02-01 12:00}]}
    # under a proposal
    - turns: ["Remind me tomorrow at 11am to call the notary", "wait, I have what tomorrow ?", "ok I am agree for the notary, I validate"]
      then: {new: [{task: notary, at: 2027-01-29 11:00}]}
    # after a reminder
    - turns: ["[fires quote]", "I occupy myself of it at 16h, not before"]
      then: {snooze: {quote: 2027-01-28 16:00}}
    - turns: ["[fires quote]", "It's made. Recall me the same thing the 4 February at 10h"]
      then: {done: [quote], new: [{task: carpenter, at: 2027-02-04 10:00}]}
    # under a question
    - turns: ["[fires risks]", "by the way, at what hour it is, my eye doctor ?"]
      then: {shows: [eye]}
    # small talk
    - turns: ["Hello, I hope you are going well this morning"]
      then: {nothing: true}

# Senthil, first language Tamil, accounts payable. Friday.
- now: 2027-01-15 11:20
  schedules:
    bank: {task: do the bank reconciliation, cron: "0 15 * * 1-5"}
    vendors: {task: release the vendor payments, cron: "0 12 * * 2,5"}
    amma: {task: call Amma, cron: "30 21 * * 0"}
    badminton: {task: book the badminton court, cron: "0 8 * * 4"}
    pending: {ask: "Which invoices are still pending?", cron: "0 17 * * 5"}
    auditcall: {task: attend the audit call, at: 2027-01-19 14:00}
    auditfiles: {task: upload the audit files, at: 2027-01-18 10:00}
    school: {task: pay the school fees, at: 2027-01-25 09:00}
  dialogues:
    # agenda
    - turns: ["What all is there for me on coming Monday?"]
      then: {agenda: 2027-01-18}
    - turns: ["Kindly share my schedule for 20th to 22nd once"]
      then: {agenda: 2027-01-20..2027-01-22}
    # find
    - turns: ["For school fees I had kept one reminder no? Which date it is coming?"]
      then: {shows: [school]}
    - turns: ["Anything I have put regarding visa stamping or what?"]
      then: {asks: true}
    # one occurrence
    - turns: ["Monday is bank holiday, so that day alone reconciliation is not required"]
      then: {skip: {bank: [2027-01-18]}}
    - turns: ["Pls prepone today's reconciliation by one hour"]
      then: {move: {bank: {2027-01-15 15:00: 2027-01-15 14:00}}}
    - turns: ["Vendor payments on 22nd and 26th you leave it, @Lee will take care on those two days"]
      then: {skip: {vendors: [2027-01-22, 2027-01-26]}}
    # series
    - turns: ["Henceforth Amma call will be Saturdays instead of Sundays, same timing only"]
      then: {series: {amma: "30 21 * * 6"}}
    - turns: ["What time badminton booking is coming?", "By that time all slots are getting over. Hereafter make it 7 itself"]
      then: {series: {badminton: "0 7 * * 4"}}
    # news
    - turns: ["Today's vendor payments I have released in the morning itself"]
      then: {skip: {vendors: [2027-01-15]}}
    - turns: ["Audit call has got preponed to Monday 4 pm it seems, please do the needful"]
      then: {move: {auditcall: {2027-01-19 14:00: 2027-01-18 16:00}}}
    # remove, pause, resume
    - turns: ["Both the audit reminders are no more required, kindly remove the same"]
      then: {delete: [auditcall, auditfiles]}
    # away
    - turns: ["I will be out of station from 19th to 21st, joining back on 22nd"]
      then: {skip: {bank: [2027-01-19..2027-01-21], vendors: [2027-01-19], badminton: [2027-01-21]}}
    # undo
    - turns: ["keep badminton on hold", "Sorry, by mistake I told. Kindly reverse the same"]
      then: {nothing: true}
    # relative
    - turns: ["Half an hour prior to audit call just intimate me to keep the ledger ready"]
      then: {new: [{task: ledger, at: 2027-01-19 13:30}]}
    # several
    - turns: ["Two things. Shift school fees to 27th, and today evening 6 remind me to buy sugarcane"]
      then: {move: {school: {2027-01-25 09:00: 2027-01-27 09:00}}, new: [{task: sugarcane, at: 2027-01-15 18:00}]}
    # under a proposal
    - turns: ["Remind me on Wednesday at 11am to count the petty cash", "Not one time, every week it should come"]
      then: {new: [{task: petty cash, cron: "0 11 * * 3"}]}
    - turns: ["Remind me on Monday at 5pm to courier the cheques", "[approve]", "One small correction, it is Tuesday actually, not Monday"]
      then: {new: [{task: cheques, at: 2027-01-19 17:00}]}
    # after a reminder
    - turns: ["[fires vendors]", "Portal is not opening only. After one hour you ping me"]
      then: {snooze: {vendors: 2027-01-15 13:00}}
    # small talk
    - turns: ["Happy Pongal to you and your family! Monday we will catch up"]
      then: {nothing: true}

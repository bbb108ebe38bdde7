# People for whom English is a second language.

# From Brazil
- now: 2027-03-02 09:20        # a Tuesday
  schedules:
    daily: {task: enter the daily meeting, cron: "0 10 * * 1-5"}
    english: {task: English class, cron: "0 19 * * 2,4"}
    consulate: {task: go to the consulate, at: 2027-03-05 11:00}
    rent: {task: pay the rent, cron: "0 12 10 * *"}
    grandma: {task: call my grandmother, cron: "0 16 * * 0"}
    blood: {task: do the blood exam, at: 2027-03-09 07:30}
    jiujitsu: {task: jiu-jitsu training, cron: "0 20 * * 1,3", paused: true}
    learned: {ask: "What new word did you learn?", cron: "0 13 * * 3"}
  dialogues:
    - turns: ["Hi, what I have for to do in the Friday?"]
      then: {agenda: 2027-03-05}
    - turns: ["I have a doubt, which day is my exam of blood?"]
      then: {shows: [blood]}
    - turns: ["I need to remark the consulate, now is day 8 of March at 14h"]
      then: {move: {consulate: {2027-03-05 11:00: 2027-03-08 14:00}}}
    - turns: ["This Thursday will not have English class, the teacher is travelling"]
      then: {skip: {english: [2027-03-04]}}
    - turns: ["The daily changed of time, from now is always 10:30"]
      falls_short: missed
      then: {series: {daily: "30 10 * * 1-5"}}
    - turns: ["Can you anticipate the blood exam in 30 minutes? I need arrive more early, at 7:00"]
      then: {move: {blood: {2027-03-09 07:30: 2027-03-09 07:00}}}
    - turns: ["Please exclude the reminder of the consulate, I don't need more, I resolved by internet"]
      then: {delete: [consulate]}
    - turns: ["My knee is good already! Can activate again the jiu-jitsu"]
      then: {resume: [jiujitsu]}
    - turns: ["I will stay of vacation from day 15 until day 19 of March, including the 19"]
      then: {skip: {daily: [2027-03-15..2027-03-19], english: [2027-03-16, 2027-03-18], learned: [2027-03-17]}}
    - turns: ["Remember me tomorrow at 18h of buy the cat food"]
      then: {new: [{task: cat food, at: 2027-03-03 18:00}]}
    - turns: ["Give a pause in the English class, I am without money. After I tell you when come back"]
      then: {pause: [english]}
    - turns: ["Good morning my friend, all good with you? kkkk"]
      then: {nothing: true}
    - turns: ["tomorrow don't have daily, can skip", "ops, I confused myself, have yes. Undo please"]
      then: {nothing: true}
    - turns: ["[fires daily]", "I am finishing one thing, call me again from here 5 minutes"]
      then: {snooze: {daily: 2027-03-02 10:05}}
    - turns: ["[fires consulate]", "I already went, is done, thanks God"]
      then: {done: [consulate]}
    - turns: ["[fires learned]", "[thread] I learned the word postpone, before I was always saying wrong"]
      then: {answer: {learned: postpone}}
    - turns: ["Remind me Saturday 9h to wash the car", "9 is very early for a Saturday, put 11h"]
      then: {new: [{task: wash the car, at: 2027-03-06 11:00}]}
    - turns: ["Remind me Friday at 17h to send the invoice", "Isso, is perfect, can confirm"]
      then: {new: [{task: send the invoice, at: 2027-03-05 17:00}]}
    - turns: ["Two things: this Sunday I will not call my grandmother, so skip, and remember me Saturday at 15h to buy flowers"]
      then: {skip: {grandma: [2027-03-07]}, new: [{task: buy flowers, at: 2027-03-06 15:00}]}
    - turns: ["I want to change the hour of that one there, you know which?"]
      then: {asks: true}

# From Germany
- now: 2027-05-12 08:30        # a Wednesday
  schedules:
    jourfixe: {task: Jour fixe with the sales team, cron: "0 14 * * 4"}
    hours: {task: book my working hours, cron: "0 17 * * 1-5"}
    tax: {task: appointment with the tax advisor, at: 2027-05-18 10:00}
    bike: {task: fetch the bicycle from the workshop, at: 2027-05-14 16:00}
    back: {task: do the back exercises, cron: "0 9 * * *"}
    salesreport: {task: send the sales report, cron: "0 11 * * 1"}
    travelreport: {task: send the travel report, cron: "0 11 * * 5"}
    sauna: {task: go to the sauna, cron: "0 19 * * 6", paused: true}
  dialogues:
    - turns: ["What stands on for tomorrow?", "And how looks it on Friday?"]
      then: {agenda: 2027-05-14}
    - turns: ["Gives it already a reminder for the bicycle?"]
      then: {shows: [bike]}
    - turns: ["Please shift the tax advisor on the 20. May, the clock time stays equal."]
      then: {move: {tax: {2027-05-18 10:00: 2027-05-20 10:00}}}
    - turns: ["The Jour fixe falls out this week."]
      then: {skip: {jourfixe: [2027-05-13]}}
    - turns: ["The Jour fixe finds tomorrow exceptionally at 16 o'clock place."]
      then: {move: {jourfixe: {2027-05-13 14:00: 2027-05-13 16:00}}}
    - turns: ["The back exercises I want in future only from Monday to Friday, at the weekend not more."]
      falls_short: missed
      then: {series: {back: "0 9 * * 1-5"}}
    - turns: ["From the 1st of June I make earlier finish, so from this date please remind the working hours already at 16:00."]
      falls_short: missed
      then: {series: {hours: {cron: "0 16 * * 1-5", from: 2027-06-01}}}
    - turns: ["The travel report is not longer needed. You can it completely delete."]
      then: {delete: [travelreport]}
    - turns: ["Please delete the report reminder, it nerves me."]
      then: {asks: true}
    - turns: ["I am from 24.05. to 28.05. inclusive in holidays and want to become no reminders."]
      then: {skip: {jourfixe: [2027-05-27], hours: [2027-05-24..2027-05-28], back: [2027-05-24..2027-05-28], salesreport: [2027-05-24], travelreport: [2027-05-28]}}
    - turns: ["Remember me please every Tuesday at 7.30 o'clock to bring out the paper trash."]
      then: {new: [{task: paper trash, cron: "30 7 * * 2"}]}
    - turns: ["Set the back exercises until further notice on pause, and the sauna please again on active."]
      falls_short: missed
      then: {pause: [back], resume: [sauna]}
    - turns: ["Many thanks, that was it from my side. I wish you a nice day still!"]
      then: {nothing: true}
    - turns: ["Delete the bicycle reminder.", "[approve]", "Oh no, this was a mistake from me. Can you make it undone?"]
      then: {nothing: true}
    - turns: ["[fires back]", "It goes just now not, I am in a telephone call. In a quarter hour again please."]
      then: {snooze: {back: 2027-05-12 09:15}}
    - turns: ["[fires hours]", "Have I already made. You can hook it off as done."]
      then: {done: [hours]}
    - turns: ["Remind me on Friday at 12:00 to charge the handy", "Sorry, false friend. The text should be called: charge the mobile phone"]
      then: {new: [{task: charge the mobile phone, at: 2027-05-14 12:00}]}
    - turns: ["Remind me tomorrow at 15:00 to order a beamer", "No, let it be, we have yet one found. Please do not create."]
      then: {nothing: true}
    - turns: ["I need a reminder for calling the insurance.", "On Monday, at 13 o'clock would be good."]
      then: {new: [{task: insurance, at: 2027-05-17 13:00}]}
    - turns: ["Can I become an overview over all my actual reminders?"]
      falls_short: missed
      then: {lists: true}

# From China
- now: 2027-07-19 10:15        # a Monday
  schedules:
    group: {task: attend group meeting, cron: "0 15 * * 3"}
    medicine: {task: take the allergy medicine, cron: "30 12 * * *"}
    parents: {task: video call with parents, cron: "0 21 * * 6"}
    roadtest: {task: driving test, at: 2027-07-23 09:30}
    airport: {task: pick up cousin at the airport, at: 2027-07-25 18:00}
    badminton: {task: play badminton, cron: "0 19 * * 2,5"}
    progress: {ask: "What is your progress today?", cron: "30 17 * * 1,4"}
  dialogues:
    - turns: ["Excuse me, this Wednesday I have what arrangement?"]
      then: {agenda: 2027-07-21}
    - turns: ["driving test is which day which time, I forget"]
      then: {shows: [roadtest]}
    - turns: ["My cousin flight is delay, airport reminder help me change to 10pm, still same day"]
      then: {move: {airport: {2027-07-25 18:00: 2027-07-25 22:00}}}
    - turns: ["Tomorrow badminton no need remind, I have other thing"]
      then: {skip: {badminton: [2027-07-20]}}
    - turns: ["Boss say group meeting this week change to Thursday, only this week, time not change"]
      then: {move: {group: {2027-07-21 15:00: 2027-07-22 15:00}}}
    - turns: ["Video call with parents, in the future every week all change to Sunday night 9 o'clock"]
      then: {series: {parents: "0 21 * * 0"}}
    - turns: ["Doctor let me one day eat two times allergy medicine. So every day 8pm also remind, noon one keep"]
      then: {new: [{task: allergy medicine, cron: "0 20 * * *"}]}
    - turns: ["Cousin he not come already, airport that one please delete"]
      then: {delete: [airport]}
    - turns: ["Badminton temporary stop first, my wrist is hurt. When is OK I tell you"]
      falls_short: missed
      then: {pause: [badminton]}
    - turns: ["I ask for leave July 27 to July 29, these three days all don't remind me"]
      then: {skip: {group: [2027-07-28], medicine: [2027-07-27..2027-07-29], badminton: [2027-07-27], progress: [2027-07-29]}}
    - turns: ["Trouble you tomorrow afternoon 4 o'clock remind me pay the electricity bill, thank you"]
      then: {new: [{task: electricity bill, at: 2027-07-20 16:00}]}
    - turns: ["Before driving test one hour, remind me bring the passport"]
      then: {new: [{task: passport, at: 2027-07-23 08:30}]}
    - turns: ["You work so hard, thank you very much~ today weather is really too hot"]
      then: {nothing: true}
    - turns: ["swimming lesson that reminder help me cancel it"]
      then: {asks: true}
    - turns: ["This week group meeting skip", "Sorry sorry I say wrong, just now that operation please withdraw"]
      then: {nothing: true}
    - turns: ["[fires medicine]", "I still not eat lunch, wait 40 minutes then remind me again"]
      then: {snooze: {medicine: 2027-07-19 13:10}}
    - turns: ["[fires medicine]", "ok already eat it, finish"]
      then: {done: [medicine]}
    - turns: ["[fires progress]", "Today I finish the data cleaning, but model result is still not very ideal"]
      then: {answer: {progress: data cleaning}}
    - turns: ["Thursday 8 o'clock remind me go to supermarket", "Not morning, I mean is evening 8 o'clock"]
      falls_short: missed
      then: {new: [{task: supermarket, at: 2027-07-22 20:00}]}
    - turns: ["Wednesday morning 10 o'clock remind me print the slides, then afternoon 5 o'clock remind me take the package"]
      then: {new: [{task: print the slides, at: 2027-07-21 10:00}, {task: package, at: 2027-07-21 17:00}]}

# From Ukraine
- now: 2027-10-07 11:00        # a Thursday
  schedules:
    backup: {task: check the server backups, cron: "0 13 * * 1-5"}
    piano: {task: take Sofia to piano, cron: "30 16 * * 1,4"}
    lawyer: {task: meet the immigration lawyer, at: 2027-10-12 14:00}
    parcel: {task: send the parcel to Lviv, at: 2027-10-09 10:00}
    pool: {task: go to the swimming pool, cron: "0 7 * * 3,6"}
    meter: {task: submit the meter readings, cron: "0 18 25 * *"}
    blockers: {ask: "Any blockers?", cron: "0 10 * * 5"}
    run: {task: morning run, cron: "0 8 * * 0", paused: true}
  dialogues:
    - turns: ["Say me please, what is planned at me on Monday?"]
      then: {agenda: 2027-10-11}
    - turns: ["In what time I have lawyer? I not remember"]
      then: {shows: [lawyer]}
    - turns: ["Transfer please parcel from Saturday on Monday, on 12:00"]
      then: {move: {parcel: {2027-10-09 10:00: 2027-10-11 12:00}}}
    - turns: ["Today piano will not be, teacher got ill"]
      then: {skip: {piano: [2027-10-07]}}
    - turns: ["On next week pool is closed on repair, so miss it 13 and 16 October"]
      then: {skip: {pool: [2027-10-13, 2027-10-16]}}
    - turns: ["Meter readings now need to give not 25 number, but 20 number of each month. Correct please"]
      falls_short: missed
      then: {series: {meter: "0 18 20 * *"}}
    - turns: ["Backups in 13:00 is not comfortable for me, it is my lunch. Make in 15:00 on constant basis"]
      falls_short: missed
      then: {series: {backup: "0 15 * * 1-5"}}
    - turns: ["Question about blockers is not actual anymore, project is closed. Remove it at all"]
      then: {delete: [blockers]}
    - turns: ["I decided to take myself in hands)) Switch on back morning run"]
      then: {resume: [run]}
    - turns: ["Tomorrow I take day off, whole day me will not be"]
      then: {skip: {backup: [2027-10-08], blockers: [2027-10-08]}}
    - turns: ["Make me reminder on Sunday in 7 of evening to congratulate Oksana"]
      falls_short: missed
      then: {new: [{task: congratulate Oksana, at: 2027-10-10 19:00}]}
    - turns: ["Parcel I already sended, delete it. And lawyer move on one hour later"]
      then: {delete: [parcel], move: {lawyer: {2027-10-12 14:00: 2027-10-12 15:00}}}
    - turns: ["Understood, thank you big)) till tomorrow"]
      then: {nothing: true}
    - turns: ["Put on pause swimming pool", "No, I changed mind. Return how it was"]
      then: {nothing: true}
    - turns: ["[fires backup]", "Now no possibility. Remind through 2 hours"]
      then: {snooze: {backup: 2027-10-07 15:00}}
    - turns: ["[fires backup]", "Checked, all is normal. Ready, can close"]
      then: {done: [backup]}
    - turns: ["[fires blockers]", "[thread] I wait access to database already third day, admin keeps silence"]
      then: {answer: {blockers: access to database}}
    - turns: ["Remind tomorrow in 16:00 to renew certificate", "Only this is not to me, this is to @Sam need to send"]
      then: {new: [{task: renew certificate, at: 2027-10-08 16:00, to: Sam}]}
    - turns: ["Remind me on Tuesday at 9:00 to water flowers", "And can so that it was each Tuesday, not one time?"]
      then: {new: [{task: water flowers, cron: "0 9 * * 2"}]}
    - turns: ["Need to make something with that reminder, how to say... move it on other side"]
      then: {asks: true}

# From Senegal, a French speaker
- now: 2027-12-01 09:40        # a Wednesday
  schedules:
    stock: {task: count the stock, cron: "0 11 * * 1,3"}
    team: {task: team meeting, cron: "0 14 * * 2"}
    doctor: {task: appointment with the doctor, at: 2027-12-03 15:30}
    ticket: {task: buy the plane ticket, at: 2027-12-06 12:00}
    money: {task: send money to the family, cron: "0 17 28 * *"}
    vitamin: {task: take vitamin D, cron: "0 8 * * *"}
    football: {task: football with the friends, cron: "0 10 * * 0"}
    sales: {ask: "How were the sales today?", cron: "0 18 * * 3,5"}
  dialogues:
    - turns: ["Bonjour, what is my planning for the next week please?"]
      falls_short: missed
      then: {agenda: 2027-12-06..2027-12-12}
    - turns: ["It is when, the rendez-vous with the doctor?"]
      then: {shows: [doctor]}
    - turns: ["I search the reminder who speaks of money, you can find him?"]
      then: {shows: [money]}
    - turns: ["The doctor is reported to Tuesday 7 December at 16h30, thanks to change it"]
      then: {move: {doctor: {2027-12-03 15:30: 2027-12-07 16:30}}}
    - turns: ["There is not football this Sunday, it makes too cold"]
      then: {skip: {football: [2027-12-05]}}
    - turns: ["From now the team meeting it is all the Thursdays, at the same hour, and no more the Tuesday"]
      then: {series: {team: "0 14 * * 4"}}
    - turns: ["For the stock, add also the Fridays if you please"]
      then: {series: {stock: "0 11 * * 1,3,5"}}
    - turns: ["You can suppress the reminder of plane ticket, my brother has bought it for me"]
      then: {delete: [ticket]}
    - turns: ["Put the football in pause for the moment, I don't know when we will retake"]
      then: {pause: [football]}
    - turns: ["I will be in congé from the 20 to the 24 December included, I am not there"]
      then: {skip: {stock: [2027-12-20, 2027-12-22], team: [2027-12-21], vitamin: [2027-12-20..2027-12-24], sales: [2027-12-22, 2027-12-24]}}
    - turns: ["Thanks to recall me Saturday at 10h15 to pass at the pharmacy"]
      then: {new: [{task: pharmacy, at: 2027-12-04 10:15}]}
    - turns: ["I have made an error in the text of the vitamin, it must be written take vitamin B12"]
      falls_short: missed
      then: {text: {vitamin: B12}}
    - turns: ["Annul the team meeting of the 14 December only, and advance the plane ticket to Saturday 4 at the same hour"]
      falls_short: wrong card
      then: {skip: {team: [2027-12-14]}, move: {ticket: {2027-12-06 12:00: 2027-12-04 12:00}}}
    - turns: ["Hello, how it goes? And the family? You speak a little the French?"]
      then: {nothing: true}
    - turns: ["Decale me the reminder of the hairdresser to 17h please"]
      then: {asks: true}
    - turns: ["[fires stock]", "I am with a client, relaunch me at 11h45"]
      then: {snooze: {stock: 2027-12-01 11:45}}
    - turns: ["[fires stock]", "It's good, I have terminated it"]
      then: {done: [stock]}
    - turns: ["[fires sales]", "[thread] It was calm the morning but we have sold twelve dresses, I am content"]
      then: {answer: {sales: twelve dresses}}
    - turns: ["Remind me tomorrow at 13h to call the supplier", "Yes I am agree, you can validate"]
      then: {new: [{task: call the supplier, at: 2027-12-02 13:00}]}
    - turns: ["Delete the reminder of the vitamin", "Ah non, finally I prefer to keep it, let fall"]
      then: {nothing: true}

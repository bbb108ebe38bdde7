# Voice: non-native writers of English. Model-written and model-labelled.

# Brazilian Portuguese speaker, support analyst, with a small daughter
- now: 2027-01-04 08:20        # a Monday
  schedules:
    queue: {task: check the ticket queue, cron: "15 9 * * 1-5"}
    english: {task: English class with Karen, cron: "0 19 * * 2,4"}
    mother: {task: call my mother, cron: "0 11 * * 0"}
    rent: {task: pay the rent, cron: "0 10 5 * *"}
    pediatrician: {task: take Luiza to the pediatrician, at: 2027-01-07 14:30}
    consulate: {task: renew passport at the consulate, at: 2027-01-13 10:00}
    package: {task: pick up the package at the post office, at: 2027-01-06 17:00}
    solved: {ask: "Which tickets did you solve today?", cron: "30 17 * * 1,5"}
    futsal: {task: futsal with the guys, cron: "0 20 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["what I have marked for thursday?"]
      then: {agenda: 2027-01-07}
    - turns: ["Good morning, how is my agenda of tomorrow?", "and in the wednesday, has something?"]
      then: {agenda: 2027-01-06}
    # find
    - turns: ["I forgot, which day is the thing of the passport?"]
      then: {shows: [consulate]}
    - turns: ["exists some reminder for I pay the rent?"]
      then: {shows: [rent]}
    # one occurrence
    - turns: ["tomorrow will not have english class, the teacher is travelling"]
      then: {skip: {english: [2027-01-05]}}
    - turns: ["can you anticipate the english class of this thursday to 18h?"]
      then: {move: {english: {2027-01-07 19:00: 2027-01-07 18:00}}}
    - turns: ["when is the reminder of call my mother?", "only in this week, pass it to saturday"]
      then: {move: {mother: {2027-01-10 11:00: 2027-01-09 11:00}}}
    # series
    - turns: ["from today in forward the ticket queue is 9h45, not more 9h15"]
      then: {series: {queue: "45 9 * * 1-5"}}
    - turns: ["the rent I want to be remembered every day 8 of the month, instead of day 5"]
      then: {series: {rent: "0 10 8 * *"}}
    # news
    - turns: ["the pediatrician of Luiza was remarked to friday, same hour"]
      then: {move: {pediatrician: {2027-01-07 14:30: 2027-01-08 14:30}}}
    # remove, pause, resume
    - turns: ["please exclude the reminder of the package, my wife goes there for me"]
      then: {delete: [package]}
    - turns: ["my knee is good again, can reactivate the futsal"]
      then: {resume: [futsal]}
    # away
    - turns: ["I will be of vacations from day 18 until day 22 of january, including the 22"]
      then:
        skip:
          queue: [2027-01-18..2027-01-22]
          english: [2027-01-19, 2027-01-21]
          solved: [2027-01-18, 2027-01-22]
    # undo
    - turns: ["skip the ticket queue in wednesday", "ops, I made confusion. let it how it was before"]
      then: {nothing: true}
    # relative
    - turns: ["advise me 2 hours before of the consulate to print the documents"]
      then: {new: [{task: documents, at: 2027-01-13 08:00}]}
    # several
    - turns: ["remember me tomorrow at 13h to buy diapers and at 16h to call for the landlord"]
      then:
        new:
          - {task: diapers, at: 2027-01-05 13:00}
          - {task: landlord, at: 2027-01-05 16:00}
    # under a proposal
    - turns: ["remind me friday at 3pm to send the invoice to the accountant", "thinking better, 4 and half"]
      then: {new: [{task: invoice, at: 2027-01-08 16:30}]}
    # after a reminder
    - turns: ["[fires queue]", "I am in a reunion now, call me again from here 25 minutes"]
      then: {snooze: {queue: 2027-01-04 09:40}}
    # under a question
    - turns: ["[fires solved]", "[thread] cancel the subscription of the client Vega and two of password"]
      then: {answer: {solved: cancel the subscription of the client Vega}}
    # small talk
    - turns: ["happy new year!! a good monday for you, hugs"]
      then: {nothing: true}

# Russian speaker, backend engineer
- now: 2027-01-12 11:05        # a Tuesday
  schedules:
    backups: {task: check database backups, cron: "0 10 * * 1,3,5"}
    teamreport: {task: send weekly report to team lead, cron: "0 16 * * 5"}
    expenses: {task: send expense report to accounting, cron: "0 12 25 * *"}
    tablets: {task: take blood pressure tablets, cron: "0 13 * * *"}
    pool: {task: go to swimming pool, cron: "30 19 * * 2,4"}
    dentist: {task: dentist appointment, at: 2027-01-15 08:30}
    tires: {task: bring car to tire service, at: 2027-01-19 15:00}
    bank: {task: call the bank about mortgage, at: 2027-01-12 12:15}
    blockers: {ask: "What is blocking you?", cron: "30 11 * * 2,4"}
  dialogues:
    # agenda
    - turns: ["Tell please, what is planned at me on Friday"]
      then: {agenda: 2027-01-15}
    - turns: ["which plans I have on next week?"]
      then: {agenda: 2027-01-18..2027-01-24}
    # find
    - turns: ["In how much o'clock I must be at dentist?"]
      then: {shows: [dentist]}
    # one occurrence
    - turns: ["Today I will not go in pool, no need to remind"]
      then: {skip: {pool: [2027-01-12]}}
    - turns: ["transfer tomorrow's check of backups on 14:00"]
      then: {move: {backups: {2027-01-13 10:00: 2027-01-13 14:00}}}
    - turns: ["Weekly report on this week is not needed", "and 22 January also miss it"]
      then: {skip: {teamreport: [2027-01-15, 2027-01-22]}}
    # series
    - turns: ["Doctor said to drink tablets two times in day. Add also 21:00, each day"]
      then: {series: {tablets: "0 13,21 * * *"}}
    - turns: ["Beginning from 1 February pool will be always in 20:30"]
      then: {series: {pool: {cron: "30 20 * * 2,4", from: 2027-02-01}}}
    # news
    - turns: ["To bank about mortgage I called already, question is closed"]
      then: {delete: [bank]}
    # remove, pause, resume
    - turns: ["delete please reminder about report"]
      then: {asks: true}
    - turns: ["Put backups on pause, I will say when to return"]
      then: {pause: [backups]}
    # away
    - turns: ["On Thursday I take day off, don't disturb me whole day"]
      then:
        skip:
          tablets: [2027-01-14]
          pool: [2027-01-14]
          blockers: [2027-01-14]
    # undo
    - turns: ["remove tire service", "[approve]", "Stop, I deleted not that. Return it back"]
      then: {nothing: true}
    # relative
    - turns: ["For one day before tire service remind to take out wheels from garage"]
      then: {new: [{task: wheels, at: 2027-01-18 15:00}]}
    # several
    - turns: ["Dentist delete, and make reminder on tomorrow 15:00 to search new clinic"]
      then:
        delete: [dentist]
        new: [{task: clinic, at: 2027-01-13 15:00}]
    # under a proposal
    - turns: ["remind me every Monday at 14:00 to rotate logs", "and by Thursdays too"]
      then: {new: [{task: rotate logs, cron: "0 14 * * 1,4"}]}
    - turns: ["remind me on Saturday at 12:00 to buy flowers", "No, I changed mind, not need"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires bank]", "they have lunch break. repeat through one hour"]
      then: {snooze: {bank: 2027-01-12 13:15}}
    - turns: ["[fires tablets]", "tablets I took already, thanks)"]
      then: {done: [tablets]}
    # under a question
    - turns: ["[fires blockers]", "Still nobody gave me access to staging cluster, second day already"]
      then: {answer: {blockers: access to staging cluster}}

# Mandarin speaker, PhD student in a biology lab
- now: 2027-01-20 09:10        # a Wednesday
  schedules:
    cells: {task: change the cell culture medium, cron: "0 10 * * 1,3,5"}
    group: {task: group meeting, cron: "0 14 * * 4"}
    advisor: {task: meeting with Professor Hale, cron: "0 11 * * 2"}
    parents: {task: video call with parents, cron: "0 20 * * 6"}
    abstract: {task: submit the conference abstract, at: 2027-01-29 16:00}
    library: {task: return library books, at: 2027-01-22 12:00}
    roadtest: {task: driving road test, at: 2027-01-26 13:30}
    progress: {ask: "What experiment did you finish today?", cron: "0 18 * * 1-5"}
    badminton: {task: play badminton, cron: "0 15 * * 0", paused: true}
  dialogues:
    # agenda
    - turns: ["This weekend I have what arrangement?"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["help me see see tomorrow have what thing", "then Jan 26 how about?"]
      then: {agenda: 2027-01-26}
    # find
    - turns: ["I have set the abstract reminder or not?"]
      then: {shows: [abstract]}
    # one occurrence
    - turns: ["Tomorrow group meeting no need, everybody go to seminar"]
      then: {skip: {group: [2027-01-21]}}
    - turns: ["Jan 26 the Professor Hale meeting, help me change to morning 9:30, only this time"]
      then: {move: {advisor: {2027-01-26 11:00: 2027-01-26 09:30}}}
    - turns: ["library books delay to Saturday afternoon 3 o'clock"]
      then: {move: {library: {2027-01-22 12:00: 2027-01-23 15:00}}}
    # series
    - turns: ["In the future parents video call all change to Sunday, time keep same"]
      then: {series: {parents: "0 20 * * 0"}}
    - turns: ["the experiment question is what time ask me?", "every Friday don't ask it anymore, other days keep"]
      then: {series: {progress: "0 18 * * 1-4"}}
    # news
    - turns: ["Conference abstract I yesterday already submit"]
      then: {delete: [abstract]}
    - turns: ["DMV just inform me, road test is change to Feb 2 morning 10 o'clock"]
      then: {move: {roadtest: {2027-01-26 13:30: 2027-02-02 10:00}}}
    # remove, pause, resume
    - turns: ["badminton that one please open again, I find new partner"]
      then: {resume: [badminton]}
    # away
    - turns: ["Today I have fever, ask for one day sick leave"]
      then:
        skip:
          cells: [2027-01-20]
          progress: [2027-01-20]
    # undo
    - turns: ["group meeting from now change to 3pm", "[approve]", "sorry sorry I remember wrong, please withdraw just now the change"]
      then: {nothing: true}
    # relative
    - turns: ["every time group meeting before 30 minutes, remind me print the slides"]
      then: {new: [{task: slides, cron: "30 13 * * 4"}]}
    # several
    - turns: ["Friday 9am remind me order pipette tips, then 5pm remind me book the microscope"]
      then:
        new:
          - {task: pipette tips, at: 2027-01-22 09:00}
          - {task: microscope, at: 2027-01-22 17:00}
    # under a proposal
    - turns: ["remind me tomorrow 4pm to check the freezer", "I type wrong, is incubator, not freezer"]
      then: {new: [{task: incubator, at: 2027-01-21 16:00}]}
    - turns: ["remind me Friday 11am to refill the liquid nitrogen", "this one is remind @Lee, not remind me"]
      then: {new: [{task: liquid nitrogen, at: 2027-01-22 11:00, to: Lee}]}
    # after a reminder
    - turns: ["[fires cells]", "the hood now have people using, 11:30 again remind me"]
      then: {snooze: {cells: 2027-01-20 11:30}}
    # under a question
    - turns: ["[fires progress]", "[thread] Western blot finish, but band very weak, tomorrow 10am do again"]
      then: {answer: {progress: Western blot finish}}
    # small talk
    - turns: ["Today trouble you a lot, you are hard working, thank you~"]
      then: {nothing: true}

# German speaker, purchasing manager
- now: 2027-01-28 13:30        # a Thursday
  schedules:
    jourfixe: {task: jour fixe with the suppliers, cron: "0 10 * * 2"}
    hours: {task: book my working hours, cron: "30 16 * * 1-5"}
    bins: {task: put out the trash bins, cron: "0 20 * * 3"}
    choir: {task: choir rehearsal, cron: "0 19 * * 1"}
    tax: {task: appointment with the tax advisor, at: 2027-02-03 11:00}
    heating: {task: let in the heating technician, at: 2027-02-05 08:00}
    offer: {task: send the offer to Brandt, at: 2027-01-28 15:00}
    cake: {task: order birthday cake for Jonas, at: 2027-01-30 10:00}
    risks: {ask: "Which deliveries are at risk?", cron: "0 14 * * 4"}
  dialogues:
    # agenda
    - turns: ["What stands today still on?"]
      then: {agenda: 2027-01-28}
    - turns: ["Which dates have I on Wednesday, the 3. February?"]
      then: {agenda: 2027-02-03}
    # find
    - turns: ["When comes again the technician for the heating?"]
      then: {shows: [heating]}
    - turns: ["Gives it already a reminder for the car inspection?"]
      then: {asks: true}
    # one occurrence
    - turns: ["The jour fixe on 9. February falls out."]
      then: {skip: {jourfixe: [2027-02-09]}}
    - turns: ["Please remember me tomorrow exceptionally already at 14 o'clock on the working hours, instead of 16:30"]
      falls_short: missed
      then: {move: {hours: {2027-01-29 16:30: 2027-01-29 14:00}}}
    - turns: ["When is the next choir rehearsal?", "Push only this one please one hour to the back, so on 20:00"]
      then: {move: {choir: {2027-02-01 19:00: 2027-02-01 20:00}}}
    # series
    - turns: ["The trash bins must in future always Tuesdays out, no more Wednesdays"]
      then: {series: {bins: "0 20 * * 2"}}
    - turns: ["Up from March the jour fixe finds always at 11 o'clock place"]
      then: {series: {jourfixe: {cron: "0 11 * * 2", from: 2027-03-01}}}
    # news
    - turns: ["The tax advisor has our appointment on the 10. February shifted, the time stays equal"]
      then: {move: {tax: {2027-02-03 11:00: 2027-02-10 11:00}}}
    # remove, pause, resume
    - turns: ["The cake reminder can away, my wife bakes herself one"]
      then: {delete: [cake]}
    - turns: ["With the choir I make a break in the complete February, from 1. March it should go on normally"]
      then: {skip: {choir: [2027-02-01..2027-02-28]}}
    # away
    - turns: ["I am from 15. to 17. February in holidays, on the 18. I am again there"]
      then:
        skip:
          hours: [2027-02-15..2027-02-17]
          choir: [2027-02-15]
          jourfixe: [2027-02-16]
          bins: [2027-02-17]
    # undo
    - turns: ["Please pause the trash bins", "Oh no, that was a mistake from me. Make it please undone"]
      then: {nothing: true}
    # relative
    - turns: ["My flight goes tomorrow at 18:40, give me please three hours before a hint that I drive to the airport"]
      falls_short: wrong card
      then: {new: [{task: airport, at: 2027-01-29 15:40}]}
    # under a proposal
    - turns: ["Remind me tomorrow at 10:00 to sign the frame contract", "Yes, so it fits"]
      then: {new: [{task: frame contract, at: 2027-01-29 10:00}]}
    - turns: ["Remind me on Monday at 11:00 to count the pallets", "[approve]", "Ah, Monday goes not. Take better the Tuesday"]
      then: {new: [{task: pallets, at: 2027-02-02 11:00}]}
    # after a reminder
    - turns: ["[fires offer]", "That I manage today not more. Please tomorrow at 9 o'clock once again"]
      then: {snooze: {offer: 2027-01-29 09:00}}
    # under a question
    - turns: ["[fires risks]", "ask me please later, I sit just in a meeting"]
      then: {snooze: {risks: 2027-01-28 14:20}}
    # small talk
    - turns: ["Thanks, that was it from my side. We hear us tomorrow!"]
      then: {nothing: true}

# French speaker, runs a small catering business
- now: 2027-01-22 09:40        # a Friday
  schedules:
    flour: {task: order flour from the mill, cron: "0 8 * * 1"}
    fridges: {task: write down the fridge temperatures, cron: "0 11 * * 1-6"}
    planning: {task: send the staff planning, cron: "0 15 * * 5"}
    yoga: {task: yoga class, cron: "30 18 * * 3"}
    wedding: {task: tasting for the Rossi wedding, at: 2027-01-26 14:00}
    museum: {task: tasting for the museum gala, at: 2027-01-28 16:00}
    insurance: {task: call the insurance about the van, at: 2027-01-22 10:30}
    hair: {task: hairdresser, at: 2027-01-27 12:30}
    sales: {ask: "How were the sales this week?", cron: "0 17 * * 6"}
  dialogues:
    # agenda
    - turns: ["What is foreseen for me Monday ?"]
      then: {agenda: 2027-01-25}
    - turns: ["you can show me my program of Wednesday ?", "and the day who follows ?"]
      then: {agenda: 2027-01-28}
    # find
    - turns: ["They are when, my two tastings ?"]
      then: {shows: [wedding, museum]}
    # one occurrence
    - turns: ["No need of the flour order the 1st February, it rests me enough of stock"]
      then: {skip: {flour: [2027-02-01]}}
    - turns: ["Can you decale the tasting at 17h ?", "the one of the museum"]
      then: {move: {museum: {2027-01-28 16:00: 2027-01-28 17:00}}}
    - turns: ["For today only, report the staff planning to 17h30 please"]
      then: {move: {planning: {2027-01-22 15:00: 2027-01-22 17:30}}}
    # series
    - turns: ["We open now also the Sundays, so the temperatures of fridges it is all the days"]
      then: {series: {fridges: "0 11 * * *"}}
    - turns: ["The flour at 8h it is too much early for me, put it at 9h30 for all the Mondays"]
      then: {series: {flour: "30 9 * * 1"}}
    # news
    - turns: ["The hairdresser has annulated my rendez-vous, finally I don't go"]
      then: {delete: [hair]}
    # remove, pause, resume
    - turns: ["Suppress definitively the yoga, I have stopped my abonnement"]
      then: {delete: [yoga]}
    - turns: ["Empty me all the day of Wednesday 27 please"]
      then:
        skip:
          fridges: [2027-01-27]
          yoga: [2027-01-27]
        delete: [hair]
    # away
    - turns: ["I am absent tomorrow all the day, I assist to a baptism"]
      then:
        skip:
          fridges: [2027-01-23]
          sales: [2027-01-23]
    # undo
    - turns: ["no yoga the 27 January", "no yoga the 3 February neither", "ah no, I am mistaken, come back on this last modification"]
      then: {skip: {yoga: [2027-01-27]}}
    # relative
    - turns: ["Prevent me 45 minutes before the Rossi tasting, for take out the cheeses"]
      then: {new: [{task: cheeses, at: 2027-01-26 13:15}]}
    # several
    - turns: ["Put in pause the yoga and also the question of the sales, until new order"]
      then: {pause: [yoga, sales]}
    # under a proposal
    - turns: ["remind me to buy the vanilla pods", "let's say Monday, at 14h"]
      then: {new: [{task: vanilla, at: 2027-01-25 14:00}]}
    - turns: ["remind me Thursday at 15h to pay the butcher", "wait, I have what already Thursday ?", "ok, for the butcher rather 13h then"]
      then: {new: [{task: butcher, at: 2027-01-28 13:00}]}
    # after a reminder
    - turns: ["[fires insurance]", "It's done, but I must recall them the 29 at 11h30, so remind me again at this moment"]
      then:
        done: [insurance]
        new: [{task: insurance, at: 2027-01-29 11:30}]
    - turns: ["[fires fridges]", "I have the hands in the dough, let me a quarter of hour"]
      then: {snooze: {fridges: 2027-01-22 11:15}}
    # small talk
    - turns: ["Just by curiosity, it is possible to speak you in French ?"]
      then: {nothing: true}

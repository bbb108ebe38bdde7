# Oksana, first language Ukrainian, quality engineer at a packaging plant
- now: 2027-01-11 08:20   # Monday
  schedules:
    handover: {task: read the night shift handover, cron: "45 8 * * 1-5"}
    scales: {task: calibrate the scales, cron: "0 14 * * 2,4"}
    mother: {task: call my mother, cron: "0 12 * * 0"}
    pool: {task: take Danylo to the swimming pool, cron: "30 17 * * 3"}
    defects: {ask: "How many defects were found today?", cron: "30 16 * * 1-5"}
    consulate: {task: go to the consulate, at: 2027-01-14 10:30}
    tires: {task: pick up the winter tires, at: 2027-01-16 11:00}
    certificate: {task: send the certificate to the auditor, at: 2027-01-12 11:00}
    driving: {task: study driving theory, cron: "0 20 * * 1,4", paused: true}
  dialogues:
    - turns: ["Tell please, what is planned at me for Thursday?"]
      then: {agenda: 2027-01-14}
    - turns: ["which affairs I have tomorrow", "and on Saturday what?"]
      then: {agenda: 2027-01-16}
    - turns: ["On which hour I have consulate? I forgot already"]
      then: {shows: [consulate]}
    - turns: ["This Wednesday pool will not be, trainer got ill"]
      then: {skip: {pool: [2027-01-13]}}
    - turns: ["Transfer please tomorrow's calibration of scales on 15:30"]
      then: {move: {scales: {2027-01-12 14:00: 2027-01-12 15:30}}}
    - turns: ["To mother I will call on this week not in Sunday but in Saturday, time same"]
      then: {move: {mother: {2027-01-17 12:00: 2027-01-16 12:00}}}
    - turns: ["Handover let it be always in 8:30, in 8:45 I am already on the line"]
      then: {series: {handover: "30 8 * * 1-5"}}
    - turns: ["Scales now we must calibrate also by Fridays"]
      then: {series: {scales: "0 14 * * 2,4,5"}}
    - turns: ["Certificate I sent to auditor already yesterday evening"]
      then: {delete: [certificate]}
    - turns: ["About tires no need to remind, husband will take them himself"]
      then: {delete: [tires]}
    - turns: ["Switch on back the driving theory, I decided to try exam one more time"]
      then: {resume: [driving]}
    - turns: ["From 18 till 22 January including I am in vacation"]
      then: {skip: {handover: [2027-01-18..2027-01-22], scales: [2027-01-19, 2027-01-21], pool: [2027-01-20], defects: [2027-01-18..2027-01-22]}}
    - turns: ["Tomorrow handover is not needed", "oy, I mixed up. Return how it was"]
      then: {nothing: true}
    - turns: ["For two hours before consulate remind me to print the application form"]
      then: {new: [{task: application form, at: 2027-01-14 08:30}]}
    - turns: ["Remind in Wednesday at 10:00 to order gloves, and at 15:00 to sign the protocol"]
      then: {new: [{task: gloves, at: 2027-01-13 10:00}, {task: protocol, at: 2027-01-13 15:00}]}
    - turns: ["Remind me on Friday at 13:00 to pay for kindergarten", "no, better let it be in Thursday"]
      then: {new: [{task: kindergarten, at: 2027-01-14 13:00}]}
    - turns: ["Remind me tomorrow at 16:00 to check the humidity log", "Yes, all is right, leave so"]
      then: {new: [{task: humidity log, at: 2027-01-12 16:00}]}
    - turns: ["[fires handover]", "now I am not near computer, write me through 25 minutes"]
      then: {snooze: {handover: 2027-01-11 09:10}}
    - turns: ["[fires defects]", "[thread] Seven pieces, all from second line. Tomorrow at 9 we stop it for check"]
      then: {answer: {defects: Seven pieces}}
    - turns: ["Big thanks, you very help me. Good Monday to you)))"]
      then: {nothing: true}

# Thiago, first language Brazilian Portuguese, account manager
- now: 2027-01-19 10:15   # Tuesday
  schedules:
    pipeline: {task: update the sales pipeline, cron: "0 11 * * 1-5"}
    salesreport: {task: send the sales report, cron: "0 16 * * 5"}
    expreport: {task: send the expense report, cron: "0 15 * * 1"}
    futsal: {task: go to futsal, cron: "0 19 * * 2,4"}
    rent: {task: pay the rent, cron: "0 9 1 * *"}
    clients: {ask: "Which clients did you talk to?", cron: "30 17 * * 2,5"}
    dermatologist: {task: appointment with the dermatologist, at: 2027-01-21 14:00}
    airport: {task: get my parents at the airport, at: 2027-01-24 18:30}
    contract: {task: sign the Belmar contract, at: 2027-01-20 13:00}
  dialogues:
    - turns: ["How is my agenda for after tomorrow?"]
      then: {agenda: 2027-01-21}
    - turns: ["Can you pass me all the compromises that I have in the next week, of Monday until Sunday?"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["I have a doubt, has some reminder about the rent here?"]
      then: {shows: [rent]}
    - turns: ["Today don't will have futsal, the court is in reform"]
      then: {skip: {futsal: [2027-01-19]}}
    - turns: ["I need anticipate the sales report of this Friday for 14h"]
      then: {move: {salesreport: {2027-01-22 16:00: 2027-01-22 14:00}}}
    - turns: ["You can jump the pipeline in the day 26? Only this day"]
      then: {skip: {pipeline: [2027-01-26]}}
    - turns: ["The rent now I pay all month in the day 5, no more in the day 1"]
      then: {series: {rent: "0 9 5 * *"}}
    - turns: ["Starting of February 1st, the pipeline passes to be at 10h"]
      then: {series: {pipeline: {cron: "0 10 * * 1-5", from: 2027-02-01}}}
    - turns: ["The secretary of the dermatologist called and remarked my appointment for day 28, same hour"]
      then: {move: {dermatologist: {2027-01-21 14:00: 2027-01-28 14:00}}}
    - turns: ["Please exclude the reminder of the report"]
      then: {asks: true}
    - turns: ["I hurt the knee, so let the futsal paused, I don't know until when"]
      then: {pause: [futsal]}
    - turns: ["I waked up with fever, I will not work today, stay in the bed the whole day"]
      then: {skip: {pipeline: [2027-01-19], futsal: [2027-01-19], clients: [2027-01-19]}}
    - turns: ["Can erase the one of Belmar contract", "[approve]", "Nossa, I erased without want! Undo this for me please"]
      then: {nothing: true}
    - turns: ["One day before of the airport, remember me to clean the guest room"]
      then: {new: [{task: guest room, at: 2027-01-23 18:30}]}
    - turns: ["Take out the dermatologist and remember me Friday 10h to search other doctor"]
      then: {delete: [dermatologist], new: [{task: doctor, at: 2027-01-22 10:00}]}
    - turns: ["Remind me tomorrow at 3pm to send the price table", "in true is for @Lee, not for me"]
      then: {new: [{task: price table, at: 2027-01-20 15:00, to: Lee}]}
    - turns: ["Remind me every Monday at 8am to water the plants", "put in the Thursdays too"]
      then: {new: [{task: water the plants, cron: "0 8 * * 1,4"}]}
    - turns: ["[fires pipeline]", "Ready, I did it already"]
      then: {done: [pipeline]}
    - turns: ["[fires pipeline]", "I'm in a reunion now, call me of new at 11h45"]
      then: {snooze: {pipeline: 2027-01-19 11:45}}
    - turns: ["Good morning my friend, all good with you?"]
      then: {nothing: true}

# Annegret, first language German, financial controller
- now: 2027-01-06 09:10   # Wednesday
  schedules:
    jourfixe: {task: prepare the jour fixe, cron: "0 10 * * 1"}
    hours: {task: book my hours, cron: "0 17 * * 1-5"}
    tablet: {task: take the thyroid tablet, cron: "0 7 * * *"}
    bins: {task: put out the bins, cron: "0 20 * * 4"}
    invoices: {task: release the supplier invoices, cron: "30 13 * * 3,5"}
    blockers: {ask: "What is blocking the year-end closing?", cron: "0 11 * * 3"}
    inspection: {task: bring the car to the inspection, at: 2027-01-12 08:00}
    tax: {task: call the tax advisor, at: 2027-01-08 15:00}
    choir: {task: go to choir practice, cron: "30 19 * * 2", paused: true}
  dialogues:
    - turns: ["What stands on Friday in my plan?"]
      then: {agenda: 2027-01-08}
    - turns: ["Have I at the 12.01. any dates?"]
      then: {agenda: 2027-01-12}
    - turns: ["When become I the next time the reminder for the bins?"]
      then: {shows: [bins]}
    - turns: ["The jour fixe on 18.01. falls out."]
      then: {skip: {jourfixe: [2027-01-18]}}
    - turns: ["The supplier invoices I make today exceptionally one hour later."]
      then: {move: {invoices: {2027-01-06 13:30: 2027-01-06 14:30}}}
    - turns: ["Could you please prepone the tax advisor on tomorrow, 14 o'clock?"]
      then: {move: {tax: {2027-01-08 15:00: 2027-01-07 14:00}}}
    - turns: ["Fridays I must not book my hours anymore, I work now only Monday till Thursday."]
      then: {series: {hours: "0 17 * * 1-4"}}
    - turns: ["The bins please in future always Mondays instead of Thursdays. The clock time can stay."]
      then: {series: {bins: "0 20 * * 1"}}
    - turns: ["The garage has shifted the inspection on the 14th January, 9:30 o'clock."]
      then: {move: {inspection: {2027-01-12 08:00: 2027-01-14 09:30}}}
    - turns: ["The choir goes now again los, so you can this one again activate."]
      then: {resume: [choir]}
    - turns: ["Please make the complete Friday empty, all what is there can go away."]
      then: {skip: {hours: [2027-01-08], tablet: [2027-01-08], invoices: [2027-01-08]}, delete: [tax]}
    - turns: ["I have tomorrow a free day and am not reachable."]
      then: {skip: {hours: [2027-01-07], tablet: [2027-01-07], bins: [2027-01-07]}}
    - turns: ["Set the thyroid tablet from now on to 6:30.", "[approve]", "Hm, this was no good idea. Please make it backwards, like it was before."]
      then: {nothing: true}
    - turns: ["Remember me a quarter hour before the tax advisor call that I lay the receipts ready."]
      then: {new: [{task: receipts, at: 2027-01-08 14:45}]}
    - turns: ["Remind me tomorrow at 11:00 to check the balance sheet", "Not balance sheet, it must be called cash flow forecast"]
      then: {new: [{task: cash flow forecast, at: 2027-01-07 11:00}]}
    - turns: ["Remind me on Saturday at 10:00 to buy a present for Jonas", "Ach, let it be, I need this after all not."]
      then: {nothing: true}
    - turns: ["[fires invoices]", "This I manage first at 16 o'clock, please then once again."]
      then: {snooze: {invoices: 2027-01-06 16:00}}
    - turns: ["[fires blockers]", "[thread] Cancel of the double bookings from December is still open, we wait since Monday on IT."]
      then: {answer: {blockers: double bookings}}
    - turns: ["Gives it actually a reminder for my passport?"]
      then: {asks: true}
    - turns: ["So, that was it from my side. We hear us tomorrow!"]
      then: {nothing: true}

# Yuwen, first language Mandarin, data engineer
- now: 2027-01-14 11:05   # Thursday
  schedules:
    dashboard: {task: check the ETL dashboard, cron: "30 9 * * 1-5"}
    backup: {task: verify the database backup, cron: "0 15 * * 1,4"}
    pianoclass: {task: drive Mia to piano class, cron: "0 10 * * 6"}
    pianofee: {task: pay the piano teacher, at: 2027-01-20 19:00}
    drops: {task: use eye drops, cron: "0 13 * * *"}
    learned: {ask: "What did you learn this week?", cron: "0 16 * * 4"}
    lawyer: {task: meet the immigration lawyer, at: 2027-01-19 14:30}
    parcel: {task: mail the parcel to Chengdu, at: 2027-01-15 12:00}
    badminton: {task: book the badminton court, cron: "0 8 * * 3"}
  dialogues:
    - turns: ["Today I still have what things not come yet?"]
      then: {agenda: 2027-01-14}
    - turns: ["help me see see this weekend have what arrangement"]
      then: {agenda: 2027-01-16..2027-01-17}
    - turns: ["About piano I set which reminders? All give me a look"]
      then: {shows: [pianoclass, pianofee]}
    - turns: ["lawyer that one is which day?", "help me change it to 4pm, day no change"]
      then: {move: {lawyer: {2027-01-19 14:30: 2027-01-19 16:00}}}
    - turns: ["This Saturday piano class no need go, other weeks still same"]
      then: {skip: {pianoclass: [2027-01-16]}}
    - turns: ["Today backup verify I have no time, delay to tomorrow morning 10 o'clock, only this time"]
      then: {move: {backup: {2027-01-14 15:00: 2027-01-15 10:00}}}
    - turns: ["Doctor say eye drops one day need two times. Every night 9 o'clock also add one"]
      falls_short: missed
      then: {series: {drops: "0 13,21 * * *"}}
    - turns: ["Badminton court 8 o'clock is too late, always no place. After this every week change to 7"]
      then: {series: {badminton: "0 7 * * 3"}}
    - turns: ["Parcel I this morning already mail out"]
      then: {delete: [parcel]}
    - turns: ["Badminton one first stop for a while, until February 3 open it again"]
      then: {skip: {badminton: [2027-01-20, 2027-01-27]}}
    - turns: ["That question ask me what I learn, I don't want anymore, delete it forever is ok"]
      then: {delete: [learned]}
    - turns: ["Jan 25 and Jan 26 these two days I ask for leave"]
      then: {skip: {dashboard: [2027-01-25, 2027-01-26], backup: [2027-01-25], drops: [2027-01-25, 2027-01-26]}}
    - turns: ["help me pause ETL dashboard", "sorry sorry I say wrong, just now that step please take back"]
      then: {nothing: true}
    - turns: ["My train is Sunday afternoon 3:20, please in advance 40 minutes remind me"]
      then: {new: [{task: train, at: 2027-01-17 14:40}]}
    - turns: ["Two thing: tomorrow 2pm remind me renew the VPN token, then Saturday 5pm remind me buy dumpling flour"]
      then: {new: [{task: VPN token, at: 2027-01-15 14:00}, {task: dumpling flour, at: 2027-01-16 17:00}]}
    - turns: ["Remind me tomorrow at 4pm to review Lee's pull request", "4 a little bit late, 3 can or not?"]
      then: {new: [{task: pull request, at: 2027-01-15 15:00}]}
    - turns: ["Remind me on Monday at 11am to clean the staging tables", "wait, Monday I already have what?", "ok no conflict, just now that new one I confirm"]
      then: {new: [{task: staging tables, at: 2027-01-18 11:00}]}
    - turns: ["[fires drops]", "still eating lunch, half hour later call me again"]
      then: {snooze: {drops: 2027-01-14 13:30}}
    - turns: ["[fires learned]", "now a bit busy, later you ask me again"]
      then: {snooze: {learned: 2027-01-14 16:20}}
    - turns: ["You work so hard every day, trouble you a lot haha"]
      then: {nothing: true}

# Maëlle, first language French, runs events for a museum
- now: 2027-01-22 08:45   # Friday
  schedules:
    tickets: {task: check the ticket sales, cron: "15 9 * * 1-5"}
    newsletter: {task: proofread the newsletter, cron: "0 14 * * 3"}
    yoga: {task: go to yoga, cron: "30 18 * * 1,4"}
    basket: {task: collect the vegetable basket, cron: "0 10 * * 6"}
    feedback: {ask: "What feedback did visitors give?", cron: "0 15 * * 5"}
    caterer: {task: call the caterer, at: 2027-01-22 11:30}
    printer: {task: call the printer about the posters, at: 2027-01-26 10:00}
    opening: {task: attend the exhibition opening, at: 2027-01-28 19:00}
    insurance: {task: renew the home insurance, at: 2027-02-02 12:00}
  dialogues:
    - turns: ["What is my planning for Monday ?", "And the day who follows ?"]
      then: {agenda: 2027-01-26}
    - turns: ["There is what of previewed the 28 january ?"]
      then: {agenda: 2027-01-28}
    - turns: ["It is when already, the thing of the insurance ?"]
      then: {shows: [insurance]}
    - turns: ["Monday I will not assist to the yoga, but Thursday yes as usual"]
      then: {skip: {yoga: [2027-01-25]}}
    - turns: ["Is it possible to report the newsletter of the 27 to the 28 ? Just for this time"]
      then: {move: {newsletter: {2027-01-27 14:00: 2027-01-28 14:00}}}
    - turns: ["The vegetable basket of tomorrow, push it of two hours please"]
      then: {move: {basket: {2027-01-23 10:00: 2027-01-23 12:00}}}
    - turns: ["For the ticket sales all the days it's too much, I prefer only the Mondays and the Fridays"]
      then: {series: {tickets: "15 9 * * 1,5"}}
    - turns: ["At partir of the 8 february, the yoga it will be at 19h15"]
      then: {series: {yoga: {cron: "15 19 * * 1,4", from: 2027-02-08}}}
    - turns: ["Bad new, the exhibition opening is annulated"]
      then: {delete: [opening]}
    - turns: ["For info, I come to finish the proofreading of the newsletter of the 27, in advance for once"]
      falls_short: missed
      then: {skip: {newsletter: [2027-01-27]}}
    - turns: ["You can suppress the two calls, the caterer and the printer, I will do by mail finally"]
      then: {delete: [caterer, printer]}
    - turns: ["I am in holidays from the 1st february, I retake the work on Monday 8"]
      then: {skip: {tickets: [2027-02-01..2027-02-05], newsletter: [2027-02-03], yoga: [2027-02-01, 2027-02-04], basket: [2027-02-06], feedback: [2027-02-05]}}
    - turns: ["No vegetable basket tomorrow", "And no ticket sales Monday neither", "Ah no, I mistaked myself, cancel only my last modification"]
      then: {skip: {basket: [2027-01-23]}}
    - turns: ["For the home insurance, prevent me also 3 days before"]
      then: {new: [{task: insurance, at: 2027-01-30 12:00}]}
    - turns: ["Recall me Tuesday at 15h to count the chairs and at 17h to test the microphones"]
      then: {new: [{task: chairs, at: 2027-01-26 15:00}, {task: microphones, at: 2027-01-26 17:00}]}
    - turns: ["Remind me to order the flowers", "euh, we say Wednesday at 11h"]
      then: {new: [{task: flowers, at: 2027-01-27 11:00}]}
    - turns: ["Remind me on Monday at 2pm to send the guest list", "[approve]", "Pardon, I wanted to say 16h"]
      then: {new: [{task: guest list, at: 2027-01-25 16:00}]}
    - turns: ["[fires caterer]", "It's made ! But recall me the same thing Wednesday at 10h"]
      then: {done: [caterer], new: [{task: caterer, at: 2027-01-27 10:00}]}
    - turns: ["[fires tickets]", "Voilà, I have checked, it's good"]
      then: {done: [tickets]}
    - turns: ["[fires feedback]", "Before to answer, I have what tomorrow ?"]
      then: {agenda: 2027-01-23}

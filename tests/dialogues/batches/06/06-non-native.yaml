# Agnieszka, from Poland: quality inspector in a furniture factory
- now: 2027-01-11 08:15        # a Monday
  schedules:
    calipers: {task: calibrate the calipers, cron: "0 10 * * 1,4"}
    defects: {task: send the defect report, cron: "0 15 * * 5"}
    supplier: {task: meeting with the plywood supplier, cron: "0 13 * * 3"}
    judo: {task: take Kuba to judo, cron: "30 17 * * 2,4"}
    rejected: {ask: "How many pallets were rejected?", cron: "0 16 * * 1-5"}
    mechanic: {task: leave the car at the mechanic, at: 2027-01-14 07:30}
    consulate: {task: passport appointment at the consulate, at: 2027-01-20 11:00}
    parcel: {task: send the parcel to grandma, at: 2027-01-16 10:00}
    swimming: {task: go swimming, cron: "0 19 * * 3", paused: true}
  dialogues:
    - turns: ["How looks my Thursday?"]
      then: {agenda: 2027-01-14}
    - turns: ["Tell me what I have planned on tomorrow", "ok and how it is in Saturday?"]
      then: {agenda: 2027-01-16}
    - turns: ["I forgot on which hour I have this consulate, can you check?"]
      then: {shows: [consulate]}
    - turns: ["Did I wrote here something about parcel or only I wanted to?"]
      then: {shows: [parcel]}
    - turns: ["Kuba has a cold so tomorrow we don't go on judo"]
      then: {skip: {judo: [2027-01-12]}}
    - turns: ["Defect report in this week I must send already in Thursday, hour the same"]
      then: {move: {defects: {2027-01-15 15:00: 2027-01-14 15:00}}}
    - turns: ["Please shift today's calipers about two hours later"]
      then: {move: {calipers: {2027-01-11 10:00: 2027-01-11 12:00}}}
    - turns: ["Meeting with supplier change for permanent on 14.30"]
      then: {series: {supplier: "30 14 * * 3"}}
    - turns: ["In Fridays don't ask me anymore about pallets, other days leave how it is"]
      then: {series: {rejected: "0 16 * * 1-4"}}
    - turns: ["Mechanic called that he can take the car only in Friday instead of Thursday"]
      then: {move: {mechanic: {2027-01-14 07:30: 2027-01-15 07:30}}}
    - turns: ["Reminder about parcel is not actual anymore, you can throw it out"]
      then: {delete: [parcel]}
    - turns: ["Pool is after renovation, so turn me on back the swimming"]
      then: {resume: [swimming]}
    - turns: ["From 25 to 29 January inclusive I am on vacations in mountains"]
      then: {skip: {calipers: [2027-01-25, 2027-01-28], defects: [2027-01-29], supplier: [2027-01-27], judo: [2027-01-26, 2027-01-28], rejected: [2027-01-25..2027-01-29]}}
    - turns: ["In this Thursday skip calipers", "oj, I made mistake, take it back please"]
      then: {nothing: true}
    - turns: ["On two days before consulate remind me to make passport photos"]
      then: {new: [{task: photos, at: 2027-01-18 11:00}]}
    - turns: ["Remind me in Wednesday at 8 to order gloves, and at 11 to check the glue delivery"]
      then: {new: [{task: gloves, at: 2027-01-13 08:00}, {task: glue, at: 2027-01-13 11:00}]}
    - turns: ["Remind me tomorrow at 14:00 to sign the audit protocol", "or you know what, better give on 15:30"]
      then: {new: [{task: audit protocol, at: 2027-01-12 15:30}]}
    - turns: ["Remind me on Friday at 12 to buy flowers for Basia", "no, however I resign from this, don't save"]
      then: {nothing: true}
    - turns: ["[fires calipers]", "I am on production hall now, write me again for half hour later"]
      then: {snooze: {calipers: 2027-01-11 10:30}}
    - turns: ["[fires rejected]", "[thread] Cancel from customer came on 2 pallets, and 3 we rejected by scratches"]
      then: {answer: {rejected: 3 we rejected by scratches}}

# Thiago, from Brazil: account manager at a coffee importer
- now: 2027-01-19 09:20        # a Tuesday
  schedules:
    pipeline: {task: update the sales pipeline, cron: "0 11 * * 2,5"}
    cupping: {task: cupping with the roasters, cron: "0 14 * * 4"}
    english: {task: English class, cron: "0 19 * * 1,3"}
    rent: {task: pay the rent, cron: "0 9 1 * *"}
    clients: {ask: "Which clients did you talk to?", cron: "30 17 * * 2,4"}
    callbroker: {task: call the customs broker, at: 2027-01-21 10:00}
    callbank: {task: call the bank, at: 2027-01-22 15:00}
    airport: {task: pick up my mother at the airport, at: 2027-01-24 16:00}
    samples: {task: mail the samples to Boston, at: 2027-01-20 13:00}
  dialogues:
    - turns: ["Have something marked for me on day 22?"]
      then: {agenda: 2027-01-22}
    - turns: ["Pass me my compromises of the next week, please"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["I have a doubt, the thing of the airport is what day?"]
      then: {shows: [airport]}
    - turns: ["Tomorrow will not have English class, the teacher is traveling"]
      then: {skip: {english: [2027-01-20]}}
    - turns: ["I need anticipate the cupping of this Thursday for 11 of the morning"]
      then: {move: {cupping: {2027-01-21 14:00: 2027-01-21 11:00}}}
    - turns: ["Pass the reminder of call for Monday", "the one of the bank"]
      falls_short: missed
      then: {move: {callbank: {2027-01-22 15:00: 2027-01-25 15:00}}}
    - turns: ["The rent now is all day 5 of the month, not more day 1. Adjust for me?"]
      then: {series: {rent: "0 9 5 * *"}}
    - turns: ["Starting of February the English class passes to be at 20h"]
      then: {series: {english: {cron: "0 20 * * 1,3", from: 2027-02-01}}}
    - turns: ["The samples of Boston I already mailed they yesterday"]
      then: {delete: [samples]}
    - turns: ["Changed the flight of my mother, the airport now stayed for 18:30, same day"]
      then: {move: {airport: {2027-01-24 16:00: 2027-01-24 18:30}}}
    - turns: ["Can clean all my Thursday, I don't want nothing in this day"]
      then: {skip: {cupping: [2027-01-21], clients: [2027-01-21]}, delete: [callbroker]}
    - turns: ["I woke up with fever, I don't go work today"]
      then: {skip: {pipeline: [2027-01-19], clients: [2027-01-19]}}
    - turns: ["Exclude the reminder of the customs broker", "[approve]", "ai, was without wanting! come back how it was"]
      then: {nothing: true}
    - turns: ["When is missing 45 minutes for the airport one, advise me to put gas in the car"]
      then: {new: [{task: gas, at: 2027-01-24 15:15}]}
    - turns: ["Erase the one of the bank and remember me Friday 10h to email the accountant"]
      then: {delete: [callbank], new: [{task: accountant, at: 2027-01-22 10:00}]}
    - turns: ["Remind me every Monday at 10 to check the coffee price", "put in the Wednesdays too"]
      then: {new: [{task: coffee price, cron: "0 10 * * 1,3"}]}
    - turns: ["Remind me tomorrow at 4pm to print the contract", "in true is not for me, is for the @Lee"]
      then: {new: [{task: contract, at: 2027-01-20 16:00, to: Lee}]}
    - turns: ["[fires pipeline]", "Ready, I just finished of update"]
      then: {done: [pipeline]}
    - turns: ["[fires clients]", "now I am in the traffic, make me this question more late"]
      then: {snooze: {clients: 2027-01-19 17:50}}
    - turns: ["Thanks my friend, you help me too much. A hug and until tomorrow!"]
      then: {nothing: true}

# Haruka, from Japan: laboratory technician
- now: 2027-01-06 08:40        # a Wednesday
  schedules:
    cells: {task: feed the cell cultures, cron: "30 9 * * 1,3,5"}
    labmeeting: {task: lab meeting, cron: "0 13 * * 2"}
    safetymeeting: {task: safety meeting, cron: "0 15 * * 4"}
    nitrogen: {task: refill the liquid nitrogen, cron: "0 16 * * 5"}
    drops: {task: use my eye drops, cron: "0 12 * * *"}
    freezer: {ask: "What is the freezer temperature?", cron: "0 17 * * 1-5"}
    abstract: {task: submit the conference abstract, at: 2027-01-15 14:00}
    haircut: {task: haircut, at: 2027-01-09 11:00}
    piano: {task: practice piano, cron: "0 20 * * 0", paused: true}
  dialogues:
    - turns: ["Excuse me, please teach me the schedule of day after tomorrow."]
      then: {agenda: 2027-01-08}
    - turns: ["Is there any plan in this weekend?"]
      then: {agenda: 2027-01-09..2027-01-10}
    - turns: ["I would like to confirm. Liquid nitrogen is from what time, which day of week?"]
      then: {shows: [nitrogen]}
    - turns: ["About lab meeting of 1/12, professor is business trip, so reminder is no need for that day."]
      then: {skip: {labmeeting: [2027-01-12]}}
    - turns: ["Tomorrow's safety meeting only, could you make it 30 minutes early?"]
      then: {move: {safetymeeting: {2027-01-07 15:00: 2027-01-07 14:30}}}
    - turns: ["Sorry for trouble. I want to skip the meeting one time in next week."]
      then: {asks: true}
    - turns: ["Eye drops became two times per day. In addition to noon, 21:00 also please."]
      falls_short: missed
      then: {series: {drops: "0 12,21 * * *"}}
    - turns: ["When is lab meeting?", "I see. In the future please make it every Thursday. Time is OK as it is."]
      then: {series: {labmeeting: "0 13 * * 4"}}
    - turns: ["This week's nitrogen refill was already finished by me this morning."]
      then: {skip: {nitrogen: [2027-01-08]}}
    - turns: ["Freezer is under repair, so please rest that question for a while. I don't know until when."]
      then: {pause: [freezer]}
    - turns: ["I gave up to attend conference. Abstract's reminder, it is okay to erase."]
      then: {delete: [abstract]}
    - turns: ["I will take paid holiday on Jan 11 (Mon) ~ Jan 12 (Tue). Sorry for inconvenience."]
      then: {skip: {cells: [2027-01-11], labmeeting: [2027-01-12], drops: [2027-01-11..2027-01-12], freezer: [2027-01-11..2027-01-12]}}
    - turns: ["Please change haircut to 14:00.", "[approve]", "I am sorry, it was my misunderstanding. Please return to the original."]
      then: {nothing: true}
    - turns: ["Every time, before 15 minutes of lab meeting, please remind me to set up the projector."]
      then: {new: [{task: projector, cron: "45 12 * * 2"}]}
    - turns: ["I have two request. Please restart piano, and please delete haircut."]
      then: {resume: [piano], delete: [haircut]}
    - turns: ["Please remind me to order grass pipettes tomorrow at 10:00.", "Sorry, spell miss. Not grass, it is glass pipettes."]
      then: {new: [{task: glass pipettes, at: 2027-01-07 10:00}]}
    - turns: ["[fires cells]", "Now my hands are not free. One more time at 10:15 please."]
      then: {snooze: {cells: 2027-01-06 10:15}}
    - turns: ["[fires drops]", "It was completed. Thank you always."]
      then: {done: [drops]}
    - turns: ["[fires freezer]", "It was minus 79 degree, no problem especially."]
      then: {answer: {freezer: minus 79 degree}}
    - turns: ["Good morning. Today is very cold, isn't it. I look forward to work with you this year too."]
      then: {nothing: true}

# Mehmet, from Turkey: restaurant manager
- now: 2027-01-14 10:30        # a Thursday
  schedules:
    meat: {task: order meat from the butcher, cron: "0 12 * * 1,4"}
    vegetables: {task: order vegetables, cron: "0 8 * * 2,5"}
    shifts: {task: prepare the shift plan, cron: "0 15 * * 0"}
    hood: {task: clean the hood filters, cron: "0 21 * * 6"}
    cash: {ask: "How much cash is in the register?", cron: "0 22 * * *"}
    inspection: {task: fire inspection, at: 2027-01-19 14:00}
    license: {task: renew the liquor license, at: 2027-01-27 10:00}
    school: {task: parent conference at Elif's school, at: 2027-01-21 17:00}
    terrace: {task: water the terrace plants, cron: "0 9 * * 3", paused: true}
  dialogues:
    - turns: ["For the rest of today what is there in my program?"]
      then: {agenda: 2027-01-14}
    - turns: ["Tuesday day what things I have?", "one day after of it?"]
      then: {agenda: 2027-01-20}
    - turns: ["The ones which are about ordering, can you show them to me"]
      then: {shows: [meat, vegetables]}
    - turns: ["For electricity bill is there a reminder, did I put?"]
      then: {asks: true}
    - turns: ["Fridge is full, for tomorrow there is no need to vegetable order"]
      then: {skip: {vegetables: [2027-01-15]}}
    - turns: ["Special to this week, let's take the shift plan to Saturday 11 in morning"]
      then: {move: {shifts: {2027-01-17 15:00: 2027-01-16 11:00}}}
    - turns: ["Hood filters, on 23 and 30 January don't remind, outside company will come for it"]
      then: {skip: {hood: [2027-01-23, 2027-01-30]}}
    - turns: ["We are closing late anymore. Cash question let it come every night at 11, not 10"]
      then: {series: {cash: "0 23 * * *"}}
    - turns: ["To the meat order add Saturdays also brother"]
      then: {series: {meat: "0 12 * * 1,4,6"}}
    - turns: ["They called from fire department, inspection is delayed to 26 January hour 10 am"]
      then: {move: {inspection: {2027-01-19 14:00: 2027-01-26 10:00}}}
    - turns: ["Shift plan my partner will make after now, I don't want this reminder never again"]
      then: {delete: [shifts]}
    - turns: ["Until 1 February freeze the hood filters reminder, after let it continue"]
      then: {skip: {hood: [2027-01-16, 2027-01-23, 2027-01-30]}}
    - turns: ["This Saturday and Sunday I am not here, I am going to my cousin's wedding"]
      then: {skip: {hood: [2027-01-16], shifts: [2027-01-17], cash: [2027-01-16..2027-01-17]}}
    - turns: ["Today skip the meat order", "Also skip the vegetables tomorrow", "pardon, last one I said wrong, take back only that"]
      then: {skip: {meat: [2027-01-14]}}
    - turns: ["From the liquor license one week before also make me remember it"]
      then: {new: [{task: liquor license, at: 2027-01-20 10:00}]}
    - turns: ["Can you remind me to call the dishwasher service", "Monday let it be, morning 9:30"]
      then: {new: [{task: dishwasher, at: 2027-01-18 09:30}]}
    - turns: ["Remind me on Saturday at 4pm to print new menus", "one minute, Saturday what else I have?", "ok, the menu reminder is suitable, I am approving"]
      then: {new: [{task: menus, at: 2027-01-16 16:00}]}
    - turns: ["[fires meat]", "Butcher is not opening the phone. 40 minutes later say again"]
      then: {snooze: {meat: 2027-01-14 12:40}}
    - turns: ["[fires cash]", "before I count, Elif's school conference was when?"]
      then: {shows: [school]}
    - turns: ["Health to your hands, this week I didn't forget nothing thanks to you"]
      then: {nothing: true}

# Camille, from France: architect
- now: 2027-01-22 09:10        # a Friday
  schedules:
    site: {task: site visit in Brooklyn, cron: "0 10 * * 2,4"}
    hours: {task: enter my project hours, cron: "0 16 * * 5"}
    backup: {task: back up the drawings, cron: "30 12 * * 1-5"}
    yoga: {task: yoga, cron: "30 18 * * 3"}
    blocked: {ask: "What is blocking your projects?", cron: "0 9 * * 1"}
    permit: {task: file the building permit, at: 2027-01-27 11:00}
    physio: {task: physio appointment, at: 2027-01-25 17:00}
    model: {task: collect the model from the workshop, at: 2027-01-22 11:30}
    tickets: {task: buy the opera tickets, at: 2027-02-02 12:00}
  dialogues:
    - turns: ["Can you give me my planning of Wednesday ?"]
      then: {agenda: 2027-01-27}
    - turns: ["What is foreseen between the 1st and the 3rd of February included ?"]
      then: {agenda: 2027-02-01..2027-02-03}
    - turns: ["It is for when already, my rendez-vous at the physio ?"]
      then: {shows: [physio]}
    - turns: ["I will not assist to the yoga on the 27, I have a dinner"]
      then: {skip: {yoga: [2027-01-27]}}
    - turns: ["Exceptionally, the site visit of Tuesday 26 is to report at 14h30"]
      then: {move: {site: {2027-01-26 10:00: 2027-01-26 14:30}}}
    - turns: ["At what hour is the reminder for my project hours ?", "Just for today, put him rather at 17h"]
      then: {move: {hours: {2027-01-22 16:00: 2027-01-22 17:00}}}
    - turns: ["The backup all the days it is too much. Keep only the Mondays and the Fridays"]
      then: {series: {backup: "30 12 * * 1,5"}}
    - turns: ["To count from the 8 February, the site visits will have place at 8h30"]
      then: {series: {site: {cron: "30 8 * * 2,4", from: 2027-02-08}}}
    - turns: ["For the opera tickets it's good, my husband has bought them yesterday evening"]
      then: {delete: [tickets]}
    - turns: ["The works are stopped by the city, so put the site visits in stand-by until new order"]
      then: {pause: [site]}
    - turns: ["Suppress definitively the question of Monday morning, it serves to nothing"]
      then: {delete: [blocked]}
    - turns: ["I am in holidays from Monday 8 February, I come back the Thursday 11. Nothing until this day please"]
      then: {skip: {site: [2027-02-09], backup: [2027-02-08..2027-02-10], yoga: [2027-02-10], blocked: [2027-02-08]}}
    - turns: ["Put the yoga in pause", "Finally I changed of mind, annul what you just did"]
      then: {nothing: true}
    - turns: ["My train for Philadelphia is tomorrow at 15h, prevent me one hour and half before"]
      then: {new: [{task: train, at: 2027-01-23 13:30}]}
    - turns: ["Displace the permit to Thursday and the physio to Tuesday, same hours for the both"]
      then: {move: {permit: {2027-01-27 11:00: 2027-01-28 11:00}, physio: {2027-01-25 17:00: 2027-01-26 17:00}}}
    - turns: ["Remind me Monday at 11h to send the quote to the mason", "[approve]", "ah mince, I wanted to say Tuesday"]
      then: {new: [{task: quote, at: 2027-01-26 11:00}]}
    - turns: ["Remind me each Thursday at 15h to order the plotter paper", "Yes it is perfect like this, I validate"]
      then: {new: [{task: plotter paper, cron: "0 15 * * 4"}]}
    - turns: ["[fires model]", "It's made ! Recall me the same thing the 5 February at 11h30"]
      then: {done: [model], new: [{task: model, at: 2027-02-05 11:30}]}
    - turns: ["[fires model]", "I am in reunion actually, I will occupy myself of it at 14h"]
      then: {snooze: {model: 2027-01-22 14:00}}
    - turns: ["Ouf, finally Friday ! I wish you a good week-end"]
      then: {nothing: true}

# A piano tuner who dictates from the van. Monday.
- now: 2027-01-11 08:10
  schedules:
    confirm: {task: text tomorrow's customers to confirm, cron: "0 17 * * 1-4"}
    humid: {task: refill the workshop humidifier, cron: "30 8 * * 1,3,5"}
    mileage: {task: log the van mileage, cron: "0 18 * * 5"}
    church: {task: tune the church piano, at: 2027-01-13 10:30}
    school: {task: tune the school piano, at: 2027-01-21 14:00}
    strings: {task: order bass strings, at: 2027-01-12 11:00}
    rent: {task: pay the workshop rent, cron: "0 9 1 * *"}
    choir: {task: leave for choir practice, cron: "45 18 * * 2", paused: true}
    unpaid: {ask: "Which invoices are still unpaid?", cron: "0 12 * * 4"}
  dialogues:
    # agenda
    - turns: ["okay I'm driving so just read me off what I've got on Wednesday"]
      then: {agenda: 2027-01-13}
    - turns: ["um how does tomorrow look for me", "okay and then what about uh Friday"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["hey what day did I put down for the uh the church piano"]
      then: {shows: [church]}
    - turns: ["did I ever set anything up about renewing my passport I can't remember"]
      then: {asks: true}
    # one occurrence
    - turns: ["skip the humidifier on Wednesday no sorry on Friday"]
      then: {skip: {humid: [2027-01-15]}}
    - turns: ["just for today can you do the text the customers thing at four fifteen instead of five"]
      then: {move: {confirm: {2027-01-11 17:00: 2027-01-11 16:15}}}
    - turns: ["when's the mileage one go off", "okay just this week push it to Saturday at ten in the morning"]
      then: {move: {mileage: {2027-01-15 18:00: 2027-01-16 10:00}}}
    # series
    - turns: ["so the humidifier let's make that quarter to nine going forward"]
      then: {series: {humid: "45 8 * * 1,3,5"}}
    - turns: ["I need the confirm customers reminder on Fridays as well cause I'm starting to take weekend jobs"]
      then: {series: {confirm: "0 17 * * 1-5"}}
    # news
    - turns: ["so the school just called and they've bumped the tuning to the twenty second same time"]
      then: {move: {school: {2027-01-21 14:00: 2027-01-22 14:00}}}
    # remove, pause, resume
    - turns: ["um get rid of the tune the piano one"]
      then: {asks: true}
    - turns: ["choir's starting up again so go ahead and switch that one back on"]
      then: {resume: [choir]}
    # away
    - turns: ["I'm going to be out of town from the eighteenth through the twentieth at a uh a technicians convention"]
      then: {skip: {confirm: [2027-01-18..2027-01-20], humid: [2027-01-18, 2027-01-20]}}
    # undo
    - turns: ["delete the bass strings reminder", "[approve]", "oh shoot no I still need that bring it back"]
      then: {nothing: true}
    # relative
    - turns: ["give me a heads up like forty five minutes before the church piano to load the tool kit"]
      then: {new: [{task: tool kit, at: 2027-01-13 09:45}]}
    # several
    - turns: ["remind me Thursday at ten to pick up the hammer felts and then at um three thirty to call Mrs Okafor"]
      then: {new: [{task: hammer felts, at: 2027-01-14 10:00}, {task: Okafor, at: 2027-01-14 15:30}]}
    # under a proposal
    - turns: ["remind me tomorrow at two p m to get the oil changed", "uh hang on I'm on a job at two make it four thirty"]
      then: {new: [{task: oil changed, at: 2027-01-12 16:30}]}
    - turns: ["remind me Friday at noon to call about the sign way", "no not sign way it's supposed to say call about the Steinway"]
      then: {new: [{task: Steinway, at: 2027-01-15 12:00}]}
    # after a reminder
    - turns: ["[fires humid]", "I'm not at the shop yet hit me again in like twenty five minutes"]
      then: {snooze: {humid: 2027-01-11 08:55}}
    # small talk
    - turns: ["morning buddy man it is freezing out here today"]
      then: {nothing: true}

# A school cafeteria manager with gloves on. Tuesday.
- now: 2027-01-19 10:15
  schedules:
    temps: {task: record the freezer temperatures, cron: "0 7 * * 1-5"}
    milk: {task: place the milk order, cron: "30 13 * * 2,4"}
    produce: {task: place the produce order, cron: "0 14 * * 1"}
    inspect: {task: walk through with the health inspector, at: 2027-01-22 09:30}
    mammo: {task: go to my mammogram, at: 2027-01-27 15:45}
    cake: {task: buy a cake for Dolores, at: 2027-01-21 16:30}
    mom: {task: call Mom, cron: "0 16 * * 0"}
    trays: {ask: "How many lunches did we serve?", cron: "0 13 * * 1-5"}
  dialogues:
    # agenda
    - turns: ["what have I still got left for the rest of today question mark"]
      then: {agenda: 2027-01-19}
    - turns: ["can you run me through this Thursday I mean this Friday what's on there"]
      then: {agenda: 2027-01-22}
    # find
    - turns: ["remind me again which days you bug me about the milk"]
      then: {shows: [milk]}
    # one occurrence
    - turns: ["we are drowning in milk so leave out the order this Thursday just the one time"]
      then: {skip: {milk: [2027-01-21]}}
    - turns: ["uh this Sunday's call with Mom let's do that at six no six thirty"]
      then: {move: {mom: {2027-01-24 16:00: 2027-01-24 18:30}}}
    - turns: ["don't ask me how many lunches tomorrow the kids are all on a field trip", "oh and same goes for the twenty sixth"]
      then: {skip: {trays: [2027-01-20, 2027-01-26]}}
    # series
    - turns: ["okay so starting February first the freezer temperatures need to be at six forty"]
      then: {series: {temps: {cron: "40 6 * * 1-5", from: 2027-02-01}}}
    - turns: ["switch the produce order over to Wednesdays instead of Mondays period keep the time period"]
      then: {series: {produce: "0 14 * * 3"}}
    # news
    - turns: ["oh I went ahead and bought the cake for Dolores last night so that's taken care of"]
      then: {delete: [cake]}
    - turns: ["um apparently the health inspector is now coming at eleven on Friday not nine thirty"]
      then: {move: {inspect: {2027-01-22 09:30: 2027-01-22 11:00}}}
    # remove, pause
    - turns: ["can you put the lunches question on hold for now I don't know how long I'll let you know"]
      then: {pause: [trays]}
    - turns: ["just clear out my whole Thursday like everything that's on it"]
      then: {skip: {temps: [2027-01-21], milk: [2027-01-21], trays: [2027-01-21]}, delete: [cake]}
    # away
    - turns: ["so I've got jury duty on Monday the twenty fifth I'll be out all day"]
      then: {skip: {temps: [2027-01-25], produce: [2027-01-25], trays: [2027-01-25]}}
    # undo
    - turns: ["skip the freezer one tomorrow", "whoops no scratch that I am in tomorrow put it back how it was"]
      then: {nothing: true}
    # relative
    - turns: ["and uh the day before my mammogram remind me to find my insurance card"]
      then: {new: [{task: insurance card, at: 2027-01-26 15:45}]}
    # several
    - turns: ["two things take the cake reminder off and um remind me Friday at three p m to sign the retirement card"]
      then: {delete: [cake], new: [{task: retirement card, at: 2027-01-22 15:00}]}
    # under a proposal
    - turns: ["remind me every Friday at two p m to empty the grease trap", "actually you know what send that to @Lee instead of me"]
      then: {new: [{task: grease trap, cron: "0 14 * * 5", to: Lee}]}
    # after a reminder
    - turns: ["[fires milk]", "yep yep just got off the phone with them milk's all ordered"]
      then: {done: [milk]}
    # under a question
    - turns: ["[fires trays]", "[thread] uh three hundred and twelve no wait three hundred and twenty counting staff"]
      then: {answer: {trays: three hundred and twenty}}
    # small talk
    - turns: ["alright thank you hon talk to you tomorrow"]
      then: {nothing: true}

# An apartment building superintendent. Wednesday.
- now: 2027-01-06 12:20
  schedules:
    boiler: {task: check the boiler pressure, cron: "0 7 * * *"}
    trash: {task: put the trash out on the curb, cron: "0 19 * * 1,4"}
    recycle: {task: put the recycling out on the curb, cron: "30 19 * * 3"}
    elevator: {task: let the elevator mechanic in, at: 2027-01-08 08:30}
    keys: {task: hand over the keys to the new tenant, at: 2027-01-15 13:00}
    salt: {task: pick up rock salt, at: 2027-01-06 14:00}
    smoke: {task: test the smoke detectors, cron: "0 10 12 * *"}
    roof: {task: water the roof garden, cron: "0 8 * * 6", paused: true}
    repairs: {ask: "What repairs got finished today?", cron: "30 16 * * 1-5"}
  dialogues:
    # agenda
    - turns: ["uh anything I got to do the day after tomorrow"]
      then: {agenda: 2027-01-08}
    - turns: ["lay out next week for me would you the whole uh the whole week"]
      then: {agenda: 2027-01-11..2027-01-17}
    # find
    - turns: ["that guy for the elevator what time am I supposed to let him in again"]
      then: {shows: [elevator]}
    # one occurrence
    - turns: ["there's no pickup because of the holiday so no trash reminder on Monday the eighteenth"]
      then: {skip: {trash: [2027-01-18]}}
    - turns: ["tonight's recycling push that back an hour I'm going to be at my daughter's game"]
      then: {move: {recycle: {2027-01-06 19:30: 2027-01-06 20:30}}}
    - turns: ["the smoke detectors this month only do it on the thirteenth uh no the fourteenth"]
      then: {move: {smoke: {2027-01-12 10:00: 2027-01-14 10:00}}}
    # series
    - turns: ["I want the boiler check twice a day now so keep the seven a m and add a nine p m"]
      then: {series: {boiler: "0 7,21 * * *"}}
    - turns: ["what time do you ask me about repairs", "yeah that's too early make it five fifteen from here on out"]
      then: {series: {repairs: "15 17 * * 1-5"}}
    # news
    - turns: ["so the new tenant backed out there's not going to be any key handover"]
      then: {delete: [keys]}
    # remove, pause
    - turns: ["the roof garden one you can delete that for good they're uh they're tearing the whole thing out"]
      then: {delete: [roof]}
    - turns: ["pause the uh the curb one", "the recycling"]
      then: {pause: [recycle]}
    # away
    - turns: ["I'm taking this weekend off going up to my brother's so keep everything quiet Saturday and Sunday"]
      then: {skip: {boiler: [2027-01-09..2027-01-10]}}
    # undo
    - turns: ["change the trash reminder to eight p m from now on", "[approve]", "nah you know what it was better before undo that"]
      then: {nothing: true}
    # relative
    - turns: ["the exterminator's coming tomorrow at eleven a m so ping me like half an hour before that"]
      then: {new: [{task: exterminator, at: 2027-01-07 10:30}]}
    # under a proposal
    - turns: ["remind me to mop the lobby every Tuesday at ten a m", "oh and uh throw Fridays on there too"]
      then: {new: [{task: mop the lobby, cron: "0 10 * * 2,5"}]}
    - turns: ["remind me Saturday at eleven a m to bleed the radiators", "wait hold on what else do I have Saturday", "okay yeah that's fine go ahead and set it"]
      then: {new: [{task: bleed the radiators, at: 2027-01-09 11:00}]}
    # after a reminder
    - turns: ["[fires salt]", "ah I'm under a sink right now try me at quarter after three"]
      then: {snooze: {salt: 2027-01-06 15:15}}
    - turns: ["[fires salt]", "okay that's done and uh remind me of that again on the nineteenth at two p m"]
      then: {done: [salt], new: [{task: rock salt, at: 2027-01-19 14:00}]}
    # under a question
    - turns: ["[fires repairs]", "[thread] move the stove in four B was the big one and uh the hallway light on three"]
      then: {answer: {repairs: move the stove in four B}}
    # small talk
    - turns: ["testing testing is this thing picking me up"]
      then: {nothing: true}

# A part-time architect with a baby in her arms. Thursday.
- now: 2027-01-28 07:30
  schedules:
    drops: {task: give Theo his vitamin drops, cron: "0 8 * * *"}
    design: {task: join the design sync, cron: "0 11 * * 2,4"}
    client: {task: join the client sync, cron: "0 15 * * 3"}
    hours: {task: submit my billable hours, cron: "0 16 * * 5"}
    shots: {task: take Theo to the pediatrician, at: 2027-02-02 09:20}
    permit: {task: upload the permit drawings, at: 2027-01-29 12:00}
    daycare: {task: tour the daycare on Elm Street, at: 2027-02-06 10:00}
    sleep: {ask: "How did Theo sleep?", cron: "0 9 * * 1,4"}
  dialogues:
    # agenda
    - turns: ["shh shh it's okay sorry um what do we have going on this weekend"]
      then: {agenda: 2027-01-30..2027-01-31}
    - turns: ["what's on my plate February second", "mhm and the day right after that"]
      then: {agenda: 2027-02-03}
    # find
    - turns: ["um which of my reminders have sync in them"]
      then: {shows: [design, client]}
    - turns: ["I feel like I made one for the day care tour when is that"]
      then: {shows: [daycare]}
    # one occurrence
    - turns: ["I'm going to sit out my eleven o'clock today so don't bother reminding me"]
      then: {skip: {design: [2027-01-28]}}
    - turns: ["can you move tomorrow's billable hours to um let's see to Monday at nine thirty a m"]
      then: {move: {hours: {2027-01-29 16:00: 2027-02-01 09:30}}}
    - turns: ["skip the next sync", "oh sorry the uh the client one"]
      then: {skip: {client: [2027-02-03]}}
    # series
    - turns: ["take Tuesdays off the design sync we're only doing Thursdays now"]
      then: {series: {design: "0 11 * * 4"}}
    - turns: ["the vitamin drops let's do those in the evening instead like seven no seven thirty every night"]
      then: {series: {drops: "30 19 * * *"}}
    # news
    - turns: ["the pediatrician's office rescheduled us it's February fourth at two forty now"]
      then: {move: {shots: {2027-02-02 09:20: 2027-02-04 14:40}}}
    # pause
    - turns: ["the project's frozen so um suspend the client sync and start it back up on February seventeenth"]
      then: {skip: {client: [2027-02-03, 2027-02-10]}}
    # away
    - turns: ["so we're on vacation February eighth through the eleventh sorry through the twelfth"]
      then: {skip: {drops: [2027-02-08..2027-02-12], design: [2027-02-09, 2027-02-11], client: [2027-02-10], hours: [2027-02-12], sleep: [2027-02-08, 2027-02-11]}}
    # undo
    - turns: ["skip the billable hours tomorrow", "and pause the sleep question", "oops no take back that last one"]
      then: {skip: {hours: [2027-01-29]}}
    # relative
    - turns: ["um fifteen minutes before every client sync remind me to put the baby down"]
      then: {new: [{task: baby down, cron: "45 14 * * 3"}]}
    # several
    - turns: ["okay cancel the permit drawings one and also the uh the daycare tour I don't need either of them"]
      then: {delete: [permit, daycare]}
    # under a proposal
    - turns: ["remind me to order more diapers", "um let's go with tonight at like eight forty five"]
      then: {new: [{task: diapers, at: 2027-01-28 20:45}]}
    - turns: ["remind me Saturday at three p m to return the bassinet", "oh never mind forget it my husband already took it"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires drops]", "he just fell asleep on me um come back in an hour and a half"]
      then: {snooze: {drops: 2027-01-28 09:30}}
    # under a question
    - turns: ["[fires sleep]", "ugh I can't right now ask me later"]
      then: {snooze: {sleep: 2027-01-28 09:20}}
    # small talk
    - turns: ["oh my gosh how is it only Thursday"]
      then: {nothing: true}

# A beer distributor's sales rep, between stops. Friday.
- now: 2027-01-22 13:05
  schedules:
    route: {task: plan my route, cron: "15 7 * * 1-5"}
    kegs: {task: count the empty kegs, cron: "0 15 * * 2,5"}
    expenses: {task: turn in my expense receipts, cron: "0 10 * * 1"}
    tasting: {task: set up the tasting at Murphy's, at: 2027-01-28 17:30}
    tires: {task: get the tires rotated, at: 2027-01-26 08:00}
    quote: {task: send the quote to the Harbor Grill, at: 2027-01-22 14:00}
    soccer: {task: drive Nina to indoor soccer, cron: "30 9 * * 6"}
    spanish: {task: do my Spanish lesson, cron: "0 21 * * *", paused: true}
    accounts: {ask: "Any new accounts this week?", cron: "30 16 * * 5"}
  dialogues:
    # agenda
    - turns: ["hey so what am I looking at for uh for Monday"]
      then: {agenda: 2027-01-25}
    - turns: ["give me everything from the twenty sixth through the twenty eighth"]
      then: {agenda: 2027-01-26..2027-01-28}
    # find
    - turns: ["do you have something in there about like tires or getting them rotated or whatever"]
      then: {shows: [tires]}
    # one occurrence
    - turns: ["Nina's got a cold so we're not doing soccer tomorrow"]
      then: {skip: {soccer: [2027-01-23]}}
    - turns: ["on Wednesday I got an early start so plan my route needs to go off at six oh five just that day"]
      then: {move: {route: {2027-01-27 07:15: 2027-01-27 06:05}}}
    - turns: ["you can skip the next two keg counts uh somebody else is covering"]
      then: {skip: {kegs: [2027-01-22, 2027-01-26]}}
    # series
    - turns: ["expense receipts shouldn't be weekly anymore make it once a month on the uh on the fifth same time"]
      falls_short: missed
      then: {series: {expenses: "0 10 5 * *"}}
    - turns: ["change the wording on the keg one so it says count the empty kegs and pallets"]
      then: {text: {kegs: pallets}}
    # news
    - turns: ["oh by the way I already turned in my expense receipts for this coming Monday"]
      then: {skip: {expenses: [2027-01-25]}}
    # remove, resume
    - turns: ["alright I'm going to give Spanish another shot so un pause that"]
      then: {resume: [spanish]}
    - turns: ["what do I got Thursday", "okay kill the Murphy's one that's not happening"]
      then: {delete: [tasting]}
    # away
    - turns: ["yeah I think I've got the flu I'm going home I'm out for the rest of the day"]
      then: {skip: {kegs: [2027-01-22], accounts: [2027-01-22]}}
    # undo
    - turns: ["move the tires to Wednesday", "[approve]", "hold on that's wrong can you reverse what you just did"]
      then: {nothing: true}
    # relative
    - turns: ["two hours before the tasting no make it three hours before remind me to ice down the samples"]
      then: {new: [{task: ice down the samples, at: 2027-01-28 14:30}]}
    # several
    - turns: ["okay Monday at eight thirty a m remind me to drop off the tap handles comma and Wednesday at one p m remind me to call the brewery"]
      then: {new: [{task: tap handles, at: 2027-01-25 08:30}, {task: call the brewery, at: 2027-01-27 13:00}]}
    # under a proposal
    - turns: ["remind me Tuesday at four fifteen p m to pick up the banners", "no no I said four fifty five zero"]
      falls_short: missed
      then: {new: [{task: banners, at: 2027-01-26 16:50}]}
    - turns: ["remind me Sunday at six p m to wash the truck", "[approve]", "oh wait I meant Saturday not Sunday sorry"]
      then: {new: [{task: wash the truck, at: 2027-01-23 18:00}]}
    # after a reminder
    - turns: ["[fires quote]", "still waiting on pricing so kick that to Monday morning at like nine thirty"]
      then: {snooze: {quote: 2027-01-25 09:30}}
    - turns: ["[fires kegs]", "okay so the Harbor Grill quote that one's done"]
      then: {done: [quote]}
    # under a question
    - turns: ["[fires accounts]", "hang on first tell me what I have tomorrow"]
      then: {agenda: 2027-01-23}

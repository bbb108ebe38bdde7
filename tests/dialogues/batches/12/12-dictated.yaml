# Voice: dictated. Five people, twenty dialogues each.

# Runs a bicycle repair shop. Monday.
- now: 2027-01-11 08:20
  schedules:
    parts: {task: place the parts order, cron: "0 11 * * 1,4"}
    till: {task: cash up the till, cron: "45 17 * * 1-6"}
    compressor: {task: drain the air compressor, cron: "0 16 * * 5"}
    rent: {task: pay the shop rent, cron: "0 10 28 * *"}
    tandem: {task: ring Mrs Okafor about the tandem, at: 2027-01-12 14:00}
    hearing: {task: go to the hearing test, at: 2027-01-20 10:30}
    repairs: {ask: "How many repairs are still waiting?", cron: "0 15 * * 1,3"}
    ride: {task: post the club ride route, cron: "0 19 * * 4", paused: true}
  dialogues:
    # agenda
    - turns: ["okay so what have I got lined up for wednesday no sorry friday"]
      then: {agenda: 2027-01-15}
    - turns: ["um run me through tomorrow would you", "okay and how about saturday"]
      then: {agenda: 2027-01-16}
    # find
    - turns: ["the hearing test what day did I put that down for again"]
      then: {shows: [hearing]}
    - turns: ["did I ever set anything up about uh renewing my passport"]
      then: {asks: true}
    # one occurrence
    - turns: ["we're fully stocked so um don't bother with the parts order this thursday"]
      then: {skip: {parts: [2027-01-14]}}
    - turns: ["on saturday I'll cash up at three no make that three thirty just this saturday"]
      then: {move: {till: {2027-01-16 17:45: 2027-01-16 15:30}}}
    - turns: ["this month's rent reminder can you bring that up to the twenty sixth"]
      then: {move: {rent: {2027-01-28 10:00: 2027-01-26 10:00}}}
    # series
    - turns: ["so going forward I want to drain the compressor on saturdays rather than fridays same time"]
      then: {series: {compressor: "0 16 * * 6"}}
    - turns: ["starting february first the till gets cashed up at uh quarter past six"]
      then: {series: {till: {cron: "15 18 * * 1-6", from: 2027-02-01}}}
    # news
    - turns: ["oh I already rang mrs okafor about the tandem caught her first thing"]
      then: {delete: [tandem]}
    # remove, pause, resume
    - turns: ["the club's riding again so go ahead and switch the route thing back on"]
      then: {resume: [ride]}
    - turns: ["um stop asking me how many repairs are waiting just put it on hold I'll tell you when"]
      falls_short: missed
      then: {pause: [repairs]}
    # away
    - turns: ["I'm gonna be out of town thursday and friday this week for the uh the trade show"]
      then: {skip: {parts: [2027-01-14], till: [2027-01-14..2027-01-15], compressor: [2027-01-15]}}
    # undo
    - turns: ["skip the compressor this week", "ah no hang on I didn't mean that put it back"]
      then: {nothing: true}
    # relative
    - turns: ["give me a nudge like forty five minutes before the hearing test to call a cab"]
      then: {new: [{task: cab, at: 2027-01-20 09:45}]}
    # several
    - turns: ["okay two things remind me wednesday at ten to true the wheels and then at four to box up the blue frame"]
      then: {new: [{task: wheels, at: 2027-01-13 10:00}, {task: frame, at: 2027-01-13 16:00}]}
    # under a proposal
    - turns: ["remind me tomorrow at one p m to order break pads", "no not break pads it should say brake cables"]
      then: {new: [{task: brake cables, at: 2027-01-12 13:00}]}
    - turns: ["every tuesday at nine a m remind me to sweep the workshop", "oh and uh saturdays as well"]
      then: {new: [{task: sweep the workshop, cron: "0 9 * * 2,6"}]}
    # after a reminder
    - turns: ["[fires parts]", "I've got grease all over my hands come back to me in twenty five minutes"]
      then: {snooze: {parts: 2027-01-11 11:25}}
    # under a question
    - turns: ["[fires repairs]", "[thread] uh seven no eight counting the cargo bike"]
      then: {answer: {repairs: eight counting the cargo bike}}

# A visiting speech therapist with two children. Wednesday.
- now: 2027-01-20 11:40
  schedules:
    notes: {task: write up session notes, cron: "30 16 * * 1-5"}
    mileage: {task: submit my mileage, cron: "0 12 * * 5"}
    swim: {task: pick up Nora from swimming, cron: "45 17 * * 2,4"}
    cello: {task: pick up Felix from cello, cron: "0 18 * * 3"}
    inhaler: {task: use my inhaler, cron: "0 7 * * *"}
    tires: {task: get the tires rotated, at: 2027-01-23 10:00}
    license: {task: renew my state license, at: 2027-02-03 13:00}
    library: {task: return the library books, at: 2027-01-20 14:00}
    win: {ask: "Which client made progress this week?", cron: "0 15 * * 3"}
  dialogues:
    # agenda
    - turns: ["hey I'm driving is there anything on for me this weekend like saturday sunday"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["what does the uh the third of february look like for me"]
      then: {agenda: 2027-02-03}
    # find
    - turns: ["what time is it I'm supposed to get felix again"]
      then: {shows: [cello]}
    # one occurrence
    - turns: ["pool's closed tomorrow so no swimming pick up"]
      then: {skip: {swim: [2027-01-21]}}
    - turns: ["um just for today can the session notes be at eight tonight instead"]
      then: {move: {notes: {2027-01-20 16:30: 2027-01-20 20:00}}}
    - turns: ["when's my mileage due", "okay do this week's one on thursday instead same time"]
      then: {move: {mileage: {2027-01-22 12:00: 2027-01-21 12:00}}}
    # series
    - turns: ["the inhaler one I need that at nine at night as well as the morning every day"]
      then: {series: {inhaler: "0 7,21 * * *"}}
    - turns: ["can you change the time on the pick up reminder to six fifteen from now on"]
      then: {asks: true}
    # news
    - turns: ["so the garage just called and the tires are now monday the twenty fifth at eight thirty in the morning"]
      then: {move: {tires: {2027-01-23 10:00: 2027-01-25 08:30}}}
    # remove, pause, resume
    - turns: ["felix has quit cello sigh so you can get rid of that one for good"]
      then: {delete: [cello]}
    - turns: ["wipe out everything I've got on friday I mean saturday this saturday"]
      then: {skip: {inhaler: [2027-01-23]}, delete: [tires]}
    # away
    - turns: ["I'm on vacation february eighth through the twelfth so um nothing those days please"]
      then: {skip: {notes: [2027-02-08..2027-02-12], mileage: [2027-02-12], swim: [2027-02-09, 2027-02-11], cello: [2027-02-10], inhaler: [2027-02-08..2027-02-12], win: [2027-02-10]}}
    # undo
    - turns: ["delete the state license one", "[approve]", "oh shoot no I still need that can you undo what you just did"]
      then: {nothing: true}
    # relative
    - turns: ["two days before the license renewal remind me to um dig out my course certificates"]
      then: {new: [{task: course certificates, at: 2027-02-01 13:00}]}
    # several
    - turns: ["scrap the library books one and uh remind me friday at five p m to buy printer ink"]
      then: {delete: [library], new: [{task: printer ink, at: 2027-01-22 17:00}]}
    # under a proposal
    - turns: ["remind me friday at two p m to laminate the flash cards", "hmm no I've got a client at two let's do quarter to four"]
      then: {new: [{task: laminate, at: 2027-01-22 15:45}]}
    - turns: ["set a reminder for tomorrow at ten a m to email the school", "actually you know what forget it I'll just do it now"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires library]", "yep yep just dropped them in the slot all done"]
      then: {done: [library]}
    # under a question
    - turns: ["[fires win]", "um I'm with a family right now ask me again at four"]
      then: {snooze: {win: 2027-01-20 16:00}}
    # small talk
    - turns: ["okay cool thanks that's all for today talk to you tomorrow"]
      then: {nothing: true}

# Kitchen manager at a catering firm. Thursday.
- now: 2027-01-07 09:15
  schedules:
    fridge: {task: log the fridge temperatures, cron: "0 10 * * *"}
    fish: {task: call in the fish order, cron: "30 13 * * 2,4"}
    produce: {task: call in the produce order, cron: "0 8 * * 1,3,5"}
    rota: {task: put up the staff rota, cron: "0 15 * * 5"}
    tasting: {task: tasting for the Delgado wedding, at: 2027-01-13 16:00}
    hood: {task: let in the hood cleaners, at: 2027-01-18 07:00}
    waste: {ask: "What got thrown out today?", cron: "0 17 * * 1-5"}
    knives: {task: send the knives for sharpening, cron: "0 11 * * 1", paused: true}
  dialogues:
    # agenda
    - turns: ["alright what's still left on my plate for today"]
      then: {agenda: 2027-01-07}
    - turns: ["give me the rundown for uh for next week the whole week"]
      then: {agenda: 2027-01-11..2027-01-17}
    # find
    - turns: ["which of my reminders have to do with um calling in orders"]
      then: {shows: [fish, produce]}
    # one occurrence
    - turns: ["skip the produce no not produce the fish order on the twelfth"]
      then: {skip: {fish: [2027-01-12]}}
    - turns: ["tomorrow's rota thing push that an hour and a half later"]
      then: {move: {rota: {2027-01-08 15:00: 2027-01-08 16:30}}}
    - turns: ["skip the order next week", "uh the fish one"]
      then: {skip: {fish: [2027-01-12, 2027-01-14]}}
    # series
    - turns: ["the produce guy doesn't do wednesdays any more so take wednesdays off of that one"]
      then: {series: {produce: "0 8 * * 1,5"}}
    - turns: ["can you reword the rota reminder so it says um email the shift plan"]
      then: {text: {rota: email the shift plan}}
    # news
    - turns: ["the delgados called off the wedding believe it or not so that tasting's not happening"]
      then: {delete: [tasting]}
    - turns: ["just so you know I already called in today's fish order"]
      then: {skip: {fish: [2027-01-07]}}
    # remove, pause, resume
    - turns: ["put the fish order on ice ha ha pause it until the nineteenth"]
      then: {skip: {fish: [2027-01-07..2027-01-18]}}
    # away
    - turns: ["ugh I've got some kind of stomach bug I'm not coming in today"]
      then: {skip: {fridge: [2027-01-07], fish: [2027-01-07], waste: [2027-01-07]}}
    # undo
    - turns: ["make the fridge temperatures eleven a m every day", "[approve]", "yeah no that was a bad idea go back to how it was"]
      then: {nothing: true}
    # relative
    - turns: ["the van leaves at two thirty on saturday afternoon so remind me an hour and a half ahead of that to load the hot boxes"]
      then: {new: [{task: hot boxes, at: 2027-01-09 13:00}]}
    # several
    - turns: ["okay pause the rota one and the uh the thrown out question both of them"]
      then: {pause: [rota, waste]}
    # under a proposal
    - turns: ["remind me tomorrow at eleven a m to count the linens", "oh wait that should go to @Lee not to me"]
      then: {new: [{task: count the linens, at: 2027-01-08 11:00, to: Lee}]}
    - turns: ["remind me monday at two p m to descale the steamer", "hang on what else have I got monday", "okay yeah go ahead with the steamer one"]
      then: {new: [{task: descale the steamer, at: 2027-01-11 14:00}]}
    # after a reminder
    - turns: ["[fires fish]", "their line's busy I'll try them at ten past two"]
      then: {snooze: {fish: 2027-01-07 14:10}}
    # under a question
    - turns: ["[fires waste]", "[thread] half a tray of rice and um cancel the extra bread tomorrow we keep tossing it"]
      then: {answer: {waste: half a tray of rice}}
    # small talk
    - turns: ["morning morning um is this thing on can you hear me"]
      then: {nothing: true}

# Retired, keeps bees and leads a choir. Friday.
- now: 2027-01-22 13:05
  schedules:
    drops: {task: put in my eye drops, cron: "0 8,20 * * *"}
    choir: {task: print the music for choir, cron: "0 14 * * 2"}
    hives: {task: check the beehives, cron: "0 11 * * 6"}
    bins: {task: wheel the trash cans out, cron: "0 19 * * 0"}
    sister: {task: phone my sister Ruth, cron: "0 16 * * 5"}
    podiatrist: {task: see the podiatrist, at: 2027-01-27 09:45}
    furnace: {task: change the furnace filter, at: 2027-01-22 15:00}
    pressure: {ask: "What was your blood pressure?", cron: "0 9 * * 1,4"}
    seedlings: {task: water the seedlings, cron: "30 7 * * *", paused: true}
  dialogues:
    # agenda
    - turns: ["now let me see what is it I have to do on tuesday question mark"]
      then: {agenda: 2027-01-26}
    - turns: ["would you read me out what there is for sunday please", "thank you and the day after that"]
      then: {agenda: 2027-01-25}
    # find
    - turns: ["I can't remember do I have one for the oh what do you call them the beehives"]
      then: {shows: [hives]}
    - turns: ["when will you next be asking about my blood pressure"]
      then: {shows: [pressure]}
    # one occurrence
    - turns: ["it's going to snow so I'll do tomorrow's beehive check on sunday at noon instead"]
      then: {move: {hives: {2027-01-23 11:00: 2027-01-24 12:00}}}
    - turns: ["there's no choir on the second of february or the ninth so leave out the printing on those two days"]
      falls_short: missed
      then: {skip: {choir: [2027-02-02, 2027-02-09]}}
    - turns: ["ruth is at the matinee so today only make my call to her half past six"]
      then: {move: {sister: {2027-01-22 16:00: 2027-01-22 18:30}}}
    # series
    - turns: ["the town has changed the collection so the trash cans go out on tuesday no monday nights from now on"]
      then: {series: {bins: "0 19 * * 1"}}
    - turns: ["the doctor would like my blood pressure every day now so ask me that daily same time as always"]
      then: {series: {pressure: "0 9 * * *"}}
    # news
    - turns: ["the podiatrist's office rang and they've put me back to quarter past eleven same day"]
      then: {move: {podiatrist: {2027-01-27 09:45: 2027-01-27 11:15}}}
    # remove, pause, resume
    - turns: ["have I still got the one about the seedlings", "oh good well start that up again please"]
      then: {resume: [seedlings]}
    - turns: ["I have sold the bees so um please take the beehive reminder away altogether"]
      then: {delete: [hives]}
    # away
    - turns: ["I shall be away at my daughter's from the twenty fifth to the twenty seventh so keep quiet on those days"]
      then: {skip: {drops: [2027-01-25..2027-01-27], choir: [2027-01-26], pressure: [2027-01-25]}}
    # undo
    - turns: ["pause the eye drops", "oh dear no that's the wrong one take that back"]
      then: {nothing: true}
    # relative
    - turns: ["could I have the podiatrist reminder a day earlier as well as a sort of warning"]
      falls_short: missed
      then: {new: [{task: podiatrist, at: 2027-01-26 09:45}]}
    # under a proposal
    - turns: ["please remind me on monday at ten in the morning to mail the birthday card", "[approve]", "oh silly me I meant tuesday"]
      then: {new: [{task: birthday card, at: 2027-01-26 10:00}]}
    - turns: ["remind me to defrost the chicken", "oh um tomorrow about half past eight in the morning"]
      then: {new: [{task: defrost the chicken, at: 2027-01-23 08:30}]}
    # after a reminder
    - turns: ["[fires furnace]", "that's done and would you remind me again on the twenty second of february at three in the afternoon"]
      then: {done: [furnace], new: [{task: furnace filter, at: 2027-02-22 15:00}]}
    - turns: ["[fires sister]", "she's not picking up try me again in oh three quarters of an hour"]
      then: {snooze: {sister: 2027-01-22 16:45}}
    # small talk
    - turns: ["well you have been a great help this week have a lovely weekend period"]
      then: {nothing: true}

# Manages apartment buildings, mostly from the car. Tuesday.
- now: 2027-01-26 10:30
  schedules:
    boiler: {task: read the boiler gauge, cron: "15 8 * * 1-5"}
    listings: {task: refresh the vacancy listings, cron: "0 12 * * 2,5"}
    owners: {task: send the owners their statement, cron: "0 14 5 * *"}
    elevator: {task: meet the elevator inspector, at: 2027-01-28 13:30}
    fire: {task: meet the fire inspector, at: 2027-02-02 10:00}
    locksmith: {task: pay the locksmith, at: 2027-01-26 11:30}
    boxing: {task: leave for boxing class, cron: "30 18 * * 1,3"}
    complaints: {ask: "Any new tenant complaints?", cron: "30 16 * * 2,4"}
  dialogues:
    # agenda
    - turns: ["yo what am I looking at uh day after tomorrow"]
      then: {agenda: 2027-01-28}
    - turns: ["just show me like every single reminder I've got set up"]
      then: {lists: true}
    # find
    - turns: ["the fire inspector when's that guy coming again"]
      then: {shows: [fire]}
    # one occurrence
    - turns: ["tweaked my shoulder so I'm sitting out boxing tomorrow just tomorrow"]
      then: {skip: {boxing: [2027-01-27]}}
    - turns: ["move my one thirty on thursday to uh two no two fifteen"]
      then: {move: {elevator: {2027-01-28 13:30: 2027-01-28 14:15}}}
    - turns: ["skip the boiler gauge tomorrow", "and uh friday too"]
      then: {skip: {boiler: [2027-01-27, 2027-01-29]}}
    # series
    - turns: ["the owners statement let's do that on the tenth of every month instead of the fifth"]
      then: {series: {owners: "0 14 10 * *"}}
    - turns: ["what time's the boiler gauge set for", "yeah make that seven forty five from here on out"]
      then: {series: {boiler: "45 7 * * 1-5"}}
    # news
    - turns: ["so the fire inspector rescheduled he's coming thursday february fourth now"]
      then: {move: {fire: {2027-02-02 10:00: 2027-02-04 10:00}}}
    # remove, pause, resume
    - turns: ["uh get rid of the inspector reminder"]
      then: {asks: true}
    - turns: ["we're a hundred percent leased so hold off on the listings thing till further notice"]
      then: {pause: [listings]}
    # away
    - turns: ["heads up I'm taking this friday off like the whole day"]
      then: {skip: {boiler: [2027-01-29], listings: [2027-01-29]}}
    # undo
    - turns: ["no boxing on february first", "and skip the listings this friday", "wait undo that last one"]
      then: {skip: {boxing: [2027-02-01]}}
    # relative
    - turns: ["every time boxing comes up remind me half an hour before to uh eat a banana"]
      then: {new: [{task: banana, cron: "0 18 * * 1,3"}]}
    # several
    - turns: ["remind me tomorrow at nine a m to salt the front steps and um friday at three p m to collect the laundry quarters"]
      then: {new: [{task: salt the front steps, at: 2027-01-27 09:00}, {task: laundry quarters, at: 2027-01-29 15:00}]}
    # under a proposal
    - turns: ["remind me thursday at eleven a m to test the smoke alarms", "actually make it a weekly thing every thursday"]
      then: {new: [{task: smoke alarms, cron: "0 11 * * 4"}]}
    # after a reminder
    - turns: ["[fires locksmith]", "yeah he's paid you can check that off"]
      then: {done: [locksmith]}
    - turns: ["[fires locksmith]", "don't have the checkbook on me hit me with this tomorrow morning at nine thirty"]
      then: {snooze: {locksmith: 2027-01-27 09:30}}
    # under a question
    - turns: ["[fires complaints]", "hold on what's on my schedule for friday"]
      then: {agenda: 2027-01-29}
    # small talk
    - turns: ["man what a morning I can't believe it's only tuesday"]
      then: {nothing: true}

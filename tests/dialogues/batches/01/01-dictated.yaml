# Voice: dictated (speech to text). Model-written, made-up names.

# A cafe owner
- now: 2027-01-11 08:10        # a Monday
  schedules:
    dairy: {task: place the dairy order, cron: "0 14 * * 1,4"}
    beans: {task: place the coffee bean order, cron: "0 11 * * 3"}
    till: {task: cash up the till, cron: "30 17 * * 1-6"}
    rota: {task: post the staff rota, cron: "0 15 * * 5"}
    waste: {ask: "How many pastries got thrown out?", cron: "0 16 * * 1,5"}
    inspector: {task: meet the fire inspector, at: 2027-01-14 10:30}
    grinder: {task: pick up the repaired grinder, at: 2027-01-19 13:00}
    patio: {task: water the patio planters, cron: "0 7 * * 2,6", paused: true}
  dialogues:
    # agenda
    - turns: ["okay um run me through what I've got on Wednesday no sorry Thursday"]
      then: {agenda: 2027-01-14}
    - turns: ["so what's tomorrow looking like for me", "uh huh and how about Friday"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["hey what day was it the fire inspector's coming again"]
      then: {shows: [inspector]}
    - turns: ["did I ever put anything in about the uh the grinder"]
      then: {shows: [grinder]}
    # one occurrence
    - turns: ["we've got milk coming out of our ears so skip the dairy order this Thursday"]
      then: {skip: {dairy: [2027-01-14]}}
    - turns: ["can you make cashing up six fifteen just for today"]
      then: {move: {till: {2027-01-11 17:30: 2027-01-11 18:15}}}
    - turns: ["um push the order back an hour"]
      then: {asks: true}
    # the series
    - turns: ["going forward I want the staff rota on Thursdays instead same time"]
      then: {series: {rota: "0 15 * * 4"}}
    - turns: ["so we're opening seven days now can you add Sundays to the till reminder"]
      then: {series: {till: "30 17 * * *"}}
    # news
    - turns: ["the fire inspector just rang he's coming Friday at eleven forty five instead"]
      then: {move: {inspector: {2027-01-14 10:30: 2027-01-15 11:45}}}
    # remove, pause, resume
    - turns: ["go ahead and switch the patio planters one back on please"]
      then: {resume: [patio]}
    - turns: ["yeah you can stop asking me about the pastries like for good just delete it"]
      then: {delete: [waste]}
    # away
    - turns: ["I'm gonna be out of town this Friday and Saturday so um mute my stuff those two days"]
      then: {skip: {till: [2027-01-15, 2027-01-16], rota: [2027-01-15], waste: [2027-01-15]}}
    # undo
    - turns: ["skip the coffee beans this week", "oh shoot no we do need them undo that"]
      then: {nothing: true}
    # relative
    - turns: ["forty five minutes before the fire inspector remind me to clear the back exit"]
      then: {new: [{task: clear the back exit, at: 2027-01-14 09:45}]}
    # several
    - turns: ["okay two things remind me Wednesday at eight a m to descale the boiler and then at three thirty p m to ring the landlord"]
      then: {new: [{task: descale the boiler, at: 2027-01-13 08:00}, {task: ring the landlord, at: 2027-01-13 15:30}]}
    # under a proposal
    - turns: ["remind me tomorrow at ten a m to buy flower", "no not flower flour"]
      then: {new: [{task: flour, at: 2027-01-12 10:00}]}
    - turns: ["every Tuesday at four p m remind me to clean the ice machine", "oh and uh Saturdays as well"]
      then: {new: [{task: clean the ice machine, cron: "0 16 * * 2,6"}]}
    # after a reminder
    - turns: ["[fires dairy]", "ugh there's a line out the door come back to me in twenty five minutes"]
      then: {snooze: {dairy: 2027-01-11 14:25}}
    # under a question
    - turns: ["[fires waste]", "um six croissants and a couple of scones"]
      then: {answer: {waste: six croissants}}

# A home-visit nurse with two children
- now: 2027-01-20 07:20        # a Wednesday
  schedules:
    notes: {task: finish patient notes, cron: "45 16 * * 1-5"}
    mileage: {task: submit my mileage, cron: "0 12 * * 5"}
    swim: {task: drive Nora to swimming, cron: "30 17 * * 2,4"}
    bins: {task: put the trash out, cron: "0 20 * * 0"}
    knee: {ask: "How is your knee feeling?", cron: "0 13 * * 3,6"}
    tires: {task: get the tires rotated, at: 2027-01-23 10:00}
    license: {task: renew my nursing license, at: 2027-01-26 09:00}
    ortho: {task: take Felix to the orthodontist, at: 2027-01-28 15:15}
  dialogues:
    # agenda
    - turns: ["I'm driving can you just tell me if there's anything on this weekend"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["what have I got on the twenty sixth"]
      then: {agenda: 2027-01-26}
    # find
    - turns: ["what time is Felix's um what's it called orthodontist thing"]
      then: {shows: [ortho]}
    # one occurrence
    - turns: ["Nora's got an ear infection so no swimming tomorrow"]
      then: {skip: {swim: [2027-01-21]}}
    - turns: ["this week only move the mileage to Thursday at two no make it three"]
      then: {move: {mileage: {2027-01-22 12:00: 2027-01-21 15:00}}}
    - turns: ["when am I getting the tires done", "okay bump that to half past eleven"]
      then: {move: {tires: {2027-01-23 10:00: 2027-01-23 11:30}}}
    # the series
    - turns: ["starting February first swimming is at six instead of five thirty"]
      then: {series: {swim: {cron: "0 18 * * 2,4", from: 2027-02-01}}}
    - turns: ["so I don't work Fridays anymore can you take Fridays off the patient notes one"]
      then: {series: {notes: "45 16 * * 1-4"}}
    # news
    - turns: ["oh by the way I renewed my license last night so that's all taken care of"]
      then: {delete: [license]}
    # remove, pause, resume
    - turns: ["um put the knee question on hold for now I'll tell you when I want it again"]
      then: {pause: [knee]}
    - turns: ["could you clear out everything I have on Saturday please"]
      then: {skip: {knee: [2027-01-23]}, delete: [tires]}
    # away
    - turns: ["yeah so I woke up with a fever I'm taking a sick day today"]
      then: {skip: {notes: [2027-01-20], knee: [2027-01-20]}}
    # undo
    - turns: ["get rid of the orthodontist reminder", "[approve]", "oh no no I didn't mean to do that bring it back"]
      then: {nothing: true}
    # relative
    - turns: ["and the day before the orthodontist remind me to uh write a note for school"]
      then: {new: [{task: write a note for school, at: 2027-01-27 15:15}]}
    # several
    - turns: ["skip the trash this Sunday and also remind me Monday at seven a m to pack the wound kit"]
      then: {skip: {bins: [2027-01-24]}, new: [{task: pack the wound kit, at: 2027-01-25 07:00}]}
    # under a proposal
    - turns: ["remind me to call the pharmacy Friday at two fifteen", "hmm they're at lunch then let's do quarter to four"]
      then: {new: [{task: call the pharmacy, at: 2027-01-22 15:45}]}
    - turns: ["set a reminder for tonight at eight to bake the cupcakes", "actually you know what forget it I'll just buy some"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires notes]", "yep yep just finished those"]
      then: {done: [notes]}
    # under a question
    - turns: ["[fires knee]", "I'm with a patient ask me again at like two thirty"]
      then: {snooze: {knee: 2027-01-20 14:30}}
    # small talk
    - turns: ["okay thanks so much you're a lifesaver talk to you tomorrow"]
      then: {nothing: true}

# A construction site manager
- now: 2027-01-07 09:05        # a Thursday
  schedules:
    toolbox: {task: give the toolbox talk, cron: "15 7 * * 1,3"}
    scaffold: {task: check the scaffold tags, cron: "0 11 * * 2,4"}
    gate: {task: lock the site gate, cron: "0 17 * * 1-5"}
    hours: {task: approve the crew hours, cron: "0 14 * * 5"}
    delays: {ask: "What held up work today?", cron: "30 15 * * 1-5"}
    architect: {task: call the architect, at: 2027-01-07 13:00}
    concrete: {task: concrete pour, at: 2027-01-12 08:00}
    crane: {task: send off the crane permit, at: 2027-01-15 10:00}
    drone: {task: take drone photos, cron: "0 12 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["all right give me the rundown for next week"]
      then: {agenda: 2027-01-11..2027-01-17}
    - turns: ["uh what else is left on my plate today"]
      then: {agenda: 2027-01-07}
    # find
    - turns: ["which days is it you have me doing the scaffold tags"]
      then: {shows: [scaffold]}
    # one occurrence
    - turns: ["scrap the tool box talk on the thirteenth just that one"]
      then: {skip: {toolbox: [2027-01-13]}}
    - turns: ["my one o'clock today can you slide that to two forty five"]
      then: {move: {architect: {2027-01-07 13:00: 2027-01-07 14:45}}}
    - turns: ["Lee's locking up tomorrow so don't bother me about the gate that day"]
      then: {skip: {gate: [2027-01-08]}}
    # the series
    - turns: ["crew hours needs to be at eleven thirty every week from here on out payroll wants them earlier"]
      then: {series: {hours: "30 11 * * 5"}}
    - turns: ["um the what held up work question only ask me that on Mondays and Fridays"]
      then: {series: {delays: "30 15 * * 1,5"}}
    # news
    - turns: ["so the concrete pour's been pushed to the fourteenth because of the frost"]
      then: {move: {concrete: {2027-01-12 08:00: 2027-01-14 08:00}}}
    - turns: ["I already checked the scaffold tags this morning when I got in"]
      then: {skip: {scaffold: [2027-01-07]}}
    # remove, pause, resume
    - turns: ["we got the drone back so uh start those photo reminders up again"]
      then: {resume: [drone]}
    - turns: ["delete the crane permit one and the um the architect one"]
      then: {delete: [crane, architect]}
    # away
    - turns: ["I'm on vacation January eighteenth through the twenty second"]
      then: {skip: {toolbox: [2027-01-18..2027-01-22], scaffold: [2027-01-18..2027-01-22], gate: [2027-01-18..2027-01-22], hours: [2027-01-22], delays: [2027-01-18..2027-01-22]}}
    # undo
    - turns: ["change the gate reminder to five thirty every weekday", "[approve]", "nah on second thought put it back how it was"]
      then: {nothing: true}
    # relative
    - turns: ["the steel's getting delivered tomorrow at one thirty p m give me a heads up half an hour before"]
      then: {new: [{task: steel, at: 2027-01-08 13:00}]}
    # under a proposal
    - turns: ["remind me Monday at ten a m to order more rebar", "wait no send that to @Sam he does the ordering"]
      then: {new: [{task: order more rebar, at: 2027-01-11 10:00, to: Sam}]}
    # after a reminder
    - turns: ["[fires scaffold]", "I'm up on the roof right now I'll get to it at twelve fifteen"]
      then: {snooze: {scaffold: 2027-01-07 12:15}}
    - turns: ["[fires architect]", "okay that's done and uh remind me again on the twenty first at one p m"]
      then: {done: [architect], new: [{task: call the architect, at: 2027-01-21 13:00}]}
    # under a question
    - turns: ["[fires delays]", "[thread] skip was full so we lost two hours waiting on the truck"]
      then: {answer: {delays: skip was full so we lost two hours waiting on the truck}}
    # small talk
    - turns: ["testing testing one two three is this thing picking me up"]
      then: {nothing: true}

# A retired teacher who runs a choir
- now: 2027-01-26 10:40        # a Tuesday
  schedules:
    drops: {task: put in my eye drops, cron: "0 12 * * *"}
    choir: {task: leave for choir rehearsal, cron: "15 18 * * 3"}
    ruth: {task: phone Ruth, cron: "0 16 * * 0"}
    harold: {task: phone Harold, cron: "0 15 * * 5"}
    pantry: {task: volunteer at the food pantry, cron: "30 9 * * 1,4"}
    reading: {ask: "What have you been reading?", cron: "0 19 * * 2"}
    tuner: {task: let the piano tuner in, at: 2027-01-29 11:00}
    library: {task: return the library books, at: 2027-02-02 14:00}
  dialogues:
    # agenda
    - turns: ["hello would you tell me what I have on Friday please question mark"]
      then: {agenda: 2027-01-29}
    - turns: ["now then is there anything on for Saturday", "I see and the following day"]
      then: {agenda: 2027-01-31}
    # find
    - turns: ["I can't for the life of me remember when the library books go back when is that"]
      then: {shows: [library]}
    - turns: ["do I have a reminder in there for the um the chiropodist"]
      then: {asks: true}
    # one occurrence
    - turns: ["there won't be any choir on February the tenth the hall is being painted"]
      then: {skip: {choir: [2027-02-10]}}
    - turns: ["I'd like to phone Ruth on Saturday rather than Sunday just for this week"]
      then: {move: {ruth: {2027-01-31 16:00: 2027-01-30 16:00}}}
    - turns: ["please skip the next phone one", "oh sorry Harold I mean"]
      then: {skip: {harold: [2027-01-29]}}
    # the series
    - turns: ["the doctor wants the eye drops twice a day now so keep noon and add eight in the evening"]
      then: {series: {drops: "0 12,20 * * *"}}
    - turns: ["please change the food pantry to quarter past ten comma permanently period"]
      then: {series: {pantry: "15 10 * * 1,4"}}
    # news
    - turns: ["well the piano tuner has canceled on me he's not coming at all"]
      then: {delete: [tuner]}
    # remove, pause, resume
    - turns: ["would you suspend the food pantry until let me see February fifteenth"]
      then: {skip: {pantry: [2027-01-28..2027-02-14]}}
    # away
    - turns: ["I'll be away at my daughter's from February fifth to the seventh so no need for my usual reminders"]
      then: {skip: {drops: [2027-02-05..2027-02-07], harold: [2027-02-05], ruth: [2027-02-07]}}
    # undo
    - turns: ["pause the choir reminder please", "oh dear that was the wrong one can you reverse that"]
      then: {nothing: true}
    # relative
    - turns: ["every week an hour before choir rehearsal remind me to warm up my voice"]
      then: {new: [{task: warm up my voice, cron: "15 17 * * 3"}]}
    # several
    - turns: ["move the library books to February fourth and then also um skip Ruth this Sunday"]
      then: {move: {library: {2027-02-02 14:00: 2027-02-04 14:00}}, skip: {ruth: [2027-01-31]}}
    # under a proposal
    - turns: ["would you remind me to defrost the chicken", "oh um Thursday morning at eight thirty"]
      then: {new: [{task: defrost the chicken, at: 2027-01-28 08:30}]}
    - turns: ["remind me on Friday at two p m to photocopy the sheet music", "hang on what time is the piano tuner", "oh that's all right then yes go ahead with the photocopy one"]
      then: {new: [{task: photocopy the sheet music, at: 2027-01-29 14:00}]}
    # after a reminder
    - turns: ["[fires drops]", "yes I've just put them in thank you dear"]
      then: {done: [drops]}
    # under a question
    - turns: ["[fires reading]", "before I answer that what have I got on tomorrow"]
      then: {agenda: 2027-01-27}
    # small talk
    - turns: ["good morning my goodness it's a cold one today isn't it"]
      then: {nothing: true}

# A sales rep on the road
- now: 2027-01-15 11:30        # a Friday
  schedules:
    pipeline: {task: pipeline review, cron: "0 10 * * 1"}
    crm: {task: log my calls in the CRM, cron: "0 16 * * 1-5"}
    expenses: {task: file my expenses, cron: "0 9 1 * *"}
    run: {task: go for a run, cron: "30 6 * * 2,4,6"}
    deals: {ask: "Which deals moved this week?", cron: "0 17 * * 4"}
    quote: {task: send the Brightwell quote, at: 2027-01-15 14:00}
    demo: {task: Brightwell demo, at: 2027-01-20 13:30}
    flight: {task: check in for the Denver flight, at: 2027-01-24 18:00}
    spanish: {task: practice Spanish, cron: "0 21 * * 1,3", paused: true}
  dialogues:
    # agenda
    - turns: ["hey how busy am I on uh on the twentieth"]
      then: {agenda: 2027-01-20}
    - turns: ["read me back everything I've got Monday through Wednesday"]
      then: {agenda: 2027-01-18..2027-01-20}
    # find
    - turns: ["pull up whatever I have for like Brightwell"]
      then: {shows: [quote, demo]}
    # one occurrence
    - turns: ["Monday's a holiday so do that day's pipeline review on Tuesday at nine thirty instead"]
      then: {move: {pipeline: {2027-01-18 10:00: 2027-01-19 09:30}}}
    - turns: ["yeah I'm not gonna run tomorrow it's supposed to snow", "oh and skip it Tuesday too"]
      then: {skip: {run: [2027-01-16, 2027-01-19]}}
    - turns: ["bring today's c r m reminder forward to three oh five"]
      then: {move: {crm: {2027-01-15 16:00: 2027-01-15 15:05}}}
    # the series
    - turns: ["make expenses the twenty fifth of every month instead of the first"]
      then: {series: {expenses: "0 9 25 * *"}}
    - turns: ["what time are my runs", "oof yeah that's way too early make them all seven fifteen"]
      then: {series: {run: "15 7 * * 2,4,6"}}
    # news
    - turns: ["just got off the phone with them the demo is now Thursday at two I mean two thirty"]
      then: {move: {demo: {2027-01-20 13:30: 2027-01-21 14:30}}}
    # remove, pause, resume
    - turns: ["kill the Brightwell reminder", "the uh the quote one"]
      then: {delete: [quote]}
    - turns: ["don't delete the running one but just like pause it for the time being"]
      then: {pause: [run]}
    # away
    - turns: ["heads up I'm out of office starting Monday the twenty fifth back on Thursday the twenty eighth"]
      then: {skip: {pipeline: [2027-01-25], crm: [2027-01-25..2027-01-27], run: [2027-01-26]}}
    # undo
    - turns: ["skip the CRM one today", "and skip the pipeline review on Monday", "uh wait take back that last one"]
      then: {skip: {crm: [2027-01-15]}}
    # relative
    - turns: ["ping me an hour and a half before the demo to charge my laptop"]
      then: {new: [{task: charge my laptop, at: 2027-01-20 12:00}]}
    # several
    - turns: ["Denver's off so delete the flight check in and remind me tomorrow at noon to ask for a refund"]
      then: {delete: [flight], new: [{task: ask for a refund, at: 2027-01-16 12:00}]}
    # under a proposal
    - turns: ["remind me Tuesday at eleven a m to email Priya the contract", "[approve]", "ah sorry I said Tuesday I meant Wednesday"]
      then: {new: [{task: email Priya the contract, at: 2027-01-20 11:00}]}
    - turns: ["um remind me in forty minutes to feed the parking meter", "yeah yeah that's perfect lock it in"]
      then: {new: [{task: feed the parking meter, at: 2027-01-15 12:10}]}
    # after a reminder
    - turns: ["[fires quote]", "still on the highway hit me up with that again in like an hour and a half"]
      then: {snooze: {quote: 2027-01-15 15:30}}
    - turns: ["[fires crm]", "not now um later"]
      then: {snooze: {crm: 2027-01-15 16:20}}
    # small talk
    - turns: ["all right that's it from me happy Friday have a good weekend"]
      then: {nothing: true}

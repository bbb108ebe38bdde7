# Voice: dictated (speech to text)

# A home-visit physiotherapist who dictates from the car
- now: 2027-01-12 08:10        # a Tuesday
  schedules:
    notes: {task: write up patient notes, cron: "30 16 * * 1-5"}
    mileage: {task: submit my mileage, cron: "0 15 * * 5"}
    huddle: {task: dial into the clinic huddle, cron: "45 8 * * 2,4"}
    tires: {task: get the tires rotated, at: 2027-01-14 12:00}
    license: {task: renew my therapy license, at: 2027-01-22 10:00}
    mom: {task: phone Mom, cron: "0 17 * * 0"}
    visits: {ask: "How many visits did you do today?", cron: "0 18 * * 2,4"}
    swim: {task: swim laps, cron: "30 6 * * 1,3", paused: true}
  dialogues:
    # agenda
    - turns: ["um okay read me what I've got going on this friday"]
      then: {agenda: 2027-01-15}
    - turns: ["so what does tomorrow look like for me", "okay and how about thursday"]
      then: {agenda: 2027-01-14}
    # find
    - turns: ["hey did I ever put something in about um renewing my license"]
      then: {shows: [license]}
    - turns: ["what time is it again that you ping me about the mileage"]
      then: {shows: [mileage]}
    # one occurrence
    - turns: ["I'm gonna be with a patient so uh skip the huddle this thursday"]
      then: {skip: {huddle: [2027-01-14]}}
    - turns: ["just for today can you push the patient notes to five fifteen"]
      then: {move: {notes: {2027-01-12 16:30: 2027-01-12 17:15}}}
    - turns: ["this week I want to phone mom on saturday instead of sunday same time"]
      then: {move: {mom: {2027-01-17 17:00: 2027-01-16 17:00}}}
    # series
    - turns: ["going forward make the mileage thing two o'clock no sorry two thirty"]
      then: {series: {mileage: "30 14 * * 5"}}
    - turns: ["can you take fridays off of the patient notes reminder I don't see anybody fridays"]
      then: {series: {notes: "30 16 * * 1-4"}}
    # news
    - turns: ["so the garage just called and they're doing the tires friday at eleven now"]
      then: {move: {tires: {2027-01-14 12:00: 2027-01-15 11:00}}}
    # remove, pause, resume
    - turns: ["pool's open again so go ahead and turn the swim laps back on"]
      then: {resume: [swim]}
    - turns: ["yeah um get rid of that question about how many visits I did like for good"]
      then: {delete: [visits]}
    # away
    - turns: ["so I'm gonna be on vacation january eighteenth through the twenty second"]
      then: {skip: {notes: [2027-01-18..2027-01-22], mileage: [2027-01-22], huddle: [2027-01-19, 2027-01-21], visits: [2027-01-19, 2027-01-21]}}
    # undo
    - turns: ["uh skip the mileage this week", "oh shoot no I do need that put it back"]
      then: {nothing: true}
    # relative
    - turns: ["give me a heads up like forty five minutes before the tire rotation"]
      then: {new: [{task: tires, at: 2027-01-14 11:15}]}
    # several
    - turns: ["okay two things remind me tomorrow at ten to order resistance bands and then at one thirty to fax the referral"]
      then: {new: [{task: resistance bands, at: 2027-01-13 10:00}, {task: fax the referral, at: 2027-01-13 13:30}]}
    # under a proposal
    - turns: ["remind me thursday at two pm to call doctor patel", "ah no I'm driving then make it like three fifteen"]
      then: {new: [{task: patel, at: 2027-01-14 15:15}]}
    - turns: ["remind me tomorrow at noon to pick up the new crutches", "no you heard me wrong it's supposed to say pick up the new walker"]
      then: {new: [{task: walker, at: 2027-01-13 12:00}]}
    # after a reminder
    - turns: ["[fires notes]", "still on the highway hit me again in like twenty five minutes"]
      then: {snooze: {notes: 2027-01-12 16:55}}
    # under a question
    - turns: ["[fires visits]", "[thread] um seven no wait six because one of them cancelled"]
      then: {answer: {visits: six because one of them cancelled}}

# A building-site foreman
- now: 2027-01-07 13:20        # a Thursday
  schedules:
    toolbox: {task: give the toolbox talk, cron: "0 7 * * 1"}
    gate: {task: lock the site gate, cron: "0 17 * * 1-5"}
    hours: {task: send crew hours to the office, cron: "0 14 * * 5"}
    elec: {task: meet the electrical inspector, at: 2027-01-12 10:00}
    plumb: {task: meet the plumbing inspector, at: 2027-01-14 13:00}
    concrete: {task: confirm the concrete delivery, at: 2027-01-08 08:00}
    generator: {task: refuel the generator, cron: "0 15 * * 2,4"}
    incidents: {ask: "Any incidents on site today?", cron: "30 16 * * 1-5"}
    rental: {task: pay the scaffold rental, cron: "0 9 15 * *"}
  dialogues:
    # agenda
    - turns: ["all right give me the rundown for next week"]
      then: {agenda: 2027-01-11..2027-01-17}
    - turns: ["uh what else do I have left today"]
      then: {agenda: 2027-01-07}
    # find
    - turns: ["pull up whatever I've got with an inspector in it"]
      then: {shows: [elec, plumb]}
    # one occurrence
    - turns: ["don't bug me about the gate tonight the security guy's got it"]
      then: {skip: {gate: [2027-01-07]}}
    - turns: ["tomorrow's crew hours uh bump that up to eleven thirty in the morning just the one time"]
      then: {move: {hours: {2027-01-08 14:00: 2027-01-08 11:30}}}
    - turns: ["can you move the uh the inspector one to three pm"]
      then: {asks: true}
    # series
    - turns: ["we're burning more diesel so the generator needs to be monday wednesday friday from here on out"]
      then: {series: {generator: "0 15 * * 1,3,5"}}
    - turns: ["starting february first lock the gate is gonna be at five thirty instead of five"]
      then: {series: {gate: {cron: "30 17 * * 1-5", from: 2027-02-01}}}
    # news
    - turns: ["oh hey I already confirmed the concrete delivery talked to them at lunch"]
      then: {delete: [concrete]}
    - turns: ["plumbing inspector pushed us back to the nineteenth same time"]
      then: {move: {plumb: {2027-01-14 13:00: 2027-01-19 13:00}}}
    # remove, pause, resume
    - turns: ["when's the scaffold rental due", "okay yeah you can kill that one altogether the scaffold's coming down"]
      then: {delete: [rental]}
    - turns: ["we're getting snowed out so just clear out everything I have tomorrow"]
      then: {skip: {gate: [2027-01-08], hours: [2027-01-08], incidents: [2027-01-08]}, delete: [concrete]}
    # away
    - turns: ["heads up I'm out all day monday I got uh jury duty"]
      then: {skip: {toolbox: [2027-01-11], gate: [2027-01-11], incidents: [2027-01-11]}}
    # undo
    - turns: ["delete the electrical inspector reminder", "[approve]", "ah crap that was the wrong one undo that"]
      then: {nothing: true}
    # relative
    - turns: ["half an hour before the electrical inspector remind me to uh unlock the panel room"]
      then: {new: [{task: unlock the panel room, at: 2027-01-12 09:30}]}
    # several
    - turns: ["scrap the concrete reminder and then uh remind me monday at eight am to price out rebar"]
      then: {delete: [concrete], new: [{task: rebar, at: 2027-01-11 08:00}]}
    # under a proposal
    - turns: ["remind me tomorrow at ten am to count the harnesses", "actually you know what send that to @Lee instead of me"]
      then: {new: [{task: count the harnesses, at: 2027-01-08 10:00, to: Lee}]}
    # after a reminder
    - turns: ["[fires generator]", "yep yep took care of it she's full"]
      then: {done: [generator]}
    # under a question
    - turns: ["[fires incidents]", "[thread] move the ladder by the east door tomorrow somebody tripped on it but nobody hurt"]
      then: {answer: {incidents: somebody tripped on it}}
    # small talk
    - turns: ["all right thanks buddy talk to you tomorrow"]
      then: {nothing: true}

# A bakery owner with her hands in the dough
- now: 2027-01-25 07:40        # a Monday
  schedules:
    starter: {task: feed the sourdough starter, cron: "0 14 * * *"}
    flour: {task: place the flour order, cron: "0 10 * * 1"}
    dairy: {task: place the dairy order, cron: "0 11 * * 2,5"}
    deposit: {task: take the cash to the bank, cron: "30 15 * * 3"}
    cake: {task: deliver the Alvarez wedding cake, at: 2027-01-30 13:00}
    oven: {task: let in the oven technician, at: 2027-01-27 09:00}
    soldout: {ask: "What sold out today?", cron: "0 16 * * 1-6"}
    market: {task: load the van for the farmers market, cron: "0 6 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["is there anything on for wednesday I mean sorry thursday"]
      then: {agenda: 2027-01-28}
    - turns: ["hey um walk me through what's happening this weekend"]
      then: {agenda: 2027-01-30..2027-01-31}
    # find
    - turns: ["I can't remember what day is the oven technician coming"]
      then: {shows: [oven]}
    # one occurrence
    - turns: ["we are drowning in butter so let's not do the dairy order tomorrow"]
      then: {skip: {dairy: [2027-01-26]}}
    - turns: ["when do I take the cash to the bank", "okay this week only do that on thursday instead"]
      then: {move: {deposit: {2027-01-27 15:30: 2027-01-28 15:30}}}
    - turns: ["um leave out the flour order on february eighth please"]
      then: {skip: {flour: [2027-02-08]}}
    # series
    - turns: ["I want to start feeding the starter twice a day so keep the two o'clock and add eight pm"]
      then: {series: {starter: "0 14,20 * * *"}}
    - turns: ["could you ask me the sold out question at quarter to five from now on"]
      then: {series: {soldout: "45 16 * * 1-6"}}
    # news
    - turns: ["okay so the bride just texted and the wedding cake delivery is now eleven thirty not one"]
      then: {move: {cake: {2027-01-30 13:00: 2027-01-30 11:30}}}
    # remove, pause, resume
    - turns: ["put the bank thing on hold for now I'll uh I'll let you know when"]
      then: {pause: [deposit]}
    - turns: ["go ahead and cancel the um the window cleaner reminder"]
      then: {asks: true}
    # away
    - turns: ["I'm going to my sister's so I'll be away thursday and friday this week"]
      then: {skip: {starter: [2027-01-28..2027-01-29], dairy: [2027-01-29], soldout: [2027-01-28..2027-01-29]}}
    # undo
    - turns: ["change the flour order to noon every monday", "[approve]", "hmm no you know what go back to how it was before"]
      then: {nothing: true}
    # relative
    - turns: ["the day before the wedding cake remind me to make the sugar flowers"]
      then: {new: [{task: sugar flowers, at: 2027-01-29 13:00}]}
    # under a proposal
    - turns: ["remind me every tuesday at five pm to descale the espresso machine", "oh and um saturdays as well"]
      then: {new: [{task: descale the espresso machine, cron: "0 17 * * 2,6"}]}
    - turns: ["hey can you remind me to reorder pastry boxes", "uh let's do wednesday at like ten thirty in the morning"]
      then: {new: [{task: pastry boxes, at: 2027-01-27 10:30}]}
    # after a reminder
    - turns: ["[fires flour]", "there's a line out the door I'll get to it at one thirty"]
      then: {snooze: {flour: 2027-01-25 13:30}}
    - turns: ["[fires flour]", "okay that's done and um remind me about it again this thursday at nine am"]
      then: {done: [flour], new: [{task: flour order, at: 2027-01-28 09:00}]}
    # under a question
    - turns: ["[fires soldout]", "uh the almond croissants and pretty much all the rye"]
      then: {answer: {soldout: almond croissants}}
    # small talk
    - turns: ["good morning good morning ugh it is such a monday"]
      then: {nothing: true}

# An estate agent and single father
- now: 2027-01-20 11:15        # a Wednesday
  schedules:
    leads: {task: follow up with new leads, cron: "0 9 * * 1-5"}
    pickup: {task: pick up Nora from karate, cron: "45 17 * * 1,3"}
    signs: {task: put out the open house signs, cron: "0 10 * * 6"}
    closing: {task: go to the Birch Street closing, at: 2027-01-26 14:00}
    photos: {task: meet the photographer at the condo, at: 2027-01-21 11:00}
    lockbox: {task: change the lockbox code, at: 2027-01-20 15:00}
    newsletter: {task: send the client newsletter, cron: "0 13 1 * *"}
    showings: {ask: "How did the showings go?", cron: "0 19 * * 3,6"}
    pipeline: {ask: "Which deals moved forward this week?", cron: "0 16 * * 5"}
    spanish: {task: practice Spanish, cron: "0 21 * * *", paused: true}
  dialogues:
    # agenda
    - turns: ["real quick what have I got on the twenty sixth"]
      then: {agenda: 2027-01-26}
    - turns: ["tell me what's on my plate friday", "mm hmm and then the day after that"]
      then: {agenda: 2027-01-23}
    # find
    - turns: ["do I have like a reminder set up for nora's karate or no"]
      then: {shows: [pickup]}
    - turns: ["when does the next uh news letter reminder go off"]
      then: {shows: [newsletter]}
    # one occurrence
    - turns: ["her grandma's getting her tonight so I don't need the karate pick up today"]
      then: {skip: {pickup: [2027-01-20]}}
    - turns: ["take my nine a m tomorrow and make it ten fifteen only tomorrow though"]
      then: {move: {leads: {2027-01-21 09:00: 2027-01-21 10:15}}}
    - turns: ["skip the open house signs this saturday", "oh and the thirtieth too"]
      then: {skip: {signs: [2027-01-23, 2027-01-30]}}
    # series
    - turns: ["so karate switched days permanently it's tuesdays and thursdays now same pickup time"]
      then: {series: {pickup: "45 17 * * 2,4"}}
    - turns: ["let's do the newsletter on the fifth of every month instead of the first"]
      then: {series: {newsletter: "0 13 5 * *"}}
    # news
    - turns: ["ugh the birch street closing got delayed it's now the twenty eighth at ten a m"]
      then: {move: {closing: {2027-01-26 14:00: 2027-01-28 10:00}}}
    # remove, pause, resume
    - turns: ["can you um stop the new leads reminder until february first"]
      then: {skip: {leads: [2027-01-21..2027-01-31]}}
    # away
    - turns: ["we're going skiing this weekend so mute all my stuff saturday and sunday"]
      then: {skip: {signs: [2027-01-23], showings: [2027-01-23]}}
    # undo
    - turns: ["okay unpause the spanish practice", "who am I kidding never mind reverse that"]
      then: {nothing: true}
    # relative
    - turns: ["I've got a flight friday at seven pm so remind me like three hours before to leave for the airport"]
      then: {new: [{task: airport, at: 2027-01-22 16:00}]}
    # several
    - turns: ["move the photographer to one pm and also uh delete the lock box one"]
      then: {move: {photos: {2027-01-21 11:00: 2027-01-21 13:00}}, delete: [lockbox]}
    # under a proposal
    - turns: ["remind me friday at eleven am to call the appraiser", "hang on what do I have tomorrow", "okay yeah the appraiser one looks good go ahead and set it"]
      then: {new: [{task: call the appraiser, at: 2027-01-22 11:00}]}
    - turns: ["remind me tomorrow at four pm to drop off the spare keys", "eh actually forget it I'll just do it right now"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires lockbox]", "you know what I should be doing this every week can you set that up same day same time"]
      then: {new: [{task: lockbox code, cron: "0 15 * * 3"}]}
    # under a question
    - turns: ["[fires showings]", "uh we're in the middle of dinner ask me later"]
      then: {snooze: {showings: 2027-01-20 19:20}}
    # small talk
    - turns: ["just curious can you understand me okay when I use the voice thing"]
      then: {nothing: true}

# A retired teacher who runs a choir and looks after her husband
- now: 2027-01-29 14:05        # a Friday
  schedules:
    amdrops: {task: give Walter his morning eye drops, cron: "0 8 * * *"}
    pmdrops: {task: give Walter his evening eye drops, cron: "0 20 * * *"}
    choir: {task: leave for choir rehearsal, cron: "15 18 * * 2"}
    bins: {task: put the recycling out, cron: "0 19 * * 3"}
    ferns: {task: water the ferns, cron: "0 10 * * 1,4"}
    cardio: {task: drive Walter to the cardiologist, at: 2027-02-04 13:30}
    pharmacy: {task: pick up the prescription, at: 2027-01-29 16:00}
    library: {task: return the library books, at: 2027-02-02 11:00}
    pressure: {ask: "What was your blood pressure?", cron: "30 9 * * 1,5"}
  dialogues:
    # agenda
    - turns: ["would you tell me please what I have on february third question mark"]
      then: {agenda: 2027-02-03}
    - turns: ["now let me see what is it I'm supposed to be doing on monday"]
      then: {agenda: 2027-02-01}
    # find
    - turns: ["I know I told you about the cardiologist um when is that exactly"]
      then: {shows: [cardio]}
    # one occurrence
    - turns: ["there won't be any choir on the ninth no I beg your pardon the sixteenth"]
      then: {skip: {choir: [2027-02-16]}}
    - turns: ["we're at the theater tonight so do walter's evening drops at half past ten just for tonight"]
      then: {move: {pmdrops: {2027-01-29 20:00: 2027-01-29 22:30}}}
    - turns: ["the ferns are still awfully damp so let's just skip the next watering"]
      then: {skip: {ferns: [2027-02-01]}}
    # series
    - turns: ["what time are the morning eye drops set for", "oh that's too early make it eight forty five every day"]
      then: {series: {amdrops: "45 8 * * *"}}
    - turns: ["um the recycling reminder should be on sundays rather than wednesdays period the town changed the route"]
      then: {series: {bins: "0 19 * * 0"}}
    # news
    - turns: ["oh I returned those library books this morning so that's all taken care of"]
      then: {delete: [library]}
    # remove, pause, resume
    - turns: ["the doctor says he's finished with the eye drops so you can remove both of those the morning and the evening"]
      then: {delete: [amdrops, pmdrops]}
    - turns: ["please pause the blood pressure question for the time being my cuff is broken", "thank you dear that's all"]
      then: {pause: [pressure]}
    # away
    - turns: ["I shall be out of town from february eighth to the tenth uh visiting my niece"]
      then: {skip: {amdrops: [2027-02-08..2027-02-10], pmdrops: [2027-02-08..2027-02-10], choir: [2027-02-09], bins: [2027-02-10], ferns: [2027-02-08], pressure: [2027-02-08]}}
    # undo
    - turns: ["skip the recycling on february third", "and skip choir on february second", "oh dear no undo that last one"]
      then: {skip: {bins: [2027-02-03]}}
    # relative
    - turns: ["every week an hour before I leave for choir remind me to um warm up my voice"]
      then: {new: [{task: warm up, cron: "15 17 * * 2"}]}
    # several
    - turns: ["remind me sunday at three pm to ring margaret and um also on monday at eleven am to mail the birthday card"]
      then: {new: [{task: margaret, at: 2027-01-31 15:00}, {task: birthday card, at: 2027-02-01 11:00}]}
    # under a proposal
    - turns: ["remind me on tuesday at ten am to photocopy the sheet music", "[approve]", "oh wait I'm sorry I meant monday not tuesday"]
      then: {new: [{task: sheet music, at: 2027-02-01 10:00}]}
    - turns: ["remind me tomorrow at four thirty pm to defrost the chicken", "mm hmm yes that's just right thank you"]
      then: {new: [{task: defrost the chicken, at: 2027-01-30 16:30}]}
    # after a reminder
    - turns: ["[fires pharmacy]", "oh it isn't ready yet so try me again tomorrow morning at ten thirty"]
      then: {snooze: {pharmacy: 2027-01-30 10:30}}
    - turns: ["[fires pmdrops]", "um I did get the prescription earlier so you can mark that one as done"]
      then: {done: [pharmacy]}
    # small talk
    - turns: ["well you've been a great help this week have a lovely weekend"]
      then: {nothing: true}

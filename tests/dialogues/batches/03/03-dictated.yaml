# Voice: dictated (speech to text)

# A landscaping foreman who dictates from the truck
- now: 2027-01-12 08:10  # Tuesday
  schedules:
    salt: {task: check the salt stock, cron: "0 7 * * 1,4"}
    crew: {task: text the crew tomorrow's addresses, cron: "30 16 * * 1-5"}
    fuel: {task: hand in the fuel receipts, cron: "0 15 * * 5"}
    inhaler: {task: use my inhaler, cron: "0 9 * * *"}
    chipper: {task: return the rented chipper, at: 2027-01-14 11:00}
    chiro: {task: chiropractor appointment, at: 2027-01-19 14:00}
    quote: {task: send the Hendersons their patio quote, at: 2027-01-13 10:00}
    damage: {ask: "Any equipment damage to report?", cron: "0 12 * * 2"}
    mowers: {task: sharpen the mower blades, cron: "0 13 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["okay uh run me through what I've got on thursday"]
      then: {agenda: 2027-01-14}
    - turns: ["what's tomorrow looking like for me", "all right and how about friday"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["hey what day was it I'm supposed to bring that chipper back"]
      then: {shows: [chipper]}
    - turns: ["did I ever set anything up for uh the chiropractor"]
      then: {shows: [chiro]}
    # one occurrence
    - turns: ["don't bother with the salt stock this thursday we just got a delivery"]
      then: {skip: {salt: [2027-01-14]}}
    - turns: ["um just for today make the crew text five fifteen"]
      then: {move: {crew: {2027-01-12 16:30: 2027-01-12 17:15}}}
    - turns: ["can you bring this week's fuel receipts forward to wednesday no sorry thursday"]
      then: {move: {fuel: {2027-01-15 15:00: 2027-01-14 15:00}}}
    # series
    - turns: ["so going forward I want the salt check at six thirty instead of seven"]
      then: {series: {salt: "30 6 * * 1,4"}}
    - turns: ["I need the inhaler one at nine p m as well every day so morning and night"]
      then: {series: {inhaler: "0 9,21 * * *"}}
    # news
    - turns: ["so the chiropractor's office just called they've got me on the twenty first now same time"]
      then: {move: {chiro: {2027-01-19 14:00: 2027-01-21 14:00}}}
    # remove, pause, resume
    - turns: ["go ahead and uh turn the mower blades one back on"]
      then: {resume: [mowers]}
    - turns: ["get rid of the patio quote reminder they went with somebody else"]
      then: {delete: [quote]}
    # away
    - turns: ["I'm gonna be out of town the twenty fifth through the twenty seventh so keep quiet those days"]
      then: {skip: {salt: [2027-01-25], crew: [2027-01-25..2027-01-27], inhaler: [2027-01-25..2027-01-27], damage: [2027-01-26]}}
    # undo
    - turns: ["skip the fuel receipts this friday", "oh shoot no undo that I do have some"]
      then: {nothing: true}
    # relative
    - turns: ["give me a heads up like forty five minutes before the chiropractor"]
      then: {new: [{task: chiropractor, at: 2027-01-19 13:15}]}
    # several
    - turns: ["remind me tomorrow at eight a m to order mulch and then uh at one thirty to call the quarry"]
      then: {new: [{task: mulch, at: 2027-01-13 08:00}, {task: quarry, at: 2027-01-13 13:30}]}
    # under a proposal
    - turns: ["remind me friday at ten a m to pick up the toe straps", "no not toe it should say pick up the tow straps"]
      then: {new: [{task: tow straps, at: 2027-01-15 10:00}]}
    - turns: ["every monday at eight a m remind me to grease the plow", "oh and uh fridays too"]
      then: {new: [{task: grease the plow, cron: "0 8 * * 1,5"}]}
    # after a reminder
    - turns: ["[fires inhaler]", "I'm driving hit me again in twenty five minutes"]
      then: {snooze: {inhaler: 2027-01-12 09:25}}
    # under a question
    - turns: ["[fires damage]", "[thread] yeah um cancel what I said last week the trailer hitch is cracked after all"]
      then: {answer: {damage: the trailer hitch is cracked}}

# A home-care nurse with two kids
- now: 2027-01-20 12:20  # Wednesday
  schedules:
    charts: {task: finish my patient charts, cron: "0 17 * * 1-5"}
    mileage: {task: submit my mileage, cron: "0 10 * * 1"}
    swim: {task: drive Nora to swim practice, cron: "45 15 * * 2,4"}
    callmom: {task: call Mom, cron: "0 18 * * 0"}
    callschool: {task: call the school about the bus pass, at: 2027-01-20 14:00}
    noradentist: {task: Nora's dentist appointment, at: 2027-01-26 09:30}
    theodentist: {task: Theo's dentist appointment, at: 2027-01-28 13:00}
    cpr: {task: renew my CPR card, at: 2027-02-03 11:00}
    mood: {ask: "How was your shift?", cron: "30 19 * * 3,5"}
  dialogues:
    # agenda
    - turns: ["um what have I still got left today"]
      then: {agenda: 2027-01-20}
    - turns: ["is there anything on for saturday I mean sunday"]
      then: {agenda: 2027-01-24}
    # find
    - turns: ["can you pull up whatever I have for the dentist"]
      then: {shows: [noradentist, theodentist]}
    # one occurrence
    - turns: ["pool's closed so no swim practice tomorrow"]
      then: {skip: {swim: [2027-01-21]}}
    - turns: ["this sunday only I want to call mom at like four thirty instead"]
      then: {move: {callmom: {2027-01-24 18:00: 2027-01-24 16:30}}}
    - turns: ["uh push the dentist appointment back by an hour"]
      then: {asks: true}
    # series
    - turns: ["starting february first the swim practice one needs to be at four fifteen"]
      then: {series: {swim: {cron: "15 16 * * 2,4", from: 2027-02-01}}}
    - turns: ["I don't work fridays anymore so um take fridays off the charts reminder"]
      then: {series: {charts: "0 17 * * 1-4"}}
    # news
    - turns: ["oh I already renewed my CPR card did it over the weekend"]
      then: {delete: [cpr]}
    - turns: ["so theo's dentist got switched to the twenty ninth at two thirty"]
      then: {move: {theodentist: {2027-01-28 13:00: 2027-01-29 14:30}}}
    # remove, pause, resume
    - turns: ["can you put the how was your shift question on hold for now I'll tell you when"]
      then: {pause: [mood]}
    # away
    - turns: ["ugh I've come down with something I'm taking tomorrow off sick"]
      then: {skip: {charts: [2027-01-21], swim: [2027-01-21]}}
    # undo
    - turns: ["delete the mileage reminder", "[approve]", "wait wait I didn't mean to do that bring it back"]
      then: {nothing: true}
    # relative
    - turns: ["also remind me about the CPR card um two days before it's due"]
      then: {new: [{task: CPR, at: 2027-02-01 11:00}]}
    # several
    - turns: ["cancel the bus pass one and uh remind me friday at noon to buy gloves"]
      then: {delete: [callschool], new: [{task: gloves, at: 2027-01-22 12:00}]}
    # under a proposal
    - turns: ["remind me tomorrow at seven p m to pack the field trip lunch", "hmm no I won't be home yet say eight thirty"]
      then: {new: [{task: field trip lunch, at: 2027-01-21 20:30}]}
    - turns: ["remind me to uh refill the sharps kit", "let's do friday at quarter past eight in the morning"]
      then: {new: [{task: sharps kit, at: 2027-01-22 08:15}]}
    # after a reminder
    - turns: ["[fires callschool]", "yep just got off the phone with them all done"]
      then: {done: [callschool]}
    - turns: ["[fires charts]", "I'm still with a patient I'll get to it at six thirty"]
      then: {snooze: {charts: 2027-01-20 18:30}}
    # small talk
    - turns: ["okay thank you so much talk to you tomorrow"]
      then: {nothing: true}

# A cafe owner with flour on her hands
- now: 2027-01-07 09:40  # Thursday
  schedules:
    milk: {task: place the milk order, cron: "0 14 * * 1,4"}
    beans: {task: place the coffee bean order, cron: "0 11 * * 2"}
    starter: {task: feed the sourdough starter, cron: "0 20 * * *"}
    tips: {task: split the tips, cron: "0 16 * * 5"}
    rent: {task: pay the shop rent, cron: "0 10 1 * *"}
    inspector: {task: meet the fire inspector, at: 2027-01-13 10:30}
    cake: {task: deliver the anniversary cake, at: 2027-01-09 13:00}
    waste: {ask: "What did we throw out today?", cron: "30 17 * * 1-5"}
    patio: {task: water the patio planters, cron: "0 8 * * 3,6", paused: true}
  dialogues:
    # agenda
    - turns: ["so what's on my plate this weekend"]
      then: {agenda: 2027-01-09..2027-01-10}
    - turns: ["read me everything for the twelfth please"]
      then: {agenda: 2027-01-12}
    # find
    - turns: ["um what time do you usually ping me about the sourdough"]
      then: {shows: [starter]}
    # one occurrence
    - turns: ["we're swimming in milk so leave out today's milk order"]
      then: {skip: {milk: [2027-01-07]}}
    - turns: ["tonight can you do the starter at half past nine instead just tonight"]
      then: {move: {starter: {2027-01-07 20:00: 2027-01-07 21:30}}}
    - turns: ["skip the next order", "uh the coffee bean one"]
      then: {skip: {beans: [2027-01-12]}}
    # series
    - turns: ["let's do the tips on saturdays from now on instead of fridays same time"]
      then: {series: {tips: "0 16 * * 6"}}
    - turns: ["change the rent reminder to the third of every month no wait the fifth of every month"]
      then: {series: {rent: "0 10 5 * *"}}
    # news
    - turns: ["the anniversary cake's been called off they canceled the whole party"]
      then: {delete: [cake]}
    # remove, pause, resume
    - turns: ["um hold off on the milk order until the twentieth"]
      then: {skip: {milk: [2027-01-07..2027-01-19]}}
    - turns: ["just clear out my whole wednesday the thirteenth"]
      then: {delete: [inspector], skip: {starter: [2027-01-13], waste: [2027-01-13]}}
    # away
    - turns: ["so I'm on vacation from january eighteenth to january twenty second"]
      then: {skip: {milk: [2027-01-18, 2027-01-21], beans: [2027-01-19], starter: [2027-01-18..2027-01-22], tips: [2027-01-22], waste: [2027-01-18..2027-01-22]}}
    # undo
    - turns: ["move the fire inspector to eleven thirty", "[approve]", "actually no put it back how it was"]
      then: {nothing: true}
    # relative
    - turns: ["the cheese guy comes at three p m tomorrow so warn me half an hour before"]
      then: {new: [{task: cheese, at: 2027-01-08 14:30}]}
    # under a proposal
    - turns: ["remind me monday at two p m to descale the espresso machine", "oh actually send that to @Lee instead of me"]
      then: {new: [{task: descale, at: 2027-01-11 14:00, to: Lee}]}
    - turns: ["set a reminder for saturday at ten a m to print the new menus", "uh you know what never mind forget it"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires milk]", "okay that's done and remind me again saturday at eleven a m"]
      then: {done: [milk], new: [{task: milk order, at: 2027-01-09 11:00}]}
    # under a question
    - turns: ["[fires waste]", "um about six croissants and half a tray of scones"]
      then: {answer: {waste: six croissants and half a tray of scones}}
    - turns: ["[fires waste]", "haven't closed up yet ask me later"]
      then: {snooze: {waste: 2027-01-07 17:50}}
    # small talk
    - turns: ["hey good morning man it is freezing out today"]
      then: {nothing: true}

# A music teacher who dictates on the walk to school
- now: 2027-01-25 07:30  # Monday
  schedules:
    attendance: {task: send in attendance, cron: "15 8 * * 1-5"}
    choir: {task: set up for choir rehearsal, cron: "0 15 * * 2,4"}
    band: {task: set up for band rehearsal, cron: "0 15 * * 3"}
    plans: {task: write lesson plans, cron: "0 17 * * 0"}
    tuner: {task: let the piano tuner in, at: 2027-01-27 12:30}
    buses: {task: book buses for the festival, at: 2027-01-25 11:00}
    grades: {task: upload semester grades, at: 2027-02-05 14:00}
    practice: {ask: "What did you practice today?", cron: "0 21 * * 1,4"}
    jog: {task: go for a jog, cron: "0 8 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["give me the rundown for uh next week"]
      then: {agenda: 2027-02-01..2027-02-07}
    - turns: ["what do I have going on wednesday", "okay and the day after that"]
      then: {agenda: 2027-01-28}
    # find
    - turns: ["remind me when the piano tuner's coming again I forget"]
      then: {shows: [tuner]}
    - turns: ["do I have a reminder in there about like my passport"]
      then: {asks: true}
    # one occurrence
    - turns: ["there's no choir on february second because of the assembly"]
      then: {skip: {choir: [2027-02-02]}}
    - turns: ["um band is on friday this week just this week"]
      then: {move: {band: {2027-01-27 15:00: 2027-01-29 15:00}}}
    - turns: ["you can skip attendance on thursday and friday I have a sub doing it"]
      then: {skip: {attendance: [2027-01-28, 2027-01-29]}}
    # series
    - turns: ["make the lesson plans one seven thirty uh every week not just this one"]
      then: {series: {plans: "30 19 * * 0"}}
    - turns: ["can you ask me the practice question on saturdays as well"]
      then: {series: {practice: "0 21 * * 1,4,6"}}
    # news
    - turns: ["they extended the deadline so semester grades are now february ninth"]
      then: {move: {grades: {2027-02-05 14:00: 2027-02-09 14:00}}}
    # remove, pause, resume
    - turns: ["my knee's better so let's start the jogging reminder up again"]
      then: {resume: [jog]}
    - turns: ["delete the rehearsal reminder", "um band"]
      then: {delete: [band]}
    # away
    - turns: ["I'm away at a conference tomorrow and wednesday so mute my stuff"]
      then: {skip: {attendance: [2027-01-26, 2027-01-27], choir: [2027-01-26], band: [2027-01-27]}}
    # undo
    - turns: ["pause the attendance one", "oops sorry wrong one take that back"]
      then: {nothing: true}
    # relative
    - turns: ["fifteen minutes before every band rehearsal setup remind me to uh unlock the instrument closet"]
      then: {new: [{task: unlock the instrument closet, cron: "45 14 * * 3"}]}
    # several
    - turns: ["two things remind me thursday at ten a m to order reeds and remind me friday at three p m to email the parents"]
      then: {new: [{task: reeds, at: 2027-01-28 10:00}, {task: email the parents, at: 2027-01-29 15:00}]}
    # under a proposal
    - turns: ["remind me wednesday at four p m to photocopy the sheet music", "hang on what have I got on wednesday", "okay yeah go ahead and set that photocopy one"]
      then: {new: [{task: photocopy, at: 2027-01-27 16:00}]}
    # after a reminder
    - turns: ["[fires buses]", "their line's busy um try me again tomorrow at ten in the morning"]
      then: {snooze: {buses: 2027-01-26 10:00}}
    - turns: ["[fires attendance]", "uh yeah sent it"]
      then: {done: [attendance]}
    # small talk
    - turns: ["just curious can you like understand me okay when I use the microphone"]
      then: {nothing: true}

# A real-estate agent between showings
- now: 2027-01-29 10:15  # Friday
  schedules:
    leads: {task: follow up with new leads, cron: "0 9 * * 1-5"}
    signs: {task: put out the open house signs, cron: "30 10 * * 6"}
    listings: {task: update the listings, cron: "0 13 * * 1,3,5"}
    dog: {task: give Biscuit his heartworm chew, cron: "0 8 15 * *"}
    closing: {task: Maple Street closing, at: 2027-02-02 14:00}
    lockbox: {task: pick up the lockbox, at: 2027-01-29 11:30}
    photos: {task: meet the photographer at the condo, at: 2027-02-04 10:00}
    offers: {ask: "How many offers came in this week?", cron: "0 16 * * 5"}
    newsletter: {task: draft the client newsletter, cron: "0 11 * * 4"}
  dialogues:
    # agenda
    - turns: ["all right how busy am I on tuesday what's there"]
      then: {agenda: 2027-02-02}
    - turns: ["tell me what's lined up for um february fourth"]
      then: {agenda: 2027-02-04}
    # find
    - turns: ["when's biscuit due for his next heartworm thing"]
      then: {shows: [dog]}
    # one occurrence
    - turns: ["it's supposed to snow so scratch the signs for tomorrow only"]
      then: {skip: {signs: [2027-01-30]}}
    - turns: ["bump my one o'clock today to two forty five"]
      then: {move: {listings: {2027-01-29 13:00: 2027-01-29 14:45}}}
    - turns: ["when's the next newsletter reminder", "okay yeah skip it just that once"]
      then: {skip: {newsletter: [2027-02-04]}}
    # series
    - turns: ["nine is too early for the leads thing make it um nine forty five permanently"]
      then: {series: {leads: "45 9 * * 1-5"}}
    - turns: ["I only want to update the listings on tuesdays and thursdays from here on out"]
      then: {series: {listings: "0 13 * * 2,4"}}
    # news
    - turns: ["just heard from the title company maple street closing is at three no three thirty now"]
      then: {move: {closing: {2027-02-02 14:00: 2027-02-02 15:30}}}
    # remove, pause, resume
    - turns: ["I'm not doing the client newsletter anymore you can just uh trash that one for good"]
      then: {delete: [newsletter]}
    - turns: ["pause the signs and also the offers question until further notice"]
      then: {pause: [signs, offers]}
    # away
    - turns: ["I'll be out of the office starting monday and I'm back on thursday"]
      then: {skip: {leads: [2027-02-01..2027-02-03], listings: [2027-02-01, 2027-02-03]}}
    # undo
    - turns: ["skip the leads on monday", "and skip the listings on wednesday", "hmm no undo that last one"]
      then: {skip: {leads: [2027-02-01]}}
    # relative
    - turns: ["two hours before the closing remind me to um grab the keys"]
      then: {new: [{task: grab the keys, at: 2027-02-02 12:00}]}
    # several
    - turns: ["okay move the photographer to eleven thirty and then delete the lockbox one"]
      then: {move: {photos: {2027-02-04 10:00: 2027-02-04 11:30}}, delete: [lockbox]}
    # under a proposal
    - turns: ["remind me monday at three p m to call the appraiser", "[approve]", "oh sorry I meant wednesday"]
      then: {new: [{task: call the appraiser, at: 2027-02-03 15:00}]}
    - turns: ["remind me sunday at five thirty p m to uh get the car washed", "yep yep that's perfect"]
      then: {new: [{task: car washed, at: 2027-01-31 17:30}]}
    # after a reminder
    - turns: ["[fires lockbox]", "stuck in a showing give me like another hour and a half"]
      then: {snooze: {lockbox: 2027-01-29 13:00}}
    # under a question
    - turns: ["[fires offers]", "hold on what do I have on monday"]
      then: {agenda: 2027-02-01}
    # small talk
    - turns: ["whew thank god it's friday have a good weekend buddy"]
      then: {nothing: true}

# Voice: rambling. Five people, twenty dialogues each.

# Runs a small picture-framing shop and looks after her father.
- now: 2027-01-11 08:40        # a Monday
  schedules:
    till: {task: cash up the till, cron: "30 17 * * 1-5"}
    glass: {task: order glass and mountboard, cron: "0 11 * * 2"}
    dad: {task: fill Dad's pill organizer, cron: "0 16 * * 0"}
    choir: {task: leave for choir practice, cron: "30 18 * * 3"}
    optician: {task: see the optician, at: 2027-01-14 14:00}
    mirror: {task: deliver the mirror to Mrs Okafor, at: 2027-01-15 10:30}
    insurance: {task: renew the shop insurance, at: 2027-01-26 09:00}
    frames: {ask: "How many frames did you finish?", cron: "0 15 * * 1,4"}
    swim: {task: swim laps, cron: "0 7 * * 2,5", paused: true}
  dialogues:
    - turns: ["My sister is threatening to visit, bless her, and before I say yes to anything I'd better know what I've got on this Thursday"]
      then: {agenda: 2027-01-14}
    - turns: ["Sorry to pester you before I've even got my coat off, but how is tomorrow looking?", "oh that's not as bad as I feared, and what about Friday, while I've got you?"]
      then: {agenda: 2027-01-15}
    - turns: ["I woke up in a cold sweat about the shop insurance, you know how it is. I did set something up for that, didn't I?"]
      then: {shows: [insurance]}
    - turns: ["This is going to sound daft, but have I got anything in there about the boiler? I could swear I told somebody, it may have been the cat"]
      then: {asks: true}
    - turns: ["Our conductor has lost her voice, which is a bit ironic when you think about it, so there's no choir this Wednesday"]
      then: {skip: {choir: [2027-01-13]}}
    - turns: ["I've got a man coming in at 11 tomorrow with a whole box of medals and he does like to talk, so could tomorrow's glass order be at 2pm instead, if it's no bother"]
      then: {move: {glass: {2027-01-12 11:00: 2027-01-12 14:00}}}
    - turns: ["Just this once, and I know I'm a nuisance, can we do Dad's pill organizer on Saturday rather than Sunday? He's being taken out for a roast"]
      then: {move: {dad: {2027-01-17 16:00: 2027-01-16 16:00}}}
    - turns: ["I've finally admitted that nobody buys a frame after dark, so we're closing earlier for good. Please make cashing up 4:45 from now on"]
      then: {series: {till: "45 16 * * 1-5"}}
    - turns: ["We keep running out of mountboard, it's getting embarrassing frankly, so I'd like the glass order on Fridays as well as Tuesdays"]
      then: {series: {glass: "0 11 * * 2,5"}}
    - turns: ["Well, the optician just rang, ever so apologetic, something about a broken machine, and they've put me down for Jan 21 at 3:30pm instead"]
      then: {move: {optician: {2027-01-14 14:00: 2027-01-21 15:30}}}
    - turns: ["You can get rid of the mirror delivery, her son is going to fetch it in his van, which is a mercy because it weighs a ton"]
      then: {delete: [mirror]}
    - turns: ["I know I said I'd never set foot in that pool again, but my back has other ideas, so would you switch the swimming back on"]
      then: {resume: [swim]}
    - turns: ["You'll never believe it but I'm actually taking a holiday, first one in years! I'm away from Jan 18 to Jan 22, and the shop can fend for itself"]
      then: {skip: {till: [2027-01-18..2027-01-22], glass: [2027-01-19], choir: [2027-01-20], frames: [2027-01-18, 2027-01-21]}}
    - turns: ["Don't bother me about the till today, my nephew has offered to do it, wonders will never cease", "Ha, spoke too soon, he's just cried off. Undo that would you, sorry"]
      then: {nothing: true}
    - turns: ["Parking over there is an absolute nightmare, so could you give me a nudge 45 minutes before the optician, there's a dear"]
      then: {new: [{task: optician, at: 2027-01-14 13:15}]}
    - turns: ["Two things before they fall out of my head: remind me on Wednesday at 10am to sharpen the mitre saw, and at 3pm to ring the accountant. Thanks ever so"]
      then: {new: [{task: mitre saw, at: 2027-01-13 10:00}, {task: accountant, at: 2027-01-13 15:00}]}
    - turns: ["Remind me on Friday at 8am to change the window display", "oh who am I kidding, I'm barely human at 8, let's have 9:30"]
      then: {new: [{task: window display, at: 2027-01-15 09:30}]}
    - turns: ["Please remind me tomorrow at 4pm to buy picture wire", "Oh, ignore me, I've just found a whole reel behind the kettle. No need for it after all"]
      then: {nothing: true}
    - turns: ["[fires till]", "There's a lady still dithering between two shades of cream, so try me again in 25 minutes would you"]
      then: {snooze: {till: 2027-01-11 17:55}}
    - turns: ["[fires frames]", "[thread] Seven, though I had to cancel one and redo it because the dog sat on it, so call it six and a half"]
      then: {answer: {frames: six and a half}}

# An office manager with two children.
- now: 2027-01-20 09:15        # a Wednesday
  schedules:
    huddle: {task: join the facilities huddle, cron: "0 10 * * 1,3,5"}
    expenses: {task: submit the expense report, cron: "0 15 * * 5"}
    safety: {task: send the safety report, cron: "0 13 * * 2"}
    karate: {task: drive Nina to karate, cron: "15 17 * * 4"}
    badges: {task: print the visitor badges, at: 2027-01-20 11:30}
    tires: {task: get the tires rotated, at: 2027-01-23 10:00}
    caterer: {task: confirm numbers with the caterer, at: 2027-01-28 12:00}
    blockers: {ask: "What is holding you up?", cron: "0 16 * * 3"}
  dialogues:
    - turns: ["My wife is asking if I'm free to look at sofas, and honestly I'm hoping you'll say no. Anything on this weekend?"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["I'm trying to be one of those people who plan ahead, we'll see how long that lasts, so walk me through next week please"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["Sorry, brain like a colander, when was it I'm supposed to get back to the caterer?"]
      then: {shows: [caterer]}
    - turns: ["Haven't spent a cent of company money since Christmas, believe it or not, so let's leave out the expense report this week"]
      then: {skip: {expenses: [2027-01-22]}}
    - turns: ["So the dojo has some kind of belt ceremony going on first, and long story short I need tomorrow's karate run pushed to 6:15"]
      then: {move: {karate: {2027-01-21 17:15: 2027-01-21 18:15}}}
    - turns: ["Ugh, I'm so behind on everything, could you skip the next report for me? I'll grovel to whoever needs it", "sorry, yes, of course there are two, I meant the safety one"]
      then: {skip: {safety: [2027-01-26]}}
    - turns: ["We took a vote, and it wasn't close, and the huddle won't be happening on Fridays anymore. Can't say I'm heartbroken"]
      then: {series: {huddle: "0 10 * * 1,3"}}
    - turns: ["Head office, in its infinite wisdom, wants things earlier, so starting February 1 the safety report should be at 11am. Until then it's business as usual"]
      then: {series: {safety: {cron: "0 11 * * 2", from: 2027-02-01}}}
    - turns: ["Got in early for once, no traffic at all, very eerie, and I've already printed the visitor badges"]
      then: {delete: [badges]}
    - turns: ["The garage texted, their lift is broken or so they claim, anyway the tire rotation is now on Monday at 8am"]
      then: {move: {tires: {2027-01-23 10:00: 2027-01-25 08:00}}}
    - turns: ["Nina's sprained her wrist, she's fine, mostly enjoying the attention, but put karate on hold until I tell you otherwise"]
      then: {pause: [karate]}
    - turns: ["Well, I've caught whatever the kids brought home and I sound like a foghorn, so I'm heading back to bed and I'm out sick for the day"]
      then: {skip: {huddle: [2027-01-20], blockers: [2027-01-20]}}
    - turns: ["Delete the caterer reminder, I'm fairly sure Priya's handling all that", "[approve]", "Oh no. Priya thought I was handling it. Please bring that back, I'm so sorry"]
      then: {nothing: true}
    - turns: ["The trunk is full of old soccer gear and I'd die of shame, so remind me to empty the trunk the day before the tire rotation"]
      then: {new: [{task: trunk, at: 2027-01-22 10:00}]}
    - turns: ["Okay, bit of housekeeping, bear with me: scrap the tires one since we're selling the car anyway, and remind me Sunday at 2pm to photograph the car"]
      then: {delete: [tires], new: [{task: photograph, at: 2027-01-24 14:00}]}
    - turns: ["Remind me on Friday at 11am to restock the first aid kit", "Actually, why am I doing this, it's literally in Lee's job description. Send it to @Lee rather than me"]
      then: {new: [{task: first aid kit, at: 2027-01-22 11:00, to: Lee}]}
    - turns: ["[fires badges]", "All done, and the printer only jammed twice, which around here counts as a miracle"]
      then: {done: [badges]}
    - turns: ["[fires badges]", "Would love to, but the toner's run out and someone's gone to get more, so come back to me at 1:30"]
      then: {snooze: {badges: 2027-01-20 13:30}}
    - turns: ["[fires blockers]", "Oh gosh, you've caught me halfway up a ladder, ask me later would you"]
      then: {snooze: {blockers: 2027-01-20 16:20}}
    - turns: ["Morning! Can you believe it's only Wednesday? I feel like I've lived three weeks since Monday. Hope you're holding up better than I am"]
      then: {nothing: true}

# A doctoral student in plant biology.
- now: 2027-01-07 11:20        # a Thursday
  schedules:
    seedlings: {task: water the seedlings, cron: "0 8 * * *"}
    labmeeting: {task: go to lab meeting, cron: "0 14 * * 1"}
    backup: {task: back up the thesis, cron: "0 17 * * 5"}
    grandma: {task: phone Grandma, cron: "0 12 * * 6"}
    samples: {task: take the samples out of the oven, at: 2027-01-07 15:30}
    abstract: {task: submit the conference abstract, at: 2027-01-13 16:00}
    library: {task: return the library books, at: 2027-01-12 10:00}
    words: {ask: "What did you write today?", cron: "0 19 * * 1-5"}
    spanish: {task: practice Spanish, cron: "0 21 * * 2,4", paused: true}
  dialogues:
    - turns: ["I've been staring down a microscope so long I've lost all sense of time, so, um, what's still left for today?"]
      then: {agenda: 2027-01-07}
    - turns: ["my advisor wants to 'have a little chat', which is never good, so can you tell me what I have on the 12th", "hm okay, and the following day? just in case I need to put it off, not that I'm scared"]
      then: {agenda: 2027-01-13}
    - turns: ["Not that I'm panicking, I'm very calm, but what time did I put the abstract thing down for?"]
      then: {shows: [abstract]}
    - turns: ["The greenhouse tech, who is an actual angel, has offered to cover for me, so I don't need the seedlings reminder on Saturday or Sunday this weekend"]
      then: {skip: {seedlings: [2027-01-09, 2027-01-10]}}
    - turns: ["The building's shut for the holiday, which I only know because of a sign in the elevator, so take out lab meeting on Jan 18"]
      then: {skip: {labmeeting: [2027-01-18]}}
    - turns: ["I just peeked and they're still kind of damp, sigh, so could you shove my 3:30 back by an hour"]
      then: {move: {samples: {2027-01-07 15:30: 2027-01-07 16:30}}}
    - turns: ["Grandma has joined a bridge club, at 88, she has a better social life than I do, so from here on I'll be phoning her on Sundays instead"]
      then: {series: {grandma: "0 12 * * 0"}}
    - turns: ["A guy down the hall just lost two whole chapters and I can still hear the screaming, so please make the thesis backup every day, same time"]
      then: {series: {backup: "0 17 * * *"}}
    - turns: ["oh, meant to say, I returned the library books on my way in since I was walking past anyway, look at me being an adult"]
      then: {delete: [library]}
    - turns: ["No offense, but the question about what I wrote is making me feel terrible while I'm stuck at the bench, so could you pause it until January 18"]
      then: {skip: {words: [2027-01-07..2027-01-17]}}
    - turns: ["Let's be honest with each other, I am never going back to the Spanish practice, it's just sitting there judging me. Delete it"]
      then: {delete: [spanish]}
    - turns: ["So my cousin's getting married, on a farm, in January, don't ask, and I'll be out of town Jan 15 through Jan 17"]
      then: {skip: {seedlings: [2027-01-15..2027-01-17], backup: [2027-01-15], grandma: [2027-01-16], words: [2027-01-15]}}
    - turns: ["I heard a rumor in the kitchen, so go ahead and change lab meeting to 3pm on Mondays", "[approve]", "aaand that was a different lab entirely, this is what I get for eavesdropping. can you put it back how it was"]
      then: {nothing: true}
    - turns: ["My bus to the field station leaves tomorrow at 1:40pm and I have missed it twice now, which is humiliating, so warn me half an hour ahead"]
      then: {new: [{task: bus, at: 2027-01-08 13:10}]}
    - turns: ["Sorry, dumping everything on you at once here, but skip tomorrow's thesis backup since I haven't touched it, and also move the library books to Thursday the 14th"]
      then: {skip: {backup: [2027-01-08]}, move: {library: {2027-01-12 10:00: 2027-01-14 10:00}}}
    - turns: ["Remind me every Tuesday at 9am to calibrate the scale", "oh and Fridays too, sorry, the undergrads keep leaning on it"]
      then: {new: [{task: calibrate, cron: "0 9 * * 2,5"}]}
    - turns: ["Remind me Monday at 11am to order pipettes", "wait, no, we're drowning in pipettes, I don't know why I typed that. It should say order petri dishes"]
      then: {new: [{task: petri dishes, at: 2027-01-11 11:00}]}
    - turns: ["[fires samples]", "argh, I'm gloved up and typing with one knuckle, gimme another 15 minutes"]
      then: {snooze: {samples: 2027-01-07 15:45}}
    - turns: ["[fires words]", "[thread] Delete is the key I used most, if I'm honest, but I did get two paragraphs of the methods section down, and more tomorrow I hope"]
      then: {answer: {words: two paragraphs of the methods section}}
    - turns: ["I don't need anything, I just wanted to say thanks, because you're about the only thing in this department that answers my messages. Talk tomorrow!"]
      then: {nothing: true}

# Semi-retired, treasurer of a sailing club, with an old dog.
- now: 2027-01-26 13:00        # a Tuesday
  schedules:
    drops: {task: give Biscuit his eye drops, cron: "0 20 * * *"}
    bins: {task: put the trash cans out, cron: "0 19 * * 3"}
    ledger: {task: update the club ledger, cron: "0 10 * * 1,4"}
    dues: {task: chase the unpaid dues, cron: "0 9 1 * *"}
    calldoc: {task: call the cardiologist, at: 2027-01-26 15:00}
    callroof: {task: call the roofer, at: 2027-01-29 11:00}
    dinner: {task: leave for the anniversary dinner, at: 2027-02-06 18:00}
    pressure: {ask: "What was your blood pressure?", cron: "30 8 * * 2,5"}
  dialogues:
    - turns: ["Good afternoon. Margaret has the paper calendar and she's taken it to her sister's for reasons unknown, so would you tell me what's down for February 1st"]
      then: {agenda: 2027-02-01}
    - turns: ["An old shipmate wants to have lunch, haven't seen him since the nineties. What am I committed to the day after tomorrow?"]
      then: {agenda: 2027-01-28}
    - turns: ["The commodore cornered me about it in the parking lot and I had to bluff, so when do you next prod me about the dues?"]
      then: {shows: [dues]}
    - turns: ["There's a stain on the ceiling the shape of Portugal now. Do I have a reminder about the roofer, or did I dream that?", "Good, but I don't think it can wait that long, it's turning into Spain. Bring it forward to tomorrow at 9am"]
      then: {move: {callroof: {2027-01-29 11:00: 2027-01-27 09:00}}}
    - turns: ["The town has sent round one of its notices, snow apparently, so for this week only the trash cans need to go out on Thursday, not Wednesday"]
      then: {move: {bins: {2027-01-27 19:00: 2027-01-28 19:00}}}
    - turns: ["The auditor has made off with the books, nice young woman, very thorough, so no ledger on Thursday and none on Feb 1 either"]
      then: {skip: {ledger: [2027-01-28, 2027-02-01]}}
    - turns: ["We're at the neighbors' for supper and they never let you leave, so make Biscuit's drops 9:30 tonight, he won't mind"]
      then: {move: {drops: {2027-01-26 20:00: 2027-01-26 21:30}}}
    - turns: ["The vet says the eye is no better, poor old fellow, so the drops are to be at 8am as well from now on, on top of the evening ones"]
      then: {series: {drops: "0 8,20 * * *"}}
    - turns: ["It occurs to me that nobody has any money on the first, what with rent and so forth, so let's chase the dues on the 10th of each month instead"]
      then: {series: {dues: "0 9 10 * *"}}
    - turns: ["The restaurant double-booked us, forty years we've been going there, and the upshot is the anniversary dinner has been moved to February 13"]
      then: {move: {dinner: {2027-02-06 18:00: 2027-02-13 18:00}}}
    - turns: ["Do cancel that reminder about the call, would you, I really can't face being on hold with that dreadful music"]
      then: {asks: true}
    - turns: ["I have decided to spend Friday doing absolutely nothing, and my daughter's having the dog, so kindly clear everything off that day"]
      then: {skip: {drops: [2027-01-29], pressure: [2027-01-29]}, delete: [callroof]}
    - turns: ["Margaret has booked us on a cruise, I was not consulted, so I shall be away February 8 to 12 and the dog goes to the kennels"]
      then: {skip: {drops: [2027-02-08..2027-02-12], bins: [2027-02-10], ledger: [2027-02-08, 2027-02-11], pressure: [2027-02-09, 2027-02-12]}}
    - turns: ["Please pause the blood pressure question, as the cuff has given up the ghost", "Well, don't I feel a fool, the batteries were in backwards. Undo that, if you would"]
      then: {nothing: true}
    - turns: ["I forgot last year and have not been allowed to forget it since, so three hours before the anniversary dinner, remind me to pick up the roses"]
      then: {new: [{task: roses, at: 2027-02-06 15:00}]}
    - turns: ["Remind me on Saturday at 10am to check the moorings", "Hold on, before I agree to that, what else have I got on Saturday? I don't like to overdo it", "Oh, that's nothing much. Yes, go ahead with the moorings then, thank you"]
      then: {new: [{task: moorings, at: 2027-01-30 10:00}]}
    - turns: ["Remind me on Thursday at 2pm to mail the regatta forms", "[approve]", "Oh, bother, I've just remembered I nap at 2, doctor's orders. Make that 4, would you"]
      then: {new: [{task: regatta forms, at: 2027-01-28 16:00}]}
    - turns: ["[fires calldoc]", "I did try, but it's just a recording saying they've all gone to a training, so have another go at me tomorrow at 10am"]
      then: {snooze: {calldoc: 2027-01-27 10:00}}
    - turns: ["[fires drops]", "Yes, that's done, though he hid under the piano and I had to bribe him with cheddar"]
      then: {done: [drops]}
    - turns: ["My grandson was here on Sunday and he insists you're not a person at all, which seemed rude to me. Are you a robot, if you don't mind my asking?"]
      then: {nothing: true}

# A freelance podcast producer.
- now: 2027-01-15 10:10        # a Friday
  schedules:
    upload: {task: upload the new episode, cron: "0 9 * * 2"}
    invoices: {task: send client invoices, cron: "0 14 * * 5"}
    stretch: {task: do my neck stretches, cron: "30 12 * * 1-5"}
    sourdough: {task: feed the sourdough starter, cron: "0 8 * * 3,6"}
    interview: {task: record the interview with Dr Varga, at: 2027-01-19 15:00}
    passport: {task: get passport photos taken, at: 2027-01-21 11:00}
    mic: {task: send back the rented microphone, at: 2027-01-25 13:00}
    wins: {ask: "What went well this week?", cron: "30 16 * * 5"}
    newsletter: {task: draft the newsletter, cron: "0 10 * * 4", paused: true}
  dialogues:
    - turns: ["ok so a client just asked if I have 'a sec' on Tuesday, and it is never a sec with him, what's my Tuesday like"]
      then: {agenda: 2027-01-19}
    - turns: ["I'm toying with painting the hallway, I know, I know, but could you show me what's happening between Jan 20 and Jan 22"]
      then: {agenda: 2027-01-20..2027-01-22}
    - turns: ["the rental place charges an arm and a leg if you're late so I'm getting twitchy, which day is the microphone one again?"]
      then: {shows: [mic]}
    - turns: ["what have I got Monday? asking because my mother wants to know, and she will keep asking", "oh right, those. skip the stretches that day, I'll be getting a massage anyway, lucky me"]
      then: {skip: {stretch: [2027-01-18]}}
    - turns: ["The sponsor still hasn't approved the ad read, shocker, so the Jan 19 episode upload will have to go to Jan 20 at noon, only that one though"]
      then: {move: {upload: {2027-01-19 09:00: 2027-01-20 12:00}}}
    - turns: ["I'm in the zone with this edit and I daren't stop, it happens like twice a year, so can today's invoices wait till 5"]
      then: {move: {invoices: {2027-01-15 14:00: 2027-01-15 17:00}}}
    - turns: ["I keep ignoring the neck stretches because I've always got a sandwich in my hand, which is on me, not you. Let's have them at 3 going forward"]
      then: {series: {stretch: "0 15 * * 1-5"}}
    - turns: ["tiny thing, and sorry to be fussy, but could the sourdough reminder say feed Gerald instead? we named him, it's a whole thing"]
      then: {text: {sourdough: Gerald}}
    - turns: ["welp, Dr Varga's assistant just emailed and the interview is cancelled altogether, after I read the entire book too"]
      then: {delete: [interview]}
    - turns: ["Three separate people have asked what happened to the newsletter, which is three more than I thought read it, so let's get that going again"]
      then: {resume: [newsletter]}
    - turns: ["So the trip's fallen through and I've bought the mic outright as a consolation, don't judge, which means you can bin both the passport one and the microphone one"]
      then: {delete: [passport, mic]}
    - turns: ["I'm doing one of those silent retreats, me, can you imagine, so I'm off from Jan 26 through Jan 28 and don't want any of the usual pings"]
      then: {skip: {upload: [2027-01-26], stretch: [2027-01-26..2027-01-28], sourdough: [2027-01-27]}}
    - turns: ["skip the sourdough tomorrow, he's looking plenty bubbly", "and skip today's invoices as well, I cannot look at a spreadsheet", "ugh, no, I've just seen my bank balance, take back that last one"]
      then: {skip: {sourdough: [2027-01-16]}}
    - turns: ["I once taped a whole hour with nothing plugged in and I still think about it, so 20 minutes ahead of the Varga interview please remind me to test the levels"]
      then: {new: [{task: levels, at: 2027-01-19 14:40}]}
    - turns: ["while I think of it, because I won't think of it again, remind me Sunday at 5pm to charge the recorder and Monday at 9:30am to email the guest list, you're a star"]
      then: {new: [{task: recorder, at: 2027-01-17 17:00}, {task: guest list, at: 2027-01-18 09:30}]}
    - turns: ["Remind me to descale the kettle", "oh, sorry, a time would help, wouldn't it. um, let's go with tomorrow at 11am, I should be vertical by then"]
      then: {new: [{task: kettle, at: 2027-01-16 11:00}]}
    - turns: ["Remind me every Monday at 4pm to check the download stats", "yep, that's exactly it, lovely, though heaven knows why I do this to myself"]
      then: {new: [{task: download stats, cron: "0 16 * * 1"}]}
    - turns: ["[fires stretch]", "done, and something went crunch in a way I'm choosing to see as positive. oh and remind me again tomorrow at 10am, since I'll be hunched over the laptop all weekend"]
      then: {done: [stretch], new: [{task: stretches, at: 2027-01-16 10:00}]}
    - turns: ["[fires wins]", "oh I'd have to have a proper think about that one, but meanwhile, sorry, what's on for Thursday the 21st?"]
      then: {agenda: 2027-01-21}
    - turns: ["happy Friday!! no reason for this message, I've just had three coffees and there's nobody else in the flat to talk to"]
      then: {nothing: true}

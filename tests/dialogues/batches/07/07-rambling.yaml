# Runs a framing shop, sings in a choir, looks after her father
- now: 2027-01-11 08:10  # Monday
  schedules:
    glass: {task: order glass and mat board, cron: "0 11 * * 2"}
    till: {task: cash up the till, cron: "30 17 * * 1-5"}
    choir: {task: leave for choir practice, cron: "15 18 * * 3"}
    dad: {task: phone Dad, cron: "0 16 * * 0"}
    frames: {ask: "How many frames did you finish?", cron: "0 15 * * 1,4"}
    optician: {task: see the optician, at: 2027-01-14 10:30}
    mirror: {task: deliver the gilt mirror, at: 2027-01-19 13:00}
    key: {task: return the spare key to Odile, at: 2027-01-11 09:30}
    swim: {task: swim laps, cron: "0 7 * * 2,5", paused: true}
  dialogues:
    # agenda
    - turns: ["My cousin is threatening to drop in on Thursday and I'd dearly love an honest excuse, so could you tell me what I've already got on that day?"]
      then: {agenda: 2027-01-14}
    - turns: ["Sorry, the paper diary has gone walkabout again, probably under a pile of moulding. What does tomorrow have in store for me?", "Oh that's not too dreadful. And Wednesday, while I've got you?"]
      then: {agenda: 2027-01-13}
    # find
    - turns: ["I woke up in a cold sweat about that enormous gilt mirror, you know how it is. When am I meant to be delivering it?"]
      then: {shows: [mirror]}
    - turns: ["This may be a daft question, and I may only have dreamt it, but did I ever set up a reminder about the chimney sweep?"]
      then: {asks: true}
    # one occurrence
    - turns: ["Our conductor has lost his voice, poor lamb, which is a bit ironic really, so leave out choir practice this Wednesday please."]
      then: {skip: {choir: [2027-01-13]}}
    - turns: ["Dad's been invited to a long lunch by the widow next door, I'm saying nothing, so just for this Sunday could we make phoning him 7 instead?"]
      then: {move: {dad: {2027-01-17 16:00: 2027-01-17 19:00}}}
    - turns: ["I haven't counted what's on the racks yet, shameful I know, so would you bump tomorrow's glass order along to Wednesday? Only this once."]
      then: {move: {glass: {2027-01-12 11:00: 2027-01-13 11:00}}}
    # series
    - turns: ["We've decided to stay open a bit longer to catch the commuters, heaven help my feet, so cashing up the till should be at 6:30 from here on."]
      then: {series: {till: "30 18 * * 1-5"}}
    - turns: ["He'd never say so but I think he gets lonely in that big house. Could you add Thursdays to the phone Dad reminder, same time as usual?"]
      then: {series: {dad: "0 16 * * 0,4"}}
    # news
    - turns: ["Well, the optician just rang, terribly apologetic, something about a broken machine, and they've put me in on Friday at 11:45 instead."]
      then: {move: {optician: {2027-01-14 10:30: 2027-01-15 11:45}}}
    # remove, pause, resume
    - turns: ["They've finally finished retiling the pool, it only took them forever, so you may as well switch my swimming reminder back on."]
      then: {resume: [swim]}
    - turns: ["The customer is going to fetch it herself with her son's van, and my back is very grateful, so do get rid of the mirror delivery reminder."]
      then: {delete: [mirror]}
    # away
    - turns: ["I've gone and booked a little cottage, first break in two years if you can believe it! I'll be away January 20 through January 22, so no pestering then please."]
      then: {skip: {till: [2027-01-20..2027-01-22], choir: [2027-01-20], frames: [2027-01-21]}}
    # undo
    - turns: ["We seem to be drowning in mat board, so skip the glass order tomorrow, would you?", "Oh for goodness' sake, I've just looked and it's all the wrong colour. Undo that, sorry to mess you about."]
      then: {nothing: true}
    # relative
    - turns: ["Last time I turned up without them and felt a perfect fool, so half an hour before the optician, remind me to dig out my old glasses."]
      then: {new: [{task: old glasses, at: 2027-01-14 10:00}]}
    # under a proposal
    - turns: ["Remind me on Wednesday at 2pm to sharpen the mitre blades", "Ah, hang on, I've got a lady coming with a wedding photo then and she does talk. Could we say 4?"]
      then: {new: [{task: mitre blades, at: 2027-01-13 16:00}]}
    - turns: ["Please remind me every Friday at 10am to wash the shop window", "Yes, that looks just right, thank you, you're far more organised than I'll ever be."]
      then: {new: [{task: shop window, cron: "0 10 * * 5"}]}
    # after a reminder
    - turns: ["[fires key]", "Oh bother, I'm up to my wrists in wood glue and can't touch a thing. Come back to me in 40 minutes, there's a dear."]
      then: {snooze: {key: 2027-01-11 10:10}}
    # under a question
    - turns: ["[fires frames]", "[thread] Seven, would have been eight but I had to cancel the Friday rush job when the glass cracked, don't ask"]
      then: {answer: {frames: would have been eight}}
    # small talk
    - turns: ["Good morning to you! Monday again, and so cold that the cat has refused to leave the radiator. Hope you had a restful weekend, if you have those."]
      then: {nothing: true}

# School office manager with twins
- now: 2027-01-06 10:15  # Wednesday
  schedules:
    attendance: {task: send the attendance figures, cron: "45 10 * * 1-5"}
    newsletter: {task: draft the parent newsletter, cron: "0 13 * * 4"}
    karate: {task: drive the twins to karate, cron: "30 16 * * 1,3"}
    recycling: {task: put the recycling out, cron: "0 20 * * 2"}
    wins: {ask: "What went well this week?", cron: "0 15 * * 5"}
    businvoice: {task: pay the bus company invoice, at: 2027-01-08 11:30}
    milkinvoice: {task: pay the milk supplier invoice, at: 2027-01-12 14:00}
    ortho: {task: take Wren to the orthodontist, at: 2027-01-14 08:30}
  dialogues:
    # agenda
    - turns: ["Okay so my husband keeps asking when we can go look at couches and I keep saying I'll check, so this is me checking. What have I got going next week?"]
      then: {agenda: 2027-01-11..2027-01-17}
    - turns: ["I have this nagging feeling I've overbooked myself, story of my life. Can you run me through Friday?"]
      then: {agenda: 2027-01-08}
    # find
    - turns: ["The bookkeeper just gave me a look in the hallway, and I know that look. Which reminders do I have about invoices?"]
      then: {shows: [businvoice, milkinvoice]}
    # one occurrence
    - turns: ["The kids aren't in on the 18th, it's the holiday, so there's literally nobody to count, ha. No attendance figures that day please."]
      then: {skip: {attendance: [2027-01-18]}}
    - turns: ["The dojo has some belt ceremony thing for the grown-ups, I only half read the email, anyway today's karate run needs to be at 5:15."]
      then: {move: {karate: {2027-01-06 16:30: 2027-01-06 17:15}}}
    - turns: ["Ugh, the district is sitting on our money again, so can you push the invoice reminder to January 15?", "Oh right, there are two, sorry, my brain is oatmeal. I meant the milk one."]
      then: {move: {milkinvoice: {2027-01-12 14:00: 2027-01-15 14:00}}}
    # series
    - turns: ["So the town, in its infinite wisdom, has redrawn all the truck routes, which means the recycling has to go out on Sundays now rather than Tuesdays."]
      then: {series: {recycling: "0 20 * * 0"}}
    - turns: ["Heads up, and this was not my idea, but starting February 1 the attendance figures reminder should come at 9:30, because the new superintendent is one of those early birds."]
      then: {series: {attendance: {cron: "30 9 * * 1-5", from: 2027-02-01}}}
    # news
    - turns: ["You'll be so proud of me, I already paid the bus company invoice, did it while I was on hold with the copier people."]
      then: {delete: [businvoice]}
    - turns: ["Wren is thrilled and I am not, because her orthodontist appointment has been rescheduled to January 21, same time, apparently he's at a conference somewhere warm."]
      then: {move: {ortho: {2027-01-14 08:30: 2027-01-21 08:30}}}
    # remove, pause, resume
    - turns: ["One twin has a sprained wrist and the other won't go alone, naturally, so put karate on hold for now and I'll let you know when we're back."]
      then: {pause: [karate]}
    # away
    - turns: ["Well, the stomach bug that took out the whole second grade has finally found me. I'm out sick today and tomorrow, going home to lie on the floor."]
      then: {skip: {attendance: [2027-01-06, 2027-01-07], karate: [2027-01-06], newsletter: [2027-01-07]}}
    # undo
    - turns: ["Honestly I don't think a single human being reads it, so just delete the parent newsletter reminder.", "[approve]", "Aaand the principal just told me how much she loves it. Of course she did. Can you please bring that back?"]
      then: {nothing: true}
    # relative
    - turns: ["They always ask for it and I never have it, so the day before the orthodontist, could you remind me to find the insurance card?"]
      then: {new: [{task: insurance card, at: 2027-01-13 08:30}]}
    # several
    - turns: ["Two things before they fall out of my head, sorry: remind me tomorrow at 8am to unlock the gym and at 3pm to restock the nurse's cabinet."]
      then: {new: [{task: unlock the gym, at: 2027-01-07 08:00}, {task: restock, at: 2027-01-07 15:00}]}
    # under a proposal
    - turns: ["Remind me Friday at 2pm to test the fire alarm panel", "Wait, what am I saying, I don't even have the key for that. It should go to @Lee rather than me."]
      then: {new: [{task: fire alarm panel, at: 2027-01-08 14:00, to: Lee}]}
    - turns: ["Remind me tomorrow at noon to order laminating pouches", "Oh you know what, never mind, I just found a whole box of them behind the lost and found."]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires attendance]", "All done, sent them off just now, and only one teacher had to be chased, which might be a record."]
      then: {done: [attendance]}
    - turns: ["[fires attendance]", "I would love to, but there's a kindergartner with a nosebleed at my desk and a line behind him. Try me again at 11:30?"]
      then: {snooze: {attendance: 2027-01-06 11:30}}
    # small talk
    - turns: ["Just wanted to say thanks, because I was telling my sister last night that you're the only one in this building who never needs anything from me."]
      then: {nothing: true}

# Semi-retired surveyor who keeps hens and volunteers
- now: 2027-01-21 12:20  # Thursday
  schedules:
    hens: {task: shut the hens in, cron: "45 16 * * *"}
    pressure: {task: check my blood pressure, cron: "0 8 * * 1,3,5"}
    pantry: {task: volunteer at the food pantry, cron: "0 10 * * 2"}
    bridge: {task: play bridge at the lodge, cron: "0 19 * * 4"}
    mileage: {task: submit my mileage, cron: "0 9 1 * *"}
    walk: {ask: "How far did you walk?", cron: "0 14 * * 1,4"}
    truck: {task: take the truck for inspection, at: 2027-01-27 13:30}
    tuner: {task: let the piano tuner in, at: 2027-01-23 11:00}
    seedlings: {task: water the seedlings, cron: "30 7 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["The grandchildren may be descending on us, nobody ever tells me anything for certain, so I'd better know what's on my plate this weekend."]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["I dozed off in the chair and have rather lost my bearings, it happens at my age. What's still left for today?"]
      then: {agenda: 2027-01-21}
    # find
    - turns: ["Marguerite says one thing and I say another, and there's a dollar riding on it, so settle this for us: what time is the piano tuner?"]
      then: {shows: [tuner]}
    # one occurrence
    - turns: ["My partner's hip is playing up and I refuse to be paired with Norbert again, so I'll be giving bridge a miss tonight."]
      then: {skip: {bridge: [2027-01-21]}}
    - turns: ["They're short of hands for a big delivery and asked me very nicely, so on January 26 only, have the food pantry at 8:30 rather than 10."]
      then: {move: {pantry: {2027-01-26 10:00: 2027-01-26 08:30}}}
    - turns: ["The neighbor's girl wants to earn some pocket money and she's very good with them, so you needn't remind me about the hens on Saturday or Sunday, just this weekend mind."]
      then: {skip: {hens: [2027-01-23, 2027-01-24]}}
    # series
    - turns: ["The doctor was quite pleased with me, for once, and says twice a week is plenty, so take Wednesdays off the blood pressure reminder for good."]
      then: {series: {pressure: "0 8 * * 1,5"}}
    - turns: ["Have you noticed the evenings drawing out? I suppose you wouldn't. Anyhow the hens won't go in that early any more, so make it 5:20 every day.", "[approve]", "On reflection, and knowing how the brown one dawdles, better make that 5:30."]
      then: {series: {hens: "30 17 * * *"}}
    # news
    - turns: ["Had a note from the piano tuner, lovely handwriting, and he's cancelled altogether, retiring to Arizona if you please."]
      then: {delete: [tuner]}
    # remove, pause, resume
    - turns: ["The lodge is having its floors sanded and the dust is something awful, so suspend bridge until February 9, if you'd be so kind."]
      then: {skip: {bridge: [2027-01-21..2027-02-08]}}
    - turns: ["An old friend from the county office wants to take me ice fishing, and who am I to refuse. Clear everything off Wednesday the 27th for me."]
      then: {skip: {hens: [2027-01-27], pressure: [2027-01-27]}, delete: [truck]}
    # away
    - turns: ["We're driving up to see my brother, who isn't getting any younger or any nicer. I shall be out of town from February 2 to February 4 inclusive."]
      then: {skip: {hens: [2027-02-02..2027-02-04], pressure: [2027-02-03], pantry: [2027-02-02], bridge: [2027-02-04], walk: [2027-02-04]}}
    # undo
    - turns: ["Would you shift the truck inspection to January 29, as I believe that's what the fellow said.", "[approve]", "No, I've found the card now, it was in my other coat, and I had it right the first time. Put it back the way it was."]
      then: {nothing: true}
    # relative
    - turns: ["I am told, with some force, that it's my turn to bring refreshments from now on. So an hour before every bridge night, remind me to make the sandwiches."]
      then: {new: [{task: sandwiches, cron: "0 18 * * 4"}]}
    # several
    - turns: ["I've sold the old truck, end of an era, so scrap the inspection reminder, and remind me on Monday at 11am to hand in the license plates."]
      then: {delete: [truck], new: [{task: license plates, at: 2027-01-25 11:00}]}
    # under a proposal
    - turns: ["Remind me every Monday at 6pm to wind the hall clock", "It does run down sooner than it used to, rather like its owner, so let's have Fridays as well."]
      then: {new: [{task: hall clock, cron: "0 18 * * 1,5"}]}
    - turns: ["Remind me on January 28 at 10am to buy chicken feed", "Before I agree to that, and forgive the detour, when is the truck inspection again?", "Good, no clash then. Yes, go ahead with the chicken feed one."]
      then: {new: [{task: chicken feed, at: 2027-01-28 10:00}]}
    # after a reminder
    - turns: ["[fires hens]", "They're still scratching about under the hedge and pretending not to hear me. Give it another quarter of an hour and tell me again."]
      then: {snooze: {hens: 2027-01-21 17:00}}
    # under a question
    - turns: ["[fires walk]", "About two miles, I should think, out to the reservoir and back, though a fair bit of that was standing around talking to a man about his spaniel."]
      then: {answer: {walk: two miles}}
    # small talk
    - turns: ["Well, that's my soup ready, so I'll leave you in peace. Mind how you go, and no doubt we'll speak tomorrow."]
      then: {nothing: true}

# Podcast producer, freelance
- now: 2027-01-15 09:40  # Friday
  schedules:
    upload: {task: upload the episode, cron: "0 17 * * 2"}
    backup: {task: back up the recordings, cron: "0 16 * * 5"}
    editsync: {task: join the editing sync, cron: "0 10 * * 1,4"}
    sponsorsync: {task: join the sponsor sync, cron: "30 14 * * 3"}
    stretch: {task: do my wrist stretches, cron: "0 12 * * 1-5"}
    guests: {ask: "Which guests did you book?", cron: "0 11 * * 5"}
    passport: {task: renew my passport, at: 2027-01-20 09:00}
    haircut: {task: get a haircut, at: 2027-01-16 13:00}
    pottery: {task: go to pottery class, cron: "0 19 * * 4", paused: true}
  dialogues:
    # agenda
    - turns: ["ok so a guest I've been chasing for literally months says she can only do the 20th, and I'm scared to look. what's on for me that day?"]
      then: {agenda: 2027-01-20}
    - turns: ["trying to be the kind of person who plans ahead, we'll see how long that lasts lol. how's my Monday looking?", "huh, survivable. what about the day after that, since I'm on a roll"]
      then: {agenda: 2027-01-19}
    # find
    - turns: ["a friend just lost an entire season to a dead hard drive and now I feel ill. please tell me I have something set for backing up the recordings?"]
      then: {shows: [backup]}
    - turns: ["I keep seeing a 2:30 on Wednesdays in my head and for the life of me can't think what it's for, which reminder is that?"]
      then: {shows: [sponsorsync]}
    # one occurrence
    - turns: ["our editor is moving apartments, fifth floor, no elevator, pray for him, so Monday's editing sync isn't happening"]
      then: {skip: {editsync: [2027-01-18]}}
    - turns: ["legal wants to listen to the whole thing first (long story, involves a senator) so the next episode upload has to slide to Thursday at 9am, just that one"]
      then: {move: {upload: {2027-01-19 17:00: 2027-01-21 09:00}}}
    - turns: ["sorry, I'm all over the place this morning, can you skip the next sync for me? I just can't face it"]
      then: {asks: true}
    # series
    - turns: ["the mattress people have a new account manager who's on the west coast and very sleepy, so going forward the sponsor sync is at 4"]
      then: {series: {sponsorsync: "0 16 * * 3"}}
    - turns: ["my physio was Not Impressed with me, so she wants the wrist stretches at 5pm too, every weekday, on top of the noon ones"]
      then: {series: {stretch: "0 12,17 * * 1-5"}}
    # news
    - turns: ["got paranoid over breakfast and already backed up the recordings today, so that's this week's taken care of"]
      then: {skip: {backup: [2027-01-15]}}
    # remove, pause, resume
    - turns: ["I've decided I'm growing it out, everyone's against it and I don't care, so the haircut reminder can go in the trash"]
      then: {delete: [haircut]}
    - turns: ["random, but do I still have that pottery thing in here somewhere? I found my apron and got all nostalgic", "aw. ok yeah unpause it, the world needs more lopsided bowls"]
      then: {resume: [pottery]}
    # away
    - turns: ["so I'm finally taking an actual vacation, like with a beach and no microphones. I'm gone the whole week of January 25, Monday through Friday"]
      then: {skip: {upload: [2027-01-26], backup: [2027-01-29], editsync: [2027-01-25, 2027-01-28], sponsorsync: [2027-01-27], stretch: [2027-01-25..2027-01-29], guests: [2027-01-29]}}
    # undo
    - turns: ["my wrists feel totally fine honestly, so pause the stretches, I'm cured", "lol I just picked up the kettle and yelped. forget I said that, revert it please"]
      then: {nothing: true}
    # relative
    - turns: ["I've got a live radio spot on Tuesday at 3pm, terrifying, and I lose all sense of time when I'm nervous, so ping me 45 minutes beforehand"]
      then: {new: [{task: radio, at: 2027-01-19 14:15}]}
    # several
    - turns: ["we're going on hiatus, no idea for how long, feelings are mixed!! so please pause the episode upload and also the sponsor sync"]
      then: {pause: [upload, sponsorsync]}
    # under a proposal
    - turns: ["remind me Monday at 3pm to email the transcript", "oops, wrong word, I've had way too much cold brew. it should read email the contract"]
      then: {new: [{task: contract, at: 2027-01-18 15:00}]}
    - turns: ["remind me to return the borrowed mixer", "oh right, you need a when, that would help wouldn't it. let's go with Sunday at 2pm, he's usually up by then"]
      then: {new: [{task: mixer, at: 2027-01-17 14:00}]}
    # after a reminder
    - turns: ["[fires backup]", "the drive is at home and I am very much not at home, classic me. hit me with this again at 8 tonight?"]
      then: {snooze: {backup: 2027-01-15 20:00}}
    # under a question
    - turns: ["[fires guests]", "ahh I'm about to go into the booth and the red light's already on, ask me later ok?"]
      then: {snooze: {guests: 2027-01-15 11:20}}

# Property manager, training for a half marathon
- now: 2027-01-26 13:05  # Tuesday
  schedules:
    boiler: {task: read the boiler gauges, cron: "0 9 * * 1,4"}
    rent: {task: chase late rent, cron: "0 10 5 * *"}
    run: {task: go for a training run, cron: "30 6 * * 2,4,6"}
    inhaler: {task: use my inhaler, cron: "0 21 * * *"}
    repairs: {ask: "Which repairs are still open?", cron: "0 16 * * 2,5"}
    locksmith: {task: call the locksmith, at: 2027-01-26 14:30}
    elevator: {task: meet the elevator inspector, at: 2027-02-03 11:00}
    cake: {task: pick up the birthday cake for Ines, at: 2027-01-29 17:30}
  dialogues:
    # agenda
    - turns: ["The owner wants to do one of his surprise walkthroughs, which he kindly announces in advance, so what do I have scheduled on February 3?"]
      then: {agenda: 2027-02-03}
    - turns: ["I've been adding things in a panic for weeks and honestly have no clue what's in here anymore. Could you just show me all of my reminders, the whole lot?"]
      then: {lists: true}
    # find
    - turns: ["Not that I'm looking forward to it, 4B always has a sob story ready, but when's the next time you'll get on me about late rent?"]
      then: {shows: [rent]}
    # one occurrence
    - turns: ["They're forecasting freezing rain and I like my ankles the way they are, so scratch Thursday's run, I'll carry on as normal after that."]
      then: {skip: {run: [2027-01-28]}}
    - turns: ["My buddy wants to come along but he doesn't believe in sunrises, so can this Saturday's training run be at 9 instead?", "[approve]", "Oh and while I think of it, skip the boiler gauges this Thursday, the service guy will have the whole thing in pieces anyway."]
      then: {move: {run: {2027-01-30 06:30: 2027-01-30 09:00}}, skip: {boiler: [2027-01-28]}}
    - turns: ["I just noticed the bakery shuts early, good thing I looked or I'd be sleeping in the garage. Bring the cake pickup forward by two hours, please."]
      then: {move: {cake: {2027-01-29 17:30: 2027-01-29 15:30}}}
    # series
    - turns: ["The insurance company has gotten very twitchy since that business across the street, so I need the boiler gauges reminder every weekday now, same hour."]
      then: {series: {boiler: "0 9 * * 1-5"}}
    - turns: ["The new leases give everyone a longer grace period, against my advice I might add, so change chasing late rent to the 8th of every month."]
      then: {series: {rent: "0 10 8 * *"}}
    # news
    - turns: ["Wouldn't you know it, the city just emailed, and the elevator inspector is now coming February 10 at 1pm. Third time they've changed it."]
      then: {move: {elevator: {2027-02-03 11:00: 2027-02-10 13:00}}}
    # remove, pause, resume
    - turns: ["No offense, it was a good idea at the time, but we've got a ticket system now, so please stop asking me which repairs are open. Permanently, I mean, delete it."]
      then: {delete: [repairs]}
    - turns: ["So it's shin splints, apparently, which is what I get for buying shoes on sale. Pause the training runs, no telling for how long."]
      then: {pause: [run]}
    # away
    - turns: ["Ines has booked us into some cabin with no signal and I've been warned about my phone, so I'm away this Saturday and Sunday, keep it all quiet for me."]
      then: {skip: {run: [2027-01-30], inhaler: [2027-01-30, 2027-01-31]}}
    # undo
    - turns: ["Skip the boiler gauges on February 1, I think the super said he'd cover it.", "And skip the run on February 2 as well, I've got a feeling I'll be wiped out.", "No, that's just me being lazy, and I'll hate myself on race day. Undo that last one."]
      then: {skip: {boiler: [2027-02-01]}}
    # relative
    - turns: ["That man will not wait even a minute, he's famous for it, so give me an extra nudge 20 minutes ahead of the elevator inspector."]
      then: {new: [{task: elevator inspector, at: 2027-02-03 10:40}]}
    # several
    - turns: ["Sorry to pile on, it's one of those weeks. Remind me Thursday at 7am to salt the front steps, and then Friday at 1pm to post the water shutoff notice, or there'll be a mutiny."]
      then: {new: [{task: salt the front steps, at: 2027-01-28 07:00}, {task: shutoff notice, at: 2027-01-29 13:00}]}
    # under a proposal
    - turns: ["Remind me tomorrow at 3pm to show apartment 2C", "[approve]", "Ha, the ink's barely dry and I see I gave you the wrong day. Make that Thursday, the time's fine."]
      then: {new: [{task: apartment 2C, at: 2027-01-28 15:00}]}
    # after a reminder
    - turns: ["[fires locksmith]", "Yep, just got off the phone with him, nice guy, talks even more than I do. You can check that one off."]
      then: {done: [locksmith]}
    - turns: ["[fires locksmith]", "That's done, but he has to order the cylinder, because nothing in this building is a normal size, so remind me again on February 2 at 10am."]
      then: {done: [locksmith], new: [{task: locksmith, at: 2027-02-02 10:00}]}
    # under a question
    - turns: ["[fires repairs]", "Hold that thought, I'm having a small panic. When am I supposed to pick up the birthday cake?", "Phew, okay. So still open we have the dripping faucet in 3A and the lobby buzzer, which I'm starting to think is haunted."]
      falls_short: missed
      then: {answer: {repairs: dripping faucet in 3A}}
    # small talk
    - turns: ["What a morning, I tell you, a tenant had me up on the roof at 7 over a noise that turned out to be a pigeon. Anyway, how are you doing?"]
      then: {nothing: true}

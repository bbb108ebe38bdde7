# Voice: rambling. Model-written and model-labelled.

# Runs the front desk of a small museum, and keeps an elderly tortoise
- now: 2027-01-11 08:20        # a Monday
  schedules:
    humidity: {task: log the gallery humidity, cron: "45 9 * * 1-5"}
    float: {task: count the gift shop float, cron: "30 16 * * 2,5"}
    docents: {task: email the docent rota, cron: "0 14 * * 3"}
    tortoise: {task: give Gerald his warm soak, cron: "0 10 * * 6"}
    optician: {task: go to the optician, at: 2027-01-14 15:30}
    grant: {task: submit the heritage grant form, at: 2027-01-19 11:00}
    visitors: {ask: "How many visitors came through today?", cron: "0 17 * * 1,4"}
    italian: {task: do my Italian lesson, cron: "0 19 * * 2", paused: true}
  dialogues:
    # agenda
    - turns: ["My cousin is threatening to drop by, and you know how she is, she never stays under three hours, so before I answer her could you tell me what I've got on this Thursday?"]
      then: {agenda: 2027-01-14}
    - turns: ["Sorry to pester you before I've even got my coat off, but what does tomorrow look like for me?", "Oh that's not so dreadful, I'd built it up in my head. And how about Saturday, while I have you?"]
      then: {agenda: 2027-01-16}
    # find
    - turns: ["I woke up in a cold sweat about the heritage grant, honestly it's taken years off me, please tell me I put something in for it and when it is"]
      then: {shows: [grant]}
    - turns: ["This may be a silly question, and I might have only dreamt that I set it up, but have I got a reminder anywhere about renewing my passport?"]
      then: {asks: true}
    # one occurrence
    - turns: ["The conservator is coming on Wednesday with her own fancy meters and she gets sniffy if I hover, so I won't need the humidity reminder that day, thanks ever so"]
      then: {skip: {humidity: [2027-01-13]}}
    - turns: ["We've got sixty second-graders descending on us, heaven help the postcards, so could tomorrow's float count be at 5:15 rather than the usual? Only tomorrow, mind."]
      then: {move: {float: {2027-01-12 16:30: 2027-01-12 17:15}}}
    - turns: ["Half the volunteers still haven't told me when they're free, bless them, so there's nothing to send yet. Would you push this week's docent rota email to Friday?"]
      then: {move: {docents: {2027-01-13 14:00: 2027-01-15 14:00}}}
    # series
    - turns: ["I've been meaning to say this for ages and kept not wanting to make a fuss, but the humidity log would be much better at 9:15 from now on, before the doors open and everyone breathes on things"]
      then: {series: {humidity: "15 9 * * 1-5"}}
    - turns: ["So the reptile lady took one look at Gerald and said he's a bit dried out, which, same. Could his soak be on Wednesdays as well as Saturdays?"]
      then: {series: {tortoise: "0 10 * * 3,6"}}
    # news
    - turns: ["Well, the optician just rang, something about their puffer machine being broken, and they've put me on Thursday the 21st at 10:30 in the morning instead. Typical."]
      then: {move: {optician: {2027-01-14 15:30: 2027-01-21 10:30}}}
    # remove, pause, resume
    - turns: ["You'll laugh, but we've actually gone and booked Bologna, and all I can say is 'the cat is on the table', so you'd better switch my Italian lesson back on"]
      then: {resume: [italian]}
    - turns: ["The shop has gone card only, end of an era really, I shall miss the little coin bags. Anyway you can get rid of the float reminder for good."]
      then: {delete: [float]}
    # away
    - turns: ["I'm so sorry, I thought I could soldier on but I've got a throat like a cheese grater, so I'm staying home sick today and going straight back to bed"]
      then: {skip: {humidity: [2027-01-11], visitors: [2027-01-11]}}
    # undo
    - turns: ["Could you skip Gerald's soak this Saturday, my neighbour has very sweetly offered to have him", "Oh for goodness' sake, she thought he was a hamster and has withdrawn the offer. Undo that, would you, sorry."]
      then: {nothing: true}
    # relative
    - turns: ["They always tell me off for turning up with my lenses in, so would you remind me two hours before the optician to take out my contacts, there's a dear"]
      then: {new: [{task: contacts, at: 2027-01-14 13:30}]}
    # several
    - turns: ["Two things, and then I promise I'll leave you in peace: remind me tomorrow at 11 to ring the framer, and on Friday at 2pm to order more brochures, since we're down to the coffee-stained ones"]
      then: {new: [{task: framer, at: 2027-01-12 11:00}, {task: brochures, at: 2027-01-15 14:00}]}
    # under a proposal
    - turns: ["Remind me on Wednesday at 10am to wind the lobby clock", "Ah, hang on, I'll be stuck on the desk then with nobody to cover, I never learn. Could we say 11:30 instead?"]
      then: {new: [{task: lobby clock, at: 2027-01-13 11:30}]}
    - turns: ["Remind me on Friday at noon to empty the donation box", "Do you know what, I've just remembered the treasurer does that herself now, so never mind, don't set it. Sorry to have wasted your time!"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires humidity]", "Yes yes, I know, only there's a gentleman here telling me all about his late uncle's medals and I can't get away. Try me again in 25 minutes?"]
      then: {snooze: {humidity: 2027-01-11 10:10}}
    # under a question
    - turns: ["[fires visitors]", "[thread] Well it would have been more, but the coach party had to cancel and move to Friday, so forty-two, if you count the man who only wanted the toilet"]
      then: {answer: {visitors: forty-two}}

# A bookkeeper who works from home, with two children
- now: 2027-01-06 11:10        # a Wednesday
  schedules:
    pickup: {task: leave for school pickup, cron: "40 14 * * 1-5"}
    bakery: {task: send the bakery invoice, cron: "0 10 * * 5"}
    garage: {task: send the garage invoice, cron: "0 13 * * 5"}
    trash: {task: put the trash cans out, cron: "0 20 * * 0"}
    rent: {task: pay the storage unit rent, cron: "0 9 15 * *"}
    ortho: {task: take Nadia to the orthodontist, at: 2027-01-12 16:00}
    slip: {task: sign the field trip slip, at: 2027-01-07 07:30}
    hours: {ask: "How many billable hours did you do?", cron: "30 17 * * 3"}
  dialogues:
    # agenda
    - turns: ["ok so the kitchen calendar has been colonized by dinosaur stickers and I literally can't read it anymore, can you run me through everything I have next week"]
      then: {agenda: 2027-01-11..2027-01-17}
    - turns: ["I have that horrible feeling like I've left the stove on, except about life in general. what's still left for me today?"]
      then: {agenda: 2027-01-06}
    # find
    - turns: ["my husband swears it's one day and I swear it's another and there's a dinner riding on this, so when is Nadia's orthodontist thing exactly?"]
      then: {shows: [ortho]}
    # one occurrence
    - turns: ["so apparently there's no school on the 18th, which I found out from another mom in the cereal aisle of all places, so no pickup reminder that day please"]
      then: {skip: {pickup: [2027-01-18]}}
    - turns: ["ugh sorry, I'm so behind on everything, could you move Friday's invoice reminder to 4pm, just this once", "oh right, there's two of them, duh, sorry. I meant the garage one, he never opens his mail anyway"]
      then: {move: {garage: {2027-01-08 13:00: 2027-01-08 16:00}}}
    - turns: ["the city sent one of those passive aggressive postcards about the truck running a day late, so this Sunday's trash cans reminder needs to go to Monday, same time is fine"]
      then: {move: {trash: {2027-01-10 20:00: 2027-01-11 20:00}}}
    # series
    - turns: ["miracle of miracles, both kids got into chess club and Grandma is collecting them after, so take Tuesdays off the pickup reminder for good, I might actually finish a coffee"]
      then: {series: {pickup: "40 14 * * 1,3,4,5"}}
    - turns: ["the bakery is getting a new office manager who is, I'm told, a morning person (ew), so starting February 1 their invoice reminder should be at 8am, but leave January the way it is"]
      then: {series: {bakery: {cron: "0 8 * * 5", from: 2027-02-01}}}
    # news
    - turns: ["you'll be proud of me, I already signed the field trip slip, found it at the bottom of the backpack under what I hope was a banana"]
      then: {delete: [slip]}
    # remove, pause
    - turns: ["so Vince is closing up shop while he gets his knee done and nobody knows for how long, poor guy, so put the garage invoice on hold and I'll tell you when he's back"]
      then: {pause: [garage]}
    - turns: ["I've decided tomorrow is not happening, I have a date with the DMV and I've made my peace with it, so just clear everything off tomorrow for me would you"]
      then: {skip: {pickup: [2027-01-07]}, delete: [slip]}
    # away
    - turns: ["we finally caved and said yes to the in-laws' cabin, pray for me, so I'll be on vacation January 20 through 22 with zero signal and a lot of jigsaw puzzles"]
      then: {skip: {pickup: [2027-01-20..2027-01-22], bakery: [2027-01-22], garage: [2027-01-22], hours: [2027-01-20]}}
    # undo
    - turns: ["go ahead and delete the storage unit reminder, we're finally going to empty that thing, new year new us", "[approve]", "yeah so I just told my husband and he went very pale and said something about his drum kit. can you put that back how it was, sorry"]
      then: {nothing: true}
    # relative
    - turns: ["last time we showed up without it and I got The Look from the receptionist, so 45 minutes before the orthodontist please remind me to grab the retainer"]
      then: {new: [{task: retainer, at: 2027-01-12 15:15}]}
    # several
    - turns: ["ok brain dump while the dryer's going: skip the bakery invoice this Friday since they prepaid, the angels, and also remind me Saturday at 10am to buy poster board"]
      then: {skip: {bakery: [2027-01-08]}, new: [{task: poster board, at: 2027-01-09 10:00}]}
    # under a proposal
    - turns: ["remind me every Monday at 7:15am to pack the gym shoes", "oh shoot, I forgot the little one has PE on a different day, because why would they make it easy, so Thursdays too please"]
      then: {new: [{task: gym shoes, cron: "15 7 * * 1,4"}]}
    - turns: ["remind me Friday at 3pm to upload the W-2 forms", "wait actually why am I doing that, it's not even my client, I have got to stop volunteering. send that reminder to @Lee instead of me"]
      then: {new: [{task: W-2, at: 2027-01-08 15:00, to: Lee}]}
    # after a reminder
    - turns: ["[fires pickup]", "way ahead of you for once in my life, I'm already sitting in the car line behind the world's largest minivan, so you can mark that done"]
      then: {done: [pickup]}
    # under a question
    - turns: ["[fires hours]", "oh gosh, I haven't added them up and there's pasta boiling over as we speak, could you ask me again at 8:30 tonight when they're in bed"]
      then: {snooze: {hours: 2027-01-06 20:30}}
    # small talk
    - turns: ["no request, I just wanted to say I got through all of Monday and Tuesday without forgetting a single child anywhere and I think you deserve some credit, so thank you lol"]
      then: {nothing: true}

# A retired engineer who helps at a food pantry and sings in a choir
- now: 2027-01-21 09:05        # a Thursday
  schedules:
    tablets: {task: take my blood pressure tablet, cron: "0 12 * * *"}
    choir: {task: head out to choir rehearsal, cron: "30 18 * * 2"}
    pantry: {task: open up the food pantry, cron: "0 8 * * 1,5"}
    sister: {task: phone my sister Maureen, cron: "0 16 * * 0"}
    feeder: {task: refill the bird feeders, cron: "30 10 * * 4"}
    furnace: {task: let the furnace man in, at: 2027-01-27 13:00}
    library: {task: return the library books, at: 2027-01-23 11:00}
    train: {task: catch the train to Albany, at: 2027-02-04 09:40}
    knee: {ask: "How has the knee been this week?", cron: "0 19 * * 6"}
  dialogues:
    # agenda
    - turns: ["Good morning. My wife has asked whether I am free to be dragged round the furniture stores, and I should like to know if I have an excuse. What is down for this weekend?"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["Forgive me, I used to keep all this in a little leather diary until the dog had it. What have I got on Tuesday the 26th?", "Thank you, much as I feared. And the day following, if it's no trouble?"]
      then: {agenda: 2027-01-27}
    # find
    - turns: ["I ran into the neighbor, who tells me the chickadees have all defected to his yard, which I took rather personally. When is it that you remind me about the feeders?"]
      then: {shows: [feeder]}
    # one occurrence
    - turns: ["Our conductor is having her tonsils out, at fifty-eight if you please, so there will be no choir on February 2 or February 9. Kindly leave those two out."]
      then: {skip: {choir: [2027-02-02, 2027-02-09]}}
    - turns: ["Maureen has some sort of luncheon this Sunday, and they do go on, so for that day only I had better phone her at 6 rather than 4. I'd only get the machine otherwise."]
      then: {move: {sister: {2027-01-24 16:00: 2027-01-24 18:00}}}
    - turns: ["I don't like to shirk, as you know, but young Dennis has the keys and is keen to prove himself, so you may skip the next pantry reminder and I shall have a lie-in."]
      then: {skip: {pantry: [2027-01-22]}}
    # series
    - turns: ["The church has let the hall to a karate class, which I suppose pays better than Handel, and the upshot is that choir will be on Wednesdays from now on, at the same hour."]
      then: {series: {choir: "30 18 * * 3"}}
    - turns: ["I saw the new doctor, who looks about twelve but seems to know her business, and she wants the blood pressure tablet taken twice daily. So keep the noon reminder and have it at 9pm as well, please."]
      then: {series: {tablets: "0 12,21 * * *"}}
    # news
    - turns: ["The furnace man has just telephoned, full of apologies and a long story about a van, and he is now coming on Friday the 29th instead, at the same time."]
      then: {move: {furnace: {2027-01-27 13:00: 2027-01-29 13:00}}}
    - turns: ["I was up with the lark, couldn't sleep, it's the radiators knocking, and so I have already refilled the bird feeders this morning. In my slippers, I might add."]
      then: {skip: {feeder: [2027-01-21]}}
    # pause
    - turns: ["The pantry is having its floor replaced, and not before time, I nearly went through it at Thanksgiving. Please suspend that reminder until February 8, which is the morning we reopen."]
      then: {skip: {pantry: [2027-01-22..2027-02-07]}}
    # away
    - turns: ["An old colleague has invited me ice fishing, against all medical and marital advice, so I shall be away from February 12 to February 14 inclusive and would rather not be pinged for anything."]
      then: {skip: {tablets: [2027-02-12..2027-02-14], pantry: [2027-02-12], knee: [2027-02-13], sister: [2027-02-14]}}
    # undo
    - turns: ["Would you move the library books to 3pm on Saturday, as I rather fancy a slow breakfast.", "[approve]", "Oh dear, I have now looked at the bookmark and they shut at one on Saturdays. Please reverse what I just did, and we'll say no more about it."]
      then: {nothing: true}
    # relative
    - turns: ["I once arrived at my daughter's with one shirt and no razor, and have never been allowed to forget it. So remind me to pack my suitcase the day before the Albany train, would you?"]
      then: {new: [{task: suitcase, at: 2027-02-03 09:40}]}
    # several
    - turns: ["While I think of it, because in a minute I won't: on Monday at 11am remind me to buy rock salt, and at 3pm to sharpen the kitchen knives. There have been complaints about the tomatoes."]
      then: {new: [{task: rock salt, at: 2027-01-25 11:00}, {task: knives, at: 2027-01-25 15:00}]}
    # under a proposal
    - turns: ["Remind me tomorrow at 2pm to call the dentist.", "I beg your pardon, I was looking at the wrong magnet on the fridge. It ought to say call the podiatrist. Wrong end altogether."]
      then: {new: [{task: podiatrist, at: 2027-01-22 14:00}]}
    - turns: ["Remind me on Wednesday at 10am to test the smoke alarms.", "Before I agree to that, as I do hate to be double-booked, what time is the furnace man coming?", "Ah, ages apart, I was fretting over nothing. Yes, go ahead with the smoke alarm one, thank you."]
      then: {new: [{task: smoke alarms, at: 2027-01-27 10:00}]}
    # after a reminder
    - turns: ["[fires tablets]", "It has to go down with food, you see, and the soup is still a frozen brick, so I'll take it at a quarter to one if you'd give me a shout then."]
      then: {snooze: {tablets: 2027-01-21 12:45}}
    - turns: ["[fires feeder]", "All done, under the close supervision of a squirrel. They're getting through it at such a rate in this cold that you'd best remind me again on Sunday at 11am too."]
      then: {done: [feeder], new: [{task: bird feeders, at: 2027-01-24 11:00}]}
    # small talk
    - turns: ["Well, I must be getting on, these crosswords don't abandon themselves. They're saying snow by Saturday, so keep warm, if that applies to you. Cheerio until tomorrow."]
      then: {nothing: true}

# A PhD student in a plant biology lab
- now: 2027-01-26 13:15        # a Tuesday
  schedules:
    seedlings: {task: water the seedlings, cron: "0 9 * * 1,3,5"}
    backup: {task: back up the microscope images, cron: "0 17 * * 1-5"}
    advisor: {task: meet with Professor Anand, cron: "0 11 * * 4"}
    autoclave: {task: unload the autoclave, at: 2027-01-26 15:00}
    abstract: {task: submit the conference abstract, at: 2027-02-03 16:00}
    poster: {task: print the conference poster, at: 2027-02-17 10:00}
    climbing: {task: go bouldering, cron: "30 19 * * 4"}
    thesis: {ask: "What did you write for the thesis?", cron: "0 18 * * 2,5"}
    run: {task: go for a run, cron: "0 7 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["so someone wants to swap microscope slots with me and I said 'sure probably' like an idiot without checking anything, what am I actually supposed to be doing on Friday"]
      then: {agenda: 2027-01-29}
    - turns: ["not to be dramatic but I think February might kill me, and I'd like to see it coming. could you show me what's due from Feb 1 to Feb 3?"]
      then: {agenda: 2027-02-01..2027-02-03}
    # find
    - turns: ["everyone at lunch was talking about their deadlines and I just sat there nodding and quietly panicking, which reminders do I have about the conference?"]
      then: {shows: [abstract, poster]}
    - turns: ["my roommate wants a ride somewhere and I'm trying to look busy, which I think I truly am? remind me what day I meet Professor Anand, it's fallen right out of my head"]
      then: {shows: [advisor]}
    # one occurrence
    - turns: ["I tore a flap off my finger last time, I'll spare you the photo although it's honestly impressive, so no bouldering for me this week"]
      then: {skip: {climbing: [2027-01-28]}}
    - turns: ["I have zero figures to show and I'm hoping one more night fixes that (it won't), so can you bump this Thursday's Anand meeting to Friday at 2, she said that's ok"]
      then: {move: {advisor: {2027-01-28 11:00: 2027-01-29 14:00}}}
    - turns: ["IT sent one of their ominous emails about the server being down, so skip the image backup tomorrow, there's nowhere to back up to", "oh wait, I read the rest of the email, always a good idea, skip it on Thursday as well"]
      then: {skip: {backup: [2027-01-27, 2027-01-28]}}
    # series
    - turns: ["let's be honest with each other, I have never once been in the greenhouse by 9 and the guilt isn't helping the plants. make the seedlings one 10:30 going forward"]
      then: {series: {seedlings: "30 10 * * 1,3,5"}}
    - turns: ["ok this is petty but the Friday thesis question ruins my entire weekend, like I just lie there thinking about it, so could you only ask it on Tuesdays from here on out"]
      then: {series: {thesis: "0 18 * * 2"}}
    # news
    - turns: ["THE UNIVERSE LOVES ME, I guess nobody else had written theirs either, the abstract deadline got extended to February 10"]
      then: {move: {abstract: {2027-02-03 16:00: 2027-02-10 16:00}}}
    # remove, resume
    - turns: ["sorry, tidying up my life instead of working, as one does. can you delete the conference reminder, I don't need it", "ha, yes, that would help wouldn't it. the poster one, they're doing it all on screens this year apparently"]
      then: {delete: [poster]}
    - turns: ["I got winded going up one flight of stairs in front of an undergrad, and I can't go through that again, so please unpause the running reminder"]
      then: {resume: [run]}
    # away
    - turns: ["my brother's getting married, to someone far too good for him, so I'm out all of next week. Priya's covering the lab stuff so nothing will die, probably"]
      then: {skip: {seedlings: [2027-02-01..2027-02-07], backup: [2027-02-01..2027-02-07], advisor: [2027-02-04], climbing: [2027-02-04], thesis: [2027-02-02, 2027-02-05]}}
    # undo
    - turns: ["skip the seedlings tomorrow, they looked kind of soggy and I think I'm loving them to death", "and pause the bouldering one, I can't really afford the membership", "hm ok no, take back that last one, it's the only time I see humans outside this building"]
      then: {skip: {seedlings: [2027-01-27]}}
    # relative
    - turns: ["I keep walking into her office with nothing but vibes and it shows, so every week, half an hour before the Anand meeting, remind me to print my figures"]
      then: {new: [{task: figures, cron: "30 10 * * 4"}]}
    # under a proposal
    - turns: ["remind me Thursday at 3pm to order pipette tips", "[approve]", "argh sorry, I clicked that and then instantly remembered purchasing closes early, because of course they do. can you make it 1pm"]
      then: {new: [{task: pipette tips, at: 2027-01-28 13:00}]}
    # after a reminder
    - turns: ["[fires autoclave]", "went down there and it's still hissing at me like an angry goose, and I like having skin, so poke me again in 40 min"]
      then: {snooze: {autoclave: 2027-01-26 15:40}}
    - turns: ["[fires backup]", "ok the autoclave one from earlier is done, forgot to tell you, sorry, I got waylaid by free pizza. haven't touched the images yet though"]
      then: {done: [autoclave]}
    # under a question
    - turns: ["[fires thesis]", "[thread] delete, rewrite, delete again, that was basically my whole day, but I did end up with two paragraphs of methods so I'm calling it a win"]
      then: {answer: {thesis: two paragraphs of methods}}
    # small talk
    - turns: ["random, and feel free to ignore, but I'm waiting on a centrifuge and I got to wondering, do you ever get bored just sitting there till 5pm every day? anyway hi"]
      then: {nothing: true}

# Manages a neighbourhood cafe
- now: 2027-01-15 10:40        # a Friday
  schedules:
    milk: {task: place the milk order, cron: "0 14 * * 1,4"}
    beans: {task: place the coffee bean order, cron: "0 11 * * 3"}
    tips: {task: split the tip jar, cron: "30 15 * * 5"}
    descale: {task: descale the espresso machine, cron: "0 17 * * 0"}
    fridge: {task: check the fridge temperatures, cron: "30 6 * * *"}
    inspector: {task: meet the fire inspector, at: 2027-01-19 10:00}
    interview: {task: interview the new barista, at: 2027-01-21 16:00}
    soldout: {ask: "What sold out today?", cron: "30 16 * * 5,6"}
    social: {task: post the weekly special, cron: "0 8 * * 1", paused: true}
  dialogues:
    # agenda
    - turns: ["Hiya, quick one, well, quick for me! I'm trying to work out if I can sneak off for a haircut, first since about August, so what's on my plate on Tuesday?"]
      then: {agenda: 2027-01-19}
    - turns: ["I'm doing the staff schedule on the back of a napkin, very professional, and I need to know where I'm tied up. Anything happening on the 21st?"]
      then: {agenda: 2027-01-21}
    # find
    - turns: ["The espresso machine is making a noise like a walrus and everyone's looking at me as if it's my fault. When's the descaling next due, out of interest?"]
      then: {shows: [descale]}
    # one occurrence
    - turns: ["I fat-fingered the last one and we now own enough Colombian to build a small fort, don't ask, so let's give the bean order a miss on the 20th"]
      then: {skip: {beans: [2027-01-20]}}
    - turns: ["Marco has to dash off early for his kid's recital and I'd hate for him to go without his share, so could we do today's tip jar an hour earlier?"]
      then: {move: {tips: {2027-01-15 15:30: 2027-01-15 14:30}}}
    - turns: ["Sorry, typing with one hand and steaming oat milk with the other, can you skip the order reminder on the 27th or the 28th, whichever one it was the supplier said they're shut, I honestly can't remember if it was the milk people or the bean people"]
      then: {asks: true}
    # series
    - turns: ["The dairy's been bought by some enormous company with a portal, ugh, a portal, and their cutoff is noon, so the milk order has to be at 11 on both its days from now on"]
      then: {series: {milk: "0 11 * * 1,4"}}
    - turns: ["Tiny thing, and it's only because the new kid read it over my shoulder and thought I meant with a hammer, but could you reword the tip jar reminder to say share out the gratuities"]
      then: {text: {tips: share out the gratuities}}
    # news
    - turns: ["Well, so much for that, the barista interview is cancelled, she's taken a job at the place across the road with the neon sign. I'm fine. I'm totally fine."]
      then: {delete: [interview]}
    # pause, resume
    - turns: ["My niece has informed me that our page looks 'like the cafe died', lovely child, so I suppose we'd better get the weekly special reminder going again"]
      then: {resume: [social]}
    - turns: ["No offence at all, you ask very nicely, but it's January and nothing ever sells out and it's getting a bit depressing, so could you pause the sold out question for the time being"]
      then: {pause: [soldout]}
    # away
    - turns: ["Big news, I am taking an actual weekend off, like a person! Rosa's got the keys. So I don't want to hear a peep from any of my reminders or questions tomorrow or Sunday."]
      then: {skip: {fridge: [2027-01-16..2027-01-17], soldout: [2027-01-16], descale: [2027-01-17]}}
    # undo
    - turns: ["Could the fridge check be at 7:30 every day instead, I can't even read the little numbers at that hour", "[approve]", "Oh, rats, the health code binder says it has to be before we open, and I did sign the binder. Forget I said anything and roll that back please."]
      then: {nothing: true}
    # relative
    - turns: ["The landlord is swinging by on Wednesday at 3pm, no doubt to sigh at the awning again, so give me a nudge 20 minutes before that to tidy the stockroom"]
      then: {new: [{task: stockroom, at: 2027-01-20 14:40}]}
    # several
    - turns: ["Right, bear with me, it's been a morning. Shift the fire inspector to 1pm, same day, he's running behind already somehow, and skip this Sunday's descale because we're out of the powder."]
      then: {move: {inspector: {2027-01-19 10:00: 2027-01-19 13:00}}, skip: {descale: [2027-01-17]}}
    # under a proposal
    - turns: ["Remind me on Monday at 9am to call the linen service", "Oh, what am I saying, Monday's the holiday and they'll all be off enjoying themselves, lucky things. Tuesday, then."]
      then: {new: [{task: linen service, at: 2027-01-19 09:00}]}
    - turns: ["Remind me every Saturday at 1pm to feed the sourdough starter", "Sorry, got pulled away by a lady with eleven questions about scones. Yep, that all looks spot on to me, go for it!"]
      then: {new: [{task: sourdough, cron: "0 13 * * 6"}]}
    # after a reminder
    - turns: ["[fires tips]", "Oh you do pick your moments, the entire high school just walked in wanting frappes. Come back to me in an hour and a half, would you?"]
      then: {snooze: {tips: 2027-01-15 17:00}}
    # under a question
    - turns: ["[fires soldout]", "Funnily enough it was the cardamom buns, the ones I said nobody would buy, so that shows what I know"]
      then: {answer: {soldout: cardamom buns}}
    # small talk
    - turns: ["Happy Friday! Not that it means much in this trade, and I've been up since 5 with a delivery guy who wanted to discuss his divorce, but I hope yours is going nicely"]
      then: {nothing: true}

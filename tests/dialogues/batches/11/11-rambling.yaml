# Voice: rambling. Five people, twenty dialogues each.

# Runs a picture-framing shop and keeps an elderly tortoise.
- now: 2027-01-11 08:20  # Monday
  schedules:
    till: {task: cash up the till, cron: "30 17 * * 1-6"}
    glass: {task: order glass from the supplier, cron: "0 10 * * 2"}
    tortoise: {task: soak the tortoise, cron: "0 19 * * 3,0"}
    rent: {task: pay the shop rent, cron: "0 9 1 * *"}
    optician: {task: optician appointment, at: 2027-01-14 14:30}
    sampler: {task: deliver the sampler to Mrs Abernathy, at: 2027-01-19 11:00}
    frames: {ask: "Which frames got finished today?", cron: "0 16 * * 1,5"}
    rowing: {task: go to rowing club, cron: "0 7 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["My cousin is threatening to drive up and take me out for a long lunch, and before I say yes and regret it, what have I got on this Thursday?"]
      then: {agenda: 2027-01-14}
    - turns: ["Sorry, I've put my diary down somewhere under a heap of mount board. Could you run me through tomorrow?", "Oh that's not so bad, I'd been dreading it for nothing. And how about Wednesday, while I've got you?"]
      then: {agenda: 2027-01-13}
    # find
    - turns: ["I woke up at 3am in a cold sweat about Mrs Abernathy, she's been so patient with me. When is it I'm meant to be taking her sampler round?"]
      then: {shows: [sampler]}
    - turns: ["This may be one of those things I only did in my head, but have I got a reminder about the chimney sweep? Don't make one, I'm only wondering."]
      then: {asks: true}
    # one occurrence
    - turns: ["We're absolutely swimming in glass, I got carried away before Christmas, so let's leave out tomorrow's glass order. There's nowhere to even lean it."]
      then: {skip: {glass: [2027-01-12]}}
    - turns: ["The street is doing one of those late shopping evenings, mulled wine and so on, so this Friday only could the till reminder come at 8 instead? I'll be dead on my feet."]
      then: {move: {till: {2027-01-15 17:30: 2027-01-15 20:00}}}
    - turns: ["Poor old Gladstone, he does like his routine, but I've been given theatre tickets, so Wednesday's tortoise soak will have to be on Thursday this week."]
      then: {move: {tortoise: {2027-01-13 19:00: 2027-01-14 19:00}}}
    # series
    - turns: ["After eleven years I have finally decided I deserve a weekend, and my niece is taking over the counter, so take Saturdays off the till reminder for good, would you?"]
      then: {series: {till: "30 17 * * 1-5"}}
    - turns: ["The supplier has been bought out by some enormous firm and they're redoing all the van routes. Long story short, starting in February the glass order needs to be on Thursdays, same time."]
      then: {series: {glass: {cron: "0 10 * * 4", from: 2027-02-01}}}
    # news
    - turns: ["Well, the optician just rang, very apologetic, their puffer machine has packed up, and they've put me in for Friday at 11:15 instead."]
      then: {move: {optician: {2027-01-14 14:30: 2027-01-15 11:15}}}
    # remove, pause, resume
    - turns: ["The physio says my shoulder is as good as it's ever going to be, which I'm choosing to take as a compliment, so you can switch rowing club back on."]
      then: {resume: [rowing]}
    - turns: ["It's nothing personal, but that question about which frames got finished is making me feel rather got at. Could you put it on hold? I'll tell you when I can face it again."]
      then: {pause: [frames]}
    # away
    - turns: ["I've only gone and booked it! I'm away from January 25th to the 28th, a little cottage with no signal, and the neighbour has the keys, so I shan't need nagging."]
      then: {skip: {till: [2027-01-25..2027-01-28], glass: [2027-01-26], tortoise: [2027-01-27], frames: [2027-01-25]}}
    # undo
    - turns: ["Do get rid of the optician reminder, I can see perfectly well if I hold things far enough away.", "[approve]", "Oh dear, I've just tried to read a tape measure. Undo that, please, and we'll say no more about it."]
      then: {nothing: true}
    # relative
    - turns: ["Parking round there is a perfect nightmare, so 45 minutes before the optician could you remind me to lock up the shop? Last time I arrived purple."]
      then: {new: [{task: lock up the shop, at: 2027-01-14 13:45}]}
    # several
    - turns: ["Two things before they fall out of my head: on Wednesday at 10 remind me to sharpen the mitre blades, and then at 3 to ring the accountant. Thank you, you're a treasure."]
      then: {new: [{task: mitre blades, at: 2027-01-13 10:00}, {task: accountant, at: 2027-01-13 15:00}]}
    # under a proposal
    - turns: ["Remind me on Friday at 9am to redo the window display", "Hmm, now I see it written down, the sun comes straight in at that hour and I'd be blinded. Let's say 2 in the afternoon."]
      then: {new: [{task: window display, at: 2027-01-15 14:00}]}
    - turns: ["Remind me tomorrow at noon to buy picture wire", "Oh, would you believe it, there's a whole reel of the stuff behind the kettle. Never mind, forget I asked."]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires till]", "I would love to, but there's a gentleman here who has been choosing between two identical golds since 4. Try me again in 25 minutes."]
      then: {snooze: {till: 2027-01-11 17:55}}
    # under a question
    - turns: ["[fires frames]", "[thread] Only the two wedding portraits, I'm ashamed to say, and I had to move the big mirror to Thursday because the glue wouldn't set."]
      then: {answer: {frames: two wedding portraits}}

# Office manager at a law firm, with twins at school.
- now: 2027-01-20 09:10  # Wednesday
  schedules:
    client_billing: {task: review client billing, cron: "0 14 * * 4"}
    vendor_billing: {task: review vendor billing, cron: "0 11 * * 2"}
    pickup: {task: pick up the twins, cron: "15 15 * * 1,3,5"}
    mail: {task: sort the incoming mail, cron: "0 10 * * 1-5"}
    tires: {task: get the tires rotated, at: 2027-01-23 10:30}
    notary: {task: send in the notary renewal, at: 2027-01-26 13:00}
    supplies: {ask: "What supplies are running low?", cron: "30 11 * * 3"}
  dialogues:
    # agenda
    - turns: ["Okay so my mother-in-law is making noises about visiting and I need to know how many honest excuses I have. What does next week look like for me?"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["I have this nagging feeling I promised somebody something, and it's been bugging me the whole drive in. Is there anything on Saturday?"]
      then: {agenda: 2027-01-23}
    # find
    - turns: ["One of the partners just cornered me by the elevator and I totally blanked, so embarrassing. Which day do you ping me about vendor billing?"]
      then: {shows: [vendor_billing]}
    # one occurrence
    - turns: ["The twins are going home with a friend on Friday for a sleepover (God help that family), so I don't need the pickup reminder that day."]
      then: {skip: {pickup: [2027-01-22]}}
    - turns: ["They've stuck a deposition in my usual conference room, because of course they have, so could you scoot tomorrow's billing review over to 4:30?"]
      then: {move: {client_billing: {2027-01-21 14:00: 2027-01-21 16:30}}}
    - turns: ["The new intern keeps asking for something to do, bless him, so skip the mail sorting tomorrow and Friday and I'll let him loose on it."]
      then: {skip: {mail: [2027-01-21, 2027-01-22]}}
    # series
    - turns: ["So we have a new carrier, sweet guy, talks to everybody on every floor, and the upshot is the mail reminder should be at 11:45 from here on out."]
      then: {series: {mail: "45 11 * * 1-5"}}
    - turns: ["I keep getting interrupted and it's driving me up the wall, so can we make the billing review 3pm permanently?"]
      then: {asks: true}
    # news
    - turns: ["You'll be proud of me, I couldn't sleep last night so I already sent in the notary renewal, stamp and everything."]
      then: {delete: [notary]}
    # remove, pause, resume
    - turns: ["We're migrating to the new accounting system and nobody can log in to anything, it's a circus. Put the client billing review on ice until February 8, okay?"]
      then: {skip: {client_billing: [2027-01-21..2027-02-07]}}
    - turns: ["Turns out the car needs four whole new tires, don't even ask what that costs, so there's nothing to rotate and you can toss that reminder."]
      then: {delete: [tires]}
    # away
    - turns: ["Ugh, whatever the kids had has finally gotten me, I made it as far as the garage and turned around. I'm out sick today, my husband's handling everything."]
      then: {skip: {mail: [2027-01-20], supplies: [2027-01-20], pickup: [2027-01-20]}}
    # undo
    - turns: ["Their dad swears he can get them, so skip today's pickup for me, would you?", "Aaand he just texted that he has a meeting. That lasted a whole minute. Put it back the way it was, please."]
      then: {nothing: true}
    # relative
    - turns: ["I always leave things until they're on fire, so the day before the notary renewal, could you remind me to find my commission number? It's in some drawer."]
      then: {new: [{task: commission number, at: 2027-01-25 13:00}]}
    # several
    - turns: ["Okay, the weekend has gotten completely out of hand, so delete the tire one, and remind me Monday at 8:30am to call the dealership. I'll sort it out with them."]
      then: {delete: [tires], new: [{task: call the dealership, at: 2027-01-25 08:30}]}
    # under a proposal
    - turns: ["Remind me every Monday at 4pm to refill the postage meter", "Although, who am I kidding, the way litigation burns through it we'd better do Thursdays too."]
      then: {new: [{task: postage meter, cron: "0 16 * * 1,4"}]}
    - turns: ["Remind me Friday at 11am to order the retirement cake", "You know what, I'm supposed to be learning to delegate, it was in my review and everything. Send that to @Sam rather than me."]
      then: {new: [{task: retirement cake, at: 2027-01-22 11:00, to: Sam}]}
    # after a reminder
    - turns: ["[fires mail]", "All sorted, and I only got the one paper cut, which for a Wednesday is pretty good going."]
      then: {done: [mail]}
    # under a question
    - turns: ["[fires supplies]", "Oh gosh, I haven't even been near the closet yet, the phone will not stop. Could you ask me again at 2?"]
      then: {snooze: {supplies: 2027-01-20 14:00}}
    # small talk
    - turns: ["I just want to say, I got through all of yesterday without forgetting a single child, and I give you at least half the credit. Thank you!"]
      then: {nothing: true}

# A doctoral student in marine biology.
- now: 2027-01-08 11:05  # Friday
  schedules:
    urchins: {task: feed the urchins, cron: "0 13 * * *"}
    salinity: {task: log the tank salinity, cron: "30 8 * * 1,4"}
    advisor: {task: meet with my advisor, cron: "0 15 * * 2"}
    grandpa: {task: phone Grandpa, cron: "0 17 * * 0"}
    abstract: {task: submit the conference abstract, at: 2027-01-15 16:00}
    landlord: {task: email the landlord about the radiator, at: 2027-01-08 12:00}
    scuba: {task: scuba refresher course, at: 2027-01-23 09:30}
    thesis: {ask: "How did the thesis writing go?", cron: "0 20 * * 3"}
    spanish: {task: practice Spanish, cron: "0 21 * * 2,4", paused: true}
  dialogues:
    # agenda
    - turns: ["so my roommate wants to drive up to see some frozen waterfall and I said maybe, which she heard as yes. what am I on the hook for this weekend?"]
      then: {agenda: 2027-01-09..2027-01-10}
    - turns: ["the microscope sign-up sheet just went up and people are circling it like gulls, quick, what's my Monday like?", "hm ok, and somebody grabbed that slot while I was typing, naturally. what about the 15th?"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["I know I paid for a scuba thing because my bank account remembers it vividly, but I have no clue when it actually is, can you look?"]
      then: {shows: [scuba]}
    # one occurrence
    - turns: ["she's going to be on a boat somewhere off Maine, lucky her, and honestly lucky me because I have nothing to show, so no advisor meeting on the 19th"]
      then: {skip: {advisor: [2027-01-19]}}
    - turns: ["Grandpa has a bingo tournament, the man has a better social life than I do, so just for this Sunday bring the call forward by two hours"]
      then: {move: {grandpa: {2027-01-10 17:00: 2027-01-10 15:00}}}
    - turns: ["our probe is off getting recalibrated, someone (not me) (me) dropped it, so please skip the next salinity log", "oh and apparently shipping takes forever, so skip it on Thursday the 14th as well, sorry"]
      then: {skip: {salinity: [2027-01-11, 2027-01-14]}}
    # series
    - turns: ["the new batch are ravenous, they've started chewing on the airline tubing, so on top of the 1pm I need the urchin reminder at 7pm every day too"]
      then: {series: {urchins: "0 13,19 * * *"}}
    - turns: ["I reread the protocol, which I should maybe have done in September, and it's meant to say log the tank salinity and pH. could you reword the salinity reminder to that?"]
      then: {text: {salinity: pH}}
    # news
    - turns: ["oh thank goodness, there is mercy in this world, the abstract deadline got extended to January 22. I could kiss the organizers"]
      then: {move: {abstract: {2027-01-15 16:00: 2027-01-22 16:00}}}
    - turns: ["I was down in the wet lab anyway hiding from the undergrads so I've fed the urchins already today, just so you know"]
      then: {skip: {urchins: [2027-01-08]}}
    # resume
    - turns: ["so it looks like the field season in Chile is really happening?? and all I can say is where is the library, so I guess we'd better start the Spanish reminders up again"]
      then: {resume: [spanish]}
    # away
    - turns: ["my sister's getting married at a courthouse on basically no notice, very her, so I'll be out of town January 18 through 20. a labmate is covering for me"]
      then: {skip: {urchins: [2027-01-18..2027-01-20], salinity: [2027-01-18], advisor: [2027-01-19], thesis: [2027-01-20]}}
    # undo
    - turns: ["I think I'd be braver before lunch, so make the advisor meeting 11am every week", "[approve]", "wait no, I teach then, how did I forget an entire room of people. can you revert that"]
      then: {nothing: true}
    # relative
    - turns: ["my bus to the aquarium leaves at 4:20pm tomorrow and I have missed it literally every time, so give me a heads up half an hour ahead"]
      then: {new: [{task: bus, at: 2027-01-09 15:50}]}
    # several
    - turns: ["trying to be a functioning adult this year, we'll see. remind me tomorrow at 10am to do laundry and on Monday at 2pm to return the library books, the fines are getting scary"]
      then: {new: [{task: laundry, at: 2027-01-09 10:00}, {task: library books, at: 2027-01-11 14:00}]}
    # under a proposal
    - turns: ["remind me on Tuesday at 10am to order pipette tips", "ugh sorry, brain is soup, we have about nine thousand of those. it should say order nitrile gloves"]
      then: {new: [{task: nitrile gloves, at: 2027-01-12 10:00}]}
    - turns: ["remind me on Wednesday at 2pm to defrost the sample freezer", "hang on, before I commit to standing in a puddle, what else do I have on Wednesday?", "ok that's survivable, yeah go ahead with the freezer one"]
      then: {new: [{task: sample freezer, at: 2027-01-13 14:00}]}
    # after a reminder
    - turns: ["[fires landlord]", "done, and it was very polite considering I can see my breath indoors. he'll ignore it though so remind me again on the 13th at 10am"]
      then: {done: [landlord], new: [{task: landlord, at: 2027-01-13 10:00}]}
    - turns: ["[fires urchins]", "I'm trapped in a seminar and the speaker is on slide 12 of 80, they'll have to be patient. I'll get to it at 2:30"]
      then: {snooze: {urchins: 2027-01-08 14:30}}
    # small talk
    - turns: ["happy Friday! not that it means anything in grad school, but somebody left donuts in the lounge this morning so I'm feeling festive, hope you're well"]
      then: {nothing: true}

# A retired bus driver who volunteers at a food pantry.
- now: 2027-01-26 07:45  # Tuesday
  schedules:
    drops: {task: put in my eye drops, cron: "0 9,21 * * *"}
    pantry: {task: drive the food pantry van, cron: "0 13 * * 2,4"}
    cribbage: {task: cribbage at the lodge, cron: "30 18 * * 5"}
    trash: {task: roll the trash cans out, cron: "0 19 * * 3"}
    call_doris: {task: call Doris about the reunion, at: 2027-01-28 10:00}
    call_walt: {task: call Walt about the snowblower, at: 2027-01-30 11:00}
    hearing: {task: hearing aid fitting, at: 2027-02-03 14:15}
    pressure: {ask: "What was your blood pressure?", cron: "0 8 * * 2,6"}
  dialogues:
    # agenda
    - turns: ["Good morning. The wife wants to go look at carpet, and I have learned in 44 years not to say I'm free without checking. What have you got me down for on Friday?"]
      then: {agenda: 2027-01-29}
    - turns: ["The fellow who does our furnace says he can come February 3rd, sometime between sunup and doomsday. Would you tell me what else is going on that day?"]
      then: {agenda: 2027-02-03}
    # find
    - turns: ["I had it on a little card but the card went through the wash. When do I go in for the hearing aid?"]
      then: {shows: [hearing]}
    - turns: ["Now I ran into somebody at the hardware store who asked about the reunion, and it got me thinking. Did I ever set anything up with you about that?"]
      then: {shows: [call_doris]}
    # one occurrence
    - turns: ["They are waxing the floors down at the lodge, and about time too, so there is no cribbage this week. Just as well, I am down six dollars."]
      then: {skip: {cribbage: [2027-01-29]}}
    - turns: ["The church needs the lot for a funeral, nobody I knew, so this Thursday I'll be taking the pantry van out at 3 rather than 1. Would you fix that, just the once."]
      then: {move: {pantry: {2027-01-28 13:00: 2027-01-28 15:00}}}
    - turns: ["I never have been much for the telephone, and I'm just not up to it. Would you push that call back to Monday for me?"]
      then: {asks: true}
    # series
    - turns: ["The town in its wisdom has changed our route, we got a flyer about it with a cartoon raccoon. From now on the trash cans go out Sundays, not Wednesdays."]
      then: {series: {trash: "0 19 * * 0"}}
    - turns: ["None of us cares to drive home late anymore, we took a vote, so beginning in March cribbage will be at 4 in the afternoon. Leave it be until then."]
      then: {series: {cribbage: {cron: "0 16 * * 5", from: 2027-03-01}}}
    # news
    - turns: ["Well, wouldn't you know, I got restless last night and I already called Walt about the snowblower. It was the shear pin, like I told him in November."]
      then: {delete: [call_walt]}
    # remove, pause
    - turns: ["My daughter has offered to take me to see the grandkids for the day, and I'm not about to say no. Clear everything off this Thursday, the whole lot."]
      then: {skip: {drops: [2027-01-28], pantry: [2027-01-28]}, delete: [call_doris]}
    - turns: ["The transmission finally let go on the pantry van, and who knows when they'll raise the money. Better suspend that reminder for the time being. Don't throw it out, mind you."]
      then: {pause: [pantry]}
    # away
    - turns: ["We are finally taking that cruise the kids gave us, so I will be on vacation February 8 to February 12. I'm told there is a buffet at midnight, if you can imagine."]
      then: {skip: {drops: [2027-02-08..2027-02-12], pantry: [2027-02-09, 2027-02-11], cribbage: [2027-02-12], trash: [2027-02-10], pressure: [2027-02-09]}}
    # undo
    - turns: ["We've hardly got half a bag between the two of us, so skip the trash cans tomorrow.", "And while I'm at it, skip cribbage this Friday, I think there's a ball game on.", "No, I had the wrong week for the game, I was looking at an old paper. Take back that last change, if you would."]
      then: {skip: {trash: [2027-01-27]}}
    # relative
    - turns: ["That old van is as stubborn as I am in this cold. Every time, 20 minutes before the pantry run, I'd like a reminder to warm up the engine."]
      then: {new: [{task: warm up the engine, cron: "40 12 * * 2,4"}]}
    # under a proposal
    - turns: ["Remind me on Saturday at 2pm to buy birdseed", "[approve]", "Oh, for crying out loud, I forgot the feed store shuts at noon now that the son runs it. Make that 10 in the morning."]
      then: {new: [{task: birdseed, at: 2027-01-30 10:00}]}
    # after a reminder
    - turns: ["[fires drops]", "Hold your horses, I've got eggs in the pan and I can't do both with my head tipped back. Give me a quarter of an hour."]
      then: {snooze: {drops: 2027-01-26 09:15}}
    - turns: ["[fires pantry]", "Way ahead of you, young fellow, we got loaded early for once. The van run is all done and I'm having a sandwich."]
      then: {done: [pantry]}
    # under a question
    - turns: ["[fires pressure]", "It came out 134 over 82, which isn't bad when you consider I had just read the newspaper."]
      then: {answer: {pressure: 134 over 82}}
    # small talk
    - turns: ["They're calling for eight inches of snow tomorrow night, but they said that last week too. Anyhow, I don't need a thing, just saying hello. Stay warm in there."]
      then: {nothing: true}

# A freelance podcast producer.
- now: 2027-01-14 13:30  # Thursday
  schedules:
    publish: {task: publish the new episode, cron: "0 7 * * 2"}
    backup: {task: back up the audio drives, cron: "0 17 * * 1-5"}
    starter: {task: feed the sourdough starter, cron: "0 8 * * 3,6"}
    invoices: {task: send client invoices, cron: "0 10 25 * *"}
    interview: {task: record the interview with Dr Okafor, at: 2027-01-20 14:00}
    passport: {task: get passport photos taken, at: 2027-01-16 12:00}
    mic: {task: return the borrowed microphone, at: 2027-01-14 15:00}
    hours: {ask: "How many billable hours did you log?", cron: "0 18 * * 4"}
    pitch: {ask: "Who did you pitch this week?", cron: "0 12 * * 5"}
    pottery: {task: leave for pottery class, cron: "15 18 * * 1", paused: true}
  dialogues:
    # agenda
    - turns: ["I've had headphones on since breakfast and have truly lost all sense of time and self. What's still left for today?"]
      then: {agenda: 2027-01-14}
    - turns: ["A client wants to 'hop on a quick call', which is never quick and there is no hopping. How's Tuesday the 19th looking?", "Mm, publishing always leaves me a bit of a wreck, now that I think of it. What about the day after that?"]
      then: {agenda: 2027-01-20}
    # find
    - turns: ["Not to be dramatic but I just looked at my checking account and had to lie on the floor. When does the invoices reminder next come around?"]
      then: {shows: [invoices]}
    # one occurrence
    - turns: ["The sponsor STILL hasn't signed off on the ad read, I could scream, so the episode on the 19th has to go out on the 21st at noon instead. Only that one, the rest are fine."]
      then: {move: {publish: {2027-01-19 07:00: 2027-01-21 12:00}}}
    - turns: ["My big drive is going off to the repair place, it's been making a noise like a tiny helicopter, so don't bother me about backups Monday through Wednesday of next week."]
      then: {skip: {backup: [2027-01-18..2027-01-20]}}
    - turns: ["I'm going to a birthday thing that will not end at a reasonable hour, I know these people, so this Saturday can the sourdough wait till 11? It's survived worse."]
      then: {move: {starter: {2027-01-16 08:00: 2027-01-16 11:00}}}
    # series
    - turns: ["I've worked out that everybody's accounts department closes the books before my bills even land, which explains a lot. Let's do invoices on the 20th of each month going forward."]
      then: {series: {invoices: "0 10 20 * *"}}
    - turns: ["Can we talk about the backup reminder? I love it, it's saved my life twice, I just never finish when I think I will.", "So yeah, what I'm getting at is, make the backup one 6:30 from now on, same days as ever."]
      then: {series: {backup: "30 18 * * 1-5"}}
    # news
    - turns: ["Just heard from Dr Okafor's assistant, who is terrifyingly efficient, and the interview has been bumped to 4pm, same day. Something about grand rounds."]
      then: {move: {interview: {2027-01-20 14:00: 2027-01-20 16:00}}}
    # remove, pause
    - turns: ["I have some sad news, which is that the sourdough starter has grown pink fur and been given a quiet burial. You can stop reminding me about it, forever."]
      then: {delete: [starter]}
    - turns: ["I'm booked solid, which is a lovely problem, and I can't take on another thing, so give the pitching question a rest until February 1st, would you?"]
      then: {skip: {pitch: [2027-01-15..2027-01-31]}}
    # away
    - turns: ["My therapist has pointed out that I haven't had a weekday to myself since August, so I'm taking tomorrow off. Properly off, like, going to a museum."]
      then: {skip: {backup: [2027-01-15], pitch: [2027-01-15]}}
    # undo
    - turns: ["Could you pause the billable hours question? It's a slow month and I'd rather not look it in the eye.", "Okay no, that's exactly the kind of avoidance that wrecked my taxes last year. Undo, sorry, ignore me."]
      then: {nothing: true}
    # relative
    - turns: ["Last time I recorded a whole beautiful conversation onto precisely nothing, and I still think about it. Two hours before the Okafor interview, remind me to format the memory cards."]
      then: {new: [{task: memory cards, at: 2027-01-20 12:00}]}
    # several
    - turns: ["Bit of a reshuffle, sorry, I've had a haircut and it needs time to settle. Move the passport photos to January 30, and also skip today's backup since I've not saved a thing."]
      then: {move: {passport: {2027-01-16 12:00: 2027-01-30 12:00}}, skip: {backup: [2027-01-14]}}
    # under a proposal
    - turns: ["Remind me to renew the music license", "Oh, right, you'd need to know when, you're not psychic. Let's go with Monday at 11am, I'm usually human by then."]
      then: {new: [{task: music license, at: 2027-01-18 11:00}]}
    - turns: ["Remind me every Wednesday at 3pm to write the show notes", "Yep, that's exactly it, lovely, I don't know why I didn't do this months ago."]
      then: {new: [{task: show notes, cron: "0 15 * * 3"}]}
    # after a reminder
    - turns: ["[fires mic]", "Argh, he's just messaged that he's not home, after all that guilt-tripping. Can you bring this up again tomorrow at 10am?"]
      then: {snooze: {mic: 2027-01-15 10:00}}
    # under a question
    - turns: ["[fires hours]", "[thread] Skip the lecture, I know it's low, but 19 and a half, and that's only because Tuesday got eaten by a plumber."]
      then: {answer: {hours: 19 and a half}}
    # small talk
    - turns: ["Right, I'm going back into the editing cave to remove four hundred ums from a man's mouth. You've been a delight as always, talk tomorrow!"]
      then: {nothing: true}

# Voice: rambling. Model-written and model-labelled, blind to the code.

# A school office manager with a son and an elderly father
- now: 2027-01-11 08:20   # Monday
  schedules:
    attendance: {task: send the attendance figures, cron: "15 10 * * 1-5"}
    lunch: {task: order the cafeteria lunches, cron: "0 14 * * 3"}
    cello: {task: drive Theo to cello, cron: "30 16 * * 2,4"}
    dad: {task: phone Dad, cron: "0 18 * * 0"}
    boiler: {task: let the boiler engineer in, at: 2027-01-14 13:00}
    permit: {task: renew the parking permit, at: 2027-01-20 12:00}
    parents: {ask: "Which parents still need a reply?", cron: "0 15 * * 1"}
    aqua: {task: go to aqua aerobics, cron: "0 8 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["Sorry to pester you before I've even got my coat off, but the principal wants to borrow me for something and I never know my own business, so what have I got on Thursday?"]
      then: {agenda: 2027-01-14}
    - turns: ["My paper diary went through the wash, don't ask, so could you tell me what tomorrow looks like", "oh that's not so bad, I'd built it up in my head. And how about Wednesday, while I've got you?"]
      then: {agenda: 2027-01-13}
    # find
    - turns: ["I woke up in a cold sweat about getting another ticket, they're forty dollars now if you can believe it, did I ever put something in about the parking permit?"]
      then: {shows: [permit]}
    - turns: ["You'd think after two years I would know this, and I'm a bit ashamed to ask, but which days is it that I take Theo to cello?"]
      then: {shows: [cello]}
    # one occurrence
    - turns: ["Theo's teacher has an audition in Boston, good for her honestly, she's wasted on him, so there's no cello this Thursday"]
      then: {skip: {cello: [2027-01-14]}}
    - turns: ["We've got a fire drill at 10 tomorrow and I'll be out in the yard with a clipboard freezing, so could tomorrow's attendance figures be at 11:30 instead, if that's no bother"]
      then: {move: {attendance: {2027-01-12 10:15: 2027-01-12 11:30}}}
    - turns: ["Dad has a better social life than I do, he's got a bowling banquet of all things, so just this week let's do the Sunday call with him on Saturday, same time is fine"]
      then: {move: {dad: {2027-01-17 18:00: 2027-01-16 18:00}}}
    # series
    - turns: ["The caterers have been bought by some big outfit and naturally everything has to be different, so from now on I need to order the lunches on Tuesdays rather than Wednesdays, sigh"]
      then: {series: {lunch: "0 14 * * 2"}}
    - turns: ["The district sent one of their memos, four pages to say one thing, and the upshot is that starting February 1 the attendance figures should be at 9:45. Until then we carry on as we are."]
      then: {series: {attendance: {cron: "45 9 * * 1-5", from: 2027-02-01}}}
    # news
    - turns: ["Well, the heating people just rang, and I could have told you this would happen, the boiler engineer is now coming Friday at 11 instead"]
      then: {move: {boiler: {2027-01-14 13:00: 2027-01-15 11:00}}}
    # remove, pause, resume
    - turns: ["They've finally finished retiling the pool, which means I've run out of excuses, so you'd better switch aqua aerobics back on"]
      then: {resume: [aqua]}
    - turns: ["Please don't take it personally, you ask it very nicely, but we have a proper inbox system now so you can get rid of that question about the parents for good"]
      then: {delete: [parents]}
    # away
    - turns: ["My cousin's getting married in Tucson, third time lucky we hope, so I'm away January 19 through 22 and I don't intend to look at my phone once"]
      then: {skip: {attendance: [2027-01-19..2027-01-22], lunch: [2027-01-20], cello: [2027-01-19, 2027-01-21]}}
    # undo
    - turns: ["I think the fifth graders' trip has emptied the building so skip the lunch order this Wednesday", "oh what am I saying, the other four hundred children still have to eat, please undo that, sorry"]
      then: {nothing: true}
    # relative
    - turns: ["It's embarrassing how much junk is piled in front of the basement door, so two hours before the boiler engineer could you remind me to move the bikes"]
      then: {new: [{task: bikes, at: 2027-01-14 11:00}]}
    # several
    - turns: ["Two things while they're in my head, because they won't be for long: remind me tomorrow at 8am to bring the laminator and at 1pm to chase the bus company, thanks ever so much"]
      then: {new: [{task: laminator, at: 2027-01-12 08:00}, {task: bus company, at: 2027-01-12 13:00}]}
    # under a proposal
    - turns: ["remind me on Friday at 3pm to water the office plants", "hmm, now I look at it, 3 is right when the bell goes and it's bedlam in here, so let's say 4"]
      then: {new: [{task: office plants, at: 2027-01-15 16:00}]}
    - turns: ["remind me every Monday at 11am to empty the lost and found", "oh and Thursdays as well, come to think of it, you would not believe the number of mittens"]
      then: {new: [{task: lost and found, cron: "0 11 * * 1,4"}]}
    # after a reminder
    - turns: ["[fires attendance]", "I know, I know, but I've got a second grader here with a nosebleed, try me again in 25 minutes would you"]
      then: {snooze: {attendance: 2027-01-11 10:40}}
    # under a question
    - turns: ["[fires parents]", "[thread] Remind me never to open the inbox after a weekend, honestly. Just the Okafors and Mrs. Lindqvist, and I'll get to them tomorrow at 9"]
      then: {answer: {parents: the Okafors and Mrs. Lindqvist}}

# The owner of a small bakery
- now: 2027-01-20 09:10   # Wednesday
  schedules:
    flour: {task: place the flour order, cron: "0 11 * * 1,4"}
    dairy: {task: place the dairy order, cron: "0 13 * * 2,5"}
    starter: {task: feed the sourdough starter, cron: "0 16 * * *"}
    wages: {task: run the staff wages, cron: "0 10 * * 5"}
    tasting: {task: wedding cake tasting with the Brennans, at: 2027-01-23 14:00}
    accountant: {task: meet the accountant, at: 2027-01-26 15:30}
    leftovers: {ask: "What was left unsold today?", cron: "30 17 * * 3,6"}
    market: {task: load the van for the farmers market, cron: "30 6 * * 0", paused: true}
  dialogues:
    # agenda
    - turns: ["My brother is threatening to visit and I need to know whether I have a decent excuse, so be a pal and run me through Saturday"]
      then: {agenda: 2027-01-23}
    - turns: ["I'm sat on an upturned bucket trying to do the staff rota and it's not going well, what's on my plate next week, the whole of it?"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["I've a shoebox of receipts giving me dirty looks and I'd like to know how long I can go on ignoring it, when is it I'm seeing the accountant?"]
      then: {shows: [accountant]}
    # one occurrence
    - turns: ["Somebody, and it was me, typed 40 sacks instead of 4 on Monday, we're practically using them as furniture, so leave out tomorrow's flour order"]
      then: {skip: {flour: [2027-01-21]}}
    - turns: ["Half of them haven't handed in their hours, bless them, they're nineteen, so push this Friday's wages back to 3 in the afternoon, only this once mind"]
      then: {move: {wages: {2027-01-22 10:00: 2027-01-22 15:00}}}
    - turns: ["The walk-in is stuffed to the ceiling and I can't face any more deliveries, could you skip the next order for me", "oh sorry, of course there's two, you're not a mind reader, the dairy one I meant"]
      then: {skip: {dairy: [2027-01-22]}}
    # series
    - turns: ["With this new oven the kitchen's so warm that the poor thing is ravenous, so I want to feed the starter at 7am too every day, on top of the usual one"]
      then: {series: {starter: "0 7,16 * * *"}}
    - turns: ["The creamery has cut its routes, fuel prices apparently, it's always fuel prices, so no dairy order on Tuesdays any more, only the Friday"]
      then: {series: {dairy: "0 13 * * 5"}}
    # news
    - turns: ["So, drama. The bride's mother called in tears, they've eloped to Vermont, and the Brennan tasting is cancelled altogether. I'd already bought the passion fruit."]
      then: {delete: [tasting]}
    # remove, pause, resume
    - turns: ["I'll be honest, counting sad croissants is getting me down, so could you put the unsold question on hold, I don't know how long for, I'll say when"]
      then: {pause: [leftovers]}
    - turns: ["Oh and before I forget, since we sold the thing in the end, you can delete the reminder about descaling the espresso machine"]
      then: {asks: true}
    # away
    - turns: ["I've been kidding myself it was the flour dust but the thermometer says 102, so I'm out sick today and tomorrow, nobody wants me breathing on their buns"]
      then: {skip: {starter: [2027-01-20..2027-01-21], leftovers: [2027-01-20], flour: [2027-01-21]}}
    # undo
    - turns: ["I'm always frazzled by mid afternoon so move the accountant to 11am, same day", "[approve]", "ah, except it's not really up to me is it, I haven't even asked her. Put it back how it was, would you"]
      then: {nothing: true}
    # relative
    - turns: ["Nobody ever fell in love with a fridge-cold cake, my old boss used to say, so remind me 90 minutes before the tasting to take the samples out"]
      then: {new: [{task: samples, at: 2027-01-23 12:30}]}
    # several
    - turns: ["Right, bit of housekeeping while the rye's in. Scrap the accountant meeting, she's gone and retired on me, and remind me Friday at 2pm to find a new bookkeeper"]
      then: {delete: [accountant], new: [{task: bookkeeper, at: 2027-01-22 14:00}]}
    # under a proposal
    - turns: ["remind me tomorrow at 2pm to order cake boxes", "sorry, I've got dough on my thumbs and cake on the brain, that should read order baguette bags, the time's fine"]
      then: {new: [{task: baguette bags, at: 2027-01-21 14:00}]}
    - turns: ["remind me on Saturday at 5pm to clean the grease trap", "you know what, why is it always me, I own the place. Send that to @Sam instead of me"]
      then: {new: [{task: grease trap, at: 2027-01-23 17:00, to: Sam}]}
    # after a reminder
    - turns: ["[fires starter]", "way ahead of you for once in my life, he's been fed and he's bubbling away happily, so you can tick that off"]
      then: {done: [starter]}
    # under a question
    - turns: ["[fires leftovers]", "oh heavens, a whole busload has just walked in and I haven't counted a thing, ask me that again at 6:15"]
      then: {snooze: {leftovers: 2027-01-20 18:15}}
    # small talk
    - turns: ["Morning! Been up since 3:30 and I've already burnt my wrist twice, but the sun's out so I can't complain. Hope you're keeping well in there."]
      then: {nothing: true}

# A retired engineer who volunteers
- now: 2027-01-08 10:40   # Friday
  schedules:
    drops: {task: put in my eye drops, cron: "0 20 * * *"}
    pantry: {task: leave for the food pantry shift, cron: "30 8 * * 2,4"}
    recycling: {task: wheel out the recycling, cron: "0 19 * * 1"}
    bridge: {task: set up the tables for bridge club, cron: "0 13 * * 5"}
    hearing: {task: go to the hearing aid fitting, at: 2027-01-13 14:30}
    library: {task: return the library books, at: 2027-01-12 16:00}
    niece: {task: collect Josie from the airport, at: 2027-01-23 17:00}
    smoke: {task: test the smoke detectors, cron: "0 10 1 * *"}
    knee: {ask: "How has the knee been this week?", cron: "0 17 * * 0"}
  dialogues:
    # agenda
    - turns: ["Forgive an old man, I did write it on an envelope but then I mailed the envelope. Is there anything I'm supposed to be doing on the 13th?"]
      then: {agenda: 2027-01-13}
    - turns: ["They're forecasting a foot of snow, though they said that last time and we got drizzle, so what do I have this weekend?", "Well, that I can manage from an armchair. What about Monday, in case the plow hasn't been by?"]
      then: {agenda: 2027-01-11}
    # find
    - turns: ["My sister will never let me hear the end of it if I leave her daughter standing at the curb, so do put my mind at rest, what time have you got me down for the airport?"]
      then: {shows: [niece]}
    # one occurrence
    - turns: ["A troop of scouts is coming in to earn some badge or other and they don't need us old-timers underfoot, so I won't be going to the pantry on the 14th"]
      then: {skip: {pantry: [2027-01-14]}}
    - turns: ["The town sent round a leaflet, collections run a day late for Dr. King's birthday, so the recycling on the 18th wants to go to the 19th instead, if you'd be so kind"]
      then: {move: {recycling: {2027-01-18 19:00: 2027-01-19 19:00}}}
    - turns: ["We're going to the pictures, first time in years, and I can hardly be tipping my head back in row F, so make tonight's eye drops 10 o'clock"]
      then: {move: {drops: {2027-01-08 20:00: 2027-01-08 22:00}}}
    # series
    - turns: ["It gets dark so early and I very nearly went over on the ice last week, so let's have the recycling at 4 in future, while I can still see my feet"]
      then: {series: {recycling: "0 16 * * 1"}}
    - turns: ["Muriel cornered me by the canned goods and you simply can't say no to Muriel, so it seems I now do the pantry shift on Saturdays as well"]
      then: {series: {pantry: "30 8 * * 2,4,6"}}
    # news
    - turns: ["I happened to be passing on my walk yesterday, and I'd given up on the Churchill anyhow, so the library books have already been returned"]
      then: {delete: [library]}
    - turns: ["Just had Josie on the telephone, talks a mile a minute, but I gather the airline has changed her flight and the airport pickup is now 7:30 that evening"]
      then: {move: {niece: {2027-01-23 17:00: 2027-01-23 19:30}}}
    # remove, pause, resume
    - turns: ["They're sanding the floor of the church hall, and about time too, so please suspend bridge club until February 1"]
      then: {skip: {bridge: [2027-01-08..2027-01-31]}}
    # away
    - turns: ["An old Navy friend has asked us down to Sarasota and my wife had the bags out before I'd hung up, so we'll be on vacation from January 25 to January 29, no need to send me anything"]
      then: {skip: {drops: [2027-01-25..2027-01-29], pantry: [2027-01-26, 2027-01-28], recycling: [2027-01-25], bridge: [2027-01-29]}}
    # undo
    - turns: ["The knee is as good as it's ever going to get, I reckon, so you may as well delete the knee question", "[approve]", "My wife has been reading over my shoulder and I am informed that was a mistake. Would you kindly reverse it."]
      then: {nothing: true}
    # relative
    - turns: ["I know myself, I'll be out in the garage and lose all track, so could I have an extra warning 45 minutes ahead of the hearing aid fitting"]
      then: {new: [{task: hearing aid, at: 2027-01-13 13:45}]}
    # several
    - turns: ["I hate to give you two jobs at once, but as we'll have a house full of painters, skip the recycling on the 11th and skip bridge club on the 15th"]
      then: {skip: {recycling: [2027-01-11], bridge: [2027-01-15]}}
    # under a proposal
    - turns: ["remind me tomorrow at 11am to buy rock salt", "Yes, that's exactly right, go ahead, I wish the people at the pharmacy listened half as well"]
      then: {new: [{task: rock salt, at: 2027-01-09 11:00}]}
    - turns: ["remind me on Wednesday at 10am to call the roofer", "Hold your horses, before I agree to that, what else have I got on Wednesday?", "Hm, one ordeal a day is plenty at my age, so make the roofer Thursday instead"]
      then: {new: [{task: roofer, at: 2027-01-14 10:00}]}
    # after a reminder
    - turns: ["[fires bridge]", "The tai chi ladies are still in the hall and I haven't the heart to hurry them, so I'll see to it at 1:30, give me a shout then"]
      then: {snooze: {bridge: 2027-01-08 13:30}}
    - turns: ["[fires drops]", "All done, both eyes, and for once more went in than down my collar"]
      then: {done: [drops]}
    # small talk
    - turns: ["Nothing needed, I only wanted to say that I was on time for everything last Tuesday and my wife thinks I've been replaced. Much obliged, and have a good weekend."]
      then: {nothing: true}

# A doctoral student in a biology lab
- now: 2027-01-26 11:30   # Tuesday
  schedules:
    cells: {task: split the cell cultures, cron: "0 14 * * 2,5"}
    labmeeting: {task: go to lab meeting, cron: "0 10 * * 3"}
    grading: {task: grade the problem sets, cron: "0 19 * * 1,4"}
    abstract: {task: submit the conference abstract, at: 2027-01-29 16:00}
    nitrogen: {task: top up the liquid nitrogen, at: 2027-01-26 13:00}
    callmom: {task: call Mom, cron: "0 12 * * 6"}
    calllandlord: {task: call the landlord about the radiator, at: 2027-01-28 09:30}
    thesis: {ask: "How much thesis did you write today?", cron: "0 18 * * 1-5"}
    climbing: {task: go bouldering, cron: "0 15 * * 0", paused: true}
  dialogues:
    # agenda
    - turns: ["ok so I just spent two hours in the microscope room and I no longer have any concept of time or self, what's left for me today"]
      then: {agenda: 2027-01-26}
    - turns: ["someone in the group chat is organizing karaoke and I'm trying to work out if I can be a person for once, so like, how bad is my Friday looking"]
      then: {agenda: 2027-01-29}
    # find
    - turns: ["I slept in a hat last night, an actual hat, indoors, so please tell me past me set up something about the radiator"]
      falls_short: missed
      then: {shows: [calllandlord]}
    - turns: ["dumb question, sorry, my roommate keeps asking and I keep changing the subject, but do I still have a bouldering reminder somewhere?", "ha ok, no more hiding I guess, my wrist's been fine for weeks, go ahead and unpause it"]
      then: {resume: [climbing]}
    # one occurrence
    - turns: ["my advisor is stuck in Denver, which is terrible for her and amazing for me because I have zero data, so lab meeting isn't happening tomorrow"]
      then: {skip: {labmeeting: [2027-01-27]}}
    - turns: ["just peeked and they're nowhere near ready, lazy little things, so can today's cell split go to tomorrow at 11am, the rest of them stay as they are"]
      then: {move: {cells: {2027-01-26 14:00: 2027-01-27 11:00}}}
    - turns: ["remind me when grading is again? I swear I block it out as a defense mechanism", "right, ugh, so the professor gave everyone an extension without telling me, classic, skip the Thursday one this week"]
      then: {skip: {grading: [2027-01-28]}}
    # series
    - turns: ["after like forty emails and two polls, because scientists, lab meeting is permanently going to be Thursdays at 3pm"]
      then: {series: {labmeeting: "0 15 * * 4"}}
    - turns: ["I've accepted that I only write after dinner, like some kind of raccoon, so the answer at 6 is always zero, could you ask the thesis question at 10pm going forward"]
      then: {series: {thesis: "0 22 * * 1-5"}}
    # news
    - turns: ["the universe loves me?? just got the email, apparently nobody else was ready either, the abstract deadline has been extended to February 5"]
      then: {move: {abstract: {2027-01-29 16:00: 2027-02-05 16:00}}}
    # remove, pause, resume
    - turns: ["so I got picked for jury duty, me, who can't choose a sandwich, anyway please clear everything off this Thursday"]
      then: {skip: {grading: [2027-01-28], thesis: [2027-01-28]}, delete: [calllandlord]}
    - turns: ["sorry, typing this with one glove on so I'll be quick, can you delete the call reminder, I really don't need it anymore"]
      then: {asks: true}
    # away
    - turns: ["I am taking actual time off, I know, alert the press, I'm gone February 8 to 10 to sit in a cabin and not think about proteins"]
      then: {skip: {cells: [2027-02-09], labmeeting: [2027-02-10], grading: [2027-02-08], thesis: [2027-02-08..2027-02-10]}}
    # undo
    - turns: ["I can't take the daily guilt, please just pause the thesis question", "ok that was cowardly and I felt bad immediately, I take it back, undo"]
      then: {nothing: true}
    # relative
    - turns: ["I always forget and then stand around for ages like a lemon, so half an hour before every cell split can you remind me to warm the media"]
      then: {new: [{task: warm the media, cron: "30 13 * * 2,5"}]}
    # under a proposal
    - turns: ["remind me tomorrow at 4pm to order pipette tips", "oh wait, lol, the tech just walked past with literally six boxes of them, so never mind, don't set that"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires nitrogen]", "done, still have all ten fingers, and since that tank leaks like a sieve remind me again on February 2 at 1pm please"]
      then: {done: [nitrogen], new: [{task: liquid nitrogen, at: 2027-02-02 13:00}]}
    - turns: ["[fires cells]", "argh, the new postdoc is hogging the hood and I'm too polite to say anything, come back in an hour?"]
      then: {snooze: {cells: 2027-01-26 15:00}}
    # under a question
    - turns: ["[fires thesis]", "so, funny story, I meant to do a whole chapter but it ended up being about 300 words of methods and a really beautiful figure caption"]
      then: {answer: {thesis: 300 words of methods}}
    # small talk
    - turns: ["not asking for anything, it just hit me in the elevator that you message me more than any human does, which is bleak but also thank you lol, see you at 2"]
      then: {nothing: true}

# A property manager with a rescue dog
- now: 2027-01-14 13:15   # Thursday
  schedules:
    tickets: {task: go through the maintenance tickets, cron: "0 9 * * 1-5"}
    owners: {task: email the owners their update, cron: "0 16 * * 4"}
    rent: {task: chase late rent, cron: "0 11 5 * *"}
    puppy: {task: take Waffles to obedience class, cron: "0 10 * * 6"}
    elevator: {task: attend the elevator inspection, at: 2027-01-19 10:30}
    sprinkler: {task: attend the sprinkler inspection, at: 2027-01-27 14:00}
    haircut: {task: get my haircut, at: 2027-01-15 17:30}
    vacancies: {ask: "Which units are still vacant?", cron: "0 15 * * 1,4"}
    lawn: {task: check on the landscapers, cron: "0 8 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["The guy in 4B wants a sit-down about his upstairs neighbor's clogs, yes, clogs, and before I promise him anything I'd better see what I've got going on Tuesday"]
      then: {agenda: 2027-01-19}
    - turns: ["I'm on hold with the water company, eleven minutes and counting, so I may as well get organized, lay out tomorrow for me would you"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["The insurance lady is on the other line being very patient with me, which of my reminders are about inspections?"]
      then: {shows: [elevator, sprinkler]}
    # one occurrence
    - turns: ["Absolutely nothing has happened this week, touch wood, and I'm not going to write three paragraphs saying so, let's give today's owners email a miss"]
      then: {skip: {owners: [2027-01-14]}}
    - turns: ["Payroll at the hospital is running late next month and that's half my tenants, I'm not a monster, so just for February move the rent chasing from the 5th to the 9th"]
      then: {move: {rent: {2027-02-05 11:00: 2027-02-09 11:00}}}
    - turns: ["The trainer's having her shoulder done, and I'm choosing to believe that's unrelated to my dog, so no obedience class on the 23rd or the 30th"]
      then: {skip: {puppy: [2027-01-23, 2027-01-30]}}
    # series
    - turns: ["when does the maintenance tickets thing go off again? I only ever see it hours after the fact", "yeah, see, I'm still stuck on the bridge at that hour, every single morning, so make it 10:30 from here on out"]
      then: {series: {tickets: "30 10 * * 1-5"}}
    - turns: ["Proud parent moment, he's been promoted to the intermediate group despite eating a cone, so beginning February 6 Waffles's class is at 11:30 every Saturday"]
      then: {series: {puppy: {cron: "30 11 * * 6", from: 2027-02-06}}}
    # news
    - turns: ["Got a voicemail from the city, mostly wind noise, but the gist is the inspection's been bumped to the 29th", "sorry, I forget I'm blessed with two of them, it's the sprinkler one"]
      then: {move: {sprinkler: {2027-01-27 14:00: 2027-01-29 14:00}}}
    # remove, pause, resume
    - turns: ["My partner says she likes it long, and frankly that's thirty-five bucks saved, so you can toss the haircut reminder"]
      then: {delete: [haircut]}
    - turns: ["Head office is moving us onto some portal and nobody knows when it'll be over, least of all head office, so pause both the owners update and the vacant units question for the time being"]
      then: {pause: [owners, vacancies]}
    # away
    - turns: ["I've got use-it-or-lose-it days and I refuse to lose them, so I'm taking Monday off, going to lie on the couch under the dog"]
      then: {skip: {tickets: [2027-01-18], vacancies: [2027-01-18]}}
    # undo
    - turns: ["skip the maintenance tickets tomorrow, I'm showing apartments all morning and won't be near a desk", "and skip obedience class this Saturday too, I doubt I'll have the strength", "no, scratch that last one, he just stole an entire sandwich, he clearly needs to go"]
      then: {skip: {tickets: [2027-01-15]}}
    # relative
    - turns: ["Last year Mrs. Abruzzo got stranded in the lobby with her groceries and I'm still hearing about it, so the day before the elevator inspection remind me to put up notices"]
      then: {new: [{task: notices, at: 2027-01-18 10:30}]}
    # several
    - turns: ["Okay, brain dump from the stairwell, apologies for the state of it: on Monday at 2pm remind me to rekey unit 7, and then on Wednesday at 11am to get a quote for the awning, that's all, I think"]
      then: {new: [{task: rekey unit 7, at: 2027-01-18 14:00}, {task: awning, at: 2027-01-20 11:00}]}
    # under a proposal
    - turns: ["remind me tomorrow at noon to read the gas meters", "[approve]", "and of course the second I click it I remember the super has the key till after lunch, sorry, can that be 2:30 instead"]
      then: {new: [{task: gas meters, at: 2027-01-15 14:30}]}
    - turns: ["remind me to restock the laundry room change machine", "oh, a time, yes, that would help wouldn't it, um, the bank's quietest early on so let's go with Wednesday at 9:30am"]
      then: {new: [{task: change machine, at: 2027-01-20 09:30}]}
    # after a reminder
    - turns: ["[fires owners]", "Would love to, but I'm currently standing in two inches of water in 2A, so hit me with this again tomorrow at 8am when I have dry socks"]
      then: {snooze: {owners: 2027-01-15 08:00}}
    # under a question
    - turns: ["[fires vacancies]", "sorry, totally unrelated, I'll get to that, but my mother's texting me about brunch, what have I got on Saturday?"]
      then: {agenda: 2027-01-16}
    # small talk
    - turns: ["Phew, what a morning, and it's somehow only Thursday. Anyway, ignore me, I'm just eating a burrito in my truck and felt like saying hi"]
      then: {nothing: true}

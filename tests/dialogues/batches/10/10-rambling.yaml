# Voice: rambling.
# Runs the office of a community theatre
- now: 2027-01-12 08:15  # Tuesday
  schedules:
    takings: {task: bank the box office takings, cron: "0 11 * * 1,4"}
    boiler: {task: check the boiler pressure, cron: "45 8 * * 1-5"}
    newsletter: {task: draft the patrons newsletter, cron: "0 14 * * 3"}
    costumes: {task: return the hired costumes, at: 2027-01-15 13:00}
    tuner: {task: let the piano tuner in, at: 2027-01-19 10:00}
    optician: {task: see the optician, at: 2027-01-23 11:30}
    tickets: {ask: "How many tickets did we sell?", cron: "0 17 * * 2,5"}
    aqua: {task: go to aqua aerobics, cron: "30 18 * * 4", paused: true}
  dialogues:
    - turns: ["My cousin is threatening to descend on me this Friday, with the spaniel, so before I say yes to her could you tell me what I've got on that day?"]
      then: {agenda: 2027-01-15}
    - turns: ["I've left my diary on the bus, would you believe, second time this winter. What does tomorrow hold for me?", "Oh that's not so dreadful, I'd been bracing myself. And how about Thursday, while I have you?"]
      then: {agenda: 2027-01-14}
    - turns: ["The musical director keeps cornering me in the corridor about it and I just smile and nod, so when exactly is the piano tuner?"]
      then: {shows: [tuner]}
    - turns: ["We had all of nine people in at the weekend and every one of them paid by card, so don't bother me about banking the takings this Thursday, there's nothing in the tin."]
      then: {skip: {takings: [2027-01-14]}}
    - turns: ["Sorry to be a pest, but the photographer still hasn't sent the pictures, so could tomorrow's newsletter drafting slide over to Friday at 10am? Only this once, he's normally very good."]
      then: {move: {newsletter: {2027-01-13 14:00: 2027-01-15 10:00}}}
    - turns: ["I shall be up a ladder with a mouthful of pins at five, so would you hold today's tickets question back until 6:30, there's a dear"]
      then: {move: {tickets: {2027-01-12 17:00: 2027-01-12 18:30}}}
    - turns: ["They've changed the bus timetable, without consulting anybody naturally, and I'm never in the building by 8:45 now, so the boiler check had better be 9:20 going forward."]
      then: {series: {boiler: "20 9 * * 1-5"}}
    - turns: ["The treasurer has been muttering about cash sitting in the drawer, and I suppose he has a point, so please add Fridays to banking the takings, on top of the days it has already."]
      then: {series: {takings: "0 11 * * 1,4,5"}}
    - turns: ["Well, the optician's just rung, lovely girl, terribly apologetic, and they've had to put me back to the 30th, same time as before."]
      then: {move: {optician: {2027-01-23 11:30: 2027-01-30 11:30}}}
    - turns: ["The physio says my knee is as good as it's ever going to be, which I'm choosing to take as praise, so you can wake the aqua aerobics reminder up again."]
      then: {resume: [aqua]}
    - turns: ["Between you and me I don't think a single soul reads the patrons newsletter, and the committee has finally agreed, so get rid of that reminder for good, and good riddance."]
      then: {delete: [newsletter]}
    - turns: ["I'm being whisked off to the coast, my son's idea, in January if you please, so I'll be away from the 25th through the 28th and shan't want any of the usual nudges."]
      then: {skip: {takings: [2027-01-25, 2027-01-28], boiler: [2027-01-25..2027-01-28], newsletter: [2027-01-27], tickets: [2027-01-26]}}
    - turns: ["The engineer will be crawling all over it himself, so leave out the boiler check tomorrow, would you", "Oh, I'm a goose, I was looking at last year's letter. Please undo what I just did."]
      then: {nothing: true}
    - turns: ["It always takes an age to shift all the clutter off the lid, so forty-five minutes before the piano tuner could you remind me to clear the stage?"]
      then: {new: [{task: clear the stage, at: 2027-01-19 09:15}]}
    - turns: ["Two things while they're in my head, as they won't stay there: remind me on Thursday at 10am to order interval ice creams, and at 3pm to proofread the programme."]
      then: {new: [{task: ice creams, at: 2027-01-14 10:00}, {task: proofread the programme, at: 2027-01-14 15:00}]}
    - turns: ["Remind me tomorrow at 1pm to phone the printers", "Ah, now, hang on, they all troop off to lunch then and nobody picks up, so we'd better say half past two."]
      then: {new: [{task: phone the printers, at: 2027-01-13 14:30}]}
    - turns: ["Remind me on Friday at 4pm to test the smoke machine", "Come to think of it that ought to go to @Lee instead of me, I only ever set the alarms off with the wretched thing."]
      then: {new: [{task: smoke machine, at: 2027-01-15 16:00, to: Lee}]}
    - turns: ["[fires boiler]", "Yes yes, I know, but somebody's walked off with the cellar key and I've got to go hunting, so try me again in 25 minutes."]
      then: {snooze: {boiler: 2027-01-12 09:10}}
    - turns: ["[fires tickets]", "[thread] Forty-two, which would have been fifty if the bowls club hadn't rung to cancel Saturday, the rotters"]
      then: {answer: {tickets: Forty-two}}
    - turns: ["Good morning! Perishing out there today, isn't it, I can hardly feel my fingers. Don't mind me, I only came to say hello."]
      then: {nothing: true}

# Has a small landscaping firm and a teenage daughter
- now: 2027-01-07 10:20  # Thursday
  schedules:
    payroll: {task: run crew payroll, cron: "0 15 * * 5"}
    salt: {task: count the salt bags, cron: "30 7 * * 1,3,5"}
    insulin: {task: give Biscuit his insulin, cron: "0 19 * * *"}
    truckins: {task: renew the truck insurance, at: 2027-01-14 09:00}
    trucktires: {task: take the truck in for tires, at: 2027-01-12 13:00}
    recital: {task: go to Nora's cello recital, at: 2027-01-16 16:00}
    quotes: {task: chase unsigned quotes, cron: "0 11 * * 2,4"}
    hours: {ask: "Which properties got plowed?", cron: "30 16 * * 4"}
  dialogues:
    - turns: ["So my brother-in-law wants to drag me ice fishing at some point and I'm kind of hoping for an excuse, can you run me through everything I have next week?"]
      then: {agenda: 2027-01-11..2027-01-17}
    - turns: ["Been up since four and my brain is basically oatmeal, so help a guy out, what's still left for today?"]
      then: {agenda: 2027-01-07}
    - turns: ["My wife swears I put something in here about the cello recital and I swore I did too, but honestly I was bluffing. Did I?"]
      then: {shows: [recital]}
    - turns: ["I'm sitting here with a pile of paperwork on the dash trying to get organized for once, which reminders do I have that mention the truck?"]
      then: {shows: [truckins, trucktires]}
    - turns: ["The bank's doing some kind of system upgrade, they sent like six emails about it, so I need tomorrow's payroll at noon instead, just that one, the rest are fine where they are."]
      then: {move: {payroll: {2027-01-08 15:00: 2027-01-08 12:00}}}
    - turns: ["Biscuit's staying over at my mom's and she does his shots better than I do, retired nurse and all, so no insulin reminder this Saturday or Sunday please."]
      then: {skip: {insulin: [2027-01-09, 2027-01-10]}}
    - turns: ["Hey, sorry, I know I'm always messing with stuff, but can you push the truck thing back a day? Everything's kind of piling up."]
      then: {asks: true}
    - turns: ["Turns out counting salt three times a week is overkill, it's not like it wanders off, so take Wednesdays off that one and leave the other days alone."]
      then: {series: {salt: "30 7 * * 1,5"}}
    - turns: ["We got a new bookkeeper coming on and boy does she have opinions, so starting February 1 payroll needs to be at 10am, still Fridays, and January stays how it is."]
      then: {series: {payroll: {cron: "0 10 * * 5", from: 2027-02-01}}}
    - turns: ["You'll be proud of me, I was stuck in line at the dump with nothing to do and I went ahead and renewed the truck insurance right there on my phone."]
      then: {delete: [truckins]}
    - turns: ["We honestly can't take on one more customer, good problem to have I guess, so put the quote chasing on ice for now and I'll holler when I want it back."]
      then: {pause: [quotes]}
    - turns: ["Welp, got a jury summons, of all the luck, so go ahead and clear everything off Tuesday the 12th, the whole day."]
      then: {skip: {quotes: [2027-01-12], insulin: [2027-01-12]}, delete: [trucktires]}
    - turns: ["Whole family's heading down to Florida, dog included, first real vacation in three years, so I'm out January 18 through January 22."]
      then: {skip: {payroll: [2027-01-22], salt: [2027-01-18, 2027-01-20, 2027-01-22], insulin: [2027-01-18..2027-01-22], quotes: [2027-01-19, 2027-01-21], hours: [2027-01-21]}}
    - turns: ["I figure I can squeeze one more winter out of these, so delete the tires reminder", "[approve]", "Yeah, so I just went out and actually looked at them and they're balder than I am. Bring that back, would you?"]
      then: {nothing: true}
    - turns: ["Last year I was the only dad who showed up empty-handed and I still hear about it, so remind me to buy flowers two hours before the recital."]
      then: {new: [{task: buy flowers, at: 2027-01-16 14:00}]}
    - turns: ["Remind me every Monday at 8am to grease the plow", "You know what, with the beating that thing takes, better throw in Thursdays as well, same time's fine."]
      then: {new: [{task: grease the plow, cron: "0 8 * * 1,4"}]}
    - turns: ["Remind me Saturday at 10am to pick up the chainsaw", "Aw, never mind, forget I asked, my neighbor just texted that he's going by there anyhow."]
      then: {nothing: true}
    - turns: ["[fires quotes]", "Okay, that's all taken care of, called every last one of them and only got hung up on once, which is a personal best."]
      then: {done: [quotes]}
    - turns: ["[fires hours]", "Oh man, I'm halfway up somebody's driveway with a shovel and the list is back in the cab, can you ask me that again at 6?"]
      then: {snooze: {hours: 2027-01-07 18:00}}
    - turns: ["Just gotta say, you've saved my bacon about five times since Monday and nobody ever thanks the robot, so thanks, buddy."]
      then: {nothing: true}

# A postdoc in a marine biology lab
- now: 2027-01-18 09:05  # Monday
  schedules:
    tanks: {task: test the tank salinity, cron: "0 10 * * 1-5"}
    labmtg: {task: go to lab meeting, cron: "0 13 * * 3"}
    journal: {task: read the paper for journal club, cron: "0 16 * * 4"}
    grandma: {task: video call Grandma, cron: "0 12 * * 0"}
    abstract: {task: submit the conference abstract, at: 2027-01-22 15:00}
    visa: {task: go to the visa appointment, at: 2027-01-26 11:00}
    parcel: {task: collect the dry ice parcel, at: 2027-01-18 14:00}
    words: {ask: "What did you write today?", cron: "30 17 * * 1,4"}
    climb: {task: go bouldering, cron: "0 19 * * 2", paused: true}
  dialogues:
    - turns: ["I've just promised a student I'd look at her poster on Wednesday without checking anything first, classic me, so what have I already got on Wednesday?"]
      then: {agenda: 2027-01-20}
    - turns: ["Okay so I'm told normal people have lives outside the lab and I'd like to try it, is there anything on for me this coming weekend?"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["I woke up in a cold sweat about this, which is probably not healthy, but do I have a reminder anywhere about paying my parking fine?"]
      then: {asks: true}
    - turns: ["Our PI is stranded in an airport somewhere, she sent a very sad selfie, so lab meeting isn't happening this week."]
      then: {skip: {labmtg: [2027-01-20]}}
    - turns: ["Grandma has a birthday lunch to go to, her social life is honestly better than mine, so this Sunday's call needs to be on Saturday instead, usual time."]
      then: {move: {grandma: {2027-01-24 12:00: 2027-01-23 12:00}}}
    - turns: ["Remind me, because I genuinely never retain this, when does the journal club reading come up?", "Right, of course, and I'm booked on the microscope then, typical. Could you make it an hour earlier, but only this week?"]
      falls_short: missed
      then: {move: {journal: {2027-01-21 16:00: 2027-01-21 15:00}}}
    - turns: ["After the poll to end all polls, forty replies, I'm not exaggerating, lab meeting is going to be on Tuesdays at 2pm permanently, so could you fix mine to match?"]
      then: {series: {labmtg: "0 14 * * 2"}}
    - turns: ["The new urchins are absolute divas and apparently don't observe weekends, so the salinity test has to be every single day now, sorry, same hour as always."]
      then: {series: {tanks: "0 10 * * *"}}
    - turns: ["Best email I've had all year: the organisers extended the deadline, so submitting the abstract is now January 29 at 3pm. I could cry."]
      then: {move: {abstract: {2027-01-22 15:00: 2027-01-29 15:00}}}
    - turns: ["I say this with love, but the what-did-you-write question is just making me feel guilty while I'm buried in experiments, so please pause it and start again on February 1."]
      then: {skip: {words: [2027-01-18..2027-01-31]}}
    - turns: ["Let's be honest with each other, I'm never going back to bouldering, I've even sold the shoes, so you may as well delete it rather than leave it lying around paused."]
      then: {delete: [climb]}
    - turns: ["Ugh, I think the undergrads have given me their plague, I'm shivering under two duvets, so I'm taking today as a sick day."]
      then: {skip: {tanks: [2027-01-18], words: [2027-01-18]}}
    - turns: ["Could you put the visa appointment at 2pm instead, I'm fairly sure that's what the letter said", "[approve]", "Aaand I've found the letter, it was my bookmark, and I had it right the first time. Revert that please, sorry."]
      then: {nothing: true}
    - turns: ["They sent me home last time over one missing page and I'm still bitter, so the day before the visa appointment remind me to print my bank statements."]
      then: {new: [{task: bank statements, at: 2027-01-25 11:00}]}
    - turns: ["Bit of housekeeping, bear with me: scrap the dry ice parcel one, since the courier has managed to lose it, and remind me tomorrow at 11am to reorder the enzymes."]
      then: {delete: [parcel], new: [{task: reorder the enzymes, at: 2027-01-19 11:00}]}
    - turns: ["Remind me on Thursday at 9am to defrost the freezer", "Wait, before I commit to anything, because I do have form here, what else is on Thursday?", "Okay, that's survivable, so yes, go ahead with the freezer one."]
      then: {new: [{task: defrost the freezer, at: 2027-01-21 09:00}]}
    - turns: ["Remind me tomorrow at 3pm to order pipettes", "Oops, no, we've got pipettes coming out of our ears, I meant it to say order gloves. Time's fine though."]
      then: {new: [{task: order gloves, at: 2027-01-19 15:00}]}
    - turns: ["[fires parcel]", "Got it, it's safely in the cold room, so mark that done, and since there's a second box on the way remind me again on Thursday at 2pm."]
      then: {done: [parcel], new: [{task: dry ice parcel, at: 2027-01-21 14:00}]}
    - turns: ["[fires words]", "[thread] Delete half the methods section, was my supervisor's advice, so technically minus 300 words, but I'm redoing it tomorrow at 9, promise"]
      then: {answer: {words: minus 300 words}}
    - turns: ["Random thought while the centrifuge spins down, do you ever get bored of telling people the same thing every day? I would, I think."]
      then: {nothing: true}

# Retired, looks after her husband and helps at a food pantry
- now: 2027-01-27 11:10  # Wednesday
  schedules:
    amdrops: {task: do Walt's morning eye drops, cron: "0 8 * * *"}
    pmdrops: {task: do Walt's evening eye drops, cron: "0 20 * * *"}
    pantry: {task: open up the food pantry, cron: "30 9 * * 2,4"}
    bins: {task: put the trash cans out, cron: "0 17 * * 3"}
    mahjong: {task: go to mahjong at Irene's, cron: "0 14 * * 5"}
    cardio: {task: drive Walt to the cardiologist, at: 2027-02-02 13:30}
    library: {task: return the library books, at: 2027-01-30 10:00}
    dues: {task: pay the condo dues, cron: "0 10 1 * *"}
    bp: {ask: "What was Walt's blood pressure?", cron: "0 12 * * 1,3"}
  dialogues:
    - turns: ["The man about the dishwasher wants to come on February 2nd and of course he can't say what time, they never can, so would you show me what that day looks like?"]
      then: {agenda: 2027-02-02}
    - turns: ["Our granddaughter may drive down, if her car behaves itself, so tell me dear, what have we got on Saturday?", "Now she's written to say it may be the day after that, young people, honestly. What's on then?"]
      then: {agenda: 2027-01-31}
    - turns: ["That woman from the board gave me such a look in the elevator that I've started to wonder, when is it you tell me about the condo dues?"]
      then: {shows: [dues]}
    - turns: ["Poor Irene is having her floors done and all the furniture is out on the porch, so there won't be any mahjong on February 5th, though we're still on for this week."]
      then: {skip: {mahjong: [2027-02-05]}}
    - turns: ["The town says pickup is running a day behind on account of the snow, so could you do today's trash cans reminder tomorrow instead? It's only for this week."]
      then: {move: {bins: {2027-01-27 17:00: 2027-01-28 17:00}}}
    - turns: ["We're invited to the Hendersons' for supper and you know how he goes on, so tonight's eye drops will have to be at 9:30 rather than 8."]
      then: {move: {pmdrops: {2027-01-27 20:00: 2027-01-27 21:30}}}
    - turns: ["Walt has taken to sleeping in, and after forty years at the post office I say let him, so would you change the eye drops to 8:45 from here on? The morning ones, I mean."]
      then: {series: {amdrops: "45 8 * * *"}}
    - turns: ["Irene says all the hosting has gotten to be too much, so the mahjong reminder ought to read go to mahjong at the senior center, if you'd be so kind. Same day and time."]
      then: {text: {mahjong: senior center}}
    - turns: ["I was all set to go hunting for my boots, but that nice boy next door has already put the trash cans out for this week, bless his heart."]
      then: {skip: {bins: [2027-01-27]}}
    - turns: ["The cardiologist's office just telephoned, and after ten minutes of that awful music it turns out Walt's visit has been changed to February 9 at 10:15 in the morning."]
      then: {move: {cardio: {2027-02-02 13:30: 2027-02-09 10:15}}}
    - turns: ["The doctor is very pleased with him and says we can stop one of the two lots of eye drops, isn't that wonderful, so you can take that reminder away."]
      then: {asks: true}
    - turns: ["Our daughter is taking over here and packing me off to a spa, I did protest, so I'll be away this Saturday and Sunday and you can hush all my regular things."]
      then: {skip: {amdrops: [2027-01-30, 2027-01-31], pmdrops: [2027-01-30, 2027-01-31]}}
    - turns: ["Would you pause the food pantry one for the time being, my hip has been acting up something terrible", "Oh, now I feel guilty, they're so short of hands and I can always sit on a stool. I take that back, put it the way it was."]
      then: {nothing: true}
    - turns: ["Our train into the city leaves at 11:40 on Saturday morning, we're seeing a matinee, and Walt does dawdle so, would you give me a warning about the train an hour and a half beforehand?"]
      then: {new: [{task: train, at: 2027-01-30 10:10}]}
    - turns: ["They're saying we'll get eight inches, and I'm not driving in that for anybody, so skip the pantry tomorrow and skip mahjong this Friday as well."]
      then: {skip: {pantry: [2027-01-28], mahjong: [2027-01-29]}}
    - turns: ["Remind me to mail Joanie's birthday card", "Oh, silly me, I never said when, did I? Let me think, the mailman comes before lunch, so Friday at 10 in the morning."]
      then: {new: [{task: birthday card, at: 2027-01-29 10:00}]}
    - turns: ["Remind me tomorrow at 3pm to pick up the prescriptions", "Yes, that's just exactly right, thank you dear, you're a good deal quicker than the girl at the pharmacy."]
      then: {new: [{task: prescriptions, at: 2027-01-28 15:00}]}
    - turns: ["[fires bins]", "I've got my hands in a meatloaf, dear, and I'm typing this with a knuckle, so come back to me at a quarter to six."]
      then: {snooze: {bins: 2027-01-27 17:45}}
    - turns: ["[fires bp]", "It was 132 over 78, and that's with him grumbling about the cuff the whole time, so I'd call that pretty good."]
      then: {answer: {bp: 132 over 78}}
    - turns: ["Well, I'm off to put the soup on, it's split pea, Walt's favorite. You have yourself a nice afternoon and I expect we'll talk tomorrow."]
      then: {nothing: true}

# A freelance podcast producer with a small child
- now: 2027-01-22 08:40  # Friday
  schedules:
    pickup: {task: pick up Theo from daycare, cron: "15 17 * * 1-5"}
    upload: {task: upload the new episode, cron: "0 7 * * 2"}
    backup: {task: back up the audio drive, cron: "0 12 * * 5"}
    swim: {task: take Theo to swim class, cron: "30 9 * * 6"}
    sponsorinv: {task: send the sponsor invoice, at: 2027-01-25 10:00}
    sponsorad: {task: record the sponsor ad, at: 2027-01-27 14:00}
    mic: {task: call the shop about the broken mic, at: 2027-01-22 10:30}
    guests: {ask: "Which guests did you book?", cron: "0 15 * * 4"}
    spanish: {task: practice Spanish, cron: "0 21 * * 1,3", paused: true}
  dialogues:
    - turns: ["A client just asked if I have 'bandwidth' on Monday, a word I loathe, and I realised I have no clue, so what's lined up for Monday?"]
      then: {agenda: 2027-01-25}
    - turns: ["My partner and I are doing that grim thing where we compare calendars over cereal, so could I get what's due from Tuesday the 26th through Thursday the 28th?"]
      then: {agenda: 2027-01-26..2027-01-28}
    - turns: ["I've had two separate friends lose everything to a dead disk lately and now I'm paranoid, please tell me there's a reminder for backing up the drive, and when's it next?"]
      then: {shows: [backup]}
    - turns: ["I keep having this nagging feeling I switched something off around Christmas and forgot about it, so can you show me which of my reminders are paused?"]
      then: {shows: [spanish]}
    - turns: ["The pool's shut for what the email delicately calls 'an incident', I didn't ask, so we can forget about swim class tomorrow."]
      then: {skip: {swim: [2027-01-23]}}
    - turns: ["Daycare's closing early on Wednesday for staff training, which they told us via a note at the bottom of his backpack, so that day's pickup has to be 3:30."]
      then: {move: {pickup: {2027-01-27 17:15: 2027-01-27 15:30}}}
    - turns: ["My in-laws are in town and insisting on fetching Theo themselves, and who am I to argue, so skip daycare pickup all next week.", "Oh, and the same goes for swim class on the 30th, they want to take him to the zoo, in the cold, good luck to them."]
      then: {skip: {pickup: [2027-01-25..2027-01-29], swim: [2027-01-30]}}
    - turns: ["I fell down an analytics rabbit hole and it seems nobody on earth listens to us early in the week, so let's switch the episode upload to Thursdays for good."]
      then: {series: {upload: "0 7 * * 4"}}
    - turns: ["Big news, Theo's been promoted from Tadpoles to Minnows, we're unbearably proud, and it means swim class is at 10:45 every week now.", "[approve]", "Argh, no, I was reading the wrong row of the timetable, make that 10:15, sorry."]
      then: {series: {swim: "15 10 * * 6"}}
    - turns: ["Couldn't sleep, so I sat in the closet with a blanket over my head like a true professional and the sponsor ad is already recorded, that's one less thing."]
      then: {delete: [sponsorad]}
    - turns: ["We've gone and booked Mexico for the summer and all I can say is 'the apple is red', so I think it's time to unpause my Spanish practice."]
      then: {resume: [spanish]}
    - turns: ["So the sponsor has pulled out, something about 'shifting priorities', I'm fine, it's fine, anyway please remove both sponsor reminders, the invoice and the ad."]
      then: {delete: [sponsorinv, sponsorad]}
    - turns: ["I got talked into speaking at a festival in Toronto, still not sure how, so I'm out of town starting February 2 and back to normal on February 5."]
      then: {skip: {pickup: [2027-02-02..2027-02-04], upload: [2027-02-02], guests: [2027-02-04]}}
    - turns: ["The drive's at my co-host's place, long story, so skip today's backup", "And no swim class tomorrow either, he's got a bit of a sniffle", "Hm, he's now doing laps of the sofa and appears to be in perfect health, so undo that last one."]
      then: {skip: {backup: [2027-01-22]}}
    - turns: ["I've now turned up to the pool twice with no towel and had to dry him with my hoodie, so every week, half an hour before swim class, remind me to pack the towels."]
      then: {new: [{task: pack the towels, cron: "0 9 * * 6"}]}
    - turns: ["Okay, brain dump, apologies in advance: move the sponsor invoice to Tuesday, since their accounts person is off, and also remind me Sunday at 6pm to charge the recorder."]
      then: {move: {sponsorinv: {2027-01-25 10:00: 2027-01-26 10:00}}, new: [{task: charge the recorder, at: 2027-01-24 18:00}]}
    - turns: ["Remind me on Monday at 2pm to write the show notes", "[approve]", "Oh, who am I kidding, I won't even have finished the edit by then, can we make that Wednesday instead?"]
      then: {new: [{task: show notes, at: 2027-01-27 14:00}]}
    - turns: ["[fires mic]", "Tried them and got a voicemail saying they don't open till one, must be nice, so nudge me about it again at 1:15."]
      then: {snooze: {mic: 2027-01-22 13:15}}
    - turns: ["[fires backup]", "I would, truly, but there's a giant export chugging away and I daren't even breathe near the laptop, so give me another hour and a half."]
      then: {snooze: {backup: 2027-01-22 13:30}}
    - turns: ["[fires mic]", "Called them, survived the hold music, and it's under warranty, hallelujah, so you can tick that one off."]
      then: {done: [mic]}

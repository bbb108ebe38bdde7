# Voice: rambling (reasons, asides and apologies around what is wanted).

# A school secretary who looks after her mother
- now: 2027-01-04 08:15        # a Monday
  schedules:
    attendance: {task: send the attendance figures, cron: "45 9 * * 1-5"}
    newsletter: {task: draft the parent newsletter, cron: "0 14 * * 4"}
    choir: {task: leave for choir practice, cron: "30 18 * * 2"}
    mom: {task: fill Mom's pill organizer, cron: "0 17 * * 0"}
    optician: {task: see the optician, at: 2027-01-06 16:00}
    furnace: {task: let the furnace engineer in, at: 2027-01-12 13:00}
    library: {task: return the library books, at: 2027-01-09 10:00}
    supplies: {ask: "Which supplies are running low?", cron: "0 11 * * 1"}
    swim: {task: go lap swimming, cron: "0 7 * * 3,5", paused: true}
  dialogues:
    # agenda
    - turns: ["Sorry to pester you before I've even got my coat off, but my sister wants to do lunch and I never know whether I'm coming or going, so what have I got on Wednesday?"]
      then: {agenda: 2027-01-06}
    - turns: ["I left my paper planner at my mother's, of all places, so could you run me through tomorrow", "oh that's not so bad, I was bracing for worse. And how about Saturday, while I've got you?"]
      then: {agenda: 2027-01-09}
    # find
    - turns: ["I have this nagging feeling I set something up about the furnace, it's been clanking since Christmas, did I actually or did I only dream it?"]
      then: {shows: [furnace]}
    - turns: ["This is probably a silly question, the holidays have turned my brain to soup, but when is it you poke me about the newsletter?"]
      then: {shows: [newsletter]}
    # one occurrence
    - turns: ["So our conductor has come down with laryngitis, poor man, which means no choir for me tomorrow, just the once mind you"]
      then: {skip: {choir: [2027-01-05]}}
    - turns: ["We've got a fire drill on Thursday and I'll be out in the parking lot with a clipboard, so could that day's attendance reminder come at 11 instead, if it's no bother"]
      then: {move: {attendance: {2027-01-07 09:45: 2027-01-07 11:00}}}
    - turns: ["The principal still hasn't written her bit, surprise surprise, so let's push this week's newsletter to Friday and hope for the best"]
      then: {move: {newsletter: {2027-01-07 14:00: 2027-01-08 14:00}}}
    # the series
    - turns: ["The district, in its infinite wisdom, has changed the cutoff again, so the attendance figures need to be at 9:15 from now on, sorry to mess you around"]
      then: {series: {attendance: "15 9 * * 1-5"}}
    - turns: ["I've been thinking, and I always end up in such a rush with it, so would you put Mom's pill organizer on Saturdays instead of Sundays? Same time is fine."]
      then: {series: {mom: "0 17 * * 6"}}
    # news
    - turns: ["Well, the optician's just phoned, very apologetic, something about a broken machine, and my appointment is now Friday at 3:30"]
      then: {move: {optician: {2027-01-06 16:00: 2027-01-08 15:30}}}
    # remove, pause, resume
    - turns: ["You can get rid of the library books one, it turns out my neighbor is going that way and she's taking them for me, she's an absolute saint"]
      then: {delete: [library]}
    - turns: ["Right, new year, new me, and the pool has finally reopened, so go ahead and switch the swimming reminder back on before I lose my nerve"]
      then: {resume: [swim]}
    # away
    - turns: ["I meant to tell you ages ago and it went clean out of my head, I'm away January 19 to 21, it's my cousin's wedding, her third, but who's counting"]
      then: {skip: {attendance: [2027-01-19..2027-01-21], choir: [2027-01-19], newsletter: [2027-01-21]}}
    # undo
    - turns: ["skip the newsletter this week would you, we've only just got back and there is honestly nothing to say", "oh for heaven's sake, I forgot about the bake sale, there's plenty to say. Undo that, sorry"]
      then: {nothing: true}
    # relative
    - turns: ["Knowing me I'll turn up without them like last time, so half an hour before the optician, remind me to find my old glasses"]
      then: {new: [{task: old glasses, at: 2027-01-06 15:30}]}
    # several
    - turns: ["Two things while they're in my head, because they won't be for long: remind me tomorrow at 10 to call the bus company and at 3 to unjam the laminator"]
      then: {new: [{task: bus company, at: 2027-01-05 10:00}, {task: laminator, at: 2027-01-05 15:00}]}
    # under a proposal
    - turns: ["remind me on Friday at 8am to count the field trip money", "oh hang on, what am I saying, the phones are ringing off the hook at 8, better make it 10:30"]
      then: {new: [{task: field trip money, at: 2027-01-08 10:30}]}
    - turns: ["remind me tomorrow at 2pm to order toner", "actually, do you know what, never mind, I've just spotted a whole box of it under my desk"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires attendance]", "I know, I know, but there's a child here with a nosebleed, come back to me in 15 minutes would you"]
      then: {snooze: {attendance: 2027-01-04 10:00}}
    # under a question
    - turns: ["[fires supplies]", "[thread] Remind me never to lend anything to the art room again, honestly. Glue sticks mostly, and the blue paper will be gone by Friday"]
      then: {answer: {supplies: blue paper will be gone by Friday}}

# A bookkeeper with a dog and a son
- now: 2027-01-13 10:20        # a Wednesday
  schedules:
    payroll: {task: run payroll, cron: "0 11 * * 5"}
    sendinv: {task: send client invoices, cron: "0 10 * * 1"}
    chaseinv: {task: chase overdue invoices, cron: "0 15 * * 4"}
    dog: {task: walk Biscuit, cron: "30 12 * * 1-5"}
    trumpet: {task: drive Theo to his trumpet lesson, cron: "15 16 * * 2"}
    tires: {task: get the tires changed, at: 2027-01-19 08:30}
    salestax: {task: file the sales tax return, at: 2027-01-20 14:00}
    cake: {task: pick up the anniversary cake, at: 2027-01-16 11:00}
    hours: {ask: "How many hours did you bill today?", cron: "30 17 * * 1-5"}
  dialogues:
    # agenda
    - turns: ["My wife is asking if I can sneak off for a matinee and I said I'd have to consult my people, that's you by the way, so how is Friday looking?"]
      then: {agenda: 2027-01-15}
    - turns: ["I've got a new client sniffing around and before I go promising him the moon I'd better see everything that's on next week, if you'd be so kind"]
      then: {agenda: 2027-01-18..2027-01-24}
    # find
    - turns: ["Bear with me, I'm only on my first coffee and I think I may have doubled up somewhere, which reminders do I have about invoices?"]
      then: {shows: [sendinv, chaseinv]}
    # one occurrence
    - turns: ["My father-in-law is taking the dog up to the lake tomorrow, they get along better than he and I do frankly, so no need for the Biscuit walk that day"]
      then: {skip: {dog: [2027-01-14]}}
    - turns: ["The bank is doing some sort of maintenance, they sent a very long email about it, anyway the upshot is this Friday's payroll has to go at 9 instead"]
      then: {move: {payroll: {2027-01-15 11:00: 2027-01-15 09:00}}}
    - turns: ["I hate to be a nuisance but could you skip the next invoices reminder, I just can't face it, it's been that sort of month"]
      then: {asks: true}
    # the series
    - turns: ["The vet says he's getting a bit portly, which, aren't we all, so let's have the Biscuit walk on weekends as well, same time"]
      then: {series: {dog: "30 12 * * *"}}
    - turns: ["Theo's teacher is reshuffling all her students, don't ask me why, so starting in February the trumpet reminder should be at 5 rather than 4:15"]
      then: {series: {trumpet: {cron: "0 17 * * 2", from: 2027-02-01}}}
    # news
    - turns: ["You'll be proud of me, I couldn't sleep so I got up and made myself useful, and I've already filed the sales tax return"]
      then: {delete: [salestax]}
    - turns: ["Just got off the phone with the garage, twenty minutes of panpipes on hold, and the tires have been bumped to the 21st, same time"]
      then: {move: {tires: {2027-01-19 08:30: 2027-01-21 08:30}}}
    # remove, pause, resume
    - turns: ["No offense, it's a perfectly good question, but the one about hours billed is getting me down a bit, so put it on hold and I'll tell you when I want it again"]
      then: {pause: [hours]}
    # away
    - turns: ["Ugh, I've caught whatever Theo brought home from school, I sound like a foghorn, so I'm taking today off sick and crawling back to bed"]
      then: {skip: {dog: [2027-01-13], hours: [2027-01-13]}}
    # undo
    - turns: ["Delete the cake reminder, I've decided I'm going to bake one myself, how hard can it be", "[approve]", "So I have now read a recipe and it turns out the answer is very hard. Could you put that back the way it was, please"]
      then: {nothing: true}
    # relative
    - turns: ["The trunk is full of hockey gear and they'll need to get at the spare, so the day before the tires, at 7pm say, remind me to empty the trunk"]
      then: {new: [{task: empty the trunk, at: 2027-01-18 19:00}]}
    # several
    - turns: ["Change of plan, we're going out to a restaurant like grown-ups, so scrap the cake one and remind me tomorrow at noon to book a table, sorry for the runaround"]
      then: {delete: [cake], new: [{task: book a table, at: 2027-01-14 12:00}]}
    # under a proposal
    - turns: ["remind me every Monday at 4pm to back up the ledgers", "oh, and Wednesdays too come to think of it, I lost a whole week's work once and I've never really gotten over it"]
      then: {new: [{task: back up the ledgers, cron: "0 16 * * 1,3"}]}
    - turns: ["remind me on Friday at 2pm to scan the receipts", "wait, sorry, why am I volunteering, I haven't even got the shoebox. That should go to @Sam rather than me"]
      then: {new: [{task: scan the receipts, at: 2027-01-15 14:00, to: Sam}]}
    # after a reminder
    - turns: ["[fires dog]", "Way ahead of you for once, that's done, he rolled in something unspeakable but we both survived"]
      then: {done: [dog]}
    # under a question
    - turns: ["[fires hours]", "oh gosh, I haven't added them up yet and I've got someone on the other line, ask me later would you"]
      then: {snooze: {hours: 2027-01-13 17:50}}
    # small talk
    - turns: ["Morning! Nothing needed, I just thought I'd say hello, it's been bucketing down since 6 and the dog isn't much of a conversationalist"]
      then: {nothing: true}

# A doctoral student in a biology lab
- now: 2027-01-21 13:00        # a Thursday
  schedules:
    flies: {task: flip the fruit fly vials, cron: "0 15 * * 1,4"}
    labmeeting: {task: go to lab meeting, cron: "0 10 * * 2"}
    grading: {task: grade the quizzes, cron: "0 19 * * 3"}
    iron: {task: take my iron tablet, cron: "0 8 * * *"}
    abstract: {task: submit the conference abstract, at: 2027-01-29 12:00}
    landlord: {task: call the landlord about the leak, at: 2027-01-21 14:00}
    haircut: {task: get a haircut, at: 2027-01-26 17:30}
    thesis: {ask: "What did you write for the thesis this week?", cron: "30 16 * * 4"}
    spanish: {task: practice Spanish, cron: "0 21 * * 1-5", paused: true}
  dialogues:
    # agenda
    - turns: ["ok so I've been in the microscope room so long I've lost all sense of time, what's still left for me today?"]
      then: {agenda: 2027-01-21}
    - turns: ["my advisor wants to 'have a chat', which is terrifying, and I need to offer her a slot, so what's on Monday", "hmm ok, and the following day? sorry, just trying to put it off as long as is decent"]
      then: {agenda: 2027-01-26}
    # find
    - turns: ["just had a small heart attack in the hallway because someone said the word deadline, when is my abstract reminder again??"]
      then: {shows: [abstract]}
    # one occurrence
    - turns: ["so apparently half the group is at some retreat I wasn't invited to, not bitter, anyway lab meeting isn't happening on February 2"]
      then: {skip: {labmeeting: [2027-02-02]}}
    - turns: ["my gel is running so slowly I think it might be going backwards, can today's fly vials be at 5 instead, they won't mind, they're flies"]
      then: {move: {flies: {2027-01-21 15:00: 2027-01-21 17:00}}}
    - turns: ["I'm getting bloodwork done and the nurse was weirdly stern about this, so please leave out the iron tablet on Monday and Tuesday"]
      then: {skip: {iron: [2027-01-25, 2027-01-26]}}
    # the series
    - turns: ["let's be honest with each other, I have never once been awake for it, so just make the iron tablet 9:30 every day going forward"]
      then: {series: {iron: "30 9 * * *"}}
    - turns: ["tiny thing, and I know it doesn't really matter, but the prof switched formats on us so could the quizzes one say grade the problem sets instead"]
      then: {text: {grading: problem sets}}
    # news
    - turns: ["oh my god best email ever, they extended the deadline, so the conference abstract has moved to February 5, I could cry"]
      then: {move: {abstract: {2027-01-29 12:00: 2027-02-05 12:00}}}
    # remove, pause, resume
    - turns: ["the other TA owes me big time after the centrifuge incident and is covering for me, so pause the grading until February 8"]
      then: {skip: {grading: [2027-01-27, 2027-02-03]}}
    - turns: ["sorry, this is very last minute of me, but I'm getting dragged to a symposium across town, so can you just clear everything on Tuesday"]
      then: {skip: {labmeeting: [2027-01-26], iron: [2027-01-26]}, delete: [haircut]}
    # away
    - turns: ["my roommate found this cabin with no wifi and says I need to look at a tree, so I'm away this Saturday and Sunday, mute all my stuff for those please"]
      then: {skip: {iron: [2027-01-23..2027-01-24]}}
    # undo
    - turns: ["could you move the haircut to Wednesday, I think that's what the guy said, the dryers were really loud", "[approve]", "ok so I found the little card in my pocket and I had it right the first time, ugh, please revert that"]
      then: {nothing: true}
    # relative
    - turns: ["I always end up running in late with nothing to show and it's becoming my whole reputation, so 20 minutes before every lab meeting remind me to print my plots"]
      then: {new: [{task: print my plots, cron: "40 9 * * 2"}]}
    # under a proposal
    - turns: ["remind me tomorrow at 11am to order pipettes", "argh no, my fault, I typed that with gloves on, it should say order filter tips"]
      then: {new: [{task: filter tips, at: 2027-01-22 11:00}]}
    - turns: ["remind me on Monday at 1pm to defrost the freezer", "wait, before I commit to that, because I always double-book myself, what else do I have on Monday?", "oh that's totally manageable, ok yes, go ahead with the freezer one"]
      then: {new: [{task: defrost the freezer, at: 2027-01-25 13:00}]}
    # after a reminder
    - turns: ["[fires landlord]", "ahh I can't right now, I'm elbow deep in an ice bucket and he talks forever, I'll get to it at 4:15"]
      then: {snooze: {landlord: 2027-01-21 16:15}}
    - turns: ["[fires landlord]", "done! he swears he's sending someone, which I'll believe when I see it, so remind me again on the 28th at 10am"]
      then: {done: [landlord], new: [{task: landlord, at: 2027-01-28 10:00}]}
    # under a question
    - turns: ["[fires thesis]", "[thread] skip this week, is what I'd love to say, but I did actually manage two pages of the methods chapter, in between naps"]
      then: {answer: {thesis: two pages of the methods chapter}}
    # small talk
    - turns: ["honestly you're the only one in this whole building who remembers anything, so thank you, I mean it. anyway back to the bench, talk tomorrow"]
      then: {nothing: true}

# A florist
- now: 2027-01-08 09:10        # a Friday
  schedules:
    wholesale: {task: place the wholesale flower order, cron: "0 14 * * 1,4"}
    buckets: {task: scrub the buckets, cron: "30 16 * * 2-6"}
    deposit: {task: take the cash to the bank, cron: "0 12 * * 5"}
    rent: {task: pay the shop rent, cron: "0 10 1 * *"}
    okafor: {task: deliver the Okafor wedding flowers, at: 2027-01-16 10:30}
    brandt: {task: send the Brandt wedding quote, at: 2027-01-12 11:00}
    van: {task: renew the van insurance, at: 2027-01-08 10:00}
    physio: {task: go to physio, at: 2027-01-20 15:00}
    sellers: {ask: "What sold best this week?", cron: "0 17 * * 6"}
    insta: {task: post a bouquet on Instagram, cron: "0 13 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["My Saturday girl has just texted to say she's got a driving test, first I've heard of it, so I'd better know what's in store for me tomorrow"]
      then: {agenda: 2027-01-09}
    - turns: ["There's a lady on the phone wanting a consultation, lovely woman, talks even more than I do, is there anything down for the 20th?"]
      then: {agenda: 2027-01-20}
    # find
    - turns: ["All these brides are blurring into one, isn't that awful of me. Could you dig out whatever I've got with wedding in it?"]
      then: {shows: [okafor, brandt]}
    - turns: ["I was lying awake fretting about it, as you do, have I got a reminder anywhere about my passport?"]
      then: {asks: true}
    # one occurrence
    - turns: ["Everybody pays with their watch these days, there's about eleven dollars in the till, so don't bother with the bank one today"]
      then: {skip: {deposit: [2027-01-08]}}
    - turns: ["Their rep is leaving early for his daughter's recital, bless him, so Monday's wholesale order wants bringing forward to 11, only that one"]
      then: {move: {wholesale: {2027-01-11 14:00: 2027-01-11 11:00}}}
    - turns: ["Could you skip the buckets on Tuesday, my nephew's coming in to earn some pocket money and he may as well suffer", "oh and on Wednesday too, apparently he's saving up for a guitar, heaven help his mother"]
      then: {skip: {buckets: [2027-01-12, 2027-01-13]}}
    # the series
    - turns: ["We've started closing early on Saturdays, there's simply nobody about after lunch, so take Saturdays off the bucket scrubbing for good"]
      then: {series: {buckets: "30 16 * * 2-5"}}
    - turns: ["The new lease came through, forty pages and I understood about three, but the gist is the rent reminder should be on the 25th of each month from now on"]
      then: {series: {rent: "0 10 25 * *"}}
    # news
    - turns: ["I was passing anyway on my way in, and there was a parking spot right outside, which never happens, so I've already taken the cash to the bank"]
      then: {skip: {deposit: [2027-01-08]}}
    # remove, pause, resume
    - turns: ["Oh dear, the Brandts have called the whole thing off, I did wonder when they argued over the peonies. So I shan't be needing that quote reminder"]
      then: {delete: [brandt]}
    - turns: ["My daughter says if I'm not online I don't exist, which is charming, so I suppose you'd better start the Instagram one up again"]
      then: {resume: [insta]}
    # away
    - turns: ["Believe it or not I'm taking an actual vacation before the Valentine's madness, first in three years, so I'll be off from January 25 through January 29"]
      then: {skip: {wholesale: [2027-01-25, 2027-01-28], buckets: [2027-01-26..2027-01-29], deposit: [2027-01-29]}}
    # undo
    - turns: ["Pause the wholesale order for the time being, the cooler's so stuffed I can't shut the door", "Oh no, what am I thinking, half of that's spoken for. Take that back, would you, pretend I never said it"]
      then: {nothing: true}
    # relative
    - turns: ["It's a huge job and that arch takes forever to get through the door, so would you give me a nudge two hours before the Okafor delivery to load the van"]
      then: {new: [{task: load the van, at: 2027-01-16 08:30}]}
    # several
    - turns: ["While the kettle's boiling, and sorry to dump it all on you at once, move physio to 4pm and skip tomorrow's buckets, my poor back can't take it"]
      then: {move: {physio: {2027-01-20 15:00: 2027-01-20 16:00}}, skip: {buckets: [2027-01-09]}}
    # under a proposal
    - turns: ["remind me on Tuesday at 3pm to order more ribbon", "[approve]", "Oh, typical, the second I press the button I remember they shut at lunchtime. Can we make that 10am instead?"]
      then: {new: [{task: ribbon, at: 2027-01-12 10:00}]}
    # after a reminder
    - turns: ["[fires van]", "Oh bother, the paperwork's sitting on my kitchen table, isn't it. Try me again at 7 this evening when I'm home"]
      then: {snooze: {van: 2027-01-08 19:00}}
    - turns: ["[fires van]", "All sorted, thank you dear, and they only put it up by forty dollars, which I'm choosing to see as a victory"]
      then: {done: [van]}
    # small talk
    - turns: ["Happy Friday to you! Not that it means much in retail, mind, but I hope you have a lovely weekend, whatever it is you get up to"]
      then: {nothing: true}

# An engineering manager with a small child
- now: 2027-01-26 11:30        # a Tuesday
  schedules:
    triage: {task: triage the bug queue, cron: "15 9 * * 1-5"}
    priya: {task: prep for the 1:1 with Priya, cron: "0 13 * * 3"}
    marcus: {task: prep for the 1:1 with Marcus, cron: "0 14 * * 4"}
    daycare: {task: pick up Nora from daycare, cron: "45 16 * * 2,4"}
    trash: {task: put the trash out, cron: "0 20 * * 0"}
    expenses: {task: hand in my expenses, at: 2027-01-29 15:00}
    dentist: {task: go to the dentist, at: 2027-02-03 10:30}
    stretch: {task: stand up and stretch, at: 2027-01-26 12:15}
    blockers: {ask: "What is blocking the team?", cron: "0 15 * * 2"}
    wins: {ask: "What went well this week?", cron: "0 16 * * 5"}
  dialogues:
    # agenda
    - turns: ["Apologies, I'm half listening to a vendor demo that should have been an email, but can you show me what I'm in for the day after tomorrow?"]
      then: {agenda: 2027-01-28}
    - turns: ["The in-laws are threatening to visit and I'm looking for any excuse at all, so, have I got anything this weekend?"]
      then: {agenda: 2027-01-30..2027-01-31}
    # find
    - turns: ["I've got a molar that's started having opinions about cold drinks, and now I can't for the life of me remember, what day did I put the dentist down for?"]
      then: {shows: [dentist]}
    # one occurrence
    - turns: ["Marcus is off skiing, lucky devil, he's been sending the whole team photos, so there's no 1:1 prep for him this week"]
      then: {skip: {marcus: [2027-01-28]}}
    - turns: ["They're closing early for staff training, which I'm sure was in a newsletter I didn't read, so Thursday's daycare pickup needs to be at 3:30"]
      then: {move: {daycare: {2027-01-28 16:45: 2027-01-28 15:30}}}
    - turns: ["Before I start shuffling things around like an idiot, when's my prep for Priya?", "Right, yeah, that's smack in the middle of the all-hands, so just this once could you do it at 11 instead"]
      then: {move: {priya: {2027-01-27 13:00: 2027-01-27 11:00}}}
    # the series
    - turns: ["The city has redrawn the routes, we got a fridge magnet about it and everything, so from here on out the trash goes out Wednesdays, not Sundays"]
      then: {series: {trash: "0 20 * * 3"}}
    - turns: ["The queue has been a swamp ever since the release, nobody's fault, well, somebody's, so I'd like the bug triage at 4:15pm as well, every weekday, on top of the morning one"]
      then: {series: {triage: "15 9,16 * * 1-5"}}
    # news
    - turns: ["So funny story, I was stuck on a train with nothing else to do and I handed in my expenses already, finance nearly fainted"]
      then: {delete: [expenses]}
    # remove, pause, resume
    - turns: ["Bit of a sad one, Priya's transferring over to the platform team, great for her, rotten for me, so you can delete her 1:1 prep altogether"]
      then: {delete: [priya]}
    - turns: ["Lee has very nobly offered to take over the bug queue for a while, no idea for how long, so could you pause triage until further notice"]
      then: {pause: [triage]}
    # away
    - turns: ["Heads up, and sorry for the short notice, I'm out of office Thursday and Friday this week, we're finally moving house and I haven't packed a single box"]
      then: {skip: {triage: [2027-01-28, 2027-01-29], marcus: [2027-01-28], daycare: [2027-01-28], wins: [2027-01-29]}}
    # undo
    - turns: ["No triage tomorrow please, I'm interviewing people back to back", "And skip the trash this Sunday too, we've barely made any, which with a toddler is a miracle", "Hm, I've just opened the garage and I spoke too soon. Undo that last one"]
      then: {skip: {triage: [2027-01-27]}}
    # relative
    - turns: ["I've got a flight on February 10 at 2pm, and I famously missed the last one while eating a pretzel, so warn me three hours ahead"]
      then: {new: [{task: flight, at: 2027-02-10 11:00}]}
    # several
    - turns: ["Brain dump incoming, forgive me, I slept about four hours. Remind me Thursday at 10am to sign the offer letter, and then Saturday at 9am to buy diapers, because we're down to the emergency stash"]
      then: {new: [{task: offer letter, at: 2027-01-28 10:00}, {task: diapers, at: 2027-01-30 09:00}]}
    # under a proposal
    - turns: ["remind me on Friday at 11am to update the roadmap", "Yep, that looks exactly right to me, thanks, not that anybody ever reads the thing"]
      then: {new: [{task: roadmap, at: 2027-01-29 11:00}]}
    - turns: ["remind me to renew the SSL certificate", "Oh, right, a time would help, wouldn't it, sorry. Let's go with Thursday at 11am, since I'm usually semi-human by then"]
      then: {new: [{task: SSL certificate, at: 2027-01-28 11:00}]}
    # after a reminder
    - turns: ["[fires stretch]", "You know what, my spine has been making noises like bubble wrap lately, so could you send me this one every weekday at this same time"]
      then: {new: [{task: stretch, cron: "15 12 * * 1-5"}]}
    # under a question
    - turns: ["[fires blockers]", "Sorry, totally unrelated, but I'll forget if I don't say it this second, remind me tomorrow at 8am to pack Nora's rain boots"]
      then: {new: [{task: rain boots, at: 2027-01-27 08:00}]}
    # small talk
    - turns: ["Random thought while I wait for this build, and feel free to ignore me, but are you an actual person back there or is it all software?"]
      then: {nothing: true}

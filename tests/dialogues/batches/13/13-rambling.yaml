# Voice: rambling. Model-written and model-labelled; all names are made up.

# Runs the office of a small theatre. Tuesday.
- now: 2027-01-05 09:20
  schedules:
    float: {task: count the box office float, cron: "30 16 * * 1-5"}
    costumes: {task: send the costumes to the cleaners, cron: "0 11 * * 1"}
    ushers: {task: email the usher rota, cron: "0 14 * * 3"}
    fern: {task: mist the lobby ferns, cron: "0 10 * * 2,5"}
    tuner: {task: let the piano tuner in, at: 2027-01-07 13:00}
    grant: {task: submit the arts council grant, at: 2027-01-14 10:00}
    podiatrist: {task: drive Dad to the podiatrist, at: 2027-01-19 15:00}
    seats: {ask: "How many seats did we sell?", cron: "0 12 * * 2"}
    tap: {task: tap dancing class, cron: "0 19 * * 4", paused: true}
  dialogues:
    # agenda
    - turns: ["My cousin is threatening to visit and I need to know whether I have an honest excuse, so what have I got on this Thursday?"]
      then: {agenda: 2027-01-07}
    - turns: ["Sorry, I've left my diary on the bus again, that's twice since Christmas. Could you run me through tomorrow?", "Oh that's not so dreadful, I'd pictured much worse. And Friday, how's that looking?"]
      then: {agenda: 2027-01-08}
    # find
    - turns: ["I woke up in an absolute sweat about the arts council thing, you know how one does. When is it you're reminding me about that?"]
      then: {shows: [grant]}
    # one occurrence
    - turns: ["The house is dark this Friday, not a soul coming through the doors, so there's no point counting the float that day, leave that one out would you"]
      then: {skip: {float: [2027-01-08]}}
    - turns: ["Half the volunteers still haven't got back to me, bless them, so could tomorrow's usher rota email wait until 5? Only this once."]
      then: {move: {ushers: {2027-01-06 14:00: 2027-01-06 17:00}}}
    - turns: ["Wardrobe are still unpicking the dame's frock, it's a whole saga, so let's do the costumes on Tuesday the 12th instead of Monday the 11th"]
      then: {move: {costumes: {2027-01-11 11:00: 2027-01-12 11:00}}}
    # series
    - turns: ["I've been thinking, and half four is really too early for the float because people keep wandering in afterwards. Let's have it at 5:15 from here on."]
      then: {series: {float: "15 17 * * 1-5"}}
    - turns: ["Those poor ferns are going crispy with the heating on, I feel like a murderer. Add Sundays to the misting as well please, same time as the other days."]
      then: {series: {fern: "0 10 * * 0,2,5"}}
    # news
    - turns: ["Well, the piano tuner just rang, lovely man, talked for twenty minutes about his spaniel, and the upshot is he's now coming Friday at 11."]
      then: {move: {tuner: {2027-01-07 13:00: 2027-01-08 11:00}}}
    # remove, pause, resume
    - turns: ["Good news, the ankle has been declared sound by an actual doctor, so you can switch my tap dancing reminder back on!"]
      then: {resume: [tap]}
    - turns: ["My brother has finally volunteered for something, somebody alert the papers, so you can take the podiatrist one off my list."]
      then: {delete: [podiatrist]}
    # away
    - turns: ["I ought to have mentioned this before, sorry, but I'm on holiday from January 25 to January 29, a cottage with no signal, heaven."]
      then: {skip: {float: [2027-01-25..2027-01-29], costumes: [2027-01-25], ushers: [2027-01-27], fern: [2027-01-26, 2027-01-29], seats: [2027-01-26]}}
    # undo
    - turns: ["Pause the fern misting would you, the new front of house girl seems to have adopted them", "Oh dear, I've just learned she thought they were plastic. Undo that, please."]
      then: {nothing: true}
    # relative
    - turns: ["The lid is always buried under everyone's coats, so half an hour before the piano tuner remind me to clear the stage"]
      then: {new: [{task: clear the stage, at: 2027-01-07 12:30}]}
    # several
    - turns: ["Two things while they're in my head, because they won't stay there: remind me tomorrow at 10 to order interval ice creams and at 3 to ring the fire marshal"]
      then: {new: [{task: ice creams, at: 2027-01-06 10:00}, {task: fire marshal, at: 2027-01-06 15:00}]}
    # under a proposal
    - turns: ["Remind me on Friday at 2pm to proofread the programme", "Hang on, what am I saying, I'll still be at lunch with the treasurer and she does go on. Better make it 4."]
      then: {new: [{task: proofread the programme, at: 2027-01-08 16:00}]}
    - turns: ["Remind me tomorrow at 11am to order gaffer tape", "Oh, would you believe it, there's a whole box under my desk, I've been using it as a footrest. Never mind, don't set that up."]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires float]", "Ooh, there's a coach party at the window all paying separately, come back to me in 25 minutes would you"]
      then: {snooze: {float: 2027-01-05 16:55}}
    # under a question
    - turns: ["[fires seats]", "[thread] Call it 412, though we had to cancel the Saturday matinee so honestly it could have been far worse"]
      then: {answer: {seats: "412, though we had to cancel the Saturday matinee"}}
    # small talk
    - turns: ["Happy new year, by the way, I don't think I ever said! It's perishing in here this morning, I'm typing in mittens."]
      then: {nothing: true}

# A landscape gardener with two children. Wednesday.
- now: 2027-01-13 07:40
  schedules:
    van: {task: check the van tires, cron: "0 7 * * 1"}
    quotes: {task: chase outstanding quotes, cron: "0 13 * * 2,4"}
    swim: {task: pick up Nora from swimming, cron: "30 17 * * 3"}
    cello: {task: pick up Theo from cello, cron: "0 16 * * 5"}
    drops: {task: give Biscuit his ear drops, cron: "0 20 * * *"}
    mulch: {task: meet the mulch delivery, at: 2027-01-15 10:00}
    permit: {task: renew the dump permit, at: 2027-01-21 09:00}
    hours: {ask: "How many hours did the crew work?", cron: "0 18 * * 1-5"}
  dialogues:
    # agenda
    - turns: ["So the ground's frozen solid and I'm sitting in the truck with a coffee like a lump, what's on my plate for the rest of today?"]
      then: {agenda: 2027-01-13}
    - turns: ["My wife wants to sync calendars tonight and I always show up to that unprepared, so help a guy out, what does next week look like?"]
      then: {agenda: 2027-01-18..2027-01-24}
    # find
    - turns: ["I could swear I told you something about the dump permit, or maybe I just told the dog, ha. Do I have a reminder for that?"]
      then: {shows: [permit]}
    - turns: ["Ran into a client at the hardware store and it got me wondering, did I ever set one up for sharpening the chainsaw?"]
      then: {asks: true}
    # one occurrence
    - turns: ["Some kid did something unspeakable in the pool and they're draining it, I didn't ask for details, so no swimming pickup today."]
      then: {skip: {swim: [2027-01-13]}}
    - turns: ["We've got dinner at the in-laws Saturday and nobody escapes that place early, so make Biscuit's ear drops 10pm that night"]
      then: {move: {drops: {2027-01-16 20:00: 2027-01-16 22:00}}}
    - turns: ["I feel like I've been pestering people and it's barely past the holidays, so let's skip the next quote chasing and then carry on like normal"]
      then: {skip: {quotes: [2027-01-14]}}
    # series
    - turns: ["Theo got bumped up to the intermediate group, proud dad moment, which means starting February 1 the cello pickup is at 5 instead of 4"]
      then: {series: {cello: {cron: "0 17 * * 5", from: 2027-02-01}}}
    - turns: ["Honestly the guys never work Fridays these days and I just keep typing zero, so quit asking me the crew hours question on Fridays"]
      then: {series: {hours: "0 18 * * 1-4"}}
    # news
    - turns: ["You'll be proud of me, I was driving past town hall yesterday anyway so I went in and already renewed the dump permit."]
      then: {delete: [permit]}
    # remove, pause, resume
    - turns: ["The van's in the shop with its transmission in about forty pieces and nobody will give me a date, so put the tire check on hold for now"]
      then: {pause: [van]}
    - turns: ["Oh and my neighbor offered to carpool, real nice lady, so you can get rid of the pick up reminder for the kid", "Sorry, yeah, I do have two children, don't I. The cello one."]
      then: {delete: [cello]}
    # away
    - turns: ["Ugh, so whatever the kids had, I've got it now, fever and everything. I'm out sick today, going back to bed."]
      then: {skip: {swim: [2027-01-13], drops: [2027-01-13], hours: [2027-01-13]}}
    # undo
    - turns: ["Push the mulch delivery to 2pm on Friday, the yard sent some text about running behind", "[approve]", "Aw jeez, that text was from last October, I was scrolled way up. Put it back how it was."]
      then: {nothing: true}
    # relative
    - turns: ["Last time they dumped it straight on the driveway and I heard about it for a month, so the day before the mulch delivery remind me to buy a tarp"]
      then: {new: [{task: buy a tarp, at: 2027-01-14 10:00}]}
    # several
    - turns: ["Okay so the patio job fell through, don't get me started. Delete the mulch reminder, and remind me Friday at 11am to refund the Hendersons"]
      then: {delete: [mulch], new: [{task: refund the Hendersons, at: 2027-01-15 11:00}]}
    # under a proposal
    - turns: ["Remind me every Tuesday at 8am to water the seedlings", "You know what, they dry out so fast under those lights, once a week won't cut it. Do Saturdays too."]
      then: {new: [{task: water the seedlings, cron: "0 8 * * 2,6"}]}
    - turns: ["Remind me tomorrow at 3pm to return the trailer", "Wait, duh, I don't even have the truck with the hitch tomorrow, so that should go to @Lee rather than me"]
      then: {new: [{task: return the trailer, at: 2027-01-14 15:00, to: Lee}]}
    # after a reminder
    - turns: ["[fires drops]", "Took two adults and a spoonful of peanut butter and he's not speaking to me, but that's done."]
      then: {done: [drops]}
    # small talk
    - turns: ["Just wanted to say I haven't left a single kid standing in a parking lot since I started using you, so thanks buddy, talk tomorrow"]
      then: {nothing: true}

# A doctoral student in a fish lab. Thursday.
- now: 2027-01-21 11:10
  schedules:
    fish: {task: feed the zebrafish, cron: "0 15 * * *"}
    backup: {task: back up the thesis, cron: "0 17 * * 5"}
    journal: {task: go to journal club, cron: "0 12 * * 2"}
    office: {task: hold office hours, cron: "0 10 * * 1,3"}
    abstract: {task: upload the conference abstract, at: 2027-01-27 16:00}
    scope: {task: confocal microscope session, at: 2027-01-25 13:30}
    landlord: {task: call the landlord about the radiator, at: 2027-01-21 13:00}
    words: {ask: "What did you write today?", cron: "30 18 * * 1-5"}
    spanish: {task: practice Spanish verbs, cron: "0 21 * * 0", paused: true}
  dialogues:
    # agenda
    - turns: ["ok so my roommate wants to go look at a couch in New Jersey, long story, is there anything on for me this weekend?"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["my advisor just sent the dreaded 'quick chat?' email and I'm trying not to spiral, what do I have on Monday?", "hmm ok that's kind of packed, and she hates being squeezed in. what about the day after that?"]
      then: {agenda: 2027-01-26}
    # find
    - turns: ["sorry, I know I ask this constantly, my brain is basically soup, but what time is my confocal thing again?"]
      then: {shows: [scope]}
    # one occurrence
    - turns: ["the presenter bailed (again!! third time!!) so journal club isn't happening on the 26th"]
      then: {skip: {journal: [2027-01-26]}}
    - turns: ["I got roped into proctoring because I made eye contact with the wrong person, so just for Wednesday the 27th office hours need to be at 1pm"]
      falls_short: missed
      then: {move: {office: {2027-01-27 10:00: 2027-01-27 13:00}}}
    - turns: ["IT is doing something ominous to the servers tomorrow night and I don't trust them one bit, can you bring tomorrow's thesis backup forward by two hours"]
      then: {move: {backup: {2027-01-22 17:00: 2027-01-22 15:00}}}
    # series
    - turns: ["a postdoc down the hall lost three months of work and I can't stop thinking about her face, so please make the thesis backup every weekday, same time is fine"]
      then: {series: {backup: "0 17 * * 1-5"}}
    - turns: ["so the department poll finally closed, only took six weeks, and journal club is on Wednesdays at 4pm from now on"]
      then: {series: {journal: "0 16 * * 3"}}
    # news
    - turns: ["omg the universe loves me, the abstract upload got pushed back to February 3, I could actually cry"]
      then: {move: {abstract: {2027-01-27 16:00: 2027-02-03 16:00}}}
    # remove, pause, resume
    - turns: ["literally nobody comes before the first problem set is out, I just sit there eating crackers, so pause office hours until February 8"]
      then: {skip: {office: [2027-01-25, 2027-01-27, 2027-02-01, 2027-02-03]}}
    - turns: ["I've looked at Monday and decided I simply can't, for reasons too embarrassing to type, so please clear that whole day for me"]
      then: {skip: {fish: [2027-01-25], office: [2027-01-25], words: [2027-01-25]}, delete: [scope]}
    # away
    - turns: ["heads up, my sister's getting married (I'm in the dress, it's mustard, pray for me) so I'll be away January 29 through January 31"]
      then: {skip: {fish: [2027-01-29..2027-01-31], backup: [2027-01-29], words: [2027-01-29]}}
    # undo
    - turns: ["the undergrad swears she's coming in on Saturday so skip the zebrafish that day", "aaand she just texted that she's going skiing, I should have known, please take that back"]
      then: {nothing: true}
    # relative
    - turns: ["I always turn up having read nothing and it's starting to show, so an hour before every journal club remind me to skim the paper"]
      then: {new: [{task: skim the paper, cron: "0 11 * * 2"}]}
    # under a proposal
    - turns: ["remind me tomorrow at 10am to order pipette tips", "ugh no, we're drowning in tips, I don't know why I typed that, it should say order agarose"]
      then: {new: [{task: order agarose, at: 2027-01-22 10:00}]}
    - turns: ["remind me on Tuesday at 2pm to email the committee", "wait sorry, before I commit to anything, what else have I got on Tuesday?", "ok cool, that's survivable, yes go ahead and add it"]
      then: {new: [{task: email the committee, at: 2027-01-26 14:00}]}
    # after a reminder
    - turns: ["[fires landlord]", "I'm gloved up with a gel running and he never picks up at lunch anyway, I'll get to it at 4:30"]
      then: {snooze: {landlord: 2027-01-21 16:30}}
    - turns: ["[fires landlord]", "done! he says he'll 'swing by', which I'll believe when I see it, so remind me again on the 28th at 11am"]
      then: {done: [landlord], new: [{task: landlord, at: 2027-01-28 11:00}]}
    # under a question
    - turns: ["[fires words]", "two pages of the methods section, plus one sentence of the intro that I rewrote about nine times, so, you know, progress"]
      then: {answer: {words: two pages of the methods section}}
    # small talk
    - turns: ["random question, I'm procrastinating obviously, but are you an actual person or a program? no judgment either way"]
      then: {nothing: true}

# Keeps the books for a chain of diners, and looks after her mother. Monday.
- now: 2027-01-25 08:30
  schedules:
    deposit: {task: take the deposit to the bank, cron: "0 11 * * 1,4"}
    vendors: {task: pay the vendor invoices, cron: "0 14 * * 3"}
    catering: {task: send the catering invoices, cron: "0 10 * * 5"}
    salestax: {task: file the sales tax return, cron: "0 9 15 * *"}
    pillbox: {task: refill Mom's pillbox, cron: "0 17 * * 0"}
    auditor: {task: lunch with the auditor, at: 2027-01-28 12:30}
    mammogram: {task: mammogram appointment, at: 2027-02-02 08:45}
    registers: {ask: "Did the registers balance?", cron: "0 16 * * 1-5"}
    aqua: {task: water aerobics at the Y, cron: "30 6 * * 2,4", paused: true}
  dialogues:
    # agenda
    - turns: ["Well good morning, I hope your weekend was quieter than mine, we had a raccoon situation. Tell me what all I have coming up this week, hon."]
      falls_short: missed
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["The furnace man wants to come February 2nd and he gives you one of those all-day windows, like I've got nothing better to do. Anything on that day?"]
      then: {agenda: 2027-02-02}
    # find
    - turns: ["Now Gary was just in here asking and I stood there like a fence post, so which reminders do I have about invoices?"]
      then: {shows: [vendors, catering]}
    # one occurrence
    - turns: ["Gary says he'll run it over himself on Thursday since he's getting a haircut next door, so I don't need the deposit reminder that day."]
      then: {skip: {deposit: [2027-01-28]}}
    - turns: ["I've got my grandson's christening all day Sunday, he's the one with the ears, so this week let's do Mom's pillbox on Saturday instead."]
      then: {move: {pillbox: {2027-01-31 17:00: 2027-01-30 17:00}}}
    - turns: ["I am just buried, you should see this desk, I can't find my own stapler. Skip the invoices reminder this week, only the one of them, mind."]
      then: {asks: true}
    # series
    - turns: ["Filing right on the 15th gives me palpitations, and at my age I don't need the excitement, so change the sales tax one to the 12th of every month."]
      then: {series: {salestax: "0 9 12 * *"}}
    - turns: ["The line at that bank by eleven is out the door, all those retirees, and I say that as nearly one myself. Make the deposit 9:30 going forward.", "[approve]", "Oh shoot, sorry, the good teller doesn't come in till ten, so make that 10."]
      then: {series: {deposit: "0 10 * * 1,4"}}
    # news
    - turns: ["The auditor's girl just called, apparently he's double booked himself, which doesn't inspire confidence in an auditor, so our lunch is now at 1:30."]
      then: {move: {auditor: {2027-01-28 12:30: 2027-01-28 13:30}}}
    - turns: ["I couldn't sleep last night, too much sweet tea, so I went ahead and paid this week's vendor invoices already."]
      then: {skip: {vendors: [2027-01-27]}}
    # remove, pause, resume
    - turns: ["We're getting out of the catering business altogether, and good riddance if you ask me, so delete the catering invoices reminder for good."]
      then: {delete: [catering]}
    # away
    - turns: ["Darlene finally talked me into that riverboat trip, Lord help us both, so I'll be on vacation February 8 to 12."]
      then: {skip: {deposit: [2027-02-08, 2027-02-11], vendors: [2027-02-10], catering: [2027-02-12], registers: [2027-02-08..2027-02-12]}}
    # undo
    - turns: ["Go ahead and delete the mammogram one, I believe I've got it on the kitchen calendar.", "[approve]", "Now why did I do that, I never look at the kitchen calendar, it's still on November. Bring that back, would you?"]
      then: {nothing: true}
    # relative
    - turns: ["I do hate walking in flustered, and you know what parking is like downtown, so give me a heads up 45 minutes ahead of the auditor lunch."]
      then: {new: [{task: auditor, at: 2027-01-28 11:45}]}
    # several
    - turns: ["Before the phone starts ringing again, remind me Wednesday at 9am to mail the W-2s, and also remind me Friday at 3pm to pick up Mom's hearing aid, thank you kindly."]
      then: {new: [{task: W-2s, at: 2027-01-27 09:00}, {task: hearing aid, at: 2027-01-29 15:00}]}
    # under a proposal
    - turns: ["Remind me to order more receipt paper", "Oh, I didn't say when, did I, I'd forget my head if it weren't attached. Tomorrow at 1pm ought to do."]
      then: {new: [{task: receipt paper, at: 2027-01-26 13:00}]}
    # after a reminder
    - turns: ["[fires deposit]", "It is coming down in buckets out there and I just had my hair set, so holler at me again in an hour."]
      then: {snooze: {deposit: 2027-01-25 12:00}}
    # under a question
    - turns: ["[fires registers]", "[thread] Remind me to never let Kyle make change again, we were eleven dollars short at Route 9, but the rest were fine"]
      then: {answer: {registers: eleven dollars short}}
    - turns: ["[fires registers]", "Oh honey, I haven't even opened the bags yet, it's been one thing after another. Ask me later."]
      then: {snooze: {registers: 2027-01-25 16:20}}
    # small talk
    - turns: ["Mercy, Mondays come around faster every year, don't they? Don't mind me, I'm only saying hello while the coffee perks."]
      then: {nothing: true}

# A product designer who works from home, with a baby. Friday.
- now: 2027-01-15 13:05
  schedules:
    daycare: {task: leave for daycare pickup, cron: "45 16 * * 1-5"}
    crit: {task: join the design crit, cron: "0 11 * * 2,4"}
    starter: {task: feed the sourdough starter, cron: "0 8 * * 6"}
    recycling: {task: put the recycling out, cron: "0 20 * * 3"}
    shots: {task: take Juno for her shots, at: 2027-01-20 09:30}
    passport: {task: get passport photos taken, at: 2027-01-23 11:00}
    portfolio: {task: update my portfolio, at: 2027-01-15 14:30}
    wins: {ask: "What went well this week?", cron: "30 15 * * 5"}
    run: {task: go for a run, cron: "0 7 * * 1,5", paused: true}
  dialogues:
    # agenda
    - turns: ["Apologies in advance, I'm running on about three hours of sleep and can't picture the future at all. What's lined up for Wednesday the 20th?"]
      then: {agenda: 2027-01-20}
    - turns: ["I'm nursing a faint hope of sleeping in, laughable I know, but is there anything I'm meant to be doing tomorrow?"]
      then: {agenda: 2027-01-16}
    # find
    - turns: ["The guy next door has his bins out already and now I'm doubting everything I know. Which night is my recycling reminder?"]
      then: {shows: [recycling]}
    - turns: ["My partner says I was in charge of the passport photos, which is news to me, frankly. Have you got anything down about that?", "Huh, so I was. That clashes with baby music class though, of all things, so move it to 2pm the same day."]
      then: {move: {passport: {2027-01-23 11:00: 2027-01-23 14:00}}}
    # one occurrence
    - turns: ["Daycare's shut on Monday for the holiday, which I learned from a tiny sign on the door just this morning, so no pickup reminder that day please."]
      then: {skip: {daycare: [2027-01-18]}}
    - turns: ["There's some all-hands about our 'new chapter', never a good sign, so Tuesday's crit is going to be at 3 this one time."]
      then: {move: {crit: {2027-01-19 11:00: 2027-01-19 15:00}}}
    - turns: ["My mother-in-law wants some alone time with the baby and I am not going to argue, so skip daycare pickup on the 26th and the 28th."]
      then: {skip: {daycare: [2027-01-26, 2027-01-28]}}
    # series
    - turns: ["The city has redrawn the collection routes, there was a whole leaflet with a cartoon truck, so recycling goes out on Sundays now, not Wednesdays."]
      then: {series: {recycling: "0 20 * * 0"}}
    - turns: ["This is petty, I realize, but nobody's called it a crit since the reorg. Could you change the wording of the design crit one to say join the studio review?"]
      then: {text: {crit: studio review}}
    # news
    - turns: ["So the pediatrician's office called, their nurse is out with flu, ironically, and Juno's shots have been rescheduled for the 27th at 10:15."]
      falls_short: missed
      then: {move: {shots: {2027-01-20 09:30: 2027-01-27 10:15}}}
    # remove, pause, resume
    - turns: ["I got winded carrying the stroller up one flight of stairs, and a teenager offered to help, so I think it's time to unpause the running."]
      then: {resume: [run]}
    - turns: ["It is with a heavy heart that I report the sourdough starter has gone pink and fuzzy. You can stop reminding me about it, permanently."]
      then: {delete: [starter]}
    # away
    - turns: ["I'm taking Thursday the 21st off, not for anything exciting, mainly to lie on the floor, so keep all my stuff quiet that day."]
      then: {skip: {daycare: [2027-01-21], crit: [2027-01-21]}}
    # undo
    - turns: ["Skip the crit on the 19th, I've got nothing to show but rectangles.", "And skip the recycling on the 20th too, the bin's practically empty.", "Oh wait, I forgot the mountain of diaper boxes in the garage. Undo that last one, sorry."]
      then: {skip: {crit: [2027-01-19]}}
    # relative
    - turns: ["My parents' flight lands at 6pm on Sunday, and my dad will be at the curb looking wounded if I'm late, so remind me 90 minutes before to drive to the airport."]
      then: {new: [{task: drive to the airport, at: 2027-01-17 16:30}]}
    # under a proposal
    - turns: ["Remind me on Monday at 10am to export the icon set", "Yep, that looks exactly right, you're the only one in this house who listens to me, go for it."]
      then: {new: [{task: export the icon set, at: 2027-01-18 10:00}]}
    - turns: ["Remind me on Tuesday at 7pm to descale the bottle sterilizer", "Hmm, no, Tuesday I'm doing bedtime solo and I'll be a husk by then. Thursday instead?"]
      then: {new: [{task: descale the bottle sterilizer, at: 2027-01-21 19:00}]}
    # after a reminder
    - turns: ["[fires portfolio]", "You know, given how the company's going, I should really be doing this regularly. Give me this same reminder every Friday at 2:30pm."]
      then: {new: [{task: portfolio, cron: "30 14 * * 5"}]}
    - turns: ["[fires portfolio]", "Believe it or not I just finished that, while she napped, one-handed no less. Tick it off!"]
      then: {done: [portfolio]}
    # several
    - turns: ["I'm trying this thing where I do less, my therapist's idea, so please pause both the sourdough one and the recycling one until I tell you otherwise."]
      then: {pause: [starter, recycling]}

# Voice: rambling. Model-written and model-labelled, with made-up names.

# Philippa runs a costume shop for a regional theatre.
- now: 2027-01-11 09:20        # a Monday
  schedules:
    steamer: {task: descale the steamer, cron: "0 16 * * 5"}
    notes: {task: read the rehearsal notes, cron: "30 10 * * 1-5"}
    wigs: {task: wash and set the wigs, cron: "0 14 * * 2,4"}
    petty: {task: balance the petty cash, cron: "0 11 28 * *"}
    fit_oph: {task: costume fitting with Ophelia, at: 2027-01-13 13:00}
    fit_ghost: {task: costume fitting with the Ghost, at: 2027-01-15 11:30}
    velvet: {task: order the green velvet, at: 2027-01-19 10:00}
    choir: {task: leave for choir practice, cron: "30 18 * * 3", paused: true}
    sewn: {ask: "What got sewn today?", cron: "0 17 * * 1,4"}
  dialogues:
    # agenda
    - turns: ["The director has just cornered me by the kettle wanting an hour of my life, and before I promise him anything I'd better ask, what have I already got on Wednesday?"]
      then: {agenda: 2027-01-13}
    - turns: ["Sorry, my paper diary is somewhere under forty yards of tulle, could you run me through tomorrow?", "Right, that's less frightening than I'd imagined. And how about Friday, while I've got you?"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["I woke up in a cold sweat about this, which is silly, it's only fabric, but I did set something up about the velvet, didn't I?"]
      then: {shows: [velvet]}
    - turns: ["Actors keep stopping me in the corridor to ask and I just smile at them blankly, so tell me, when are my costume fittings?"]
      then: {shows: [fit_oph, fit_ghost]}
    # one occurrence
    - turns: ["Nobody has actually worn the wigs since the last wash, they've just sat on their blocks looking smug, so let's leave the wigs out tomorrow."]
      then: {skip: {wigs: [2027-01-12]}}
    - turns: ["Would you be a dear and bring this Friday's steamer descaling forward to 2? Only the wardrobe crew want it back before the evening show and it takes an age to stop smelling of vinegar."]
      falls_short: missed
      then: {move: {steamer: {2027-01-15 16:00: 2027-01-15 14:00}}}
    - turns: ["Oh bother, I've double-booked the big mirror again, I never learn. Can you push the costume fitting back an hour?"]
      then: {asks: true}
    # the series
    - turns: ["Our new stage manager is a lovely boy but he types with one finger and nothing ever arrives on time, so from now on have the rehearsal notes reminder come at 11:15, please."]
      then: {series: {notes: "15 11 * * 1-5"}}
    - turns: ["I've been thinking, and twice a week is simply ruining the lace fronts, they cost more than my car. Drop the Tuesdays from the wig washing for good."]
      then: {series: {wigs: "0 14 * * 4"}}
    # news
    - turns: ["Well, you'll never guess, the Ghost has landed a toothpaste advert, good for him I suppose, so his fitting has been moved to Thursday at 3."]
      then: {move: {fit_ghost: {2027-01-15 11:30: 2027-01-14 15:00}}}
    # remove, pause, resume
    - turns: ["My voice has finally come back after that wretched cough, and apparently the altos are lost without me, so do switch the choir practice reminder on again."]
      then: {resume: [choir]}
    - turns: ["The designer has changed her mind AGAIN and everything is to be grey linen, don't get me started, so you may as well bin the velvet reminder."]
      then: {delete: [velvet]}
    # away
    - turns: ["I ought to have said sooner, it completely slipped my mind, but I'm away January 20 to 22, visiting my sister and her dreadful parrot."]
      then: {skip: {notes: [2027-01-20..2027-01-22], wigs: [2027-01-21], sewn: [2027-01-21], steamer: [2027-01-22]}}
    # undo
    - turns: ["Skip the rehearsal notes on Thursday, would you, I gather they're only doing sword fights and that's nothing to do with me.", "Oh, what am I saying, sword fights are exactly when the trousers split. Take that back, please, leave it how it was."]
      then: {nothing: true}
    # relative
    - turns: ["Ophelia's gown has about ninety buttons and I like to have them all undone in advance, so could you remind me to lay out the gown 45 minutes before Ophelia's fitting?"]
      then: {new: [{task: lay out the gown, at: 2027-01-13 12:15}]}
    # several
    - turns: ["Two things before they fall out of my head, which is like a colander lately: remind me on Thursday at 9:30 to collect the boots, and then at 12 to ring the milliner."]
      then: {new: [{task: collect the boots, at: 2027-01-14 09:30}, {task: ring the milliner, at: 2027-01-14 12:00}]}
    # under a proposal
    - turns: ["Remind me tomorrow at 3pm to dye the stockings", "Ah, hang on, I forgot the props people have the big sink until then and they always overrun, so 4:30 would be safer."]
      then: {new: [{task: dye the stockings, at: 2027-01-12 16:30}]}
    - turns: ["Remind me on Friday at 10am to buy more safety pins", "Would you believe it, I've just put my hand in my cardigan and found two whole boxes. Forget it, no need, sorry to have troubled you."]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires notes]", "I've got a mouthful of pins and half a doublet on my lap, so come back to me in 25 minutes, there's a love."]
      then: {snooze: {notes: 2027-01-11 10:55}}
    # under a question
    - turns: ["[fires sewn]", "[thread] Not as much as I'd hoped, what with the machine sulking, but three ruffs and a cloak lining. The hems will have to move to tomorrow."]
      then: {answer: {sewn: three ruffs and a cloak lining}}

# Dwight manages an apple orchard and cider house.
- now: 2027-01-19 07:40        # a Tuesday
  schedules:
    tanks: {task: check the fermentation tanks, cron: "30 8 * * *"}
    fence: {task: walk the deer fence, cron: "0 15 * * 1,4"}
    payroll: {task: submit crew payroll, cron: "0 10 * * 5"}
    market: {task: load the van for the market, cron: "0 6 * * 6"}
    tractor: {task: drop the tractor at the mechanic, at: 2027-01-21 11:00}
    license: {task: renew the liquor license, at: 2027-01-27 09:00}
    eye: {task: eye doctor appointment, at: 2027-02-02 14:30}
    rows: {ask: "How many rows got pruned?", cron: "30 16 * * 2,5"}
  dialogues:
    # agenda
    - turns: ["My wife's got it in her head that we're driving up to look at a used canoe, in January, mind you, so I need to know what my Saturday looks like."]
      then: {agenda: 2027-01-23}
    - turns: ["They're calling for a foot of snow, though they said that last time and we got a dusting. Anyhow, lay out what all I've got next week so I can plan around it."]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["Fella from the state was nosing around the neighbor's place and it got me nervous. What day was it you were going to holler at me about the liquor license?"]
      then: {shows: [license]}
    # one occurrence
    - turns: ["The drifts along the north side are up to my belt buckle and no deer with any sense is out in it either, so I'm not walking the fence this Thursday, scratch that one."]
      then: {skip: {fence: [2027-01-21]}}
    - turns: ["The bookkeeper's heading off to her niece's wedding, nice girl, marrying a dentist, so just for this week I need the payroll reminder on Thursday instead of Friday."]
      then: {move: {payroll: {2027-01-22 10:00: 2027-01-21 10:00}}}
    - turns: ["I keep meaning to write this on the barn door and never do, when is it I load the van next?", "Yeah, that's what I was afraid of. They've got the hall rented out for a quilt show that day, so go ahead and skip that one."]
      then: {skip: {market: [2027-01-23]}}
    # the series
    - turns: ["We lost four young trees to those animals, four, and I grafted them myself. Better add Saturdays to the deer fence walk on top of the days I've got."]
      then: {series: {fence: "0 15 * * 1,4,6"}}
    - turns: ["Got a letter from the market folks, two pages to say they're opening later, so starting in February make the van loading 7 instead of 6, and my knees thank you."]
      then: {series: {market: {cron: "0 7 * * 6", from: 2027-02-01}}}
    # news
    - turns: ["Couldn't sleep last night, too much coffee at the Grange, so I sat down at the computer and I've already renewed the liquor license, believe it or not."]
      then: {delete: [license]}
    # remove, pause, resume
    - turns: ["Both pairs of loppers are out being sharpened and Lord knows when I'll see them again, so put that pruning question on hold till I tell you different."]
      then: {pause: [rows]}
    - turns: ["An old buddy of mine passed and the service is three hours away, so I'd be obliged if you'd just clear everything off Thursday for me."]
      then: {skip: {tanks: [2027-01-21], fence: [2027-01-21]}, delete: [tractor]}
    # away
    - turns: ["Well, whatever the grandkids brought home, I've got it now, chills and the whole works. I'm out sick today, going to go lie under the dog."]
      then: {skip: {tanks: [2027-01-19], rows: [2027-01-19]}}
    # undo
    - turns: ["Get rid of the eye doctor reminder, I can see fine, it's just that they print everything smaller these days.", "[approve]", "Well, my wife read that over my shoulder and I have been informed that I'm going. Undo that, if you would."]
      then: {nothing: true}
    # relative
    - turns: ["Last time I got halfway to town with no lights on the trailer, never again, so the day before the tractor goes to the mechanic remind me to test the trailer lights."]
      then: {new: [{task: test the trailer lights, at: 2027-01-20 11:00}]}
    # several
    - turns: ["My nephew got the tractor running with a four dollar fuse, so cancel the mechanic one, and remind me Sunday at 1pm to take him a pie, since he won't accept money."]
      then: {delete: [tractor], new: [{task: pie, at: 2027-01-24 13:00}]}
    # under a proposal
    - turns: ["Remind me every Monday at 7am to refill the mouse bait stations", "Come to think of it, the way those little devils are going through it this winter, you'd better do Fridays as well."]
      then: {new: [{task: bait stations, cron: "0 7 * * 1,5"}]}
    - turns: ["Remind me tomorrow at 1pm to count the empty kegs", "Now why am I volunteering for that with my back the way it is? Send that one to @Sam instead of me, he's young."]
      then: {new: [{task: count the empty kegs, at: 2027-01-20 13:00, to: Sam}]}
    # after a reminder
    - turns: ["[fires tanks]", "Beat you to it for once, I was out there in my slippers and they're all bubbling away nicely, so you can mark that done."]
      then: {done: [tanks]}
    # under a question
    - turns: ["[fires rows]", "Couldn't tell you yet, the boys are still way down at the bottom of the hill and nobody answers their phone. Ask me again at 6."]
      then: {snooze: {rows: 2027-01-19 18:00}}
    # small talk
    - turns: ["Eleven degrees out this morning and the sun's coming up pink over the ridge, prettiest thing you ever saw. Don't need a thing, just figured I'd say hello."]
      then: {nothing: true}

# Anjali is a school counselor with a young son and an elderly cat.
- now: 2027-01-06 11:10        # a Wednesday
  schedules:
    lunch: {task: cover lunch duty, cron: "45 11 * * 1,3"}
    casenotes: {task: write up case notes, cron: "15 15 * * 1-5"}
    fluids: {task: give Biscuit her fluids, cron: "0 20 * * 0,3"}
    karate: {task: drive Rohan to karate, cron: "0 17 * * 2"}
    letter: {task: send the scholarship letter, at: 2027-01-08 10:00}
    furnace: {task: let the furnace technician in, at: 2027-01-09 08:30}
    iep: {task: IEP meeting in the library, at: 2027-01-14 13:00}
    spanish: {task: practice Spanish, cron: "0 21 * * 1,4", paused: true}
    students: {ask: "Which students need a follow-up?", cron: "0 14 * * 5"}
  dialogues:
    # agenda
    - turns: ["Okay so my in-laws have announced, not asked, announced, that they're dropping by, and I'm sort of praying I'm busy. Do I have anything this weekend?"]
      then: {agenda: 2027-01-09..2027-01-10}
    - turns: ["A parent wants to come in and I said I'd check my calendar, like I'm a person who has one, lol. What's on for the 12th?", "Hmm, and of course now she's emailed again saying that's no good for her. What about two days after that?"]
      then: {agenda: 2027-01-14}
    # find
    - turns: ["Random, but I just saw the date on the office whiteboard and felt a little jolt of dread. Do I have a reminder anywhere about the scholarship, or did I only think about making one?"]
      then: {shows: [letter]}
    # one occurrence
    - turns: ["So the sensei is having knee surgery, poor man, he's like seventy and still kicks things, which means no karate on the 12th or the 19th."]
      then: {skip: {karate: [2027-01-12, 2027-01-19]}}
    - turns: ["I have book club tonight and no I have not read the book, don't judge me, so can Biscuit's fluids be at 9:30 just for tonight?"]
      then: {move: {fluids: {2027-01-06 20:00: 2027-01-06 21:30}}}
    - turns: ["Ugh, they've sprung an assembly on us, something about vaping with a man in a mascot suit. Please slide tomorrow's case notes 45 minutes later."]
      then: {move: {casenotes: {2027-01-07 15:15: 2027-01-07 16:00}}}
    # the series
    - turns: ["Rohan got his orange belt!! I cried, he was mortified. Anyway it bumps him up a class, so karate is Thursdays at 5:30 from here on out rather than Tuesdays."]
      then: {series: {karate: "30 17 * * 4"}}
    - turns: ["This is so petty of me, but they've rebranded it and the principal corrects me every single time, so could you reword the lunch duty one to say supervise the commons?"]
      then: {text: {lunch: supervise the commons}}
    # news
    - turns: ["Just got off the phone after twenty minutes of pan flute hold music, and the furnace technician is now coming Monday at 4pm, because of course he is."]
      then: {move: {furnace: {2027-01-09 08:30: 2027-01-11 16:00}}}
    - turns: ["Tiny miracle, two kids didn't show and nobody knocked on my door, so I've actually written up today's case notes already. Who even am I."]
      then: {skip: {casenotes: [2027-01-06]}}
    # remove, pause, resume
    - turns: ["We have a student teacher this month and she is SO eager, bless her, she's begged to take my shifts. Pause lunch duty until February 1, that's when I'm back on it."]
      then: {skip: {lunch: [2027-01-06..2027-01-31]}}
    # away
    - turns: ["The district finally approved my conference, only took them since October, so I'll be out of town Monday the 25th through Wednesday the 27th, eating hotel muffins."]
      then: {skip: {lunch: [2027-01-25, 2027-01-27], casenotes: [2027-01-25..2027-01-27], karate: [2027-01-26], fluids: [2027-01-27]}}
    # undo
    - turns: ["Could you move the IEP meeting to 2:30? I'm pretty sure that's what the email said, I was reading it on the stairs.", "[approve]", "Aaand that email was about a totally different kid. I'm so sorry, can you put it back the way it was?"]
      then: {nothing: true}
    # relative
    - turns: ["The cat acts like she's being murdered if the bag is cold, and honestly fair, so 15 minutes before Biscuit's fluids, every time, remind me to warm the bag."]
      then: {new: [{task: warm the bag, cron: "45 19 * * 0,3"}]}
    # several
    - turns: ["Friday is that all-day field trip I got guilted into chaperoning, a planetarium, with eighth graders, so skip both the case notes and the follow-up question that day please."]
      then: {skip: {casenotes: [2027-01-08], students: [2027-01-08]}}
    # under a proposal
    - turns: ["Remind me tomorrow at 8am to print the transcripts", "Wow, I typed transcripts because I was staring at one, my brain is soup. It should say print the permission slips."]
      then: {new: [{task: permission slips, at: 2027-01-07 08:00}]}
    - turns: ["Remind me on Saturday at 11am to return the library books", "Wait, before I say yes, because I can't be in two places, what time is the furnace guy again?", "Oh that's loads of room, okay, so yes, go ahead with the library books one."]
      then: {new: [{task: library books, at: 2027-01-09 11:00}]}
    # after a reminder
    - turns: ["[fires lunch]", "I know, I know, but I have a sophomore mid-sob in my office and I can't exactly walk out, poke me again at noon?"]
      then: {snooze: {lunch: 2027-01-06 12:00}}
    - turns: ["[fires lunch]", "Done, I'm here, I'm standing next to the tater tots. Oh and I owe Mr. Alvarez a favor, long story, so remind me of this again on Friday at 12:15."]
      then: {done: [lunch], new: [{task: lunch duty, at: 2027-01-08 12:15}]}
    # small talk
    - turns: ["Can I just say, I got through all of Monday and Tuesday without forgetting one single thing, and that's entirely down to you, so thank you, sincerely."]
      then: {nothing: true}

# Lowell is a semi-retired piano tuner who volunteers at a radio station.
- now: 2027-01-28 13:30        # a Thursday
  schedules:
    pressure: {task: take my blood pressure, cron: "0 19 * * *"}
    playlist: {task: put together the jazz playlist, cron: "0 15 * * 4"}
    swim: {task: swim laps at the Y, cron: "30 7 * * 1,3,5"}
    invoices: {task: mail the invoices, cron: "0 10 1 * *"}
    church: {task: tune the church piano, at: 2027-02-02 10:00}
    school: {task: tune the school piano, at: 2027-02-04 14:00}
    airport: {task: pick up Miriam at the airport, at: 2027-02-06 16:45}
    tomatoes: {task: water the tomato seedlings, cron: "0 9 * * 2,6", paused: true}
    miles: {ask: "How many miles did you drive for work?", cron: "30 17 * * 4"}
  dialogues:
    # agenda
    - turns: ["I have just woken from what was meant to be a five minute sit-down and I hardly know what year it is. What is left for me to do today?"]
      then: {agenda: 2027-01-28}
    - turns: ["A former pupil, who must be fifty by now, heaven help us, would like to take me to lunch. How am I fixed on February 3rd?"]
      then: {agenda: 2027-02-03}
    # find
    - turns: ["Forgive me, I know I've asked before, but she would never let me hear the end of it if I left her at the curb. When am I fetching Miriam?"]
      then: {shows: [airport]}
    - turns: ["There was a puff of soot in the parlor last night and it jogged something in my memory. Have I got a reminder about the chimney sweep?"]
      then: {asks: true}
    # one occurrence
    - turns: ["There's a notice on the door of the Y, in Comic Sans no less, saying the pool is being drained, so there will be no swimming for me next week."]
      then: {skip: {swim: [2027-02-01..2027-02-05]}}
    - turns: ["I lent half my records to a fellow who swears he's bringing them back this evening, so let's do today's playlist tomorrow morning at 10 instead, just this once."]
      falls_short: missed
      then: {move: {playlist: {2027-01-28 15:00: 2027-01-29 10:00}}}
    - turns: ["I am clean out of stamps and refuse to make a special trip, so kindly shift only the February 1 invoices reminder to the 3rd. The other months can stay as they are."]
      then: {move: {invoices: {2027-02-01 10:00: 2027-02-03 10:00}}}
    # the series
    - turns: ["My doctor, who looks about twelve, wants two readings a day for her little graph, so have me take my blood pressure at 8 in the morning as well as the evening one."]
      then: {series: {pressure: "0 8,19 * * *"}}
    - turns: ["It dawns on me that you ask about my mileage while I'm generally still in the car, which is no good to either of us. Make it 8pm in future, same day."]
      falls_short: missed
      then: {series: {miles: "0 20 * * 4"}}
    # news
    - turns: ["Sad tidings from the music teacher, they've gone and bought an electric keyboard, of all things, so the school piano tuning has been called off altogether."]
      then: {delete: [school]}
    # remove, pause, resume
    - turns: ["I know it's far too early and I do this every year, but the catalog came and I weakened, and there are now trays on every windowsill. Start the tomato watering back up, would you?"]
      then: {resume: [tomatoes]}
    - turns: ["The lady rang and said not to bother after all, rather curtly I thought, so please delete the piano tuning reminder.", "Oh, of course, there are two of them, how silly of me. I meant the church."]
      then: {delete: [church]}
    # away
    - turns: ["An old bandmate has offered me his spare room in Savannah and I'd be a fool to refuse, so I shall be on vacation from February 8 through February 12."]
      then: {skip: {pressure: [2027-02-08..2027-02-12], swim: [2027-02-08, 2027-02-10, 2027-02-12], playlist: [2027-02-11], miles: [2027-02-11]}}
    # undo
    - turns: ["Pause the swimming, please, my shoulder is making a noise like a rusty gate and I've lost heart.", "No, that's cowardice talking, and the physical therapist did say to keep moving. Please undo what I just did."]
      then: {nothing: true}
    # relative
    - turns: ["The concert is Saturday at 7:30pm, it's the Brahms, which I wouldn't miss for the world, and I'm a slow dresser, so remind me about the concert two hours beforehand."]
      then: {new: [{task: concert, at: 2027-01-30 17:30}]}
    # under a proposal
    - turns: ["Remind me on Monday at 2pm to order new hammer felts", "Ah, but they're shut Mondays, aren't they, it's a father and son outfit and they go ice fishing. Tuesday, then."]
      then: {new: [{task: hammer felts, at: 2027-02-02 14:00}]}
    - turns: ["Remind me to call the station manager", "Let me think, he's no use to anyone before his second coffee, so I suppose tomorrow at 11 would be about right."]
      then: {new: [{task: call the station manager, at: 2027-01-29 11:00}]}
    # after a reminder
    - turns: ["[fires playlist]", "My neighbor has turned up with a coffee cake and shows no sign of leaving, so I'll get to it at 4:30, if you'd be good enough to prod me then."]
      then: {snooze: {playlist: 2027-01-28 16:30}}
    # under a question
    - turns: ["[fires miles]", "[thread] Remind me never to trust that satellite contraption again, it took me round the reservoir twice. All told, 86 miles."]
      then: {answer: {miles: 86 miles}}
    # small talk
    - turns: ["My granddaughter was here on Sunday and insists there isn't a person at the other end of this, which I found rather deflating. Are you really just a robot?"]
      then: {nothing: true}

# Keisha is the office manager of a small architecture firm.
- now: 2027-01-22 08:50        # a Friday
  schedules:
    mail: {task: sort the incoming mail, cron: "30 9 * * 1-5"}
    fridge: {task: empty the office fridge, cron: "0 16 * * 5"}
    plotter: {task: restock the plotter paper, cron: "0 11 * * 2"}
    partners: {task: prep the partners meeting, cron: "0 13 * * 1,3"}
    grandma: {task: call Grandma Odette, cron: "0 15 * * 0"}
    caterer: {task: confirm the caterer, at: 2027-01-22 10:30}
    inspector: {task: meet the fire inspector, at: 2027-01-26 14:00}
    passport: {task: get my passport photos taken, at: 2027-01-28 12:30}
    broke: {ask: "What needs fixing around the office?", cron: "0 12 * * 5"}
  dialogues:
    # agenda
    - turns: ["I like to get my Sunday dread out of the way early so I can enjoy the weekend, so go on, hit me, what's waiting for me on Monday?"]
      then: {agenda: 2027-01-25}
    - turns: ["My friend wants to do one of those long lunches where nobody looks at the time, and I really want to say yes. Can you show me Tuesday?", "Oof, nope, I can't show up to that smelling of margaritas. Try Thursday for me?"]
      then: {agenda: 2027-01-28}
    # find
    - turns: ["One of the interns just asked me with this tragic little face, and I honestly blanked, which day do you bug me about the plotter paper?"]
      then: {shows: [plotter]}
    # one occurrence
    - turns: ["All the leftovers from yesterday's client lunch are in there and people would riot if I tossed them, so we're giving the fridge a pass today, back to normal after that."]
      then: {skip: {fridge: [2027-01-22]}}
    - turns: ["So Grandma has a bingo tournament, she has a better social life than I do, I swear, and she told me not to dare call during it. Make this Sunday's call 6 instead."]
      then: {move: {grandma: {2027-01-24 15:00: 2027-01-24 18:00}}}
    - turns: ["Two of the three are going to be standing in a muddy field in hard hats, and one guy can't really have a meeting by himself, so I don't need the partners prep on Wednesday the 27th."]
      then: {skip: {partners: [2027-01-27]}}
    # the series
    - turns: ["We're going remote on Fridays, it's official, there was actual applause, so the mail sorting should only be Monday through Thursday going forward."]
      then: {series: {mail: "30 9 * * 1-4"}}
    - turns: ["Okay, this keeps nagging at me, what time do I have the plotter restock set for?", "See, that's the problem, the delivery truck never gets here until after lunch, so I just stand there looking at an empty shelf. Change it to 2 permanently."]
      then: {series: {plotter: "0 14 * * 2"}}
    # news
    - turns: ["Guess who just called, right after I hauled all those boxes out of the stairwell in heels. The fire inspector's been rescheduled to February 3, same time."]
      then: {move: {inspector: {2027-01-26 14:00: 2027-02-03 14:00}}}
    # remove, pause, resume
    - turns: ["After three years of begging, the cleaning company has agreed to take over the fridge, so I never want to see that reminder again as long as I live. Please delete it."]
      falls_short: missed
      then: {delete: [fridge]}
    - turns: ["The partners are currently not speaking to each other, it's about a staircase, I can't get into it, so just shelve the meeting prep for now and I'll let you know when there's a truce."]
      then: {pause: [partners]}
    # away
    - turns: ["I have vacation hours that evaporate if I don't use them, which should be illegal, so I'm taking Tuesday the 26th and Wednesday the 27th off to lie on my couch."]
      then: {skip: {mail: [2027-01-26, 2027-01-27], plotter: [2027-01-26], partners: [2027-01-27]}}
    # undo
    - turns: ["Skip the mail on Monday, they're redoing the lobby floor and the carrier can't get in.", "And skip Tuesday's plotter paper too, since I'm pretty sure we're drowning in the stuff.", "Okay I just went and looked and those boxes are all empty, who DOES that. Undo that last one please."]
      then: {skip: {mail: [2027-01-25]}}
    # relative
    - turns: ["I have to live with this picture for ten years and the last one looked like a mugshot, so half an hour before the passport photos, remind me to fix my hair."]
      then: {new: [{task: hair, at: 2027-01-28 12:00}]}
    # several
    - turns: ["Sorry, brain dump incoming, I'm walking from the train. Remind me Monday at 10 to reorder the business cards, and oh, also remind me Wednesday at 3pm to chase the landlord, he's been dodging me."]
      then: {new: [{task: business cards, at: 2027-01-25 10:00}, {task: chase the landlord, at: 2027-01-27 15:00}]}
    # under a proposal
    - turns: ["Remind me every Thursday at 10am to water the lobby ferns", "[approve]", "Ugh, sorry, the second I clicked I remembered that's when clients come through and I'd be standing there dripping. Can that be 8:30 instead?"]
      falls_short: missed
      then: {new: [{task: lobby ferns, cron: "30 8 * * 4"}]}
    # after a reminder
    - turns: ["[fires caterer]", "The mail's still in a heap, don't look at me like that, but the caterer one is done, she was super sweet and is throwing in cookies."]
      then: {done: [caterer]}
    - turns: ["[fires caterer]", "Got their voicemail, naturally, and the mailbox is full, which fills me with confidence. Try me again in an hour and a half."]
      then: {snooze: {caterer: 2027-01-22 12:00}}
    # under a question
    - turns: ["[fires broke]", "[thread] Oh, where do I begin. Mainly the conference room blinds, they fell on a client on Tuesday, and we should probably cancel the coffee machine lease because it's leaking again."]
      then: {answer: {broke: the conference room blinds}}
    # small talk
    - turns: ["Happy Friday! This week has been about nine years long and I fully intend to be horizontal by 7 tonight. Hope you get a weekend too, wherever it is you live."]
      then: {nothing: true}

# People who ramble, with reasons and asides around the request.

- now: 2027-02-09 08:15        # a Tuesday; runs a small pottery shop
  schedules:
    drops: {task: give Biscuit his ear drops, cron: "0 9 * * *"}
    invoices: {task: send out the invoices, cron: "0 14 * * 5"}
    choir: {task: leave for choir practice, cron: "30 18 * * 3"}
    bins: {task: put the bins out, cron: "0 20 * * 1"}
    dentist: {task: go to the dentist, at: 2027-02-11 15:30}
    boiler: {task: call the boiler engineer, at: 2027-02-15 10:00}
    orders: {ask: "How many orders came in?", cron: "0 11 * * 2,4"}
    swim: {task: go swimming, cron: "0 7 * * 6", paused: true}
  dialogues:
    - turns: ["My sister keeps asking when she can come round with the curtains and I keep saying I'll check and then I never do, so what have I got on Thursday?"]
      then: {agenda: 2027-02-11}
    - turns: ["I know I told you about the boiler man at some point, I was standing in the kitchen in my coat at the time, but when is it I'm meant to be calling him?"]
      then: {shows: [boiler]}
    - turns: ["So the dentist's receptionist rang, lovely girl, just had twins, and they've had to put me back to Friday at 11am, so could you move that for me"]
      then: {move: {dentist: {2027-02-11 15:30: 2027-02-12 11:00}}}
    - turns: ["Our conductor has lost his voice, which you have to admit is quite funny, so there's no choir practice tomorrow. I shall have a bath instead."]
      then: {skip: {choir: [2027-02-10]}}
    - turns: ["The council in its infinite wisdom has redrawn all the routes, we got a leaflet, and the upshot is the bins need to go out on Sundays from now on instead of Mondays, same time"]
      then: {series: {bins: "0 20 * * 0"}}
    - turns: ["You'll laugh, it was only the pressure valve, my neighbour fixed it in his slippers. So you can delete the boiler reminder, and that's ninety quid saved."]
      then: {delete: [boiler]}
    - turns: ["Well, the pool has finally reopened, only took them all winter to do a few tiles, and I've run out of excuses, so switch the swimming one back on please"]
      then: {resume: [swim]}
    - turns: ["We're off to my cousin's on the coast, she's been on at us for years and the dog's going to kennels, so I'm away February 22 to 24 and don't want any of my usual reminders"]
      then: {skip: {drops: [2027-02-22..2027-02-24], bins: [2027-02-22], orders: [2027-02-23], choir: [2027-02-24]}}
    - turns: ["I've just scraped the bottom of the bucket, which always happens right before a big commission, so remind me tomorrow at 10am to order more glaze, otherwise I'll be in a right state"]
      then: {new: [{task: glaze, at: 2027-02-10 10:00}]}
    - turns: ["Skip the invoices this Friday, there's hardly anything to bill, it's been dead in here", "Oh hang on, I've just found a whole pile under the teapot. Undo that, would you."]
      then: {nothing: true}
    - turns: ["Two things while the kettle boils. Cancel the dentist, the tooth has stopped hurting all by itself, and remind me on Saturday at 10am to buy birdseed, the poor things are starving out there."]
      then: {delete: [dentist], new: [{task: birdseed, at: 2027-02-13 10:00}]}
    - turns: ["Morning! Frost all over the van today, I had to scrape it with a CD case. Still, the snowdrops are out, so mustn't grumble."]
      then: {nothing: true}
    - turns: ["I was lying awake thinking about it and really that one ought to be moved, you know the one, it's just at such a silly time"]
      falls_short: missed
      then: {asks: true}
    - turns: ["[fires drops]", "He's seen the bottle and gone under the sofa, he's not daft, so give me 15 minutes while I find some cheese"]
      then: {snooze: {drops: 2027-02-09 09:15}}
    - turns: ["[fires drops]", "All done, though I think more went on my cardigan than in the dog"]
      then: {done: [drops]}
    - turns: ["[fires orders]", "[thread] Fourteen, if you count the lady who rang on Monday and then changed her mind about the jug, which I do"]
      then: {answer: {orders: Fourteen}}
    - turns: ["Remind me on Friday at 4pm to unload the kiln, I left it all weekend last time", "Now I think of it, it'll still be far too hot at four, I've got the scar to prove it, so make it 6pm"]
      then: {new: [{task: unload the kiln, at: 2027-02-12 18:00}]}
    - turns: ["Remind me tomorrow at 1pm to ring Maureen, it's been ages", "Oh would you believe it, that's her walking past the window now. Never mind, don't set it."]
      then: {nothing: true}
    - turns: ["Could you remind me every Thursday at 5pm to water the ferns, they're looking tragic", "Yes that's exactly right, thank you, my mother could keep a fern alive for decades and I don't know how she did it"]
      then: {new: [{task: water the ferns, cron: "0 17 * * 4"}]}
    - turns: ["[fires drops]", "While you're here, and I'm only asking because the glazier wants to pop in, what's on for tomorrow?"]
      then: {agenda: 2027-02-10}

- now: 2027-04-14 09:10        # a Wednesday; an engineering manager
  schedules:
    standup: {task: join the platform standup, cron: "45 9 * * 1-5"}
    timesheets: {task: approve timesheets, cron: "0 16 * * 5"}
    roadmap: {task: update the roadmap, cron: "0 13 * * 1"}
    soccer: {task: pick up Nora from soccer, cron: "15 17 * * 2,4"}
    tires: {task: get the tires rotated, at: 2027-04-17 10:00}
    passport: {task: renew my passport, at: 2027-04-20 12:00}
    blockers: {ask: "What is blocking the team?", cron: "30 11 * * 3"}
  dialogues:
    - turns: ["ok so my boss wants to book some kind of half-day workshop, don't ask, there will be sticky notes, and before I say yes I need to see what next week looks like"]
      then: {agenda: 2027-04-19..2027-04-25}
    - turns: ["my wife swears I never set anything up for the passport and I swear I did, and there's a dinner riding on this, so do I have a passport reminder or not"]
      then: {shows: [passport]}
    - turns: ["finance is closing the books early, they sent an email with three exclamation points, so just for this week move the Friday timesheets reminder to 11am"]
      then: {move: {timesheets: {2027-04-16 16:00: 2027-04-16 11:00}}}
    - turns: ["the field is basically a lake after all that rain, the coach sent a photo with an actual duck in it, so skip the soccer pickup tomorrow"]
      then: {skip: {soccer: [2027-04-15]}}
    - turns: ["we hired two people in Denver and it turns out they don't love meetings at dawn, who knew, so standup is at 11 going forward"]
      then: {series: {standup: "0 11 * * 1-5"}}
    - turns: ["with the reorg nobody knows who owns what and I'd just be writing fiction, so pause the roadmap reminder, no idea for how long, I'll tell you when the dust settles"]
      then: {pause: [roadmap]}
    - turns: ["long story but we ended up trading the car in, went for wiper blades and came home with a minivan, so get rid of the tires reminder"]
      then: {delete: [tires]}
    - turns: ["HR pointed out that I have a frankly embarrassing amount of PTO banked, so I'm taking April 26 through April 30 off, going to build a shed or at least look at some lumber"]
      then: {skip: {standup: [2027-04-26..2027-04-30], roadmap: [2027-04-26], soccer: [2027-04-27, 2027-04-29], blockers: [2027-04-28], timesheets: [2027-04-30]}}
    - turns: ["last year the cert expired in the middle of a demo and I still think about it in the shower, so please remind @Sam on Monday at 10am to renew the TLS cert"]
      then: {new: [{task: TLS cert, at: 2027-04-19 10:00, to: Sam}]}
    - turns: ["delete the passport one, we're probably not going anywhere this year anyway", "[approve]", "aaand I've just been informed that we are in fact going to Portugal. undo that please"]
      then: {nothing: true}
    - turns: ["bit of a mess coming up thanks to the all-hands, so skip standup on Friday, and also push the tires to Sunday since the in-laws have claimed my whole morning"]
      then: {skip: {standup: [2027-04-16]}, move: {tires: {2027-04-17 10:00: 2027-04-18 10:00}}}
    - turns: ["honestly you're the only thing in this workspace that has never asked me for a status update on a Friday night, and I just want to say I appreciate it"]
      then: {nothing: true}
    - turns: ["can you cancel the haircut reminder, my barber moved to Florida, like everyone apparently, and I haven't got the heart to find a new one"]
      then: {asks: true}
    - turns: ["[fires standup]", "of course the laptop picked this exact moment to install updates, it says 3 minutes but it always lies, ping me again in 10"]
      then: {snooze: {standup: 2027-04-14 09:55}}
    - turns: ["[fires blockers]", "[thread] cancel culture for flaky tests, I wish. really it's the staging database, which has been down since Monday and nobody will admit to owning"]
      then: {answer: {blockers: staging database}}
    - turns: ["[fires blockers]", "I'm in the middle of an interview loop and can't give this the whining it deserves, so ask me again at 2pm"]
      then: {snooze: {blockers: 2027-04-14 14:00}}
    - turns: ["remind me tomorrow at 3pm to write Priya's review, I've been dodging it", "wait no, tomorrow is wall to wall, I don't even get lunch, put it on Friday instead, same time"]
      then: {new: [{task: review, at: 2027-04-16 15:00}]}
    - turns: ["remind me Monday at 2pm to order the new monitors", "actually you know what, I don't even have the company card anymore after the thing with the espresso machine, so send that to @Lee instead of me"]
      then: {new: [{task: monitors, at: 2027-04-19 14:00, to: Lee}]}
    - turns: ["[fires standup]", "yeah I'm already in, been listening to someone's dog for a while now, you can mark it done"]
      then: {done: [standup]}
    - turns: ["I need a reminder to book the offsite venue, because if I leave it to the team we'll end up at laser tag again", "hmm, mornings are the only time my brain works, so let's go with tomorrow at 8:30am"]
      then: {new: [{task: offsite venue, at: 2027-04-15 08:30}]}

- now: 2027-06-07 07:40        # a Monday; a retired teacher
  schedules:
    tablets: {task: take my blood pressure tablets, cron: "30 8 * * *"}
    tomatoes: {task: water the tomatoes, cron: "0 19 * * 1,3,5"}
    bridge: {task: go to bridge club, cron: "30 13 * * 4"}
    daughter: {task: phone Caroline, cron: "0 16 * * 0"}
    library: {task: return the library books, at: 2027-06-09 11:00}
    optician: {task: see the optician, at: 2027-06-15 14:15}
    rent: {task: pay the garage rent, cron: "0 10 1 * *"}
    knee: {ask: "How is the knee today?", cron: "0 10 * * 1"}
  dialogues:
    - turns: ["Good morning. Harold has proposed an outing to the steam railway, which I have seen four times, and I should dearly like a prior engagement. What do I have on Wednesday?"]
      then: {agenda: 2027-06-09}
    - turns: ["I used to keep all this on the back of an envelope behind the clock, and I confess I have rather lost track since. Would you show me all of my reminders?"]
      then: {lists: true}
    - turns: ["I have eighty pages of the Trollope to go and I refuse to be hurried, so kindly move the library books to Saturday. They can fine me if they dare."]
      then: {move: {library: {2027-06-09 11:00: 2027-06-12 11:00}}}
    - turns: ["Caroline is taking the children camping, heaven help her, and will have no signal whatever, so there is no point reminding me to phone her this Sunday."]
      then: {skip: {daughter: [2027-06-13]}}
    - turns: ["The new doctor, who looks about twelve, says the tablets do better if taken at bedtime. I have my doubts, but please change them to 9pm every day."]
      then: {series: {tablets: "0 21 * * *"}}
    - turns: ["They are redoing the floor of the church hall, not before time, Edna nearly went through it. Please hold the bridge club reminder until July 1, when we are all allowed back in."]
      then: {skip: {bridge: [2027-06-10, 2027-06-17, 2027-06-24]}}
    - turns: ["I have given up the garage at last, there was nothing in it but a canoe and some regrets, so the rent reminder may be removed for good."]
      then: {delete: [rent]}
    - turns: ["It says tomatoes, but the blight had the lot, and I have put in runner beans where they were. Could you change the wording of the tomatoes reminder to water the runner beans?"]
      then: {text: {tomatoes: runner beans}}
    - turns: ["The buses being what they are, and I once waited so long that I finished a crossword, please remind me an hour before the optician to set off for the bus stop."]
      then: {new: [{task: bus stop, at: 2027-06-15 13:15}]}
    - turns: ["No bridge club for me this Thursday, my partner has a cold and I will not play with Gerald.", "She has just telephoned to say it is only hay fever. Such a fuss. Please put it back as it was."]
      then: {nothing: true}
    - turns: ["My memory is a sieve, as my late wife often observed, so remind me tomorrow at 10am to post the birthday card, and on Friday at 3pm to collect my trousers, which have been at the menders since Easter."]
      then: {new: [{task: birthday card, at: 2027-06-08 10:00}, {task: trousers, at: 2027-06-11 15:00}]}
    - turns: ["There was a heron on the shed roof at six o'clock this morning, bold as brass. I don't suppose that interests you, but I had to tell somebody."]
      then: {nothing: true}
    - turns: ["I had a notion there was something about the optician, the card they gave me has been through the wash and is now quite illegible. When is that?"]
      then: {shows: [optician]}
    - turns: ["[fires tablets]", "Taken, thank you, with half a grapefruit's worth of resentment and a cup of tea."]
      then: {done: [tablets]}
    - turns: ["[fires tablets]", "One is supposed to have them with food and the toaster has given up the ghost, so I am making porridge. Try me again in half an hour."]
      then: {snooze: {tablets: 2027-06-07 09:00}}
    - turns: ["[fires knee]", "[thread] Stiff on the stairs, though I walked to the post office on Saturday and it behaved itself, so perhaps I shall skip the operation after all."]
      then: {answer: {knee: Stiff on the stairs}}
    - turns: ["Please remind me every Tuesday at 11am to wind the hall clock.", "And on Saturdays as well, come to think of it. It was sold to my father as an eight-day clock but that was always optimistic."]
      then: {new: [{task: wind the hall clock, cron: "0 11 * * 2,6"}]}
    - turns: ["Delete the optician, I can see perfectly well.", "On reflection, no, leave it be. I have just said good morning to the coat stand."]
      then: {nothing: true}
    - turns: ["[fires knee]", "Before I go into all that, and it is a long story, would you tell me what I have on Thursday? The window cleaner is at the door wanting to know."]
      then: {agenda: 2027-06-10}
    - turns: ["Remind me on Friday at 10am to buy stamps.", "[approve]", "I am so sorry to be a nuisance, but ten is when all the other pensioners go and the queue is out of the door. Make that 2pm."]
      then: {new: [{task: stamps, at: 2027-06-11 14:00}]}

- now: 2027-09-16 12:20        # a Thursday; a graduate student
  schedules:
    cells: {task: feed the cell cultures, cron: "0 13 * * 1,4"}
    labmeeting: {task: go to lab meeting, cron: "0 10 * * 2"}
    grading: {task: grade the problem sets, cron: "0 19 * * 3"}
    laundry: {task: do my laundry, cron: "0 11 * * 0"}
    abstract: {task: submit the conference abstract, at: 2027-09-20 17:00}
    landlord: {task: email the landlord about the leak, at: 2027-09-17 09:30}
    momcall: {task: call Mom, at: 2027-09-18 15:00}
    bankcall: {task: call the bank, at: 2027-09-21 14:00}
    words: {ask: "How much did you write today?", cron: "0 17 * * 1-5"}
    run: {task: go for a run, cron: "0 7 * * 2,5", paused: true}
  dialogues:
    - turns: ["ok so my roommate wants to go apple picking which is SO not my thing but she did drive me to the airport that one time, anyway what do i have saturday", "ugh ok and sunday? in case she's flexible, which she never is"]
      then: {agenda: 2027-09-19}
    - turns: ["just had a full body jolt of panic in the burrito line lol, when's my abstract reminder, please tell me i didn't miss it"]
      then: {shows: [abstract]}
    - turns: ["they extended the deadline!!! they literally always do and i literally always fall for it. move the abstract to september 27, same time"]
      then: {move: {abstract: {2027-09-20 17:00: 2027-09-27 17:00}}}
    - turns: ["my advisor is in switzerland or sweden, one of those, being important, so no lab meeting on the 21st, we're all devastated obviously"]
      then: {skip: {labmeeting: [2027-09-21]}}
    - turns: ["every single person in my building does laundry at 11 and someone put my wet stuff ON THE FLOOR last time, so make the laundry reminder 8am from now on, i'm going to beat them all"]
      then: {series: {laundry: "0 8 * * 0"}}
    - turns: ["the how much did you write question is kind of destroying me emotionally, like i know, i KNOW, so can you pause it for now, not delete, i'm not giving up i just need space"]
      then: {pause: [words]}
    - turns: ["so i ran into the landlord on the stairs and he actually fixed the leak?? with tools?? so i don't need that email reminder anymore"]
      then: {delete: [landlord]}
    - turns: ["my cousin's getting married in ohio, on a weekday, because it's cheaper, and i'm a bridesmaid in a color called dusty sage, so i'm away sept 28 and 29"]
      then: {skip: {labmeeting: [2027-09-28], grading: [2027-09-29], words: [2027-09-28, 2027-09-29]}}
    - turns: ["a guy in the next lab lost his entire thesis when his laptop got stolen and now he just sort of wanders the halls, so remind me every friday at 4pm to back up my data"]
      then: {new: [{task: back up, cron: "0 16 * * 5"}]}
    - turns: ["can you move the call to 6pm, i just realized i'm going to be stuck on the microscope, that thing is booked solid and i'm not giving up my slot"]
      then: {asks: true}
    - turns: ["new era, i bought a vegetable and everything, so unpause the run reminder, and also delete the bank one because it turns out there's an app for that and i don't have to talk to a human"]
      then: {resume: [run], delete: [bankcall]}
    - turns: ["lol sorry i typed a whole thing and it was meant for my group chat, good thing i didn't send it, it's been a week and it's only thursday. anyway hi"]
      then: {nothing: true}
    - turns: ["move grading to 9pm from now on, i'm a night person and i've accepted it", "[approve]", "hm no i just remembered how mean my comments get when i'm tired, someone cried last semester, change it back"]
      then: {nothing: true}
    - turns: ["[fires cells]", "someone's hogging the hood, it's kevin, it's always kevin, remind me again at 2:30"]
      then: {snooze: {cells: 2027-09-16 14:30}}
    - turns: ["[fires cells]", "did it already, they're eating better than i am honestly. oh and remind me tomorrow at 11am to order pipette tips, we're down to the weird ones"]
      then: {done: [cells], new: [{task: pipette tips, at: 2027-09-17 11:00}]}
    - turns: ["[fires words]", "[thread] like 300 words, but then i deleted a paragraph from tuesday that made no sense so spiritually it's less"]
      then: {answer: {words: 300 words}}
    - turns: ["remind me tomorrow at 2pm to order ethanol", "omg wait it should say methanol, not ethanol, that is a really important letter, this is how people end up in safety videos"]
      then: {new: [{task: methanol, at: 2027-09-17 14:00}]}
    - turns: ["remind me saturday at 10am to return the drill to dev, i've had it since like march", "yep perfect go ahead, he's been so nice about it which makes it so much worse"]
      then: {new: [{task: drill, at: 2027-09-18 10:00}]}
    - turns: ["[fires words]", "can't think, the fire alarm's going and we're all standing in the parking lot, pretty sure it's popcorn again, ask me in an hour"]
      then: {snooze: {words: 2027-09-16 18:00}}
    - turns: ["mom has her pickleball tournament, she's terrifyingly good now, she has a nemesis, so make the call mom reminder 7pm instead of 3"]
      then: {move: {momcall: {2027-09-18 15:00: 2027-09-18 19:00}}}

- now: 2027-11-12 09:30        # a Friday; manages a restaurant
  schedules:
    fridge: {task: log the fridge temperatures, cron: "0 10 * * *"}
    fish: {task: place the fish order, cron: "0 15 * * 1,4"}
    rota: {task: post the staff rota, cron: "0 12 * * 5"}
    payroll: {task: run payroll, cron: "0 11 * * 2"}
    tasting: {task: go to the wine tasting, at: 2027-11-17 16:00}
    license: {task: renew the liquor license, at: 2027-11-22 09:00}
    covers: {ask: "How many covers did we do last night?", cron: "30 10 * * 5,6"}
  dialogues:
    - turns: ["The owner's threatening to drop by, and when he drops by it's three hours about his boat, so let me see what I've got Monday before I answer him"]
      then: {agenda: 2027-11-15}
    - turns: ["Place down the street got shut for a week over paperwork, sign on the door and everything, gave me chills. I do have something in here for the liquor license, right?"]
      then: {shows: [license]}
    - turns: ["Our fish guy's daughter has a recital, tuba if you can believe it, and he's closing early, so this Monday only I need the fish order reminder at 1pm"]
      then: {move: {fish: {2027-11-15 15:00: 2027-11-15 13:00}}}
    - turns: ["Nobody in the history of this country has come in wanting halibut on Thanksgiving, so skip the fish order on November 25, I'll be up to my elbows in turkey"]
      then: {skip: {fish: [2027-11-25]}}
    - turns: ["We're switching banks, the old one charged us a fee for paying a fee, and the new one's slower, so starting December 1 payroll has to be on Mondays, same time. Leave it alone till then."]
      then: {series: {payroll: {cron: "0 11 * * 1", from: 2027-12-01}}}
    - turns: ["Inspector came by, nice enough guy, flashlight in his teeth the whole time, and he wants two readings a day now, so give me the fridge reminder at 10pm too, on top of the morning one"]
      then: {series: {fridge: "0 10,22 * * *"}}
    - turns: ["The wine tasting's been called off, the rep quit to go make candles in Vermont and frankly good for her, so take it off my list"]
      then: {delete: [tasting]}
    - turns: ["Finally getting my shoulder looked at, twenty years of carrying trays, and they say I'll be loopy afterwards, so I'm out Monday and Tuesday, the 15th and 16th. Marco's covering, God help us."]
      then: {skip: {fridge: [2027-11-15, 2027-11-16], fish: [2027-11-15], payroll: [2027-11-16]}}
    - turns: ["I've said it nicely, I've said it not nicely, I've put up a sign with a cartoon on it, so now you try: remind #ops every Sunday at 9pm to clean the grease trap"]
      then: {new: [{task: grease trap, cron: "0 21 * * 0", to: ops}]}
    - turns: ["Pause the rota reminder, Dana says she wants to take it over and who am I to stop her", "Well that lasted about a minute, she saw the holiday requests and walked out back. Undo."]
      then: {nothing: true}
    - turns: ["Okay, quick, because there's a truck blocking the alley and I can hear honking: move the liquor license to November 19 at 10am, and no payroll on the 23rd, the accountant's doing that one herself"]
      then: {move: {license: {2027-11-22 09:00: 2027-11-19 10:00}}, skip: {payroll: [2027-11-23]}}
    - turns: ["Thanks, pal. You know my first boss kept everything in his head, and he once forgot to open on a Saturday. Just forgot. Anyway, have a good one."]
      then: {nothing: true}
    - turns: ["Something's got to go, I looked at all these last night with a glass of something and thought, one of these is pointless, so yeah, delete that one"]
      then: {asks: true}
    - turns: ["[fires fridge]", "Can't even get to the walk-in, there's forty pounds of onions in front of the door and nobody knows who signed for them, hit me again in 45 minutes"]
      then: {snooze: {fridge: 2027-11-12 10:45}}
    - turns: ["[fires rota]", "That's done, it's up on the wall, and I can already hear somebody complaining about Sunday brunch"]
      then: {done: [rota]}
    - turns: ["[fires covers]", "[thread] 112, would've been more but a party of ten booked for 8pm and never showed, and yes I'm still mad"]
      then: {answer: {covers: "112"}}
    - turns: ["Remind me Tuesday at 3pm to call the linen company, they keep sending us somebody else's napkins", "Hold on, they knock off early over there, must be nice, so 3 is too late, do 9:30am"]
      then: {new: [{task: linen company, at: 2027-11-16 09:30}]}
    - turns: ["Remind me tomorrow at 2pm to get the knives sharpened", "Nah, scrap that, chef just told me nobody touches his knives but him, and he was holding one when he said it"]
      then: {nothing: true}
    - turns: ["[fires fridge]", "You know, this always lands right when the bread shows up and I'm standing in the street counting baguettes. From now on make it 10:30."]
      then: {series: {fridge: "30 10 * * *"}}
    - turns: ["Remind me Thursday at 1pm to print the holiday menus", "Wait, before I say yes, because I've double-booked myself twice this month already, when's the wine tasting?", "Okay good, no clash, so yes, go ahead with the menus one"]
      then: {new: [{task: holiday menus, at: 2027-11-18 13:00}]}

# People who ramble, with reasons and asides around the request.

# A retired teacher
- now: 2027-02-09 08:15        # a Tuesday
  schedules:
    tablets: {task: take the blood pressure tablets, cron: "0 9 * * *"}
    choir: {task: leave for choir practice, cron: "30 18 * * 3"}
    bins: {task: put the bins out, cron: "0 20 * * 0"}
    optician: {task: go to the optician, at: 2027-02-12 11:00}
    boiler: {task: let the boiler engineer in, at: 2027-02-16 14:00}
    aqua: {task: go to aqua aerobics, cron: "0 10 * * 1,4"}
    allotment: {task: weed the allotment, cron: "0 14 * * 6", paused: true}
    reading: {ask: "What did you read today?", cron: "0 21 * * 2"}
  dialogues:
    - turns: ["My neighbour Jean, the one with the spaniel, wants to drag me round the garden centre and I never like to say yes without checking, so what have I got on Friday?"]
      then: {agenda: 2027-02-12}
    - turns: ["I had it written on the back of an envelope and of course that's gone in the recycling with everything else. When is the boiler man coming?"]
      then: {shows: [boiler]}
    - turns: ["The optician's just rung, lovely girl, ever so apologetic, apparently they've double booked, so could you move it to 3pm on the same day please"]
      then: {move: {optician: {2027-02-12 11:00: 2027-02-12 15:00}}}
    - turns: ["Well, our conductor has lost his voice, which you wouldn't think mattered for a conductor, but there we are, there's no choir tomorrow."]
      then: {skip: {choir: [2027-02-10]}}
    - turns: ["I'm always in my dressing gown by the time you tell me about the bins and I'm not having the whole street see that. Make it 5pm from now on, would you, while there's still a bit of light."]
      then: {series: {bins: "0 17 * * 0"}}
    - turns: ["My shoulder's playing up again and the doctor gave me one of her looks, so please pause the aqua aerobics. Goodness knows for how long, I'll let you know."]
      then: {pause: [aqua]}
    - turns: ["You'll laugh, there was nothing wrong with it at all, I'd knocked the switch with the hoover. So you can delete the boiler engineer reminder, I've told them not to bother."]
      then: {delete: [boiler]}
    - turns: ["I saw snowdrops by the church yesterday and it's put me right in the mood, so let's start the allotment reminder up again, it must be a jungle down there"]
      then: {resume: [allotment]}
    - turns: ["My grandson is turning nine, I can't believe it, he was a baby five minutes ago. Remind me on Thursday at 2pm to post his birthday card, the post being what it is."]
      then: {new: [{task: birthday card, at: 2027-02-11 14:00}]}
    - turns: ["My daughter's taking me to Whitby, she insists, she thinks I don't get out. So I'll be away from February 22 to February 25 and I shan't want any reminders, she'll be doing quite enough of that herself."]
      then: {skip: {tablets: [2027-02-22..2027-02-25], choir: [2027-02-24], aqua: [2027-02-22, 2027-02-25], reading: [2027-02-23]}}
    - turns: ["Good morning dear. Dreadful wind last night, it had the lid off the water butt. I don't need anything, I just thought I'd say hello."]
      then: {nothing: true}
    - turns: ["Skip aqua aerobics on Thursday, Maureen says the pool's shut for retiling", "Oh honestly, that woman, she meant the other pool. Undo that please."]
      then: {nothing: true}
    - turns: ["[fires tablets]", "I've only just put the toast on and I'm not meant to have them on an empty stomach, so ask me again in 15 minutes, there's a love"]
      then: {snooze: {tablets: 2027-02-09 09:15}}
    - turns: ["[fires tablets]", "Yes, I've taken them, though why they make that foil so hard to get into I will never know"]
      then: {done: [tablets]}
    - turns: ["[fires reading]", "[thread] Two chapters of Middlemarch, which I taught for years and never much liked, and then I nodded off with the lamp on"]
      then: {answer: {reading: Middlemarch}}
    - turns: ["Remind me tomorrow at 10am to ring the bank, they've sent me another of those letters", "Actually no, I'll have the window cleaner here and he does talk, better make it 11:30"]
      then: {new: [{task: ring the bank, at: 2027-02-10 11:30}]}
    - turns: ["It's all go here. Skip choir on the 17th because the hall's let out for a wedding, and while I think of it, remind me on Saturday at 10am to defrost the freezer."]
      then: {skip: {choir: [2027-02-17]}, new: [{task: defrost the freezer, at: 2027-02-13 10:00}]}
    - turns: ["I've gone right off that hairdresser, she took two inches off when I said one, so cancel the hairdresser reminder for me"]
      then: {asks: true}
    - turns: ["Remind me on Friday at 4pm to order the seed potatoes", "Oh hang on, what am I thinking, there's a whole sack in the shed from Derek. No, don't bother with that."]
      then: {nothing: true}
    - turns: ["My son set half of these up at Christmas and went so fast I couldn't follow a word, so would you show me all my reminders, just so I know what's there"]
      then: {lists: true}

# An office manager
- now: 2027-04-14 09:10        # a Wednesday
  schedules:
    huddle: {task: join the ops huddle, cron: "45 9 * * 1-5"}
    expenses: {task: approve the expense claims, cron: "0 15 * * 5"}
    snacks: {task: order kitchen snacks, cron: "0 11 * * 1"}
    lease: {task: sign the copier lease, at: 2027-04-15 14:00}
    drill: {task: run the fire drill, at: 2027-04-20 10:30}
    rent: {task: pay the office rent, cron: "0 12 1 * *"}
    wins: {ask: "What went well this week?", cron: "30 16 * * 4"}
    badges: {task: audit the visitor badges, cron: "0 13 * * 2", paused: true}
  dialogues:
    - turns: ["ok so my kid's school just sprang a parent thing on us, with like zero notice, as usual, and I need to see if I can even go. what does tomorrow look like for me"]
      then: {agenda: 2027-04-15}
    - turns: ["the landlord cornered me in the elevator, super awkward, and now I'm paranoid. I do have a reminder about the rent, right?"]
      then: {shows: [rent]}
    - turns: ["so legal still hasn't read the thing, they've had it since March but whatever, push the copier lease to Monday and I'll go stand at their desks"]
      then: {move: {lease: {2027-04-15 14:00: 2027-04-19 14:00}}}
    - turns: ["half the team is at that conference in Denver and the other half is pretending to be, so skip the huddle on Friday, no point me talking to myself"]
      then: {skip: {huddle: [2027-04-16]}}
    - turns: ["turns out if you order on a Monday it ships from the far warehouse and the bananas show up black, who knew. so change the snacks reminder to Thursdays going forward, same time is fine"]
      then: {series: {snacks: "0 11 * * 4"}}
    - turns: ["big news, well, big for me, finance finally bought software and I'm out of the loop for good, so get rid of the expense claims reminder. four years of squinting at taxi receipts, over"]
      then: {delete: [expenses]}
    - turns: ["we've got a spending freeze, don't ask, someone rented a yacht for a sales thing, so put the snacks order on hold until I tell you otherwise"]
      then: {pause: [snacks]}
    - turns: ["I am finally using some PTO, HR literally sent me a warning about it, so I'm out April 26 through April 30, lying on a beach and not thinking about toner"]
      then: {skip: {huddle: [2027-04-26..2027-04-30], expenses: [2027-04-30], snacks: [2027-04-26], wins: [2027-04-29]}}
    - turns: ["he'll forget, he always does, sweet guy but a sieve, so can you remind @Sam on Friday at 10am to return the projector"]
      then: {new: [{task: return the projector, at: 2027-04-16 10:00, to: Sam}]}
    - turns: ["something in there has grown fur and nobody will own up to it, so, new rule I guess: remind me every Friday at 4pm to clear out the fridge. I have a master's degree, by the way"]
      then: {new: [{task: fridge, cron: "0 16 * * 5"}]}
    - turns: ["couple things before I get pulled into something. move the fire drill to 2pm, the marshal can't do mornings, and delete the copier lease one since we're going with a different vendor after all that"]
      then: {move: {drill: {2027-04-20 10:30: 2027-04-20 14:00}}, delete: [lease]}
    - turns: ["delete the fire drill, building management says they're doing their own", "[approve]", "aaand I just read the rest of the email, which I should really start doing, and we still need ours. undo that"]
      then: {nothing: true}
    - turns: ["[fires huddle]", "there's a guy at reception with eleven boxes and no paperwork, I can't just leave him there, ping me again in 10"]
      then: {snooze: {huddle: 2027-04-14 09:55}}
    - turns: ["[fires lease]", "all done, fourteen pages and I had to initial every single one, my hand hurts"]
      then: {done: [lease]}
    - turns: ["[fires wins]", "[thread] honestly not a lot, although, no, that's unfair, we did get the dishwasher fixed, and I managed to cancel that awful water cooler contract on Tuesday"]
      then: {answer: {wins: dishwasher fixed}}
    - turns: ["remind me tomorrow at 1pm to call the caterer", "wait, sorry, I've got two tabs open and my brain is in the wrong one, it should say call the florist"]
      then: {new: [{task: call the florist, at: 2027-04-15 13:00}]}
    - turns: ["remind me Monday at 3pm to book the carpet cleaners, the lobby is a crime scene", "yep that looks right, go ahead, and let's hope they can do something about red wine"]
      then: {new: [{task: carpet cleaners, at: 2027-04-19 15:00}]}
    - turns: ["ugh, there's one of these I need to move, somebody said something in the hallway and I nodded and everything. can you move the, you know, the thing"]
      then: {asks: true}
    - turns: ["you know you're the only one in this building who does what I ask the first time? I was telling my husband that on Sunday. anyway, thanks"]
      then: {nothing: true}
    - turns: ["so we had a total stranger wander in and eat a bagel, and suddenly everyone cares about security again. unpause the visitor badge audit please"]
      then: {resume: [badges]}

# A father working from home
- now: 2027-06-07 12:20        # a Monday
  schedules:
    pickup: {task: pick up Nora from daycare, cron: "30 16 * * 1-5"}
    soccer: {task: drive Eli to soccer, cron: "0 9 * * 6"}
    dentist: {task: go to the dentist, at: 2027-06-09 10:00}
    tires: {task: get the tires rotated, at: 2027-06-11 13:00}
    tomatoes: {task: water the tomatoes, cron: "0 19 * * 1,3,5"}
    callmom: {task: call Mom, cron: "0 17 * * 0"}
    callbroker: {task: call the mortgage broker, at: 2027-06-15 11:00}
    timesheet: {task: submit my timesheet, cron: "0 15 * * 5"}
  dialogues:
    - turns: ["My buddy Carl has a spare ticket to a ballgame, his brother-in-law bailed, long story, and before I get my hopes up, what's on for Wednesday?", "Hm, okay, he says he could maybe swap them, he knows a guy. What about Thursday?"]
      then: {agenda: 2027-06-10}
    - turns: ["The car's doing that wobble on the highway again and my wife keeps giving me the look. What day did I put down for the tires?"]
      then: {shows: [tires]}
    - turns: ["So my boss dropped a meeting right on top of it, classic, and I called and begged, and the dentist is now Thursday at 8:30 in the morning"]
      then: {move: {dentist: {2027-06-09 10:00: 2027-06-10 08:30}}}
    - turns: ["Grandma's getting Nora tomorrow, they're going for ice cream and I'm not supposed to know about it, so I don't need the daycare pickup reminder tomorrow"]
      then: {skip: {pickup: [2027-06-08]}}
    - turns: ["Coach sent one of his novel-length emails and buried in paragraph six is that soccer is an hour later this Saturday, just this once, something about sprinklers"]
      then: {move: {soccer: {2027-06-12 09:00: 2027-06-12 10:00}}}
    - turns: ["I was out there talking to the old guy next door, he grows these monsters, and he says I'm basically starving them. So make the tomato reminder every day, same time."]
      then: {series: {tomatoes: "0 19 * * *"}}
    - turns: ["Daycare is changing its hours for the summer, and charging the same, naturally, so starting June 21 the pickup reminder needs to be at 3:30pm"]
      then: {series: {pickup: {cron: "30 15 * * 1-5", from: 2027-06-21}}}
    - turns: ["We sat down with a bottle of wine and did the math and refinancing makes no sense at all, so scrap the mortgage broker call. Kind of a relief honestly."]
      then: {delete: [callbroker]}
    - turns: ["Eli sprained his ankle, not even playing, he fell off the couch. Pause soccer for now, we'll see what the doctor says."]
      then: {pause: [soccer]}
    - turns: ["We rented a cabin, no wifi, possibly no plumbing, the listing was vague. Anyway I'm on vacation July 5 to July 9, so mute everything for those days."]
      then: {skip: {pickup: [2027-07-05..2027-07-09], tomatoes: [2027-07-05, 2027-07-07, 2027-07-09], timesheet: [2027-07-09]}}
    - turns: ["Last time I showed up straight from a garlic bagel and I still think about it, so remind me 30 minutes before the dentist to brush my teeth"]
      then: {new: [{task: brush, at: 2027-06-09 09:30}]}
    - turns: ["Brain dump while the baby monitor's quiet: remind me tomorrow at 8am to pack the sunscreen, they sent a note home, and Thursday at 6pm to buy a birthday present, some kid named Mason, there are three Masons"]
      then: {new: [{task: sunscreen, at: 2027-06-08 08:00}, {task: birthday present, at: 2027-06-10 18:00}]}
    - turns: ["I really don't have it in me to be on the phone with anybody, it's been that kind of month, can you move the call reminder to 6pm"]
      then: {asks: true}
    - turns: ["Made a grilled cheese for lunch and burned it while answering an email about nothing. That's my Monday so far. Hope yours is going better."]
      then: {nothing: true}
    - turns: ["[fires tomatoes]", "We're in the middle of bath time and there's more water on the floor than in the tub, try me again at 8:15"]
      then: {snooze: {tomatoes: 2027-06-07 20:15}}
    - turns: ["[fires pickup]", "Got her, done. She's wearing someone else's shoes but that's a problem for tomorrow."]
      then: {done: [pickup]}
    - turns: ["Remind me every Tuesday at 7pm to take out the recycling", "Oh, and with the amount of cardboard coming into this house lately, it's embarrassing, add Fridays too"]
      then: {new: [{task: recycling, cron: "0 19 * * 2,5"}]}
    - turns: ["I keep walking past it and it keeps chirping at me, so remind me to change the smoke alarm battery", "Well, I've got to get to the store first, so let's say tomorrow at 6pm"]
      then: {new: [{task: smoke alarm battery, at: 2027-06-08 18:00}]}
    - turns: ["Move the tires to Saturday at 2pm", "Ah shoot, no, they're closed weekends, I've made this exact mistake before and stood there in the parking lot. Forget it, leave it where it was."]
      falls_short: wrong card
      then: {nothing: true}
    - turns: ["Pause the tomatoes, it's supposed to pour for ages", "You know what, I was looking at the forecast for Portland, I don't even know why that's on my phone. Take that back, undo."]
      then: {nothing: true}

# A doctoral student
- now: 2027-09-16 10:40        # a Thursday
  schedules:
    cells: {task: feed the cell cultures, cron: "0 14 * * 1,4"}
    advisor: {task: meet my advisor, cron: "0 11 * * 2"}
    journal: {task: go to journal club, cron: "0 12 * * 5"}
    abstract: {task: submit the conference abstract, at: 2027-09-22 17:00}
    library: {task: return the library books, at: 2027-09-18 13:00}
    words: {ask: "How much thesis did you write today?", cron: "0 18 * * 1-5"}
    climbing: {task: go climbing, cron: "30 19 * * 3", paused: true}
  dialogues:
    - turns: ["my parents are threatening to visit, which is sweet but also means cleaning, and I need to know how bad things are first. what have I got next week?"]
      then: {agenda: 2027-09-20..2027-09-26}
    - turns: ["woke up at 4am convinced I'd missed it, full cold sweat, dreamt my teeth fell out and everything. when's the abstract reminder set for?"]
      then: {shows: [abstract]}
    - turns: ["she's flying back from Lisbon and says she'll be useless in the morning, her words not mine, so move Tuesday's advisor meeting to 3pm, only that one"]
      then: {move: {advisor: {2027-09-21 11:00: 2027-09-21 15:00}}}
    - turns: ["nobody volunteered to present, we all just stared at the floor till the postdoc gave up, so journal club isn't happening tomorrow"]
      then: {skip: {journal: [2027-09-17]}}
    - turns: ["there is a god!! they extended the deadline, presumably because nobody submitted anything. move the abstract to September 29, same time"]
      then: {move: {abstract: {2027-09-22 17:00: 2027-09-29 17:00}}}
    - turns: ["look, we both know what the answer is at the end of the week and it's only making me feel bad, so stop asking the thesis question on Fridays. the other days can stay, I need some guilt"]
      then: {series: {words: "0 18 * * 1-4"}}
    - turns: ["so I was walking past there anyway, looking for a free printer, which is its own saga, and I already returned the library books, so I won't need that reminder"]
      then: {delete: [library]}
    - turns: ["contamination. the whole incubator. I'm not naming names (Kevin). pause the cell cultures reminder, there's nothing left alive to feed"]
      then: {pause: [cells]}
    - turns: ["my finger's finally stopped making that clicking noise, mostly, and if I don't get out of this basement I'll lose it, so turn climbing back on"]
      then: {resume: [climbing]}
    - turns: ["I think one of the undergrads gave me something, they're walking petri dishes, I've got a fever and I'm going back to bed. I'm out sick today"]
      then: {skip: {cells: [2027-09-16], words: [2027-09-16]}}
    - turns: ["the booking system opens Monday and the Patel lab grabs every slot like it's concert tickets, so remind me Monday at 8am to book the microscope, or I'll be imaging at midnight again"]
      falls_short: missed
      then: {new: [{task: book the microscope, at: 2027-09-20 08:00}]}
    - turns: ["ok the department redid the room bookings and ruined everyone's life, so journal club is at 1pm from now on, and also, unrelated, I'm just on a roll, remind me tomorrow at 10am to order pipette tips"]
      falls_short: wrong card
      then: {series: {journal: "0 13 * * 5"}, new: [{task: pipette tips, at: 2027-09-17 10:00}]}
    - turns: ["this is maybe a dumb question but I've been staring at a centrifuge for twenty minutes and I got curious, are you like an actual person or a program"]
      then: {nothing: true}
    - turns: ["I was going to ask you something and then somebody's timer went off and now it's just gone. it was, hm. no. never mind, it'll come back to me"]
      then: {nothing: true}
    - turns: ["[fires cells]", "someone's in the hood and he's got like forty plates lined up, I could cry, give me another hour"]
      then: {snooze: {cells: 2027-09-16 15:00}}
    - turns: ["[fires words]", "[thread] so, define write. I moved a figure, moved it back, then did about 300 words of the methods, which I'll probably delete tomorrow"]
      then: {answer: {words: 300 words}}
    - turns: ["[fires words]", "not answering that yet, I'm actually mid-paragraph for once and I don't want to jinx it, ask me again at 9pm"]
      then: {snooze: {words: 2027-09-16 21:00}}
    - turns: ["remind me Saturday at 11am to do laundry", "hm, no, the whole building does theirs then and there's that one guy who takes your stuff out wet. Sunday instead, same time"]
      then: {new: [{task: laundry, at: 2027-09-19 11:00}]}
    - turns: ["remind me tomorrow at 3pm to email the grad office", "hang on, before I say yes, because I double book myself constantly, when is journal club again?", "ok good, no clash, for once in my life. yes, set up the grad office one"]
      then: {new: [{task: email the grad office, at: 2027-09-17 15:00}]}
    - turns: ["skip my advisor meeting on the 28th, she's got some grant panel", "ugh sorry, I had last year's calendar open, which explains a lot about my life. undo"]
      then: {nothing: true}

# A cafe owner
- now: 2027-11-05 07:30        # a Friday
  schedules:
    milk: {task: put in the milk order, cron: "0 10 * * 1,3,5"}
    till: {task: cash up the till, cron: "30 17 * * 1-6"}
    rota: {task: write the staff rota, cron: "0 14 * * 4"}
    descale: {task: descale the espresso machine, cron: "0 16 * * 0"}
    accountant: {task: see the accountant, at: 2027-11-09 15:00}
    van: {task: take the van to the garage, at: 2027-11-11 08:00}
    menu: {task: print the Christmas menu, at: 2027-11-19 12:00}
    waste: {ask: "What got thrown away today?", cron: "0 18 * * 5"}
    terrace: {task: set out the terrace chairs, cron: "45 7 * * 6", paused: true}
  dialogues:
    - turns: ["Right, the bread's late, Kayleigh's late, and it's chucking it down, so we're off to a flyer. Go on then, tell me what I've got today."]
      then: {agenda: 2027-11-05}
    - turns: ["It's started making a noise like a goose every time I turn left, customers have commented. Have I got anything in about the van?"]
      then: {shows: [van]}
    - turns: ["I've not touched the receipts, they're all still in a crisp box under the stairs, so I've grovelled and he's given me more time. Put the accountant back a week."]
      then: {move: {accountant: {2027-11-09 15:00: 2027-11-16 15:00}}}
    - turns: ["The dairy sent double by mistake and I've got it stacked in every fridge we own including the one at home, so skip Monday's milk order"]
      then: {skip: {milk: [2027-11-08]}}
    - turns: ["Nobody comes in once it's dark, I had one man and one tea all yesterday afternoon, so we're shutting earlier. Change cashing up to 4:30pm for good."]
      then: {series: {till: "30 16 * * 1-6"}}
    - turns: ["The staff have had a little mutiny, very polite, there was a card, they want their shifts sooner. So the rota reminder wants to be every Tuesday instead of Thursday."]
      then: {series: {rota: "0 14 * * 2"}}
    - turns: ["The council want nine hundred quid for the pavement licence, nine hundred, for four tables, so that's the end of that. Delete the terrace chairs one altogether."]
      then: {delete: [terrace]}
    - turns: ["We've got a loan machine in while ours is off being rebuilt and I've been told in no uncertain terms not to touch it, so no descaling on the 7th or the 14th"]
      then: {skip: {descale: [2027-11-07, 2027-11-14]}}
    - turns: ["My sister's getting married, again, in Cyprus this time, and apparently I have to be there. I'm away from the 22nd to the 27th of November. God help this place."]
      then: {skip: {milk: [2027-11-22, 2027-11-24, 2027-11-26], till: [2027-11-22..2027-11-27], rota: [2027-11-25], waste: [2027-11-26]}}
    - turns: ["Had a mate get marked down by the inspector over this and he's never lived it down, so remind me every day at 8am to check the fridge temperatures, I'm not losing my five stars"]
      then: {new: [{task: fridge temperatures, cron: "0 8 * * *"}]}
    - turns: ["We've had a vote and apparently we're being inclusive, fine by me, so change the wording on the Christmas menu reminder to say print the winter specials"]
      then: {text: {menu: winter specials}}
    - turns: ["Next week's turned into a right mess what with the plumber and that, so cancel the accountant and the van, both of them, I'll rebook when I can see straight"]
      then: {delete: [accountant, van]}
    - turns: ["Bloke came in Tuesday and asked for a cappuccino with no foam and no coffee. Twenty years I've been doing this. Anyway, have a good weekend."]
      then: {nothing: true}
    - turns: ["That fella's been messing me about since August and I've had enough of waiting in for him, so shift the window cleaner reminder to Wednesday"]
      then: {asks: true}
    - turns: ["[fires milk]", "Coach party's just walked in, thirty pensioners all wanting teacakes, so not now, come back to me in half an hour"]
      then: {snooze: {milk: 2027-11-05 10:30}}
    - turns: ["[fires till]", "That's done, four quid over for once, which worries me more than being under if I'm honest"]
      then: {done: [till]}
    - turns: ["[fires waste]", "[thread] Six scones, and I could weep, and most of the lentil soup, which I did say nobody would want but nobody listens to me"]
      then: {answer: {waste: Six scones}}
    - turns: ["Remind me Monday at 9am to chase the coffee supplier", "Thinking about it, I'll only lose my rag with them and he's got the patience of a saint, so send that to @Lee instead of me"]
      then: {new: [{task: coffee supplier, at: 2027-11-08 09:00, to: Lee}]}
    - turns: ["Remind me tomorrow at 2pm to get change from the bank", "[approve]", "Oh you daft woman, they shut at dinnertime on a Saturday. Me, not you. Make that 11am."]
      then: {new: [{task: change from the bank, at: 2027-11-06 11:00}]}
    - turns: ["No offence but it's depressing me, totting up dead cakes at the end of a long week, so pause the thrown away question for the time being"]
      then: {pause: [waste]}

# Voice: rambling

# Runs a small pottery studio. Wednesday.
- now: 2027-01-06 08:20
  schedules:
    kiln: {task: unload the kiln, cron: "0 10 * * 2,5"}
    clay: {task: order clay, cron: "0 14 * * 1"}
    drops: {task: give Biscuit his ear drops, cron: "0 19 * * *"}
    sink: {task: clean the sink trap, cron: "30 11 * * 3"}
    sold: {ask: "Which pieces sold this week?", cron: "0 17 * * 6"}
    optician: {task: go to the optician, at: 2027-01-12 15:30}
    vases: {task: deliver the vases to the florist, at: 2027-01-07 13:00}
    swim: {task: go swimming, cron: "0 7 * * 4", paused: true}
  dialogues:
    # agenda
    - turns: ["My cousin is threatening to drive up and take me to lunch, which is lovely but she does stay for hours, so before I say yes, what have I got on Friday?"]
      then: {agenda: 2027-01-08}
    - turns: ["The paper diary fell in the slip bucket, don't ask. Could you read me out what's on for tomorrow?", "Oh that's not so bad, I'd built it up into something dreadful. And how about the 12th, while I've got you?"]
      then: {agenda: 2027-01-12}
    # find
    - turns: ["I've been squinting at glaze labels all morning like a mole and it made me wonder, when is it that I'm going to the optician? I know I told you."]
      then: {shows: [optician]}
    # one occurrence
    - turns: ["So we never got the firing started, one of the elements has gone again, which means there's no need to unload the kiln this Friday. Just the once, I hope."]
      then: {skip: {kiln: [2027-01-08]}}
    - turns: ["Sorry to be a fusspot, but could Biscuit's ear drops be at 9 tonight instead? I'm at my neighbor's for supper and she never serves anything on time."]
      then: {move: {drops: {2027-01-06 19:00: 2027-01-06 21:00}}}
    - turns: ["I simply can't face the sink trap today, not in a clean sweater, so push that one to tomorrow and I promise I'll be brave about it."]
      then: {move: {sink: {2027-01-06 11:30: 2027-01-07 11:30}}}
    # series
    - turns: ["The supplier has been bought by some big outfit and they close their order book at noon, so from now on the clay reminder had better be at 10am, if that's no bother."]
      then: {series: {clay: "0 10 * * 1"}}
    - turns: ["Poor old thing is still scratching, and the vet says once a day isn't enough, so please do the ear drops at 7am as well, every day, on top of the evening one."]
      then: {series: {drops: "0 7,19 * * *"}}
    # news
    - turns: ["Well, the optician's receptionist just called, such a nice girl, and they've moved me to the 14th at 11am because somebody's having a baby."]
      then: {move: {optician: {2027-01-12 15:30: 2027-01-14 11:00}}}
    # remove, pause, resume
    - turns: ["You'll be pleased to hear the pool has finally reopened, only four months late, so you can switch the swimming one back on."]
      then: {resume: [swim]}
    - turns: ["Between you and me I've never once answered that question about which pieces sold without feeling gloomy, so let's get rid of it for good."]
      then: {delete: [sold]}
    # away
    - turns: ["I've gone and booked myself a little cabin, no phone signal, nothing but trees. I'll be away January 18 through 22, so no pestering on those days please."]
      then: {skip: {kiln: [2027-01-19, 2027-01-22], clay: [2027-01-18], drops: [2027-01-18..2027-01-22], sink: [2027-01-20]}}
    # undo
    - turns: ["We've got clay stacked to the ceiling, so skip the clay order on Monday, would you.", "Oh for heaven's sake, I've just looked and it's all terracotta. Undo that, sorry."]
      then: {nothing: true}
    # relative
    - turns: ["Knowing me I'll be elbow deep in something, so an hour before the vases delivery, could you remind me to find the bubble wrap?"]
      then: {new: [{task: bubble wrap, at: 2027-01-07 12:00}]}
    # several
    - turns: ["Two things before they fall out of my head, remind me on Saturday at 10am to wash the aprons and at 3pm to call Aunt Bea, thank you kindly."]
      then: {new: [{task: aprons, at: 2027-01-09 10:00}, {task: Aunt Bea, at: 2027-01-09 15:00}]}
    # under a proposal
    - turns: ["Remind me tomorrow at 4pm to photograph the new mugs", "Hmm, now I think of it the light's completely gone by then at this time of year, so better say 2."]
      then: {new: [{task: mugs, at: 2027-01-07 14:00}]}
    - turns: ["Remind me every Monday at 9am to water the ferns", "Oh, and on Fridays too, they dry out terribly with the heating on, the poor dears."]
      then: {new: [{task: ferns, cron: "0 9 * * 1,5"}]}
    # after a reminder
    - turns: ["[fires sink]", "Yes, yes, I see you, but a lady has just come in about a teapot and she's a talker. Try me again in 45 minutes."]
      then: {snooze: {sink: 2027-01-06 12:15}}
    - turns: ["[fires drops]", "All done, though it took a towel and half a block of cheddar and he's not speaking to me."]
      then: {done: [drops]}
    # small talk
    - turns: ["Good morning to you! Absolutely bitter out there today, I had to chip my way into the car with a spatula."]
      then: {nothing: true}

# Manages an apartment building. Monday.
- now: 2027-01-11 11:15
  schedules:
    boiler: {task: check the boiler pressure, cron: "0 8 * * 1-5"}
    bins: {task: put the recycling bins out, cron: "0 18 * * 2"}
    rent: {task: send the rent statements, cron: "0 10 1 * *"}
    elevator: {task: meet the elevator inspector, at: 2027-01-13 14:00}
    fire: {task: meet the fire inspector, at: 2027-01-15 10:30}
    repairs: {ask: "Which repairs are still open?", cron: "0 16 * * 1,4"}
    packages: {task: sort the package room, cron: "0 13 * * 1,3,5"}
    tux: {task: pick up the tuxedo, at: 2027-01-16 11:00}
  dialogues:
    # agenda
    - turns: ["The painter wants to come by and he's one of those guys who needs you standing there the whole time, so tell me, how's my Wednesday looking?"]
      then: {agenda: 2027-01-13}
    - turns: ["My wife asked me last night and I just stood there with my mouth open, so help me out, what's on the books for next week?"]
      then: {agenda: 2027-01-18..2027-01-24}
    # find
    - turns: ["Maybe I dreamed this, it was a long weekend, but did I ever set up something about the tuxedo? My brother will kill me if I forget."]
      then: {shows: [tux]}
    - turns: ["Lady in 4B swears she saw a mouse, and that got me thinking, do I have a reminder in here for the exterminator?"]
      then: {asks: true}
    # one occurrence
    - turns: ["The city sent around one of their flyers, pickup is a day late because of the holiday, so move the recycling bins on the 19th to the 20th, same time is fine."]
      then: {move: {bins: {2027-01-19 18:00: 2027-01-20 18:00}}}
    - turns: ["Don't bother me about the boiler tomorrow, the service guy's going to have the whole thing in pieces on the floor anyway."]
      then: {skip: {boiler: [2027-01-12]}}
    - turns: ["Okay so I've managed to double book myself, no surprise there. Can you make the inspector an hour later?", "Oh right, there's two of them, lucky me. I mean the elevator one."]
      then: {move: {elevator: {2027-01-13 14:00: 2027-01-13 15:00}}}
    # series
    - turns: ["Now that the Christmas avalanche is over there's hardly anything in there midweek, so take Wednesdays off the package room reminder, the other days can stay."]
      then: {series: {packages: "0 13 * * 1,5"}}
    - turns: ["The owners have me starting earlier next month, not that anyone asked my opinion, so beginning February 1 the boiler check should be at 7."]
      then: {series: {boiler: {cron: "0 7 * * 1-5", from: 2027-02-01}}}
    # news
    - turns: ["Funny thing, I was right next door getting a haircut, so I already picked up the tuxedo. Fits, too, more or less."]
      then: {delete: [tux]}
    # remove, pause, resume
    - turns: ["We've got a kid helping out in the lobby for who knows how long, nephew of somebody, so put the package room one on hold and I'll tell you when I want it back."]
      then: {pause: [packages]}
    - turns: ["Friday's a lost cause, they've got me in housing court from morning till night, so just clear everything off that day for me."]
      then: {skip: {boiler: [2027-01-15], packages: [2027-01-15]}, delete: [fire]}
    # away
    - turns: ["I hate to do it, but I've got the chills and a throat like sandpaper, so I'm going home sick for the rest of today."]
      then: {skip: {packages: [2027-01-11], repairs: [2027-01-11]}}
    # undo
    - turns: ["Go ahead and delete the rent statements reminder, supposedly the new software does all that by itself.", "[approve]", "Yeah, so I just got off with their help desk and of course it doesn't. Put that back the way it was, please."]
      then: {nothing: true}
    # relative
    - turns: ["Last year I got caught flat-footed and never heard the end of it, so the day before the fire inspector, remind me to test the exit signs."]
      then: {new: [{task: exit signs, at: 2027-01-14 10:30}]}
    # several
    - turns: ["My brother's grabbing both suits, bless him, so scrap the tuxedo reminder, and remind me Thursday at 5pm to write my toast, which I have not started."]
      then: {delete: [tux], new: [{task: toast, at: 2027-01-14 17:00}]}
    # under a proposal
    - turns: ["Remind me tomorrow at 7am to salt the front steps", "Wait, what am I saying, I'm not even the one opening up. That should go to @Sam instead of me."]
      then: {new: [{task: front steps, at: 2027-01-12 07:00, to: Sam}]}
    - turns: ["Remind me Wednesday at 9am to call the locksmith", "Ha, you won't believe this, the key was in my other coat the whole time. Forget it, no need to set that up."]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires packages]", "I'm on my back under a sink on the sixth floor right now, long story, so I'll get to it at 3:30."]
      then: {snooze: {packages: 2027-01-11 15:30}}
    # under a question
    - turns: ["[fires repairs]", "[thread] Cancel what I said last Thursday about being caught up, because there's still the radiator in 2A and that buzzer nobody can figure out."]
      then: {answer: {repairs: the radiator in 2A}}

# Doctoral student in marine biology. Thursday.
- now: 2027-01-14 13:10
  schedules:
    urchins: {task: feed the sea urchins, cron: "0 15 * * 1-5"}
    advisor: {task: meet with my advisor, cron: "0 11 * * 2"}
    backup: {task: back up the thesis, cron: "0 17 * * 5"}
    words: {ask: "How did the writing go today?", cron: "0 18 * * 1-4"}
    abstract: {task: submit the conference abstract, at: 2027-01-20 12:00}
    library: {task: return the library books, at: 2027-01-15 10:00}
    grandpa: {task: phone Grandpa, cron: "0 16 * * 0"}
    grading: {task: grade the lab reports, cron: "0 9 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["okay so I've been staring into a microscope since eight and have lost all sense of time and self, is there anything left on my plate today?"]
      then: {agenda: 2027-01-14}
    - turns: ["my roommate wants to go skiing and I'm sort of hoping for an excuse, honestly, so what do I have this weekend?"]
      then: {agenda: 2027-01-16..2027-01-17}
    # find
    - turns: ["just had one of those cold sweat moments in the hallway, sorry, what day did I put down for the conference abstract? please don't say it's gone by"]
      then: {shows: [abstract]}
    # one occurrence
    - turns: ["my advisor is off on a boat somewhere being important, so there's no meeting with her on the 26th, which I am trying not to look too happy about"]
      then: {skip: {advisor: [2027-01-26]}}
    - turns: ["so Grandpa apparently has a bingo tournament, the man has a better social life than me, can you put this Sunday's call on Saturday at 11am instead"]
      then: {move: {grandpa: {2027-01-17 16:00: 2027-01-16 11:00}}}
    - turns: ["this is going to sound dumb but I forget, when do you tell me to back up the thesis?", "ah right, see, I'll be at the department pizza thing by then, so make it 3 just this week"]
      then: {move: {backup: {2027-01-15 17:00: 2027-01-15 15:00}}}
    # series
    - turns: ["new semester, new chaos, she's teaching in our old slot now, so the advisor meeting is going to be Wednesdays at 2pm for good"]
      then: {series: {advisor: "0 14 * * 3"}}
    - turns: ["the undergrad who did weekends has quit to go be happy somewhere, so the urchin feeding needs to be every day now, seven days a week, woe is me"]
      then: {series: {urchins: "0 15 * * *"}}
    # news
    - turns: ["oh my god, best email of my life, the abstract deadline got extended to January 27, I could actually cry"]
      then: {move: {abstract: {2027-01-20 12:00: 2027-01-27 12:00}}}
    - turns: ["I was down in the wet lab anyway looking for my water bottle, so I've already fed the sea urchins today, just so you know"]
      then: {skip: {urchins: [2027-01-14]}}
    # remove, pause, resume
    - turns: ["nothing personal, but I'm only doing statistics for a while and it's making me feel guilty, so could you pause the writing question until February 1"]
      then: {skip: {words: [2027-01-14..2027-01-31]}}
    - turns: ["welp, the freshmen are back and they have things to hand in, it was nice while it lasted, so go ahead and start up the lab report grading again"]
      then: {resume: [grading]}
    # away
    - turns: ["so it turns out I have a spot on the field trip after all, somebody sprained something, which means I'm out on Monday and Tuesday, the 18th and 19th"]
      then: {skip: {urchins: [2027-01-18, 2027-01-19], words: [2027-01-18, 2027-01-19], advisor: [2027-01-19]}}
    # undo
    - turns: ["I really don't want to haul them across campus in the sleet, so move the library books to Monday", "[approve]", "ugh, I just looked up what the late fees are, who can afford that, please revert that last change"]
      then: {nothing: true}
    # relative
    - turns: ["I keep showing up empty-handed and she does this thing with her eyebrows, so 30 minutes before every advisor meeting remind me to print my figures"]
      then: {new: [{task: figures, cron: "30 10 * * 2"}]}
    # under a proposal
    - turns: ["remind me tomorrow at 11am to order more pipettes", "sorry, brain is soup, we have a million of those, it's supposed to say order more gloves"]
      then: {new: [{task: gloves, at: 2027-01-15 11:00}]}
    - turns: ["remind me on January 21 at 2pm to renew my parking permit", "hang on, before I commit to anything, because I always do this, what else is on that day?", "okay cool, that's survivable, yes go ahead with the parking one"]
      then: {new: [{task: parking permit, at: 2027-01-21 14:00}]}
    # after a reminder
    - turns: ["[fires urchins]", "did it, they've all got their kelp, even the grumpy one who lives behind the filter"]
      then: {done: [urchins]}
    # under a question
    - turns: ["[fires words]", "oof, you caught me running for the bus with a bagel in my mouth, can you ask me later"]
      then: {snooze: {words: 2027-01-14 18:20}}
    # small talk
    - turns: ["honestly you're the only one in this whole department who ever remembers anything, so thanks for that, talk tomorrow"]
      then: {nothing: true}

# Coordinates volunteers at a food pantry. Tuesday.
- now: 2027-01-19 09:40
  schedules:
    freezer: {task: log the freezer temperatures, cron: "0 12 * * 1-5"}
    roster: {task: email the volunteer roster, cron: "0 15 * * 4"}
    bread: {task: collect the bread from the bakery, cron: "30 7 * * 1,3,5"}
    families: {ask: "How many families came in?", cron: "30 16 * * 2,4"}
    van: {task: take the van for an oil change, at: 2027-01-22 14:00}
    grant: {task: sign the grant agreement, at: 2027-01-19 11:00}
    choir: {task: leave for choir practice, cron: "30 18 * * 3"}
    cake: {task: order Denise's retirement cake, at: 2027-01-25 10:00}
    tomatoes: {task: water the tomato beds, cron: "0 8 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["Pastor Jim cornered me in the parking lot about some committee, and I told him I'd have to check, so would you be a dear and show me Thursday?", "Well, shoot, that's not much of an alibi. What about the day after that?"]
      then: {agenda: 2027-01-22}
    - turns: ["I have so many sticky notes on this monitor I can't see the screen, and I'd like to throw some out. Can I see all the reminders you're holding for me?"]
      then: {lists: true}
    # find
    - turns: ["One of the new volunteers offered to ride along, sweet young man, and I couldn't for the life of me tell him. Which days do you remind me about the bakery?"]
      then: {shows: [bread]}
    # one occurrence
    - turns: ["Our director has laryngitis, of all things for a choir director to get, so we won't be having choir practice this week."]
      then: {skip: {choir: [2027-01-20]}}
    - turns: ["Half of them still haven't told me when they can work, bless their hearts, so let's send this week's roster on Friday at 10am rather than Thursday."]
      then: {move: {roster: {2027-01-21 15:00: 2027-01-22 10:00}}}
    - turns: ["The bakery is having their floors redone, and about time too, so leave out the bread pickup on the 25th and the 27th, if you would."]
      then: {skip: {bread: [2027-01-25, 2027-01-27]}}
    # series
    - turns: ["You always ask me how many families came in while there's still a line out the door, and it's not your fault, but going forward let's have that at 5:15."]
      then: {series: {families: "15 17 * * 2,4"}}
    - turns: ["Now I'm embarrassed, because I've known the woman eleven years, but the cake reminder ought to say order Bernice's retirement cake. Could you fix the wording?"]
      then: {text: {cake: Bernice}}
    # news
    - turns: ["Just heard from Earl at the garage, and wouldn't you know it, the oil change has been bumped to 4 o'clock, same day, on account of his lift acting up."]
      then: {move: {van: {2027-01-22 14:00: 2027-01-22 16:00}}}
    # remove, pause, resume
    - turns: ["I'm doing a little tidying while the coffee brews. The tomato one and the cake one can both go in the trash, other people have taken those over, hallelujah."]
      then: {delete: [tomatoes, cake]}
    # away
    - turns: ["My daughter has finally talked me into visiting, she's only been asking since Easter, so I'm on vacation from February 1 to February 3."]
      then: {skip: {freezer: [2027-02-01..2027-02-03], bread: [2027-02-01, 2027-02-03], families: [2027-02-02], choir: [2027-02-03]}}
    # undo
    - turns: ["They've installed some gadget that's meant to do it for us, so you can pause the freezer temperatures.", "Oh, hold your horses, Marge says it isn't even plugged in yet. I take that back, undo it please."]
      then: {nothing: true}
    # relative
    - turns: ["My grandson's recital is Saturday at 3pm and I would never forgive myself if I walked in late, so give me a nudge two hours beforehand."]
      then: {new: [{task: recital, at: 2027-01-23 13:00}]}
    # several
    - turns: ["Tomorrow's turning into a circus with the school group coming, so skip tomorrow's freezer log, and also remind me Thursday at 9am to thank the principal."]
      then: {skip: {freezer: [2027-01-20]}, new: [{task: principal, at: 2027-01-21 09:00}]}
    # under a proposal
    - turns: ["Remind me to count the canned goods", "Oh, I never said when, did I? I'd lose my head if it weren't attached. Friday at 11 in the morning would be just fine."]
      then: {new: [{task: canned goods, at: 2027-01-22 11:00}]}
    - turns: ["Remind me Thursday at 1pm to call the dairy", "[approve]", "Oh, fiddlesticks, I forgot they all go to lunch then and nobody picks up. Make that 2:30, would you?"]
      then: {new: [{task: dairy, at: 2027-01-21 14:30}]}
    # after a reminder
    - turns: ["[fires grant]", "Wouldn't you know, the treasurer has to sign with me and he's snowed in. Bring this back tomorrow at 10am and we'll hope for the best."]
      then: {snooze: {grant: 2027-01-20 10:00}}
    # under a question
    - turns: ["[fires families]", "[thread] Oh my, we had 63 families, and that's not counting the gentleman who only came in to get warm. I expect Thursday will be worse."]
      then: {answer: {families: 63 families}}
    # small talk
    - turns: ["I don't need a thing, I just wanted to say last Friday would have been a disaster without you. Hope you're having a nice morning, if you have mornings."]
      then: {nothing: true}
    # find
    - turns: ["I wrote 2pm Friday on the back of my hand and nothing else, isn't that just like me. What's that 2pm one on Friday about?"]
      then: {shows: [van]}

# Freelance podcast producer with two kids. Friday.
- now: 2027-01-22 10:05
  schedules:
    upload: {task: upload the new episode, cron: "0 9 * * 2"}
    invoices: {task: chase unpaid invoices, cron: "0 14 * * 5"}
    ivy: {task: pick up Ivy from karate, cron: "0 17 * * 1,3"}
    theo: {task: pick up Theo from chess club, cron: "30 16 * * 4"}
    stretch: {task: do my back stretches, cron: "0 12 * * *"}
    hours: {ask: "How many billable hours this week?", cron: "0 16 * * 5"}
    mic: {task: ship the broken microphone back, at: 2027-01-22 11:30}
    accountant: {task: see the accountant, at: 2027-01-27 10:00}
    passport: {task: get passport photos taken, at: 2027-01-30 10:30}
  dialogues:
    # agenda
    - turns: ["A guest just asked to rebook for the third time, and I'm trying to be gracious about it, so remind me what I've already got going on Monday?"]
      then: {agenda: 2027-01-25}
    - turns: ["Right, my in-laws have announced, not asked, announced, that they're coming January 28 to 30. Give me the rundown for those days so I know what I'm juggling."]
      then: {agenda: 2027-01-28..2027-01-30}
    # find
    - turns: ["I've got a shoebox of receipts glaring at me from the shelf and I need to know how long I can keep ignoring it. When's the accountant thing?"]
      then: {shows: [accountant]}
    # one occurrence
    - turns: ["The host wants to re-record the intro because he thinks he sounded smug (he did), so the next episode upload needs to slide to 1pm, only that one."]
      then: {move: {upload: {2027-01-26 09:00: 2027-01-26 13:00}}}
    - turns: ["Ivy's going home with a friend on Wednesday, there's a trampoline involved apparently, so I don't need the karate pickup that day."]
      then: {skip: {ivy: [2027-01-27]}}
    - turns: ["Everyone has paid. Everyone! I may frame the bank statement. So we can give the invoice chasing a miss today."]
      then: {skip: {invoices: [2027-01-22]}}
    # series
    - turns: ["Let's be honest with each other, I have never once done the back stretches on a Saturday or Sunday, so just make them weekdays only."]
      falls_short: missed
      then: {series: {stretch: "0 12 * * 1-5"}}
    - turns: ["Got a note from the school, crumpled at the bottom of a backpack as usual, and chess club runs longer now, so shift Theo's pickup half an hour later permanently."]
      then: {series: {theo: "0 17 * * 4"}}
    # news
    - turns: ["So my accountant has called off our appointment, she's retiring to Portugal with no warning whatsoever, and I guess that's the end of that."]
      then: {delete: [accountant]}
    # remove, pause, resume
    - turns: ["One of my children has decided to quit, after I paid for the whole term naturally, so please delete the pick up reminder."]
      then: {asks: true}
    - turns: ["The show's going on hiatus while the host finds himself, no return date, so suspend the episode upload for now, but don't delete it, I live in hope."]
      then: {pause: [upload]}
    # away
    - turns: ["We're taking the kids to a water park, pray for me, so mute all my stuff tomorrow and Sunday, I won't be anywhere near a dry phone."]
      then: {skip: {stretch: [2027-01-23, 2027-01-24]}}
    # undo
    - turns: ["I read somewhere that people pay faster if you catch them early in the week, so change the invoices one to Mondays from now on.", "[approve]", "You know what, no, I'm a creature of habit and I already hate it. Can we go back to how it was?"]
      then: {nothing: true}
    # relative
    - turns: ["Getting two children into clean shirts takes longer than you'd think, so could I get an extra heads-up 45 minutes before the passport photos?"]
      then: {new: [{task: passport, at: 2027-01-30 09:45}]}
    # under a proposal
    - turns: ["Remind me Monday at 3pm to send the sponsor the ad script", "Yep, that looks exactly right, which is more than I can say for anything else I've typed this morning."]
      falls_short: missed
      then: {new: [{task: ad script, at: 2027-01-25 15:00}]}
    # after a reminder
    - turns: ["[fires mic]", "Argh, I'm in the middle of a take and the guest is finally saying something interesting, I need another half hour."]
      then: {snooze: {mic: 2027-01-22 12:00}}
    - turns: ["[fires invoices]", "That's done, three very polite and secretly furious emails sent. Oh, and remind me of this again on Tuesday at 11am, because they won't have answered."]
      then: {done: [invoices], new: [{task: invoices, at: 2027-01-26 11:00}]}
    - turns: ["[fires stretch]", "Finished them, would you believe, right here on the studio floor, and something went click in a good way."]
      then: {done: [stretch]}
    # under a question
    - turns: ["[fires hours]", "About 27 hours, I think, give or take, depending on whether listening to a man clear his throat counts as work."]
      then: {answer: {hours: 27 hours}}
    # small talk
    - turns: ["Anyway, that's enough out of me for one morning, you've been very patient. Have a good weekend, or whatever it is you have!"]
      then: {nothing: true}

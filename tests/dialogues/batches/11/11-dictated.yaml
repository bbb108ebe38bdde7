# Voice: dictated. Five people, twenty dialogues each.

# Runs a flower shop and dictates with wet hands
- now: 2027-01-11 08:10  # a Monday
  schedules:
    buckets: {task: bleach the flower buckets, cron: "30 17 * * 1-5"}
    roses: {task: order roses from the wholesaler, cron: "0 11 * * 1,4"}
    hotel: {task: deliver the hotel lobby arrangement, cron: "0 10 * * 3"}
    window: {task: redo the window display, cron: "0 14 * * 5"}
    stems: {ask: "How many stems did we throw out?", cron: "0 16 * * 1"}
    bride: {task: bridal consultation with Odette, at: 2027-01-14 15:00}
    cooler: {task: let the cooler technician in, at: 2027-01-12 13:00}
    van: {task: renew the van registration, at: 2027-01-22 09:30}
    newsletter: {task: write the customer newsletter, cron: "0 12 * * 2", paused: true}
  dialogues:
    # agenda
    - turns: ["okay um read me out what I've got on wednesday no sorry thursday"]
      then: {agenda: 2027-01-14}
    - turns: ["how's tomorrow shaping up", "uh huh and then friday what about that"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["what time did I say the uh the cooler guy was coming"]
      then: {shows: [cooler]}
    - turns: ["hey did I ever put anything in about the van registration or did I just think about it"]
      then: {shows: [van]}
    # one occurrence
    - turns: ["so the hotel delivery this wednesday make that eleven thirty just this one time"]
      then: {move: {hotel: {2027-01-13 10:00: 2027-01-13 11:30}}}
    - turns: ["we've got roses coming out of our ears so skip the rose order on thursday"]
      then: {skip: {roses: [2027-01-14]}}
    - turns: ["when do I do the window display", "okay this week do it saturday instead um same time"]
      then: {move: {window: {2027-01-15 14:00: 2027-01-16 14:00}}}
    # series
    - turns: ["going forward I want the buckets at five no make it quarter to five"]
      then: {series: {buckets: "45 16 * * 1-5"}}
    - turns: ["um the rose order needs to be tuesdays and fridays now instead of mondays and thursdays"]
      then: {series: {roses: "0 11 * * 2,5"}}
    # news
    - turns: ["odette just rang she's coming for her consultation on friday at four now"]
      then: {move: {bride: {2027-01-14 15:00: 2027-01-15 16:00}}}
    # remove, pause, resume
    - turns: ["you can go ahead and uh get rid of the van one we're selling it"]
      then: {delete: [van]}
    - turns: ["alright let's switch the newsletter thing back on period"]
      then: {resume: [newsletter]}
    # away
    - turns: ["I'm gonna be out of town from the eighteenth through the twentieth for the growers show"]
      then: {skip: {buckets: [2027-01-18..2027-01-20], roses: [2027-01-18], stems: [2027-01-18], hotel: [2027-01-20]}}
    # undo
    - turns: ["skip the buckets tonight", "oh no hang on I didn't mean that undo it"]
      then: {nothing: true}
    # relative
    - turns: ["forty five minutes before the bridal consultation remind me to uh lay out the ribbon samples"]
      then: {new: [{task: ribbon samples, at: 2027-01-14 14:15}]}
    # several
    - turns: ["remind me wednesday at eight a m to sharpen the shears and then at three p m to pay the gas bill"]
      then: {new: [{task: shears, at: 2027-01-13 08:00}, {task: gas bill, at: 2027-01-13 15:00}]}
    # under a proposal
    - turns: ["remind me tomorrow at ten to price the two lips", "no not two lips tulips"]
      then: {new: [{task: tulips, at: 2027-01-12 10:00}]}
    - turns: ["every tuesday at nine in the morning remind me to mist the orchids", "oh and um saturdays as well"]
      then: {new: [{task: orchids, cron: "0 9 * * 2,6"}]}
    # after a reminder
    - turns: ["[fires roses]", "ugh I've got a customer in front of me come back in like twenty five minutes"]
      then: {snooze: {roses: 2027-01-11 11:25}}
    # under a question
    - turns: ["[fires stems]", "um about three dozen mostly carnations"]
      then: {answer: {stems: three dozen mostly carnations}}

# A home inspector who talks to his phone in the truck
- now: 2027-01-19 07:20  # a Tuesday
  schedules:
    mileage: {task: log my mileage, cron: "0 18 * * 1-5"}
    drone: {task: charge the drone batteries, cron: "0 20 * * 0,3"}
    radon: {task: mail the radon samples, cron: "30 8 * * 2,5"}
    maple: {task: inspection on Maple Street, at: 2027-01-21 10:00}
    harbor: {task: inspection on Harbor Road, at: 2027-01-22 13:30}
    chiro: {task: see the chiropractor, at: 2027-01-26 16:00}
    ladder: {task: return the ladder to Desmond, at: 2027-01-19 12:00}
    reports: {ask: "Which reports are still outstanding?", cron: "0 15 * * 5"}
    dues: {task: pay the association dues, cron: "0 9 1 * *"}
  dialogues:
    # agenda
    - turns: ["I'm driving so just tell me what's left for today"]
      then: {agenda: 2027-01-19}
    - turns: ["give me the uh the rundown for next week"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["which days is it you tell me about the drone batteries question mark"]
      then: {shows: [drone]}
    # one occurrence
    - turns: ["push the inspection back an hour", "uh the harbor road one"]
      then: {move: {harbor: {2027-01-22 13:30: 2027-01-22 14:30}}}
    - turns: ["don't bother me about the radon samples on the twenty ninth I won't have any"]
      then: {skip: {radon: [2027-01-29]}}
    - turns: ["tomorrow's mileage thing can you do it at seven er seven fifteen instead"]
      then: {move: {mileage: {2027-01-20 18:00: 2027-01-20 19:15}}}
    # series
    - turns: ["change the association dues so it's the fifth of every month not the first"]
      then: {series: {dues: "0 9 5 * *"}}
    - turns: ["so starting february first the mileage reminder should be at five thirty p m"]
      then: {series: {mileage: {cron: "30 17 * * 1-5", from: 2027-02-01}}}
    # news
    - turns: ["yeah so the buyers backed out the maple street inspection's been cancelled"]
      then: {delete: [maple]}
    # remove, pause, resume
    - turns: ["drone's in the shop so put the batteries reminder on hold I'll tell you when"]
      then: {pause: [drone]}
    - turns: ["um delete the inspection"]
      then: {asks: true}
    # away
    - turns: ["I'm taking thursday off no wait friday I'm taking this friday off"]
      then: {skip: {mileage: [2027-01-22], radon: [2027-01-22], reports: [2027-01-22]}}
    # undo
    - turns: ["move the chiropractor to five o'clock", "[approve]", "you know what put that back how it was"]
      then: {nothing: true}
    # relative
    - turns: ["can you give me a heads up like an hour and a half before harbor road"]
      then: {new: [{task: Harbor, at: 2027-01-22 12:00}]}
    # several
    - turns: ["okay two things cancel the chiropractor and uh remind me thursday at two p m to buy a moisture meter"]
      then: {delete: [chiro], new: [{task: moisture meter, at: 2027-01-21 14:00}]}
    # under a proposal
    - turns: ["remind me to call the termite people", "uh let's see tomorrow at half past eight in the morning"]
      then: {new: [{task: termite, at: 2027-01-20 08:30}]}
    - turns: ["remind me saturday at ten to rotate the tires", "nah you know what forget it the dealer does that"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires radon]", "yep just dropped them in the mailbox"]
      then: {done: [radon]}
    - turns: ["[fires ladder]", "he's not home try me again at four no four thirty"]
      then: {snooze: {ladder: 2027-01-19 16:30}}
    # small talk
    - turns: ["alrighty thanks buddy talk to you tomorrow"]
      then: {nothing: true}

# A school music teacher with two children
- now: 2027-01-06 12:40  # a Wednesday
  schedules:
    choir: {task: set up chairs for choir, cron: "15 15 * * 1,3"}
    attendance: {task: submit attendance, cron: "45 8 * * 1-5"}
    plans: {task: upload lesson plans, cron: "0 19 * * 0"}
    karate: {task: drive Anouk to karate, cron: "30 17 * * 4"}
    practice: {ask: "What did you practice today?", cron: "0 21 * * 3,6"}
    tuner: {task: meet the piano tuner, at: 2027-01-12 11:00}
    slips: {task: print the permission slips, at: 2027-01-08 10:00}
    braces: {task: take Felix to the orthodontist, at: 2027-01-20 16:15}
  dialogues:
    # agenda
    - turns: ["is there um is there anything on for this weekend"]
      then: {agenda: 2027-01-09..2027-01-10}
    - turns: ["what have I got on the twelfth", "mm okay and the day after that"]
      then: {agenda: 2027-01-13}
    # find
    - turns: ["remind me when felix's orthodontist thing is again I've totally blanked"]
      then: {shows: [braces]}
    # one occurrence
    - turns: ["so there's no karate tomorrow the dojo's closed"]
      then: {skip: {karate: [2027-01-07]}}
    - turns: ["take my eleven o'clock on tuesday and uh stick it at one thirty"]
      then: {move: {tuner: {2027-01-12 11:00: 2027-01-12 13:30}}}
    - turns: ["leave out the choir chairs all of next week comma the hall's being painted"]
      then: {skip: {choir: [2027-01-11, 2027-01-13]}}
    # series
    - turns: ["I don't need the attendance one on fridays anymore um the other days are fine"]
      then: {series: {attendance: "45 8 * * 1-4"}}
    - turns: ["what time's the lesson plans reminder", "oh that's too late make it four in the afternoon from here on out"]
      then: {series: {plans: "0 16 * * 0"}}
    # news
    - turns: ["oh I actually printed the permission slips already this morning"]
      then: {delete: [slips]}
    - turns: ["the orthodontist's office called they've bumped felix to the twenty seventh same time"]
      then: {move: {braces: {2027-01-20 16:15: 2027-01-27 16:15}}}
    # remove, pause, resume
    - turns: ["can you just like clear out this friday completely"]
      then: {skip: {attendance: [2027-01-08]}, delete: [slips]}
    # away
    - turns: ["ugh I've come down with strep I'm gonna be out sick tomorrow and friday"]
      then: {skip: {attendance: [2027-01-07, 2027-01-08], karate: [2027-01-07]}}
    # undo
    - turns: ["delete the piano tuner", "[approve]", "oh shoot wrong one bring that back"]
      then: {nothing: true}
    # relative
    - turns: ["every week half an hour before karate remind me to um find her belt"]
      then: {new: [{task: belt, cron: "0 17 * * 4"}]}
    # several
    - turns: ["skip the lesson plans this sunday and also move the permission slips to tomorrow at two p m"]
      then: {skip: {plans: [2027-01-10]}, move: {slips: {2027-01-08 10:00: 2027-01-07 14:00}}}
    # under a proposal
    - turns: ["remind me friday at four fifty p m to order clarinet reeds", "no I said fifteen four fifteen"]
      falls_short: missed
      then: {new: [{task: clarinet reeds, at: 2027-01-08 16:15}]}
    - turns: ["remind me monday at noon to book the auditorium", "oh actually send that to @Lee instead of me"]
      then: {new: [{task: auditorium, at: 2027-01-11 12:00, to: Lee}]}
    # after a reminder
    - turns: ["[fires choir]", "all set the uh the kids did it for me"]
      then: {done: [choir]}
    # under a question
    - turns: ["[fires practice]", "[thread] skip the scales was my motto today just the chopin for like forty minutes"]
      then: {answer: {practice: just the chopin}}
    # small talk
    - turns: ["testing testing is this thing picking me up"]
      then: {nothing: true}

# An accounts manager with her wrist in a cast
- now: 2027-01-28 09:05  # a Thursday
  schedules:
    wrist: {task: do my wrist exercises, cron: "0 13 * * *"}
    payable: {task: review accounts payable, cron: "0 10 * * 2"}
    receivable: {task: review accounts receivable, cron: "0 14 * * 4"}
    expenses: {task: approve expense claims, cron: "30 11 * * 1,5"}
    pain: {ask: "How is the pain from one to ten?", cron: "0 17 * * 1,4"}
    xray: {task: go for the follow-up scan, at: 2027-02-03 08:30}
    auditor: {task: send the ledger to the auditor, at: 2027-01-28 10:30}
    tickets: {task: buy the ballet tickets, at: 2027-02-06 12:00}
    swim: {task: swim laps, cron: "0 7 * * 2,4", paused: true}
  dialogues:
    # agenda
    - turns: ["could you walk me through february second please"]
      then: {agenda: 2027-02-02}
    - turns: ["um what all is due between monday and wednesday of next week"]
      then: {agenda: 2027-02-01..2027-02-03}
    # find
    - turns: ["pull up anything that's got the word accounts in it"]
      then: {shows: [payable, receivable]}
    - turns: ["do I have one for uh for renewing my passport"]
      then: {asks: true}
    # one occurrence
    - turns: ["move today's payable I mean receivable review to quarter past three"]
      then: {move: {receivable: {2027-01-28 14:00: 2027-01-28 15:15}}}
    - turns: ["let's give the next expense claims one a miss there's nothing in the queue"]
      then: {skip: {expenses: [2027-01-29]}}
    - turns: ["the ballet tickets um bring that forward by two days"]
      then: {move: {tickets: {2027-02-06 12:00: 2027-02-04 12:00}}}
    # series
    - turns: ["the physio wants the wrist exercises twice a day so keep the one o'clock and add seven p m"]
      then: {series: {wrist: "0 13,19 * * *"}}
    - turns: ["switch the accounts review over to wednesdays", "oh sorry payable"]
      then: {series: {payable: "0 10 * * 3"}}
    # news
    - turns: ["just so you know I did today's wrist exercises already"]
      then: {skip: {wrist: [2027-01-28]}}
    # remove, pause, resume
    - turns: ["hold off on the expense claims until um february eighth that's when I want them back"]
      then: {skip: {expenses: [2027-01-29..2027-02-07]}}
    - turns: ["is the swimming one still paused", "okay well un pause it I got a waterproof cover"]
      then: {resume: [swim]}
    # away
    - turns: ["so I'm on vacation february eighth to the tenth sorry to the twelfth"]
      then: {skip: {wrist: [2027-02-08..2027-02-12], payable: [2027-02-09], receivable: [2027-02-11], expenses: [2027-02-08, 2027-02-12], pain: [2027-02-08, 2027-02-11]}}
    # undo
    - turns: ["skip the wrist exercises on saturday", "and skip them sunday too", "hmm no undo that last one"]
      then: {skip: {wrist: [2027-01-30]}}
    # relative
    - turns: ["the day before the scan remind me to uh arrange a taxi"]
      then: {new: [{task: taxi, at: 2027-02-02 08:30}]}
    # under a proposal
    - turns: ["remind me tomorrow at three p m to reconcile the petty cash", "wait what else is on tomorrow", "okay yeah that's fine go ahead and set it"]
      then: {new: [{task: petty cash, at: 2027-01-29 15:00}]}
    # after a reminder
    - turns: ["[fires auditor]", "okay that's done and um remind me again on february twenty sixth at ten thirty a m"]
      then: {done: [auditor], new: [{task: ledger, at: 2027-02-26 10:30}]}
    - turns: ["[fires wrist]", "still eating um snooze it for three quarters of an hour"]
      then: {snooze: {wrist: 2027-01-28 13:45}}
    # under a question
    - turns: ["[fires pain]", "uh not right now ask me later"]
      then: {snooze: {pain: 2027-01-28 17:20}}
    # small talk
    - turns: ["good morning good morning gosh it's cold out today"]
      then: {nothing: true}

# Keeps goats and sells cheese
- now: 2027-01-15 14:30  # a Friday
  schedules:
    wheels: {task: turn the cheese wheels, cron: "0 16 * * *"}
    market: {task: load the truck for the market, cron: "0 6 * * 6"}
    feed: {task: order goat feed, cron: "0 10 * * 1"}
    fence: {task: walk the fence line, cron: "30 9 * * 2,4"}
    milk: {ask: "How much milk did we get?", cron: "30 18 * * 1,3,5"}
    hoof: {task: meet the hoof trimmer, at: 2027-01-20 11:00}
    hay: {task: pay Gideon for the hay, at: 2027-01-18 15:00}
    labels: {task: pick up the jar labels, at: 2027-01-26 13:00}
    tours: {task: confirm the farm tour bookings, cron: "0 12 * * 4", paused: true}
  dialogues:
    # agenda
    - turns: ["right so monday what am I in for"]
      then: {agenda: 2027-01-18}
    - turns: ["go ahead and read me the whole list like every reminder I have"]
      then: {lists: true}
    # find
    - turns: ["the fella who does the hooves the hoof trimmer when's he due"]
      then: {shows: [hoof]}
    # one occurrence
    - turns: ["for tomorrow only wake me up to load the truck at twenty past five instead of six"]
      then: {move: {market: {2027-01-16 06:00: 2027-01-16 05:20}}}
    - turns: ["skip the fence walk on the nineteenth and the uh the twenty sixth"]
      then: {skip: {fence: [2027-01-19, 2027-01-26]}}
    - turns: ["this coming monday's feed order put it on wednesday no tuesday the mill's shut for the holiday"]
      then: {move: {feed: {2027-01-18 10:00: 2027-01-19 10:00}}}
    # series
    - turns: ["ask me the milk question every day from now on not just three times a week"]
      then: {series: {milk: "30 18 * * *"}}
    - turns: ["um change the wording on the goat feed one so it says order alfalfa pellets"]
      then: {text: {feed: alfalfa pellets}}
    # news
    - turns: ["print shop says the jar labels won't be ready till the twenty eighth so I'm picking them up then"]
      falls_short: missed
      then: {move: {labels: {2027-01-26 13:00: 2027-01-28 13:00}}}
    # remove, pause, resume
    - turns: ["we're quitting the market for good so uh take the truck loading reminder off altogether"]
      then: {delete: [market]}
    - turns: ["pause the fence one and the um what's it called the feed one"]
      then: {pause: [fence, feed]}
    # away
    - turns: ["we're away at my sister's saturday and sunday so keep it quiet those two days"]
      then: {skip: {wheels: [2027-01-16, 2027-01-17], market: [2027-01-16]}}
    # undo
    - turns: ["start the farm tour bookings up again", "ah no scratch that I spoke too soon"]
      then: {nothing: true}
    # relative
    - turns: ["the milk inspector's coming thursday at two p m so give me a shout two hours ahead"]
      then: {new: [{task: inspector, at: 2027-01-21 12:00}]}
    # several
    - turns: ["remind me sunday at eleven a m to bed down the kidding pens oh and tuesday at five p m to order rennet"]
      then: {new: [{task: kidding pens, at: 2027-01-17 11:00}, {task: rennet, at: 2027-01-19 17:00}]}
    # under a proposal
    - turns: ["remind me tomorrow at seven to check the heat lamps", "in the evening I mean seven at night"]
      then: {new: [{task: heat lamps, at: 2027-01-16 19:00}]}
    - turns: ["set a reminder for wednesday at two p m to scrub the water troughs", "[approve]", "oh hang on make that thursday"]
      then: {new: [{task: water troughs, at: 2027-01-21 14:00}]}
    # after a reminder
    - turns: ["[fires wheels]", "I'm up to my elbows in curd I'll get to it at ten to five"]
      then: {snooze: {wheels: 2027-01-15 16:50}}
    # under a question
    - turns: ["[fires milk]", "hang on what's on tomorrow", "right um for the milk it was eleven and a half gallons"]
      then: {answer: {milk: eleven and a half gallons}}
    # small talk
    - turns: ["that's it for now you have a good weekend okay bye"]
      then: {nothing: true}

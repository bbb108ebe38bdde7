# Voice: rambling. Model-written and model-labelled.

# Runs the office of a small museum, and looks in on her father
- now: 2027-01-11 08:40  # Monday
  schedules:
    humidity: {task: log the gallery humidity, cron: "30 9 * * 1-5"}
    rota: {task: send out the volunteer rota, cron: "0 14 * * 3"}
    dad: {task: phone Dad, cron: "0 19 * * 2,5"}
    donations: {task: empty the donation box, cron: "0 16 * * 4"}
    optician: {task: optician appointment, at: 2027-01-14 11:00}
    grant: {task: submit the heritage grant form, at: 2027-01-20 10:00}
    visitors: {ask: "How many visitors did we have?", cron: "0 17 * * 1"}
    aqua: {task: go to aqua aerobics, cron: "0 8 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["My cousin is threatening to drop in and I'd love an honest excuse, isn't that awful, so what have I got on this Thursday?"]
      then: {agenda: 2027-01-14}
    - turns: ["Sorry, I've left my paper diary on the bus again, could you read me out what's on for tomorrow?", "oh that's not so bad, and how about Wednesday, while I've got you"]
      then: {agenda: 2027-01-13}
    # find
    - turns: ["I woke up in a cold sweat about that grant form, the trustees would never forgive me. When is it you're going to remind me about it?"]
      then: {shows: [grant]}
    - turns: ["This may be something I only dreamt, it happens more and more, but did I ever set up anything about the chimney sweep?"]
      then: {asks: true}
    # one occurrence
    - turns: ["Dad's going to a brass band concert tomorrow, eighty-four and a better social life than mine, so there's no need for the phone call that evening"]
      then: {skip: {dad: [2027-01-12]}}
    - turns: ["We've got sixty schoolchildren descending on us, heaven help the ceramics, so could this Wednesday's rota reminder come at 4 instead? Only the once."]
      then: {move: {rota: {2027-01-13 14:00: 2027-01-13 16:00}}}
    - turns: ["Bit of a saga, the treasurer has gone off with the only key, so this week I'll have to do the donation box on Friday rather than Thursday, sorry to mess you about"]
      then: {move: {donations: {2027-01-14 16:00: 2027-01-15 16:00}}}
    # series
    - turns: ["The conservator has had one of her little words with me, apparently the readings are useless once people have been breathing in there, so the humidity log needs to be at 8:45 from now on"]
      then: {series: {humidity: "45 8 * * 1-5"}}
    - turns: ["I've been feeling guilty ever since Christmas, he does rattle around in that house, so would you add Sundays to phoning Dad, on top of the usual days?"]
      then: {series: {dad: "0 19 * * 0,2,5"}}
    # news
    - turns: ["Well, the optician just rang, very apologetic, their puffer machine is broken, and they've put me down for the 19th at 2:30 instead"]
      then: {move: {optician: {2027-01-14 11:00: 2027-01-19 14:30}}}
    # remove, pause, resume
    - turns: ["They've finally finished retiling the pool, it only took them four months, so you can switch the aqua aerobics back on, worse luck"]
      then: {resume: [aqua]}
    - turns: ["We've gone over to one of those tap-your-card things, which I think is a shame, I liked the foreign coins, but anyway you can get rid of the donation box reminder for good"]
      then: {delete: [donations]}
    # away
    - turns: ["I'm so sorry, I've come down with whatever the gift shop girl had and I sound like a foghorn, so I'm off sick today and going straight back to bed"]
      then: {skip: {humidity: [2027-01-11], visitors: [2027-01-11]}}
    # undo
    - turns: ["Could you skip the volunteer rota this week, I think Maureen said she'd see to it, bless her", "Oh for goodness' sake, it's a different Maureen. Undo that, would you, sorry"]
      then: {nothing: true}
    # relative
    - turns: ["You know what the parking's like in town, I went round three times in November, so remind me to set off 40 minutes before the optician"]
      then: {new: [{task: set off, at: 2027-01-14 10:20}]}
    # several
    - turns: ["Two things before they fall out of my head, remind me tomorrow at 10 to order the lightbulbs and at 3 to ring the framer, thanks ever so much"]
      then: {new: [{task: lightbulbs, at: 2027-01-12 10:00}, {task: framer, at: 2027-01-12 15:00}]}
    # under a proposal
    - turns: ["Remind me on Friday at 10am to proofread the exhibition labels", "Ah, no, I'm giving a tour then, I don't know why I said that, could we say 1pm?"]
      then: {new: [{task: exhibition labels, at: 2027-01-15 13:00}]}
    - turns: ["Remind me on Wednesday at 11am to buy printer paper", "Would you believe it, I've just opened the cupboard and there are six boxes in there. Never mind, don't bother with it"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires humidity]", "Yes yes, I'm just stuck with a man who wants to donate his entire collection of spoons, try me again in 25 minutes"]
      then: {snooze: {humidity: 2027-01-11 09:55}}
    # under a question
    - turns: ["[fires visitors]", "[thread] About 140, though I should skip the coach party really, since they only came in to use the toilets"]
      then: {answer: {visitors: About 140}}

# A freelance bookkeeper with two children and an old dog
- now: 2027-01-26 11:15  # Tuesday
  schedules:
    pickup: {task: pick up the twins from school, cron: "45 14 * * 1-5"}
    bakery: {task: invoice the bakery, cron: "0 10 * * 5"}
    garage: {task: invoice the garage, cron: "0 10 * * 1"}
    insulin: {task: give Biscuit his insulin, cron: "0 18 * * *"}
    furnace: {task: furnace inspection, at: 2027-01-28 13:00}
    library: {task: return the library books, at: 2027-01-30 11:00}
    passport: {task: mail the passport renewal, at: 2027-02-03 09:00}
    hours: {ask: "How many billable hours today?", cron: "30 16 * * 2,4"}
  dialogues:
    # agenda
    - turns: ["ok so my wife is asking if we can go look at couches and I said I'd check, mostly to buy time lol. what does Saturday look like for me?"]
      then: {agenda: 2027-01-30}
    - turns: ["A new client wants to know how slammed I am and honestly I have no clue, I live hour to hour over here. Can you lay out next week for me?"]
      then: {agenda: 2027-02-01..2027-02-07}
    # find
    - turns: ["I swear I'm the only bookkeeper alive who forgets to bill people, it's embarrassing. Which invoice reminders do I have with you?"]
      then: {shows: [bakery, garage]}
    # one occurrence
    - turns: ["Grandma's taking the kids for ice cream on Thursday, in January, I know, don't ask, so I don't need the school pickup reminder that day"]
      then: {skip: {pickup: [2027-01-28]}}
    - turns: ["Just found a crumpled note at the bottom of a backpack, naturally, and it's early dismissal, so tomorrow's pickup has to be at 12:15"]
      then: {move: {pickup: {2027-01-27 14:45: 2027-01-27 12:15}}}
    - turns: ["Hey, can you skip the next invoice reminder? I barely did anything for them and I'd feel like a jerk billing for one email", "oh right, there's two, sorry, I meant the garage"]
      then: {skip: {garage: [2027-02-01]}}
    # series
    - turns: ["So we saw the vet and the old guy is doing great, lost two pounds, but she wants his insulin at 7 instead of 6 going forward, something to do with when he eats"]
      then: {series: {insulin: "0 19 * * *"}}
    - turns: ["I finally worked out a carpool with the neighbors, best thing that's happened to me since my wedding, so take Wednesdays off the pickup reminder permanently"]
      then: {series: {pickup: "45 14 * * 1,2,4,5"}}
    # news
    - turns: ["You'll be proud of me, I was driving right past the place anyway and I already returned the library books, even the one that went in the bathtub"]
      then: {delete: [library]}
    - turns: ["Ugh, third time they've done this, the guy's truck broke down or so he claims, and now the furnace inspection is Friday at 8:30 in the morning"]
      then: {move: {furnace: {2027-01-28 13:00: 2027-01-29 08:30}}}
    # remove, pause, resume
    - turns: ["The bakery had a pipe burst, flour paste everywhere, poor people, and nobody knows when they'll reopen, so put their invoice reminder on hold for now"]
      then: {pause: [bakery]}
    - turns: ["I'm trying to declutter my life, I read half a book about it, so go ahead and delete the invoice one"]
      then: {asks: true}
    # away
    - turns: ["Believe it or not we're taking an actual vacation, my in-laws are covering the kids and the dog and everything, so I'm away February 8 through 12"]
      then: {skip: {pickup: [2027-02-08..2027-02-12], bakery: [2027-02-12], garage: [2027-02-08], insulin: [2027-02-08..2027-02-12], hours: [2027-02-09, 2027-02-11]}}
    # undo
    - turns: ["Delete the passport reminder, I'm pretty sure my wife took care of it, she takes care of everything", "[approve]", "aaand I just found the envelope under the fruit bowl. Please bring that back, my bad"]
      then: {nothing: true}
    # relative
    - turns: ["Our basement is a national disgrace and I can't let a stranger see it like that, so the day before the furnace inspection remind me to clear the boxes"]
      then: {new: [{task: clear the boxes, at: 2027-01-27 13:00}]}
    # under a proposal
    - turns: ["Remind me every Monday at 8am to back up the client files", "you know what, after what happened with the laptop and the juice box, better do Thursdays as well"]
      then: {new: [{task: client files, cron: "0 8 * * 1,4"}]}
    - turns: ["Remind me Friday at 4pm to file the sales tax return", "wait, why am I doing this, I'm literally paying someone to help now. Send that one to @Lee instead of me"]
      then: {new: [{task: sales tax, at: 2027-01-29 16:00, to: Lee}]}
    # after a reminder
    - turns: ["[fires insulin]", "Took half a cheese stick and a chase around the dining table but yep, that's done"]
      then: {done: [insulin]}
    # under a question
    - turns: ["[fires hours]", "oof, I haven't added them up yet and there's a child crying about a sock, ask me later ok?"]
      then: {snooze: {hours: 2027-01-26 16:50}}
    # small talk
    - turns: ["Don't need anything, just wanted to say you saved my bacon last Friday and I appreciate you, which is a weird thing to tell a bot but here we are"]
      then: {nothing: true}

# A postdoc in a plant lab
- now: 2027-01-06 13:20  # Wednesday
  schedules:
    seedlings: {task: water the seedlings, cron: "0 15 * * 1,3,5"}
    labmeeting: {task: go to lab meeting, cron: "0 10 * * 2"}
    journal: {task: read the paper for journal club, cron: "0 16 * * 4"}
    freezer: {task: check the freezer temperature, cron: "30 8 * * 1-5"}
    landlord: {task: email the landlord about the radiator, at: 2027-01-06 17:30}
    abstract: {task: upload the conference abstract, at: 2027-01-15 12:00}
    haircut: {task: get a haircut, at: 2027-01-09 14:00}
    writing: {ask: "What did you write this week?", cron: "0 17 * * 5"}
    cello: {task: practice cello, cron: "0 20 * * 2,4", paused: true}
  dialogues:
    # agenda
    - turns: ["I've been staring down a microscope since seven and have lost all sense of time and self, is there anything still left for me today?"]
      then: {agenda: 2027-01-06}
    - turns: ["The sequencing people are offering me a slot, which is like being granted an audience with the pope, so what's on my plate on the 12th?", "hm, not ideal. They did say they could maybe squeeze me in elsewhere, what about the 15th?"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["My mother saw me on video and made a face, so I need to be able to tell her it's in hand. When's my haircut again?"]
      then: {shows: [haircut]}
    - turns: ["The safety officer is prowling the corridor with a clipboard and I'd like to look responsible, I do have a reminder for the freezer, don't I?"]
      then: {shows: [freezer]}
    # one occurrence
    - turns: ["Our PI is off giving the same talk for the ninth time, somewhere warm of course, so there's no lab meeting on January 19"]
      then: {skip: {labmeeting: [2027-01-19]}}
    - turns: ["I've stupidly started a gel that I can't walk away from, entirely my own fault, so could you push today's watering back by an hour and a half?"]
      then: {move: {seedlings: {2027-01-06 15:00: 2027-01-06 16:30}}}
    - turns: ["Remind me, because I've honestly blanked, when do I read the journal club paper?", "right, well, I'm a coauthor on this week's, so I've suffered through it enough. Skip it just this once"]
      then: {skip: {journal: [2027-01-07]}}
    # series
    - turns: ["The new teaching timetable is out and it has ruined everyone's life, so starting February 1 lab meeting will be at 11. Still Tuesdays, and January stays as it is."]
      then: {series: {labmeeting: {cron: "0 11 * * 2", from: 2027-02-01}}}
    - turns: ["The new grow lights are basically the Sahara and I keep finding little corpses, so I think the seedlings reminder had better be every day, same time"]
      then: {series: {seedlings: "0 15 * * *"}}
    # news
    - turns: ["In a shocking break with tradition I uploaded the conference abstract last night, nine whole days early, I hardly know who I am"]
      then: {delete: [abstract]}
    # remove, pause, resume
    - turns: ["I've got to spend all of tomorrow at a mandatory ethics training, pray for me, so just clear the whole day"]
      then: {skip: {freezer: [2027-01-07], journal: [2027-01-07]}}
    # away
    - turns: ["Forgot to mention, and I only remembered because the airline emailed, I'm out from January 25 to 27 for my brother's wedding, yes, a weekday wedding, he's cheap"]
      then: {skip: {seedlings: [2027-01-25, 2027-01-27], labmeeting: [2027-01-26], freezer: [2027-01-25..2027-01-27]}}
    # undo
    - turns: ["New year, new me and all that, let's unpause the cello practice", "so I opened the case and two strings are broken, which feels like a sign. Can you reverse what you just did?"]
      then: {nothing: true}
    # relative
    - turns: ["I always turn up with nothing to show and then have to mime my results, so half an hour before every lab meeting could you remind me to print my figures?"]
      then: {new: [{task: figures, cron: "30 9 * * 2"}]}
    # several
    - turns: ["My roommate reckons she can do it with the kitchen scissors and I'm broke enough to let her, so cancel the haircut, and remind me Sunday at 11am to buy a hat"]
      then: {delete: [haircut], new: [{task: hat, at: 2027-01-10 11:00}]}
    # under a proposal
    - turns: ["Remind me tomorrow at 2pm to order pipette tips", "sorry, brain like a sieve, we're drowning in tips, it ought to say order agar plates"]
      then: {new: [{task: agar plates, at: 2027-01-07 14:00}]}
    - turns: ["Remind me on Monday at 1pm to autoclave the soil", "hang on, before I commit to anything, what else have I got on Monday?", "ok that's survivable, so yes, go ahead with the soil one"]
      then: {new: [{task: autoclave, at: 2027-01-11 13:00}]}
    # after a reminder
    - turns: ["[fires landlord]", "If I write to him while I'm this hungry I'll say something that gets me evicted, so I'll do it at 8 once I've eaten"]
      then: {snooze: {landlord: 2027-01-06 20:00}}
    - turns: ["[fires landlord]", "Done, and very politely too. But he ignores everything the first time, so give me the same reminder again on the 13th at 10am"]
      then: {done: [landlord], new: [{task: landlord, at: 2027-01-13 10:00}]}
    # small talk
    - turns: ["Is it seriously only Wednesday? I feel like I've aged a decade since Monday. Anyway, hope things are nice wherever it is you live"]
      then: {nothing: true}

# Manages a cafe
- now: 2027-01-21 09:05  # Thursday
  schedules:
    milk: {task: place the milk order, cron: "0 11 * * 1,4"}
    beans: {task: place the coffee bean order, cron: "0 13 * * 2"}
    tips: {task: split the tip jar, cron: "0 15 * * 5"}
    descale: {task: descale the espresso machine, cron: "0 17 * * 0"}
    rent: {task: pay the shop rent, cron: "0 10 1 * *"}
    interview: {task: interview the new barista, at: 2027-01-22 14:00}
    physio: {task: physio for my shoulder, at: 2027-01-26 16:30}
    waste: {ask: "What did we throw out today?", cron: "0 18 * * 1-6"}
    insta: {task: post the specials on Instagram, cron: "30 7 * * 1,3", paused: true}
  dialogues:
    # agenda
    - turns: ["Hiya love, sorry, typing with one hand, the other's covered in icing. Have I got anything this weekend or can I actually sit down for once?"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["I'm doing the staff shifts and everybody wants the same day off, as per usual, so just run me through my Monday, would you?", "lovely, and the day after that? sorry, I'm like a toddler with the questions"]
      then: {agenda: 2027-01-26}
    # find
    - turns: ["There's a 4:30 something rattling round my head for the 26th and I can't for the life of me think what it is, which one's that?"]
      then: {shows: [physio]}
    # one occurrence
    - turns: ["They sent us double by mistake and I've got cartons in the sink, in the office, everywhere, so let's give today's milk order a miss"]
      then: {skip: {milk: [2027-01-21]}}
    - turns: ["Half the girls aren't in tomorrow and there'll be a mutiny if I do it without them, so this week's tip jar split wants to be Saturday at noon"]
      then: {move: {tips: {2027-01-22 15:00: 2027-01-23 12:00}}}
    - turns: ["The engineer's giving it a full service, for what he charges he should be gold plating it, so no descaling on the 24th or the 31st, then carry on as normal"]
      then: {skip: {descale: [2027-01-24, 2027-01-31]}}
    # series
    - turns: ["The roastery's been bought by some lads with beards and they've changed all the delivery runs, so the bean order is going to be Wednesdays now, not Tuesdays"]
      then: {series: {beans: "0 13 * * 3"}}
    - turns: ["No offence, but you always ask the throwing out question when I'm halfway through mopping. Could we have it at 6:45 as a regular thing?"]
      then: {series: {waste: "45 18 * * 1-6"}}
    # news
    - turns: ["So the lad's just texted to say he's taken a job at the cinema, charming, which means the barista interview isn't happening at all"]
      then: {delete: [interview]}
    # remove, pause, resume
    - turns: ["We've sacks of the stuff left over from the Christmas market, I got carried away, so pause the bean order until February 8 please"]
      then: {skip: {beans: [2027-01-26, 2027-02-02]}}
    - turns: ["What was that Instagram one I had? My niece says we look like we've gone out of business", "oh go on then, start it up again, anything for a quiet life"]
      then: {resume: [insta]}
    # away
    - turns: ["My sister's booked us into a spa, I've been told I'm not allowed to say no, so I'll be away this Saturday and Sunday and I don't want to hear a peep"]
      then: {skip: {waste: [2027-01-23], descale: [2027-01-24]}}
    # undo
    - turns: ["Can you put the physio to 5:30, I'm nearly sure that's what the receptionist said, it was a terrible line", "[approve]", "No, I've found the little card and I had it right the first time. Put it back how it was, sorry pet"]
      then: {nothing: true}
    # relative
    - turns: ["Last time I called the poor girl by the wrong name the whole way through, mortifying, so give me a heads up a quarter of an hour before the interview"]
      then: {new: [{task: interview, at: 2027-01-22 13:45}]}
    # several
    - turns: ["We've got the plumber ripping the back room out, don't get me started, so skip Monday's milk order and skip Tuesday's bean order too while you're at it"]
      then: {skip: {milk: [2027-01-25], beans: [2027-01-26]}}
    # under a proposal
    - turns: ["Remind me on Monday at 3pm to renew the music licence", "[approve]", "Oh, what am I like, their office is shut Mondays. Make that Wednesday, would you?"]
      then: {new: [{task: music licence, at: 2027-01-27 15:00}]}
    # after a reminder
    - turns: ["[fires milk]", "Queue's out the door and someone's just asked me what's in a cheese scone, come back to me in an hour"]
      then: {snooze: {milk: 2027-01-21 12:00}}
    - turns: ["[fires milk]", "Just this second got off the phone with them, had to hear all about Derek's knee, but it's sorted, you can tick it off"]
      then: {done: [milk]}
    # under a question
    - turns: ["[fires waste]", "Honestly not too bad for once, four croissants and the end of the lentil soup, which nobody ever wants and I don't know why I make it"]
      then: {answer: {waste: four croissants}}
    # small talk
    - turns: ["Right, the pram brigade's just come in so I'd better dash, thanks for everything and I'll talk to you tomorrow no doubt"]
      then: {nothing: true}

# An IT support lead who coaches a children's team
- now: 2027-01-15 10:30  # Friday
  schedules:
    tickets: {task: triage the ticket queue, cron: "0 9 * * 1-5"}
    backups: {task: verify the backups, cron: "0 14 * * 5"}
    oneonone: {task: one-on-one with Priya, cron: "0 11 * * 3"}
    practice: {task: leave for basketball practice, cron: "30 17 * * 2,4"}
    trash: {task: put the trash out, cron: "0 20 * * 0"}
    cert: {task: renew the VPN certificate, at: 2027-01-21 13:00}
    flowers: {task: buy anniversary flowers, at: 2027-01-27 16:00}
    tires: {task: get the tires rotated, at: 2027-01-19 08:00}
    broke: {ask: "What broke this week?", cron: "0 16 * * 5"}
  dialogues:
    # agenda
    - turns: ["Morning! Well, barely. My brother-in-law wants help moving a piano and I'm really hoping you'll tell me I'm busy, what's on the books for Tuesday?"]
      then: {agenda: 2027-01-19}
    - turns: ["My boss is doing one of his capacity spreadsheets, don't ask me what he does with them, so I need to see everything I have from January 25 through January 27"]
      then: {agenda: 2027-01-25..2027-01-27}
    # find
    - turns: ["Please tell me past me was smart enough to set something up for the anniversary, because last year it was gas station carnations and I'm still hearing about it"]
      then: {shows: [flowers]}
    # one occurrence
    - turns: ["The school needs the gym for a science fair, volcanoes as far as the eye can see, so basketball is off on the 21st. Tuesday's still on though."]
      then: {skip: {practice: [2027-01-21]}}
    - turns: ["Priya's got a dentist thing, and she apologized like five times, which she really didn't need to, so let's do our next one-on-one at 3 that same day"]
      then: {move: {oneonone: {2027-01-20 11:00: 2027-01-20 15:00}}}
    - turns: ["The city's running a day late for the holiday, I only know because my neighbor is the kind of guy who knows that, so bump this Sunday's trash reminder to Monday"]
      then: {move: {trash: {2027-01-17 20:00: 2027-01-18 20:00}}}
    # series
    - turns: ["It's dawned on me that finding out the backups are bad on a Friday afternoon is a great way to lose a weekend, so let's make that one Thursdays at 10am from here on out"]
      then: {series: {backups: "0 10 * * 4"}}
    - turns: ["People have figured out that if they file stuff after I've looked it just sits there, and then they come to my desk, so I want the ticket triage at 3pm as well as 9, every weekday"]
      then: {series: {tickets: "0 9,15 * * 1-5"}}
    # news
    - turns: ["Couldn't sleep, the baby next door is teething, so I went ahead and verified today's backups already at like five this morning"]
      falls_short: missed
      then: {skip: {backups: [2027-01-15]}}
    # remove, pause, resume
    - turns: ["So we ended up trading in the van, went in for wiper blades and came out with a Subaru, long story, point is the tire rotation reminder can go"]
      then: {delete: [tires]}
    - turns: ["It's nothing personal, it's just that answering it is kind of bumming me out, so could you pause the what broke question till I say otherwise?"]
      then: {pause: [broke]}
    # away
    - turns: ["HR says I have to use my carryover days or lose them, so I guess I'm on PTO this coming Wednesday and Thursday, probably just going to reorganize the garage"]
      then: {skip: {tickets: [2027-01-20, 2027-01-21], oneonone: [2027-01-20], practice: [2027-01-21]}}
    # undo
    - turns: ["Skip Monday's ticket triage, the office is closed and I refuse to look", "and skip Tuesday's basketball too, I hear there's snow coming", "Ha, I was looking at the forecast for Buffalo. Undo that last one, sorry"]
      then: {skip: {tickets: [2027-01-18]}}
    # relative
    - turns: ["My mom's flight lands Sunday at 4pm, and she will absolutely stand at the curb timing me, so remind me 90 minutes before to drive to the airport"]
      then: {new: [{task: airport, at: 2027-01-17 14:30}]}
    # several
    - turns: ["Okay, brain dump, sorry in advance. Remind me tomorrow at 10am to wash the jerseys, they're practically walking on their own, and Monday at 2pm to call the referee"]
      then: {new: [{task: jerseys, at: 2027-01-16 10:00}, {task: referee, at: 2027-01-18 14:00}]}
    # under a proposal
    - turns: ["Remind me every Thursday at 4pm to reboot the print server", "Yep, that looks right to me, and it's a sad comment on that server that we need it, but let's do it"]
      then: {new: [{task: print server, cron: "0 16 * * 4"}]}
    - turns: ["Remind me to order the team trophies", "oh, duh, a time would help, wouldn't it. I get paid on the 29th, so let's say that day around noon"]
      then: {new: [{task: trophies, at: 2027-01-29 12:00}]}
    # after a reminder
    - turns: ["[fires backups]", "Not a chance right now, the CFO has locked himself out of everything he owns. Hit me up again at 3:15?"]
      then: {snooze: {backups: 2027-01-15 15:15}}
    # under a question
    - turns: ["[fires broke]", "[thread] Remind me never to patch on a Monday again, because it took out the badge readers and we all stood in the lobby for an hour"]
      then: {answer: {broke: badge readers}}
    # small talk
    - turns: ["Totally idle question, I'm just watching a progress bar over here, but do you ever get sick of nagging people all day? I know I would"]
      then: {nothing: true}

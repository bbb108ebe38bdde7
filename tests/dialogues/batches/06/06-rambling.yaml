# Voice: rambling. Five people, twenty dialogues each.

# Runs a small pottery studio and keeps an eye on an elderly uncle.
- now: 2027-01-11 08:40        # a Monday
  schedules:
    kiln: {task: unload the kiln, cron: "0 10 * * 1,4"}
    clay: {task: order more stoneware clay, cron: "0 14 * * 3"}
    uncle: {task: phone Uncle Bertie, cron: "30 18 * * 0"}
    wheels: {task: set up the wheels for evening class, cron: "0 17 * * 2,4"}
    optician: {task: go to the optician, at: 2027-01-13 11:30}
    fair: {task: send the craft fair application, at: 2027-01-22 12:00}
    sold: {ask: "What sold in the shop?", cron: "0 16 * * 1,5"}
    newsletter: {task: draft the studio newsletter, cron: "0 13 * * 5", paused: true}
  dialogues:
    # agenda
    - turns: ["My neighbour keeps trying to pin me down for a coffee and I keep going oh I'll check, and then I never check, so this is me checking. What have I got on Wednesday?"]
      then: {agenda: 2027-01-13}
    - turns: ["Sorry, the paper diary went in the slop bucket, don't ask. Could you read me out what's on for tomorrow?", "oh that's not so bad, I'd built it up in my head. And how about Thursday, while I've got you?"]
      then: {agenda: 2027-01-14}
    # find
    - turns: ["I woke up in a cold sweat about this, you know how you do, so put me out of my misery: did I ever set anything up about the craft fair?"]
      then: {shows: [fair]}
    - turns: ["He swears I'm always late ringing him, and he's ninety-one so I don't like to argue, but when is it you actually prod me about Uncle Bertie?"]
      then: {shows: [uncle]}
    # one occurrence
    - turns: ["So we haven't got nearly enough pots to justify a firing, everyone's been so slow since Christmas, which means there'll be no kiln to unload this Thursday. Leave that one out, would you?"]
      then: {skip: {kiln: [2027-01-14]}}
    - turns: ["I hate to be a fusspot, but could tomorrow's wheels reminder come at 4:15 instead? Only tomorrow. There's a hen party coming in and they always turn up early."]
      then: {move: {wheels: {2027-01-12 17:00: 2027-01-12 16:15}}}
    - turns: ["Bertie's being taken out to a carvery on Sunday, he's got a better social life than I have, so just for this week let's put my call to him on Saturday, same sort of time"]
      then: {move: {uncle: {2027-01-17 18:30: 2027-01-16 18:30}}}
    # series
    - turns: ["The supplier has been bought by some enormous company and they stop taking orders at noon, honestly, progress. So the clay reminder had better be at 11 from here on out."]
      then: {series: {clay: "0 11 * * 3"}}
    - turns: ["You'll never guess, the waiting list got so long that I've caved and opened another class! So please add Wednesdays to the wheels reminder, on top of the days it's already got"]
      then: {series: {wheels: "0 17 * * 2,3,4"}}
    # news
    - turns: ["Just had a very apologetic young man on the phone, their puffer machine is broken or something, anyway the upshot is the optician is now Friday at 2:30"]
      then: {move: {optician: {2027-01-13 11:30: 2027-01-15 14:30}}}
    # remove, pause, resume
    - turns: ["I've had a good long think, and at three hundred dollars for a trestle table in a draughty hall I'd be mad to do it, so you can bin the craft fair reminder altogether"]
      then: {delete: [fair]}
    - turns: ["A customer asked if I'd died because she hadn't had an email in so long, which, point taken. Let's wake the newsletter reminder back up please."]
      then: {resume: [newsletter]}
    # away
    - turns: ["I should have told you ages ago, sorry, but I'm away from January 19th through the 22nd, my old college friend has a cabin and has finally worn me down"]
      then: {skip: {kiln: [2027-01-21], clay: [2027-01-20], wheels: [2027-01-19, 2027-01-21], sold: [2027-01-22]}}
    # undo
    - turns: ["We're drowning in the stuff, I can barely shut the cupboard, so skip the clay order this week", "Oh for heaven's sake, those bags are all porcelain, I didn't have my glasses on. Please undo what I just did."]
      then: {nothing: true}
    # relative
    - turns: ["Last time I waltzed in there caked to the elbows and they put a towel on the chair, mortifying, so 45 minutes before the optician could you remind me to change my shirt"]
      then: {new: [{task: shirt, at: 2027-01-13 10:45}]}
    # several
    - turns: ["Two things before they fall out of my head, which is a sieve: remind me tomorrow at 11 to mix the celadon glaze and at 3 to wedge the reclaim, thanks ever so"]
      then: {new: [{task: celadon glaze, at: 2027-01-12 11:00}, {task: reclaim, at: 2027-01-12 15:00}]}
    # under a proposal
    - turns: ["Could you remind me on Friday at 8am to call the landlord about the drain", "Hmm, thinking about it he's an absolute bear before he's had his breakfast, so let's go with 10:30"]
      then: {new: [{task: landlord, at: 2027-01-15 10:30}]}
    - turns: ["remind me on Saturday at noon to buy sponges, please", "oh hang on, I've just put my foot in a whole box of them under the desk. Forget I asked, sorry to waste your time"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires kiln]", "I've just cracked the lid and it's still like the surface of the sun in there, I'd lose my eyebrows. Try me again in two hours?"]
      then: {snooze: {kiln: 2027-01-11 12:00}}
    # under a question
    - turns: ["[fires sold]", "[thread] Well, remind me never to open in sleet again, but we did shift four mugs and the lopsided teapot, to a man who said he'd come back tomorrow for the jug"]
      then: {answer: {sold: four mugs and the lopsided teapot}}

# Office manager at a law firm, with a child and a greyhound.
- now: 2027-01-19 09:15        # a Tuesday
  schedules:
    mail: {task: sort the incoming mail, cron: "30 10 * * 1-5"}
    clientinv: {task: send out client invoices, cron: "0 15 * * 4"}
    vendorinv: {task: pay the vendor invoices, cron: "0 11 * * 1"}
    cello: {task: drive Imogen to cello, cron: "30 16 * * 3"}
    groomer: {task: drop Biscuit at the groomer, at: 2027-01-23 10:00}
    notary: {task: renew my notary commission, at: 2027-01-28 13:00}
    toner: {task: order toner for the big copier, at: 2027-01-21 12:00}
    hours: {ask: "Whose hours are still missing?", cron: "0 14 * * 2"}
  dialogues:
    # agenda
    - turns: ["My mother-in-law is threatening to visit, and I say that with love, so I need to know what I can hide behind. What's on my plate this weekend?"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["I know I ought to get through this week first, but I'm a worrier, it's genetic, so walk me through next week if you don't mind"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["One of the partners cornered me by the elevator and I just nodded like I knew what he meant. Which reminders do I have that mention invoices?"]
      then: {shows: [clientinv, vendorinv]}
    # one occurrence
    - turns: ["Her teacher is off playing a wedding in Vermont, in January, who does that, so there's no cello on the 27th. Back to normal after."]
      then: {skip: {cello: [2027-01-27]}}
    - turns: ["Okay so IT is taking the billing system down, and naturally they told nobody, so could this Thursday's client invoices slide over to Friday at 10am? Sorry, I know it's a pain"]
      then: {move: {clientinv: {2027-01-21 15:00: 2027-01-22 10:00}}}
    - turns: ["Ugh, I can't face it, I've got a headache just thinking about it, can you skip the next invoices reminder", "sorry, yes, I forget there are two, I meant the vendor one"]
      then: {skip: {vendorinv: [2027-01-25]}}
    # series
    - turns: ["We have a new carrier, sweet guy, stops to chat with every single doorman on the block, so going forward the mail reminder should really be 11:45"]
      then: {series: {mail: "45 11 * * 1-5"}}
    - turns: ["So she made the swim team, which we're thrilled about, but it's thrown the whole week in the air. Starting February 1st cello is on Thursdays instead of Wednesdays, same time."]
      then: {series: {cello: {cron: "30 16 * * 4", from: 2027-02-01}}}
    # news
    - turns: ["Believe it or not I was ahead of myself for once in my life, I already ordered the toner while I was on hold with the bank"]
      then: {delete: [toner]}
    - turns: ["The groomer texted, something about a very matted doodle who's going to take forever, and they've bumped Biscuit to 1pm, still Saturday"]
      then: {move: {groomer: {2027-01-23 10:00: 2027-01-23 13:00}}}
    # remove, pause
    - turns: ["We've got a temp on the front desk and she's so keen it's almost frightening, so put the mail reminder on hold for now. No idea how long she'll last, I'll tell you when."]
      then: {pause: [mail]}
    - turns: ["Well, Thursday has just been swallowed whole by a deposition that I apparently have to sit in on, lucky me, so please clear everything off that day"]
      then: {skip: {mail: [2027-01-21], clientinv: [2027-01-21]}, delete: [toner]}
    # away
    - turns: ["I got as far as the car and had to go back in and lie down, it's whatever Imogen had last week, so I'm out sick today, sorry"]
      then: {skip: {mail: [2027-01-19], hours: [2027-01-19]}}
    # undo
    - turns: ["Get rid of the notary reminder, would you, I can't remember the last time anyone asked me to stamp a thing", "[approve]", "You will not believe who just walked up to my desk wanting something notarized. I take it back, put it back the way it was please"]
      then: {nothing: true}
    # relative
    - turns: ["I always end up scrambling for paperwork, it's a character flaw, so the day before the notary renewal, remind me to dig out my bond certificate"]
      then: {new: [{task: bond certificate, at: 2027-01-27 13:00}]}
    # several
    - turns: ["My husband says he can wash the dog himself, and I for one can't wait to watch, so delete the groomer reminder and remind me Friday at 5pm to buy dog shampoo"]
      then: {delete: [groomer], new: [{task: dog shampoo, at: 2027-01-22 17:00}]}
    # under a proposal
    - turns: ["remind me Friday at 3pm to empty the office fridge", "Actually, you know what, why is it always me? It isn't even my yogurt. Send that one to @Lee instead"]
      then: {new: [{task: fridge, at: 2027-01-22 15:00, to: Lee}]}
    # after a reminder
    - turns: ["[fires mail]", "Way ahead of you, that's all done, it was ninety percent catalogs for a man who retired years ago"]
      then: {done: [mail]}
    # under a question
    - turns: ["[fires hours]", "oh gosh, I haven't even opened the spreadsheet, the phone has not stopped. Would you mind asking me again at 4?"]
      then: {snooze: {hours: 2027-01-19 16:00}}
    # small talk
    - turns: ["Good morning! Is it really only Tuesday? I swear I've lived a full week since yesterday. Anyway, hope you're doing better than I am"]
      then: {nothing: true}

# Semi-retired, sings in a choir and helps at the food pantry.
- now: 2027-01-06 11:20        # a Wednesday
  schedules:
    drops: {task: put in my eye drops, cron: "0 8,20 * * *"}
    choir: {task: leave for choir practice, cron: "15 18 * * 4"}
    pantry: {task: open up the food pantry, cron: "0 13 * * 1,3,5"}
    recycling: {task: wheel out the recycling, cron: "0 19 * * 2"}
    furnace: {task: let the furnace man in, at: 2027-01-12 10:00}
    card: {task: post Marjorie's birthday card, at: 2027-01-15 09:30}
    library: {task: return the library books, at: 2027-01-09 11:00}
    knee: {ask: "How is the knee today?", cron: "0 12 * * 3,6"}
    swim: {task: go to aqua aerobics, cron: "0 9 * * 2", paused: true}
  dialogues:
    # agenda
    - turns: ["Forgive me, I expect I've asked already, I went into the kitchen and it all went clean out of my head. What is there still to come today?"]
      then: {agenda: 2027-01-06}
    - turns: ["My daughter wants to drive up on the 12th, she's got a new car and I think she wants it admired, so would you tell me how that day is looking?"]
      then: {agenda: 2027-01-12}
    # find
    - turns: ["I wrote it on the back of an envelope and then of course I used the envelope. When is the furnace fellow meant to be coming?"]
      then: {shows: [furnace]}
    - turns: ["Now I may have dreamt this, I do dream about very dull things these days, but have I got a reminder about the chimney sweep?"]
      then: {asks: true}
    # one occurrence
    - turns: ["Our conductor has lost her voice, which you wouldn't think would matter as she only waves her arms, but there we are, no choir tomorrow"]
      then: {skip: {choir: [2027-01-07]}}
    - turns: ["The delivery truck is coming early on Friday, and somebody has to be there with the key, and somebody is always me. So make the pantry 11:30 on that day only."]
      then: {move: {pantry: {2027-01-08 13:00: 2027-01-08 11:30}}}
    - turns: ["Could you remind me when the library books are due to go back? I've been reading at a snail's pace", "Oh dear, and I still don't know who did it, though I suspect the vicar. Push it to Monday, would you"]
      then: {move: {library: {2027-01-09 11:00: 2027-01-11 11:00}}}
    # series
    - turns: ["I've been told by everyone, including the cat, that I'm doing too much, so I've given up my Mondays at the pantry for good. The other days stay as they are."]
      then: {series: {pantry: "0 13 * * 3,5"}}
    - turns: ["The town has sent round one of its leaflets, four pages to say one thing, and what it boils down to is that the recycling needs to go out on Sundays from now on rather than Tuesdays"]
      then: {series: {recycling: "0 19 * * 0"}}
    # news
    - turns: ["I happened to be passing the mailbox with a stamp in my glove, and well, one thing led to another, I've posted Marjorie's card already"]
      then: {delete: [card]}
    # pause
    - turns: ["They're redoing the floor in the church hall and the fumes would fell an ox, so hold off on the choir reminders until January 25th, if you'd be so kind"]
      then: {skip: {choir: [2027-01-07, 2027-01-14, 2027-01-21]}}
    # away
    - turns: ["I'm going on a silent retreat, me, I know, everyone has laughed. So please keep all my reminders quiet on January 16th and 17th, the nuns frown on beeping"]
      then: {skip: {drops: [2027-01-16..2027-01-17], knee: [2027-01-16]}}
    # undo
    - turns: ["New year, new me and all that nonsense, do start the aqua aerobics reminder up again", "I have just tried on the bathing suit. We shall say no more about it. Kindly undo that."]
      then: {nothing: true}
    # relative
    - turns: ["My train to Albany goes at 2:40pm on Saturday, and you know what I'm like about finding my hat, so give me a shout an hour and a half ahead"]
      then: {new: [{task: train, at: 2027-01-09 13:10}]}
    # several
    - turns: ["They're forecasting the most dreadful ice, and I've only the one good knee left to fall on, so skip choir tomorrow and skip the pantry on Friday as well"]
      then: {skip: {choir: [2027-01-07], pantry: [2027-01-08]}}
    # under a proposal
    - turns: ["Please remind me every Monday at 10am to fill the bird feeder", "oh, and Fridays too, come to think of it, since the squirrels get through most of it, the little crooks"]
      then: {new: [{task: bird feeder, cron: "0 10 * * 1,5"}]}
    - turns: ["Remind me tomorrow at 3pm to ring Dorothy", "Silly me, it ought to say ring Doreen, Dorothy's the one I'm not speaking to"]
      then: {new: [{task: Doreen, at: 2027-01-07 15:00}]}
    # after a reminder
    - turns: ["[fires drops]", "Yes yes, but they're just about to reveal who's won the baking and I'd like to be able to see it, so come back in a quarter of an hour"]
      then: {snooze: {drops: 2027-01-06 20:15}}
    # under a question
    - turns: ["[fires knee]", "[thread] Cancel the marathon, ha ha. No, it's stiff on the stairs but a good deal better than Monday, mustn't grumble"]
      then: {answer: {knee: stiff on the stairs}}
    # small talk
    - turns: ["I was telling Marjorie only on Sunday what a marvel you are, she still ties string round her finger. That's all, I only wanted to say thank you"]
      then: {nothing: true}

# A graduate student in a biology lab.
- now: 2027-01-28 13:05        # a Thursday
  schedules:
    fish: {task: feed the zebrafish, cron: "0 15 * * *"}
    labmeeting: {task: go to lab meeting, cron: "0 10 * * 2"}
    advisor: {task: email my advisor an update, cron: "0 16 * * 5"}
    office: {task: hold office hours, cron: "0 14 * * 1,3"}
    rent: {task: pay the rent, cron: "0 9 1 * *"}
    abstract: {task: submit the conference abstract, at: 2027-02-05 12:00}
    scope: {task: book the confocal microscope, at: 2027-01-28 14:00}
    haircut: {task: get a haircut, at: 2027-02-03 17:30}
    thesis: {ask: "How many thesis pages this week?", cron: "0 18 * * 0"}
  dialogues:
    # agenda
    - turns: ["ok so I've been in a windowless room so long I've lost all sense of time, like I genuinely could not tell you the season, what does Monday have in store for me"]
      then: {agenda: 2027-02-01}
    - turns: ["sorry to bug you, my roommate wants help hauling a couch and I'm praying for an excuse, anything on Saturday?", "hm, she's not going to buy that. what about the following day, she said either works"]
      then: {agenda: 2027-01-31}
    # find
    - turns: ["everyone in the lab is suddenly talking about their abstracts and I'm smiling and quietly dying, when did I set mine for again?"]
      then: {shows: [abstract]}
    # one occurrence
    - turns: ["so the prof is giving the midterm back late which means literally nobody has anything to complain about yet, so let's not do office hours on Feb 1, just that one"]
      then: {skip: {office: [2027-02-01]}}
    - turns: ["I have nothing to tell her yet, like zero, the gel looked like a crime scene, so can tomorrow's advisor email go to 7pm, that buys me one more try"]
      then: {move: {advisor: {2027-01-29 16:00: 2027-01-29 19:00}}}
    - turns: ["Priya owes me big time for the freezer incident (long story) and she's covering the fish this Saturday and Sunday, so no need to ping me about them on those two days"]
      then: {skip: {fish: [2027-01-30, 2027-01-31]}}
    # series
    - turns: ["the vet tech says they look skinny, which, how can you even tell, they're an inch long, but fine. make the zebrafish reminder go off at 9am every day as well as the afternoon one"]
      then: {series: {fish: "0 9,15 * * *"}}
    - turns: ["after like forty emails and two polls, I wish I was exaggerating, lab meeting is permanently at 1:30 now, same day as always"]
      then: {series: {labmeeting: "30 13 * * 2"}}
    # news
    - turns: ["oh my god best news ever, I actually screamed in the hallway, the abstract deadline got extended to February 12"]
      then: {move: {abstract: {2027-02-05 12:00: 2027-02-12 12:00}}}
    # remove, pause
    - turns: ["so I may have given myself bangs with the dissection scissors and honestly? not bad. the haircut reminder can go"]
      then: {delete: [haircut]}
    - turns: ["no offense, it's not you it's me, but the thesis pages question is giving me a stomach ache, can we pause it until I say otherwise"]
      then: {pause: [thesis]}
    # away
    - turns: ["my cousin's getting married in Tucson, midweek because it's cheaper lol, so I'm out of town Feb 9 to Feb 11"]
      then: {skip: {fish: [2027-02-09..2027-02-11], labmeeting: [2027-02-09], office: [2027-02-10]}}
    # undo
    - turns: ["could you move the haircut to 7pm, I've got a feeling my incubation's going to run over, it always does", "[approve]", "aaand I just looked and they close at six, cool cool cool, so revert that, sorry"]
      then: {nothing: true}
    # relative
    - turns: ["I keep showing up empty handed and getting The Look, so half an hour before every lab meeting can you remind me to print my figures"]
      then: {new: [{task: figures, cron: "30 9 * * 2"}]}
    # several
    - turns: ["ok brain dump, apologies in advance, remind me Saturday at 11am to do laundry, because it's gotten dire, and remind me Sunday at 4pm to call Grandma"]
      then: {new: [{task: laundry, at: 2027-01-30 11:00}, {task: Grandma, at: 2027-01-31 16:00}]}
    # under a proposal
    - turns: ["remind me Monday at 11am to autoclave the pipette tips", "wait sorry before I say yes, I have this nagging feeling, what else is on Monday?", "ok phew that's survivable, yes go ahead with the autoclave one"]
      then: {new: [{task: autoclave, at: 2027-02-01 11:00}]}
    - turns: ["remind me tomorrow at 10am to pick up the dry ice", "[approve]", "ugh I'm the worst, I just remembered the stockroom guy doesn't roll in till later, make that noon"]
      then: {new: [{task: dry ice, at: 2027-01-29 12:00}]}
    # after a reminder
    - turns: ["[fires scope]", "booked it, had to practically arm wrestle a postdoc for the slot but it's done"]
      then: {done: [scope]}
    - turns: ["[fires fish]", "I'm mid-pipetting and typing this with my knuckle, they won't starve, I'll get to it at 3:45"]
      then: {snooze: {fish: 2027-01-28 15:45}}
    # small talk
    - turns: ["random question and feel free to ignore, it's been a long day and I've only spoken to fish, but are you an actual person or like a program?"]
      then: {nothing: true}

# Owns a cafe and has twins.
- now: 2027-01-15 07:50        # a Friday
  schedules:
    milk: {task: put in the milk order, cron: "0 11 * * 1,3,5"}
    grinder: {task: deep clean the grinder, cron: "0 16 * * 6"}
    rota: {task: post the staff rota, cron: "0 12 * * 4"}
    twins: {task: collect the twins from school, cron: "45 14 * * 1-5"}
    callacc: {task: call the accountant, at: 2027-01-19 10:00}
    callroast: {task: call the roaster, at: 2027-01-20 15:30}
    float: {task: get change from the bank, at: 2027-01-15 09:30}
    inspection: {task: walk round with the fire inspector, at: 2027-01-26 08:30}
    waste: {ask: "What did we throw out today?", cron: "30 17 * * 2,5"}
    patio: {task: water the patio planters, cron: "0 7 * * 1,4", paused: true}
  dialogues:
    # agenda
    - turns: ["Right, I've got about ninety seconds before the bus lot come in wanting oat everything, so quick as you like, what am I down for on Tuesday?"]
      then: {agenda: 2027-01-19}
    - turns: ["My wife reckons I've handed my entire brain over to you and I'd like to see if she's right, so go on, show me every reminder I've got, the whole lot"]
      then: {lists: true}
    # find
    - turns: ["There's a stack of boxes in front of the back exit that I'd like to be rid of before anyone official sees it, so how long have I got, when's the fire inspector thing?"]
      then: {shows: [inspection]}
    # one occurrence
    - turns: ["School's shut on Monday for the holiday, which I found out from a six-year-old, naturally, so I don't need the twins reminder that day"]
      then: {skip: {twins: [2027-01-18]}}
    - turns: ["Half of them still haven't told me when they can work, it's like herding cats in aprons, so shove the next rota reminder back by three hours, only that one"]
      then: {move: {rota: {2027-01-21 12:00: 2027-01-21 15:00}}}
    - turns: ["Sorry, sorry, I've double booked myself again, story of my life, can you move that call reminder to Thursday"]
      then: {asks: true}
    # series
    - turns: ["Who was I kidding with Saturdays, we're rammed till close and I've not managed it once. Let's have the grinder clean on Mondays at 3pm from now on."]
      then: {series: {grinder: "0 15 * * 1"}}
    - turns: ["We've fallen out with the dairy, it's a whole saga involving a crate, so could you reword the milk reminder to say text Hillside Farm the order? Times are fine as they are."]
      then: {text: {milk: Hillside Farm}}
    # news
    - turns: ["The rep popped in for a flat white, so I grabbed him by the sleeve, and long story short today's milk order is already in"]
      then: {skip: {milk: [2027-01-15]}}
    # remove, pause
    - turns: ["Turns out both of them would sooner do it all by email, and frankly so would I, so scrap the accountant call and the roaster call"]
      then: {delete: [callacc, callroast]}
    - turns: ["Didn't I have one about the planters at some point? It's gone awfully quiet and so have the plants", "Ah, that'd explain it, poor things. We've brought them indoors now so go ahead and switch it back on"]
      then: {resume: [patio]}
    # away
    - turns: ["Brace yourself, I'm having an actual vacation, first since we opened, my brother's minding the shop. I'm off for the whole of February 1 to 7."]
      then: {skip: {milk: [2027-02-01..2027-02-07], grinder: [2027-02-06], rota: [2027-02-04], twins: [2027-02-01..2027-02-05], waste: [2027-02-02, 2027-02-05]}}
    # undo
    - turns: ["Skip the grinder tomorrow, I did it midweek in a fit of rage", "and their gran has offered to fetch them, bless her, so skip the twins today too", "Spoke too soon, her car won't start. Undo that last one, would you"]
      then: {skip: {grinder: [2027-01-16]}}
    # relative
    - turns: ["She always asks for a number I haven't got and then sighs at me, so twenty minutes ahead of the accountant call, nudge me to pull up the December takings"]
      then: {new: [{task: December takings, at: 2027-01-19 09:40}]}
    # under a proposal
    - turns: ["Remind me on Monday at 2pm to chase the awning company", "Yep, that's spot on, not that they'll pick up, they never do, but go for it"]
      then: {new: [{task: awning, at: 2027-01-18 14:00}]}
    - turns: ["Remind me Wednesday at 4pm to descale the dishwasher", "no hang about, what am I saying, the descaler won't even have arrived by then, Thursday would be better"]
      then: {new: [{task: descale, at: 2027-01-21 16:00}]}
    # after a reminder
    - turns: ["[fires float]", "Been and got it, and honestly we run out of quarters like clockwork, so could you give me this same reminder every Friday at this time?"]
      falls_short: wrong card
      then: {done: [float], new: [{task: change from the bank, cron: "30 9 * * 5"}]}
    - turns: ["[fires milk]", "Queue's out the door and someone's just ordered nine different lattes off a sticky note, not a chance, bug me in 40 minutes"]
      then: {snooze: {milk: 2027-01-15 11:40}}
    # under a question
    - turns: ["[fires waste]", "Not too tragic for once, six cheese scones and the end of the lentil soup, which nobody ever wants and I keep on making"]
      then: {answer: {waste: six cheese scones}}
    # small talk
    - turns: ["Anyway that's the first customer rattling the door, we don't even open till 8, some people. Have a lovely weekend if I don't speak to you!"]
      then: {nothing: true}

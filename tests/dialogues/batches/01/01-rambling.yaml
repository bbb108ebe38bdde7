# Voice: rambling. Model-written and model-labelled, with made-up names.

# A school office manager who sings in a choir
- now: 2027-01-11 08:20  # Monday
  schedules:
    attendance: {task: submit the attendance figures, cron: "45 9 * * 1-5"}
    newsletter: {task: send the parents' newsletter, cron: "0 14 * * 4"}
    choir: {task: leave for choir rehearsal, cron: "30 18 * * 2"}
    dad: {task: phone Dad, cron: "0 17 * * 0"}
    boiler: {task: let the boiler engineer in, at: 2027-01-13 13:00}
    optician: {task: optician appointment, at: 2027-01-22 16:15}
    supplies: {ask: "Which supplies are running low?", cron: "0 11 * * 1"}
    swim: {task: go lane swimming, cron: "0 7 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["Sorry to pounce on you first thing, but my sister is threatening to visit and I need to know if I have an excuse. What have I got on Wednesday?"]
      then: {agenda: 2027-01-13}
    - turns: ["I left my paper diary on the bus, of all places, so I'm flying blind here. Could you run me through tomorrow?", "oh that's not as bad as I feared. And how about Thursday, while I've got you?"]
      then: {agenda: 2027-01-14}
    # find
    - turns: ["I've been squinting at this screen like a mole and it got me thinking, when is it I'm seeing the optician? I know I told you, it's just gone clean out of my head"]
      then: {shows: [optician]}
    - turns: ["This might be a silly question, and I may well have dreamt it, but did I ever set up anything about renewing my passport?"]
      then: {asks: true}
    # one occurrence
    - turns: ["Our conductor has lost his voice, poor man, which you wouldn't think would matter for a conductor but there we are, so please skip choir tomorrow"]
      then: {skip: {choir: [2027-01-12]}}
    - turns: ["The principal wants to add a few words, and it is never a few, so could this week's newsletter go on Friday instead? Same time is fine, sorry for the fuss"]
      then: {move: {newsletter: {2027-01-14 14:00: 2027-01-15 14:00}}}
    - turns: ["We've got a fire drill at 9:30 and I'll be stood in the parking lot with a clipboard, so just for today make the attendance one 10:30, would you"]
      then: {move: {attendance: {2027-01-11 09:45: 2027-01-11 10:30}}}
    # series
    - turns: ["So Dad has taken up watching some quiz show, and heaven help anyone who rings during it. Better make my call to him 6:30 from now on, I think"]
      then: {series: {dad: "30 18 * * 0"}}
    - turns: ["I keep meaning to tell you this and then the phone goes. Marjorie has taken over the Friday figures, bless her, so the attendance reminder only needs to be Monday to Thursday"]
      then: {series: {attendance: "45 9 * * 1-4"}}
    # news
    - turns: ["Well, the heating people just called, and surprise surprise the part hasn't arrived, so the boiler engineer is now coming Friday at 10am. Three sweaters it is"]
      then: {move: {boiler: {2027-01-13 13:00: 2027-01-15 10:00}}}
    # remove, pause, resume
    - turns: ["You'll be proud of me, the shoulder's mended and I've even found my goggles, so let's have the swimming reminder back on before I lose my nerve"]
      then: {resume: [swim]}
    - turns: ["No offence, you've been very good about it, but Dad has started ringing me himself at all hours, so you can get rid of the phone Dad reminder altogether"]
      then: {delete: [dad]}
    # away
    - turns: ["I should have said ages ago, sorry, but my niece is getting married in Savannah (I have a hat and everything) and I'll be away from January 20 through January 22"]
      then: {skip: {attendance: [2027-01-20..2027-01-22], newsletter: [2027-01-21]}}
    # undo
    - turns: ["The copier's on its last legs and I can't face it, so leave out the newsletter this Thursday", "Oh for goodness' sake, it's all by email now, isn't it, what am I talking about. Undo that please"]
      then: {nothing: true}
    # relative
    - turns: ["It always takes me forever to park round there, so would you be a dear and give me a nudge 45 minutes before the optician as well?"]
      then: {new: [{task: optician, at: 2027-01-22 15:30}]}
    # several
    - turns: ["Two things while they're still in my head, because they won't be for long: remind me tomorrow at 8am to defrost the chicken and at 4pm to collect the dry cleaning. Thanks ever so"]
      then: {new: [{task: chicken, at: 2027-01-12 08:00}, {task: dry cleaning, at: 2027-01-12 16:00}]}
    # under a proposal
    - turns: ["remind me on Thursday at 10am to book the field trip bus", "Hang on, no, they never pick up in the mornings, I don't know why I said that. Let's do 3pm"]
      falls_short: missed
      then: {new: [{task: field trip bus, at: 2027-01-14 15:00}]}
    - turns: ["remind me on Friday at noon to order more toner", "Oh, would you believe it, I've just kicked a whole box of the stuff under my desk. Never mind, forget I asked"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires attendance]", "I know, I know, but I've got a child here with a nosebleed and a parent on hold. Come back to me in 25 minutes?"]
      then: {snooze: {attendance: 2027-01-11 10:10}}
    # under a question
    - turns: ["[fires supplies]", "[thread] Remind me never to let the art room near the cupboard again, honestly. We're down to two glue sticks and there's no blue paper at all"]
      then: {answer: {supplies: two glue sticks}}

# Runs a small bakery
- now: 2027-01-06 10:40  # Wednesday
  schedules:
    flour: {task: place the flour order, cron: "0 15 * * 1,4"}
    dairy: {task: place the dairy order, cron: "0 13 * * 2,5"}
    starter: {task: feed the sourdough starter, cron: "0 16 * * *"}
    wages: {task: run the staff wages, cron: "0 11 * * 5"}
    rent: {task: pay the shop rent, cron: "0 9 1 * *"}
    cake: {task: deliver the Okafor wedding cake, at: 2027-01-09 11:30}
    accountant: {task: meet the accountant, at: 2027-01-14 10:00}
    van: {task: renew the van insurance, at: 2027-01-19 09:00}
    leftovers: {ask: "What didn't sell today?", cron: "30 17 * * 1-5"}
  dialogues:
    # agenda
    - turns: ["Finally sat down, first time since four this morning, my feet are singing. Tell me what the weekend's looking like, would you, and be gentle"]
      then: {agenda: 2027-01-09..2027-01-10}
    - turns: ["A woman's just asked if I can do two hundred macarons and I said I'd check, like I'm some kind of organised person. What's already down for January 14?"]
      then: {agenda: 2027-01-14}
    # find
    - turns: ["My husband swears we're covered and I swear we're about to lapse, and there's a dinner riding on it. Have you got a reminder in there about the van insurance?"]
      then: {shows: [van]}
    # one occurrence
    - turns: ["I got carried away before the holidays and there are sacks stacked up to the ceiling, you can't get to the mop, so no flour order tomorrow, thanks"]
      then: {skip: {flour: [2027-01-07]}}
    - turns: ["Sorry, typing with my knuckles, dough everywhere. Can you make the order reminder an hour later from now on? I never get to it in time", "oh, right, there are two, aren't there. The dairy one, sorry"]
      then: {series: {dairy: "0 14 * * 2,5"}}
    - turns: ["The bank's doing some sort of maintenance, they sent a letter and everything, so I'd like to do this Friday's wages on Thursday at 2pm instead, only this once"]
      then: {move: {wages: {2027-01-08 11:00: 2027-01-07 14:00}}}
    - turns: ["I'm taking Gerald home with me (that's the starter, don't judge) so could you hold today's sourdough reminder till 7pm? Back to normal after that"]
      then: {move: {starter: {2027-01-06 16:00: 2027-01-06 19:00}}}
    # series
    - turns: ["It's so cold in that back kitchen that everything's gone sluggish, me included, and I've been reading up on it. Can we feed the starter at 5am too, every day, on top of the afternoon one?"]
      then: {series: {starter: "0 5,16 * * *"}}
    # news
    - turns: ["Funny story, I was up at 2am not sleeping, as you do, and I went ahead and renewed the van insurance already. So that's one thing off the pile"]
      then: {delete: [van]}
    - turns: ["Just had the bride's mother on the phone for a solid half hour, mostly about napkins, but the upshot is the wedding cake delivery has been brought forward to 10"]
      then: {move: {cake: {2027-01-09 11:30: 2027-01-09 10:00}}}
    # remove, pause
    - turns: ["It's nothing personal but being asked what didn't sell is getting me down a bit, January being what it is. Can you pause that question? I'll tell you when I'm ready for it again"]
      then: {pause: [leftovers]}
    - turns: ["I've been going back and forth on this, and I hate letting people down, but could you just delete the order reminder? I don't need it any more"]
      then: {asks: true}
    # away
    - turns: ["They're finally ripping out the old oven, hallelujah, and there's no point me standing about in the dust, so I'm taking Monday and Tuesday off, that's the 11th and 12th"]
      then: {skip: {flour: [2027-01-11], dairy: [2027-01-12], starter: [2027-01-11..2027-01-12], leftovers: [2027-01-11..2027-01-12]}}
    # undo
    - turns: ["I reckon I can do the books myself this year, how hard can it be, so delete the accountant meeting", "[approve]", "Right, I've now opened the shoebox of receipts and I'd like to take that back, please. Put it back how it was"]
      then: {nothing: true}
    # relative
    - turns: ["Last time I turned up with nothing and he gave me such a look. So the day before I meet the accountant, remind me to print the bank statements, would you"]
      then: {new: [{task: bank statements, at: 2027-01-13 10:00}]}
    # under a proposal
    - turns: ["remind me every Monday at 2pm to descale the coffee machine", "Actually, with the water we've got round here, you could practically stand a spoon in it, better add Fridays too"]
      then: {new: [{task: descale the coffee machine, cron: "0 14 * * 1,5"}]}
    - turns: ["remind me tomorrow at 8am to bring in the cake stands", "wait, what am I on about, they're in Sam's garage, not mine. That should go to @Sam rather than me, sorry"]
      then: {new: [{task: cake stands, at: 2027-01-07 08:00, to: Sam}]}
    # after a reminder
    - turns: ["[fires starter]", "Way ahead of you for once in my life! All done, and he's bubbling away like a little swamp"]
      then: {done: [starter]}
    # under a question
    - turns: ["[fires leftovers]", "Oh, the rye loaves again, six of them, and most of the lemon tarts, though I blame the rain because nobody came in after two"]
      falls_short: missed
      then: {answer: {leftovers: the rye loaves}}
    # small talk
    - turns: ["Don't need anything, I just wanted to say you're the only one in this place who hasn't dropped a tray this morning. Thanks for keeping me straight, talk tomorrow"]
      then: {nothing: true}

# An engineering manager with two children
- now: 2027-01-21 09:10  # Thursday
  schedules:
    triage: {task: run bug triage, cron: "0 10 * * 1,3,5"}
    pickup: {task: pick up the twins from daycare, cron: "15 17 * * 1-5"}
    expenses: {task: approve team expenses, cron: "0 14 * * 4"}
    recycling: {task: put the recycling out, cron: "0 20 * * 2"}
    landlord: {task: email the landlord about the leak, at: 2027-01-21 11:30}
    dentist: {task: dentist checkup, at: 2027-01-26 08:30}
    slides: {task: finish the roadmap slides, at: 2027-01-27 15:00}
    wins: {ask: "What went well for the team this week?", cron: "0 16 * * 5"}
    spanish: {task: practice Spanish, cron: "0 21 * * 1,4", paused: true}
  dialogues:
    # agenda
    - turns: ["ok so I got maybe four hours of sleep, one twin woke the other and then they sort of took shifts, and I truly do not know what I'm meant to be doing today. what's left on my plate?"]
      then: {agenda: 2027-01-21}
    - turns: ["my boss is asking if I can take on a hiring loop and before I say yes like an idiot, which I will, can you show me how next week is shaping up"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["the neighbor just gave me a look over the fence, which usually means I've done something wrong with the bins. which night is it that you ping me about recycling?"]
      then: {shows: [recycling]}
    # one occurrence
    - turns: ["my mother-in-law has volunteered to get the kids, and I'm not going to ask why in case she changes her mind, so I don't need the daycare pickup on Monday or Tuesday, just this coming week"]
      then: {skip: {pickup: [2027-01-25, 2027-01-26]}}
    - turns: ["somebody (naming no names, it was Lee) dropped an all-hands right on top of us, so can tomorrow's triage slide to 1? sorry, I know I do this a lot"]
      then: {move: {triage: {2027-01-22 10:00: 2027-01-22 13:00}}}
    - turns: ["quick one, well, quick by my standards. when do I next have the expenses thing? finance is circling", "oh, huh. nobody's actually filed anything since the holidays, so there's nothing to look at. just skip it this week"]
      then: {skip: {expenses: [2027-01-21]}}
    # series
    - turns: ["heads up, and I only know this because I finally read the note in the lunchbox, daycare is changing its hours. starting February 1 the pickup reminder needs to be at 4:45, but leave it as is till then"]
      then: {series: {pickup: {cron: "45 16 * * 1-5", from: 2027-02-01}}}
    - turns: ["we had a whole retro about this, there were sticky notes, there were feelings, and the verdict is that bug triage should be Tuesdays and Thursdays going forward instead of three times a week"]
      then: {series: {triage: "0 10 * * 2,4"}}
    # news
    - turns: ["so the dentist's office called while I was elbow deep in oatmeal, apparently the hygienist is going skiing, must be nice, and my checkup's been rescheduled to February 3"]
      then: {move: {dentist: {2027-01-26 08:30: 2027-02-03 08:30}}}
    # remove, pause
    - turns: ["we're going into a release freeze and nobody's allowed to fix anything anyway, don't get me started, so put triage on ice until February 1"]
      then: {skip: {triage: [2027-01-22..2027-01-31]}}
    - turns: ["I've looked at Wednesday the 27th from every angle and it's a write-off, there's an offsite with trust falls or whatever. please just clear that whole day"]
      then: {skip: {triage: [2027-01-27], pickup: [2027-01-27]}, delete: [slides]}
    # away
    - turns: ["welp, whatever the twins brought home has finally got me, I sound like a foghorn and the room is tilting a bit. I'm out sick today, going back to bed"]
      then: {skip: {expenses: [2027-01-21], pickup: [2027-01-21]}}
    # undo
    - turns: ["we booked Oaxaca!! and I can currently order exactly one beer, so unpause the Spanish practice please", "ugh, who am I kidding, I'm asleep by 8:30 these days. reverse that, sorry for wasting your time"]
      then: {nothing: true}
    # relative
    - turns: ["unrelated to anything, but my mom's flight lands Saturday at 3pm and I will absolutely lose track of time, so remind me 90 minutes before to drive to the airport"]
      then: {new: [{task: airport, at: 2027-01-23 13:30}]}
    # several
    - turns: ["change of plan, since he never reads his inbox as far as I can tell: scrap the landlord email reminder, and remind me tomorrow at noon to call the plumber, I'll just pay for it myself"]
      then: {delete: [landlord], new: [{task: plumber, at: 2027-01-22 12:00}]}
    # under a proposal
    - turns: ["remind me Monday at 11am to write Priya's review", "oops, brain is mush, I did Priya's last week. it should say write Marco's review"]
      then: {new: [{task: Marco, at: 2027-01-25 11:00}]}
    - turns: ["remind me tomorrow at 3pm to renew the domain", "hold on, before I commit to anything, what else is going on tomorrow? I have a bad feeling", "ok that's survivable. yes, go ahead with the domain one, thanks for bearing with me"]
      then: {new: [{task: renew the domain, at: 2027-01-22 15:00}]}
    # after a reminder
    - turns: ["[fires landlord]", "argh, I want to attach photos and they're on my wife's phone and she's teaching until 1. try me again at 1:30?"]
      then: {snooze: {landlord: 2027-01-21 13:30}}
    - turns: ["[fires landlord]", "done, and I was very polite, considering there's a saucepan on my bed. knowing him I'll have to chase, so remind me of this again on Monday at 10am"]
      then: {done: [landlord], new: [{task: landlord, at: 2027-01-25 10:00}]}
    # small talk
    - turns: ["good morning! is it me or has this week been about nine days long? I could have sworn yesterday was Friday. anyway, hope you're doing better than I am"]
      then: {nothing: true}

# A retired man who volunteers at the library
- now: 2027-01-26 11:15  # Tuesday
  schedules:
    am_drops: {task: put in my morning eye drops, cron: "0 8 * * *"}
    pm_drops: {task: put in my evening eye drops, cron: "0 20 * * *"}
    library: {task: set off for my library shift, cron: "30 12 * * 3,5"}
    bridge: {task: bridge club, cron: "0 14 * * 1"}
    orchids: {task: water the orchids, cron: "0 10 * * 6"}
    cardio: {task: see the cardiologist, at: 2027-02-04 10:45}
    card: {task: mail Nora's birthday card, at: 2027-01-28 09:30}
    pressure: {ask: "What was your blood pressure reading?", cron: "0 15 * * 2,5"}
  dialogues:
    # agenda
    - turns: ["Forgive me for troubling you. Walter from next door has offered to take me to look at a boat, goodness knows why, and I said I would consult my secretary. Is there anything on for Saturday?"]
      then: {agenda: 2027-01-30}
    - turns: ["Now then, my daughter likes to know my movements, she worries. What am I down for on February 4?", "Thank you, I have written that on the back of an envelope. And the following day, if it's no bother?"]
      then: {agenda: 2027-02-05}
    # find
    - turns: ["The pharmacist was quizzing me yesterday and I stood there like a lemon. What reminders do I have for my eye drops, exactly?"]
      then: {shows: [am_drops, pm_drops]}
    - turns: ["I had it on a little slip of paper but I believe it has been through the wash. When am I due at the cardiologist?"]
      then: {shows: [cardio]}
    # one occurrence
    - turns: ["They are having the carpets replaced at the library, and not before time if you ask me, so I shan't be wanted for my shift this Friday."]
      then: {skip: {library: [2027-01-29]}}
    - turns: ["Edith has her podiatrist and we can hardly play with three, so would you kindly shift bridge on February 1 to the Tuesday, the 2nd? It's only the one week."]
      then: {move: {bridge: {2027-02-01 14:00: 2027-02-02 14:00}}}
    - turns: ["I am being taken to a concert, Brahms I'm afraid, and won't be home until late. Could tonight's eye drops be at 10:30 rather than 8?"]
      then: {move: {pm_drops: {2027-01-26 20:00: 2027-01-26 22:30}}}
    # series
    - turns: ["Since I retired I find there is really no reason to be upright so early, and it has only taken me six years to notice. Please make the morning drops a quarter to nine in future."]
      then: {series: {am_drops: "45 8 * * *"}}
    - turns: ["The young man at the garden center says the radiators are drying them out, and he had a very convincing beard, so I'd like to water the orchids on Wednesdays as well as Saturdays."]
      then: {series: {orchids: "0 10 * * 3,6"}}
    # news
    - turns: ["As it happens I was passing the post office this morning, on my way to complain about something else, and I've already mailed Nora's card."]
      then: {delete: [card]}
    # remove, pause
    - turns: ["There has been something of a falling out over a bid of four spades, I won't go into it. Best suspend the bridge reminder for the time being, but don't delete it, as these things blow over."]
      then: {pause: [bridge]}
    # away
    - turns: ["My son is insisting I come and see the new house, and he has already bought the ticket, so I shall be out of town from February 8 to February 10 inclusive. No need for any of my regular reminders then, his wife is a nurse."]
      then: {skip: {am_drops: [2027-02-08..2027-02-10], pm_drops: [2027-02-08..2027-02-10], library: [2027-02-10], bridge: [2027-02-08], pressure: [2027-02-09]}}
    # undo
    - turns: ["I have a note here, in what I take to be my own handwriting, so please move the cardiologist to 2pm.", "[approve]", "Oh dear. On closer inspection that note was about the car. Would you put it back the way it was? I do apologize."]
      then: {nothing: true}
    # relative
    - turns: ["The others are getting rather pointed about my always arriving empty-handed. Half an hour before every bridge club, would you remind me to pack some cookies?"]
      then: {new: [{task: cookies, cron: "30 13 * * 1"}]}
    # several
    - turns: ["I have two requests, if that isn't greedy. Skip the orchids this Saturday, as I rather drowned them, and also skip tomorrow's library shift, because I have a man coming about the roof."]
      then: {skip: {orchids: [2027-01-30], library: [2027-01-27]}}
    # under a proposal
    - turns: ["Remind me on Thursday at 4pm to return Walter's ladder.", "No, wait, he goes to his sister's on Thursdays, he has done for years, I don't know how I forgot. Friday would be better."]
      then: {new: [{task: ladder, at: 2027-01-29 16:00}]}
    - turns: ["Remind me to test the smoke alarm.", "Ah, yes, I suppose you would need to know when. Well, not too early, as it frightens the cat. Shall we say Sunday at 11 in the morning?"]
      then: {new: [{task: smoke alarm, at: 2027-01-31 11:00}]}
    # after a reminder
    - turns: ["[fires pm_drops]", "You have caught me just as the detective has gathered everyone in the drawing room. Give me another quarter of an hour, there's a good fellow."]
      then: {snooze: {pm_drops: 2027-01-26 20:15}}
    # under a question
    - turns: ["[fires pressure]", "I've only just come up the stairs with the groceries, so it would be a frightful number and not at all fair. Ask me later, please."]
      then: {snooze: {pressure: 2027-01-26 15:20}}
    # small talk
    - turns: ["My grandson told me on Sunday that you are not a person at all, which I said was a rude thing to say about anybody. At any rate I think you do a splendid job."]
      then: {nothing: true}

# A graduate student in a biology lab
- now: 2027-01-15 13:05  # Friday
  schedules:
    cells: {task: split the cell cultures, cron: "0 15 * * 1,3,5"}
    labmeet: {task: go to lab meeting, cron: "30 9 * * 2"}
    office: {task: hold office hours, cron: "0 13 * * 4"}
    backup: {task: back up my thesis, cron: "0 19 * * 0"}
    gel: {task: take the gel out of the stain, at: 2027-01-15 14:20}
    abstract: {task: submit the conference abstract, at: 2027-01-20 17:00}
    haircut: {task: get a haircut, at: 2027-01-23 11:00}
    words: {ask: "How much did you write today?", cron: "0 18 * * 1-5"}
    climbing: {task: go bouldering, cron: "30 19 * * 2,4", paused: true}
  dialogues:
    # agenda
    - turns: ["okay so the confocal has exactly one free slot left and there's a postdoc hovering over the signup sheet like a vulture, quick, what does my Tuesday look like"]
      then: {agenda: 2027-01-19}
    - turns: ["my roommate wants to do a big ikea trip and I'm honestly hoping you'll give me a way out lol. anything happening on Sunday?"]
      then: {agenda: 2027-01-17}
    # find
    - turns: ["just had one of those full body jolts of dread in the middle of my sandwich. the abstract reminder, when's that set for? please don't say yesterday"]
      then: {shows: [abstract]}
    # one occurrence
    - turns: ["my advisor's off giving a keynote in Lisbon while we all freeze, good for her I guess, so there's no lab meeting on the 26th"]
      then: {skip: {labmeet: [2027-01-26]}}
    - turns: ["so they double booked my room with some a cappella thing and I'm not fighting twelve tenors for it. bump my next office hours to 3:30, the ones after that are fine"]
      then: {move: {office: {2027-01-21 13:00: 2027-01-21 15:30}}}
    - turns: ["just peeked at the flasks and they're nowhere near ready, lazy little things, honestly relatable. can we do today's cell splitting tomorrow at 10am instead"]
      then: {move: {cells: {2027-01-15 15:00: 2027-01-16 10:00}}}
    # series
    - turns: ["a guy down the hall just lost three chapters to a spilled kombucha and I can still hear the noise he made. make my thesis backup every day instead of weekly please, same time"]
      then: {series: {backup: "0 19 * * *"}}
    - turns: ["I've realized I only ever write after dinner, like some kind of raccoon, so at 6 the answer's always zero and I feel awful. could the how much did you write question come at 10pm from here on"]
      then: {series: {words: "0 22 * * 1-5"}}
    # news
    - turns: ["oh btw I came in stupidly early because the heat's out in my apartment, so I've already split the cells today. look at me go"]
      then: {skip: {cells: [2027-01-15]}}
    # remove, pause, resume
    - turns: ["so I may have given myself bangs at 1am, and you know what, they're fine, I'm at peace with them. anyway I won't be needing the haircut reminder"]
      then: {delete: [haircut]}
    - turns: ["I feel like I used to have hobbies?? is there still a bouldering reminder buried in there somewhere", "aw there it is. okay my finger's healed and I'm out of excuses, switch it back on"]
      then: {resume: [climbing]}
    # away
    - turns: ["I know this is terrible timing, it's always terrible timing, but my parents found cheap flights and I haven't seen them since August, so I'm on vacation January 25 to 29"]
      then: {skip: {cells: [2027-01-25..2027-01-29], labmeet: [2027-01-26], office: [2027-01-28], words: [2027-01-25..2027-01-29]}}
    # undo
    - turns: ["literally nobody comes this early in the semester, I just sit there eating crackers, so skip office hours on the 21st", "and since I'm on a roll, skip lab meeting on the 19th too, I have nothing to show anyway", "oh no. oh no no no, I'm the one presenting. undo that last one!!"]
      then: {skip: {office: [2027-01-21]}}
    # relative
    - turns: ["I'm definitely going to be fiddling with it till the last second because that's who I am, so can I get an extra heads up three hours before the abstract one"]
      then: {new: [{task: abstract, at: 2027-01-20 14:00}]}
    # several
    - turns: ["sorry, brain dump incoming, I've had three coffees. remind me Monday at 10am to order pipette tips, and then also Wednesday at 11am to email the committee, which I've been dodging since like October"]
      then: {new: [{task: pipette tips, at: 2027-01-18 10:00}, {task: email the committee, at: 2027-01-20 11:00}]}
    # under a proposal
    - turns: ["remind me every Thursday at 4pm to top up the liquid nitrogen", "[approve]", "ah shoot, sorry, I hit approve and then instantly remembered the stockroom shuts at 3:30, because of course it does. make that 2"]
      then: {new: [{task: liquid nitrogen, cron: "0 14 * * 4"}]}
    # after a reminder
    - turns: ["[fires gel]", "hmm just looked and the bands are super faint, like you have to believe in them to see them. poke me again in 40 min"]
      then: {snooze: {gel: 2027-01-15 15:00}}
    - turns: ["[fires cells]", "okay so the gel one's done, it came out gorgeous, I might frame it. haven't touched the cells yet though, someone's hogging the hood"]
      then: {done: [gel]}
    # under a question
    - turns: ["[fires words]", "[thread] skip the judgment please lol, about 300 words of the methods section, and I'll probably delete half of them tomorrow"]
      then: {answer: {words: 300 words of the methods section}}
    # small talk
    - turns: ["it's Friday and there's leftover seminar pizza on the third floor so honestly life is good. you have a nice weekend, if you get weekends, I hope you do"]
      then: {nothing: true}

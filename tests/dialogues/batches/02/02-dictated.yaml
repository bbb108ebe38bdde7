# Voice: dictated (speech to text)

# A florist
- now: 2027-01-11 07:40  # Monday
  schedules:
    buckets: {task: bleach the flower buckets, cron: "30 8 * * 1,4"}
    roses: {task: order roses from the wholesaler, cron: "0 14 * * 2"}
    till: {task: cash up the till, cron: "45 17 * * 1-6"}
    lobby: {task: deliver the hotel lobby arrangement, cron: "0 10 * * 5"}
    waste: {ask: "How many stems did we throw out?", cron: "0 16 * * 1"}
    bride: {task: wedding consultation with Imogen, at: 2027-01-13 11:00}
    van: {task: take the van for new brakes, at: 2027-01-19 08:00}
    insta: {task: post a bouquet on Instagram, cron: "0 12 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["okay um run me through what I've got going on this Wednesday"]
      then: {agenda: 2027-01-13}
    - turns: ["so how's Thursday shaping up", "uh huh and what about Friday"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["hey what day did I say I was taking the van in"]
      then: {shows: [van]}
    - turns: ["um did I ever set anything up for renewing my passport"]
      then: {asks: true}
    # one occurrence
    - turns: ["the hotel doesn't want flowers this Friday so uh leave out the lobby delivery just that day"]
      then: {skip: {lobby: [2027-01-15]}}
    - turns: ["can you make tomorrow's rose order three no sorry three thirty"]
      then: {move: {roses: {2027-01-12 14:00: 2027-01-12 15:30}}}
    - turns: ["we're staying open late Thursday so cash up the till at quarter past seven that night"]
      then: {move: {till: {2027-01-14 17:45: 2027-01-14 19:15}}}
    # series
    - turns: ["going forward I want the buckets one at like seven forty five instead"]
      then: {series: {buckets: "45 7 * * 1,4"}}
    - turns: ["um take Saturdays off the till reminder Lee does the weekends now"]
      then: {series: {till: "45 17 * * 1-5"}}
    # news
    - turns: ["so Imogen just rang and the consultation is now Thursday at one"]
      then: {move: {bride: {2027-01-13 11:00: 2027-01-14 13:00}}}
    # remove, pause, resume
    - turns: ["you can get rid of the brakes thing we're selling the van anyway"]
      then: {delete: [van]}
    - turns: ["alright let's get the Instagram one going again"]
      then: {resume: [insta]}
    # away
    - turns: ["I'm gonna be out of town Thursday and Friday this week so um don't ping me those days"]
      then: {skip: {buckets: [2027-01-14], till: [2027-01-14, 2027-01-15], lobby: [2027-01-15]}}
    # undo
    - turns: ["skip the roses this week", "oh shoot no I do need that put it back how it was"]
      then: {nothing: true}
    # relative
    - turns: ["uh half an hour before the wedding consultation remind me to get the sample book out"]
      then: {new: [{task: sample book, at: 2027-01-13 10:30}]}
    # several
    - turns: ["remind me Wednesday at two to buy ribbon and then at four thirty to call the landlord"]
      then: {new: [{task: ribbon, at: 2027-01-13 14:00}, {task: landlord, at: 2027-01-13 16:30}]}
    # under a proposal
    - turns: ["remind me tomorrow at ten a m to order more twine", "hmm no I'm driving then make it eleven fifteen"]
      then: {new: [{task: twine, at: 2027-01-12 11:15}]}
    - turns: ["remind me Friday at three p m to pick up the faces", "no not faces vases"]
      then: {new: [{task: vases, at: 2027-01-15 15:00}]}
    # after a reminder
    - turns: ["[fires buckets]", "ugh I've got a customer come back to me in twenty five minutes"]
      then: {snooze: {buckets: 2027-01-11 08:55}}
    # under a question
    - turns: ["[fires waste]", "[thread] uh about forty mostly tulips we should cancel the Friday box honestly"]
      then: {answer: {waste: mostly tulips}}

# A visiting nurse who looks after her father
- now: 2027-01-06 13:15  # Wednesday
  schedules:
    charts: {task: finish patient charting, cron: "30 16 * * 1-5"}
    drops: {task: give Dad his eye drops, cron: "0 20 * * *"}
    mileage: {task: submit my mileage, cron: "0 15 * * 5"}
    huddle: {task: dial in to the care team huddle, cron: "15 8 * * 2,4"}
    supplies: {ask: "Which supplies are running low?", cron: "0 14 * * 3"}
    cardio: {task: Dad's cardiologist appointment, at: 2027-01-12 10:30}
    foot: {task: Dad's podiatrist appointment, at: 2027-01-21 14:00}
    license: {task: renew my nursing license, at: 2027-01-09 11:00}
  dialogues:
    # agenda
    - turns: ["have I got anything on this weekend at all"]
      then: {agenda: 2027-01-09..2027-01-10}
    - turns: ["read me what's on for Monday no wait Tuesday the twelfth"]
      then: {agenda: 2027-01-12}
    # find
    - turns: ["what time is it you usually bug me about the uh the mileage"]
      then: {shows: [mileage]}
    # one occurrence
    - turns: ["my brother's doing the eye drops Saturday night so I don't need telling that night"]
      then: {skip: {drops: [2027-01-09]}}
    - turns: ["um push Dad's appointment back an hour"]
      then: {asks: true}
    - turns: ["can you move Dad's appointment to eleven a m", "the uh the cardiologist"]
      then: {move: {cardio: {2027-01-12 10:30: 2027-01-12 11:00}}}
    # series
    - turns: ["the huddle's gonna be Mondays and Thursdays from here on out same time"]
      then: {series: {huddle: "15 8 * * 1,4"}}
    - turns: ["starting February first I need the charting reminder at five instead of four thirty"]
      then: {series: {charts: {cron: "0 17 * * 1-5", from: 2027-02-01}}}
    # news
    - turns: ["oh I renewed my license last night so that's all taken care of"]
      then: {delete: [license]}
    # remove, pause, resume
    - turns: ["put the supplies question on ice for now I'll tell you when I want it back"]
      then: {pause: [supplies]}
    - turns: ["um just clear out everything I have on Saturday"]
      then: {skip: {drops: [2027-01-09]}, delete: [license]}
    # away
    - turns: ["hey I've come down with something I'm out sick the rest of today"]
      then: {skip: {charts: [2027-01-06], drops: [2027-01-06], supplies: [2027-01-06]}}
    # undo
    - turns: ["delete the podiatrist reminder", "[approve]", "oh no no that was the wrong one can you undo that"]
      then: {nothing: true}
    # relative
    - turns: ["the day before the cardiologist remind me to um print his medication list"]
      then: {new: [{task: medication list, at: 2027-01-11 10:30}]}
    # several
    - turns: ["okay two things skip the huddle tomorrow and remind me Friday at noon to get gas"]
      then: {skip: {huddle: [2027-01-07]}, new: [{task: gas, at: 2027-01-08 12:00}]}
    # under a proposal
    - turns: ["remind me every Monday at seven a m to restock my bag", "oh and uh Wednesdays as well"]
      then: {new: [{task: restock, cron: "0 7 * * 1,3"}]}
    - turns: ["remind me tomorrow at five p m to call the pharmacy", "actually you know what forget it I'll just walk over there"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires charts]", "yep just finished the last one"]
      then: {done: [charts]}
    # under a question
    - turns: ["[fires supplies]", "um gauze pads and the medium gloves I think that's it"]
      then: {answer: {supplies: gauze pads}}
    # small talk
    - turns: ["alright thanks hon talk to you tomorrow"]
      then: {nothing: true}

# A building site foreman
- now: 2027-01-21 10:20  # Thursday
  schedules:
    toolbox: {task: give the toolbox talk, cron: "0 7 * * 1"}
    gate: {task: lock the site gate, cron: "0 17 * * 1-5"}
    hours: {task: send crew hours to payroll, cron: "0 13 * * 4"}
    scaffold: {task: check the scaffold tags, cron: "30 7 * * 3"}
    delays: {ask: "Any delays to report?", cron: "30 15 * * 5"}
    pour: {task: concrete pour for the garage slab, at: 2027-01-26 08:00}
    inspector: {task: meet the electrical inspector, at: 2027-01-28 11:00}
    lumber: {task: call the lumber yard, at: 2027-01-21 11:30}
    hockey: {task: drive Owen to hockey, cron: "0 9 * * 6"}
  dialogues:
    # agenda
    - turns: ["what else is left on my plate today"]
      then: {agenda: 2027-01-21}
    - turns: ["uh give me the rundown for all of next week"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["when's that concrete thing again I forget"]
      then: {shows: [pour]}
    # one occurrence
    - turns: ["do the toolbox talk on Tuesday the twenty sixth instead of Monday just this one time"]
      then: {move: {toolbox: {2027-01-25 07:00: 2027-01-26 07:00}}}
    - turns: ["rink's closed so no hockey on the thirtieth"]
      then: {skip: {hockey: [2027-01-30]}}
    - turns: ["what do I got tomorrow", "okay bring the gate one forward to three o'clock just for tomorrow"]
      then: {move: {gate: {2027-01-22 17:00: 2027-01-22 15:00}}}
    # series
    - turns: ["I want the scaffold check every weekday now not just Wednesdays"]
      then: {series: {scaffold: "30 7 * * 1-5"}}
    - turns: ["change the wording on the gate reminder so it says lock the site gate and shut off the generator"]
      then: {text: {gate: shut off the generator}}
    # news
    - turns: ["yeah so it's too cold they bumped the pour to Friday the twenty ninth"]
      then: {move: {pour: {2027-01-26 08:00: 2027-01-29 08:00}}}
    - turns: ["crew hours already went to payroll this morning just so you know"]
      then: {skip: {hours: [2027-01-21]}}
    # remove, pause, resume
    - turns: ["scaffold's coming down for good so uh kill that reminder"]
      then: {delete: [scaffold]}
    # away
    - turns: ["I'm on vacation February first through the fifth going ice fishing"]
      then: {skip: {toolbox: [2027-02-01], gate: [2027-02-01..2027-02-05], hours: [2027-02-04], scaffold: [2027-02-03], delays: [2027-02-05]}}
    # undo
    - turns: ["move the inspector to two p m", "[approve]", "ah hang on I misread his text go back to what it was before"]
      then: {nothing: true}
    # relative
    - turns: ["the crane shows up tomorrow at two p m give me a heads up forty five minutes before"]
      then: {new: [{task: crane, at: 2027-01-22 13:15}]}
    # several
    - turns: ["go ahead and delete the lumber yard one and uh the inspector one too"]
      then: {delete: [lumber, inspector]}
    # under a proposal
    - turns: ["remind me Monday at eight a m to order the dumpster", "actually send that to @Lee instead of me he's got the account"]
      then: {new: [{task: dumpster, at: 2027-01-25 08:00, to: Lee}]}
    - turns: ["remind me Wednesday at ten a m to measure the windows", "hold on when's the inspector coming", "okay yeah the windows one is good go ahead"]
      then: {new: [{task: measure the windows, at: 2027-01-27 10:00}]}
    # after a reminder
    - turns: ["[fires lumber]", "they're not picking up try me again at twelve fifteen"]
      then: {snooze: {lumber: 2027-01-21 12:15}}
    - turns: ["[fires lumber]", "okay did that and remind me to do it again Monday at ten a m"]
      then: {done: [lumber], new: [{task: lumber yard, at: 2027-01-25 10:00}]}
    # small talk
    - turns: ["man it is freezing out here this morning"]
      then: {nothing: true}

# A music teacher
- now: 2027-01-26 08:10  # Tuesday
  schedules:
    choir: {task: set up chairs for choir rehearsal, cron: "0 15 * * 2,4"}
    band: {task: unlock the room for band rehearsal, cron: "15 7 * * 3"}
    plans: {task: upload lesson plans, cron: "0 18 * * 0"}
    rent: {task: pay the studio rent, cron: "0 9 1 * *"}
    practice: {ask: "What did you practice today?", cron: "0 21 * * 2,5"}
    tuner: {task: let the piano tuner in, at: 2027-01-29 12:30}
    programs: {task: print the recital programs, at: 2027-02-04 10:00}
    swim: {task: go swimming, cron: "0 8 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["is there um anything I need to know about for February first"]
      then: {agenda: 2027-02-01}
    - turns: ["tell me what's happening tomorrow", "mm okay and the day after that"]
      then: {agenda: 2027-01-28}
    # find
    - turns: ["which of my reminders have to do with rehearsal"]
      then: {shows: [choir, band]}
    - turns: ["I can't remember if I put the piano tuner in here or not did I"]
      then: {shows: [tuner]}
    # one occurrence
    - turns: ["skip choir on Tuesday I mean Thursday sorry this Thursday"]
      then: {skip: {choir: [2027-01-28]}}
    - turns: ["this Sunday only could I get the lesson plans one like two hours earlier"]
      then: {move: {plans: {2027-01-31 18:00: 2027-01-31 16:00}}}
    - turns: ["when is the band one", "oh right the kids have testing so skip the next one"]
      then: {skip: {band: [2027-01-27]}}
    # series
    - turns: ["um the studio rent should be on the fifth of every month not the first"]
      then: {series: {rent: "0 9 5 * *"}}
    - turns: ["nine's too late for the practice question just always ask me at half past seven"]
      then: {series: {practice: "30 19 * * 2,5"}}
    # news
    - turns: ["so the tuner texted he's not coming till one forty five on Friday"]
      then: {move: {tuner: {2027-01-29 12:30: 2027-01-29 13:45}}}
    # remove, pause, resume
    - turns: ["can you stop the band reminder for a bit and start it back up on February fifteenth"]
      then: {skip: {band: [2027-01-27, 2027-02-03, 2027-02-10]}}
    - turns: ["uh pause the rehearsal one", "choir"]
      then: {pause: [choir]}
    # away
    - turns: ["I'm at a conference starting tomorrow and I'm back Monday so mute my stuff until then"]
      then: {skip: {band: [2027-01-27], choir: [2027-01-28], practice: [2027-01-29], plans: [2027-01-31]}}
    # undo
    - turns: ["turn swimming back on", "ugh who am I kidding undo that please"]
      then: {nothing: true}
    # relative
    - turns: ["every time like fifteen minutes before the choir one remind me to photocopy the sheet music"]
      then: {new: [{task: sheet music, cron: "45 14 * * 2,4"}]}
    # under a proposal
    - turns: ["remind me Thursday at four p m to email the parents", "yeah yep that looks right thank you"]
      then: {new: [{task: email the parents, at: 2027-01-28 16:00}]}
    - turns: ["remind me tomorrow at five p m to buy clarinet reeds", "[approve]", "oh wait sorry I meant Friday"]
      then: {new: [{task: clarinet reeds, at: 2027-01-29 17:00}]}
    # after a reminder
    - turns: ["[fires choir]", "uh I need like five more minutes"]
      then: {snooze: {choir: 2027-01-26 15:05}}
    # under a question
    - turns: ["[fires practice]", "um not right now ask me later"]
      then: {snooze: {practice: 2027-01-26 21:20}}
    # small talk
    - turns: ["just curious are you like a real person or a robot"]
      then: {nothing: true}

# A real estate agent
- now: 2027-01-15 11:30  # Friday
  schedules:
    leads: {task: follow up with new leads, cron: "30 9 * * 1-5"}
    signs: {task: put out the open house signs, cron: "0 11 * * 0"}
    sellers: {task: email the sellers their update, cron: "0 14 * * 5"}
    heartworm: {task: give Waffles his heartworm chew, cron: "0 8 20 * *"}
    offers: {ask: "Which offers came in this week?", cron: "0 17 * * 5"}
    maple: {task: showing at Maple Street, at: 2027-01-16 13:00}
    harbor: {task: showing at Harbor View, at: 2027-01-19 16:00}
    closing: {task: closing with the Okafors, at: 2027-01-27 10:00}
    lockbox: {task: change the lockbox code, at: 2027-01-15 12:15}
    spin: {task: spin class, cron: "30 18 * * 2,4", paused: true}
  dialogues:
    # agenda
    - turns: ["hey I'm in the car what's my Tuesday like"]
      then: {agenda: 2027-01-19}
    - turns: ["um what do I have between Monday and Wednesday"]
      then: {agenda: 2027-01-18..2027-01-20}
    # find
    - turns: ["pull up my uh my showings for me would you"]
      then: {shows: [maple, harbor]}
    # one occurrence
    - turns: ["Monday's a holiday so don't bother me about leads that day"]
      then: {skip: {leads: [2027-01-18]}}
    - turns: ["take my two o'clock today and uh slide it to four thirty"]
      then: {move: {sellers: {2027-01-15 14:00: 2027-01-15 16:30}}}
    - turns: ["no open house signs this Sunday", "oh and same for the twenty fourth"]
      then: {skip: {signs: [2027-01-17, 2027-01-24]}}
    # series
    - turns: ["add Saturdays to the signs reminder we're doing both days from now on"]
      then: {series: {signs: "0 11 * * 0,6"}}
    - turns: ["let's switch the sellers email to Wednesdays no Thursdays at ten in the morning permanently"]
      then: {series: {sellers: "0 10 * * 4"}}
    # news
    - turns: ["well the Harbor View showing got called off they bought something else"]
      then: {delete: [harbor]}
    # remove, pause, resume
    - turns: ["my knee's better so um unpause spin class please"]
      then: {resume: [spin]}
    - turns: ["uh delete the showing", "the one tomorrow"]
      then: {delete: [maple]}
    # away
    - turns: ["just so you know I'm taking Wednesday the twentieth off the whole day"]
      then: {skip: {leads: [2027-01-20], heartworm: [2027-01-20]}}
    # undo
    - turns: ["skip leads on Tuesday", "and pause the offers question", "hmm no take that last one back"]
      then: {skip: {leads: [2027-01-19]}}
    # relative
    - turns: ["could you give me another reminder like two hours ahead of the Okafors closing"]
      then: {new: [{task: closing, at: 2027-01-27 08:00}]}
    # several
    - turns: ["move Maple Street to two thirty and also um remind me tomorrow at ten a m to print flyers"]
      then: {move: {maple: {2027-01-16 13:00: 2027-01-16 14:30}}, new: [{task: flyers, at: 2027-01-16 10:00}]}
    # under a proposal
    - turns: ["remind me to call the appraiser", "uh let's do Tuesday at like ten forty five in the morning"]
      then: {new: [{task: appraiser, at: 2027-01-19 10:45}]}
    # after a reminder
    - turns: ["[fires lockbox]", "you know what I should be getting this one every Friday same time"]
      then: {new: [{task: lockbox, cron: "15 12 * * 5"}]}
    - turns: ["[fires sellers]", "okay the lockbox one from earlier you can check that off"]
      then: {done: [lockbox]}
    # under a question
    - turns: ["[fires offers]", "wait what's on my schedule for tomorrow"]
      then: {agenda: 2027-01-16}
    # small talk
    - turns: ["happy Friday buddy hope you have a good weekend"]
      then: {nothing: true}

# Voice: dictated. Speech turned into text, with fillers and self-corrections.

# A landscaping foreman, talking from the truck
- now: 2027-01-11 07:20   # Monday
  schedules:
    crew: {task: text the crew their job sites, cron: "45 7 * * 1-5"}
    salt: {task: check the salt stock, cron: "0 14 * * 2,4"}
    invoices: {task: send out customer invoices, cron: "0 16 * * 5"}
    hours: {ask: "How many hours did the crew work?", cron: "30 17 * * 1-5"}
    truck: {task: truck inspection, at: 2027-01-13 10:00}
    trailer: {task: trailer inspection, at: 2027-01-21 11:00}
    chiro: {task: go to the chiropractor, at: 2027-01-15 13:00}
    quote: {task: email the patio quote to Mrs Okafor, at: 2027-01-12 09:00}
    mowers: {task: sharpen the mower blades, cron: "0 8 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["okay um read me what I've got on tuesday no sorry wednesday"]
      then: {agenda: 2027-01-13}
    - turns: ["so how's thursday shaping up for me", "uh huh and then how about friday"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["hey what day did I put down for the uh the chiropractor again"]
      then: {shows: [chiro]}
    - turns: ["pull up whatever I have with the word inspection in it"]
      then: {shows: [truck, trailer]}
    # one occurrence
    - turns: ["we're not gonna need the salt check tomorrow um we just got a full load"]
      then: {skip: {salt: [2027-01-12]}}
    - turns: ["this friday can you do the invoices at two thirty I mean three thirty just the one time"]
      then: {move: {invoices: {2027-01-15 16:00: 2027-01-15 15:30}}}
    - turns: ["uh push the inspection back an hour", "the the trailer"]
      then: {move: {trailer: {2027-01-21 11:00: 2027-01-21 12:00}}}
    # series
    - turns: ["going forward I want the crew text at like quarter past eight"]
      then: {series: {crew: "15 8 * * 1-5"}}
    - turns: ["yeah so the salt stock thing let's have that on saturdays as well same time"]
      then: {series: {salt: "0 14 * * 2,4,6"}}
    # news
    - turns: ["oh the patio quote I actually emailed that to her last night"]
      then: {delete: [quote]}
    # remove, pause, resume
    - turns: ["go ahead and turn the uh mower blades one back on"]
      then: {resume: [mowers]}
    - turns: ["get rid of the truck no not the truck the trailer inspection we sold it"]
      then: {delete: [trailer]}
    # away
    - turns: ["I'm gonna be out of town um january twenty fifth through the twenty seventh"]
      then: {skip: {crew: [2027-01-25..2027-01-27], salt: [2027-01-26], hours: [2027-01-25..2027-01-27]}}
    # undo
    - turns: ["skip the invoices this week", "oh shoot no I didn't mean that put it back"]
      then: {nothing: true}
    # relative
    - turns: ["um forty five minutes before the truck inspection remind me to dig out the registration"]
      then: {new: [{task: registration, at: 2027-01-13 09:15}]}
    # several
    - turns: ["remind me thursday at eight a m to order mulch and then uh at three p m to call the quarry"]
      then: {new: [{task: order mulch, at: 2027-01-14 08:00}, {task: call the quarry, at: 2027-01-14 15:00}]}
    # under a proposal
    - turns: ["remind me tomorrow at four p m to pick up the plow", "um you know what I won't be free till five so do five"]
      then: {new: [{task: pick up the plow, at: 2027-01-12 17:00}]}
    - turns: ["remind me wednesday at noon to buy break pads", "no no you heard me wrong it's buy brake fluid"]
      then: {new: [{task: brake fluid, at: 2027-01-13 12:00}]}
    # after a reminder
    - turns: ["[fires crew]", "I'm driving right now hit me again in like fifteen minutes"]
      then: {snooze: {crew: 2027-01-11 08:00}}
    # under a question
    - turns: ["[fires hours]", "[thread] uh thirty two no thirty four counting the drive"]
      then: {answer: {hours: thirty four counting the drive}}

# A piano teacher who looks after her father
- now: 2027-01-06 11:10   # Wednesday
  schedules:
    drops: {task: give Dad his eye drops, cron: "0 13 * * *"}
    choir: {task: choir rehearsal, cron: "0 19 * * 4"}
    plans: {task: write lesson plans, cron: "0 10 * * 1"}
    fees: {task: collect tuition fees, cron: "0 9 1 * *"}
    practice: {ask: "What did you practice today?", cron: "0 20 * * 1,3,5"}
    tuner: {task: let the piano tuner in, at: 2027-01-12 14:00}
    cardio: {task: drive Dad to the cardiologist, at: 2027-01-14 10:30}
    library: {task: return the library books, at: 2027-01-09 11:00}
  dialogues:
    # agenda
    - turns: ["is there um is there anything I'm supposed to be doing this weekend"]
      then: {agenda: 2027-01-09..2027-01-10}
    - turns: ["could you tell me what's on for the fourteenth question mark"]
      then: {agenda: 2027-01-14}
    # find
    - turns: ["I can't remember did I ever set something up for the um tuition"]
      then: {shows: [fees]}
    # one occurrence
    - turns: ["let's see um leave out choir on the twenty first the hall's being painted"]
      then: {skip: {choir: [2027-01-21]}}
    - turns: ["I'd like to do the lesson plans on tuesday the twelfth instead of monday um only for that week"]
      then: {move: {plans: {2027-01-11 10:00: 2027-01-12 10:00}}}
    - turns: ["when do I have dad's eye drops", "okay just for today make that uh half past two"]
      then: {move: {drops: {2027-01-06 13:00: 2027-01-06 14:30}}}
    # series
    - turns: ["so starting in february choir rehearsal is at six thirty not seven"]
      then: {series: {choir: {cron: "30 18 * * 4", from: 2027-02-01}}}
    - turns: ["please stop asking me the practice question on mondays sorry I mean on fridays"]
      then: {series: {practice: "0 20 * * 1,3"}}
    # news
    - turns: ["so the cardiologist's office just rang and um they've put him on the nineteenth at eleven fifteen instead"]
      then: {move: {cardio: {2027-01-14 10:30: 2027-01-19 11:15}}}
    - turns: ["oh I took the library books back already um this morning"]
      then: {delete: [library]}
    # remove, pause, resume
    - turns: ["can we put choir on hold for a while I don't know how long"]
      then: {pause: [choir]}
    # away
    - turns: ["ugh I've come down with something so I'm taking today and tomorrow off"]
      then: {skip: {drops: [2027-01-06..2027-01-07], practice: [2027-01-06], choir: [2027-01-07]}}
    # undo
    - turns: ["delete the um the piano tuner reminder", "[approve]", "oh dear that was the wrong one can you bring it back"]
      then: {nothing: true}
    # relative
    - turns: ["and the day before the cardiologist um remind me to print his medication list"]
      then: {new: [{task: medication list, at: 2027-01-13 10:30}]}
    # several
    - turns: ["okay two things cancel the piano tuner and um remind me friday at ten a m to phone the music shop"]
      then: {delete: [tuner], new: [{task: phone the music shop, at: 2027-01-08 10:00}]}
    # under a proposal
    - turns: ["remind me every tuesday at eight a m to water the orchids", "oh and uh saturdays too I forgot"]
      then: {new: [{task: water the orchids, cron: "0 8 * * 2,6"}]}
    - turns: ["remind me sunday at three p m to bake a lemon cake", "mm actually no don't bother I'll just buy one"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires drops]", "yep um just did them both eyes"]
      then: {done: [drops]}
    # under a question
    - turns: ["[fires practice]", "um mostly scales and the slow movement of the schubert"]
      then: {answer: {practice: slow movement of the schubert}}
    # small talk
    - turns: ["okay lovely thank you so much um talk to you tomorrow"]
      then: {nothing: true}

# A restaurant manager
- now: 2027-01-21 09:40   # Thursday
  schedules:
    fish: {task: place the fish order, cron: "30 10 * * 1,4"}
    wine: {task: place the wine order, cron: "0 15 * * 2"}
    fridge: {task: log the fridge temperatures, cron: "0 12 * * *"}
    rota: {task: post the staff rota, cron: "0 14 * * 5"}
    covers: {ask: "How many covers did we do?", cron: "0 22 * * 4,5,6"}
    hood: {task: hood cleaning visit, at: 2027-01-26 08:00}
    license: {task: renew the liquor license, at: 2027-02-03 11:00}
    interview: {task: interview the sous chef, at: 2027-01-22 16:00}
    heaters: {task: refill the patio heaters, cron: "0 17 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["alright what else have I got left uh today"]
      then: {agenda: 2027-01-21}
    - turns: ["run me through this week no sorry next week the whole thing"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["do I have anything in there about like the exterminator"]
      then: {asks: true}
    # one occurrence
    - turns: ["uh skip the next fish order we've still got plenty"]
      then: {skip: {fish: [2027-01-21]}}
    - turns: ["tomorrow's rota thing can you bring that up to eleven in the morning"]
      then: {move: {rota: {2027-01-22 14:00: 2027-01-22 11:00}}}
    - turns: ["yeah um skip the order next week"]
      then: {asks: true}
    # series
    - turns: ["switch the wine order over to wednesdays uh permanently"]
      then: {series: {wine: "0 15 * * 3"}}
    - turns: ["the fridge temperatures I need that twice a day now so keep noon and add um eight p m"]
      then: {series: {fridge: "0 12,20 * * *"}}
    # news
    - turns: ["so the sous chef can't make tomorrow the interview's now monday same time"]
      then: {move: {interview: {2027-01-22 16:00: 2027-01-25 16:00}}}
    # remove, pause, resume
    - turns: ["just clear out everything on tuesday um the twenty sixth"]
      then: {skip: {wine: [2027-01-26], fridge: [2027-01-26]}, delete: [hood]}
    - turns: ["pause the uh the wine order until february eighth we're overstocked"]
      then: {skip: {wine: [2027-01-26, 2027-02-02]}}
    # away
    - turns: ["I'm away saturday and sunday for my sister's wedding so um mute my stuff"]
      then: {skip: {fridge: [2027-01-23..2027-01-24], covers: [2027-01-23]}}
    # undo
    - turns: ["make the staff rota one p m every week", "[approve]", "hmm no scratch that it was better how it was"]
      then: {nothing: true}
    # relative
    - turns: ["the health inspector's coming tomorrow at one p m so give me a heads up like two hours before"]
      then: {new: [{task: health inspector, at: 2027-01-22 11:00}]}
    # several
    - turns: ["uh delete the hood cleaning and also the the liquor license one"]
      then: {delete: [hood, license]}
    # under a proposal
    - turns: ["remind me saturday at ten a m to count the linens", "oh wait um send that to @Lee instead of me"]
      then: {new: [{task: count the linens, at: 2027-01-23 10:00, to: Lee}]}
    # after a reminder
    - turns: ["[fires fish]", "they're not picking up uh I'll try again at eleven fifteen"]
      then: {snooze: {fish: 2027-01-21 11:15}}
    - turns: ["[fires fish]", "okay that's done and um remind me about it again saturday at nine a m"]
      then: {done: [fish], new: [{task: fish order, at: 2027-01-23 09:00}]}
    # under a question
    - turns: ["[fires covers]", "uh ask me later we're still cashing out"]
      then: {snooze: {covers: 2027-01-21 22:20}}
    # small talk
    - turns: ["oh man it is gonna be a long one tonight"]
      then: {nothing: true}

# A sales rep and father
- now: 2027-01-26 13:15   # Tuesday
  schedules:
    pickup: {task: pick up Nora from daycare, cron: "45 16 * * 1-5"}
    pipeline: {task: update the pipeline spreadsheet, cron: "0 9 * * 1,3"}
    mileage: {task: submit my mileage, cron: "0 15 * * 5"}
    recycling: {task: put out the recycling, cron: "0 20 * * 0"}
    leads: {ask: "Which leads did you talk to?", cron: "0 18 * * 2,4"}
    demo: {task: Halvorsen demo, at: 2027-01-28 11:00}
    contract: {task: send the Halvorsen contract, at: 2027-02-02 10:00}
    tires: {task: get the tires rotated, at: 2027-01-30 09:30}
  dialogues:
    # agenda
    - turns: ["hey whenbot um what am I looking at tomorrow"]
      then: {agenda: 2027-01-27}
    - turns: ["anything on february first", "okay and uh the day after that"]
      then: {agenda: 2027-02-02}
    # find
    - turns: ["what time is it that you usually ping me about the uh mileage"]
      then: {shows: [mileage]}
    - turns: ["show me all my um halvorsen stuff"]
      then: {shows: [demo, contract]}
    # one occurrence
    - turns: ["grandma's getting nora so no daycare pickup thursday or uh or friday"]
      then: {skip: {pickup: [2027-01-28..2027-01-29]}}
    - turns: ["take my nine thirty on saturday and make it uh ten forty five"]
      then: {move: {tires: {2027-01-30 09:30: 2027-01-30 10:45}}}
    - turns: ["tomorrow only do the pipeline spread sheet like half an hour earlier"]
      then: {move: {pipeline: {2027-01-27 09:00: 2027-01-27 08:30}}}
    # series
    - turns: ["daycare pickup should be five fifteen from here on out um they changed their hours"]
      then: {series: {pickup: "15 17 * * 1-5"}}
    - turns: ["when's the recycling one", "right so um make that monday nights from now on instead of sunday same time"]
      then: {series: {recycling: "0 20 * * 1"}}
    # news
    - turns: ["welp the halvorsen demo just got called off they're uh they're not rescheduling"]
      then: {delete: [demo]}
    # remove, pause, resume
    - turns: ["um take off the halvorsen reminder"]
      then: {asks: true}
    - turns: ["I got a company car so you can like get rid of the mileage thing for good"]
      then: {delete: [mileage]}
    # away
    - turns: ["I'm on p t o the whole week of february eighth so uh the eighth through the twelfth"]
      then: {skip: {pickup: [2027-02-08..2027-02-12], pipeline: [2027-02-08, 2027-02-10], mileage: [2027-02-12], leads: [2027-02-09, 2027-02-11]}}
    # undo
    - turns: ["no recycling this sunday", "and uh skip mileage on friday", "wait wait undo that last one"]
      then: {skip: {recycling: [2027-01-31]}}
    # relative
    - turns: ["give me another reminder um twenty five minutes ahead of the halvorsen demo"]
      then: {new: [{task: Halvorsen demo, at: 2027-01-28 10:35}]}
    # under a proposal
    - turns: ["remind me friday at two p m to book the hotel", "hang on what else do I have friday", "okay yeah that's fine go ahead and set it"]
      then: {new: [{task: book the hotel, at: 2027-01-29 14:00}]}
    - turns: ["remind me tomorrow at ten a m to call the insurance guy", "[approve]", "ah sorry not tomorrow I meant thursday"]
      then: {new: [{task: call the insurance guy, at: 2027-01-28 10:00}]}
    # after a reminder
    - turns: ["[fires pickup]", "still on a call uh five more minutes"]
      then: {snooze: {pickup: 2027-01-26 16:50}}
    # under a question
    - turns: ["[fires leads]", "[thread] cancel came in from brightwell but um pruitt wants a call friday at two"]
      then: {answer: {leads: pruitt wants a call friday at two}}
    # small talk
    - turns: ["testing testing uh is this thing picking me up"]
      then: {nothing: true}

# A lab technician with a wrist in a cast
- now: 2027-01-15 08:30   # Friday
  schedules:
    cells: {task: feed the cell cultures, cron: "0 10 * * 1,3,5"}
    nitrogen: {task: top up the liquid nitrogen, cron: "0 15 * * 2"}
    wrist: {task: do my wrist exercises, cron: "30 12 * * *"}
    journal: {task: journal club, cron: "0 16 * * 4"}
    notebook: {ask: "Which experiments did you run this week?", cron: "0 17 * * 5"}
    courier: {task: hand the samples to the courier, at: 2027-01-15 09:15}
    abstract: {task: submit the conference abstract, at: 2027-01-20 14:00}
    xray: {task: go for my x-ray, at: 2027-01-25 11:00}
    swim: {task: go swimming, cron: "0 7 * * 2,4", paused: true}
  dialogues:
    # agenda
    - turns: ["um give me the rundown for monday please"]
      then: {agenda: 2027-01-18}
    - turns: ["what's due between like tuesday the nineteenth and thursday the twenty first"]
      then: {agenda: 2027-01-19..2027-01-21}
    # find
    - turns: ["wait so when's the next um liquid nitrogen top up"]
      then: {shows: [nitrogen]}
    # one occurrence
    - turns: ["don't ask me the experiments question today um I've got nothing to report"]
      then: {skip: {notebook: [2027-01-15]}}
    - turns: ["on monday the eighteenth I'll feed the cells at one no make it two in the afternoon"]
      then: {move: {cells: {2027-01-18 10:00: 2027-01-18 14:00}}}
    - turns: ["skip journal club on the twenty first", "oh and um the twenty eighth as well"]
      then: {skip: {journal: [2027-01-21, 2027-01-28]}}
    # series
    - turns: ["the wrist exercises um can you make those weekdays only"]
      then: {series: {wrist: "30 12 * * 1-5"}}
    - turns: ["as of march first the nitrogen reminder should be at uh nine in the morning"]
      then: {series: {nitrogen: {cron: "0 9 * * 2", from: 2027-03-01}}}
    # news
    - turns: ["I came in early and um already fed the cell cultures today"]
      then: {skip: {cells: [2027-01-15]}}
    # remove, pause, resume
    - turns: ["which ones do I have paused right now", "yeah um start the swimming up again"]
      then: {resume: [swim]}
    - turns: ["I'm not doing the conference after all so uh you can toss the abstract reminder"]
      then: {delete: [abstract]}
    # away
    - turns: ["I won't be in on tuesday sorry wednesday the twentieth I'm taking a personal day"]
      then: {skip: {cells: [2027-01-20], wrist: [2027-01-20]}}
    # undo
    - turns: ["um pause journal club", "uh actually never mind reverse that"]
      then: {nothing: true}
    # relative
    - turns: ["every week um thirty minutes before journal club remind me to skim the paper"]
      then: {new: [{task: skim the paper, cron: "30 15 * * 4"}]}
    # several
    - turns: ["move the abstract to thursday the twenty first and then um skip the nitrogen on the nineteenth"]
      then: {move: {abstract: {2027-01-20 14:00: 2027-01-21 14:00}}, skip: {nitrogen: [2027-01-19]}}
    # under a proposal
    - turns: ["hey remind me to order pipette tips", "um let's go with monday at ten thirty a m"]
      then: {new: [{task: order pipette tips, at: 2027-01-18 10:30}]}
    - turns: ["remind me tomorrow at seven to call my brother", "no sorry that's seven at night", "yep yep perfect"]
      then: {new: [{task: call my brother, at: 2027-01-16 19:00}]}
    # after a reminder
    - turns: ["[fires courier]", "he's not here yet um come back to me in half an hour"]
      then: {snooze: {courier: 2027-01-15 09:45}}
    - turns: ["[fires courier]", "you know what um I'm gonna need this one every friday at this time"]
      then: {new: [{task: samples to the courier, cron: "15 9 * * 5"}]}
    # small talk
    - turns: ["hey happy friday um hope you have a good weekend"]
      then: {nothing: true}

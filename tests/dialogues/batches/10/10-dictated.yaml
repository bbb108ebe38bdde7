# A farrier, dictating in the truck
- now: 2027-01-11 07:40        # a Monday
  schedules:
    route: {task: text the barns my arrival times, cron: "15 8 * * 1-5"}
    propane: {task: refill the forge propane, cron: "0 16 * * 3"}
    nails: {task: order shoes and nails, cron: "0 12 * * 2,5"}
    stretch: {task: do my back stretches, cron: "0 20 * * *"}
    horses: {ask: "Which horses did you shoe today?", cron: "30 17 * * 1-5"}
    chiro: {task: chiropractor appointment, at: 2027-01-14 14:30}
    trailer: {task: renew the trailer registration, at: 2027-01-20 10:00}
    anvil: {task: pick up the anvil from Dale, at: 2027-01-16 11:00}
    darts: {task: darts league, cron: "0 19 * * 4", paused: true}
  dialogues:
    - turns: ["okay um read me off what I've got going on Wednesday"]
      then: {agenda: 2027-01-13}
    - turns: ["how busy am I Friday", "uh huh and then what about Saturday"]
      then: {agenda: 2027-01-16}
    - turns: ["hey what day did I say I was getting that anvil"]
      then: {shows: [anvil]}
    - turns: ["did I ever put anything in about the uh the registration for the trailer"]
      then: {shows: [trailer]}
    - turns: ["tank's still half full so skip the propane this Wednesday"]
      then: {skip: {propane: [2027-01-13]}}
    - turns: ["tonight only put my stretches at nine no make it nine thirty"]
      then: {move: {stretch: {2027-01-11 20:00: 2027-01-11 21:30}}}
    - turns: ["take Friday's shoes and nails order and uh bump it up to Thursday same time"]
      then: {move: {nails: {2027-01-15 12:00: 2027-01-14 12:00}}}
    - turns: ["the texting the barns thing needs to be earlier like quarter to eight going forward"]
      then: {series: {route: "45 7 * * 1-5"}}
    - turns: ["um quit asking me about the horses on Fridays the other days are fine"]
      then: {series: {horses: "30 17 * * 1-4"}}
    - turns: ["so the chiropractor's office just called they've got me down for Friday at ten fifteen now"]
      then: {move: {chiro: {2027-01-14 14:30: 2027-01-15 10:15}}}
    - turns: ["go ahead and turn darts back on the season's starting up"]
      then: {resume: [darts]}
    - turns: ["get rid of the trailer no not the trailer the anvil one"]
      then: {delete: [anvil]}
    - turns: ["I'm gonna be out of town from the twenty fifth through the twenty seventh so uh don't send me anything"]
      then: {skip: {route: [2027-01-25..2027-01-27], propane: [2027-01-27], nails: [2027-01-26], stretch: [2027-01-25..2027-01-27], horses: [2027-01-25..2027-01-27]}}
    - turns: ["skip ordering nails tomorrow", "oh shoot no I do need that undo what you just did"]
      then: {nothing: true}
    - turns: ["forty five minutes before the chiropractor tell me to uh change out of my boots"]
      then: {new: [{task: boots, at: 2027-01-14 13:45}]}
    - turns: ["remind me Wednesday at seven a m to sharpen the hoof knives and then at six p m to call my brother"]
      then: {new: [{task: hoof knives, at: 2027-01-13 07:00}, {task: brother, at: 2027-01-13 18:00}]}
    - turns: ["remind me tomorrow at three p m to invoice Willow Creek", "eh I'll still be under a horse at three go with five"]
      then: {new: [{task: Willow Creek, at: 2027-01-12 17:00}]}
    - turns: ["remind me Thursday at nine a m to buy new wasps", "no not wasps rasps"]
      then: {new: [{task: rasps, at: 2027-01-14 09:00}]}
    - turns: ["[fires route]", "I'm driving hit me again in like twenty five minutes"]
      then: {snooze: {route: 2027-01-11 08:40}}
    - turns: ["[fires horses]", "uh did Biscuit and the two gray mares over at Hollis"]
      then: {answer: {horses: Biscuit and the two gray mares}}

# A school orchestra teacher with two children
- now: 2027-01-19 13:15        # a Tuesday
  schedules:
    strings: {task: set up for strings rehearsal, cron: "0 15 * * 2,4"}
    jazz: {task: set up for jazz rehearsal, cron: "30 15 * * 3"}
    attendance: {task: submit attendance, cron: "45 8 * * 1-5"}
    newsletter: {task: send the parent newsletter, cron: "0 16 * * 5"}
    practice: {ask: "How long did you practice cello?", cron: "0 19 * * 0"}
    tuner: {task: let the piano tuner in, at: 2027-01-21 11:00}
    bus: {task: book the festival bus, at: 2027-01-25 10:00}
    ortho: {task: take Nora to the orthodontist, at: 2027-01-27 16:15}
    mortgage: {task: pay the mortgage, cron: "0 9 1 * *"}
  dialogues:
    - turns: ["what's left for me today like the rest of the afternoon and tonight"]
      then: {agenda: 2027-01-19}
    - turns: ["can you run through Monday for me sorry no Wednesday the twenty seventh"]
      falls_short: missed
      then: {agenda: 2027-01-27}
    - turns: ["wait what time is the piano tuner guy again"]
      then: {shows: [tuner]}
    - turns: ["there's an assembly Thursday so um no strings rehearsal that day"]
      then: {skip: {strings: [2027-01-21]}}
    - turns: ["just for this week can the newsletter go out at like two thirty instead"]
      then: {move: {newsletter: {2027-01-22 16:00: 2027-01-22 14:30}}}
    - turns: ["don't bother with attendance on the twenty sixth or the twenty eighth I have a sub"]
      then: {skip: {attendance: [2027-01-26, 2027-01-28]}}
    - turns: ["so starting February first jazz rehearsal setup is gonna be at four fifteen"]
      then: {series: {jazz: {cron: "15 16 * * 3", from: 2027-02-01}}}
    - turns: ["switch the mortgage one to the third of every month instead of the first please period"]
      then: {series: {mortgage: "0 9 3 * *"}}
    - turns: ["oh I actually booked the festival bus this morning so that's taken care of"]
      then: {delete: [bus]}
    - turns: ["Nora's orthodontist got pushed back a week ugh same time"]
      then: {move: {ortho: {2027-01-27 16:15: 2027-02-03 16:15}}}
    - turns: ["um can you delete the rehearsal reminder"]
      then: {asks: true}
    - turns: ["put the cello question on hold for now I don't know till when my wrist is acting up"]
      then: {pause: [practice]}
    - turns: ["they just called a snow day so I'm not working tomorrow"]
      then: {skip: {attendance: [2027-01-20], jazz: [2027-01-20]}}
    - turns: ["move the piano tuner to one o'clock", "[approve]", "ugh I misread his email put it back how it was"]
      then: {nothing: true}
    - turns: ["two days before the orthodontist remind me to um find the insurance card"]
      then: {new: [{task: insurance card, at: 2027-01-25 16:15}]}
    - turns: ["cancel the piano tuner one and also remind me Friday at noon to find a new accompanist"]
      then: {delete: [tuner], new: [{task: accompanist, at: 2027-01-22 12:00}]}
    - turns: ["every Monday at seven thirty a m remind me to refill the humidifier", "oh and um Fridays as well"]
      then: {new: [{task: humidifier, cron: "30 7 * * 1,5"}]}
    - turns: ["remind me Friday at one p m to photocopy the viola parts", "you know what send that to @Lee instead of me"]
      then: {new: [{task: viola parts, at: 2027-01-22 13:00, to: Lee}]}
    - turns: ["[fires strings]", "yep yep all set the kids helped it's done"]
      then: {done: [strings]}
    - turns: ["okay thank you so much talk to you tomorrow bye bye"]
      then: {nothing: true}

# A dental office manager
- now: 2027-01-06 10:20        # a Wednesday
  schedules:
    confirm: {task: call patients to confirm appointments, cron: "0 14 * * 1-4"}
    spore: {task: run the autoclave spore test, cron: "0 8 * * 1"}
    claims: {task: chase unpaid insurance claims, cron: "0 11 * * 3,5"}
    deposit: {task: take the deposit to the bank, cron: "30 16 * * 5"}
    noshows: {ask: "How many no-shows did we have?", cron: "0 17 * * 3"}
    xray: {task: x-ray machine inspection, at: 2027-01-12 09:30}
    cake: {task: pick up the cake for Dr Patel, at: 2027-01-08 12:15}
    cpr: {task: sign up for the CPR class, at: 2027-01-14 13:00}
    tank: {task: clean the lobby fish tank, cron: "0 15 * * 2", paused: true}
  dialogues:
    - turns: ["what do I have on the books for Friday question mark"]
      then: {agenda: 2027-01-08}
    - turns: ["anything tomorrow", "okay now um give me all of next week"]
      then: {agenda: 2027-01-11..2027-01-17}
    - turns: ["which days is it that you bug me about the the insurance claims"]
      then: {shows: [claims]}
    - turns: ["let's leave out the next spore test we ran out of strips"]
      then: {skip: {spore: [2027-01-11]}}
    - turns: ["can you push my two o'clock today back by like an hour and a half"]
      then: {move: {confirm: {2027-01-06 14:00: 2027-01-06 15:30}}}
    - turns: ["when's the bank deposit", "okay this Friday only make it uh ten after three"]
      then: {move: {deposit: {2027-01-08 16:30: 2027-01-08 15:10}}}
    - turns: ["I want the insurance claims one on Mondays too so Monday Wednesday Friday"]
      then: {series: {claims: "0 11 * * 1,3,5"}}
    - turns: ["permanently change the spore test to Tuesdays I mean Thursdays"]
      then: {series: {spore: "0 8 * * 4"}}
    - turns: ["heads up the x ray inspection is now on the nineteenth at eleven"]
      then: {move: {xray: {2027-01-12 09:30: 2027-01-19 11:00}}}
    - turns: ["um clear out everything on Thursday the fourteenth"]
      then: {skip: {confirm: [2027-01-14]}, delete: [cpr]}
    - turns: ["hold off on the insurance claims and start them up again on the twentieth"]
      then: {skip: {claims: [2027-01-06..2027-01-19]}}
    - turns: ["so I'm on vacation January eighteenth to the twenty first no sorry to the twenty second"]
      then: {skip: {confirm: [2027-01-18..2027-01-21], spore: [2027-01-18], claims: [2027-01-20, 2027-01-22], deposit: [2027-01-22], noshows: [2027-01-20]}}
    - turns: ["unpause the fish tank", "oh wait never mind take that back"]
      then: {nothing: true}
    - turns: ["every week half an hour before the bank deposit remind me to count the cash drawer"]
      then: {new: [{task: cash drawer, cron: "0 16 * * 5"}]}
    - turns: ["two things skip the confirm appointments calls tomorrow and um move the cake to eleven forty five"]
      then: {skip: {confirm: [2027-01-07]}, move: {cake: {2027-01-08 12:15: 2027-01-08 11:45}}}
    - turns: ["remind me Monday at ten a m to reorder gloves", "hang on what else is on Monday", "okay make the gloves one ten thirty"]
      then: {new: [{task: gloves, at: 2027-01-11 10:30}]}
    - turns: ["[fires claims]", "can't right now front desk is slammed I'll get to it at one thirty"]
      then: {snooze: {claims: 2027-01-06 13:30}}
    - turns: ["[fires confirm]", "okay finished those and um remind me again this Saturday at ten a m"]
      then: {done: [confirm], new: [{task: confirm, at: 2027-01-09 10:00}]}
    - turns: ["[fires noshows]", "[thread] three no wait four and one wants to move to Friday at two"]
      then: {answer: {noshows: four and one wants to move to Friday at two}}
    - turns: ["testing testing is this thing picking me up good morning"]
      then: {nothing: true}

# A real estate agent who looks after his father
- now: 2027-01-28 15:10        # a Thursday
  schedules:
    leads: {task: follow up with new leads, cron: "0 10 * * 1-5"}
    signs: {task: put out the open house signs, cron: "30 9 * * 6,0"}
    dadcall: {task: call Dad, cron: "30 18 * * 2,4"}
    dadmeds: {task: fill Dad's pill organizer, cron: "0 17 * * 0"}
    miles: {ask: "How many miles did you drive for work?", cron: "0 19 * * 1-5"}
    closing: {task: closing on Alder Street, at: 2027-02-02 13:00}
    photos: {task: meet the photographer at the condo, at: 2027-01-29 11:30}
    tires: {task: get the tires rotated, at: 2027-02-05 08:00}
    lockbox: {task: change the lockbox codes, cron: "0 16 * * 4"}
  dialogues:
    - turns: ["alright so what's the weekend looking like for me"]
      then: {agenda: 2027-01-30..2027-01-31}
    - turns: ["uh pull up February second what all is on there"]
      then: {agenda: 2027-02-02}
    - turns: ["show me whatever I've got that has to do with Dad"]
      then: {shows: [dadcall, dadmeds]}
    - turns: ["I feel like I set one up for the tires or something did I"]
      then: {shows: [tires]}
    - turns: ["no open house signs this Saturday I mean Sunday Saturday's still on"]
      then: {skip: {signs: [2027-01-31]}}
    - turns: ["I've got a showing at six so tonight I'll call Dad at eight instead"]
      then: {move: {dadcall: {2027-01-28 18:30: 2027-01-28 20:00}}}
    - turns: ["this one time do the pill organizer on Saturday at uh four in the afternoon rather than Sunday"]
      then: {move: {dadmeds: {2027-01-31 17:00: 2027-01-30 16:00}}}
    - turns: ["yeah ten's not working for the leads thing let's have it at nine fifteen from here on out"]
      then: {series: {leads: "15 9 * * 1-5"}}
    - turns: ["make the call Dad reminder like every single day same time"]
      then: {series: {dadcall: "30 18 * * *"}}
    - turns: ["well the Alder Street closing is canceled the buyer walked"]
      then: {delete: [closing]}
    - turns: ["you can trash the lockbox one and the tires one I don't need either"]
      then: {delete: [lockbox, tires]}
    - turns: ["I'm taking Monday off um the first so mute my stuff that day"]
      then: {skip: {leads: [2027-02-01], miles: [2027-02-01]}}
    - turns: ["delete the photographer reminder", "[approve]", "oh no no that was the wrong one bring it back"]
      then: {nothing: true}
    - turns: ["give me an extra heads up like two hours ahead of the closing"]
      then: {new: [{task: closing, at: 2027-02-02 11:00}]}
    - turns: ["remind me tomorrow at eight a m to print the flyers and uh Saturday at eight thirty a m to buy cookies"]
      then: {new: [{task: flyers, at: 2027-01-29 08:00}, {task: cookies, at: 2027-01-30 08:30}]}
    - turns: ["remind me Monday at two p m to email the appraiser", "oh hang on he's calling me right now forget it don't set that"]
      then: {nothing: true}
    - turns: ["remind me Wednesday at four p m to drop off the keys", "[approve]", "sorry I said Wednesday I meant Thursday the fourth"]
      then: {new: [{task: keys, at: 2027-02-04 16:00}]}
    - turns: ["[fires lockbox]", "yeah that's not happening today try me tomorrow morning at eight forty five"]
      then: {snooze: {lockbox: 2027-01-29 08:45}}
    - turns: ["[fires miles]", "uh I'm not home yet ask me again in an hour"]
      then: {snooze: {miles: 2027-01-28 20:00}}
    - turns: ["man what a day I cannot wait for Friday"]
      then: {nothing: true}

# A brewer with wet hands
- now: 2027-01-22 08:30        # a Friday
  schedules:
    gravity: {task: take gravity readings, cron: "0 9 * * *"}
    kegwash: {task: wash the kegs, cron: "0 13 * * 1,4"}
    kegcount: {task: count the kegs in the cooler, cron: "0 15 * * 5"}
    grain: {task: place the grain order, cron: "30 10 * * 2"}
    brewed: {ask: "What went into the tanks this week?", cron: "0 16 * * 5"}
    hops: {task: dry hop the pale ale, at: 2027-01-25 11:00}
    boiler: {task: meet the boiler technician, at: 2027-01-27 14:00}
    excise: {task: file the excise return, at: 2027-01-29 10:00}
    trivia: {task: post about trivia night, cron: "0 12 * * 3", paused: true}
  dialogues:
    - turns: ["my hands are wet just tell me what's due on Monday"]
      then: {agenda: 2027-01-25}
    - turns: ["what've I got Wednesday", "mm okay and the day right before that"]
      then: {agenda: 2027-01-26}
    - turns: ["when am I supposed to be dry hopping that uh that pale ale"]
      then: {shows: [hops]}
    - turns: ["Lee's covering the gravity readings tomorrow and Sunday so skip those two for me"]
      then: {skip: {gravity: [2027-01-23, 2027-01-24]}}
    - turns: ["slide Monday's keg wash over to Tuesday at like half past two"]
      then: {move: {kegwash: {2027-01-25 13:00: 2027-01-26 14:30}}}
    - turns: ["we're good on malt so um no grain order next week but keep it after that"]
      then: {skip: {grain: [2027-01-26]}}
    - turns: ["I need gravity readings twice a day now so keep the nine and add five p m"]
      then: {series: {gravity: "0 9,17 * * *"}}
    - turns: ["change the keg reminder to two o'clock from now on", "uh the washing one"]
      then: {series: {kegwash: "0 14 * * 1,4"}}
    - turns: ["so I went ahead and filed the excise return last night"]
      then: {delete: [excise]}
    - turns: ["let's get the trivia night posts going again we uh we found a host"]
      then: {resume: [trivia]}
    - turns: ["stop the keg count for a while like don't delete it just pause it"]
      then: {pause: [kegcount]}
    - turns: ["yeah I woke up with a fever I'm staying home today"]
      then: {skip: {gravity: [2027-01-22], kegcount: [2027-01-22], brewed: [2027-01-22]}}
    - turns: ["skip washing the kegs on Monday", "and skip the grain order on Tuesday", "hmm no reverse that last one"]
      then: {skip: {kegwash: [2027-01-25]}}
    - turns: ["the canning truck gets here Thursday at ten a m so ping me like ninety minutes before"]
      then: {new: [{task: canning truck, at: 2027-01-28 08:30}]}
    - turns: ["um remind me to check the glycol level", "let's do Tuesday at uh quarter past four in the afternoon"]
      then: {new: [{task: glycol, at: 2027-01-26 16:15}]}
    - turns: ["remind me every Wednesday at eight a m to flush the tap lines", "yeah yeah that's perfect go for it"]
      then: {new: [{task: tap lines, cron: "0 8 * * 3"}]}
    - turns: ["[fires gravity]", "hang on I'm mashing in gimme ten no fifteen minutes"]
      then: {snooze: {gravity: 2027-01-22 09:15}}
    - turns: ["[fires kegcount]", "just did it you can uh check that off"]
      then: {done: [kegcount]}
    - turns: ["[fires brewed]", "oh before I forget remind me tomorrow at eleven a m to harvest the yeast"]
      then: {new: [{task: yeast, at: 2027-01-23 11:00}]}
    - turns: ["so like are you an actual person or is this a robot"]
      then: {nothing: true}

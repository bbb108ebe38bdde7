# Voice-dictated messages: no punctuation, with fillers and self-corrections.

- now: 2027-01-20 07:40        # a Wednesday; a contractor, in his truck
  schedules:
    crew: {task: text the crew the job site, cron: "15 8 * * 1-5"}
    lumber: {task: order lumber, cron: "0 13 * * 1"}
    invoices: {task: send out invoices, cron: "0 15 * * 5"}
    inspector: {task: meet the building inspector, at: 2027-01-21 10:30}
    oil: {task: get the truck an oil change, at: 2027-01-26 16:00}
    hockey: {task: drive Owen to hockey, cron: "0 9 * * 6"}
    hours: {ask: "How many hours did the crew work?", cron: "30 17 * * 1-5"}
    stretch: {task: do my back stretches, cron: "0 21 * * *", paused: true}
  dialogues:
    - turns: ["okay so um what have I got going on tomorrow"]
      then: {agenda: 2027-01-21}
    - turns: ["hey when was I supposed to do the uh the oil change again"]
      then: {shows: [oil]}
    - turns: ["so the inspector just called and he's coming Friday now at ten no sorry at eleven"]
      then: {move: {inspector: {2027-01-21 10:30: 2027-01-22 11:00}}}
    - turns: ["uh there's no hockey this Saturday the rink is closed"]
      then: {skip: {hockey: [2027-01-23]}}
    - turns: ["from now on I want the lumber reminder on Tuesdays I mean Wednesdays same time"]
      then: {series: {lumber: "0 13 * * 3"}}
    - turns: ["yeah go ahead and get rid of the oil change one my brother in law did it for me"]
      then: {delete: [oil]}
    - turns: ["my back's acting up so um turn those stretches back on would you"]
      then: {resume: [stretch]}
    - turns: ["I'm gonna be out of town February first through the third so uh don't send me anything those days"]
      then: {skip: {crew: [2027-02-01..2027-02-03], hours: [2027-02-01..2027-02-03], lumber: [2027-02-01]}}
    - turns: ["remind me at uh let's see two thirty this afternoon to pick up the tile saw"]
      then: {new: [{task: tile saw, at: 2027-01-20 14:30}]}
    - turns: ["skip the invoices this week", "oh wait no no I do need that undo that"]
      then: {nothing: true}
    - turns: ["two things skip the lumber on Monday and then um move the oil change to five pm"]
      then: {skip: {lumber: [2027-01-25]}, move: {oil: {2027-01-26 16:00: 2027-01-26 17:00}}}
    - turns: ["man it is cold out here this morning"]
      then: {nothing: true}
    - turns: ["can you cancel the uh the plumber reminder"]
      then: {asks: true}
    - turns: ["[fires crew]", "I'm driving right now hit me again in like fifteen minutes"]
      then: {snooze: {crew: 2027-01-20 08:30}}
    - turns: ["[fires invoices]", "yep yep those all went out already"]
      then: {done: [invoices]}
    - turns: ["[fires hours]", "[thread] uh about thirty two total Luis left at noon"]
      then: {answer: {hours: thirty two}}
    - turns: ["remind me Friday at 9 am to call the roofer", "uh actually you know what make that Monday"]
      then: {new: [{task: roofer, at: 2027-01-25 09:00}]}
    - turns: ["remind me tomorrow at noon to rent a dumpster", "ah forget it there's already one on site"]
      falls_short: missed
      then: {nothing: true}
    - turns: ["I need a reminder to um return the extra drywall", "let's do Saturday at like one in the afternoon"]
      then: {new: [{task: drywall, at: 2027-01-23 13:00}]}
    - turns: ["an hour before the inspector thing remind me to uh print the permit"]
      then: {new: [{task: print the permit, at: 2027-01-21 09:30}]}

- now: 2027-03-22 09:15        # a Monday; a retired teacher
  schedules:
    drops: {task: put in my eye drops, cron: "0 20 * * *"}
    choir: {task: go to choir practice, cron: "30 18 * * 3"}
    orchids: {task: water the orchids, cron: "0 10 * * 0"}
    bridge: {task: bridge club, cron: "0 13 * * 2,4"}
    podiatrist: {task: see the podiatrist, at: 2027-03-26 11:15}
    ruth: {task: call Ruth, at: 2027-03-23 16:00}
    pharmacy: {task: call the pharmacy, at: 2027-03-24 10:00}
    pressure: {ask: "What was your blood pressure?", cron: "30 10 * * 1,5"}
  dialogues:
    - turns: ["would you tell me what I have on Wednesday no I'm sorry on Thursday"]
      falls_short: missed
      then: {agenda: 2027-03-25}
    - turns: ["now I can't remember did I ever put in anything about the podiatrist"]
      then: {shows: [podiatrist]}
    - turns: ["let me see could you read me all of my reminders please the whole lot"]
      then: {lists: true}
    - turns: ["Ruth won't be home tomorrow so um let's put that call on Thursday at the same time"]
      then: {move: {ruth: {2027-03-23 16:00: 2027-03-25 16:00}}}
    - turns: ["I shan't be going to bridge on Tuesday er Thursday I mean this Thursday"]
      then: {skip: {bridge: [2027-03-25]}}
    - turns: ["the doctor wants me doing the eye drops twice a day now so keep the evening one and add eight in the morning"]
      then: {series: {drops: "0 8,20 * * *"}}
    - turns: ["oh um would you put choir on hold for the time being I'll tell you when I'm going back"]
      then: {pause: [choir]}
    - turns: ["well the orchids have died I'm afraid so you can take that one off for good"]
      then: {delete: [orchids]}
    - turns: ["please cancel the um the call the one where I have to call oh what's the name"]
      then: {asks: true}
    - turns: ["I'll be away at my daughter's from April 9th to the 11th no the 12th so no reminders then please"]
      then: {skip: {drops: [2027-04-09..2027-04-12], pressure: [2027-04-09, 2027-04-12], orchids: [2027-04-11]}}
    - turns: ["every Saturday morning at nine thirty would you remind me to um fill the bird feeder thank you"]
      then: {new: [{task: bird feeder, cron: "30 9 * * 6"}]}
    - turns: ["thank you dear you've been very helpful now how do I turn this microphone off"]
      then: {nothing: true}
    - turns: ["delete the pharmacy reminder", "[approve]", "oh dear I didn't mean to do that can you put it back"]
      then: {nothing: true}
    - turns: ["[fires drops]", "yes yes I've just put them in"]
      then: {done: [drops]}
    - turns: ["[fires pressure]", "it was um 128 over 82 this morning"]
      then: {answer: {pressure: 128 over 82}}
    - turns: ["[fires ruth]", "oh I've got company just now ask me again at five no make it half past five"]
      then: {snooze: {ruth: 2027-03-23 17:30}}
    - turns: ["remind me on Saturday at 2 pm to buy flowers", "no no not flowers it should say buy flour"]
      then: {new: [{task: buy flour, at: 2027-03-27 14:00}]}
    - turns: ["move the podiatrist to March 30th at 10 am", "yes that's right that's lovely thank you"]
      then: {move: {podiatrist: {2027-03-26 11:15: 2027-03-30 10:00}}}
    - turns: ["[fires pressure]", "hang on before I do that what have I got tomorrow"]
      then: {agenda: 2027-03-23}
    - turns: ["starting in April choir is going to be at seven instead of uh six thirty"]
      then: {series: {choir: {cron: "0 19 * * 3", from: 2027-04-01}}}

- now: 2027-05-13 12:20        # a Thursday; a real estate agent
  schedules:
    leads: {task: follow up with new leads, cron: "0 14 * * 1-5"}
    signs: {task: put out the open house signs, cron: "0 11 * * 0"}
    newsletter: {task: send the newsletter, cron: "0 10 * * 2"}
    closing: {task: go to the Okafor closing, at: 2027-05-18 15:00}
    photographer: {task: confirm the photographer, at: 2027-05-14 09:30}
    pilates: {task: go to pilates, cron: "0 7 * * 1,3"}
    showings: {ask: "How did the showings go?", cron: "0 18 * * 4"}
    mileage: {task: log my mileage, cron: "0 17 * * 5"}
    dues: {task: pay association dues, cron: "0 9 1 * *"}
  dialogues:
    - turns: ["um what's my Monday looking like", "okay and what about like the day after that"]
      then: {agenda: 2027-05-18}
    - turns: ["do I have anything in there for like Okafor"]
      then: {shows: [closing]}
    - turns: ["ugh okay so the closing got pushed back by like two hours same day"]
      falls_short: wrong card
      then: {move: {closing: {2027-05-18 15:00: 2027-05-18 17:00}}}
    - turns: ["just for today can we do the leads thing at four instead um yeah four o'clock"]
      then: {move: {leads: {2027-05-13 14:00: 2027-05-13 16:00}}}
    - turns: ["so I'm not doing pilates next week like at all so skip both of those"]
      then: {skip: {pilates: [2027-05-17, 2027-05-19]}}
    - turns: ["you know what I never do the leads on Fridays so just like take Fridays off that one"]
      then: {series: {leads: "0 14 * * 1-4"}}
    - turns: ["pause the mileage no wait not the mileage the newsletter pause the newsletter"]
      then: {pause: [newsletter]}
    - turns: ["oh I already confirmed the photographer so um I don't need that anymore"]
      then: {delete: [photographer]}
    - turns: ["so I'm taking Monday the 24th and Tuesday the 25th off like completely off"]
      then: {skip: {leads: [2027-05-24, 2027-05-25], pilates: [2027-05-24], newsletter: [2027-05-25]}}
    - turns: ["okay remind me tomorrow at eleven to get the lockbox and then um at three to call the appraiser"]
      then: {new: [{task: lockbox, at: 2027-05-14 11:00}, {task: appraiser, at: 2027-05-14 15:00}]}
    - turns: ["can you change the wording on the mileage one so it says um log mileage and tolls"]
      then: {text: {mileage: mileage and tolls}}
    - turns: ["oh sorry that wasn't for you I was talking to the guy at the drive through"]
      then: {nothing: true}
    - turns: ["hey can you move the um the thing to uh"]
      then: {asks: true}
    - turns: ["[fires leads]", "I'm literally walking into a showing give me like an hour"]
      then: {snooze: {leads: 2027-05-13 15:00}}
    - turns: ["[fires showings]", "[thread] um pretty good they loved the condo but we had to cancel the one at four"]
      then: {answer: {showings: they loved the condo}}
    - turns: ["[fires photographer]", "okay that's done and um remind me about it again next Thursday the 20th at ten am"]
      then: {done: [photographer], new: [{task: photographer, at: 2027-05-20 10:00}]}
    - turns: ["remind me Monday at 10 am to print the flyers", "oh wait um that should go to @Sam not to me"]
      then: {new: [{task: flyers, at: 2027-05-17 10:00, to: Sam}]}
    - turns: ["delete the pilates reminder", "mm no actually leave it I paid for the whole month"]
      then: {nothing: true}
    - turns: ["remind me Saturday at noon to buy a closing gift", "wait what do I have tomorrow", "okay yeah go ahead and approve that gift reminder"]
      then: {new: [{task: closing gift, at: 2027-05-15 12:00}]}
    - turns: ["no open house signs this Sunday", "oh hang on scratch that the open house is back on"]
      then: {nothing: true}

- now: 2027-08-03 15:05        # a Tuesday; a cafe owner with her hands full
  schedules:
    starter: {task: feed the sourdough starter, cron: "0 16 * * *"}
    milk: {task: place the milk order, cron: "0 10 * * 1,4"}
    payroll: {task: run payroll, cron: "0 14 * * 5"}
    descale: {task: descale the espresso machine, cron: "30 17 * * 0"}
    cake: {task: deliver the wedding cake, at: 2027-08-07 12:00}
    accountant: {task: meet the accountant, at: 2027-08-11 11:00}
    soldout: {ask: "What sold out today?", cron: "0 18 * * 2,6"}
    market: {task: load the van for the market, cron: "0 6 * * 6", paused: true}
  dialogues:
    - turns: ["alright run me through uh this weekend what's on there"]
      then: {agenda: 2027-08-07..2027-08-08}
    - turns: ["what days is it that you bug me about the um the milk"]
      then: {shows: [milk]}
    - turns: ["the bride wants the cake earlier so change that to ten thirty uh ten thirty a m still Saturday"]
      then: {move: {cake: {2027-08-07 12:00: 2027-08-07 10:30}}}
    - turns: ["this week only I need to do payroll on Thursday because uh the bank's doing something Friday"]
      then: {move: {payroll: {2027-08-06 14:00: 2027-08-05 14:00}}}
    - turns: ["we're swimming in milk so um skip the next milk order"]
      then: {skip: {milk: [2027-08-05]}}
    - turns: ["let's make the starter five o'clock every day no five thirty five thirty's better"]
      falls_short: wrong card
      then: {series: {starter: "30 17 * * *"}}
    - turns: ["hold off on the descaling until like September first we've got a loaner machine"]
      then: {skip: {descale: [2027-08-08, 2027-08-15, 2027-08-22, 2027-08-29]}}
    - turns: ["okay start the market van one up again and uh delete the accountant"]
      then: {resume: [market], delete: [accountant]}
    - turns: ["so I'm on vacation the sixteenth through the twentieth of August um yeah"]
      then: {skip: {starter: [2027-08-16..2027-08-20], milk: [2027-08-16, 2027-08-19], payroll: [2027-08-20], soldout: [2027-08-17]}}
    - turns: ["quick remind me in twenty no twenty five minutes to take the scones out"]
      then: {new: [{task: scones, at: 2027-08-03 15:30}]}
    - turns: ["um can you remind @Lee every Wednesday at 3 pm to clean the grease trap"]
      then: {new: [{task: grease trap, cron: "0 15 * * 3", to: Lee}]}
    - turns: ["hello hello is this thing even picking me up"]
      then: {nothing: true}
    - turns: ["when's the uh accountant", "okay push that to the next day same time"]
      then: {move: {accountant: {2027-08-11 11:00: 2027-08-12 11:00}}}
    - turns: ["[fires starter]", "uh I've got dough all over my hands ten minutes"]
      then: {snooze: {starter: 2027-08-03 16:10}}
    - turns: ["[fires milk]", "mhm just got off the phone with them you can check that off"]
      then: {done: [milk]}
    - turns: ["[fires soldout]", "um the almond croissants and I think the lemon bars too"]
      then: {answer: {soldout: almond croissants}}
    - turns: ["[fires soldout]", "oh uh remind me tomorrow at 7 am to thaw the butter"]
      then: {new: [{task: thaw the butter, at: 2027-08-04 07:00}]}
    - turns: ["remind me Friday at 8 am to count the register", "oh and uh make that every Friday not just this one"]
      then: {new: [{task: count the register, cron: "0 8 * * 5"}]}
    - turns: ["remind me tomorrow at 1 pm to order cups", "[approve]", "shoot one's the lunch rush um make it three"]
      then: {new: [{task: order cups, at: 2027-08-04 15:00}]}
    - turns: ["I want to uh stop getting the what sold out question altogether just delete it"]
      then: {delete: [soldout]}

- now: 2027-11-12 08:05        # a Friday; a project manager, walking to work
  schedules:
    tickets: {task: triage the support tickets, cron: "30 9 * * 1-5"}
    status: {task: write the status report, cron: "0 15 * * 5"}
    budget: {task: check the budget report, cron: "0 11 * * 2"}
    piano: {task: take Ivy to piano, cron: "30 16 * * 3"}
    flu: {task: get a flu shot, at: 2027-11-15 12:30}
    turkey: {task: order the turkey, at: 2027-11-18 18:00}
    risks: {ask: "What is the biggest risk right now?", cron: "0 14 * * 1"}
    dad: {task: phone Dad, cron: "0 19 * * 0"}
  dialogues:
    - turns: ["so uh give me a rundown of next week"]
      then: {agenda: 2027-11-15..2027-11-21}
    - turns: ["which ones have the word um report in them"]
      falls_short: missed
      then: {shows: [status, budget]}
    - turns: ["that thing I have Monday at twelve thirty can you uh bump it to Tuesday"]
      then: {move: {flu: {2027-11-15 12:30: 2027-11-16 12:30}}}
    - turns: ["her teacher's away so no piano on the seventeenth or um or the twenty fourth"]
      then: {skip: {piano: [2027-11-17, 2027-11-24]}}
    - turns: ["going forward let's do the ticket triage like half an hour later"]
      then: {series: {tickets: "0 10 * * 1-5"}}
    - turns: ["um pause the report one"]
      then: {asks: true}
    - turns: ["um pause the report one", "oh the uh the budget one"]
      then: {pause: [budget]}
    - turns: ["we're going to my sister's after all so scrap the turkey and uh remind me on the twenty third at 5 pm to buy a pie"]
      then: {delete: [turkey], new: [{task: pie, at: 2027-11-23 17:00}]}
    - turns: ["yeah I'm turning around I feel awful I'm gonna take a sick day today"]
      then: {skip: {tickets: [2027-11-12], status: [2027-11-12]}}
    - turns: ["on the first of every month at uh ten am remind me to change the furnace filter period"]
      then: {new: [{task: furnace filter, cron: "0 10 1 * *"}]}
    - turns: ["change phone Dad to Saturdays from now on", "[approve]", "hmm no he golfs Saturdays go back to how it was"]
      then: {nothing: true}
    - turns: ["okay cool that's all I needed um have a good weekend"]
      then: {nothing: true}
    - turns: ["just clear out Thursday the eighteenth like everything on that day"]
      then: {skip: {tickets: [2027-11-18]}, delete: [turkey]}
    - turns: ["[fires status]", "yeah that's not happening today um bring it back Monday at nine am"]
      falls_short: missed
      then: {snooze: {status: 2027-11-15 09:00}}
    - turns: ["[fires tickets]", "uh huh all finished there were only like three"]
      then: {done: [tickets]}
    - turns: ["[fires risks]", "[thread] honestly um the vendor might push the launch to December"]
      then: {answer: {risks: the vendor might push the launch to December}}
    - turns: ["[fires risks]", "uh not right now ask me later"]
      then: {snooze: {risks: 2027-11-15 14:20}}
    - turns: ["move the turkey to Wednesday at 6 pm", "hmm no six is dinner time let's go with eight"]
      then: {move: {turkey: {2027-11-18 18:00: 2027-11-17 20:00}}}
    - turns: ["remind #ops Tuesday at 4 pm to freeze deploys", "yep uh huh that looks good go for it"]
      then: {new: [{task: freeze deploys, at: 2027-11-16 16:00, to: ops}]}
    - turns: ["don't delete the piano one or anything just um skip it this coming Wednesday"]
      falls_short: missed
      then: {skip: {piano: [2027-11-17]}}

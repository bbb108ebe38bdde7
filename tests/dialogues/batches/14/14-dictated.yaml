# Voice-dictated messages: no punctuation, with fillers and self-corrections.

# A contractor in his truck
- now: 2027-03-16 07:40        # a Tuesday
  schedules:
    safety: {task: give the safety talk, cron: "15 8 * * 1-5"}
    lumber: {task: order lumber, cron: "0 10 * * 3"}
    payroll: {task: run payroll, cron: "0 15 * * 5"}
    trailer: {task: lock the tool trailer, cron: "0 17 * * 1-5"}
    inspector: {task: meet the building inspector, at: 2027-03-18 11:00}
    oil: {task: take the truck for an oil change, at: 2027-03-20 09:30}
    progress: {ask: "What got finished on site?", cron: "0 16 * * 2,4"}
    mower: {task: mow the shop lawn, cron: "0 13 * * 6", paused: true}
  dialogues:
    - turns: ["okay so what have I got going on Wednesday no sorry Thursday"]
      then: {agenda: 2027-03-18}
    - turns: ["hey uh when is it I'm supposed to be meeting that inspector again"]
      then: {shows: [inspector]}
    - turns: ["so the inspector just called and he can't do Thursday so put that on Friday at one no one thirty"]
      then: {move: {inspector: {2027-03-18 11:00: 2027-03-19 13:30}}}
    - turns: ["um skip the lumber order this week we've still got a whole stack"]
      then: {skip: {lumber: [2027-03-17]}}
    - turns: ["yeah from now on I want payroll on Thursdays instead of Fridays same time is fine"]
      then: {series: {payroll: "0 15 * * 4"}}
    - turns: ["go ahead and uh pause the trailer one until I tell you otherwise"]
      then: {pause: [trailer]}
    - turns: ["you can get rid of the the oil change reminder I did it myself"]
      then: {delete: [oil]}
    - turns: ["I'm gonna be out of town on the twenty fifth and the twenty sixth so uh no reminders those days"]
      then: {skip: {safety: [2027-03-25..2027-03-26], trailer: [2027-03-25..2027-03-26], payroll: [2027-03-26], progress: [2027-03-25]}}
    - turns: ["skip the safety talk tomorrow", "oh hang on no undo that we do need it"]
      then: {nothing: true}
    - turns: ["remind me tomorrow at uh let's see two thirty to pick up the drywall"]
      then: {new: [{task: pick up the drywall, at: 2027-03-17 14:30}]}
    - turns: ["two things um turn the lawn mowing one back on and then skip the safety talk on Friday"]
      then: {resume: [mower], skip: {safety: [2027-03-19]}}
    - turns: ["alright buddy that's all I needed talk to you tomorrow"]
      then: {nothing: true}
    - turns: ["uh cancel the one about the concrete delivery"]
      then: {asks: true}
    - turns: ["[fires safety]", "half the guys aren't here yet hit me again in like fifteen minutes"]
      then: {snooze: {safety: 2027-03-16 08:30}}
    - turns: ["[fires trailer]", "yep yep it's all locked up that's done"]
      then: {done: [trailer]}
    - turns: ["[fires progress]", "uh we finished framing the garage and got most of the roof sheathing on"]
      then: {answer: {progress: framing the garage}}
    - turns: ["remind me Friday at noon to call the electrician", "uh actually make that ten in the morning"]
      then: {new: [{task: call the electrician, at: 2027-03-19 10:00}]}
    - turns: ["remind me Monday at seven a m to load the scaffolding", "you know what send that to @Sam instead of me"]
      then: {new: [{task: load the scaffolding, at: 2027-03-22 07:00, to: Sam}]}
    - turns: ["delete the lumber reminder", "whoa no no don't do that leave it how it is"]
      then: {nothing: true}
    - turns: ["um remind me to return the compressor", "oh uh Thursday at four in the afternoon"]
      then: {new: [{task: return the compressor, at: 2027-03-18 16:00}]}

# A retired teacher
- now: 2027-05-10 09:20        # a Monday
  schedules:
    pressure: {task: check my blood pressure, cron: "0 10 * * *"}
    drops: {task: put in my eye drops, cron: "0 21 * * *"}
    bridge: {task: go to bridge club, cron: "30 13 * * 3"}
    tomatoes: {task: water the tomatoes, cron: "0 17 * * 1,4"}
    ruth: {task: phone Ruth, cron: "0 15 * * 0"}
    foot: {task: appointment with the foot doctor, at: 2027-05-13 11:15}
    hearing: {task: appointment for my hearing test, at: 2027-05-18 14:00}
    knee: {ask: "How is your knee today?", cron: "0 12 * * 1,5"}
  dialogues:
    - turns: ["now let me see dear could you tell me what I have on for um for tomorrow"]
      then: {agenda: 2027-05-11}
    - turns: ["I thought I had put something in about my oh what's it called my hearing did I"]
      then: {shows: [hearing]}
    - turns: ["bridge is going to be at two thirty this Wednesday just this once because of the the luncheon"]
      then: {move: {bridge: {2027-05-12 13:30: 2027-05-12 14:30}}}
    - turns: ["well it's been pouring all night so I won't need to water the tomatoes today"]
      then: {skip: {tomatoes: [2027-05-10]}}
    - turns: ["I'd like the eye drops at eight no let's say eight thirty every night from now on"]
      then: {series: {drops: "30 20 * * *"}}
    - turns: ["um could you do the tomatoes on Saturdays as well as the usual days"]
      then: {series: {tomatoes: "0 17 * * 1,4,6"}}
    - turns: ["my knee is all better now so you can um you can delete that question altogether"]
      then: {delete: [knee]}
    - turns: ["oh I need to cancel my um my appointment"]
      then: {asks: true}
    - turns: ["Ruth is on a cruise so hold off on phoning Ruth until uh until June first"]
      then: {skip: {ruth: [2027-05-16, 2027-05-23, 2027-05-30]}}
    - turns: ["would you remind me an hour before the foot doctor to um to order a taxi"]
      then: {new: [{task: order a taxi, at: 2027-05-13 10:15}]}
    - turns: ["remind me on Friday at ten in the morning to buy stamps and then oh also at three to take the pie over to Walter"]
      then: {new: [{task: buy stamps, at: 2027-05-14 10:00}, {task: pie, at: 2027-05-14 15:00}]}
    - turns: ["hello hello is this thing on oh there it goes good morning"]
      then: {nothing: true}
    - turns: ["please pause the bridge club one", "oh dear I didn't mean that could you put it back the way it was"]
      then: {nothing: true}
    - turns: ["[fires pressure]", "yes I've just done that thank you dear"]
      then: {done: [pressure]}
    - turns: ["[fires tomatoes]", "oh it's too hot out there still remind me at six no at seven"]
      then: {snooze: {tomatoes: 2027-05-10 19:00}}
    - turns: ["[fires knee]", "well um a little stiff on the stairs but better than last week"]
      then: {answer: {knee: stiff on the stairs}}
    - turns: ["[fires knee]", "oh not just now ask me again in um half an hour"]
      then: {snooze: {knee: 2027-05-10 12:30}}
    - turns: ["remind me Saturday at eleven in the morning to pick up the flour", "no no not flour it should say flowers"]
      then: {new: [{task: flowers, at: 2027-05-15 11:00}]}
    - turns: ["they've moved my hearing test to the twentieth at uh the same time", "yes that's right go ahead thank you"]
      then: {move: {hearing: {2027-05-18 14:00: 2027-05-20 14:00}}}
    - turns: ["could you just um show me all of them all the reminders I have"]
      then: {lists: true}

# A marketing lead on her commute
- now: 2027-07-14 08:10        # a Wednesday
  schedules:
    huddle: {task: join the team huddle, cron: "30 9 * * 1-5"}
    newsletter: {task: send the newsletter, cron: "0 11 * * 4"}
    metrics: {task: pull the campaign metrics, cron: "0 14 * * 1"}
    mentor: {task: one on one with Priya, cron: "0 15 * * 3"}
    budget: {task: submit the budget draft, at: 2027-07-16 16:00}
    passport: {task: renew my passport, at: 2027-07-20 12:30}
    wins: {ask: "What went well this week?", cron: "0 13 * * 5"}
    spanish: {task: practice Spanish, cron: "0 20 * * 2,4", paused: true}
  dialogues:
    - turns: ["um what does Friday look like for me", "okay and then uh what about Monday"]
      then: {agenda: 2027-07-19}
    - turns: ["do I have like anything set up for the newsletter or did I never do that"]
      then: {shows: [newsletter]}
    - turns: ["can you push today's one on one with Priya back by like an hour sorry I mean half an hour"]
      then: {move: {mentor: {2027-07-14 15:00: 2027-07-14 15:30}}}
    - turns: ["so there's no huddle on Thursday wait no Friday there's no huddle on Friday"]
      then: {skip: {huddle: [2027-07-16]}}
    - turns: ["okay so starting August second the huddle is gonna be at um ten instead"]
      then: {series: {huddle: {cron: "0 10 * * 1-5", from: 2027-08-02}}}
    - turns: ["I kind of want to get back into Spanish so yeah unpause that one"]
      then: {resume: [spanish]}
    - turns: ["oh I actually already submitted the budget draft last night so"]
      then: {delete: [budget]}
    - turns: ["so I'm on vacation from July twenty sixth through the twenty ninth no the thirtieth"]
      then: {skip: {huddle: [2027-07-26..2027-07-30], newsletter: [2027-07-29], metrics: [2027-07-26], mentor: [2027-07-28], wins: [2027-07-30]}}
    - turns: ["um set up a reminder for every Tuesday at four p m to uh approve the social posts"]
      then: {new: [{task: approve the social posts, cron: "0 16 * * 2"}]}
    - turns: ["okay move the passport thing to next Thursday the twenty second and also um pause the metrics one"]
      then: {move: {passport: {2027-07-20 12:30: 2027-07-22 12:30}}, pause: [metrics]}
    - turns: ["change the wording on the newsletter one so it says um send the customer digest"]
      then: {text: {newsletter: customer digest}}
    - turns: ["oh my god this traffic sorry that wasn't meant for you"]
      then: {nothing: true}
    - turns: ["can you move the uh the thing you know the one to Friday"]
      then: {asks: true}
    - turns: ["[fires huddle]", "ugh I'm still parking give me like five more minutes"]
      then: {snooze: {huddle: 2027-07-14 09:35}}
    - turns: ["[fires newsletter]", "yeah that went out already you can mark it done"]
      then: {done: [newsletter]}
    - turns: ["[fires wins]", "[thread] um honestly moving the launch to Tuesday was the right call and signups doubled"]
      then: {answer: {wins: signups doubled}}
    - turns: ["[fires wins]", "oh wait remind me Monday at ten a m to um thank the design team"]
      then: {new: [{task: thank the design team, at: 2027-07-19 10:00}]}
    - turns: ["remind me tomorrow at one p m to book the photographer", "hmm no tomorrow's crazy let's do Friday"]
      then: {new: [{task: book the photographer, at: 2027-07-16 13:00}]}
    - turns: ["remind me tonight at seven to order the banners", "actually you know what forget it I'll just do it now"]
      then: {nothing: true}
    - turns: ["move the budget draft to Monday at ten a m", "[approve]", "um sorry can you undo what I just did"]
      then: {nothing: true}

# A father with his hands full
- now: 2027-10-07 13:45        # a Thursday
  schedules:
    daycare: {task: pick up Theo from daycare, cron: "45 16 * * 1-5"}
    vitamins: {task: give Theo his vitamins, cron: "30 7 * * *"}
    soccer: {task: take Nora to soccer, cron: "0 9 * * 6"}
    trash: {task: take out the trash, cron: "0 20 * * 4"}
    mortgage: {task: pay the mortgage, cron: "0 10 15 * *"}
    furnace: {task: let the furnace technician in, at: 2027-10-12 13:00}
    costume: {task: order Halloween costumes, at: 2027-10-10 19:00}
    reading: {ask: "What did Nora read tonight?", cron: "30 20 * * 1-4"}
  dialogues:
    - turns: ["hey what's uh what's on for this weekend"]
      then: {agenda: 2027-10-09..2027-10-10}
    - turns: ["what day do you remind me about the rent I mean the mortgage"]
      then: {shows: [mortgage]}
    - turns: ["I need to do daycare pickup early tomorrow so like three fifteen just for tomorrow"]
      then: {move: {daycare: {2027-10-08 16:45: 2027-10-08 15:15}}}
    - turns: ["soccer's called off this Saturday something about the field I don't know"]
      then: {skip: {soccer: [2027-10-09]}}
    - turns: ["so they changed our trash day so make the trash one every Monday no sorry every Tuesday at the same time"]
      then: {series: {trash: "0 20 * * 2"}}
    - turns: ["um let's only do the vitamins on weekdays not on the weekends anymore"]
      then: {series: {vitamins: "30 7 * * 1-5"}}
    - turns: ["delete the furnace one no wait not the furnace the costumes delete the costumes one"]
      then: {delete: [costume]}
    - turns: ["can you like pause the reading question for now I'll tell you when to start it again"]
      then: {pause: [reading]}
    - turns: ["we're away at my parents on October twenty third and twenty fourth so um mute everything those two days"]
      then: {skip: {vitamins: [2027-10-23..2027-10-24], soccer: [2027-10-23]}}
    - turns: ["remind me in twenty no twenty five minutes to switch the laundry"]
      then: {new: [{task: switch the laundry, at: 2027-10-07 14:10}]}
    - turns: ["okay no daycare pickup on Monday they're closed and uh remind me Sunday at five p m to text the babysitter"]
      then: {skip: {daycare: [2027-10-11]}, new: [{task: text the babysitter, at: 2027-10-10 17:00}]}
    - turns: ["Theo put that down we don't eat crayons"]
      then: {nothing: true}
    - turns: ["when's the uh the furnace guy coming", "okay can you make that three instead"]
      then: {move: {furnace: {2027-10-12 13:00: 2027-10-12 15:00}}}
    - turns: ["[fires trash]", "I'm in the middle of bath time uh try me again at nine fifteen"]
      then: {snooze: {trash: 2027-10-07 21:15}}
    - turns: ["[fires daycare]", "yep got him all done"]
      then: {done: [daycare]}
    - turns: ["[fires reading]", "she read um two chapters of the dragon book no three"]
      then: {answer: {reading: dragon book}}
    - turns: ["[fires trash]", "okay that's done oh and remind me tomorrow at eight a m to bring the cans in"]
      then: {done: [trash], new: [{task: bring the cans in, at: 2027-10-08 08:00}]}
    - turns: ["remind me every Monday at six p m to pack the swim bag", "oh and uh Wednesdays too"]
      then: {new: [{task: pack the swim bag, cron: "0 18 * * 1,3"}]}
    - turns: ["remind me Saturday at two p m to buy diapers", "uh huh yeah that looks good"]
      then: {new: [{task: buy diapers, at: 2027-10-09 14:00}]}
    - turns: ["skip the trash tonight", "wait no scratch that the can's totally full"]
      then: {nothing: true}

# A visiting nurse between calls
- now: 2027-01-22 10:50        # a Friday
  schedules:
    charts: {task: finish my charting, cron: "30 16 * * 1-5"}
    mileage: {task: submit my mileage, cron: "0 12 * * 5"}
    supplies: {task: restock the supply bag, cron: "0 8 * * 1,4"}
    conference: {task: join the case conference, cron: "0 13 * * 2"}
    stretch: {task: do my back stretches, cron: "0 21 * * *"}
    cpr: {task: CPR refresher class, at: 2027-01-27 09:00}
    license: {task: renew my nursing license, at: 2027-02-03 18:00}
    visits: {ask: "How many visits did you make?", cron: "30 17 * * 1-5"}
    choir: {task: choir rehearsal, cron: "0 19 * * 3", paused: true}
  dialogues:
    - turns: ["alright um read me what I've got next week"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["uh search for anything with license in it"]
      then: {shows: [license]}
    - turns: ["so the CPR class got bumped to um what did she say the twenty ninth at ten a m"]
      then: {move: {cpr: {2027-01-27 09:00: 2027-01-29 10:00}}}
    - turns: ["I'm gonna miss the case conference on the twenty sixth and also um February second so skip those"]
      then: {skip: {conference: [2027-01-26, 2027-02-02]}}
    - turns: ["the charting reminder is always too early can we just make it like five o'clock going forward"]
      then: {series: {charts: "0 17 * * 1-5"}}
    - turns: ["um put the stretches on pause and the uh the mileage one too"]
      then: {pause: [stretch, mileage]}
    - turns: ["yeah I'm not going back to choir so just uh take that off for good"]
      then: {delete: [choir]}
    - turns: ["I'm taking Monday off I mean Tuesday I'm off on Tuesday so silence everything that day"]
      then: {skip: {charts: [2027-01-26], conference: [2027-01-26], stretch: [2027-01-26], visits: [2027-01-26]}}
    - turns: ["can you remind @Lee on Monday at nine a m to um to fax the wound care orders"]
      then: {new: [{task: fax the wound care orders, at: 2027-01-25 09:00, to: Lee}]}
    - turns: ["okay so delete the CPR class and then um skip the supply bag on Monday"]
      then: {delete: [cpr], skip: {supplies: [2027-01-25]}}
    - turns: ["new reminder um Sunday at four p m wash my scrubs"]
      then: {new: [{task: wash my scrubs, at: 2027-01-24 16:00}]}
    - turns: ["okay great thanks so much um have a good weekend I guess"]
      then: {nothing: true}
    - turns: ["so I was gonna say um hang on what was it no it's gone"]
      then: {nothing: true}
    - turns: ["[fires mileage]", "I'm with a patient right now can you come back at like quarter past two"]
      then: {snooze: {mileage: 2027-01-22 14:15}}
    - turns: ["[fires charts]", "mm hmm finished that in the car"]
      then: {done: [charts]}
    - turns: ["[fires visits]", "uh six no seven counting the new admission"]
      then: {answer: {visits: seven}}
    - turns: ["[fires visits]", "hold on first tell me what I have on um Monday"]
      then: {agenda: 2027-01-25}
    - turns: ["remind me Tuesday at eight to call the pharmacy", "no sorry I meant eight at night"]
      then: {new: [{task: call the pharmacy, at: 2027-01-26 20:00}]}
    - turns: ["move the license renewal to February fifth", "um actually no let's do the fourth"]
      then: {move: {license: {2027-02-03 18:00: 2027-02-04 18:00}}}
    - turns: ["start up the choir one again", "uh no never mind undo that rehearsals aren't back yet"]
      then: {nothing: true}

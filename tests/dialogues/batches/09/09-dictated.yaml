# Voice: dictated. Model-written and model-labelled, with made-up names.

# A piano tuner who dictates between house calls
- now: 2027-01-11 08:10        # a Monday
  schedules:
    confirm: {task: text tomorrow's customers to confirm, cron: "0 17 * * 1-4"}
    humidity: {task: read the humidity gauge in the workshop, cron: "0 12 * * *"}
    choir: {task: leave for choir rehearsal, cron: "30 18 * * 3"}
    mileage: {task: write up the mileage log, cron: "0 16 * * 5"}
    steinway: {task: tune the Steinway at the library, at: 2027-01-14 10:00}
    yamaha: {task: tune the Yamaha at the middle school, at: 2027-01-19 13:00}
    hearing: {task: hearing test, at: 2027-01-22 11:15}
    parts: {ask: "Which parts are running low?", cron: "0 14 * * 1"}
    pool: {task: swim laps at the pool, cron: "0 7 * * 2,6", paused: true}
  dialogues:
    # agenda
    - turns: ["okay read me out what I've got on wednesday no sorry thursday"]
      then: {agenda: 2027-01-14}
    - turns: ["um how's the nineteenth looking", "uh huh and what about the twenty second"]
      then: {agenda: 2027-01-22}
    # find
    - turns: ["when is it I'm getting my hearing tested again I've lost the little card"]
      then: {shows: [hearing]}
    - turns: ["did I ever put anything in about the uh the chimney sweep"]
      then: {asks: true}
    # one occurrence
    - turns: ["so this wednesday only I need to leave for choir at five forty five"]
      then: {move: {choir: {2027-01-13 18:30: 2027-01-13 17:45}}}
    - turns: ["don't bother me with the humidity gauge on saturday or um or sunday just this weekend"]
      then: {skip: {humidity: [2027-01-16, 2027-01-17]}}
    - turns: ["push the tuning back an hour", "the uh the library one"]
      then: {move: {steinway: {2027-01-14 10:00: 2027-01-14 11:00}}}
    # series
    - turns: ["going forward I want the mileage log at three no make it three thirty"]
      then: {series: {mileage: "30 15 * * 5"}}
    - turns: ["can you add fridays to the one where I text the customers"]
      then: {series: {confirm: "0 17 * * 1-5"}}
    # news
    - turns: ["the middle school just called and uh the yamaha is now on the twenty first same time"]
      then: {move: {yamaha: {2027-01-19 13:00: 2027-01-21 13:00}}}
    # remove, pause, resume
    - turns: ["my shoulder's better so go ahead and switch the swim laps back on"]
      then: {resume: [pool]}
    - turns: ["get rid of the um the tune the piano one"]
      then: {asks: true}
    # away
    - turns: ["I'm going to be out of town from the twenty fifth through the twenty seventh so um keep it quiet those days"]
      then: {skip: {confirm: [2027-01-25..2027-01-27], humidity: [2027-01-25..2027-01-27], choir: [2027-01-27], parts: [2027-01-25]}}
    # undo
    - turns: ["skip the mileage log this friday", "oh hang on no I do need that put it back"]
      then: {nothing: true}
    # relative
    - turns: ["forty five minutes before the steinway remind me to uh load the tool case"]
      then: {new: [{task: tool case, at: 2027-01-14 09:15}]}
    # several
    - turns: ["remind me wednesday at ten a m to order hammer felts and then um at three p m to call the piano movers"]
      then: {new: [{task: hammer felts, at: 2027-01-13 10:00}, {task: piano movers, at: 2027-01-13 15:00}]}
    # under a proposal
    - turns: ["remind me tomorrow at two p m to drop off the bench", "um actually two is tight go with two forty"]
      then: {new: [{task: bench, at: 2027-01-12 14:40}]}
    - turns: ["remind me friday at eleven a m to buy base strings", "no not base it should say buy bass strings"]
      then: {new: [{task: bass strings, at: 2027-01-15 11:00}]}
    # after a reminder
    - turns: ["[fires humidity]", "I'm not at the workshop yet um try me again in like twenty five minutes"]
      then: {snooze: {humidity: 2027-01-11 12:25}}
    # under a question
    - turns: ["[fires parts]", "[thread] uh cancel the key tops we found a box but we're down to two tuning pins"]
      then: {answer: {parts: down to two tuning pins}}

# A food truck owner who talks to her phone with her hands full
- now: 2027-01-19 09:20        # a Tuesday
  schedules:
    propane: {task: swap the propane tanks, cron: "0 8 * * 1,4"}
    location: {task: post today's location on Instagram, cron: "30 10 * * 2-6"}
    tortillas: {task: order tortillas, cron: "0 15 * * 3"}
    produce: {task: order produce, cron: "0 19 * * 0"}
    commissary: {task: pay the commissary rent, cron: "0 9 1 * *"}
    inspection: {task: fire marshal inspection, at: 2027-01-22 14:00}
    quote: {task: send the wedding catering quote, at: 2027-01-20 11:00}
    generator: {task: get the generator serviced, at: 2027-01-25 13:30}
    soldout: {ask: "What sold out today?", cron: "0 16 * * 2-6"}
  dialogues:
    # agenda
    - turns: ["hey um is there anything I've got to do tomorrow"]
      then: {agenda: 2027-01-20}
    - turns: ["give me the rundown for like this coming sunday and monday"]
      then: {agenda: 2027-01-24..2027-01-25}
    # find
    - turns: ["wait which days do you have me swapping the propane"]
      then: {shows: [propane]}
    # one occurrence
    - turns: ["we're swimming in tortillas so no tortilla order this week"]
      then: {skip: {tortillas: [2027-01-20]}}
    - turns: ["thursday's propane swap can we do that friday instead um just this once"]
      then: {move: {propane: {2027-01-21 08:00: 2027-01-22 08:00}}}
    - turns: ["make saturday's instagram post quarter to twelve we're opening late that day"]
      then: {move: {location: {2027-01-23 10:30: 2027-01-23 11:45}}}
    # series
    - turns: ["change the produce order to fridays I mean saturdays from here on out"]
      then: {series: {produce: "0 19 * * 6"}}
    - turns: ["starting february first ask me what sold out at five instead of four"]
      then: {series: {soldout: {cron: "0 17 * * 2-6", from: 2027-02-01}}}
    # news
    - turns: ["oh I sent that wedding quote off last night so that's taken care of"]
      then: {delete: [quote]}
    - turns: ["so the fire marshal's coming at ten thirty on friday now not two"]
      then: {move: {inspection: {2027-01-22 14:00: 2027-01-22 10:30}}}
    # remove, pause, resume
    - turns: ["um take everything off monday the twenty fifth I want that whole day empty"]
      then: {skip: {propane: [2027-01-25]}, delete: [generator]}
    # away
    - turns: ["ugh I've got a fever I'm staying home today not working at all"]
      then: {skip: {location: [2027-01-19], soldout: [2027-01-19]}}
    # undo
    - turns: ["delete the generator thing", "[approve]", "shoot that was the wrong one undo that"]
      then: {nothing: true}
    # relative
    - turns: ["the day before the fire marshal inspection remind me to um check the extinguishers"]
      then: {new: [{task: extinguishers, at: 2027-01-21 14:00}]}
    # several
    - turns: ["okay two things cancel the generator service and uh remind me thursday at noon to call the dealer"]
      then: {delete: [generator], new: [{task: call the dealer, at: 2027-01-21 12:00}]}
    # under a proposal
    - turns: ["every monday at six p m remind me to drain the fryer", "oh yeah and uh fridays as well"]
      then: {new: [{task: drain the fryer, cron: "0 18 * * 1,5"}]}
    - turns: ["remind me tomorrow at eight a m to pick up ice", "hmm you know what send that to @Lee instead of me"]
      then: {new: [{task: pick up ice, at: 2027-01-20 08:00, to: Lee}]}
    # after a reminder
    - turns: ["[fires location]", "yep yep just did it"]
      then: {done: [location]}
    # under a question
    - turns: ["[fires soldout]", "um the carnitas went by one thirty and then the horchata"]
      then: {answer: {soldout: carnitas}}
    # small talk
    - turns: ["all right thanks a bunch talk to you tomorrow I guess"]
      then: {nothing: true}

# A retired man who looks after his wife, and dictates because of his eyes
- now: 2027-01-07 07:40        # a Thursday
  schedules:
    drops: {task: put in my eye drops, cron: "0 9,21 * * *"}
    patch: {task: change Marjorie's patch, cron: "0 10 * * 1,4"}
    bins: {task: wheel the bins to the curb, cron: "0 19 * * 2"}
    cribbage: {task: cribbage at the senior center, cron: "30 13 * * 5"}
    sister: {task: phone my sister Odile, cron: "0 15 * * 0"}
    podiatrist: {task: drive Marjorie to the podiatrist, at: 2027-01-13 14:15}
    furnace: {task: let the furnace man in, at: 2027-01-09 11:00}
    pressure: {ask: "What was your blood pressure?", cron: "30 8 * * 1,4"}
    tomatoes: {task: water the tomato seedlings, cron: "0 8 * * 3,6", paused: true}
  dialogues:
    # agenda
    - turns: ["now let me see what have I got on saturday question mark"]
      then: {agenda: 2027-01-09}
    - turns: ["would you kindly tell me what all is happening uh next week"]
      then: {agenda: 2027-01-11..2027-01-17}
    # find
    - turns: ["what time is that furnace fellow supposed to be here"]
      then: {shows: [furnace]}
    - turns: ["show me all the ones that have to do with uh with marjorie"]
      then: {shows: [patch, podiatrist]}
    # one occurrence
    - turns: ["there won't be any cribbage on the fifteenth they're waxing the floors period"]
      then: {skip: {cribbage: [2027-01-15]}}
    - turns: ["this sunday I'll phone odile at half past four rather than three"]
      then: {move: {sister: {2027-01-10 15:00: 2027-01-10 16:30}}}
    - turns: ["when do the bins go out next", "well make that one wednesday just the one time"]
      then: {move: {bins: {2027-01-12 19:00: 2027-01-13 19:00}}}
    # series
    - turns: ["the doctor wants the eye drops at one in the afternoon as well every day on top of the other two"]
      then: {series: {drops: "0 9,13,21 * * *"}}
    - turns: ["you can quit asking about my blood pressure on thursdays um mondays is plenty"]
      falls_short: missed
      then: {series: {pressure: "30 8 * * 1"}}
    # news
    - turns: ["I already changed marjorie's patch this morning we were both up early"]
      then: {skip: {patch: [2027-01-07]}}
    # remove, pause, resume
    - turns: ["put the cribbage on hold for the time being I'll tell you when"]
      then: {pause: [cribbage]}
    - turns: ["I shan't be needing the furnace reminder after all so you can uh throw that out"]
      then: {delete: [furnace]}
    # away
    - turns: ["we'll be away at our daughter's january sixteenth and seventeenth so no reminders those two days please"]
      then: {skip: {drops: [2027-01-16, 2027-01-17], sister: [2027-01-17]}}
    # undo
    - turns: ["move the podiatrist to three o'clock", "[approve]", "oh dear no I misread it put that back the way it was"]
      then: {nothing: true}
    # relative
    - turns: ["give me a warning an hour and a half ahead of the podiatrist would you"]
      then: {new: [{task: podiatrist, at: 2027-01-13 12:45}]}
    # under a proposal
    - turns: ["remind me monday at eleven in the morning to mail the birthday card", "hold on what else do I have monday", "all right yes go ahead with the birthday card one"]
      then: {new: [{task: birthday card, at: 2027-01-11 11:00}]}
    # after a reminder
    - turns: ["[fires patch]", "she's in the bath I'll see to it at ten forty five"]
      then: {snooze: {patch: 2027-01-07 10:45}}
    - turns: ["[fires drops]", "okay the drops are in that's done"]
      then: {done: [drops]}
    # under a question
    - turns: ["[fires pressure]", "[thread] one thirty over eighty no sorry eighty five"]
      then: {answer: {pressure: one thirty over eighty}}
    # small talk
    - turns: ["well good morning to you it's a cold one today isn't it"]
      then: {nothing: true}

# A building site foreman who dictates from his pickup
- now: 2027-01-27 11:05        # a Wednesday
  schedules:
    toolbox: {task: run the toolbox talk, cron: "45 6 * * 1,3"}
    gate: {task: lock the site gate, cron: "30 17 * * 1-5"}
    scaffold: {task: sign the scaffold tags, cron: "0 13 * * 3"}
    hours: {task: turn in the crew hours, cron: "0 14 * * 5"}
    concrete: {task: meet the concrete truck, at: 2027-01-29 07:30}
    crane: {task: call about the crane permit, at: 2027-01-27 12:15}
    architect: {task: walk the site with the architect, at: 2027-02-02 10:00}
    delays: {ask: "Any delays to report?", cron: "0 16 * * 2,4"}
    drone: {task: take the drone photos, cron: "0 12 * * 4", paused: true}
  dialogues:
    # agenda
    - turns: ["all right what's still left on my plate for uh for today"]
      then: {agenda: 2027-01-27}
    - turns: ["run me through february first", "okay and then the day after that"]
      then: {agenda: 2027-02-02}
    # find
    - turns: ["that uh that friday two o'clock what is that one"]
      then: {shows: [hours]}
    # one occurrence
    - turns: ["sam's got the keys tonight so skip the gate one for today"]
      then: {skip: {gate: [2027-01-27]}}
    - turns: ["bump monday's toolbox talk to seven fifteen no seven twenty just that day"]
      then: {move: {toolbox: {2027-02-01 06:45: 2027-02-01 07:20}}}
    - turns: ["skip the scaffold tags on february third", "oh and uh the tenth too"]
      then: {skip: {scaffold: [2027-02-03, 2027-02-10]}}
    # series
    - turns: ["toolbox talk needs to be every weekday now not just monday wednesday same time"]
      then: {series: {toolbox: "45 6 * * 1-5"}}
    - turns: ["um beginning march first lock the gate at six thirty we'll have more daylight"]
      then: {series: {gate: {cron: "30 18 * * 1-5", from: 2027-03-01}}}
    # news
    - turns: ["yeah so the concrete truck got pushed to monday on account of the freeze"]
      then: {move: {concrete: {2027-01-29 07:30: 2027-02-01 07:30}}}
    # remove, pause, resume
    - turns: ["shut off the delays question until february eighth uh nobody's reading it till then"]
      then: {skip: {delays: [2027-01-28..2027-02-07]}}
    - turns: ["kill the crane permit and the uh architect walk don't need either one"]
      then: {delete: [crane, architect]}
    # away
    - turns: ["I'm taking vacation february fifteenth through the eighteenth no through the nineteenth"]
      then: {skip: {toolbox: [2027-02-15, 2027-02-17], gate: [2027-02-15..2027-02-19], scaffold: [2027-02-17], hours: [2027-02-19], delays: [2027-02-16, 2027-02-18]}}
    # undo
    - turns: ["start the drone photos back up", "nah scratch that the drone's still broke"]
      then: {nothing: true}
    # relative
    - turns: ["every friday half an hour before the crew hours remind me to uh collect the time cards"]
      falls_short: missed
      then: {new: [{task: time cards, cron: "30 13 * * 5"}]}
    # several
    - turns: ["move the architect to eleven and also uh skip the crew hours this friday"]
      then: {move: {architect: {2027-02-02 10:00: 2027-02-02 11:00}}, skip: {hours: [2027-01-29]}}
    # under a proposal
    - turns: ["remind me to order more rebar", "uh let's do tomorrow like quarter past eight in the morning"]
      then: {new: [{task: rebar, at: 2027-01-28 08:15}]}
    - turns: ["remind me friday at three p m to return the trencher", "eh you know what forget it lee's taking it back"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires crane]", "okay did that and uh remind me again february fourth at ten a m"]
      then: {done: [crane], new: [{task: crane permit, at: 2027-02-04 10:00}]}
    - turns: ["[fires scaffold]", "up a ladder hit me again in ten no fifteen minutes"]
      then: {snooze: {scaffold: 2027-01-27 13:15}}
    # small talk
    - turns: ["testing testing one two three is this thing picking me up"]
      then: {nothing: true}

# A graduate student with a baby on one arm
- now: 2027-01-15 13:30        # a Friday
  schedules:
    daycare: {task: pick up Noor from daycare, cron: "45 16 * * 1-5"}
    flies: {task: flip the fruit fly vials, cron: "0 10 * * 2,5"}
    labmeeting: {task: go to lab meeting, cron: "0 11 * * 3"}
    advisor: {task: meeting with my advisor, cron: "0 14 * * 1"}
    backup: {task: back up the thesis, cron: "0 20 * * 0"}
    abstract: {task: submit the conference abstract, at: 2027-01-21 17:00}
    shots: {task: take Noor for her shots, at: 2027-01-26 09:30}
    samples: {task: take the samples out of the incubator, at: 2027-01-15 14:20}
    wrote: {ask: "What did you write this week?", cron: "30 15 * * 5"}
    yoga: {task: go to yoga, cron: "0 9 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["um do I have like anything at all this weekend"]
      then: {agenda: 2027-01-16..2027-01-17}
    - turns: ["okay so the twenty sixth what's that day look like"]
      then: {agenda: 2027-01-26}
    # find
    - turns: ["oh my god the abstract when did I say I'd submit that"]
      then: {shows: [abstract]}
    # one occurrence
    - turns: ["my mom's getting noor on tuesday so like no daycare pick up reminder that day"]
      then: {skip: {daycare: [2027-01-19]}}
    - turns: ["can you move my next advisor meeting to thursday the twenty first at um ten thirty"]
      then: {move: {advisor: {2027-01-18 14:00: 2027-01-21 10:30}}}
    - turns: ["um skip the meeting next week", "oh sorry the lab one"]
      then: {skip: {labmeeting: [2027-01-20]}}
    # series
    - turns: ["I want to back up the thesis like every single night not just sundays"]
      falls_short: missed
      then: {series: {backup: "0 20 * * *"}}
    - turns: ["okay so make daycare pick up fifteen minutes earlier like permanently"]
      then: {series: {daycare: "30 16 * * 1-5"}}
    # news
    - turns: ["so they extended the conference abstract to the twenty eighth thank goodness"]
      then: {move: {abstract: {2027-01-21 17:00: 2027-01-28 17:00}}}
    # remove, pause, resume
    - turns: ["who am I kidding I'm never going back to yoga just like delete it for good"]
      then: {delete: [yoga]}
    - turns: ["when's the fruit fly one", "okay um pause that for now"]
      then: {pause: [flies]}
    # away
    - turns: ["I'm off on monday it's the holiday so um mute all my stuff that day"]
      then: {skip: {daycare: [2027-01-18], advisor: [2027-01-18]}}
    # undo
    - turns: ["skip lab meeting on the twentieth", "and skip the thesis back up this sunday", "wait no um undo that last one"]
      then: {skip: {labmeeting: [2027-01-20]}}
    # relative
    - turns: ["so my seminar's on wednesday at three thirty p m can you ping me like twenty minutes before"]
      then: {new: [{task: seminar, at: 2027-01-20 15:10}]}
    # several
    - turns: ["remind me tomorrow at ten a m to buy diapers and um sunday at six p m to wash the bottles"]
      then: {new: [{task: diapers, at: 2027-01-16 10:00}, {task: bottles, at: 2027-01-17 18:00}]}
    # under a proposal
    - turns: ["remind me tuesday at one p m to book the microscope", "[approve]", "oh wait sorry I meant wednesday"]
      then: {new: [{task: microscope, at: 2027-01-20 13:00}]}
    - turns: ["every thursday at nine a m remind me to grade the quizzes", "mm hmm yeah that's perfect"]
      then: {new: [{task: quizzes, cron: "0 9 * * 4"}]}
    # after a reminder
    - turns: ["[fires samples]", "oh can you actually give me this one like every friday at the same time"]
      then: {new: [{task: incubator, cron: "20 14 * * 5"}]}
    # under a question
    - turns: ["[fires wrote]", "uh not right now she's screaming ask me later"]
      then: {snooze: {wrote: 2027-01-15 15:50}}
    # small talk
    - turns: ["honestly I'm just so glad it's friday um have a good weekend"]
      then: {nothing: true}

# Voice: dictated
# A piano tuner who talks to the phone while driving
- now: 2027-01-11 08:10  # Monday
  schedules:
    confirm: {task: text customers to confirm their appointments, cron: "30 16 * * 1-5"}
    mileage: {task: log the van mileage, cron: "0 18 * * 5"}
    humidity: {task: check the workshop humidity, cron: "0 9 * * 1,4"}
    church: {task: tune the church piano, at: 2027-01-13 10:00}
    school: {task: tune the school piano, at: 2027-01-19 14:00}
    strings: {task: order bass strings, at: 2027-01-14 12:00}
    unpaid: {ask: "Which customers still owe you money?", cron: "0 17 * * 1"}
    swim: {task: swim laps, cron: "0 7 * * 2,6", paused: true}
  dialogues:
    # agenda
    - turns: ["okay um read me what I've got on Tuesday no sorry Wednesday"]
      then: {agenda: 2027-01-13}
    - turns: ["so how's Thursday shaping up", "uh huh and then Friday"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["hey did I ever put anything in about um bass strings"]
      then: {shows: [strings]}
    - turns: ["what day was it I'm doing the school piano again question mark"]
      then: {shows: [school]}
    # one occurrence
    - turns: ["uh don't bother with the humidity check this Thursday I won't be anywhere near the workshop"]
      then: {skip: {humidity: [2027-01-14]}}
    - turns: ["just for today can the text customers thing be at three no three thirty"]
      then: {move: {confirm: {2027-01-11 16:30: 2027-01-11 15:30}}}
    - turns: ["push the piano one back an hour", "um the school"]
      then: {move: {school: {2027-01-19 14:00: 2027-01-19 15:00}}}
    # series
    - turns: ["so going forward I want the van mileage at five fifteen instead of six"]
      then: {series: {mileage: "15 17 * * 5"}}
    - turns: ["the humidity check let's do that on Saturdays as well it's been really dry"]
      then: {series: {humidity: "0 9 * * 1,4,6"}}
    # news
    - turns: ["so the church just called and they want me Friday at eleven instead"]
      then: {move: {church: {2027-01-13 10:00: 2027-01-15 11:00}}}
    # remove, pause, resume
    - turns: ["all right the pool's open again so go ahead and switch the swim laps back on"]
      then: {resume: [swim]}
    - turns: ["um get rid of the piano reminder"]
      then: {asks: true}
    # away
    - turns: ["I'm going to be out of town the twentieth through the twenty second so uh keep it quiet those days"]
      then: {skip: {confirm: [2027-01-20..2027-01-22], humidity: [2027-01-21], mileage: [2027-01-22]}}
    # undo
    - turns: ["delete the uh the bass strings one", "[approve]", "oh shoot no I still need that bring it back"]
      then: {nothing: true}
    # relative
    - turns: ["forty five minutes before the church piano remind me to um load the tool bag"]
      then: {new: [{task: tool bag, at: 2027-01-13 09:15}]}
    # several
    - turns: ["okay two things remind me tomorrow at ten to buy felt and then at one thirty to call the piano movers"]
      then: {new: [{task: felt, at: 2027-01-12 10:00}, {task: movers, at: 2027-01-12 13:30}]}
    # under a proposal
    - turns: ["remind me Wednesday at four p m to email the conservatory", "uh actually I'll be driving then go with six"]
      then: {new: [{task: conservatory, at: 2027-01-13 18:00}]}
    - turns: ["remind me tomorrow at noon to pick up the petals", "no not petals pedals"]
      then: {new: [{task: pedals, at: 2027-01-12 12:00}]}
    # after a reminder
    - turns: ["[fires humidity]", "I'm not there yet hit me again in like twenty five minutes"]
      then: {snooze: {humidity: 2027-01-11 09:25}}
    # under a question
    - turns: ["[fires unpaid]", "[thread] um the Hendersons and the jazz club they said they'd pay Friday"]
      then: {answer: {unpaid: the Hendersons and the jazz club}}

# Runs a bakery, hands in the dough
- now: 2027-01-20 06:40  # Wednesday
  schedules:
    starter: {task: feed the sourdough starter, cron: "0 14 * * *"}
    flour: {task: place the flour order, cron: "0 10 * * 2"}
    dairy: {task: place the dairy order, cron: "0 11 * * 1,3,5"}
    rent: {task: pay the shop rent, cron: "0 9 1 * *"}
    inspector: {task: meet the fire inspector, at: 2027-01-26 13:00}
    cake: {task: deliver the wedding cake, at: 2027-01-23 11:30}
    permit: {task: renew the sidewalk permit, at: 2027-01-22 15:00}
    leftovers: {ask: "What didn't sell today?", cron: "0 17 * * 4,6"}
  dialogues:
    # agenda
    - turns: ["my hands are covered in dough just tell me what's left for today"]
      then: {agenda: 2027-01-20}
    - turns: ["um give me the rundown for this weekend I mean for next week"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["wait what time do I have down for the uh the wedding cake"]
      then: {shows: [cake]}
    # one occurrence
    - turns: ["we're drowning in butter so skip the dairy order today no wait not today on Friday"]
      falls_short: missed
      then: {skip: {dairy: [2027-01-22]}}
    - turns: ["next week's flour order can you um bump that up to Monday just that one time"]
      then: {move: {flour: {2027-01-26 10:00: 2027-01-25 10:00}}}
    - turns: ["when's the permit thing", "okay yeah make that tomorrow at ten fifteen in the morning"]
      then: {move: {permit: {2027-01-22 15:00: 2027-01-21 10:15}}}
    # series
    - turns: ["starting February first the sourdough starter needs to be at one o'clock every day"]
      then: {series: {starter: {cron: "0 13 * * *", from: 2027-02-01}}}
    - turns: ["uh take Wednesdays off the dairy order for good"]
      then: {series: {dairy: "0 11 * * 1,5"}}
    # news
    - turns: ["oh I renewed the sidewalk permit last night by the way so that's all taken care of"]
      then: {delete: [permit]}
    - turns: ["the fire inspector can't make Tuesday he's coming on the twenty eighth now same time"]
      then: {move: {inspector: {2027-01-26 13:00: 2027-01-28 13:00}}}
    # remove, pause, resume
    - turns: ["can you like put the what didn't sell question on hold I'll tell you when I want it back"]
      then: {pause: [leftovers]}
    - turns: ["just clear out everything on Friday the whole day period"]
      then: {skip: {starter: [2027-01-22], dairy: [2027-01-22]}, delete: [permit]}
    # away
    - turns: ["so I'm taking tomorrow off um my sister's covering the shop"]
      then: {skip: {starter: [2027-01-21], leftovers: [2027-01-21]}}
    # undo
    - turns: ["skip the starter on Sunday", "uh no scratch that leave it how it was"]
      then: {nothing: true}
    # relative
    - turns: ["and uh the day before the fire inspector remind me to clean the oven hood"]
      then: {new: [{task: oven hood, at: 2027-01-25 13:00}]}
    # several
    - turns: ["cancel the wedding cake one and um remind me Monday at ten a m to refund the deposit"]
      then: {delete: [cake], new: [{task: deposit, at: 2027-01-25 10:00}]}
    # under a proposal
    - turns: ["remind me every Monday at three p m to descale the coffee machine", "oh and um on Fridays too"]
      then: {new: [{task: descale, cron: "0 15 * * 1,5"}]}
    - turns: ["remind me Friday at eight a m to count the cake boxes", "actually you know what send that to @Lee instead of me"]
      then: {new: [{task: cake boxes, at: 2027-01-22 08:00, to: Lee}]}
    # after a reminder
    - turns: ["[fires dairy]", "yep yep just got off the phone with them that's done"]
      then: {done: [dairy]}
    # small talk
    - turns: ["oh man it is freezing this morning anyway hi"]
      then: {nothing: true}

# Retired, looks after his wife, dislikes the small keyboard
- now: 2027-01-07 09:20  # Thursday
  schedules:
    drops: {task: give Marian her eye drops, cron: "0 12 * * *"}
    bins: {task: roll the trash cans out, cron: "0 19 * * 0"}
    bridge: {task: leave for bridge club, cron: "15 13 * * 2,5"}
    grandson: {task: phone Oliver, cron: "0 16 * * 6"}
    cardio: {task: see the cardiologist, at: 2027-01-14 10:30}
    library: {task: return the library books, at: 2027-01-07 15:00}
    pressure: {ask: "What was your blood pressure?", cron: "0 10 * * 1,4"}
    tomatoes: {task: water the seedlings, cron: "0 8 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["now then would you tell me please what I have on the uh the fourteenth"]
      then: {agenda: 2027-01-14}
    - turns: ["is there anything on for Saturday", "I see and what about the uh the following day"]
      then: {agenda: 2027-01-10}
    # find
    - turns: ["which night is it that you tell me about the um the trash cans"]
      then: {shows: [bins]}
    # one occurrence
    - turns: ["I shan't be going to bridge tomorrow comma Harold has a cold period"]
      then: {skip: {bridge: [2027-01-08]}}
    - turns: ["this Saturday only I'd like to phone Oliver at uh let me see half past five"]
      then: {move: {grandson: {2027-01-09 16:00: 2027-01-09 17:30}}}
    - turns: ["the trash cans on the seventeenth please move that one to the eighteenth because of the holiday"]
      then: {move: {bins: {2027-01-17 19:00: 2027-01-18 19:00}}}
    # series
    - turns: ["Marian's eye drops should be twice a day now so keep noon and add eight in the evening"]
      then: {series: {drops: "0 12,20 * * *"}}
    - turns: ["from here on out I'll phone Oliver on Fridays no I beg your pardon on Sundays rather than Saturdays"]
      then: {series: {grandson: "0 16 * * 0"}}
    # news
    - turns: ["the cardiologist's office rang and it's been changed to January twenty first at two forty five"]
      then: {move: {cardio: {2027-01-14 10:30: 2027-01-21 14:45}}}
    # remove, pause, resume
    - turns: ["please stop the bridge club reminders until um until February first"]
      then: {skip: {bridge: [2027-01-08..2027-01-31]}}
    - turns: ["would you take away the one about the uh the podiatrist"]
      then: {asks: true}
    # away
    - turns: ["we'll be away at our daughter's from Saturday the twenty third through Monday the twenty fifth"]
      then: {skip: {drops: [2027-01-23..2027-01-25], grandson: [2027-01-23], bins: [2027-01-24], pressure: [2027-01-25]}}
    # undo
    - turns: ["change the trash cans to six p m from now on", "[approve]", "oh dear no that isn't what I wanted please undo that"]
      then: {nothing: true}
    # relative
    - turns: ["I'd like a warning about the cardiologist um an hour and a half beforehand"]
      then: {new: [{task: cardiologist, at: 2027-01-14 09:00}]}
    # under a proposal
    - turns: ["remind me to change the furnace filter", "oh um let me think Saturday at eleven in the morning"]
      then: {new: [{task: furnace filter, at: 2027-01-09 11:00}]}
    - turns: ["remind me on Monday at two p m to buy birdseed", "oh never mind Marian says we've got a whole sack"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires drops]", "she's having a nap so try me again at uh quarter to one"]
      then: {snooze: {drops: 2027-01-07 12:45}}
    - turns: ["[fires library]", "yes I've done that and would you remind me again on the twenty eighth at three p m"]
      then: {done: [library], new: [{task: library books, at: 2027-01-28 15:00}]}
    # under a question
    - turns: ["[fires pressure]", "it was one thirty two over uh eighty four"]
      then: {answer: {pressure: one thirty two over}}
    # small talk
    - turns: ["well thank you very much that's all for now talk to you tomorrow"]
      then: {nothing: true}

# A building site supervisor with gloves on
- now: 2027-01-26 07:15  # Tuesday
  schedules:
    toolbox: {task: run the toolbox talk, cron: "45 7 * * 1,3"}
    gate: {task: lock the site gate, cron: "30 17 * * 1-5"}
    hours: {task: submit the crew hours, cron: "0 14 * * 5"}
    scaffold: {task: inspect the scaffolding, cron: "0 9 * * 2"}
    concrete: {task: confirm the concrete pour, at: 2027-01-28 08:00}
    architect: {task: call the architect, at: 2027-01-26 11:00}
    crane: {task: book the crane, at: 2027-02-03 10:00}
    delays: {ask: "What held the job up?", cron: "0 16 * * 2,4"}
  dialogues:
    # agenda
    - turns: ["all right what am I looking at tomorrow hang on Mike put that down sorry yeah tomorrow"]
      then: {agenda: 2027-01-27}
    - turns: ["uh what all have I got between now and Friday including Friday"]
      falls_short: missed
      then: {agenda: 2027-01-26..2027-01-29}
    # find
    - turns: ["do I have a reminder in there for the crane or did I dream that"]
      then: {shows: [crane]}
    - turns: ["uh what's that two o'clock one I get on Fridays"]
      then: {shows: [hours]}
    # one occurrence
    - turns: ["we're not doing the toolbox talk tomorrow half the guys are on the other site"]
      falls_short: missed
      then: {skip: {toolbox: [2027-01-27]}}
    - turns: ["we're working late Thursday so make the gate reminder seven that night"]
      then: {move: {gate: {2027-01-28 17:30: 2027-01-28 19:00}}}
    - turns: ["slide my eleven o'clock today to uh one fifteen"]
      then: {move: {architect: {2027-01-26 11:00: 2027-01-26 13:15}}}
    # series
    - turns: ["crew hours is gonna be every Thursday at noon from now on payroll changed the cutoff"]
      then: {series: {hours: "0 12 * * 4"}}
    - turns: ["when do I get the scaffolding one", "yeah make that eight thirty like permanently"]
      then: {series: {scaffold: "30 8 * * 2"}}
    # news
    - turns: ["uh I already inspected the scaffolding this morning did it first thing"]
      then: {skip: {scaffold: [2027-01-26]}}
    # remove, pause, resume
    - turns: ["kill the concrete one I mean the crane one kill the crane one we're using the forklift"]
      then: {delete: [crane]}
    # away
    - turns: ["yeah I'm not gonna be in today I uh threw my back out"]
      then: {skip: {gate: [2027-01-26], scaffold: [2027-01-26], delays: [2027-01-26]}}
    # undo
    - turns: ["skip the gate on Wednesday", "and skip the crew hours this Friday", "whoa hold on undo that last one"]
      then: {skip: {gate: [2027-01-27]}}
    # relative
    - turns: ["the rebar truck gets here Friday at ten a m so give me a heads up like half an hour before"]
      then: {new: [{task: rebar, at: 2027-01-29 09:30}]}
    # several
    - turns: ["pause the toolbox talk and uh the scaffolding one both of them"]
      then: {pause: [toolbox, scaffold]}
    # under a proposal
    - turns: ["remind me Thursday at one p m to order more drywall", "hang on what else have I got Thursday", "okay yeah go ahead with the drywall one"]
      then: {new: [{task: drywall, at: 2027-01-28 13:00}]}
    # after a reminder
    - turns: ["[fires architect]", "she's not picking up um I'll try her at two thirty"]
      then: {snooze: {architect: 2027-01-26 14:30}}
    - turns: ["[fires architect]", "you know what give me this one every Tuesday same time"]
      then: {new: [{task: architect, cron: "0 11 * * 2"}]}
    # under a question
    - turns: ["[fires delays]", "[thread] had to cancel the lumber delivery and move it to tomorrow at nine cause of the ice"]
      then: {answer: {delays: cancel the lumber delivery}}
    # small talk
    - turns: ["testing testing uh can you hear me is this thing working"]
      then: {nothing: true}

# A graduate student with a baby on one arm
- now: 2027-01-15 12:30  # Friday
  schedules:
    vitamin: {task: give Nora her vitamin D, cron: "0 8 * * *"}
    daycare: {task: leave for daycare pickup, cron: "45 16 * * 1,2,4"}
    advisor: {task: email my advisor an update, cron: "0 15 * * 5"}
    backup: {task: back up the thesis, cron: "0 21 * * 0"}
    pediatrician: {task: take Nora to the pediatrician, at: 2027-01-20 09:40}
    abstract: {task: submit the conference abstract, at: 2027-01-25 17:00}
    stroller: {task: return the stroller, at: 2027-01-16 13:00}
    words: {ask: "How much did you write today?", cron: "0 18 * * 3,5"}
    yoga: {task: do yoga, cron: "30 19 * * 2,4", paused: true}
  dialogues:
    # agenda
    - turns: ["okay shh shh um what's on my plate this weekend"]
      then: {agenda: 2027-01-16..2027-01-17}
    - turns: ["wait so do I have stuff on Monday the eighteenth or"]
      then: {agenda: 2027-01-18}
    # find
    - turns: ["can you pull up like all the ones that have Nora in them"]
      then: {shows: [vitamin, pediatrician]}
    # one occurrence
    - turns: ["my mom's doing daycare pickup on the nineteenth and the twenty first so I don't need it those two days"]
      then: {skip: {daycare: [2027-01-19, 2027-01-21]}}
    - turns: ["ugh I have nothing to tell her yet can today's advisor email be Monday at ten a m instead"]
      then: {move: {advisor: {2027-01-15 15:00: 2027-01-18 10:00}}}
    - turns: ["um skip the next thesis backup just the next one"]
      then: {skip: {backup: [2027-01-17]}}
    # series
    - turns: ["can the vitamin D be like half an hour earlier every day she's always up by then"]
      then: {series: {vitamin: "30 7 * * *"}}
    - turns: ["so daycare pickup is every weekday now Monday through Friday uh same time"]
      then: {series: {daycare: "45 16 * * 1-5"}}
    # news
    - turns: ["oh thank god they extended the abstract deadline it's February eighth now"]
      then: {move: {abstract: {2027-01-25 17:00: 2027-02-08 17:00}}}
    # remove, pause, resume
    - turns: ["we decided to keep the stroller so you can um you can forget that reminder"]
      then: {delete: [stroller]}
    - turns: ["do I still have that yoga thing in here", "okay yeah un pause it I'm gonna try again"]
      then: {resume: [yoga]}
    # away
    - turns: ["um I'm on vacation February first to the fifth no sorry to the fourth"]
      then: {skip: {vitamin: [2027-02-01..2027-02-04], daycare: [2027-02-01, 2027-02-02, 2027-02-04], words: [2027-02-03]}}
    # undo
    - turns: ["pause the advisor email", "oops no no no I didn't mean to do that take it back"]
      then: {nothing: true}
    # relative
    - turns: ["every time like fifteen minutes before daycare pickup remind me to warm up the car"]
      then: {new: [{task: warm up the car, cron: "30 16 * * 1,2,4"}]}
    # several
    - turns: ["remind me Sunday at ten a m to wash the bottles and uh also Tuesday at two p m to call the registrar"]
      then: {new: [{task: bottles, at: 2027-01-17 10:00}, {task: registrar, at: 2027-01-19 14:00}]}
    # under a proposal
    - turns: ["remind me tomorrow at four fifty p m to buy diapers", "no I said four fifteen"]
      then: {new: [{task: diapers, at: 2027-01-16 16:15}]}
    - turns: ["remind me Tuesday at eleven a m to print chapter three", "[approve]", "oh wait the lab's closed then can that be Wednesday"]
      then: {new: [{task: chapter, at: 2027-01-20 11:00}]}
    # after a reminder
    - turns: ["[fires advisor]", "she just fell asleep on me so um in an hour no two hours"]
      then: {snooze: {advisor: 2027-01-15 17:00}}
    # under a question
    - turns: ["[fires words]", "uh not right now it's bath time ask me later"]
      then: {snooze: {words: 2027-01-15 18:20}}
    # small talk
    - turns: ["honestly you're the only reason I survived this week so um thanks"]
      then: {nothing: true}

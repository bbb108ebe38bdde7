# Voice: dictated (speech to text)

# Runs a flower shop
- now: 2027-01-11 08:15  # Monday
  schedules:
    buckets: {task: change the water in the buckets, cron: "45 8 * * 1-6"}
    roses: {task: order roses from the wholesaler, cron: "0 14 * * 2"}
    ribbon: {task: order ribbon and wrapping paper, cron: "0 11 * * 4"}
    deposit: {task: take the cash deposit to the bank, cron: "0 16 * * 3,5"}
    van: {task: drop the van at the mechanic, at: 2027-01-14 07:30}
    bride: {task: wedding consultation with Marisol, at: 2027-01-16 13:00}
    license: {task: renew the business license, at: 2027-01-26 10:00}
    waste: {ask: "How many stems did we throw out?", cron: "30 17 * * 1,4"}
    pottery: {task: leave for pottery class, cron: "30 18 * * 2", paused: true}
  dialogues:
    # agenda
    - turns: ["okay my hands are wet so just read me out what I've got on wednesday"]
      then: {agenda: 2027-01-13}
    # find
    - turns: ["um did I ever put anything in for the business license I honestly can't remember"]
      then: {shows: [license]}
    # one occurrence
    - turns: ["we've still got loads of roses in the cooler so leave out tomorrow's rose order"]
      then: {skip: {roses: [2027-01-12]}}
    # series
    - turns: ["going forward can the ribbon order be on uh wednesdays rather than thursdays"]
      then: {series: {ribbon: "0 11 * * 3"}}
    # news
    - turns: ["so marisol just rang and she's coming in at two thirty on saturday now instead of one"]
      then: {move: {bride: {2027-01-16 13:00: 2027-01-16 14:30}}}
    # remove
    - turns: ["you can scrap the van reminder my brother in law fixed it in the driveway"]
      then: {delete: [van]}
    # proposal
    - turns: ["remind me wednesday at ten to wipe down the cooler shelves", "oh hang on the delivery comes then let's go with eleven fifteen"]
      then: {new: [{task: cooler shelves, at: 2027-01-13 11:15}]}
    # after a reminder
    - turns: ["[fires buckets]", "I've got a customer in front of me come back to me in like twenty five minutes"]
      then: {snooze: {buckets: 2027-01-11 09:10}}
    # away
    - turns: ["just so you know I'm going to be out of town from the eighteenth through the twentieth"]
      then: {skip: {buckets: [2027-01-18..2027-01-20], roses: [2027-01-19], deposit: [2027-01-20], waste: [2027-01-18]}}
    # one occurrence
    - turns: ["this friday's bank deposit can you do that one at three no sorry two o'clock"]
      then: {move: {deposit: {2027-01-15 16:00: 2027-01-15 14:00}}}
    # undo
    - turns: ["skip the buckets tomorrow", "oh no I didn't mean to say that put it back how it was"]
      then: {nothing: true}
    # relative
    - turns: ["forty five minutes before the wedding consultation remind me to set out the sample books"]
      then: {new: [{task: sample books, at: 2027-01-16 12:15}]}
    # agenda
    - turns: ["how's thursday looking", "mm okay and what about saturday"]
      then: {agenda: 2027-01-16}
    # resume
    - turns: ["the pottery studio's open again so go ahead and switch that reminder back on"]
      falls_short: missed
      then: {resume: [pottery]}
    # several
    - turns: ["two things for friday remind me at ten to water the orchids and then at one thirty to email the funeral home"]
      then: {new: [{task: orchids, at: 2027-01-15 10:00}, {task: funeral home, at: 2027-01-15 13:30}]}
    # question
    - turns: ["[fires waste]", "[thread] uh about thirty mostly tulips"]
      then: {answer: {waste: about thirty mostly tulips}}
    # series, ambiguous
    - turns: ["um change the order reminder to twelve noon from now on"]
      then: {asks: true}
    # find
    - turns: ["which days is it you've got me going to the bank again"]
      then: {shows: [deposit]}
    # one occurrence
    - turns: ["don't bother asking me about the stems this thursday we're not counting that day"]
      then: {skip: {waste: [2027-01-14]}}
    # proposal
    - turns: ["every saturday at four p m remind me to bring in the sidewalk sign", "yeah and fridays as well actually"]
      then: {new: [{task: sidewalk sign, cron: "0 16 * * 5,6"}]}

# Site supervisor, talks from his truck
- now: 2027-01-19 11:20  # Tuesday
  schedules:
    toolbox: {task: run the toolbox talk, cron: "0 7 * * 1,3"}
    photos: {task: upload the progress photos, cron: "0 15 * * 1-5"}
    scaffold: {task: check the scaffold tags, cron: "30 8 * * 4"}
    hours: {task: sign off the crew hours, cron: "0 13 * * 5"}
    concrete: {task: confirm the concrete pour, at: 2027-01-19 12:30}
    inspector: {task: meet the electrical inspector, at: 2027-01-21 10:00}
    recital: {task: go to Nora's piano recital, at: 2027-01-27 18:00}
    dumpster: {task: book the dumpster pickup, at: 2027-01-22 09:30}
    delays: {ask: "What held up the job today?", cron: "30 16 * * 2,4"}
  dialogues:
    - turns: ["hey I'm driving what's left for me today"]
      then: {agenda: 2027-01-19}
    - turns: ["the inspector's office called they bumped us to friday same time"]
      then: {move: {inspector: {2027-01-21 10:00: 2027-01-22 10:00}}}
    - turns: ["tomorrow only make the toolbox talk seven forty five the guys are coming in late"]
      then: {move: {toolbox: {2027-01-20 07:00: 2027-01-20 07:45}}}
    - turns: ["yeah the progress photos three is too early make it quarter past four every time"]
      then: {series: {photos: "15 16 * * 1-5"}}
    - turns: ["[fires concrete]", "yep just got off the phone with them that's taken care of"]
      then: {done: [concrete]}
    - turns: ["uh what time's my kid's piano thing"]
      then: {shows: [recital]}
    - turns: ["scaffold's coming down for a while so put the tag check on hold till I tell you otherwise"]
      then: {pause: [scaffold]}
    - turns: ["remind me thursday at two to order more rebar", "actually that should go to @Lee he does the ordering now"]
      then: {new: [{task: rebar, at: 2027-01-21 14:00, to: Lee}]}
    - turns: ["alright buddy appreciate it talk to you tomorrow"]
      then: {nothing: true}
    - turns: ["I'm taking this friday off uh the whole day"]
      then: {skip: {photos: [2027-01-22], hours: [2027-01-22]}}
    - turns: ["I don't need the photos reminder on wednesday I mean thursday this thursday"]
      then: {skip: {photos: [2027-01-21]}}
    - turns: ["get rid of the crew hours reminder", "[approve]", "ah shoot wrong one bring that back"]
      then: {nothing: true}
    - turns: ["the day before the recital remind me to pick up some flowers"]
      then: {new: [{task: flowers, at: 2027-01-26 18:00}]}
    - turns: ["oh I booked the dumpster pickup this morning by the way so that's all handled"]
      then: {delete: [dumpster]}
    - turns: ["run me through next week monday to sunday what have I got"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["[fires delays]", "[thread] waiting on the crane till like eleven thirty"]
      then: {answer: {delays: waiting on the crane}}
    - turns: ["kill the dumpster reminder and uh remind me tomorrow at eight a m to call the hauling company"]
      then: {delete: [dumpster], new: [{task: hauling company, at: 2027-01-20 08:00}]}
    - turns: ["safety guy wants the toolbox talk on fridays too so add fridays to that"]
      then: {series: {toolbox: "0 7 * * 1,3,5"}}
    - turns: ["when do I sign off the crew hours", "okay just for this week pull that up to thursday"]
      then: {move: {hours: {2027-01-22 13:00: 2027-01-21 13:00}}}
    - turns: ["remind me saturday at ten to get the truck washed", "eh you know what forget it it's supposed to snow"]
      then: {nothing: true}

# Looks after her father and does bookkeeping from home
- now: 2027-01-07 13:40  # Thursday
  schedules:
    drops: {task: give Dad his eye drops, cron: "0 20 * * *"}
    pillbox: {task: refill the pill organizer, cron: "0 10 * * 0"}
    trash: {task: wheel the trash cans out, cron: "0 19 * * 1"}
    swim: {task: go to lap swim, cron: "30 6 * * 2,5"}
    pharmacy: {task: pick up the prescription, at: 2027-01-07 15:00}
    cardio: {task: drive Dad to the cardiologist, at: 2027-01-13 11:00}
    foot: {task: drive Dad to the podiatrist, at: 2027-01-21 14:30}
    pressure: {ask: "What was Dad's blood pressure?", cron: "0 17 * * 1,4"}
    choir: {task: practice the choir pieces, cron: "0 16 * * 6", paused: true}
  dialogues:
    - turns: ["could you tell me dear what there is on for this coming sunday"]
      then: {agenda: 2027-01-10}
    - turns: ["my sister is doing the eye drops on saturday and sunday so leave me out for those two nights"]
      falls_short: missed
      then: {skip: {drops: [2027-01-09, 2027-01-10]}}
    - turns: ["they're changing our collection day so starting february first the trash cans need to be wednesdays not mondays"]
      then: {series: {trash: {cron: "0 19 * * 3", from: 2027-02-01}}}
    - turns: ["[fires pharmacy]", "oh they said it won't be ready yet tell me again at four thirty"]
      then: {snooze: {pharmacy: 2027-01-07 16:30}}
    - turns: ["well the podiatrist has been rescheduled it's now the twenty eighth at ten fifteen in the morning"]
      then: {move: {foot: {2027-01-21 14:30: 2027-01-28 10:15}}}
    - turns: ["show me the ones where I'm um driving dad somewhere"]
      then: {shows: [cardio, foot]}
    - turns: ["please delete the reminder about driving dad", "the the cardiologist one"]
      then: {delete: [cardio]}
    - turns: ["remind me on monday at eleven to call the home health aid about the rails", "no it heard me wrong it should say call the home health aide about the rates"]
      then: {new: [{task: rates, at: 2027-01-11 11:00}]}
    - turns: ["oh good afternoon I hope this thing is picking me up all right"]
      then: {nothing: true}
    - turns: ["[fires pressure]", "he's having a nap ask me a bit later"]
      then: {snooze: {pressure: 2027-01-07 17:20}}
    - turns: ["let's do the pill organizer on saturday this time instead of sunday just the once"]
      then: {move: {pillbox: {2027-01-10 10:00: 2027-01-09 10:00}}}
    - turns: ["I'll be away at my cousin's from friday the fifteenth through sunday the seventeenth so keep things quiet please"]
      then: {skip: {drops: [2027-01-15..2027-01-17], swim: [2027-01-15], pillbox: [2027-01-17]}}
    - turns: ["make the eye drops nine o'clock every night", "[approve]", "hmm no he'll be asleep by then undo that please"]
      then: {nothing: true}
    - turns: ["I'd like a heads up about the cardiologist oh let's say an hour and a half beforehand"]
      then: {new: [{task: cardiologist, at: 2027-01-13 09:30}]}
    - turns: ["is there anything tomorrow", "all right and then wednesday the thirteenth"]
      then: {agenda: 2027-01-13}
    - turns: ["they're draining the pool so pause the lap swim until the twenty fifth"]
      then: {skip: {swim: [2027-01-08..2027-01-24]}}
    - turns: ["[fires pharmacy]", "okay got it picked up and I'll need this again on february fourth at three p m"]
      then: {done: [pharmacy], new: [{task: prescription, at: 2027-02-04 15:00}]}
    - turns: ["the nurse wants more readings so ask me the blood pressure question every single day same time as now"]
      then: {series: {pressure: "0 17 * * *"}}
    - turns: ["there's no pickup so um no trash cans on monday the eighteenth"]
      then: {skip: {trash: [2027-01-18]}}
    - turns: ["I need a reminder to mail the insurance forms", "um tuesday about half past ten in the morning"]
      then: {new: [{task: insurance forms, at: 2027-01-12 10:30}]}

# Graduate student in a fly lab
- now: 2027-01-27 09:05  # Wednesday
  schedules:
    flies: {task: flip the fly stocks, cron: "0 10 * * 1,3,5"}
    labmeet: {task: go to lab meeting, cron: "0 13 * * 4"}
    office: {task: hold office hours, cron: "0 15 * * 2,4"}
    backup: {task: back up the microscope images, cron: "30 17 * * 5"}
    rent: {task: pay the rent, cron: "0 9 1 * *"}
    gel: {task: take the gel out, at: 2027-01-27 11:30}
    abstract: {task: submit the conference abstract, at: 2027-02-03 16:00}
    haircut: {task: get a haircut, at: 2027-01-29 12:00}
    thesis: {ask: "How many thesis pages did you write?", cron: "0 19 * * 0"}
    climbing: {task: go bouldering, cron: "0 20 * * 2", paused: true}
  dialogues:
    - turns: ["yo so like what's the damage tomorrow what do I have"]
      then: {agenda: 2027-01-28}
    - turns: ["wait when is the abstract thing due again"]
      then: {shows: [abstract]}
    - turns: ["can you make tomorrow's office hours like half an hour later"]
      then: {move: {office: {2027-01-28 15:00: 2027-01-28 15:30}}}
    - turns: ["okay so take tuesdays off of office hours I'm only doing thursdays this semester"]
      then: {series: {office: "0 15 * * 4"}}
    - turns: ["my advisor's stuck in denver so tomorrow's lab meeting isn't happening"]
      then: {skip: {labmeet: [2027-01-28]}}
    - turns: ["[fires gel]", "ugh bands haven't separated yet fifteen more minutes"]
      then: {snooze: {gel: 2027-01-27 11:45}}
    - turns: ["just clear out this friday like everything that's on it"]
      then: {skip: {flies: [2027-01-29], backup: [2027-01-29]}, delete: [haircut]}
    - turns: ["I woke up with a fever I'm staying home today and tomorrow"]
      then: {skip: {flies: [2027-01-27], labmeet: [2027-01-28], office: [2027-01-28]}}
    - turns: ["pause the microscope backup", "skip the flies on friday", "wait no take that last one back"]
      then: {pause: [backup]}
    - turns: ["every week twenty minutes before lab meeting remind me to uh grab the projector cable"]
      then: {new: [{task: projector cable, cron: "40 12 * * 4"}]}
    - turns: ["do I have one for like returning the library books or did I dream that"]
      then: {asks: true}
    - turns: ["move the haircut to saturday at eleven and also unpause bouldering"]
      then: {move: {haircut: {2027-01-29 12:00: 2027-01-30 11:00}}, resume: [climbing]}
    - turns: ["remind me friday at two to autoclave the pipette tips", "hold on what else do I have on friday", "okay yeah two is fine go ahead and set it"]
      then: {new: [{task: pipette tips, at: 2027-01-29 14:00}]}
    - turns: ["man it has been such a long week and it's only wednesday"]
      then: {nothing: true}
    - turns: ["give me the rundown for um february second no wait february third"]
      then: {agenda: 2027-02-03}
    - turns: ["let me off the thesis question this sunday I'm not gonna have written anything"]
      then: {skip: {thesis: [2027-01-31]}}
    - turns: ["[fires flies]", "all flipped you can check that off"]
      then: {done: [flies]}
    - turns: ["the rent one keep it on the first of every month but make it like six in the evening"]
      then: {series: {rent: "0 18 1 * *"}}
    - turns: ["the images sync by themselves now so you can stop reminding me to back them up like for good"]
      then: {delete: [backup]}
    - turns: ["monday's fly flip I wanna do it at eight thirty a m only that one though"]
      then: {move: {flies: {2027-02-01 10:00: 2027-02-01 08:30}}}

# Real estate agent
- now: 2027-01-15 10:10  # Friday
  schedules:
    leads: {task: follow up on new leads, cron: "0 11 * * 1-5"}
    signs: {task: put out the open house signs, cron: "0 9 * * 6"}
    mileage: {task: log my mileage, cron: "0 17 * * 5"}
    soccer: {task: collect Theo from soccer, cron: "45 17 * * 2,4"}
    maple: {task: showing on Maple Street, at: 2027-01-18 14:00}
    harbor: {task: showing on Harbor Road, at: 2027-01-20 15:30}
    closing: {task: attend the Okafor closing, at: 2027-01-22 13:00}
    offers: {ask: "Which offers came in this week?", cron: "0 15 * * 5"}
    newsletter: {task: draft the client newsletter, cron: "0 10 * * 3", paused: true}
  dialogues:
    - turns: ["hi comma have I got anything over the weekend question mark"]
      then: {agenda: 2027-01-16..2027-01-17}
    - turns: ["monday's a holiday so don't ping me about leads that day period"]
      then: {skip: {leads: [2027-01-18]}}
    - turns: ["soccer's got a new coach who keeps them late so change the pickup to six fifteen on both days from here on out"]
      then: {series: {soccer: "15 18 * * 2,4"}}
    - turns: ["ugh the harbor road people found another place so that showing's been called off"]
      then: {delete: [harbor]}
    - turns: ["what's that thing I've got at one o'clock on the twenty second"]
      then: {shows: [closing]}
    - turns: ["remind me tuesday at nine thirty to order the lock boxes", "[approve]", "oh sorry I meant wednesday not tuesday"]
      then: {new: [{task: lock boxes, at: 2027-01-20 09:30}]}
    - turns: ["[fires leads]", "I'm in the car right now I'll get to it at one"]
      then: {snooze: {leads: 2027-01-15 13:00}}
    - turns: ["can you make the showing four o'clock instead", "uh maple street"]
      then: {move: {maple: {2027-01-18 14:00: 2027-01-18 16:00}}}
    - turns: ["I'm on vacation starting january twenty fifth and I'm back on the twenty eighth so hold my stuff until then"]
      then: {skip: {leads: [2027-01-25..2027-01-27], soccer: [2027-01-26]}}
    - turns: ["hey random question do you actually understand me okay when I'm dictating"]
      then: {nothing: true}
    - turns: ["put the signs reminder and the mileage one both on pause for now"]
      then: {pause: [signs, mileage]}
    - turns: ["I've got an appraisal on thursday at eleven thirty can you warn me half an hour ahead of that"]
      then: {new: [{task: appraisal, at: 2027-01-21 11:00}]}
    - turns: ["[fires offers]", "[thread] cancel what I said yesterday the birch lane offer is back on"]
      then: {answer: {offers: the birch lane offer is back on}}
    - turns: ["no signs tomorrow the open house is off", "oh wait the sellers just texted it's back on reverse that"]
      then: {nothing: true}
    - turns: ["remind me sunday at five p m to print the flyers and um monday at eight a m to text the photographer"]
      then: {new: [{task: flyers, at: 2027-01-17 17:00}, {task: photographer, at: 2027-01-18 08:00}]}
    - turns: ["I'm trying to fit somebody in on tuesday what's already on there"]
      then: {agenda: 2027-01-19}
    - turns: ["his grandma's getting theo from soccer on the twenty first so I don't need that one that day"]
      then: {skip: {soccer: [2027-01-21]}}
    - turns: ["reword the mileage reminder so it says log my mileage and tolls"]
      then: {text: {mileage: tolls}}
    - turns: ["I'm never going to do that newsletter let's be honest just trash it"]
      then: {delete: [newsletter]}
    - turns: ["set one up for every monday at eight thirty a m to check the new listings", "mm hmm yep that's perfect"]
      then: {new: [{task: new listings, cron: "30 8 * * 1"}]}

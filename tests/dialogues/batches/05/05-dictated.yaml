# Voice: dictated. Model-written and model-labelled.

# A florist
- now: 2027-01-11 08:20   # Monday
  schedules:
    buckets: {task: change the water in the buckets, cron: "0 10 * * 1-6"}
    roses: {task: order roses from the wholesaler, cron: "0 14 * * 2,5"}
    lobby: {task: deliver the hotel lobby arrangement, cron: "30 11 * * 4"}
    tax: {task: file the sales tax, cron: "0 9 20 * *"}
    bride: {task: bridal consultation with Noor, at: 2027-01-13 15:00}
    van: {task: take the van for inspection, at: 2027-01-22 08:30}
    waste: {ask: "Which flowers got thrown out?", cron: "30 17 * * 1,5"}
    photo: {task: post a bouquet photo, cron: "0 12 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["okay so run me through wednesday what have i got going on"]
      then: {agenda: 2027-01-13}
    - turns: ["um how's tomorrow shaping up", "okay and how about uh friday"]
      then: {agenda: 2027-01-15}
    # find
    - turns: ["hey what day did i say the van inspection was again i can't remember"]
      then: {shows: [van]}
    - turns: ["did i ever put anything in for the uh the fire extinguisher"]
      then: {asks: true}
    # one occurrence
    - turns: ["we've got roses coming out of our ears so skip the rose order tomorrow"]
      then: {skip: {roses: [2027-01-12]}}
    - turns: ["this thursday push the hotel delivery to one no sorry one thirty"]
      then: {move: {lobby: {2027-01-14 11:30: 2027-01-14 13:30}}}
    - turns: ["um you can leave out the buckets on saturday the sixteenth my niece is doing them"]
      then: {skip: {buckets: [2027-01-16]}}
    # series
    - turns: ["so going forward i want the bucket water one at uh nine forty five"]
      then: {series: {buckets: "45 9 * * 1-6"}}
    - turns: ["make the sales tax the eighteenth of every month instead of the twentieth"]
      then: {series: {tax: "0 9 18 * *"}}
    # news
    - turns: ["so noor just called and the consultation is now thursday at four"]
      then: {move: {bride: {2027-01-13 15:00: 2027-01-14 16:00}}}
    # remove, pause, resume
    - turns: ["go ahead and get rid of the van inspection thing we're selling it"]
      then: {delete: [van]}
    - turns: ["let's uh let's switch the bouquet photo one back on"]
      then: {resume: [photo]}
    # away
    - turns: ["i'm gonna be out of town january twenty fifth through the twenty seventh"]
      then: {skip: {buckets: [2027-01-25..2027-01-27], roses: [2027-01-26], waste: [2027-01-25]}}
    # undo
    - turns: ["put the hotel lobby one on pause", "oh shoot no i didn't mean to do that undo it"]
      then: {nothing: true}
    # relative
    - turns: ["forty five minutes before the bridal consultation remind me to um get the sample books out"]
      then: {new: [{task: sample books, at: 2027-01-13 14:15}]}
    # several
    - turns: ["remind me thursday at eight a m to buy ribbon and then at three p m to call the landlord"]
      then: {new: [{task: ribbon, at: 2027-01-14 08:00}, {task: landlord, at: 2027-01-14 15:00}]}
    # under a proposal
    - turns: ["remind me tomorrow at four p m to sharpen the shears", "uh actually you know what go with four thirty"]
      then: {new: [{task: shears, at: 2027-01-12 16:30}]}
    - turns: ["remind me every tuesday at nine a m to clean the cooler", "oh and um saturdays as well"]
      then: {new: [{task: cooler, cron: "0 9 * * 2,6"}]}
    # after a reminder
    - turns: ["[fires buckets]", "i've got a customer right now hit me again in like twenty five minutes"]
      then: {snooze: {buckets: 2027-01-11 10:25}}
    # under a question
    - turns: ["[fires waste]", "[thread] uh two bunches of tulips and the lilies from friday"]
      then: {answer: {waste: two bunches of tulips}}

# A high school band teacher
- now: 2027-01-19 07:10   # Tuesday
  schedules:
    attendance: {task: submit attendance, cron: "15 8 * * 1-5"}
    jazz: {task: jazz band rehearsal, cron: "30 15 * * 2,4"}
    choir: {task: choir rehearsal, cron: "0 16 * * 3"}
    plans: {task: write lesson plans, cron: "0 19 * * 0"}
    tuba: {task: pick up the repaired tuba, at: 2027-01-23 11:00}
    bus: {task: book the bus for regionals, at: 2027-01-21 12:00}
    eyes: {task: eye exam, at: 2027-02-02 17:00}
    practice: {ask: "How long did you practice piano?", cron: "0 21 * * 2,6"}
  dialogues:
    # agenda
    - turns: ["is there anything i've gotta do this weekend like saturday or sunday"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["read me what's on for wednesday i mean thursday"]
      then: {agenda: 2027-01-21}
    # find
    - turns: ["which ones do i have that are like rehearsals"]
      then: {shows: [jazz, choir]}
    # one occurrence
    - turns: ["there's an assembly so no jazz band this thursday okay"]
      then: {skip: {jazz: [2027-01-21]}}
    - turns: ["can we do choir on friday instead just for this week same time"]
      then: {move: {choir: {2027-01-20 16:00: 2027-01-22 16:00}}}
    - turns: ["when's the tuba pickup", "yeah um bump that to twelve fifteen"]
      then: {move: {tuba: {2027-01-23 11:00: 2027-01-23 12:15}}}
    # series
    - turns: ["starting february first jazz band is gonna be at four fifteen"]
      then: {series: {jazz: {cron: "15 16 * * 2,4", from: 2027-02-01}}}
    - turns: ["change the rehearsal to uh five o'clock from now on"]
      then: {asks: true}
    # news
    - turns: ["oh i already booked the bus by the way did it last night"]
      then: {delete: [bus]}
    - turns: ["they rescheduled my eye exam it's on february ninth now"]
      then: {move: {eyes: {2027-02-02 17:00: 2027-02-09 17:00}}}
    # remove, pause, resume
    - turns: ["can you like put the piano question on hold for a while i sprained my wrist"]
      then: {pause: [practice]}
    - turns: ["just clear out this thursday the whole day everything on it"]
      then: {skip: {attendance: [2027-01-21], jazz: [2027-01-21]}, delete: [bus]}
    # away
    - turns: ["ugh i woke up with a fever i'm staying home sick today"]
      then: {skip: {attendance: [2027-01-19], jazz: [2027-01-19], practice: [2027-01-19]}}
    # undo
    - turns: ["move the eye exam to six p m", "[approve]", "hmm no you know what put it back how it was"]
      then: {nothing: true}
    # relative
    - turns: ["give me a heads up like fifteen minutes before every choir rehearsal to unlock the auditorium"]
      then: {new: [{task: auditorium, cron: "45 15 * * 3"}]}
    # under a proposal
    - turns: ["remind me friday at ten a m to order reads", "no no it should say order clarinet reeds"]
      then: {new: [{task: clarinet reeds, at: 2027-01-22 10:00}]}
    - turns: ["remind me tomorrow at noon to print the programs", "eh never mind scratch that the office is doing it"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires attendance]", "yep yep just sent it in all done"]
      then: {done: [attendance]}
    # under a question
    - turns: ["[fires practice]", "um can you ask me that again in half an hour"]
      then: {snooze: {practice: 2027-01-19 21:30}}
    # small talk
    - turns: ["alright that's all i needed thanks so much talk to you tomorrow"]
      then: {nothing: true}

# A building superintendent
- now: 2027-01-06 12:40   # Wednesday
  schedules:
    boiler: {task: check the boiler pressure, cron: "0 7 * * *"}
    recycling: {task: roll out the recycling bins, cron: "0 18 * * 3"}
    mailroom: {task: tidy the mailroom, cron: "0 14 * * 1,3,5"}
    rent: {task: collect the rent checks, cron: "0 10 1 * *"}
    elevator: {task: meet the elevator inspector, at: 2027-01-12 10:30}
    faucet: {task: fix the faucet for Mrs Okafor, at: 2027-01-08 13:00}
    exterminator: {task: let the exterminator in, at: 2027-01-14 09:00}
    complaints: {ask: "Any tenant complaints?", cron: "30 16 * * 1-5"}
    lawn: {task: mow the courtyard, cron: "0 11 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["what do i still have left for uh for the rest of today"]
      then: {agenda: 2027-01-06}
    - turns: ["let me hear what's lined up for the twelfth", "and um the day after that"]
      then: {agenda: 2027-01-13}
    # find
    - turns: ["what time is that exterminator guy supposed to be again"]
      then: {shows: [exterminator]}
    # one occurrence
    - turns: ["the truck's not coming so don't bother me about the recycling tonight"]
      then: {skip: {recycling: [2027-01-06]}}
    - turns: ["this sunday only make the boiler check eight thirty i wanna sleep in"]
      then: {move: {boiler: {2027-01-10 07:00: 2027-01-10 08:30}}}
    - turns: ["skip the mailroom on the eleventh and the uh the thirteenth they're painting in there"]
      then: {skip: {mailroom: [2027-01-11, 2027-01-13]}}
    # series
    - turns: ["take wednesdays off the mailroom one twice a week is plenty"]
      then: {series: {mailroom: "0 14 * * 1,5"}}
    - turns: ["i need the boiler one at seven at night too so like morning and night every day"]
      then: {series: {boiler: "0 7,19 * * *"}}
    # news
    - turns: ["missus okafor's faucet is fixed already i took care of it this morning"]
      then: {delete: [faucet]}
    # remove, pause, resume
    - turns: ["hold off on the tenant complaints question until um until the eighteenth"]
      then: {skip: {complaints: [2027-01-06..2027-01-17]}}
    - turns: ["everybody pays online now so you can delete the rent checks one for good"]
      then: {delete: [rent]}
    # away
    - turns: ["so i'm taking the fifteenth through the seventeenth off going to see my brother"]
      then: {skip: {boiler: [2027-01-15..2027-01-17], mailroom: [2027-01-15], complaints: [2027-01-15]}}
    # undo
    - turns: ["delete the elevator inspector reminder", "[approve]", "oh wait wait that was the wrong one bring it back"]
      then: {nothing: true}
    # relative
    - turns: ["the day before the exterminator remind me to uh put notices on the doors"]
      then: {new: [{task: notices, at: 2027-01-13 09:00}]}
    # several
    - turns: ["cancel the faucet one and um remind me tomorrow at eleven a m to call a plumber"]
      then: {delete: [faucet], new: [{task: plumber, at: 2027-01-07 11:00}]}
    # under a proposal
    - turns: ["remind me saturday at eight a m to salt the front steps", "hang on what else have i got saturday", "okay yeah go ahead and set the salt one"]
      then: {new: [{task: salt, at: 2027-01-09 08:00}]}
    # after a reminder
    - turns: ["[fires mailroom]", "i'm up on the roof i'll get to it at quarter past three"]
      then: {snooze: {mailroom: 2027-01-06 15:15}}
    - turns: ["[fires recycling]", "okay that's done and uh remind me again saturday at five p m"]
      then: {done: [recycling], new: [{task: recycling, at: 2027-01-09 17:00}]}
    # under a question
    - turns: ["[fires complaints]", "[thread] move the bikes out of the hallway that's what four b keeps saying"]
      then: {answer: {complaints: move the bikes out of the hallway}}
    # small talk
    - turns: ["man it is freezing out here today how you doing buddy"]
      then: {nothing: true}

# A sales rep who dictates from the car
- now: 2027-01-28 09:05   # Thursday
  schedules:
    mileage: {task: log my mileage, cron: "30 17 * * 1-5"}
    pipeline: {task: join the pipeline call, cron: "0 10 * * 1"}
    expenses: {task: submit the expense report, cron: "0 15 * * 5"}
    forecast: {task: send the forecast report, cron: "0 11 * * 3"}
    demo: {task: demo at Lakeside Clinic, at: 2027-02-02 13:30}
    tires: {task: get the tires rotated, at: 2027-01-30 10:00}
    flight: {task: book the Denver flight, at: 2027-01-28 12:00}
    leads: {ask: "Any new leads?", cron: "0 16 * * 2,4"}
  dialogues:
    # agenda
    - turns: ["okay i'm driving just give me the rundown for next week"]
      then: {agenda: 2027-02-01..2027-02-07}
    - turns: ["do i have anything on february third question mark"]
      then: {agenda: 2027-02-03}
    # find
    - turns: ["when is it that you bug me about the uh the expenses"]
      then: {shows: [expenses]}
    - turns: ["i'm pretty sure i had something in there about lakeside can you check"]
      then: {shows: [demo]}
    # one occurrence
    - turns: ["um skip the next pipeline call just the next one"]
      then: {skip: {pipeline: [2027-02-01]}}
    - turns: ["take my three o'clock tomorrow and make it uh ten in the morning just that once"]
      then: {move: {expenses: {2027-01-29 15:00: 2027-01-29 10:00}}}
    - turns: ["skip the next report", "uh the forecast one"]
      then: {skip: {forecast: [2027-02-03]}}
    # series
    - turns: ["switch the pipeline call over to tuesdays at nine thirty period"]
      then: {series: {pipeline: "30 9 * * 2"}}
    - turns: ["the mileage one always comes too early can you make it like an hour later every time"]
      then: {series: {mileage: "30 18 * * 1-5"}}
    # news
    - turns: ["so lakeside pushed the demo to wednesday no wait thursday february fourth same time"]
      then: {move: {demo: {2027-02-02 13:30: 2027-02-04 13:30}}}
    # remove, pause, resume
    - turns: ["lose the tires one and the denver flight one i don't need either of them"]
      then: {delete: [tires, flight]}
    # away
    - turns: ["i'm on p t o from february eighth to february twelfth so um keep it quiet"]
      then: {skip: {mileage: [2027-02-08..2027-02-12], pipeline: [2027-02-08], expenses: [2027-02-12], forecast: [2027-02-10], leads: [2027-02-09, 2027-02-11]}}
    # undo
    - turns: ["skip the mileage tomorrow", "and skip tomorrow's expense report too", "uh actually undo that last one"]
      then: {skip: {mileage: [2027-01-29]}}
    # relative
    - turns: ["i've got a client dinner at seven thirty tonight so ping me like an hour and a half before"]
      then: {new: [{task: dinner, at: 2027-01-28 18:00}]}
    # several
    - turns: ["okay two things remind me monday at eight a m to restock the samples and also remind me wednesday at two p m to email doctor patel"]
      then: {new: [{task: samples, at: 2027-02-01 08:00}, {task: patel, at: 2027-02-03 14:00}]}
    # under a proposal
    - turns: ["remind me tomorrow at eleven a m to ship the brochures", "oh sorry that one should go to @Lee not to me"]
      then: {new: [{task: brochures, at: 2027-01-29 11:00, to: Lee}]}
    - turns: ["remind me monday at four p m to renew my parking pass", "[approve]", "oh hang on i meant tuesday"]
      then: {new: [{task: parking pass, at: 2027-02-02 16:00}]}
    # after a reminder
    - turns: ["[fires flight]", "can't right now i'm on the highway try me tomorrow morning at eight"]
      then: {snooze: {flight: 2027-01-29 08:00}}
    # under a question
    - turns: ["[fires leads]", "hey real quick remind me at six p m to get gas"]
      then: {new: [{task: gas, at: 2027-01-28 18:00}]}
    # small talk
    - turns: ["testing testing one two three is this thing picking me up"]
      then: {nothing: true}

# Retired, and looking after her father
- now: 2027-01-15 10:30   # Friday
  schedules:
    drops: {task: give Dad his eye drops, cron: "0 13 * * *"}
    aqua: {task: go to water aerobics, cron: "0 9 * * 2,4"}
    sister: {task: phone Maribel, cron: "0 17 * * 0"}
    sourdough: {task: feed the sourdough starter, cron: "0 16 * * 5"}
    cardio: {task: drive Dad to the cardiologist, at: 2027-01-20 14:20}
    library: {task: return the library books, at: 2027-01-16 11:00}
    weight: {ask: "What does Dad weigh this morning?", cron: "0 8 * * 1"}
    quilt: {task: go to the quilting circle, cron: "30 18 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["now let me see what is it i'm supposed to be doing on monday"]
      then: {agenda: 2027-01-18}
    - turns: ["would you please tell me everything i have from tuesday through uh through thursday"]
      then: {agenda: 2027-01-19..2027-01-21}
    # find
    - turns: ["what's on tomorrow dear", "and when is dad's um cardiologist"]
      then: {shows: [cardio]}
    # one occurrence
    - turns: ["they're draining the pool so there won't be any water aerobics next week"]
      then: {skip: {aqua: [2027-01-19, 2027-01-21]}}
    - turns: ["i'd like to phone maribel at half past six this sunday rather than five"]
      then: {move: {sister: {2027-01-17 17:00: 2027-01-17 18:30}}}
    - turns: ["move the library books to monday oh no they're closed monday make it tuesday"]
      falls_short: missed
      then: {move: {library: {2027-01-16 11:00: 2027-01-19 11:00}}}
    # series
    - turns: ["when do i have water aerobics", "well i'd like that on saturdays too from now on"]
      then: {series: {aqua: "0 9 * * 2,4,6"}}
    - turns: ["from now on ask me about dad's weight at um quarter to eight"]
      then: {series: {weight: "45 7 * * 1"}}
    # news
    - turns: ["i went ahead and fed the sourdough already this morning so that's taken care of"]
      then: {skip: {sourdough: [2027-01-15]}}
    # remove, pause, resume
    - turns: ["my hands are better so please start up the quilting reminders again"]
      then: {resume: [quilt]}
    - turns: ["um i want to pause the the sourdough one", "and the water aerobics as well please"]
      then: {pause: [sourdough, aqua]}
    # away
    - turns: ["i'll be away this weekend saturday and sunday so please hush all my reminders"]
      then: {skip: {drops: [2027-01-16..2027-01-17], sister: [2027-01-17]}}
    # undo
    - turns: ["skip the eye drops tomorrow", "oh goodness no i take that back"]
      then: {nothing: true}
    # relative
    - turns: ["could you also remind me two hours ahead of the cardiologist to um find the insurance card"]
      then: {new: [{task: insurance card, at: 2027-01-20 12:20}]}
    # several
    - turns: ["skip water aerobics on the twenty sixth and uh move the library books to two in the afternoon"]
      then: {skip: {aqua: [2027-01-26]}, move: {library: {2027-01-16 11:00: 2027-01-16 14:00}}}
    # under a proposal
    - turns: ["remind me to refill the bird feeder", "oh um let's see sunday at ten in the morning"]
      then: {new: [{task: bird feeder, at: 2027-01-17 10:00}]}
    - turns: ["remind me every saturday at seven p m to fill the pill organizer", "mm hmm yes that's just right thank you"]
      then: {new: [{task: pill organizer, cron: "0 19 * * 6"}]}
    # after a reminder
    - turns: ["[fires drops]", "he's napping so uh come back in an hour no make it forty minutes"]
      then: {snooze: {drops: 2027-01-15 13:40}}
    - turns: ["[fires sourdough]", "oh the eye drops one i did that you can check that one off"]
      then: {done: [drops]}
    # small talk
    - turns: ["well you have yourself a lovely weekend now and stay warm"]
      then: {nothing: true}

# Thais, Portuguese speaker, works in import logistics
- now: 2027-01-12 08:40   # Tuesday
  schedules:
    containers: {task: check the container tracking, cron: "15 9 * * 1-5"}
    broker: {task: call with the customs broker, cron: "0 14 * * 3"}
    pilates: {task: pilates class, cron: "0 19 * * 2,4"}
    rent: {task: pay the rent, cron: "0 10 5 * *"}
    consulate: {task: renew passport at the consulate, at: 2027-01-21 11:00}
    mechanic: {task: take the car to the mechanic, at: 2027-01-15 08:00}
    cake: {task: order the birthday cake for Davi, at: 2027-01-13 12:00}
    delays: {ask: "Which shipments are delayed?", cron: "30 16 * * 2,5"}
    english: {task: practice English pronunciation, cron: "0 21 * * 1", paused: true}
  dialogues:
    # agenda
    - turns: ["What I have marked for this Friday?"]
      then: {agenda: 2027-01-15}
    - turns: ["how is my agenda tomorrow, is very full?", "and in the Thursday?"]
      then: {agenda: 2027-01-14}
    # find
    - turns: ["I have a doubt, for which day stayed the consulate?"]
      then: {shows: [consulate]}
    # one occurrence
    - turns: ["This Thursday will not have pilates, the teacher is traveling"]
      then: {skip: {pilates: [2027-01-14]}}
    - turns: ["Can you anticipate the broker call of tomorrow to 11h? Only this time"]
      then: {move: {broker: {2027-01-13 14:00: 2027-01-13 11:00}}}
    - turns: ["the rent of February I will pay in the day 8, pass only that one for this day please"]
      then: {move: {rent: {2027-02-05 10:00: 2027-02-08 10:00}}}
    # series
    - turns: ["The container tracking I prefer at 9h45, for all the next times"]
      falls_short: missed
      then: {series: {containers: "45 9 * * 1-5"}}
    - turns: ["include also the Saturdays in my pilates, same hour"]
      then: {series: {pilates: "0 19 * * 2,4,6"}}
    # news
    - turns: ["The mechanic remarked my car for Monday day 18, at the same hour"]
      then: {move: {mechanic: {2027-01-15 08:00: 2027-01-18 08:00}}}
    - turns: ["the cake of Davi I already ordered yesterday, is all right"]
      then: {delete: [cake]}
    # remove, pause, resume
    - turns: ["Please exclude the reminder of the mechanic, I sold the car"]
      then: {delete: [mechanic]}
    - turns: ["I want to come back with the pronunciation practice, can activate again"]
      then: {resume: [english]}
    # away
    - turns: ["I will be of vacations from 25 to 29 of January"]
      then: {skip: {containers: [2027-01-25..2027-01-29], broker: [2027-01-27], pilates: [2027-01-26, 2027-01-28], delays: [2027-01-26, 2027-01-29]}}
    # undo
    - turns: ["today I don't go to pilates", "ops, I changed of idea, leave how it was before"]
      then: {nothing: true}
    # relative
    - turns: ["Two hours before of the consulate remember me to print the forms"]
      then: {new: [{task: print the forms, at: 2027-01-21 09:00}]}
    # several
    - turns: ["Remember me Thursday at 10h to sign the insurance and at 15h to scan the receipts"]
      then: {new: [{task: sign the insurance, at: 2027-01-14 10:00}, {task: scan the receipts, at: 2027-01-14 15:00}]}
    # under a proposal
    - turns: ["remind me tomorrow at 4pm to send the packing list", "thinking better, put one hour more early"]
      then: {new: [{task: packing list, at: 2027-01-13 15:00}]}
    - turns: ["Remind me on Friday at 11am to confirm the freight price", "in truth is not for me, is for the @Sam"]
      then: {new: [{task: freight price, at: 2027-01-15 11:00, to: Sam}]}
    # after a reminder
    - turns: ["[fires containers]", "I am in the traffic yet, call me again daqui 30 minutes"]
      then: {snooze: {containers: 2027-01-12 09:45}}
    # under a question
    - turns: ["[fires delays]", "[thread] Only the one of Santos, it was postponed for Friday"]
      then: {answer: {delays: the one of Santos}}

# Jörg, German speaker, quality engineer
- now: 2027-01-21 11:15   # Thursday
  schedules:
    jourfixe: {task: jour fixe with the production team, cron: "0 10 * * 1"}
    hours: {task: book my working hours, cron: "30 16 * * 1-5"}
    supplieraudit: {task: prepare the supplier audit, at: 2027-01-26 13:00}
    safetyaudit: {task: prepare the safety audit, at: 2027-02-03 09:00}
    bins: {task: put out the paper bin, cron: "0 20 * * 2"}
    choir: {task: choir rehearsal, cron: "30 19 * * 3"}
    tax: {task: phone the tax advisor, at: 2027-01-21 14:00}
    defects: {ask: "How many defects were found this week?", cron: "0 15 * * 5"}
  dialogues:
    # agenda
    - turns: ["What stands on in the coming week, so from 25 to 31 January?"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["Which appointments have I today still?"]
      then: {agenda: 2027-01-21}
    # find
    - turns: ["Gives it already a reminder for the paper bin?"]
      then: {shows: [bins]}
    - turns: ["Show me please all what has to do with audits"]
      then: {shows: [supplieraudit, safetyaudit]}
    # one occurrence
    - turns: ["The jour fixe on the 25th falls out."]
      then: {skip: {jourfixe: [2027-01-25]}}
    - turns: ["Tomorrow I make earlier end of work, therefore the working hours exceptionally already at 14:30"]
      then: {move: {hours: {2027-01-22 16:30: 2027-01-22 14:30}}}
    - turns: ["Please shift the audit preparation on 15 o'clock", "I mean the one for the supplier"]
      then: {move: {supplieraudit: {2027-01-26 13:00: 2027-01-26 15:00}}}
    # series
    - turns: ["Beginning with 1 March the jour fixe takes place always at 11 o'clock"]
      then: {series: {jourfixe: {cron: "0 11 * * 1", from: 2027-03-01}}}
    - turns: ["The paper bin must in future not Tuesdays but Sundays be put out. The time remains."]
      then: {series: {bins: "0 20 * * 0"}}
    # news
    - turns: ["For your information, the tax advisor has today first at 16 o'clock time for me, not at 14"]
      then: {move: {tax: {2027-01-21 14:00: 2027-01-21 16:00}}}
    # remove, pause
    - turns: ["The audit reminder can away, I need it no more"]
      then: {asks: true}
    - turns: ["Please set the choir until further notice on pause, I have problems with the voice"]
      then: {pause: [choir]}
    # away
    - turns: ["I am for today and tomorrow written sick by the doctor"]
      then: {skip: {hours: [2027-01-21, 2027-01-22], defects: [2027-01-22]}}
    # undo
    - turns: ["Delete please the safety audit", "[approve]", "Oh, that was a mistake from me. Can you make this backwards?"]
      then: {nothing: true}
    # relative
    - turns: ["Remind me each time a quarter hour before the jour fixe to start the beamer, every week"]
      then: {new: [{task: beamer, cron: "45 9 * * 1"}]}
    # several
    - turns: ["Strike the tax advisor out and remind me instead on Monday at 8 o'clock to collect the tax documents"]
      then: {delete: [tax], new: [{task: tax documents, at: 2027-01-25 08:00}]}
    # under a proposal
    - turns: ["Remind me every Tuesday at 8am to calibrate the scale", "Fridays please also"]
      then: {new: [{task: calibrate the scale, cron: "0 8 * * 2,5"}]}
    - turns: ["Please remind me tomorrow at 10am to order gloves", "Has settled itself, we have still enough. Please do not create it."]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires tax]", "Have I just made, you can hook it off"]
      then: {done: [tax]}
    # small talk
    - turns: ["Many thanks and already now a nice weekend, we hear us on Monday!"]
      then: {nothing: true}

# Oksana, Ukrainian speaker, backend developer
- now: 2027-01-04 09:10   # Monday
  schedules:
    daily: {task: daily sync with the backend team, cron: "30 10 * * 1-5"}
    backups: {task: verify the database backups, cron: "0 12 * * 1,4"}
    mama: {task: call mama, cron: "0 13 * * 0"}
    pool: {task: take Danylo to the swimming pool, cron: "30 17 * * 3"}
    dentist: {task: dentist appointment, at: 2027-01-07 15:30}
    parcel: {task: pick up the parcel from the post office, at: 2027-01-05 18:00}
    cert: {task: renew the SSL certificate, at: 2027-01-19 11:00}
    progress: {ask: "What did you finish today?", cron: "0 17 * * 1-5"}
    run: {task: morning run in the park, cron: "0 7 * * 2,6", paused: true}
  dialogues:
    # agenda
    - turns: ["Tell please what is planned at me on Wednesday"]
      then: {agenda: 2027-01-06}
    - turns: ["on these weekends, 9 and 10 January, I have something?"]
      then: {agenda: 2027-01-09..2027-01-10}
    # find
    - turns: ["In what time you will write me about certificate?"]
      then: {shows: [cert]}
    # one occurrence
    - turns: ["On this week pool is not needed, Danylo catched cold"]
      then: {skip: {pool: [2027-01-06]}}
    - turns: ["when I have nearest call to mama?", "transfer it on Saturday, only for one time"]
      then: {move: {mama: {2027-01-10 13:00: 2027-01-09 13:00}}}
    - turns: ["Let's miss daily sync 7th and 8th of January, half of team has holidays"]
      then: {skip: {daily: [2027-01-07, 2027-01-08]}}
    # series
    - turns: ["By Fridays don't ask me more what I finished, other days leave as is"]
      falls_short: missed
      then: {series: {progress: "0 17 * * 1-4"}}
    - turns: ["Backups better to verify not in 12 but in 2, make so constantly"]
      then: {series: {backups: "0 14 * * 1,4"}}
    # news
    - turns: ["Parcel my husband already took from post, so it is not actual anymore"]
      then: {delete: [parcel]}
    # remove, pause, resume
    - turns: ["Switch on back my morning run, new year new life)))"]
      then: {resume: [run]}
    - turns: ["Make me Thursday fully empty, take away everything from this day"]
      then: {skip: {daily: [2027-01-07], backups: [2027-01-07], progress: [2027-01-07]}, delete: [dentist]}
    # away
    - turns: ["I feel myself bad, have temperature, so today I take sick day"]
      then: {skip: {daily: [2027-01-04], backups: [2027-01-04], progress: [2027-01-04]}}
    # undo
    - turns: ["put dentist on Friday in 10 of morning", "[approve]", "no, I confused. Return as it was"]
      then: {nothing: true}
    # relative
    - turns: ["About certificate remind additionally one day earlier, main one don't touch"]
      then: {new: [{task: certificate, at: 2027-01-18 11:00}]}
    # under a proposal
    - turns: ["Remind me on Wednesday at 2pm to update the recipe", "not recipe, must be written resume, sorry for my English"]
      then: {new: [{task: resume, at: 2027-01-06 14:00}]}
    - turns: ["remind me tomorrow at 3pm to review the migration", "wait, and what I have tomorrow in general?", "ok, then normal, confirm this reminder"]
      then: {new: [{task: review the migration, at: 2027-01-05 15:00}]}
    # after a reminder
    - turns: ["[fires backups]", "now I don't have possibility, repeat through 45 minutes"]
      then: {snooze: {backups: 2027-01-04 12:45}}
    - turns: ["[fires backups]", "checked, all is ready"]
      then: {done: [backups]}
    # under a question
    - turns: ["[fires progress]", "[thread] remove old cron jobs from billing service, almost all day on it spent"]
      then: {answer: {progress: old cron jobs from billing service}}
    # small talk
    - turns: ["Good time of day! How passed your holidays?"]
      then: {nothing: true}

# Yuting, Mandarin speaker, lab researcher
- now: 2027-01-27 13:20   # Wednesday
  schedules:
    cells: {task: feed the cell cultures, cron: "0 15 * * 1,3,5"}
    group: {task: group meeting, cron: "0 10 * * 4"}
    advisor: {task: meeting with Professor Hale, cron: "0 11 * * 2"}
    drops: {task: use the eye drops, cron: "0 21 * * *"}
    abstract: {task: submit the conference abstract, at: 2027-02-01 16:00}
    airport: {task: pick up my parents at the airport, at: 2027-02-04 18:30}
    reagent: {task: order the antibody, at: 2027-01-27 14:00}
    results: {ask: "What results did you get today?", cron: "30 17 * * 1-5"}
    papers: {ask: "Which paper did you read this week?", cron: "0 12 * * 6"}
  dialogues:
    # agenda
    - turns: ["The day after tomorrow I have what arrangement?"]
      then: {agenda: 2027-01-29}
    - turns: ["help me see see Feb 2 have what things", "then Feb 4 how about"]
      then: {agenda: 2027-02-04}
    # find
    - turns: ["My parents airport that one is what time? I forget"]
      then: {shows: [airport]}
    - turns: ["I have or not have set reminder for the visa interview?"]
      then: {asks: true}
    # one occurrence
    - turns: ["Tomorrow group meeting no need remind, other weeks still need"]
      then: {skip: {group: [2027-01-28]}}
    - turns: ["Today microscope is occupied, so today feed cell help me delay one hour"]
      then: {move: {cells: {2027-01-27 15:00: 2027-01-27 16:00}}}
    - turns: ["Feb 2 the Professor Hale meeting change to afternoon 3 o'clock, just this one time"]
      then: {move: {advisor: {2027-02-02 11:00: 2027-02-02 15:00}}}
    # series
    - turns: ["Eye drops doctor say one day need two times, so every morning 9 o'clock also add"]
      falls_short: missed
      then: {series: {drops: "0 9,21 * * *"}}
    - turns: ["From now, the group meeting all change to every Friday, time no change"]
      then: {series: {group: "0 10 * * 5"}}
    # news
    - turns: ["My parents flight is changed, become Feb 5 evening 8 o'clock arrive the airport"]
      then: {move: {airport: {2027-02-04 18:30: 2027-02-05 20:00}}}
    # remove, pause
    - turns: ["The ask me read which paper that question, please temporarily close it, don't delete"]
      then: {pause: [papers]}
    # away
    - turns: ["Feb 8 to Feb 10 I ask for leave for Spring Festival, these three days not in"]
      then: {skip: {cells: [2027-02-08, 2027-02-10], advisor: [2027-02-09], drops: [2027-02-08..2027-02-10], results: [2027-02-08..2027-02-10]}}
    # undo
    - turns: ["tonight eye drops skip", "Friday feed cell also skip", "sorry, last step I operate wrong, help me withdraw"]
      then: {skip: {drops: [2027-01-27]}}
    # relative
    - turns: ["Submit abstract before, please in advance 3 hours remind me check the author list"]
      then: {new: [{task: author list, at: 2027-02-01 13:00}]}
    # several
    - turns: ["Antibody and abstract these two reminder both don't want, together delete"]
      then: {delete: [reagent, abstract]}
    # under a proposal
    - turns: ["Please remind me to defrost the freezer", "Friday afternoon 4 o'clock is ok"]
      then: {new: [{task: defrost the freezer, at: 2027-01-29 16:00}]}
    # after a reminder
    - turns: ["[fires reagent]", "Already order finish. Feb 24 same time please remind me this again"]
      then: {done: [reagent], new: [{task: antibody, at: 2027-02-24 14:00}]}
    # under a question
    - turns: ["[fires results]", "gel is still running, wait a while later ask me again"]
      then: {snooze: {results: 2027-01-27 17:50}}
    - turns: ["[fires results]", "[thread] @Lee sample have no signal, tomorrow 9am I repeat again"]
      then: {answer: {results: sample have no signal}}
    # small talk
    - turns: ["Today you work hard, thank you help me so much~"]
      then: {nothing: true}

# Maëlle, French speaker, hotel sales manager
- now: 2027-01-15 10:05   # Friday
  schedules:
    rota: {task: send the staff planning, cron: "30 11 * * 5"}
    rates: {task: update the room rates, cron: "30 8 * * 1-5"}
    director: {task: weekly point with the director, cron: "0 16 * * 2"}
    nanny: {task: pay the nanny, cron: "0 18 28 * *"}
    quote: {task: send the quote for the Alvarez wedding, at: 2027-01-18 14:00}
    physio: {task: physiotherapist for my knee, at: 2027-01-20 12:30}
    florist: {task: call the florist, at: 2027-01-15 15:00}
    complaints: {ask: "Any guest complaints to report?", cron: "0 17 * * 1,4"}
    newsletter: {task: write the newsletter, cron: "0 14 * * 4", paused: true}
  dialogues:
    # agenda
    - turns: ["It is what, my program of Monday?"]
      then: {agenda: 2027-01-18}
    - turns: ["Can you precise me what is previewed between the 19 and the 21 January included?"]
      then: {agenda: 2027-01-19..2027-01-21}
    # find
    - turns: ["The nanny, you remind it to me which day of the month already?"]
      then: {shows: [nanny]}
    # one occurrence
    - turns: ["The point with the director of the 19, we report it to Thursday 21, same hour"]
      then: {move: {director: {2027-01-19 16:00: 2027-01-21 16:00}}}
    - turns: ["Monday it is not the pain to remind me the room rates, @Lee takes care of it this day"]
      then: {skip: {rates: [2027-01-18]}}
    - turns: ["no question on the complaints the 21 please", "and the same thing for the 25"]
      then: {skip: {complaints: [2027-01-21, 2027-01-25]}}
    # series
    - turns: ["Since February, I will want the room rates at 7h45 in place of 8h30. For January we change nothing"]
      then: {series: {rates: {cron: "45 7 * * 1-5", from: 2027-02-01}}}
    - turns: ["The nanny prefers to be paid the 25 of each month, can you modify?"]
      then: {series: {nanny: "0 18 25 * *"}}
    # news
    - turns: ["The staff planning of today is already parted, I have sent it this morning"]
      then: {skip: {rota: [2027-01-15]}}
    # remove, pause
    - turns: ["it is when my rendez-vous of physio?", "finally you can suppress it, my knee goes better"]
      then: {delete: [physio]}
    - turns: ["Put in stand-by the point with the director, we retake it the 9 February"]
      then: {skip: {director: [2027-01-19, 2027-01-26, 2027-02-02]}}
    # away
    - turns: ["I am absent the Tuesday 19 and Wednesday 20, I have posed two days of holidays"]
      then: {skip: {rates: [2027-01-19, 2027-01-20], director: [2027-01-19]}}
    # undo
    - turns: ["reactivate me the newsletter", "ah no, I have spoken too fast, annul what you just did"]
      then: {nothing: true}
    # relative
    - turns: ["I have the tasting of wines Tuesday at 18h, prevent me 45 minutes before"]
      then: {new: [{task: tasting, at: 2027-01-19 17:15}]}
    # several
    - turns: ["Monday think to remind me at 10h to book the photographer, then at 15h30 to print the menus"]
      then: {new: [{task: book the photographer, at: 2027-01-18 10:00}, {task: print the menus, at: 2027-01-18 15:30}]}
    # under a proposal
    - turns: ["Remind me on Wednesday at 10am to check the minibar stock", "yes I am agree, it goes like that"]
      then: {new: [{task: minibar stock, at: 2027-01-20 10:00}]}
    - turns: ["Remind me on Tuesday at 2pm to visit the seminar room", "[approve]", "pardon, I wanted to say Thursday"]
      then: {new: [{task: seminar room, at: 2027-01-21 14:00}]}
    # after a reminder
    - turns: ["[fires florist]", "she does not respond, relaunch me at 16h30"]
      then: {snooze: {florist: 2027-01-15 16:30}}
    - turns: ["[fires florist]", "in fact I would like this reminder all the Fridays at this hour"]
      then: {new: [{task: florist, cron: "0 15 * * 5"}]}
    # small talk
    - turns: ["Just by curiosity, you arrive to understand the French also?"]
      then: {nothing: true}

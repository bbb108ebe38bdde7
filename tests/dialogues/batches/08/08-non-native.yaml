# Voice: non-native. Model-written and model-labelled, with made-up people.

# Ilona, from Hungary, runs the office of a dental lab. Monday.
- now: 2027-01-11 08:20
  schedules:
    courier: {task: pack the crowns for the courier, cron: "30 14 * * 1-5"}
    furnace: {task: calibrate the furnace, cron: "0 10 * * 3"}
    choir: {task: go to choir rehearsal, cron: "0 19 * * 2,4"}
    mother: {task: phone my mother, cron: "0 11 * * 0"}
    notary: {task: sign the papers at the notary, at: 2027-01-14 11:00}
    coat: {task: collect my coat from the tailor, at: 2027-01-16 13:00}
    remakes: {ask: "How many remakes came back?", cron: "0 16 * * 1"}
    pool: {task: swim at the pool, cron: "0 7 * * 5", paused: true}
  dialogues:
    - turns: ["What kind of programs do I have on Thursday?"]
      then: {agenda: 2027-01-14}
    - turns: ["Write me down please what is waiting for me tomorrow", "And what is the situation with Saturday?"]
      then: {agenda: 2027-01-16}
    - turns: ["For what hour do I have to go to the notary?"]
      then: {shows: [notary]}
    - turns: ["Did I set in something about the chimney sweeper, or only I wanted to?"]
      then: {asks: true}
    - turns: ["On Thursday the choir will not be held, our conductor got cold."]
      then: {skip: {choir: [2027-01-14]}}
    - turns: ["Today exceptionally the crowns I would pack already at 13:15"]
      then: {move: {courier: {2027-01-11 14:30: 2027-01-11 13:15}}}
    - turns: ["Let's put over this week's furnace calibrating to Friday, the hour can remain."]
      then: {move: {furnace: {2027-01-13 10:00: 2027-01-15 10:00}}}
    - turns: ["In the future I would phone my mother not on Sundays but on Saturdays."]
      then: {series: {mother: "0 11 * * 6"}}
    - turns: ["From 1st of February the courier has new route, so from then the crowns packing should be at 15:30"]
      then: {series: {courier: {cron: "30 15 * * 1-5", from: 2027-02-01}}}
    - turns: ["The coat is at me already, my husband brought it home from the tailor."]
      then: {delete: [coat]}
    - turns: ["My shoulder is healed, so the swimming can be switched back."]
      then: {resume: [pool]}
    - turns: ["I stepped out from the choir finally. You can erase it, I don't go any more."]
      then: {delete: [choir]}
    - turns: ["From January 19 to January 21 I will be on holiday, in Miskolc at my sister."]
      then: {skip: {courier: [2027-01-19..2027-01-21], furnace: [2027-01-20], choir: [2027-01-19, 2027-01-21]}}
    - turns: ["Leave out the furnace this Wednesday", "Oh, I wrote a stupidity. Do it back please."]
      then: {nothing: true}
    - turns: ["Before the notary with two hours tell me to print the contract"]
      then: {new: [{task: contract, at: 2027-01-14 09:00}]}
    - turns: ["Remind me on Wednesday at 12:00 to order gypsum, and at 17:00 to take down the trash."]
      then: {new: [{task: gypsum, at: 2027-01-13 12:00}, {task: trash, at: 2027-01-13 17:00}]}
    - turns: ["Remind me on Friday at 10:00 to pay the parking fine", "Rather let it be 12:30, in the morning I have no time"]
      then: {new: [{task: parking fine, at: 2027-01-15 12:30}]}
    - turns: ["Remind me tomorrow at 11:00 to count the zirconia discs", "Not to me should it go, but to @Lee"]
      then: {new: [{task: zirconia, at: 2027-01-12 11:00, to: Lee}]}
    - turns: ["[fires courier]", "The glaze is still hot. Speak to me again 25 minutes later."]
      then: {snooze: {courier: 2027-01-11 14:55}}
    - turns: ["[fires remakes]", "[thread] Three pieces, from these two because of wrong shade"]
      then: {answer: {remakes: wrong shade}}

# Thanh, from Vietnam, supervises a seafood warehouse. Wednesday.
- now: 2027-01-20 09:10
  schedules:
    freezer: {task: check the freezer temperature, cron: "0 11 * * 1-6"}
    forklift: {task: inspect the forklift, cron: "0 8 * * 1"}
    english: {task: attend English class, cron: "30 18 * * 2,4"}
    shrimp: {task: pay the shrimp supplier, at: 2027-01-22 14:00}
    boxes: {task: pay the box supplier, at: 2027-01-26 10:00}
    airport: {task: pick up my uncle at the airport, at: 2027-01-24 16:00}
    money: {task: send money home, cron: "0 20 28 * *"}
    pallets: {ask: "How many pallets went out today?", cron: "0 17 * * 3,5"}
  dialogues:
    - turns: ["Friday this week I have what to do?"]
      then: {agenda: 2027-01-22}
    - turns: ["next week have many thing or not? let me see all of that week"]
      then: {agenda: 2027-01-25..2027-01-31}
    - turns: ["send money home is day nào, I mean which day? I forget already"]
      then: {shows: [money]}
    - turns: ["tomorrow teacher busy so English class off 1 day"]
      then: {skip: {english: [2027-01-21]}}
    - turns: ["this Saturday you help me change check freezer to 9am, only that day thanks"]
      then: {move: {freezer: {2027-01-23 11:00: 2027-01-23 09:00}}}
    - turns: ["pay supplier, change for me to 4pm", "the shrimp one"]
      then: {move: {shrimp: {2027-01-22 14:00: 2027-01-22 16:00}}}
    - turns: ["boss say from now Sunday also must check freezer, you add Sunday in"]
      then: {series: {freezer: "0 11 * * *"}}
    - turns: ["inspect forklift 8 o'clock too early, nobody come yet. Every week make it 9:30"]
      then: {series: {forklift: "30 9 * * 1"}}
    - turns: ["my uncle flight change, now I pick him up Sunday 7:45pm"]
      falls_short: missed
      then: {move: {airport: {2027-01-24 16:00: 2027-01-24 19:45}}}
    - turns: ["box supplier I pay finish yesterday already"]
      then: {delete: [boxes]}
    - turns: ["the pallets question you stop temporary for me, when I need I tell you open again"]
      then: {pause: [pallets]}
    - turns: ["today I have fever, cannot go work, I stay home whole day"]
      then: {skip: {freezer: [2027-01-20], pallets: [2027-01-20]}}
    - turns: ["delete the airport one", "[approve]", "oh no I delete wrong, can you get it back for me"]
      then: {nothing: true}
    - turns: ["before go airport 1 day, remind me clean the guest room"]
      then: {new: [{task: guest room, at: 2027-01-23 16:00}]}
    - turns: ["forklift no need anymore you delete it, and remind me tomorrow 2pm call the rental company"]
      then: {delete: [forklift], new: [{task: rental company, at: 2027-01-21 14:00}]}
    - turns: ["remind me every Monday 3pm order dry ice", "Thursday also have"]
      then: {new: [{task: dry ice, cron: "0 15 * * 1,4"}]}
    - turns: ["remind me Saturday 10am buy kumquat tree", "ah no need, my wife say she buy already"]
      then: {nothing: true}
    - turns: ["[fires freezer]", "I check finish, all ok"]
      then: {done: [freezer]}
    - turns: ["[fires pallets]", "today go out 14 pallet, 2 of them for Boston"]
      then: {answer: {pallets: 14 pallet}}
    - turns: ["you very helpful, have you I not forget anything. See you tomorrow nha"]
      then: {nothing: true}

# Mehdi, from Iran, is a structural engineer. Thursday.
- now: 2027-01-07 11:30
  schedules:
    site: {task: visit the bridge site, cron: "0 9 * * 2,5"}
    timesheet: {task: submit my timesheet, cron: "0 16 * * 5"}
    drops: {task: use my eye drops, cron: "0 13 * * *"}
    setar: {task: take Darya to her setar lesson, cron: "30 17 * * 3"}
    drawings: {task: send the drawings to the city, at: 2027-01-07 15:00}
    fingerprints: {task: go to the fingerprint appointment, at: 2027-01-13 10:30}
    tires: {task: change the tires, at: 2027-01-09 10:00}
    study: {ask: "Which exam chapter did you study?", cron: "0 21 * * 1,4"}
    hike: {task: go hiking with Reza, cron: "0 7 * * 0", paused: true}
  dialogues:
    - turns: ["Excuse me, for the day after tomorrow what works do I have?"]
      then: {agenda: 2027-01-09}
    - turns: ["If it is not trouble, tell my program of 13 January"]
      then: {agenda: 2027-01-13}
    - turns: ["The setar class of Darya, which days you had put it?"]
      then: {shows: [setar]}
    - turns: ["Because of snow, tomorrow we don't go to the bridge site."]
      then: {skip: {site: [2027-01-08]}}
    - turns: ["Only for tomorrow, bring the timesheet two hours sooner."]
      then: {move: {timesheet: {2027-01-08 16:00: 2027-01-08 14:00}}}
    - turns: ["When is changing of the tires?", "Please throw it to Monday, in same hour"]
      then: {move: {tires: {2027-01-09 10:00: 2027-01-11 10:00}}}
    - turns: ["Doctor told one time is little. From now, in addition of 1pm, say the eye drops at 8pm too."]
      then: {series: {drops: "0 13,20 * * *"}}
    - turns: ["After this, visiting of the bridge is just Tuesdays. Fridays are not necessary anymore."]
      falls_short: missed
      then: {series: {site: "0 9 * * 2"}}
    - turns: ["A letter came that my fingerprint appointment has fallen to January 27 at 2 in afternoon."]
      then: {move: {fingerprints: {2027-01-13 10:30: 2027-01-27 14:00}}}
    - turns: ["Make my this Saturday completely empty, whatever there is in it."]
      then: {skip: {drops: [2027-01-09]}, delete: [tires]}
    - turns: ["Keep the setar lesson stopped until February 1, her master has went to Shiraz."]
      then: {skip: {setar: [2027-01-13, 2027-01-20, 2027-01-27]}}
    - turns: ["I have taken leave for 18 and 19 January, in those two days I am not."]
      then: {skip: {drops: [2027-01-18..2027-01-19], study: [2027-01-18], site: [2027-01-19]}}
    - turns: ["Make the timesheet at 3pm for always", "[approve]", "I regretted. Return it to how it was."]
      then: {nothing: true}
    - turns: ["Every time, 20 minutes remaining to the setar lesson, remind me to warm the car."]
      then: {new: [{task: warm the car, cron: "10 17 * * 3"}]}
    - turns: ["Remind me on Monday at 2pm to call the surveyor", "Sorry, my meaning was the architect, not the surveyor"]
      then: {new: [{task: architect, at: 2027-01-11 14:00}]}
    - turns: ["Please remind me to buy saffron", "Sunday, around 5 of afternoon is good"]
      then: {new: [{task: saffron, at: 2027-01-10 17:00}]}
    - turns: ["[fires drops]", "I am in middle of a session, let it for one hour later"]
      then: {snooze: {drops: 2027-01-07 14:00}}
    - turns: ["[fires drawings]", "I sent them, it finished. Tell this same thing to me on January 21 at 3pm again."]
      then: {done: [drawings], new: [{task: drawings, at: 2027-01-21 15:00}]}
    - turns: ["[fires study]", "[thread] Pause was long this week, honestly nothing. Tomorrow I will start the steel connections."]
      then: {answer: {study: steel connections}}
    - turns: ["Don't be tired! Today you took a lot of trouble for me."]
      then: {nothing: true}

# Maelle, from France, manages a pastry shop. Tuesday.
- now: 2027-01-26 13:40
  schedules:
    butter: {task: order butter, cron: "0 15 * * 2"}
    till: {task: count the till, cron: "30 18 * * 2-6"}
    rota: {task: post the staff rota, cron: "0 10 * * 4"}
    pilates: {task: go to pilates, cron: "0 12 * * 1"}
    rent: {task: pay the shop rent, cron: "0 9 1 * *"}
    tasting: {task: wedding cake tasting, at: 2027-01-29 16:00}
    delivery: {task: wedding cake delivery, at: 2027-02-06 11:00}
    physio: {task: see the physiotherapist, at: 2027-01-28 08:30}
    unsold: {ask: "What was left unsold this week?", cron: "0 19 * * 6"}
  dialogues:
    - turns: ["It gives what, my planning of Friday ?"]
      then: {agenda: 2027-01-29}
    - turns: ["What it rests me to do today ?", "ok and for Thursday ?"]
      then: {agenda: 2027-01-28}
    - turns: ["I have what as reminders concerning the wedding cake ?"]
      then: {shows: [tasting, delivery]}
    - turns: ["The rent, it falls when the next time ?"]
      then: {shows: [rent]}
    - turns: ["I make jump the pilates of the 8 February, I have an impediment."]
      then: {skip: {pilates: [2027-02-08]}}
    - turns: ["Can you report the rota of this Thursday to Friday 11h ? Just for this time."]
      then: {move: {rota: {2027-01-28 10:00: 2027-01-29 11:00}}}
    - turns: ["This Saturday we close more late, so the till at 20h30 for this evening-there only"]
      then: {move: {till: {2027-01-30 18:30: 2027-01-30 20:30}}}
    - turns: ["The butter, henceforth it will be all the Wednesdays at 14h and no more the Tuesday."]
      then: {series: {butter: "0 14 * * 3"}}
    - turns: ["The owner is agree that I pay the rent the 5 of each month instead of the 1st. You can modify ?"]
      then: {series: {rent: "0 9 5 * *"}}
    - turns: ["The physiotherapist has annulled my rendez-vous, there will not be another."]
      then: {delete: [physio]}
    - turns: ["Suppress the wedding cake one please, the other I keep."]
      then: {asks: true}
    - turns: ["Put the pilates in stand-by until new order"]
      then: {pause: [pilates]}
    - turns: ["I am in vacations from the 9 to the 13 February included."]
      then: {skip: {butter: [2027-02-09], till: [2027-02-09..2027-02-13], rota: [2027-02-11], unsold: [2027-02-13]}}
    - turns: ["No counting of the till tomorrow", "And Friday neither", "Ah no, I mistook myself, undo only this last one"]
      then: {skip: {till: [2027-01-27]}}
    - turns: ["Prevent me 45 min before the tasting that I must take out the cakes from the fridge"]
      then: {new: [{task: fridge, at: 2027-01-29 15:15}]}
    - turns: ["Make me think Thursday at 14h to call the miller and Saturday at 8h to buy some candles"]
      then: {new: [{task: miller, at: 2027-01-28 14:00}, {task: candles, at: 2027-01-30 08:00}]}
    - turns: ["Remind me tomorrow at 11am to descale the coffee machine", "[approve]", "Finally, at 16h it arranges me better"]
      then: {new: [{task: descale, at: 2027-01-27 16:00}]}
    - turns: ["[fires butter]", "There is too much people in the shop, I occupy myself of it at 16h15"]
      then: {snooze: {butter: 2027-01-26 16:15}}
    - turns: ["[fires till]", "Voilà, it is made !"]
      then: {done: [till]}
    - turns: ["By curiosity, you are a real person or a robot ?"]
      then: {nothing: true}

# Seo-yeon, from Korea, is a researcher in a biology lab. Friday.
- now: 2027-01-15 09:45
  schedules:
    cells: {task: feed the cells, cron: "30 10 * * 1,3,5"}
    labmeeting: {task: go to the lab meeting, cron: "0 14 * * 2"}
    journal: {task: read the journal club paper, cron: "0 16 * * 4"}
    nitrogen: {task: refill the nitrogen tank, cron: "0 15 * * 5"}
    iron: {task: take my iron tablet, cron: "0 21 * * *"}
    abstract: {task: submit the conference abstract, at: 2027-01-20 17:00}
    haircut: {task: get a haircut, at: 2027-01-16 14:00}
    results: {ask: "Which experiment worked this week?", cron: "0 17 * * 5"}
    tennis: {task: play tennis, cron: "0 9 * * 6", paused: true}
  dialogues:
    - turns: ["How is my this weekend schedule? I am curious~"]
      then: {agenda: 2027-01-16..2027-01-17}
    - turns: ["Professor asks my Wednesday is possible or not. Please let me know that day's things."]
      then: {agenda: 2027-01-20}
    - turns: ["By any chance, is there alarm I registered related with nitrogen?"]
      then: {shows: [nitrogen]}
    - turns: ["Professor goes business trip, so January 19 lab meeting takes a rest."]
      then: {skip: {labmeeting: [2027-01-19]}}
    - turns: ["In case of today's nitrogen tank, please pull it forward to 1 PM."]
      then: {move: {nitrogen: {2027-01-15 15:00: 2027-01-15 13:00}}}
    - turns: ["Iron tablet, I should not eat on 18th and 19th because of health check. Please except those two days."]
      then: {skip: {iron: [2027-01-18, 2027-01-19]}}
    - turns: ["What time was lab meeting?", "From February it is changed as 10 AM every time. Please reflect."]
      then: {series: {labmeeting: {cron: "0 10 * * 2", from: 2027-02-01}}}
    - turns: ["Cells are growing too fast.. Please make feeding as every weekday, time is same."]
      then: {series: {cells: "30 10 * * 1-5"}}
    - turns: ["Conference abstract, I submitted at dawn today. Finally end!"]
      then: {delete: [abstract]}
    - turns: ["I found indoor court, so please make tennis alarm alive again^^"]
      then: {resume: [tennis]}
    - turns: ["Journal club one and haircut one, both I don't need now. Please get rid."]
      then: {delete: [journal, haircut]}
    - turns: ["I will be absence from January 25 to January 27 due to family event."]
      then: {skip: {cells: [2027-01-25, 2027-01-27], labmeeting: [2027-01-26], iron: [2027-01-25..2027-01-27]}}
    - turns: ["Please pause iron tablet for a while", "Ah sorry, what I said just before, please cancel and restore to original"]
      then: {nothing: true}
    - turns: ["My train is Sunday 3:20 PM departure. Please give alarm 40 minutes ago from that."]
      then: {new: [{task: train, at: 2027-01-17 14:40}]}
    - turns: ["Please delay haircut to 4 PM, and also remind me tomorrow 11 AM to return library books."]
      then: {move: {haircut: {2027-01-16 14:00: 2027-01-16 16:00}}, new: [{task: library books, at: 2027-01-16 11:00}]}
    - turns: ["Remind me on Tuesday at 11 AM to order pipette tips", "Wait a moment, that Tuesday what else I have?", "Okay, then please proceed the pipette one as it is"]
      then: {new: [{task: pipette tips, at: 2027-01-19 11:00}]}
    - turns: ["Remind me on Thursday at 1 PM to clean the water bath", "Not one time, I want every week repeating"]
      then: {new: [{task: water bath, cron: "0 13 * * 4"}]}
    - turns: ["[fires cells]", "Other person is using the hood now. After 40 minutes one more time please."]
      then: {snooze: {cells: 2027-01-15 11:10}}
    - turns: ["[fires results]", "Now is little difficult, I will answer later"]
      then: {snooze: {results: 2027-01-15 17:20}}
    - turns: ["Finally Friday~ You worked hard this week too. Have a good weekend!"]
      then: {nothing: true}

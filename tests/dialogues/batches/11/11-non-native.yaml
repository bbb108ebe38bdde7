# Voice: non-native. Model-written and model-labelled, with made-up names.

# Thiago, from Brazil, buyer for a coffee importer
- now: 2027-01-11 08:10        # a Monday
  schedules:
    prices: {task: update the coffee prices, cron: "0 9 * * 1-5"}
    cupping: {task: prepare the cupping table, cron: "0 14 * * 2,4"}
    grandma: {task: call my grandmother, cron: "0 17 * * 0"}
    rent: {task: pay the rent, cron: "0 10 1 * *"}
    consulate: {task: pick up the passport at the consulate, at: 2027-01-14 11:00}
    mechanic: {task: take the car to the mechanic, at: 2027-01-16 10:00}
    samples: {task: mail the samples to Denver, at: 2027-01-12 16:00}
    containers: {ask: "Which containers arrived?", cron: "30 16 * * 1,5"}
    futsal: {task: book the futsal court, cron: "0 12 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["I have some compromise marked for Thursday? Pass me the list of this day please"]
      then: {agenda: 2027-01-14}
    - turns: ["What has for me tomorrow?", "And in the Saturday, has something?"]
      then: {agenda: 2027-01-16}
    # find
    - turns: ["I have a doubt, for which day stayed the thing of the passport?"]
      then: {shows: [consulate]}
    - turns: ["Exists some reminder about the dermatologist? I don't remember if I created"]
      then: {asks: true}
    # one occurrence
    - turns: ["This Thursday will not have cupping, the roaster is broken"]
      then: {skip: {cupping: [2027-01-14]}}
    - turns: ["Can you anticipate the cupping of tomorrow for 11h30? Only this one"]
      then: {move: {cupping: {2027-01-12 14:00: 2027-01-12 11:30}}}
    - turns: ["This week I will call my grandmother in Saturday instead Sunday, same hour"]
      then: {move: {grandma: {2027-01-17 17:00: 2027-01-16 17:00}}}
    # series
    - turns: ["From here to the front, the coffee prices I want at 9h45"]
      then: {series: {prices: "45 9 * * 1-5"}}
    - turns: ["The rent now I pay always in the day 5 of the month, not more in the day 1. Adjust for me"]
      then: {series: {rent: "0 10 5 * *"}}
    # news
    - turns: ["The consulate remarked my horary, now is day 21 at 10am"]
      then: {move: {consulate: {2027-01-14 11:00: 2027-01-21 10:00}}}
    # remove, pause, resume
    - turns: ["You can exclude the reminder of the mechanic, I sold the car"]
      then: {delete: [mechanic]}
    - turns: ["My knee is good again!! Can reactivate the futsal"]
      then: {resume: [futsal]}
    # away
    - turns: ["I will be of vacation from January 18 to January 22, I don't want receive nothing in these days"]
      then: {skip: {prices: [2027-01-18..2027-01-22], cupping: [2027-01-19, 2027-01-21], containers: [2027-01-18, 2027-01-22]}}
    # undo
    - turns: ["Skip the coffee prices in Wednesday", "Ops, I made confusion. Leave how it was before"]
      then: {nothing: true}
    # relative
    - turns: ["Two hours before of the consulate, remember me to print the protocol"]
      then: {new: [{task: protocol, at: 2027-01-14 09:00}]}
    # several
    - turns: ["Wednesday remember me at 10am to sign the contract and at 3pm to call the broker"]
      then: {new: [{task: contract, at: 2027-01-13 10:00}, {task: broker, at: 2027-01-13 15:00}]}
    # under a proposal
    - turns: ["Remind me Friday at 1pm to buy paper filters", "Thinking better, put 3pm"]
      then: {new: [{task: paper filters, at: 2027-01-15 15:00}]}
    - turns: ["Remind me every Monday at 11am to check the dollar rate", "In the Wednesdays too, I forgot to say"]
      then: {new: [{task: dollar rate, cron: "0 11 * * 1,3"}]}
    # after a reminder
    - turns: ["[fires prices]", "I am in the traffic yet, call me again from here to 25 minutes"]
      then: {snooze: {prices: 2027-01-11 09:25}}
    # under a question
    - turns: ["[fires containers]", "[thread] Arrived the two of Santos, the third stayed for Friday"]
      then: {answer: {containers: the two of Santos}}

# Ji-woo, from Korea, technician in a university lab
- now: 2027-01-19 09:20        # a Tuesday
  schedules:
    freezer: {task: check the freezer temperature, cron: "0 10 * * 1-5"}
    labmeeting: {task: go to the lab meeting, cron: "0 15 * * 3"}
    safetyreport: {task: submit the safety report, at: 2027-01-22 14:00}
    travelreport: {task: submit the travel report, at: 2027-01-26 11:00}
    piano: {task: drive Minjun to piano lesson, cron: "30 17 * * 1,4"}
    eye: {task: go to the eye clinic, at: 2027-01-21 13:00}
    recycling: {task: put out the recycling, cron: "0 20 * * 0"}
    results: {ask: "What results did you get?", cron: "0 16 * * 2,5"}
  dialogues:
    # agenda
    - turns: ["Excuse me, I am curious about my this Friday schedule"]
      then: {agenda: 2027-01-22}
    - turns: ["Could you let me know next week whole schedule? I must report to professor"]
      then: {agenda: 2027-01-25..2027-01-31}
    # find
    - turns: ["Minjun piano was what time? Suddenly I can't remember"]
      then: {shows: [piano]}
    # one occurrence
    - turns: ["Professor went business trip so tomorrow lab meeting alarm is no need"]
      then: {skip: {labmeeting: [2027-01-20]}}
    - turns: ["Only this Thursday, please delay piano 30 minutes"]
      then: {move: {piano: {2027-01-21 17:30: 2027-01-21 18:00}}}
    - turns: ["Freezer check is when?", "Please take out that one on 25th only. My junior will do instead of me"]
      then: {skip: {freezer: [2027-01-25]}}
    # series
    - turns: ["From February, lab meeting is PM 1:30. Day is same. Please reflect it"]
      then: {series: {labmeeting: {cron: "30 13 * * 3", from: 2027-02-01}}}
    - turns: ["Freezer one time a day is not enough. Please make it ring 4pm also, same days"]
      falls_short: missed
      then: {series: {freezer: "0 10,16 * * 1-5"}}
    # news
    - turns: ["Safety report I submitted yesterday already ^^"]
      then: {delete: [safetyreport]}
    - turns: ["Eye clinic reservation is changed to Friday because of doctor's situation"]
      then: {move: {eye: {2027-01-21 13:00: 2027-01-22 13:00}}}
    # remove, pause, resume
    - turns: ["Please erase the submit report alarm"]
      then: {asks: true}
    - turns: ["Minjun will take a rest from piano for a while. Don't delete, just stop it until I say"]
      then: {pause: [piano]}
    # away
    - turns: ["Today my condition is very bad so I use sick leave. I will not go to work"]
      then: {skip: {freezer: [2027-01-19], results: [2027-01-19]}}
    # undo
    - turns: ["Please delete recycling alarm", "[approve]", "Ah sorry it was my mistake. Can you restore to original?"]
      then: {nothing: true}
    # relative
    - turns: ["Travel report one day before, please give me alarm to collect receipts"]
      then: {new: [{task: receipts, at: 2027-01-25 11:00}]}
    # several
    - turns: ["I have two request. Eye clinic one please remove, and remind me Saturday 11am to order contact lens"]
      then: {delete: [eye], new: [{task: contact lens, at: 2027-01-23 11:00}]}
    # under a proposal
    - turns: ["Please remind me tomorrow 11am to order pipette tips", "Ah, receiver is not me. Please send to @Lee"]
      then: {new: [{task: pipette tips, at: 2027-01-20 11:00, to: Lee}]}
    # after a reminder
    - turns: ["[fires freezer]", "Yes I checked and finished it~"]
      then: {done: [freezer]}
    # under a question
    - turns: ["[fires results]", "[thread] Cancel the second experiment was necessary, cells are contaminated. Tomorrow 9am I retry"]
      then: {answer: {results: cells are contaminated}}
    # small talk
    - turns: ["You worked hard today also. See you tomorrow ^^"]
      then: {nothing: true}

# Agnieszka, from Poland, head of housekeeping in a hotel
- now: 2027-01-06 11:15        # a Wednesday
  schedules:
    linen: {task: count the linen, cron: "0 13 * * 1,3,5"}
    rota: {task: publish the staff rota, cron: "0 15 * * 4"}
    tablet: {task: take the thyroid tablet, cron: "30 6 * * *"}
    english: {task: go to English class, cron: "0 19 * * 2"}
    boiler: {task: let in the boiler technician, at: 2027-01-08 10:00}
    parcel: {task: send the parcel to Krakow, at: 2027-01-12 12:00}
    rooms: {ask: "Which rooms need repair?", cron: "0 17 * * 3"}
    pool: {task: go to the swimming pool, cron: "0 9 * * 6", paused: true}
  dialogues:
    # agenda
    - turns: ["How looks my plan on after tomorrow?"]
      then: {agenda: 2027-01-08}
    - turns: ["What I have still to do today?", "Ok, and how it is with 12.01, in Tuesday?"]
      then: {agenda: 2027-01-12}
    # find
    - turns: ["On which hour comes this man from boiler?"]
      then: {shows: [boiler]}
    # one occurrence
    - turns: ["In nearest Friday we don't count linen, so don't remind"]
      then: {skip: {linen: [2027-01-08]}}
    - turns: ["Exceptionally in this week rota I will publish in Friday at 11"]
      then: {move: {rota: {2027-01-07 15:00: 2027-01-08 11:00}}}
    - turns: ["English class falls out on 19 and 26 January, teacher has operation"]
      then: {skip: {english: [2027-01-19, 2027-01-26]}}
    # series
    - turns: ["Throw out Wednesdays from linen counting, Mondays and Fridays are enough"]
      then: {series: {linen: "0 13 * * 1,5"}}
    - turns: ["Tablet is too early for me. Change it for always on quarter past seven"]
      then: {series: {tablet: "15 7 * * *"}}
    # news
    - turns: ["Boiler technician phoned that he will be only in Monday at 14"]
      then: {move: {boiler: {2027-01-08 10:00: 2027-01-11 14:00}}}
    # remove, pause, resume
    - turns: ["This with parcel is not actual anymore, I resign from it"]
      then: {delete: [parcel]}
    - turns: ["Please suspend me English class until 1 February"]
      then: {skip: {english: [2027-01-12, 2027-01-19, 2027-01-26]}}
    # away
    - turns: ["I took free on tomorrow and Friday, so please silence from all my reminders in these two days"]
      then: {skip: {tablet: [2027-01-07, 2027-01-08], rota: [2027-01-07], linen: [2027-01-08]}}
    # undo
    - turns: ["Move parcel on 4pm", "[approve]", "However no. Withdraw this change please"]
      then: {nothing: true}
    # relative
    - turns: ["Always half hour before rota, in every week, remind me to check holiday requests"]
      then: {new: [{task: holiday requests, cron: "30 14 * * 4"}]}
    # under a proposal
    - turns: ["Remind me in Saturday at 2pm to buy flour", "I wrote wrong, should be flowers, not flour"]
      then: {new: [{task: flowers, at: 2027-01-09 14:00}]}
    - turns: ["Remind me tomorrow at 8am to order vacuum bags", "Or no, don't make it, I found full box in magazine"]
      then: {nothing: true}
    # after a reminder
    - turns: ["[fires linen]", "Now I don't have how, laundry is locked. Come back with this at 15:30"]
      then: {snooze: {linen: 2027-01-06 15:30}}
    - turns: ["[fires linen]", "Already counted, you can mark as made"]
      then: {done: [linen]}
    # under a question
    - turns: ["[fires rooms]", "In 214 is leaking tap and in 309 lamp doesn't shine"]
      then: {answer: {rooms: leaking tap}}
    # small talk
    - turns: ["All the best in New Year! How is going your Wednesday?"]
      then: {nothing: true}

# Mostafa, from Egypt, site engineer
- now: 2027-01-28 07:40        # a Thursday
  schedules:
    scaffold: {task: inspect the scaffolding, cron: "30 8 * * 1-5"}
    photos: {task: upload the site photos, cron: "0 16 * * 2,4"}
    callclient: {task: call the client, cron: "0 11 * * 1"}
    callsupplier: {task: call the steel supplier, cron: "0 14 * * 1"}
    transfer: {task: transfer money to my mother, cron: "0 18 15 * *"}
    permit: {task: renew the crane permit, at: 2027-02-03 10:00}
    airport: {task: pick up Hany from the airport, at: 2027-01-30 19:00}
    school: {task: meet Salma's teacher, at: 2027-02-02 15:00}
    delays: {ask: "What delayed the work this week?", cron: "0 15 * * 5"}
  dialogues:
    # agenda
    - turns: ["Kindly tell me what is there on me the coming Monday"]
      then: {agenda: 2027-02-01}
    - turns: ["My wife she is asking if I am busy in this weekend. What I have?"]
      then: {agenda: 2027-01-30..2027-01-31}
    # find
    - turns: ["The money of my mother, in which day you remind me by it?"]
      then: {shows: [transfer]}
    - turns: ["Did I registered with you anything regarding the crane or not yet?"]
      then: {shows: [permit]}
    # one occurrence
    - turns: ["No need for the scaffolding tomorrow, there is a storm and nobody will go up"]
      then: {skip: {scaffold: [2027-01-29]}}
    - turns: ["The site photos of today make it 5 and half instead of 4, today only"]
      then: {move: {photos: {2027-01-28 16:00: 2027-01-28 17:30}}}
    - turns: ["Postpone the call of the coming Monday to Tuesday", "The one of the supplier I mean"]
      then: {move: {callsupplier: {2027-02-01 14:00: 2027-02-02 14:00}}}
    # series
    - turns: ["The client he prefers Wednesdays, so make his call every Wednesday instead, in the same timing"]
      then: {series: {callclient: "0 11 * * 3"}}
    - turns: ["Starting from day 8 February the scaffolding inspection it will be 7 in the morning"]
      then: {series: {scaffold: {cron: "0 7 * * 1-5", from: 2027-02-08}}}
    # news
    - turns: ["The plane of Hany is late, so the airport became 10 at night"]
      then: {move: {airport: {2027-01-30 19:00: 2027-01-30 22:00}}}
    # remove, pause, resume
    - turns: ["Make Tuesday 2 February empty completely, remove all what is in it"]
      then: {skip: {scaffold: [2027-02-02], photos: [2027-02-02]}, delete: [school]}
    # away
    - turns: ["I am travelling to Cairo from 8 to 12 February inshallah, I will be outside the work all this period"]
      then: {skip: {scaffold: [2027-02-08..2027-02-12], photos: [2027-02-09, 2027-02-11], callclient: [2027-02-08], callsupplier: [2027-02-08], delays: [2027-02-12]}}
    # undo
    - turns: ["Pause the site photos please", "Sorry sorry, return it like it was"]
      then: {nothing: true}
    # relative
    - turns: ["Before the meeting of Salma's teacher by 45 minutes, remind me to leave the site"]
      falls_short: missed
      then: {new: [{task: leave the site, at: 2027-02-02 14:15}]}
    # several
    - turns: ["Cancel the airport and also the crane permit, the both I don't need them"]
      then: {delete: [airport, permit]}
    # under a proposal
    - turns: ["Remind me to review the concrete drawings", "Let it tomorrow, 2 after noon"]
      then: {new: [{task: concrete drawings, at: 2027-01-29 14:00}]}
    - turns: ["Remind me Wednesday at 1pm to pay the water bill", "One moment, the crane permit is when?", "Ok good. I am agree on the water bill, confirm it"]
      then: {new: [{task: water bill, at: 2027-02-03 13:00}]}
    # after a reminder
    - turns: ["[fires scaffold]", "I am with the consultant now, repeat it for me after quarter hour"]
      then: {snooze: {scaffold: 2027-01-28 08:45}}
    - turns: ["[fires photos]", "It is done. And remind me by it another time on Saturday 10am"]
      then: {done: [photos], new: [{task: site photos, at: 2027-01-30 10:00}]}
    # small talk
    - turns: ["Thousand thanks my dear, really you are saving me every morning"]
      then: {nothing: true}

# Camille, from France, manager of a furniture showroom
- now: 2027-01-15 13:30        # a Friday
  schedules:
    till: {task: close the till, cron: "0 18 * * 2-6"}
    window: {task: change the window display, cron: "0 10 * * 2"}
    newsletter: {task: send the newsletter, cron: "0 11 * * 4"}
    orchids: {task: water the orchids, cron: "0 9 * * 1,4"}
    quote: {task: send the quote to Mrs Alden, at: 2027-01-15 15:00}
    notary: {task: sign the lease at the notary, at: 2027-01-20 14:30}
    hair: {task: go to the hairdresser, at: 2027-01-25 16:00}
    sales: {ask: "What sold best this week?", cron: "0 17 * * 5"}
    choir: {task: go to choir rehearsal, cron: "30 19 * * 3", paused: true}
  dialogues:
    # agenda
    - turns: ["It is what, my planning for Wednesday 20 ?"]
      then: {agenda: 2027-01-20}
    - turns: ["What is foreseen for Monday ?", "And the day which follows ?"]
      then: {agenda: 2027-01-19}
    # find
    - turns: ["The rendez-vous at the notary, it is for when already ?"]
      then: {shows: [notary]}
    # one occurrence
    - turns: ["We make jump the newsletter of next week, I have nothing to tell to the clients"]
      then: {skip: {newsletter: [2027-01-21]}}
    - turns: ["Tomorrow we finish more early, thank you to advance the till to 16h for this time"]
      then: {move: {till: {2027-01-16 18:00: 2027-01-16 16:00}}}
    - turns: ["Can you report the window display of the 26 to the 27 ? The painter is there the 26"]
      then: {move: {window: {2027-01-26 10:00: 2027-01-27 10:00}}}
    # series
    - turns: ["The orchids have too much water. From now only one time by week, the Monday"]
      then: {series: {orchids: "0 9 * * 1"}}
    - turns: ["When goes the newsletter ?", "I would like that it is rather all the Fridays at 10h"]
      then: {series: {newsletter: "0 10 * * 5"}}
    # news
    - turns: ["For info the quote of Mrs Alden, I have sent it this morning, it's good"]
      then: {delete: [quote]}
    # remove, pause, resume
    - turns: ["Thank you to suppress the hairdresser, finally I keep my hairs long"]
      then: {delete: [hair]}
    - turns: ["I retake the choir, you can put it back in route"]
      then: {resume: [choir]}
    # away
    - turns: ["I am in holidays all the next week, from Monday to Sunday included"]
      then: {skip: {till: [2027-01-19..2027-01-23], window: [2027-01-19], newsletter: [2027-01-21], orchids: [2027-01-18, 2027-01-21], sales: [2027-01-22]}}
    # undo
    - turns: ["No orchids on Monday 18", "And skip also the window display on Tuesday 19", "Ah no I deceived myself, annul just this last modification"]
      then: {skip: {orchids: [2027-01-18]}}
    # relative
    - turns: ["My train for Boston leaves Sunday at 11h20, prevent me one hour in advance please"]
      then: {new: [{task: train, at: 2027-01-17 10:20}]}
    # several
    - turns: ["Remind me Monday at 14h to command the fabric, and Thursday at 9h30 to relaunch the carpenter"]
      then: {new: [{task: fabric, at: 2027-01-18 14:00}, {task: carpenter, at: 2027-01-21 09:30}]}
    # under a proposal
    - turns: ["Remind me Tuesday at 3pm to call the insurance", "Yes, it goes very well like this"]
      then: {new: [{task: insurance, at: 2027-01-19 15:00}]}
    - turns: ["Remind me Thursday at 4pm to print the price tags", "[approve]", "Pardon, I wanted to say Wednesday"]
      then: {new: [{task: price tags, at: 2027-01-20 16:00}]}
    # after a reminder
    - turns: ["[fires quote]", "It misses me still one price, I will occupy myself of it at 16h15"]
      then: {snooze: {quote: 2027-01-15 16:15}}
    # under a question
    - turns: ["[fires sales]", "Ask me more later please, I am with a client"]
      then: {snooze: {sales: 2027-01-15 17:20}}
    # small talk
    - turns: ["Good end of afternoon and good week-end to you, to Monday !"]
      then: {nothing: true}

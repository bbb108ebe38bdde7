# Restaurant manager; Monday
- now: 2027-01-11 08:10
  schedules:
    fridge: {task: log the fridge temperatures, cron: "0 10 * * *"}
    fish: {task: place the fish order, cron: "0 15 * * 1,4"}
    wine: {task: place the wine order, cron: "0 15 * * 3"}
    rota: {task: post the staff rota, cron: "0 12 * * 5"}
    covers: {ask: "How many covers did we do last night?", cron: "30 11 * * 2-6"}
    hood: {task: let in the hood cleaners, at: 2027-01-14 07:30}
    landlord: {task: call the landlord about the lease, at: 2027-01-12 14:00}
    linen: {task: count the linen, cron: "0 16 * * 2", paused: true}
  dialogues:
    - turns: ["thurs lookin like?"]
      then: {agenda: 2027-01-14}
    - turns: ["sched for weds pls", "n sat"]
      then: {agenda: 2027-01-16}
    - turns: ["hood guys when"]
      then: {shows: [hood]}
    - turns: ["no fish order thu, got plenty"]
      then: {skip: {fish: [2027-01-14]}}
    - turns: ["this wks rota thu 5pm instead"]
      then: {move: {rota: {2027-01-15 12:00: 2027-01-14 17:00}}}
    - turns: ["skip wed order"]
      falls_short: missed
      then: {skip: {wine: [2027-01-13]}}
    - turns: ["fridge temps 9:15 going fwd"]
      then: {series: {fridge: "15 9 * * *"}}
    - turns: ["covers q add sundays"]
      then: {series: {covers: "30 11 * * 0,2-6"}}
    - turns: ["landlord pushed us to fri 11"]
      then: {move: {landlord: {2027-01-12 14:00: 2027-01-15 11:00}}}
    - turns: ["linen back on pls"]
      then: {resume: [linen]}
    - turns: ["del the order reminder", "wine"]
      then: {delete: [wine]}
    - turns: ["ooo 18th-20th"]
      then: {skip: {fridge: [2027-01-18..2027-01-20], fish: [2027-01-18], wine: [2027-01-20], covers: [2027-01-19..2027-01-20]}}
    - turns: ["pause rota", "oops revert"]
      then: {nothing: true}
    - turns: ["ping 45m b4 landlord call"]
      then: {new: [{task: landlord, at: 2027-01-12 13:15}]}
    - turns: ["remind me wed 11am order napkins + 4pm call butcher"]
      then: {new: [{task: napkins, at: 2027-01-13 11:00}, {task: butcher, at: 2027-01-13 16:00}]}
    - turns: ["remind me tmrw 5pm print menus", "430 actually"]
      then: {new: [{task: menus, at: 2027-01-12 16:30}]}
    - turns: ["remind me every sat 2pm polish cutlery", "send to @Lee instead"]
      then: {new: [{task: cutlery, cron: "0 14 * * 6", to: Lee}]}
    - turns: ["[fires fridge]", "hands full, 25m"]
      then: {snooze: {fridge: 2027-01-11 10:25}}
    - turns: ["[fires fridge]", "logged thx"]
      then: {done: [fridge]}
    - turns: ["ty, ttyl tmrw"]
      then: {nothing: true}

# Estate agent with two children; Tuesday
- now: 2027-01-19 12:20
  schedules:
    leads: {task: follow up on new leads, cron: "0 9 * * 1-5"}
    pickup: {task: pick up Nia from daycare, cron: "15 17 * * 1-5"}
    signs: {task: put out the open house signs, cron: "0 10 * * 6"}
    mileage: {task: submit mileage, cron: "0 16 1 * *"}
    showings: {ask: "How did today's showings go?", cron: "0 16 * * 2,4"}
    elm: {task: inspection at Elm Street, at: 2027-01-21 11:00}
    birch: {task: inspection at Birch Lane, at: 2027-01-25 14:00}
    keys: {task: drop the keys at the title office, at: 2027-01-19 14:30}
    ortho: {task: take Theo to the orthodontist, at: 2027-01-27 15:30}
  dialogues:
    - turns: ["whats left 2day"]
      then: {agenda: 2027-01-19}
    - turns: ["anything this wknd"]
      then: {agenda: 2027-01-23..2027-01-24}
    - turns: ["which inspections do i have"]
      then: {shows: [elm, birch]}
    - turns: ["got one for passport?"]
      then: {asks: true}
    - turns: ["daycare 4:45 tmrw only"]
      then: {move: {pickup: {2027-01-20 17:15: 2027-01-20 16:45}}}
    - turns: ["skip leads thu n fri"]
      then: {skip: {leads: [2027-01-21, 2027-01-22]}}
    - turns: ["inspection 1hr later", "birch"]
      then: {move: {birch: {2027-01-25 14:00: 2027-01-25 15:00}}}
    - turns: ["starting feb 1 daycare pickup is 5:45"]
      then: {series: {pickup: {cron: "45 17 * * 1-5", from: 2027-02-01}}}
    - turns: ["leads only mon/wed/fri from now"]
      then: {series: {leads: "0 9 * * 1,3,5"}}
    - turns: ["keys alrdy dropped off"]
      then: {delete: [keys]}
    - turns: ["scrap elm, buyer walked"]
      then: {delete: [elm]}
    - turns: ["signs on hold til further notice"]
      then: {pause: [signs]}
    - turns: ["pto thurs"]
      then: {skip: {leads: [2027-01-21], pickup: [2027-01-21], showings: [2027-01-21]}}
    - turns: ["ortho to 4:15", "[approve]", "nvm put it back"]
      then: {nothing: true}
    - turns: ["day before ortho remind me find insurance card"]
      then: {new: [{task: insurance card, at: 2027-01-26 15:30}]}
    - turns: ["remind me fri 1pm email the lender", "appraiser not lender"]
      then: {new: [{task: appraiser, at: 2027-01-22 13:00}]}
    - turns: ["remind me thu 8am get gas", "nah forget it"]
      then: {nothing: true}
    - turns: ["[fires keys]", "w client, try me 3:15"]
      then: {snooze: {keys: 2027-01-19 15:15}}
    - turns: ["[fires showings]", "[thread] 2 no shows, move oak st to fri maybe"]
      then: {answer: {showings: "2 no shows, move oak st to fri maybe"}}
    - turns: ["lol ur a lifesaver"]
      then: {nothing: true}

# Lab graduate student; Wednesday
- now: 2027-01-06 07:40
  schedules:
    cells: {task: feed the cells, cron: "0 11 * * 1,3,5"}
    labmtg: {task: lab meeting, cron: "0 14 * * 4"}
    backup: {task: back up the microscope data, cron: "0 18 * * 5"}
    iron: {task: take iron tablet, cron: "30 8 * * *"}
    words: {ask: "How many thesis words did you write?", cron: "0 20 * * 1-4"}
    abstract: {task: submit the conference abstract, at: 2027-01-15 16:00}
    library: {task: return library books, at: 2027-01-08 13:00}
    climb: {task: go climbing, cron: "0 19 * * 2", paused: true}
  dialogues:
    - turns: ["nxt wk overview"]
      then: {agenda: 2027-01-11..2027-01-17}
    - turns: ["busy on the 15th?"]
      then: {agenda: 2027-01-15}
    - turns: ["abstarct due when again"]
      then: {shows: [abstract]}
    - turns: ["cells at 1 today"]
      then: {move: {cells: {2027-01-06 11:00: 2027-01-06 13:00}}}
    - turns: ["skip next 2 lab mtgs"]
      then: {skip: {labmtg: [2027-01-07, 2027-01-14]}}
    - turns: ["this fris backup -> sat noon"]
      then: {move: {backup: {2027-01-08 18:00: 2027-01-09 12:00}}}
    - turns: ["iron 2x daily now, add 8:30pm"]
      then: {series: {iron: "30 8,20 * * *"}}
    - turns: ["lab mtg tuesdays now, same time"]
      then: {series: {labmtg: "0 14 * * 2"}}
    - turns: ["abstract deadline extended to jan 22"]
      then: {move: {abstract: {2027-01-15 16:00: 2027-01-22 16:00}}}
    - turns: ["tmrws lab mtg cancelled, prof sick"]
      then: {skip: {labmtg: [2027-01-07]}}
    - turns: ["mute thesis q til the 18th"]
      then: {skip: {words: [2027-01-06..2027-01-17]}}
    - turns: ["clear out fri, all of it"]
      then: {skip: {cells: [2027-01-08], backup: [2027-01-08], iron: [2027-01-08]}, delete: [library]}
    - turns: ["got flu, out today n tmrw"]
      then: {skip: {cells: [2027-01-06], labmtg: [2027-01-07], iron: [2027-01-06..2027-01-07], words: [2027-01-06..2027-01-07]}}
    - turns: ["skip cells fri", "skip backup fri", "undo last"]
      then: {skip: {cells: [2027-01-08]}}
    - turns: ["20 min before every lab mtg remind me grab laptop"]
      then: {new: [{task: laptop, cron: "40 13 * * 4"}]}
    - turns: ["unpause climbing + delete library one"]
      then: {resume: [climb], delete: [library]}
    - turns: ["remind me mondays 4pm autoclave tips", "weds too"]
      then: {new: [{task: autoclave, cron: "0 16 * * 1,3"}]}
    - turns: ["remind me order primers", "tmrw 10ish"]
      then: {new: [{task: primers, at: 2027-01-07 10:00}]}
    - turns: ["[fires iron]", "took it"]
      then: {done: [iron]}
    - turns: ["[fires words]", "like 350, mostly methods"]
      then: {answer: {words: "350, mostly methods"}}

# Warehouse shift lead; Thursday
- now: 2027-01-28 13:15
  schedules:
    huddle: {task: run the safety huddle, cron: "45 6 * * 1-5"}
    forklift: {task: check forklift batteries, cron: "30 15 * * 1-5"}
    timecards: {task: approve timecards, cron: "0 10 * * 5"}
    bins: {task: take the bins out, cron: "0 20 * * 0"}
    damage: {ask: "Any damaged pallets today?", cron: "30 16 * * 1-5"}
    carrier: {task: call the carrier about the claim, at: 2027-01-28 14:00}
    tires: {task: get the tires rotated, at: 2027-01-30 09:30}
    audit: {task: meet the fire marshal, at: 2027-02-03 11:00}
  dialogues:
    - turns: ["tmrw?"]
      then: {agenda: 2027-01-29}
    - turns: ["wat do i got feb 2", "day after?"]
      then: {agenda: 2027-02-03}
    - turns: ["what times the timecard ping"]
      then: {shows: [timecards]}
    - turns: ["huddle off mon feb 1"]
      then: {skip: {huddle: [2027-02-01]}}
    - turns: ["push todays forklift chk 30m"]
      then: {move: {forklift: {2027-01-28 15:30: 2027-01-28 16:00}}}
    - turns: ["bins mon nite just this once"]
      then: {move: {bins: {2027-01-31 20:00: 2027-02-01 20:00}}}
    - turns: ["drop fridays from pallet q"]
      then: {series: {damage: "30 16 * * 1-4"}}
    - turns: ["huddle 7 sharp permanently"]
      then: {series: {huddle: "0 7 * * 1-5"}}
    - turns: ["fire marshal resched, feb 5 at 2"]
      then: {move: {audit: {2027-02-03 11:00: 2027-02-05 14:00}}}
    - turns: ["kill my 2pm"]
      then: {delete: [carrier]}
    - turns: ["stop forklift pings for good"]
      then: {delete: [forklift]}
    - turns: ["vacay feb 8 thru 12"]
      then: {skip: {huddle: [2027-02-08..2027-02-12], forklift: [2027-02-08..2027-02-12], damage: [2027-02-08..2027-02-12], timecards: [2027-02-12]}}
    - turns: ["rm tires", "[approve]", "crap wrong one undo"]
      then: {nothing: true}
    - turns: ["2h after tires remind me wash truck"]
      then: {new: [{task: wash truck, at: 2027-01-30 11:30}]}
    - turns: ["skip huddle tmrw, also remind me tmrw 8am order shrink wrap"]
      then: {skip: {huddle: [2027-01-29]}, new: [{task: shrink wrap, at: 2027-01-29 08:00}]}
    - turns: ["remind me mon 1pm count dock 4", "whats on sat", "ok approve the dock one"]
      then: {new: [{task: dock 4, at: 2027-02-01 13:00}]}
    - turns: ["[fires carrier]", "no answer. again in 1h"]
      then: {snooze: {carrier: 2027-01-28 15:00}}
    - turns: ["[fires carrier]", "done. same again tue 10am"]
      then: {done: [carrier], new: [{task: carrier, at: 2027-02-02 10:00}]}
    - turns: ["[fires damage]", "busy ask l8r"]
      then: {snooze: {damage: 2027-01-28 16:50}}
    - turns: ["almost friday thank god"]
      then: {nothing: true}

# Freelance video editor; Friday
- now: 2027-01-22 09:05
  schedules:
    invoices: {task: send invoices, cron: "0 15 * * 5"}
    chase: {task: chase late invoices, cron: "0 11 * * 2"}
    walk: {task: walk Pretzel, cron: "30 12 * * *"}
    pod: {task: upload the podcast episode, cron: "0 8 * * 3"}
    hours: {ask: "Billable hours today?", cron: "0 18 * * 1-5"}
    cut: {task: send rough cut to Dana, at: 2027-01-26 17:00}
    lens: {task: return the rental lens, at: 2027-01-25 10:00}
    gran: {task: call grandma, cron: "0 17 * * 0"}
    spanish: {task: practice Spanish, cron: "0 21 * * 1,4", paused: true}
  dialogues:
    - turns: ["tues rundown"]
      then: {agenda: 2027-01-26}
    - turns: ["gimme mon thru wed"]
      then: {agenda: 2027-01-25..2027-01-27}
    - turns: ["invoice stuff, whats set"]
      then: {shows: [invoices, chase]}
    - turns: ["nxt podcast upload when", "skip that one"]
      then: {skip: {pod: [2027-01-27]}}
    - turns: ["do i have smth re lens"]
      then: {shows: [lens]}
    - turns: ["grandma 3 this sun not 5"]
      then: {move: {gran: {2027-01-24 17:00: 2027-01-24 15:00}}}
    - turns: ["no pretzel walk this wknd, sitter has him"]
      then: {skip: {walk: [2027-01-23..2027-01-24]}}
    - turns: ["pod upload thursdays 7am from now on"]
      then: {series: {pod: "0 7 * * 4"}}
    - turns: ["pretzel wkdays only"]
      then: {series: {walk: "30 12 * * 1-5"}}
    - turns: ["sent dana the rough cut last nite"]
      then: {delete: [cut]}
    - turns: ["pause the invoice one"]
      then: {asks: true}
    - turns: ["away mon, back on wed"]
      then: {skip: {walk: [2027-01-25..2027-01-26], hours: [2027-01-25..2027-01-26], chase: [2027-01-26]}}
    - turns: ["restart spanish", "who am i kidding. undo"]
      then: {nothing: true}
    - turns: ["flight thu 3pm, warn me 3 hrs b4"]
      then: {new: [{task: flight, at: 2027-01-28 12:00}]}
    - turns: ["remind me sat 10am buy ssd, sun 6pm charge batteries"]
      then: {new: [{task: ssd, at: 2027-01-23 10:00}, {task: batteries, at: 2027-01-24 18:00}]}
    - turns: ["remind me mon 2pm export reel", "[approve]", "sry tue"]
      then: {new: [{task: export reel, at: 2027-01-26 14:00}]}
    - turns: ["remind me 4pm today renew domain", "ya lgtm"]
      then: {new: [{task: renew domain, at: 2027-01-22 16:00}]}
    - turns: ["[fires invoices]", "mid render, half hr"]
      then: {snooze: {invoices: 2027-01-22 15:30}}
    - turns: ["[fires hours]", "whats on sun", "6.5 billable hrs today"]
      then: {answer: {hours: "6.5"}}
    - turns: ["yo gm"]
      then: {nothing: true}

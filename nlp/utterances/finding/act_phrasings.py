"""The words for each act, in the notation of `nlp.words.patterns`, over the plain words of `words.py`.

A semicolon ends a phrasing, and a name such as _THING is one of the `SHORTHANDS`. The longest phrasing at a
word wins. Of equals the first wins, and acts come before marks.
"""

from nlp.utterances.meanings import Act, Force

ACTS: list[tuple[Act, Force, str]] = [
    (Act.UNDO, Force.URGENT, """
        undo; undone; undoing; revert; reverse _IT; reverse [the | my] last; roll [_IT] back; rollback;
        ctrl z; do it back; (come | go | return) back in (arrear | behind); (come | go) backward;
        (return | restore | go | put | change | set | make) [_IT] [back] (to | as | like) [the] (original |
            previous | before) !(day | WEEKDAY);
        (put | change | switch | move | set | return | take | turn | get | bring | make) _IT _SOFTLY back !(on
            | by | to (SMALL | TIME | ANY_DAY) | LENGTH | tomorrow | at | in | later);
        [back] [to] (how | the way | like | as | what | where) (it | they | things | everything) was [before];
        pretend i (never | did not);
        (withdraw | cancel | retract | annul) {the | my | that | this | just | only | now | last | previous}
            (step | change | modification | edit | action | deletion | skip);
        (go | come) back (on | to) {the | this | that | last | previous} (change | modification | version |
            before);
        (did not | not) mean (to | that | it); undelete;
        take (the | that | this | my) [last] (change | one) back; reverse &(what | the); take back;
        (take | put | change) (that | the | my) last [one | change] back; withdraw;
        make (it | this | that) backwards; (cancel | annul | delete) what (you | i) [just] did; un-delete;
        restore _IT; make it [the] same (as | like) before;
        (put | set) (it | things | everything) (how | as | like | the way);
        cancel (that | the last) (last | change); scratch (that | the) last; un-do; unskip (it | that) !WORD
    """),
    (Act.UNDO, Force.NEWS, "scratch that"),
    (Act.UNDO, Force.HINT, """
        wrong one; [a | my] mistake; change back; put back; go back; want (it | that) back
    """),
    (Act.REMIND, Force.ORDER, """
        remind;
        (ping | nudge | poke | bug | nag | buzz | prod | prompt | pester | warn | alert | notify | remember |
            advise | prevent | recall | alarm | intimate) (me | us | @@ | #);
        <not wake (me | us | @@ | #); activate (a | an | one | 1) _THING &for;
        (ask | tell) (@@ | # | us); ask me; ask (the team | everyone | everybody) &(what | how | whether | if);
        (tell | message | text | dm) me &(to | at | LENGTH | in | every | half | the day | the night);
        (set | add | create | make | need | want | put | schedule | have | get | give | send) [me] [up | in]
            [please] (a | an | another | 1) [WORD] (_THING | heads up | heads-up | hint | warning | shout);
        (set | add | create | make | new) [new] (reminder | alarm | alert);
        heads up &(LENGTH | the day | half); do not let (me | us) forget;
        let me know &(LENGTH | the day | at | half); note to self; make me think; make think to &(@@ | #);
        (want | need) reminder &(to | for | at | about | on);
        (be | is) (reminded | pinged); to is warned; <i <we set one up; <the <my schedule (a | an);
        (add | create | set up | make) (a | an) [WORD] event; calendar event;
        mark &(_FEW as _FEW on my calendar);
        remind me &(when !(i | we | is | do) _FEW <due <supposed <meant <going <have <need <is to);
        <have <is <was <got <had <there <any <for <as <it <already <actually (a | an) [WORD] _THING &(at | for
            | to | in | every | tomorrow | WEEKDAY);
        (schedule | set up) a message; heads up (to | for) &(# | @@)
    """),
    (Act.LOOK, Force.ORDER, """
        what !(it | he | she | they); how (looks | look);
        (teach | inform | pass) me &(my | the | what | about); tell me how; tell me &(i | that i);
        share &(my | the | me); (want | like) to (know | grasp | understand | check);
        which !(is | means | i | we | was | he | she | they | makes | will | has | have | , | you | would | of
            course | reminds);
        when !(i | we | they | he | she | it);
        how (is | does | do | busy | full | many | much | packed | often); anything;
        any (_THING | _THINGS | plans); is (there | it | i | the | my); <i <we do (i | we);
        <i did (i | you | we); have (i | you | we); will (you | i) (is | get | still); show; view; display;
        see &(what | my | everything | all | the); (you | please) check !WORD;
        (i | we) had (something | anything); (pull | bring | look | dig) (up | out); find; search [for];
        look for; check (if | whether | my | what); (run | walk | take | talk) me through; (run | go) through;
        lay out; how !it WORD is; (tell | show) me &(WEEKDAY | next | this | the); read me [back | out];
        (tell | give) me &(if | whether | my | the | everything | all | about | tomorrow | today);
        remind me &(what | when | which); agenda; rundown; summary; summarize &(my | tomorrow | today);
        overview of; (brief | fill | catch | update) me [in | up] &(on | about | for);
        (read | print) [out] &(my | the | tomorrow | today); (got | have) (anything | something | much);
        (is | have) (something | anything); remind me of &(my | the) schedule; timetable;
        <can <could <may <should (i | we) [do | already] (have | set | got | made) (a | an) _THING &(for |
            about | on);
        set (something | anything) [up]; give me &(WEEKDAY | next | this); planning; run down; overview;
        lineup; itinerary; (looking | look | looks) like;
        schedule &(for | ? | today | tomorrow | WEEKDAY | next | this); my (schedule | day | week);
        on (my | the) (plate | calendar | docket | books | radar); exists; <can or not; where is; how come;
        confirm &my; open my (calendar | schedule | agenda); how long (until | before); who is i;
        (check | read | hear) [out] [my | the] &_THINGS
    """),
    (Act.LOOK, Force.HINT, """
        i (forgot | forget | can not remember | do not remember | wonder); looking; calendar; plans; plan for;
        program; programme; (how | what) about; coming up; due; scheduled; planned; free; busy; left
    """),
    (Act.LIST, Force.ORDER, "<the <my <to-do <shopping list; ls"),
    (Act.DETAILS, Force.URGENT, "details; describe; more (info | information); info (on | about | for)"),
    (Act.HISTORY, Force.URGENT, "history; (past | recent | previous | last) runs; runs of"),
    (Act.WHY, Force.URGENT, """
        why &(did | is | was | have | does | will | no) !(is i | is we); what happened (to | with)
    """),
    (Act.WHY, Force.HINT, "why"),
    (Act.MEMORY, Force.URGENT, "memory"),
    (Act.EXPORT, Force.URGENT, "as json; export"),
    (Act.HELP, Force.URGENT, """
        how (do | can | would | should) (i | you) !(look | have); how to; how does (this | it) work;
        what (can | do) you do
    """),
    (Act.HELP, Force.HINT, "help; usage; commands"),
    (Act.PAUSE, Force.ORDER, """
        pause; suspend; mute; silence; disable; deactivate; freeze; shelve; park;
        (on | to | in) (hold | ice | pause | standby | stand-by | stand by); close _IT;
        (turn | switch | shut) [_IT] off; (turn | switch | shut) &(_FEW off); hold !(on | up); hold off [on];
        (take | make | taking) a break;
        (let | leave | keep) &(_FEW (paused | stopped | suspended | off until));
        stop [_IT] &(for now | until); hush; (on | to) the back burner;
        put &(_FEW (to sleep | aside | on standby)); sleep _IT; halt; interrupt; inactivate;
        (temporarily | temporary) (close | stop | disable); give &(_FEW a (rest | break)); give a (rest | break) to;
        rest _IT; quiet; <is <the <my <all <show <list paused &please;
        (give | make | take | put) a pause
    """),
    (Act.RESUME, Force.ORDER, """
        resume; relaunch; (open | start) &(_FEW again); unpause; un-pause; unmute; unskip; un-skip; restart;
        reactivate; re-activate; activate; enable; re-enable; reenable; unfreeze; reinstate; revive; reopen;
        re-open; unsuspend; unhold; unsnooze; wake &(!(me | us) _FEW up);
        (fire | start | kick | pick | crank) &(_FEW (back up | up again | back on | again));
        (want | need | have | get) &(_FEW back (!WORD | please | again | on));
        (take | get) &(_FEW off (hold | pause)); retake; come back with;
        (is | it is) back (!WORD | in business | again); restore; (turn | switch) [_IT] [back] on;
        (turn | switch | put | bring) &(_FEW (back on | on again | back (. | , | please)));
        put &([the] [WORD on] (MONTH SMALL | WEEKDAY ['s]) [WORD] [WORD] back !(WORD | NUMBER));
        back on !(WEEKDAY | the NTH | MONTH | NTH | SMALL); bring back; off (hold | pause); continue;
        (up | running | going | on | open | start | active) again; start [_IT] (back | up)
    """),
    (Act.RESUME, Force.NEWS, "after all"),
    (Act.AWAY, Force.ORDER, "(take | taking) &(_FEW off)"),
    (Act.MOVE, Force.ORDER, """
        move; reschedule; shift; push; bump; postpone; delay; defer; change; switch; swap; update; edit;
        adjust; modify; slide; relocate; reprogram; replan; re-plan; rearrange; alter; amend; shove; scoot;
        nudge _IT; pull (_IT | forward); put (back | off); correct _IT; knock _IT;
        make (it | that | this | them); bring &(_IT | forward); transfer; anticipate; prepone; <in advance;
        rebook; retime
    """),
    (Act.MOVE, Force.NEWS, """
        moved; rescheduled; shifted; pushed; bumped; postponed; delayed; deferred; changed; switched; slipped;
        rebooked; reprogrammed; rearranged; remarked; transferred; relocated; extended; advanced; anticipated;
        slid; preponed; brought; wait &until; moving; changing; pushing; bringing; moves; (is | it is) now;
        (should | must | needs to | wants to | have to | need to | <i <we <there will) (is | go | come |
            happen | start);
        displaced; became; has become; <i <we <he <she <they will not work
    """),
    (Act.MOVE, Force.HINT, "put; set; make; do; pass; take"),
    (Act.REWORD, Force.URGENT, """
        (should | (ought | supposed | meant | it | that | needs | one | reminder) to | must | it) [just | only]
            (say | read)
            !(SMALL | TIME | at | WEEKDAY | tomorrow | , | .);
        (one | reminder) (say | read); it says; reword; (title | text | wording) should is;
        (change | set | make | update | edit | fix | replace) [the | its] (text | wording | message | words | title)
    """),
    (Act.RENAME, Force.URGENT, "rename; (call | name) it !(off | a day | quits)"),
    (Act.SKIP, Force.ORDER, """
        skip; skipping; (take | takes) a rest; omit; bypass; leave out; leave &(_FEW out); left out;
        make it jump; (jump | hop) over; <i <we <to miss; spare me; do without; go without;
        ignore &(the | my | today | tomorrow); jump; miss (it | out | that); sit out; pass on;
        (give | giving) &(_FEW a miss); lets miss
    """),
    (Act.CANCEL, Force.ORDER, """
        cancel; drop !(off | in | by | round | out); strike &(_FEW out); scrap; scratch; nix; ditch; axe;
        kill; stop; call off; annul; forget [about]; lose; end !of; take off; cut; strike; <to abandon;
        quit &(the | my | _IT); discontinue; terminate; retire; cross (off | out); knock off;
        (do not | no need to) worry about; no (need | point) (for | in); done with;
        can _IT (!WORD | &(for | please | then | until | today | tomorrow));
        (do not | never | no need [to] | need not | [do] not need [to] | not have to) _SOFTLY (_NAG |
            _NAGGING) [me];
        (stop | quit | no more) _NAGGING [me | us]; do not bother [with];
        (no | not) [the | a] (pain | reason | use | sense | worth | necessary | useful) [to | in | of] (_NAG |
            _NAGGING) [me];
        <i <we take _IT off !(hold | pause | ice); do not &(wake (me | us))
    """),
    (Act.CANCEL, Force.NEWS, """
        cancelled; no &(_THINGS | PLURAL_DAY | weekdays | weekends); called off;
        (given | gave | giving) up; annulled; annulated; scrapped;
        (not | no longer) _SOFTLY (happening | needed | necessary | on | required | going !(to WORD) | going
            to &(the | my) | doing | meeting | taking place);
        <did (not | no longer) _SOFTLY [is | going to] (need | needing | want | have | make | do | go); no need;
        no more !(sick | ill | busy); not more; can not make; falls out; fell through;
        got (canned | scrapped | axed | dropped | pulled); (will | does) not (happen | take place);
        not (take place | attend | attending | join | joining | coming | playing); will not is;
        (no longer | not) (relevant | actual | valid | applies);
        (is | was) (dead | canned | dropped | scratched); bailed; rained out; unnecessary; obsolete; is off;
        is over; is closed
    """),
    (Act.DELETE, Force.ORDER, """
        delete; remove; unset; (in | to) the (trash | bin | garbage); erase; get rid of; rid of;
        (trash | bin) &(the | my | both | all | _IT); discard; exclude; suppress; eliminate;
        throw (out | away); toss; dump; take out; unsubscribe; take [_IT] away; (wipe | clean) (_IT | away);
        destroy; bin _IT; chuck; junk; lose &(the | my); do away with;
        (can | could) (go | away) !(to | at | on | ahead)
    """),
    (Act.CLEAR, Force.ORDER, """
        clear [out | off]; wipe; take everything (off | out | away); empty; free up; blank; purge; nuke;
        clean (out | &(WEEKDAY | my | all | everything | tomorrow)); free &(my | me);
        scrub &(everything | all | WEEKDAY | tomorrow); make &(_FEW free)
    """),
    (Act.RUN, Force.ORDER, "run; execute; trigger; fire &(_IT | the | off); kick off"),
    (Act.CANCEL_RUN, Force.URGENT, """
        (cancel | stop | abort | kill) [the | this | that] [current] run; abort;
        <today <tomorrow <monday <tuesday <wednesday <thursday <friday <saturday <sunday 's run
    """),
    (Act.HAND_OVER, Force.URGENT, """
        hand [_IT] over; handover; reassign; over to &@@; (give | hand | transfer) _IT to &@@;
        (give | hand | transfer | pass) (the | my | our)
            &([WORD [WORD]] (standup | stand-up | retro | rotation | rota | _THING) to @@ !WORD);
        transfer ownership;
        (should | will | can) own; make @@ [the] [new] owner; is the new owner; change the owner
    """),
    (Act.ADOPT, Force.ORDER, "adopt; take over"),
    (Act.DONE, Force.NEWS, """
        <half <halfway <almost <nearly (done | finished);
        ticked; <i <to <will <we finish !WORD; <get <getting <is <not ready &(, | .);
        completed; complete; sorted; handled; (took | taken) care of; dealt with; submitted; did already;
        (is | was) (paid | sent | filed | fixed | resolved | arranged | settled | confirmed | booked);
        <i <we (is | was) in !(a | an | the | my); accomplished; crossed off; squared away; wrapped up;
        out of the way; mission accomplished; beat you to it; <you <to <please check !WORD;
        all (sent | paid | set | good now); went out; have i just; it is made; did (it | that); already;
        all set; (check | tick | cross) [_IT] off; just did;
        i did (!WORD | &(it | that | them | the | my | already | this | today | yesterday))
    """),
    (Act.SNOOZE, Force.ORDER, """
        snooze; not (now | right now | yet | at the moment);
        (try | hit | catch | call | get | ask | ping | remind | nudge | poke | bug | tell | buzz) me [up]
            [please] (again | later | back);
        <to ask &(at TIME | in LENGTH | tomorrow);
        try me; hit me with _IT; (answer | reply | respond) later; bring _IT back &(tomorrow | at | in | later);
        _NAG me &((in | at) a later | another time | some other time); _NAGGING me (again | later);
        _NAG [me] &later; another go; try again;
        (come | get | check | circle) back (to me | &(in | at | later | tomorrow));
        ((give | let) me | need) [like | another | about] &(SMALL !(times | day) | LENGTH | half | a few);
        (get | come) to (it | that | this); in a (bit | while | few); (more | extra) time;
        hold (it | that | on) &(for | until); (do | will do | handle | deal with) (it | that | this) later;
        (bit | little) later; repeat
    """),
    (Act.AWAY, Force.NEWS, """
        away; ooo; pto; vacation; holiday; holidays;
        (on | annual | yearly | parental | sick | take | taking | taken | took) leave; absence;
        out of (office | town | the office | the country); absent; sick; ill; unwell;
        (i | we) [will | shall | is going to] is _SOFTLY (out | off | away | gone | offline | unavailable);
        <went <go <goes <lay <cold <freezing <hot <warm <nice <dark <sunny <raining <lovely out &(today |
            tomorrow | WEEKDAY | next | this | all | until | from | MONTH | sick | of town);
        vacations; at a (conference | wedding | funeral | retreat | workshop); on a trip; jury duty;
        (business | work) trip; in (hospital | the hospital | surgery); under the weather;
        not (is | going to is) (here | around | in | working | at work | available);
        (i | we) (have | got | caught) [the | a] (flu | fever | covid | cold | migraine);
        (no | not) [(go | going | come | coming) [in] [to] [the]] (work | office);
        with [a] (fever | flu | migraine); (stay | staying) (home | at home | in bed); unplugged;
        off the grid; leave me alone; rest day; honeymoon; (travelling | traveling);
        not (work | working | around | here | available | reachable | at work | in the office);
        (i | we) [will] [is] not [is] in; not in (the house | office | town); (for | on) leave; ask for leave;
        (free | personal | sick) day; day off; do not disturb [me]
    """),
    (Act.AWAY, Force.HINT, "off"),
    (Act.BACK, Force.NEWS, """
        (i | we) is _SOFTLY back [home] !(on | at | WEEKDAY | tomorrow); (came | got) back early; back early;
        no longer (away | off | sick); i is not (away | off | sick) &(, | . | anymore | any more)
    """),
]  # fmt: skip

"""The words for each act and mark, in the notation of `nlp.words.patterns`, over the words of `words.py`.

A semicolon or a new line ends a phrasing. The longest phrasing at a word wins, and of equals the first here.
"""

from nlp.utterances.meanings import Act, Force, Mark

# Short names for use in the phrasings.
SHORTHANDS = {
    "_IT": "(it | that | this | them | those | these) [one | ones | reminder | change]",
    "_THING": "(reminder | alert | alarm | task | job | schedule | notification | nudge | ping | timer | watch)",
    "_THINGS": "(reminders | alerts | alarms | tasks | jobs | schedules | notifications | nudges | pings"
    " | questions | events | timers)",
    "_NAG": "(remind | ping | nudge | bug | nag | poke | bother | pester | ask | tell | notify | alert | message"
    " | warn | remember | buzz | prompt | send | disturb | text | hassle)",
    "_NAGGING": "(reminding | pinging | nudging | bugging | nagging | poking | bothering | pestering | asking"
    " | telling | notifying | alerting | messaging | sending | watching | posting | checking)",
    "_NICE": "(good | great | lovely | nice | wonderful | fine | happy | restful | safe | fab | beautiful)",
    "_RIGHT": "(good | great | right | fine | perfect | correct | ok | lovely | better | spot on)",
    "_FEW": "WORD [WORD [WORD [WORD [WORD]]]]",
    "_SOFTLY": "{just | really | exactly | totally | all | already | please | actually | now | also | still}",
}

ACTS: list[tuple[Act, Force, str]] = [
    (Act.UNDO, Force.URGENT, """
        undo; undone; undoing; revert; reverse _IT; reverse [the | my] last; roll [_IT] back; rollback; ctrl z
        (put | change | switch | move | set | return | take | turn | get | bring | make) _IT _SOFTLY back !(on | by | to (SMALL | TIME | ANY_DAY) | LENGTH)
        [back] [to] (how | the way | like | as | what | where) (it | they | things | everything) was [before]
        pretend i (never | did not); (withdraw | cancel | retract | annul) {the | my | that | this | just | only | now | last | previous} (step | change | modification | edit | action | deletion | skip)
        (go | come) back (on | to) {the | this | that | last | previous} (change | modification | version | before)
        (did not | not) mean to; undelete; take (the | that | this | my) [last] (change | one) back; reverse &(what | the); take back; (take | put | change) (that | the | my) last [one | change] back; withdraw; make (it | this | that) backwards; (cancel | annul | delete) what (you | i) [just] did; un-delete; restore _IT; (put | set) (it | things | everything) (how | as | like | the way); (bring | get) (it | that) back; cancel (that | the last) (last | change); scratch (that | the) last; un-do; unskip (it | that) !WORD
    """),
    (Act.UNDO, Force.HINT, "scratch that; wrong one; [a | my] mistake; change back; put back; go back; want (it | that) back"),
    (Act.REMIND, Force.ORDER, """
        remind; (ping | nudge | poke | bug | nag | buzz | prod | prompt | pester | warn | alert | notify | remember | advise | prevent | recall | wake) (me | us | @@ | #)
        (ask | tell) (@@ | # | us); ask me; (tell | message | text | dm) me &(to | at | LENGTH | in | every | half | the day | the night)
        (set | add | create | make | need | want | put | schedule | have | get | give | send) [me] [up | in] [please] (a | an | another | 1) [new | quick | second | extra] (_THING | heads up | heads-up | hint | warning | shout)
        (set | add | create | make | new) [new] (reminder | alarm | alert); heads up &(LENGTH | the day | half)
        do not let (me | us) forget; let me know &(LENGTH | the day | at | half); note to self; make me think; (be | is) (reminded | pinged | warned)
    """),
    (Act.LOOK, Force.ORDER, """
        what; which !(is | means | i | we | was | he | she | they | makes | will | has | have | , | you | would | of course | reminds); when !(i | we | they | he | she | it); how (is | does | do | busy | full | many | much | packed)
        anything; any (_THING | _THINGS | plans); is (there | it | i | the | my); <i <we do (i | we) ; <i did (i | you | we); have (i | you | we); will (you | i) (is | get | still)
        show; view; display; see &(what | my | everything | all | the); (pull | bring | look | dig) (up | out); find; search [for]; look for; check (if | whether | my | what)
        (run | walk | take | talk) me through; lay out; how WORD is; (tell | show) me &(WEEKDAY | next | this | the); read me [back | out]; (tell | give) me &(if | whether | my | the | everything | all | about | tomorrow | today); remind me &(what | when | which)
        agenda; rundown; summary; summarize &(my | tomorrow | today); overview of; (brief | fill | catch | update) me [in | up] &(on | about | for); (read | print) [out] &(my | the | tomorrow | today); (got | have) (anything | something | much); (is | have) (something | anything); remind me of &(my | the) schedule; timetable; <can <could <may <should (i | we) [do | already] (have | set | got | made) (a | an) _THING &(for | about | on); set (something | anything) [up]; give me &(WEEKDAY | next | this); planning; run down; overview; lineup; itinerary; (looking | look | looks) like; schedule &(for | ? | today | tomorrow | WEEKDAY | next | this); my (schedule | day | week); on (my | the) (plate | calendar | docket | books | radar)
        exists; <can or not; where is; how come
    """),
    (Act.LOOK, Force.HINT, "i (forgot | forget | can not remember | do not remember | wonder); looking; calendar; plans; plan for; program; programme; (how | what) about; coming up; due; scheduled; planned; free; busy; left"),
    (Act.LIST, Force.ORDER, "<the <my <to-do <shopping list; ls"),
    (Act.DETAILS, Force.URGENT, "details; describe; more (info | information); info (on | about | for)"),
    (Act.HISTORY, Force.URGENT, "history; (past | recent | previous | last) runs; runs of"),
    (Act.WHY, Force.URGENT, "why &(did | is | was | have | does | will | no) !(is i | is we); what happened (to | with)"),
    (Act.WHY, Force.HINT, "why"),
    (Act.MEMORY, Force.URGENT, "memory"),
    (Act.EXPORT, Force.URGENT, "as json; export"),
    (Act.HELP, Force.URGENT, "how (do | can | would | should) (i | you) !(look | have); how to; how does (this | it) work; what (can | do) you do"),
    (Act.HELP, Force.HINT, "help; usage; commands"),
    (Act.PAUSE, Force.ORDER, """
        pause; suspend; mute; silence; disable; deactivate; freeze; shelve; park; (on | to | in) (hold | ice | pause | standby | stand-by | stand by); close _IT; (turn | switch | shut) [_IT] off; (turn | switch | shut) &(_FEW off)
        hold !(on | up); hold off [on]; (take | make | taking) a break; (let | leave | keep) &(_FEW paused); stop [_IT] &(for now | until); hush; (on | to) the back burner; put &(_FEW (to sleep | aside | on standby)); sleep _IT; halt; interrupt; inactivate; (temporarily | temporary) (close | stop | disable); give &(_FEW a rest); rest _IT; quiet
    """),
    (Act.RESUME, Force.ORDER, """
        resume; unpause; un-pause; unmute; unskip; un-skip; restart; reactivate; re-activate; activate; enable; re-enable; reenable; unfreeze; reinstate; revive; reopen; re-open; unsuspend; unhold; unsnooze; wake &(_FEW up); (fire | start | kick | pick | crank) &(_FEW (back up | up again | back on | again)); (want | need | have | get) &(_FEW back (!WORD | please | again | on)); (take | get) &(_FEW off (hold | pause)); retake; come back with; (is | it is) back (!WORD | in business | again); restore
        (turn | switch) [_IT] [back] on; (turn | switch | put | bring) &(_FEW (back on | on again | back (. | , | please))); back on !(WEEKDAY | the NTH | MONTH | NTH | SMALL); bring back; off (hold | pause); continue
        (up | running | going | on | open | start | active) again; start [_IT] (back | up)
    """),
    (Act.RESUME, Force.NEWS, "after all"),
    (Act.AWAY, Force.ORDER, "(take | taking) &(_FEW off)"),
    (Act.MOVE, Force.ORDER, """
        move; reschedule; shift; push; bump; postpone; delay; defer; change; switch; swap; update; edit; adjust; modify; slide; relocate; reprogram; replan; re-plan; rearrange; alter; amend; shove; scoot; nudge _IT; pull (_IT | forward); put (back | off); correct _IT; knock _IT
        make (it | that | this | them); bring &(_IT | forward); transfer; anticipate; prepone; <in advance; rebook; retime
    """),
    (Act.MOVE, Force.NEWS, """
        moved; rescheduled; shifted; pushed; bumped; postponed; delayed; deferred; changed; switched; slipped; rebooked; reprogrammed; rearranged; remarked; transferred; relocated; extended; advanced; anticipated; slid; preponed; brought
        moving; changing; pushing; bringing; moves; (is | it is) now; (should | must | needs to | wants to | have to | need to | <i <we will) (is | go | come | happen | start)
    """),
    (Act.MOVE, Force.HINT, "put; set; make; do; pass; take"),
    (Act.REWORD, Force.URGENT, """
        (should | (ought | supposed | meant | it | that | needs | one | reminder) to | must | it) (say | read) !(SMALL | TIME | at | WEEKDAY | tomorrow | , | .); (one | reminder) (say | read); it says
        reword; (change | set | make | update | edit | fix) [the | its] (text | wording | message | words | title)
    """),
    (Act.RENAME, Force.URGENT, "rename; (call | name) it !(off | a day | quits)"),
    (Act.SKIP, Force.ORDER, "skip; skipping; omit; bypass; leave out; leave &(_FEW out); left out; make it jump; (jump | hop) over; <i <we <to miss; spare me; do without; go without; ignore &(the | my | today | tomorrow); jump; miss (it | out | that); sit out; pass on; give &(_FEW a miss); lets miss"),
    (Act.CANCEL, Force.ORDER, """
        cancel; drop !off; scrap; scratch; nix; ditch; axe; kill; stop; call off; annul; forget [about]; lose; end !of; take off; cut; strike; <to abandon; quit; discontinue; terminate; retire; cross (off | out); knock off; can _IT; (do not | no need to) worry about; no (need | point) (for | in); done with
        (do not | never | no need [to] | not need [to] | not have to) _SOFTLY (_NAG | _NAGGING) [me]; (stop | quit | no more) _NAGGING [me | us]; do not bother [with]
    """),
    (Act.CANCEL, Force.NEWS, """
        cancelled; called off; annulled; annulated; scrapped; (not | no longer) _SOFTLY (happening | needed | necessary | on | required | going | doing | meeting | taking place)
        (not | no longer) _SOFTLY [is | going to] (need | needing | want | have | make | do | go); no need; no more; can not make; falls out; fell through; got (canned | scrapped | axed | dropped | pulled); (will | does) not (happen | take place); not (take place | attend | attending | join | joining | coming | playing); will not is; (no longer | not) (relevant | actual | valid | applies); (is | was) (dead | canned | dropped | scratched); bailed; rained out; unnecessary; obsolete; is off; is over; is closed
    """),
    (Act.DELETE, Force.ORDER, "delete; remove; erase; get rid of; rid of; trash &(the | it | that | my); bin &(the | it | that | my); discard; exclude; suppress; eliminate; throw (out | away); toss; dump; take out; unsubscribe; take away; (wipe | clean) (_IT | away); destroy; bin _IT; chuck; junk; lose &(the | my); do away with; (can | could) (go | away) !(to | at | on | ahead)"),
    (Act.CLEAR, Force.ORDER, "clear; wipe; empty; free up; blank; purge; nuke; clean (out | &(WEEKDAY | my | all | everything | tomorrow)); free &(my | me); scrub &(everything | all | WEEKDAY | tomorrow); make &(_FEW free)"),
    (Act.RUN, Force.ORDER, "run; execute; trigger; fire &(_IT | the | off); kick off"),
    (Act.CANCEL_RUN, Force.URGENT, "(cancel | stop | abort | kill) [the | this | that] [current] run; abort; 's run"),
    (Act.HAND_OVER, Force.URGENT, "hand [_IT] over; handover; reassign; over to &@@; (give | hand | transfer) _IT to &@@"),
    (Act.ADOPT, Force.ORDER, "adopt; take over"),
    (Act.DONE, Force.NEWS, """
        done; ticked; finished; completed; complete; sorted; handled; (took | taken) care of; dealt with; submitted; did already; (is | was) (in | paid | sent | filed | fixed | resolved); accomplished; crossed off; squared away; wrapped up; out of the way; mission accomplished; beat you to it; check !WORD; all (sent | paid | set | good now); went out; have i just; it is made; did (it | that); already; all set
        (check | tick | cross) [_IT] off; just did; i did
    """),
    (Act.SNOOZE, Force.ORDER, """
        snooze; not (now | right now | yet | at the moment); (try | hit | catch | call | get | ask | ping | remind | nudge | poke | bug | tell | buzz) me [up] [please] (again | later | back)
        try me; try again; (come | get | check | circle) back (to me | &(in | at | later | tomorrow)); ((give | let) me | need) [like | another | about] &(SMALL !(times | day) | LENGTH | half | a few)
        (get | come) to (it | that | this); in a (bit | while | few); (more | extra) time; hold (it | that | on) &(for | until); (do | will do | handle | deal with) (it | that | this) later; (bit | little) later; one more time; repeat
    """),
    (Act.AWAY, Force.NEWS, """
        away; ooo; pto; vacation; holiday; holidays; (on | annual | parental | sick | take | taking) leave; out of (office | town | the office | the country); absent; sick; ill; unwell
        (i | we) [will | shall | is going to] is _SOFTLY (out | off | away | gone | offline | unavailable); <went <go <goes <lay out &(today | tomorrow | WEEKDAY | next | this | all | until | from | MONTH | sick | of town); vacations; at a (conference | wedding | funeral | retreat | workshop); on a trip; jury duty; (business | work) trip; in (hospital | the hospital | surgery); under the weather; not (is | going to is) (here | around | in | working | at work | available); (i | we) (have | got | caught) [the | a] (flu | fever | covid | cold | migraine); (no | not) [go to | come to] (work | office); stay (home | at home | in bed); unplugged; off the grid; leave me alone; rest day; honeymoon; (travelling | traveling); not (work | working | around | here | available | reachable | at work | in the office); (i | we) [will] [is] not [is] in; not in (the house | office | town); (for | on) leave; ask for leave; (free | personal | sick) day; day off; do not disturb [me]
    """),
    (Act.AWAY, Force.HINT, "off"),
    (Act.BACK, Force.NEWS, "(i | we) is _SOFTLY back !(on | at | WEEKDAY | tomorrow); (came | got) back early; back early; no longer (away | off | sick)"),
]  # fmt: skip

MARKS: dict[Mark, str] = {
    Mark.FILLER: """
        [do] you know what; [just so] you know; tell you what; guess what; what (is | was) i (saying | thinking); what (a | an); what the; who is i kidding; i know; hang on; hold on; hold up
        no (problem | worries | offense | offence | idea | rush | bother | answer | pressure | big deal); never know; (do | did) not know [until | for] [when | how long | what | why | if]; not sure; if you do not mind; do not mind
        change of (plan | plans); if you ask me; off the phone; what (is i | is we) (on | doing | talking); come on; go on; what is i !(doing | supposed | meant | in | down | scheduled | up | looking | going | booked | set | on for); as well as i; [may | might] as well &(get | do | ask); for once; put it off; no (conflict | clash); believe it or not; by the way; come to think of it; (a | one | 1) (sec | second | moment); turns out; right away; all right; heads up; do not forget
        all [the] day; (whole | entire) day; make sure; let me (see | think); lets see; any way; at all; is it possible; would it is; is there (a | any) (way | chance)
    """,
    Mark.YES: """
        yes; ok; sure; approve; approved; confirm; confirmed; accept; go ahead; go for it; do it; lgtm; perfect; correct; exactly; absolutely; agreed; ship it; book it; save it; set it !(to | for | at)
        (looks | sounds | seems | all | that is | it is | is) _SOFTLY _RIGHT; (that | it | this) (works | fits | will do | will work); works for me; that is (it | the one); please do !not; good to go; spot on; mm; mhm; lock it in; [that is] great; [that is] fine !WORD; good !WORD; right !WORD; yup; affirmative; (create | add | schedule | keep) it !(to | for | at | on | as); i (agree | accept | confirm); very (good | well); all good; no changes; nailed it; you got it; bingo
    """,
    Mark.NO: """
        no &(, | . | ? | wait | no | thanks | thank | sorry | i | you | make | it | just | not | do); reject; never mind; let it is; forget (it | that | about it); changed [my] mind; disregard; (not | no longer) (need | needed | necessary) !WORD; (do not | not) bother !WORD; no need !WORD; on second thought no; leave (it | that) [is]; ignore (it | that | me); leave it; keep it !(at | on)
        (do | did) not (do | delete | change | create | schedule | set | add) (it | that | this)
    """,
    Mark.NEGATION: "no; not; never; without; neither; nor; except",
    Mark.QUESTION: "?",
    Mark.THANKS: "thanks; thank you; cheers; appreciate; appreciated; (good | great | nice) (work | job | one); (great | big) help; lifesaver",
    Mark.GREETING: """
        hi; hello; hey; hiya; howdy; yo; greetings; good (morning | afternoon | evening | day); happy (WEEKDAY | new year | holidays); how (is | do) you [doing] [today]; how is (it going | things | your day); what is up &(? | . | ,)
    """,
    Mark.FAREWELL: """
        bye; goodbye; ttyl; cya; good night; take care !of; (see | talk to | speak to | catch | hear) (you | us) [again] [on | next | in the] [tomorrow | WEEKDAY | week | soon | later | morning]
        (talk | speak | chat) (tomorrow | WEEKDAY | soon | later | next week); [have] a _NICE (day | weekend | evening | night | week | one | WEEKDAY | afternoon); enjoy (the | your) (day | weekend | evening); signing off; that is all
    """,
    Mark.ABOUT_THE_BOT: "is you; do you (do | support | understand | speak | know | handle | work | ever); can you (understand | speak | handle); who (is | made | built) you",
    Mark.REQUEST: """
        (can | could | would | will) (you | we); please; lets; go ahead and; you (can | may | could); i (would like | want | need) (you to | to); (you | we) [would] better; help me [to] !(set | create)
    """,
    Mark.REGRET: "oops; ops; whoops; sorry; wait; actually; i meant; meant; wrong; my bad; typo; correction; (second | 2th) thought [s]; second thoughts",
    Mark.POINTER: "it; that; that one",
    Mark.THIS: "this !(WEEKDAY | PERIOD | weekend | PART | coming | time | once | same); this one; these",
    Mark.POINTERS: "them; those; both; [the] 2 of them; all (of them | 3 | 4)",
    Mark.THAT_DAY: "(that | those | these) [whole | entire | SMALL] (day | week | weekend | morning | evening | afternoon | night) ['s]; (both | the) SMALL day; the (whole | entire) day; this day; for (those | then)",
    Mark.POSITION: "POSITION (one | _THING | item | option); number SMALL; the (top | bottom | former | latter) [one]",
    Mark.NOUN: "_THING; one; thing; question; entry; event",
    Mark.ALL: "all [of] [my | the] [scheduled] [_THINGS | _THING | stuff | things]; [my] _THINGS; my stuff; everything (of mine | i have); every _THING; ones",
    Mark.EVERYTHING: "everything",
    Mark.PAUSED: "paused; suspended; muted",
    Mark.HERE: "here; this channel",
    Mark.SERIES: """
        <minute <hour <day <week <month from (now | (now | here | today) (on | onwards | onward | in forward | forward)) [on] [out | in]; (going | moving) forward; permanently; permanent; for good; for ever; forever; always; any (more | longer); anymore
        in [the] future; henceforth; definitively; altogether; entirely; [the] (whole | entire) (series | thing); [the] series; (every | all the) time; as a rule; constantly; in general; regularly; by default; every week from now; for the future; forward from; (from | starting) this point [on]; as the new normal; new (time | normal); each and every; definitely !WORD; ongoing; not (just | only) (this | that | the) (one | time | once | week); future ones; for all
    """,
    Mark.ONCE: """
        (just | only) [for] (this | the | that) (once | time | one | 1 time); (just | only) once; (this | that) (once | time); (1 | one) time [only]; exceptionally; (1 | one) off; one-off; as an exception; (as | by) exception; for this time; (only | just) this !(WEEKDAY | PERIOD | weekend | PART); temporarily &(to | at)
    """,
    Mark.NEXT: "next !(WEEKDAY | PERIOD | weekend | MONTH | LENGTH | few | couple | SMALL (PLURAL_DAY | weekdays)); upcoming; occurrence; instance",
    Mark.FOR_NOW: "for (now | the time is | the time being | the moment | a while | a bit); until (further notice | new order | i say); indefinitely; temporarily",
    Mark.INSTEAD: "instead !of; rather !than; better !add; prefer; too [much] (early | late | soon)",
    Mark.SAME_HOUR: "[in | at] [the] same [WORD] (time | hour) !(tomorrow | next | on); time [keep | stays | is] [the] (same | equal)",
    Mark.UNCHANGED: """
        still (on | stands | happening | need | needed | good | fine); as (usual | normal | always | is | before); (stay | stays | remain | remains) (the same | as | put | on | unchanged | normal)
        (is | stay | stays) (normal | unchanged | untouched); change nothing; do not touch; (we | i) keep
    """,
    Mark.ALSO: "also; too !(much | many); as well; add; additionally; in addition; on top",
    Mark.AGAIN: "again; once more; another",
    Mark.SAME: "same (thing | one | reminder | again | for); [do] [the] same &(on | next | tomorrow | WEEKDAY | at | in | every | the); likewise; ditto; (copy | duplicate)",
    Mark.EACH: "every &(time | one)",
    Mark.LATER: "later; more late; back",
    Mark.EARLIER: "earlier; more early; forward; sooner; up &(LENGTH | by | half | to)",
    Mark.INCLUSIVE: "inclusive; inclusively; including; included",
    Mark.NOW: "<from [right] now; immediately; straight away",
}  # fmt: skip

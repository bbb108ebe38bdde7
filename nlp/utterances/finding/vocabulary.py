"""Word lists for reading a conversation. They hold standard spellings, as `nlp.words` gives them."""

import re

from nlp.words.vocabulary import values_by_name, word_set

ID = re.compile(r"[a-z]\d[a-z\d]{6}")  # of a schedule

# The plain words, then what people type for them. An underscore separates words.
PLAIN = {
    typed: tuple(plain.split("_"))
    for typed, plain in values_by_name("""
    reminder rmdr rmndr remindr reminer rmnder; reminders rmdrs rmndrs rems; something smth sth smthg
    anything anythin anythng anyth; everything evrything everythin evth evrythng; what wat wut wht wot
    when wen whn; have hav has; is are be been; was were; from frm; forward fwd forwards fwds
    later l8r l8er ltr; delete del dlt rm; move mv mve; cancel cxl canx cncl; cancelled canceled cxld cxl'd
    skip skp; snooze snz zzz; reschedule resched; schedule sched sked; already alrdy alr alrd; them em
    that dat tht; this dis ths; only uniquely solely jst; to →; and n; every ea evry; weekly wkly
    monthly mthly mnthly; daily dly; back bk bck; again agn agen; done dun dne; should shd shld; would wld
    could cld; before b4; after aftr; earlier erlier; until untl; just jus; next nxt; also aswell; pause pse
    keep kp; change chg chng; remind rmd rmnd; tonight 2nite tn tnite; please plz pls
    never_mind nvm nevermind nm; ok k kk okay okey oki okie alright; sorry sry soz; good gd gud
    thanks thx ty thnx thanx tysm tks thks tnx; right_now rn atm; meeting mtg; appointment appt apt
    because bc cuz cos coz; vacation vacay vaca vacations; yes yep yeah yea yup ya yah ye y yeh aye
    no nope nah naw; going_to gonna; want_to wanna; got_to gotta; let_me lemme; do_not_know dunno idk
    taking takin; looking lookin; going goin; coming comin; doing doin; happening happenin; tomorrow tm
    tomorrow_'s tmrws tmrs tmws tomos; today 2dy; good_morning gm; good_night gn; without w/o; saturdays sats
    fridays fris; mondays mons; sundays suns; do_not don't; does_not doesnt; did_not didnt
    is_not isnt arent aint ain't; was_not wasnt werent; will_not wont won't shan't; can_not cant can't cannot
    have_not havent hasnt; should_not shouldnt; would_not wouldnt; could_not couldnt; what_is whats wats
    when_is whens; how_is hows; that_is thats; there_is theres; lets let's; i_is i'm; you_is youre
    they_is theyre; we_is we're; instead insted instd inst; all_right allright; about re regarding
    permanently perm perma; week weeks'
    """).items()
}
ENDINGS = {"n't": "not", "'ll": "will", "'ve": "have", "'re": "is", "'d": "would"}
# After these, 's is "is".
NOT_OWNERS = word_set("it that what there here when how who where he she one everything something nothing")
HESITATIONS = word_set("oof ach * ( )")
EMOJI = {
    emoji: word
    for word, emojis in {
        "ticked": "✅ ✔ ☑ ✓ :white_check_mark: :heavy_check_mark: :ballot_box_with_check: :done:",
        "yes": "👍 👌 :+1: :thumbsup: :ok_hand:",
        "no": "👎 ❌ :-1: :thumbsdown: :x:",
        "hello": "👋 :wave:",
        "thanks": "🙏 :pray:",
    }.items()
    for emoji in emojis.split()
}
# A word one slip away from one of these is read as it, unless it is a word itself.
OFTEN_MISTYPED = word_set("""
    cancel cancelled delete remove pause resume unpause reschedule postpone change snooze approve agenda
    schedule schedules reminders everything anything already instead vacation history
""")
NOT_TYPOS = word_set("""
    cancer cancels deleted deletes deplete removed removes remote paused pauses cause resumed resumes presume
    rescheduled postponed changed changes chance charge changer snoozed approved approves scheduled scheduler
    agendas vocation unpaused remainders passe parse pulse
""")

# A clause ends before each of these.
BREAKS = word_set("""
    , . ? - : and but so because since anyway then plus though although unless if while cause
""")

# These never help to name a schedule, and never make a task.
FILLER = word_set("""
    , . ? - : / ' 's a an the my our your his her their its mine i me myself we us you he she they him them it
    this that these those there here who whom whose what which when where why how one ones is was being have
    had having do does did doing done will would shall should can could may might must not no yes ok and or
    but so because since if then than as at on in to of for from by with without about into onto over up down
    out off until through before after during around between again also too just only even still already yet
    ever never always now anymore any some all both every other another same such more less most much many
    very really quite pretty bit little lot lots kind sort like please kindly thanks thank sorry oh ooh oops
    ops ugh argh aw well hey hi hello yo right actually anyway basically honestly maybe perhaps probably guess
    think thought suppose mean meant say said know knew want wanted wants need needs needed let lets going got
    gotten get gets getting go goes went make made put set keep take give try see look come came ahead instead
    rather way thing things stuff something anything everything nothing sure fine good great better best mind
    btw fyi lol haha plus tho though although while cause unless whatever else exactly definitely totally
    completely altogether entirely whole time times day back man mate buddy dear bot whenbot able possible
    quick quickly real wait hang hold own usual usually normally simply longer next last coming upcoming new
    old early late earlier later soon starting beginning effective commencing onwards first finally therefore
    constantly together temporarily either neither nor myself yourself today tomorrow tonight am pm
    oclock ish itself somebody sharp once inshallah correctly id date pending current active existing
""")
# Alone, one of these names a schedule only if it is plainly used as a name: "the call", "the report one".
COMMON = word_set("""
    appointment add ask book bring buy call check clean close drive drop finish fill find follow hand help
    join leave meet meeting open order pay pick place plan play post prepare read report return run send show
    start stop submit talk tell text turn update use visit walk work write change move log team home office
    people morning evening night week month house school question list today daily weekly monthly
""")
# These go with a name without making it another thing: "the dentist appointment".
OCCASIONS = word_set("""
    appointment meeting session class lesson call run visit practice check checkup pickup trip errand note
    entry event slot guy lady people business bit part booking delivery
""")
PAST_TENSES = values_by_name("""
    pay paid; send sent; take took taken; buy bought; write wrote written; give gave given; feed fed; meet met
    run ran; bring brought; drive drove; leave left; tell told; speak spoke; eat ate; drink drank; sell sold
    see saw seen; find found; swim swam; throw threw; ring rang; sweep swept; build built
""")

# Short names for use in the phrasings.
SHORTHANDS = {
    "_IT": "(it | that | this | them | those | these) [one | ones | reminder | change]",
    "_THING": "(reminder | alert | alarm | task | job | schedule | notification | nudge | ping | timer"
    " | watch)",
    "_THINGS": "(reminders | alerts | alarms | tasks | jobs | schedules | notifications | nudges | pings"
    " | questions | events | timers)",
    "_NAG": "(remind | ping | nudge | bug | nag | poke | bother | pester | ask | tell | notify | alert"
    " | message | warn | remember | buzz | prompt | send | disturb | text | hassle)",
    "_NAGGING": "(reminding | pinging | nudging | bugging | nagging | poking | bothering | pestering | asking"
    " | telling | notifying | alerting | messaging | sending | watching | posting | checking | spamming | hassling)",
    "_NICE": "(good | great | lovely | nice | wonderful | fine | happy | restful | safe | fab | beautiful)",
    "_RIGHT": "(good | great | right | fine | perfect | correct | ok | lovely | better | spot on)",
    "_FEW": "WORD [WORD [WORD [WORD [WORD]]]]",
    "_SOFTLY": "{just | really | exactly | totally | all | already | please | actually | now | also | still}",
}

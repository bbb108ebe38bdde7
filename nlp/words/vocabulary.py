"""Word lists. Patterns see only the standard spelling of each word."""


def word_set(text: str) -> set[str]:
    # Not frozen: `dict.keys() &` walks all of a frozenset, but only the keys against a set.
    return set(text.split())


def values_by_name(text: str) -> dict[str, str]:
    """The value of each name, from rows that hold a value and then its names.

    A row ends at a semicolon or with its line. An underscore in a name is a space.
    """
    values = {}
    for row in text.replace(";", "\n").strip().splitlines():
        value, *names = row.split()
        for name in names:
            values[name.replace("_", " ")] = value
    return values


WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)

# The standard spelling, then its variants. An underscore separates words that one variant stands for.
_SPELLINGS = """
monday mon; tuesday tue tues tuseday; wednesday wed weds wensday wendsday wedensday; friday fri
thursday thu thur thurs thrusday; saturday sat; sunday sun; january jan; february feb febr; march mar
april apr; june jun; july jul; august aug; september sep sept; october oct; november nov; december dec
tomorrow tmr tmrw tmw tmro tmrow tomo tomoz tomm tmoro tomoro tomorow tommorow tommorrow tommorro 2moro 2mrw
tomorrow 2morrow 2mro tomorro tomrw tomora tmmrw tmrrw tmoz tomoro morrow; today tdy 2day tday todya toady
tonight tonite tnite 2nite 2night tngt tonght; yesterday yday; the_day_after_tomorrow overmorrow
sec secs seconds; minute min mins minutes mn mnts minuts mintues minuets; hour hs hr hrs hours hous horus huors
day days dys dya dyas; week weeks wk wks weks wek weeek; month months mth mths  mnth mnths mos monht
year years yr yrs; quarter quarters qtr; fortnight fortnights; weekday wkday wkdy workweek; weekdays wkdays
weekend wknd wkend week-end; weekends wknds; business_day workday; business_days workdays
business biz; morning morn mornin mrng forenoon; afternoon arvo aft; evening evenin evng; night nite
noon nn midday mid-day noontime; noon_ish noonish; midnight mid-night midnite; lunch lunchtime
oclock o'clock o’clock; every evry evey eveyr evrey ev each; every_day everyday; every_night everynight
every_week everyweek; daily dialy daliy; yearly annually annual; fortnightly biweekly bi-weekly
bimonthly bi-monthly; semimonthly semi-monthly; half_yearly semiannually semi-annually biannually bi-annually
next nxt nex; until till til untill 'til ’til; through thru; except excl exept execpt excluding
eod cob eob; and & n; at @; around approx approximately roughly circa arnd; about abt; before b4
please pls plz plse pleease; remind remid remnd rmind remine remaind reming rmd remeind; you u ya
reminder rmdr rmndr remndr
don't dont don’t; i'd i’d; i'm im i’m; i've ive i’ve; it's it’s; let's let’s; day day's day’s
week week's week’s; hour hour's hour’s; month month's month’s; fortnight fortnight's fortnight’s
monday_wednesday_friday mwf m/w/f; monday_-_friday m-f; tuesday_thursday tth t/th tu/th; holidays hols
- – — ―; . ! ? … 。; , ，; with w/; give_me gimme; half ½
"""
SPELLINGS = {variant: tuple(standard.split("_")) for variant, standard in values_by_name(_SPELLINGS).items()}
SPELLINGS[";"] = (",",)  # the table cannot hold a semicolon

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
# "Second" is not here, as it is also a unit.
NUMBERS = values_by_name("""
1 one; 2 two; 3 three; 4 four; 5 five; 6 six; 7 seven; 8 eight; 9 nine; 10 ten; 11 eleven; 12 twelve
13 thirteen; 14 fourteen; 15 fifteen; 16 sixteen; 17 seventeen; 18 eighteen; 19 nineteen; 20 twenty
30 thirty; 40 forty fourty; 50 fifty; 60 sixty; 70 seventy; 80 eighty; 90 ninety
1th first; 3th third; 4th fourth; 5th fifth; 6th sixth; 7th seventh; 8th eighth; 9th ninth; 10th tenth
11th eleventh; 12th twelfth; 13th thirteenth; 14th fourteenth; 15th fifteenth; 16th sixteenth
17th seventeenth; 18th eighteenth; 19th nineteenth; 20th twentieth; 30th thirtieth
""")


def in_words(number: int) -> str:
    """A number from 1 to 99, as in "twenty five"."""
    for word, digits in NUMBERS.items():
        if digits == str(number):
            return word
    return f"{in_words(number - number % 10)} {in_words(number % 10)}"


# Letters that are time words only when written onto a number.
SUFFIXES = {
    "a": "am",
    "p": "pm",
    "m": "minute",
    "d": "day",
    "w": "week",
    "s": "sec",
    "y": "year",
    "mo": "month",
}

# A word one slip away from one of these is read as it, unless it is a word itself.
OFTEN_MISTYPED = (
    *WEEKDAYS,
    *(f"{day}s" for day in WEEKDAYS),
    *word_set("""january february august september october november december tomorrow tonight minutes morning
    afternoon evening midnight weekday weekdays weekend weekends monthly weekly hourly quarterly fortnight
    business everyday remind reminder starting"""),
)
# Looser shapes, for words that are mangled by more than one slip.
MANGLED = {
    "tomorrow": r"to?m+[oa]?r*[oa]?w+|to?m+o?r+o",
    "tuesday": r"t[ue]+s+e?day",
    "wednesday": r"we[dnes]{2,6}day",
    "thursday": r"th[urse]{2,5}day",
    "saturday": r"sat[aeur]{1,3}day",
}
NOT_TYPOS = word_set("""
    mouth mouths weed weeds weak sundaes sundry mourning moaning mooning morphing weakly weaken evening's
    minuses rewind remand remain reminds remainder reminded reminders staring starling stating starring
    startling busyness mondo evenings mornings afternoons quarterlies midnights minute weekender tonight's
""")

TIME_WORDS = frozenset((*WEEKDAYS, *MONTHS, *(f"{day}s" for day in WEEKDAYS))) | word_set("""
    today tomorrow tonight yesterday sec minute hour h day week month year fortnight weekday weekdays weekend
    weekends weeknight weeknights morning afternoon evening night mornings afternoons evenings nights noon
    midnight am pm oclock eod eow eom eoq eoy hourly daily nightly weekly fortnightly monthly quarterly yearly
""")
# Words that may be joined to time words by a hyphen or slash and still be read.
JOINABLE = TIME_WORDS | word_set("ish half mid to of end the next every other second last at and past an a t")

US_ZONES = word_set("eastern central mountain pacific")
DETERMINERS = word_set("the a an my our your his their its")
# Time words after these name something in the task: "a table for Friday".
TASK_PREPOSITIONS = word_set(
    "to of about for from since than re regarding called named titled into with last past"
)
# Time words after these say when something else happens: "rent is due on Friday".
EVENT_VERBS = word_set("""is are was were be it's due starts ends begins closes opens expires leaves arrives lands
    happening happens scheduled moved planned booked renews""")
EVENTS = word_set("""
    meeting call demo appointment appt flight standup interview party dinner lunch review deadline train game
    session class webinar presentation sync launch event release dentist doctor exam match birthday anniversary
""")
# These start a condition or a time. A task does not start with one.
CONDITIONS = word_set("after before when whenever once during while if unless as upon depending provided")
LIMITS = word_set(
    "except until unless but skip skipping without starting only not through barring besides apart"
)
SECOND_THOUGHTS = word_set("actually no wait sorry scratch")
TIME_STARTERS = CONDITIONS | LIMITS | word_set("at on in by every around or next from for between within ish")
SMALL_WORDS = (
    DETERMINERS
    | TASK_PREPOSITIONS
    | TIME_STARTERS
    | EVENT_VERBS
    | word_set("""
    and so that then because cause since please thanks thank thx ty cheers i i'm i'd i've we you he she they
    it this too also again ok okay via using over up out sharp instead lol asap what how whether who which
    where why preferably early late will would should can could works work latest remind me maybe just
    otherwise though anyway already really definitely asking saying telling cuz coz cos bc yeah mate haha itself
""")
)
COURTESY = word_set("""
    hey hi hello hiya yo oi ok okay so um uh oh please kindly can could would will you bot whenbot also and
    just then now actually btw thanks mate there dear quick quickly maybe do sorry alright right , . - : / * (
    )
""")
VERBS = word_set("""
    add alert analyse analyze announce answer apply approve archive ask assign attend audit back backup bake
    book bring build buy calculate call cancel change charge chase check clean clear close collect come commit
    compare compile complete confirm contact cook copy count crawl create curl delete deploy dm do download
    draft drink drive drop dump eat email empty execute export feed fetch file fill find finish fix flag flush
    follow forward gather generate get give go grab head import inspect invite join keep leave let list listen
    lock log look mail make meet merge message monitor move notify open order organize pack pay phone pick
    ping plan poll post practice prep prepare print prune publish pull purge push put query reach read reboot
    rebuild recap record refresh register remove renew reply report request reset respond restart return
    review ring rotate run save say scan schedule scrape search see send set share ship show sign speak stand
    start stop stretch submit sum summarise summarize switch sync take talk tell test text thank tidy track
    translate triage trigger try turn update upgrade upload validate verify visit wake walk warn wash watch
    water wish work write
    congratulate defrost hand hang iron mow refill transfer unload
    benchmark bump compress crunch cut deactivate decommission diff disable drain enable flip
    freeze grep install kick kill lint migrate mirror patch pause probe promote provision recycle redeploy
    reindex render rerun restore resume retry revert revoke roll scale shut snapshot spin suspend tag
    tally tear truncate unlock unpause vacuum wipe
""")
PARTS_OF_THE_DAY = word_set("morning afternoon evening night")

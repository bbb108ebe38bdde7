"""Phrasings for times of day, lengths of time and zones."""

from nlp.pieces.fields import Fields, Shade
from nlp.pieces.from_words import NAMED_MINUTES, clock, clocks, length
from nlp.pieces.phrasing import Phrasing
from nlp.pieces.piece import EXTRA, NAME, WEAK
from nlp.pieces.values import Clock, Window

_AM_OR_PM = "(COLON_TIME | SMALL) MERIDIEM"
_SHADES: dict[str, Shade] = {"early": "early", "mid": "mid", "middle": "mid", "late": "late"}


def _clocks(text: str) -> Fields:
    return {"clocks": clocks(text)}


def _part(part: str) -> Fields:
    return {"part": part}


def _window(first: str, last: str, link: str = "") -> Fields:
    fields: Fields = {"window": Window(clock(first), clock(last))}
    if link in ("to", "until") and first in ("5", "10", "20", "25") and not clock(last).past:
        # "Ten to five" is a time of day unless something repeats within the day.
        fields["or_clock"] = clock(f"{first} to {last}")
    return fields


def _hours_or_time(text: str) -> Fields:
    """ "17h30" is a time of day, and "2h30" a length."""
    return {"clocks": (clock(text),)} if clock(text).hour > 5 else {"ahead": length(text)}


def _offset(size: str, way: str) -> Fields:
    return {"offset": length(size) if way in ("from", "after", "plus") else length(size).backwards()}


def _minutes(text: str) -> Fields:
    words = text.split()
    minutes = [
        NAMED_MINUTES.get(word) or int(word) for word in words if word in NAMED_MINUTES or word.isdigit()
    ]
    if "to" in words:
        minutes = [60 - minute for minute in minutes]
    return {"minutes": tuple(minutes)}


def _vague(text: str) -> Fields:
    return {"vague": text}


def _shade(shade: str, part: str = "") -> Fields:
    fields: Fields = {"shade": next(_SHADES[word] for word in shade.split() if word in _SHADES)}
    if part:
        fields["part"] = part
    return fields


def _hours_and_minutes(text: str) -> Fields:
    """As in "in 1:30", to which seconds may be added."""
    amounts = zip(text.split(":"), ("hour", "minute", "sec"), strict=False)
    size = length(" ".join(f"{int(amount)} {unit}" for amount, unit in amounts if int(amount)))
    return {"ahead": size}


TIME_PHRASINGS = [
    Phrasing(
        "2027-03-11T09:00Z",
        "text=ISO",
        lambda text: {"instant": text.removeprefix("iso:").replace("_", "T").upper()},
    ),
    Phrasing(
        "at 9h",
        "at text=((SMALL h [TWO_DIGITS] | (LATE_DAY | DAY_HOUR) hour !(a | per | every)) MORE_TIMES)",
        _clocks,
        NAME,
    ),
    Phrasing("17h30", "text=(SMALL h TWO_DIGITS) !UNIT", _hours_or_time, NAME),
    Phrasing(
        "3pm, 9:30 and 5",
        "text=(SURE_TIME [[-] ish] MORE_TIMES)",
        _clocks,
        NAME,
    ),
    # Two times with nothing between them may be a slip and its correction.
    Phrasing(
        "8am 2pm and 8pm",
        f"text=({_AM_OR_PM} {_AM_OR_PM} [AND] {_AM_OR_PM} {{[AND] {_AM_OR_PM}}})",
        lambda text: _clocks(text.replace("am ", "am , ").replace("pm ", "pm , ")),
        NAME,
    ),
    Phrasing("10ish", "text=DIGITS [-] ish", _clocks, NAME),
    Phrasing(
        "20m", "<at !WEEKS_ON size=LENGTH", lambda size: {"ahead": length(size), "bare_length": size}, WEAK
    ),
    Phrasing("9 to 5", "first=EDGE_TIME link=TO last=EDGE_TIME", _window, WEAK),
    Phrasing("2028", "<at year=NEAR_YEAR !MEASURE", lambda year: {"vague_day": year}, WEAK),
    Phrasing("3, 9 and 5", "!(DOTTED_DATE | DAY_OF_A_MONTH) text=(TIME MORE_TIMES)", _clocks, WEAK),
    Phrasing(
        "7 in the morning",
        "text=DIGITS (in the | of [the] | at) part=PART",
        lambda text, part: {"clocks": clocks(text), "part": part},
    ),
    Phrasing(
        "at 7 and a half",
        "at hour=SMALL and [a] part=(half | quarter) !UNIT",
        lambda hour, part: _clocks(f"{part} past {hour}"),
        NAME,
    ),
    Phrasing("from 9 to 5", "(from | between) first=EDGE_TIME (TO | and) last=EDGE_TIME", _window, NAME),
    Phrasing(
        "during work hours",
        "[during | in | within] [the | my | our] (business | working | work | office) hour"
        " | during the business day",
        {"window": Window(Clock(9), Clock(17)), "office": True},
        EXTRA,
    ),
    Phrasing(
        "at :15, quarter past the hour",
        "text=(: TWO_DIGITS !(MONTH | MEASURE) {AND : TWO_DIGITS}"
        " | (half | [a] quarter | SMALL [minute]) (past | after | to) (the hour | &(every hour))"
        " | (half | [a] quarter | SMALL [minute]) past !(SMALL | NAMED_TIME) | minute SMALL) [past the hour]",
        _minutes,
        EXTRA,
    ),
    Phrasing("on the hour", "on the hour | top of the hour", {"minutes": (0,)}, EXTRA),
    Phrasing("on the half hour", "on the half hour", {"minutes": (30,)}, EXTRA),
    Phrasing("in the morning", "(in | during) [the] part=PART", _part, NAME),
    Phrasing("morning", "part=PART [of] [time]", _part, WEAK),
    Phrasing(
        "this evening",
        "[later] this (part=(PART | MERIDIEM) | eve)",
        lambda part="evening": {"relative_day": 0, "part": part},
    ),
    Phrasing("this noon", "this &NAMED_TIME", {"relative_day": 0}),
    Phrasing("this time tomorrow", "(this | same) time", {"same_time": True}, NAME),
    Phrasing("tonight", "[later] tonight", {"relative_day": 0, "part": "night"}),
    Phrasing("tomorrow eve", "eve", {"part": "evening"}, WEAK),
    Phrasing("tomorrow pm", "[in the] part=MERIDIEM", _part, WEAK),
    Phrasing("lunch", "[during | over] lunch [time | break | hour]", {"part": "lunch"}, WEAK),
    Phrasing(
        "first thing", "1th thing [in the morning] | (start | beginning) of [the] day", {"part": "morning"}
    ),
    Phrasing(
        "end of day",
        "[before [the]] (eod | last thing !at | end of [the] (BUSINESS_DAY | day | business | play | work)"
        " | close of (business | play) | day end)"
        " | end of &(today | tomorrow | [the | this] WEEKDAY)",
        {"part": "eod"},
    ),
    Phrasing(
        "late afternoon",
        "[(in | during) [the]] shade=(SHADE | mid | middle of the) [-] [in the | at] part=(PART | MERIDIEM)",
        _shade,
        NAME,
    ),
    # In "leave early tomorrow morning" it is the leaving that is early.
    Phrasing(
        "early tomorrow morning",
        "<leave <work <stay <home <in shade=SHADE &([on] (this | every | tomorrow | [THIS | NEXT] WEEKDAY) PART)",
        _shade,
        NAME,
    ),
    Phrasing(
        "Friday, early",
        "shade=SHADE [in the day] (!WORD | &(to | that | about | on | at | around | please | remind"
        " | today | tonight | tomorrow | THIS | NEXT | WEEKDAY | PART | SURE_TIME | NTH | SMALL MONTH))",
        _shade,
        EXTRA,
    ),
    Phrasing(
        "after lunch",
        "[right | just | straight] way=(after | before | post [-]) lunch [time | break] !with",
        lambda way: {"part": "before lunch" if way == "before" else "after lunch"},
        EXTRA,
    ),
    Phrasing(
        "after work",
        "text=([right | just] (after | before) (work | dinner | breakfast | bed | school) !SURE_TIME)",
        _vague,
        EXTRA,
    ),
    Phrasing(
        "dinner time",
        "text=((dinner | breakfast | bed | tea) time | bedtime | dawn | sunrise | sunset)",
        _vague,
        WEAK,
    ),
    Phrasing(
        "later",
        "text=(later [on] | soon | shortly | in a (bit | while | little while | moment | jiffy))",
        _vague,
        EXTRA,
    ),
    Phrasing(
        "in a few days",
        "text=(in (a few | few | several | some | NUMBER (or | to | -) NUMBER) UNIT)",
        lambda text: _vague(text + "s"),
    ),
    Phrasing("in -5 minutes", "in - LENGTH | LENGTH ago", {"past": True}),
    Phrasing(
        "in 90 minutes",
        "(in | after | within) [about | around | like | exactly | another | just | [the] next] size=LENGTH"
        " ['] [time] [from now | or so | later | more] !(from | before | after)",
        lambda size: {"ahead": length(size)},
    ),
    Phrasing("in 1:30", "in text=COLON_TIME !MERIDIEM [hour | h] [from now]", _hours_and_minutes),
    Phrasing(
        "in 20",
        "in [like | about] text=SMALL !(MEASURE | MONTH | /)",
        lambda text: {"ahead": length(f"{text} minute"), "unitless": True},
        WEAK,
    ),
    Phrasing(
        "2 hours from now",
        "<again <then <and [in] size=LENGTH (from now | later | hence | out | ['] time)"
        " | (+ | now (+ | plus)) plus=LENGTH",
        lambda size="", plus="": {"ahead": length(size or plus)},
    ),
    Phrasing(
        "15 minutes before",
        "[<check <log <sign <clock <dial <join in] size=LENGTH"
        " way=(from | after | before | prior [to] | ahead [of] | earlier | early"
        " | beforehand | in advance [of])",
        _offset,
    ),
    Phrasing("plus 2 days", "way=(plus | minus) size=LENGTH", _offset, EXTRA),
    Phrasing("the day before", "size=(day | week) way=(before | after | prior to)", _offset, NAME),
    Phrasing(
        "the night before",
        "part=(night | evening) before",
        lambda part: {"part": part, **_offset("day", "before")},
    ),
    Phrasing(
        "2 nights before",
        "count=SMALL (nights | evenings) before",
        lambda count: {"part": "night", **_offset(f"{count} day", "before")},
    ),
    Phrasing(
        "PT, Berlin time",
        "[in] name=ZONE [time | zone]",
        lambda name: {"zone": name.removeprefix("zone:").replace("~", " ")},
        EXTRA,
    ),
    Phrasing("my time", "(my | local | our) [local] (time | timezone) [zone] | local", {"zone": ""}, EXTRA),
    Phrasing(
        "his time",
        "whose=(his | her | their) (time !(sheet | sheets | off | card | cards) | timezone) [zone]",
        lambda whose: {"zone": f"{whose} time"},
        EXTRA,
    ),
    Phrasing("the second 1:30 of the night", "the second time", {"fold": True}, EXTRA),
    Phrasing(
        "sharp",
        "sharp | on the dot | exactly | or so | ish | at the (latest | earliest) | latest | itself | onwards | onward"
        " | included | inclusive",
        {},
        EXTRA,
    ),
]

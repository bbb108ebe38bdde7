"""Rules for days and dates."""

import re

from .named_days import FIXED, MOVABLE
from .rule import Rule, Strength
from .values import Fields, Length, date_of, day_kind, months, number, positions, weekdays, year_of

NAME, WEAK = Strength.NAME, Strength.WEAK
_PERIODS = {"eow": "week", "eom": "month", "eoq": "quarter", "eoy": "year"}


def _weekdays(days: str, which: str = "") -> Fields:
    fields: Fields = {"weekdays": weekdays(days)}
    if which:
        fields["which"] = "next" if which in ("next ", "following ") else "this"
    elif "s " in days:
        fields["repeat"] = True
    return fields


def _weekday_and_day(days: str, day: str) -> Fields:
    return {"weekdays": weekdays(days), "monthdays": (number(day.strip()),)}


def _date(month: str, day: str, year: str | None = None, more: str = "") -> Fields:
    others = [date_of(month, word, year) for word in more.split() if word[0].isdigit()]
    return {"dates": (date_of(month, day, year), *others)}


def _date_range(month: str, first: str, last: str, year: str | None = None) -> Fields:
    return {"start": _date(month, first, year), "until": _date(month, last, year)}


def _numeric(text: str) -> Fields:
    parts = re.findall(r"\d+", text)
    if len(parts) == 1:
        parts = [text[:4], text[4:6], text[6:8]]
    if len(parts[0]) == 4:
        return {"dates": (tuple(map(int, parts)),)}
    return {"numeric": (int(parts[0]), int(parts[1]), year_of("".join(parts[2:])))}


def _period(unit: str, which: str = "") -> tuple[str, int]:
    return unit.split()[-1], int(which in ("next ", "following "))


def _edge(edge: str, unit: str = "", which: str = "", month: str = "", year: str | None = None) -> Fields:
    fields: Fields = {
        "edge": {"end ": "end", "close ": "end", "middle ": "mid", "mid ": "mid"}.get(edge, "start")
    }
    return fields | (
        {"months": months(month), "year": year_of(year)} if month else {"period": _period(unit, which)}
    )


DAY_RULES = [
    Rule("today", "today", {"plus": 0}),
    Rule("tomorrow", "tomorrow", {"plus": 1}),
    Rule("the next day", "next day", {"plus": 1}, NAME),
    Rule("the day after tomorrow", "day after tomorrow", {"plus": 2}),
    Rule(
        "yesterday",
        "yesterday | (last | this past) (WEEKDAY | night | PERIOD | weekend) !(of (the | every | MONTH"
        " | THIS | NEXT))",
        {"past": True},
        NAME,
    ),
    Rule("next Friday, Mon/Wed", "[which=(THIS | NEXT)] days=WEEKDAYS", _weekdays, NAME),
    Rule("from Monday to Friday", "from days=(WEEKDAY TO WEEKDAY)", _weekdays),
    Rule(
        "Friday after next",
        "days=WEEKDAY after next",
        lambda days: {**_weekdays(days), "period": ("week", 2)},
    ),
    Rule(
        "Friday week",
        "days=WEEKDAY size=(week | fortnight) !(after | of | SMALL)",
        lambda days, size: {**_weekdays(days), "offset": Length(days=7 if size == "week " else 14)},
    ),
    Rule("a week on Friday", "(a | 1) week [on] &(WEEKDAY | today | tomorrow)", {"offset": Length(days=7)}),
    Rule(
        "two Sundays from now",
        "n=SMALL days=(PLURAL_DAY | WEEKDAY) (from now | later)",
        lambda n, days: {"weekdays": weekdays(days), "which": "later", "offset": Length(days=7 * int(n) - 7)},
    ),
    Rule(
        "the weekend",
        "[over | during] [the] [which=(THIS | NEXT)] weekend",
        lambda which="": {**_weekdays("saturday ", which), "weekend": True},
        NAME,
    ),
    Rule(
        "next week",
        "[of | in | during] [the] which=(THIS | NEXT) unit=PERIOD",
        lambda which, unit: {"period": _period(unit, which)},
        NAME,
    ),
    Rule(
        "the week after next",
        "[of] [the] unit=PERIOD after next | next to next other=PERIOD",
        lambda unit="", other="": {"period": ((unit or other).split()[-1], 2)},
    ),
    Rule(
        "early next week",
        "text=((early | late | later) (THIS | NEXT) PERIOD)",
        lambda text: {"vague_day": text.strip()},
    ),
    Rule(
        "end of the month",
        "[before the | before] edge=(end | close | start | beginning | middle | mid) [of | -] [the]"
        " ([which=(THIS | NEXT)] unit=PERIOD | month=MONTH [year=IN_YEAR])",
        _edge,
        NAME,
    ),
    Rule("month end", "unit=(month | quarter | year) [-] edge=end", _edge, NAME),
    Rule("EOW", "word=(eow | eom | eoq | eoy)", lambda word: _edge("end ", _PERIODS[word.strip()]), NAME),
    Rule(
        "March 3, 2028",
        "[next] month=MONTH [. | - | / | , &NTH] [the] day=DAY_NUMBER more={((and | ,) NTH"
        " | and SMALL !MEASURE) !(times | MONTH)} [year=IN_YEAR]",
        _date,
        NAME,
    ),
    Rule(
        "3rd of March",
        "[next] day=(ORDINAL | SMALL) more={AND [the] (NTH | SMALL)} [day] [of | . | - | /] month=MONTH"
        " !(DAY_NUMBER !(TO | AND)) [[.] year=IN_YEAR]",
        _date,
        NAME,
    ),
    Rule(
        "3rd of March 9",
        "day=(ORDINAL [of] | SMALL of) month=MONTH",
        lambda day, month: _date(month, day.split()[0]),
        NAME,
    ),
    Rule("3-Mar-28", "day=SMALL (- | /) month=MONTH (- | /) year=SMALL !MEASURE", _date, NAME),
    Rule("2028-Mar-3", "year=YEAR [- | /] month=MONTH [- | /] day=DAY_NUMBER", _date, NAME),
    Rule("2028/3/Mar", "year=YEAR (- | /) day=SMALL (- | /) month=MONTH", _date, NAME),
    Rule("Mar-2028-3", "month=MONTH - year=YEAR - day=SMALL", _date, NAME),
    Rule("3-2028-Mar", "day=SMALL - year=YEAR - month=MONTH", _date, NAME),
    Rule(
        "Friday of the first week of", "kind=WEEKDAY (of | in) the which=POSITION week &(of | in)", day_kind
    ),
    Rule(
        "the first week of March, on Friday",
        "which=POSITION week (of | in) month=MONTH [.] [,] on kind=WEEKDAY",
        lambda which, month, kind: {**day_kind(which, kind), "months": months(month)},
    ),
    Rule(
        "the first week of March",
        "text=(POSITION week (of | in) (MONTH | (the | THIS | NEXT) month))",
        lambda text: {"vague_day": text.strip()},
    ),
    Rule(
        "March 3 to 7",
        "[from] month=MONTH first=DAY_NUMBER TO [the] last=DAY_NUMBER !MONTH [year=IN_YEAR]",
        _date_range,
        NAME,
    ),
    Rule(
        "3-7 March",
        "[from] [the] first=DAY_NUMBER TO [the] last=(NTH | SMALL) [of] month=MONTH [year=IN_YEAR]",
        _date_range,
        NAME,
    ),
    Rule(
        "2028-03-04, 4/5/28",
        "text=(YEAR (- | /) SMALL (- | /) SMALL | SMALL / SMALL / (YEAR | SMALL) | SMALL - SMALL - (YEAR"
        " | SMALL)"
        " | DOT_DATE) !MERIDIEM",
        _numeric,
        NAME,
    ),
    Rule("20280304", "text=PACKED_DATE", _numeric, WEAK),
    Rule("4/5", "[next] text=(SMALL / SMALL) !MEASURE", _numeric, NAME),
    Rule("on 22.4", "on [the] text=(DOT_DAY | SMALL - SMALL) !MEASURE", _numeric, NAME),
    Rule(
        "the 5th, 1st and 15th",
        "days=(ORDINAL {AND [the] POSITION}) [day]",
        lambda days: {"monthdays": positions(days)},
        WEAK,
    ),
    Rule(
        "on 15",
        "on [the] [day] days=SMALL !(MEASURE | MONTH | / | - | of MONTH)",
        lambda days: {"monthdays": (int(days),)},
        WEAK,
    ),
    Rule(
        "Friday the 13th",
        "days=WEEKDAY [,] [the] day=(NTH | second) !(MONTH | of | thing | day | DAY_KIND)",
        _weekday_and_day,
        NAME,
    ),
    Rule("last Friday of", "which=POSITIONS kind=DAY_KIND &(of | in MONTH | every)", day_kind, NAME),
    Rule("the last Friday", "the which=last kind=WEEKDAY", day_kind, WEAK),
    Rule("the 3rd business day", "which=POSITIONS kind=DAY_KIND", day_kind, WEAK),
    Rule(
        "Monday 21",
        "days=WEEKDAY day=LATE_DAY !(MEASURE | MONTH | of | / | - | TWO_DIGITS)",
        _weekday_and_day,
        NAME,
    ),
    Rule(
        "the 15th of",
        "days=POSITIONS &(of (the | every | THIS | NEXT) PERIOD)",
        lambda days: {"monthdays": positions(days)},
        NAME,
    ),
    Rule(
        "next business day",
        "next (BUSINESS_DAY | weekday)",
        {"plus": 0, "offset": Length(workdays=1)},
    ),
    Rule(
        "in March",
        "(in | of | during | throughout | THIS"
        " | NEXT) [the month of] month=MONTHS !DAY_NUMBER [year=IN_YEAR]",
        lambda month, year=None: {"months": months(month), "year": year_of(year)},
        NAME,
    ),
    Rule(
        "March",
        "month=MONTHS [year=IN_YEAR]",
        lambda month, year=None: {"months": months(month), "year": year_of(year)},
        WEAK,
    ),
    *(
        Rule(
            name,
            f"[next] ({name}) [year=IN_YEAR]",
            lambda year=None, day=day: {"dates": ((year_of(year), *day),)},
            WEAK,
        )
        for name, day in FIXED.items()
    ),
    *(
        Rule(
            name,
            f"[next] ({name}) [year=IN_YEAR]",
            lambda year=None, name=name: {"holiday": name, "year": year_of(year)},
            WEAK,
        )
        for name in MOVABLE
    ),
]

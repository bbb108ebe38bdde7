"""Which one day some fields name."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta

from nlp.pieces.fields import TWO_TIMES
from nlp.pieces.named_days import MOVABLE
from nlp.pieces.values import Fields, Length
from nlp.reading import Choice, Unclear
from scheduler.timing import Days, Workdays
from scheduler.timing.rules import month_length
from scheduler.timing.words import DAY_NAMES, MONTH_NAMES, ordinal

from .resolver import Resolver

DateParts = tuple[int | None, int, int]
PAST = "That is in the past. When do you mean?"


def shift(day: date, by: Length, workdays: Workdays) -> date:
    if by.months:
        year, month = divmod(day.year * 12 + day.month - 1 + by.months, 12)
        day = date(year, month + 1, min(day.day, month_length(year, month + 1)))
    day += timedelta(by.days)
    if abs(by.workdays) > 1000:
        raise OverflowError
    step = timedelta(1 if by.workdays > 0 else -1)
    for _ in range(abs(by.workdays)):
        day += step
        while not workdays.works(day):
            day += step
    return day


def dates_of(fields: Fields, resolver: Resolver) -> tuple[DateParts, ...]:
    """The calendar dates in the fields, each of which exists in some year."""
    dates: tuple[DateParts, ...] = fields.get("dates", ())
    if "numeric_date" in fields:
        a, b, year = fields["numeric_date"]
        orders = {"mdy": (year, a, b), "dmy": (year, b, a)}
        valid = {order: parts for order, parts in orders.items() if _exists(*parts)}
        if not valid:
            raise Unclear(f"There is no such date as {a}/{b}. Which day do you mean?")
        if len(set(valid.values())) > 1 and not resolver.context.date_order:
            names = [f"{MONTH_NAMES[m]} {d}{f', {year}' if year else ''}" for _, m, d in valid.values()]
            role = fields.get("bound_word", "")
            raise Unclear(
                f"Is {a}/{b} {' or '.join(names)}?", *(Choice(n, f"{role} {n}".strip()) for n in names)
            )
        dates = (valid.get(resolver.context.date_order or "") or next(iter(valid.values())),)
    for year, month, day in dates:
        if not _exists(year, month, day):
            name = f"{MONTH_NAMES[month]} {day}" if 1 <= month <= 12 else f"{month}-{day}"
            raise Unclear(f"There is no {name}{f' in {year}' if year else ''}. Which day do you mean?")
    return dates


def _exists(year: int | None, month: int, day: int) -> bool:
    return 1 <= month <= 12 and 1 <= day <= month_length(year or 2000, month)


def span_of(fields: Fields, resolver: Resolver) -> tuple[date, date] | None:
    """The first and last day of the week, month, quarter or year that is named."""
    today = fields.get("said_on", resolver.today)
    unit, later = fields.get("period", (None, 0))
    if "note" in fields:
        resolver.assume(fields["note"])
    if months := fields.get("months"):
        year = fields.get("year") or today.year + (later if unit == "year" else months[-1] < today.month)
        if unit not in (None, "year") and not (
            unit == "month" and months == ((today.month + later - 1) % 12 + 1,)
        ):
            raise Unclear(TWO_TIMES, unread=True)
        last_year = year + (months[-1] < months[0])
        if not fields.get("year") and months[0] > months[-1] >= today.month:
            year, last_year = year - 1, year
        return date(year, months[0], 1), date(last_year, months[-1], month_length(last_year, months[-1]))
    if unit == "week":
        monday = today + timedelta(7 * later - today.weekday())
        return monday, monday + timedelta(6)
    if unit:
        size = {"month": 1, "quarter": 3, "year": 12}[unit]
        first = shift(
            date(today.year, today.month - (today.month - 1) % size, 1), Length(size * later), Workdays()
        )
        return first, shift(first, Length(size, -1), Workdays())
    return None


def find_day(
    fields: Fields, resolver: Resolver, is_ahead: Callable[[date], bool] = lambda _: True
) -> date | None:
    """The day named, if any. `is_ahead` says whether the hour is still to come on a given day."""
    today: date = fields.get("said_on", resolver.today)
    if "past" in fields:
        raise Unclear(PAST)
    if "vague_day" in fields:
        if fields["vague_day"].isdigit():
            raise Unclear(f"Which day in {fields['vague_day']}? Give me the date with its year.")
        raise Unclear(f"Which day is “{fields['vague_day']}”?")
    if "beside" in fields:  # "the Friday before Christmas"
        weekday, way = fields["beside"]
        day = find_day({name: fields[name] for name in fields.keys() - {"beside"}}, resolver)
        return day and day + timedelta(way * ((way * (weekday - day.weekday()) - 1) % 7 + 1))
    weekdays = fields.get("weekdays")
    day = _named_day(fields, resolver, today)
    # "3 weeks from today on Friday". People differ on which week a Sunday is in.
    weeks = any(offset := fields.get("offset", ())) and offset.days % 7 == 0 and offset.days == sum(offset)
    if day and (span := span_of({**fields, "year": day.year}, resolver)) and not span[0] <= day <= span[1]:
        raise Unclear(TWO_TIMES, unread=True)
    if day and weekdays and ("ahead" in fields or (weeks and 6 not in (weekdays[0], day.weekday()))):
        return day + timedelta(weekdays[0] - day.weekday())
    if day:
        if weekdays and day.weekday() not in weekdays:
            other = day + timedelta((weekdays[0] - day.weekday() + 3) % 7 - 3)
            raise Unclear(
                f"{resolver.say(day)[5:]} is a {DAY_NAMES[day.weekday()]}. Which day do you mean?",
                *(resolver.say(option) for option in (day, other) if option >= today),
            )
        return day
    if span := span_of(fields, resolver):
        return _day_within(fields, resolver, *span, is_ahead)
    if weekdays and not fields.keys() & {"nth", "monthdays"}:
        return _weekday(fields, resolver, today, is_ahead)
    if not fields.keys() & {"monthdays", "nth"}:
        return None
    if weekdays and "monthdays" in fields:
        return _weekday_and_number(fields, resolver, today)
    day = next(_matching(fields, resolver, today, today + timedelta(1500)), None)
    if not day:
        raise Unclear("No month has such a day. Which day do you mean?")
    return day


def _named_day(fields: Fields, resolver: Resolver, today: date) -> date | None:
    found = set()
    if "relative_day" in fields:
        found.add(today + timedelta(fields["relative_day"]))
    if "ahead" in fields:
        later_day = shift(today, fields["ahead"], workdays_of(fields, resolver))
        if fields["ahead"].months and "monthdays" in fields:  # "in 2 months on the 16th"
            first = later_day.replace(day=1)
            later_day = _day_within(fields, resolver, first, shift(first, Length(1, -1), Workdays()), bool)
        found.add(later_day)
    unit, later = fields.get("period", (None, 0))
    years = [today.year + later] if unit == "year" else range(today.year, today.year + 9)
    if "holiday" in fields:
        days = map(MOVABLE[fields["holiday"]], [fields["year"]] if fields["year"] else years)
        if not (day := next((day for day in days if day and (day >= today or fields["year"])), None)):
            raise Unclear("I don't have that holiday's date. Which day is it?")
        found.add(day)
    for year, month, number in dates_of(fields, resolver)[:1]:
        options = [date(y, month, number) for y in ([year] if year else years) if _exists(y, month, number)]
        if not options:
            raise Unclear("That year has no February 29. Which day do you mean?")
        found.add(next((day for day in options if day >= today), options[0]))
    if len(found) > 1 or any(day.day not in fields.get("monthdays", (day.day,)) for day in found):
        raise Unclear(
            "I see two different days there. Which one do you mean?", *map(resolver.say, sorted(found))
        )
    return found.pop() if found else None


def workdays_of(fields: Fields, resolver: Resolver) -> Workdays:
    workdays = resolver.context.workdays
    return replace(workdays, country=fields["country"]) if "country" in fields else workdays


def _matching(fields: Fields, resolver: Resolver, first: date, last: date) -> Iterator[date]:
    for number in fields.get("monthdays", ()):
        if not 1 <= abs(number) <= 31:
            raise Unclear(f"No month has a {ordinal(number)}. Which day do you mean?")
    days = Days(
        **{name: fields[name] for name in ("weekdays", "monthdays", "nth", "business") if name in fields}
    )
    for index in range(first.year * 12 + first.month - 1, last.year * 12 + last.month):
        year, month = index // 12, index % 12 + 1
        # Naming the month keeps "the 30th" from moving to February 28.
        for number in replace(days, months=(month,)).in_month(year, month, workdays_of(fields, resolver)):
            if first <= (day := date(year, month, number)) <= last:
                yield day


def _day_within(
    fields: Fields, resolver: Resolver, first: date, last: date, is_ahead: Callable[[date], bool]
) -> date:
    week, edge = (last - first).days == 6, fields.get("edge")
    if fields.keys() & {"weekdays", "monthdays", "nth"}:
        if not week and not fields.keys() & {"monthdays", "nth"}:
            raise Unclear(f"Which {DAY_NAMES[fields['weekdays'][0]]} do you mean? Give me the date.")
        if not (day := next(_matching(fields, resolver, first, last), None)):
            raise Unclear(
                f"There is no such day from {resolver.say(first)} to {resolver.say(last)}. Which do you mean?"
            )
        if day < resolver.today and "months" in fields and not fields.get("year") and "period" not in fields:
            return find_day({**fields, "year": first.year + 1}, resolver) or day
        return day
    if edge == "last":
        return last
    if edge == "end":
        day = last - timedelta(2 * week)
        return day + timedelta(7) if week and day < resolver.today else day
    if edge == "mid":
        if (last - first).days > 31:
            raise Unclear("Which day do you mean?")
        resolver.assume(f"the middle of the {'week is Wednesday' if week else 'month is the 15th'}")
        return first + timedelta(2 if week else 14)
    if first <= resolver.today and not is_ahead(first) and "bound_word" not in fields:
        if edge and "period" in fields:
            return last + timedelta(1)
        raise Unclear(f"Which day, between now and {resolver.say(last)}?")
    return first


def _weekday(fields: Fields, resolver: Resolver, today: date, is_ahead: Callable[[date], bool]) -> date:
    weekday = fields["weekdays"][0]
    day = today + timedelta((weekday - today.weekday()) % 7)
    if day == today and (fields.get("which") == "later" or not is_ahead(day)):
        day += timedelta(7)
    if fields.get("which") == "next":
        nearest, day = day, today + timedelta(7 + weekday - today.weekday())
        if nearest not in (day, today):
            note = f"next {DAY_NAMES[weekday]} means {resolver.say(day)[5:]}"
            other = None if fields.keys() & {"bound_word", "offset"} else resolver.say(nearest)
            resolver.assume(note, other)
    elif "weekend" in fields and today.weekday() >= 5 and day != today and "bound_word" not in fields:
        options = [today + timedelta(6 - today.weekday()), day]
        raise Unclear("It is the weekend now. Which day do you mean?", *map(resolver.say, options))
    return day


def _weekday_and_number(fields: Fields, resolver: Resolver, today: date) -> date:
    """As in "Friday the 13th". If the next 13th is no Friday, one of the two is probably a slip."""
    plain = next(_matching({"monthdays": fields["monthdays"]}, resolver, today, today + timedelta(100)))
    if plain.weekday() in fields["weekdays"]:
        return plain
    both = next(_matching(fields, resolver, today, today + timedelta(1000)), plain)
    near = plain + timedelta((fields["weekdays"][0] - plain.weekday() + 3) % 7 - 3)
    raise Unclear(
        f"The next {ordinal(plain.day)} is a {DAY_NAMES[plain.weekday()]}. Which day do you mean?",
        *(resolver.say(day) for day in sorted({plain, near, both}) if day >= today),
    )

"""Choose which time words are the schedule and which belong to the task."""

from . import vocabulary as v
from .pieces import BOUND_KEYS, DAY_KEYS, TIME_KEYS, Piece, clashes
from .reading import Choice, Unclear
from .rules import Strength
from .tokens import Tokens
from .values import DAY, Fields

Run = list[Piece]
_PARTICLE_VERBS = v.words("stop drop swing come pop")
_UNITS = v.words("sec minute hour day week month year fortnight")


def _fields(run: Run) -> Fields:
    return {name: value for piece in run for name, value in piece.fields.items()}


def _has_preposition(piece: Piece, tokens: Tokens) -> bool:
    return any(word != "the" for word in piece.prefix) or tokens.words[piece.start] in (
        "in",
        "on",
        "from",
        "between",
    )


def _noun_follows(piece: Piece, tokens: Tokens) -> bool:
    word = tokens.word(piece.end)
    return len(word) > 1 and word[0].isalpha() and word not in v.SMALL_WORDS


def _modifies_noun(run: Run, tokens: Tokens) -> bool:
    """ "the Friday 3pm demo", "on the 5th floor", "at 10 Downing Street"."""
    first = run[0]
    if first.strength in (Strength.SURE, Strength.EXTRA) or not _noun_follows(run[-1], tokens):
        return False
    if any(_has_preposition(piece, tokens) or piece.link for piece in run[1:]):
        return False
    the = "the" in tokens.words[first.start : first.start + 2]
    return the or not _has_preposition(first, tokens) or (len(run) == 1 and first.strength is Strength.WEAK)


def _trim_end(run: Run, tokens: Tokens, in_task: bool) -> Run:
    """Drop the last pieces if they open the task: "tomorrow lunch with Sam", "at 5, 3 boxes"."""
    while run:
        last, word = run[-1], tokens.word(run[-1].end)
        noun = _noun_follows(last, tokens) and word not in v.VERBS
        loose = len(run) > 1 and not _has_preposition(last, tokens) and not tokens.splits_a_word(last.start)
        names = last.fields.keys()
        if tokens.splits_a_word(last.end):
            pass
        elif not loose or last.strength is Strength.SURE:
            break
        elif last.fields.get("part") == "lunch":
            if word in ("to", "that", "about", "remind") or (
                not word and not last.link and "clocks" not in _fields(run)
            ):
                break
        elif clashes(_fields(run[:-1]), last.fields) and "and" not in last.link:
            if not noun and last.strength is Strength.NAME:
                break
        elif last.strength is Strength.WEAK and "clocks" in names:
            if not (noun and (word.endswith("s") or last.link or in_task)):
                break
        elif not (
            noun and (last.link or not names & {"clocks", "part", "weekdays", "dates", "zone", "monthdays"})
        ):
            break
        run = run[:-1]
    return run


def trim_head(run: Run, runs: list[Run], tokens: Tokens) -> Run:
    """The part of a run before the task that is surely about the schedule."""
    if not (run := _trim_end(run, tokens, in_task=False)):
        return run
    first, word = run[0], tokens.word(run[-1].end)
    bare = not _has_preposition(first, tokens)
    if first.fields.get("part") == "lunch" and bare and tokens.word(first.start - 1) != "me":
        return []
    if not first.fields or (
        first.strength is Strength.WEAK
        and len(run) == 1
        and bare
        and word not in ("to", "that", "", "reminder", "timer")
        and not ("bare_length" in first.fields and word in v.VERBS)
    ):
        return []
    if "zone" in first.fields and len(run) == 1 and _noun_follows(first, tokens):
        return []
    if (
        _modifies_noun(run, tokens)
        and word not in v.VERBS
        and word != "reminder"
        and (bare or "the" in first.prefix)
    ):
        # "Friday report, every Monday at 9"
        later = [
            other for other in runs if other[0].start > run[-1].end and other[0].strength is not Strength.WEAK
        ]
        if any(
            clashes(_fields(run), _fields(other), strict=True)
            or ("every" in first.fields and _fields(other).keys() & {"repeat", "plus"})
            for other in later
        ):
            return []
    return run


def _standing(run: Run, tokens: Tokens, body: range) -> list[tuple[Run, str]]:
    """A run inside the task as parts, each "free", "described" ("is due Friday") or "owned" ("for Friday")."""
    run = _trim_end(run, tokens, in_task=True)
    while run:
        first = run[0]
        _release_particle(first, tokens)
        before = tokens.word(first.start - 1) if first.start > body.start else ""
        prepositioned = _has_preposition(first, tokens) and "for" not in first.prefix
        after_determiner = not prepositioned and (
            before in v.DETERMINERS
            or (
                "the" in first.prefix
                and not first.fields.keys()
                & {"monthdays", "nth", "dates", "edge", "weekend", "period", "plus", "offset", "weekdays"}
            )
        )
        marked = before in (",", "-", ":", "(") or (
            "the" in first.prefix
            and "monthdays" in first.fields
            and first.end - first.start == 2
            and (len(run) > 1 or first.end == body.stop)
            and tokens.words[first.end - 1] != "second"
            and before not in v.VERBS
        )
        weak = first.strength is Strength.WEAK and not prepositioned and not marked
        if len(run) > 1 and "part" in first.fields and tokens.words[first.end - 1] == "of":
            weak = after_determiner = False
        if (
            tokens.splits_a_word(first.start)
            or weak
            or (after_determiner and first.strength is not Strength.SURE and not _modifies_noun(run, tokens))
        ):
            run = run[1:]
            continue
        if first.strength is Strength.EXTRA and len(run) > 1:
            if "repeat" not in _fields(run) or not first.fields.keys() & {
                "start",
                "until",
                "skip",
                "window",
                "minutes",
            }:
                if first.fields.keys() & {"start", "until", "before", "after"} and not any(
                    p.strength is Strength.SURE for p in run
                ):
                    return [(run, "owned")]
                run = run[1:]
                continue
        if _modifies_noun(run, tokens):
            return []
        named_day = first.strength is not Strength.SURE or first.fields.keys() & {"plus", "dates"}
        owned = (
            "for" in first.prefix
            or (
                named_day
                and not prepositioned
                and before in v.OWNERS
                and first.strength is not Strength.EXTRA
            )
            or "past" in first.fields
        )
        if not owned and before not in v.DESCRIBERS:
            return [(run, "free")]
        size = next(
            (
                n
                for n in range(1, len(run))
                if clashes(_fields(run[:n]), run[n].fields, strict=True)
                or ("repeat" in run[n].fields and owned)
                or "," in run[n].link
            ),
            len(run),
        )
        return [(run[:size], "owned" if owned else "described"), *_standing(run[size:], tokens, body)]
    return []


def _release_particle(piece: Piece, tokens: Tokens) -> None:
    """Leave "on" and "by" with their verbs: "turn the heating on tomorrow", "stop by tonight"."""
    if len(piece.prefix) == 1 and (
        (
            piece.prefix[0] == "on"
            and piece.strength is Strength.SURE
            and tokens.words[piece.start + 1] in ("today", "tomorrow", "tonight", "in", "every", "this")
        )
        or (piece.prefix[0] == "by" and tokens.word(piece.start - 1) in _PARTICLE_VERBS)
        or piece.prefix[0] in ("come", "say")
    ):
        piece.start, piece.prefix = piece.start + 1, ()


def choose(head: list[Run], body: list[Run], tokens: Tokens, span: range, joiner: str) -> list[Run]:
    """The runs that make up the schedule, in order. Those before the task always do."""
    parts = [part for run in body for part in _standing(run, tokens, span)]
    extras = [
        run
        for run, standing in parts
        if standing == "free" and all(p.strength is Strength.EXTRA for p in run)
    ]
    free = [run for run, standing in parts if standing == "free" and run not in extras]
    chosen = list(head)
    said = _fields([piece for run in head for piece in run])
    if said.keys() <= {"offset", "part"} and "offset" in said and parts:
        return [*head, *(run for run, _ in parts[-1:])]  # "10 minutes before the call at 3"
    if not said.keys() - BOUND_KEYS - {"zone"}:
        described = [run for run, standing in parts if standing == "described"]
        if not free and len(described) == 1:
            free = described
        elif not free and (
            options := [run for run, _ in parts if "past" not in run[0].fields and run not in extras]
        ):
            if not any(tokens.word(i) in ("schedule", "set", "book") for i in span[:1]) or joiner:
                raise Unclear("When should I remind you?", *(_as_choice(run, tokens) for run in options[:3]))
            free = options[:1]
        elif not free:
            free = [run for run, _ in parts if "past" in run[0].fields][:1] or [
                run for run in extras if run[0].fields.keys() & {"before", "after", "vague"}
            ][:1]
        if free:
            chosen.append(free.pop(0))
    for run in free:
        if _joins(chosen, run, tokens, span, joiner, bool(head)):
            chosen.append(run)
    said = _fields([piece for run in chosen for piece in run])
    chosen += [run for run in extras if run not in chosen and _adds(said, run, tokens, span)]
    return sorted(chosen, key=lambda run: run[0].start)


def _as_choice(run: Run, tokens: Tokens) -> Choice:
    text = tokens.source(run[0].start + ("for" in run[0].prefix), run[-1].end)
    return Choice(text, text)


def _joins(chosen: list[Run], run: Run, tokens: Tokens, span: range, joiner: str, headed: bool) -> bool:
    """Whether a later run completes the schedule, as in "tomorrow remind me to call Sam at 3"."""
    said, more = _fields([piece for other in chosen for piece in other]), _fields(run)
    between = tokens.words[max(span.start, chosen[-1][-1].end) : run[0].start]
    clause = joiner in ("that", "before") or any(
        word in ("that", "because", "since", "if", "whether", "what", "who")
        for word in between[1:] + between[:1] * (not headed)
    )
    topic = joiner in ("about", "of", "re", "regarding", "for") or any(
        word in ("about", "for", "regarding", "re", "before") for word in between
    )
    both = Unclear(
        "I see two times there. When should I remind you?",
        *(_as_choice(r, tokens) for r in (chosen[-1], run)),
    )
    hours = [
        bool(f.keys() & {"clocks", "pace"} or ("ahead" in f and f["ahead"].seconds)) for f in (said, more)
    ]
    days = [bool(f.keys() & DAY_KEYS or "repeat" in f) for f in (said, more)]
    narrows = (
        "repeat" in said
        and not more.keys()
        - {"weekdays", "repeat", "business", "monthdays", "nth", "window", "clocks", "zone", "part"}
        - BOUND_KEYS
        and not said.keys() & more.keys() - {"repeat"}
        and said.get("every", (1, ""))[1] != "day"
    )
    if (
        clashes(said, more, strict=True)
        or (all(days) and not narrows)
        or (all(hours) and not narrows)
        or ("part" in more and hours[0] and not days[1] and topic)
    ):
        if headed and "repeat" in more and "repeat" not in said and not (clause or topic or hours[0]):
            raise Unclear("Should that happen once, or repeat?", *both.choices)
        if headed or clause or topic:
            return False
        raise both
    if "repeat" in more and not clause:
        return True
    if joiner == "before":
        raise Unclear("Which day should I remind you?", "today", _as_choice(run, tokens))
    if clause and not (days[1] and "i" in between[:1]):
        return days[1] and "repeat" in more and joiner != "that"
    if "by" in run[0].prefix and headed and not days[0]:
        return False  # "at 9 to finish the report by Friday"
    if topic and (days[1] or between[-1:] and between[-1] in v.EVENTS):
        text = _as_choice(run, tokens).reply
        keep = Choice(f"No, {_as_choice(chosen[-1], tokens).label}", "as it is")
        raise Unclear(f"Is “{text}” when I should remind you?", Choice(f"Yes, {text}", text), keep)
    return True


def _adds(said: Fields, run: Run, tokens: Tokens, span: range) -> bool:
    """Whether a bound or zone inside the task is the schedule's."""
    more = _fields(run)
    if run[-1].end != span.stop or said.keys() & more.keys() - {"skip"}:
        return False
    if "zone" in more:
        return more["zone"].endswith("time") or tokens.word(run[0].start - 1) in (",", "(")
    if "vague" in more:
        return bool(said) and not said.keys() & (TIME_KEYS | {"ahead"})
    if "before" in more or "after" in more:
        return "pace" in said
    if "lasts" in more:
        return _outlasts(more, said)
    return (
        "repeat" in said
        and bool(more)
        and "holidays" not in more
        and ("pace" in said or not more.keys() & TIME_KEYS)
    )


def _outlasts(more: Fields, said: Fields) -> bool:
    """ "For 10 minutes" is how long the task takes unless the repeat is quicker."""
    span = more["lasts"]
    return "repeat" in said and (any(span[:3]) or span.seconds > said.get("pace", DAY))


def leftover(chosen: list[Run], tokens: Tokens, span: range, led: bool) -> str:
    """Words in the task that seem to change the time but were not understood."""
    said = _fields([piece for run in chosen for piece in run])
    exact = bool(said.keys() & {"clocks", "pace", "instant", "cron"} or "ahead" in said)
    inside = {index for run in chosen for index in range(run[0].start, run[-1].end)}
    for run in chosen:
        start, end = run[0].start, run[-1].end
        if start not in span:
            continue
        index = end + (tokens.word(end) in (",", "(", "-"))
        word, following = (
            tokens.word(index) if index in span and index not in inside else "",
            tokens.word(index + 1),
        )
        timeish = (
            following[:1].isdigit()
            or following in v.TIME_WORDS
            or following in ("every", "again", "at", "next")
        )
        if (
            (word in v.LIMITS and "repeat" in said and word not in ("without", "not", "only", "but"))
            or (word in ("after", "before", "when", "once", "during") and not exact and "part" not in said)
            or (
                word
                in ("or", "and", "at", "around", "but", "not", "only", "to", "then", "plus", "+", "every")
                and timeish
            )
            or (word in v.TIME_WORDS and word not in v.MONTHS)
            or (word[:1].isdigit() and (index + 1 == span.stop or following in v.TIME_WORDS))
            or word == "every"
        ):
            return tokens.source(index, min(index + 5, span.stop))
        before = tokens.word(start - 1) if start - 1 in span and start - 1 not in inside else ""
        if (
            before in ("every", "other", "next", "not", "except")
            or (
                before in ("or", "and")
                and (tokens.word(start - 2) in v.TIME_WORDS or tokens.word(start - 2)[:1].isdigit())
                and before == "or"
            )
            or tokens.splits_a_word(start)
        ):
            return tokens.source(max(span.start, start - 2), end)
    headed = any(run[0].start < span.start for run in chosen)
    for index in span:
        word = tokens.words[index]
        if index in inside:
            continue
        if not led and word in v.FOREIGN_TIME_WORDS:
            return tokens.source(span.start, span.stop)
        if headed and exact and said.keys() & DAY_KEYS:
            break
        near = tokens.words[max(span.start, index - 3) : index]
        if word in _UNITS and ("every" in near or (not chosen and "in" in near)) and not headed:
            return tokens.source(index - len(near), index + 1)
        if not exact and word[0] == "'" and near[-1:] == ["at"]:
            return tokens.source(index - 1, index + 1)
    return ""

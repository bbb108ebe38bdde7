"""A request whose time leans on the talk around it is put in plainer words, and split again."""

from nlp.asides import rewording
from nlp.asides.conditions import BESIDE_A_TIME, note_on
from nlp.asides.kinds_of_days import KindOfDays, kind_of_days
from nlp.pieces.fields import DAY_KEYS, has_hour
from nlp.pieces.find import find_chains
from nlp.pieces.piece import WEAK
from nlp.pieces.values import DAILY
from nlp.reading import Choice, Unclear
from nlp.sentence.choose import KEEP
from nlp.sentence.sentence import Joiner, Sentence
from nlp.sentence.split import split
from nlp.words.quotes import quotation
from nlp.words.tokenizer import tokenize


def in_plain_words(sentence: Sentence) -> Sentence:
    if sentence.kind == "work":
        return sentence
    if sentence.unplaced:
        _take_condition_into_task(sentence)
    if text := _with_those_days_named(sentence) or _with_bound_by_its_date(sentence):
        return split(text)
    days = kind_of_days(sentence.tokens, sentence.chains)
    if days is None or sentence.remark_at(days.words.start):
        return sentence
    is_in_news = sentence.joiner is Joiner.THAT and days.words.start > sentence.span.start
    return sentence if is_in_news else _without_kind_of_days(sentence, days)


def _take_condition_into_task(sentence: Sentence) -> None:
    """One that comes before the task, beside a time that is whole: "if it's dry, remind me tomorrow at 9"."""
    condition = sentence.unplaced
    tokens = tokenize(condition)
    if not BESIDE_A_TIME.is_at(tokens, 0) or not sentence.task or condition in sentence.task:
        return
    sentence.task = f"{sentence.task} ({condition})"
    has_a_time_of_its_own = any(chain[0].strength is not WEAK for chain in find_chains(tokens))
    if has_hour(sentence.fields) and not has_a_time_of_its_own:
        sentence.unplaced, sentence.note = "", note_on(condition)


def _with_those_days_named(sentence: Sentence) -> str | None:
    talk = [sentence.aside, *sentence.remarks]
    if sentence.joiner is Joiner.TASK_FIRST:
        talk.append(sentence.span)
    chains = [chain for chain in sentence.chains if any(chain[0].start in words for words in talk)]
    return rewording.with_those_days_named(sentence.tokens, chains)


def _with_bound_by_its_date(sentence: Sentence) -> str | None:
    if "repeat" not in sentence.fields or sentence.joiner is Joiner.THAT:
        return None
    chains = [chain for chain in sentence.chains if not sentence.remark_at(chain[0].start)]
    return rewording.with_bound_by_its_date(sentence.tokens, chains)


def _without_kind_of_days(sentence: Sentence, days: KindOfDays) -> Sentence:
    """Ask which they are, unless the request names days too."""
    tokens = sentence.tokens
    plain = split(rewording.replaced(tokens, days.words, ""))
    said, typed = plain.fields, tokens.source(days.words.start, days.words.stop)
    if said.keys() & DAY_KEYS and (said.get("every") != DAILY or "weekdays" in said):
        # "On gym days (Mon and Wed)" spells them out, and "every Monday on gym days" has a condition.
        if any("weekdays" in piece.fields and piece.start >= days.words.start for piece in plain.pieces):
            return plain
        if "repeat" not in said:
            return sentence
        plain.task, plain.note = f"{plain.task} ({typed})", note_on(typed)
    elif not (plain.problem and said):
        plain.problem = Unclear(
            f"Which days do you mean by {quotation(typed)}?", *_usual_days(plain, days, typed)
        )
    return plain


def _usual_days(plain: Sentence, days: KindOfDays, typed: str) -> list[Choice | str]:
    choices: list[Choice | str] = ["every weekday", "every day"]
    if days.part != "day":
        choices = [f"every weekday {days.part}", f"every {days.part}"]
    if days.part == "night":
        choices.insert(0, "every Sunday to Thursday night")
    if has_hour(plain.fields) and "repeat" not in plain.fields and "every" not in typed.lower():
        choices.append(Choice("Just once", KEEP))
    return choices

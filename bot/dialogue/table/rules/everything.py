"""Rules for what touches all of a person's schedules: time away, a cleared day, another zone."""

import nlp
from bot.boundary import commands
from bot.dialogue.table.focus import Expects
from bot.dialogue.table.situation import Decision, Situation, behind_a_card
from bot.results.base import Remark, Remarked
from nlp.talk import short_answers
from nlp.utterances.finding.time_phrase import Role, TimePhrase
from nlp.utterances.hours_of_a_day import with_hours_joined
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.utterance import Utterance
from nlp.words.patterns import Pattern
from scheduler.model.definition import Kind
from scheduler.model.periods import Period

_ALL = (Mark.ALL, Mark.EVERYTHING)
_LEAVING_OUT = (Act.SKIP, Act.CANCEL, Act.PAUSE, Act.DELETE, Act.AWAY, None)
_OF_ONE_MEMBER = ("for @@", "skip @@", "@@ from", "@@ skips", "@@ can skip", "@@ will skip", "@@ is skipping")
# A mention, or any word that may be a name.
_SOMEBODY = (
    "(@@ | <the <this <that <our <next <last !(it | that | this | there | you | the | what | anything | everything"
    " | today | tomorrow | tonight | yesterday | weekend | ANY_DAY | MONTH | PERIOD | PART) WORD)"
)
_THEIR_AGENDA = Pattern(
    f"{_SOMEBODY} (' s | 's) (agenda | schedule | schedules | calendar | reminders | day | week | plate)"
    f" | what [reminders] (does | will) {_SOMEBODY} have | what (have | is | 's) {_SOMEBODY} got"
    f" | is {_SOMEBODY} (free | busy) | what is @@ doing"
    f" | (does | have | has) {_SOMEBODY} (have | got) (anything | any reminders)"
)
_SENT_TO_THEM = Pattern(f"what [reminders] (have | did) i (send | sent | set) (to | for) {_SOMEBODY}")
_SPARING = Pattern(
    "except [for] | apart from | other than | besides | (everything | all) but"
    " | (keep [on] reminding me | (still | only | just) remind me) (about | of | to) | keep | i still (need | want)"
)


def for_a_colleague(situation: Situation) -> Decision | None:
    """ "@sam is off today" is not about the speaker, and "no standup for @sam" is not about everybody."""
    said = situation.said
    if situation.focus.cards_are_last or situation.focus.questions:
        return None
    is_only_news = said.is_one_clause and not (said.parsed.names or said.points or said.says("i", "we", "me"))
    if is_only_news and short_answers.tells_of_another_away(said.text):
        return Remarked(remark=Remark.ONLY_THEY_CAN)
    if not (said.clause.says("@@") and said.times):
        return None
    if said.parsed.has(Act.AWAY) and not (said.targets or said.is_order):
        is_for_them = said.parsed.opening in ("@@", "mark") and not said.says("i", "we", "me")
    else:
        named = (situation.shelf.get(id) for target in said.targets for id in target.ids)
        is_a_standup = any(known and known.kind is Kind.STANDUP for known in named)
        is_for_them = is_a_standup and said.act in _LEAVING_OUT and said.clause.says(*_OF_ONE_MEMBER)
    return Remarked(remark=Remark.ONLY_THEY_CAN) if is_for_them else None


def agenda_of_a_colleague(situation: Situation) -> Decision | None:
    """The speaker's own agenda would pass for the answer to "what does @lee have today?"."""
    said, parsed = situation.said, situation.said.parsed
    is_a_look = said.act in (Act.LOOK, Act.LIST) or (said.act is None and said.has(Mark.QUESTION))
    if not is_a_look or parsed.names or situation.focus.in_thread:
        return None
    form = _SENT_TO_THEM if said.says("i", "my", "we") else _THEIR_AGENDA
    starts = (index for index in parsed.span if not any(map(str.isdigit, parsed.tokens.words[index])))
    is_theirs = any(form.match(parsed.tokens, index) for index in starts)
    return Remarked(remark=Remark.ONLY_THEY_SEE) if is_theirs else None


def away(situation: Situation) -> Decision | None:
    said = situation.said
    is_about_them = said.verb in ("i", "we") or (said.verb == "taking" and said.clause.says("i is"))
    if (said.names_directly and not is_about_them) or said.has_repeat:
        return None
    if said.points and situation.focus.subject and said.parsed.opening != "i":
        return None  # "it's off on Friday"
    if said.says("working", "wfh") and not said.parsed.has(Act.AWAY, Mark.NEGATION):
        return None  # to be working from home is no time off
    if periods := _time_off(situation):
        return commands.GoAway(periods=periods)
    return Remarked(remark=Remark.AWAY_WHEN) if said.is_bare else None


def trip(situation: Situation) -> Decision | None:
    """Such as "we fly to Rome on Friday, back on Sunday", whose "back" puts nothing off."""
    said, parsed = situation.said, situation.said.parsed
    days = [time for time in parsed.times if time.has_day_to_come]
    if (
        said.act is not None
        or said.points
        or parsed.names
        or situation.focus.cards_are_last
        or len(days) != 2
    ):
        return None
    is_theirs = parsed.clause_of(days[0]).says("i", "we") and bool(parsed.clause_of(days[0]).loose)
    has_a_return = days[1].role is Role.UNTIL and parsed.clause_of(days[1]).says("back", "returning", "home")
    if not (is_theirs and has_a_return) or situation.focus.expects is Expects.ANSWER:
        return None
    periods = situation.time_off(days)
    return commands.GoAway(periods=periods) if periods else None


def away_but_for_some(situation: Situation) -> Decision | None:
    """Such as "I'm sick today, cancel everything except my pills" and "off on Friday, but keep the pills"."""
    parsed = situation.said.parsed
    if not parsed.names or not parsed.has(Act.AWAY):
        return None
    start = next((index for index in parsed.span if _SPARING.is_at(parsed.tokens, index)), parsed.span.stop)
    absence, rest = parsed.before(start), parsed.from_word(_SPARING.skip(parsed.tokens, start))
    if not (absence.has(Act.AWAY) and rest.names) or absence.names or rest.times or len(rest.loose) > 1:
        return None
    periods = situation.time_off([time for time in absence.times if not (time.is_past or time.repeats)])
    if not periods or rest.acts or rest.has(Mark.NEGATION):
        return None
    spared = {id for name in rest.names for id in name.ids}
    return commands.GoAway(periods=periods, spared=tuple(sorted(spared)))


def come_back(situation: Situation) -> Decision | None:
    return commands.ComeBack() if situation.said.is_bare else behind_a_card(commands.ComeBack())


def call_off_all(situation: Situation) -> Decision | None:
    """Such as "pause all my reminders", "wipe Thursday" and "no reminders tomorrow"."""
    said = situation.said
    means_the_agenda = said.has(Mark.POINTERS) and situation.focus.expects is Expects.ANOTHER_DAY
    if means_the_agenda and not (said.targets or said.times) and _clears(said):
        return commands.ClearPeriods(periods=situation.focus.periods)  # "delete them", after an agenda
    if said.targets and (said.has(Mark.POINTERS) or said.says("except", "but the", "but my", "apart from")):
        return None  # "the gym and the vet, both of these reminders"
    if said.wants_repeats is not None:
        return None  # they are picked one by one
    if said.names_directly or not (said.has(*_ALL) or _names_only_days(situation)):
        return None
    periods = _time_off(situation) or situation.that_day
    if not _clears(said):
        return commands.GoAway(periods=periods) if periods else _pause_all(said)
    if periods:
        return commands.ClearPeriods(periods=periods)
    return commands.Remove(mine=True) if said.has(*_ALL) and said.is_bare and not said.times else None


def resume_all(situation: Situation) -> Decision | None:
    said = situation.said
    if said.targets or not said.has(*_ALL) or said.wants_repeats is not None:
        return None
    if _is_the_workspace(said):
        return commands.Resume(everything=True)
    return behind_a_card(commands.Resume(mine=True))


def change_zone(situation: Situation) -> Decision | None:
    """Such as "move all my reminders to Berlin time" and "I'm on Lisbon time now"."""
    said = situation.said
    if said.targets or said.has_hour or not (said.has(*_ALL) or said.says("i", "my time")):
        return None
    if said.wants_repeats is not None:
        return None  # it would move the others too
    named = [time.fields["zone"] for time in said.parsed.times if time.has_only("zone")]
    if not named and said.has(*_ALL) and said.act is Act.MOVE:
        named = [said.text.rpartition(" to ")[2].strip(" .!")]
    for words in named:
        if words and (zone := nlp.find_zone(words)):
            return commands.ChangeZone(zone=zone)
    return None


def _names_only_days(situation: Situation) -> bool:
    said = situation.said
    has_an_hour = any(time.has_clock for time in with_hours_joined(said.times))
    if said.unknown or not (said.times or situation.that_day) or has_an_hour:
        return False
    if said.says("plans", "calendar") and not said.targets:
        return True
    may_point = said.has(Mark.THAT_DAY) or (said.act is Act.CLEAR and not situation.focus.subject)
    if said.has(Mark.POINTERS) or (said.points and not may_point):
        return False
    return said.act is Act.CLEAR or not (said.targets or situation.focus.schedule_ids)


def _time_off(situation: Situation) -> tuple[Period, ...]:
    said = situation.said
    ahead = [time for time in said.parsed.times if not time.is_past and not time.repeats]
    if not all(time.is_a_month for time in ahead):
        ahead = [time for time in ahead if not time.is_a_month]  # "I haven't been home since August"
    near = [time for time in ahead if any(time.words == one.words for one in said.times)]
    if all(time.role is Role.UNTIL for time in near):
        return situation.time_off(ahead)  # its first day may be in another clause
    if _is_an_afterthought(said, near):
        near = near[:-1]
    ends = [time for time in ahead if time.role is Role.UNTIL and time.has_day and time not in near]
    return situation.time_off([*near, *ends])


def _is_an_afterthought(said: Utterance, times: list[TimePhrase]) -> bool:
    """As the last time is in "from the 3rd to the 7th, I fly home on the 8th"."""
    *others, last = times
    clause = said.parsed.clause_of(last)
    has_a_subject = clause.says("i") or "i" in said.parsed.from_word(last.words.stop).words[:2]
    follows_a_range = any(time.role in (Role.TO, Role.THROUGH) for time in others)
    return follows_a_range and last.role is Role.PLAIN and has_a_subject and len(clause.times) == 1


def _clears(said: Utterance) -> bool:
    """As "cancel tomorrow" does. "Don't remind me tomorrow" only asks for quiet."""
    if said.act is not Act.CANCEL:
        return said.act in (Act.CLEAR, Act.DELETE)
    assert said.cue
    return said.force is Force.ORDER and len(said.cue.words) == 1 and not said.says("stop")


def _is_the_workspace(said: Utterance) -> bool:
    """Only these very words reach other people's schedules."""
    words = [word for word in said.parsed.words if word not in (".", ",", "please")]
    return words[-1] == "everything" and words[-2:-1] in (["pause"], ["stop"], ["resume"], ["unpause"])


def _pause_all(said: Utterance) -> Decision | None:
    if said.act is not Act.PAUSE and said.parsed.opening != "stop":
        return None
    if _is_the_workspace(said):
        return commands.Pause(everything=True)
    return behind_a_card(commands.Pause(mine=True))

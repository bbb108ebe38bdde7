"""Rules for what touches all of a person's schedules: time away, a cleared day, another zone."""

import nlp
from bot.boundary import commands
from bot.dialogue.table.rules import steering
from bot.dialogue.table.situation import Decision, Situation, behind_a_card
from bot.results.base import Remark, Remarked
from nlp.utterances.finding.times import Role
from nlp.utterances.meanings import Act, Force, Mark
from nlp.utterances.ranking import Closeness
from scheduler.model.periods import Period

_ALL = (Mark.ALL, Mark.EVERYTHING)


def away(situation: Situation) -> Decision | None:
    said = situation.said
    if (said.targets and said.closeness is Closeness.DIRECT) or any(time.repeats for time in said.times):
        return None
    if said.points and situation.focus.subject and not said.parsed.tokens.line.startswith("i "):
        return None  # "it's off on Friday"
    if periods := _periods(situation):
        return commands.GoAway(periods=periods)
    return Remarked(remark=Remark.AWAY_WHEN) if said.is_bare else None


def back(situation: Situation) -> Decision | None:
    return commands.ComeBack() if situation.said.is_bare else behind_a_card(commands.ComeBack())


def call_off_all(situation: Situation) -> Decision | None:
    """ "Pause all my reminders", "wipe Thursday", "no reminders tomorrow"."""
    said = situation.said
    names_one = bool(said.targets) and (
        said.closeness is Closeness.DIRECT or not (said.has(*_ALL) or said.act is Act.CLEAR)
    )
    if names_one or (said.unknown and not said.has(*_ALL)):
        return None
    names_only_days = (said.has(Mark.THAT_DAY) or not said.points) and (
        said.act is Act.CLEAR or not situation.focus.schedule_ids
    )
    if not (
        said.has(*_ALL)
        or (names_only_days and said.times and not any("clocks" in one.fields for one in said.times))
    ):
        return None
    periods = _periods(situation)
    if said.act in (Act.CLEAR, Act.DELETE) or (said.act is Act.CANCEL and _cancels(situation)):
        if periods:
            return commands.ClearPeriods(periods=periods)
        return commands.Remove(mine=True) if said.has(*_ALL) and said.is_bare else None
    return _silence(situation, periods)


def resume_all(situation: Situation) -> Decision | None:
    said = situation.said
    if said.targets or not said.has(*_ALL):
        return None
    command = commands.Resume(everything=True) if _is_the_workspace(situation) else commands.Resume(mine=True)
    return command if command.everything else behind_a_card(command)


def change_zone(situation: Situation) -> Decision | None:
    """ "Move all my reminders to Berlin time", "I'm in Lisbon now"."""
    said = situation.said
    zones = [time.fields["zone"] for time in said.parsed.times if time.fields.keys() == {"zone"}]
    is_about_all = (
        said.has(*_ALL) or "my time" in said.parsed.tokens.line or " i " in f" {said.parsed.tokens.line}"
    )
    if said.targets or not is_about_all or any(time.has_hour for time in said.times):
        return None
    if not zones and said.has(*_ALL) and said.act is Act.MOVE:
        zones = [said.text.rpartition(" to ")[2].strip(" .!")]
    zone = next(filter(None, (nlp.find_zone(words) for words in zones if words)), None)
    return commands.ChangeZone(zone=zone) if zone else None


def _periods(situation: Situation) -> tuple[Period, ...]:
    said = situation.said
    ahead = [time for time in said.parsed.times if "past" not in time.fields and not time.repeats]
    near = [time for time in ahead if any(time.words == one.words for one in said.times)]
    if any(time.role in (Role.TO, Role.THROUGH) for time in near[:-1]) and near[-1].role is Role.PLAIN:
        last_clause = said.parsed.clause_at(near[-1].words.start)
        near = (
            near[:-1]
            if "i" in said.parsed.tokens.words[last_clause.span.start : last_clause.span.stop]
            and len(last_clause.times) == 1
            else near
        )
    ends = [time for time in ahead if time.role is Role.UNTIL and time not in near]
    return steering.inclusive_periods(situation, [*near, *ends] if near else ahead)


def _cancels(situation: Situation) -> bool:
    """ "Cancel tomorrow" clears it, and "don't remind me tomorrow" only asks for quiet."""
    said = situation.said
    assert said.cue
    return said.force is Force.ORDER and len(said.cue.words) == 1 and "stop " not in said.parsed.tokens.line


def _is_the_workspace(situation: Situation) -> bool:
    return situation.said.parsed.tokens.line.rstrip(" .").removesuffix(" please").split()[-2:] in (
        [verb, "everything"] for verb in ("pause", "stop", "resume", "unpause")
    )


def _silence(situation: Situation, periods: tuple[Period, ...]) -> Decision | None:
    said = situation.said
    is_a_pause = said.act is Act.PAUSE or said.parsed.tokens.word(0) == "stop"
    if periods:
        return commands.GoAway(periods=periods)
    if not is_a_pause:
        return None
    if _is_the_workspace(situation):
        return commands.Pause(everything=True)
    return behind_a_card(commands.Pause(mine=True))

"""What cannot be done with a stand-up or a rotation, and the nearest things that can."""

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.message import Button, Message
from bot.boundary.reply import Reply
from bot.results.summaries import ScheduleSummary
from bot.results.teams import Guidance, Topic
from bot.views.reader import Reader
from nlp.teams.limits import Limit
from scheduler.model.definition import Kind
from scheduler.model.rotations.turns import takes_turns
from scheduler.model.text import without_notifying

_SENTENCES: dict[Topic | Limit, str] = {
    Topic.NOT_FOLLOWED: "I can't tell what you want done with this one, so I changed nothing.",
    Topic.NOT_ASKED: (
        "That looks like your answers, but no question is open, so I have not kept it."
        " Choose “Answer now”, and send it again."
    ),
    Topic.NEW_STANDUP: (
        "You have no stand-up yet, and I can run one: I ask each person by direct message, and post a summary."
        " Say who and when, as in “run a standup for #ops every weekday at 9:30”."
    ),
    Topic.NEW_ROTATION: (
        "You have no rotation yet. Say who and when, as in"
        " “set up an on-call rotation with @sam, @kim and me every Monday at 9”."
    ),
    Topic.FOR_EVERYBODY: (
        "You named one person, and that would be for everybody, so I changed nothing."
        " People can also tell me themselves, as in “I'm off on Friday”."
    ),
    Topic.EACH_MARKS_THEIR_OWN: "Each person marks their own as done, so I changed nothing.",
    Limit.OWN_TIME: (
        "I can't give one person another hour, and only its owner can move it for everybody."
        " When its question comes, say “ask me at 10”. You can also answer early."
    ),
    Limit.OWN_DAYS: (
        "I can't leave one person out on the same days each week. You can sit days out ahead of time,"
        " as in “skip my standup on Friday”, or its owner can change its days for everybody."
    ),
    Limit.NO_NUDGES: (
        "I can't turn the nudge off. Each person gets at most one, and none once they have answered or skipped."
        " To ask somebody no more, its owner can say “take @sam off the standup”."
    ),
    Limit.ONLY_SOME: (
        "I can't ask only some of the team on one day, so I changed nothing. Its owner can call the day off for"
        " everybody, as in “no standup on Friday”. Or each person who is off can say “I'm off on Friday”."
    ),
    Limit.TURN_COUNTS: "I don't count turns, but I can list them. Ask “who was on call last month?”.",
    Limit.WHOEVER_HAS_THE_TURN: (
        "I can't send one schedule to whoever has the turn in another. The nearest is a second rotation with the"
        " same people in the same order, as in “@sam and @kim take turns watering the plants every Friday at 4”."
        " A swap in one does not change the other."
    ),
    Limit.FIRST_TURN_NOW: (
        "A turn can't begin before the first time on the card, which is still open. To begin today, give it a day"
        " and an hour that are still ahead today, as in “every Monday at 5pm”. You can move it afterwards."
    ),
    Limit.ELSEWHERE: "I changed nothing, as you may be working there.",
}
_LABELS: dict[type[Command], str] = {
    commands.ChangeZone: "Move my reminders to that clock",
    commands.GoAway: "I'm away then",
}
_ONE_OR_ALL: dict[type[commands.Command], str] = {
    commands.CoverTurns: "Pass them over",
    commands.ChangeOrder: "Take them off",
    commands.Edit: "Take them off",
    commands.Done: "Mine is done",
    commands.Skip: "Skip it for everybody",
    commands.Pause: "Pause it for everybody",
    commands.Remove: "Delete it for everybody",
}


def guidance(reader: Reader, result: Guidance) -> Reply:
    schedule, text = result.schedule, _SENTENCES[result.topic]
    labels = _ONE_OR_ALL if result.topic in (Topic.FOR_EVERYBODY, Topic.EACH_MARKS_THEIR_OWN) else _LABELS
    others = tuple(Button(labels.get(type(one), "Remind me of that"), one) for one in result.other_meanings)
    if schedule is None:
        return Reply(Message(text=text, buttons=others))
    return Reply(
        Message(
            title=without_notifying(schedule.title),
            text=text,
            note=examples(schedule) if result.topic is Topic.NOT_FOLLOWED else "",
            buttons=(*_buttons(schedule, result), *others),
        )
    )


def examples(schedule: ScheduleSummary) -> str:
    """Empty unless it is a stand-up or a rotation."""
    if _is_a_rotation(schedule):
        return "You can say “who is next?”, “swap my turn with @sam” or “add @kim to the rotation”."
    if schedule.prospect and schedule.prospect.definition.kind is Kind.STANDUP:
        return "You can say “skip my standup on Friday”, “add @kim to the standup” or “who hasn't answered?”."
    return ""


def _is_a_rotation(schedule: ScheduleSummary) -> bool:
    return schedule.prospect is not None and takes_turns(schedule.prospect.definition)


def _buttons(schedule: ScheduleSummary, result: Guidance) -> list[Button]:
    which, buttons = schedule.id, []
    if result.topic is Topic.FOR_EVERYBODY:
        return []
    if _is_a_rotation(schedule):
        buttons.append(Button("Show the turns", commands.ShowTurns(which=which)))
    elif result.topic in (Topic.NOT_ASKED, Limit.OWN_TIME):
        return [Button("Answer now", commands.AnswerNow(which=which))] if result.is_member else []
    elif result.topic is Topic.NOT_FOLLOWED:
        buttons.append(Button("Show the answers", commands.ShowAnswers(which=which)))
    if result.may_change:
        buttons.append(Button("Change it", commands.Edit(which=which)))
    return [*buttons, Button("Show it", commands.Show(which=which))]

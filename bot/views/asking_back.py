"""What is said in place of doing anything: a remark, or a question about what was meant."""

from collections import Counter
from dataclasses import replace

from bot.boundary import commands
from bot.boundary.commands import Command
from bot.boundary.message import Button, Message
from bot.boundary.reply import Reply
from bot.results import base
from bot.results.base import Remark
from bot.views import entries, problems
from bot.views.reader import Reader, named
from bot.views.teams import guidance
from scheduler.model.principals import Person
from scheduler.model.text import Link, Text, clip, filled, without_notifying
from scheduler.timing.words import say_zone

_REMARKS = {
    Remark.WELCOME: "You're welcome.",
    Remark.NOTED: "Noted.",
    Remark.GREETING: "Hello! Tell me what to remind you of, or ask what is coming up. “help” shows more.",
    Remark.FAREWELL: "Until next time.",
    Remark.KNOWS_ZONES: (
        "Yes. I read times on your own clock, unless you name another, as in “at 9 Berlin time”."
        " When you move, say “move all my reminders to Berlin time”."
    ),
    Remark.READS_ENGLISH: "I read English. The task itself can be in any language.",
    Remark.IS_A_PROGRAM: "I'm Whenbot, a program that keeps reminders and runs tasks on time.",
    Remark.NOTHING_CHANGED: "All right, I changed nothing.",
    Remark.AWAY_WHEN: "Tell me when, as in “I'm off today” or “away April 5 to 9”.",
    Remark.WHICH_DAYS: (
        "I don't know which days those are, so I changed nothing. Say it again with their names, "
        "as in “on Thursday and Friday” or “on Thursdays”."
    ),
    Remark.ONLY_THEY_CAN: (
        "I changed nothing, as each person tells me of their own time away. They can say “I'm off on Friday”,"
        " or press Skip today. To call a stand-up off for everybody, say “no standup on Friday”."
    ),
    Remark.ONLY_THEY_SEE: (
        "I can't show you somebody else's agenda. “List my reminders” includes those that you send to others."
    ),
    Remark.OTHERS_GO_ON: (
        "It goes on for the others. When you sit one out, as with “skip my standup on Friday”, only you are left out."
    ),
    Remark.USE_THE_THREAD: "If that was your answer, send it {under_it}, or use its {button}s.",
    Remark.NO_PROPOSAL: "No proposal is waiting here.",
    Remark.USE_THE_CARD: "If that was for the proposal, say “approve” or “reject”, or use its {button}s.",
    Remark.WAITS_ON_CARD: "That is not done yet: it waits for you on its card.",
    Remark.CLOCK: "By my clock it is {now}, in {zone}.",
    Remark.WHO_SEES: (
        "A schedule that goes by direct message is seen only by its owner, by those who get it, and by whoever runs"
        " Whenbot. One that posts in a {channel} is also seen by its members and, if that is public, by admins."
    ),
    Remark.WHAT_IS_KEPT: (
        "I keep your settings, your schedules and their history. What is over is erased after 90 days, unless whoever"
        " runs Whenbot has set another limit. They can also export your schedules."
        " To end them all, say “delete all my reminders”."
    ),
    Remark.WHY_CARDS: (
        "I always ask before I make, change or delete a schedule, so that a misreading does no harm."
        " You can't turn that off, but “ok” is enough. With one request to a line, you can approve many at once."
    ),
    Remark.PERSON_OR_WORDS: (
        "To remind somebody else too, make a reminder for them: say “remind”, type @ to pick them, and add when"
        " and what. To add the name to this reminder's text, say that again with the name in quotes."
    ),
    Remark.ONLY_IN_CHAT: (
        "I post only in this chat, and have no link to email, text messages or calendars."
        " Your chat app's notification settings decide which of your devices tell you."
    ),
    Remark.NO_LOCATION: "I can't tell where you are, so give me a time, as in “remind me at 6 to call Sam”.",
    Remark.NO_QUIET_HOURS: (
        "I have no quiet hours, as I post only at the times that you have approved. You can move a reminder,"
        " or say “no reminders until 7 tomorrow”."
    ),
    Remark.SNOOZE_LENGTH: (
        "“Snooze” alone is always 20 minutes. Under a reminder you can name any other time, as in “snooze 10”."
    ),
    Remark.COMES_ONCE: (
        "A reminder comes once, whether or not you reply, and “what did I miss?” lists those that are not done."
        " To get one again until it is done, add “nag me” when you ask for it."
    ),
    Remark.AFTER_AN_OUTAGE: (
        "Your schedules are stored, so none is lost while I am down. “History” then shows what came late or was missed."
    ),
    Remark.SKIP_OR_PAUSE: (
        "Skip leaves out one time or some days of a repeat. Pause stops it until you resume it."
        " Snooze brings a reminder that has come back later."
    ),
}
_BUTTONS_OF_REMARKS = {
    Remark.CLOCK: (Button("Settings", commands.ChangeSettings()),),
    Remark.NO_QUIET_HOURS: (Button("List all", commands.ListSchedules()),),
}
_EXAMPLES = "Try “remind me at 9 tomorrow to call Sam”, “what's on this week?” or “help”."
_WHAT_AND_WHEN = "What should I schedule, and when? For example “remind me at 9 tomorrow to call Sam”."
# Their buttons are in a channel only where the card or the question is for all to see.
_ANSWERED_IN_PUBLIC = (commands.Amend, commands.Answer)
# For each command, its verb before a task, and its label as one meaning among others.
_LABELS: dict[type[Command], tuple[str, str]] = {
    commands.Answer: ("Answer", "My answer"),
    commands.Propose: ("Pick", "Schedule it"),
    commands.ProposeLike: ("Use", "Schedule it"),
    commands.Edit: ("Change", "Change it"),
    commands.Amend: ("Change", "Change the proposal"),
    commands.MoveStarts: ("Move", "Move it"),
    commands.Skip: ("Skip", "Skip it"),
    commands.SitOut: ("Skip", "Skip it for me"),
    commands.Leave: ("Leave", "Leave it"),
    commands.WithdrawAnswers: ("Withdraw from", "Withdraw my answers"),
    commands.TakeBackAnswer: ("Redo", "Redo my last answer"),
    commands.AnswerNow: ("Answer", "Change an answer"),
    commands.Unskip: ("Restore", "Bring it back"),
    commands.Pause: ("Pause", "Pause it"),
    commands.Resume: ("Resume", "Resume it"),
    commands.Remove: ("Delete", "Delete it"),
    commands.RunNow: ("Run", "Run it now"),
    commands.Cancel: ("Cancel", "Cancel the run"),
    commands.Done: ("Done:", "It's done"),
    commands.Snooze: ("Snooze", "Snooze it"),
    commands.Show: ("Show", "Show it"),
    commands.Explain: ("Check", "Check it"),
    commands.ShowAgenda: ("Show", "Show what's on"),
    commands.GoAway: ("Pick", "I'm away then"),
    commands.ClearPeriods: ("Pick", "Clear it"),
    commands.ChangeZone: ("Pick", "Move my reminders to that clock"),
    commands.Undo: ("Undo", "Undo"),
    commands.LookBack: ("Show", "Look back"),
    commands.Review: ("Show", "Show its card"),
    commands.ProposeAgain: ("Pick", "Propose it again"),
}
_WAYS_ON: dict[type[Command], str] = {
    commands.Propose: "Make it a reminder",
    commands.ShowUnfinished: "Show what is waiting",
    commands.ListSchedules: "List all",
    commands.Help: "Help",
}
_OTHER_LABELS = ("Pick", "Do that")


def remarked(reader: Reader, result: base.Remarked) -> Reply:
    # It is about a card that all can see, and is of use only beside it.
    stays = result.remark is Remark.USE_THE_CARD and not (
        reader.addressed or reader.abilities.private_replies
    )
    terms = reader.terms
    under_it = "as a reply to the question" if terms.threads_are_replies else "in the question's thread"
    text = _REMARKS[result.remark].format(
        under_it=under_it,
        button=terms.button,
        channel=terms.channel,
        now=reader.time(reader.now),
        zone=say_zone(reader.zone),
    )
    return Reply(Message(text=text, buttons=_BUTTONS_OF_REMARKS.get(result.remark, ())), public=stays)


def which_schedule(reader: Reader, result: base.WhichSchedule) -> Reply:
    labels = [f"{_labels(one.command)[0]} “{clip(str(one.schedule.title), 40)}”" for one in result.choices]
    counts = Counter(labels)
    items = tuple(
        replace(
            entries.item(reader, choice.schedule),
            buttons=(
                Button(label if counts[label] == 1 else f"{label} {choice.schedule.id}", choice.command),
            ),
        )
        for label, choice in zip(labels, result.choices, strict=True)
    )
    is_answer = isinstance(result.choices[0].command, commands.Answer)
    question = "Which question is that the answer to?" if is_answer else "Which one do you mean?"
    note = "There are more. Add a word or give the id." if result.has_more else ""
    return Reply(Message(text=question, items=items, note=note))


def unsure(reader: Reader, result: base.Unsure) -> Reply:
    buttons = {_label_among(result, command): command for command in reversed(result.meanings)}
    is_unclear = not (_may_be_an_answer(result) or _may_be_only_for_them(result) or result.other_thing)
    ways_on = tuple(Button(_WAYS_ON[type(command)], command) for command in result.ways_on)
    return Reply(
        Message(
            text=_what_was_caught(result),
            note=guidance.examples(result.schedule) if is_unclear and result.schedule else "",
            buttons=tuple(Button(label, command) for label, command in reversed(buttons.items())) + ways_on,
        )
    )


def _label_among(result: base.Unsure, command: Command) -> str:
    verb, label = _labels(command)
    if isinstance(command, commands.Answer) and _may_change_an_answer(result):
        return _label_of_a_change(command)
    if _may_be_an_answer(result) and result.schedule and not isinstance(command, commands.Answer):
        return f"{verb} “{clip(str(result.schedule.title), 40)}”"  # the question does not say what "it" is
    has_their_own = any(isinstance(one, commands.SitOut | commands.Leave) for one in result.meanings)
    if has_their_own and isinstance(command, commands.Skip | commands.Pause):
        return f"{label} for everybody"
    return label


def _label_of_a_change(answer: commands.Answer) -> str:
    if answer.asked is None:
        return f"Change my answer to “{clip(str(answer.text), 40)}”"
    return f"{'Replace' if answer.replaces else 'Add to'} answer {answer.asked + 1}"


def _may_change_an_answer(result: base.Unsure) -> bool:
    return _may_be_an_answer(result) and any(
        isinstance(one, commands.AnswerNow) or (isinstance(one, commands.Answer) and one.replaces)
        for one in result.meanings
    )


def _may_be_an_answer(result: base.Unsure) -> bool:
    return any(isinstance(command, commands.Answer) for command in result.meanings)


def _may_be_only_for_them(result: base.Unsure) -> bool:
    return len(result.meanings) > 1 and isinstance(result.meanings[0], commands.SitOut | commands.Leave)


def what_should_change(reader: Reader, result: base.WhatShouldChange) -> Reply:
    if not reader.abilities.forms:
        return words_wanted(
            reader, base.WordsWanted(question=problems.WHAT_SHOULD_CHANGE, command=result.command)
        )
    button = Button("Change it", result.command, asks=problems.WHAT_SHOULD_CHANGE)
    return Reply(Message(text=problems.WHAT_SHOULD_CHANGE, buttons=(button,)))


def words_wanted(reader: Reader, result: base.WordsWanted) -> Reply:
    question = result.question or _WHAT_AND_WHEN
    if reader.is_direct or not isinstance(result.command, _ANSWERED_IN_PUBLIC):
        return Reply(Message(text=question, note="Type your answer, or “never mind”."))
    text = filled("{person}: {question}", person=named(reader.me), question=question)
    return Reply(
        Message(text=text, note="Reply to this message with your answer, or “never mind”."), public=True
    )


def answered_elsewhere(person: Person, opening_link: str | None) -> Message:
    """For the channel in which they asked."""
    if opening_link is None:
        return Message(text=filled("{person}, I've answered you in a direct message.", person=named(person)))
    sentence = "{person}, my answer is just for you, and I can't write to you first. {start} to get it."
    start = Link(opening_link, "Open our chat and press Start")
    return Message(text=filled(sentence, person=named(person), start=start))


def _about_an_answer(result: base.Unsure) -> str:
    if any(isinstance(command, commands.Answer) and command.for_each for command in result.meanings):
        return "Is that your answer to the first question, or one for each question?"
    if _may_change_an_answer(result):
        return "Should that change what you answered? I have not passed it on."
    return "Is that your answer, or something else? I have not passed it on."


def _what_was_caught(result: base.Unsure) -> Text:
    if _may_be_an_answer(result):
        return _about_an_answer(result)
    if result.left_over:
        sentence = (
            "That looks like more than one thing. Please send “{words}” on its own. I understood the rest."
        )
        return filled(sentence, words=without_notifying(result.left_over))
    task = without_notifying(result.schedule.title) if result.schedule else ""
    if result.other_thing:
        sentence = "I found nothing called “{thing}”. Do you mean “{task}”?"
        return filled(sentence, thing=without_notifying(result.other_thing), task=task)
    if _may_be_only_for_them(result):
        sentence = "Is that only for you, or for everybody in “{task}”?"
    elif task and result.time_words:
        sentence = "I caught “{task}” and “{time}”, but not what to do. What do you mean?"
    elif task:
        sentence = "I caught “{task}”, but not what to do with it. What do you mean?"
    elif result.time_words and result.meanings:
        sentence = "I caught “{time}”, but not what to do then. What do you mean?"
    else:
        return _with_nothing_caught(result)
    return filled(sentence, task=task, time=result.time_words)


def _with_nothing_caught(result: base.Unsure) -> str:
    if any(isinstance(one, commands.ChangeZone) for one in result.meanings):
        return "I caught where you are, but not what to do about it. What do you mean?"
    if any(isinstance(one, commands.Review | commands.ProposeAgain) for one in result.meanings):
        return "That may be about a request that you have not approved. What do you mean?"
    if any(isinstance(one, commands.LookBack) for one in result.meanings):
        return "Do you want to look back at your reminders now, or to schedule that?"
    return f"I didn't follow that. {_EXAMPLES}"


def _labels(command: Command) -> tuple[str, str]:
    if isinstance(command, commands.ProposeTogether):
        command = command.commands[0]
    if isinstance(command, commands.Answer) and command.for_each:
        return ("Answer", "One for each question")
    return _LABELS.get(type(command), _OTHER_LABELS)

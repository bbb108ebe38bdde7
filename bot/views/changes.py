"""What is said after a change to a schedule or a run."""

from dataclasses import replace

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.boundary.reply import Reply, Update
from bot.results import changes
from bot.results.summaries import RunSummary, ScheduleSummary
from bot.views import entries, notices, reasons, schedules, undoing
from bot.views.cards import proposal_card
from bot.views.reader import Reader, named
from scheduler.model.definition import Kind
from scheduler.model.principals import Operator
from scheduler.model.statuses import Receipt, RunStatus
from scheduler.model.text import Text, clip, filled, joined, without_notifying

_LONGEST_NOTE = 400  # that a button can hold
_RECEIPTS = {
    Receipt.KEPT: "Kept in this run's history.",
    Receipt.COLLECTED: "Noted. I'll post the replies together at the deadline.",
    Receipt.IN_SUMMARY: "The summary was already posted, so I've updated it with your reply.",
    Receipt.ANSWERED: "Thanks, I've kept your answer.",
    Receipt.RESUMED: "Got it.",
    Receipt.STILL_WORKING: "I'm still working on this. Reply again once it's done.",
    Receipt.CANNOT_FOLLOW_UP: "I can't follow up: this schedule has been stopped or changed since.",
    Receipt.OTHER_RUN_ACTIVE: "Another run of this is under way. Ask again once it's done.",
    Receipt.FOLLOWING_UP: "On it.",
}
_RECEIPTS_WITH_ASKER = {
    Receipt.KEPT: "{asker} sees only your answer. To change that, say “change my answer to …”.",
    Receipt.COLLECTED: "Noted. I'll send your replies to {asker} at the deadline.",
    Receipt.IN_SUMMARY: "The deadline has passed, so I've updated what I sent {asker}.",
    Receipt.ANSWERED: "Thanks, I've passed your answer on to {asker}.",
}


def added(reader: Reader, result: changes.Added) -> Reply:
    return Reply(Message(text=result.schedule.id, note=schedules.assumptions(result.assumed)))


def edited(reader: Reader, result: changes.Edited) -> Reply:
    return Reply(Message(text=f"Changed {result.schedule.id}.", note=schedules.assumptions(result.assumed)))


def paused(reader: Reader, result: changes.Paused) -> Reply:
    text = f"Paused until {reader.time(result.until)}." if result.until else "Paused."
    if result.schedule.is_on_demand:
        text += " It has no times to hold back, and Run now still works."
    resume = Button("Resume", commands.Resume(which=result.schedule.id))
    return _steered(reader, result.schedule, text, resume, *undoing.buttons(reader, result))


def resumed(reader: Reader, result: changes.Resumed) -> Reply:
    text = "That schedule is active, not paused." if result.was_active else "Resumed."
    return _steered(reader, result.schedule, text, *undoing.buttons(reader, result))


def skipped(reader: Reader, result: changes.Skipped) -> Reply:
    text = f"Skipping {schedules.skipped(reader, result.skipped)}."
    # The note would only say the same again.
    schedule = replace(result.schedule, overrides=())
    return _steered(reader, schedule, text, *undoing.buttons(reader, result))


def unskipped(reader: Reader, result: changes.Unskipped) -> Reply:
    text = f"Back on as usual {reader.periods(result.periods)}."
    return _steered(reader, result.schedule, text, *undoing.buttons(reader, result))


def came_back(reader: Reader, result: changes.CameBack) -> Reply:
    text = "Welcome back. Your repeats come as usual again."
    if result.periods[0].first > reader.now:
        text = f"You're no longer down as away {reader.periods(result.periods)}."
    items = tuple(replace(entries.item(reader, one), buttons=()) for one in result.schedules)
    return Reply(Message(text=text, items=items, buttons=undoing.buttons(reader, result)))


def deleted(reader: Reader, result: changes.Deleted) -> Reply:
    return _say(filled("Deleted {id}: {title}", id=result.schedule.id, title=result.schedule.title))


def stopped(reader: Reader, result: changes.Stopped) -> Reply:
    return _say("Stopped. You won't get that one again.")


def handover_offered(reader: Reader, result: changes.HandoverOffered) -> Reply:
    sentence = "I've asked {heir} to take this over. Until they accept, nothing changes."
    return Reply(entries.about(reader, result.schedule, filled(sentence, heir=named(result.heir))))


def handover_card(offerer: Reader, result: changes.HandoverOffered) -> Message:
    """For the person to whom it is offered."""
    heir = replace(offerer, me=result.heir, zone=result.heir_zone, is_direct=True, is_overheard=False)
    note = filled("Offered by {who}. · {id}", who=named(offerer.me), id=schedules.ids([result.schedule.id]))
    return replace(proposal_card.message(heir, result.card), note=note)


def paused_mine(reader: Reader, result: changes.PausedMine) -> Reply:
    text = f"Paused {result.count} of yours."
    if result.until:
        text = f"Paused {result.count} of yours until {reader.time(result.until)}."
    return Reply(
        Message(
            text=text,
            buttons=(Button("Resume all", commands.Resume(mine=True)), *undoing.buttons(reader, result)),
        )
    )


def resumed_mine(reader: Reader, result: changes.ResumedMine) -> Reply:
    return Reply(Message(text=f"Resumed {result.count} of yours.", buttons=undoing.buttons(reader, result)))


def delete_mine_offered(reader: Reader, result: changes.DeleteMineOffered) -> Reply:
    confirm = Button("Delete them all", commands.Remove(mine=True, made_before=reader.now))
    text = "You have 1 schedule." if result.count == 1 else f"You have {result.count} schedules."
    return Reply(Message(text=text, buttons=(confirm,) if result.count else ()))


def deleted_mine(reader: Reader, result: changes.DeletedMine) -> Reply:
    return Reply(
        Message(text=f"Deleted {result.count}.", buttons=undoing.buttons(reader, result)), replaces=True
    )


def everything_steered(reader: Reader, result: changes.EverythingSteered) -> Reply:
    return _say(schedules.everything_steered(paused=result.paused))


def _running(reader: Reader, result: changes.RunStarted) -> str:
    comes_here = schedules.comes_here(reader, result.definition)
    sentence = "Running it now." if comes_here else "Running it now, in {place}."
    if result.definition.team and result.definition.kind is not Kind.REMINDER:
        sentence = "Running it now: it {place}."
    return sentence if result.definition.timing.is_on_demand else f"{sentence} Its timing stays as it is."


def run_started(reader: Reader, result: changes.RunStarted) -> Reply:
    run = result.run
    if run.status is RunStatus.SKIPPED:
        sentence = "I skipped this run: {reason}."
    elif run.reason:
        sentence = "This run is {reason}."
    elif not result.has_node:
        sentence = "It will run as soon as Whenbot is running."
    else:
        sentence = _running(reader, result)
    place = schedules.where(reader, result.definition)
    return _about_run(run, filled(sentence, reason=reasons.worded(run.reason), place=place))


def runs_cancelled(reader: Reader, result: changes.RunsCancelled) -> Reply:
    count = len(result.runs)
    return _about_run(result.runs[0], "Cancelled the run." if count == 1 else f"Cancelled {count} runs.")


def answered(reader: Reader, result: changes.Answered) -> Reply:
    is_settled = result.run.status is not RunStatus.WAITING and result.receipt is not Receipt.IN_SUMMARY
    is_pressed = reader.pressed_button and is_settled and not isinstance(reader.me, Operator)
    if is_pressed and result.is_from_another_message and reader.is_direct and not result.asker:
        return Reply(
            Message(text=_RECEIPTS[result.receipt]), replaces=True, update=_marked(result, "Answered")
        )
    if is_pressed:
        sentence = "You answered: {answer}" if result.goes_to_sender else "{who} answered: {answer}"
        return _in_place(
            reader, result, filled(sentence, who=named(reader.me), answer=clip(str(result.text), 300))
        )
    update = _marked(result, "Answered")
    if result.receipt is Receipt.KEPT and not reader.addressed:
        return Reply(None, update=update)
    receipt: Text = _RECEIPTS[result.receipt]
    if result.asker:
        receipt = filled(_RECEIPTS_WITH_ASKER[result.receipt], asker=named(result.asker))
    return Reply(Message(text=receipt), public=is_settled, update=update)


def reply_changed(reader: Reader, result: changes.ReplyChanged) -> Reply:
    if result.asker is None:
        return _say(
            "I've taken that out of the summary." if result.is_deleted else "I've updated the summary."
        )
    sentence = (
        "I've withdrawn your answer to {asker}." if result.is_deleted else "I've updated what {asker} sees."
    )
    return _say(filled(sentence, asker=named(result.asker)))


def marked_done(reader: Reader, result: changes.MarkedDone) -> Reply:
    note = "✓ Done" if reader.is_direct else filled("✓ Done by {who}", who=named(reader.me))
    if result.is_shared:
        note = "✓ Done for everyone" if result.is_for_everyone else "✓ Done for you"
    if result.ended_series:
        note = filled("{done}, and that was the last one", done=note)
    if result.has_passed_on_a_note:
        return _say("I've passed it on.")
    reply = _in_place(reader, result, note, *undoing.buttons(reader, result))
    if result.untold and reply.message:
        return replace(reply, message=_offering_to_pass_on(reply.message, result))
    is_under_its_post = not reader.is_direct and (reader.pressed_button or not reader.addressed)
    if is_under_its_post and not (reader.abilities.buttons or reply.replaces or result.ended_series):
        return Reply(None, update=reply.update)  # the post shows it, and a receipt would be a direct message
    return reply


def _offering_to_pass_on(receipt: Message, result: changes.MarkedDone) -> Message:
    """The words may have been meant only for Whenbot."""
    note = "Whoever asked for it hears only that it is done. I have not passed on the rest."
    if len(str(result.untold)) > _LONGEST_NOTE:
        return replace(receipt, note=note)
    button = Button("Pass it on", commands.Done(run=result.run.id, note=result.untold))
    return replace(receipt, note=note, buttons=(button, *receipt.buttons))


def snoozed(reader: Reader, result: changes.Snoozed) -> Reply:
    text, undo = f"Snoozed until {reader.time(result.until)}", undoing.buttons(reader, result)
    if reader.is_direct:
        return _in_place(reader, result, text, *undo)
    return Reply(Message(title=without_notifying(result.run.title), text=f"{text}.", buttons=undo))


def _say(text: Text) -> Reply:
    return Reply(Message(text=text))


def _about_run(run: RunSummary, text: Text) -> Reply:
    return Reply(
        Message(title=without_notifying(run.title), text=text, note=schedules.ids([run.schedule_id]))
    )


def _steered(reader: Reader, schedule: ScheduleSummary, text: str, *buttons: Button) -> Reply:
    return Reply(replace(entries.about(reader, schedule, text), buttons=buttons))


def _in_place(reader: Reader, result: changes.Responded, note: Text, *buttons: Button) -> Reply:
    """The run's own message gets the note in place of its buttons. Typed words also get it as their answer."""
    update = _marked(result, note)
    if update and reader.pressed_button and reader.abilities.edits:
        return Reply(replace(update.message, buttons=buttons), replaces=True, update=update)
    return Reply(
        Message(title=without_notifying(result.run.title), text=note, buttons=buttons), update=update
    )


def _marked(result: changes.Responded, note: Text) -> Update | None:
    if result.invitation is None:
        return None
    message = replace(
        notices.message_of(result.invitation), note=joined([note, result.run.schedule_id], " · "), buttons=()
    )
    return Update(message=message, run_id=result.run.id)

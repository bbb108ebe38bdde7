"""Lists of schedules, one schedule's details, and a person's overview."""

from dataclasses import replace

from bot.boundary import commands
from bot.boundary.message import Button, Message
from bot.boundary.reply import Reply
from bot.results import looks
from bot.results.proposals import Card
from bot.results.summaries import ScheduleSummary
from bot.views import entries, notices, schedule_facts, schedule_times, schedules
from bot.views.cards import proposal_card
from bot.views.hooks import schedules as hooks
from bot.views.labels import Label, in_order
from bot.views.looking import agenda, history, settings
from bot.views.reader import Reader
from scheduler.model.reasons import Why
from scheduler.model.rotations.turns import takes_turns
from scheduler.model.statuses import LIVE, ScheduleStatus
from scheduler.model.text import Code, clip, clip_spans, filled, joined, without_notifying
from scheduler.timing import Cron, Timing, cron_line, describe


def listing(reader: Reader, result: looks.Listing) -> Reply:
    command = result.command
    if result.tally:
        return Reply(_everyones(reader, result, result.tally), replaces=True)
    if not result.schedules and not command.page:
        return Reply(Message(text=_none_to_list(command)))
    message = Message(
        title=_sort_listed(command).capitalize(),
        items=tuple(entries.item(reader, schedule) for schedule in result.schedules),
        note=schedules.EVERYTHING_PAUSED if result.workspace_paused else "",
        buttons=_paging(command, has_more=result.has_more),
    )
    return Reply(message, replaces=True)


def _everyones(reader: Reader, result: looks.Listing, tally: looks.Tally) -> Message:
    counts = [f"{tally.by_status[one]:,} {one.value}" for one in ScheduleStatus if one in tally.by_status]
    if tally.troubled:
        counts.append(f"{tally.troubled:,} in need of attention")
    channels = f"{reader.terms.channel}s"
    reach = f"public {channels} and your private ones" if tally.is_for_admin else f"your {channels}"
    paused = schedules.EVERYTHING_PAUSED if result.workspace_paused else ""
    return Message(
        title="Overview",
        text=" · ".join(counts) or "Nothing that you may see is scheduled.",
        items=tuple(_with_owner(reader, schedule) for schedule in result.schedules),
        note=joined([paused, f"Your own schedules, and those in {reach}."], " "),
        buttons=_paging(result.command, has_more=result.has_more),
    )


def _with_owner(reader: Reader, schedule: ScheduleSummary) -> Message:
    item = entries.item(reader, schedule)
    owner = filled("by {owner}", owner=reader.you_or(schedule.owner))
    return replace(item, note=joined([owner, item.note], " · "))


def _sort_listed(command: commands.ListSchedules) -> str:
    sort = {None: "schedules", True: "repeating schedules", False: "one-time schedules"}[command.repeats]
    if command.on_demand:
        sort = "tasks on demand"
    if command.ended:
        return f"{command.ended} {sort}"
    return f"paused {sort}" if command.paused else sort


def _none_to_list(command: commands.ListSchedules) -> str:
    if command.repeats is not None or command.on_demand or command.ended:
        return f"There are no {_sort_listed(command)}."
    if command.paused:
        return "Nothing is paused."
    return "Nothing is scheduled. Try “remind me at 9 tomorrow to call Sam”."


def details(reader: Reader, result: looks.Details) -> Reply:
    schedule, prospect = result.schedule, result.schedule.prospect
    assert prospect
    definition = prospect.definition
    facts = schedule_facts.of(reader, prospect)
    facts[Label.EXCEPTIONS] = entries.overrides(reader, schedule, 10, "\n")
    facts[Label.LAST_CALL] = hooks.last_call(reader, schedule.hook)
    facts[Label.STATUS] = schedules.status(reader, schedule)
    facts[Label.OWNER] = reader.you_or(schedule.owner)
    if cron := cron_line(definition.timing):
        facts[Label.CRON] = joined([Code(cron)])
    if result.last_run:
        facts[Label.LAST_RUN] = history.outcome(result.last_run)
    buttons = []
    if schedule.owner != reader.me and schedule.reason and schedule.reason.code is Why.OWNER_LEFT:
        buttons.append(Button("Adopt", commands.Adopt(which=schedule.id)))
    may_change = result.may_change and schedule.status is not ScheduleStatus.DELETED
    if may_change:
        buttons += _steering(result)
    else:
        buttons += entries.ways_back(reader, schedule)
    if takes_turns(definition) and schedule.status in LIVE:
        buttons.append(Button("Turns", commands.ShowTurns(which=schedule.id)))
    buttons += [
        Button("History", commands.History(which=schedule.id)),
        Button("Copy as JSON", commands.Copy(which=schedule.id)),
    ]
    if definition.work_options and definition.work_options.agent and definition.work_options.memory:
        buttons.append(Button("Memory", commands.Memory(which=schedule.id)))
    if may_change:
        buttons.append(Button("Delete", commands.Remove(which=schedule.id), style="danger"))
    headed = schedules.headed(definition, schedules.noun(definition).capitalize())
    return Reply(
        replace(headed, facts=in_order(facts), note=schedules.ids([schedule.id]), buttons=tuple(buttons))
    )


def exported(reader: Reader, result: looks.Exported) -> Reply:
    notes = []
    if result.is_masked:
        notes.append("Credentials are masked here. whenbot export keeps them.")
    if result.left_out:
        notes.append(f"Only whenbot export has these attachments: {', '.join(result.left_out)}.")
    return Reply(Message(text=result.line, format="code", note=" ".join(notes)))


def presets(reader: Reader, result: looks.PresetList) -> Reply:
    items = tuple(
        Message(
            title=preset.name,
            text=clip(preset.task, 110),
            note=f"{preset.key} · {describe(Timing(reader.zone, Cron(preset.cron)), reader.now)}",
            buttons=(Button("Use", commands.Presets(name=preset.key)),),
        )
        for preset in result.presets
    )
    return Reply(Message(title="Presets", items=items))


def overview(reader: Reader, result: looks.Overview) -> list[Reply]:
    """A reply for each section of the page."""
    paused = schedules.EVERYTHING_PAUSED if result.settings.calendar.paused else ""
    buttons = [Button("New schedule", commands.OpenForm())]
    if result.is_for_admin:
        buttons.append(
            Button(f"{reader.terms.workspace.capitalize()} overview", commands.ListSchedules(everyones=True))
        )
    sections = [Message(text=paused, buttons=tuple(buttons))]
    needs = (
        *(_to_review(reader, card) for card in result.unfinished.cards),
        *map(_waiting, result.unfinished.runs),
        *(_troubled(reader, schedule) for schedule in result.troubled),
    )
    if needs:
        sections.append(Message(title="Needs you", items=needs))
    sections.append(_coming_up(reader, result))
    if result.schedules or result.page:
        sections.append(
            Message(
                title="Schedules",
                items=tuple(entries.item(reader, schedule) for schedule in result.schedules),
                buttons=_paging(commands.ShowOverview(page=result.page), has_more=result.has_more),
            )
        )
    if result.recent:
        sections.append(
            Message(title="Recent runs", items=tuple(history.run(reader, run) for run in result.recent))
        )
    return [*map(Reply, sections), settings.shown(reader, result.settings)]


def unfinished(reader: Reader, result: looks.Unfinished) -> list[Reply]:
    if result.is_asked_for and not (result.runs or result.cards):
        missed = Button("Reminders not marked done", commands.LookBack(sort="open"))
        return [Reply(Message(text="No card or question is waiting for you.", buttons=(missed,)))]
    # A typed "approve" is for the newest, so that comes last.
    open_cards = [
        Reply(proposal_card.message(reader, card), proposal_id=card.id) for card in reversed(result.cards)
    ]
    return [*(Reply(_waiting(run)) for run in result.runs), *open_cards]


def _coming_up(reader: Reader, result: looks.Overview) -> Message:
    coming = result.agenda
    if coming.entries:
        more = (Button("Whole week", commands.ShowAgenda()),) if coming.has_more else ()
        return Message(title="Coming up", items=agenda.days(reader, coming.entries), buttons=more)
    if result.schedules or result.page:
        return Message(title="Coming up", text=agenda.nothing_then(reader, coming))
    return Message(title="Coming up", text="Nothing yet. Message me “remind me at 9 tomorrow to call Sam”.")


def _steering(result: looks.Details) -> list[Button]:
    id, status = result.schedule.id, result.schedule.status
    buttons = [Button("Edit", commands.Edit(which=id))]
    if status is ScheduleStatus.ACTIVE and not result.schedule.is_on_demand:
        buttons.append(Button("Pause", commands.Pause(which=id)))
        if not (result.schedule.prospect and result.schedule.prospect.definition.timing.is_on_demand):
            buttons.append(Button("Skip next", commands.Skip(which=id)))
    elif status is ScheduleStatus.PAUSED:
        buttons.append(Button("Resume", commands.Resume(which=id)))
    elif status is ScheduleStatus.DRAFT:
        buttons.append(Button("Activate", commands.Resume(which=id)))
    buttons.append(Button("Run now", commands.RunNow(which=id)))
    if result.schedule.hook:
        buttons.append(Button("New address", commands.NewAddress(which=id)))
    if result.has_unfinished_runs:
        buttons.append(Button("Cancel run", commands.Cancel(which=id)))
    return buttons


def _paging(shown: commands.ListSchedules | commands.ShowOverview, *, has_more: bool) -> tuple[Button, ...]:
    buttons = []
    if shown.page > 0:
        buttons.append(Button("Previous", replace(shown, page=shown.page - 1)))
    if has_more:
        buttons.append(Button("Next", replace(shown, page=shown.page + 1)))
    return tuple(buttons)


def _to_review(reader: Reader, card: Card) -> Message:
    """Approving needs the whole card in view, so the entry only leads to it."""
    whole = proposal_card.message(reader, card)
    when = schedule_times.when(reader, card.prospect) if card.prospect else ""
    return Message(
        title=whole.title,
        text=clip_spans(whole.text, 150),
        note=when if whole.title else whole.note,
        buttons=(Button("Review", commands.Review(proposal=card.id)),),
    )


def _waiting(run: looks.WaitingRun) -> Message:
    asked = notices.message_of(run.question)
    text = clip_spans(without_notifying(asked.text), 300)
    return Message(text=text, note=f"waits for you · {run.schedule_id}", buttons=asked.buttons)


def _troubled(reader: Reader, schedule: ScheduleSummary) -> Message:
    return replace(
        entries.item(reader, schedule),
        note=joined([schedules.status(reader, schedule), schedule.id], " · "),
    )

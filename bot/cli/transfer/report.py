"""What an import did, or would do, in words and as records."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.asking.context import RequestContext
from bot.cli.databases import counted
from bot.cli.records import Record, masked
from bot.cli.transfer.files import Contents
from bot.cli.transfer.planning import Added, Changed, Plan
from bot.connectors.terminal import screen
from bot.exchange import definitions
from bot.exchange.lines import Progress
from bot.results.summaries import Prospect
from bot.views import reasons
from bot.views.hooks import schedules as hooks
from scheduler.model.definition import Definition
from scheduler.model.overrides import Overrides
from scheduler.model.principals import LOCAL_PERSON
from scheduler.model.reasons import Reason
from scheduler.model.statuses import ScheduleStatus
from scheduler.schedules import lifecycle, occurrences
from scheduler.store.tables import Schedule
from scheduler.timing import cron_line

_LISTED, _STARTS = 50, 3
_SWITCH_OFF = (
    "Switch the old crontab off now, or each job will run twice: keep a copy, and then run crontab -r."
)
_SWITCH_SOME_OFF = (
    "Switch these jobs off in the old crontab now (crontab -e), or each will run twice."
    " Leave the lines that were not kept."
)


@dataclass(frozen=True)
class Report:
    context: RequestContext
    contents: Contents
    plan: Plan
    crontab_zone: str | None  # None for JSON Lines
    is_dry_run: bool

    def remarks(self) -> list[str]:
        """About single lines, in their order."""
        lost = [*self.plan.mistakes, *self.contents.left_to_cron]
        said = [(one.number, f"Line {one.number} is not kept: {one.text}") for one in lost]
        said += [(one.number, f"Line {one.number}: {one.text}") for one in self.contents.notes]
        obstacles: dict[Reason, int] = {}
        for one in self.plan.added if self.crontab_zone else ():
            if obstacle := self.context.services.setup.problem(one.new.definition):
                obstacles.setdefault(obstacle, one.entry.number)
        said += [(number, f"Line {number}: {reasons.worded(why)}") for why, number in obstacles.items()]
        return [screen.safe(text) for _, text in sorted(said)]

    def records(self) -> list[Record]:
        """One for each schedule, with what would become of it."""
        plan = self.plan
        change = "change" if plan.updates else "differs"
        here = [one.present for one in plan.same] + [one.present for one in plan.changed]
        rows = self.context.rows.get_all(Schedule, (one.id for one in [*here, *plan.deleted, *plan.spared]))
        records = [self._added(one) for one in plan.added]
        records += [self._as_it_is(one.entry.number, "same", rows[one.present.id]) for one in plan.same]
        records += [self._changed(one, change, rows[one.present.id]) for one in plan.changed]
        records.sort(key=lambda record: record["line"])
        records += [self._as_it_is(None, "delete", rows[one.id]) for one in plan.deleted]
        return records + [self._as_it_is(None, "not in file", rows[one.id]) for one in plan.spared]

    def summary(self) -> list[str]:
        lines = [
            self._counts(),
            *_shortened(self._differences()),
            *_shortened(self._losses()),
            *self._advice(),
        ]
        return [screen.safe(line) for line in lines]

    def _added(self, added: Added) -> Record:
        definition, progress = added.new.definition, added.entry.progress or Progress()
        starts = self._starts(
            definition, progress.status, progress.resumes, progress.overrides, progress.starts
        )
        return {
            "line": added.entry.number,
            "action": "add",
            "id": None,
            **self._described(definition, starts),
        }

    def _as_it_is(self, number: int | None, action: str, schedule: Schedule) -> Record:
        head: Record = {"line": number, "action": action, "id": schedule.id}
        if not schedule.is_readable:
            return head
        starts = occurrences.upcoming(self.context.rows, schedule, _STARTS)
        return head | self._described(schedule.definition, starts)

    def _changed(self, change: Changed, action: str, schedule: Schedule) -> Record:
        definition, progress = change.new.definition, change.entry.progress
        status, resumes = schedule.status, schedule.wake_at
        if progress and "status" in change.fields:
            status, resumes = progress.status, progress.resumes
        used = 0 if "timing" in change.fields else schedule.starts
        starts = self._starts(definition, status, resumes, schedule.overrides, used)
        head: Record = {"line": change.entry.number, "action": action, "id": schedule.id}
        return head | self._described(definition, starts)

    def _starts(
        self,
        definition: Definition,
        status: ScheduleStatus,
        resumes: datetime | None,
        overrides: Overrides,
        used: int,
    ) -> list[datetime]:
        """Those that would run, with the schedule's pause, skips and count."""
        rows, now = self.context.rows, self.context.now
        is_held = status in (ScheduleStatus.PAUSED, ScheduleStatus.DRAFT)
        if not (is_held or overrides or used):
            return occurrences.first_starts(rows, definition, _STARTS)
        unstored = Schedule(
            id="",
            workspace=definition.to.workspace,
            **lifecycle.columns_of(definition.to.workspace, definition),
            stored=lifecycle.anchored(rows, definition).to_json(),
            status=status if is_held else ScheduleStatus.ACTIVE,
            next_at=now,
            wake_at=resumes and max(resumes, now),
            overrides=overrides,
            starts=used,
            created_at=now,
            changed_at=now,
        )
        return occurrences.upcoming(rows, unstored, _STARTS)

    def _described(self, definition: Definition, starts: list[datetime]) -> Record:
        timing, now = definition.timing, self.context.now
        workdays = occurrences.workdays_for(self.context.rows, definition)
        prospect = Prospect(
            definition=definition, starts=tuple(starts), workdays=workdays, obstacle=None, daily_tokens=0
        )
        return {
            **masked(definition, definitions.public(definition, self.context.services.notations)),
            "summary": hooks.when(prospect, now),
            "tz": timing.zone,
            "cron": cron_line(timing),
            "next": [at.astimezone(ZoneInfo(timing.zone)).isoformat() for at in starts],
        }

    def _counts(self) -> str:
        plan = self.plan
        done = (
            ("Would import", "Would change", "Would delete")
            if self.is_dry_run
            else ("Imported", "Changed", "Deleted")
        )
        said = [f"{done[0]} {counted(len(plan.added))}."]
        if plan.updates and plan.changed:
            said.append(f"{done[1]} {len(plan.changed):,}.")
        if plan.deleted:
            said.append(f"{done[2]} {len(plan.deleted):,}.")
        if plan.same:
            said.append(f"{len(plan.same):,} {'was' if len(plan.same) == 1 else 'were'} already here.")
        if plan.surroundings:
            said.append(f"Calendars, settings and absences: {len(plan.surroundings):,}.")
        if lost := len(plan.mistakes) + len(self.contents.left_to_cron):
            said.append("1 line is not kept." if lost == 1 else f"{lost:,} lines are not kept.")
        return " ".join(said)

    def _differences(self) -> list[str]:
        said = [self._difference(one) for one in self.plan.changed]
        differing = self.plan.differing_surroundings
        return said + [
            f"Line {number} differs from the {line.type} here." for number, line in differing.items()
        ]

    def _difference(self, change: Changed) -> str:
        verb = "changes" if self.plan.updates else "differs from"
        fields = ", ".join(map(_in_words, change.fields))
        said = f"Line {change.entry.number} {verb} {change.present.id}: {fields}."
        if self.plan.updates and change.changes_workspace:
            return f"{said} In another chat service it is a new schedule, with a new id and no history."
        return said

    def _losses(self) -> list[str]:
        deletion = "would be deleted" if self.is_dry_run else "is deleted"
        fates = [(one, deletion) for one in self.plan.deleted] + [(one, "stays") for one in self.plan.spared]
        return [
            f"{one.id} is no longer in the file, and {fate}: {one.readable.title if one.readable else ''}"
            for one, fate in fates
        ]

    def _advice(self) -> list[str]:
        plan, said = self.plan, []
        if not plan.updates and (plan.changed or plan.spared or plan.differing_surroundings):
            said.append("Those are left as they are. Add --update to make them follow the file.")
        elif plan.spared and plan.mistakes:
            said.append(
                f"Nothing is deleted while the file has a mistake. Mend line {plan.mistakes[0].number}"
                " or put # before it, and import again."
            )
        elif plan.spared:
            said.append(
                "An update deletes only what came from the same path or --source,"
                " and nothing if the file is empty or has none of its earlier lines. whenbot remove ID deletes one."
            )
        if plan.changed and plan.earlier_sources - {plan.source.name} and not plan.updates:
            said.append("If this file is not a new version of the earlier one, name it with --source.")
        if self.crontab_zone and plan.added:
            said += self._advice_on_crontab()
        return [*said, "This was a dry run, and nothing was stored."] if self.is_dry_run else said

    def _advice_on_crontab(self) -> list[str]:
        said = [f"Times are in {self.crontab_zone} unless CRON_TZ says otherwise; --tz names another zone."]
        if self.plan.added[0].new.definition.to.place == LOCAL_PERSON:
            said.append("Output shows in the terminal chat; --to sends it to a chat service.")
        if not self.is_dry_run:
            said.append("The jobs are active, and run while whenbot serve or whenbot worker does.")
            said.append(_SWITCH_SOME_OFF if self.plan.mistakes or self.contents.left_to_cron else _SWITCH_OFF)
        return said


def _in_words(field: str) -> str:
    return {"timing": "time", "to": "destination", "work": "options"}.get(field, field)


def _shortened(lines: list[str]) -> list[str]:
    if len(lines) <= _LISTED:
        return lines
    return [*lines[:_LISTED], f"And {len(lines) - _LISTED:,} more, which --dry-run lists."]

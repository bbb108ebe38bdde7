"""Walks a task's steps. A finished step's result is saved under its path, so a run goes on from its step."""

import operator
import tempfile
from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any

from scheduler.model.errors import Failure, PassingFailure
from scheduler.model.notices import WorkOutput, WorkStage
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import RunStatus
from scheduler.model.text import clip
from scheduler.runs import queues
from scheduler.tasks import shell
from scheduler.tasks.agent import review
from scheduler.tasks.agent.tools import agrees
from scheduler.tasks.steps import syntax
from scheduler.tasks.steps.results import Results
from scheduler.tasks.steps.syntax import Step
from scheduler.tasks.work import process
from scheduler.tasks.work.job import Job, Result, Scope, Stopped

QUEUE_PATIENCE = timedelta(days=7)
_COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def perform(job: Job, scope: Scope, text: str) -> Result:
    """Results are saved unmasked, so they are cleared once no step can need them."""
    try:
        _Walk(job, scope).follow(syntax.parse(text), "")
    except Failure as failure:
        if not isinstance(failure, PassingFailure):
            scope.clear()
        raise
    notes = scope.get("notes", [])
    scope.clear()
    return Result("\n".join(["All steps are done.", *notes]), news=bool(job.state.get("posted")))


class _Walk:
    def __init__(self, job: Job, scope: Scope) -> None:
        self._job, self._scope = job, scope
        self._results = Results()

    def follow(self, steps: list[Step], path: str) -> None:
        for number, step in enumerate(steps, 1):
            here = f"{path}{number}"
            if step.kind == "loop":
                for lap in range(1, int(step.text) + 1):
                    self.follow(step.branches["do"], f"{here}({lap}).")
                    if step.condition and self._holds(*step.condition):
                        break
            elif step.branches:
                self.follow(self._branch(step), f"{here}.")
            else:
                result = self._scope.get(here, {}).get("result") or self._take(step, here)
                if step.id:
                    self._results.add(step.id, result)

    def _branch(self, step: Step) -> list[Step]:
        if step.condition:
            return step.branches.get("then" if self._holds(*step.condition) else "else", [])
        cases = (
            branch
            for name, branch in step.branches.items()
            if name[0] == "=" and self._holds(step.text, "==", name[1:])
        )
        return next(cases, step.branches.get("default", []))

    def _holds(self, reference: str, how: str, value: str) -> bool:
        """A field of a step that was passed over equals nothing."""
        if reference not in self._results:
            return how == "!="
        found = self._results.text(reference)
        if self._results.is_number(reference):
            return _COMPARE[how](Decimal(found), Decimal(value))
        return _COMPARE[how](found.strip().casefold(), value.casefold())

    def _filled(self, step: Step) -> str:
        """The step's text with the results that it refers to."""
        return syntax.REFERENCE.sub(lambda match: self._job.conceal(self._results.text(match[1])), step.text)

    def _take(self, step: Step, path: str) -> Scope:
        job, scope = self._job, self._scope.setdefault(path, {})
        result: Scope = {"done": True}
        if step.kind in ("agent", "run"):
            self._show_progress(step, path, scope)
            try:
                given = self._agent(step, scope) if step.kind == "agent" else self._run(step, scope)
            except Failure as failure:
                raise type(failure)(f"step {path}: {failure}", failure.output) from None
            if step.id:
                result = given
        elif step.kind == "ask":
            result = {"answer": self._ask(step, path)}
        elif step.kind == "acquire":
            self._acquire(step.text, scope)
        with job.writing() as (tx, _):
            if step.kind == "post":
                job.post(tx, WorkOutput(text=self._filled(step), format="markdown"))
            elif step.kind == "release":
                queues.release(tx, job.run.id, step.text)
            self._scope[path] = {"result": result}
        return result

    def _show_progress(self, step: Step, path: str, scope: Scope) -> None:
        job = self._job
        with job.writing() as (tx, run):
            run.reason = stage = Reason(Why.AT_STEP, path)
            if not scope.get("shown") and job.options.notify != "failure":
                job.post(
                    tx, WorkStage(stage=stage, step=f"{step.kind} {clip(job.setup.mask(step.text), 70)}")
                )
            scope["shown"] = True

    def _agent(self, step: Step, scope: Scope) -> Scope:
        result = review.perform(self._job, scope, self._filled(step), step.fields)
        return {"output": result.text} | result.fields

    def _run(self, step: Step, scope: Scope) -> Scope:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            variables = self._results.hand_to(step.text, Path(folder))
            notes = self._scope.setdefault("notes", [])
            notes += [note for note in variables.left_out if note not in notes]
            ended = shell.execute(self._job, scope, step.text, variables.given)
        if ended.status and not step.may_fail:
            raise Failure(
                f"exit status {ended.status}", "\n".join([ended.shown, *variables.left_out]).strip()
            )
        streams = {"output": _text_of(ended.stdout), "stderr": _text_of(ended.stderr)}
        return streams | {"status": ended.status, "ok": ended.status == 0}

    def _ask(self, step: Step, path: str) -> str:
        about = f"step {path}"
        answer = self._job.ask(self._filled(step), step.choices, about=about)
        while step.choices:
            plain = answer.casefold().strip(" .!")
            for meant in (
                plain,
                "yes" if agrees(answer) else "no" if plain in ("n", "nope", "no thanks") else plain,
            ):
                for choice in step.choices:
                    if choice.casefold().strip(" .!") == meant:
                        return choice
            answer = self._job.ask(
                f"Please answer with one of: {', '.join(step.choices)}.", step.choices, about=about
            )
        return answer

    def _acquire(self, name: str, scope: Scope) -> None:
        job = self._job
        with job.writing() as (tx, run):
            if queues.acquire(tx, job.schedule.workspace, name, run.id):
                return
            if (
                tx.now - datetime.fromisoformat(scope.setdefault("since", tx.now.isoformat()))
                >= QUEUE_PATIENCE
            ):
                raise Failure(f"The queue {name} was not free for {QUEUE_PATIENCE.days} days.")
            job.suspend(tx, run, RunStatus.PENDING, Reason(Why.IN_NAMED_QUEUE, name), QUEUE_PATIENCE)
        raise Stopped


def _text_of(stream: process.Stream) -> str | None:
    """Without the line ends that close it, as in a shell's $(…)."""
    text = stream.whole()
    return None if text is None else text.rstrip("\n")

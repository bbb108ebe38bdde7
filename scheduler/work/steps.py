"""Walks a task's steps. A finished step's result is saved under its path, so a run goes on from its step."""

import operator
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from scheduler import queues
from scheduler.errors import Failure
from scheduler.message import Message, clip
from scheduler.work import outline, review, shell
from scheduler.work.job import Job, Result, Scope, Stopped
from scheduler.work.outline import Step
from scheduler.work.tools import agrees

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
    walk = _Walk(job, scope)
    walk.follow(outline.parse(text), "")
    return Result("All steps are done.", news=bool(job.state.get("posted")))


class _Walk:
    def __init__(self, job: Job, scope: Scope) -> None:
        self._job, self._scope = job, scope
        self._values: dict[str, Any] = {}

    def follow(self, steps: list[Step], path: str) -> None:
        for number, step in enumerate(steps, 1):
            here = f"{path}{number}"
            if step.kind == "loop":
                for turn in range(1, int(step.text) + 1):
                    self.follow(step.branches["do"], f"{here}({turn}).")
                    if step.condition and self._holds(*step.condition):
                        break
            elif step.branches:
                self.follow(self._branch(step), f"{here}.")
            else:
                result = self._scope.get(here, {}).get("result") or self._take(step, here)
                self._values |= {f"{step.id}.{name}": value for name, value in result.items() if step.id}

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
        found = self._values.get(reference)
        if found is None:
            return how == "!="
        if isinstance(found, int | float) and not isinstance(found, bool):
            return _COMPARE[how](found, float(value))
        return _COMPARE[how](_said(found).strip().casefold(), value.casefold())

    def _take(self, step: Step, path: str) -> Scope:
        job, scope = self._job, self._scope.setdefault(path, {})
        text = outline.REFERENCE.sub(lambda match: _said(self._values.get(match[1], "")), step.text)
        result: Scope = {"done": True}
        if step.kind in ("agent", "run"):
            self._show_progress(step, path, scope)
            try:
                result = self._agent(step, scope, text) if step.kind == "agent" else self._run(step, scope)
            except Failure as failure:
                raise type(failure)(f"step {path}: {failure}", failure.output) from None
        elif step.kind == "ask":
            result = {"answer": self._ask(step, text)}
        elif step.kind == "acquire":
            self._acquire(step.text, scope)
        with job.writing() as (tx, _):
            if step.kind == "post":
                job.post(tx, Message(text=text, format="markdown"))
            elif step.kind == "release":
                queues.release(tx, job.run.id, step.text)
            self._scope[path] = {"result": result}
        return result

    def _show_progress(self, step: Step, path: str, scope: Scope) -> None:
        job = self._job
        with job.writing() as (tx, run):
            run.reason = f"step {path}"
            if not scope.get("shown") and job.work.notify != "failure":
                job.post(tx, Message(note=f"Step {path}: {step.kind} {clip(step.text, 70)}"))
            scope["shown"] = True

    def _agent(self, step: Step, scope: Scope, text: str) -> Scope:
        result = review.perform(self._job, scope, text, step.fields)
        return {"output": result.text} | result.fields

    def _run(self, step: Step, scope: Scope) -> Scope:
        env = {
            name.replace(".", "_"): self._job.setup.mask(_said(value)) for name, value in self._values.items()
        }
        status, output = shell.execute(self._job, scope, step.text, env)
        if status and not step.may_fail:
            raise Failure(f"exit status {status}", output)
        return {"output": output.strip(), "status": status, "ok": status == 0}

    def _ask(self, step: Step, text: str) -> str:
        answer = self._job.ask(text, step.choices)
        while step.choices:
            plain = answer.casefold().strip(" .!")
            for meant in (
                plain,
                "yes" if agrees(answer) else "no" if plain in ("n", "nope", "no thanks") else plain,
            ):
                for choice in step.choices:
                    if choice.casefold().strip(" .!") == meant:
                        return choice
            answer = self._job.ask(f"Please answer with one of: {', '.join(step.choices)}.", step.choices)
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
            job.suspend(tx, run, "pending", f"{queues.WAITING} {name}", QUEUE_PATIENCE)
        raise Stopped


def _said(value: Any) -> str:
    return (
        str(value).lower()
        if isinstance(value, bool)
        else f"{value:g}"
        if isinstance(value, float)
        else str(value)
    )

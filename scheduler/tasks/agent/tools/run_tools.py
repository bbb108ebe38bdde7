"""The tools with which an agent steers its own run."""

import json
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema, create_model
from sqlmodel import col, select

from scheduler.model.definition import Kind
from scheduler.model.errors import Refusal
from scheduler.model.notices import WorkOutput
from scheduler.model.principals import System
from scheduler.model.text import clip, spelled_out
from scheduler.schedules import memory
from scheduler.store.database import Transaction
from scheduler.store.tables import Run
from scheduler.tasks.agent.tools.tool import Tool, refuse_secrets, tool
from scheduler.tasks.steps.syntax import Fields
from scheduler.tasks.work.job import Effect, Job, Scope
from scheduler.timing import describe

MAX_UPDATES, MAX_PROPOSALS = 10, 3
# A long whole number would lose digits as a float.
_NUMBER = Annotated[int | float, WithJsonSchema({"type": "number"})]
_TYPES = {"text": str, "number": _NUMBER, "boolean": bool}


def tools(job: Job, scope: Scope) -> list[Tool]:
    def get_scheduled_task() -> str:
        """This task's definition, its memory and its recent runs."""
        definition, query = (
            job.definition,
            select(Run).filter_by(schedule_id=job.schedule.id, audience=job.run.audience),
        )
        with job.db.read() as tx:
            documents = memory.read(tx, job.schedule.id, job.run.audience) if job.options.memory else {}
            recent = tx.exec(
                query.where(Run.id != job.run.id).order_by(col(Run.due_at).desc()).limit(5)
            ).all()
        # A watch fetches its own pages, so its agent needs none of their credentials.
        task = spelled_out(definition.shown_text) if definition.kind is Kind.WATCH else job.instructions
        about = {"id": job.schedule.id, "name": definition.name, "task": task}
        past = [
            {
                "at": str(run.due_at),
                "status": run.status,
                "reason": job.world.explain(run.reason),
                "output": clip(str(run.output), 1000),
            }
            for run in recent
        ]
        when = describe(definition.timing, job.db.clock())
        # Memory comes last, as it may be long enough to be cut, and the agent's briefing has it whole.
        return json.dumps(
            about | {"when": when, "recent_runs": past, "memory": documents},
            ensure_ascii=False,
        )

    def update_scheduled_task_state(
        content: str, name: str = memory.DEFAULT, mode: Literal["append", "replace"] = "append"
    ) -> Effect:
        """Save a note in a named Markdown document, which later runs of this task are shown."""

        def write(tx: Transaction) -> str:
            text = job.conceal(content)
            memory.write(
                tx, job.schedule, job.run.audience, name, text, append=mode == "append", by=System(job.run.id)
            )
            return "Saved."

        return write

    def notify_scheduled_task_run(message: str) -> Effect:
        """Post an update in this run's thread now, and go on working."""

        def post(tx: Transaction) -> str:
            if job.options.notify == "failure":
                return "Not posted: this task tells people only of failures."
            _count(job, "updates", MAX_UPDATES)
            job.post(tx, WorkOutput(text=message.strip() or "…", format="markdown"))
            return "Posted."

        return post

    def request_user_input(question: str, choices: list[str] = []) -> str:  # noqa: B006
        """Ask a person, and wait for the answer. Choices become buttons."""
        return _ask(job, scope, question, choices)

    def propose_schedule(request: str, change_this: bool = False) -> Effect:
        """Propose a new schedule ("remind me on Friday at 9 to …"), or with change_this a change to this one
        ("weekdays only"). Nothing happens unless a person approves it."""
        refuse_secrets(job, request, "A proposal")
        _count(job, "proposals", MAX_PROPOSALS)
        return job.world.propose(job, request, change_this=change_this)

    functions: list[Any] = [
        get_scheduled_task,
        notify_scheduled_task_run,
        request_user_input,
        propose_schedule,
    ]
    return [tool(function) for function in functions + [update_scheduled_task_state] * job.options.memory]


def report(scope: Scope, fields: Fields) -> Tool:
    model, schema = _outcome(tuple(fields.items()))

    def run(args: dict[str, Any]) -> str:
        # An agent that failed has no values to give.
        outcome = (_outcome(())[0] if args.get("status") == "failed" else model).model_validate(args)
        scope["outcome"] = {"fields": {}} | outcome.model_dump(by_alias=True)
        return "Recorded."

    description = (
        "End the run. The summary is its result, in Markdown. Use nothing_to_report only after checking."
    )
    return Tool("report_agent_outcome", description, schema, run)


@lru_cache(maxsize=256)
def _outcome(fields: tuple[tuple[str, Any], ...]) -> tuple[type[BaseModel], dict[str, Any]]:
    parts: dict[str, Any] = {
        "status": (Literal["completed", "nothing_to_report", "failed"], ...),
        "summary": (str, ""),
    }
    if fields:
        # By alias, as a field may be called anything, even "json" or "copy".
        declared: Any = {
            f"field{number}": (_TYPES.get(type) or Literal[type], Field(alias=name))
            for number, (name, type) in enumerate(fields)
        }
        config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)
        parts["fields"] = (create_model("Fields", __config__=config, **declared), ...)
    model = create_model("Outcome", **parts)
    schema = model.model_json_schema()
    if fields:
        schema["properties"]["fields"] = schema.pop("$defs")["Fields"]  # small servers do not follow $ref
    return model, schema


def _ask(job: Job, scope: Scope, question: str, choices: list[str]) -> str:
    if not (job.options.agent and job.options.agent.command):
        return job.ask(question, choices, about=f"the agent's question {question}")
    if "question" in scope:
        raise Refusal("One question is waiting already. Ask this one after its answer.")
    scope["question"] = [question, choices]
    return "Asked. End now: you will be started again with the answer."


def _count(job: Job, what: str, most: int) -> None:
    if job.state.get(what, 0) >= most:
        raise Refusal(f"A run can make {most} {what} at most.")
    job.state[what] = job.state.get(what, 0) + 1

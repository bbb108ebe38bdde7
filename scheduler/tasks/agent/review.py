"""An agent's task, and if it has a reviewer, the rounds between the two. A finished worker is not a finished run."""

from scheduler.model.errors import Failure
from scheduler.model.notices import WorkStage
from scheduler.model.reasons import Reason, Why
from scheduler.tasks.agent import loop
from scheduler.tasks.agent.tools import agrees
from scheduler.tasks.steps.syntax import Fields
from scheduler.tasks.work.job import Job, Result, Scope

_VERDICT: Fields = {"verdict": ("accept", "revise", "ask")}
_BRIEF = """Review another agent's work. Do not do it yourself. Finish with report_agent_outcome and a verdict:
accept; revise, with what must change as the summary; or ask, with a question for a person as the summary.

# Its task
{task}

# Its result
{result}"""


def perform(job: Job, scope: Scope, task: str, fields: Fields | None = None) -> Result:
    if job.options.reviewer is None:
        return loop.perform(job, scope, task, fields)
    while True:
        if "review" not in scope:
            _announce(job, scope, Why.WITH_WORKER)
        result = loop.perform(job, scope, task, fields)
        _announce(job, scope, Why.WITH_REVIEWER)
        brief = _BRIEF.format(task=task, result=job.conceal(f"{result.text}\n{result.fields or ''}"))
        review = loop.perform(job, scope.setdefault("review", {}), brief, _VERDICT, reviewer=True)
        verdict, notes = review.fields["verdict"], review.text
        if verdict == "ask" or (verdict == "revise" and scope.get("rounds", 0) >= job.options.rounds):
            question = f"The reviewer has not accepted this:\n{result.text}\n\nIt says: {notes}"
            notes = job.ask(
                f"{question}\nOr reply with what to change.", ["Accept", "Reject"], about=question
            )
            if notes.strip(" .!").lower() in ("reject", "no"):
                raise Failure("The result was rejected.", result.text)
            verdict = "accept" if agrees(notes) else "revise"
        if verdict == "accept":
            return result
        del scope["review"]
        scope["rounds"] = scope.get("rounds", 0) + 1
        loop.go_on(scope, f"Your result was sent back: {notes}")


def _announce(job: Job, scope: Scope, doing: Why) -> None:
    with job.writing() as (tx, run):
        run.reason = Reason(doing)
        if scope.get("doing") != doing and job.options.notify != "failure":
            job.post(tx, WorkStage(stage=Reason(doing)))
        scope["doing"] = doing

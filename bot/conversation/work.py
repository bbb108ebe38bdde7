"""Work's options: frozen into a snapshot when it is proposed, and put into words for its card."""

import re
from datetime import timedelta
from itertools import takewhile
from typing import Any

from bot.conversation import destinations
from bot.conversation.fields import checked
from bot.conversation.legacy import Definition, Work, is_person, mention
from bot.conversation.turn import Turn
from bot.views.reasons import worded
from nlp import kinds, options
from scheduler.cluster import heartbeat
from scheduler.model import definition as typed
from scheduler.model.definition import Agent
from scheduler.model.errors import Refusal
from scheduler.model.reasons import Reason, Why
from scheduler.pages.fetch import addresses_in
from scheduler.tasks.steps import syntax
from scheduler.tasks.work.setup import Setup

_AGENT = ("agent", "model", "effort")
_REVIEWER = ("reviewer", "reviewer_model", "reviewer_effort")
OPTIONS = {*_AGENT, *_REVIEWER, "skill", "no_memory", *Work.model_fields} - {"skills", "granted", "needs"}
_MODES = {"plan": "only reads", "default": "asks before each change", "auto": "changes things without asking"}
_NOTIFY = {"always": "posts after every run", "failure": "posts only on failure"}
# A first call's prompt and tools, with a page or two read after it.
_TYPICAL_TOKENS = 6000
_MAX_WATCHED_PAGES = 10


def snapshot(turn: Turn, given: dict[str, Any]) -> dict[str, Any]:
    """Fold the options among a definition's fields into its `work`."""
    asked = {name: value for name, value in given.items() if name in OPTIONS}
    fields = {name: value for name, value in given.items() if name not in OPTIONS}
    kind, task, setup = fields.get("kind", "reminder"), str(fields.get("task", "")), turn.services.setup
    if kind not in ("watch", "agent", "shell", "steps"):
        return {name: value for name, value in fields.items() if name != "work"}
    work = dict(checked(Work, fields.get("work", {})))
    thinks = kind == "agent" or (kind == "steps" and syntax.uses(task, "agent"))
    if kind == "watch":
        is_chosen = bool(work["agent"] or asked.keys() & {*_AGENT})
        thinks = (
            is_chosen or kinds.has_condition(task) or ("work" not in fields and kinds.wants_comment(task))
        )
    for role, names in (("agent", _AGENT), ("reviewer", _REVIEWER)):
        chosen = [asked.pop(name, None) for name in names]
        wanted = (
            thinks
            and (role == "agent" or work[role] or any(chosen))
            and (role == "agent" or chosen[0] not in ("none", ""))
        )
        work[role] = _agent(setup, work[role], *chosen) if wanted else None
    if kind == "watch":
        _check_watch(task, work["agent"])
    if "skill" in asked:
        work["skills"] = {name: _skill(setup, name) for name in _names(asked.pop("skill"))}
    if isinstance(asked.get("files"), dict):
        asked["files"] = {name: text for name, text in (work["files"] | asked["files"]).items() if text}
    work |= {name: _READERS.get(name, lambda _, value: value)(setup, value) for name, value in asked.items()}
    if work.pop("no_memory", False):
        work["memory"] = False
    if work["repo"] if work["needs"] == "repo" else re.search(r"<#\w+|#[a-z]", task):
        work["needs"] = None
    if work["assignee"] and is_person(str(fields.get("to", "U"))) and work["assignee"] != fields.get("to"):
        raise Refusal("An assignee cannot see a direct message. Send this to a channel that they are in.")
    chose = bool(asked.keys() & {"workdir", "repo", "tools", "permission_mode", "host"})
    return fields | {"work": work | {"granted": turn.operator and (work["granted"] or chose)}}


def problem(turn: Turn, definition: typed.Definition) -> str:
    """Why it could not run now."""
    if definition.work_options is None:
        return ""
    if host := definition.work_options.host:
        away = all(node.host != host for node in heartbeat.alive(turn.tx))
        return str(worded(Reason(Why.HOST_AWAY, host))) * away
    return str(worded(turn.services.setup.problem(definition)))


def facts(turn: Turn, definition: Definition) -> list[tuple[str, str]]:
    work = definition.work
    uses = [*work.tools, *(f"skill {name}" for name in work.skills), *work.files]
    source = f" from {'origin/' * work.fetch}{work.base or 'HEAD'}" + f", branch {work.branch}" * bool(
        work.branch
    )
    rows = [
        (
            "Agent",
            work.agent and f"{_named(work.agent)}; {work.permission_mode}: {_MODES[work.permission_mode]}",
        ),
        ("Reviewer", work.reviewer and f"{_named(work.reviewer)}; may send it back {work.rounds} times"),
        ("Uses", ", ".join(uses)),
        ("Folder", work.repo + source if work.repo else work.workdir),
        ("Host", work.host),
        ("Assignee", work.assignee and mention(work.assignee)),
        ("Posts", _NOTIFY.get(work.notify) or (definition.kind == "watch" and _watch_posts(definition))),
        (
            "Cost",
            definition.kind != "watch"
            and (work.agent or definition.kind == "agent")
            and _cost(turn, definition),
        ),
        ("Problem", definition.is_work and problem(turn, turn.unflat(definition))),
    ]
    return [(label, str(text)) for label, text in rows if text]


def _check_watch(task: str, agent: Agent | None) -> None:
    """Refuse a watch that would do less than its words ask."""
    addresses = addresses_in(task)
    if not addresses:
        raise Refusal("A watch needs the page's address, starting with https://.")
    if len(addresses) > _MAX_WATCHED_PAGES:
        raise Refusal(f"A watch has {_MAX_WATCHED_PAGES} pages at most. Make another for the others.")
    if unread := kinds.unread_address(task):
        raise Refusal(f"If “{unread}” is a page to watch too, write it with https:// in front.")
    if agent is None and kinds.has_condition(task):
        raise Refusal(
            "I can't check that condition without a model, and none is set up. "
            "I can tell you of every change instead: ask for “when it changes”, with no condition."
        )


def _watch_posts(definition: Definition) -> str:
    count = len(addresses_in(definition.task))
    when = "only when the page changes" if count == 1 else f"only when one of the {count} pages changes"
    if definition.work.agent:
        return f"{when}, and the agent finds that it is what you asked for"
    if kinds.wants_comment(definition.task):
        return f"{when}, in any part of it; with no model, it shows the difference and does no more"
    return when


def _agent(
    setup: Setup, before: Agent | None, profile: str | None, model: str | None, effort: str | None
) -> Agent | None:
    if before is None or profile or model == "":
        return setup.freeze(profile or (before.profile if before else None), model, effort)
    return before.model_copy(update={"model": model or before.model, "effort": effort or before.effort})


def _skill(setup: Setup, name: str) -> str:
    found = {path.stem: path for path in setup.skills.glob("*.md")}
    if name not in found:
        raise Refusal(f"There is no skill “{name}”. There are: {', '.join(found) or 'none'}.")
    return found[name].read_text("utf-8-sig", errors="replace")


def _names(value: Any) -> list[str]:
    names = re.findall(r"[^\s,]+", value if isinstance(value, str) else " ".join(map(str, value)))
    return [] if names == ["none"] else names


def _folder(setup: Setup, name: Any) -> str:
    return "" if name in ("", "none") else setup.folder(str(name))


_READERS: dict[str, Any] = {
    "workdir": _folder,
    "repo": _folder,
    "tools": lambda _, names: _names(names),
    "timeout": lambda _, text: None if text == "none" else options.length(str(text)) or text,
    "assignee": lambda _, text: None if text in ("", "none") else destinations.id_in(str(text)) or text,
    "host": lambda _, name: None if name == "none" else name,
}


def _named(agent: Agent) -> str:
    what = agent.command[0] if agent.command else agent.model
    return (
        what
        + f" ({agent.profile})" * (agent.profile != "default")
        + f", effort {agent.effort}" * bool(agent.effort)
    )


def _cost(turn: Turn, definition: Definition) -> str:
    first = next(definition.timing.starts(turn.tx.now), turn.tx.now)
    day = (first + timedelta(days=1)).__gt__
    runs = max(1, sum(1 for _ in takewhile(day, definition.timing.starts(turn.tx.now))))
    cap = turn.services.setup.schedule_tokens
    over = ", so the day's last runs may be skipped" * (runs * _TYPICAL_TOKENS > cap)
    often = f"{runs} runs a day" if runs > 1 else "1 run a day at most"
    return f"{often}; roughly {runs * _TYPICAL_TOKENS:,} tokens a day, capped at {cap:,}{over}"

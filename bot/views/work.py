"""Work's options in words."""

from datetime import timedelta
from itertools import takewhile

from bot.boundary.attachments import Hindrance
from bot.boundary.fields import Fields
from bot.boundary.message import Button
from bot.results.drafts import Sketch
from bot.results.proposals import Card
from bot.results.summaries import Prospect
from bot.views import reasons
from bot.views.cards import card_buttons
from bot.views.labels import Label
from bot.views.reader import Reader, named
from bot.views.watches import words as watch_words
from nlp.tasks import watching
from scheduler.model.definition import AgentTask, Task, Watch, Work
from scheduler.model.secrets import credentials
from scheduler.model.text import Code, Text, joined
from scheduler.model.watches.addresses import addresses_in
from scheduler.model.watches.aim import WHOLE_PAGE
from scheduler.model.work.options import (
    MAX_ATTACHED,
    MAX_IMAGE_BYTES,
    MAX_IMAGES,
    Agent,
    PermissionMode,
    WorkOptions,
)
from scheduler.timing.words import say_length

_MODES = {"plan": "only reads", "default": "asks before each change", "auto": "changes things without asking"}
_NOTIFY = {
    "always": "posts after every run",
    "output": "posts only if there is output",
    "failure": "posts only on failure",
    "once": "tells once when it fails, and once when it works again",
}
# A first call's prompt and tools, with a page or two read after it.
_TYPICAL_TOKENS = 6000
_MOST_REPOSITORIES = 5
_HINDRANCES = {
    Hindrance.NOT_GRANTED: "an admin must add the scope {permission} to my app, and install it again.",
    Hindrance.UNAVAILABLE: "I could not fetch it.",
    Hindrance.UNREADABLE: "it is neither text nor a picture.",
    Hindrance.TOO_LARGE: (
        f"a task has room for {MAX_ATTACHED:,} characters of text, and {MAX_IMAGES} pictures of"
        f" {MAX_IMAGE_BYTES // 1_000_000} MB in all."
    ),
}


def facts(reader: Reader, prospect: Prospect) -> dict[Label, Text]:
    """Some may be empty."""
    task = prospect.definition.task
    if not isinstance(task, Work):
        return {}
    options = task.options
    rows: dict[Label, Text] = {
        Label.USES: ", ".join(
            [*options.tools, *(f"skill {name}" for name in options.skills), *options.files, *options.images]
        ),
        Label.FOLDER: _folder(options),
        Label.VARIABLES: _variables(options),
        Label.INPUT: joined([Code(options.stdin.rstrip("\n"))]) if options.stdin.strip() else "",
        Label.LIMITS: _limits(options),
        Label.HOST: options.host or "",
        Label.ASSIGNEE: named(options.assignee) if options.assignee else "",
        Label.POSTS: _posts(task),
        Label.PROBLEM: reasons.worded(prospect.obstacle),
    }
    if isinstance(task, Watch):
        rows[Label.READS] = watch_words.what_it_reads(task.aim)
        rows[Label.IGNORES] = "; ".join(map(watch_words.part, task.aim.ignored))
    if options.agent:
        mode = options.permission_mode
        rows[Label.AGENT] = f"{_agent(options.agent)}; {mode}: {_MODES[mode]}"
    # An outside agent runs commands by itself, and Whenbot cannot promise that it asks.
    if options.commands and not (options.agent and options.agent.command):
        rows[Label.COMMANDS] = _commands(options)
    if options.reviewer:
        rows[Label.REVIEWER] = f"{_agent(options.reviewer)}; may send it back {options.rounds} times"
    if isinstance(task, AgentTask) or (options.agent and not isinstance(task, Watch)):
        rows[Label.COST] = _cost(reader, prospect)
    return rows


def what_it_lacks(card: Card) -> list[str]:
    lacks, notes = card.unequipped, []
    if lacks and lacks.commands:
        if lacks.may_run_commands:
            notes.append("It cannot run commands.")
        else:
            notes.append(
                "It cannot run commands: that needs WHENBOT_ALLOW_SHELL=true, and you in WHENBOT_ADMINS."
            )
    if lacks and lacks.repository:
        if lacks.repositories:
            notes.append("It has no repository to work in. Pick one if it needs one.")
        else:
            notes.append(
                "It has no repository to work in. Whoever runs Whenbot can list one for you in whenbot.toml."
            )
    return notes


def unattached_files(sketch: Sketch, task: Task) -> list[str]:
    notes = [
        f"{file.name} is not attached: {_HINDRANCES[file.why].format(permission=file.permission)}"
        for file in sketch.unattached
    ]
    if isinstance(task, Work):
        notes += [
            f"{file.name} is not attached: only an agent task can read it." for file in sketch.sent_files
        ]
    return notes


def equipping_buttons(card: Card, prospect: Prospect) -> list[Button]:
    lacks, options, choices = card.unequipped, prospect.definition.work_options, {}
    if lacks and lacks.repository:
        choices = {f"Work in {name}": Fields(repo=name) for name in lacks.repositories[:_MOST_REPOSITORIES]}
    if lacks and lacks.commands and lacks.may_run_commands and options:
        mode: PermissionMode = "default" if options.permission_mode == "plan" else options.permission_mode
        choices["Let it run commands"] = Fields(commands=True, permission_mode=mode)
    if options and options.commands:
        choices["No commands"] = Fields(commands=False)
    return [card_buttons.setting(card, label, fields) for label, fields in choices.items()]


def _agent(agent: Agent) -> str:
    words = agent.command[0] if agent.command else agent.model
    if agent.profile != "default":
        words += f" ({agent.profile})"
    if agent.effort:
        words += f", effort {agent.effort}"
    return words


def _commands(options: WorkOptions) -> str:
    if options.permission_mode == "auto":
        return "may run any command, without asking"
    return "may run any command, and asks before each"


def _folder(options: WorkOptions) -> str:
    if not options.repo:
        return options.workdir
    base = options.base or "HEAD"
    source = f"{options.repo} from origin/{base}" if options.fetch else f"{options.repo} from {base}"
    return f"{source}, branch {options.branch}" if options.branch else source


def _variables(options: WorkOptions) -> Text:
    shown = credentials.masked(options.env)
    return joined((joined([Code(f"{name}={value}")]) for name, value in shown.items()), "\n")


def _limits(options: WorkOptions) -> str:
    """Those that differ from the usual ones."""
    said = []
    if options.timeout == "unlimited":
        said.append("no time limit")
    elif options.timeout:
        said.append(f"stopped after {say_length(options.timeout)}")
    if options.never_pause:
        said.append("never paused for failing")
    return "; ".join(said)


def _posts(task: Work) -> str:
    if isinstance(task, Watch) and task.aim.condition:
        when = watch_words.when_it_posts(task.aim.condition)
        return "; ".join(filter(None, [when, _NOTIFY.get(task.options.notify)]))
    if task.options.notify in _NOTIFY:
        return _NOTIFY[task.options.notify]
    if not isinstance(task, Watch):
        return ""
    pages = len(addresses_in(task.text))
    when = "only when the page changes" if pages == 1 else f"only when one of the {pages} pages changes"
    if task.aim.part:
        when = "only when that part changes"
    if task.options.agent:
        return f"{when}, and the agent finds that it is what you asked for"
    if task.aim == WHOLE_PAGE and watching.wants_comment(str(task.text)):
        return f"{when}, in any part of it; with no model, it shows the difference and does no more"
    return when


def _cost(reader: Reader, prospect: Prospect) -> str:
    timing = prospect.definition.timing
    if timing.is_on_demand:
        return f"roughly {_TYPICAL_TOKENS:,} tokens a run, capped at {prospect.daily_tokens:,} a day"
    a_day_on = next(timing.starts(reader.now), reader.now) + timedelta(days=1)
    runs = max(1, len(list(takewhile(lambda at: at < a_day_on, timing.starts(reader.now)))))
    often = f"{runs} runs a day" if runs > 1 else "1 run a day at most"
    cost = f"{often}; roughly {runs * _TYPICAL_TOKENS:,} tokens a day, capped at {prospect.daily_tokens:,}"
    if runs * _TYPICAL_TOKENS > prospect.daily_tokens:
        return f"{cost}, so the day's last runs may be skipped"
    return cost

"""What the operator allows work to use, and whether a given task can and may run under it."""

import os
import shutil
from pathlib import Path

from pydantic import BaseModel, Field, model_validator

from scheduler.model.definition import Agent, Definition
from scheduler.model.errors import Refusal
from scheduler.model.message import is_person
from scheduler.tasks.steps import syntax
from scheduler.tasks.work import masking

NEEDS_MODEL = (
    "needs setup: there is no model. Whoever runs Whenbot can set OPENAI_API_KEY or OPENAI_BASE_URL."
)


class _Entry(BaseModel, extra="forbid"):
    pass


class Profile(_Entry):
    model: str = ""
    base_url: str | None = None
    api_key_env: str | None = None
    effort: str | None = None
    command: tuple[str, ...] = ()
    wrapper: tuple[str, ...] = ()  # put before the command, to run it in a container
    pass_env: tuple[str, ...] = ()  # variables that the command gets


class _Listed(_Entry):
    people: frozenset[str] = frozenset()  # Slack ids, or "*"

    def is_for(self, person: str) -> bool:
        return bool(self.people & {person, "*"})


class Server(_Listed):
    command: tuple[str, ...] = ()
    url: str | None = None
    env: dict[str, str] = {}
    headers: dict[str, str] = {}
    read_only: frozenset[str] | None = None  # overrides what the server says of its tools

    @model_validator(mode="after")
    def _one_way(self) -> "Server":
        if bool(self.command) == bool(self.url):
            raise ValueError("give either a command or a url")
        return self


class Folder(_Listed):
    path: Path


class Config(_Entry):
    """The TOML file."""

    agents: dict[str, Profile] = {}
    mcp: dict[str, Server] = {}
    folders: dict[str, Folder] = {}


class Setup(Config):
    """The file's entries, with what the settings add. docs/commands.md explains the limits."""

    keys: dict[str, str] = Field(repr=False)  # by profile
    secrets: tuple[str, ...] = Field(repr=False)
    protected: tuple[Path, ...]  # Whenbot's own settings and database
    skills: Path
    worktrees: Path
    admins: frozenset[str]
    allow_shell: bool
    allow_hosts: frozenset[str]
    model_calls: int
    run_seconds: int
    run_tokens: int
    schedule_tokens: int
    workspace_tokens: int

    def __hash__(self) -> int:
        return id(self)

    def mask(self, text: str) -> str:
        return masking.mask(text, self.secrets)

    def freeze(
        self, name: str | None = None, model: str | None = None, effort: str | None = None
    ) -> Agent | None:
        """A profile as it is now. None if there is no model at all."""
        profile = self.agents.get(name or "default")
        if profile is None:
            if name:
                raise Refusal(
                    f"There is no agent profile “{name}”. There are: {', '.join(self.agents) or 'none'}."
                )
            return Agent(model=model, effort=effort) if model else None
        return Agent(
            profile=name or "default",
            provider=profile.base_url,
            model=model or profile.model,
            effort=effort or profile.effort,
            command=profile.command,
        )

    def folder(self, name_or_path: str) -> str:
        listed = self.folders.get(name_or_path)
        return os.path.realpath((listed.path if listed else Path(name_or_path)).expanduser())

    def permit(self, definition: Definition, owner: str) -> None:
        """Refuse what this owner may not have. Asked at approval, and again by the process that runs it."""
        work = definition.work
        if not (definition.is_work and is_person(owner)):
            return
        if runs_commands(definition) and not (self.allow_shell and owner in self.admins):
            raise Refusal("Commands need WHENBOT_ALLOW_SHELL=true, and their owner in WHENBOT_ADMINS.")
        if work.granted:
            return
        if (work.permission_mode == "auto" or work.host) and owner not in self.admins:
            raise Refusal("Only people in WHENBOT_ADMINS can use the permission mode auto, or choose a host.")
        folders = [name for name, folder in self.folders.items() if folder.is_for(owner)]
        if {work.workdir, work.repo} - {"", *map(self.folder, folders)}:
            raise Refusal(f"That folder is not listed for you. You can use: {', '.join(folders) or 'none'}.")
        servers = [name for name, server in self.mcp.items() if server.is_for(owner)]
        if set(work.tools) - set(servers):
            raise Refusal(
                f"That MCP server is not listed for you. You can use: {', '.join(servers) or 'none'}."
            )

    def problem(self, definition: Definition) -> str:
        """What is missing on this machine, with the remedy."""
        work = definition.work
        if work.needs:
            what = "a repository" if work.needs == "repo" else "a #channel in its instructions"
            return f"needs setup: edit it to give it {what}."
        if needs_agent(definition) and work.agent is None and "default" not in self.agents:
            return NEEDS_MODEL
        for agent in filter(None, [work.agent, work.reviewer]):
            if problem := self.agent_problem(agent):
                return problem
        for name in work.tools:
            if (server := self.mcp.get(name)) is None:
                return f"needs setup: there is no MCP server “{name}”. Add it to whenbot.toml."
            if server.command and not shutil.which(server.command[0]):
                return f"unavailable: the MCP server “{name}” is not installed here."
        if missing := [path for path in (work.workdir, work.repo) if path and not Path(path).is_dir()]:
            return f"unavailable: there is no folder {missing[0]}. Make it, or edit the schedule."
        return ""

    def agent_problem(self, agent: Agent) -> str:
        profile = self.agents.get(agent.profile)
        if profile is None:
            missing = f"needs setup: there is no agent profile “{agent.profile}”. Add it to whenbot.toml."
            return NEEDS_MODEL if agent.profile == "default" else missing
        # The profile's key belongs to its present provider, and must not go to the old one.
        if (profile.base_url, profile.command) != (agent.provider, agent.command):
            return f"unavailable: its profile has another provider now. Edit it with --agent {agent.profile}."
        if agent.command:
            program = [*profile.wrapper, *agent.command][0]
            return "" if shutil.which(program) else f"unavailable: {program} is not installed here."
        if not agent.model:
            return f"needs setup: the profile “{agent.profile}” names no model. Give it one, or use --model."
        if not self.keys.get(agent.profile):
            return f"needs setup: {profile.api_key_env or 'OPENAI_API_KEY'} is not set."
        return ""


def needs_agent(definition: Definition) -> bool:
    return definition.kind == "agent" or (
        definition.kind == "steps" and syntax.uses(definition.task, "agent")
    )


def runs_commands(definition: Definition) -> bool:
    work = definition.work
    outside = any(agent and agent.command for agent in (work.agent, work.reviewer))
    return (
        outside
        or definition.kind == "shell"
        or (definition.kind == "steps" and syntax.uses(definition.task, "run"))
    )

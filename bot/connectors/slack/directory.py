"""People and channels, from Slack. Called from worker threads; the calls run on the event loop."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any, TypeVar

from slack_sdk.web.async_client import AsyncWebClient

import nlp
from bot.connectors.slack import errors, markup, text
from bot.connectors.slack.installs import Installs
from bot.connectors.slack.notation import SlackNotation
from bot.conversation.directory import Channel, Person, Posters, Unavailable
from bot.exchange.names import workspace_named
from scheduler.delivery.outlet import Undelivered

T = TypeVar("T")
# Channels and their members are never remembered: who may see and post must be current.
REMEMBER_PEOPLE = 60


class SlackDirectory:
    def __init__(self, installs: Installs) -> None:
        self._installs, self._loop = installs, asyncio.get_running_loop()
        self._people: dict[tuple[str, str], tuple[float, Person | None]] = {}

    def person(self, workspace: str, id: str) -> Person | None:
        async def ask(client: AsyncWebClient) -> Person:
            user: dict[str, Any] = (await client.users_info(user=id))["user"]
            install, _ = await self._installs.get(workspace_named(workspace))
            grid = user.get("enterprise_user") or {}
            teams = {user.get("team_id", install.team), *grid.get("teams", ())}
            local = install.team in teams and not user.get("is_stranger")
            colleague = local
            if not local and grid.get("enterprise_id"):
                colleague = grid["enterprise_id"] == (await client.auth_test()).get("enterprise_id")
            return Person(
                id,
                zone=nlp.find_zone(user["tz"]) if user.get("tz") else None,
                # The admin of a sibling workspace is none here.
                admin=local and bool(user.get("is_admin") or user.get("is_owner")),
                guest=bool(user.get("is_restricted") or user.get("is_ultra_restricted")),
                outsider=not colleague,
                reachable=not (user.get("deleted") or user.get("is_bot")),
            )

        until, person = self._people.get((workspace, id), (0, None))
        if until < time.monotonic():
            person = self.call(workspace, ask)
            self._people[workspace, id] = time.monotonic() + REMEMBER_PEOPLE, person
        return person

    def forget(self, workspace: str, id: str) -> None:
        self._people.pop((workspace, id), None)

    def channel(self, workspace: str, id_or_name: str) -> Channel | None:
        async def ask(client: AsyncWebClient) -> Channel | None:
            if not id_or_name.startswith("#"):
                return _channel((await client.conversations_info(channel=id_or_name))["channel"])
            async for page in await client.conversations_list(exclude_archived=True, limit=1000):
                for found in page["channels"]:
                    if found["name"] == id_or_name[1:].lower():
                        return _channel(found)
            return None

        return self.call(workspace, ask)

    def is_member(self, workspace: str, channel: str, person: str) -> bool:
        async def ask(client: AsyncWebClient) -> bool:
            async for page in await client.conversations_members(channel=channel, limit=1000):
                if person in page["members"]:
                    return True
            return False

        return bool(self.call(workspace, ask))

    def group(self, workspace: str, id: str) -> frozenset[str] | None:
        async def ask(client: AsyncWebClient) -> frozenset[str]:
            return frozenset((await client.usergroups_users_list(usergroup=id))["users"])

        return self.call(workspace, ask)

    def messages(self, workspace: str, channel: str, since: datetime) -> list[str]:
        async def ask(client: AsyncWebClient) -> list[str]:
            page = await client.conversations_history(
                channel=channel, oldest=f"{since.timestamp():.6f}", limit=200
            )
            lines = [
                f"{datetime.fromtimestamp(float(one['ts']), UTC):%a %H:%M} UTC <@{one.get('user', 'app')}>: "
                f"{_words(workspace, one.get('text', ''))}"
                for one in reversed(page["messages"])
            ]
            return ["(older messages are left out)"] * bool(page.get("has_more")) + lines

        return self.call(workspace, ask) or []

    def call(self, workspace: str, ask: Callable[[AsyncWebClient], Awaitable[T]]) -> T | None:
        """None if Slack says that there is no such thing, or none that the bot may see."""

        async def run() -> T:
            return await ask((await self._installs.get(workspace_named(workspace)))[1])

        try:
            return asyncio.run_coroutine_threadsafe(run(), self._loop).result(120)
        except Undelivered as error:
            raise Unavailable(error.cause) from None
        except errors.FAULTS as error:
            meaning = errors.meaning(error)
            if meaning.kind == "refused" or meaning.cause == "missing_scope":
                return None
            raise Unavailable(meaning.cause, meaning.retry_after) from None


def _words(workspace: str, raw: str) -> str:
    """Mentions keep their ids, by which an agent can look further."""
    return SlackNotation().write(markup.read(workspace_named(workspace), text.storable(raw)))


def _channel(info: dict[str, Any]) -> Channel:
    properties = info.get("properties") or {}
    posters = _posters(properties.get("posting_restricted_to") or {})
    thread_posters = _posters(properties.get("threads_restricted_to") or {})
    if info.get("is_read_only"):
        posters = posters or Posters()
        thread_posters = thread_posters or posters
    return Channel(
        info["id"],
        private=bool(info.get("is_private")),
        joined=bool(info.get("is_member")),
        archived=bool(info.get("is_archived")),
        shared=bool(info.get("is_ext_shared")),
        posters=posters,
        thread_posters=thread_posters,
    )


def _posters(limit: dict[str, list[str]]) -> Posters | None:
    """Among the types, "ra" is everyone and "regular" is everyone but guests."""
    types, people, groups = (limit.get(name) or [] for name in ("type", "user", "subteam"))
    if "ra" in types or not (types or people or groups):
        return None
    return Posters(full_members="regular" in types, people=frozenset(people), groups=tuple(groups))

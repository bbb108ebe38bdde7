"""Whether Slack knows the channels that schedules post in, and the people that the settings name."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator

from bot.boundary.directory import Directory, Unavailable
from bot.cli.checkup import lines, stored, variables
from bot.connectors.slack.connector import SlackConnector
from bot.connectors.slack.notation import SERVICE
from bot.settings import work_setup
from bot.settings.environment import Settings
from scheduler.model.errors import Refusal
from scheduler.model.principals import Channel
from scheduler.store.database import Database
from scheduler.tasks.work.setup import Setup

# Slack allows 50 look-ups a minute, and a running node needs some of them.
_MOST_CHANNELS = 40


def check(loaded: Settings) -> str:
    db = stored.database(loaded)
    if db is None or not (loaded.slack_bot_token or loaded.slack_client_id):
        return "not checked, as that needs Slack and the database"
    ids_by_channel = defaultdict(list)
    for schedule in stored.active_schedules(db):
        if isinstance(schedule.place, Channel) and schedule.workspace.service == SERVICE:
            ids_by_channel[schedule.place].append(schedule.id)
    busiest = dict(sorted(ids_by_channel.items(), key=lambda item: -len(item[1]))[:_MOST_CHANNELS])
    lines.refuse_if_any(asyncio.run(_ask_slack(db, loaded, busiest)))
    if len(busiest) < len(ids_by_channel):
        return f"the {len(busiest)} busiest of {len(ids_by_channel):,} channels can be posted in"
    return "every channel in use can be posted in"


async def _ask_slack(db: Database, loaded: Settings, channels: dict[Channel, list[str]]) -> list[str]:
    setup = work_setup.setup(loaded)

    def problems(directory: Directory) -> list[str]:
        # With several workspaces, nothing says in which of them to look for a person.
        people = [] if loaded.slack_client_id else list(_unknown_people(directory, setup))
        return [*people, *_closed_channels(directory, channels)]

    try:
        async with SlackConnector(db, loaded, None) as slack:
            return await asyncio.to_thread(problems, slack.service.directory)
    except Refusal:
        return ["They cannot be checked until Slack takes the token."]
    except Unavailable as error:
        return [f"Slack did not answer ({error}). Try again."]


def _unknown_people(directory: Directory, setup: Setup) -> Iterator[str]:
    for where, ids in variables.listed_people(setup).items():
        for person in filter(None, map(variables.person_with, sorted(ids))):
            profile = directory.profile(person)
            if profile is None or not profile.reachable:
                yield f"{person.id} in {where} is no active person in this workspace. Remove or mend it."


def _closed_channels(directory: Directory, channels: dict[Channel, list[str]]) -> Iterator[str]:
    for channel, ids in channels.items():
        info, schedules = directory.channel(channel), stored.named(ids)
        if info is None:
            yield (
                f"{schedules}: the channel {channel.id} does not exist, or is private. "
                "Invite Whenbot to it, or use `whenbot edit ID --to CHANNEL`."
            )
        elif info.archived:
            yield f"{schedules}: the channel {channel.id} is archived. Use `whenbot edit ID --to CHANNEL`."
        elif not info.joined:
            yield f"{schedules}: Whenbot is not in the channel {channel.id}. Invite it."

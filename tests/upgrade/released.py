"""Puts back what version 0.1.0 left behind: its database, and its workspace with the messages in it."""

import json
from datetime import UTC, date, datetime
from pathlib import Path
from string import Template

import sqlalchemy

from scheduler.store import schema
from tests.workspace.surfaces import Message, View

DATA = Path(__file__).parent / "data"


class Released:
    def __init__(self, slack, model, site):
        self.slack, self.team = slack, slack.team
        self._values = {"bot": self.team.bot.id, "slack": slack.server.url, "model": model.url}
        self._values |= {"site": site.url.removeprefix("http://"), "folder": str(Path.cwd())}
        self._restore_branch()
        self._restore_workspace()
        self.messages = [self._restore_message(line) for line in self.read("messages")]
        for line in self.read("homes"):
            person = self.team.users[line["user"]]
            person.home = View(person, line["view"])
        site.pages = {f"/{page.name}": page.read_text("utf-8") for page in (DATA / "pages").iterdir()}
        for folder in ("allow", "deny"):
            Path(folder).mkdir()
        self.schedules = self.read("list")
        self.admins = [self._values[name] for name in ("shell", "failed", "steps", "steps_asking")]

    def read(self, name):
        text = Template((DATA / f"{name}.jsonl").read_text("utf-8")).safe_substitute(self._values)
        return [json.loads(line) for line in text.splitlines()]

    def make_database(self, url):
        engine = sqlalchemy.create_engine(url.replace("postgresql://", "postgresql+psycopg://"))
        with engine.begin() as connection:
            schema.migrate(connection, "0001")
            connection.exec_driver_sql("ALTER TABLE whenbot_version RENAME TO alembic_version")
            if engine.name == "postgresql":
                connection.exec_driver_sql("ALTER INDEX whenbot_version_pkc RENAME TO alembic_version_pkc")
            metadata = sqlalchemy.MetaData()
            metadata.reflect(connection)
            for line in self.read("rows"):
                table = metadata.tables[line["table"]]
                row = {name: _typed(table.c[name], value) for name, value in line["row"].items()}
                connection.execute(table.insert(), row)
            if engine.name == "postgresql":
                for name in ("delivery", "revision", "hold"):
                    connection.exec_driver_sql(f"SELECT setval('{name}_id_seq', max(id)) FROM {name}")
        engine.dispose()

    def _restore_branch(self):
        """A second workspace, which was installed through OAuth. Its token is in the database, encrypted."""
        branch = self.slack.add_team("Branch")
        self.slack.tokens["token-for-the-branch"] = branch.tokens[-1]
        self.manager = branch.add_user("manager", admin=True)
        self._values |= {"branch": branch.id, "manager": self.manager.id, "manager_dm": self.manager.dm.id}

    def _restore_workspace(self):
        for line in self.read("workspace"):
            if name := line.get("person"):
                person = self.team.add_user(name, admin=line["admin"])
                person.deleted = line["deleted"]
                self._values |= {name: person.id, f"{name}_dm": person.dm.id}
            else:
                members = [self.team.users_by_name[name] for name in line["members"]]
                channel = self.team.add_channel(
                    line["channel"], members=members, private=line["private"], bot=line["bot"]
                )
                self._values[f"{channel.name}_channel"] = channel.id

    def _restore_message(self, line):
        channel, reader = self.team.channels[line["channel"]], self.team.users.get(line["only_for"])
        author = self.team.users[line["user"]]
        message = Message(channel, author, line["text"], line["blocks"], line["thread_ts"], reader)
        message.ts = message.changed = line["ts"]
        message.metadata = line["metadata"]
        if reader:
            reader.ephemerals.append(message)
        else:
            channel.store(message)
        return message


def _typed(column, value):
    if isinstance(column.type, sqlalchemy.DateTime):
        return datetime.fromisoformat(value).replace(tzinfo=UTC)
    if isinstance(column.type, sqlalchemy.Date):
        return date.fromisoformat(value)
    return value

"""A new command, result, cause, reason or notice cannot be added without its handler or its words."""

import ast
import importlib
import pkgutil
from dataclasses import fields, is_dataclass
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

import bot.results
from bot.actions.handlers import HANDLERS
from bot.boundary import commands, encoding
from bot.boundary.message import Message
from bot.boundary.problems import Cause, Problem
from bot.results.base import Remark, Remarked, Result
from bot.views import problems, reasons, replies
from bot.views.notices import message_of
from bot.views.reader import Reader
from scheduler.model import notices
from scheduler.model.principals import LOCAL_PERSON
from scheduler.model.reasons import Change, ChangeKind, Reason, Why
from scheduler.model.responses import Tally
from scheduler.model.teams import Member
from scheduler.model.watches.news import Down, Late
from tests.chat import ABILITIES

SOURCE = Path(bot.results.__file__).parent.parent
NOW = datetime(2027, 1, 4, tzinfo=UTC)
READER = Reader(me=LOCAL_PERSON, zone="UTC", now=NOW, service="Porch", abilities=ABILITIES)
# `problems.sentence` fills these in by itself.
ALWAYS_KNOWN = {"reason", "remedy", "what_should_change", *problems._in_its_terms(READER.terms)}
# By a field's name, the values that notices are made with.
SAMPLES = {
    "is_withdrawn": False,
    "is_done": True,
    "days": 30,
    "news": (Late(Down("https://example.com", "it timed out")),),
    "seconds_failing": 3600,
    "was_member": False,
    "is_member": True,
    "announcement": notices.Announcement("r2cdefgh", "stretch", "", notices.Signature("s2cdefgh")),
    "by": LOCAL_PERSON,
    "card": Message(text="A card").to_json(),
    "choices": ("yes", "no"),
    "in_terminal": False,
    "is_paused": True,
    "message": Message(text="A reply").to_json(),
    "new": "Europe/Berlin",
    "number": 1,
    "old": "America/New_York",
    "prompt": "Well?",
    "reason": Reason(Why.OWNER_LEFT),
    "run_id": "r2cdefgh",
    "schedule_id": "s2cdefgh",
    "stage": Reason(Why.WITH_WORKER),
    "summary": "Ann: fine",
    "title": "stretch",
    "deadline": notices.Moment(NOW, "UTC", NOW),
    "has_several_questions": True,
    "member": Member(LOCAL_PERSON, "Ann"),
    "name": "Standup",
    "question": 0,
    "questions": 2,
    "readers": LOCAL_PERSON,
    "responses": (),
    "start": notices.Moment(NOW, "UTC", NOW),
    "tally": Tally(),
    "ticket": "0123456789abcdef",
    "state": "silent",
    "job": "the backup job",
    "seconds": 90_000,
}
SAMPLES["due"] = notices.ReminderDue(SAMPLES["announcement"])


def leaves(base):
    """The classes below it that have none below them."""
    if not base.__subclasses__():
        return {base}
    return {leaf for kind in base.__subclasses__() for leaf in leaves(kind)}


def names_in(cause):
    return {name for _, name, _, _ in Formatter().parse(problems.SENTENCES[cause]) if name} - ALWAYS_KNOWN


def refusals_in_source():
    """Each `Refused(Cause.X, …)`: where it stands, its cause, and the names of its values."""
    for path in SOURCE.rglob("*.py"):
        text = path.read_text()
        if "Refused(" not in text:
            continue
        for node in ast.walk(ast.parse(text)):
            match node:
                case ast.Call(ast.Name("Refused"), [ast.Attribute(ast.Name("Cause"), name)], keywords):
                    yield f"{path.name}:{node.lineno}", Cause[name], {keyword.arg for keyword in keywords}


def test_every_command_has_a_handler():
    assert set(HANDLERS) == leaves(commands.Command)


def test_every_command_has_an_action_of_its_own():
    assert set(encoding.COMMANDS.values()) == leaves(commands.Command)


def test_every_result_has_a_view():
    for module in pkgutil.walk_packages(bot.results.__path__, "bot.results."):
        importlib.import_module(module.name)
    assert leaves(Result) - set(replies.VIEWS) == set()


def test_every_remark_has_a_sentence():
    for remark in Remark:
        reply = replies.VIEWS[Remarked](READER, Remarked(remark=remark))
        assert reply.message.text, remark


def test_every_cause_has_a_sentence_that_shows_its_values():
    for cause in Cause:
        values = {name: f"<{name}>" for name in names_in(cause)}
        sentence = str(problems.sentence(Problem(cause, values, Reason(Why.OWNER_LEFT))))
        assert sentence, cause
        assert all(value in sentence for value in values.values()), cause


def test_every_refusal_gives_the_values_that_its_sentence_needs():
    refusals = list(refusals_in_source())
    assert len(refusals) > len(Cause) / 2
    assert [
        (where, names_in(cause) - given) for where, cause, given in refusals if names_in(cause) - given
    ] == []


def test_every_reason_is_worded():
    for code in Why:
        reason = Reason(code, "detail", by=LOCAL_PERSON, count=3, since=NOW, cause=Reason(Why.DONE))
        assert reasons.worded(reason), code
        assert "{" not in reasons.remedy(reason, "s2cdefgh"), code


def test_every_kind_of_change_is_worded():
    for kind in ChangeKind:
        assert reasons.worded_change(Change(kind)), kind


def test_every_notice_can_be_stored():
    tagged = {
        kind
        for kind in vars(notices).values()
        if is_dataclass(kind)
        and kind.__module__.startswith(notices.__name__)
        and "kind" in {field.name for field in fields(kind)}
    }
    assert set(get_args(notices.Notice)) == tagged


@pytest.mark.parametrize("kind", get_args(notices.Notice), ids=lambda kind: kind.__name__)
def test_every_notice_is_worded_after_it_was_stored(kind):
    samples = (SAMPLES | {"questions": ("Well?",)}) if kind is notices.MemberThanked else SAMPLES
    if kind is notices.CheckIn:
        samples = samples | {"signature": samples["announcement"].signature}
    notice = kind(**{field.name: samples[field.name] for field in fields(kind) if field.name in samples})
    message = message_of(notices.from_json(notices.to_json(notice)))
    assert message == message_of(notice)
    assert message.title or message.text or message.note

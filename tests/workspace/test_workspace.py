"""The workspace itself, driven by a small Bolt app and the SDK's own client."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date

import pytest
from aiohttp import web
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from tests.workspace import Drop, Hang, RateLimit, ServerError, Slack


def plain(text):
    return {"type": "plain_text", "text": text}


def section(text, **more):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text, **more}}


def actions(*elements):
    return {"type": "actions", "elements": list(elements)}


def button(label):
    return {"type": "button", "text": plain(label), "action_id": label.lower()}


def option(label):
    return {"text": plain(label), "value": label.lower()}


def field(label, kind, **more):
    element = {"type": kind, "action_id": "it", **more}
    return {"type": "input", "block_id": label.lower(), "label": plain(label), "element": element}


FORM = {
    "type": "modal",
    "callback_id": "form",
    "title": plain("New"),
    "submit": plain("Save"),
    "blocks": [
        field("What", "plain_text_input"),
        field("Day", "datepicker", initial_date="2027-01-04"),
        field("Zone", "external_select"),
    ],
}


def small_app(slack):
    client = AsyncWebClient(slack.team.bot_token, base_url=slack.api_url)
    app = AsyncApp(client=client, signing_secret=slack.signing_secret)
    listen_for_events(app)
    listen_for_interactions(app)
    return app


def listen_for_events(app):
    @app.event("message")
    async def message(event, say, request):
        if "subtype" not in event:
            retry = request.headers.get("x-slack-retry-num", ["0"])[0]
            await say(f"try {retry}: {event['text']}", thread_ts=event["ts"])

    @app.event("app_mention")
    async def mention(say):
        await say("mentioned")

    @app.event("app_home_opened")
    async def home(event, client):
        await client.views_publish(user_id=event["user"], view={"type": "home", "blocks": [section("Hi")]})


def listen_for_interactions(app):
    @app.command("/schedule")
    async def command(ack):
        await ack(text="Sure?", blocks=[section("Sure?"), actions(button("Yes"), button("Edit"))])

    @app.action("yes")
    async def yes(ack, respond):
        await ack()
        await respond("Done")

    @app.action("edit")
    @app.shortcut("later")
    async def edit(ack, body, client):
        await ack()
        await client.views_open(trigger_id=body["trigger_id"], view=FORM)

    @app.options("it")
    async def zones(ack):
        await ack(options=[option("Paris")])

    @app.view("form")
    async def submitted(ack, body, view, client):
        what, day, zone = (view["state"]["values"][name]["it"] for name in ("what", "day", "zone"))
        if what["value"] == "no":
            await ack(response_action="errors", errors={"what": "Say more"})
            return
        await ack()
        text = f"{what['value']} {day['selected_date']} {zone['selected_option']['value']}"
        await client.chat_postMessage(channel=body["user"]["id"], text=text)


@contextmanager
def running(slack, *, socket):
    stop = threading.Event()

    async def serve():
        app = small_app(slack)
        if socket:
            handler = AsyncSocketModeHandler(app, slack.app_token)
            await handler.connect_async()
            close = handler.close_async
        else:
            runner = web.AppRunner(app.web_app())
            await runner.setup()
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            slack.events_url = f"http://127.0.0.1:{runner.addresses[0][1]}/slack/events"
            close = runner.cleanup
        await asyncio.to_thread(stop.wait)
        await close()

    with ThreadPoolExecutor() as pool:
        served = pool.submit(asyncio.run, serve())
        try:
            slack.wait_until(lambda: slack.events_url or slack.connections)
            slack.wait_connected()
            yield
        finally:
            stop.set()
        served.result()


@pytest.fixture
def slack():
    with Slack() as slack:
        yield slack


@pytest.fixture(params=["socket", "http"])
def ann(slack, request):
    with running(slack, socket=request.param == "socket"):
        yield slack.team.add_user("ann")
    assert not slack.violations


def client_for(slack, token=None):
    return WebClient(token or slack.team.bot_token, base_url=slack.api_url, retry_handlers=[], timeout=2)


def refusal(method, **args):
    with pytest.raises(SlackApiError) as caught:
        method(**args)
    return caught.value.response["error"]


def test_messages_reach_the_app(slack, ann):
    channel = slack.team.add_channel("general", [ann])
    said = ann.say(f"{slack.team.mention} a < b", channel)
    assert [(ack.kind, ack.status) for ack in said.acks] == [("message", 200), ("app_mention", 200)]
    assert channel.wait_for("@Whenbot a < b", thread=said).text.endswith("a &lt; b")
    channel.wait_for("mentioned", thread=None)
    assert ann.edit(said, "never mind").ack.ok

    missed = ann.say("hello", deliver=False)
    assert slack.redeliver(missed, retry_num=2).ok
    assert ann.wait_for("hello").text == "try 2: hello"


def test_commands_clicks_and_forms(slack, ann):
    assert ann.command("/schedule", "lunch").ok
    card = ann.wait_for("Sure?")
    assert card.ephemeral
    assert card.buttons == ["Yes", "Edit"]

    ann.click(card, "Edit")
    assert list(ann.submit({"Zone": "par"})) == ["What"]
    assert ann.submit({"What": "no"}) == {"What": "Say more"}
    assert ann.submit({"What": "lunch"}) == {}
    assert ann.modal is None
    posted = ann.dm.wait_for("lunch 2027-01-04 paris")

    assert ann.wait_for("Done", after=ann.click(card, "Yes")) is card

    ann.shortcut("later", posted)
    ann.fill({"Day": date(2027, 2, 1)})
    assert ann.modal.values["Day"] == "2027-02-01"
    assert ann.wait_home(after=ann.open_home()).shown == "Hi"


@pytest.mark.parametrize(
    "blocks",
    [
        [section("")],
        [section("x" * 3001)],
        [section("x", emoji=True)],
        [{"type": "divider"}] * 51,
        [{"type": "divider", "block_id": "same"}] * 2,
        [actions(button("Go"), button("Go"))],
        [actions(button("x" * 76))],
        [actions({"type": "overflow", "options": [option(letter) for letter in "abcdef"]})],
        [field("Pick", "static_select", options=[option("a")], initial_option=option("b"))],
        [field("Pick", "button")],
    ],
)
def test_bad_blocks_are_violations(slack, blocks):
    post, dm = client_for(slack).chat_postMessage, slack.team.add_user("ann").dm
    assert refusal(post, channel=dm.id, text="x", blocks=blocks) == "invalid_blocks"
    assert slack.violations
    assert not dm.messages


def test_unusable_destinations(slack):
    team, post = slack.team, client_for(slack).chat_postMessage
    ann, bob, old = team.add_user("ann"), team.add_user("bob"), team.add_channel("old")
    old.archive()
    bob.deactivate()
    for channel, code in [
        (team.add_channel("open", bot=False), "not_in_channel"),
        (team.add_channel("secret", private=True, bot=False), "channel_not_found"),
        (team.add_dm(ann, bob), "channel_not_found"),
        (old, "is_archived"),
        (bob, "user_disabled"),
    ]:
        assert refusal(post, channel=channel.id, text="x") == code
    team.uninstall()
    assert refusal(post, channel=ann.id, text="x") == "account_inactive"
    assert not slack.violations


def test_the_manifest_sets_scopes_and_events():
    with Slack({"oauth_config": {"scopes": {"bot": ["im:history"]}}}) as slack:
        client, ann = client_for(slack), slack.team.add_user("ann")
        assert ann.say("hi").acks == []
        assert client.auth_test().headers["x-oauth-scopes"] == "im:history"
        assert client.conversations_history(channel=ann.dm.id)["messages"][0]["text"] == "hi"
        assert (
            refusal(client.conversations_history, channel=slack.team.add_channel("a").id) == "missing_scope"
        )


def test_pings_previews_and_history(slack):
    client, ann = client_for(slack), slack.team.add_user("ann")
    metadata = {"event_type": "sent", "event_payload": {"id": 1}}
    for block in [section("@here @ann"), section("@here <!channel> https://a.example", verbatim=True)]:
        client.chat_postMessage(channel=ann.id, text="@everyone", blocks=[block], metadata=metadata)
    first, second = ann.dm.messages
    assert first.pings == {"here", ann.id}
    assert not first.unfurls
    assert second.pings == {"channel"}
    assert second.unfurls
    pages = client.conversations_history(channel=ann.dm.id, limit=1, include_all_metadata=True)
    assert [page["messages"][0]["metadata"] for page in pages] == [metadata] * 2
    [newer] = client.conversations_history(channel=ann.dm.id, oldest=first.ts)["messages"]
    assert newer["metadata"] == {"event_type": "sent"}


@pytest.mark.parametrize(
    "fault",
    [RateLimit(7), ServerError(), ServerError(after=True), Drop(), Drop(after=True), Hang(0.05, after=True)],
)
def test_faults_strike_before_or_after_posting(slack, fault):
    post, ann = client_for(slack).chat_postMessage, slack.team.add_user("ann")
    slack.fail("chat.postMessage", fault, channel=ann)
    with pytest.raises((SlackApiError, OSError)):
        post(channel=ann.id, text="x")
    post(channel=ann.id, text="x")
    assert len(ann.dm.messages) == (2 if fault.after else 1)


@pytest.mark.parametrize("after", [False, True])
def test_a_held_call_waits_for_release(slack, after):
    ann = slack.team.add_user("ann")
    with ThreadPoolExecutor() as pool, slack.hold("chat.postMessage", after=after) as hold:
        reply = pool.submit(client_for(slack).chat_postMessage, channel=ann.id, text="x")
        hold.wait()
        assert len(ann.dm.messages) == (1 if after else 0)
        assert not reply.done()
    assert reply.result()["ts"] == ann.dm.messages[0].ts


def test_a_burst_is_rate_limited(slack):
    post = client_for(slack).chat_postMessage
    slack.limits = True
    slack.team.add_channel("general")
    for _ in range(3):
        post(channel="#general", text="x")
    assert refusal(post, channel="#general", text="x") == "ratelimited"


def test_tokens_rotate(slack):
    access = client_for(slack).oauth_v2_access
    app = {"client_id": slack.client_id, "client_secret": slack.client_secret}
    first = access(**app, code=slack.team.oauth_code(rotating=True))
    slack.team.expire_token()
    assert refusal(client_for(slack, first["access_token"]).auth_test) == "token_expired"
    refresh = {**app, "grant_type": "refresh_token", "refresh_token": first["refresh_token"]}
    assert client_for(slack, access(**refresh)["access_token"]).auth_test()["team_id"] == slack.team.id
    assert refusal(access, **refresh) == "invalid_refresh_token"

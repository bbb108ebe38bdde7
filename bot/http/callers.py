"""What senders of webhooks and makers of link previews put in their requests."""

import hashlib
import json
import re
from urllib.parse import parse_qsl

from aiohttp import web

# Each names one delivery, and is the same when that is sent again.
_DELIVERY_IDS = (
    "Idempotency-Key",  # GitLab, and many others
    "X-Idempotency-Key",
    "Webhook-Id",  # the Standard Webhooks specification
    "Svix-Id",
    "X-GitHub-Delivery",
    "X-Gitea-Delivery",
    "X-Forgejo-Delivery",
    "X-Gogs-Delivery",
    "X-Atlassian-Webhook-Identifier",
    "X-Shopify-Webhook-Id",
    "Linear-Delivery",
    "I-Twilio-Idempotency-Token",
    "X-Delivery-Id",
)
# Several events may share one of these, so only the same payload makes it a repeat.
_SHARED_IDS = ("X-Gitlab-Event-UUID", "X-Request-UUID", "Ce-Id", "X-Request-Id")
_PREVIEWERS = re.compile(
    r"slackbot|slack-imgproxy|discordbot|telegrambot|whatsapp|twitterbot|facebookexternalhit|facebot|linkedinbot"
    r"|mattermost-bot|rocket\.chat|synapse|preview|unfurl|iframely|embedly|googlebot|google-pagerenderer|bingbot"
    r"|applebot|microsoft office|ms-office",
    re.I,
)
_PURPOSES = ("Sec-Purpose", "Purpose", "X-Purpose", "X-Moz")
# `curl -d` calls anything a form.
_FORM = re.compile(r"[\w.%\[\]-]+=[^\s&]*(?:&[\w.%\[\]-]+=[^\s&]*)*")


def is_only_a_look(request: web.Request) -> bool:
    """A link's preview, a browser that loads ahead, or GitHub's test of a new webhook."""
    headers = request.headers
    if request.method == "POST":
        return headers.get("X-GitHub-Event") == "ping"
    if request.method == "HEAD" or _PREVIEWERS.search(headers.get("User-Agent", "")):
        return True
    return any(re.search("prefetch|preview", headers.get(name, "")) for name in _PURPOSES)


def delivery_id(request: web.Request, payload: str) -> str | None:
    for name in _DELIVERY_IDS:
        if id := request.headers.get(name):
            return id
    for name in _SHARED_IDS:
        if id := request.headers.get(name):
            return f"{id} {hashlib.sha256(payload.encode()).hexdigest()}"
    return None


def payload_of(request: web.Request, body: bytes) -> str:
    """The body as text. A form's fields, or with no body the query's, become a JSON object."""
    try:
        text = body.decode(request.charset or "utf-8", errors="replace")
    except (LookupError, UnicodeError):
        text = body.decode(errors="replace")
    if not text:
        text = _from_fields(request.rel_url.raw_query_string)
    elif request.content_type == "application/x-www-form-urlencoded" and _FORM.fullmatch(text):
        text = _from_fields(text)
    return text.removeprefix("\ufeff").replace("\0", "\ufffd").encode(errors="replace").decode()


def _from_fields(encoded: str) -> str:
    values: dict[str, list[str]] = {}
    for name, value in parse_qsl(encoded, keep_blank_values=True):
        values.setdefault(name, []).append(value)
    fields = {name: given[0] if len(given) == 1 else given for name, given in values.items()}
    if values.keys() == {"payload"} and len(values["payload"]) == 1:
        return values["payload"][0]  # how GitHub and senders to Slack wrap their JSON in a form
    return json.dumps(fields, ensure_ascii=False) if fields else ""

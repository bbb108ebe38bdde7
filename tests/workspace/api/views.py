"""views.* methods, and the trigger ids that allow them."""

import secrets
import time
from dataclasses import dataclass

from ..errors import Refusal
from ..formats.block_rules import check_view
from ..surfaces import View
from .arguments import find_user, required, structure


@dataclass
class Trigger:
    user: object
    expires_at: float
    used: bool = False


def issue_trigger(user):
    trigger_id = f"{user.slack.next_ts()}.{secrets.token_hex(8)}"
    user.slack.triggers[trigger_id] = Trigger(user, time.monotonic() + user.slack.trigger_lifetime)
    return trigger_id


def exchange(team, args):
    trigger = team.slack.triggers.get(required(args, "trigger_id"))
    if not trigger or trigger.user.team is not team:
        raise Refusal("invalid_trigger_id")
    if trigger.used:
        raise Refusal("exchanged_trigger_id")
    if time.monotonic() > trigger.expires_at:
        raise Refusal("expired_trigger_id")
    trigger.used = True
    return trigger.user


def checked(args, surface):
    data = structure(args, "view", "invalid_arguments")
    check_view(data, surface)
    return data


def replace(view, data, args):
    if args.get("hash") and args["hash"] != view.hash:
        raise Refusal("hash_conflict")
    view.replace(data)


def open_modal(team, args):
    data, user = checked(args, "modal"), exchange(team, args)
    user.modals[:] = [View(user, data)]
    return {"view": user.modal.payload()}


def push(team, args):
    data, user = checked(args, "modal"), exchange(team, args)
    if not user.modal:
        raise Refusal("not_found")
    return {"view": user.push(data).payload()}


def update(team, args):
    if external_id := args.get("external_id"):
        named = (
            view for view in reversed(team.views.values()) if view.data.get("external_id") == external_id
        )
        view = next(named, None)
    else:
        view = team.views.get(required(args, "view_id"))
    if not view or view not in (view.user.home, *view.user.modals):
        raise Refusal("not_found")
    replace(view, checked(args, view.data["type"]), args)
    return {"view": view.payload()}


def publish(team, args):
    if not team.slack.manifest.home_tab:
        raise Refusal("not_enabled")
    data, user = checked(args, "home"), find_user(team, required(args, "user_id"))
    if user.home:
        replace(user.home, data, args)
    else:
        user.home = View(user, data)
    return {"view": user.home.payload()}

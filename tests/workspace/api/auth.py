"""Tokens: checking them, issuing them and rotating them."""

import secrets
import time

from ..errors import Refusal


def authenticate(slack, token):
    if not token:
        raise Refusal("not_authed")
    if token == slack.app_token:
        raise Refusal("not_allowed_token_type")
    grant = slack.tokens.get(token)
    if not grant:
        raise Refusal("invalid_auth")
    if grant.error:
        raise Refusal(grant.error)
    if grant.expires_at <= time.time():
        raise Refusal("token_expired")
    return grant.team


def auth_test(team, args):
    reply = {
        "url": f"https://{team.domain}.slack.com/",
        "team": team.name,
        "team_id": team.id,
        "user": team.bot.name.lower(),
        "user_id": team.bot.id,
        "bot_id": team.bot.bot_id,
        "is_enterprise_install": False,
    }
    if team.enterprise_id:
        reply["enterprise_id"] = team.enterprise_id
    return reply


def open_connection(slack, call):
    if call.token != slack.app_token:
        authenticate(slack, call.token)
        raise Refusal("not_allowed_token_type")
    return {"url": slack.server.url.replace("http", "ws") + "/socket"}


def oauth_access(slack, call):
    args, reply = call.args, {}
    if args.get("client_id") != slack.client_id:
        raise Refusal("invalid_client_id")
    if args.get("client_secret") != slack.client_secret:
        raise Refusal("bad_client_secret")
    if args.get("grant_type") == "refresh_token":
        if args.get("refresh_token") not in slack.refresh_tokens:
            raise Refusal("invalid_refresh_token")
        team, lifetime = slack.refresh_tokens.pop(args["refresh_token"])
    else:
        if args.get("code") not in slack.codes:
            raise Refusal("invalid_code")
        user, lifetime = slack.codes.pop(args["code"])
        team, reply["authed_user"] = user.team, {"id": user.id}
    if lifetime:
        team.issue_token(time.time() + lifetime)
        reply |= {"refresh_token": f"xoxe-1-{secrets.token_hex(12)}", "expires_in": lifetime}
        slack.refresh_tokens[reply["refresh_token"]] = (team, lifetime)
    elif not team.installed or team.tokens[-1].expires_at <= time.time():
        team.issue_token()
    team.installed = True
    return reply | {
        "app_id": slack.app_id,
        "scope": ",".join(slack.manifest.scopes),
        "token_type": "bot",
        "access_token": team.bot_token,
        "bot_user_id": team.bot.id,
        "team": {"id": team.id, "name": team.name},
        "enterprise": None,
        "is_enterprise_install": False,
    }

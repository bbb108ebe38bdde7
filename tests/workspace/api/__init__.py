"""The Web API. Each method takes the workspace and the arguments, and gives the reply or refuses."""

from ..errors import Refusal
from . import auth, chat, conversations, files, responses, views

METHODS = {
    "auth.test": auth.auth_test,
    "chat.delete": chat.delete,
    "chat.getPermalink": chat.get_permalink,
    "chat.postEphemeral": chat.post_ephemeral,
    "chat.postMessage": chat.post_message,
    "chat.update": chat.update,
    "conversations.history": conversations.history,
    "conversations.info": conversations.info,
    "conversations.list": conversations.list_all,
    "conversations.members": conversations.members,
    "conversations.open": conversations.open_dm,
    "conversations.replies": conversations.replies,
    "files.info": files.info,
    "usergroups.users.list": conversations.group_members,
    "users.conversations": conversations.list_joined,
    "users.info": conversations.user_info,
    "users.list": conversations.list_users,
    "views.open": views.open_modal,
    "views.publish": views.publish,
    "views.push": views.push,
    "views.update": views.update,
}
WITHOUT_BOT_TOKEN = {
    "apps.connections.open": auth.open_connection,
    "oauth.v2.access": auth.oauth_access,
    "response_url": responses.respond,
}


def perform(slack, call):
    if call.method in WITHOUT_BOT_TOKEN:
        return WITHOUT_BOT_TOKEN[call.method](slack, call)
    if call.method not in METHODS:
        raise Refusal("unknown_method")
    return METHODS[call.method](auth.authenticate(slack, call.token), call.args)

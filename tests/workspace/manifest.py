"""What the app's manifest lets it do. Without one, it may do anything a member of a channel can."""

from .errors import Refusal

# The word that scopes use for each type of conversation.
FAMILY = {"channel": "channels", "group": "groups", "im": "im", "mpim": "mpim"}
EVENT_SCOPES = {
    "app_mention": "app_mentions:read",
    "reaction_added": "reactions:read",
    "user_change": "users:read",
}

# chat:write.public is left out, so that membership matters unless a manifest says otherwise.
USUAL_SCOPES = ["app_mentions:read", "chat:write", "commands", "users:read", "im:write", "mpim:write"] + [
    f"{family}:{verb}" for family in FAMILY.values() for verb in ("history", "read")
]


class Manifest:
    def __init__(self, data):
        self.open = data is None
        data = data or {}
        features, settings = data.get("features", {}), data.get("settings", {})
        self.name = data.get("display_information", {}).get("name", "Whenbot")
        if self.open:
            self.scopes = list(USUAL_SCOPES)
        else:
            self.scopes = data.get("oauth_config", {}).get("scopes", {}).get("bot", [])
        self.events = settings.get("event_subscriptions", {}).get("bot_events", [])
        self.interactive = self.open or settings.get("interactivity", {}).get("is_enabled", False)
        self.commands = {command["command"]: command for command in features.get("slash_commands", [])}
        self.shortcuts = {(each["callback_id"], each["type"]) for each in features.get("shortcuts", [])}
        self.home_tab = self.open or features.get("app_home", {}).get("home_tab_enabled", False)

    def require(self, scope):
        if scope not in self.scopes:
            raise Refusal("missing_scope", f"needs {scope}", needed=scope, provided=",".join(self.scopes))

    def subscribes(self, event):
        if self.open:
            return True
        if event["type"] == "message":
            family = FAMILY[event["channel_type"]]
            return f"message.{family}" in self.events and f"{family}:history" in self.scopes
        scope = EVENT_SCOPES.get(event["type"])
        return event["type"] in self.events and (scope is None or scope in self.scopes)

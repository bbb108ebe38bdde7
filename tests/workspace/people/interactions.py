"""A person's commands, shortcuts, clicks and forms."""

from contextlib import contextmanager
from functools import partial

from ..api.responses import Responder
from ..api.views import issue_trigger
from ..errors import Refusal
from ..formats import forms
from ..formats.block_rules import check_view
from ..formats.text import TOKEN, as_sent, token_label
from ..surfaces import Message, View


def channel_name(channel):
    return {"im": "directmessage", "group": "privategroup"}.get(channel.kind, channel.name)


class Interactions:
    def command(self, command, text="", channel=None):
        slack, team, channel = self.slack, self.team, channel or self.dm
        if not slack.manifest.open:
            assert command in slack.manifest.commands, f"{command} is not in the manifest"
        assert not self.external, "People from outside cannot use the app's commands"
        text = as_sent(text)
        if not slack.manifest.open and not slack.manifest.commands[command].get("should_escape"):
            text = TOKEN.sub(lambda hit: token_label(hit, team), text)
        responder = Responder(self, channel)
        payload = {
            "token": "unused",
            "team_id": team.id,
            "team_domain": team.domain,
            "channel_id": channel.id,
            "channel_name": channel_name(channel),
            "user_id": self.id,
            "user_name": self.name.lower(),
            "command": command,
            "text": text,
            "api_app_id": slack.app_id,
            "is_enterprise_install": "false",
            "response_url": responder.url,
            "trigger_id": issue_trigger(self),
        }
        ack = self.ack = slack.delivery.send("slash_commands", payload)
        if ack.ok and ack.body:
            with self.reading_ack(command):
                responder.show(ack.body if isinstance(ack.body, dict) else {"text": ack.body})
        return ack

    def shortcut(self, callback_id, message=None):
        """A message shortcut, or without a message a global one."""
        manifest, kind = self.slack.manifest, "message" if message else "global"
        if not manifest.open:
            assert (callback_id, kind) in manifest.shortcuts, f"No {kind} shortcut {callback_id}"
        assert not self.external, "People from outside cannot use the app's shortcuts"
        fields = {"callback_id": callback_id, "action_ts": self.slack.next_ts()}
        if not message:
            return self.interact("shortcut", fields)
        fields |= self.message_fields(message, Responder(self, message.channel))
        return self.interact("message_action", {**fields, "message_ts": message.ts})

    def click(self, surface, label, near=None, timeout=5):
        """Press a button or pick an option, once it is there. A confirm dialog is accepted."""
        block, element, option = self.slack.wait_until(
            lambda: forms.find_choice(surface, label, near),
            timeout,
            lambda: f"No {label!r} (near={near!r}) among {surface.buttons + surface.options} in {surface!r}",
        )
        if isinstance(surface, Message):
            assert surface.only_for in (None, self), f"{self} cannot see {surface!r}"
        typed = surface.typed if isinstance(surface, View) else {}
        if element["type"] in forms.KEYS:
            if forms.is_multiple(element):
                held = forms.value(block, element, typed)
                option = [each for each in held if each != option] if option in held else [*held, option]
            typed[forms.key(block, element)] = option
            return self.changed_field(surface, block, element, typed)
        action = {key: element[key] for key in ("type", "text", "value", "style", "url") if key in element}
        if option:
            action["selected_option"] = option
        return self.act(surface, block, element, action, typed)

    def fill(self, values, view=None, timeout=5):
        """Set inputs by label, in order, waiting for each: an earlier one may make it appear."""
        ack = None
        for label, given in values.items():
            block, element = self.slack.wait_until(
                lambda label=label: forms.find_field(view or self.modal, label),
                timeout,
                lambda label=label: f"No input {label!r} in {view or self.modal!r}",
            )
            target = view or self.modal
            held = forms.convert(element, given, partial(self.suggest, target, block, element))
            with self.slack.changing():
                target.typed[forms.key(block, element)] = held
            if answer := self.changed_field(target, block, element, target.typed):
                ack = answer
        return ack

    def submit(self, values=None, timeout=5):
        """Fill in and submit the open modal. Gives the errors by label; none means it was accepted."""
        self.fill(values or {}, timeout=timeout)
        view = self.wait_modal(lambda view: "submit" in view.data, timeout)
        view.errors = forms.client_errors(view)
        if view.errors:
            return view.errors
        ack = self.interact("view_submission", {"view": view.payload(), "response_urls": []})
        errors = {"": "We had some trouble connecting. Try again?"}
        if ack.ok:
            with self.reading_ack("view_submission"):
                errors = self.follow(view, ack.body or {})
        view.errors = errors
        return errors

    def close_modal(self):
        view = self.wait_modal()
        with self.slack.changing():
            if view.data.get("clear_on_close"):
                self.modals.clear()
            else:
                del self.modals[-1:]
        if view.data.get("notify_on_close"):
            return self.interact("view_closed", {"view": view.payload(), "is_cleared": False})
        return None

    def follow(self, view, answer):
        action = answer.get("response_action") if isinstance(answer, dict) else None
        if action == "errors":
            inputs = [field for field in forms.fields(view.blocks) if field[0]["type"] == "input"]
            labels = {block["block_id"]: forms.name(block, element) for block, element in inputs}
            errors = answer.get("errors")
            if not errors or set(errors) - set(labels):
                raise Refusal("invalid_arguments", f"errors {errors} must name inputs among {list(labels)}")
            return {labels[block_id]: error for block_id, error in errors.items()}
        if action in ("update", "push"):
            check_view(answer.get("view"), "modal")
        if action == "update":
            view.replace(answer["view"])
        elif action == "push":
            self.push(answer["view"])
        elif action == "clear":
            self.modals.clear()
        elif answer:
            raise Refusal("invalid_arguments", f"{answer!r} is not a response_action")
        elif view in self.modals:
            self.modals.remove(view)
        return {}

    def push(self, data):
        if len(self.modals) >= 3:
            raise Refusal("push_limit_reached")
        self.modals.append(View(self, data, below=self.modal))
        return self.modal

    def suggest(self, view, block, element, typed):
        ids = {"block_id": block["block_id"], "action_id": element["action_id"]}
        where = {"container": {"type": "view", "view_id": view.id}, "view": view.payload()}
        return self.interact("block_suggestion", {**ids, **where, "value": typed}).body or {}

    def changed_field(self, surface, block, element, typed):
        if block["type"] == "input" and not block.get("dispatch_action"):
            return None
        return self.act(surface, block, element, forms.report(block, element, typed), typed)

    def act(self, surface, block, element, action, typed):
        ids = {"block_id": block["block_id"], "action_id": element["action_id"]}
        fields = {"actions": [{**action, **ids, "action_ts": self.slack.next_ts()}]}
        if isinstance(surface, View):
            fields |= {"container": {"type": "view", "view_id": surface.id}, "view": surface.payload()}
            return self.interact("block_actions", fields)
        fields |= self.message_fields(surface, Responder(self, surface.channel, original=surface))
        fields["state"] = forms.state(surface.blocks, typed)
        fields["container"] = {
            "type": "message",
            "message_ts": surface.ts,
            "channel_id": surface.channel.id,
            "is_ephemeral": surface.ephemeral,
        }
        if surface.thread_ts:
            fields["container"]["thread_ts"] = surface.thread_ts
        return self.interact("block_actions", fields)

    def message_fields(self, message, responder):
        channel = {"id": message.channel.id, "name": channel_name(message.channel)}
        fields = {"channel": channel, "response_url": responder.url}
        # Slack keeps no copy of an ephemeral message, so it cannot send one.
        if not message.ephemeral:
            fields["message"] = message.payload()
        return fields

    def interact(self, kind, fields):
        assert self.slack.manifest.interactive, "Interactivity is off in the manifest"
        name = self.name.lower()
        payload = {
            "type": kind,
            "token": "unused",
            "api_app_id": self.slack.app_id,
            "team": {"id": self.team.id, "domain": self.team.domain},
            "user": {"id": self.id, "username": name, "name": name, "team_id": self.team_id},
            "enterprise": None,
            "is_enterprise_install": False,
            **fields,
        }
        if kind not in ("view_closed", "block_suggestion"):
            payload["trigger_id"] = issue_trigger(self)
        self.ack = self.slack.delivery.send("interactive", payload)
        return self.ack

    @contextmanager
    def reading_ack(self, what):
        """Slack cannot answer a bad ack, so it only shows up as a violation."""
        with self.slack.changing():
            try:
                yield
            except Refusal as refusal:
                self.slack.violations.append(f"ack of {what}: {refusal}")

"""What a schedule's secret address is for, from fields."""

from bot.asking.context import RequestContext
from bot.boundary.encoding import checked
from bot.boundary.fields import Fields
from bot.boundary.problems import Cause, Refused
from nlp.hooks.limits import length_in
from scheduler.model.hooks.triggers import LONGEST_SILENCE, SHORTEST_SILENCE, HookTrigger, OnCall, OnSilence
from scheduler.timing import Timing


def trigger_of(fields: Fields, timing: Timing, before: HookTrigger | None) -> HookTrigger | None:
    is_for_silence = fields.check_in or fields.silence is not None
    if fields.webhook and is_for_silence:
        raise Refused(Cause.ONE_TRIGGER)
    if fields.webhook is False:
        if isinstance(before, OnSilence):
            raise Refused(Cause.SILENCE_NEEDS_ADDRESS)
        return None
    if is_for_silence or (isinstance(before, OnSilence) and not fields.webhook):
        return _silence(fields, timing, before)
    if fields.webhook or fields.caller or before:
        earlier = before.caller if isinstance(before, OnCall) else ""
        return checked(OnCall, {"kind": "call", "caller": fields.caller or earlier})
    return None


def check_can_be_reached(context: RequestContext) -> None:
    if not context.services.settings.whenbot_public_url:
        raise Refused(Cause.NEEDS_PUBLIC_URL)


def _silence(fields: Fields, timing: Timing, before: HookTrigger | None) -> OnSilence:
    if not timing.is_on_demand:
        return OnSilence(kind="silence")
    said = fields.silence
    if said is None and isinstance(before, OnSilence):
        said = before.seconds
    if isinstance(said, str):
        length = length_in(said)
        said = length.seconds if length else None
    if said is None or not SHORTEST_SILENCE <= said <= LONGEST_SILENCE:
        raise Refused(Cause.SILENCE_NEEDS_LIMIT)
    return OnSilence(kind="silence", seconds=said)

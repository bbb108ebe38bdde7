"""The machine's time zone. Apart from the settings, which take `parse` a tenth of a second to load."""

from tzlocal import get_localzone_name

import nlp
from scheduler.model.errors import Refusal


def machine_zone() -> str:
    try:
        zone = nlp.find_zone(get_localzone_name() or "UTC")
    except (LookupError, ValueError):
        zone = None
    if zone is None:
        raise Refusal("I can't tell this machine's time zone. Set WHENBOT_TIMEZONE, as in Europe/Berlin.")
    return zone

"""A link, and how it is written in each kind of task."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from scheduler.pages.fetch import address_in

_SCHEME = re.compile(r"^\w+:(//)?(www\.)?|^www\.")
_ELLIPSIS = re.compile(r"…|\.\.\.")


class Use(Enum):
    """What the text around a link is for."""

    PROSE = auto()
    COMMAND = auto()
    WATCH = auto()


@dataclass(frozen=True)
class Link:
    address: str
    label: str

    def written(self, use: Use) -> str | None:
        """As plain text. None if its label is somebody's own words, which prose keeps."""
        if self._is_slacks_guess:
            # A watch takes a host with a common ending by itself, and then prefers https.
            needs_scheme = use is Use.WATCH and self.address.startswith("http") and not address_in(self.label)
            return self.address if needs_scheme else self.label
        if use is Use.PROSE and not self._shows_its_address:
            return None
        return self.address

    @property
    def _is_slacks_guess(self) -> bool:
        """Whether the label is what was typed, such as example.de, deploy.sh or git@example.com."""
        if self.address.startswith("tel:"):
            digits = re.sub(r"\D", "", self.label)
            return bool(digits) and digits == re.sub(r"\D", "", self.address)
        return self.address in (f"http://{self.label}", f"mailto:{self.label}")

    @property
    def _shows_its_address(self) -> bool:
        """Slack may drop a pasted address's scheme, and cut out its middle or its end."""
        if self.label in ("", self.address):
            return True
        address, label = (_SCHEME.sub("", one).rstrip("/") for one in (self.address, self.label))
        start, *rest = _ELLIPSIS.split(label)
        if not rest:
            return label == address
        return bool(start) and address.startswith(start) and address.endswith(rest[-1])

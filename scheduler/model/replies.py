"""What somebody said to a run."""

from dataclasses import dataclass
from datetime import datetime

from scheduler.model.principals import Principal
from scheduler.model.text import Text


@dataclass(frozen=True)
class KeptReply:
    by: Principal
    text: Text
    at: datetime
    message_id: str | None = None  # so that an edit or a deletion of the message can find it
    in_output: bool = False  # the run's output holds a copy, which must follow such a change

"""A stretch of time."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Period:
    first: datetime
    end: datetime  # not itself in the period

    def __contains__(self, at: datetime) -> bool:
        return self.first <= at < self.end

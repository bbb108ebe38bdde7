"""The states that rows can be in."""

from enum import Enum, StrEnum, auto


class ScheduleStatus(StrEnum):
    DRAFT = auto()  # runs only on request, until it is activated
    ACTIVE = auto()
    PAUSED = auto()
    EXPIRED = auto()  # has no start left
    DELETED = auto()


class RunStatus(StrEnum):
    PENDING = auto()
    RUNNING = auto()
    RETRYING = auto()
    WAITING = auto()  # for a person
    COMPLETED = auto()
    FAILED = auto()
    SKIPPED = auto()
    CANCELLED = auto()


class Trigger(StrEnum):
    SCHEDULE = auto()
    MANUAL = auto()
    RETRY = auto()  # of a missed start
    CALL = auto()  # to its secret address


class DeliveryStatus(StrEnum):
    PENDING = auto()
    SENDING = auto()  # an attempt may have been made
    SENT = auto()
    FAILED = auto()
    CANCELLED = auto()


class ProposalStatus(StrEnum):
    OPEN = auto()
    APPROVED = auto()
    REJECTED = auto()
    REPLACED = auto()
    EXPIRED = auto()


class Receipt(Enum):
    """What came of a reply to a run."""

    KEPT = auto()  # there is nothing to say
    COLLECTED = auto()  # for the summary at the deadline
    IN_SUMMARY = auto()  # which was already posted
    ANSWERED = auto()
    RESUMED = auto()
    STILL_WORKING = auto()
    CANNOT_FOLLOW_UP = auto()
    OTHER_RUN_ACTIVE = auto()
    FOLLOWING_UP = auto()


LIVE = (ScheduleStatus.ACTIVE, ScheduleStatus.PAUSED, ScheduleStatus.DRAFT)
# Such a run is no start of its schedule's timing.
EXTRA = (Trigger.MANUAL, Trigger.CALL)
# A waiting run is not active: an unanswered question must not silence the next one.
ACTIVE_RUNS = (RunStatus.PENDING, RunStatus.RUNNING, RunStatus.RETRYING)
CALLED_OFF = (RunStatus.SKIPPED, RunStatus.CANCELLED, RunStatus.FAILED)
UNFINISHED_RUNS = (*ACTIVE_RUNS, RunStatus.WAITING)


class EntryKind(StrEnum):
    """Of an entry in a run's transcript."""

    WORDS = "words"
    CALL = "call"
    COMMAND = "command"

"""What a few words of a message can signal."""

from enum import Enum, IntEnum, auto


class Act(Enum):
    """What the speaker wants done. An utterance has at most one."""

    REMIND = auto()  # opens a request
    LOOK = auto()
    LIST = auto()
    DETAILS = auto()
    HISTORY = auto()
    WHY = auto()
    MEMORY = auto()
    EXPORT = auto()
    MOVE = auto()
    REWORD = auto()
    RENAME = auto()
    SKIP = auto()
    CANCEL = auto()  # some starts if any are named, even in passing, and else the schedule
    DELETE = auto()  # the schedule, unless some starts are plainly named
    CLEAR = auto()
    PAUSE = auto()
    RESUME = auto()
    RUN = auto()
    CANCEL_RUN = auto()
    HAND_OVER = auto()
    ADOPT = auto()
    DONE = auto()
    SNOOZE = auto()
    UNDO = auto()
    AWAY = auto()
    BACK = auto()
    HELP = auto()


class Force(IntEnum):
    """How plainly some words ask for an act."""

    HINT = 2  # "instead"
    NEWS = 4  # "got moved"
    ORDER = 6  # "move"
    URGENT = 9  # "undo"


class Mark(Enum):
    """What colours an utterance. It can have any number of these."""

    YES = auto()
    NO = auto()
    NEGATION = auto()
    QUESTION = auto()
    THANKS = auto()
    GREETING = auto()
    FAREWELL = auto()
    ABOUT_THE_BOT = auto()
    REQUEST = auto()  # "could you", "please"
    REGRET = auto()  # "oops", "I meant"

    POINTER = auto()  # "it"
    THIS = auto()  # points at what is here, and at nothing else
    POINTERS = auto()  # "them", "both"
    THAT_DAY = auto()  # points at a day that was named in passing
    POSITION = auto()  # "the second one"
    NOUN = auto()  # "reminder", "one"
    ALL = auto()  # "all my reminders"
    EVERYTHING = auto()
    PAUSED = auto()
    REPEATING = auto()  # "my recurring reminders"
    ONE_TIME = auto()  # "my one-time reminders"
    HERE = auto()

    SERIES = auto()  # "from now on"
    ONCE = auto()  # "just this time"
    NEXT = auto()
    FOR_NOW = auto()
    INSTEAD = auto()
    SAME_HOUR = auto()
    UNCHANGED = auto()  # "Tuesday is still on"
    ALSO = auto()
    AGAIN = auto()
    SAME = auto()  # "the same thing"
    EACH = auto()  # "before every"
    LATER = auto()
    EARLIER = auto()
    INCLUSIVE = auto()
    NOW = auto()
    FILLER = auto()  # an idiom whose words would otherwise be taken for cues


# These change whether or when a schedule comes.
TIMING_ACTS = (Act.MOVE, Act.SKIP, Act.PAUSE, Act.RESUME, Act.DELETE, Act.CANCEL, Act.SNOOZE)
COURTESIES = (Mark.THANKS, Mark.GREETING, Mark.FAREWELL)

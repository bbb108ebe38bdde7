"""Why a request cannot be met, as a code with its values. `bot/views/problems.py` has the sentences."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from bot.boundary import storable
from scheduler.model.errors import Refusal
from scheduler.model.reasons import Reason
from scheduler.model.text import Span, Text, joined
from scheduler.timing import TimingError


class Cause(StrEnum):
    """An open proposal stores its problem, so a name here is part of the stored format."""

    # Who may do what
    OUTSIDER = auto()
    CHAT_ONLY = auto()
    NOT_OWNER = auto()
    ONLY_A_MEMBER = auto()
    ADOPT_FIRST = auto()
    OWNER_LEFT = auto()
    ALREADY_YOURS = auto()
    NAME_AN_HEIR = auto()
    CANNOT_OWN = auto()
    OWNER_BY_HANDOVER = auto()
    OWNER_BY_HANDOVER_COMMAND = auto()
    OWNER_ELSEWHERE = auto()
    MEMBERS_ONLY = auto()
    ADMIN_STEERS_EVERYTHING = auto()
    ADMIN_CHANGES_CALENDAR = auto()
    GUEST = auto()
    NOT_GRANTED = auto()

    # Finding and steering
    NO_SUCH_SCHEDULE = auto()
    NO_SUCH_RUN = auto()
    WAS_DELETED = auto()
    NOT_DELETED = auto()
    NOT_YOURS_TO_RESTORE = auto()
    UNREADABLE = auto()
    CHANGED_MEANWHILE = auto()
    OVERTAKEN = auto()
    ALREADY_PAUSED = auto()
    NOT_PAUSED = auto()
    DRAFT_INCOMPLETE = auto()
    NO_START_AHEAD = auto()
    NO_START_THEN = auto()
    START_HAS_BEGUN = auto()
    ONLY_ON_DEMAND = auto()
    NOTHING_SKIPPED_THEN = auto()
    NOTHING_TO_CLEAR = auto()
    NOTHING_TO_REZONE = auto()
    NOTHING_TO_CHANGE = auto()
    NAME_THE_DAYS = auto()
    NOT_AWAY = auto()
    NOT_AWAY_THEN = auto()
    IN_NONE_OF_YOURS = auto()
    NOT_A_COLLEAGUE = auto()
    NO_RUN_UNDER_WAY = auto()
    NO_MEMORY = auto()
    NO_SUCH_DOCUMENT = auto()
    NO_SUCH_PRESET = auto()

    # Rotations
    NO_SUCH_ROTATION = auto()
    NOT_A_ROTATION = auto()
    ROTATION_NEEDS_TWO = auto()
    ONLY_OWN_TURNS = auto()
    ONE_PERSON = auto()
    NOT_IN_ROTATION = auto()
    ALREADY_IN_ROTATION = auto()
    NOT_IN_ITS_CHANNEL = auto()
    LAST_IN_ROTATION = auto()
    NAME_WHOM_TO_SWAP_WITH = auto()
    NAME_WHO_COVERS = auto()
    NO_TURN_OF_YOURS_THEN = auto()
    NO_TURN_THEN = auto()
    NO_TURN_AHEAD = auto()
    NO_TURN_ON_THOSE_DAYS = auto()
    NOTHING_TO_SWAP_BACK = auto()
    NO_TURN_UNDER_WAY = auto()
    TURNS_UNCHANGED = auto()
    TURNS_CHANGED_SINCE = auto()
    ORDER_CHANGES_AT_ONCE = auto()
    TOO_MANY_COVERS = auto()
    TOO_FAR_TO_FORETELL = auto()

    # Moving starts
    NO_START_TO_MOVE = auto()
    NO_FIXED_STARTS = auto()
    TOO_MANY_TO_MOVE = auto()
    TOO_MANY_TO_SKIP = auto()
    MOVED_TOGETHER = auto()
    ALREADY_THEN = auto()
    NOT_A_NEW_TIME = auto()
    NOT_ONLY_THE_TIME = auto()
    NO_SERIES_LIKE_THAT = auto()

    # Undoing
    NOTHING_TO_UNDO = auto()
    ALREADY_UNDONE = auto()
    NOT_YOURS_TO_UNDO = auto()
    TOO_OLD_TO_UNDO = auto()
    TOO_LATE_TO_UNDO = auto()
    CHANGED_SINCE_THEN = auto()
    WORK_HAS_BEGUN = auto()
    CANNOT_BE_UNDONE = auto()

    # Proposals
    NOT_ON_A_CARD = auto()
    NO_PROPOSAL = auto()
    PROPOSAL_EXPIRED = auto()
    PROPOSAL_CLOSED = auto()
    NOT_REQUESTER = auto()
    NEEDS_OWN_ANSWER = auto()
    NOT_CORRECTABLE = auto()
    CORRECTION_UNUSABLE = auto()
    EDIT_UNUSABLE = auto()
    CHANGED_SINCE_PROPOSED = auto()
    STEPS_NOT_DRAFTED = auto()
    NO_SESSIONS = auto()
    TOO_MANY_SCHEDULES = auto()

    # A line of a pasted list
    LINE_UNREAD = auto()
    LISTED_AS_PAST = auto()
    LISTED_TWICE = auto()
    ALREADY_SCHEDULED = auto()
    CHANNEL_UNNAMED = auto()

    # Answers
    NOTHING_WAITING = auto()
    SEVERAL_WAITING = auto()
    NOT_YOURS_TO_ANSWER = auto()
    NO_LONGER_WAITING = auto()
    TYPED_BEFORE_QUESTION = auto()
    ANSWER_IS_EMPTY = auto()
    ANSWER_TOO_LONG = auto()
    NO_SUCH_QUESTION = auto()
    HAS_NO_QUESTIONS = auto()
    HAS_NO_TEAM = auto()
    NOTHING_TO_WITHDRAW = auto()
    NOT_IN_TEAM = auto()
    TEAM_HAS_ENDED = auto()
    TEAM_IS_FULL = auto()
    RUN_CALLED_OFF = auto()
    NOT_ASKED_YET = auto()
    ANSWERS_ARE_CLOSED = auto()
    ANSWERS_IN_HISTORY = auto()
    NOT_A_PAST_PERIOD = auto()
    TOO_MANY_REPLIES = auto()
    NO_REMINDER_HERE = auto()
    NOT_A_REMINDER = auto()
    REMINDER_DELETED = auto()

    # Destinations
    TOO_MANY_TARGETS = auto()
    ONE_DESTINATION = auto()
    NEEDS_PUBLIC_URL = auto()
    HAS_NO_ADDRESS = auto()
    ONE_TRIGGER = auto()
    SILENCE_NEEDS_LIMIT = auto()
    SILENCE_NEEDS_ADDRESS = auto()
    SILENCE_ONLY_TELLS = auto()
    ONE_JOB_EACH = auto()
    EVERY_CALL_COUNTS = auto()
    CALL_STARTS_AT_ONCE = auto()
    ROTATION_OF_CHANNELS = auto()
    OTHER_SERVICE = auto()
    ID_OF_ANOTHER_SERVICE = auto()
    NOBODY_ELSE_HERE = auto()
    UNKNOWN_PERSON = auto()
    UNSEEN_PERSON = auto()
    UNKNOWN_CHANNEL = auto()
    WHICH_CHANNEL = auto()
    WORK_PINGS_NOBODY = auto()
    UNREACHABLE_PERSON = auto()
    NOT_BOTH_IN_CHANNEL = auto()
    CHANNEL_ARCHIVED = auto()
    NOT_IN_CHANNEL = auto()
    MAY_NOT_POST = auto()
    MAY_NOT_ALERT = auto()
    CANNOT_ALERT = auto()
    POSTERS_UNKNOWN = auto()
    ASSIGNEE_CANNOT_SEE = auto()
    NOT_AN_ID = auto()
    NOT_A_PERSONS_ID = auto()

    # Teams
    ADOPT_TEAM_FIRST = auto()
    WHO_IS_ASKED = auto()
    WORK_HAS_NO_TEAM = auto()
    TEAM_TOO_OFTEN = auto()
    TEAM_NEEDS_DESTINATION = auto()
    SUMMARY_TO_ANOTHER = auto()
    UNKNOWN_GROUP = auto()
    UNREACHABLE_MEMBER = auto()
    NOT_IN_THE_TEAM = auto()
    WHICH_QUESTION = auto()
    LAST_QUESTION = auto()

    # Times
    TIME_IN_ONE_WAY = auto()
    TIME_UNCLEAR = auto()
    TIME_UNCLEAR_WITH_CHOICES = auto()
    SNOOZE_UNCLEAR = auto()
    BAD_TIMING = auto()
    NEVER_COMES = auto()
    HAS_PASSED = auto()
    NOT_RFC_3339 = auto()
    NO_TIME_OF_DAY = auto()
    NOT_ONE_TIME = auto()
    NOT_A_PERIOD = auto()
    NOT_A_DAY = auto()
    NOT_A_DEADLINE = auto()
    TOO_OFTEN = auto()
    UNKNOWN_ZONE = auto()
    THEIR_ZONE_UNKNOWN = auto()
    UNKNOWN_DATE_ORDER = auto()

    # Fields and flags
    FIELD_MISSING = auto()
    FIELD_INVALID = auto()
    NO_SUCH_FIELD = auto()
    BAD_FLAGS = auto()
    OPEN_QUOTE = auto()
    TASK_AFTER_DASHES = auto()
    COMMAND_AFTER_DASHES = auto()
    SAY_WHAT_TO_CHANGE = auto()
    FILES_FROM_COMMAND_LINE = auto()
    OPTION_IS_FOR_WORK = auto()
    NO_HISTORY = auto()
    COMMANDS_NEED_AGENT = auto()
    COMMANDS_IN_PLAN_MODE = auto()
    NO_SUCH_SKILL = auto()
    WATCH_NEEDS_ADDRESS = auto()
    TOO_MANY_PAGES = auto()
    ADDRESS_NEEDS_SCHEME = auto()
    CONDITION_NEEDS_MODEL = auto()
    CONDITION_UNKNOWN = auto()
    OPTION_IS_FOR_A_WATCH = auto()
    WHICH_VALUE = auto()
    VALUES_ON_SEVERAL_PAGES = auto()

    # The request itself
    TOO_LONG = auto()
    TOO_MANY_LINES = auto()
    TOO_MANY_REQUESTS = auto()
    HOLDS_NUL = auto()
    HOLDS_SURROGATE = auto()
    NUMBER_UNCLEAR = auto()
    NUMBER_TOO_EARLY = auto()
    UNDECRYPTED = auto()
    UNDECRYPTED_IN_ROOM = auto()
    INVITATION_DECLINED = auto()
    NOT_ANSWERING = auto()
    BROKE = auto()
    AS_SAID = auto()  # by the part of the scheduler that found it, such as a mistake in steps


ABOUT_THE_TIME = (
    Cause.TIME_UNCLEAR,
    Cause.TIME_UNCLEAR_WITH_CHOICES,
    Cause.SNOOZE_UNCLEAR,
    Cause.BAD_TIMING,
    Cause.NEVER_COMES,
    Cause.HAS_PASSED,
)


@dataclass(frozen=True)
class Problem:
    cause: Cause
    values: dict[str, Text] = field(default_factory=dict)
    about: Reason | None = None  # what stopped the schedule in question


class Refused(Refusal):
    def __init__(self, cause: Cause, /, *, about: Reason | None = None, **values: Text | Span | int) -> None:
        super().__init__(cause)
        texts = {
            name: str(value) if isinstance(value, int) else joined([value]) for name, value in values.items()
        }
        self.problem = Problem(cause, texts, about)


def problem_of(error: Refusal | TimingError) -> Problem:
    if isinstance(error, Refused):
        return error.problem
    cause = Cause.BAD_TIMING if isinstance(error, TimingError) else Cause.AS_SAID
    return Problem(cause, {"sentence": str(error)})


def problem_in(value: object) -> Problem | None:
    """If it holds a character that cannot be stored."""
    flaw = storable.first_flaw(value)
    if flaw is None:
        return None
    if flaw == "\0":
        return Problem(Cause.HOLDS_NUL)
    return Problem(Cause.HOLDS_SURROGATE, {"code": f"{ord(flaw):04X}"})

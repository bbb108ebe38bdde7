"""The parts of a request: "remind me" is its lead-in, "at 5" its time, "to" its joiner, "call Sam" its task."""

from dataclasses import dataclass, field
from enum import Enum, auto

from nlp.pieces.fields import Fields
from nlp.pieces.piece import Chain, Piece, fields_of
from nlp.reading import Kind, Unclear
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import VERBS

JOINING_WORDS = ("to", "that", "about")


class Joiner(Enum):
    """How the task is joined to what comes before it, which says whose the time words in it are."""

    NONE = auto()
    TO = auto()  # "to call Sam": something to do
    THAT = auto()  # "that rent is due": news, which may have a time of its own
    ABOUT = auto()  # "about the demo": a topic, which may too
    OF = auto()  # "of the demo", "for the demo": a topic, or else time words that were not understood
    COLON = auto()  # a colon or a dash
    WITH_TEXT = auto()  # "with the message"
    TASK_FIRST = auto()  # the task came before the lead-in: "I must call Sam, remind me at 5"


@dataclass
class Sentence:
    """A request, filled in step by step as it is split."""

    tokens: Tokens
    chains: list[Chain]  # all its time words
    kind: Kind = "reminder"
    targets: tuple[str, ...] = ()
    loose_place: int | None = None  # the index of a last target that may be the task's first word instead
    in_turn: bool = False
    mentions: list[str] = field(default_factory=list)  # the people in "remind @sam in #ops"
    has_lead_in: bool = False
    sets_a_note: bool = False  # the lead-in is like "set a reminder", so "for Friday" says when
    implied_task: str = ""  # that of the lead-in itself: "wake me" is to wake up
    points_back: bool = False  # to the day in the words before it: "remind me on the day"
    must_repeat: bool = False  # it is like "set a recurring reminder"
    joiner: Joiner = Joiner.NONE
    span: range = range(0)  # the indexes of the task's words, with any time words among them
    closing: range = range(0)  # any words of the lead-in that are among them: "add it to my calendar"
    aside: range = range(0)  # the words before a late lead-in, which are dropped: "I'm off now, remind me…"
    remarks: list[range] = field(default_factory=list)  # statements after the task: ", she rang on Monday"
    chosen: list[Chain] = field(default_factory=list)  # the time words that are the schedule's
    other_day: Piece | None = None  # a day in other words of the request, on which its hour may be meant
    task: str = ""
    problem: Unclear | None = None
    note: str = ""  # an assumption made in telling the time from the task
    condition: range = range(0)  # words of the task that no clock can tell: "unless it has rained"
    unplaced: str = ""  # words that seem to be about time and were not understood

    def remark_at(self, index: int) -> range | None:
        return next((remark for remark in self.remarks if index in remark), None)

    @property
    def is_plainly_a_request(self) -> bool:
        """Any message can be split, but only a lead-in or a first verb shows where a task starts."""
        return (self.has_lead_in and not self.closing) or self.tokens.word(self.span.start) in VERBS

    @property
    def pieces(self) -> list[Piece]:
        """The schedule's."""
        return [piece for chain in self.chosen for piece in chain]

    @property
    def fields(self) -> Fields:
        """What the schedule's time words state so far, with no check that it agrees."""
        return fields_of(*self.chosen)

    @property
    def time_words(self) -> str:
        """The schedule's, as they were typed."""
        return " ".join(self.tokens.source(chain[0].start, chain[-1].end) for chain in self.chosen)

"""Signs that words after a team's question are no answer to it. An answer tells the team about work."""

import re
from enum import Enum, auto

from nlp.answers import headings, wishes
from nlp.talk import short_answers
from nlp.utterances.finding.vocabulary import PAST_TENSES
from nlp.words.plain_text import lowered
from nlp.words.vocabulary import VERBS, word_set


class Aside(Enum):
    PRIVATE = auto()  # it is about their life, or asks to be kept quiet
    STALLING = auto()
    CORRECTION = auto()  # of what they sent before
    TALK = auto()  # to Whenbot, or to nobody


# What is said in passing is no longer.
LONGEST = 200

_READERS = (
    r"(?:the (?:channel|team|summary|others|group|record|stand-?up|update)|#\S+|(?:every|any)(?:one|body))"
)
_KEEPING_QUIET = (
    r"(?:don'?t|do not|rather (?:you )?(?:not|didn'?t)|no need to) "
    r"(?:share|post|publish|tell|mention|repeat|include|record|log|(?:write|put|have|pass) (?:this|that|it))"
    r"|keep (?:this|that|it) (?:\w+ )?(?:private|quiet|secret|to yourself|between|out of|off)"
    rf"|not (?:for|in) {_READERS}|(?:just|only) for you|between (?:us|you and me)|off the record"
    r"|confidential(?:ly)?|in confidence|privately|note to self|(?:nobody|no one) (?:else )?(?:knows|needs to know)"
)
_FAMILY = (
    r"(?:wife|husband|partner|(?:girl|boy)friend|ex|kids?|child(?:ren)?|sons?|daughters?|baby|toddler|m[ou]m|mother"
    r"|dad|father|parents|brother|sister|grand\w+|family|dog|cat)"
)
_PRIVATE_LIFE = (
    r"sick(?! of)|ill|unwell|fever|flu|covid|migraine|headache|(?:in|to|at) (?:the )?hospital|throwing up|surgery"
    r"|therap(?:y|ist)|pregnant|miscarriage|(?:the|my|a) doctor(?:'?s)?|medication|hungover"
    r"|not feeling (?:well|good|great)|under the weather|feel(?:ing)? (?:awful|terrible|rough|down|low)"
    r"|burn(?:t|ed) out|depress(?:ed|ion)|anxi(?:ety|ous)|panic attacks?|mental health"
    rf"|funeral|passed away|divorce|(?:my|his|her) {_FAMILY}"
    r"|(?:family|personal) (?:emergency|stuff|matter|issue|reason)s?"
    r"|quitting|resign(?:ing)?|interviewing (?:elsewhere|at)|(?:new|another) job(?! \w)|my (?:salary|password|pin)"
)
_AWAY = r"^(?:\w+,? )?i(?:'?m| am|'ll be| will be) (?:off|out(?! of)|away|on (?:vacation|holiday|leave))"
_PRIVATE = re.compile(rf"\b(?:{_KEEPING_QUIET}|{_PRIVATE_LIFE}|{_AWAY})\b")
_STALLING = re.compile(
    r"\b(?:(?:hang|hold) on(?! \w)|brb|afk|(?:one|1|just a|give me a|gimme a) (?:sec(?:ond)?|min(?:ute)?|moment|mo)"
    r"|let me (?:think|check|see)(?! \w)|(?:gotta|got to|have to|need to) (?:run|go|dash)(?! \w)|not (?:right )?now"
    r"|(?:i'?m|i am|^) ?(?:busy|driving|running late|[io]n an? (?:\w+ )?(?:meeting|call)|at lunch)"
    r"(?: right now| atm)?(?! \w)|(?:ask|ping|try) me (?:again|later|after|when)|get back to you"
    r"|(?:answer|reply|respond|(?:do|finish|fill) (?:this|it|these|the rest)(?: in| out)?) (?:later|after|when|in a))\b"
)
_CORRECTION = re.compile(
    r"\*\w[^*]*$|[^*]*\w\*$|(?:(?:sorry|no|oh|ah)\W+)*(?:actually|wait(?! \w)|wait that|oops|whoops|typo|correction)\b"
    r"|.*\b(?:i meant?|by (?:accident|mistake)|too soon|meant to (?:say|write|type)"
    r"|that(?:'s| is| was) (?:wrong|a typo)|that should (?:be|say|have been))\b"
)
_HELPER = r"(?:am|is|are|was|were|do|does|did|can|could|should|shall|will|would|have|has|may)(?:n'?t|'t)?"
# People often leave out the question mark.
_QUESTION = re.compile(
    rf"(?:\w+, |so |and |but |wait )?(?:(?:what|why|when|where|how)(?:'s| {_HELPER}| many| much| long| come)|who(?:'s)?"
    rf"|(?:am|do|did|can|could|should|shall|will|may) (?:i|we|you)"
    r"|(?:is|does) (?:this|that|it|my)|are (?:we|you|these))\b"
)
_TO_THE_TEAM = re.compile(r"@|\b(?:any|some)(?:one|body)\b")
_OF_THE_TALK = re.compile(
    r"(?<!thank )\b(?:you|your|you're|u)\b|\b(?:these|this|the same) (?:questions?|bot|stand-?ups?|messages)\b"
    r"|\b(?:i|already|just) (?:already |just )?(?:answered|replied|said)(?: this| that| it|$)"
    r"|\b(?:stop|quit|don'?t) \w+ me\b|\b(?:not|no longer) (?:on|in|part of) (?:this|the) (?:team|stand-?up)\b"
)
# None of these answers a question by itself, as "yes", "good" and "nothing" can.
_NOISES = word_set("""
    hi hey hello hiya yo morning afternoon evening there whenbot bot thanks thank you thx ty cheers ok okay k kk
    lol lmao haha hah hm hmm hmmm um uh huh ugh oh ah meh wow wtf omg what test sorry bye
""")
_OF_THE_SPEAKER = re.compile(
    r"\b(?:i|me|my(?! answer| update)|here|these|nobody|right now)\b|^(?:\w+,? )?(?:this|that|it)\b"
    r"|^(?:can'?t|cannot|won'?t)\b|\b(?:this|that)(?: again)?\W*$"
)
_BETWEEN_CLAUSES = re.compile(r"[,;:.!]+\s|\s(?:and|but|then|so|-)\s")
_BEFORE_THE_VERB = re.compile(
    r"(?:(?:i|we)(?:'?m|'re|'ve|'ll| am| are| have| was| were)? "
    r"|(?:yesterday|today|just|also|still|mostly|mainly|finally|probably|been|will|gonna) "
    r"|(?:going|want|need|plan|hope|have|plan is) to |my )*"
)
_IRREGULAR_DEEDS = word_set(
    "did done made put set got had spent went began cut split read kept led taught drew broke"
)
# As in "I'm on the importer".
_AT_WORK = word_set("on off halfway almost nearly through")


def sort_of(text: str, question: str = "") -> Aside | None:
    """`question` is the one that is open."""
    plain = lowered(text).strip()
    if _PRIVATE.search(plain):
        return Aside.PRIVATE
    if "\n" in text.strip() or len(plain) > LONGEST:
        return None
    if _CORRECTION.match(plain):
        return Aside.CORRECTION
    if _STALLING.search(plain):
        return Aside.STALLING
    if _is_only_noise(plain) or _is_talk(text, plain):
        return Aside.TALK
    return Aside.TALK if headings.asks_of_work(question) and _is_only_of_the_speaker(plain) else None


def _is_only_of_the_speaker(plain: str) -> bool:
    """No list has every private matter. But a report either names work and no person, or tells what somebody does."""
    return bool(_OF_THE_SPEAKER.search(plain)) and not any(
        map(_tells_of_doing, _BETWEEN_CLAUSES.split(plain))
    )


def _tells_of_doing(clause: str) -> bool:
    before = _BEFORE_THE_VERB.match(clause)
    assert before
    verb = clause[before.end() :].partition(" ")[0]
    is_inflected = wishes.tells_of_work(verb) or verb in PAST_TENSES or verb in _IRREGULAR_DEEDS
    is_at_work = bool(before[0]) and verb in _AT_WORK
    is_planned = before[0].endswith(("'ll ", "will ", "to ", "gonna "))
    return (
        is_inflected or is_planned or is_at_work or (verb in VERBS and not before[0] and " me" not in clause)
    )


def _is_only_noise(plain: str) -> bool:
    words = re.findall(r"\w+", re.sub(r"good (?=morning|afternoon|evening)", "", plain))
    return bool(words) and _NOISES.issuperset(words)


def _is_talk(text: str, plain: str) -> bool:
    """A question that names somebody, or asks for anybody, is a call for help, which the team should read."""
    if short_answers.tells_of_another_away(text):
        return True
    if wishes.tells_of_work(plain) or plain.partition(" ")[0] in PAST_TENSES or _TO_THE_TEAM.search(plain):
        return False
    return plain.endswith("?") or bool(_QUESTION.match(plain) or _OF_THE_TALK.search(plain))

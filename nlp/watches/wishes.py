"""Whether an outline asks for a watch, and what it wants beyond the difference.

Words that are not known to be harmless count as a condition: a refusal can be put right, but a condition that
is ignored goes unnoticed.
"""

import re
from enum import IntEnum

from nlp.asides.statements import is_statement
from nlp.watches.stock_phrases import NAME, THE, phrases


class Wish(IntEnum):
    """From the least that a watch can be asked for to the most."""

    DIFFERENCE = 0
    COMMENT = 1  # or a named part, whose changes are among the page's
    CONDITION = 2


_ASKS_FOR_CHANGES = phrases(
    r"(?:^|(?:,|and|then|only|TIME|PERIOD|WHO|(?:want|like|need) to) )WATCH",
    rf"what(?: 's| has| is| was)? CHANGE|for(?: any)?(?: {NAME}){{0,2}} CHANGE|^has PAGE CHANGE",
    rf"(?:explain|summari[sz]e|describe)(?: the| any| all)?(?: {NAME})? CHANGE (?:on|at|to|in) PAGE",
    r"(?:WHEN|IF)(?: \S+){0,40} (?:CHANGE|drops|rises|appears)",
)
_ASKS_TO_HEAR = phrases(
    r"ASK(?: TIME)?(?: (?:of|about|on|to|with|for))?(?: (?:any|all|every))? CHANGE",
    r"^(?:any(?:thing)? )?CHANGE (?:on|at|to|in|from) PAGE(?: ,)* ASK(?! to)",
    r"ASK (?:of|about)(?: [^\s,]+){1,8} (?:on|at|to|from|in) PAGE",
    r"(?:ASK(?: \S+){0,4} |^(?:TIME )?)(?:WHEN|IF)|check(?:ing)? PAGE(?: TIME)? until",
)
_ASKS_HOW_IT_IS_NOW = phrases(
    r"check(?: \S+){1,12} IF(?!(?: \S+){1,8} (?:goes|gets|comes|becomes|falls|back|new)\b)"
)
_ONE_READING = phrases(
    r"read|summari[sz]e|review|analy[sz]e|open|fetch|translate",
    r"ASK to(?! (?:any CHANGE|(?:any )?new |CHANGE (?:on|at|to|in|from) ))",
)

_LIMIT = (
    r"unless|until|till|except|exclud\w+|ignor\w+|skip\w*|omit\w*|disregard\w*|without|other than|apart from"
    r"|(?:as|so) long as|provided|only(?! (?:WHEN|ASK|TIME|what|on (?:a )?CHANGE"
    r"|CHANGE (?:on|at|from) PAGE))(?= )"
)
_REASON = (
    r"so|because(?! of)|(?:as|since) (?:i|we|it|they)|while (?:i|we)|(?:it|this) (?:'s|is) for"
    r"|(?:i|we) (?:don't want to|can't) miss|no (?:rush|hurry)"
    r"|(?:i|we) (?:want|need) (?:one|it) for"
)
_COMMENT_VERB = (
    r"explain|summari[sz]e|describe|translate|analy[sz]e|assess|interpret|suggest|recommend|highlight|compare"
)
_FURTHER_WORK = (
    r"(?:and|then) (?:what (?:i|we|it|they|to)|write|draft|open|file|create|rate|review|add|save|log|run)"
)
# In "I need to tell the client", it is they who tell.
_ASKS_WHENBOT = r"(?<!need to )(?<!have to )ASK"
_CLAUSE_START = re.compile(
    rf" (?=(?:,|WHEN|{_ASKS_WHENBOT}|WATCH|ours|mine|since|{_LIMIT}|{_REASON}|{_COMMENT_VERB}|{_FURTHER_WORK})(?!\S))"
)
_QUESTION_TO_ANSWER = phrases(rf"({_COMMENT_VERB}) IF(?! (?:PAGE|it) CHANGE)")
_LIMITS = phrases(_LIMIT)
_GIVES_A_REASON = phrases(_REASON)
_ASKS_FOR_COMMENT = phrases(
    _COMMENT_VERB,
    _FURTHER_WORK,
    r"summary|explanation|translation|tl ?dr|gist|digest|recap|overview|why|how|means?|briefly|bullets?",
    r"in (?:\w+ )?(?:english|french|german|spanish|italian|dutch|portuguese|japanese|chinese|words|terms|sentences?)",
    rf"ASK (?:what (?:it|they|this|that|you|to)|the (?:new|old|current) {NAME})",
)
# These narrow a watch even where they stand in a reason or a request for comment.
_NARROWS = phrases(
    r"(?:below|above|under|over|than|[<>≤≥])(?: [$€£¥])? \d\S*",
    r"(?:about|by|from) WHO",
    r"CHANGE (?:about|regarding|concerning|related|mentioning|(?:that|which) (?:affects?|mentions?))",
    r"(?:major|big|important|significant|breaking|critical|relevant|meaningful|substantial) CHANGE",
)
_SAYS_WHAT_COUNTS = phrases(
    r"WHEN|ASK|WATCH|PAGE|QUOTE|CHANGE|PERIOD",
    r"(?:has|have|needs?|got) to be|must|should|(?:needs?|wants?|like)(?! to (?!know|hear|see))",
    r"cares?|matters?|counts?|interest\w*|mean|prefer|after|(?:looking|waiting|hoping) for",
    r"budget|fine|noise|\w+n't|not",
)
_THEIR_OWN_DUTY = phrases(r"(?:i|we) (?:need|have) to ASK")
_FEARS_TO_MISS_SOMETHING = phrases(rf"miss(?: {THE}| an?| any)? (?!(?:out|one|them|thing)\b){NAME}")

_PART = rf"(?:{THE} |PAGE 's )?{NAME}(?: {NAME}){{0,2}}(?: (?:of|for|and|or)(?: {THE})?(?: {NAME}){{1,3}})?"
_OF_THE_PAGE = "(?:on|at|of|in|from) PAGE"
_NAMED_PART = phrases(
    r"(?<=the )QUOTE (?:section|part|table|column|row|tab|list|field)",
    rf"^WATCH(?: on)? {_PART}(?= {_OF_THE_PAGE})|(?<=WATCH )PAGE 's(?: {NAME}){{1,2}}|check (?={THE}){_PART}",
    rf"(?<=WHEN )(?={THE} |PAGE 's |{NAME} {_OF_THE_PAGE} ){_PART}"
    rf"(?=(?: {_OF_THE_PAGE})?(?: (?:is|are|has|have|gets?|been)){{0,2}} CHANGE)",
    rf"(?<=they CHANGE ){_PART}|(?<=PAGE CHANGE )(?=its |their ){_PART}",
    rf"(?<=CHANGE )(?:to|in|of) (?={THE}){_PART}(?= {_OF_THE_PAGE})",
    rf"(?:for|what|anything) CHANGE (?:to|in) (?={THE}){_PART}",
    r"(?:price|pricing|status|date|version|title|schedule|rate|stock|score|policy)s?(?= CHANGE)",
    rf"new {NAME}(?: (?:is|are|gets?))?(?: (?:appears?|posted|published|added|listed))?",
)
_HARMLESS = phrases(
    r"PAGE|WHO|TIME|PERIOD|ASK|WATCH|WHEN|CHANGE|,",
    THE,
    r"an?|any|all|each|every|some|either|both|anything|something|everything|anyone|someone|somebody|what|whatever",
    r"i|we|you|it|they|them|there|here|'s|'ve|is|are|was|were|be|been|has|have|had|gets?|got|do|does|did|made|makes?",
    r"and|or|but|then|only|on|at|in|to|for|of|from|about|with|by|via|way|dm",
    r"check|checking|look|visit|read|fetch|poll|scan|go|see|spot|notice|find|contents?|text|page|site",
    r"(?:want|'d like|need)(?: to)?|sure|matters?|(?:shows?|comes?) up|appears?|posted|published",
    r"keep|continue|wait|waiting|know|hear|feed|rss|atom|json|they 're|as they (?:come|arrive|appear)(?: in| out)?|too",
)
_SPEAKS_OF_CHANGE = phrases(
    r"CHANGE|PART|^WHEN (?:it|they) (?:does|do|has|did|(?:'s|is) there|appears|shows up)$"
)


def is_for_a_watch(outline: str) -> bool:
    if _ASKS_FOR_CHANGES.search(outline):
        return True
    if is_for_one_reading(outline) or asks_how_it_is_now(outline):
        return False
    return bool(_ASKS_TO_HEAR.search(outline))


def asks_how_it_is_now(outline: str) -> bool:
    return bool(_ASKS_HOW_IT_IS_NOW.search(outline))


def is_for_one_reading(outline: str) -> bool:
    """In "read it and tell me if the argument holds", nothing is waited for."""
    return bool(_ONE_READING.search(re.split("WHEN|IF", outline, maxsplit=1)[0]))


def greatest_wish(outline: str) -> Wish:
    # Beside a schedule, "until Friday" is part of it. Alone, it would be lost on a watch that is hourly by default.
    if "PERIOD" in outline and "TIME" not in outline:
        return Wish.CONDITION
    # In "explain whether it affects us", the "whether" belongs to the comment. Any other "if" is a "when".
    words = _QUESTION_TO_ANSWER.sub(r"\1", outline).replace("IF", "WHEN")
    clauses = _CLAUSE_START.split(words)
    return max(_wish_in(clause) for clause in clauses)


def _is_a_remark(clause: str) -> bool:
    """As "ours broke" is. "It has to be red" and "I want the red one" say what counts."""
    words = clause.removeprefix(", ").removeprefix("since ").replace(" '", "'").split()
    return is_statement(words) and not _SAYS_WHAT_COUNTS.search(_THEIR_OWN_DUTY.sub("", clause))


def _wish_in(clause: str) -> Wish:
    if _LIMITS.match(clause) or _NARROWS.search(clause):
        return Wish.CONDITION
    if _GIVES_A_REASON.match(clause.removeprefix(", ")) or _is_a_remark(clause):
        return Wish.COMMENT if _FEARS_TO_MISS_SOMETHING.search(clause) else Wish.DIFFERENCE
    is_trigger = clause.startswith("WHEN")
    if not is_trigger and _ASKS_FOR_COMMENT.search(clause):
        return Wish.COMMENT
    rest, parts = _NAMED_PART.subn("PART", clause)
    if is_trigger and not _SPEAKS_OF_CHANGE.search(rest):
        return Wish.CONDITION
    if _HARMLESS.sub("", rest.replace("PART", "")).strip():
        return Wish.CONDITION
    return Wish.COMMENT if parts else Wish.DIFFERENCE

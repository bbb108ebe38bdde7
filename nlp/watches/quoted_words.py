"""A clause about one quotation, in any order of words: "should “Sold out” ever go away from the page"."""

import re

from nlp.watches.marked import PAGE, QUOTE, Marked
from nlp.words.vocabulary import word_set
from scheduler.model.watches.conditions import Words

_OPENING = (
    r"if|when(?:ever)?|once|as soon as|until|till|should|the (?:moment|minute)|wait(?:ing)? (?:for|until)"
)
_CLAUSE = re.compile(
    rf"\b(?:(?:i'm|i am|we're) )?(?:{_OPENING})\b(?P<words>[^,;«]*(?P<quote>{QUOTE})(?:(?! and | then )[^,;«])*)",
    re.I,
)
_COMES = word_set(
    "say says saying show shows showing shown mention mentions mentioning mentioned contain contains containing"
    " include includes including display displays displaying displayed list lists listing listed read reads reading"
    " appear appears appearing appeared has have is are there's see sees find finds spot added visible present"
    " turns pops comes come back returns posted announces announce"
)
_GOES = word_set(
    "gone goes go disappear disappears disappeared vanish vanishes vanished removed removes remove dropped drops drop"
    " missing absent taken takes take leaves loses lose"
)
_NOT = word_set("no not isn't aren't doesn't don't can't cannot stop stops stopped")
_PLAIN = word_set(
    "the a an word words text phrase message line string notice banner label badge button page site it it's they you"
    " there on in at from of to up off down away out ever finally first again longer more anymore any anywhere"
    " somewhere start starts begin begins be been gets get does do can becomes"
) | {PAGE}


def lift(said: Marked) -> tuple[Marked, Words | None]:
    """Only if every word of the clause is known, as any other may narrow the wish."""
    for clause in _CLAUSE.finditer(said.text):
        words = set(re.sub(QUOTE, " ", clause["words"]).lower().replace(".", " ").replace("!", " ").split())
        goes = bool(words & _GOES) and not {"goes", "up"} <= words
        if not words & (_COMES | _GOES) or not words <= _COMES | _GOES | _NOT | _PLAIN:
            continue
        is_negated = bool(words & _NOT)
        if goes and is_negated:
            continue  # "no longer missing" is too easily read the wrong way round
        text = said.inside(clause["quote"])
        condition = Words(kind="disappears" if goes or is_negated else "appears", text=text)
        wish = (
            "watch"
            if clause[0].lower().startswith(("wait", "i'm", "i am", "we're"))
            else "when it changes on"
        )
        return said.replaced(clause, f"{wish} {PAGE}"), condition
    return said, None

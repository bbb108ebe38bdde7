"""The words for a limit on a price or a number, as in "drops below $50" and "is 10 or more"."""

import re
from decimal import Decimal

from nlp.words.vocabulary import in_words
from scheduler.model.watches.conditions import Relation, Threshold

_UNITS = {
    "$": r"(?:us|ca?|au?)?\$|usd|cad|aud|dollars?|bucks",
    "€": "€|eur|euros?",
    "£": "£|gbp|pounds?|quid",
    "¥": "¥|円|jpy|yen",
    "₹": r"₹|inr|rs\.?|rupees?",
    "CHF": "chf|francs?",
    "kr": "kr|sek|nok|dkk",
    "zł": "zł|pln",
    "%": "%|percent|per cent",
}
_UNIT = "|".join(_UNITS.values())
_NUMBERS = ("zero", *map(in_words, range(1, 11)))
_SCALES = {"k": 1000, "thousand": 1000, "grand": 1000, "m": 10**6, "million": 10**6}
_NO_NOUN = (
    "or|and|on|at|in|for|of|so|then|but|please|again|every|each|hourly|daily|tell|let|ping|check|thanks|ignor\\w+"
    "|ours|mine|since"
    "|an?|per|except|unless|with|because|instead|not|only|until|from|to|by|if|when|days?|hours?|minutes?|weeks?"
)
AMOUNT = (
    rf"(?P<minus>-|minus )?(?:(?P<before>{_UNIT}) ?)?"
    rf"(?P<digits>\d{{1,3}}(?: \d{{3}})+|\d{{1,15}}(?:[.,]\d{{1,9}}){{0,4}}|{'|'.join(_NUMBERS)})"
    rf"(?:(?P<scale>k|m| thousand| million| grand)\b)?(?: ?(?P<after>{_UNIT}))?(?: ?°[cf]?|[cf]|ms|[gm]b"
    r"| ?(?:k[gm]|cm|mm)| m)?(?![\w:])"
    rf"(?: (?P<noun>(?!(?:{_NO_NOUN})\b)[a-z]+(?: (?!(?:{_NO_NOUN}|left|remaining|available)\b)[a-z]+s\b)?)"
    r"(?: left| remaining| available)?)?"
    r"(?: (?:an?|per) (?:month|year|night|seat|user|ounce|share|gallon|litre|liter|kilo|person)|/\w+)?"
)
_FALLS = (
    r"(?:drop|fall|dip|sink|slip|(?:go|goe|come|get)s? down)(?:s|ped|en)?|fell|is (?:down|reduced|discounted)"
)
_RISES = r"(?:rise|climb|jump|grow|increase|(?:go|goe|get)s? up)s?|risen|is up"
_IS = r"is|are|'s|go(?:es)?|gets?|becomes?|costs?|has|have|shows?|sells for|is priced|trades|reads|gone"
_RELATIONS: dict[Relation, str] = {
    "at most": rf"at most|no more than|(?:at|to) or (?:below|under)|<=|≤|(?:{_FALLS}) to",
    "at least": rf"at least|no less than|(?:at|to) or (?:above|over)|>=|≥|(?:{_RISES}) to",
    "below": "below|under|beneath|(?:less|lower|cheaper|fewer|smaller|shorter|colder) than|<",
    "above": r"above|over|past|(?:more|higher|greater|bigger|larger|longer|warmer|more expensive) than|>"
    "|exceeds?|passes|tops|surpasses|breaks",
    "reaches": "reach(?:es|ed)?|hits?|crosses|gets to|goes to",
    "exactly": "(?:is )?exactly|equals?|is equal to|==?|is at|is",
}
_RELATION = "|".join(f"(?P<{name.replace(' ', '_')}>{words})" for name, words in _RELATIONS.items())
_OR = r"(?: or (?:(?P<or_less>less|lower|below|under|fewer|cheaper)|(?P<or_more>more|higher|above|over|greater)))?"
LIMIT = rf"(?:(?:{_FALLS}|{_RISES}|{_IS}) ){{0,2}}?(?:back |to |at |just )?(?:{_RELATION}) ?{AMOUNT}{_OR}(?: again)?"
# Only a named value, such as a waiting time, is measured in these: "when it is over 2 hours" may be about an outage.
OF_TIME = r"(?:seconds?|minutes?|mins?|hours?|days?|weeks?)"
FALLS = rf"(?:{_FALLS}|decreases|(?:gets|is|becomes) (?:cheaper|lower)|is (?:lowered|cut))"
RISES = rf"(?:{_RISES}|(?:gets|is|becomes) (?:more expensive|higher|dearer)|is raised)"


def threshold(match: re.Match[str], name: str) -> Threshold:
    """Of a match of `LIMIT`."""
    relation = next(one for one in _RELATIONS if match[one.replace(" ", "_")])
    if match["or_less"] or match["or_more"]:
        relation = "at most" if match["or_less"] else "at least"
    if not name and re.search("cheaper|cost", match[0], re.I):
        name = "price"
    noun = "" if (match["noun"] or "").lower() in ("degrees", "left") else match["noun"]
    name = " ".join(filter(None, [name, noun]))
    return Threshold(kind="threshold", relation=relation, limit=amount(match), unit=unit(match), name=name)


def ceiling(match: re.Match[str]) -> Threshold:
    """Of a match of `AMOUNT` that is the most that somebody would pay."""
    return Threshold(
        kind="threshold", relation="at most", limit=amount(match), unit=unit(match), name="price"
    )


def unit(match: re.Match[str]) -> str:
    """Of a match of `AMOUNT`, like the next."""
    said = match["before"] or match["after"] or ""
    return next((sign for sign, words in _UNITS.items() if re.fullmatch(words, said, re.I)), "")


def amount(match: re.Match[str]) -> Decimal:
    digits = match["digits"].lower().replace(" ", "")
    if digits in _NUMBERS:
        digits = str(_NUMBERS.index(digits))
    # Three digits after the last mark are thousands, but for a lone point where points mark the cents.
    whole, mark, fraction = re.findall(r"^(.*?)(?:([.,])(\d+))?$", digits)[0]
    has_other_mark = bool(set(whole) & set(".,") - {mark})
    is_grouping = mark == "," or mark in whole or unit(match) in ("€", "kr", "zł")
    if len(fraction) == 3 and is_grouping and not has_other_mark and whole != "0":
        whole, fraction = whole + fraction, ""
    number = Decimal(re.sub("[.,]", "", whole) + (f".{fraction}" if fraction else ""))
    if match["scale"]:
        number = Decimal(f"{(number * _SCALES[match['scale'].strip().lower()]).normalize():f}")
    return -number if match["minus"] else number

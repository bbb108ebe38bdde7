"""The prices and numbers of a page, and which of them is the one that is watched."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice

from price_parser import Price

from scheduler.model.watches.sightings import Anchor, NotFound, SeveralValues, Value
from scheduler.pages.content import CELL_SEPARATOR, WORDED, Line, place, short_name

_SIGNS = {"USD": "$", "CAD": "$", "AUD": "$", "NZD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "円": "¥"}
_SIGNS |= {"INR": "₹", "Rs": "₹", "Rs.": "₹", "￥": "¥", "CNY": "¥", "元": "¥", "PLN": "zł", "CZK": "Kč"}
_SIGNS |= {"SEK": "kr", "NOK": "kr", "DKK": "kr", "RUB": "₽", "руб": "₽", "Euro": "€", "euros": "€"}
_CURRENCY = (
    r"(?:(?:\b[A-Z]{1,2} ?)?\$|[€£¥￥₹₽₩₺₪฿円元]|(?<![^\W\d])(?:USD|CAD|AUD|NZD|EUR|GBP|JPY|INR|CNY|CHF|PLN|CZK|SEK"
    r"|NOK|DKK|RUB|BRL|MXN|Rs\.?|kr|zł|Kč|руб|Euro|euros)(?![^\W\d]))"
)
_DIGITS = r"\d{1,3}(?:[ '’]\d{3}(?!\d))+(?:[.,]\d\d?)?|\d{1,15}(?:[.,]\d{1,12}){0,5}"
_NUMBER = re.compile(
    rf"(?:(?P<minus>(?<![\w%°)])[-−])?(?P<before>{_CURRENCY}) ?|(?P<sign>(?<![\w%°)])[-−])|(?<![A-Za-z\d_.,#]))"
    rf"(?P<digits>{_DIGITS})(?(before)(?: (?P<cents>\d\d)(?![\d.,%]| [a-z]))?)(?:[.,]-)?(?P<scale>[kKM]\b)?"
    rf"(?(before)|(?: ?(?P<after>%|{_CURRENCY}(?!\d)))?)"
)
_SCALES = {"k": 1000, "K": 1000, "M": 1_000_000}
# Digits that are no amount: a date, a time, a version.
_NO_AMOUNT = re.compile(
    r"\d{4}-\d\d-\d\d(?:T[\d:.+Z-]+)?|\b\d\d?[/.]\d\d?[/.]\d{2,4}\b|\b\d\d?:\d\d(?::\d\d)?"
    r"|\b\d+\.\d\d?\.\d[\d.]*|© ?\d{4}"
)
# JSON may have the same number as a string at one time, and bare at another.
_IN_QUOTES = re.compile(r'"(-?\d[\d.]*)"(?!:)')
# What a price is compared with, and is not the price itself.
_ASIDE = re.compile(
    r"\b(?:was|save|saving|savings|rrp|msrp|uvp|statt|list price|originally|compare at|orders? (?:over|above|of)"
    r"|(?:shipping|delivery) (?:over|above|from))\W{0,3}$",
    re.I,
)
_DISCOUNT = re.compile(r" ?off\b", re.I)
_EXTRA = re.compile(
    r"shipping|delivery|postage|versand|\btax|\bvat\b|\bfee\b|deposit|coupon|instal+ment", re.I
)
_ON_SALE = re.compile(r"\b(?:sale|now|deal|special|offer)(?: price| only)?\W{0,3}$", re.I)
_OF_MONEY = frozenset(["price", "prices", "cost", "costs", "fare"])
_GENERAL = _OF_MONEY | {"the", "of", "for", "number", "value", "count", "amount", "current", "its", "s"}
_MOST_NAMED = 5
_WORD = re.compile(r"[^\W_]+")
_MOST_VALUES, _NEAR, _MOST_OTHERS = 20_000, 60, 30


@dataclass(frozen=True)
class _Found:
    amount: Decimal
    shown: str
    unit: str
    lead: str  # the words just before it
    tail: str  # and just after it
    place: str
    follows: str
    is_aside: bool

    @property
    def is_price(self) -> bool:
        return self.unit not in ("", "%")

    @property
    def words(self) -> str:
        return f"{self.lead}#{self.tail}"

    @property
    def heading(self) -> str:
        """A bare value is usually named by the line before it."""
        is_named = WORDED.match(self.lead) or self.follows in self.place or not WORDED.match(self.follows)
        return self.place if is_named else place(self.place, self.follows)


def sign_of(currency: str) -> str:
    return "$" if currency.endswith("$") else _SIGNS.get(currency, currency)


def chosen(lines: list[Line], name: str, unit: str, anchor: Anchor | None) -> Value:
    """The one that stood at the anchor, or else the one that the name and the unit single out."""
    numbers = islice(_numbers(lines), _MOST_VALUES)
    found = _of_the_sort([one for one in numbers if not one.is_aside], name, unit)
    noun = "price" if unit not in ("", "%") or _OF_MONEY & _words(name) else "number"
    if anchor:
        at = _found_again(found, anchor)
        if at is None:
            where = f" under “{anchor.place}”" if anchor.place else ""
            raise NotFound(f"I can no longer find the {noun} that I was watching{where}.")
        return _values(found, [at])[0]
    if not found:
        raise NotFound(f"I can't find a {noun}{f' in {unit}' if unit else ''} on the page.")
    fitting = _named(found, name)
    # A page may show one price twice, once for the eye and once for a screen reader.
    if len({(found[at].amount, found[at].heading, found[at].lead.strip()) for at in fitting}) > 1:
        choices = _values(found, fitting[:20])
        names = " or ".join(f"“{one.name}”" for one in choices[:_MOST_NAMED])
        reason = (
            f"The page has several {noun}s, and I can't tell which is meant."
            f" Edit the watch to pick one, with a --value such as {names}."
        )
        raise SeveralValues(reason, tuple(choices))
    return _values(found, fitting[:1])[0]


def _numbers(lines: list[Line]) -> Iterator[_Found]:
    follows = ""
    for line in lines:
        if line.place != "Title":
            for cell in line.text.split(CELL_SEPARATOR):
                yield from _numbers_in(cell, line.place, follows)
        # A line with a number of its own changes too often to be known by.
        if not _NUMBER.match(line.text):
            follows = short_name(line.text)


def _numbers_in(cell: str, where: str, follows: str) -> Iterator[_Found]:
    text = _NO_AMOUNT.sub("", _IN_QUOTES.sub(r"\1", cell))
    matches = list(_NUMBER.finditer(text))
    for at, match in enumerate(matches):
        amount = _amount(match)
        if amount is None:
            continue
        start = matches[at - 1].end() if at else 0
        stop = matches[at + 1].start() if at + 1 < len(matches) else len(text)
        lead, tail = text[start : match.start()][-_NEAR:], text[match.end() : stop][:_NEAR]
        unit = sign_of(match["before"] or match["after"] or "")
        is_aside = bool(_ASIDE.search(lead) or _DISCOUNT.match(tail))
        yield _Found(amount, match[0], unit, lead, tail, where, follows, is_aside)


def _amount(match: re.Match[str]) -> Decimal | None:
    digits, unit = re.sub("[ '’]", "", match["digits"]), sign_of(match["before"] or match["after"] or "")
    # The parser takes 1.085 for a thousand and more, which it is only where a comma marks the cents.
    has_point = re.fullmatch(r"\d+\.\d+", digits) and (unit in ("", "%", "$", "£") or digits[0] == "0")
    amount = Decimal(digits) if has_point else Price.fromstring(digits).amount
    if amount is None:
        return None
    if match["cents"] and amount == int(amount):
        amount += Decimal(match["cents"]) / 100
    amount *= _SCALES.get(match["scale"], 1)
    return -amount if match["minus"] or match["sign"] else amount


def _of_the_sort(found: list[_Found], name: str, unit: str) -> list[_Found]:
    """JSON, and a part that a selector picks, may have a price with no sign."""
    bare = [one for one in found if not one.unit]
    if unit:
        has_other_signs = any(one.is_price for one in found) and unit != "%"
        return [one for one in found if one.unit == unit] or ([] if has_other_signs else bare)
    if _OF_MONEY & _words(name):
        return [one for one in found if one.is_price] or bare
    return found


def _words(text: str) -> set[str]:
    return set(_WORD.findall(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text).lower()))


def _named(found: list[_Found], name: str) -> list[int]:
    """The positions of those that fit best. A price is not told from the others by the word "price" alone."""
    if name in (names := _names(found)):
        return [names.index(name)]
    wanted = _words(name) - _GENERAL
    if not any(one.is_price for one in found):
        wanted = wanted or _words(name) & _OF_MONEY
    wanted = {word.removesuffix("s") for word in wanted}

    def fit(one: _Found) -> tuple[int, int]:
        near, far = ({word.removesuffix("s") for word in _words(text)} for text in (one.words, one.heading))
        return len(wanted & (near | far)), len(wanted & near) if not one.is_price else 0

    fits = [fit(one) for one in found]
    best = max(fits)
    return [at for at, one in enumerate(fits) if one == best]


def _names(found: list[_Found]) -> list[str]:
    names, counts = [], Counter[str]()
    for one in found:
        name = place(one.heading, f"{one.lead}…{one.tail}".strip())
        counts[name] += 1
        names.append(f"{name} ({counts[name]})" if counts[name] > 1 else name)
    return names


def _values(found: list[_Found], positions: list[int]) -> list[Value]:
    names, values = _names(found), []
    for at in positions:
        one = found[at]
        beside = [(other_at, other) for other_at, other in enumerate(found) if other.place == one.place]
        twins = [other_at for other_at, other in beside if _signs(other) == _signs(one)]
        others = dict.fromkeys(_signs(other) for other_at, other in beside if other_at not in twins)
        anchor = Anchor(one.place, one.words, one.follows, twins.index(at), len(twins))
        anchor = replace(anchor, others=tuple(others)[:_MOST_OTHERS], is_alone=len(found) == 1)
        context = place(one.heading, f"{one.lead}{one.shown}{one.tail}".strip())
        values.append(Value(one.amount, one.shown, names[at], context, anchor))
    return values


def _signs(one: _Found) -> str:
    """Words of its own tell a value from its neighbours. Failing those, the line before it does."""
    return one.words if WORDED.search(one.words) else f"{one.follows}\n{one.words}"


def _is_reworded(old: str, new: str) -> bool:
    return not (old and new) or 2 * len(_words(old) & _words(new)) >= len(_words(old))


def _found_again(found: list[_Found], anchor: Anchor) -> int | None:
    """Never a neighbour in its stead: when a price is taken off a page, the cost of shipping stays."""
    here = [at for at, one in enumerate(found) if one.place == anchor.place]
    if not here and anchor.is_alone:
        here = [at for at, one in enumerate(found) if _is_reworded(anchor.place, one.place)]
    new = [at for at in here if _signs(found[at]) not in anchor.others]
    on_sale = [at for at in new if found[at].is_price and _ON_SALE.search(found[at].lead)]
    if len(on_sale) == 1 == anchor.twins and (anchor.is_alone or not anchor.others):
        return on_sale[0]
    same = [at for at in here if found[at].words == anchor.words]
    twins = [at for at in same if found[at].follows == anchor.follows]
    if len(twins) == 1 == anchor.twins:
        return twins[0]
    if WORDED.search(anchor.words):
        twins = same
    if len(twins) == anchor.twins:
        return twins[anchor.rank]
    if anchor.twins > 1 or len(anchor.others) == _MOST_OTHERS:
        return None
    is_extra = bool(_EXTRA.search(anchor.words))
    new = [at for at in new if is_extra or not _EXTRA.search(found[at].lead)]
    if not all(found[at].is_price for at in new):
        new = [at for at in new if at in same or _words(found[at].words) & _words(anchor.words)]
    return new[0] if len(new) == 1 else _likeliest(found, new, anchor)


def _likeliest(found: list[_Found], new: list[int], anchor: Anchor) -> int | None:
    """The one that is led in as before. Of two prices side by side, the higher is the old one."""
    alike = [at for at in new if found[at].lead.strip() == anchor.words.partition("#")[0].strip()]
    if len(alike) == 2 and found[alike[0]].is_price and found[alike[0]].tail == found[alike[1]].lead == " ":
        return min(alike, key=lambda at: found[at].amount)
    return alike[0] if len(alike) == 1 else None

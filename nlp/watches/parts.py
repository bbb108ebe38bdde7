"""The words for one part of a page: the one to watch, or those to ignore."""

import re

from nlp.watches.marked import CODE, PAGE, QUOTE, Marked, marked
from scheduler.model.watches.aim import Part

_REGIONS = {
    "footer": "footers?",
    "header": "headers?|masthead|top bar",
    "navigation": "nav(?:igation)?(?: ?bar| menu| links)?|menu bar|breadcrumbs?",
    "sidebar": "side ?bars?",
    "ads": "ads?|adverts?|advertis(?:ements?|ing)|(?:ad )banners?|banner ads|sponsored (?:posts|content|links)",
    "comments": "comments?",
    "cookie banner": "cookie (?:banner|notice|bar|pop-?up)",
    "main content": "main (?:content|text|part|area)",
}
_REGION = "|".join(_REGIONS.values())
_SECTION = "(?:section|part|block|box|area|table|list|widget|row|panel|element|field|key|div|value|bit)"
_WORDS = r"(?:(?!(?:the|and|or|on|of|in|at|for|this|that|any|an?)\b)[\w&'-]+ ){1,4}"
_PART = (
    r"(?:(?:the|its|their|all|any|all the) )?(?:(?:page|site)(?:'s)? )?"
    rf"(?:(?:(?:css )?selector |element |json ?path |field |key )?(?P<code>{CODE})(?: {_SECTION})?"
    rf"|(?P<region>{_REGION})(?: {_SECTION})?"
    rf"|(?P<section>{QUOTE}) {_SECTION}|{_SECTION} (?:called |named |titled |under )?(?P<titled>{QUOTE})"
    rf"|(?P<named>{_WORDS})section"
    r"|(?:(?:lines?|anything|text|rows?) (?:with|containing|mentioning|(?:that|which) \w+) )?"
    rf"(?P<words>{QUOTE})(?: lines?)?)"
    r"(?![\w-])"
)
_ONE_PART = re.compile(_PART, re.I)
_ANY_PART = re.sub(r"\?P<\w+>", "?:", _PART)
_LIST = rf"(?P<list>{_ANY_PART}(?:(?:,? (?:and|or|nor)|,) {_ANY_PART}){{0,20}})"
_CHANGES_IN = r"(?: (?:any |all )?(?:changes?|anything|everything|updates?) (?:to|in|under|inside))?"
_IGNORED = (
    re.compile(
        r"[,;]? ?\(?\b(?:(?:and|but) )?(?:please |also )?(?:ignor(?:e|ing)|skip(?:ping)?|exclud(?:e|ing)"
        r"|except(?: for)?|without|minus|leav(?:e|ing) out|omit(?:ting)?|disregard(?:ing)?|apart from|other than"
        r"|never ?mind|(?:i )?(?:don't|do not) (?:care about|watch|count|include|(?:tell|bother"
        r"|ping) me (?:about|with))|not)"
        rf"{_CHANGES_IN} {_LIST}(?: (?:too|as well|from now on))?\)?",
        re.I,
    ),
    re.compile(rf"[,;]? ?\b(?:(?:and|but) )?(?:leav(?:e|ing) {_LIST} out)", re.I),
    re.compile(
        rf"[,;]? ?(?:(?:and|but|with) )?{_LIST} (?:(?:doesn't|don't|does not|do not) (?:matter|count)"
        r"|(?:can be |should be )?(?:excluded|ignored|left out|aside)|(?:is|are) (?:just )?(?:noise|irrelevant))",
        re.I,
    ),
)
_HEEDED = re.compile(
    rf"\b(?:(?:stop ignoring|(?:don't|do not|no longer) ignore|unignore|include) {_LIST}(?: again| any ?more)?"
    r"|ignore nothing|stop ignoring (?:anything|everything|things))",
    re.I,
)
# Each with what is left in its place.
_WATCHED = (
    (re.compile(rf"\bi only care about (?P<list>{_ANY_PART}) (?:on|at|in) {PAGE}", re.I), f"watch {PAGE}"),
    (
        re.compile(
            rf"(?:(?:only|just) )?(?P<list>{_ANY_PART}) (?:on|at|of|in|from) (?:the \w+ (?:at )?)?{PAGE}",
            re.I,
        ),
        PAGE,
    ),
    (re.compile(rf"{PAGE}(?:'s|,| at| in| for| under)? (?P<list>{_ANY_PART})", re.I), PAGE),
    (
        re.compile(
            r"[,;]? ?\b(?:(?:and|but) )?(?:(?:only|just)(?: watch| look at| check)?(?: in| at)?"
            rf"|(?:watch|look at|use)(?: only| just)?) (?P<list>{_ANY_PART})(?: only| instead)?",
            re.I,
        ),
        "",
    ),
    (re.compile(rf" (?:in|inside|within|under) (?P<list>{_ANY_PART})", re.I), ""),
    (re.compile(rf"(?<!\w)(?P<list>{_ANY_PART})", re.I), "it"),
)
_SAYS = re.compile(
    r"\b(?:says?|shows?|contains?|mentions?|reads?|words?|text|is|not|to|equals|becomes) $", re.I
)
_COMES = re.compile(r" (?:appears?|disappears?|shows up|is gone)\b", re.I)
_LOOKS_LIKE_A_SELECTOR = re.compile(r"[.#\[$]\S|[a-z][\w-]*[.#\[:][\w-]")


def part_of(words: str) -> Part:
    """As a flag or a form gives one. What is no region, section or quotation is a selector or a path."""
    said = marked(words)
    match = _ONE_PART.fullmatch(said.text)
    return _part(match, said) if match else _selector(words.strip())


def lift_ignored(said: Marked) -> tuple[Marked, tuple[Part, ...]]:
    found: list[Part] = []
    for pattern in _IGNORED:
        for match in reversed(list(pattern.finditer(said.text))):
            parts = _parts(match["list"], said)
            # In `is not "ok"`, the quotation is no part of the page.
            is_sought = parts[0].kind == "words" or _SAYS.search(f"{said.text[: match.start()]} ")
            if not (is_sought and re.match(r"\W*(?:and |but )?not\b", match[0], re.I)):
                said, found = said.replaced(match, ""), [*parts, *found]
    return said, tuple(found)


def lift_heeded(said: Marked) -> tuple[Marked, tuple[Part, ...] | None]:
    """Those that are no longer to be ignored. With none named, that is all of them."""
    match = _HEEDED.search(said.text)
    return (said.replaced(match, ""), tuple(_parts(match["list"] or "", said))) if match else (said, None)


def lift_watched(said: Marked) -> tuple[Marked, Part | None]:
    for pattern, left in _WATCHED:
        for match in pattern.finditer(said.text):
            part = _parts(match["list"], said)[0]
            before, after = said.text[: match.start("list")], said.text[match.end() :]
            is_sought = _SAYS.search(before) or _COMES.match(after)
            if is_sought and not (part.is_structural and _LOOKS_LIKE_A_SELECTOR.match(part.text)):
                continue
            # "New comments" and "ads" are as likely to be what is counted or waited for.
            is_a_thing = part.kind == "region" and not match["list"].lower().startswith(("the ", "its "))
            if part.kind != "words" and not is_a_thing:
                return said.replaced(match, left), part
    return said, None


def _parts(listed: str, said: Marked) -> list[Part]:
    return [_part(match, said) for match in _ONE_PART.finditer(listed)]


def _part(match: re.Match[str], said: Marked) -> Part:
    if match["code"]:
        return _selector(said.inside(match["code"]))
    if match["region"]:
        name = next(name for name, words in _REGIONS.items() if re.fullmatch(words, match["region"], re.I))
        return Part("region", name)
    if match["named"]:
        return Part("section", match["named"].strip())
    text = said.inside(match["section"] or match["titled"] or match["words"])
    if re.match(r"[.#][A-Za-z]|\$[.\[][^\d]", text):
        return _selector(text)
    return Part("words" if match["words"] else "section", text)


def _selector(text: str) -> Part:
    return Part("json" if text.startswith("$") else "css", text)

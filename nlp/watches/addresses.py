"""How a request names a page, and a person or a channel."""

import re

from nlp.words import stand_ins
from nlp.words.stand_ins import Sort

ADDRESS = re.compile(
    rf"{stand_ins.pattern(Sort.PAGE)}|<https?://[^\s<>]*>|https?://\S*[^\s,.;:!?)]"
    r"|(?<![\w@./-])[\w.-]{1,250}\.(?:com|org|net|io|dev|edu|gov|co\.uk)\b(?:\S*[^\s,.;:!?)])?"
)
MENTION = re.compile(
    rf"{stand_ins.pattern(Sort.PERSON)}|{stand_ins.pattern(Sort.CHANNEL)}|(?<![\w/])[#@]\w(?:[\w.-]*\w)?"
)

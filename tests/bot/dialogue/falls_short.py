"""What the table is known to get wrong. Each must fail, so its line has to go once it is mended."""

import pytest

_BY_FOCUS = {
    "approved sam": [
        "remind me when the deploy finishes to tell support",
        "review today's merges every day at 2am",
        "every morning, send me a summary of #support",
        "watch URL until it says sold",
        "gym 6pm",
    ],
    "card remind me": [
        "to call mom",
    ],
    "card remind me on Friday at 3 to call the bank": [
        "Run a unit test at 9:00 a.m. every day.",
        "remind me when the deploy finishes to tell support",
        "review today's merges every day at 2am",
        "I have to lock up. Can you remind me at 5?",
        "every morning, send me a summary of #support",
        "every hour check the site and ping me if it is down",
        "watch URL until it says sold",
        "gym 6pm",
    ],
    "deleting vet": [
        "no, keep it",
    ],
    "nothing": [
        "remind me when the deploy finishes to tell support",
        "review today's merges every day at 2am",
        "every morning, send me a summary of #support",
        "watch URL until it says sold",
        "move this week's payroll to 2",
        "move the ops queue reminder to 2pm tomorrow only",
        "gym 6pm",
        "pause the Monday one",
        "what did I ask you to remind me about",
        "confirm my meeting reminder",
        "don't wake me up tomorrow",
        "cancel my 4am alarm",
        "change my reminder to buy milk to buy bread",
    ],
    "older card, then a question": [
        "make it 4",
    ],
    "permission": [
        "change my answer to Allow",
    ],
    "permission, by slash": [
        "answer Allow",
    ],
    "question shipped budget": [
        "budget is 1.2M",
    ],
    "question, then a card": [
        "shipped the billing fix",
    ],
    "reminder gym": [
        "gym 6pm",
        "remind me a week from Friday to archive the board",
        "Run a unit test at 9:00 a.m. every day.",
        "remind me when the deploy finishes to tell support",
        "remind me every other day at 7am starting Monday to run",
        "remind me every Jan 15 and Jul 15 to rotate the certs",
        "remind me the 15th of every other month starting January to pay water",
        "review today's merges every day at 2am",
        "remind this channel at 2pm that the lift is out",
        "remind me tomorrow at 3 and again an hour later to check",
        "remind me daily at 6 no later than April 5 to run",
        "every weekday at 5 ask me what I shipped",
        "every morning, send me a summary of #support",
        "watch URL until it says sold",
        "ask #ops at 9:30 what is blocking you, collect replies until noon",
        "I have to lock up. Can you remind me at 5?",
    ],
    "shown vet gutters rent": [
        "move the first to Friday",
    ],
}
FALLS_SHORT = {(focus, words) for focus, sentences in _BY_FOCUS.items() for words in sentences}


def if_it_falls_short(focus, words):
    return pytest.mark.xfail((focus, words) in FALLS_SHORT, strict=True, reason="the table falls short")


def cases(rows):
    """Each row begins with a focus and a sentence."""
    return [pytest.param(*row, id=" | ".join(row[:2]), marks=if_it_falls_short(*row[:2])) for row in rows]

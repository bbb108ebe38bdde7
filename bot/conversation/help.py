"""What Whenbot says about itself."""

from bot.conversation.legacy import TERMINAL, Message
from bot.conversation.turn import Reply, Turn, say

_ANYWHERE = (
    ("Remind", "remind me at 9 tomorrow to call Sam\nremind me every weekday at 4:30 to log my hours"),
    ("Ask", "every weekday at 5 ask me what I shipped"),
    ("Watch and work", "tell me when https://example.com/pricing changes\nhelp me set up a task · presets"),
    ("Correct a proposal", "make it 10 · weekdays only · Berlin time"),
    ("Look", "list · show ID · history · why didn't the report run?"),
    (
        "Steer",
        "pause the budget reminder until Monday · resume · skip next week · run ID now · delete ID",
    ),
    ("After a reminder", "done · snooze 20m"),
)
_SLACK = (
    (
        "Others",
        "remind #ops every Monday at 9 to check the rota\nevery Monday remind @a, @b, @c in turn to take notes",
    ),
    (
        "Exactly",
        "/schedule add --cron “0 9 * * 1-5” --tz Europe/Berlin -- stand-up\n/schedule 5m check the deploy",
    ),
)
_TERMINAL = (
    ("Here", "pick a choice by its number or label · answer TEXT · add “for this session only” · quit"),
)


def help_(turn: Turn) -> Reply:
    rows = _ANYWHERE + (_TERMINAL if turn.workspace == TERMINAL else _SLACK)
    items = tuple(Message(title=title, text=text) for title, text in rows)
    return say(
        "Tell me what and when. I show you what I understood, and nothing runs until you approve.",
        items=items,
    )


def thanks(turn: Turn) -> Reply:
    return say("You're welcome.")

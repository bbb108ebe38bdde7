"""What the table is known to get wrong. Each must fail, so its line has to go once it is mended."""

import pytest

_BY_FOCUS = {
    "approved sam": [
        "add lunch with denise to my calendar for friday at noon",
        "put parent teacher conference on my calendar march eighteenth at four pm",
        "activate one reminder for tomorrow at the 10 for renew the passport",
        "yo bot, book room 412 wed 9am, ty",
        "k so demo dry run is what i need a reminder for, thursday 3:15pm",
        "Team meeting preparation. Please alarm me every Monday AM 9:30",
        "boss asked twice already lol. tmrw morning remind me to update the org chart",
    ],
    "card remind me": [
        "to call mom",
    ],
    "card remind me on Friday at 3 to call the bank": [
        "every hour check the site and ping me if it is down",
        "add lunch with denise to my calendar for friday at noon",
        "put parent teacher conference on my calendar march eighteenth at four pm",
        "Don't let me to forget buy flowers for wife tomorrow in 18:00",
        "Team meeting preparation. Please alarm me every Monday AM 9:30",
        "activate one reminder for tomorrow at the 10 for renew the passport",
        "yo bot, book room 412 wed 9am, ty",
        "k so demo dry run is what i need a reminder for, thursday 3:15pm",
        "boss asked twice already lol. tmrw morning remind me to update the org chart",
    ],
    "nothing": [
        "add lunch with denise to my calendar for friday at noon",
        "put parent teacher conference on my calendar march eighteenth at four pm",
        "activate one reminder for tomorrow at the 10 for renew the passport",
        "k so demo dry run is what i need a reminder for, thursday 3:15pm",
        "Team meeting preparation. Please alarm me every Monday AM 9:30",
        "boss asked twice already lol. tmrw morning remind me to update the org chart",
        "don't wake me up tomorrow",
    ],
    "question shipped budget": [
        "budget is 1.2M",
    ],
    "reminder gym": [
        "add lunch with denise to my calendar for friday at noon",
        "put parent teacher conference on my calendar march eighteenth at four pm",
        "tomorrow at ten remind me i have a haircut",
        "trash day set a weekly reminder for thursday at six forty five am",
        "activate one reminder for tomorrow at the 10 for renew the passport",
        "please remind me later at 3pm to pay the Meralco bill thank you",
        "yo bot, book room 412 wed 9am, ty",
        "expense the Denver hotel, remind me sat at 11",
        "remind me b4 i forget: send offer letter to Anneke, tomorrow 9.30",
        "k so demo dry run is what i need a reminder for, thursday 3:15pm",
        "i have to return the rental car friday at five so set a reminder",
        "Team meeting preparation. Please alarm me every Monday AM 9:30",
        "tonight i must send money to my brother, remind me at 21:30",
        "need to call the recruiter back tues 12:15, can you remind me",
        "boss asked twice already lol. tmrw morning remind me to update the org chart",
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

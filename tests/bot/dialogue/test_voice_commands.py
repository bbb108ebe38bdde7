"""One-line commands as they are said to a voice assistant, with nothing in focus. They are model-written."""

import pytest

from tests.bot.dialogue.desk import MemoryShelf, once, repeat
from tests.bot.dialogue.outcomes import outcome

SHELF = MemoryShelf(
    wake=repeat("wake up", "30 6 * * 1-5"),
    pills=repeat("take my medication", "0 21 * * *"),
    trash=repeat("take out the trash", "0 20 * * 2"),
    milk=once("buy milk", "04 17:00"),
    kids=once("pick up the kids from school", "05 15:00"),
    meeting=once("meeting with Priya", "06 11:00"),
    oil=once("get the car's oil changed", "07 08:00"),
    dentist=once("call the dentist", "08 10:00"),
    wash=once("wash the car", "09 13:00"),
    gift=once("order a birthday present for Dad", "12 12:00"),
    bill=once("pay the electric bill", "20 09:00"),
)

# A decision heads the sentences that ask for it, which are parted by "|" or a new line.
LOOK_UPS = {
    "agenda 04": """
        do I have any reminders for today | what are my reminders for today | read me today's reminders
        is there anything I need to do today | what's left for today
    """,
    "agenda 04 12:00-18:00": "any alarms set for this afternoon",
    "agenda 04 17:00-00:00": "check my reminders for tonight",
    "agenda 05 00:00-12:00": "are there any alarms for tomorrow morning",
    "agenda 05": """
        what reminders do I have tomorrow | tell me tomorrow's reminders
        what time is my alarm set for tomorrow | list my reminders for Tuesday | have I got anything on tomorrow
    """,
    "agenda 08": "show me the reminders for Friday | what did I set for January 8th | do I have an alarm on Friday",
    "agenda 09..10": "what reminders are there this weekend | am I supposed to do anything over the weekend",
    "agenda 11..17": "give me next week's reminders | which reminders are due next week",
    "list / agenda": """
        what are my reminders | show all my alarms | read my reminders | do I have any reminders
        how many reminders do I have | what alarms are set | open my reminder list | what are my upcoming reminders
        tell me all the reminders I have set | what did I ask you to remind me about | check reminders
        let me see my reminders | are there any pending reminders | I want to hear my reminders
    """,
    "agenda / show milk": "what is my next reminder | when is my next alarm",
    "show oil wash": """
        what are my upcoming reminders about the car | find my car reminders | do I have anything about the car
    """,
    "show dentist": """
        when is my reminder to call the dentist | did I set a reminder to call the dentist
        what day am I supposed to call the dentist | is the dentist reminder still on | look up the dentist reminder
        do I have a reminder to call the dentist on Friday
    """,
    "show milk": "what time is my reminder to buy milk | what is my 5pm reminder for | is there a reminder for milk",
    "show meeting": "when is my meeting with Priya | tell me about the Priya reminder | confirm my meeting reminder",
    "show wake": "what time is my wake up alarm | is my 6:30 alarm on",
    "show pills": "how often do you remind me to take my medication | when do I take my medication",
    "show bill": "when is the electric bill due | remind me when I have to pay the electric bill",
    "show none": "do I have a reminder about the passport | when is my haircut reminder",
}
DELETIONS = {
    "remove kids": """
        cancel my 3pm alarm | delete the reminder to pick up the kids | remove tomorrow's 3 pm reminder
        I don't need the reminder to pick up the kids anymore | get rid of the school pickup reminder
        cancel the alarm for three o'clock tomorrow
    """,
    "remove dentist": """
        remove the reminder to call the dentist on Friday | erase the dentist reminder | delete call the dentist
        take the dentist off my reminders | please cancel my reminder about the dentist
        don't remind me to call the dentist | forget about the dentist reminder
    """,
    "remove milk": """
        delete my reminder to buy milk | clear the milk reminder | remove buy milk from my reminders
        cancel today's reminder to buy milk | I already bought the milk so delete that reminder
        can you delete the 5 pm reminder | scratch the reminder for milk | discard my milk reminder
    """,
    "remove meeting": """
        cancel the reminder for my meeting with Priya | my meeting with Priya was cancelled, remove the reminder
        delete Wednesday's meeting reminder | I'd like to cancel the 11 am reminder on Wednesday
    """,
    "remove bill": "delete the reminder on the 20th to pay the electric bill | remove the electric bill alert",
    "remove gift": "delete the reminder about Dad's birthday present | drop the birthday reminder",
    "remove wash": "cancel the car wash reminder | delete the reminder to wash the car on Saturday",
    "remove pills": """
        stop reminding me to take my medication | delete my daily medication reminder
        remove the recurring reminder for my medication
    """,
    "remove trash": "delete my weekly trash reminder | delete the reminder to take out the trash every Tuesday",
    "remove wake": "delete my 6:30 alarm | remove my weekday wake up alarm",
    "pause wake": "turn off my wake up alarm | disable the 6:30 am alarm",
    "skip wake 05": """
        turn off my wake up alarm for tomorrow | cancel tomorrow's 6:30 alarm | don't wake me up tomorrow
    """,
    "skip pills 04": "skip tonight's medication reminder | cancel my medication reminder for today",
    "remove mine": "delete all my reminders | clear all reminders | cancel all of my alarms | erase every reminder",
    "clear 05": "delete all my reminders for tomorrow | clear tomorrow's reminders | cancel all alarms on Tuesday",
    "which oil wash": "delete the car reminder",
    "remove oil + remove wash": "delete all my reminders about the car | remove both car reminders",
    "show none": "delete my reminder to renew the passport | cancel the haircut reminder | cancel my 4am alarm",
}
MOVES = {
    "edit milk: 04 18:00": """
        change my reminder to buy milk from 5 to 6 | move the milk reminder to 6 pm | change my 5pm reminder to 6pm
        push the milk reminder back an hour | remind me to buy milk at 6 instead of 5
        make my milk reminder an hour later | update the time of my milk reminder to 6
        set my milk reminder for 6 instead | reset the milk reminder to six o'clock
    """,
    "edit milk: 05 17:00": "postpone the milk reminder until tomorrow | move today's milk reminder to tomorrow",
    "edit dentist: 07 10:00": """
        reschedule my reminder to call the dentist to Thursday | change the dentist reminder from Friday to Thursday
        move the dentist reminder a day earlier | switch the date of the dentist reminder to January 7
    """,
    "edit dentist: 06 14:00": "reschedule the dentist reminder for Wednesday at 2 pm",
    "edit kids: 05 14:30": """
        change my 3pm alarm to 2:30 | move the reminder to pick up the kids 30 minutes earlier
        I need the reminder to pick up the kids changed to 2:30
    """,
    "edit meeting: 06 12:00": """
        my meeting with Priya is now at noon | update my meeting reminder to 12 pm
        delay the meeting reminder by one hour
    """,
    "edit bill: 18 09:00": "move the electric bill reminder to the 18th | bring the bill reminder forward two days",
    "edit wake: every weekday at 7:00 AM": """
        change my wake up alarm to 7 | change my 6:30 alarm to 7 am | adjust my wake up alarm to 7:00
    """,
    "move wake 05: 05 07:00": "change tomorrow's wake up alarm to 7 | wake me up at 7 tomorrow instead of 6:30",
    "edit pills: every day at 10:00 PM": "change my medication reminder to 10 pm every day",
    "edit trash: every Wednesday at 8:00 PM": "change the trash reminder to every Wednesday",
    "text milk: buy bread": """
        change my reminder to buy milk to buy bread | edit the milk reminder to say buy bread
        change the milk reminder to bread instead of milk
    """,
    "edit dentist": "edit my dentist reminder | I want to change the reminder to call the dentist",
    "which oil wash": "move the car reminder to Sunday",
    "show none": "move my haircut reminder to 4",
}

ROWS = [
    ("nothing", words.strip(), wanted)
    for group in (LOOK_UPS, DELETIONS, MOVES)
    for wanted, sentences in group.items()
    for line in sentences.strip().splitlines()
    for words in line.split("|")
]


@pytest.mark.parametrize(("focus", "words", "wanted"), ROWS)
def test_what_is_decided(focus, words, wanted):
    assert outcome(SHELF, focus, words) in wanted.split(" / ")

"""`whenbot parse` takes the raw text of a Slack message, and gives its markup back as it came."""

import json

LINK = "<https://x.io/4/5?a=1&amp;b=2|3pm report>"
CASES = {
    "remind <#C1|ops> at 5 to deploy": {"target": "#ops", "task": "deploy"},
    "remind <#C1|> and <#C1> at 5 to deploy": {"target": "<#C1|>, <#C1>"},
    "remind <@U1> and <@W2|Mary Jane> at 5 to deploy": {"target": "<@U1>, @Mary Jane"},
    "remind <!here> at 5 to deploy": {"target": "<!here>"},
    "remind <!subteam^S1|@oncall> in <#C1|ops> at 5 to deploy": {
        "target": "#ops",
        "task": "<!subteam^S1|@oncall> deploy",
    },
    f"remind me at 4 to read {LINK} &amp; <https://x.io/5pm>": {
        "task": f"read {LINK} &amp; <https://x.io/5pm>"
    },
    "remind me to ask for <@U1>'s notes in <#C1|friday-5pm>tomorrow": {
        "task": "ask for <@U1>'s notes in <#C1|friday-5pm>",
        "summary": "Thu, Mar 11 at 9:00 AM",
    },
    "remind me when <@U1> is back to call": {
        "question": "I can't tell “when <@U1> is back” by the clock. What time should I use?"
    },
    "every day at 9 check the logs, assign to <@U1|sam>": {"options": {"assignee": "<@U1|sam>"}},
}


def test_markup_is_read_and_given_back(shell):
    lines = "".join(json.dumps({"text": text}) + "\n" for text in CASES)
    printed = shell.run("parse", "--json", "--now", "2027-03-10T14:20", "--tz", "UTC", input=lines).stdout
    for (text, wanted), line in zip(CASES.items(), printed.splitlines(), strict=True):
        report = json.loads(line)
        assert {name: report.get(name) for name in wanted} == wanted, text

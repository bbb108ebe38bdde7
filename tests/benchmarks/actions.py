"""Each action in Slack, for a person with many schedules in a large database."""

import json
import time
from collections import defaultdict
from statistics import median

from tests.benchmarks.requests import answer_time
from tests.benchmarks.support.figures import Figure
from tests.benchmarks.support.rig import add_channels, fill, fresh, reminder, stored, wait_posted

OWNED = 1000
TOPICS = ["payroll", "roadmap", "backlog", "newsletter", "firewall", "inventory", "handbook"]
# What is said, what the answer holds, and the button that ends it with what the card then holds.
ACTIONS = {
    "list": ("list", "Next"),
    "show": ("show {id}", "Status"),
    "pause by id": ("pause {id}", "Paused"),
    "resume": ("resume {id}", "Resumed"),
    "skip": ("skip the next {id}", "Skipping"),
    "edit": ("edit {id} make it 11pm", "Approve", "Approve", "Approved"),
    "run": ("run {id} now", "Running"),
    "pause by description": ("pause the {topic} reminder", "Paused"),
    "history": ("history {id}", "created"),
    "history of all": ("history", "completed"),
    "why": ("why didn't {id} run?", "paused"),
    "delete": ("delete {id}", "Delete this?", "Delete", "Deleted"),
}


def give_schedules(shell, person, topics):
    """Gives the id of each topic's schedule."""
    channels = add_channels(person.slack, 500, [person])
    lines = [line | {"to": channels[n % 500].id} for n, line in enumerate(stored(range(OWNED)))]
    for topic, line in zip(topics, lines[2::15], strict=False):
        line["task"] = f"review the {topic}"
    lines += [reminder(channel, time.time()) for channel in channels]  # these become history
    text = "".join(json.dumps(line | {"owner": person.id}) + "\n" for line in lines)
    ids = json.loads(shell.run("import", "--json", "-", input=text).stdout)
    # One person's share of posts makes these take two minutes.
    assert wait_posted(channels, silence=70), "some reminders never came"
    return dict(zip(topics, ids[2::15], strict=False))


def change_time(ack, surface):
    return (float(surface.changed) - float(ack.ts)) * 1000


def one_round(person, id, topic):
    for name, (text, wanted, *click) in ACTIONS.items():
        yield name, answer_time(person, text.format(id=id, topic=topic), wanted)
        if click:
            card = person.dm.posts[-1]
            yield f"{name}, confirming", change_time(person.click(card, click[0]), card.wait_for(click[1]))
    opened = person.open_home()
    yield "Home", change_time(opened, person.wait_home("Recent runs", after=opened))


def run(quick):
    count, times = 2000 if quick else 100_000, defaultdict(list)
    with fresh() as (shell, slack):
        fill(shell, count - OWNED)
        shell.serve(slack)
        ann = slack.team.add_user("Ann")
        for topic, id in give_schedules(shell, ann, TOPICS[:2] if quick else TOPICS).items():
            for name, took in one_round(ann, id, topic):
                times[name].append(took)
    medians = {name: median(each) for name, each in times.items()}
    slowest = max(medians, key=medians.get)
    yield Figure(f"Slowest action with {count:,} stored: {slowest}", medians[slowest], "ms", most=100)
    for name, took in medians.items():
        yield Figure(f"Action: {name}", took, "ms", most=100)

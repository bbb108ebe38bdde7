"""Scores a folder of before-and-after pages: python -m tests.pages FOLDER."""

import sys
import tempfile
from collections import Counter
from contextlib import chdir
from pathlib import Path

from tests.benchmarks.__main__ import isolate
from tests.chat import ABILITIES, Bot, Porch, database
from tests.databases import templates
from tests.harness import MONDAY
from tests.loopback import Site
from tests.pages.playing import cases_in, play


def main(folder):
    cases, outcomes = list(cases_in(folder)), Counter()
    with tempfile.TemporaryDirectory() as home, chdir(home), Site() as site:
        isolate(home)
        templates.migrate(f"sqlite:///{home}/whenbot.db")
        db, chat = database.opened(Path(home, "whenbot.db")), Porch(MONDAY, ABILITIES)
        people = [chat.add_user(f"Person {number}") for number in range(len(cases))]
        for name in {word[1:].strip(",.") for case in cases for word in case.say.split() if word[0] == "#"}:
            chat.add_channel(name, members=people)
        with Bot(chat, db, whenbot_allow_hosts="127.0.0.1") as bot:
            for person, case in zip(people, cases, strict=True):
                outcome, said = play(bot, site, person, case)
                outcomes[case.expect, outcome] += 1
                if outcome != "right":
                    print(
                        f"{outcome.upper()}: {case.name} ({case.expect}): {case.say}\n  {case.why}\n  {said[:600]!r}"
                    )
        db.close()
    for (expect, outcome), count in sorted(outcomes.items()):
        print(f"{expect}, {outcome}: {count}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())

"""The job of `whenbot parse --json --count 8`, done by recurrent, then dateparser, with rrule for the starts."""

import json
import re
import sys
from datetime import datetime
from itertools import islice
from zoneinfo import ZoneInfo

import dateparser
import recurrent
from dateutil.rrule import rrulestr


def answer(line):
    case = json.loads(line)
    now, zone, starts = datetime.fromisoformat(case["now"]), ZoneInfo(case["tz"]), []
    # Neither library says which words it used, so the task is whatever follows the joining word.
    task = re.split(r" (?:to|that|about) ", case["text"], maxsplit=1)[-1]
    try:
        found = recurrent.parse(case["text"], now)
        found = found or dateparser.parse(case["text"], languages=["en"], settings={"RELATIVE_BASE": now})
        if isinstance(found, datetime):
            starts = [found]
        elif found and "INTERVAL=0" not in found:  # rrule would search without end
            starts = list(islice(rrulestr(found, dtstart=now), 8))
    except (ValueError, TypeError, OverflowError):
        found = None
    starts = [start.replace(tzinfo=zone).isoformat() for start in starts]
    return json.dumps({"task": task, "timing": str(found), "next": starts})


if __name__ == "__main__":
    for line in sys.stdin:
        sys.stdout.write(answer(line) + "\n")
        sys.stdout.flush()

"""Judgements in few lines, to be read by the hundred."""

import json

from scheduler.timing import describe
from tests.dialogues.scripts import ZONE, Approve, Fire, Say, Verdict

_REPLY_LENGTH = 150
_MOST_DIFFERENCES = 6


def dialogue(judgement):
    script, record = judgement.script, judgement.record
    lines = [f"{script.name} {judgement.verdict.upper()} ({script.person.now:%a %F %R})"]
    for step in record.steps:
        reply = " ".join(" ¦ ".join(step.said).replace("\n", " | ").split())
        lines.append(f"  > {_turn(step.turn)}")
        if reply or isinstance(step.turn, Say):
            lines.append(f"    {reply[:_REPLY_LENGTH] or '(no reply)'}")
    lines.append("  then " + json.dumps(script.written["then"], ensure_ascii=False).replace('"', ""))
    if differences := [difference.words for difference in judgement.differences]:
        more = f"; and {len(differences) - _MOST_DIFFERENCES} more" if differences[_MOST_DIFFERENCES:] else ""
        lines.append(f"  but {'; '.join(differences[:_MOST_DIFFERENCES])}{more}")
    return "\n".join([*lines, *_schedules(judgement)])


def score(name, verdicts):
    shares = [
        f"{verdict} {verdicts.count(verdict)} ({verdicts.count(verdict) / len(verdicts):.1%})"
        for verdict in Verdict
    ]
    return f"{name}: {len(verdicts)} dialogues, {', '.join(shares)}"


def _turn(turn):
    match turn:
        case Say():
            return ("[thread] " if turn.in_thread else "") + turn.words.replace("\n", "\\n")
        case Fire():
            return f"[fires {turn.key}]"
        case Approve():
            return "[approve]"


def _schedules(judgement):
    script, record = judgement.script, judgement.record
    fired = {turn.key for turn in script.dialogue.turns if isinstance(turn, Fire)}
    differing = {difference.id for difference in judgement.differences[:_MOST_DIFFERENCES]}
    for key, given in script.person.schedules.items():
        id = record.ids[key]
        if key in script.dialogue.then.keys | fired or id in differing:
            timing = given.cron or f"{given.at:%a %F %R}"
            yield f"  {key} ({id}): “{given.words}” {timing}{', paused' if given.paused else ''}"
    for id, standing in record.end.items():
        if id in differing and id not in record.ids.values():
            timing = describe(standing.timing, script.person.now.replace(tzinfo=ZONE))
            yield f"  new ({id}): “{standing.words}” {timing}"

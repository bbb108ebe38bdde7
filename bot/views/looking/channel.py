"""A channel's messages in words, for an agent."""

from zoneinfo import ZoneInfo

from bot.boundary.directory import ChannelHistory, Said, Thread

# Less than a tool's result may have, as that is cut at its end, where the newest messages are.
_ROOM = 18_000
_LONGEST_MESSAGE = 4000


def for_agent(history: ChannelHistory, zone: str, task: str, skipped: int) -> str:
    """The oldest first. A person whom the `task` names by id has that id beside their name."""
    shown: list[tuple[Thread, str]] = []
    room = _ROOM
    for thread in history.threads:
        text = _thread(thread, ZoneInfo(zone), task)
        room -= len(text) + 1
        if room < 0 and shown:
            break
        shown.append((thread, text))
    if not shown:
        return "(Older messages cannot be read.)" if history.has_more else "(no messages)"
    head = f"Times are in {zone}."
    if history.has_more or len(shown) < len(history.threads):
        head += f" Older messages are left out: read them with skip={skipped + len(shown)}."
    return "\n".join([head, *(text for _, text in sorted(shown, key=lambda one: one[0].first.at))])


def _thread(thread: Thread, zone: ZoneInfo, task: str) -> str:
    first = _message(thread.first, zone, task, "")
    replies = [_message(reply, zone, task, "  ↳ ") for reply in thread.replies]
    while replies and len(first) + sum(map(len, replies)) > _ROOM:
        del replies[0]
    if left_out := thread.replies_left_out + len(thread.replies) - len(replies):
        replies.insert(0, f"  ↳ ({left_out} {'reply is' if left_out == 1 else 'replies are'} left out)")
    return "\n".join([first, *replies])


def _message(said: Said, zone: ZoneInfo, task: str, lead: str) -> str:
    author = f"{said.author} ({said.author_id})" if said.author_id and said.author_id in task else said.author
    text = said.text.strip()
    if len(text) > _LONGEST_MESSAGE:
        text = (
            f"{text[:_LONGEST_MESSAGE].rsplit(maxsplit=1)[0]} …"  # not within a word, which may be a secret
        )
    parts = [text, *(f"[file: {name}]" for name in said.files)]
    parts += [f"[:{emoji}: ×{count}]" for emoji, count in said.reactions]
    line = f"{lead}{said.at.astimezone(zone):%a %b %d %H:%M} {author}: {' '.join(filter(None, parts))}"
    # Indented, so that no line of a message can pass for another person's message.
    return "\n      ".join(line.splitlines())

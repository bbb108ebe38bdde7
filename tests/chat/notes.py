"""A message in Porch, as a person sees it. Porch calls it a note."""

from scheduler.model.text import GroupMention, Mention, notifies, spans_of

ANYWHERE = object()


class Note:
    def __init__(self, room, user, content, thread=None, only_for=None, key=None):
        """`user` is None for Whenbot. `content` is a `Message`, and `thread` the id of the thread's first note."""
        self.channel, self.user, self.content = room, user, content
        self.thread, self.only_for, self.key = thread, only_for, key
        self.id = room.chat.next_id("note")
        self.at = self.changed_at = room.chat.tick()
        self.words = ""  # as a person typed them
        self.event = None  # the latest about it

    def __repr__(self):
        return f"<{self.id} in {self.channel.name}, thread {self.thread}: {self.shown!r}>"

    @property
    def root(self):
        return self.thread or self.id

    @property
    def from_app(self):
        return self.user is None

    @property
    def ephemeral(self):
        return self.only_for is not None

    @property
    def shown(self):
        lines = ["".join(map(self._shown, spans_of(text))) for text in _texts(self.content)]
        return "\n".join(line for line in [*lines, *self.buttons] if line)

    @property
    def buttons(self):
        return [button.label for button in self.whole_buttons]

    @property
    def whole_buttons(self):
        return list(_buttons(self.content)) if self.channel.chat.abilities.buttons else []

    @property
    def pings(self):
        """The ids of the people and crowds that it notifies."""
        spans = [span for text in _texts(self.content) for span in spans_of(text) if notifies(span)]
        return {span.group if isinstance(span, GroupMention) else span.of.id for span in spans}

    def button(self, label):
        found = [button for button in self.whole_buttons if button.label == label]
        assert len(found) == 1, f"{label!r} appears {len(found)} times in {self!r}"
        return found[0]

    def change(self, content):
        self.content, self.changed_at = content, self.channel.chat.tick()

    def matches(self, wanted):
        return wanted(self) if callable(wanted) else wanted in self.shown

    def wait_for(self, wanted):
        """This very note, which must have changed by now."""
        assert self.matches(wanted), f"No {wanted!r} in {self!r}"
        return self

    def _shown(self, span):
        if isinstance(span, Mention):
            return str(Mention(span.of, self.channel.chat.name_of(span.of)))
        return str(span)


def first_post(notes, wanted, thread, after):
    """Whenbot's first note that fits. Nothing is waited for, as Whenbot has finished whenever a test goes on.

    `thread` is one of a thread's notes, or None for outside every thread. `after` is a note or an event.
    """
    for note in notes:
        if note.from_app and _is_in(note, thread) and _is_after(note, after) and note.matches(wanted):
            return note
    raise AssertionError(f"No message matching {wanted!r} among:\n" + "\n".join(map(repr, notes[-30:])))


def _is_in(note, thread):
    if thread is ANYWHERE:
        return True
    if thread is None:
        return note.thread is None
    return note.thread == thread.root


def _is_after(note, earlier):
    """After an event, a note that has changed since also counts."""
    if earlier is None:
        return True
    if isinstance(earlier, Note):
        return note.at > earlier.at
    return note.changed_at > earlier.at


def _texts(message):
    yield message.title
    yield message.text
    for fact in message.facts:
        yield from fact
    for item in message.items:
        yield from _texts(item)
    yield message.note


def _buttons(message):
    for item in message.items:
        yield from _buttons(item)
    yield from message.buttons

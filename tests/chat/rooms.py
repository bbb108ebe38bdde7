"""A channel, or a person's direct conversation with Whenbot. Porch calls both a room."""

from tests.chat import events, notation
from tests.chat.notes import ANYWHERE, first_post


class Room:
    def __init__(self, chat, name, members, *, is_direct=False, private=False, has_bot=True):
        self.chat, self.name, self.members = chat, name, list(members)
        self.is_direct, self.private, self.has_bot = is_direct, private, has_bot
        self.id = chat.next_id("room")
        self.mention = notation.mention(self.id)
        self.archived = False
        self.posters = self.thread_posters = None  # as in `ChannelInfo`
        self.notes = []  # oldest first, with those that only one person sees
        chat.rooms[self.id] = self

    def __repr__(self):
        return f"<{self.name} {self.id}>"

    @property
    def messages(self):
        """Those that every member sees."""
        return [note for note in self.notes if not note.ephemeral]

    @property
    def posts(self):
        return [note for note in self.messages if note.from_app]

    def wait_for(self, wanted="", thread=ANYWHERE, after=None):
        return first_post(self.messages, wanted, thread, after)

    def note(self, id):
        return next((note for note in self.notes if note.id == id), None)

    def add(self, user):
        if user not in self.members:
            self.members.append(user)

    def remove(self, user):
        """Whenbot is not told."""
        self.members.remove(user)

    def kick(self, user):
        self.remove(user)
        self.chat.tell(self.chat.event(events.Left, user, room=self))

    def invite_bot(self):
        self.has_bot = True

    def remove_bot(self):
        self.has_bot = False

    def archive(self):
        self.archived = True

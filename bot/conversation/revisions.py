"""What becomes of a kept reply when its message is edited or deleted."""

from bot.conversation.turn import Reply, Turn


def revise_reply(turn: Turn, message: str, text: str) -> list[Reply]:
    return []


def withdraw_reply(turn: Turn, message: str) -> list[Reply]:
    return []

"""What an action returns once it has gathered what it needs."""

from collections.abc import Callable

from bot.results.base import Result
from scheduler.store.database import Transaction

# Runs inside a write, so it waits for nothing. It reads again each row that it changes.
Write = Callable[[Transaction], Result]
# One of several changes that share an answer.
Step = Callable[[Transaction], object]
# An action that only looks has its result already.
Plan = Result | Write

"""The ways in which something can go wrong and still be explained in a sentence."""


class Refusal(Exception):
    """A request that cannot be met. The message names the cause and is shown to the person."""


class Failure(Exception):
    """A task could not be done, and trying again would not help."""

    def __init__(self, reason: str, output: str = "") -> None:
        super().__init__(reason)
        self.output = output


class PassingFailure(Failure):
    """A task could not be done this time."""

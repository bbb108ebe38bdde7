"""The one error that this package raises."""


class TimingError(ValueError):
    """A timing that cannot be. The message is a sentence for the person who gave it."""

"""A Slack on the loopback interface, for real Bolt apps and Slack clients to talk to."""

from .network.faults import Drop, Error, Hang, RateLimit, ServerError
from .slack import Slack

__all__ = ["Drop", "Error", "Hang", "RateLimit", "ServerError", "Slack"]

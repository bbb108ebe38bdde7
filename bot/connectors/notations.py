"""Every chat service's notation. None of them needs its service's libraries."""

from bot.boundary.notation import Notations
from bot.connectors.slack.notation import SERVICE as SLACK
from bot.connectors.slack.notation import SlackNotation
from bot.connectors.terminal.notation import TerminalNotation
from scheduler.model.principals import LOCAL_WORKSPACE

NOTATIONS: Notations = {SLACK: SlackNotation(), LOCAL_WORKSPACE.service: TerminalNotation()}

"""Requests for several people at once: stand-ups, asking or reminding a team, and changes to those."""

"""A member's own part in a team, and looking at its answers."""

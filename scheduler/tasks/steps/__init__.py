"""A task that is a list of steps."""

"""A handler for each command. It gathers with no lock, and returns its result or the one write that makes it."""

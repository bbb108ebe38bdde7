"""Slow tasks, which the engine executes on threads."""

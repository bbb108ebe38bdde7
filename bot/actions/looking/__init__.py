"""Actions that only look."""

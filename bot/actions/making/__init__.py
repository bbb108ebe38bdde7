"""Actions that make, correct and decide proposals."""

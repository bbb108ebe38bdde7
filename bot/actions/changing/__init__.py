"""Actions that change a schedule which exists."""

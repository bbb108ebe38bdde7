"""Actions that respond to what was posted."""

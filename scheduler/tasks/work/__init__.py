"""What the slow kinds of task share."""

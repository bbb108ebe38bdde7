"""People who take turns."""

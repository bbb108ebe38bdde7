"""The traffic between Slack and the app, in both directions, and the ways it can fail."""

"""Builds the command for one schedule that is known to be meant, or None if the words make none."""

"""Finds the cues, times and names in a message, without yet weighing them."""

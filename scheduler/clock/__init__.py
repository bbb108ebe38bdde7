"""Turns what is due into runs."""

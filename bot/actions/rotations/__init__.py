"""Asking whose turn it is, and changing that."""

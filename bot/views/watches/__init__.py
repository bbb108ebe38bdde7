"""Watches in words: on their cards, and in their posts."""

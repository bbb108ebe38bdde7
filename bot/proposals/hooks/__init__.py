"""Drafts of schedules that have a secret address."""

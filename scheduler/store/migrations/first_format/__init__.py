"""Reads what 0.1.0 stored, for the revisions that convert it. Frozen: it imports none of today's models."""

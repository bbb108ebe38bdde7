"""Drafts whose schedule goes to a team."""

"""A watch: compare pages with how they were at the last check, and say what changed."""

"""A running node, and how several share one database."""

"""Sentences about people who take turns: making a rotation, asking whose turn it is, and changing that."""

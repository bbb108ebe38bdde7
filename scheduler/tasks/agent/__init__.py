"""A task that a model or another program carries out."""

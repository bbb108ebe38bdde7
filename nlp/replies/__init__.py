"""A reply laid over an earlier reading."""

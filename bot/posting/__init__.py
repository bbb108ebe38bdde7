"""The way out, for every chat service: from a stored notice to a connector's call."""

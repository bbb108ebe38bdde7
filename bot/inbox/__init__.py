"""The durable way in, for every chat service."""

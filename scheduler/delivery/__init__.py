"""Posts what the outbox owes, once."""

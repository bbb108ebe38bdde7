"""The rules of the table, by what they are about. Each returns a decision, or None to pass."""

"""The wording of secret addresses: cards, posts, and the answers that callers get."""

"""Other parsers and a language model, for what the grammar leaves unread."""

"""Step 4: fields to a timing, with its assumptions, or to a question."""

"""Step 2: words to pieces of time, each with the fields that it states."""

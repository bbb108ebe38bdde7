"""What a watch looks at, what it waits for, and what it saw. `nlp` and the readers use these, so they are plain."""

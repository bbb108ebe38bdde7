"""Step 1: text to standard words, and the notation that matches them."""

"""Before-and-after pages, played from the sentence to the post."""

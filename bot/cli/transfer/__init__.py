"""Export and import. A file's lines are read, matched with what is here, planned, and then stored in one write."""

"""A folder for each chat service."""

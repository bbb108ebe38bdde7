"""The database and its rows, which are the only truth."""

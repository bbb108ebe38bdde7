"""Reading the words of a watch."""

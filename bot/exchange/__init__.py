"""The names and JSON that the command line, exports and assistants use."""

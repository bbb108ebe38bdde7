"""The one conversation behind every chat service, the command line and running work."""

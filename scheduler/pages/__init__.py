"""Reading a fetched page. The readers run in a child process, so they import little."""

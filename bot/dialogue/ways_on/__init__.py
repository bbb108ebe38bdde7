"""Where the table gets nowhere, what else the words touch, so that the reply is never a dead end."""

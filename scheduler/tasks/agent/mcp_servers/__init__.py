"""Talking to the MCP servers that whenbot.toml lists."""

"""Slack's payloads, translated into requests."""

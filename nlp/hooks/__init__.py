"""Sentences about secret addresses: calls that start a task, and jobs that should check in."""

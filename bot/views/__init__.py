"""Puts facts into words."""

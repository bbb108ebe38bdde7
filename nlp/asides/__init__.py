"""The talk around a request: its reasons, remarks and conditions."""

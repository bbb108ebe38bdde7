"""The decision table: from a focus and an utterance to a command, a question or silence. It is pure."""

"""What a message does in a conversation, read by parts: its cues, its times and the schedules that it names."""

"""What passes between the conversation and a chat service."""

"""What crosses between a chat service and the conversation. Both sides import it, and it imports neither."""

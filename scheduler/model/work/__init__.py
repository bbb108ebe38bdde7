"""What running work keeps of its progress."""

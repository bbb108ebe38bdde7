"""Time words in other languages: noticing them, and putting them into English where all of them are known."""

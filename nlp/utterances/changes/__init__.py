"""What an utterance asks a schedule to become: its new time, words or recipients."""

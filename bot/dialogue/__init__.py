"""Understanding: from typed words, and what stood when they were typed, to one command. It changes nothing."""

"""Who is asking, what they may reach, and what stood when they asked. Every action begins here."""

"""What people say about a team's answers and about their own part in it."""

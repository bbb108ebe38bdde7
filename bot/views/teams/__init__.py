"""What a team's members and readers are told."""

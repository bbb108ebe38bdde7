"""Words about what is for several people: stand-ups and other teams, rotations, and who is away."""

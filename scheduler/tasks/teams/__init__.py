"""A run for a team: each member gets it by direct message, on their own clock, and their answers are summed up."""

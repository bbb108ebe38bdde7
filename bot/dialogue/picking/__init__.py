"""What the rules could not read goes to a model, which picks among the same commands."""

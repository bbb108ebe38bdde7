"""What actions return: facts, with no wording. Views, and the command line, present them."""

"""Working out a change to a rotation, and carrying it out."""

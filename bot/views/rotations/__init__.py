"""The wording of rotations: their posts, their turns, and the cards that change those."""

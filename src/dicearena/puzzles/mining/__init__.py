"""Make the pool of puzzles. Playing needs none of this."""

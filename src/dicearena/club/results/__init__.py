"""The games of players, and their ratings."""

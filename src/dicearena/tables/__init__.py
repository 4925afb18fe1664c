"""A game being played: its seats, its dice, its actions and its event log."""

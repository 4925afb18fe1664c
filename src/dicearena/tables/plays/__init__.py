"""Each game as a table sees it: by seat, and as events."""

"""Run tables: store their events, tell their followers, and move their bots and clocks."""

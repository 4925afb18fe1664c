"""The High Dice set: dice, pucks, and a raised area in tiles."""

"""High Dice: flick a puck at a tower of dice, then keep each fallen face or gamble."""

from dicearena.highdice.rules import Effect, Face, Flick, Hand, HouseRule, Settlement, State

__all__ = ["Effect", "Face", "Flick", "Hand", "HouseRule", "Settlement", "State"]

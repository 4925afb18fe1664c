"""High Dice: flick a puck at a tower of dice, then keep each fallen face or gamble."""

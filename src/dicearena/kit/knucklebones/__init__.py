"""The Knucklebones set: two boards, their dice, and a box whose lid is the arena."""

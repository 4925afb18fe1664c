"""What the High Dice pieces weigh, and how they slide and bounce. docs/physics.md says why."""

TOP_SPEED = 230.0
"""The puck's speed at full power, in cm/s. Power is energy: speed goes with its square root."""

DIE_MASS = 5.0
PUCK_MASS = 14.0

DIE_FRICTION = 0.8
PUCK_FRICTION = 0.12
TABLE_GRIP = 1.3
"""Those frictions are on the area. On the table below they are this many times as great."""

BOUNCE = 0.3
WALL_BOUNCE = 0.1

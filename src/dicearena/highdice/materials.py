"""What the High Dice pieces weigh, and how they slide and bounce. docs/physics.md says why."""

TOP_SPEED = 260.0
"""The puck's speed at full power, in cm/s. Speed is in proportion to power."""

DIE_MASS = 5.0
PUCK_MASS = 12.0
DIE_FRICTION = 0.3
PUCK_FRICTION = 0.2
TABLE_FRICTION = 0.9
BOUNCE = 0.4
WALL_BOUNCE = 0.1

"""What the High Dice pieces weigh, and how they slide and bounce. docs/physics.md says why."""

TOP_SPEED = 230.0
"""The puck's speed at full power, in cm/s. Speed is in proportion to power."""

DIE_MASS = 5.0
PUCK_MASS = 14.0
DIE_FRICTION = 0.8
PUCK_FRICTION = 0.12
AREA_FRICTION = 1.0
TABLE_FRICTION = 1.3
BOUNCE = 0.3
WALL_BOUNCE = 0.1

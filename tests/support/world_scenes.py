"""Small scenes that show what a `World` does. They run under Pyodide too, so without pytest."""

import math
import sys
from dataclasses import replace
from importlib import import_module

from dicearena.highdice.events import Aim
from dicearena.highdice.game import Game, lay_tower
from dicearena.highdice.simulation import flick
from dicearena.physics.availability import has_rapier
from dicearena.physics.bodies import Body, Solid, floor, walls
from dicearena.physics.poses import upright
from dicearena.physics.world import FPS, World
from dicearena.tables import referee
from dicearena.tables.events import Opened
from dicearena.tables.planning import plan_table
from dicearena.tables.showing import view_of
from dicearena.tables.table import Table

DIE = Solid("die", width=1.6, height=1.6, mass=5, friction=0.8, bounce=0.3)
PUCK = Solid("puck", width=2.6, height=0.9, mass=14, friction=0.12, bounce=0.3)
ROOM = (floor(0, grip=1.0, bounce=0.3), *walls(20, 20, bounce=0.1))
HIT = (Body(7, DIE, upright((5, 0.8, 0))), Body(3, PUCK, upright((0, 0.45, 0)), (230, 0, 0)))


def slide(rough=False, damping=0):
    """A die that sets off at 80 cm/s: the frames until it looks still and sleeps, and its pose."""
    world = World(ROOM, [Body(4, DIE, upright((0, 0.8, 0)), (80, 0, 0))], rough=rough)
    world.damp(4, damping)
    moving = awake = 0
    for _ in range(FPS):
        world.advance()
        moving += world.is_moving(4)
        awake += world.awake() == [4]
    return moving, awake, world.pose(4)


def hit(heard):
    """A puck drives a die into a wall: the poses, the knocks, and the knocks when asked again."""
    world = World(ROOM, HIT, heard=heard)
    world.advance(FPS // 4)
    world.advance(FPS // 4)
    return world.poses(), list(world.knocks()), list(world.knocks())


def nudge():
    """Who is awake before and after one long advance in which a puck moves a die, and its pose."""
    die, puck = HIT
    world = World(
        ROOM, [replace(die, pose=upright((15, 0.8, 0))), replace(puck, velocity=(65, 0, 0))]
    )
    world.advance(FPS // 6)
    before = world.awake()
    world.advance(2 * FPS)
    return before, world.awake(), world.pose(die.id)


def spin():
    """The pose of a die after a frame in the air at 500 rad/s, which Rapier would otherwise cap."""
    world = World(ROOM, [Body(0, DIE, (0, 9, 0, 0, 0, 0, 1), spin=(0, 500, 0))])
    world.advance()
    return world.pose(0)


def unstack():
    """The poses of a stack of two, asleep, and a second after the lower die is lifted out."""
    world = World(ROOM, [Body(die, DIE, upright((0, 0.8 + 1.6 * die, 0))) for die in (0, 1)])
    world.advance(FPS // 2)
    before = world.awake(), world.poses()
    world.remove(0)
    world.advance(FPS)
    return before, (world.awake(), world.poses())


def tower():
    """A flick that leaves the tower alone, and one that hits it with no tremor."""
    laid = lay_tower()
    steady = replace(laid.geometry, tremor=(0.0,) * len(laid.geometry.tremor))
    game = Game.start(replace(laid, geometry=steady), 0)
    return flick(game, Aim(0, 0.01), 1), game, flick(game, Aim(-math.pi / 2, 0.75), 1)


def tutorial(secret):
    """The flicks that a learner takes who does as told, and the scores at the end."""
    setup = plan_table("highdice", ("human", "bot:easy"), ("You", "Tutor"), mode="tutorial")
    table = Table.open("tutorial", secret, Opened(setup), 0)
    events, flicks = referee.carry_on(table), 0
    while True:
        for event in events:
            table = table.apply(event, 0)
        if table.over or flicks > 20:
            return flicks, view_of(table).scores
        if table.bot_on_turn:
            move = table.play.bot_move("easy", 0)
        else:
            move = view_of(table).lesson.suggestion
            flicks += not table.play.game.fallen
        events = referee.act(table, table.play.turn, move)


def memory_growth():
    """The bytes by which the JavaScript build's memory grows over 300 worlds that are dropped."""
    size = import_module("dicearena_rapier").memory_size
    before = size()
    for _ in range(300):
        World(ROOM, HIT, heard=True).advance()
    return size() - before


def play_all():
    return {
        "available": has_rapier(),
        "slide": slide(),
        "rough slide": slide(rough=True),
        "damped slide": slide(damping=20),
        "heard": hit(True),
        "unheard": hit(False),
        "nudge": nudge(),
        "spin": spin(),
        "unstack": unstack(),
        "tower": tower(),
        "tutorials": [tutorial(bytes([secret])) for secret in range(3)],
        "growth": memory_growth() if sys.platform == "emscripten" else None,
    }

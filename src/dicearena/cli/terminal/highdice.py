"""High Dice from above, aimed with the keys."""

import asyncio
import math
import time
from bisect import bisect_right
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from dicearena.cli.terminal.aiming import puck_place, targets
from dicearena.cli.terminal.board import FAINT, INK, SEAT_COLOURS, Board
from dicearena.cli.terminal.canvas import Canvas
from dicearena.cli.terminal.narration import describe_hand
from dicearena.cli.terminal.styled import styled
from dicearena.highdice.events import PUCKS, Aim, Flicked, RolledBack, Settled
from dicearena.highdice.faces import effect_label, face_name
from dicearena.highdice.geometry import face_up, nearest_free, tremor_at
from dicearena.highdice.rules import Face
from dicearena.hosting.steps import Step
from dicearena.language import mark, t, tn
from dicearena.physics.motion import Motion, Pose
from dicearena.sides import Seat
from dicearena.tables.actions import Flick, Gamble, Keep
from dicearena.tables.views import AreaView, FallenView, View
from dicearena.wording import percentage

_FACES = {
    Face.BUILD: ("B1", "#d9c7a8"),
    Face.KUGO: ("K3", "#f5e663"),
    Face.DIAMOND: ("D5", "#8fe8e0"),
    Face.PLUS: ("++", "#a5e08a"),
    Face.HEART: ("<3", "#ff9aa8"),
    Face.SKULL: ("XX", "#a9a9b3"),
}
_AIMING = {"turn", "power", "slide", "flick"}
_BOT_SECONDS = 0.7
_FRAME_SECONDS = 1 / 30


class HighDiceBoard(Board):
    BINDINGS: ClassVar[list[BindingType]] = [
        # Translators: the label of a key that flicks the puck. A verb.
        Binding("space,enter", "flick", mark("flick")),
        Binding("tab,n", "next(1)", mark("next die"), priority=True),
        Binding("shift+tab", "next(-1)", show=False, priority=True),
        # Translators: the label of a key that turns the aim. A verb.
        Binding("left", "turn(-1)", mark("aim"), key_display="←→"),
        Binding("right", "turn(1)", show=False),
        Binding("shift+left", "turn(-10)", show=False),
        Binding("shift+right", "turn(10)", show=False),
        Binding("comma", "turn(-0.2)", show=False),
        Binding("full_stop", "turn(0.2)", show=False),
        # Translators: the label of a key that sets the strength of a flick.
        Binding("up", "power(0.05)", mark("power"), key_display="↑↓"),
        Binding("down", "power(-0.05)", show=False),
        # Translators: the label of a key that moves the puck along the edge. A verb.
        Binding("a", "slide(-0.1)", mark("slide"), key_display="a d"),
        Binding("d", "slide(0.1)", show=False),
        # Translators: the label of a key that keeps a fallen die. A verb.
        Binding("k", "settle(False)", mark("keep")),
        # Translators: the label of a key that rolls a fallen die again. A verb.
        Binding("g", "settle(True)", mark("gamble")),
    ]

    def __init__(self, view: View, near: Seat) -> None:
        super().__init__(view, near)
        self._aim = Aim(0.0, 0.6)
        self._chosen = 0
        """Which target or fallen die."""
        self._slid: float | None = None
        self._moving: dict[int, Pose] = {}

    @property
    def _area(self) -> AreaView | None:
        return self.view.highdice.area if self.view.highdice else None

    @property
    def _fallen(self) -> tuple[FallenView, ...]:
        return self.view.highdice.fallen if self.view.highdice else ()

    def show(self, view: View, open_to_move: bool) -> None:
        self._moving, self._chosen, self._slid = {}, 0, None
        super().show(view, open_to_move)
        if open_to_move and self._area:
            self._aim = replace(self._aim, power=0.9 if self._area.breaking else 0.6)
            self.action_next(0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not (self.open and self._area):
            return False
        if self._fallen:
            return action not in _AIMING
        return action != "settle" and (action != "slide" or self._area.needs_edge)

    def action_next(self, step: int) -> None:
        assert self._area
        if self._fallen:
            self._chosen = (self._chosen + step) % len(self._fallen)
            self._take_aim(self._aim)
            return
        choices = targets(self._area, self.view.turn, self._slid)
        self._chosen = (self._chosen + step) % len(choices)
        target = choices[self._chosen]
        self._take_aim(Aim(target.angle, self._aim.power, target.edge))

    def action_turn(self, degrees: float) -> None:
        self._take_aim(replace(self._aim, angle=self._aim.angle + math.radians(degrees)))

    def action_power(self, step: float) -> None:
        self._take_aim(
            replace(self._aim, power=min(max(round(self._aim.power + step, 2), 0.05), 1))
        )

    def action_slide(self, step: float) -> None:
        assert self._area
        start = self._aim.edge or 0.0 if self._slid is None else self._slid
        self._slid = min(max(start + (-step if self.near else step), -1), 1)
        edge = nearest_free(self._area.free_edge, self._slid)
        self._take_aim(replace(self._aim, edge=edge))

    def action_flick(self) -> None:
        aim = self._aim
        self.post_message(self.Chose(Flick(angle=aim.angle, power=aim.power, edge=aim.edge)))

    def action_settle(self, gamble: bool) -> None:
        die = self._fallen[self._chosen].id
        self.post_message(self.Chose(Gamble(die=die) if gamble else Keep(die=die)))

    def _take_aim(self, aim: Aim) -> None:
        self._aim = aim
        self.refresh()
        self.post_message(self.Changed())

    async def play_out(self, step: Step, pace: float) -> None:
        event = step.event
        if isinstance(event, Flicked | Settled) and event.seat not in step.table.setup.people:
            await asyncio.sleep(_BOT_SECONDS * pace)
        if isinstance(event, Flicked | RolledBack) and pace:
            await self._move(event.motion, pace)

    async def _move(self, motion: Motion, pace: float) -> None:
        from dicearena.physics.recording import keys_of

        tracks = {track.piece: keys_of(track) for track in motion.tracks}
        began = time.monotonic()
        while (frame := (time.monotonic() - began) * motion.fps / pace) < motion.frames:
            for piece, keys in tracks.items():
                passed = bisect_right(keys, frame, key=lambda key: key[0])
                self._moving[piece] = keys[max(passed - 1, 0)][1]
            self.refresh()
            await asyncio.sleep(_FRAME_SECONDS)

    def summary(self, seat: Seat) -> str:
        assert self.view.highdice
        return describe_hand(self.view.highdice.hands[seat])

    def prompt(self) -> Text:
        view, area = self.view, self._area
        if not (view.highdice and area):
            return Text()
        name = Text(view.seats[view.turn].name, SEAT_COLOURS[view.turn])
        if self._fallen:
            question = styled(mark("{name}: keep or gamble?"), name=name)
            return Text("\n").join([question, self._describe_fallen()])
        if area.breaking:
            lines = [styled(mark("{name} to flick: topple the tower"), name=name)]
        else:
            left = Text(tn("{count} die left", "{count} dice left", view.highdice.on_area))
            # Translators: {left} is a label, such as "5 dice left".
            lines = [styled(mark("{name} to flick: {left}"), name=name, left=left)]
        if self.open:
            power = self._aim.power
            bar = ("█" * round(power * 20)).ljust(20, "·")
            lines.append(Text(t("Power {bar} {power}", bar=bar, power=percentage(power))))
            # Translators: the comma and the full stop are keys.
            lines.append(Text(t("Aim finely with , and ."), FAINT))
        return Text("\n").join(lines)

    def _describe_fallen(self) -> Text:
        die = self._fallen[self._chosen]
        text = Text(" ").join(
            Text.assemble("[" if one is die else " ", _label(one.face), "]" if one is die else " ")
            for one in self._fallen
        )
        effect = effect_label(die.keep.effect, die.keep.points)
        # Translators: {face} is the bare name of a face. {effect} is a label, such as "+5".
        keep = t("Keep {face}: {effect}", face=face_name(die.face), effect=effect)
        return Text("\n").join([text, Text(keep), Text(t("Gamble: roll it; the turn passes"))])

    def render(self) -> Text:
        area, turn = self._area, self.view.turn
        if not area:
            return Text()
        canvas = Canvas(area.geometry.area, flipped=bool(self.near))
        poses = {piece.id: piece.pose for piece in area.pieces} | self._moving
        if self.open and not self._fallen:
            aim, (x, z) = self._aim, puck_place(area, turn, self._aim.edge)
            poses[PUCKS[turn]] = (x, 0, z, 0, 0, 0, 1)
            tremor, length = tremor_at(area.geometry, aim.power), 2 * area.geometry.area
            for side in (-tremor, tremor):
                canvas.ray((x, z), aim.angle + side, length, 1.5, FAINT)
            canvas.ray((x, z), aim.angle, length, 0.35, SEAT_COLOURS[turn])
        for piece, pose in sorted(
            poses.items(), key=lambda item: (item[0] not in PUCKS, item[1][1])
        ):
            if piece in PUCKS:
                seat = PUCKS.index(piece)
                label = "(@@)" if seat == turn else "(  )"
                canvas.piece(pose[0:3:2], label, f"bold {INK} on {SEAT_COLOURS[seat]}")
            else:
                canvas.piece(pose[0:3:2], *_label(face_up(pose)))
        return canvas.text()


def _label(face: Face) -> tuple[str, str]:
    letters, colour = _FACES[face]
    return letters, f"bold {INK} on {colour}"

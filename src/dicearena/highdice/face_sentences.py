"""The sentences that name a face. Each face has its own, since articles and cases depend on it."""

from typing import NamedTuple

from dicearena.highdice.rules import Face
from dicearena.language import mark


class FaceMessages(NamedTuple):
    """Messages to pass to `t`. `first` is for when the order of several dice matters."""

    keep: str
    keep_first: str
    gamble: str
    gamble_first: str
    either: str
    either_first: str
    better_keep: str
    better_keep_first: str
    better_gamble: str
    better_gamble_first: str
    better_either_first: str
    kept: str
    gambled: str
    came_up: str


FACE_MESSAGES = {
    Face.BUILD: FaceMessages(
        keep=mark("Keep the build."),
        keep_first=mark("Keep the build first."),
        # Translators: to gamble a fallen die is to roll it once and take the new face.
        gamble=mark("Gamble the build."),
        gamble_first=mark("Gamble the build first."),
        either=mark("It hardly matters whether you keep or gamble the build."),
        # Translators: to settle a fallen die is to keep or gamble it.
        either_first=mark("Settle the build first."),
        better_keep=mark("It was better to keep the build."),
        better_keep_first=mark("It was better to keep the build first."),
        better_gamble=mark("It was better to gamble the build."),
        better_gamble_first=mark("It was better to gamble the build first."),
        better_either_first=mark("It was better to settle the build first."),
        # Translators: in a list of moves, after the name of the player who did it.
        kept=mark("Kept the build."),
        # Translators: in a list of moves, after the name of the player who did it.
        gambled=mark("Gambled the build."),
        # Translators: "it" is a die that was rolled.
        came_up=mark("It came up a build."),
    ),
    Face.KUGO: FaceMessages(
        keep=mark("Keep the KUGO."),
        keep_first=mark("Keep the KUGO first."),
        gamble=mark("Gamble the KUGO."),
        gamble_first=mark("Gamble the KUGO first."),
        either=mark("It hardly matters whether you keep or gamble the KUGO."),
        either_first=mark("Settle the KUGO first."),
        better_keep=mark("It was better to keep the KUGO."),
        better_keep_first=mark("It was better to keep the KUGO first."),
        better_gamble=mark("It was better to gamble the KUGO."),
        better_gamble_first=mark("It was better to gamble the KUGO first."),
        better_either_first=mark("It was better to settle the KUGO first."),
        kept=mark("Kept the KUGO."),
        gambled=mark("Gambled the KUGO."),
        came_up=mark("It came up a KUGO."),
    ),
    Face.DIAMOND: FaceMessages(
        keep=mark("Keep the diamond."),
        keep_first=mark("Keep the diamond first."),
        gamble=mark("Gamble the diamond."),
        gamble_first=mark("Gamble the diamond first."),
        either=mark("It hardly matters whether you keep or gamble the diamond."),
        either_first=mark("Settle the diamond first."),
        better_keep=mark("It was better to keep the diamond."),
        better_keep_first=mark("It was better to keep the diamond first."),
        better_gamble=mark("It was better to gamble the diamond."),
        better_gamble_first=mark("It was better to gamble the diamond first."),
        better_either_first=mark("It was better to settle the diamond first."),
        kept=mark("Kept the diamond."),
        gambled=mark("Gambled the diamond."),
        came_up=mark("It came up a diamond."),
    ),
    Face.PLUS: FaceMessages(
        keep=mark("Keep the plus."),
        keep_first=mark("Keep the plus first."),
        gamble=mark("Gamble the plus."),
        gamble_first=mark("Gamble the plus first."),
        either=mark("It hardly matters whether you keep or gamble the plus."),
        either_first=mark("Settle the plus first."),
        better_keep=mark("It was better to keep the plus."),
        better_keep_first=mark("It was better to keep the plus first."),
        better_gamble=mark("It was better to gamble the plus."),
        better_gamble_first=mark("It was better to gamble the plus first."),
        better_either_first=mark("It was better to settle the plus first."),
        kept=mark("Kept the plus."),
        gambled=mark("Gambled the plus."),
        came_up=mark("It came up a plus."),
    ),
    Face.HEART: FaceMessages(
        keep=mark("Keep the heart."),
        keep_first=mark("Keep the heart first."),
        gamble=mark("Gamble the heart."),
        gamble_first=mark("Gamble the heart first."),
        either=mark("It hardly matters whether you keep or gamble the heart."),
        either_first=mark("Settle the heart first."),
        better_keep=mark("It was better to keep the heart."),
        better_keep_first=mark("It was better to keep the heart first."),
        better_gamble=mark("It was better to gamble the heart."),
        better_gamble_first=mark("It was better to gamble the heart first."),
        better_either_first=mark("It was better to settle the heart first."),
        kept=mark("Kept the heart."),
        gambled=mark("Gambled the heart."),
        came_up=mark("It came up a heart."),
    ),
    Face.SKULL: FaceMessages(
        keep=mark("Keep the skull."),
        keep_first=mark("Keep the skull first."),
        gamble=mark("Gamble the skull."),
        gamble_first=mark("Gamble the skull first."),
        either=mark("It hardly matters whether you keep or gamble the skull."),
        either_first=mark("Settle the skull first."),
        better_keep=mark("It was better to keep the skull."),
        better_keep_first=mark("It was better to keep the skull first."),
        better_gamble=mark("It was better to gamble the skull."),
        better_gamble_first=mark("It was better to gamble the skull first."),
        better_either_first=mark("It was better to settle the skull first."),
        kept=mark("Kept the skull."),
        gambled=mark("Gambled the skull."),
        came_up=mark("It came up a skull."),
    ),
}

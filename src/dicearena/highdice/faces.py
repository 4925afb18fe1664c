"""The six faces and their effects in words, for the coach, the terminal and the printed sets."""

from collections.abc import Iterable

from dicearena.highdice.rules import POINTS, Effect, Face
from dicearena.language import t, tc, tn
from dicearena.wording import comma_list, points_label


def face_name(face: Face) -> str:
    """The bare name, for a list or after a colon. It takes no article in any language."""
    match face:
        case Face.BUILD:
            # Translators: the face of a die that shows a building block, worth 1 point.
            return tc("face", "build")
        case Face.KUGO:
            # Translators: the face that is worth 3 points. It is a name: keep it.
            return tc("face", "KUGO")
        case Face.DIAMOND:
            # Translators: the gem, not the suit of cards.
            return tc("face", "diamond")
        case Face.PLUS:
            return tc("face", "plus")
        case Face.HEART:
            return tc("face", "heart")
        case Face.SKULL:
            return tc("face", "skull")


def face_title(face: Face) -> str:
    """The name as a heading, or alone in a cell of a table."""
    match face:
        case Face.BUILD:
            return tc("face", "Build")
        case Face.KUGO:
            return face_name(face)
        case Face.DIAMOND:
            return tc("face", "Diamond")
        case Face.PLUS:
            return tc("face", "Plus")
        case Face.HEART:
            return tc("face", "Heart")
        case Face.SKULL:
            return tc("face", "Skull")


def face_list(faces: Iterable[Face]) -> str:
    """The names in a row.

    >>> face_list([Face.KUGO, Face.SKULL])
    'KUGO, skull'
    """
    return comma_list(map(face_name, faces))


def face_rule(face: Face) -> str:
    """What the face does, for a table of the rules."""
    if face in POINTS:
        return points_label(POINTS[face])
    if face == Face.PLUS:
        return t("Hold it. It doubles your next points, and is spent.")
    if face == Face.HEART:
        return t("Hold it. It cancels your next skull, and is spent.")
    return t("Lose the last entry of your line.")


def goes_back_if(face: Face) -> str:
    """When the die goes back on the area instead, for the same table. Empty if it never does."""
    if face in POINTS:
        return ""
    if face == Face.PLUS:
        return tc("goes back on the area if", "you hold a plus")
    if face == Face.HEART:
        return tc("goes back on the area if", "you hold a heart")
    return tc("goes back on the area if", "your line is empty")


def effect_label(effect: Effect, points: int) -> str:
    """What settling a die does, in a few words. `points` is the change in the player's total.

    >>> effect_label(Effect.DOUBLED, 10), effect_label(Effect.REMOVED, -5)
    ('+10, doubled', '-5, the last entry')
    """
    match effect:
        case Effect.SCORED:
            return f"+{points}"
        case Effect.DOUBLED:
            return tc("effect of a die", "+{points}, doubled", points=points)
        case Effect.HELD:
            return tc("effect of a die", "held")
        case Effect.BLOCKED:
            return tc("effect of a die", "the heart cancels it")
        case Effect.REMOVED:
            return tc("effect of a die", "{points}, the last entry", points=points)
        case Effect.RETURNED:
            return tc("effect of a die", "back on the area")


def effect_sentence(face: Face, effect: Effect, points: int) -> str:
    """The same as a sentence, to follow one that names the die. `face` is the one that acted.

    >>> effect_sentence(Face.SKULL, Effect.REMOVED, -1)
    'It costs 1 point.'
    """
    match effect:
        case Effect.SCORED:
            # Translators: "it" is a die, here and in the messages on its other effects.
            return tn("It scores {count} point.", "It scores {count} points.", points)
        case Effect.DOUBLED:
            return tn(
                "It scores {count} point with the plus.",
                "It scores {count} points with the plus.",
                points,
            )
        case Effect.HELD if face == Face.PLUS:
            return t("It doubles the next points.")
        case Effect.HELD:
            return t("It stops the next skull.")
        case Effect.BLOCKED:
            return t("It costs only the heart.")
        case Effect.REMOVED:
            return tn("It costs {count} point.", "It costs {count} points.", -points)
        case Effect.RETURNED:
            return t("It goes back on the area.")

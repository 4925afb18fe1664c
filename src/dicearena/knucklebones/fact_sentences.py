"""The sentence for each fact of a Knucklebones move, with the column named or as "it"."""

from dicearena.knucklebones.facts import Claim, Fact
from dicearena.language import mark, t, tn

# By claim and number of dice: the sentence that names the column, and the one with "it".
_MESSAGES: dict[tuple[Claim, int], tuple[str, str]] = {
    ("wins", 0): (
        # Translators: {own} and {other} are the final totals.
        mark("Column {column} wins the game, {own} to {other}."),
        # Translators: "it" is a column. {own} and {other} are the final totals.
        mark("It wins the game, {own} to {other}."),
    ),
    ("draws", 0): (
        # Translators: {own} and {other} are the final totals.
        mark("Column {column} ends the game in a draw, {own} to {other}."),
        # Translators: "it" is a column. {own} and {other} are the final totals.
        mark("It ends the game in a draw, {own} to {other}."),
    ),
    ("loses", 0): (
        # Translators: {own} and {other} are the final totals.
        mark("Column {column} ends the game and loses it, {own} to {other}."),
        # Translators: "it" is a column. {own} and {other} are the final totals.
        mark("It ends the game and loses it, {own} to {other}."),
    ),
    ("reopens", 0): (
        mark("Column {column} reopens the opponent’s full column."),
        # Translators: "it" is a column.
        mark("It reopens the opponent’s full column."),
    ),
    ("faces_full", 0): (
        # Translators: {die} is the value of a die, 1 to 6.
        mark("Column {column} faces a full column, so the {die} is safe there."),
        # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
        mark("It faces a full column, so the {die} is safe there."),
    ),
    ("faces_empty", 0): (
        # Translators: {die} is the value of a die, 1 to 6.
        mark("Column {column} faces an empty column, with room to destroy the {die}."),
        # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
        mark("It faces an empty column, with room to destroy the {die}."),
    ),
    ("faces_one_place", 0): (
        mark("Column {column} faces a column with only one place left to attack from."),
        # Translators: "it" is a column.
        mark("It faces a column with only one place left to attack from."),
    ),
    ("stacks", 0): (
        # Translators: {die} is the value of a die, 1 to 6.
        mark("Column {column} stacks {die}s where one {die} destroys them all."),
        # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
        mark("It stacks {die}s where one {die} destroys them all."),
    ),
    ("leaves_room", 0): (
        # Translators: {die} is the value of a die, 1 to 6.
        mark("Column {column} leaves room for two more {die}s."),
        # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
        mark("It leaves room for two more {die}s."),
    ),
    ("blocks_third", 0): (
        # Translators: {die} is the value of a die, 1 to 6.
        mark("Column {column} takes the place of a third {die}."),
        # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
        mark("It takes the place of a third {die}."),
    ),
    ("blocks_pair", 0): (
        # Translators: {die} is the value of a die, 1 to 6.
        mark("Column {column} takes the last place where the {die} could be paired."),
        # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
        mark("It takes the last place where the {die} could be paired."),
    ),
    ("blocks_triple", 0): (
        # Translators: {die} is the value of a die, 1 to 6.
        mark("Column {column} leaves no room there for three {die}s."),
        # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
        mark("It leaves no room there for three {die}s."),
    ),
    ("ends_attack", 1): (
        # Translators: {die} is the value of a die, 1 to 6.
        mark("Column {column} uses up the last place from which to attack the {die} opposite."),
        # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
        mark("It uses up the last place from which to attack the {die} opposite."),
    ),
    ("ends_attack", 2): (
        # Translators: {die} is the value of a die, 1 to 6.
        mark(
            "Column {column} uses up the last place from which to attack the two {die}s opposite."
        ),
        # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
        mark("It uses up the last place from which to attack the two {die}s opposite."),
    ),
    ("ends_attack", 3): (
        # Translators: {die} is the value of a die, 1 to 6.
        mark(
            "Column {column} uses up the last place from which to attack the three {die}s opposite."
        ),
        # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
        mark("It uses up the last place from which to attack the three {die}s opposite."),
    ),
    ("better_chances", 0): (
        mark("Column {column} leaves better chances for the rolls to come."),
        # Translators: "it" is a column.
        mark("It leaves better chances for the rolls to come."),
    ),
}


def word_fact(fact: Fact, column: str | None = None) -> str:
    """The fact as a sentence on the column of that name, or with no name, on "it".

    >>> word_fact(Fact("destroy", "destroys", 20, die=5, dice=2, points=20), "A")
    'Column A destroys two 5s, worth 20 points.'
    """
    if fact.points:
        return _points_of_column(fact, column) if column else _points_of_it(fact)
    named, unnamed = _MESSAGES[fact.claim, fact.dice]
    own, other = fact.scores
    return t(named if column else unnamed, column=column, die=fact.die, own=own, other=other)


def _points_of_column(fact: Fact, column: str) -> str:
    match fact.claim, fact.dice:
        case "destroys", 1:
            # Translators: {die} is the value of a die, 1 to 6.
            return tn(
                "Column {column} destroys a {die}, worth {count} point.",
                "Column {column} destroys a {die}, worth {count} points.",
                fact.points,
                die=fact.die,
                column=column,
            )
        case "destroys", 2:
            # Translators: {die} is the value of a die, 1 to 6.
            return tn(
                "Column {column} destroys two {die}s, worth {count} point.",
                "Column {column} destroys two {die}s, worth {count} points.",
                fact.points,
                die=fact.die,
                column=column,
            )
        case "destroys", 3:
            # Translators: {die} is the value of a die, 1 to 6.
            return tn(
                "Column {column} destroys three {die}s, worth {count} point.",
                "Column {column} destroys three {die}s, worth {count} points.",
                fact.points,
                die=fact.die,
                column=column,
            )
        case "makes_combo", 2:
            # Translators: {die} is the value of a die, 1 to 6.
            return tn(
                "Column {column} makes a pair of {die}s, for {count} more point.",
                "Column {column} makes a pair of {die}s, for {count} more points.",
                fact.points,
                die=fact.die,
                column=column,
            )
        case _:
            # Translators: {die} is the value of a die, 1 to 6.
            return tn(
                "Column {column} makes three {die}s, for {count} more point.",
                "Column {column} makes three {die}s, for {count} more points.",
                fact.points,
                die=fact.die,
                column=column,
            )


def _points_of_it(fact: Fact) -> str:
    match fact.claim, fact.dice:
        case "destroys", 1:
            # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
            return tn(
                "It destroys a {die}, worth {count} point.",
                "It destroys a {die}, worth {count} points.",
                fact.points,
                die=fact.die,
            )
        case "destroys", 2:
            # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
            return tn(
                "It destroys two {die}s, worth {count} point.",
                "It destroys two {die}s, worth {count} points.",
                fact.points,
                die=fact.die,
            )
        case "destroys", 3:
            # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
            return tn(
                "It destroys three {die}s, worth {count} point.",
                "It destroys three {die}s, worth {count} points.",
                fact.points,
                die=fact.die,
            )
        case "makes_combo", 2:
            # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
            return tn(
                "It makes a pair of {die}s, for {count} more point.",
                "It makes a pair of {die}s, for {count} more points.",
                fact.points,
                die=fact.die,
            )
        case _:
            # Translators: "it" is a column. {die} is the value of a die, 1 to 6.
            return tn(
                "It makes three {die}s, for {count} more point.",
                "It makes three {die}s, for {count} more points.",
                fact.points,
                die=fact.die,
            )

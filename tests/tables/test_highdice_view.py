from dicearena.highdice.events import FallenDie
from dicearena.highdice.rules import Face, State
from dicearena.tables.plays.highdice_scoring import highdice_view


def choices(face, on_area):
    state = State(on_area=on_area, fallen=(face,))
    view = highdice_view(state, 0, (FallenDie(0, face),), 0).highdice
    return view.fallen[0].keep, view.gamble


def test_the_view_says_what_follows_each_choice():
    keep, gamble = choices(Face.KUGO, on_area=3)
    assert (keep.keeps_turn, keep.ends_game) == (True, False)
    assert not any(outcome.keeps_turn or outcome.ends_game for outcome in gamble)
    keep, gamble = choices(Face.KUGO, on_area=0)
    assert keep.ends_game
    assert [outcome.face for outcome in gamble if not outcome.ends_game] == [Face.SKULL]

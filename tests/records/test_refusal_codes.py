"""A refused record names its cause by a code, and in the reader's language."""

import re

import pytest

from dicearena.errors import RecordError
from dicearena.language import PSEUDO, speaking
from dicearena.records import read_record
from dicearena.tables.chance import Chance
from dicearena.tables.proof import verify_text

K = "game: knucklebones\nplayers: Ada, Ben\n\n"
H = "game: highdice\nplayers: Ada, Ben\n\n"
REFUSED = {
    "record_too_large": "a" * 1_000_001,
    "not_text": "game: \x01",
    "unknown_encoding": b"game: \x81\x8d",
    "no_game_header": "hello",
    "unknown_game": "game: chess",
    "unknown_house_rule": "game: highdice\nrules: wild",
    "bad_players_header": "game: highdice\nplayers: Ada",
    "moves_in_name": "game: knucklebones\nplayers: Ada, Ben 4a 3b",
    "moves_before_header": "4a 3b\ngame: knucklebones",
    "repeated_header": "game: highdice\ngame: highdice",
    "second_game": K + "1. 4a 3b\n2. 4a 3b\n1. 4a",
    "spreadsheet_error": K + "4a,#REF!",
    "label_among_moves": K + "4a\nweather: fine\n3b",
    "unknown_player": K + "Cy: 4a",
    "ambiguous_player": "game: knucklebones\nplayers: Ada, Al\nA: 4a",
    "out_of_turn": K + "Ada: 4a\nAda: 3b",
    "forfeit_without_loser": K + "4a\nresign",
    "game_over": K + "resign 0\n4a",
    "not_a_move": K + "4a oops",
    "ambiguous_move": K + "4a 21",
    "ambiguous_column": K + "4L 3C",
    "bad_die": K + "4a 7a",
    "bad_column": K + "4a 4z",
    "unknown_face": H + "out banana",
    "puck_without_rule": H + "out plus puck",
    "words_after_miss": H + "miss plus",
    "out_without_face": H + "out",
    "incomplete_gamble": H + "out plus\ngamble plus",
    "no_die_waiting": H + "keep",
    "ambiguous_face": H + "out plus heart\nkeep",
    "missing_count": H + "out hearts",
}
NOTATION = {"build", "kugo", "diamond", "plus", "heart", "skull", "edge", "strict", "puck"}


def plain_words(text):
    return set(re.findall("[A-Za-z]{2,}", re.sub(r"(?<!\w)'[^']*'", "", text)))


@pytest.mark.parametrize("code", REFUSED)
def test_a_refusal_has_its_code_and_is_translated(code):
    with speaking(PSEUDO), pytest.raises(RecordError) as refused:
        read_record(REFUSED[code], "1")
    assert refused.value.code == code
    assert plain_words(refused.value.cause) <= NOTATION


def test_the_dice_check_is_translated():
    chance = Chance(bytes(32), ())
    proof = f"commitment: {chance.commitment}\nsecret: {chance.secret.hex()}\n"
    fair, wrong = chance.roll(1), chance.roll(1) % 6 + 1
    records = [
        (None, K),
        (True, f"{K}{proof}lot: {chance.lot()}\n{fair}a"),
        (True, f"{H}{proof}miss"),
        (False, f"{K}{proof}{wrong}a"),
        (False, f"{K}{proof}lot: {1 - chance.lot()}"),
        (False, f"{K}secret: {chance.secret.hex()}"),
    ]
    with speaking(PSEUDO):
        for expected, text in records:
            verdict = verify_text(text)
            assert (verdict.fair, plain_words(verdict.reason)) == (expected, set())

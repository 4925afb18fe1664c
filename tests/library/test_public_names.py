"""Programs rely on these. A name may be added here, and none may go."""

import importlib

import pytest

PUBLIC = {
    "dicearena": "DiceArenaError HighDiceRecord IllegalMoveError KnucklebonesRecord NotationError "
    "Record RecordError read_record read_record_file write_record",
    "dicearena.knucklebones": "Move State read_position write_position",
    "dicearena.knucklebones.engine": "Analysis analyse analyse_rolls equity warm_up",
    "dicearena.highdice": "Effect Face Flick Hand HouseRule Settlement State",
    "dicearena.highdice.odds": "Advice Odds best_settlement choice_odds equity",
    "dicearena.highdice.selfplay": "Aim Choice Game choose lay_tower play_game step",
    "dicearena.reviews": "HighDiceReview KnucklebonesReview Review review_record",
    "dicearena.matches": "Grade MatchGame MatchResult grade_bot play_match",
    "dicearena.kit": "KitError Options write_set",
    "dicearena.envs": "KnucklebonesBatch as_bot highdice_v0 knucklebones_v0 single_agent",
    "dicearena.knucklebones.bots": "Bot LEVELS choose",
    "dicearena.envs.highdice_v0": "env raw_env",
    "dicearena.envs.knucklebones_v0": "env observation raw_env",
}


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_module_offers_just_its_promised_names(name):
    module = importlib.import_module(name)
    assert sorted(module.__all__) == PUBLIC[name].split()
    assert all(hasattr(module, offered) for offered in module.__all__)

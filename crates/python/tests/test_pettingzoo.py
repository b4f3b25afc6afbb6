import copy
from typing import Any

import pytest
from pettingzoo.test import api_test, seed_test

from ninefold import LEVELS, RULES, Five, IllegalMoveError, Move, Ultimate
from ninefold.pettingzoo import Environment, env

# PettingZoo gives these for any board game but its own, which it knows by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation (is not a NumPy array|space for each agent probably)",
    "ignore:Action mask numpy array is all zeros",
)

SETTINGS: list[dict[str, Any]] = [
    *({"rules": rules} for rules in RULES),
    {"game": "five"},
    {"game": "five", "opponent": "easy", "side": "O"},
    *({"opponent": level} for level in LEVELS[:-1]),
]


@pytest.mark.parametrize("settings", [*SETTINGS, {"opponent": "max", "time": 0.001}], ids=str)
def test_it_passes_the_api_test(settings: dict[str, Any]) -> None:
    api_test(env(**settings), num_cycles=100)


@pytest.mark.parametrize("settings", SETTINGS[2:6], ids=str)
def test_it_passes_the_seed_test(settings: dict[str, Any]) -> None:
    seed_test(lambda: env(**settings), num_cycles=100)


def test_the_winner_gets_1_and_the_loser_minus_1() -> None:
    game = Environment("five", render_mode="ansi")
    game.reset(options={"position": Five.parse("1 6 2 7 3 8 25")})
    assert game.agent_selection == "player_1"
    assert not game.observe("player_0")["action_mask"].any()
    game.step(Move("9", "five").action)
    rewards = {}
    for agent in game.agent_iter():
        _, rewards[agent], terminated, _, _ = game.last()
        assert terminated
        game.step(None)
    assert rewards == {"player_0": -1, "player_1": 1}
    assert game.render() == str(game.position)


def test_an_opponent_answers_within_the_step() -> None:
    game = Environment("five", opponent="hard")
    game.reset(options={"position": Five.parse("1 6 2 7 3 8")})
    game.step(Move("25", "five").action)
    assert (game.agents, game.position.winner) == (["player_0"], "O")
    assert game.last()[1:3] == (-1, True)


def test_five_starts_from_a_deal() -> None:
    game = Environment("five")
    starts = set()
    for seed in (1, 1, 2):
        game.reset(seed)
        starts.add(game.position)
    assert len(starts - {Five()}) == 2


def test_a_copy_goes_on_as_the_original_does() -> None:
    game = Environment(opponent="beginner", side="O")
    game.reset(seed=0)
    twin = copy.deepcopy(game)
    for each in (game, twin):
        for _ in range(5):
            each.step(each.position.legal_moves()[0].action)
    assert game.position == twin.position


def test_wrong_actions_and_settings_are_refused() -> None:
    game = Environment()
    game.reset(options={"position": Ultimate().play("44")})
    with pytest.raises(IllegalMoveError, match="only valid board"):
        game.step(0)
    with pytest.raises(ValueError, match="from 0 to 80, not -1"):
        game.step(-1)
    with pytest.raises(ValueError, match="these rules"):
        game.reset(options={"position": Ultimate("standard")})
    assert game.position == Ultimate().play("44")
    with pytest.raises(ValueError, match="unknown level"):
        Environment(opponent="expert")

import math
import pickle
import random

import pytest

import ninefold
from ninefold import Ai, LevelResult, Move, Position, rate
from ninefold._rating import CONFIDENCE, _elo


def first_move(position: Position) -> Move:
    return position.legal_moves()[0]


def test_a_level_is_rated_near_its_own_rating() -> None:
    levels = ["easy", "casual", "medium"]
    rating = rate(Ai("casual", seed=1).choose, rules="standard", levels=levels, games=60)
    assert rating.interval[0] < rating.levels[1].elo < rating.interval[1]
    assert rating.interval[1] - rating.interval[0] < 130
    assert rating.levels[0].score > rating.score > rating.levels[2].score


@pytest.mark.parametrize(("game", "rules"), [("five", None), ("ultimate", "codingame")])
def test_games_are_paired_repeatable_and_reported(game: str, rules: str | None) -> None:
    calls: list[tuple[int, int | None]] = []
    rating = rate(first_move, game, rules=rules, games=2, progress=lambda *it: calls.append(it))
    assert [result.level for result in rating.levels] == list(ninefold.LEVELS)
    assert calls == [(done, 12) for done in range(1, 13)]
    one, other = rating.records[:2]
    assert one.positions[0] == other.positions[0] and one.x == other.o == "Agent"
    again, reseeded = (rate(first_move, game, rules=rules, games=2, seed=it) for it in (0, 1))
    moves = [[record.moves for record in it.records] for it in (rating, again, reseeded)]
    assert moves[0] == moves[1] != moves[2]
    assert str(pickle.loads(pickle.dumps(rating))) == str(rating)
    assert f"of 12 games of {game}" in str(rating)


def test_a_perfect_score_has_one_end() -> None:
    rating = rate(first_move, levels=["hard"], games=4)
    assert (rating.score, rating.elo, rating.interval[0]) == (0, -math.inf, -math.inf)
    assert rating.levels[0].elo - 50 < rating.interval[1] < rating.levels[0].elo


def test_the_interval_holds_the_true_rating_95_times_in_100() -> None:
    rng = random.Random(0)

    def result(elo: int) -> LevelResult:
        wins = sum(rng.random() < 1 / (1 + 10 ** ((elo - 900) / 400)) for _ in range(40))
        return LevelResult("", elo, wins, 0, 40 - wins)

    runs = [[result(elo) for elo in (400, 800, 1500)] for _ in range(600)]
    held = sum(_elo(run, CONFIDENCE) < 900 < _elo(run, -CONFIDENCE) for run in runs)
    assert 0.92 < held / len(runs) < 0.98


def test_wrong_arguments_and_moves_are_refused() -> None:
    with pytest.raises(ValueError, match="even"):
        rate(first_move, games=3)
    with pytest.raises(ValueError, match="forced win"):
        rate(first_move, levels=["max"])
    with pytest.raises(ValueError, match="at least one"):
        rate(first_move, levels=[])
    with pytest.raises(ValueError, match="unknown level"):
        rate(first_move, levels=["best"])
    with pytest.raises(ninefold.IllegalMoveError, match="the agent played 44 in "):
        rate(lambda _: "44")

import pickle

import pytest
from playouts import STARTS

from ninefold import (
    LEVELS,
    Ai,
    Analysis,
    Engine,
    Five,
    IllegalMoveError,
    Move,
    Position,
    Ultimate,
)

OPENING = Ultimate("standard").play("44")
WIN_IN_3 = Five.parse(".o.../..ox./...x./...../.....")
OVER = Five.parse("1 6 2 7 3 8 4")


def test_an_analysis_scores_every_move_best_first() -> None:
    analysis = Engine().analyze(OPENING, nodes=10_000)
    assert {line.move for line in analysis.lines} == set(OPENING.legal_moves())
    assert (analysis.best_move, analysis.score) == (analysis.lines[0].move, analysis.lines[0].score)
    assert 0 < analysis.score.chance < 1
    for score in [analysis.score, *(line.score for line in analysis.lines)]:
        win, draw, loss = score.wdl
        assert (win + draw + loss, win + draw / 2) == pytest.approx((1, score.chance))
    assert (analysis.score.result, analysis.position) == (None, OPENING)
    assert (
        pickle.loads(pickle.dumps(analysis)) == analysis == Engine().analyze(OPENING, nodes=10_000)
    )


def test_scores_compare_as_the_engine_ranks_them() -> None:
    for position in (WIN_IN_3, OPENING):
        scores = [line.score for line in Engine().analyze(position, nodes=10**6).lines]
        assert scores == sorted(scores, reverse=True)
        assert scores[0] > scores[-1]


def test_an_analysis_can_be_narrowed() -> None:
    engine = Engine()
    assert len(engine.analyze(OPENING, depth=3, lines=2).lines) == 2
    chosen = engine.analyze(OPENING, depth=3, moves=["41", Move("43")])
    assert {str(line.move) for line in chosen.lines} == {"41", "43"}
    with pytest.raises(IllegalMoveError, match="taken"):
        engine.analyze(OPENING, depth=3, moves=["44"])
    with pytest.raises(ValueError, match="from 1 to 81 moves"):
        engine.analyze(OPENING, depth=3, moves=[])


def test_a_position_has_a_result_only_if_that_is_proved_of_it() -> None:
    position = Five.parse("xxx../ooo../...../...../.....")
    found = Engine().analyze(position, moves=["25"])
    assert (found.lines[0].score.result, found.score.result) == ("loss", None)
    assert Engine().analyze(position).score.result == "win"


def test_one_engine_searches_both_games_and_reports_its_progress() -> None:
    engine = Engine(threads=2, table_mib=2)
    seen: list[Analysis] = []
    found = engine.search(OPENING, depth=4, progress=seen.append)
    assert (seen[0].depth, found.depth, seen[-1].lines) == (1, 4, found.lines)
    assert engine.search(WIN_IN_3).score.result == "win"


def test_a_cleared_or_pickled_engine_starts_afresh() -> None:
    engine = Engine(table_mib=1)
    first = engine.search(OPENING, depth=8)
    assert pickle.loads(pickle.dumps(engine)).search(OPENING, depth=8) == first
    assert engine.search(OPENING, depth=8).nodes < first.nodes
    engine.clear()
    assert engine.search(OPENING, depth=8) == first


def test_a_finished_game_has_a_score_but_no_move() -> None:
    analysis, solution = Engine().search(OVER), Engine().solve(OVER)
    assert (analysis.best_move, analysis.lines, analysis.score.result) == (None, (), "loss")
    assert (solution.best_moves, solution.score) == ((), analysis.score)
    with pytest.raises(IllegalMoveError, match="the game is over"):
        Ai("easy").choose(OVER)


def test_the_solver_proves_the_result_its_length_and_the_moves() -> None:
    solution = Engine().solve(WIN_IN_3)
    assert solution.score is not None
    assert (str(solution.score), solution.score.plies, solution.result) == ("win in 3", 3, "win")
    assert solution.best_moves == (solution.best_move,) == (Move("19", "five"),)
    assert f"{solution.best_move:>3} {solution.score:<9}" == " 19 win in 3 "
    assert Engine().solve(OPENING, nodes=1_000).result is None


def test_the_solver_can_be_asked_for_less() -> None:
    assert Engine().solve(WIN_IN_3, result_only=True).result == "win"
    assert Engine().solve(WIN_IN_3, win_within=3).best_move == Move("19", "five")
    assert Engine().solve(WIN_IN_3, win_within=2).is_win_ruled_out
    with pytest.raises(ValueError, match="not both"):
        Engine().solve(WIN_IN_3, result_only=True, win_within=3)


def test_an_exception_in_progress_ends_an_endless_search() -> None:
    engine = Engine()
    with pytest.raises(RuntimeError, match="already searching"):
        engine.search(OPENING, time=float("inf"), progress=lambda _: engine.clear())
    assert engine.search(OPENING, depth=2).depth == 2


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_in_one(level: str) -> None:
    assert str(Ai(level).choose(Five.parse("1 6 2 7 3 8"))) == "4"


def play(start: Position, x: Ai, o: Ai) -> Position:
    position = start
    while not position.is_game_over():
        position = position.play((x if position.turn == "X" else o).choose(position))
    return position


@pytest.mark.parametrize("start", STARTS)
def test_levels_follow_their_seeds(start: Position) -> None:
    ends = [play(start, Ai("easy", seed=seed), Ai("easy", seed=9)) for seed in (1, 1, 2)]
    assert ends[0] == ends[1] != ends[2]


def test_a_pickled_player_keeps_its_level_and_seed() -> None:
    x, o = Ai("easy", seed=1), Ai("medium", seed=2)
    end = play(OPENING, x, o)
    assert play(OPENING, *pickle.loads(pickle.dumps([x, o]))) == end


def test_hard_beats_beginner() -> None:
    assert play(OPENING, Ai("beginner", seed=1), Ai("hard", seed=1)).winner == "O"

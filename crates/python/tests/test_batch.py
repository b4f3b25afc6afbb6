import itertools
from collections.abc import Iterator

import pytest
from playouts import STARTS, random_game, random_positions

from ninefold import Engine, Five, Position, analyze_many, search_many, solve_many

POSITIONS = list(random_positions(1))[::3]


@pytest.mark.parametrize("threads", [1, 3])
def test_answers_are_those_of_a_new_engine_in_order(threads: int) -> None:
    searched = [Engine(table_mib=1).search(position, nodes=500) for position in POSITIONS]
    assert list(search_many(POSITIONS, nodes=500, threads=threads)) == searched
    analyzed = [Engine(table_mib=1).analyze(position, depth=2, lines=3) for position in POSITIONS]
    assert list(analyze_many(POSITIONS, depth=2, lines=3, threads=threads)) == analyzed


def test_endgames_are_solved() -> None:
    late = [position for start in STARTS for position in random_game(start, 0).positions[-6:]]
    solutions = list(solve_many(late, threads=2))
    assert solutions == [Engine().solve(position) for position in late]
    assert all(solution.result for solution in solutions)
    assert [it.result for it in solve_many(late, result_only=True)] == [s.result for s in solutions]


def test_progress_counts_up_to_the_total_if_there_is_one() -> None:
    seen: list[tuple[int, int | None]] = []
    for positions in (STARTS[:2], iter(STARTS[:2])):
        list(search_many(positions, depth=1, progress=lambda *counts: seen.append(counts)))
    assert seen == [(1, 2), (2, 2), (1, None), (2, None)]


def test_only_a_bounded_part_of_the_input_is_held() -> None:
    taken = itertools.count()

    def endless() -> Iterator[Position]:
        for _ in taken:
            yield Five()

    assert len(list(itertools.islice(search_many(endless(), depth=1, threads=2), 5_000))) == 5_000
    assert next(taken) < 6_000


def test_bad_arguments_are_refused_at_once_and_a_bad_position_by_its_index() -> None:
    with pytest.raises(ValueError, match="threads must be from 1 to 256, not 0"):
        search_many([], threads=0)
    with pytest.raises(ValueError, match="threads × table_mib"):
        solve_many([], threads=256, table_mib=16_384)
    with pytest.raises(TypeError, match="position 1: expected Ultimate or Five, not str"):
        list(search_many([Five(), "13"], depth=1))  # type: ignore[list-item]

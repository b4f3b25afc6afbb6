"""Many positions on several threads."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sized
from typing import Any, TypeAlias

from ninefold._core import Pending, Pool, Position
from ninefold._results import Analysis, Solution

Progress: TypeAlias = Callable[[int, int | None], object]

# How far each thread may run ahead of the reader. It bounds the memory, and is enough that one
# slow position seldom leaves the other threads idle.
AHEAD = 256


def search_many(
    positions: Iterable[Position],
    *,
    depth: int | None = None,
    nodes: int | None = None,
    time: float | None = None,
    threads: int | None = None,
    table_mib: int | None = None,
    progress: Progress | None = None,
) -> Generator[Analysis, None, None]:
    """Yields `Engine.search` of each position, in their order.

    It reads `positions` as it goes, so they may be endless. The limits are for each position, and
    `table_mib` is for each thread. There is a thread for each core, unless `threads` is given.
    Every search starts with an empty table, so under `depth` and `nodes` its answer depends on
    nothing but the position. `progress` is called with how many are done, and with
    `len(positions)` or None.
    """
    return _answers(Pool.searching(1, depth, nodes, time, threads, table_mib), positions, progress)


def analyze_many(
    positions: Iterable[Position],
    *,
    depth: int | None = None,
    nodes: int | None = None,
    time: float | None = None,
    lines: int | None = None,
    threads: int | None = None,
    table_mib: int | None = None,
    progress: Progress | None = None,
) -> Generator[Analysis, None, None]:
    """As `search_many`, but yields `Engine.analyze` of each position."""
    pool = Pool.searching(lines, depth, nodes, time, threads, table_mib)
    return _answers(pool, positions, progress)


def solve_many(
    positions: Iterable[Position],
    *,
    nodes: int | None = None,
    time: float | None = None,
    result_only: bool = False,
    win_within: int | None = None,
    threads: int | None = None,
    table_mib: int | None = None,
    progress: Progress | None = None,
) -> Generator[Solution, None, None]:
    """As `search_many`, but yields `Engine.solve` of each position."""
    pool = Pool.solving(result_only, win_within, nodes, time, threads, table_mib)
    return _answers(pool, positions, progress)


def _answers(
    pool: Pool, positions: Iterable[Position], progress: Progress | None
) -> Generator[Any, None, None]:
    total = len(positions) if isinstance(positions, Sized) else None
    try:
        for done, answer in enumerate(_in_order(pool, positions), 1):
            if progress is not None:
                progress(done, total)
            yield answer
    finally:
        pool.close()


def _in_order(pool: Pool, positions: Iterable[Position]) -> Generator[Any, None, None]:
    queue: deque[Pending] = deque()
    most = AHEAD * pool.threads
    for index, position in enumerate(positions):
        if not isinstance(position, Position):
            found = type(position).__name__
            raise TypeError(f"position {index}: expected Ultimate or Five, not {found}")
        queue.append(pool.submit(position))
        if len(queue) > most:
            yield _take(queue)
    while queue:
        yield _take(queue)


def _take(queue: deque[Pending]) -> Any:
    later = queue[len(queue) // 2]
    return queue.popleft().wait(later)

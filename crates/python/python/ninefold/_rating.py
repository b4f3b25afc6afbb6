"""Rating an agent by games against the levels."""

import math
import operator
import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from ninefold._batch import Progress
from ninefold._core import LEVELS, Ai, Five, Move, Position, Record, Ultimate, level_rating
from ninefold._errors import IllegalMoveError
from ninefold._games import empty_board
from ninefold._results import Side

Agent: TypeAlias = Callable[[Position], Move | str]

# The levels were rated from such openings, and "max" with this limit.
OPENING_PLIES = 4
MAX_NODES = 20_000
# The half width of a 95% interval, in standard deviations.
CONFIDENCE = 1.96


@dataclass(frozen=True)
class LevelResult:
    """How an agent did against one level."""

    level: str
    elo: float
    """The level's own rating."""
    wins: int
    draws: int
    losses: int

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        """The agent's share of the points from 0 to 1, with a draw counted as half a win."""
        return (self.wins + self.draws / 2) / self.games

    def __str__(self) -> str:
        counts = f"won {self.wins}, drew {self.draws}, lost {self.losses}"
        return f"{self.level:<8} ({self.elo:4.0f}) {self.score:6.1%}: {counts}"


@dataclass(frozen=True, repr=False)
class Rating:
    """How strong an agent is, on the scale of the levels. It prints as a table."""

    score: float
    """Its share of all the points from 0 to 1, with a draw counted as half a win."""
    elo: float
    """The rating that expects that score. It is infinite if all games were won, or all lost."""
    interval: tuple[float, float]
    """The ends of its 95% interval."""
    levels: tuple[LevelResult, ...]
    records: tuple[Record, ...]
    """The games, for `write_games` or a review."""

    def __repr__(self) -> str:
        low, high = self.interval
        start = self.records[0].positions[0]
        game = f"{start.game}, {start.rules} rules" if isinstance(start, Ultimate) else start.game
        games = f"{self.score:.1%} of {len(self.records)} games of {game}"
        head = f"Elo {self.elo:.0f} ({low:.0f} to {high:.0f}), from {games}"
        return "\n".join([head, *map(str, self.levels)])


def rate(
    agent: Agent,
    game: str = "ultimate",
    *,
    rules: str | None = None,
    games: int = 40,
    levels: Iterable[str] | None = None,
    seed: int | None = 0,
    progress: Progress | None = None,
) -> Rating:
    """Plays `agent`, a function from a position to a move, against the levels, and rates it.

    Each of `levels`, or else each level that has a rating, plays `games` games. They come in pairs
    from one start, with the sides swapped: four random moves in Ultimate, and a fair deal in Five.
    The same seed gives the same games, if the agent repeats its moves. `progress` is called with
    how many are done, and the total. An illegal move raises IllegalMoveError.
    """
    empty = empty_board(game, rules)
    if operator.index(games) < 2 or games % 2:
        raise ValueError(f"games must be an even number of 2 or more, not {games}")
    if not callable(agent):
        raise TypeError(f"agent must be a function, such as an Ai's choose, not {agent!r}")
    seed = random.SystemRandom().getrandbits(63) if seed is None else operator.index(seed)
    ratings = _ratings(empty, levels)
    results: list[LevelResult] = []
    records: list[Record] = []
    for level, elo in ratings.items():
        rng = random.Random(f"{seed} {level}")
        points: Counter[float] = Counter()
        for _ in range(games // 2):
            start = _start(empty, rng)
            sides: tuple[Side, Side] = ("X", "O")
            for side in sides:
                record = _play(agent, side, level, start, rng.getrandbits(63))
                points[0.5 if record.winner is None else record.winner == side] += 1
                records.append(record)
                if progress is not None:
                    progress(len(records), games * len(ratings))
        results.append(LevelResult(level, elo, points[1], points[0.5], points[0]))
    score = sum(result.score for result in results) / len(results)
    elo, low, high = (_elo(results, excess) for excess in (0, CONFIDENCE, -CONFIDENCE))
    return Rating(score, elo, (low, high), tuple(results), tuple(records))


def _ratings(position: Position, levels: Iterable[str] | None) -> dict[str, float]:
    ratings = {}
    for level in LEVELS if levels is None else [levels] if isinstance(levels, str) else levels:
        if (elo := level_rating(level, position)) is not None:
            ratings[level] = elo
        elif levels is not None:
            raise ValueError(f"{level} has no rating under these rules, where X has a forced win")
    if not ratings:
        raise ValueError("levels must name at least one level")
    return ratings


def _start(empty: Position, rng: random.Random) -> Position:
    if isinstance(empty, Five):
        return Five.deal(rng.getrandbits(63))
    position = empty
    for _ in range(OPENING_PLIES):
        position = position.play(rng.choice(position.legal_moves()))
    return position


def _play(agent: Agent, side: Side, level: str, start: Position, seed: int) -> Record:
    opponent = Ai(level, seed=seed, nodes=MAX_NODES if level == "max" else None)
    position, moves = start, []
    while not position.is_game_over():
        moves.append(agent(position) if position.turn == side else opponent.choose(position))
        try:
            position = position.play(moves[-1])
        except IllegalMoveError as error:
            message = f"the agent played {moves[-1]} in {position.text()}: {error}"
            raise IllegalMoveError(message, error.kind) from None
    x, o = ("Agent", level) if side == "X" else (level, "Agent")
    return Record(start, moves, x=x, o=o)


def _elo(results: Sequence[LevelResult], excess: float) -> float:
    """The rating at which the points are `excess` standard deviations more than expected.

    The deviation is that of games without draws, which is the most that it can be. As in Wilson's
    interval, a perfect score then still has a lower end.
    """
    points = sum(result.wins + result.draws / 2 for result in results)
    if points == 0 and excess >= 0:
        return -math.inf
    if points == sum(result.games for result in results) and excess <= 0:
        return math.inf
    low, high = -5_000.0, 7_000.0
    while high - low > 0.01:
        elo = (low + high) / 2
        shares = [(result.games, 1 / (1 + 10 ** ((result.elo - elo) / 400))) for result in results]
        expected = sum(games * share for games, share in shares)
        deviation = math.sqrt(sum(games * share * (1 - share) for games, share in shares))
        low, high = (elo, high) if points - expected > excess * deviation else (low, elo)
    return low

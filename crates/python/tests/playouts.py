"""Seeded random games for the tests."""

import random
from collections.abc import Iterator

from ninefold import RULES, Five, Position, Record, Ultimate

STARTS: list[Position] = [*map(Ultimate, RULES), Five(), Five.deal(1)]


def random_game(start: Position, seed: int) -> Record:
    rng, position, moves = random.Random(seed), start, []
    while legal := position.legal_moves():
        moves.append(rng.choice(legal))
        position = position.play(moves[-1])
    return Record(start, moves)


def random_positions(games: int) -> Iterator[Position]:
    """Every position of this many games from each start, the finished ones too."""
    for start in STARTS:
        for seed in range(games):
            yield from random_game(start, seed).positions

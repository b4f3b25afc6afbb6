"""Whatever is passed in, the outcome is a result or an ordinary exception, never a panic."""

import contextlib
import math
import random
from collections.abc import Callable
from typing import Any

import pytest
from playouts import STARTS, random_game

from ninefold import Ai, Engine, Five, Move, Node, Position, Record, Ultimate, search_many

pytestmark = pytest.mark.filterwarnings("ignore::ninefold.ParseWarning")

ODD: list[Any] = [
    *(None, -1, 0, 2**64, 10**40, 0.5, -math.inf, math.nan),
    *("", "\0", "\ud800", "é" * 99, "4" * 10_000, b"44", [], [None], object(), Five, Five.MOVES[0]),
]
OVER = Five.parse("1 6 2 7 3 8 4")
CALLS: list[Callable[[Any], object]] = [
    Ultimate,
    Ultimate.parse,
    Ultimate().play,
    Ultimate().mark,
    Ultimate().text,
    Five.parse,
    Five.deal,
    Five().is_legal,
    Five().observation,
    Move,
    Ai,
    Ai("easy").choose,
    Engine().solve,
    Record,
    Record.parse,
    Record(Five()).link,
    Record(Five()).moves_in,
    lambda odd: Move("1", odd),
    lambda odd: Five.deal(marks=odd),
    lambda odd: Record(Five(), odd),
    lambda odd: Record(Five(), x=odd),
    lambda odd: Record(Five()).review(progress=odd),
    lambda odd: Ai("max", time=odd),
    lambda odd: Engine(threads=odd),
    lambda odd: Engine(table_mib=odd),
    lambda odd: Engine().search(Five(), depth=1, nodes=odd),
    lambda odd: Engine().search(Five(), depth=1, time=odd),
    lambda odd: Engine().search(Five(), depth=1, progress=odd),
    lambda odd: Engine().analyze(OVER, depth=odd),
    lambda odd: Engine().analyze(OVER, moves=odd),
    lambda odd: Engine().solve(OVER, win_within=odd),
    lambda odd: list(search_many(odd, depth=1)),
]


@pytest.mark.parametrize("call", CALLS)
def test_odd_arguments_raise_ordinary_exceptions(call: Callable[[Any], object]) -> None:
    refused = 0
    for odd in ODD:
        try:
            call(odd)
        except (TypeError, ValueError, OverflowError):
            refused += 1
    assert refused > len(ODD) // 2


def test_damaged_texts_are_read_or_refused() -> None:
    rng, games = random.Random(0), [random_game(start, 0) for start in STARTS]
    texts = [text for it in games for text in (str(it), it.link(""), it.positions[9].text())]
    read = 0
    for _ in range(2_000):
        text = rng.choice(texts)
        at = rng.randrange(len(text))
        damaged = text[:at] + rng.choice('xo./ 09\n"[{(é\0') + text[at + rng.randrange(3) :]
        with contextlib.suppress(ValueError):
            end = Record.parse(damaged).positions[-1]
            read += Engine(table_mib=1).search(end, depth=1).position in end.symmetries()
    assert 50 < read < 1_500


def test_a_range_is_named() -> None:
    with pytest.raises(ValueError, match="depth must be from 1 to 255, not -1"):
        Engine().search(Five(), depth=-1)
    with pytest.raises(ValueError, match="expected one of original, standard, codingame"):
        Ultimate("usual")


def test_no_instance_can_be_made_without_its_state() -> None:
    for kind in (Position, Node, type("Derived", (Position,), {})):
        with pytest.raises(TypeError):
            kind()
        with pytest.raises(TypeError):
            object.__new__(kind)

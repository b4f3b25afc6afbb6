"""The files of the engine's own games, which the arena writes."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .game import ORIGINAL, Game
from .patterns import BITS, FULL

#: The engine's score that multiplies the odds of winning by e.
LOGIT = 400

RECORD = np.dtype(
    [
        ("tag", "S2"),
        ("rules", "u1"),
        ("target", "u1"),
        ("game", "<u4"),
        ("mine", "<u2", 9),
        ("theirs", "<u2", 9),
        ("score", "<i2"),
        ("result", "u1"),
        ("flags", "u1"),
    ]
)
FOLLOWED, PROVED = 1, 2
NO_MOVE = -1

#: How much of a label comes from the next position's.
HINDSIGHT = 0.7
#: Later scores count for this many plies at most.
_HORIZON = 24
_CHUNK = 1 << 16

Records = NDArray[np.void]


class DataError(Exception):
    """A file that cannot be trained on."""


def read(path: Path, most: int = sys.maxsize) -> Records:
    """The whole records of a file, which may still be growing."""
    records = np.fromfile(path, RECORD, count=min(most, path.stat().st_size // RECORD.itemsize))
    if len(records) == 0 or (records["tag"] != b"N1").any():
        raise DataError(f"{path} is not a self-play data file")
    return records


def chances(records: Records, hindsight: float) -> NDArray[np.float32]:
    """Each position's label: its score as a chance, blended with the scores that followed.

    This is the TD(lambda) return. It sees further than one search, and stops at a proof or a
    random move.
    """
    own: NDArray[np.float32] = (
        torch.from_numpy(records["score"] / np.float32(LOGIT)).sigmoid().numpy()
    )
    goes_on = (records["flags"] == FOLLOWED) & _goes_on(records)
    weight = goes_on * np.float32(hindsight)
    label = own
    for _ in range(_HORIZON):
        label = own + weight * (1 - np.roll(label, -1) - own)
    return label


class Examples(NamedTuple):
    """Positions under one rule set, as `game` has them but in 16 bits."""

    positions: Tensor
    #: For each of `positions`, the mover's winning chance.
    chances: Tensor
    #: For each of `positions`, the move that the search chose, or `NO_MOVE` if another was played.
    moves: Tensor


def positions(game: Game, records: Records) -> Tensor:
    mine, theirs = (records[side].astype(np.int64) for side in ("mine", "theirs"))
    boards = game.patterns.index(mine, theirs, original=records["rules"][0] == ORIGINAL)
    return torch.from_numpy(np.column_stack([boards, records["target"], records["rules"]]))


def examples(game: Game, paths: Sequence[Path], hindsight: float) -> Examples:
    """The labelled positions of self-play files, less those that the engine never evaluates."""
    if len({int(read(path, most=1)["rules"][0]) for path in paths}) > 1:
        raise DataError("the files hold games under different rules")
    parts = []
    for records in map(read, paths):
        labels = torch.from_numpy(chances(records, hindsight))
        is_chosen = (records["flags"] & FOLLOWED != 0) & _goes_on(records)
        marks = (np.roll(records["theirs"], -1, axis=0) ^ records["mine"]) & FULL
        for start in range(0, len(records), _CHUNK):
            part = slice(start, start + _CHUNK)
            found = positions(game, records[part]).to(game.device)
            played = BITS[marks[part]].reshape(-1, 81).argmax(axis=1)
            moves = torch.from_numpy(np.where(is_chosen[part], played, NO_MOVE).astype(np.int8))
            columns = (found.to(torch.int16), labels[part], moves)
            is_open = ~game.is_settled(found)
            parts.append(Examples(*(column.to(game.device)[is_open] for column in columns)))
    return Examples(*map(torch.cat, zip(*parts, strict=True)))


def _goes_on(records: Records) -> NDArray[np.bool_]:
    """Whether each record is followed by another of the same game."""
    return np.append(records["game"][1:] == records["game"][:-1], False)

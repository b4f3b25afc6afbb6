"""Self-play files, turned into labelled batches."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from .patterns import FREE, SYMMETRIES, Ints, Patterns

#: The engine's score that multiplies the odds of winning by e.
LOGIT = 400
ORIGINAL_RULES = 0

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
    goes_on = (records["flags"] == FOLLOWED) & (np.roll(records["game"], -1) == records["game"])
    goes_on[-1] = False
    weight = goes_on * np.float32(hindsight)
    label = own
    for _ in range(_HORIZON):
        label = own + weight * (1 - np.roll(label, -1) - own)
    return label


@dataclass
class Batch:
    #: The nine patterns as the mover sees them, and as the opponent does: `[n, 2, 9]`.
    boards: torch.Tensor
    target: torch.Tensor
    chance: torch.Tensor


class Positions:
    """Labelled positions under one rule set."""

    def __init__(self, paths: Sequence[Path], hindsight: float) -> None:
        rules = {int(read(path, most=1)["rules"][0]) for path in paths}
        if len(rules) > 1:
            raise DataError("the files hold games under different rules")
        self.patterns = Patterns(original=ORIGINAL_RULES in rules)
        boards, targets, labels = [], [], []
        for records in map(read, paths):
            for start in range(0, len(records), _CHUNK):
                part = records[start : start + _CHUNK]
                sets = (part[side].astype(np.int64) for side in ("mine", "theirs"))
                boards.append(self.patterns.index(*sets).astype(np.int16))
            targets.append(records["target"].copy())
            labels.append(chances(records, hindsight))
        self._boards = np.concatenate(boards)
        self._targets = np.concatenate(targets)
        self._labels = np.concatenate(labels)

    def __len__(self) -> int:
        return len(self._labels)

    def batch(self, rows: Ints, device: torch.device, turned: bool = True) -> Batch:
        """The positions at `rows`, an eighth of them under each symmetry if `turned`."""
        boards, targets = self._boards.take(rows, axis=0), self._targets.take(rows)
        views = np.empty((len(rows), 2, 9), dtype=np.int64)
        symmetries = SYMMETRIES if turned else SYMMETRIES[:1]
        for index, symmetry in enumerate(symmetries):
            part = slice(index, None, len(symmetries))
            views[part, 0] = self.patterns.turned[index].take(boards[part][:, symmetry])
            targets[part] = np.append(symmetry.argsort(), FREE).take(targets[part])
        views[:, 1] = self.patterns.swapped.take(views[:, 0])
        arrays = (views, targets.astype(np.int64), self._labels.take(rows))
        return Batch(*(torch.from_numpy(array).to(device) for array in arrays))

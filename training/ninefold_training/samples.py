"""Positions with the trainer's scores, against which the engine's integers are tested."""

from pathlib import Path

import numpy as np
import torch

from .data import LOGIT, Positions, Records, read
from .model import Network
from .patterns import FREE, WON

_COUNT = 64


def write(network: Network, positions: Positions, first_file: Path, path: Path) -> None:
    """Writes a table of positions from `first_file`, with which `positions` begins."""
    records = read(first_file)
    rows = np.linspace(0, len(records) - 1, _COUNT).astype(np.int64)
    batch = positions.batch(rows, torch.device("cpu"), turned=False)
    with torch.no_grad():
        features = torch.from_numpy(positions.patterns.features)
        logits, _ = network.cpu()(features, batch.boards, batch.target)
    scores = (round(logit * LOGIT) for logit in logits.tolist())
    lines = (
        f"{notation(records, row)}\t{score}\n" for row, score in zip(rows, scores, strict=True)
    )
    path.write_text("position\tscore\n" + "".join(lines))


def notation(records: Records, row: int) -> str:
    """A position as the engine reads it."""
    x, o = (records[side][row].tolist() for side in ("mine", "theirs"))
    if sum((board & ~WON).bit_count() for board in x + o) % 2 == 1:
        x, o = o, x

    def symbol(board: int, bit: int) -> str:
        return "x" if x[board] & bit else "o" if o[board] & bit else "."

    boards = "/".join("".join(symbol(board, 1 << cell) for cell in range(9)) for board in range(9))
    owners = "".join(symbol(board, WON) for board in range(9))
    target = records["target"][row]
    return f"{boards} {owners} {'-' if target == FREE else target}"

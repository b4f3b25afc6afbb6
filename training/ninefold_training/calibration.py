"""Shows how true the winning chances in a self-play file are, against the games' results."""

import argparse
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from . import data
from .data import DataError, Records

_BANDS = 10
_FACTORS = np.arange(0.5, 2.5, 0.01)


def calibration(chance: NDArray[np.float32], points: NDArray[np.float32]) -> str:
    """A table of the chances that were given, beside the points that were then scored."""
    band = np.minimum(chance * _BANDS, _BANDS - 1).astype(int)
    lines = ["chance  scored  positions"]
    for members in (band == index for index in np.unique(band)):
        given, scored = chance[members].mean(), points[members].mean()
        lines.append(f"{given:6.1%}  {scored:6.1%}  {members.sum():9}")
    return "\n".join(lines)


def estimated(path: Path) -> Records:
    """The records of a file whose scores are not proved."""
    records = data.read(path)
    return records.compress(records["flags"] & data.PROVED == 0)


def best_factor(records: Records) -> float:
    """What the scores should be multiplied by, to foretell the results best (Platt scaling)."""
    logits, points = records["score"] / data.LOGIT, records["result"] / 2
    chances = ((1 + np.tanh(factor * logits / 2)) / 2 for factor in _FACTORS)
    return float(_FACTORS[np.argmin([np.square(chance - points).mean() for chance in chances])])


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m ninefold_training.calibration", description=__doc__
    )
    parser.add_argument("data", type=Path, help="a self-play file made with --best-play")
    args = parser.parse_args()
    try:
        records = estimated(args.data)
    except (DataError, OSError) as cause:
        sys.exit(f"error: {cause}")
    print(calibration(data.chances(records, 0.0), records["result"] / np.float32(2)))


if __name__ == "__main__":
    main()

"""Shows how true the winning chances in a self-play file are, against the games' results."""

import argparse
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from . import data
from .data import DataError

_BANDS = 10


def calibration(chance: NDArray[np.float32], points: NDArray[np.float32]) -> str:
    """A table of the chances that were given, beside the points that were then scored."""
    band = np.minimum(chance * _BANDS, _BANDS - 1).astype(int)
    lines = ["chance  scored  positions"]
    for members in (band == index for index in np.unique(band)):
        given, scored = chance[members].mean(), points[members].mean()
        lines.append(f"{given:6.1%}  {scored:6.1%}  {members.sum():9}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m ninefold_training.calibration", description=__doc__
    )
    parser.add_argument("data", type=Path, help="a self-play file made with --best-play")
    args = parser.parse_args()
    try:
        records = data.read(args.data)
    except (DataError, OSError) as cause:
        sys.exit(f"error: {cause}")
    records = records[records["flags"] & data.PROVED == 0]
    print(calibration(data.chances(records, 0.0), records["result"] / np.float32(2)))


if __name__ == "__main__":
    main()

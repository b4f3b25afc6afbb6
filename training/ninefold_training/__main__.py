"""From self-play data to a weights file."""

import argparse
import sys
from pathlib import Path

import torch

from . import samples, weights
from .data import DataError, Positions
from .fit import Schedule, fit
from .model import Network


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ninefold_training", description=__doc__)
    parser.add_argument("data", type=Path, nargs="+", help="self-play files, the newest last")
    parser.add_argument("--out", type=Path, required=True, help="the weights file to write")
    parser.add_argument("--start", type=Path, help="weights to start from, instead of random ones")
    parser.add_argument("--steps", type=int, default=10_000, help="default: %(default)s")
    parser.add_argument("--batch", type=int, default=8192, help="default: %(default)s")
    parser.add_argument("--rate", type=float, default=0.006, help="default: %(default)s")
    parser.add_argument(
        "--hindsight",
        type=float,
        default=0.7,
        help="how much of a label comes from the next position's (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    torch.manual_seed(args.seed)
    torch.set_flush_denormal(True)
    try:
        if not args.out.parent.is_dir():
            raise DataError(f"there is no folder {args.out.parent}")
        network = weights.load(args.start) if args.start else Network()
        positions = Positions(args.data, args.hindsight)
        error = fit(network, positions, Schedule(args.steps, args.batch, args.rate, args.seed))
        weights.round_rows(network)
        weights.save(network, args.out)
        samples.write(network, positions, args.data[0], args.out.with_suffix(".tsv"))
    except (DataError, OSError) as cause:
        sys.exit(f"error: {cause}")
    print(f"{args.out}: {len(positions)} positions, held-out error {error:.5f}")


if __name__ == "__main__":
    main()

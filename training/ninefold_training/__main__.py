"""From self-play data to a weights file."""

import argparse
import sys
from pathlib import Path

import torch

from . import data, samples, weights
from .data import DataError
from .fit import Schedule, fit
from .game import RULE_SET, RULES, Game, fastest_device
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
        default=data.HINDSIGHT,
        help="how much of a label comes from the next position's (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    torch.manual_seed(args.seed)
    game = Game(fastest_device())
    try:
        if not args.out.parent.is_dir():
            raise DataError(f"there is no folder {args.out.parent}")
        network = weights.load(args.start) if args.start else Network()
        examples = data.examples(game, args.data, args.hindsight)
        miss = fit(game, network, examples, Schedule(args.steps, args.batch, args.rate))
        rules = RULES[int(examples.positions[0, RULE_SET])]
        samples.write(game, network, rules, args.out.with_suffix(".tsv"))
        weights.save(network, args.out)
    except (DataError, OSError) as cause:
        sys.exit(f"error: {cause}")
    print(f"{args.out}: {len(examples.positions)} positions, held-out mean miss {miss:.2%}")


if __name__ == "__main__":
    main()

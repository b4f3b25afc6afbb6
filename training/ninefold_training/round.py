"""A whole round: play, train, calibrate and test. The same command goes on where it stopped."""

import argparse
import json
import os
import subprocess
from pathlib import Path

import numpy as np
import torch

from . import calibration, data, samples, weights
from .command import COMMITTED, parser_of, reporting_failure
from .data import DataError
from .fit import Schedule, fit
from .game import RULES, Game, fastest_device


def arguments() -> argparse.Namespace:
    parser = parser_of("round", __doc__)
    add = parser.add_argument
    add("folder", type=Path, help="where the round keeps its files")
    add("--rules", choices=RULES, nargs="+", default=RULES, help="the networks to train")
    add("--positions", type=int, default=10_000_000, help="to learn from")
    add("--nodes", type=int, default=3_000, help="searched for each label")
    add("--steps", type=int, default=20_000, help="of training")
    add("--batch", type=int, default=8_192, help="positions in each step")
    add("--rate", type=float, default=0.001, help="the size of the first steps")
    add("--checks", type=int, default=300_000, help="positions to calibrate the chance on")
    add("--games", type=int, default=10_000, help="the most that the test plays")
    add("--jobs", type=int, default=os.cpu_count(), help="games that the arena plays at once")
    add("--seed", type=int, default=1, help="give each round its own")
    args = parser.parse_args()
    for name, value in vars(args).items():
        if name != "seed" and isinstance(value, int | float) and not value > 0:
            parser.error(f"--{name} must be above 0")
    if not args.arena.is_file():
        parser.error(f"there is no {args.arena}: run cargo build --release -p ninefold-arena")
    return args


def play(args: argparse.Namespace, name: str, rules: str, count: int, *flags: str) -> list[Path]:
    """Has the engine play `count` positions, and gives the files: one for each job."""
    files = [args.folder / f"{name}-{job}.data" for job in range(args.jobs)]
    command = [args.arena, "selfplay", f"--rules={rules}", f"--positions={count // args.jobs + 1}"]
    runs = [
        subprocess.Popen([*command, *flags, f"--seed={seed}", file])
        for seed, file in enumerate(files, start=1024 * args.seed)
    ]
    statuses = [run.wait() for run in runs]
    if any(statuses):
        raise DataError("the arena could not play the games")
    return files


def train(game: Game, args: argparse.Namespace, rules: str, out: Path) -> None:
    files = play(args, rules, rules, args.positions, f"--nodes={args.nodes}")
    examples = data.examples(game, files, data.HINDSIGHT)
    network = weights.load(COMMITTED / f"{rules}.bin")
    fit(game, network, examples, Schedule(args.steps, args.batch, args.rate))
    weights.save(network, out)


def calibrate(game: Game, args: argparse.Namespace, rules: str, raw: Path, out: Path) -> None:
    """Scales the `raw` network's scores until they match the results of its own games."""
    files = play(args, f"{rules}-check", rules, args.checks, "--best-play", f"--weights={raw}")
    factor = calibration.best_factor(np.concatenate([calibration.estimated(f) for f in files]))
    network = weights.load(raw).to(game.device)
    network.scale.data.mul_(factor)
    samples.write(game, network, rules, out.with_suffix(".tsv"))
    weights.save(network, out)


def test(args: argparse.Namespace, rules: str, new: Path) -> str:
    """The verdict of a match against the arena's own network."""
    players = [args.arena, "match", "ultimate", f"weights:{new}", "max"]
    terms = f"--rules {rules} --plies 6 --nodes 20000 --hash 2 --sprt 0,10 --games {args.games}"
    results = new.with_suffix(".jsonl")
    resume = "--resume" if results.exists() and results.stat().st_size > 0 else ""
    run = f"--jobs {args.jobs} --seed {args.seed} --json {resume}"
    command = [*players, *terms.split(), *run.split(), "-o", results]
    summary = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return str(summary["pairings"][0]["sprt"]["verdict"])


def main() -> None:
    args, game = arguments(), Game(fastest_device())
    torch.manual_seed(args.seed)
    with reporting_failure("the match"):
        args.folder.mkdir(parents=True, exist_ok=True)
        for rules in args.rules:
            raw, new = args.folder / f"{rules}-raw.bin", args.folder / f"{rules}.bin"
            if not raw.exists():
                train(game, args, rules, raw)
            if not new.exists():
                calibrate(game, args, rules, raw, new)
            verdict = test(args, rules, new)
            print(f"{new} against the built-in network: {verdict}", flush=True)
            if verdict == "passed":
                print(f"To keep it: cp {new} {new.with_suffix('.tsv')} {COMMITTED}", flush=True)
                print("Then rebuild the arena, and run ninefold_training.draws.", flush=True)


if __name__ == "__main__":
    main()

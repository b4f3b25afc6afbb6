"""Fits the share of draws in a winning chance to the engine's games against itself.

The model is that of `crates/engine/src/games/wdl.rs`, which reads the files that this writes.
"""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import calibration, data
from .command import COMMITTED, parser_of, reporting_failure
from .data import DataError, Records
from .game import RULES
from .patterns import BITS, FULL

_FOLDS = 5
_BANDS = 10
_STEPS = 40

Floats = NDArray[np.float64]


class Sample(NamedTuple):
    """Positions whose scores are estimates."""

    #: The mover's winning chance.
    chance: Floats
    #: For each position: 1, the fullness of the grid, its square, and its product with the lead.
    terms: Floats
    #: For each position, a 1 under the mover's result: win, draw or loss.
    result: Floats

    @staticmethod
    def of(records: Records) -> "Sample":
        marks = BITS[(records["mine"] | records["theirs"]) & FULL].sum(axis=(1, 2))
        chance = (1 + np.tanh(records["score"] / (2.0 * data.LOGIT))) / 2
        fullness, lead = marks / 81.0, np.abs(2 * chance - 1)
        terms = np.column_stack([np.ones_like(lead), fullness, fullness**2, fullness * lead])
        return Sample(chance, terms, np.eye(3)[2 - records["result"]])


def wdl(chance: Floats, log_odds: Floats) -> Floats:
    """Win, draw and loss by Davidson's model, in which draw = odds * sqrt(win * loss)."""
    balance = 4 * chance * (1 - chance)
    draw = balance / (1 + np.sqrt(1 - balance + 4 * balance * np.exp(-2 * log_odds)))
    return np.column_stack([chance - draw / 2, draw, 1 - chance - draw / 2])


def fit(sample: Sample) -> Floats:
    """The coefficients with the least squared error of the draws, by damped Gauss-Newton steps."""
    count = sample.terms.shape[1]
    coefficients, nudge = np.zeros(count), 1e-4
    for _ in range(_STEPS):
        log_odds = sample.terms @ coefficients
        draw, nudged = (wdl(sample.chance, log_odds + by)[:, 1] for by in (0, nudge))
        slopes = sample.terms * ((nudged - draw) / nudge)[:, None]
        curvature = slopes.T @ slopes + 0.01 * np.eye(count)
        coefficients += np.linalg.solve(curvature, slopes.T @ (sample.result[:, 1] - draw)) / 2
    return coefficients


def held_out(records: Records) -> Floats:
    """Win, draw and loss for each record, from a fit that has not seen its game."""
    foretold = np.zeros((len(records), 3))
    for is_held in (records["game"] % _FOLDS == fold for fold in range(_FOLDS)):
        held, coefficients = Sample.of(records[is_held]), fit(Sample.of(records[~is_held]))
        foretold[is_held] = wdl(held.chance, held.terms @ coefficients)
    return foretold


def calibration_error(given: Floats, happened: Floats) -> float:
    """The mean gap between a share that was given and how often it came true, in bands of 10%."""
    band = np.minimum(given * _BANDS, _BANDS - 1).astype(int)
    return float(np.abs(np.bincount(band, given - happened)).sum() / len(given))


def report(records: Records) -> str:
    given, happened = held_out(records), Sample.of(records).result
    errors = [calibration_error(given[:, index], happened[:, index]) for index in range(3)]
    return (
        f"{len(np.unique(records['game']))} games, {len(records)} positions; held out: "
        f"draws {given[:, 1].mean():.1%} given and {happened[:, 1].mean():.1%} played, "
        "calibration error {:.1%} win, {:.1%} draw, {:.1%} loss".format(*errors)
    )


def main() -> None:
    parser = parser_of("draws", __doc__)
    add = parser.add_argument
    add("folder", type=Path, help="where the games are kept: a new one for new weights")
    add("--rules", choices=RULES, nargs="+", default=RULES, help="the models to fit")
    add("--positions", type=int, default=40_000, help="to play under each rule set")
    add("--nodes", type=int, default=10_000, help="searched for each move")
    add("--seed", type=int, default=1, help="of the games")
    add("--out", type=Path, default=COMMITTED, help="the models' folder")
    args = parser.parse_args()
    terms = f"--best-play --positions {args.positions} --nodes {args.nodes} --seed {args.seed}"
    with reporting_failure("the games"):
        args.folder.mkdir(parents=True, exist_ok=True)
        for rules in args.rules:
            games = args.folder / f"{rules}.data"
            command = [args.arena, "selfplay", f"--rules={rules}", *terms.split(), games]
            subprocess.run(command, check=True)
            records = calibration.estimated(games)
            if len(np.unique(records["game"])) < _FOLDS:
                raise DataError(f"{games} has too few games: ask for more --positions")
            coefficients = fit(Sample.of(records)).round(3).tolist()
            (args.out / f"{rules}-draws.json").write_text(json.dumps(coefficients) + "\n")
            print(f"{rules}: {report(records)}", flush=True)


if __name__ == "__main__":
    main()

import csv
import unittest
from pathlib import Path

import torch

from ninefold_training.game import RULES, Game

GAME = Game(torch.device("cpu"))
DATA = Path(__file__).parents[2] / "crates/engine/tests/data"


def table(name):
    """The rows of one of the engine's tables, each with the position that its moves lead to."""
    with (DATA / name).open() as file:
        for row in csv.DictReader(file, delimiter="\t"):
            position = GAME.start(torch.tensor([RULES.index(row["rules"])]))
            for board, square in row["moves"].split():
                position = GAME.play(position, torch.tensor([9 * int(board) + int(square)]))
            yield row, position


def children(positions):
    positions = positions[GAME.points(positions).isnan()]
    parents, moves = GAME.legal_moves(positions).nonzero(as_tuple=True)
    return GAME.play(positions[parents], moves)


def perfect_points(position):
    if not (points := GAME.points(position)).isnan():
        return points.item()
    best = 0.0
    for child in children(position).split(1):
        if (best := max(best, 1 - perfect_points(child))) == 1:
            break
    return best


class Rules(unittest.TestCase):
    def test_perft_is_the_engines_under_every_symmetry(self):
        rows = [found for found in table("ultimate-perft.tsv") if int(found[0]["leaves"]) < 20_000]
        self.assertEqual({row["rules"] for row, _ in rows}, set(RULES))
        for row, position in rows:
            positions = GAME.turn(position.repeat(8, 1))
            for _ in range(int(row["depth"])):
                positions = children(positions)
            self.assertEqual(len(positions), 8 * int(row["leaves"]), row)

    def test_results_are_the_engines(self):
        results = set()
        for row, position in table("ultimate-solved.tsv"):
            if GAME.features[position[0, :9], 18:27].sum() <= 8:
                expected = {"loss": 0, "draw": 0.5, "win": 1}[row["result"]]
                self.assertEqual(perfect_points(position), expected, row)
                results.add(expected)
        self.assertGreater(len(results), 1)

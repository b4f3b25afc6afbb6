import csv
import tempfile
import unittest
from pathlib import Path

import torch

from ninefold_training import reinforce, selfplay
from ninefold_training.game import RULE_SET, RULES, STANDARD, Game
from ninefold_training.teacher import Teacher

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


class Teaching(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(1)

    def test_a_win_at_once_is_one_that_a_move_achieves(self):
        games, teacher, wins = selfplay.Games(GAME, torch.ones(8).long()), Teacher(8, 1), 0
        for _ in range(60):
            positions = children(games.advance(teacher).positions[:1])
            for position in positions[GAME.points(positions).isnan()].split(1):
                can_win = bool((GAME.points(children(position)) == 0).any())
                self.assertEqual(GAME.wins_at_once(position).item(), can_win)
                wins += can_win
        self.assertGreater(wins, 0)

    def test_a_label_follows_the_game_unless_a_bad_move_was_played(self):
        def ply(best, played):
            values = torch.tensor(best), torch.tensor(played)
            return selfplay.Ply(None, None, *values, torch.tensor([True, True, False]), None, None)

        plies = [ply([0.6] * 3, [0.6, 0.1, 0.6]), ply([0.2] * 3, [0.2] * 3)]
        expected = torch.tensor([0.7, 0.6, 0.6, 0.2, 0.2, 0.2])
        torch.testing.assert_close(selfplay.returns(plies, hindsight=0.5), expected)

    def test_the_teacher_is_saved_resumed_and_gives_examples(self):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "teacher.pt"
        trained = reinforce.train(GAME, file, cycles=1, new=Teacher(8, 1), games=8)
        self.assertTrue(trained.output.weight.any(), "it began as zero")
        resumed = reinforce.train(GAME, file, cycles=1, new=Teacher(8, 1), games=8)
        torch.testing.assert_close(resumed.state_dict(), trained.state_dict())

        examples = selfplay.examples(GAME, trained, STANDARD, count=900, games=4)
        self.assertGreaterEqual(len(examples.positions), 900)
        self.assertTrue((examples.positions[:, RULE_SET] == STANDARD).all())
        self.assertFalse(examples.policies[~GAME.legal_moves(examples.choices.long())].any())

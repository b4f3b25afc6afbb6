import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
import torch

from ninefold_training import calibration, data, draws, weights
from ninefold_training.fit import Schedule, fit
from ninefold_training.game import STANDARD, Game
from ninefold_training.lookup import lookup
from ninefold_training.model import Network

GAME = Game(torch.device("cpu"))
#: `cargo test --workspace` builds it.
ARENA = Path(__file__).parents[2] / "target/debug/ninefold-arena"
WITHOUT_GPU = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
SHIPPED = Path(__file__).parents[2] / "crates/engine/weights/standard.bin"
OLD = Path(__file__).parents[2] / "crates/engine/tests/data/weights-v3.bin"


def records(count):
    """Games of two positions, in which the centre decides the score, and 00 is the move."""
    made = np.zeros(count, data.RECORD)
    made["tag"], made["rules"], made["flags"] = b"N1", 1, data.FOLLOWED
    made["game"] = np.arange(count) // 2
    made["mine"][::2, 4] = made["theirs"][1::2, 4] = 1 << 4
    made["theirs"][1::2, 0] = 1
    made["score"] = np.resize([400, -400], count)
    return made


class Training(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        torch.manual_seed(1)

    def test_symmetries_and_the_swap_permute_the_patterns(self):
        patterns = GAME.patterns
        every = np.arange(len(patterns.features))
        np.testing.assert_array_equal(patterns.swapped[patterns.swapped], every)
        for turned in patterns.turned:
            np.testing.assert_array_equal(np.sort(turned), every)

    def test_a_label_looks_ahead_until_a_random_move(self):
        game = records(3)
        game["game"] = 0
        game["score"], game["flags"] = [0, -30000, -30000], [data.FOLLOWED, 0, data.PROVED]
        np.testing.assert_allclose(data.chances(game, 0.5), [0.75, 0, 0], atol=1e-6)

    def test_the_lookup_has_the_gradient_of_indexing(self):
        table, rows = torch.randn(7, 3, requires_grad=True), torch.randint(6, (20,))
        ours = torch.autograd.grad(lookup(table, rows).square().sum(), table)
        plain = torch.autograd.grad(table[rows].square().sum(), table)
        torch.testing.assert_close(ours, plain)

    def test_training_learns_and_the_weights_survive_saving(self):
        records(200).tofile(self.folder / "data")
        examples, network = data.examples(GAME, [self.folder / "data"], 0.0), Network()
        self.assertEqual(examples.moves.unique().tolist(), [data.NO_MOVE, 0])
        before = fit(GAME, network, examples, Schedule(steps=0, batch=64, rate=0.01))
        after = fit(GAME, network, examples, Schedule(steps=80, batch=64, rate=0.01))
        self.assertLess(after, before / 4)
        weights.save(network, self.folder / "weights")
        loaded, positions = weights.load(self.folder / "weights"), examples.positions[:2].long()
        ours, theirs = (each(GAME, positions, with_policy=2) for each in (loaded, network))
        torch.testing.assert_close(ours, theirs, atol=0.01, rtol=0.002)
        self.assertEqual(ours.policy[0, :9].argmax(), 0)

    def test_calibration_finds_how_cautious_the_scores_are(self):
        game = records(40)
        # A score of 400 says 73%, and 90% is a logit of 2.2.
        game["score"], game["result"] = 400, [2] * 36 + [0] * 4
        self.assertAlmostEqual(calibration.best_factor(game), 2.2, delta=0.01)

    def test_the_fit_of_the_draws_recovers_the_model_that_made_the_results(self):
        random, true = np.random.default_rng(1), np.array([0.5, 2.0, -1.0])
        chance = random.uniform(0.05, 0.95, 500)
        terms = np.vander(random.uniform(0, 0.7, 500), 3, increasing=True)
        result = draws.wdl(chance, terms @ true)
        win, draw, loss = result.T
        np.testing.assert_allclose(draw, np.exp(terms @ true) * np.sqrt(win * loss))
        np.testing.assert_allclose(draws.fit(draws.Sample(chance, terms, result)), true, atol=0.05)

    def test_the_draws_are_fitted_to_new_games(self):
        sizes = "--rules standard --positions 600 --nodes 100"
        command = [sys.executable, "-m", "ninefold_training.draws", self.folder, *sizes.split()]
        command += ["--out", self.folder, "--arena", ARENA]
        run = subprocess.run(command, check=False, capture_output=True, text=True)
        self.assertIn("calibration error", run.stdout, run.stderr)
        self.assertEqual(len(json.loads((self.folder / "standard-draws.json").read_text())), 4)

    def test_a_round_runs_and_resumes(self):
        sizes = "--positions 300 --nodes 100 --steps 20 --batch 16 --checks 200 --games 2 --jobs 2"
        command = [sys.executable, "-m", "ninefold_training.round", self.folder, *sizes.split()]
        command += ["--rules", "standard", "--arena", ARENA]
        files = []
        for _ in range(2):
            run = subprocess.run(
                command, check=False, capture_output=True, text=True, env=WITHOUT_GPU
            )
            self.assertIn("against the built-in network: undecided", run.stdout, run.stderr)
            files.append({file: file.stat().st_mtime_ns for file in self.folder.glob("*.bin")})
        self.assertEqual(files[0], files[1])
        self.assertNotEqual((self.folder / "standard.bin").read_bytes(), SHIPPED.read_bytes())

    def test_other_files_are_refused(self):
        (self.folder / "text").write_text("neither data nor weights " * 9)
        self.assertRaises(data.DataError, data.read, self.folder / "text")
        self.assertRaises(data.DataError, weights.load, self.folder / "text")

    def test_the_engines_weights_are_saved_as_they_were_loaded(self):
        network = weights.load(SHIPPED)
        weights.save(network, self.folder / "weights")
        self.assertEqual((self.folder / "weights").read_bytes(), SHIPPED.read_bytes())

    def test_weights_of_version_3_give_the_answers_that_were_written_beside_them(self):
        network = weights.load(OLD)
        for row in OLD.with_suffix(".tsv").read_text().splitlines()[1:]:
            moves, score, prior = row.split("\t")
            position = GAME.start(torch.tensor([STANDARD]))
            for board, square in moves.split():
                position = GAME.play(position, torch.tensor([9 * int(board) + int(square)]))
            logit, _, policy = network(GAME, position, with_policy=1)
            first = policy[GAME.legal_moves(position)][0]
            self.assertAlmostEqual(logit.item() * data.LOGIT, int(score), delta=20)
            self.assertAlmostEqual(first.item() * data.LOGIT, int(prior), delta=20)

    def test_weights_of_another_form_are_refused_with_the_cause(self):
        whole = SHIPPED.read_bytes()
        for cause, content in [
            ("is of version 1", whole[:8] + b"\x01" + whole[9:]),
            (r"dimensions \(30, \d+, 32, 200,", whole[:24] + b"\xc8" + whole[25:]),
            ("a whole weights file has", whole[:-1]),
        ]:
            (self.folder / "weights").write_bytes(content)
            self.assertRaisesRegex(data.DataError, cause, weights.load, self.folder / "weights")

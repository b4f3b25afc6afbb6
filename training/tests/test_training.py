import tempfile
import unittest
from pathlib import Path

import numpy as np
import torch

from ninefold_training import data, samples, weights
from ninefold_training.fit import Schedule, fit
from ninefold_training.lookup import lookup
from ninefold_training.model import Network
from ninefold_training.patterns import Patterns

SHIPPED = Path(__file__).parents[2] / "crates/engine/weights/standard.bin"


def records(count):
    """One game whose positions differ in who holds the centre, which decides the score."""
    made = np.zeros(count, data.RECORD)
    made["tag"], made["rules"], made["target"] = b"N1", 1, 4
    made["mine"][::2, 4] = made["theirs"][1::2, 4] = 1 << 4
    made["score"] = np.resize([400, -400], count)
    return made


class Training(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        torch.manual_seed(1)

    def test_symmetries_and_the_swap_permute_the_patterns(self):
        for original in (False, True):
            patterns = Patterns(original)
            every = np.arange(len(patterns.features))
            np.testing.assert_array_equal(patterns.swapped[patterns.swapped], every)
            for turned in patterns.turned:
                np.testing.assert_array_equal(np.sort(turned), every)

    def test_a_label_looks_ahead_until_a_random_move(self):
        game = records(3)
        game["score"], game["flags"] = [0, -30000, -30000], [data.FOLLOWED, 0, data.PROVED]
        np.testing.assert_allclose(data.chances(game, 0.5), [0.75, 0, 0], atol=1e-6)

    def test_the_lookup_has_the_gradient_of_indexing(self):
        table, rows = torch.randn(7, 3, requires_grad=True), torch.randint(6, (20,))
        ours = torch.autograd.grad(lookup(table, rows).square().sum(), table)
        plain = torch.autograd.grad(table[rows].square().sum(), table)
        torch.testing.assert_close(ours, plain)

    def test_training_learns_and_the_weights_survive_saving(self):
        records(200).tofile(self.folder / "data")
        positions, network = data.Positions([self.folder / "data"], 0.0), Network()
        before = fit(network, positions, Schedule(steps=0, batch=64, rate=0.01, seed=1))
        after = fit(network, positions, Schedule(steps=80, batch=64, rate=0.01, seed=1))
        self.assertLess(after, before / 4)
        weights.save(network, self.folder / "weights")
        loaded = weights.load(self.folder / "weights")
        torch.testing.assert_close(loaded.state_dict(), network.cpu().state_dict())

    def test_other_files_are_refused(self):
        (self.folder / "text").write_text("neither data nor weights " * 9)
        self.assertRaises(data.DataError, data.read, self.folder / "text")
        self.assertRaises(data.DataError, weights.load, self.folder / "text")

    def test_the_engines_weights_are_saved_as_they_were_loaded(self):
        network = weights.load(SHIPPED)
        weights.round_rows(network)
        weights.save(network, self.folder / "weights")
        self.assertEqual((self.folder / "weights").read_bytes(), SHIPPED.read_bytes())

    def test_weights_of_another_form_are_refused_with_the_cause(self):
        whole = SHIPPED.read_bytes()
        for cause, content in [
            ("is of version 1", whole[:8] + b"\x01" + whole[9:]),
            (r"dimensions \(30, 64, 32, 128,", whole[:24] + b"\x80" + whole[25:]),
            ("a whole weights file has", whole[:-1]),
        ]:
            (self.folder / "weights").write_bytes(content)
            self.assertRaisesRegex(data.DataError, cause, weights.load, self.folder / "weights")

    def test_a_record_reads_as_a_position(self):
        boards = "/".join(["........."] * 4 + ["....x...."] + ["........."] * 4)
        self.assertEqual(samples.notation(records(2), 1), f"{boards} ......... 4")

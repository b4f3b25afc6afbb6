"""The network. `docs/ai.md` explains its shape, and the engine's `network` module mirrors it."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .game import FREE, TARGET, Game
from .lookup import lookup
from .patterns import FEATURES

ENCODER = 64
CODE = 32
LANES = 64
HIDDEN = (16, 32)
#: The terms that a pattern adds to a move's prior. All but the first are multiplied by a gate.
TERMS = 8
MAX_GATE = 4.0

#: A weight that fits a byte is a whole number of steps of one over this.
WEIGHT_STEPS = 64
MAX_WEIGHT = 127 / WEIGHT_STEPS
_MAX_PARAMETER = 7.99


def in_bytes(weight: Tensor) -> Tensor:
    return (weight * WEIGHT_STEPS).round().clamp(-127, 127) / WEIGHT_STEPS


class ByteLinear(nn.Linear):
    """A layer whose weights are rounded to bytes. The gradient passes straight through."""

    def forward(self, inputs: Tensor) -> Tensor:
        weight = self.weight + (in_bytes(self.weight) - self.weight).detach()
        return functional.linear(inputs, weight, self.bias)


class Outputs(NamedTuple):
    #: The logit of the mover's winning chance, and how far off that is likely to be.
    logit: Tensor
    doubt: Tensor
    #: For each of the 81 moves, the logit of its being the best.
    policy: Tensor


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        # The weights file holds the parameters in this order.
        #: Multiplies the logit and the doubt. Training fits it to the labels, and calibration then
        #: to the results. Were it fixed in training, it would grow with every round.
        self.scale = nn.Parameter(torch.ones(1))
        self.encode1 = nn.Linear(FEATURES, ENCODER)
        self.encode2 = nn.Linear(ENCODER, ENCODER)
        self.encode3 = nn.Linear(ENCODER, 2 * CODE)
        #: A pattern's terms for a mark on each square, and for sending to it on each board.
        self.marking = nn.Linear(ENCODER, 9 * TERMS, bias=False)
        self.sending = nn.Linear(ENCODER, 9 * TERMS, bias=False)
        self.project = nn.Linear(9 * CODE, LANES, bias=False)
        self.targets = nn.Linear(FREE + 1, 2 * LANES, bias=False)
        #: For each board to play on: a logit for each square, and then the gates.
        self.policy = ByteLinear(2 * LANES, 9 * (9 + TERMS - 1))
        self.hidden1 = ByteLinear(2 * LANES, HIDDEN[0])
        self.hidden2 = nn.Linear(*HIDDEN)
        self.output = nn.Linear(HIDDEN[1], 2)
        nn.init.constant_(self.targets.weight, 0.25)
        nn.init.constant_(self.hidden1.bias, 0.3)

    def forward(self, game: Game, positions: Tensor, with_policy: int = 0) -> Outputs:
        """The values of all `positions`, and the policies of the first `with_policy`."""
        encoded = self.encode2(self.encode1(game.features).relu()).relu()
        # Each pattern has two codes. The second stands for the board that the mover must play on.
        codes = self.encode3(encoded).view(-1, CODE)
        boards = positions[:, :9]
        target = positions[:, TARGET, None] == torch.arange(FREE + 1, device=game.device)
        views = torch.stack([2 * boards + target[:, :9], 2 * game.swapped[boards]], dim=1)
        lanes = self.project(lookup(codes, views).view(-1, 9 * CODE)).view(-1, 2 * LANES)
        lanes = functional.hardtanh(lanes + self.targets(target.float()), 0.0, 1.0)
        # The engine rounds the lanes to bytes, but the layers after them need more than bfloat16.
        with torch.autocast("cpu", enabled=False):
            hidden = self.hidden2(self.hidden1(lanes.float()).relu()).relu()
            logit, doubt = (self.scale * self.output(hidden)).unbind(dim=1)
        policy = self._policy(game, positions[:with_policy], encoded, lanes[:with_policy])
        return Outputs(logit, doubt, policy)

    def _policy(self, game: Game, positions: Tensor, encoded: Tensor, lanes: Tensor) -> Tensor:
        """The logits of the moves on the boards that can be played on, and zeros for the others."""
        row, board = game.playable_boards(positions).nonzero(as_tuple=True)
        outputs = self.policy(lanes).view(-1, 9 + TERMS - 1).index_select(0, 9 * row + board)
        gates = functional.hardtanh(outputs[:, 9:], -MAX_GATE, MAX_GATE)
        gates = functional.pad(gates, (1, 0), value=1.0)

        # A move marks a square of one board, and sends the opponent to another.
        marking = self.marking(lookup(encoded, positions[row, board])).view(-1, 9, TERMS)
        targets = lookup(encoded, positions[:, :9].T).view(9, -1, ENCODER)
        sending = targets @ self.sending.weight.view(9, TERMS, ENCODER).mT
        terms = marking + sending.transpose(0, 1).index_select(0, row)
        logits = outputs[:, :9] + (terms * gates[:, None]).sum(dim=2)
        every: Tensor = logits.new_zeros(9 * len(positions), 9)
        return every.index_copy(0, 9 * row + board, logits).view(-1, 81)

    def quick_parameters(self) -> list[Tensor]:
        """The scale and the policy's own layers, which can learn faster than the rest."""
        layers = (self.marking, self.sending, self.policy)
        return [self.scale, *(parameter for layer in layers for parameter in layer.parameters())]

    def inner_matrices(self) -> list[Tensor]:
        layers = (self.encode2, self.encode3, self.project, self.hidden1, self.hidden2)
        return [layer.weight for layer in layers]

    def clip(self) -> None:
        """Keeps the weights within what the file and the engine's integers hold."""
        with torch.no_grad():
            for layer in (self.policy, self.hidden1, self.hidden2, self.output):
                layer.weight.clamp_(-MAX_WEIGHT, MAX_WEIGHT)
            for parameter in self.parameters():
                parameter.clamp_(-_MAX_PARAMETER, _MAX_PARAMETER)

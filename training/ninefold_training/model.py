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
        #: Multiplies the logit and the doubt. Calibration sets it, and training does not.
        self.scale = nn.Parameter(torch.ones(1), requires_grad=False)
        self.encode1 = nn.Linear(FEATURES, ENCODER)
        self.encode2 = nn.Linear(ENCODER, ENCODER)
        self.encode3 = nn.Linear(ENCODER, 2 * CODE)
        self.priors = nn.Linear(ENCODER, 10, bias=False)
        self.project = nn.Linear(9 * CODE, LANES, bias=False)
        self.targets = nn.Linear(FREE + 1, 2 * LANES, bias=False)
        self.policy = ByteLinear(2 * LANES, 81)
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

        # A move marks a square of one board, and sends the opponent to another.
        priors = lookup(self.priors(encoded), boards[:with_policy]).view(-1, 9, 10)
        marking, sending = priors[:, :, :9], priors[:, None, :, 9]
        policy = self.policy(lanes[:with_policy]) + (marking + sending).flatten(1)
        return Outputs(logit, doubt, policy)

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

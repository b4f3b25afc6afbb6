"""The network. `docs/ai.md` explains its shape, and the engine's `network` module mirrors it."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .lookup import lookup
from .patterns import FEATURES

ENCODER = 64
CODE = 32
LANES = 64
HIDDEN = (16, 32)

#: The engine holds the first hidden layer's weights as bytes, in steps of one over this.
WEIGHT_STEPS = 64
MAX_WEIGHT = 127 / WEIGHT_STEPS


class Network(nn.Module):
    """Gives the logit of the mover's winning chance, and how far off that is likely to be."""

    def __init__(self) -> None:
        super().__init__()
        # The weights file holds the parameters in this order.
        self.encode1 = nn.Linear(FEATURES, ENCODER)
        self.encode2 = nn.Linear(ENCODER, ENCODER)
        self.encode3 = nn.Linear(ENCODER, 2 * CODE)
        self.project = nn.Linear(9 * CODE, LANES, bias=False)
        self.targets = nn.Embedding(10, 2 * LANES)
        self.hidden1 = nn.Linear(2 * LANES, HIDDEN[0])
        self.hidden2 = nn.Linear(*HIDDEN)
        self.output = nn.Linear(HIDDEN[1], 2)
        nn.init.constant_(self.targets.weight, 0.25)
        nn.init.constant_(self.hidden1.bias, 0.3)

    def forward(self, features: Tensor, boards: Tensor, target: Tensor) -> tuple[Tensor, Tensor]:
        # Each pattern has two codes. The second stands for the board that the mover must play on.
        codes = self.encode3(self.encode2(self.encode1(features).relu_()).relu_()).view(-1, CODE)
        one_hot = functional.one_hot(target, 10)
        rows = 2 * boards
        rows[:, 0] += one_hot[:, :9]
        inputs = lookup(codes, rows).view(-1, 9 * CODE)
        lanes = self.project(inputs).view(-1, 2 * LANES)
        lanes = functional.hardtanh(lanes + one_hot.to(lanes.dtype) @ self.targets.weight, 0.0, 1.0)

        # Rounded as in the engine, with the gradient passing straight through.
        weight = self.hidden1.weight
        weight = weight + ((weight * WEIGHT_STEPS).round() / WEIGHT_STEPS - weight).detach()
        with torch.autocast(lanes.device.type, enabled=False):
            hidden = functional.linear(lanes.float(), weight, self.hidden1.bias).relu_()
            logit, doubt = self.output(self.hidden2(hidden).relu_()).unbind(dim=1)
        return logit, doubt

    def clip(self) -> None:
        """Keeps the weights within what the engine's integers hold."""
        with torch.no_grad():
            for layer in (self.hidden1, self.hidden2, self.output):
                layer.weight.clamp_(-MAX_WEIGHT, MAX_WEIGHT)

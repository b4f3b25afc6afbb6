"""What the engine's network learns from."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor


class Examples(NamedTuple):
    """Positions under one rule set, as `game` has them but in 16 bits."""

    positions: Tensor
    #: For each of `positions`, the mover's winning chance.
    chances: Tensor
    choices: Tensor
    #: For each of `choices`, how likely each of the 81 moves is to be the best.
    policies: Tensor

    @staticmethod
    def joined(parts: Sequence["Examples"]) -> "Examples":
        return Examples(*map(torch.cat, zip(*parts, strict=True)))

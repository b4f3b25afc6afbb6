"""The teacher: a network that is far too slow to search with, and sees more than a short search."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .game import RULE_SET, TARGET, Game
from .patterns import FEATURES

_CODE = 64
#: The most positions that are judged at once.
_CHUNK = 1 << 17


class _Block(nn.Module):
    """A residual layer with a gate (SwiGLU)."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.gate, self.up, self.down = (nn.Linear(width, width, bias=False) for _ in range(3))

    def forward(self, stream: Tensor) -> Tensor:
        normal = functional.rms_norm(stream, stream.shape[1:], eps=1e-5)
        change: Tensor = self.down(functional.silu(self.gate(normal)) * self.up(normal))
        return stream + change


class Teacher(nn.Module):
    """Gives the logit of the mover's winning chance, under any of the rule sets."""

    def __init__(self, width: int = 768, blocks: int = 5) -> None:
        super().__init__()
        self.encode = nn.Sequential(
            nn.Linear(FEATURES, 256),
            nn.ReLU(),
            nn.Linear(256, 256),
            nn.ReLU(),
            nn.Linear(256, 2 * _CODE),
        )
        #: For each rule set and target.
        self.contexts = nn.Parameter(torch.randn(30, _CODE) / 4)
        self.project = nn.Linear(10 * _CODE, width)
        self.blocks = nn.Sequential(*(_Block(width) for _ in range(blocks)))
        self.output = nn.Linear(width, 1)
        nn.init.zeros_(self.output.weight)

    def forward(self, game: Game, positions: Tensor) -> Tensor:
        # Each pattern has two codes. The second stands for the board that the mover must play on.
        codes = self.encode(game.features.to(self.contexts.dtype)).view(-1, _CODE)
        target = positions[:, TARGET]
        boards = 2 * positions[:, :9] + (target[:, None] == torch.arange(9, device=game.device))
        context = len(codes) + 10 * positions[:, RULE_SET] + target
        rows = torch.cat([boards, context[:, None]], dim=1)
        inputs = torch.cat([codes, self.contexts]).index_select(0, rows.flatten())
        stream = self.blocks(self.project(inputs.view(len(positions), -1)))
        logit: Tensor = self.output(functional.rms_norm(stream, stream.shape[1:], eps=1e-5))
        return logit[:, 0].float()

    def inner_matrices(self) -> list[Tensor]:
        return [self.project.weight, *self.blocks.parameters()]

    @torch.no_grad()
    def chances(self, game: Game, positions: Tensor) -> Tensor:
        return torch.cat([self(game, part) for part in torch.split(positions, _CHUNK)]).sigmoid()

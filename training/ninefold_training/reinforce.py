"""Trains the teacher on its own games, from nothing."""

import copy
import sys
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from .descent import Descent
from .game import CODINGAME, ORIGINAL, STANDARD, Game
from .selfplay import GAMES, Games, returns
from .teacher import Teacher

#: The games' shares. What is learned under one rule set mostly holds under the others.
_MIX = (CODINGAME,) * 4 + (STANDARD,) * 3 + (ORIGINAL,) * 1
_HINDSIGHT = 0.6
#: A cycle plays so many plies in each game, and then takes so many steps.
_PLIES, _STEPS = 8, 24
#: The cycles whose positions are drawn from.
_REMEMBERED = 4
#: The rate falls from this to zero, in so many stairs.
_RATE, _STAIRS = 0.002, 20


class Reinforcement:
    """Playing and learning in turns. `player`, a running average of the learner, is the result."""

    def __init__(self, game: Game, learner: Teacher, games: int) -> None:
        self._game, self._learner = game, learner.to(game.device)
        self._on_gpu = game.device.type == "cuda"
        self.player = copy.deepcopy(learner).to(torch.half if self._on_gpu else torch.float)
        self._games = Games(game, torch.tensor(_MIX, device=game.device).repeat(games // len(_MIX)))
        self._batch = games // 2
        self._descent = Descent(learner, learner.inner_matrices(), self._loss, decay=0.05)
        self._cycles = self._play()
        first = [next(self._cycles) for _ in range(_REMEMBERED)]
        self._positions, self._labels = (torch.stack(part) for part in zip(*first, strict=True))
        self._oldest = 0

    def cycle(self, rate: float) -> None:
        self._positions[self._oldest], self._labels[self._oldest] = next(self._cycles)
        self._oldest = (self._oldest + 1) % _REMEMBERED
        self._descent.run(_STEPS, rate)
        with torch.no_grad():
            pairs = zip(self.player.parameters(), self._learner.parameters(), strict=True)
            for average, latest in pairs:
                average.lerp_(latest.to(average.dtype), 0.3)

    @torch.no_grad()
    def error(self) -> float:
        """The player's mean miss on the newest labels."""
        positions, labels = self._positions[self._oldest - 1], self._labels[self._oldest - 1]
        return (self.player.chances(self._game, positions) - labels).abs().mean().item()

    def _play(self) -> Iterator[tuple[Tensor, Tensor]]:
        while True:
            plies = [self._games.advance(self.player) for _ in range(_PLIES)]
            yield torch.cat([ply.positions for ply in plies]), returns(plies, _HINDSIGHT)

    def _loss(self) -> Tensor:
        rows = torch.randint(self._labels.numel(), (self._batch,), device=self._game.device)
        positions = self._game.turn(self._positions.flatten(0, 1)[rows])
        with torch.autocast("cuda", torch.bfloat16, enabled=self._on_gpu, cache_enabled=False):
            logits = self._learner(self._game, positions)
        return functional.binary_cross_entropy_with_logits(logits, self._labels.flatten()[rows])


def train(
    game: Game, file: Path, cycles: int, new: Teacher | None = None, games: int = GAMES
) -> Teacher:
    """The teacher after so many `cycles`. It is saved in `file` at each stair, and goes on from there."""
    teacher, done = new or Teacher(), 0
    if file.exists():
        saved = torch.load(file, map_location="cpu")
        teacher.load_state_dict(saved["weights"])
        done = saved["cycles"]
    run = Reinforcement(game, teacher, games)
    for cycle in range(done, cycles):
        stair, warm_up = cycle * _STAIRS // cycles, min((cycle - done + 1) / 5, 1)
        run.cycle(_RATE * warm_up * (1 - stair / _STAIRS))
        if (cycle + 1) * _STAIRS // cycles > stair:
            beside = file.with_name(file.name + ".part")
            torch.save({"weights": run.player.state_dict(), "cycles": cycle + 1}, beside)
            beside.replace(file)
            print(f"teacher: cycle {cycle + 1}, mean miss {run.error():.2%}", file=sys.stderr)
    return run.player

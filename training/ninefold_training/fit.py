"""Fits the engine's network to examples."""

import sys
import time
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from .data import NO_MOVE, Examples
from .game import Game
from .model import Network

#: How much the doubt's error and the policy's count beside the chance's.
DOUBT_WEIGHT = 0.003
POLICY_WEIGHT = 0.004
#: How many times as fast as the rest the network's quick parameters learn.
QUICK_RATE = 8
LEAST_DOUBT = 0.15
#: Beyond this logit a game is as good as decided, and being further off is no cause for doubt.
DECIDED = 4.0
HELD_OUT = 1 << 15


@dataclass
class Schedule:
    steps: int
    batch: int
    rate: float


def value_losses(logit: Tensor, doubt: Tensor, chance: Tensor) -> tuple[Tensor, Tensor]:
    """The weighted mean squared errors of the winning chance, and of the doubt.

    A sharp endgame is missed by thirty times as much as an opening, and is what search is good at.
    Weighing a position less as its doubt grows keeps such noise from drowning the rest.
    """
    miss = chance.logit().clamp(-DECIDED, DECIDED) - logit.detach().clamp(-DECIDED, DECIDED)
    weight = 1 / (doubt.detach().clamp(min=0) + LEAST_DOUBT)
    error = weight * (logit.sigmoid() - chance).square()
    return error.mean(), (weight * (doubt - miss.abs())).square().mean()


def policy_loss(game: Game, policy: Tensor, positions: Tensor, moves: Tensor) -> Tensor:
    """The cross-entropy of the search's moves, among those that the engine would consider."""
    candidates = game.candidates(positions)
    moves = moves.where(candidates.gather(1, moves.clamp(min=0)[:, None])[:, 0], NO_MOVE)
    policy = policy.float().masked_fill(~candidates, -100.0)
    total = functional.cross_entropy(policy, moves, ignore_index=NO_MOVE, reduction="sum")
    return total / (moves != NO_MOVE).sum().clamp(min=1)


def mixed_precision() -> torch.autocast:
    """Uses bfloat16 on a processor that has instructions for it, which doubles the speed."""
    is_fast = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast("cpu", torch.bfloat16, enabled=is_fast)


def optimisers(network: Network, rate: float) -> list[torch.optim.Optimizer]:
    """Muon for the inner matrices, which reaches a given loss in far fewer steps, else AdamW."""
    inner, quick = network.inner_matrices(), network.quick_parameters()
    rest = [p for p in network.parameters() if all(p is not other for other in inner + quick)]
    groups: list[dict[str, Any]] = [{"params": rest}, {"params": quick, "lr": QUICK_RATE * rate}]
    return [
        torch.optim.Muon(inner, lr=rate, weight_decay=0.01, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(groups, lr=rate, betas=(0.9, 0.99), weight_decay=0.0, fused=True),
    ]


def fit(game: Game, network: Network, examples: Examples, schedule: Schedule) -> float:
    """Trains `network` in place. Returns its mean miss on the last positions, which it never saw."""
    network.to(game.device)
    seen = len(examples.positions) - min(HELD_OUT, len(examples.positions) // 10)

    def loss() -> Tensor:
        rows = torch.randint(seen, (schedule.batch,), device=game.device)
        positions = game.turn(examples.positions[rows].long())
        played = examples.moves[rows[: schedule.batch // 2 + 1]].long()
        moves = game.turn_moves(played).where(played != NO_MOVE, NO_MOVE)
        with mixed_precision():
            logit, doubt, policy = network(game, positions, with_policy=len(moves))
        error, doubt_error = value_losses(logit, doubt, examples.chances[rows])
        policy_error = policy_loss(game, policy, positions[: len(moves)], moves)
        return error + DOUBT_WEIGHT * doubt_error + POLICY_WEIGHT * policy_error

    @torch.no_grad()
    def held_out_errors() -> tuple[float, float]:
        positions, moves = examples.positions[seen:].long(), examples.moves[seen:].long()
        logit, _, policy = network(game, positions, with_policy=len(moves))
        miss = (logit.sigmoid() - examples.chances[seen:]).abs().mean()
        return miss.item(), policy_loss(game, policy, positions, moves).item()

    def share_of_rate(step: int) -> float:
        """A short warm-up, then a straight line down to zero."""
        return min((step + 1) / 50, 1 - step / max(schedule.steps, 1))

    steppers, start = optimisers(network, schedule.rate), time.monotonic()
    rates = [torch.optim.lr_scheduler.LambdaLR(stepper, share_of_rate) for stepper in steppers]
    for step in range(schedule.steps):
        if step % max(schedule.steps // 5, 1) == 0:
            (miss, entropy), elapsed = held_out_errors(), time.monotonic() - start
            errors = f"mean miss {miss:.2%}, policy's cross-entropy {entropy:.3f}"
            print(f"step {step}: {errors}, {elapsed:.0f} s", file=sys.stderr)
        network.zero_grad()
        torch.autograd.backward(loss())
        for stepper, rate in zip(steppers, rates, strict=True):
            stepper.step()
            rate.step()
        network.clip()
    return held_out_errors()[0]

"""Fits the engine's network to examples."""

import sys
import time
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from .data import Examples
from .game import Game
from .model import Network

#: How much the doubt's error and the policy's count beside the chance's.
DOUBT_WEIGHT = 0.003
POLICY_WEIGHT = 0.002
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


def mixed_precision() -> torch.autocast:
    """Uses bfloat16 on a processor that has instructions for it, which doubles the speed."""
    is_fast = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast("cpu", torch.bfloat16, enabled=is_fast)


def optimisers(network: Network, rate: float) -> list[torch.optim.Optimizer]:
    """Muon for the inner matrices, which reaches a given loss in far fewer steps, else AdamW."""
    inner = network.inner_matrices()
    rest = [p for p in network.parameters() if all(p is not matrix for matrix in inner)]
    return [
        torch.optim.Muon(inner, lr=rate, weight_decay=0.01, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, lr=rate, betas=(0.9, 0.99), weight_decay=0.0, fused=True),
    ]


def fit(game: Game, network: Network, examples: Examples, schedule: Schedule) -> float:
    """Trains `network` in place. Returns its mean miss on the last positions, which it never saw."""
    network.to(game.device)
    seen = len(examples.positions) - min(HELD_OUT, len(examples.positions) // 10)

    def loss() -> Tensor:
        rows = torch.randint(seen, (schedule.batch,), device=game.device)
        picks = torch.randint(len(examples.choices), (schedule.batch // 4 + 1,), device=game.device)
        choices = examples.choices[picks].long()
        positions = torch.cat([choices, game.turn(examples.positions[rows].long())])
        with mixed_precision():
            logit, doubt, policy = network(game, positions, with_policy=len(picks))
        error, doubt_error = value_losses(
            logit[len(picks) :], doubt[len(picks) :], examples.chances[rows]
        )
        policy = policy.float().masked_fill(~game.legal_moves(choices), -100.0)
        policy_error = functional.cross_entropy(policy, examples.moves[picks])
        return error + DOUBT_WEIGHT * doubt_error + POLICY_WEIGHT * policy_error

    @torch.no_grad()
    def held_out_miss() -> float:
        logit: Tensor = network(game, examples.positions[seen:].long()).logit
        return (logit.sigmoid() - examples.chances[seen:]).abs().mean().item()

    steppers, start = optimisers(network, schedule.rate), time.monotonic()
    for step in range(schedule.steps):
        if step % max(schedule.steps // 5, 1) == 0:
            elapsed = time.monotonic() - start
            print(f"step {step}: mean miss {held_out_miss():.2%}, {elapsed:.0f} s", file=sys.stderr)
        network.zero_grad()
        torch.autograd.backward(loss())
        for stepper in steppers:
            # A short warm-up, then a straight line down to zero.
            share = min((step + 1) / 50, 1 - step / schedule.steps)
            stepper.param_groups[0]["lr"] = schedule.rate * share
            stepper.step()
        network.clip()
    return held_out_miss()

"""The training loop."""

import sys
import time
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from .data import Batch, Positions
from .model import Network

#: How much the doubt's error counts beside the chance's.
DOUBT_WEIGHT = 0.003
LEAST_DOUBT = 0.15
#: Beyond this logit a game is as good as decided, and being further off is no cause for doubt.
DECIDED = 4.0
HELD_OUT = 1 << 15


@dataclass
class Schedule:
    steps: int
    batch: int
    rate: float
    seed: int


def losses(network: Network, features: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
    """The weighted mean squared errors of the winning chance, and of the doubt.

    A sharp endgame is missed by thirty times as much as an opening, and is what search is good at.
    Weighing a position less as its doubt grows keeps such noise from drowning the rest.
    """
    logit, doubt = network(features, batch.boards, batch.target)
    miss = batch.chance.logit().clamp(-DECIDED, DECIDED) - logit.detach().clamp(-DECIDED, DECIDED)
    weight = 1 / (doubt.detach().clamp(min=0) + LEAST_DOUBT)
    error = weight * (logit.sigmoid() - batch.chance).square()
    return error.mean(), (weight * (doubt - miss.abs())).square().mean()


def optimisers(network: Network, rate: float) -> list[torch.optim.Optimizer]:
    """Muon for the inner matrices, which reaches a given loss in far fewer steps, else AdamW."""
    layers = (network.encode2, network.encode3, network.project, network.hidden1, network.hidden2)
    inner = [layer.weight for layer in layers]
    rest = [p for p in network.parameters() if all(p is not matrix for matrix in inner)]
    return [
        torch.optim.Muon(inner, lr=rate, weight_decay=0.01, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, lr=rate, betas=(0.9, 0.99), weight_decay=0.0, fused=True),
    ]


def fit(network: Network, positions: Positions, schedule: Schedule) -> float:
    """Trains `network` in place, and returns its error on the last positions, which it never saw."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    # Without hardware for it, bfloat16 is slower than float32.
    is_fast = device.type == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16", False)
    network.to(device)
    features = torch.from_numpy(positions.patterns.features).to(device)
    seen = len(positions) - min(HELD_OUT, len(positions) // 10)
    held_out = positions.batch(np.arange(seen, len(positions)), device)

    def held_out_error() -> float:
        with torch.no_grad():
            return losses(network, features, held_out)[0].item()

    rng, start = np.random.default_rng(schedule.seed), time.monotonic()
    steppers = optimisers(network, schedule.rate)
    for step in range(schedule.steps):
        if step % max(schedule.steps // 5, 1) == 0:
            elapsed = time.monotonic() - start
            print(f"step {step}: error {held_out_error():.5f}, {elapsed:.0f} s", file=sys.stderr)
        batch = positions.batch(rng.integers(seen, size=schedule.batch), device)
        with torch.autocast(device.type, torch.bfloat16, enabled=is_fast):
            error, doubt_error = losses(network, features, batch)
        network.zero_grad()
        torch.autograd.backward(error + DOUBT_WEIGHT * doubt_error)
        for stepper in steppers:
            # A short warm-up, then a straight line down to zero.
            share = min((step + 1) / 50, 1 - step / schedule.steps)
            stepper.param_groups[0]["lr"] = schedule.rate * share
            stepper.step()
        network.clip()
    return held_out_error()

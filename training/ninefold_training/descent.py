"""Gradient descent, for the teacher and the engine's network alike."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn


class Descent:
    """Muon for the inner matrices, which reaches a given loss in far fewer steps, else AdamW."""

    def __init__(
        self, model: nn.Module, inner: Sequence[Tensor], loss: Callable[[], Tensor], decay: float
    ) -> None:
        """`loss` draws a batch and gives its loss. On a GPU it must not wait for the device."""
        rest = [p for p in model.parameters() if all(p is not matrix for matrix in inner)]
        self._model, self._loss, self._on_gpu = model, loss, rest[0].is_cuda
        self._optimisers = [
            torch.optim.Muon(inner, weight_decay=decay, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(
                rest, betas=(0.9, 0.99), weight_decay=0.0, fused=True, capturable=self._on_gpu
            ),
        ]
        self._rate = 0.0
        self._graph: torch.cuda.CUDAGraph | None = None
        self._aside = torch.cuda.Stream() if self._on_gpu else None  # type: ignore[no-untyped-call]

    def run(self, steps: int, rate: float) -> None:
        """Takes steps of this size. On a GPU a change of the rate takes a moment."""
        if rate != self._rate:
            self._rate = rate
            for optimiser in self._optimisers:
                optimiser.param_groups[0]["lr"] = rate
            if self._on_gpu:
                self._record()
        for _ in range(steps):
            if self._graph is None:
                self._step()
            else:
                self._graph.replay()

    def _step(self) -> None:
        self._model.zero_grad()
        torch.autograd.backward(self._loss())
        for optimiser in self._optimisers:
            optimiser.step()

    def _record(self) -> None:
        """Records a step as a CUDA graph, since starting its kernels takes longer than they run."""
        if self._graph is None:
            # The optimisers make their state in the first step, which a graph must not repeat.
            torch.cuda.synchronize()
            with torch.cuda.stream(self._aside):
                self._step()
        torch.cuda.synchronize()
        self._model.zero_grad()
        self._graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(self._graph, stream=self._aside):
            self._step()

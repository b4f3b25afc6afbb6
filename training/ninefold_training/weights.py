"""The weights file: a header, then every parameter as a little-endian 16-bit integer."""

import struct
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .data import DataError
from .model import CODE, ENCODER, HIDDEN, LANES, TERMS, ByteLinear, Network, in_bytes
from .patterns import FEATURES

VERSION = 4
DIMENSIONS = (FEATURES, ENCODER, CODE, LANES, *HIDDEN)

#: The integer that stands for 1.
_STEPS = 4096
_MAGIC = b"NINEFOLD"
_HEADER = struct.Struct(f"<{len(_MAGIC)}sI{len(DIMENSIONS)}I")


def save(network: Network, path: Path) -> None:
    values = torch.cat([values.flatten() for values in _rounded(network)]).detach().cpu().numpy()
    steps = (values * _STEPS).round()
    if not (abs(steps) < 1 << 15).all():
        raise DataError("training has failed: a parameter is beyond ±8")
    beside = path.with_name(path.name + ".part")
    beside.write_bytes(_HEADER.pack(_MAGIC, VERSION, *DIMENSIONS) + steps.astype("<i2").tobytes())
    beside.replace(path)


def load(path: Path) -> Network:
    network, content = Network(), path.read_bytes()
    if not content.startswith(_MAGIC) or len(content) < _HEADER.size:
        raise DataError(f"{path} is not a weights file")
    _, version, *dimensions = _HEADER.unpack_from(content)
    if version not in (3, VERSION):
        raise DataError(f"{path} is of version {version}, and this trainer reads 3 and {VERSION}")
    if tuple(dimensions) != DIMENSIONS:
        raise DataError(f"{path} has the dimensions {tuple(dimensions)}, and not {DIMENSIONS}")
    stored = list(network.parameters() if version == VERSION else _ungated(network))
    size = _HEADER.size + 2 * sum(part.numel() for part in stored)
    if len(content) != size:
        raise DataError(f"{path} has {len(content)} bytes, and a whole weights file has {size}")
    values = np.frombuffer(content, "<i2", offset=_HEADER.size) / np.float32(_STEPS)
    parts = torch.split(torch.from_numpy(values), [part.numel() for part in stored])
    for part, read in zip(stored, parts, strict=True):
        part.data.copy_(read.view(part.shape))
    if version == 3:
        sending = network.sending.weight.data.view(9, TERMS, -1)
        sending[1:, 0] = sending[0, 0]
    return network


def _ungated(network: Network) -> Iterator[Tensor]:
    """The parts of the parameters that version 3 holds. It has no gates, so those are set to zero,
    and it has one term for sending the opponent to any board."""
    for name, parameter in network.named_parameters():
        if name.startswith("policy"):
            yield parameter.data.zero_().view(9, 9 + TERMS - 1, -1)[:, :9]
        elif name in ("marking.weight", "sending.weight"):
            first_terms = parameter.data.view(9, TERMS, -1)[:, 0]
            yield first_terms[: 9 if name == "marking.weight" else 1]
        else:
            yield parameter


def _rounded(network: Network) -> Iterator[Tensor]:
    """The parameters as the network uses them."""
    for layer in network.modules():
        for name, parameter in layer.named_parameters(recurse=False):
            is_rounded = isinstance(layer, ByteLinear) and name == "weight"
            yield in_bytes(parameter) if is_rounded else parameter

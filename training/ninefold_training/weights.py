"""The weights file: a header, then every parameter as a little-endian 16-bit integer."""

import struct
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils import vector_to_parameters

from .data import DataError
from .model import CODE, ENCODER, HIDDEN, LANES, ByteLinear, Network, in_bytes
from .patterns import FEATURES

VERSION = 3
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
    if version != VERSION:
        raise DataError(f"{path} is of version {version}, and this trainer reads version {VERSION}")
    if tuple(dimensions) != DIMENSIONS:
        raise DataError(f"{path} has the dimensions {tuple(dimensions)}, and not {DIMENSIONS}")
    size = _HEADER.size + 2 * sum(parameter.numel() for parameter in network.parameters())
    if len(content) != size:
        raise DataError(f"{path} has {len(content)} bytes, and a whole weights file has {size}")
    values = np.frombuffer(content, "<i2", offset=_HEADER.size) / np.float32(_STEPS)
    vector_to_parameters(torch.from_numpy(values), network.parameters())
    return network


def _rounded(network: Network) -> Iterator[Tensor]:
    """The parameters as the network uses them."""
    for layer in network.modules():
        for name, parameter in layer.named_parameters(recurse=False):
            is_rounded = isinstance(layer, ByteLinear) and name == "weight"
            yield in_bytes(parameter) if is_rounded else parameter

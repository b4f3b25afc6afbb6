"""The weights file: a header, then every parameter as a little-endian 32-bit float."""

import struct
from pathlib import Path

import numpy as np
import torch
from torch.nn.utils import parameters_to_vector, vector_to_parameters

from .data import DataError
from .model import CODE, ENCODER, HIDDEN, LANES, Network
from .patterns import FEATURES

VERSION = 2
DIMENSIONS = (FEATURES, ENCODER, CODE, LANES, *HIDDEN)

_ROW_STEPS = 4096
_MAGIC = b"NINEFOLD"
_HEADER = struct.Struct(f"<{len(_MAGIC)}sI{len(DIMENSIONS)}I")


def round_rows(network: Network) -> None:
    """Rounds all that makes the rows, more finely than the engine does, so that it compresses."""
    layers = (network.encode1, network.encode2, network.encode3, network.project, network.targets)
    with torch.no_grad():
        for layer in layers:
            for parameter in layer.parameters():
                parameter.copy_(torch.round(parameter * _ROW_STEPS) / _ROW_STEPS)


def save(network: Network, path: Path) -> None:
    values = parameters_to_vector(network.parameters()).detach().cpu().numpy()
    beside = path.with_name(path.name + ".part")
    beside.write_bytes(_HEADER.pack(_MAGIC, VERSION, *DIMENSIONS) + values.astype("<f4").tobytes())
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
    size = _HEADER.size + 4 * sum(parameter.numel() for parameter in network.parameters())
    if len(content) != size:
        raise DataError(f"{path} has {len(content)} bytes, and a whole weights file has {size}")
    values = np.frombuffer(content, "<f4", offset=_HEADER.size).astype(np.float32)
    vector_to_parameters(torch.from_numpy(values), network.parameters())
    return network

"""The weights file: a header, then every parameter as a little-endian 32-bit float."""

import struct
from pathlib import Path

import numpy as np
import torch
from torch.nn.utils import parameters_to_vector, vector_to_parameters

from .data import DataError
from .model import Network

VERSION = 1


def _header(network: Network) -> bytes:
    count = sum(parameter.numel() for parameter in network.parameters())
    return b"NINEFOLD" + struct.pack("<II", VERSION, count)


def save(network: Network, path: Path) -> None:
    values = parameters_to_vector(network.parameters()).detach().cpu().numpy()
    beside = path.with_name(path.name + ".part")
    beside.write_bytes(_header(network) + values.astype("<f4").tobytes())
    beside.replace(path)


def load(path: Path) -> Network:
    network, content = Network(), path.read_bytes()
    header = _header(network)
    size = len(header) + 4 * sum(parameter.numel() for parameter in network.parameters())
    if not content.startswith(header) or len(content) != size:
        raise DataError(f"{path} is not a whole weights file of version {VERSION}")
    values = np.frombuffer(content, "<f4", offset=len(header)).astype(np.float32)
    vector_to_parameters(torch.from_numpy(values), network.parameters())
    return network

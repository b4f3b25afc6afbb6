"""Trains the network that evaluates Ultimate tic-tac-toe."""

import os

# PyTorch gets each large tensor afresh from the system. In small pages that takes a third of a step.
os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")

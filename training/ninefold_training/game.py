"""The rules of Ultimate as table lookups, for many positions at once.

A position is a row of eleven integers, as the side to move sees it: the nine boards' patterns,
the board to play on, and the rules.
"""

import numpy as np
import torch
from torch import Tensor

from . import patterns
from .patterns import MINE, OPEN, SYMMETRIES, THEIRS, Patterns

RULES = ("original", "standard", "codingame")
ORIGINAL, STANDARD, CODINGAME = range(3)
#: The columns after the boards.
TARGET, RULE_SET = 9, 10
#: The target of a player who may choose the board.
FREE = 9


def fastest_device() -> torch.device:
    """A GPU if there is one, with its quick arithmetic switched on."""
    torch.set_flush_denormal(True)
    torch.backends.cuda.matmul.allow_tf32 = True
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


class Game:
    """The tables, on one device."""

    def __init__(self, device: torch.device) -> None:
        def table(array: object) -> Tensor:
            return torch.from_numpy(np.ascontiguousarray(array)).to(device)

        self.device = device
        self.patterns = known = Patterns()
        self.features = table(known.features)
        self.swapped = table(known.swapped)
        self._owner = table(known.owner.astype(np.int8))
        self._playable = table(known.playable)
        self._has_room = table(known.playable.any(axis=1))
        self._within_reach = table(known.within_reach)
        self._completing = table(patterns.COMPLETING)
        self._marked = table(known.marked)
        self._turned = table(known.turned)
        self._symmetries = table(SYMMETRIES)
        self._turned_targets = table([np.append(s.argsort(), FREE) for s in SYMMETRIES])
        self._has_line = table(patterns.HAS_LINE)
        self._cells = table(np.arange(9))

    def start(self, rules: Tensor) -> Tensor:
        """An empty board under each of `rules`."""
        positions = torch.zeros(len(rules), 11, dtype=torch.int64, device=self.device)
        positions[:, TARGET], positions[:, RULE_SET] = FREE, rules
        return positions

    def legal_moves(self, positions: Tensor) -> Tensor:
        """For unfinished positions, a flag for each move: 9 × board + square."""
        return (self._playable[positions[:, :9]] & self._allowed(positions)[:, :, None]).flatten(1)

    def playable_boards(self, positions: Tensor) -> Tensor:
        """For unfinished positions, a flag for each board."""
        return self._has_room[positions[:, :9]] & self._allowed(positions)

    def candidates(self, positions: Tensor) -> Tensor:
        """The legal moves, less those that send the opponent to a win in one. Every move on a
        board where that win lies is kept, since it may spoil it."""
        critical = self._critical_boards(self.swapped[positions[:, :9]])
        frees = ~self._has_room[positions[:, :9]] & critical.any(dim=1, keepdim=True)
        is_safe = ~(critical | frees)[:, None, :] | critical[:, :, None]
        return self.legal_moves(positions) & is_safe.flatten(1)

    def is_settled(self, positions: Tensor) -> Tensor:
        """Whether each is won in one or lost in two, which the engine sees with no network."""
        wins = self._critical_boards(positions[:, :9]) & self._allowed(positions)
        return wins.any(dim=1) | ~self.candidates(positions).any(dim=1)

    def play(self, positions: Tensor, moves: Tensor) -> Tensor:
        """Each position after its move."""
        board, square = moves[:, None] // 9, moves[:, None] % 9
        boards, rules = positions[:, :9], positions[:, RULE_SET:]
        marked = self._marked[(rules == ORIGINAL).long(), boards.gather(1, board), square]
        boards = self.swapped[boards.scatter(1, board, marked)]
        target = torch.where(self._has_room[boards.gather(1, square)], square, FREE)
        return torch.cat([boards, target, rules], dim=1)

    def points(self, positions: Tensor) -> Tensor:
        """What the side to move has scored, or NaN if the game goes on."""
        owners = self._owner[positions[:, :9]]
        lead = (owners == MINE).sum(dim=1) - (owners == THEIRS).sum(dim=1)
        counted = 0.5 + 0.5 * lead.sign() * (positions[:, RULE_SET] == CODINGAME)
        points = torch.where((owners == OPEN).any(dim=1), torch.nan, counted)
        return torch.where(self._has_line[self._set(owners == THEIRS)], 0.0, points)

    def turn(self, positions: Tensor) -> Tensor:
        """Turns or mirrors the positions, by each of the eight symmetries in turn."""
        symmetry = torch.arange(len(positions), device=self.device)[:, None] % 8
        boards = self._turned[symmetry, positions.gather(1, self._symmetries[symmetry[:, 0]])]
        target = self._turned_targets[symmetry, positions[:, TARGET:RULE_SET]]
        return torch.cat([boards, target, positions[:, RULE_SET:]], dim=1)

    def turn_moves(self, moves: Tensor) -> Tensor:
        """The moves of positions that `turn` has turned."""
        symmetry = torch.arange(len(moves), device=self.device) % 8
        cells = self._turned_targets
        return 9 * cells[symmetry, moves // 9] + cells[symmetry, moves % 9]

    def _critical_boards(self, boards: Tensor) -> Tensor:
        """The boards on which one mark wins the game, for the side that sees these patterns."""
        return self._within_reach[boards] & self._completing[self._set(self._owner[boards] == MINE)]

    def _allowed(self, positions: Tensor) -> Tensor:
        target = positions[:, TARGET:RULE_SET]
        return (target == FREE) | (target == self._cells)

    def _set(self, flags: Tensor) -> Tensor:
        return (flags * (1 << self._cells)).sum(dim=1)

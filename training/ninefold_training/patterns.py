"""Small boards as numbers, as the engine's `Pattern` has them, seen by the side to move."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]

UNDECIDED = 3**9
COUNT = UNDECIDED + 3 * 512
FULL = 0o777
WON = 1 << 9
FEATURES = 30
FREE = 9

_LINES = np.array([0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124])
_CELLS = np.arange(9)
_BITS = np.arange(512)[:, None] >> _CELLS & 1
_TERNARY = _BITS @ 3**_CELLS
_HAS_LINE = (np.arange(512)[:, None] & _LINES == _LINES).any(axis=1)

_GRID = _CELLS.reshape(3, 3)
#: For each of the eight symmetries, the cell that each cell is taken from.
SYMMETRIES: Ints = np.array([np.rot90(g, k).ravel() for g in (_GRID, _GRID.T) for k in range(4)])


def number(mine: Ints, theirs: Ints, original: bool) -> Ints:
    """The patterns of boards, from each side's squares and its `WON` bit."""
    taken = (mine | theirs) & FULL
    owner = np.where(mine & WON, 0, np.where(theirs & WON, 1, 2))
    decided = UNDECIDED + 512 * owner + (taken if original else FULL)
    undecided = _TERNARY[mine & FULL] + 2 * _TERNARY[theirs & FULL]
    numbers: Ints = np.where((owner < 2) | (taken == FULL), decided, undecided)
    return numbers


class Patterns:
    """The patterns that can occur under a rule set, numbered without gaps."""

    def __init__(self, original: bool) -> None:
        mine, theirs = (sets.ravel() for sets in np.mgrid[:512, :512])
        open_board = (mine & theirs == 0) & ~_HAS_LINE[mine] & ~_HAS_LINE[theirs]
        taken, nothing = np.arange(512), np.zeros(512, dtype=np.int64)
        mine = np.concatenate([mine[open_board], taken | WON, nothing])
        theirs = np.concatenate([theirs[open_board], nothing, taken | WON])
        numbers, first = np.unique(number(mine, theirs, original), return_index=True)
        mine, theirs = mine[first], theirs[first]

        self._original = original
        self._dense = np.zeros(COUNT, dtype=np.int64)
        self._dense[numbers] = np.arange(len(numbers))
        #: The encoder's input for each pattern.
        self.features = _features(numbers, mine, theirs)
        #: Each pattern as the opponent sees it.
        self.swapped = self.index(theirs, mine)
        #: Each pattern under each symmetry.
        self.turned = np.array([self.index(_turn(mine, s), _turn(theirs, s)) for s in SYMMETRIES])

    def index(self, mine: Ints, theirs: Ints) -> Ints:
        return self._dense[number(mine, theirs, self._original)]


def _turn(sets: Ints, symmetry: Ints) -> Ints:
    turned: Ints = _BITS[sets & FULL][:, symmetry] @ (1 << _CELLS) | sets & WON
    return turned


def _features(numbers: Ints, mine: Ints, theirs: Ints) -> NDArray[np.float32]:
    """Nine flags each for own, opposing and playable squares, and three for a decided owner."""
    decided = (numbers >= UNDECIDED)[:, None]
    owner, unplayable = np.divmod(numbers - UNDECIDED, 512)
    columns = [
        _BITS[mine & FULL] * ~decided,
        _BITS[theirs & FULL] * ~decided,
        1 - np.where(decided, _BITS[unplayable], _BITS[(mine | theirs) & FULL]),
        (owner[:, None] == np.arange(3)) * decided,
    ]
    return np.concatenate(columns, axis=1).astype(np.float32)

"""Small boards as numbers, as the engine's `Pattern` has them, seen by the side to move."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]

UNDECIDED = 3**9
FULL = 0o777
WON = 1 << 9
FEATURES = 30
#: A pattern's owner.
MINE, THEIRS, NOBODY, OPEN = range(4)

_LINES = np.array([0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124])
_CELLS = np.arange(9)

# Facts about each set of cells: the squares of a board, or the boards of the game.
BITS: Ints = np.arange(512)[:, None] >> _CELLS & 1
HAS_LINE = (np.arange(512)[:, None] & _LINES == _LINES).any(axis=1)
#: Whether each cell would give the set a line.
COMPLETING = HAS_LINE[np.arange(512)[:, None] | 1 << _CELLS]
_TERNARY = BITS @ 3**_CELLS

_GRID = _CELLS.reshape(3, 3)
#: For each of the eight symmetries, the cell that each cell is taken from.
SYMMETRIES: Ints = np.array([np.rot90(g, k).ravel() for g in (_GRID, _GRID.T) for k in range(4)])


def number(mine: Ints, theirs: Ints, original: bool) -> Ints:
    """The engine's numbers for boards, from each side's squares and its `WON` bit."""
    taken = (mine | theirs) & FULL
    owner = np.where(mine & WON, MINE, np.where(theirs & WON, THEIRS, NOBODY))
    decided = UNDECIDED + 512 * owner + (taken if original else FULL)
    undecided = _TERNARY[mine & FULL] + 2 * _TERNARY[theirs & FULL]
    numbers: Ints = np.where((owner != NOBODY) | (taken == FULL), decided, undecided)
    return numbers


class Patterns:
    """The patterns that can occur under any rule set, numbered without gaps. Empty is 0."""

    def __init__(self) -> None:
        mine, theirs = (sets.ravel() for sets in np.mgrid[:512, :512])
        lineless = (mine & theirs == 0) & ~HAS_LINE[mine] & ~HAS_LINE[theirs]
        taken, nothing = np.arange(512), np.zeros(512, dtype=np.int64)
        mine = np.concatenate([mine[lineless], taken | WON, nothing])
        theirs = np.concatenate([theirs[lineless], nothing, taken | WON])
        numbers, first = np.unique(number(mine, theirs, original=True), return_index=True)
        mine, theirs = mine[first], theirs[first]
        self._dense = np.zeros(UNDECIDED + 3 * 512, dtype=np.int64)
        self._dense[numbers] = np.arange(len(numbers))

        self.owner = np.where(numbers < UNDECIDED, OPEN, (numbers - UNDECIDED) // 512)
        is_open = (self.owner == OPEN)[:, None]
        #: Whether each square can be played.
        self.playable = BITS[(mine | theirs) & FULL] == 0
        winning = COMPLETING[mine & FULL] & self.playable & is_open
        #: Whether one more mark wins the board for the mover.
        self.within_reach = winning.any(axis=1)
        #: Nine flags each for own, opposing and playable squares, and three for a decided owner.
        marks = [BITS[side & FULL] * is_open for side in (mine, theirs)]
        columns = [*marks, self.playable, self.owner[:, None] == np.arange(OPEN)]
        self.features = np.concatenate(columns, axis=1).astype(np.float32)
        #: Each pattern as the opponent sees it.
        self.swapped = self.index(theirs, mine)
        #: Each pattern under each symmetry.
        self.turned = np.array([self.index(_turn(mine, s), _turn(theirs, s)) for s in SYMMETRIES])
        #: Each pattern after the mover's mark on each square: `[original rules?, pattern, square]`.
        marked = mine[:, None] | self.playable << _CELLS | WON * winning
        self.marked = np.array([self.index(marked, theirs[:, None], o) for o in (False, True)])

    def index(self, mine: Ints, theirs: Ints, original: bool = True) -> Ints:
        return self._dense[number(mine, theirs, original)]


def _turn(sets: Ints, symmetry: Ints) -> Ints:
    turned: Ints = BITS[sets & FULL][:, symmetry] @ (1 << _CELLS) | sets & WON
    return turned

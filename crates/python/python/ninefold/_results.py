"""What the engine finds. `results.rs` fills in the fields in the order in which they stand here."""

from dataclasses import dataclass, field
from functools import total_ordering
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from ninefold._core import Move, Position

Side: TypeAlias = Literal["X", "O"]
Result: TypeAlias = Literal["win", "draw", "loss"]

if TYPE_CHECKING:
    # It is None only in a finished game, which a type checker should not make every caller test.
    MoveUnlessOver: TypeAlias = Move | Any
else:
    MoveUnlessOver = Move | None


@total_ordering
@dataclass(frozen=True)
class Score:
    """What a position or a move is worth to the side to move. Better scores compare as greater.

    It prints as `62%`, `draw`, `win in 7` or `loss within 6`.
    """

    chance: float
    """The winning chance from 0 to 1, with a draw counted as half a win."""
    result: Result | None
    """The result of perfect play, or None if the score is an estimate."""
    plies: int | None
    """The moves of both sides to a proved win or loss. Unless `is_exact`, it may take fewer."""
    is_exact: bool
    """Whether both the result and its length are proved."""
    wdl: tuple[float, float, float] = field(repr=False, compare=False)
    """How often best play wins, draws and loses. They add up to 1, and the win and half of the
    draw make `chance`. Equality ignores them, since they also depend on the position."""
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text

    def __format__(self, spec: str) -> str:
        return format(self._text, spec)

    def __lt__(self, other: "Score") -> bool:
        return self._rank() < other._rank() if isinstance(other, Score) else NotImplemented

    def _rank(self) -> tuple[int, float, int, bool]:
        sign = (self.result == "win") - (self.result == "loss")
        return sign, self.chance, -sign * (self.plies or 0), self.is_exact


@dataclass(frozen=True)
class Line:
    """A move, what it is worth, and the play that is expected to follow."""

    moves: tuple[Move, ...]
    """The move, and then those of both sides. It may end before the game does."""
    score: Score
    """What the move is worth to the side that plays it."""

    @property
    def move(self) -> Move:
        """The move that this line scores."""
        return self.moves[0]


@dataclass(frozen=True)
class Analysis:
    """The result of a search, or its state so far."""

    position: Position
    score: Score
    """What the position is worth to the side to move. It has a `result` only if that is proved of
    the position, which the proved draw or loss of one move does not do."""
    lines: tuple[Line, ...]
    """The scored moves, best first. There are none if the game is over."""
    depth: int
    """The deepest iteration that was completed, in plies."""
    nodes: int
    """The positions that were visited."""
    time: float = field(compare=False)
    """The seconds that were taken. Equality ignores them."""

    @property
    def best_move(self) -> MoveUnlessOver:
        """The move to play, or None if the game is over."""
        return self.lines[0].move if self.lines else None


@dataclass(frozen=True)
class Solution:
    """What the solver has proved."""

    position: Position
    score: Score | None
    """The result with what is known of its length, or None if it is not proved."""
    best_move: Move | None
    """A move that achieves the score."""
    best_moves: tuple[Move, ...]
    """Every move that achieves the exact score. It is empty unless all of that is proved."""
    is_win_ruled_out: bool
    """Whether it is proved that the mover cannot force a win: at all, or in `win_within` plies."""
    nodes: int
    """The positions that were visited."""

    @property
    def result(self) -> Result | None:
        """What perfect play gives the side to move, or None if that is not proved."""
        return self.score.result if self.score else None


@dataclass(frozen=True)
class ReviewedMove:
    """One move of a game, held against the best one."""

    position: Position
    """The position before the move."""
    played: Line
    best: Line
    judgement: Literal["inaccuracy", "mistake", "blunder"] | None
    """How bad the move was, or None if it was good enough or dictated."""
    reason: str | None
    """What was wrong with it, such as "misses a win in 1", if that can be put in words."""
    is_dictated: bool
    """Whether the player did not choose it, as in a set opening. It is then not judged."""
    reason_kind: str | None = None
    """What the reason is about, such as "gives-board", if there is one."""


@dataclass(frozen=True)
class Review:
    """What the engine makes of a game."""

    moves: tuple[ReviewedMove, ...]
    chances: tuple[float, ...]
    """X's winning chance at the start, and then after each move."""
    accuracy: dict[Side, float | None] = field(hash=False)
    """How well each side played, from 0 to 1. None if it never had a chance to go wrong."""
    deciding_moments: tuple[int, ...]
    """The moves that decided the game, as at most three indices into `moves`."""
    is_forced_win: bool
    """Whether X kept to its forced win under the original rules with every move."""


@dataclass(frozen=True)
class OpeningMove:
    """A known opening move, and how the engine's games against itself ended after it.

    The counts are for the side that plays it. A move in the tree of X's forced win has None there.
    """

    move: Move
    same_as: tuple[Move, ...]
    """The other moves that are the same by symmetry."""
    wins: int | None
    draws: int | None
    losses: int | None
    chance: float
    """The engine's winning chance for that side, with a draw counted as half a win."""
    within: int | None
    """In the tree of the forced win, the most plies until X has won, this move included."""

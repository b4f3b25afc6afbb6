from collections.abc import Callable, Iterable
from os import PathLike
from typing import Any, ClassVar, Final, Literal, TypeAlias, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self, disjoint_base

from ninefold._results import Analysis, OpeningMove, Review, Side, Solution

__all__ = [
    "LEVELS",
    "RULES",
    "Ai",
    "Engine",
    "Five",
    "Move",
    "Node",
    "Pending",
    "Pool",
    "Position",
    "Record",
    "Ultimate",
    "__version__",
    "level_rating",
    "parse_games",
    "read_games",
    "write_games",
]

_Path: TypeAlias = str | PathLike[str]

__version__: Final[str]
LEVELS: Final[tuple[str, ...]]
RULES: Final[tuple[str, ...]]

@final
class Move:
    def __new__(cls, text: str, game: str = "ultimate", *, notation: str = "ninefold") -> Self: ...
    @property
    def game(self) -> str: ...
    @property
    def action(self) -> int: ...
    @property
    def row(self) -> int: ...
    @property
    def column(self) -> int: ...
    @property
    def board(self) -> int | None: ...
    @property
    def square(self) -> int | None: ...
    def symmetries(self) -> list[Move]: ...
    def __format__(self, spec: str, /) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@disjoint_base
class Position:
    SIZE: ClassVar[int]
    MOVES: ClassVar[tuple[Move, ...]]
    @property
    def game(self) -> str: ...
    @property
    def turn(self) -> Side: ...
    @property
    def winner(self) -> Side | None: ...
    def is_game_over(self) -> bool: ...
    def legal_moves(self) -> list[Move]: ...
    def is_legal(self, move: Move | str, /) -> bool: ...
    def play(self, move: Move | str, /) -> Self: ...
    def mark(self, square: Move | str, /) -> Side | None: ...
    def text(self, format: str = "ninefold") -> str: ...
    def symmetries(self) -> list[Self]: ...
    def observation(self, side: Side | None = None) -> NDArray[np.int8]: ...
    def action_mask(self) -> NDArray[np.int8]: ...
    def _repr_svg_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Ultimate(Position):
    def __new__(cls, rules: str = "original") -> Self: ...
    @classmethod
    def parse(cls, text: str, rules: str | None = None, *, notation: str = "ninefold") -> Self: ...
    @property
    def rules(self) -> str: ...
    @property
    def target(self) -> int | None: ...
    @property
    def boards(self) -> tuple[Literal["X", "O", "tied", "open"], ...]: ...
    def openings(self) -> tuple[OpeningMove, ...]: ...

@final
class Five(Position):
    def __new__(cls) -> Self: ...
    @classmethod
    def parse(cls, text: str) -> Self: ...
    @classmethod
    def deal(
        cls, seed: int | None = None, *, marks: int | None = None, fair: bool = True
    ) -> Self: ...

@final
class Engine:
    def __new__(
        cls, *, threads: int = 1, table_mib: int | None = None, seed: int | None = None
    ) -> Self: ...
    def search(
        self,
        position: Position,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        time: float | None = None,
        progress: Callable[[Analysis], object] | None = None,
    ) -> Analysis: ...
    def analyze(
        self,
        position: Position,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        time: float | None = None,
        lines: int | None = None,
        moves: Iterable[Move | str] | None = None,
        progress: Callable[[Analysis], object] | None = None,
    ) -> Analysis: ...
    def solve(
        self,
        position: Position,
        *,
        nodes: int | None = None,
        time: float | None = None,
        result_only: bool = False,
        win_within: int | None = None,
        progress: Callable[[Solution], object] | None = None,
    ) -> Solution: ...
    def clear(self) -> None: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, int | None]]: ...

@final
class Ai:
    def __new__(
        cls,
        level: str,
        *,
        seed: int | None = None,
        time: float | None = None,
        nodes: int | None = None,
    ) -> Self: ...
    @property
    def level(self) -> str: ...
    def choose(self, position: Position) -> Move: ...
    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, float | None]]: ...

def level_rating(level: str, position: Position) -> float | None: ...

@final
class Record:
    def __new__(
        cls,
        start: Position,
        moves: Iterable[Move | str] | None = None,
        *,
        x: str | None = None,
        o: str | None = None,
        id: str | None = None,
    ) -> Self: ...
    @classmethod
    def parse(
        cls,
        text: str,
        *,
        game: str | None = None,
        rules: str | None = None,
        notation: str = "ninefold",
    ) -> Self: ...
    @property
    def moves(self) -> tuple[Move, ...]: ...
    @property
    def positions(self) -> tuple[Position, ...]: ...
    @property
    def id(self) -> str | None: ...
    @property
    def x(self) -> str: ...
    @property
    def o(self) -> str: ...
    @property
    def winner(self) -> Side | None: ...
    @property
    def ending(
        self,
    ) -> Literal["played", "resigned", "forfeited", "out_of_time", "agreed"] | None: ...
    @property
    def tags(self) -> dict[str, str]: ...
    @property
    def root(self) -> Node: ...
    def link(self, base: str) -> str: ...
    def moves_in(self, notation: str) -> str: ...
    def review(self, *, progress: Callable[[int, int], object] | None = None) -> Review: ...
    def __eq__(self, other: object, /) -> bool: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Node:
    @property
    def move(self) -> Move | None: ...
    @property
    def position(self) -> Position: ...
    @property
    def comment(self) -> str: ...
    @property
    def signs(self) -> tuple[str, ...]: ...
    @property
    def children(self) -> tuple[Node, ...]: ...

def parse_games(
    text: str, *, game: str | None = None, rules: str | None = None, notation: str = "ninefold"
) -> list[Record]: ...
def read_games(
    path: _Path, *, game: str | None = None, rules: str | None = None, notation: str = "ninefold"
) -> list[Record]: ...
def write_games(path: _Path, games: Iterable[Record]) -> None: ...

@final
class Pool:
    @staticmethod
    def searching(
        lines: int | None,
        depth: int | None,
        nodes: int | None,
        time: float | None,
        threads: int | None,
        table_mib: int | None,
    ) -> Pool: ...
    @staticmethod
    def solving(
        result_only: bool,
        win_within: int | None,
        nodes: int | None,
        time: float | None,
        threads: int | None,
        table_mib: int | None,
    ) -> Pool: ...
    @property
    def threads(self) -> int: ...
    def submit(self, position: Position) -> Pending: ...
    def close(self) -> None: ...

@final
class Pending:
    def wait(self, later: Pending) -> Any: ...

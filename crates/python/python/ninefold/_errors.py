"""The exceptions that are the package's own."""


class IllegalMoveError(ValueError):
    """A move that the rules forbid.

    `kind` is "game_over", "square_taken", "wrong_board", "board_closed" or "other".
    """

    def __init__(self, message: str, kind: str = "other") -> None:
        super().__init__(message)
        self.kind = kind


class ParseError(ValueError):
    """A text that is not a move, a position or a game.

    `kind` is "syntax", "illegal_move", "impossible", "wrong_game", "newer_version" or "too_large".
    `line` and `ply` count from 1, and are None where they do not apply.
    """

    def __init__(
        self, message: str, kind: str = "syntax", line: int | None = None, ply: int | None = None
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.line = line
        self.ply = ply


class ParseWarning(UserWarning):
    """A text was read, but a part of it was skipped, or it may have meant something else."""

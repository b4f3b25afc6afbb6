"""The games by their names."""

from ninefold._core import Five, Position, Ultimate


def empty_board(game: str, rules: str | None) -> Position:
    if game == "ultimate":
        return Ultimate() if rules is None else Ultimate(rules)
    if game != "five":
        raise ValueError(f"unknown game {game!r}: expected one of five, ultimate")
    if rules is not None:
        raise ValueError("rules are only for ultimate")
    return Five()

"""Positions as text and as pictures."""

from ninefold._core import Move, Position, Ultimate

SQUARE = 32
GAP = 8
"""Around each small board."""

INK = {"X": "#1467c6", "O": "#c65a00"}
TILE = {"X": "#e6f1fe", "O": "#ffefdd", "tied": "#efebe2", "open": "#fffefb"}
TRAY = "#ded8ca"
HINT = "#5d6674"


def as_text(position: Position) -> str:
    """The grid, and below it whose turn it is. Ultimate has the owners of its boards beside it."""
    marks = [position.mark(square) or "." for square in position.MOVES]
    rows = [marks[first : first + position.SIZE] for first in range(0, len(marks), position.SIZE)]
    if not isinstance(position, Ultimate):
        return "\n".join([*map(" ".join, rows), _status(position)])

    lines = [" | ".join(" ".join(row[i : i + 3]) for i in (0, 3, 6)) for row in rows]
    owners = [{"open": ".", "tied": "="}.get(state, state) for state in position.boards]
    if set(owners) != {"."}:
        for row in range(3):
            lines[3 + row] += "     " + " ".join(owners[3 * row : 3 * row + 3])
    rule = "------+-------+------"
    return "\n".join([*lines[:3], rule, *lines[3:6], rule, *lines[6:], _status(position)])


def as_svg(position: Position) -> str:
    """The grid, with the text of each legal move on its square."""
    width = _corner(position, position.SIZE - 1) + SQUARE + GAP
    height, status = width + 20, _status(position)
    legal = set(position.legal_moves())
    shapes = [_square(position, square, square in legal) for square in position.MOVES]
    if isinstance(position, Ultimate):
        for board, state in enumerate(position.boards):
            if state in INK:
                x, y = (_corner(position, 3 * n) for n in (board % 3, board // 3))
                shapes.append(f'<g opacity="0.3">{_mark(state, x, y, 3 * SQUARE)}</g>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="12" '
        f'text-anchor="middle"><title>{status}</title>'
        f'<rect width="{width}" height="{height}" rx="6" fill="{TRAY}"/>{"".join(shapes)}'
        f'<text x="{width / 2}" y="{height - 9}" fill="#1d2430">{status}</text></svg>'
    )


def _status(position: Position) -> str:
    if position.is_game_over():
        status = f"{position.winner} has won" if position.winner else "Drawn"
    else:
        status = f"{position.turn} to move"
        if isinstance(position, Ultimate):
            status += " anywhere" if position.target is None else f" on board {position.target}"
    return f"{status} ({position.rules} rules)" if isinstance(position, Ultimate) else status


def _corner(position: Position, index: int) -> int:
    """Where the row or the column with this index starts."""
    gaps = 1 + index // 3 if isinstance(position, Ultimate) else 1
    return index * SQUARE + gaps * GAP


def _square(position: Position, square: Move, is_legal: bool) -> str:
    x, y = _corner(position, square.column), _corner(position, square.row)
    state = "open"
    if isinstance(position, Ultimate) and square.board is not None:
        state = position.boards[square.board]
    side = SQUARE - 2
    tile = f'<rect x="{x + 1}" y="{y + 1}" width="{side}" height="{side}" fill="{TILE[state]}"/>'
    if holder := position.mark(square):
        return tile + _mark(holder, x, y, SQUARE)
    middle = f'x="{x + SQUARE // 2}" y="{y + SQUARE // 2 + 4}"'
    return tile + (f'<text {middle} fill="{HINT}">{square}</text>' if is_legal else "")


def _mark(side: str, x: int, y: int, size: int) -> str:
    x, y, radius = x + size // 2, y + size // 2, size // 4
    pen = f'fill="none" stroke="{INK[side]}" stroke-width="{size // 10}" stroke-linecap="round"'
    if side == "O":
        return f'<circle cx="{x}" cy="{y}" r="{radius + 1}" {pen}/>'
    left, right, top, bottom = x - radius, x + radius, y - radius, y + radius
    return f'<path d="M{left} {top}L{right} {bottom}M{right} {top}L{left} {bottom}" {pen}/>'

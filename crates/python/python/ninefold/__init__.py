"""Ultimate tic-tac-toe and four in a row on 5×5: the rules, a strong engine and a solver.

>>> position = Ultimate("standard").play("44")
>>> str(position.legal_moves()[0])
'40'
>>> Engine().search(position, nodes=10_000).best_move in position.legal_moves()
True

The PettingZoo environment is in `ninefold.pettingzoo`.
"""

from ninefold._batch import analyze_many, search_many, solve_many
from ninefold._core import (
    LEVELS,
    RULES,
    Ai,
    Engine,
    Five,
    Move,
    Node,
    Position,
    Record,
    Ultimate,
    __version__,
    parse_games,
    read_games,
    write_games,
)
from ninefold._errors import IllegalMoveError, ParseError, ParseWarning
from ninefold._rating import LevelResult, Rating, rate
from ninefold._results import (
    Analysis,
    Line,
    OpeningMove,
    Review,
    ReviewedMove,
    Score,
    Side,
    Solution,
)
from ninefold._symmetry import symmetries

__all__ = [
    "LEVELS",
    "RULES",
    "Ai",
    "Analysis",
    "Engine",
    "Five",
    "IllegalMoveError",
    "LevelResult",
    "Line",
    "Move",
    "Node",
    "OpeningMove",
    "ParseError",
    "ParseWarning",
    "Position",
    "Rating",
    "Record",
    "Review",
    "ReviewedMove",
    "Score",
    "Side",
    "Solution",
    "Ultimate",
    "__version__",
    "analyze_many",
    "parse_games",
    "rate",
    "read_games",
    "search_many",
    "solve_many",
    "symmetries",
    "write_games",
]

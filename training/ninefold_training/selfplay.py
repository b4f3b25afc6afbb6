"""The teacher's games against itself, looking one ply ahead."""

from dataclasses import dataclass

import torch
from torch import Tensor

from .examples import Examples
from .game import RULE_SET, Game
from .teacher import Teacher

#: How many games keep a GPU busy.
GAMES = 1 << 16
#: The longest random opening, in plies.
_MAX_OPENING = 8
#: Moves whose chances differ by about this much take turns at being played.
_TEMPERATURE = 0.01
#: A move whose chance is this much below another's is taught as e times less likely to be best.
_POLICY_TEMPERATURE = 0.03


@dataclass
class Ply:
    """One move in each game."""

    positions: Tensor
    #: The mover's chance after each of the 81 moves, or minus infinity if it is not legal.
    worth: Tensor
    #: The mover's chance after the best move, and after the one that was played.
    best: Tensor
    played: Tensor
    #: Whether the same game is there in the next ply.
    goes_on: Tensor
    #: Every position after a legal move that a search would evaluate, and its mover's chance.
    children: Tensor
    chances: Tensor


class Games:
    """Games that move in step. One that ends is followed by a new one, under the same rules."""

    def __init__(self, game: Game, rules: Tensor) -> None:
        self._game = game
        self._positions = game.start(rules)
        self._opening_left = self._openings()

    def advance(self, teacher: Teacher) -> Ply:
        game, positions = self._game, self._positions
        parents, moves = game.legal_moves(positions).nonzero(as_tuple=True)
        children = game.play(positions[parents], moves)
        known = game.points(children)
        known = torch.where(known.isnan() & game.wins_at_once(children), 1.0, known)
        unknown = known.isnan().nonzero()[:, 0]
        children = children[unknown]
        chances = teacher.chances(game, children)

        worth = torch.full((len(positions), 81), -torch.inf, device=game.device)
        worth[parents, moves] = 1 - known.index_put((unknown,), chances)
        best = worth.amax(dim=1)
        chosen = self._choose(worth, best)

        after = game.play(positions, chosen)
        goes_on = game.points(after).isnan() & ~game.wins_at_once(after)
        self._positions = torch.where(goes_on[:, None], after, game.start(after[:, RULE_SET]))
        self._opening_left = torch.where(goes_on, self._opening_left - 1, self._openings())
        played = worth.gather(1, chosen[:, None])[:, 0]
        return Ply(positions, worth, best, played, goes_on, children, chances)

    def _choose(self, worth: Tensor, best: Tensor) -> Tensor:
        """Mostly one of the best moves.

        A search evaluates bad moves too, so the games need them. Letting the side that is ahead
        play most of them keeps a game a contest.
        """
        chance_to_stray = torch.where(best < 0.45, 0.04, torch.where(best < 0.7, 0.08, 0.3))
        strays = (torch.rand_like(best) < chance_to_stray) | (self._opening_left > 0)
        gumbel = -torch.empty_like(worth).exponential_().clamp(min=1e-9).log()
        return (worth + gumbel * torch.where(strays, 100.0, _TEMPERATURE)[:, None]).argmax(dim=1)

    def _openings(self) -> Tensor:
        return torch.randint_like(self._positions[:, 0], _MAX_OPENING + 1)


def returns(plies: list[Ply], hindsight: float) -> Tensor:
    """Labels for the positions of consecutive plies, as TD(lambda) has them.

    Each is the best move's chance, corrected by how the played move turned out, as far as that
    was as good as the best.
    """
    labels = [plies[-1].best]
    for ply in reversed(plies[:-1]):
        weight = hindsight * ply.goes_on * ((ply.played - ply.best) / (3 * _TEMPERATURE)).exp()
        labels.append((ply.best + weight * (1 - labels[-1] - ply.played)).clamp(0, 1))
    return torch.cat(labels[::-1])


def examples(game: Game, teacher: Teacher, rules: int, count: int, games: int = GAMES) -> Examples:
    """At least `count` positions that lie one move off the teacher's games, with its labels."""
    playing, parts = Games(game, torch.full((games,), rules, device=game.device)), []
    while count > 0:
        ply = playing.advance(teacher)
        policies = (ply.worth / _POLICY_TEMPERATURE).softmax(dim=1).half()
        parts.append(Examples(ply.children.short(), ply.chances, ply.positions.short(), policies))
        count -= len(ply.children)
    return Examples.joined(parts)

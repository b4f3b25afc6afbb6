"""Positions with the trainer's answers, against which the engine's integers are tested."""

from pathlib import Path

import torch

from .data import LOGIT
from .game import RULES, Game
from .model import Network

_COUNT = 64


@torch.no_grad()
def write(game: Game, network: Network, rules: str, path: Path) -> None:
    """Writes a table of random games of 1 to 64 plies, with each last position's score and the
    prior of its first legal move. A game that would end sooner stops a ply short."""
    positions = game.start(torch.full((_COUNT,), RULES.index(rules), device=game.device))
    games: list[list[str]] = [[] for _ in range(_COUNT)]
    for ply in range(_COUNT):
        moves = game.legal_moves(positions).float().multinomial(1)[:, 0]
        after = game.play(positions, moves)
        goes_on = game.points(after).isnan() & (torch.arange(_COUNT, device=game.device) >= ply)
        positions = torch.where(goes_on[:, None], after, positions)
        for index in goes_on.nonzero()[:, 0].tolist():
            games[index].append("{}{}".format(*divmod(int(moves[index]), 9)))

    logits, _, policies = network(game, positions, with_policy=_COUNT)
    priors = policies.gather(1, game.legal_moves(positions).byte().argmax(dim=1, keepdim=True))
    lines = (
        f"{' '.join(moves)}\t{round(logit * LOGIT)}\t{round(prior * LOGIT)}\n"
        for moves, logit, [prior] in zip(games, logits.tolist(), priors.tolist(), strict=True)
    )
    path.write_text("moves\tscore\tprior\n" + "".join(lines))

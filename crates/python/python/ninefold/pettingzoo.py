"""Both games as a PettingZoo environment. It needs the extra `ninefold[pettingzoo]`."""

import operator
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ninefold import Ai, Five, Position, Side, Ultimate
from ninefold._games import empty_board

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'{error}: install Ninefold with its extra, as "ninefold[pettingzoo]"', name=error.name
    ) from error

__all__ = ["Environment", "env"]

Observation: TypeAlias = dict[str, NDArray[np.int8]]

_SIDES: dict[str, Side] = {"player_0": "X", "player_1": "O"}


class Environment(AECEnv[str, Observation, SupportsIndex | None]):
    """A game in which `player_0` is X and `player_1` is O.

    With a level as `opponent`, the built-in AI answers within `step`, and the only agent is that of
    `side`. `time` is its seconds for a move at "max". The end rewards 1 for a win and -1 for a loss.
    An illegal action raises IllegalMoveError, and changes nothing.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 - PettingZoo declares it so
        "name": "ninefold_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    position: Position
    """The present position."""

    def __init__(
        self,
        game: str = "ultimate",
        *,
        rules: str | None = None,
        opponent: str | None = None,
        side: Side = "X",
        time: float | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.position = empty_board(game, rules)
        if side not in _SIDES.values():
            raise ValueError(f'side must be "X" or "O", not {side!r}')
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode must be "ansi", "human" or None, not {render_mode!r}')
        if opponent is not None:
            Ai(opponent, time=time)  # Refuses a wrong level now, rather than at its first move.
        elif side != "X" or time is not None:
            raise ValueError("side and time need an opponent")
        self.render_mode = render_mode
        self._empty, self._opponent, self._time = self.position, opponent, time
        self._rng = np.random.default_rng()

        self.possible_agents = [a for a in _SIDES if opponent is None or _SIDES[a] == side]
        actions = len(self.position.MOVES)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._space(agent) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        mask = self.position.action_mask()
        mask *= self.position.turn == _SIDES[agent]
        return {"observation": self.position.observation(_SIDES[agent]), "action_mask": mask}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts from `options["position"]`, or else the empty board or, in Five, a fair deal."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        start = (options or {}).get("position")
        if start is None:
            start = Five.deal(self._seed()) if isinstance(self._empty, Five) else self._empty
        elif not isinstance(start, type(self._empty)) or _rules(start) != _rules(self._empty):
            raise ValueError("the position to start from must have this game and these rules")
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._arrive_at(start)

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        moves = self.position.MOVES
        if action is None or not 0 <= operator.index(action) < len(moves):
            raise ValueError(f"the action must be from 0 to {len(moves) - 1}, not {action}")
        self._arrive_at(self.position.play(moves[action]))

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.position, end="\n\n")
        return str(self.position) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _arrive_at(self, position: Position) -> None:
        to_move = [agent for agent in self.agents if _SIDES[agent] == position.turn]
        if self._opponent is not None and not to_move and not position.is_game_over():
            # A new one for each move leaves no state that a copy of the environment would lack.
            ai = Ai(self._opponent, seed=self._seed(), time=self._time)
            position = position.play(ai.choose(position))
        self.position = position
        self.agent_selection = to_move[0] if to_move else self.agents[0]
        self.terminations = dict.fromkeys(self.agents, position.is_game_over())
        self.rewards = {agent: _reward(position, _SIDES[agent]) for agent in self.agents}
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _space(self, agent: str) -> spaces.Space[Any]:
        arrays = self.observe(agent).items()
        return spaces.Dict({key: spaces.Box(0, 1, array.shape, np.int8) for key, array in arrays})

    def _seed(self) -> int:
        return int(self._rng.integers(2**63))


def env(*args: Any, **kwargs: Any) -> AECEnv[str, Observation, SupportsIndex | None]:
    """An `Environment` with these arguments, wrapped to refuse calls that come before `reset`."""
    return OrderEnforcingWrapper(Environment(*args, **kwargs))


def _rules(position: Position) -> str | None:
    return position.rules if isinstance(position, Ultimate) else None


def _reward(position: Position, side: Side) -> int:
    return 0 if position.winner is None else 1 if position.winner == side else -1

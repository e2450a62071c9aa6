"""PettingZoo's parallel environment, in which the caller plays both seats of a game for two."""

import copy
from collections.abc import Mapping
from typing import Any

from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from pettingzoo import ParallelEnv

from ._games import Games
from ._options import GAMES_FOR_TWO, seed_of, whole_number
from ._spaces import observation_space

ByAgent = dict[str, Any]


class TricadeParallelEnv(ParallelEnv[str, Any, int]):  # type: ignore[misc]
    """A game for two. Each agent sees the game as if it sat in seat 0, so one policy can play both.

    The seats of a game are alike. So each agent has its own copy of the game, in which it has the
    first seat and its rival's actions are mirrored.
    """

    def __init__(self, game: str, render_mode: str | None, options: Mapping[str, Any]) -> None:
        if game not in GAMES_FOR_TWO:
            raise ValueError(f"the games for two are {', '.join(GAMES_FOR_TWO)}, not {game!r}")
        for name in options.keys() - {"window", "wrap", "observation"}:
            raise ValueError(f"{name} is no option here; use render_mode, window or observation")
        self.possible_agents = ["player_0", "player_1"]
        self.agents: list[str] = []
        self._games = {
            agent: Games(game, options, render_mode, plays_both_seats=True)
            for agent in self.possible_agents
        }
        first = self._games["player_0"]
        facts = first.batch.space()
        self.metadata = {
            **first.metadata(),
            "name": f"tricade_{game}_v0",
            "is_parallelizable": True,
        }
        self.render_mode = render_mode
        self.action_names: list[str] = facts["actions"]
        self.observation_spaces = {agent: observation_space(facts) for agent in self._games}
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self._games
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        """Begins a game. `options` is ignored, as PettingZoo's test of the interface requires."""
        if seed is None and not self._games["player_0"].has_begun:
            self._games["player_0"].reset({0: None}, None, seeding.np_random()[0])
            seed = self._games["player_0"].batch.next_seeds()[0]
        observations, infos = {}, {}
        for agent, games in self._games.items():
            games.reset({0: None if seed is None else seed_of(seed)}, None, None)
            observations[agent], infos[agent] = games.batch.observe_one()
        self.agents = list(self.possible_agents)
        return observations, infos

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        """Plays both agents' actions at once."""
        if not self.agents:
            raise ResetNeeded("call reset first")
        if actions.keys() != self._games.keys():
            raise ValueError("a step needs an action for player_0 and one for player_1")
        count = len(self.action_names)
        first, second = (
            whole_number("an action", actions[agent], 0, count) for agent in self.agents
        )
        both_seats = {"player_0": first + count * second, "player_1": second + count * first}
        observations, rewards, terminations, truncations, infos = {}, {}, {}, {}, {}
        for agent, games in self._games.items():
            (
                observations[agent],
                rewards[agent],
                terminations[agent],
                truncations[agent],
                infos[agent],
            ) = games.batch.step_one(both_seats[agent])
        if terminations["player_0"]:
            self.agents = []
        return observations, rewards, terminations, truncations, infos

    def clone(self, seed: int | None = None) -> "TricadeParallelEnv":
        """Returns a copy of the environment. With a seed, the copy has another future."""
        twin = copy.copy(self)
        twin.agents = list(self.agents)
        twin._games = {agent: games.clone(seed) for agent, games in self._games.items()}
        return twin

    def expert_action(self, agent: str) -> int:
        """Returns the action that the hard bot would choose for an agent."""
        if agent not in self._games:
            raise ValueError(f"{agent!r} is no agent; use player_0 or player_1")
        return self._games[agent].begun().expert_actions()[0]

    def render(self) -> Any:
        """Returns the game as text or as pixels, as `player_0` sees it."""
        mode = self.render_mode
        return None if mode is None else self._games["player_0"].render(mode, 0)

    def replay(self) -> str:
        """Returns the game so far as the text of a replay, for `tricade watch`."""
        return self._games["player_0"].begun().replay(0)

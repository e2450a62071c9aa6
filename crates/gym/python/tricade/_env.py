"""The Gymnasium environment that plays one game at a time."""

import copy
from typing import TYPE_CHECKING, Any

import gymnasium
from gymnasium import spaces

from ._games import RENDER_MODES, USUAL_FPS, Games, OwnGenerator
from ._options import Options, seed_of
from ._spaces import observation_space

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class TricadeEnv(OwnGenerator, gymnasium.Env[Any, Any]):
    """An environment for one of the games. `gymnasium.make` wraps it in a time limit."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": USUAL_FPS}

    def __init__(
        self, game: str, render_mode: str | None = None, **options: "Unpack[Options]"
    ) -> None:
        self._games = Games(game, options, render_mode)
        facts = self._games.batch.space()
        self.metadata = self._games.metadata()
        self.render_mode = render_mode
        self.action_names: list[str] = facts["actions"]
        self.observation_space = observation_space(facts)
        self.action_space = spaces.Discrete(len(self.action_names))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Begins the game that `tricade play --seed` gives, or the next game if `seed` is None.

        `options` may choose this episode's `maze`, `level` or `level_seed`.
        """
        super().reset(seed=None if seed is None else seed_of(seed))
        self._reset_games({0: seed}, options, self.np_random)
        return self._games.batch.observe_one()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Plays one action."""
        try:
            return self._games.begun().step_one(action)
        except (TypeError, OverflowError):
            last = len(self.action_names) - 1
            raise ValueError(f"{action!r} is no action; they go from 0 to {last}") from None

    def clone(self, seed: int | None = None) -> "Self":
        """Returns a copy that goes on exactly as this environment would.

        With a seed, the copy has other random numbers, and so another future.
        """
        twin = object.__new__(type(self))
        attributes = {**self.__dict__, "_games": self._games.clone(seed)}
        if self._has_new_generator:
            attributes["_np_random"] = copy.deepcopy(self._np_random)
        object.__setattr__(twin, "__dict__", attributes)
        return twin

    def expert_action(self) -> int:
        """Returns an action that plays well. The expert does not know the game's random numbers."""
        return self._games.begun().expert_actions()[0]

    def render(self) -> Any:
        """Returns the game as text or as pixels, depending on `render_mode`."""
        return None if self.render_mode is None else self._games.render(self.render_mode, 0)

    def replay(self) -> str:
        """Returns the episode so far as the text of a replay, for `tricade watch`."""
        return self._games.begun().replay(0)

"""The native batch of episodes, with what every kind of environment needs around it."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ._native import Batch
from ._options import BLANK_ARGUMENTS, arguments_of, level_name, seed_of

RENDER_MODES = ["ansi", "rgb_array"]
# The frames a second of a game whose steps take no fixed time, such as a game in turns.
USUAL_FPS = 8
TICKS_PER_SECOND = 60
# Random seeds stay below this limit, so that JSON readers hold them exactly.
RANDOM_SEED_LIMIT = 2**53
RESET_OPTIONS = ("maze", "level", "level_seed")

Frame = str | NDArray[np.uint8]


class Games:
    """Episodes of one game. `settings` are the arguments of a batch that are not options."""

    __slots__ = ("arguments", "batch", "has_begun")

    def __init__(
        self,
        game: str,
        options: Mapping[str, Any],
        render_mode: str | None = None,
        count: int = 1,
        **settings: Any,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is ansi or rgb_array, not {render_mode!r}")
        self.arguments = {**arguments_of(game, options), **settings}
        self.batch = Batch(game, self.arguments, count)
        self.has_begun = False

    def metadata(self) -> dict[str, Any]:
        """Returns Gymnasium's metadata, whose frame rate shows the game at its real speed."""
        ticks = self.batch.space()["step_ticks"]
        fps = TICKS_PER_SECOND / ticks if ticks else USUAL_FPS
        return {"render_modes": RENDER_MODES, "render_fps": fps}

    def reset(
        self,
        seeds: dict[int, int | None],
        options: Mapping[str, Any] | None,
        random: np.random.Generator | None,
    ) -> None:
        """Resets the episodes at these indices.

        A missing seed is drawn from `random`, or without that is derived from the previous seed.
        """
        level_seed, chosen = self._choice(options or {})
        following = self.batch.next_seeds()
        if random is not None:
            following = random.integers(RANDOM_SEED_LIMIT, size=len(following)).tolist()
        all_seeds: list[int | None] = [None] * len(following)
        for index, seed in seeds.items():
            all_seeds[index] = following[index] if seed is None else seed_of(seed)
        self.batch.reset(all_seeds, level_seed, chosen)
        self.has_begun = True

    def _choice(self, options: Mapping[str, Any]) -> tuple[int | None, dict[str, Any] | None]:
        """Returns the seed or the arguments of the level that the options of `reset` choose."""
        for name in options.keys() - RESET_OPTIONS:
            raise ValueError(f"{name} is no option of reset; use {', '.join(RESET_OPTIONS)}")
        given = [(name, value) for name, value in options.items() if value is not None]
        if not given:
            return None, None
        if len(given) > 1:
            raise ValueError(f"reset takes only one of {', '.join(RESET_OPTIONS)}")
        ((name, value),) = given
        if name == "level_seed":
            return seed_of(value, name), None
        return None, {**self.arguments, "maze": None, "level": None, name: level_name(name, value)}

    def begun(self) -> Batch:
        """Returns the batch. Raises `ResetNeeded` if no episode has begun yet."""
        if not self.has_begun:
            raise ResetNeeded("call reset first")
        return self.batch

    def clone(self, seed: int | None) -> "Games":
        """Returns a copy of a single episode. With a seed, the copy has another future."""
        twin = Games.__new__(Games)
        twin.arguments, twin.has_begun = self.arguments, True
        twin.batch = self.begun().clone_one(None if seed is None else seed_of(seed))
        return twin

    def render(self, mode: str, index: int) -> Frame:
        """Returns one episode as text or as pixels."""
        if mode == "ansi":
            return self.begun().text(index)
        height, width, colors = self.begun().pixels(index)
        return np.frombuffer(colors, np.uint8).reshape(height, width, 3).copy()

    def __getstate__(self) -> tuple[Any, ...]:
        return self.arguments, self.has_begun, self.batch.saved()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        arguments, self.has_begun, (setups, episodes) = state
        # The first format of a pickle has one setup, fewer arguments, and only seeds and actions.
        if isinstance(setups, str):
            arguments = {**BLANK_ARGUMENTS, **arguments, "is_vector": arguments["resets_itself"]}
            setups = [setups]
            episodes = [(seed, list(actions), [], None, None) for seed, actions in episodes]
        self.arguments = arguments
        self.batch = Batch.restored(setups, arguments, episodes)


class OwnGenerator:
    """Makes the next reset without a seed use a generator that the user has put in `np_random`."""

    _games: Games
    _has_new_generator = False

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, value)
        if name == "np_random":
            self._has_new_generator = True

    def _reset_games(
        self,
        seeds: dict[int, int | None],
        options: Mapping[str, Any] | None,
        generator: np.random.Generator,
    ) -> None:
        """Resets these episodes. Missing seeds come from the generator only while it is new."""
        is_new = self._has_new_generator or not self._games.has_begun
        self._games.reset(seeds, options, generator if is_new else None)
        self._has_new_generator = False

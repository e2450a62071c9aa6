"""The options, native batch and arrays that the single and vector environments both use."""

import numbers
import os
from typing import Any, TypedDict

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ._native import Batch

RENDER_MODES = ["ansi", "rgb_array"]
RENDER_FPS = 8
# Random seeds stay below this limit, so that JSON readers hold them exactly.
SEED_LIMIT = 2**53

Frame = str | NDArray[np.uint8]


class Options(TypedDict, total=False):
    """The keyword arguments of an environment. Each game accepts only some of them."""

    maze: str | os.PathLike[str]
    level: int | str | os.PathLike[str]
    ghosts: str
    challenge: bool
    ticks_per_step: int
    sticky_actions: float
    window: int
    hand: bool


_DEFAULTS: dict[str, Options] = {
    "pacman": {"maze": "classic", "ghosts": "restless"},
    "turns": {"maze": "classic", "ghosts": "restless"},
    "mines": {"challenge": True},
}


def whole_number(name: str, value: object, least: int, limit: int = 2**31) -> int:
    """Returns the value as an `int`. Raises `ValueError` unless `least <= value < limit`."""
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    if not least <= int(value) < limit:
        raise ValueError(f"{name} must be from {least} to {limit - 1}, not {value}")
    return int(value)


def _arguments(game: str, options: Options) -> dict[str, Any]:
    """Checks the options' types and fills in the defaults. The native code checks the values."""
    given = {name: value for name, value in options.items() if value is not None}
    for name in given.keys() - Options.__annotations__.keys():
        raise ValueError(f"{name} is no option; use {', '.join(Options.__annotations__)}")
    chosen: dict[str, Any] = {**_DEFAULTS.get(game, {}), **given}
    arguments: dict[str, Any] = dict.fromkeys(Options.__annotations__)
    arguments.update(challenge=False, hand=False, sticky_actions=0.0)
    for name, value in chosen.items():
        if name in ("ticks_per_step", "window"):
            arguments[name] = whole_number(name, value, 1)
        elif name == "level" and isinstance(value, int | np.integer):
            arguments[name] = str(value)
        elif name in ("maze", "level", "ghosts") and isinstance(value, str | os.PathLike):
            arguments[name] = os.fspath(value)
        elif name in ("challenge", "hand") and isinstance(value, bool):
            arguments[name] = value
        elif name == "sticky_actions" and isinstance(value, numbers.Real):
            arguments[name] = float(value)
        else:
            raise ValueError(f"{value!r} is no value for {name}")
    return arguments


class Games:
    """Episodes of one game. The arrays are views of memory that each native step writes to."""

    def __init__(
        self,
        game: str,
        options: Options,
        render_mode: str | None,
        *,
        count: int = 1,
        max_steps: int | None = None,
        resets_itself: bool = False,
        threads: int = 1,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is ansi or rgb_array, not {render_mode!r}")
        self._arguments = _arguments(game, options)
        self._arguments.update(max_steps=max_steps, resets_itself=resets_itself, threads=threads)
        self.has_begun = False
        self._use_batch(Batch(game, self._arguments, count))

    def _use_batch(self, batch: Batch) -> None:
        self.batch = batch
        shape, high, self.action_names = batch.space()
        self.observation_space: spaces.Box[Any]
        if high is None:
            self.observation_space = spaces.Box(-1.0, 1.0, shape, np.float32)
        else:
            self.observation_space = spaces.Box(0, high, shape, np.uint8)
        cells = batch.observations.view(np.float32 if high is None else np.uint8)
        self.observations: NDArray[Any] = cells.reshape(-1, *shape)
        # A step only patches the last observation, so a change made by the caller would persist.
        self.observations.flags.writeable = False
        self.masks = batch.masks.reshape(len(self.observations), -1)
        has_mask = np.ones(len(self.observations), np.bool_)
        ends = batch.terminations, batch.truncations
        self.outputs: list[NDArray[Any]]
        self.outputs = [self.observations, batch.rewards, *ends, self.masks, has_mask]

    def reset(self, seeds: dict[int, int | None], random: np.random.Generator) -> None:
        """Resets the episodes at these indices. A missing seed is derived from the previous one."""
        if self.has_begun:
            following = self.batch.next_seeds()
        else:
            following = random.integers(SEED_LIMIT, size=len(self.observations)).tolist()
        chosen: list[int | None] = [None] * len(following)
        for index, seed in seeds.items():
            chosen[index] = (
                following[index] if seed is None else whole_number("seed", seed, 0, 2**64)
            )
        self.batch.reset(chosen)
        self.has_begun = True

    def begun(self) -> Batch:
        """Returns the batch. Raises `ResetNeeded` if no episode has begun yet."""
        if not self.has_begun:
            raise ResetNeeded("call reset first")
        return self.batch

    def render(self, mode: str, index: int) -> Frame:
        """Returns one episode as text or as pixels."""
        if mode == "ansi":
            return self.begun().text(index)
        height, width, colors = self.begun().pixels(index)
        return np.frombuffer(colors, np.uint8).reshape(height, width, 3).copy()

    def __getstate__(self) -> tuple[Any, ...]:
        return self._arguments, self.has_begun, self.batch.saved()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._arguments, self.has_begun, (setup, histories) = state
        # An older pickle lacks the newer options, and holds its actions as bytes.
        self._arguments.setdefault("hand", False)
        histories = [(seed, list(actions)) for seed, actions in histories]
        self._use_batch(Batch.restored(setup, self._arguments, histories))

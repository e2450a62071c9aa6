"""The vector environment, which steps many games in one native call."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._games import RENDER_MODES, USUAL_FPS, Games, OwnGenerator
from ._options import STEP_LIMITS, Options, seed_of, whole_number
from ._spaces import Array, map_arrays, observation_space, observations_in

if TYPE_CHECKING:
    from typing_extensions import Unpack

Info = dict[str, Any]
# As with `gymnasium.make`, this value of `max_episode_steps` means no limit.
NO_LIMIT = -1


class TricadeVectorEnv(OwnGenerator, VectorEnv[Any, Any, Array]):
    """Many games, with the results that `SyncVectorEnv` gives. `gymnasium.make_vec` creates it.

    With `copy=False`, each step writes into the observations that the previous step returned.
    `disable_env_checker` changes nothing, because Gymnasium has no checker for a batch.
    """

    metadata = {
        "render_modes": RENDER_MODES,
        "render_fps": USUAL_FPS,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }
    autoreset_mode = AutoresetMode.NEXT_STEP
    _resets_in_same_step = False
    # Which episodes wait for the caller to reset them, if nothing is reset by itself.
    _has_ended: Array | None = None

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        max_episode_steps: int | None = NO_LIMIT,
        render_mode: str | None = None,
        copy: bool = True,
        num_threads: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        disable_env_checker: bool | None = None,
        **options: "Unpack[Options]",
    ) -> None:
        max_steps = STEP_LIMITS.get(game)
        if max_episode_steps == NO_LIMIT:
            max_steps = None
        elif max_episode_steps is not None:
            max_steps = whole_number("max_episode_steps", max_episode_steps, 1)
        self.num_envs = whole_number("num_envs", num_envs, 1)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self._games = Games(
            game,
            options,
            render_mode,
            self.num_envs,
            is_vector=True,
            max_steps=max_steps,
            resets_itself=self.autoreset_mode == AutoresetMode.NEXT_STEP,
            threads=whole_number("num_threads", num_threads, 1),
        )
        facts = self._games.batch.space()
        self.metadata = {**self._games.metadata(), "autoreset_mode": self.autoreset_mode}
        self.copy = copy
        self.render_mode = render_mode
        self.action_names: list[str] = facts["actions"]
        self.single_observation_space = observation_space(facts)
        self.single_action_space = spaces.Discrete(len(self.action_names))
        self.observation_space = observation_space(facts, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._resets_in_same_step = self.autoreset_mode == AutoresetMode.SAME_STEP
        if self.autoreset_mode == AutoresetMode.DISABLED:
            self._has_ended = np.zeros(self.num_envs, np.bool_)
        self._view_memory()

    def _view_memory(self) -> None:
        facts, (planes, values) = self._games.batch.space(), self._games.batch.arrays
        self._is_patched: bool = facts["is_patched"]
        planes = planes.view()
        # A step only patches these planes, so a change made by the caller would persist.
        planes.flags.writeable = not self._is_patched
        self._observations = observations_in(facts, planes, values)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Any, Info]:
        """Resets environment i with `seed + i`. `options["reset_mask"]` selects which to reset.

        The other options are those of a single environment.
        """
        seeds: Sequence[int | None] = [None] * self.num_envs
        if isinstance(seed, Sequence):
            seeds = seed
        elif seed is not None:
            first = seed_of(seed)
            super().reset(seed=first)
            seeds = range(first, first + self.num_envs)
        options = dict(options or {})
        is_chosen = np.asarray(options.pop("reset_mask", [True] * self.num_envs), np.bool_)
        if len(seeds) != self.num_envs or is_chosen.shape != (self.num_envs,):
            raise ValueError(f"seed and reset_mask need {self.num_envs} entries each")
        if not is_chosen.all():
            self._games.begun()
        chosen = {index: seeds[index] for index in np.flatnonzero(is_chosen).tolist()}
        self._reset_games(chosen, options, self.np_random)
        if self._has_ended is not None:
            self._has_ended[is_chosen] = False
        info = _only(is_chosen, self._games.batch.info_of_all())
        if self._is_patched and not self.copy:
            return map_arrays(self._watched, self._observations), info
        return self._observe(), info

    def _observe(self) -> Any:
        return map_arrays(np.ndarray.copy, self._observations) if self.copy else self._observations

    def _watched(self, array: Array) -> Array:
        """Returns an array that switches this environment to `copy=True` if it is used as `out`."""
        watched = array.view(_Watched)
        watched.on_output = lambda: setattr(self, "copy", True)
        return watched

    def step(self, actions: Any) -> tuple[Any, Array, Array, Array, Info]:
        """Plays one action in each environment. `autoreset_mode` says when an ended one resets."""
        batch = self._games.begun()
        if self._has_ended is not None and self._has_ended.any():
            raise ResetNeeded("an episode has ended; call reset with a reset_mask")
        try:
            rewards, terminations, truncations, info = batch.step_all(actions)
        except TypeError:  # The native step accepts only a contiguous array of int64.
            rewards, terminations, truncations, info = batch.step_all(self._as_int64(actions))
        if self._has_ended is not None:
            self._has_ended = terminations | truncations
        elif self._resets_in_same_step:
            info = self._reset_now(terminations | truncations, info)
        return self._observe(), rewards, terminations, truncations, info

    def _as_int64(self, actions: Any) -> NDArray[np.int64]:
        array = np.asarray(actions)
        if array.ndim != 1 or array.dtype.kind not in "iu":
            raise ValueError(f"the actions must be {self.num_envs} whole numbers")
        return array.astype(np.int64, order="C")

    def _reset_now(self, has_ended: Array, info: Info) -> Info:
        """Resets the episodes that have ended. Returns the `info` that holds their last steps."""
        ended = np.flatnonzero(has_ended).tolist()
        if not ended:
            return info
        final_observations = np.full(self.num_envs, None, object)
        for index in ended:
            final_observations[index] = self._copy_of_observation(index)
        self._games.reset(dict.fromkeys(ended), None, None)
        return {
            **self._games.batch.info_of_all(),
            "final_obs": final_observations,
            "_final_obs": has_ended,
            "final_info": _only(has_ended, info),
            "_final_info": has_ended.copy(),
        }

    def _copy_of_observation(self, index: int) -> Any:
        return map_arrays(lambda array: np.array(array[index]), self._observations)

    def expert_action(self) -> NDArray[np.int64]:
        """Returns an action that plays well for each environment."""
        return np.array(self._games.begun().expert_actions(), np.int64)

    def render(self) -> Any:
        """Returns each game as text or as pixels, depending on `render_mode`."""
        mode = self.render_mode
        if mode is None:
            return None
        return tuple(self._games.render(mode, index) for index in range(self.num_envs))

    def replay(self, index: int = 0) -> str:
        """Returns one environment's episode so far as the text of a replay, for `tricade watch`."""
        return self._games.begun().replay(whole_number("index", index, 0, self.num_envs))

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_observations"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._view_memory()


class _Watched(np.ndarray[Any, Any]):
    """The read-only observations of a reset, which notice a wrapper that wants to write over them.

    `VectorizeTransformObservation` stacks its results with the observations as `out`. Such a call
    gets a new array, and the environment returns copies from then on.
    """

    on_output: Callable[[], None] | None = None

    def __array_function__(self, function: Any, types: Any, arguments: Any, keywords: Any) -> Any:
        out = keywords.get("out")
        if function is np.stack and isinstance(out, _Watched) and out.on_output:
            out.on_output()
            return np.asarray(function(*arguments, **{**keywords, "out": np.empty_like(out)}))
        return super().__array_function__(function, types, arguments, keywords)


def _only(is_chosen: Array, info: Info) -> Info:
    """Returns a batch's `info` without the entries of the environments that are not chosen."""
    kept = {}
    for key in [key for key in info if not key.startswith("_")]:
        has_key = info[f"_{key}"] & is_chosen
        if has_key.any():
            info[key][~has_key] = 0
            kept.update({key: info[key], f"_{key}": has_key})
    return kept

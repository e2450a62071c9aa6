"""Turns a replay into observations and actions, for an agent to imitate."""

import os
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._native import steps_of_replay
from ._options import arguments_of, whole_number
from ._spaces import observations_in

OPTIONS = (
    "window",
    "wrap",
    "observation",
    "ticks_per_step",
    "sticky_actions",
    "hand",
    "reward",
    "maze",
    "level",
    "ghosts",
)


@dataclass(frozen=True)
class Demonstration:
    """A recorded game as the steps of an environment.

    `actions[i]` was chosen in `observations[i]`, and earned `rewards[i]`. The observations and the
    masks have one more row, for the end.
    """

    game: str
    observations: Any
    action_masks: NDArray[np.int8]
    actions: NDArray[np.int64]
    rewards: NDArray[np.float64]
    terminated: bool
    won: bool


def demonstration(
    replay: str | os.PathLike[str], *, seat: int = 0, **options: Any
) -> Demonstration:
    """Returns the steps of a replay, which is a file, a share code, or the text of a replay.

    The options are those of the environment that decide its steps and observations. In a game for
    two, `seat` says whose steps these are.
    """
    for name in options.keys() - OPTIONS:
        raise ValueError(f"{name} is no option of demonstration; use {', '.join(OPTIONS)}")
    steps = steps_of_replay(replay, arguments_of("", options), whole_number("seat", seat, 0, 2))
    return Demonstration(
        game=steps["game"],
        observations=observations_in(steps["space"], steps["planes"], steps["values"]),
        action_masks=steps["masks"].reshape(len(steps["actions"]) + 1, -1),
        actions=steps["actions"],
        rewards=steps["rewards"],
        terminated=steps["terminated"],
        won=steps["won"],
    )

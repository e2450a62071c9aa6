"""Describes observations to Gymnasium, and shapes flat memory into observations.

An observation has planes, or values, or a dictionary of both. `facts` is the native code's
description of them.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Array = NDArray[Any]
Facts = dict[str, Any]


def _parts(facts: Facts, planes: Callable[[], Any], values: Callable[[], Any]) -> Any:
    """Returns the part that an observation has, or a dictionary of both parts."""
    if not facts["values"]:
        return planes()
    return {"features": values(), "planes": planes()} if all(facts["planes"]) else values()


def observation_space(facts: Facts, count: int | None = None) -> spaces.Space[Any]:
    """Returns the space of one observation, or of a batch of `count` observations."""
    parts = _parts(
        facts,
        lambda: _batched(spaces.Box(0, facts["high"], tuple(facts["planes"]), np.uint8), count),
        lambda: _batched(spaces.Box(-1.0, 1.0, (facts["values"],), np.float32), count),
    )
    space: spaces.Space[Any] = spaces.Dict(parts) if isinstance(parts, dict) else parts
    return space


def observations_in(facts: Facts, planes: Array, values: Array) -> Any:
    """Returns views of flat planes and values as a batch of observations."""
    return _parts(
        facts,
        lambda: planes.reshape(-1, *facts["planes"]),
        lambda: values.reshape(-1, facts["values"]),
    )


def map_arrays(change: Callable[[Array], Array], observations: Any) -> Any:
    """Applies a function to an observation's array, or to each of its arrays."""
    if isinstance(observations, dict):
        return {key: change(array) for key, array in observations.items()}
    return change(observations)


def _batched(space: "spaces.Box[Any]", count: int | None) -> "spaces.Box[Any]":
    """Works like `batch_space`, but without its four full-size arrays of bounds, to save memory."""
    if count is not None:
        space._shape = (count, *space.shape)
        for bounds in ("low", "high", "bounded_below", "bounded_above"):
            setattr(space, bounds, np.broadcast_to(getattr(space, bounds), space.shape))
    return space

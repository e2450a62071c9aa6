"""The options of an environment, and the checks on their types. The native code checks values."""

import numbers
import os
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

import numpy as np

Name = str | os.PathLike[str]

SEED_LIMIT = 2**64
# Each game's name, and the step at which its episodes are truncated unless they end by themselves.
STEP_LIMITS = {
    "pacman": 4_500,
    "rush": None,
    "turns": 2_000,
    "monsters": 4_500,
    "heist": 200,
    "mines": 1_000,
    "sapper": None,
    "tag": None,
    "scapegoat": None,
    "duel": None,
}
GAMES_FOR_TWO = ("tag", "scapegoat", "duel")


class Options(TypedDict, total=False):
    """The keyword arguments of an environment. Each game accepts only some of them."""

    maze: Name | Sequence[Name]
    level: int | Name | Sequence[int | Name]
    num_levels: int
    start_level: int
    par_range: tuple[int, int]
    ghosts: str
    lives: int
    challenge: bool
    hand: bool
    opponent: str
    ticks_per_step: int
    sticky_actions: float
    window: int
    wrap: bool
    observation: str
    reward: str


# What the native code gets for an option that is not given, and for the settings of a batch.
BLANK_ARGUMENTS: dict[str, Any] = {
    **dict.fromkeys(Options.__annotations__),
    "challenge": False,
    "hand": False,
    "wrap": False,
    "sticky_actions": 0.0,
    "plays_both_seats": False,
    "is_vector": False,
    "max_steps": None,
    "resets_itself": False,
    "threads": 1,
}
_DEFAULTS: dict[str, Options] = {
    "pacman": {"maze": "classic", "ghosts": "restless"},
    "turns": {"maze": "classic", "ghosts": "restless"},
    "mines": {"challenge": True},
}
_WORDS = {"observation": ("default", "full"), "reward": ("score", "progress")}
_SET_OPTIONS = {"num_levels", "start_level", "par_range"}


def whole_number(name: str, value: object, least: int, limit: int = 2**31) -> int:
    """Returns the value as an `int`. Raises `ValueError` unless `least <= value < limit`."""
    # A network often returns its action as an array without dimensions.
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    if isinstance(value, bool) or not isinstance(value, (int, np.integer)):
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    if not least <= int(value) < limit:
        raise ValueError(f"{name} must be from {least} to {limit - 1}, not {value}")
    return int(value)


def seed_of(value: object, name: str = "seed") -> int:
    # A search checks a seed for each clone, so the usual case comes first.
    if type(value) is int and 0 <= value < SEED_LIMIT:
        return value
    return whole_number(name, value, 0, SEED_LIMIT)


def level_name(name: str, value: object) -> str:
    """Returns one maze or level as the command line would have it."""
    if name == "level" and isinstance(value, int | np.integer) and not isinstance(value, bool):
        return str(value)
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    raise ValueError(f"{value!r} is no value for {name}")


def arguments_of(game: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the arguments for the native code, with the game's defaults filled in."""
    given = {name: value for name, value in options.items() if value is not None}
    for name in given.keys() - Options.__annotations__.keys():
        raise ValueError(f"{name} is no option; use {', '.join(Options.__annotations__)}")
    chosen: dict[str, Any] = {**_DEFAULTS.get(game, {})}
    if given.keys() & _SET_OPTIONS and game in ("pacman", "turns", "heist", "sapper"):
        chosen["maze" if "maze" in chosen else "level"] = "random"
    chosen.update(given)
    return {**BLANK_ARGUMENTS, **{name: _checked(name, value) for name, value in chosen.items()}}


def _checked(name: str, value: Any) -> Any:
    is_list = isinstance(value, list | tuple | range) or np.ndim(value) == 1
    if name in ("maze", "level"):
        return [level_name(name, one) for one in value] if is_list else level_name(name, value)
    if name in ("ticks_per_step", "window", "lives"):
        return whole_number(name, value, 1)
    if name == "num_levels":
        return whole_number(name, value, 0)
    if name == "start_level":
        return seed_of(value, name)
    if name == "par_range":
        if not is_list or isinstance(value, range) or len(value) != 2:
            raise ValueError(f"par_range is the lowest and the highest par, not {value!r}")
        return tuple(whole_number(name, par, 0) for par in value)
    if name in _WORDS:
        if not isinstance(value, str) or value not in _WORDS[name]:
            raise ValueError(f"{name} takes {' or '.join(_WORDS[name])}, not {value!r}")
        return value
    if name in ("ghosts", "opponent") and isinstance(value, str):
        return value
    if name in ("challenge", "hand", "wrap") and isinstance(value, bool):
        return value
    if name == "sticky_actions" and isinstance(value, numbers.Real):
        return float(value)
    raise ValueError(f"{value!r} is no value for {name}")

"""Tricade's games as Gymnasium and PettingZoo environments, and Pacman's board for search.

Importing this package registers `tricade/Pacman-v0`, `Rush-v0`, `Turns-v0`, `Monsters-v0`,
`Heist-v0`, `Mines-v0`, `Sapper-v0`, `Tag-v0`, `Scapegoat-v0` and `Duel-v0`.
"""

from typing import TYPE_CHECKING, Any

import gymnasium

from ._demonstration import Demonstration, demonstration
from ._env import TricadeEnv
from ._native import Board
from ._options import STEP_LIMITS
from ._serve import serve
from ._vector import TricadeVectorEnv

if TYPE_CHECKING:
    from ._parallel import TricadeParallelEnv

__all__ = [
    "Board",
    "Demonstration",
    "TricadeEnv",
    "TricadeVectorEnv",
    "demonstration",
    "parallel_env",
    "serve",
]


def parallel_env(game: str, render_mode: str | None = None, **options: Any) -> "TricadeParallelEnv":
    """Returns PettingZoo's `ParallelEnv` for "tag", "scapegoat" or "duel"."""
    try:
        from ._parallel import TricadeParallelEnv
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            "parallel_env needs PettingZoo: pip install pettingzoo"
        ) from error
    return TricadeParallelEnv(game, render_mode, options)


for _game, _limit in STEP_LIMITS.items():
    gymnasium.register(
        id=f"tricade/{_game.title()}-v0",
        entry_point="tricade:TricadeEnv",
        vector_entry_point="tricade:TricadeVectorEnv",
        max_episode_steps=_limit,
        kwargs={"game": _game},
    )

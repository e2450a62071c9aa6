import os
from collections.abc import Mapping
from typing import Any, final

import numpy as np
from numpy.typing import NDArray

_Place = tuple[int, int]
_History = tuple[int, bytes]

@final
class Board:
    """A position of Pacman in turns. It never changes, and can be hashed.

    Agent 0 is Pacman, and agent 1 the first ghost. A place is (row, column) from the top left.
    """

    def __new__(cls, maze: str | os.PathLike[str] = "classic", seed: int = 0) -> Board:
        """The start of a built-in maze, a file, a share code, or a "random" maze from the seed."""
    @classmethod
    def from_state(cls, state: str | Mapping[str, Any]) -> Board:
        """The board that a `turns` line of `tricade sim` describes."""
    def legal_moves(self, agent: int = 0) -> list[str]:
        """The directions that are open: only "pass" if none is, and nothing once the game ends."""
    def successor(self, agent: int, move: str) -> Board:
        """The board after one of the agent's legal moves, or after "pass"."""
    @property
    def num_agents(self) -> int:
        """Pacman and the ghosts, eaten or not."""
    @property
    def is_won(self) -> bool: ...
    @property
    def is_lost(self) -> bool:
        """Whether the last life is gone."""
    @property
    def score(self) -> int: ...
    @property
    def lives(self) -> int: ...
    @property
    def super_time(self) -> int:
        """The balls for which Pacman can still eat ghosts."""
    @property
    def balls_left(self) -> int:
        """How many of `balls` are within his reach."""
    @property
    def par(self) -> int | None:
        """The fewest steps that win from the start, ignoring ghosts, for up to 16 balls."""
    @property
    def size(self) -> tuple[int, int]:
        """The rows and the columns."""
    @property
    def pacman(self) -> _Place: ...
    @property
    def ghosts(self) -> list[_Place | None]:
        """`None` for one that is eaten."""
    @property
    def balls(self) -> list[_Place]:
        """All that is still to collect, super balls and keys included."""
    @property
    def super_balls(self) -> list[_Place]: ...
    @property
    def exits(self) -> list[_Place]: ...
    @property
    def walls(self) -> list[_Place]:
        """Where Pacman cannot go, doors included."""
    def __hash__(self) -> int: ...

@final
class Batch:
    observations: NDArray[np.uint8]
    masks: NDArray[np.int8]
    rewards: NDArray[np.float64]
    terminations: NDArray[np.bool_]
    truncations: NDArray[np.bool_]
    def __new__(cls, game: str, arguments: dict[str, Any], count: int) -> Batch: ...
    @staticmethod
    def restored(setup: str, arguments: dict[str, Any], histories: list[_History]) -> Batch: ...
    def saved(self) -> tuple[str, list[_History]]: ...
    def space(self) -> tuple[list[int], int | None, list[str]]: ...
    def next_seeds(self) -> list[int]: ...
    def reset(self, seeds: list[int | None]) -> None: ...
    def step(self, actions: NDArray[np.int64]) -> None: ...
    def step_one(self, action: int) -> tuple[float, bool, bool]: ...
    def replay(self, index: int) -> str: ...
    def text(self, index: int) -> str: ...
    def pixels(self, index: int) -> tuple[int, int, bytes]: ...

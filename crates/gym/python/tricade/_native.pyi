import os
from collections.abc import Mapping
from typing import Any, final

import numpy as np
from numpy.typing import NDArray

_Place = tuple[int, int]
_History = tuple[int, list[int]]

@final
class Board:
    """A position in Pacman's turn-based mode. A board is immutable and can be hashed.

    Agent 0 is Pacman, and agent 1 the first ghost. A place is (row, column) from the top left.
    """

    def __new__(cls, maze: str | os.PathLike[str] = "classic", seed: int = 0) -> Board:
        """Returns the start of a built-in maze, a file, a share code, or a seed's "random" maze."""
    @classmethod
    def from_state(cls, state: str | Mapping[str, Any]) -> Board:
        """Returns the board that a `turns` line of `tricade sim` describes."""
    def legal_moves(self, agent: int = 0) -> list[str]:
        """Returns the open directions: just "pass" if stuck, and none once the game has ended."""
    def successor(self, agent: int, move: str) -> Board:
        """Returns the board after one of the agent's legal moves, or after "pass"."""
    @property
    def num_agents(self) -> int:
        """The number of agents: Pacman and all the ghosts, including eaten ghosts."""
    @property
    def is_won(self) -> bool: ...
    @property
    def is_lost(self) -> bool:
        """Whether Pacman has lost his last life."""
    @property
    def score(self) -> int: ...
    @property
    def lives(self) -> int: ...
    @property
    def super_time(self) -> int:
        """The number of regular balls that Pacman can eat before he stops being super."""
    @property
    def balls_left(self) -> int:
        """The number of `balls` that Pacman can reach."""
    @property
    def par(self) -> int | None:
        """The fewest steps that win from the start, ignoring ghosts. `None` above 16 balls."""
    @property
    def size(self) -> tuple[int, int]:
        """The number of rows and the number of columns."""
    @property
    def pacman(self) -> _Place: ...
    @property
    def ghosts(self) -> list[_Place | None]:
        """The place of each ghost, or `None` for a ghost that has been eaten."""
    @property
    def balls(self) -> list[_Place]:
        """The places of everything left to collect, including super balls and keys."""
    @property
    def super_balls(self) -> list[_Place]: ...
    @property
    def exits(self) -> list[_Place]: ...
    @property
    def walls(self) -> list[_Place]:
        """The places where Pacman cannot go, including doors."""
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

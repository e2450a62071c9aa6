import os
from collections.abc import Mapping
from typing import Any, final

import numpy as np
from numpy.typing import NDArray

_Place = tuple[int, int]
_Episode = tuple[int, list[int], list[tuple[int, int]], int | None, str | None]
_Info = dict[str, Any]

@final
class Board:
    """A position in Pacman's turn-based mode. A board is immutable and can be hashed.

    Agent 0 is Pacman, and agent 1 the first ghost. A place is (row, column) from the top left.
    """

    def __new__(cls, maze: str | os.PathLike[str] = "classic", seed: int = 0) -> Board:
        """Returns the start of a built-in maze, a file, a share code, or a seed's "random" maze."""
    @staticmethod
    def from_text(text: str) -> Board:
        """Returns the start of the maze in this text, which may be in any format of a maze file."""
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
    arrays: tuple[NDArray[np.uint8], NDArray[np.float32]]
    def __new__(cls, game: str, arguments: dict[str, Any], count: int) -> Batch: ...
    @staticmethod
    def restored(
        setups: list[str], arguments: dict[str, Any], episodes: list[_Episode]
    ) -> Batch: ...
    def saved(self) -> tuple[list[str], list[_Episode]]: ...
    def game(self) -> str: ...
    def space(self) -> dict[str, Any]: ...
    def next_seeds(self) -> list[int]: ...
    def reset(
        self, seeds: list[int | None], level_seed: int | None, chosen: dict[str, Any] | None
    ) -> None: ...
    def expert_actions(self) -> list[int]: ...
    def replay(self, index: int) -> str: ...
    def text(self, index: int) -> str: ...
    def pixels(self, index: int) -> tuple[int, int, bytes]: ...
    def step_all(
        self, actions: NDArray[np.int64]
    ) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], _Info]: ...
    def info_of_all(self) -> _Info: ...
    def step_one(self, action: int) -> tuple[Any, float, bool, bool, _Info]: ...
    def observe_one(self) -> tuple[Any, _Info]: ...
    def clone_one(self, seed: int | None) -> Batch: ...
    def observe_state(
        self, state: str, last_action: int | None
    ) -> tuple[Any, NDArray[np.int8]]: ...

def steps_of_replay(
    source: str | os.PathLike[str], arguments: dict[str, Any], seat: int
) -> dict[str, Any]: ...

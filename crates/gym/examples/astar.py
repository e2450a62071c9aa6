"""Finds a shortest path that collects everything in a maze, with A* search.

python astar.py [MAZE]

As a bot, it shows the fields that the search explores, and then walks its path:

tricade sim turns --maze cellar.lay --ghosts none --games 1 --watch -- python astar.py --bot
"""

import heapq
import itertools
import json
import sys
from pathlib import Path

from tricade import Board

PACMAN = 0
# The search is shown in this many pictures.
PICTURES = 40

Place = tuple[int, int]


def estimate(board: Board) -> int:
    """Returns a lower bound on the steps left: the distance to the farthest ball, with tunnels."""
    (row, col), (height, width) = board.pacman, board.size

    def gap(one: int, other: int, size: int) -> int:
        return min(abs(one - other), size - abs(one - other))

    return max((gap(row, r, height) + gap(col, c, width) for r, c in board.balls), default=0)


def search(start: Board, explored: list[Place] | None = None) -> list[str] | None:
    """Returns the moves of a shortest win, or `None` if the maze cannot be won.

    Pacman's field in each board that the search expands is added to `explored`.
    """
    order = itertools.count()  # Breaks ties, since boards have no order.
    frontier: list[tuple[int, int, Board, list[str]]] = [(estimate(start), next(order), start, [])]
    expanded = set()
    while frontier:
        _, _, board, moves = heapq.heappop(frontier)
        if board.is_won:
            return moves
        if board in expanded:
            continue
        expanded.add(board)
        if explored is not None:
            explored.append(board.pacman)
        for move in board.legal_moves(PACMAN):
            after = board.successor(PACMAN, move)
            cost = len(moves) + 1 + estimate(after)
            heapq.heappush(frontier, (cost, next(order), after, [*moves, move]))
    return None


def play() -> None:
    """Plays one game as a bot. The `marks` of a request are tinted in the window."""
    explored: list[Place] = []
    way = search(Board.from_state(json.loads(input())), explored)
    fields = list(dict.fromkeys(explored))
    pictures = [fields[: len(fields) * (1 + number) // PICTURES] for number in range(PICTURES)]
    requests = [{"action": "wait", "marks": picture} for picture in pictures]
    requests += [{"action": move} for move in way or []]
    for request in requests:
        print(json.dumps(request), flush=True)
        if not sys.stdin.readline():
            return


def solve(path: str | Path) -> None:
    maze = Board(path)
    way = search(maze)
    print(maze)
    print("no way" if way is None else f"{len(way)} steps, par {maze.par}: {' '.join(way)}")


if __name__ == "__main__":
    if sys.argv[1:] == ["--bot"]:
        play()
    else:
        solve(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).with_name("cellar.lay"))

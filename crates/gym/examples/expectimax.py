"""A bot that looks ahead with expectimax, assuming that the ghosts move at random.

tricade sim turns --ghosts uniform --lives 1 --games 10 -- python expectimax.py
"""

import json
import sys
from collections import deque

from tricade import Board

PACMAN = 0
DEPTH = 3
LIFE_POINTS = 500
# A ghost that is farther away than this cannot reach Pacman within the search, so it is not moved.
NEAR = 2 * DEPTH

Place = tuple[int, int]


def steps_to_goal(board: Board) -> dict[Place, int]:
    """Returns each field's steps to the nearest ball or, if none is left, to the nearest exit."""
    walls, (height, width) = set(board.walls), board.size
    steps = dict.fromkeys(board.balls if board.balls_left else board.exits, 0)
    queue = deque(steps)
    while queue:
        row, col = here = queue.popleft()
        for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            there = ((row + down) % height, (col + across) % width)
            if there not in walls and there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def value(board: Board, agent: int, depth: int, lives: int) -> float:
    """Returns the value that Pacman can expect from a board on which this agent moves next."""
    if board.is_won or board.lives < lives or depth == 0:
        return board.score + LIFE_POINTS * (board.lives + board.is_won)
    if agent == board.num_agents:
        return value(board, PACMAN, depth - 1, lives)
    if agent != PACMAN:
        ghost, (row, col) = board.ghosts[agent - 1], board.pacman
        if ghost is None or abs(ghost[0] - row) + abs(ghost[1] - col) > NEAR:
            return value(board, agent + 1, depth, lives)
    moves = board.legal_moves(agent)
    values = [value(board.successor(agent, move), agent + 1, depth, lives) for move in moves]
    return max(values) if agent == PACMAN else sum(values) / len(values)


def choose(board: Board) -> str:
    """Returns the move with the best value, minus two points for each step to the nearest ball."""
    steps = steps_to_goal(board)

    def merit(move: str) -> float:
        after = board.successor(PACMAN, move)
        return value(after, PACMAN + 1, DEPTH, board.lives) - 2 * steps.get(after.pacman, 0)

    return max(board.legal_moves(PACMAN), key=merit)


if __name__ == "__main__":
    for line in sys.stdin:
        state = json.loads(line)
        if state["status"] != "playing" or state.get("cut_off"):
            break
        print(json.dumps({"action": choose(Board.from_state(state))}), flush=True)

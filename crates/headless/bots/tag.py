"""A starter bot for Tag. It runs to its prey if it hunts, and otherwise to the nearest ball.

tricade match tag --bot "mine=python3 tag.py" --bot random

It pays no attention to ghosts or to a hunter, so those are the first things to improve.
"""

import json
import sys
from collections import deque
from typing import Any

# A program always sees the game as if it sat in seat 0.
ME, RIVAL = 0, 1
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

Field = tuple[int, int]


def field_of(player: dict[str, Any]) -> Field:
    return player["row"], player["col"]


def goals(state: dict[str, Any]) -> set[Field]:
    if state["hunter"] == ME:
        return {field_of(state["players"][RIVAL])}
    balls = state["balls"] + (state["super_balls"] if state["super_balls_in"] == 0 else [])
    return {(row, col) for row, col in balls}


def first_move(start: Field, wanted: set[Field], maze: list[str]) -> str:
    """Returns the first move of a shortest path to a wanted field, by breadth-first search."""
    first_moves = {start: "wait"}
    queue = deque([start])
    while queue:
        row, col = here = queue.popleft()
        if here in wanted and here != start:
            return first_moves[here]
        for move, (down, across) in STEPS.items():
            there = ((row + down) % len(maze), (col + across) % len(maze[0]))
            if maze[there[0]][there[1]] != "%" and there not in first_moves:
                first_moves[there] = move if here == start else first_moves[here]
                queue.append(there)
    return "wait"


def choose(state: dict[str, Any], maze: list[str]) -> str:
    return first_move(field_of(state["players"][ME]), goals(state), maze)


if __name__ == "__main__":
    first = None
    for line in sys.stdin:
        state = json.loads(line)
        first = first or state
        if state["status"] != "playing" or state.get("cut_off"):
            break
        print(json.dumps({"action": choose(state, first["maze"])}), flush=True)

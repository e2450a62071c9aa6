"""A Pacman bot: go to the nearest ball, and keep away from ghosts.

To be graded:  tricade sim pacman -- python3 bots/nearest_ball.py
On its own:    python3 bots/nearest_ball.py tricade drive pacman --record bot.replay
"""

import json
import subprocess
import sys
import time
from collections import deque
from typing import IO, Any

Field = tuple[int, int]
State = dict[str, Any]

STEPS = {"up": (-1, 0), "left": (0, -1), "down": (1, 0), "right": (0, 1)}
GAMES = 50


class Maze:
    def __init__(self, rows: list[str]) -> None:
        fields = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
        self.balls = {field for field, symbol in fields.items() if symbol in ".oK"}
        self.exits = {field for field, symbol in fields.items() if symbol == "E"}
        # For each field, its open neighbors and the way to each. Open edges wrap around.
        self.ways: dict[Field, dict[Field, str]] = {field: {} for field in fields}
        for (row, col), ways in self.ways.items():
            for way, (down, right) in STEPS.items():
                beside = ((row + down) % len(rows), (col + right) % len(rows[0]))
                if fields[beside] not in "%-":
                    ways[beside] = way

    def choose(self, state: State) -> str:
        here = (state["pacman"]["row"], state["pacman"]["col"])
        self.balls.discard(here)
        seen = {here}
        for ghost in state["ghosts"]:
            if ghost["mode"] not in ("frightened", "eaten"):
                field = (ghost["row"], ghost["col"])
                seen.add(field)
                seen.update(self.ways[field])

        # Breadth-first search, in which each field remembers the first step toward it.
        goals, first = self.balls or self.exits, "wait"
        queue = deque(item for item in self.ways[here].items() if item[0] not in seen)
        while queue:
            field, first = queue.popleft()
            if field in goals:
                break
            for beside in self.ways[field]:
                if beside not in seen:
                    seen.add(beside)
                    queue.append((beside, first))
        return first


def send(requests: IO[bytes], line: str) -> None:
    requests.write(line.encode() + b"\n")
    requests.flush()


def play(states: IO[bytes], requests: IO[bytes]) -> int:
    """Plays one game, and returns how many requests that took."""
    count = 0
    for count, line in enumerate(states):
        state = json.loads(line.decode())
        if state["status"] != "playing":
            break
        if "maze" in state:
            maze = Maze(state["maze"])
        action = "bank" if state["can_bank"] else maze.choose(state)
        send(requests, f'{{"action": "{action}", "until": "field"}}')
    return count


def drive(command: list[str]) -> None:
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert game.stdin and game.stdout
        start, count = time.perf_counter(), play(game.stdout, game.stdin)
        for seed in range(1, GAMES):
            send(game.stdin, json.dumps({"action": "reset", "seed": seed}))
            count += 1 + play(game.stdout, game.stdin)
        rate = count / (time.perf_counter() - start)
    print(f"{rate:.0f} round trips a second, over {GAMES} games")


if __name__ == "__main__":
    if sys.argv[1:]:
        drive(sys.argv[1:])
    else:
        play(sys.stdin.buffer, sys.stdout.buffer)

"""Measures the installed package, and prints the rows of docs/performance.md.

python speed.py [OTHER_PYTHON]

OTHER_PYTHON has another version of the package, which is then measured in the same run.
Counting instructions needs valgrind, and the comparison with Ms. Pac-Man needs
`pip install ale-py`. A row is left out if its tool is missing.
"""

import importlib.util
import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium as gym
import numpy as np

import tricade

ROUNDS = 9
# The actions are drawn in advance, and repeat after this many steps.
DRAWN_STEPS = 251

# Idle threads of numpy's linear algebra would spin, and add to the count of instructions.
QUIET = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}

Work = Callable[[], int]
Line = list[tuple[tricade.Board, int, str]]


def stepper(name: str, count: int, steps: int, **options: Any) -> Work:
    """Returns a function that calls `step` with random actions, and returns the steps played."""
    envs = gym.make_vec(f"tricade/{name}-v0", count, copy=False, **options)
    # A level of a set is made when it is first played.
    for seed in range(0, options.get("num_levels", 0), count):
        envs.reset(seed=seed)
    envs.reset(seed=0)
    choices = len(envs.unwrapped.action_names)  # type: ignore[attr-defined]
    actions = np.random.default_rng(0).integers(choices, size=(DRAWN_STEPS, count))

    def work() -> int:
        for step in range(steps):
            envs.step(actions[step % DRAWN_STEPS])
        return steps * count

    return work


def single(env: gym.Env[object, int], steps: int) -> Work:
    env.reset(seed=0)
    actions = np.random.default_rng(0).integers(5, size=steps).tolist()

    def work() -> int:
        for action in actions:
            _, _, is_terminated, is_truncated, _ = env.step(action)
            if is_terminated or is_truncated:
                env.reset()
        return steps

    return work


def cloner(name: str, clones: int) -> Work:
    env = tricade.TricadeEnv(name)
    env.reset(seed=0)
    for _ in range(100):
        env.step(env.expert_action())

    def work() -> int:
        for seed in range(clones):
            env.clone(seed)
        return clones

    return work


def successors(line: Line) -> int:
    """Plays each move of a line of play. Returns the number of moves."""
    for board, agent, move in line:
        board.successor(agent, move)
    return len(line)


def random_line(length: int) -> Line:
    random, board, line = np.random.default_rng(0), tricade.Board("classic"), []
    for turn in range(length):
        agent = turn % board.num_agents
        if not board.legal_moves(agent):
            board = tricade.Board("classic")
        moves = board.legal_moves(agent)
        line.append((board, agent, moves[random.integers(len(moves))]))
        board = board.successor(agent, line[-1][2])
    return line


COMPARED: dict[str, Callable[[], Work]] = {
    "`Turns-v0`, 256 at once": lambda: stepper("Turns", 256, 1000),
    "`Pacman-v0`, 256 at once": lambda: stepper("Pacman", 256, 400),
    "`Pacman-v0`, one through `gym.make`": lambda: single(gym.make("tricade/Pacman-v0"), 20_000),
}


def rates(works: dict[str, Work]) -> dict[str, float]:
    """Returns each task's median rate. The tasks take turns, so a slow moment hits all alike."""
    seen: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(ROUNDS):
        for name, work in works.items():
            start = time.perf_counter()
            seen[name].append(work() / (time.perf_counter() - start))
    return {name: statistics.median(values) for name, values in seen.items()}


def instructions(python: str) -> float:
    """Returns the instructions for a step of Turns, counted over a whole process."""

    def count(steps: int) -> int:
        tool = ["valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null"]
        command = [*tool, python, __file__, "--step", str(steps)]
        done = subprocess.run(command, capture_output=True, text=True, check=True, env=QUIET)
        return int(re.findall(r"Collected : (\d+)", done.stderr)[0])

    few, more = 1000, 5000
    return (count(more) - count(few)) / ((more - few) * 256)


def compare(other_python: str) -> None:
    """Prints this package's rates as multiples of another version's. The two take turns."""
    for name in COMPARED:
        ratios = []
        for _ in range(ROUNDS):
            commands = [
                [python, __file__, "--rate", name] for python in (sys.executable, other_python)
            ]
            ours, theirs = (float(subprocess.check_output(line, env=QUIET)) for line in commands)
            ratios.append(ours / theirs)
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        print(f"| {name} | {statistics.median(ratios):.2f} times the other ({spread}) |")
    if shutil.which("valgrind"):
        print(f"| The other's instructions | {instructions(other_python):.0f} |")


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def report() -> None:
    before = peak_megabytes()
    many = stepper("Pacman", 4096, 100)
    for _ in range(10):
        many()
    print(f"| Memory for 4,096 of `Pacman-v0` | {peak_megabytes() - before:.0f} MB |")
    line = random_line(20_000)
    works = {
        **{name: make() for name, make in COMPARED.items()},
        "`Turns-v0`, full observation": stepper("Turns", 256, 1000, observation="full"),
        "`Pacman-v0`, full observation": stepper("Pacman", 256, 400, observation="full"),
        "`Pacman-v0`, 4,096 at once": many,
        "`Pacman-v0`, 4,096 at once, two threads": stepper("Pacman", 4096, 100, num_threads=2),
        "`Heist-v0`, room 1": stepper("Heist", 256, 100),
        "`Heist-v0`, 1,000 random rooms": stepper("Heist", 256, 100, num_levels=1000),
        "`Sapper-v0`, field 1": stepper("Sapper", 256, 40),
        "`Sapper-v0`, 1,000 random fields": stepper("Sapper", 256, 40, num_levels=1000),
        "`clone(seed)` of `Pacman-v0`": cloner("pacman", 30_000),
        "`Board.successor`": lambda: successors(line),
    }
    if importlib.util.find_spec("ale_py"):
        peer = gym.make("ale_py:ALE/MsPacman-v5", frameskip=1)
        works["ale-py's Ms. Pac-Man, one frame a step"] = single(peer, 2000)
    for name, rate in rates(works).items():
        print(f"| {name} | {rate:,.0f} a second |")
    if shutil.which("valgrind"):
        each = instructions(sys.executable)
        print(f"| Instructions for a step of `Turns-v0`, 256 at once | {each:.0f} |")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--step", steps]:
            stepper("Turns", 256, int(steps))()
        case ["--rate", name]:
            print(rates({name: COMPARED[name]()})[name])
        case [other_python]:
            compare(other_python)
            report()
        case _:
            report()

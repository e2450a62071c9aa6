"""A starter bot for Duel. It fires at the mine that has the most other mines around it.

tricade match duel --bot "mine=python3 duel.py" --bot random

It never misses on purpose to build a chain, so that is the first thing to improve.
"""

import json
import math
import sys
from typing import Any

SPEEDS = range(101)

Facts = dict[str, Any]


def x_on_the_way_down(y: float, speed: int, wind: int, physics: Facts) -> float:
    """Returns the ball's x at the moment when it comes down to the height `y`."""
    velocity = physics["base_velocity"] + speed * physics["velocity_per_speed"]
    rise = -physics["aim"]["y"] * velocity
    gravity, drop = physics["gravity"], y - physics["muzzle"]["y"]
    ticks = (rise + math.sqrt(max(0, rise * rise + 2 * gravity * drop))) / gravity
    drift = wind * physics["wind_acceleration"] * ticks * ticks / 2
    return float(physics["muzzle"]["x"] + physics["aim"]["x"] * velocity * ticks + drift)


def choose(state: Facts, physics: Facts) -> int:
    """Returns a speed. A program always sees the game as if its cannon stood on the left."""

    def crowd(mine: Facts) -> int:
        reach = 2 * physics["chain_radius"]
        return sum(abs(other["x"] - mine["x"]) <= reach for other in state["mines"])

    def merit(speed: int) -> tuple[int, float]:
        """Rates a speed, first by the crowd that it hits and then by how exactly it hits."""
        hits = []
        for mine in state["mines"]:
            miss = abs(x_on_the_way_down(mine["y"], speed, state["wind"], physics) - mine["x"])
            if mine["kind"] == "mine" and miss <= physics["mine_radius"]:
                hits.append((crowd(mine), -miss))
        return max(hits, default=(0, 0.0))

    return max(SPEEDS, key=merit)


if __name__ == "__main__":
    first = None
    for line in sys.stdin:
        state = json.loads(line)
        first = first or state
        if state["status"] != "playing" or state.get("cut_off"):
            break
        print(json.dumps({"action": "fire", "value": choose(state, first["physics"])}), flush=True)

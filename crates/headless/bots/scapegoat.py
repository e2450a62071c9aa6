"""A starter bot for Scapegoat. It walks to the nearest treasure, and hides from a near monster.

tricade match scapegoat --bot "mine=python3 scapegoat.py" --bot random

It never leads a monster to its rival, so that is the first thing to improve.
"""

import json
import sys
from typing import Any

# A program always sees the game as if it sat in seat 0.
ME = 0
STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
# A monster is a danger when it is at most this many of its steps away.
NEAR = 2

Place = dict[str, Any]


def thief_steps(one: Place, other: Place) -> int:
    return int(abs(one["x"] - other["x"]) + abs(one["y"] - other["y"]))


def monster_steps(one: Place, other: Place) -> int:
    """Monsters step diagonally too."""
    return int(max(abs(one["x"] - other["x"]), abs(one["y"] - other["y"])))


def merit(place: Place, state: dict[str, Any]) -> tuple[int, int]:
    """Rates a place, first by its safety and then by its nearness to a treasure."""
    safety = min(monster_steps(place, monster) for monster in state["monsters"])
    walk = min((thief_steps(place, treasure) for treasure in state["treasures"]), default=0)
    return min(safety, NEAR), -walk


def choose(state: dict[str, Any]) -> str:
    me = state["players"][ME]
    near = [monster for monster in state["monsters"] if monster_steps(me, monster) <= NEAR]
    is_chased = any(monster["chases"] == ME for monster in near)
    if (me["visible"] and is_chased and me["can_hide"]) or (not me["visible"] and not near):
        return "toggle"
    merits = {}
    for move, (across, up) in STEPS.items():
        place = {"x": me["x"] + across, "y": me["y"] + up}
        if 0 <= place["x"] < state["width"] and 0 <= place["y"] < state["height"]:
            merits[move] = merit(place, state)
    return max(merits, key=lambda move: merits[move])


if __name__ == "__main__":
    for line in sys.stdin:
        state = json.loads(line)
        if state["status"] != "playing" or state.get("cut_off"):
            break
        print(json.dumps({"action": choose(state)}), flush=True)

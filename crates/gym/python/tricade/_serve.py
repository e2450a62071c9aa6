"""Lets a trained policy play as a program of `tricade sim` or `tricade match`.

The program gets the game's states as lines of JSON. From each state at which the environment would
end a step, it draws the environment's observation, and turns the policy's action into requests.
"""

import contextlib
import json
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np

from ._games import Games
from ._options import GAMES_FOR_TWO, Options, whole_number

if TYPE_CHECKING:
    from typing_extensions import Unpack

Json = dict[str, Any]

# In Sapper with a hand, an action is `SPEEDS * kind + speed`.
SPEEDS = 101
BALL_KINDS = ["plain", "planter", "drill", "bouncer"]
# In Mines, the program looks this often whether its ball has landed.
FLIGHT_TICKS = 20


def serve(
    policy: Callable[..., Any], id: str, *, masked: bool = False, **options: "Unpack[Options]"
) -> None:
    """Plays one game over standard input and output, and returns when the game ends.

    `id` and `options` are those that the policy was trained with. `policy(observation)` returns an
    action. With `masked=True` it is called as `policy(observation, action_mask)`. Anything that the
    policy prints goes to standard error.
    """
    player = _Player(policy, id, masked, options)
    for line in sys.stdin:
        state = json.loads(line)
        if "error" in state:
            raise ValueError(f"the game refused a request: {state['error']}")
        if state["status"] != "playing" or state.get("cut_off"):
            return
        with contextlib.redirect_stdout(sys.stderr):
            request = player.answer(state)
        print(json.dumps(request), flush=True)


class _Player:
    def __init__(self, policy: Callable[..., Any], id: str, masked: bool, options: Options) -> None:
        self.game = gymnasium.spec(id).kwargs.get("game")
        if self.game is None:
            raise ValueError(f"{id} is not one of Tricade's environments")
        self.policy, self.masked = policy, masked
        self.games = Games(self.game, options)
        self.facts = self.games.batch.space()
        # The latest value of each key, because some keys are not sent in every state.
        self.known: Json = {}
        # The requests of the current step that have not been sent yet.
        self.planned: list[Json] = []
        self.last_action: int | None = None

    def answer(self, state: Json) -> Json:
        self.remember(state)
        if not self.planned:
            self.planned = self.plan()
        request = self.planned.pop(0)
        if self.games.arguments["observation"] == "full":
            request["features"] = True
        return request

    def remember(self, state: Json) -> None:
        self.known.update(state)
        if self.game in ("pacman", "rush") and "maze" in self.known and "maze" not in state:
            rows = self.known["maze"]
            for eaten in (event for event in state["events"] if event["type"] == "ate"):
                row, col = eaten["row"], eaten["col"]
                if rows[row][col] != "P":
                    rows[row] = rows[row][:col] + " " + rows[row][col + 1 :]

    def plan(self) -> list[Json]:
        # An episode of Pacman ends with the last life, so the policy has not learned to play on.
        if self.known.get("can_bank"):
            return [{"action": "bank"}]
        if self.game == "mines" and self.known.get("balls"):
            return [{"action": "wait", "ticks": FLIGHT_TICKS}]
        observation, mask = self.games.batch.observe_state(json.dumps(self.known), self.last_action)
        chosen = self.policy(observation, mask) if self.masked else self.policy(observation)
        # A network often returns its action as an array of one number.
        chosen = np.asarray(chosen)
        number = chosen.item() if chosen.size == 1 else chosen
        self.last_action = whole_number("the policy's action", number, 0, len(mask))
        return self.requests(self.last_action, is_allowed=bool(mask[self.last_action]))

    def requests(self, action: int, is_allowed: bool) -> list[Json]:
        """Returns the requests that play what one step of the environment plays."""
        name = self.facts["actions"][action]
        if self.game == "duel":
            return [{"action": "fire", "value": action}]
        if self.game in GAMES_FOR_TWO:
            return [{"action": name}]
        if self.game in ("turns", "heist"):
            return [{"action": name if is_allowed else "pass"}]
        if self.game not in ("mines", "sapper"):
            return [{"action": name, "ticks": self.facts["step_ticks"]}]
        kind, speed = divmod(action, SPEEDS)
        fire: Json = {"action": "fire"}
        if self.game == "sapper":
            fire["until"] = "rest"
        if self.games.arguments["hand"] and is_allowed:
            fire["ball"] = BALL_KINDS[kind]
        return [{"action": "speed", "value": speed}, fire]

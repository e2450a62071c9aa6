"""Tests the experts, demonstrations, and `serve`."""

import contextlib
import io
import json
import os
import subprocess
import sys

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import tricade


def expert_episode(env, seed, most_steps=5000):
    """Returns the observations, masks, actions and rewards of the expert, and the last info."""
    observation, info = env.reset(seed=seed)
    observations, masks, actions, rewards = [observation], [info["action_mask"]], [], []
    for _ in range(most_steps):
        actions.append(env.unwrapped.expert_action())
        observation, reward, terminated, truncated, info = env.step(actions[-1])
        observations.append(observation)
        masks.append(info["action_mask"])
        rewards.append(reward)
        if terminated or truncated:
            break
    return observations, masks, actions, rewards, info


@pytest.mark.parametrize(
    ("name", "options", "least_score"),
    [
        ("Pacman", {}, 240),
        ("Pacman", {"ticks_per_step": 3}, 240),
        ("Pacman", {"ticks_per_step": 16}, 240),
        ("Rush", {}, 1000),
        ("Turns", {}, 240),
        ("Monsters", {}, 100),
        ("Heist", {"level": 8}, 1),
        ("Mines", {}, 20),
        ("Sapper", {"level": 9}, 1),
        ("Sapper", {"level": 26, "hand": True}, 1),
        ("Tag", {}, 1),
        ("Scapegoat", {}, 1),
        ("Duel", {}, 1),
    ],
)
def test_the_expert_wins(name, options, least_score):
    *_, info = expert_episode(gym.make(f"tricade/{name}-v0", **options), seed=1)
    assert info["won"] and info["score"] >= least_score


def test_the_expert_does_not_know_the_games_random_numbers(env_id):
    env = gym.make(env_id).unwrapped
    env.reset(seed=1)
    for step in range(150):
        action = env.expert_action()
        assert env.clone(seed=step).expert_action() == action
        if env.step(action)[2]:
            break


def test_a_demonstration_has_the_steps_of_the_episode(env_id):
    env = gym.make(env_id)
    observations, masks, actions, rewards, info = expert_episode(env, seed=2, most_steps=200)
    steps = tricade.demonstration(env.unwrapped.replay())
    assert (steps.actions.tolist(), steps.rewards.tolist()) == (actions, rewards)
    assert np.array_equal(steps.observations, observations)
    assert np.array_equal(steps.action_masks, masks)
    assert steps.won == info["won"]


def test_a_demonstration_reads_a_file_or_a_code_and_skips_idle_ticks(program, tmp_path):
    moves = [
        {"action": "wait", "ticks": 9},
        {"action": "down"},
        {"action": "left"},
        {"action": "pass"},
    ]
    path = tmp_path / "game.replay"
    program("drive", "turns", "--record", path, given="\n".join(map(json.dumps, moves)))
    for source in (path, program("share", path).strip()):
        steps = tricade.demonstration(source, window=5)
        assert (steps.actions.tolist(), steps.observations.shape) == ([2, 4], (3, 7, 5, 5))


def test_a_demonstration_can_have_the_shape_of_a_list_of_mazes():
    env = tricade.TricadeEnv("turns", maze=["classic", "river"])
    observation, _ = env.reset(seed=0)
    steps = tricade.demonstration(env.replay(), maze=["classic", "river"])
    assert np.array_equal(steps.observations, [observation])
    with pytest.raises(ValueError, match="31 rows"):
        tricade.demonstration(env.replay(), maze="random")


@pytest.mark.parametrize(
    ("game", "options"),
    [("pacman", {"sticky_actions": 0.25}), ("turns", {"maze": "river", "ghosts": "none"})],
)
def test_a_demonstration_has_the_full_observations_of_its_environment(game, options):
    env = tricade.TricadeEnv(game, observation="full", **options)
    observations, *_ = expert_episode(env, seed=2, most_steps=50)
    steps = tricade.demonstration(env.replay(), observation="full", **options)
    assert np.array_equal(steps.observations["features"], [one["features"] for one in observations])


def test_a_bad_demonstration_is_named(tmp_path):
    env = tricade.TricadeEnv("mines")
    env.reset(seed=0)
    env.step(50)
    with pytest.raises(FileNotFoundError, match="lost.replay"):
        tricade.demonstration(tmp_path / "lost.replay")
    for replay, options, words in [
        ("one\ntwo", {}, "not a replay"),
        (env.replay().replace("seed 0", "seed 1"), {}, "checksums"),
        (env.replay(), {"seat": 1}, "only seat 0"),
        (env.replay(), {"num_levels": 3}, "no option"),
    ]:
        with pytest.raises(ValueError, match=words):
            tricade.demonstration(replay, **options)


class Drive(io.TextIOBase):
    """Stands in for `serve`'s input and output, and passes both on to `tricade drive`."""

    def __init__(self, process, rivals_request):
        self.process, self.rivals_request = process, rivals_request

    def readline(self):
        return self.process.stdout.readline()

    def write(self, text):
        if text.strip():
            request = json.loads(text)
            if self.rivals_request:
                request = {
                    "seats": [request, self.rivals_request],
                    "features": request.get("features"),
                }
            print(json.dumps(request), file=self.process.stdin, flush=True)


@pytest.mark.parametrize("observation", ["default", "full", "window"])
@pytest.mark.parametrize(
    ("game", "setup", "options"),
    [
        ("pacman", {"maze": "tour", "ghosts": "restless"}, {}),
        ("rush", {}, {"ticks_per_step": 12}),
        ("turns", {"maze": "river", "ghosts": "random"}, {}),
        ("monsters", {"level": 5}, {}),
        ("heist", {"level": 24}, {}),
        ("mines", {}, {"challenge": False}),
        ("sapper", {"level": 24}, {}),
        ("sapper", {"level": 30}, {"hand": True}),
        ("tag", {}, {}),
        ("scapegoat", {}, {}),
        ("duel", {}, {}),
    ],
)
def test_a_served_policy_sees_what_it_saw_in_training(
    game, setup, options, observation, monkeypatch
):
    if observation != "window":
        options = {**options, "observation": observation}
    elif game in ("pacman", "rush", "turns", "tag", "scapegoat"):
        options = {**options, "window": 9, "wrap": game != "scapegoat"}
    else:
        pytest.skip("this game has no window")
    rivals_action = {
        "tag": (0, {"action": "up"}),
        "scapegoat": (0, {"action": "up"}),
        "duel": (40, {"action": "fire", "value": 40}),
    }.get(game)
    env = (
        tricade.parallel_env(game, **options)
        if rivals_action
        else tricade.TricadeEnv(game, **setup, **options)
    )
    expected, steps = env.reset(seed=3), 0

    def policy(seen, mask):
        nonlocal expected, steps
        trained, info = (part["player_0"] if rivals_action else part for part in expected)
        assert data_equivalence((seen, mask), (trained, info["action_mask"]), exact=True)
        steps += 1
        if steps > 450:
            raise StopIteration
        action = env.expert_action("player_0") if rivals_action else env.expert_action()
        step = env.step(
            {"player_0": action, "player_1": rivals_action[0]} if rivals_action else action
        )
        expected = step[0], step[4]
        print("Printing must not disturb the protocol.")
        return action

    flags = [word for name, value in setup.items() for word in (f"--{name}", str(value))]
    command = [os.environ.get("TRICADE", "tricade"), "drive", game, "--seed", "3", *flags]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        drive = Drive(process, rivals_action and rivals_action[1])
        monkeypatch.setattr(sys, "stdin", drive)
        monkeypatch.setattr(sys, "stdout", drive)
        with contextlib.suppress(StopIteration):
            tricade.serve(policy, f"tricade/{game.title()}-v0", masked=True, **setup, **options)
    assert steps >= 2


def test_a_served_policy_plays_sim_even_into_walls(program):
    bot = "import tricade; tricade.serve(lambda seen: 0, 'tricade/Heist-v0', observation='full')"
    report = program(
        "sim", "heist", *"--games 1 --max-ticks 30 --json --".split(), sys.executable, "-c", bot
    )
    assert json.loads(report)["failures"] == []


def test_serving_another_game_is_named(program, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO(program("drive", "mines")))
    with pytest.raises(ValueError, match="not from the environment's game"):
        tricade.serve(lambda _: 0, "tricade/Turns-v0")

"""Tests that `observation="full"` is Markov.

Two moments with equal observations get the same random numbers, by cloning both with one seed. Any
difference in what an action leads to must then come from something that the observation hides.
"""

import hashlib
import json

import gymnasium as gym
import numpy as np
import pytest
from gymnasium import spaces
from gymnasium.utils.env_checker import check_env

import tricade

YARD = ["%%%%%%%%%", "%P. o  .%", "% %%-%% %", "  %G G%  ", "% %%%%% %", "%.  G  .%", "%%%%%%%%%"]
# Each case has few seeds and few actions, so that different ways lead to equal observations.
CASES = {
    "pacman": ({"maze": YARD, "ticks_per_step": 5}, range(5), 40),
    "rush": ({}, range(5), 12),
    "turns": ({"maze": YARD}, range(5), 60),
    "monsters": ({"level": 2, "ticks_per_step": 20}, range(6), 25),
    "heist": ({"level": [4, 12, 16, 20, 24]}, range(6), 25),
    "mines": ({"challenge": False}, [0, 30, 50, 60, 70], 6),
    "sapper": ({"level": [7, 20, 25, 30], "hand": True}, [0, 50, 101, 160, 202, 303], 6),
    "tag": ({}, range(5), 12),
    "scapegoat": ({}, range(6), 12),
    "duel": ({}, [0, 1, 40, 41], 3),
}
EPISODES = 250


class BothSeats:
    """Lets a test step a game for two as it steps a game for one. An action is a pair."""

    def __init__(self, env):
        self.env = env

    def reset(self, seed):
        return [part["player_0"] for part in self.env.reset(seed=seed)]

    def step(self, actions):
        step = self.env.step(dict(zip(self.env.possible_agents, actions, strict=True)))
        return [part["player_0"] for part in step]

    def clone(self, seed):
        return BothSeats(self.env.clone(seed))


def digest(observation):
    arrays = observation.values() if isinstance(observation, dict) else [observation]
    return hashlib.sha256(b"".join(array.tobytes() for array in arrays)).digest()


def count_surprises(game, maze, **more_options):
    """Returns how often another history led to a known observation, and then to another future."""
    options, actions, steps = CASES[game]
    options = {**options, **more_options}
    if "maze" in options:
        options["maze"] = maze(*options["maze"])
    is_for_two = game in ("tag", "scapegoat", "duel")
    env = (
        BothSeats(tricade.parallel_env(game, **options))
        if is_for_two
        else tricade.TricadeEnv(game, **options)
    )
    random, known, repeats, surprises = np.random.default_rng(0), {}, 0, 0

    def any_action(random):
        return tuple(random.choice(actions, 2)) if is_for_two else random.choice(actions)

    for episode in range(EPISODES):
        (observation, _), history = env.reset(seed=episode % 5), (episode % 5,)
        for _ in range(steps):
            # Equal observations get the same few actions, to give hidden timers time to matter.
            key = digest(observation)
            future, trials, trial = [], np.random.default_rng(list(key)), env.clone(1)
            while len(future) < 3 and not (future and future[-1][2]):
                after, reward, terminated, _, info = trial.step(any_action(trials))
                future.append((digest(after), reward, terminated, info["won"], info.get("caught")))
            first_history, first_future = known.setdefault(key, (history, future))
            repeats += history != first_history
            surprises += future != first_future
            action = any_action(random)
            observation, _, terminated, _, _ = env.step(action)
            history += (action,)
            if terminated:
                break
    return repeats, surprises


@pytest.mark.parametrize("game", CASES)
def test_equal_full_observations_and_actions_give_equal_outcomes(game, maze):
    repeats, surprises = count_surprises(game, maze, observation="full")
    assert repeats >= 20
    assert surprises == 0


def test_a_full_observation_shows_the_action_that_may_stick(maze):
    repeats, surprises = count_surprises("turns", maze, observation="full", sticky_actions=0.5)
    assert repeats >= 20
    assert surprises == 0


@pytest.mark.parametrize("game", ["pacman", "rush", "turns", "monsters", "tag", "scapegoat"])
def test_the_same_search_finds_what_the_default_observation_hides(game, maze):
    assert count_surprises(game, maze)[1] > 0


def test_a_full_observation_stays_in_its_space(env_id):
    env = gym.make(env_id, observation="full")
    check_env(env.unwrapped, skip_render_check=True)
    env.reset(seed=1)
    for step in range(700):
        action = env.unwrapped.expert_action() if step % 10 else env.action_space.sample()
        observation, _, terminated, truncated, _ = env.step(action)
        assert observation in env.observation_space
        if terminated or truncated:
            break


def test_a_full_observation_has_room_for_every_ghost_of_the_tour():
    env = tricade.TricadeEnv("pacman", maze="tour", observation="full")
    seen, _ = env.reset(seed=1)
    # Only the fifth maze has a fifth ghost, whose starting column is the last feature.
    while not seen["features"][-1]:
        seen, _, terminated, _, _ = env.step(env.expert_action())
        assert seen in env.observation_space and not terminated
    steps = tricade.demonstration(env.replay(), observation="full")
    assert np.array_equal(steps.observations["features"][-1], seen["features"])


@pytest.mark.parametrize(
    ("game", "count"),
    {
        "pacman": 21 + 9 * 4,
        "rush": 15 + 21 + 9 * 4,
        "turns": 14 + 10 * 4,
        "monsters": 44,
        "heist": 28,
        "mines": 6,
        "sapper": 22,
        "tag": 43,
        "scapegoat": 14,
        "duel": 4,
    }.items(),
)
def test_a_game_has_as_many_features_as_the_manual_lists(game, count, program):
    assert len(json.loads(program("drive", game))["features"]) == count


def test_a_full_observation_has_the_default_one_in_it():
    full, default = (gym.make("tricade/Heist-v0", observation=kind) for kind in ("full", "default"))
    assert isinstance(full.observation_space, spaces.Dict)
    assert np.array_equal(full.reset(seed=0)[0]["planes"], default.reset(seed=0)[0])


def test_with_the_clock_in_sight_rush_terminates():
    env = gym.make("tricade/Rush-v0", observation="full", ticks_per_step=600)
    env.reset(seed=0)
    ends = [env.step(4)[2:4] for _ in range(18)]
    assert ends[-1] == (True, False)


DIGESTS = {
    "pacman": "6e3ea4308f73",
    "rush": "637536cfaa12",
    "turns": "0cc16c889df7",
    "monsters": "fcb55092c794",
    "heist": "0d694fd74f76",
    "mines": "912d08dcf1e2",
    "sapper": "a23a96e0b143",
    "tag": "5b220cfd54b5",
    "scapegoat": "a9f4609d8d4f",
    "duel": "cd9a1114c77f",
}


@pytest.mark.parametrize("game", CASES)
def test_full_observations_and_sets_of_levels_stay_as_they_are(game):
    """Trained agents depend on these numbers."""
    has_sets = game in ("pacman", "turns", "heist", "sapper")
    env = tricade.TricadeEnv(game, observation="full", num_levels=3 if has_sets else None)
    seen = digest(env.reset(seed=1)[0])
    for step in range(200):
        observation, _, terminated, _, _ = env.step(step * step // 7 % env.action_space.n)
        seen += digest(env.reset()[0] if terminated else observation)
    assert hashlib.sha256(seen).hexdigest()[:12] == DIGESTS[game]

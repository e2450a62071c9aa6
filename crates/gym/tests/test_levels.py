"""Tests lists and sets of levels, the options of `reset`, and Heist's reward for progress."""

import json
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

UP, DOWN, LEFT, RIGHT, TOGGLE, PASS = range(6)
SETS = [("Pacman", "maze"), ("Turns", "maze"), ("Heist", "level"), ("Sapper", "level")]


def start(name, seed=0, reset=None, **options):
    return gym.make(f"tricade/{name}-v0", **options).reset(seed=seed, options=reset)


@pytest.mark.parametrize(("name", "option"), SETS)
def test_a_set_has_the_random_levels_of_its_seeds(name, option, program, tmp_path):
    env = gym.make(f"tricade/{name}-v0", num_levels=3, start_level=10)
    for seed, level_seed in [(0, 10), (2, 12), (4, 11)]:
        observation, info = env.reset(seed=seed)
        assert info["level_seed"] == level_seed
        assert np.array_equal(observation, start(name, level_seed, **{option: "random"})[0])
    assert {env.reset()[1]["level_seed"] for _ in range(40)} == {10, 11, 12}
    env.reset(options={"level_seed": 99})
    score = [env.step(env.unwrapped.expert_action()) for _ in range(2)][-1][4]["score"]
    assert pickle.loads(pickle.dumps(env)).step(0)[4]["level_seed"] == 99
    (tmp_path / "set.replay").write_text(env.unwrapped.replay())
    assert json.loads(program("verify", "--json", tmp_path / "set.replay"))["score"] == score


def test_an_endless_set_starts_at_its_first_level():
    assert start("Turns", 7, num_levels=0, start_level=1000)[1]["level_seed"] == 1007


def test_on_one_maze_of_a_set_the_ghosts_follow_the_episodes_seed():
    env = gym.make("tricade/Turns-v0", num_levels=1, ghosts="random")

    def trail(seed):
        env.reset(seed=seed)
        return b"".join(env.step(4)[0].tobytes() for _ in range(15))

    assert len({trail(seed) for seed in range(5)}) > 1


def test_a_list_is_played_in_the_order_of_the_seeds():
    env = gym.make("tricade/Heist-v0", level=range(3, 6))
    for seed in range(4):
        observation, info = env.reset(seed=seed)
        assert info["level_index"] == seed % 3
        assert np.array_equal(observation, start("Heist", level=3 + seed % 3)[0])


def test_reset_chooses_the_level_of_one_episode():
    env = gym.make("tricade/Heist-v0")
    assert data_equivalence(env.reset(seed=0, options={"level": 5}), start("Heist", level=5))
    assert data_equivalence(pickle.loads(pickle.dumps(env)).step(LEFT), env.step(LEFT))
    assert data_equivalence(env.reset(seed=0), start("Heist"))


@pytest.mark.parametrize(
    ("name", "made_with", "options", "words"),
    [
        ("Heist", {}, {"levle": 5}, "levle is no option of reset"),
        ("Heist", {}, {"level": 99}, "36"),
        ("Heist", {}, {"maze": "river"}, "only for pacman"),
        ("Heist", {}, {"level_seed": 5}, "num_levels"),
        ("Heist", {}, {"level": 5, "level_seed": 5}, "only one"),
        ("Sapper", {}, {"level": 25}, "hand=True"),
        ("Turns", {"maze": "random"}, {"maze": "classic"}, "31 rows"),
    ],
)
def test_a_bad_option_of_reset_is_named(name, made_with, options, words):
    with pytest.raises(ValueError, match=words):
        start(name, reset=options, **made_with)


def test_par_range_decides_the_pars_of_random_rooms():
    env = gym.make("tricade/Heist-v0", par_range=(8, 10), num_levels=6)
    assert {env.reset(seed=seed)[1]["par"] for seed in range(6)} <= {8, 9, 10}


def test_progress_rewards_each_turn_toward_a_win_and_punishes_the_losing_turn(tmp_path):
    room = tmp_path / "gap.toml"
    room.write_text("rows = ['P.X.M', '###O#']")
    env = gym.make("tricade/Heist-v0", level=room, reward="progress")

    def rewards(*actions):
        env.reset(seed=0)
        return [env.step(action)[1] for action in actions]

    assert rewards(RIGHT, PASS, RIGHT, RIGHT, DOWN) == [1, 1, 1, 1, 1]
    assert rewards(RIGHT, PASS, LEFT, PASS, RIGHT) == [1, 1, -1, 0, 1]
    room.write_text("rows = ['OP..M']")
    env = gym.make("tricade/Heist-v0", level=room, reward="progress")
    assert rewards(RIGHT, PASS) == [-1, -1]

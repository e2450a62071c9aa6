"""Tests the vector environment."""

import multiprocessing
import pickle
import sys

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import TransformObservation
from gymnasium.wrappers.vector import VectorizeTransformObservation

import tricade


def assert_same_play(one, other, steps):
    random = np.random.default_rng(0)
    for _ in range(steps):
        actions = random.integers(one.single_action_space.n, size=one.num_envs)
        assert data_equivalence(one.step(actions), other.step(actions), exact=True)


def test_the_vector_environment_gives_what_sync_vector_env_gives(env_id):
    options = {"num_envs": 3, "max_episode_steps": 90, "sticky_actions": 0.2}
    native = gym.make_vec(env_id, **options)
    plain = gym.make_vec(env_id, vectorization_mode="sync", **options)
    assert isinstance(native, tricade.TricadeVectorEnv)
    assert native.observation_space == plain.observation_space
    assert native.action_space == plain.action_space
    assert data_equivalence(native.reset(seed=11), plain.reset(seed=11), exact=True)
    assert_same_play(native, plain, 300)
    some = np.array([True, False, True])
    resets = [envs.reset(options={"reset_mask": some}) for envs in (native, plain)]
    assert data_equivalence(*resets, exact=True)
    assert_same_play(native, plain, 20)


def test_threads_change_nothing():
    one, three = (gym.make_vec("tricade/Turns-v0", 601, num_threads=count) for count in (1, 3))
    assert data_equivalence(one.reset(seed=0), three.reset(seed=0), exact=True)
    assert_same_play(one, three, 120)


def test_a_pickle_goes_on_as_the_original():
    envs = gym.make_vec("tricade/Turns-v0", 4, max_episode_steps=10)
    envs.reset(seed=0)
    for _ in range(10):
        envs.step(np.arange(4))
    assert_same_play(pickle.loads(pickle.dumps(envs)), envs, 40)


@pytest.mark.parametrize("copy", [True, False])
def test_only_without_copy_the_arrays_are_reused(copy):
    envs = gym.make_vec("tricade/Turns-v0", 2, copy=copy)
    first, _ = envs.reset(seed=0)
    second, *_ = envs.step([2, 3])
    assert np.shares_memory(first, second) != copy
    assert second.flags.writeable == copy


@pytest.mark.parametrize(
    "actions",
    [[2, 3], np.array([2, 3], np.uint8), np.array([2, 0, 3])[::2], np.array([2, 3], ">i8")],
)
def test_actions_may_be_any_whole_numbers(actions):
    one, other = (gym.make_vec("tricade/Turns-v0", 2) for _ in range(2))
    one.reset(seed=0)
    other.reset(seed=0)
    assert data_equivalence(one.step(actions), other.step(np.array([2, 3])), exact=True)


@pytest.mark.parametrize("actions", [[0], [0, 5], [0, -1], [0.5, 1], [[0, 1]], None])
def test_bad_actions_change_nothing(actions):
    envs = gym.make_vec("tricade/Turns-v0", 2)
    envs.reset(seed=0)
    before = envs.replay()
    with pytest.raises(ValueError, match="action"):
        envs.step(actions)
    assert envs.replay() == before


@pytest.mark.parametrize(("count", "words"), [(0, "num_envs"), (1_000_000, "4 GiB")])
def test_a_count_past_the_limits_is_refused(count, words):
    with pytest.raises(ValueError, match=words):
        gym.make_vec("tricade/Turns-v0", count)


def native_and_sync(env_id, autoreset_mode=AutoresetMode.NEXT_STEP, copy=True, **options):
    settings = {"autoreset_mode": autoreset_mode, "copy": copy}
    native = gym.make_vec(env_id, 3, **settings, **options)
    return native, gym.make_vec(env_id, 3, "sync", settings, **options)


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("Turns", {"maze": ["classic", "river"], "observation": "full"}),
        ("Heist", {"num_levels": 2, "reward": "progress"}),
        ("Sapper", {"level": [1, 2], "observation": "full"}),
    ],
)
def test_each_kind_of_autoreset_matches_sync_vector_env(name, options, mode):
    native, plain = native_and_sync(f"tricade/{name}-v0", mode, max_episode_steps=70, **options)
    assert native.observation_space == plain.observation_space
    assert data_equivalence(native.reset(seed=1), plain.reset(seed=1), exact=True)
    assert_same_play(native, plain, 160)


def test_without_autoreset_an_ended_episode_must_be_reset():
    envs = gym.make_vec("tricade/Turns-v0", 2, autoreset_mode="Disabled", max_episode_steps=1)
    envs.reset(seed=0)
    envs.step([0, 0])
    with pytest.raises(gym.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset(options={"reset_mask": np.array([True, True])})
    assert envs.step([0, 0])[3].all()


def test_a_key_that_only_some_environments_have_is_masked(maze):
    native, plain = native_and_sync(
        "tricade/Turns-v0", maze=["classic", maze("%%%%", "%P.%", "%%%%")]
    )
    seeds = [2**64 - 2, 1, 2]
    observations, info = native.reset(seed=seeds)
    assert (info["_par"].tolist(), info["_seed"].tolist()) == ([0, 1, 0], [0, 1, 1])
    assert data_equivalence((observations, info), plain.reset(seed=seeds), exact=True)


def test_without_copy_only_the_observations_are_reused():
    native, plain = native_and_sync("tricade/Turns-v0", copy=False, max_episode_steps=9)
    rollouts = []
    for envs in (native, plain):
        envs.reset(seed=0)
        rollouts.append([envs.step(np.full(3, step % 4))[1:] for step in range(30)])
    assert data_equivalence(*rollouts, exact=True)


@pytest.mark.parametrize("options", [{}, {"window": 5}])
@pytest.mark.parametrize("change", [lambda planes: planes[:, ::-1], lambda planes: planes])
def test_a_wrapper_may_write_over_reused_observations(options, change):
    native, plain = (
        VectorizeTransformObservation(
            envs, TransformObservation, func=change, observation_space=None
        )
        for envs in native_and_sync("tricade/Turns-v0", copy=False, **options)
    )
    assert data_equivalence(native.reset(seed=0), plain.reset(seed=0), exact=True)
    assert_same_play(native, plain, 40)


@pytest.mark.parametrize(("limit", "is_truncated"), [(None, True), (-1, False)])
def test_max_episode_steps_means_what_it_does_for_one_environment(limit, is_truncated):
    for envs in native_and_sync(
        "tricade/Turns-v0", max_episode_steps=limit, ghosts="none", disable_env_checker=True
    ):
        envs.reset(seed=0)
        truncations = [envs.step([4] * 3)[3] for _ in range(2000)]
        assert truncations[-1].all() == is_truncated


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks by default")
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_threads_work_in_a_forked_child():
    envs = gym.make_vec("tricade/Turns-v0", 300, num_threads=2)
    envs.reset(seed=0)
    actions = np.zeros(300, np.int64)
    envs.step(actions)
    child = multiprocessing.get_context("fork").Process(
        target=envs.step, args=[actions], daemon=True
    )
    child.start()
    child.join(60)
    assert child.exitcode == 0

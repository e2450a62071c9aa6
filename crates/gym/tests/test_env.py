"""Tests a single environment."""

import copy
import json
import pickle
import subprocess
import sys

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import tricade

UP, DOWN, LEFT, RIGHT, PASS = range(5)
WALLS, BALLS, SUPER_BALLS, PRIZES, PACMAN, GHOSTS, FRIGHTENED = range(7)


def play(env, steps, seed=0):
    """Plays random steps, with a reset after each episode. Returns all the results."""
    results = []
    for action in np.random.default_rng(seed).integers(env.action_space.n, size=steps):
        results.append(env.step(action))
        if results[-1][2] or results[-1][3]:
            results.append(env.reset())
    return results


def finish(env, seed=0):
    """Plays random steps to the episode's end. Returns the rewards, and whether it terminated."""
    random, rewards = np.random.default_rng(seed), []
    while True:
        _, reward, is_terminated, is_truncated, _ = env.step(random.integers(env.action_space.n))
        rewards.append(reward)
        if is_terminated or is_truncated:
            return rewards, is_terminated


def test_the_environment_passes_gymnasiums_check(env_id):
    check_env(gym.make(env_id).unwrapped)


def test_the_environment_renders_text_and_pixels(env_id):
    text, pixels = (gym.make(env_id, render_mode=mode) for mode in ("ansi", "rgb_array"))
    text.reset(seed=1)
    pixels.reset(seed=1)
    assert len(set(text.render())) >= 4
    assert len(np.unique(pixels.render().reshape(-1, 3), axis=0)) >= 3


def test_a_copy_goes_on_as_the_original(env_id):
    env = gym.make(env_id, sticky_actions=0.25)
    env.reset(seed=3)
    play(env, 30)
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    expected = play(env, 150, seed=1)
    for other in copies:
        assert data_equivalence(play(other, 150, seed=1), expected, exact=True)


def test_a_pickle_goes_on_in_another_process_without_the_file(maze):
    path = maze("%%%%%%%%", "%P..o..%", "%.%%.%.%", "%.....G%", "%%%%%%%%")
    env = gym.make("tricade/Pacman-v0", maze=path, ghosts="random", sticky_actions=0.2)
    env.reset(seed=5)
    env.step(RIGHT)
    path.unlink()
    script = (
        "import pickle, sys; env = pickle.load(sys.stdin.buffer);"
        "pickle.dump([env.step(turn % 5) for turn in range(60)], sys.stdout.buffer)"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(env), capture_output=True, check=True
    )
    expected = [env.step(turn % 5) for turn in range(60)]
    assert data_equivalence(pickle.loads(run.stdout), expected, exact=True)


def test_an_episodes_replay_verifies_with_the_sum_of_its_rewards(env_id, program, tmp_path):
    env = gym.make(env_id, sticky_actions=0.1)
    env.reset(seed=9)
    rewards, _ = finish(env)
    (tmp_path / "episode.replay").write_text(env.unwrapped.replay())
    report = json.loads(program("verify", "--json", tmp_path / "episode.replay"))
    score, rivals_score = report.get("scores", [report["score"], 0])
    assert score - rivals_score == sum(rewards)


@pytest.mark.parametrize(
    ("name", "limit", "is_terminated"),
    [("Pacman", None, True), ("Pacman", 5, False), ("Rush", None, False)],
)
def test_the_last_life_terminates_and_time_only_truncates(name, limit, is_terminated):
    env = gym.make(f"tricade/{name}-v0", max_episode_steps=limit)
    env.reset(seed=2)
    rewards, was_terminated = finish(env)
    assert was_terminated == is_terminated
    assert min(rewards) >= 0


def test_the_planes_and_the_mask_show_the_maze(maze):
    env = gym.make("tricade/Turns-v0", maze=maze("%%%%%%%%%", "%Po.   G%", "%%%%%%%%%"))
    before, info = env.reset(seed=0)
    assert info["action_mask"].tolist() == [0, 0, 0, 1, 1]
    after, *_ = env.step(RIGHT)

    def columns(planes):
        return [np.flatnonzero(plane[1]).tolist() for plane in planes]

    assert columns(before) == [[0, 8], [3], [2], [], [1], [7], []]
    assert columns(after)[:GHOSTS] == [[0, 8], [3], [], [], [2]]
    assert (after[GHOSTS].sum(), after[FRIGHTENED].sum()) == (0, 1)
    assert after[PACMAN].max() > before[PACMAN].max()


@pytest.mark.parametrize("name", ["Pacman", "Rush", "Turns"])
def test_a_window_is_the_maze_around_pacman(name):
    """The whole maze is patched and a window is drawn from scratch, so each checks the other."""
    half = 32
    whole, window = (gym.make(f"tricade/{name}-v0", window=side) for side in (None, 2 * half + 1))
    whole.reset(seed=4)
    window.reset(seed=4)
    for (planes, *_), (seen, *_) in zip(play(whole, 1400), play(window, 1400), strict=True):
        padded = np.pad(planes, ((0, 0), (half, half), (half, half)))
        padded[WALLS] = np.pad(planes[WALLS], half, constant_values=1)
        ((row, col),) = np.argwhere(planes[PACMAN])
        assert np.array_equal(seen, padded[:, row : row + 2 * half + 1, col : col + 2 * half + 1])


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("Pacman", {"maze": "tour"}),
        ("Pacman", {"maze": "random"}),
        ("Turns", {"maze": "random"}),
        ("Monsters", {"level": 8}),
        ("Heist", {"level": "random"}),
        ("Sapper", {"level": "random"}),
        ("Mines", {"challenge": False}),
        *[(name, {"level": level}) for name in ("Heist", "Sapper") for level in range(2, 25)],
    ],
)
def test_every_setup_stays_in_its_space(name, options):
    env = gym.make(f"tricade/{name}-v0", **options)
    for seed in range(8 if "random" in options.values() else 1):
        assert env.reset(seed=seed)[0] in env.observation_space
        assert all(result[0] in env.observation_space for result in play(env, 6))


@pytest.mark.parametrize(("options", "games"), [({}, 4), ({"ghosts": "classic"}, 1)])
def test_seeds_matter_unless_the_ghosts_are_classic(options, games):
    env = gym.make("tricade/Pacman-v0", **options)

    def trail(seed):
        env.reset(seed=seed)
        return b"".join(env.step(PASS)[0].tobytes() for _ in range(150))

    assert len({trail(seed) for seed in range(4)}) == games


def test_a_sticky_action_repeats_the_last_one(maze):
    path = maze("%" * 9, "%.  P  .%", "%" * 9)

    def turns_back(chance, seed):
        env = gym.make("tricade/Turns-v0", maze=path, sticky_actions=chance)
        env.reset(seed=seed)
        env.step(RIGHT)
        return env.step(LEFT)[0][PACMAN, 1, 4] > 0

    assert all(turns_back(0, seed) for seed in range(20))
    assert 30 < sum(turns_back(0.5, seed) for seed in range(100)) < 70


@pytest.mark.parametrize(
    ("name", "options", "error", "words"),
    [
        ("Pacman", {"maze": "nowhere.lay"}, FileNotFoundError, "nowhere.lay"),
        ("Heist", {"level": "nowhere.toml"}, FileNotFoundError, "nowhere.toml"),
        ("Pacman", {"maze": tricade.__file__}, ValueError, "__init__.py"),
        ("Pacman", {"maze": 3}, ValueError, "maze"),
        ("Pacman", {"ghosts": "shy"}, ValueError, "^ghosts takes classic, restless"),
        ("Pacman", {"window": 4}, ValueError, "odd"),
        ("Pacman", {"ticks_per_step": 0}, ValueError, "ticks_per_step"),
        ("Pacman", {"ticks_per_step": 10**30}, ValueError, "ticks_per_step"),
        ("Pacman", {"sticky_actions": float("nan")}, ValueError, "chance"),
        ("Pacman", {"mace": "classic"}, ValueError, "mace is no option"),
        ("Turns", {"ticks_per_step": 2}, ValueError, "does not take"),
        ("Turns", {"maze": "tour"}, ValueError, "tour"),
        ("Mines", {"maze": "classic"}, ValueError, "^maze is only for"),
        ("Monsters", {"level": "two"}, ValueError, "^level takes"),
        ("Monsters", {"level": 9}, ValueError, "8"),
        ("Heist", {"level": -1}, ValueError, "36"),
        ("Sapper", {"level": 25}, ValueError, "hand=True"),
        ("Mines", {"hand": True}, ValueError, "does not take hand"),
        ("Turns", {"maze": []}, ValueError, "empty"),
        ("Turns", {"maze": ["classic", 3]}, ValueError, "3 is no value for maze"),
        ("Turns", {"maze": "classic", "num_levels": 5}, ValueError, "only for a random"),
        ("Turns", {"num_levels": 10**6}, ValueError, "100000"),
        ("Turns", {"window": 5, "observation": "full"}, ValueError, "cannot go with"),
        ("Turns", {"wrap": True}, ValueError, "needs a window"),
        ("Turns", {"observation": "all"}, ValueError, "default or full"),
        ("Turns", {"reward": "progress"}, ValueError, "does not take reward"),
        ("Turns", {"lives": 4}, ValueError, "1, 2 or 3"),
        ("Rush", {"num_levels": 5}, ValueError, "does not take num_levels"),
        ("Heist", {"par_range": (1, 4)}, ValueError, "6 to 40"),
        ("Heist", {"par_range": 9}, ValueError, "lowest and the highest"),
        ("Sapper", {"level": [1, 25]}, ValueError, "hand=True"),
        ("Tag", {"opponent": "best"}, ValueError, "easy, good, hard"),
        ("Pacman", {"opponent": "easy"}, ValueError, "does not take opponent"),
    ],
)
def test_a_bad_option_is_named(name, options, error, words):
    with pytest.raises(error, match=words):
        gym.make(f"tricade/{name}-v0", **options)


@pytest.mark.parametrize("action", [-1, 5, 2**70, 1.5, "left", None])
def test_a_bad_action_changes_nothing(action):
    env = gym.make("tricade/Turns-v0").unwrapped
    env.reset(seed=0)
    before = env.replay()
    with pytest.raises(ValueError, match="0 to 4"):
        env.step(action)
    assert env.replay() == before


def test_with_a_hand_an_action_chooses_the_ball_and_survives_a_pickle():
    env = gym.make("tricade/Sapper-v0", level=25, hand=True)
    observation, info = env.reset(seed=0)
    assert env.action_space.n == 404
    assert list(observation[-4:]) == [0.25, 0.25, 0, 0]
    assert list(info["action_mask"][::101]) == [1, 1, 0, 0]
    env.step(101 + 61)
    env = pickle.loads(pickle.dumps(env))
    observation, reward, terminated, _, _ = env.step(43)
    assert (reward, terminated, list(observation[-4:])) == (9, True, [0.125, 0.125, 0, 0])


def test_the_loaded_ball_stands_in_for_a_kind_that_the_hand_lacks():
    env = gym.make("tricade/Sapper-v0", level=25, hand=True)
    env.reset(seed=0)
    bouncer = 3 * 101
    assert list(env.step(bouncer)[0][-4:]) == [0.125, 0.25, 0, 0]
    env.step(101)  # This loads a planter, which stays loaded.
    assert list(env.step(bouncer)[0][-4:]) == [0.125, 0, 0, 0]


def test_with_wrap_a_window_sees_through_a_tunnel(maze):
    path = maze("%%%%%", "P  G.", "%%%%%")
    plain, wrapped = (
        gym.make("tricade/Turns-v0", maze=path, window=13, wrap=wrap).reset(seed=0)[0]
        for wrap in (False, True)
    )
    assert np.flatnonzero(plain[WALLS, 6]).tolist() == [0, 1, 2, 3, 4, 5, 11, 12]
    seen = [np.flatnonzero(plane[6]).tolist() for plane in wrapped]
    assert seen == [[], [0, 5, 10], [], [], [1, 6, 11], [4, 9], []]
    assert wrapped[WALLS, [4, 5, 7, 8]].all()


def facts(info):
    return {key: value for key, value in info.items() if key != "action_mask"}


def test_info_tells_a_win_from_a_death(maze):
    env = gym.make("tricade/Turns-v0", maze=maze("%%%%%%", "%.PG %", "%%%%%%"), lives=1)
    start = {"won": False, "score": 0, "seed": 4, "par": 1, "lives": 1, "caught": False}
    assert facts(env.reset(seed=4)[1]) == start
    *_, terminated, _, info = env.step(LEFT)
    assert (terminated, facts(info)) == (True, {**start, "won": True, "score": 1})
    env.reset(seed=4)
    *_, terminated, _, info = env.step(RIGHT)
    assert (terminated, facts(info)) == (True, {**start, "lives": 0, "caught": True})


def test_the_seed_in_info_plays_the_episode_again(env_id):
    env = gym.make(env_id)
    env.reset(seed=0)
    first = env.reset()
    steps = play(env, 12)
    assert data_equivalence(env.reset(seed=first[1]["seed"]), first, exact=True)
    assert data_equivalence(play(env, 12), steps, exact=True)


def test_a_generator_that_is_assigned_after_a_reset_decides_the_next_seed():
    def next_seed(first_seed, generators_seed):
        env = gym.make("tricade/Mines-v0")
        env.reset(seed=first_seed)
        env.np_random = np.random.default_rng(generators_seed)
        return env.reset()[1]["seed"]

    assert next_seed(1, 5) == next_seed(2, 5) != next_seed(1, 6)


def test_an_assigned_generator_outlasts_a_refused_reset_and_the_reset_of_a_clone():
    env = tricade.TricadeEnv("mines")
    env.np_random = np.random.default_rng(5)
    seed = env.reset()[1]["seed"]
    env.np_random = np.random.default_rng(5)
    with pytest.raises(ValueError, match="no option"):
        env.reset(options={"levle": 1})
    assert env.clone().reset()[1]["seed"] == env.reset()[1]["seed"] == seed


@pytest.mark.parametrize(
    ("name", "options", "fps"),
    [("Pacman", {"ticks_per_step": 2}, 30), ("Scapegoat", {}, 6), ("Heist", {}, 8)],
)
def test_the_frame_rate_follows_the_step(name, options, fps):
    assert gym.make(f"tricade/{name}-v0", **options).metadata["render_fps"] == fps
    assert gym.make_vec(f"tricade/{name}-v0", **options).metadata["render_fps"] == fps


def test_a_clone_goes_on_as_the_original(env_id):
    env = gym.make(env_id, sticky_actions=0.25).unwrapped
    env.reset(seed=3)
    play(env, 3)
    clone = env.clone()
    assert data_equivalence(play(clone, 150), play(env, 150), exact=True)


@pytest.mark.parametrize("name", ["Pacman", "Rush", "Turns", "Mines", "Tag", "Scapegoat", "Duel"])
def test_a_seed_gives_a_clone_another_future_that_survives_a_pickle(name):
    env = gym.make(f"tricade/{name}-v0").unwrapped
    env.reset(seed=3)
    env.step(0)

    def future(clone):
        steps = [clone.step(action) for action in range(1, 5) for _ in range(30)]
        return b"".join(step[0].tobytes() for step in steps)

    assert future(env.clone(1)) == future(pickle.loads(pickle.dumps(env.clone(1))))
    assert len({future(env.clone(seed)) for seed in (None, 1, 2, 3)}) >= 3
    with pytest.raises(ValueError, match="no replay"):
        env.clone(1).replay()

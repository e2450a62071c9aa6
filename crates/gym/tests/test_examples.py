"""Runs the examples in the way that a reader would."""

import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

EXAMPLES = Path(__file__).parent.parent / "examples"


def numbers_printed_by(name):
    command = [sys.executable, EXAMPLES / name]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [float(number) for number in re.findall(r"\d[\d.]*", output)]


def test_a_star_matches_par():
    steps, par = numbers_printed_by("astar.py")
    assert steps == par


def test_astar_as_a_bot_marks_what_it_explores_and_wins_in_par(program, tmp_path):
    rows = tmp_path / "rows.jsonl"
    options = ["--maze", EXAMPLES / "cellar.lay", "--ghosts", "none", "--games", "1"]
    bot = [sys.executable, EXAMPLES / "astar.py", "--bot"]
    program("sim", "turns", *options, "--results", rows, "--", *bot)
    row = json.loads(rows.read_text())
    assert (row["ending"], row["steps"]) == ("won", row["par"])


@pytest.mark.parametrize("game", ["tag", "scapegoat", "duel"])
def test_a_starter_bot_is_short_and_beats_random_play(program, game):
    bot = Path(__file__).parents[2] / "headless" / "bots" / f"{game}.py"
    assert len(bot.read_text().splitlines()) < 80
    options = "--bot random --pairs 5 --seed 1 --json".split()
    best = json.loads(program("match", game, *options, "--", sys.executable, bot))["bots"][0]
    assert best["name"] == "program" and best["won"] >= 8


@pytest.mark.parametrize("ghosts", ["random", "uniform"])
def test_expectimax_wins_most_games_against_ghosts_that_move_at_random(program, ghosts):
    options = f"--ghosts {ghosts} --games 6 --seed 1 --move-seconds 0 --json".split()
    report = program("sim", "turns", *options, "--", sys.executable, EXAMPLES / "expectimax.py")
    assert json.loads(report)["won"] >= 5


def test_the_learner_scores_twice_what_random_play_does():
    at_random, learned = numbers_printed_by("learner.py")
    assert learned >= 2 * at_random > 0


def test_the_imitation_learner_trains_and_enters_a_match(program, tmp_path):
    command = [sys.executable, EXAMPLES / "imitation.py"]
    subprocess.run([*command, "train", tmp_path / "policy.npz", "1"], check=True)
    options = "--bot random --pairs 2 --seed 1 --json --".split()
    report = program("match", "scapegoat", *options, *command, "play", tmp_path / "policy.npz")
    (learner,) = (bot for bot in json.loads(report)["bots"] if bot["name"] == "program")
    assert learner["forfeits"] == 0 and learner["won"] >= 2


def test_the_environments_of_the_ppo_example_work_without_torch():
    example = runpy.run_path(EXAMPLES / "ppo.py")
    env, random = example["training_env"](), np.random.default_rng(0)
    env.reset(seed=0)
    assert min(env.step(4)[1] for _ in range(150)) == -example["CATCH_PENALTY"]
    score = example["mean_score"](
        lambda seen: random.integers(5, size=len(seen)), example["UNSEEN_MAZES"]
    )
    assert 5 < score < 50


def test_the_ppo_example_trains_for_a_few_steps():
    pytest.importorskip("stable_baselines3")
    command = [sys.executable, EXAMPLES / "ppo.py", "100"]
    curve = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    assert len(curve.splitlines()) == 12


@pytest.mark.parametrize("name", ["LICENSE-APACHE", "LICENSE-MIT"])
def test_the_package_has_the_projects_licenses(name):
    package = EXAMPLES.parent
    assert (package / name).read_text() == (package.parent.parent / name).read_text()

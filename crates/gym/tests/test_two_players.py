"""Tests the games for two, with both seats played by the caller."""

import json

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import parallel_api_test, parallel_seed_test

import tricade

pytestmark = pytest.mark.parametrize("game", ["tag", "scapegoat", "duel"])


def test_the_environment_passes_pettingzoos_tests(game):
    parallel_api_test(tricade.parallel_env(game), num_cycles=700)
    parallel_seed_test(lambda: tricade.parallel_env(game))


def test_equal_actions_keep_both_seats_observations_equal(game):
    env = tricade.parallel_env(game)
    env.reset()
    for step in range(10):
        observations, rewards, *_ = env.step(dict.fromkeys(env.agents, step % 4))
        assert data_equivalence(*observations.values(), exact=True)
        assert list(rewards.values()) == [0, 0]


def test_the_second_seat_wins_by_the_experts_actions_and_the_replay_agrees(game, program, tmp_path):
    env = tricade.parallel_env(game)
    env.reset(seed=2)
    lead, actions = 0, []
    while env.agents:
        actions.append(env.expert_action("player_1"))
        _, rewards, _, _, infos = env.step({"player_0": 0, "player_1": actions[-1]})
        assert rewards["player_0"] == -rewards["player_1"]
        lead += rewards["player_1"]
    (tmp_path / "game.replay").write_text(env.replay())
    first, second = json.loads(program("verify", "--json", tmp_path / "game.replay"))["scores"]
    assert (infos["player_0"]["won"], infos["player_1"]["won"]) == (False, True)
    assert (infos["player_1"]["score"], infos["player_1"]["rival_score"]) == (second, first)
    assert lead == second - first
    steps = tricade.demonstration(env.replay(), seat=1)
    assert (steps.actions.tolist(), steps.won) == (actions, True)


def test_an_action_may_be_an_array_without_dimensions(game):
    env = tricade.parallel_env(game)
    env.reset(seed=0)
    plain = env.clone().step(dict.fromkeys(env.agents, 1))
    assert data_equivalence(env.step(dict.fromkeys(env.agents, np.array(1))), plain, exact=True)


@pytest.mark.parametrize("actions", [{"player_0": 0}, {"player_0": 0, "player_1": 101}])
def test_bad_actions_change_nothing(game, actions):
    env = tricade.parallel_env(game)
    env.reset(seed=0)
    before = env.replay()
    with pytest.raises(ValueError, match="action"):
        env.step(actions)
    with pytest.raises(ValueError, match="no agent"):
        env.expert_action(0)
    assert env.replay() == before

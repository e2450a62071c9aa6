"""Trains PPO on a set of random mazes, and tests it on mazes that it has never seen.

pip install stable-baselines3
python ppo.py [STEPS]

Prints the learning curve as CSV: the mean score on training mazes and on unseen mazes.
"""

import sys
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

import tricade  # noqa: F401 (registers the environments)

ENVIRONMENT = "tricade/Turns-v0"
# The window keeps Pacman in the middle, so what is learned in one place holds in every maze.
SIGHT: dict[str, Any] = {"window": 9, "wrap": True}
TRAINING_MAZES: dict[str, Any] = {"num_levels": 200, "start_level": 0}
UNSEEN_MAZES: dict[str, Any] = {"num_levels": 200, "start_level": 1_000_000}
STEPS = 1_200_000
GAMES_AT_ONCE = 32
TESTS = 10
CATCH_PENALTY = 5


class FearOfGhosts(gym.Wrapper[Any, Any, Any, Any]):
    """Takes a penalty off the reward when Pacman is caught, because a catch costs no points."""

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        reward = float(reward) - CATCH_PENALTY * info["caught"]
        return observation, reward, terminated, truncated, info


def training_env() -> gym.Env[Any, Any]:
    return FearOfGhosts(gym.make(ENVIRONMENT, **SIGHT, **TRAINING_MAZES))


def mean_score(policy: Any, mazes: dict[str, Any]) -> float:
    """Returns the mean score of one game on each maze of a set."""
    envs = gym.make_vec(ENVIRONMENT, mazes["num_levels"], **SIGHT, **mazes)
    observations, _ = envs.reset(seed=0)
    scores = np.zeros(envs.num_envs)
    is_playing: NDArray[np.bool_] = np.ones(envs.num_envs, np.bool_)
    while is_playing.any():
        observations, _, terminated, truncated, info = envs.step(policy(observations))
        scores[is_playing] = info["score"][is_playing]
        is_playing &= ~(terminated | truncated)
    return float(scores.mean())


def main(steps: int) -> None:
    import torch
    from stable_baselines3 import PPO
    from stable_baselines3.common.env_util import make_vec_env

    torch.set_num_threads(1)
    envs = make_vec_env(training_env, GAMES_AT_ONCE, seed=0)
    # MlpPolicy flattens the planes. CnnPolicy would refuse them, because they are not a picture.
    model = PPO(
        "MlpPolicy",
        envs,
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        learning_rate=1e-3,
        gamma=0.95,
        ent_coef=0.01,
        seed=0,
        device="cpu",
    )

    def policy(observations: Any) -> Any:
        return model.predict(observations)[0]

    print("steps,training mazes,unseen mazes")
    for test in range(TESTS + 1):
        if test > 0:
            model.learn(steps // TESTS, reset_num_timesteps=False)
        scores = [mean_score(policy, mazes) for mazes in (TRAINING_MAZES, UNSEEN_MAZES)]
        print(f"{model.num_timesteps},{scores[0]:.1f},{scores[1]:.1f}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else STEPS)

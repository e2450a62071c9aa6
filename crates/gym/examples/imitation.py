"""Learns Scapegoat by imitating the hard bot, with only numpy, and then plays as a contest's bot.

python imitation.py train policy.npz [ROUNDS]
tricade match scapegoat --bot "learner=python imitation.py play policy.npz" --bot easy

The method is DAgger. The learner plays, the expert says what it would have done in each situation,
and the learner is trained on all the answers so far. So the learner also sees how to get out of its
own mistakes. Training prints its learning curve as CSV: the share of wins against the easy bot.
"""

import sys
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

import tricade

ENVIRONMENT = "tricade/Scapegoat-v0"
SIGHT: dict[str, Any] = {"window": 13}
ROUNDS = 15
TRAINING_GAMES = 40
TEST_GAMES = 100
TEST_SEED = 1_000_000
HIDDEN_UNITS = 128
EPOCHS = 3
BATCH = 128
RATE = 0.15

Array = NDArray[Any]
Network = dict[str, Array]
random = np.random.default_rng(0)


def inputs_of(observations: Array) -> Array:
    """Returns each observation as a flat row, with 1 where there is something and 0 elsewhere."""
    flat: Array = (observations.reshape(len(observations), -1) > 0).astype(np.float32)
    return flat


def new_network(inputs: int, actions: int) -> Network:
    first = random.normal(0, 0.05, (inputs, HIDDEN_UNITS))
    second = random.normal(0, 0.05, (HIDDEN_UNITS, actions))
    return {"first": first.astype(np.float32), "second": second.astype(np.float32)}


def forward(network: Network, inputs: Array) -> tuple[Array, Array]:
    """Returns the hidden units, and the network's chance for each action."""
    hidden = np.maximum(inputs @ network["first"], 0)
    scores = hidden @ network["second"]
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return hidden, odds / odds.sum(axis=1, keepdims=True)


def choose(network: Network, observations: Array, masks: Array) -> Array:
    """Returns the likeliest action that is not blocked, for each game."""
    _, chances = forward(network, inputs_of(observations))
    actions: Array = (chances * masks).argmax(axis=1)
    return actions


def fit(network: Network, observations: Array, answers: Array) -> None:
    """Makes the expert's answers likelier, by gradient descent on the cross-entropy."""
    for _ in range(EPOCHS):
        order = random.permutation(len(answers))
        for batch in np.array_split(order, len(order) // BATCH):
            inputs = inputs_of(observations[batch])
            hidden, errors = forward(network, inputs)
            errors[np.arange(len(batch)), answers[batch]] -= 1
            errors *= RATE / len(batch)
            network["first"] -= inputs.T @ ((errors @ network["second"].T) * (hidden > 0))
            network["second"] -= hidden.T @ errors


def ask_expert(network: Network | None, seed: int) -> tuple[Array, Array]:
    """Plays games, and returns each observation with the expert's action for it.

    Without a network, the expert plays too.
    """
    envs = tricade.TricadeVectorEnv("scapegoat", TRAINING_GAMES, opponent="easy", **SIGHT)
    observations, info = envs.reset(seed=seed)
    seen, answers, has_ended = [], [], False
    while not has_ended:
        seen.append(observations)
        answers.append(envs.expert_action())
        actions = choose(network, observations, info["action_mask"]) if network else answers[-1]
        observations, _, terminated, _, info = envs.step(actions)
        has_ended = bool(terminated.all())  # All games of Scapegoat are equally long.
    return np.concatenate(seen), np.concatenate(answers)


def share_won(network: Network) -> float:
    envs = gym.make_vec(ENVIRONMENT, TEST_GAMES, opponent="easy", **SIGHT)
    observations, info = envs.reset(seed=TEST_SEED)
    while True:
        actions = choose(network, observations, info["action_mask"])
        observations, _, terminated, _, info = envs.step(actions)
        if terminated.all():
            return float(info["won"].mean())


def train(path: str, rounds: int) -> None:
    observations, answers = ask_expert(None, seed=0)
    network = new_network(observations[0].size, actions=answers.max() + 1)
    print(f"answers,games won\n0,{share_won(network):.2f}")
    for number in range(1, rounds + 1):
        fit(network, observations, answers)
        print(f"{len(answers)},{share_won(network):.2f}", flush=True)
        if number < rounds:
            new_observations, new_answers = ask_expert(network, seed=number * TRAINING_GAMES)
            observations = np.concatenate([observations, new_observations])
            answers = np.concatenate([answers, new_answers])
    with open(path, "wb") as file:
        np.savez(file, first=network["first"], second=network["second"])


def play(path: str) -> None:
    network = dict(np.load(path))

    def policy(observation: Array, mask: Array) -> Array:
        return choose(network, observation[np.newaxis], mask[np.newaxis])

    tricade.serve(policy, ENVIRONMENT, masked=True, **SIGHT)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["train", path]:
            train(path, ROUNDS)
        case ["train", path, rounds]:
            train(path, int(rounds))
        case ["play", path]:
            play(path)
        case _:
            sys.exit(__doc__)

"""Tests `Board`, the class for search."""

import copy
import json
import pickle
import random

import pytest

from tricade import Board

HALL = ["%%%%%%", "%P .G%", "%%%%%%"]


def test_a_position_seen_twice_is_the_same(maze):
    start = Board(maze(*HALL))
    there = start.successor(0, "right")
    back = there.successor(0, "left")
    assert len({start, there, back, start.successor(0, "pass")}) == 2
    assert (start.pacman, there.pacman, back) == ((1, 1), (1, 2), start)


def test_the_caller_moves_the_ghosts(maze):
    board = Board(maze(*HALL))
    assert (board.num_agents, board.legal_moves(1), board.lives) == (2, ["left"], 3)
    for _ in range(2):
        board = board.successor(1, "left")
    assert board.ghosts == [(1, 2)]
    assert board.successor(1, "left").lives == 2


def test_the_last_ball_wins(maze):
    won = Board(maze(*HALL)).successor(0, "right").successor(0, "right")
    assert (won.is_won, won.is_lost, won.score, won.legal_moves(0)) == (True, False, 1, [])
    with pytest.raises(ValueError, match="has ended"):
        won.successor(0, "left")


@pytest.mark.parametrize(
    ("agent", "move", "words"),
    [(0, "up", "use right, pass"), (0, "East", "no legal move"), (2, "left", "0 to 1")],
)
def test_a_bad_move_is_named(maze, agent, move, words):
    with pytest.raises(ValueError, match=words):
        Board(maze(*HALL)).successor(agent, move)


def test_a_missing_maze_is_named():
    with pytest.raises(FileNotFoundError, match="mediumMaze.lay"):
        Board("mediumMaze.lay")


@pytest.mark.parametrize(
    "rows",
    [
        ["%%%%%%%%", "%P.o. G%", "%.%%.%.%", "%.. .oG%", "%%%%%%%%"],
        ["1111111", "1PE00C1", "1010101", "10000C1", "1111111"],
    ],
)
def test_every_board_of_a_random_game_survives_pickle(maze, rows):
    chance = random.Random(1)
    for _ in range(30):
        board = Board(maze(*rows))
        for turn in range(300):
            assert pickle.loads(pickle.dumps(board)) == board == copy.deepcopy(board)
            agent = turn % board.num_agents
            if not board.legal_moves(agent):
                break
            board = board.successor(agent, chance.choice(board.legal_moves(agent)))


def test_a_state_of_the_program_gives_the_board_that_the_moves_give(program, maze):
    path = maze("%%%%%%%", "%P.o..%", "%.%%%.%", "%.....%", "%%%%%%%")
    moves = ["right", "right", "pass", "right", "left"]
    requests = "".join(json.dumps({"action": move}) + "\n" for move in moves)
    first, *lines = program("drive", "turns", "--maze", path, given=requests).splitlines()
    board = Board(path)
    assert Board.from_state(first) == board
    for move, line in zip(moves, lines, strict=True):
        board = board.successor(0, move)
        assert Board.from_state(json.loads(line)) == board


def test_the_last_line_of_a_lost_game_gives_a_lost_board(program, maze):
    path = maze("%%%%%%", "%PG .%", "%%%%%%")
    requests = '{"action": "right"}\n' * 3
    last = json.loads(program("drive", "turns", "--maze", path, given=requests).splitlines()[-1])
    assert "P" not in "".join(last["maze"])
    board = Board.from_state(last)
    assert (board.is_lost, board.pacman, board.ghosts) == (True, (1, 2), [(1, 2)])


def test_a_damaged_state_is_refused_or_read_and_never_panics(program):
    state = json.loads(program("drive", "turns", "--seed", 1))
    far = {"row": 2**31 - 1, "col": -(2**31), "mode": ""}
    odd = [None, -1, 0, 2**32 - 1, [], [""], ["%P"], far, [far], [far] * 4, [far] * 5]
    refusals = 0
    for key in state:
        for value in odd:
            try:
                board = Board.from_state({**state, key: value})
            except ValueError as error:
                refusals += "no state of turns" in str(error)
                continue
            for agent in range(board.num_agents):
                for move in board.legal_moves(agent):
                    board.successor(agent, move)
    assert refusals > 100


def test_a_board_can_be_made_from_text(maze):
    assert Board.from_text("\n".join(HALL)) == Board(maze(*HALL))
    assert Board.from_text("""
        %%%%%%
        %P .G%
        %%%%%%
    """) == Board(maze(*HALL))
    with pytest.raises(ValueError, match="empty|no maze"):
        Board.from_text("")

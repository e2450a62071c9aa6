"""Shared fixtures. The tests need the package, and the program as `$TRICADE` or on the path."""

import os
import subprocess

import pytest

NAMES = [
    "Pacman",
    "Rush",
    "Turns",
    "Monsters",
    "Heist",
    "Mines",
    "Sapper",
    "Tag",
    "Scapegoat",
    "Duel",
]


@pytest.fixture(params=NAMES)
def env_id(request):
    return f"tricade/{request.param}-v0"


@pytest.fixture
def program():
    """Returns a function that runs `tricade` and returns its output."""

    def run(*arguments, given=""):
        command = [os.environ.get("TRICADE", "tricade"), *map(str, arguments)]
        return subprocess.run(
            command, input=given, stdout=subprocess.PIPE, text=True, check=True
        ).stdout

    return run


@pytest.fixture
def maze(tmp_path):
    """Returns a function that writes rows to a maze file and returns the file's path."""

    def write(*rows):
        path = tmp_path / "maze.lay"
        path.write_text("\n".join(rows))
        return path

    return write

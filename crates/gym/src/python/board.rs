//! The Python class `tricade.Board`. The stub file `_native.pyi` documents each method.

use std::hash::BuildHasher;
use std::path::PathBuf;

use engine::Status;
use maze::{Actor, Direction, Field, Item, Position};
use pacman_game::turns;
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};
use rustc_hash::FxBuildHasher;

const PASS: &str = "pass";

/// A row and a column.
type Place = (i32, i32);

/// A position in Pacman's turn-based mode. A board is immutable and can be hashed.
#[pyclass(frozen, eq, module = "tricade")]
#[derive(PartialEq)]
pub(super) struct Board(turns::Board);

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (maze = PathBuf::from("classic"), seed = 0))]
    fn new(python: Python, maze: PathBuf, seed: i128) -> PyResult<Self> {
        let seed = u64::try_from(seed)
            .map_err(|_| PyValueError::new_err("seed goes from 0 to 2**64 - 1"))?;
        let (course, warnings) = crate::course(maze)?;
        super::warn(python, warnings)?;
        Ok(Self(turns::Board::new(&course, seed)))
    }

    /// Returns the start of the maze in this text, which may be in any format of a maze file.
    #[staticmethod]
    fn from_text(python: Python, text: &str) -> PyResult<Self> {
        let (course, warnings) = crate::course_of_text(text)?;
        super::warn(python, warnings)?;
        Ok(Self(turns::Board::new(&course, 0)))
    }

    /// Returns the board that a `turns` line of `tricade sim` describes. The line may be text or a
    /// dictionary.
    #[classmethod]
    fn from_state(class: &Bound<PyType>, state: &Bound<PyAny>) -> PyResult<Self> {
        let json: String = match state.extract() {
            Ok(text) => text,
            Err(_) => class.py().import("json")?.call_method1("dumps", (state,))?.extract()?,
        };
        Ok(Self(crate::board_of_state(&json)?))
    }

    /// Returns the directions in which an agent can move. The list is just "pass" if the agent is
    /// stuck, and empty once the game has ended. Agent 0 is Pacman.
    #[pyo3(signature = (agent = 0))]
    fn legal_moves<'py>(
        &self,
        python: Python<'py>,
        agent: isize,
    ) -> PyResult<Vec<&Bound<'py, PyString>>> {
        let name = |direction| match direction {
            Direction::Up => intern!(python, "up"),
            Direction::Down => intern!(python, "down"),
            Direction::Left => intern!(python, "left"),
            Direction::Right => intern!(python, "right"),
        };
        let mut moves: Vec<_> = self.0.legal_moves(self.agent(agent)?).map(name).collect();
        if moves.is_empty() && self.0.status() == Status::Playing {
            moves.push(intern!(python, PASS));
        }
        Ok(moves)
    }

    /// Returns the board after an agent's move, which must be a legal move or "pass".
    fn successor(&self, agent: isize, r#move: &str) -> PyResult<Self> {
        let number = self.agent(agent)?;
        let way = Direction::ALL.into_iter().find(|way| way.name() == r#move);
        let is_known = way.is_some() || r#move == PASS;
        if is_known && let Some(after) = self.0.successor(number, way) {
            return Ok(Self(after));
        }
        if self.0.status() != Status::Playing {
            return Err(PyValueError::new_err("the game has ended, so there is no legal move"));
        }
        let ways: Vec<_> = self.0.legal_moves(number).map(Direction::name).chain([PASS]).collect();
        let (given, ways) = (r#move, ways.join(", "));
        let message = format!("{given:?} is no legal move of agent {agent}; use {ways}");
        Err(PyValueError::new_err(message))
    }

    #[getter]
    fn num_agents(&self) -> usize {
        self.0.agents()
    }

    #[getter]
    fn is_won(&self) -> bool {
        self.0.status() == Status::Won
    }

    #[getter]
    fn is_lost(&self) -> bool {
        self.0.status() == Status::Over
    }

    #[getter]
    fn score(&self) -> u32 {
        self.0.maze().scoreboard().points()
    }

    #[getter]
    fn lives(&self) -> u32 {
        self.0.maze().scoreboard().lives()
    }

    #[getter]
    fn super_time(&self) -> u32 {
        self.0.maze().scoreboard().super_time()
    }

    #[getter]
    fn balls_left(&self) -> u32 {
        self.0.things_left()
    }

    #[getter]
    fn par(&self) -> Option<u32> {
        self.0.par()
    }

    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.0.maze().grid().height(), self.0.maze().grid().width())
    }

    #[getter]
    fn pacman(&self) -> Place {
        place(self.0.pacman())
    }

    #[getter]
    fn ghosts(&self) -> Vec<Option<Place>> {
        let numbers = 0..(self.0.agents() - 1) as u8;
        numbers.map(|number| self.0.maze().find(Actor::Ghost(number)).map(place)).collect()
    }

    #[getter]
    fn balls(&self) -> Vec<Place> {
        self.items(Item::is_collectible)
    }

    #[getter]
    fn super_balls(&self) -> Vec<Place> {
        self.items(|item| item == Item::SuperBall)
    }

    #[getter]
    fn exits(&self) -> Vec<Place> {
        self.items(|item| item == Item::Exit)
    }

    #[getter]
    fn walls(&self) -> Vec<Place> {
        let grid = self.0.maze().grid();
        grid.positions().filter(|&at| grid.field(at) != Some(Field::Path)).map(place).collect()
    }

    fn __hash__(&self) -> u64 {
        FxBuildHasher.hash_one(&self.0)
    }

    fn __str__(&self) -> String {
        self.0.maze().rows().join("\n")
    }

    fn __repr__(&self) -> String {
        let (score, lives, pacman) = (self.score(), self.lives(), self.pacman());
        format!("<Board: score {score}, lives {lives}, Pacman at {pacman:?}>")
    }

    fn __reduce__<'py>(&self, python: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((python.get_type::<Self>().getattr("from_state")?, (crate::state_of_board(&self.0),)))
    }
}

impl Board {
    fn agent(&self, agent: isize) -> PyResult<usize> {
        let last = self.0.agents() - 1;
        let number = usize::try_from(agent).ok().filter(|&number| number <= last);
        number.ok_or_else(|| {
            PyValueError::new_err(format!("there is no agent {agent}; they go from 0 to {last}"))
        })
    }

    fn items(&self, is_wanted: impl Fn(Item) -> bool) -> Vec<Place> {
        let wanted = self.0.maze().items().filter(|&(_, item)| is_wanted(item));
        wanted.map(|(at, _)| place(at)).collect()
    }
}

fn place(position: Position) -> Place {
    (position.row, position.col)
}

//! The native half of `tricade.demonstration`.

use std::path::PathBuf;

use numpy::PyArray1;
use pyo3::prelude::*;

use super::arguments::options_of;
use super::results::{SpaceFacts, column};
use crate::{Buffers, Demonstration};

/// The steps of a replay. The planes, values and masks are flat, and begin with the start's row.
#[derive(IntoPyObject)]
pub(super) struct Steps<'py> {
    game: String,
    space: SpaceFacts,
    planes: Bound<'py, PyArray1<u8>>,
    values: Bound<'py, PyArray1<f32>>,
    masks: Bound<'py, PyArray1<i8>>,
    actions: Bound<'py, PyArray1<i64>>,
    rewards: Bound<'py, PyArray1<f64>>,
    terminated: bool,
    won: bool,
}

#[pyfunction]
pub(super) fn steps_of_replay<'py>(
    source: PathBuf,
    arguments: &Bound<'py, PyAny>,
    seat: u8,
) -> PyResult<Steps<'py>> {
    let (python, options) = (arguments.py(), options_of(arguments)?);
    let replay = crate::replay_of(&source)?;
    let (Demonstration { rows, actions }, space) =
        python.detach(|| crate::demonstration(&replay, &options, seat == 1))?;
    let Buffers { planes, values, masks, outcomes } = rows;
    let last = outcomes.last().copied().unwrap_or_default();
    Ok(Steps {
        game: replay.game().into(),
        space: space.into(),
        planes: PyArray1::from_vec(python, planes),
        values: PyArray1::from_vec(python, values),
        masks: PyArray1::from_vec(python, masks),
        actions: PyArray1::from_iter(python, actions.into_iter().map(i64::from)),
        rewards: column(python, &outcomes[1..], |outcome| outcome.reward),
        terminated: last.is_terminated,
        won: last.is_won,
    })
}

//! Turns outputs into the observations and the `info` that Gymnasium expects. Every array is new, so
//! the caller may keep it.

use numpy::ndarray::{ArrayView, ArrayView2};
use numpy::{Element, PyArray1, ToPyArray};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::{Buffers, Options, Outcome, Space};

/// A column of up to this many rows is gathered on the stack, which saves allocating it twice.
const STACK_ROWS: usize = 256;

/// Which keys `info` has, besides those that every game has.
#[derive(Clone, Copy)]
pub(super) struct InfoKeys {
    lives: bool,
    caught: bool,
    rival_score: bool,
    /// Whether a level's number is its index in a list, and not its seed.
    is_list: bool,
    /// Whether the environment has a list or a set of levels.
    has_levels: bool,
}

/// Returns a key of `info`, and the key that says which environments of a batch have the first.
macro_rules! keys {
    ($python:expr, $name:literal) => {
        [intern!($python, $name), intern!($python, concat!("_", $name))]
    };
}

impl InfoKeys {
    pub(super) fn new(space: &Space, options: &Options) -> Self {
        let has = |key| space.info_keys.contains(&key);
        Self {
            lives: has("lives"),
            caught: has("caught"),
            rival_score: has("rival_score"),
            is_list: options.is_list,
            has_levels: options.is_list || options.has_level_set(),
        }
    }

    /// Gives each key and the way to read its value to `info`.
    #[inline]
    fn fill<'py>(self, python: Python<'py>, info: &impl Info<'py>) -> PyResult<()> {
        // Gymnasium batches whole numbers as int64, which cannot hold the largest seeds.
        let signed = |seed: u64| i64::try_from(seed).ok();
        info.put(keys!(python, "won"), |outcome| Some(outcome.is_won))?;
        info.put(keys!(python, "score"), |outcome| Some(i64::from(outcome.score)))?;
        info.put(keys!(python, "seed"), |outcome| signed(outcome.seed))?;
        info.put(keys!(python, "par"), |outcome| outcome.par.map(i64::from))?;
        let level_keys =
            if self.is_list { keys!(python, "level_index") } else { keys!(python, "level_seed") };
        if self.has_levels {
            info.put(level_keys, |outcome| signed(outcome.level?))?;
        }
        if self.lives {
            info.put(keys!(python, "lives"), |outcome| Some(i64::from(outcome.lives)))?;
        }
        if self.caught {
            info.put(keys!(python, "caught"), |outcome| Some(outcome.is_caught))?;
        }
        if self.rival_score {
            info.put(keys!(python, "rival_score"), |outcome| Some(i64::from(outcome.rival_score)))?;
        }
        Ok(())
    }

    /// Returns the `info` of a single environment.
    pub(super) fn info_of_one<'py>(
        self,
        python: Python<'py>,
        buffers: &Buffers,
    ) -> PyResult<Bound<'py, PyDict>> {
        let info = InfoOfOne { dictionary: PyDict::new(python), outcome: &buffers.outcomes[0] };
        info.dictionary.set_item(
            intern!(python, "action_mask"),
            PyArray1::from_slice(python, &buffers.masks),
        )?;
        self.fill(python, &info)?;
        Ok(info.dictionary)
    }

    /// Returns the `info` of a batch, in the form that `SyncVectorEnv` gives.
    pub(super) fn info_of_all<'py>(
        self,
        python: Python<'py>,
        buffers: &Buffers,
    ) -> PyResult<Bound<'py, PyDict>> {
        let outcomes = &buffers.outcomes;
        let everyone = column(python, outcomes, |_| true);
        let shape = (outcomes.len(), buffers.masks.len() / outcomes.len());
        let masks = ArrayView2::from_shape(shape, &buffers.masks).expect("each row has a mask");
        let info = InfoOfAll { dictionary: PyDict::new(python), outcomes, everyone };
        let [key, has_key] = keys!(python, "action_mask");
        info.dictionary.set_item(key, masks.to_pyarray(python))?;
        info.dictionary.set_item(has_key, &info.everyone)?;
        self.fill(python, &info)?;
        Ok(info.dictionary)
    }
}

type Keys<'a, 'py> = [&'a Bound<'py, PyString>; 2];

trait Info<'py> {
    /// Adds a key, unless `read` finds no value for it.
    fn put<T>(&self, keys: Keys<'_, 'py>, read: impl Fn(&Outcome) -> Option<T>) -> PyResult<()>
    where
        T: Element + Copy + Default + IntoPyObject<'py>;
}

struct InfoOfOne<'a, 'py> {
    dictionary: Bound<'py, PyDict>,
    outcome: &'a Outcome,
}

impl<'py> Info<'py> for InfoOfOne<'_, 'py> {
    fn put<T>(&self, [key, _]: Keys<'_, 'py>, read: impl Fn(&Outcome) -> Option<T>) -> PyResult<()>
    where
        T: Element + Copy + Default + IntoPyObject<'py>,
    {
        read(self.outcome).map_or(Ok(()), |value| self.dictionary.set_item(key, value))
    }
}

struct InfoOfAll<'a, 'py> {
    dictionary: Bound<'py, PyDict>,
    outcomes: &'a [Outcome],
    /// An array of `True`, which all the keys that every environment has share.
    everyone: Bound<'py, PyArray1<bool>>,
}

impl<'py> Info<'py> for InfoOfAll<'_, 'py> {
    fn put<T>(
        &self,
        [key, has_key]: Keys<'_, 'py>,
        read: impl Fn(&Outcome) -> Option<T>,
    ) -> PyResult<()>
    where
        T: Element + Copy + Default + IntoPyObject<'py>,
    {
        let Self { dictionary, outcomes, everyone } = self;
        let python = dictionary.py();
        let has_value = |outcome: &Outcome| read(outcome).is_some();
        if !outcomes.iter().any(has_value) {
            return Ok(());
        }
        let mut all_have_values = true;
        let values = column(python, outcomes, |outcome| {
            all_have_values &= has_value(outcome);
            read(outcome).unwrap_or_default()
        });
        dictionary.set_item(key, values)?;
        if all_have_values {
            dictionary.set_item(has_key, everyone)
        } else {
            dictionary.set_item(has_key, column(python, outcomes, has_value))
        }
    }
}

/// Returns an array with one value of each outcome.
#[inline]
pub(super) fn column<'py, T: Element + Copy + Default>(
    python: Python<'py>,
    outcomes: &[Outcome],
    mut read: impl FnMut(&Outcome) -> T,
) -> Bound<'py, PyArray1<T>> {
    if outcomes.len() > STACK_ROWS {
        return PyArray1::from_iter(python, outcomes.iter().map(read));
    }
    let mut values = [T::default(); STACK_ROWS];
    values.iter_mut().zip(outcomes).for_each(|(value, outcome)| *value = read(outcome));
    PyArray1::from_slice(python, &values[..outcomes.len()])
}

/// Returns the observation of a single environment: its planes, its values, or a dictionary of both.
pub(super) fn observation<'py>(
    python: Python<'py>,
    space: &Space,
    buffers: &Buffers,
) -> PyResult<Bound<'py, PyAny>> {
    let values = || PyArray1::from_slice(python, &buffers.values);
    if buffers.planes.is_empty() {
        return Ok(values().into_any());
    }
    let planes = ArrayView::from_shape(space.planes, &buffers.planes).expect("there is one row");
    let planes = planes.to_pyarray(python);
    if buffers.values.is_empty() {
        return Ok(planes.into_any());
    }
    let both = PyDict::new(python);
    both.set_item(intern!(python, "features"), values())?;
    both.set_item(intern!(python, "planes"), planes)?;
    Ok(both.into_any())
}

/// A [`Space`], as the dictionary that `tricade._spaces` reads.
#[derive(IntoPyObject)]
pub(super) struct SpaceFacts {
    planes: [usize; 3],
    high: u8,
    values: usize,
    actions: Vec<String>,
    step_ticks: Option<u32>,
    is_patched: bool,
}

impl From<Space> for SpaceFacts {
    fn from(Space { planes, high, values, actions, step_ticks, is_patched, .. }: Space) -> Self {
        Self { planes, high, values, actions, step_ticks, is_patched }
    }
}

//! Exposes a [`Batch`] to Python.
//!
//! A vector environment's observations are written straight into numpy's memory. A single
//! environment keeps its observation in Rust's memory, which makes a clone cheap.

use std::borrow::Cow;
use std::sync::Arc;

use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::arguments::{SavedEpisode, history_of, options_of, saved, setups_of};
use super::results::{InfoKeys, SpaceFacts, column, observation};
use crate::{Batch, Buffers, Choice, Outputs, Refusal};

type Array<'py, T> = Bound<'py, PyArray1<T>>;
type Info<'py> = Bound<'py, PyDict>;
/// The rewards, terminations, truncations and `info` of a batch's step.
type Step<'py> = (Array<'py, f64>, Array<'py, bool>, Array<'py, bool>, Info<'py>);
type PlanesAndValues = (Py<PyArray1<u8>>, Py<PyArray1<f32>>);

#[pyclass(name = "Batch", module = "tricade._native")]
pub(super) struct NativeBatch {
    batch: Box<dyn Batch>,
    buffers: Buffers,
    info_keys: InfoKeys,
    /// A vector environment's planes and values. They take the place of those in `buffers`.
    #[pyo3(get)]
    arrays: Option<PlanesAndValues>,
}

impl NativeBatch {
    fn with_memory(batch: Box<dyn Batch>, arguments: &Bound<PyAny>) -> PyResult<Self> {
        let python = arguments.py();
        let mut buffers = Buffers::new(batch.space(), batch.count());
        let arrays = arguments.get_item("is_vector")?.is_truthy()?.then(|| {
            let planes = PyArray1::from_vec(python, std::mem::take(&mut buffers.planes));
            let values = PyArray1::from_vec(python, std::mem::take(&mut buffers.values));
            (planes.unbind(), values.unbind())
        });
        let info_keys = InfoKeys::new(batch.space(), &options_of(arguments)?);
        Ok(Self { batch, buffers, info_keys, arrays })
    }

    /// Lends the memory to the batch while `work` runs. Other Python threads can run in the meantime.
    fn work(
        &mut self,
        python: Python,
        work: impl FnOnce(&mut dyn Batch, Outputs) -> Result<(), Refusal> + Send,
    ) -> PyResult<()> {
        let (batch, outputs) = (&mut *self.batch, self.buffers.outputs());
        let Some((planes, values)) = &self.arrays else {
            return Ok(python.detach(|| work(batch, outputs))?);
        };
        let mut planes = planes.bind(python).try_readwrite()?;
        // Borrowing an array takes a while, so values that do not exist are not borrowed.
        let mut values =
            (batch.space().values > 0).then(|| values.bind(python).try_readwrite()).transpose()?;
        let values =
            values.as_mut().map(|values| values.as_slice_mut()).transpose()?.unwrap_or_default();
        let outputs = Outputs { planes: planes.as_slice_mut()?, values, ..outputs };
        Ok(python.detach(|| work(batch, outputs))?)
    }
}

#[pymethods]
impl NativeBatch {
    #[new]
    fn new(python: Python, game: &str, arguments: &Bound<PyAny>, count: usize) -> PyResult<Self> {
        let options = options_of(arguments)?;
        let (batch, warnings) = python.detach(|| crate::open(game, &options, count))?;
        super::warn(python, warnings)?;
        Self::with_memory(batch, arguments)
    }

    #[staticmethod]
    fn restored(
        setups: Vec<String>,
        arguments: &Bound<PyAny>,
        episodes: Vec<SavedEpisode>,
    ) -> PyResult<Self> {
        let histories = episodes.into_iter().map(history_of).collect::<Result<Vec<_>, _>>()?;
        let batch = crate::reopen(&setups, &options_of(arguments)?, histories.len())?;
        let mut restored = Self::with_memory(batch, arguments)?;
        restored.work(arguments.py(), |batch, outputs| batch.restore(&histories, outputs))?;
        Ok(restored)
    }

    fn saved(&self) -> (Vec<String>, Vec<SavedEpisode>) {
        (self.batch.setup_texts(), self.batch.histories().into_iter().map(saved).collect())
    }

    fn game(&self) -> &'static str {
        self.batch.game()
    }

    fn space(&self) -> SpaceFacts {
        self.batch.space().clone().into()
    }

    fn next_seeds(&self) -> Vec<u64> {
        self.batch.next_seeds()
    }

    /// `chosen` holds the arguments of another level, if the user has chosen one.
    fn reset(
        &mut self,
        python: Python,
        seeds: Vec<Option<u64>>,
        level_seed: Option<u64>,
        chosen: Option<&Bound<PyAny>>,
    ) -> PyResult<()> {
        let mut choice = level_seed.map_or(Choice::BySeed, Choice::LevelSeed);
        if let Some(options) =
            chosen.map(setups_of).transpose()?.and_then(|mut setups| setups.pop())
        {
            let (setup, warnings) = crate::set_up(self.batch.game(), &options)?;
            super::warn(python, warnings)?;
            choice = Choice::Setup(Arc::new(setup));
        }
        self.work(python, |batch, outputs| batch.reset(&seeds, &choice, outputs))
    }

    fn expert_actions(&self, python: Python) -> Vec<u16> {
        python.detach(|| self.batch.expert_actions())
    }

    fn replay(&self, index: usize) -> PyResult<String> {
        Ok(self.batch.replay(index)?)
    }

    fn text(&self, index: usize) -> String {
        self.batch.picture(index).text()
    }

    fn pixels(&self, index: usize) -> (usize, usize, Cow<'static, [u8]>) {
        let (height, width, colors) = self.batch.picture(index).pixels();
        (height, width, colors.into())
    }

    // For a vector environment.

    fn step_all<'py>(
        &mut self,
        python: Python<'py>,
        actions: PyReadonlyArray1<i64>,
    ) -> PyResult<Step<'py>> {
        let actions = actions.as_slice()?;
        self.work(python, |batch, outputs| batch.step(actions, outputs))?;
        let outcomes = &self.buffers.outcomes;
        Ok((
            column(python, outcomes, |outcome| outcome.reward),
            column(python, outcomes, |outcome| outcome.is_terminated),
            column(python, outcomes, |outcome| outcome.is_truncated),
            self.info_of_all(python)?,
        ))
    }

    fn info_of_all<'py>(&self, python: Python<'py>) -> PyResult<Info<'py>> {
        self.info_keys.info_of_all(python, &self.buffers)
    }

    // For a single environment.

    fn step_one<'py>(
        &mut self,
        python: Python<'py>,
        action: i64,
    ) -> PyResult<(Bound<'py, PyAny>, f64, bool, bool, Info<'py>)> {
        self.batch.step(&[action], self.buffers.outputs())?;
        let (observation, info) = self.observe_one(python)?;
        let outcome = self.buffers.outcomes[0];
        Ok((observation, outcome.reward, outcome.is_terminated, outcome.is_truncated, info))
    }

    fn observe_one<'py>(&self, python: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Info<'py>)> {
        let observation = observation(python, self.batch.space(), &self.buffers)?;
        Ok((observation, self.info_keys.info_of_one(python, &self.buffers)?))
    }

    fn clone_one(&self, seed: Option<u64>) -> Self {
        let (batch, buffers) = (self.batch.copied(seed), self.buffers.clone());
        Self { batch, buffers, info_keys: self.info_keys, arrays: None }
    }

    /// Returns the observation and the action mask of a state of `tricade sim` or `match`.
    fn observe_state<'py>(
        &self,
        python: Python<'py>,
        state: &str,
        last_action: Option<u16>,
    ) -> PyResult<(Bound<'py, PyAny>, Array<'py, i8>)> {
        let state =
            serde_json::from_str(state).map_err(|error| Refusal::Value(error.to_string()))?;
        let mut buffers = Buffers::new(self.batch.space(), 1);
        self.batch.draw_state(&state, last_action, buffers.outputs())?;
        let observation = observation(python, self.batch.space(), &buffers)?;
        Ok((observation, PyArray1::from_vec(python, buffers.masks)))
    }
}

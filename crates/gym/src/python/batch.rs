//! Exposes a [`Batch`] to Python, with numpy arrays for its outputs.

use std::borrow::Cow;

use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use crate::{Batch, History, Options, Outputs};

/// Reads the dictionary of an environment's options. `tricade._games` has checked their types.
fn options_of(arguments: &Bound<PyAny>) -> PyResult<Options> {
    let mut setup = headless::SetupOptions::default();
    setup.maze = arguments.get_item("maze")?.extract()?;
    setup.level = arguments.get_item("level")?.extract()?;
    setup.ghosts = arguments.get_item("ghosts")?.extract()?;
    setup.challenge = arguments.get_item("challenge")?.extract()?;
    Ok(Options {
        setup,
        ticks_per_step: arguments.get_item("ticks_per_step")?.extract()?,
        sticky_actions: arguments.get_item("sticky_actions")?.extract()?,
        window: arguments.get_item("window")?.extract()?,
        hand: arguments.get_item("hand")?.extract()?,
        max_steps: arguments.get_item("max_steps")?.extract()?,
        resets_itself: arguments.get_item("resets_itself")?.extract()?,
        threads: arguments.get_item("threads")?.extract()?,
    })
}

#[pyclass(name = "Batch", module = "tricade._native")]
pub(super) struct NativeBatch {
    batch: Box<dyn Batch>,
    #[pyo3(get)]
    observations: Py<PyArray1<u8>>,
    #[pyo3(get)]
    masks: Py<PyArray1<i8>>,
    #[pyo3(get)]
    rewards: Py<PyArray1<f64>>,
    #[pyo3(get)]
    terminations: Py<PyArray1<bool>>,
    #[pyo3(get)]
    truncations: Py<PyArray1<bool>>,
}

impl NativeBatch {
    fn with_arrays(python: Python, batch: Box<dyn Batch>) -> Self {
        let (count, space) = (batch.count(), batch.space());
        Self {
            observations: PyArray1::zeros(python, count * space.bytes(), false).unbind(),
            masks: PyArray1::zeros(python, count * space.actions.len(), false).unbind(),
            rewards: PyArray1::zeros(python, count, false).unbind(),
            terminations: PyArray1::zeros(python, count, false).unbind(),
            truncations: PyArray1::zeros(python, count, false).unbind(),
            batch,
        }
    }

    /// Lends the arrays to the batch while `work` runs. Other Python threads can run in the
    /// meantime.
    fn work<T: Send>(
        &mut self,
        python: Python,
        work: impl FnOnce(&mut dyn Batch, Outputs) -> T + Send,
    ) -> PyResult<T> {
        let mut observations = self.observations.bind(python).try_readwrite()?;
        let mut masks = self.masks.bind(python).try_readwrite()?;
        let mut rewards = self.rewards.bind(python).try_readwrite()?;
        let mut terminations = self.terminations.bind(python).try_readwrite()?;
        let mut truncations = self.truncations.bind(python).try_readwrite()?;
        let outputs = Outputs {
            observations: observations.as_slice_mut()?,
            masks: masks.as_slice_mut()?,
            rewards: rewards.as_slice_mut()?,
            terminations: terminations.as_slice_mut()?,
            truncations: truncations.as_slice_mut()?,
        };
        let batch = &mut *self.batch;
        Ok(python.detach(|| work(batch, outputs)))
    }
}

#[pymethods]
impl NativeBatch {
    #[new]
    fn new(python: Python, game: &str, arguments: &Bound<PyAny>, count: usize) -> PyResult<Self> {
        let options = options_of(arguments)?;
        let (batch, warnings) = python.detach(|| crate::open(game, &options, count))?;
        super::warn(python, warnings)?;
        Ok(Self::with_arrays(python, batch))
    }

    #[staticmethod]
    fn restored(setup: &str, arguments: &Bound<PyAny>, histories: Vec<History>) -> PyResult<Self> {
        let python = arguments.py();
        let batch = crate::reopen(setup, &options_of(arguments)?, histories.len())?;
        let mut restored = Self::with_arrays(python, batch);
        restored.work(python, |batch, outputs| batch.restore(&histories, outputs))??;
        Ok(restored)
    }

    fn saved(&self) -> (String, Vec<History>) {
        (self.batch.setup_text(), self.batch.histories())
    }

    fn space(&self) -> (Vec<usize>, Option<u8>, Vec<String>) {
        let space = self.batch.space().clone();
        (space.shape, space.high, space.actions)
    }

    fn next_seeds(&self) -> Vec<u64> {
        self.batch.next_seeds()
    }

    fn reset(&mut self, python: Python, seeds: Vec<Option<u64>>) -> PyResult<()> {
        self.work(python, |batch, outputs| batch.reset(&seeds, outputs))
    }

    fn step(&mut self, python: Python, actions: PyReadonlyArray1<i64>) -> PyResult<()> {
        let actions = actions.as_slice()?;
        Ok(self.work(python, |batch, outputs| batch.step(actions, outputs))??)
    }

    fn step_one(&mut self, python: Python, action: i64) -> PyResult<(f64, bool, bool)> {
        self.work(python, |batch, outputs| {
            let Outputs { observations, masks, rewards, terminations, truncations } = outputs;
            batch.step(
                &[action],
                Outputs { observations, masks, rewards, terminations, truncations },
            )?;
            Ok((rewards[0], terminations[0], truncations[0]))
        })?
    }

    fn replay(&self, index: usize) -> PyResult<String> {
        self.batch.replay(index).ok_or_else(no_such_environment)
    }

    fn text(&self, index: usize) -> PyResult<String> {
        Ok(self.batch.picture(index).ok_or_else(no_such_environment)?.text())
    }

    fn pixels(&self, index: usize) -> PyResult<(usize, usize, Cow<'static, [u8]>)> {
        let (height, width, colors) =
            self.batch.picture(index).ok_or_else(no_such_environment)?.pixels();
        Ok((height, width, colors.into()))
    }
}

fn no_such_environment() -> PyErr {
    PyIndexError::new_err("there is no environment of this number")
}

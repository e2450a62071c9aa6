//! The Python module `tricade._native`. The package's Python files build Gymnasium's classes on top
//! of this module.

mod arguments;
mod batch;
mod board;
mod demonstration;
mod results;

use pyo3::exceptions::{PyFileNotFoundError, PyUserWarning, PyValueError};
use pyo3::prelude::*;

use crate::Refusal;

/// The `stacklevel` of a warning, which makes Python point at the caller of the function that
/// warns.
const WARNING_DEPTH: u8 = 2;

impl From<Refusal> for PyErr {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Value(cause) => PyValueError::new_err(cause),
            Refusal::FileNotFound(cause) => PyFileNotFoundError::new_err(cause),
        }
    }
}

fn warn(python: Python, warnings: Vec<String>) -> PyResult<()> {
    for warning in warnings {
        let arguments = (warning, python.get_type::<PyUserWarning>(), WARNING_DEPTH);
        python.import("warnings")?.call_method1("warn", arguments)?;
    }
    Ok(())
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::batch::NativeBatch;
    #[pymodule_export]
    use super::board::Board;
    #[pymodule_export]
    use super::demonstration::steps_of_replay;
}

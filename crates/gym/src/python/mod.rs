//! The module `tricade._native`. The package's Python files make it into Gymnasium's classes.

mod batch;
mod board;

use pyo3::exceptions::{PyFileNotFoundError, PyUserWarning, PyValueError};
use pyo3::prelude::*;

use crate::Refusal;

/// A warning is shown at the line that called the one which warns.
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
}

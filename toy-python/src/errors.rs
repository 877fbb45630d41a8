//! Makes the exceptions of `_errors.py` from diagnostics.

use pyo3::prelude::*;
use toyc::{Diagnostic, Error, Source, hosted};

pub(crate) fn of_compiler(py: Python<'_>, error: Error, source: Option<&Source>) -> PyErr {
    match error {
        Error::Program(diagnostics) => exception(py, "CompileError", &diagnostics, source),
        Error::Usage(diagnostic) => exception(py, "CompileError", &[*diagnostic], source),
        other @ (Error::Output(_) | _) => {
            pyo3::exceptions::PyRuntimeError::new_err(other.to_string())
        }
    }
}

pub(crate) fn of_program(py: Python<'_>, error: Diagnostic, source: &Source) -> PyErr {
    exception(py, "RunError", &[error], Some(source))
}

fn exception(
    py: Python<'_>,
    class: &str,
    diagnostics: &[Diagnostic],
    source: Option<&Source>,
) -> PyErr {
    let described = diagnostics
        .iter()
        .map(|it| hosted::describe(it, source).into());
    let described: Vec<(String, String)> = described.collect();
    let module = py.import("toyc._errors");
    match module.and_then(|module| module.call_method1(class, (described,))) {
        Ok(exception) => PyErr::from_value(exception),
        Err(other) => other,
    }
}

//! Makes the exceptions of `_errors.py` from diagnostics.

use pyo3::prelude::*;
use toyc::{Diagnostic, Error, Source, hosted};

use crate::process;

pub(crate) fn of_compiler(py: Python<'_>, error: Error, source: Option<&Source>) -> PyErr {
    match error {
        Error::Program(diagnostics) => exception(py, "CompileError", &diagnostics, source),
        Error::Usage(diagnostic) => exception(py, "CompileError", &[*diagnostic], source),
        Error::Output(_) | _ => pyo3::exceptions::PyRuntimeError::new_err(error.to_string()),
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
    let describe = |it| (hosted::rendered(it, source), hosted::fields(it, source));
    let described: Vec<_> = diagnostics.iter().map(describe).collect();
    match process::call_back(|| py.import("toyc._errors")?.call_method1(class, (described,))) {
        Ok(exception) => PyErr::from_value(exception),
        Err(other) => other,
    }
}

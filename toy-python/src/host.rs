//! Runs a kernel while other Python threads go on. It takes the lock again only to print, and to look for signals.

#![allow(unsafe_code)]

use std::cell::Cell;

use pyo3::intern;
use pyo3::prelude::*;
use toyc::hosted::{Host, Kernel, Library, Stop};

use crate::{errors, process};

#[derive(Default)]
struct Interpreter {
    /// What has been raised meanwhile, such as `KeyboardInterrupt`.
    exception: Cell<Option<PyErr>>,
}

impl Interpreter {
    fn succeeds(&self, action: impl FnOnce(Python<'_>) -> PyResult<()>) -> bool {
        // A daemon thread may outlive the interpreter.
        match Python::try_attach(|py| process::call_back(|| action(py))) {
            Some(Ok(())) => true,
            Some(Err(exception)) => {
                self.exception.set(Some(exception));
                false
            }
            None => false,
        }
    }
}

impl Host for Interpreter {
    /// To whatever `sys.stdout` is now, which in a notebook is the cell.
    fn write(&self, text: &str) -> bool {
        self.succeeds(|py| {
            let stdout = py
                .import(intern!(py, "sys"))?
                .getattr(intern!(py, "stdout"))?;
            if !stdout.is_none() {
                stdout.call_method1(intern!(py, "write"), (text,))?;
            }
            Ok(())
        })
    }

    fn goes_on(&self) -> bool {
        self.succeeds(|py| py.check_signals())
    }
}

struct Addresses<'a>(&'a [*mut f64]);

// SAFETY: they stay on this thread. The bound is only how PyO3 keeps Python's objects from code that lacks the lock.
unsafe impl Sync for Addresses<'_> {}

/// # Safety
/// As for [`Kernel::call`]. The caller holds a reference to each array, so that none is freed or resized meanwhile.
pub(crate) unsafe fn call(
    py: Python<'_>,
    library: &Library,
    kernel: &Kernel,
    tensors: &[*mut f64],
) -> PyResult<()> {
    let tensors = &Addresses(tensors);
    let (outcome, exception) = py.detach(move || {
        let interpreter = Interpreter::default();
        // SAFETY: the caller's promise.
        let outcome = unsafe { kernel.call(tensors.0, &interpreter) };
        (outcome, interpreter.exception.take())
    });
    outcome.map_err(|stop| match stop {
        Stop::Failure(line) => errors::of_program(py, library.failure(&line), library.source()),
        Stop::ByHost => exception.unwrap_or_else(|| pyo3::exceptions::PySystemExit::new_err(())),
    })
}

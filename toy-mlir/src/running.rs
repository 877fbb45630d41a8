//! What a running pipeline shares with the Rust code that MLIR calls meanwhile.
//!
//! A pass is made from its name alone, and can only say that it failed; a folder cannot even say that.
//! So the rules and the schedule go in, and the first error comes out, through a list here. It is searched by context,
//! since MLIR runs the passes on a thread of its own when it is to write a crash reproducer.

use crate::{Op, Panic, PassError};
use melior::Context;
use mlir_sys::{MlirContext, MlirOperation, mlirOperationGetContext};
use std::{
    fmt,
    sync::{Mutex, MutexGuard, PoisonError},
};

struct Run {
    context: MlirContext,
    rules: Option<MlirOperation>,
    schedule: Option<MlirOperation>,
    wants_remarks: bool,
    error: Option<PassError>,
}

// SAFETY: a run is found only through its context, which one thread uses at a time.
unsafe impl Send for Run {}

/// From the oldest to the newest: a pass may itself run a pipeline.
static RUNS: Mutex<Vec<Run>> = Mutex::new(Vec::new());

fn runs() -> MutexGuard<'static, Vec<Run>> {
    RUNS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn newest(runs: &[Run], context: MlirContext) -> Option<usize> {
    runs.iter().rposition(|run| run.context.ptr == context.ptr)
}

/// `None` if `op` is not being worked on by a [`Pipeline`](crate::Pipeline).
fn with_run<T>(op: Op<'_>, action: impl FnOnce(&mut Run) -> T) -> Option<T> {
    let mut runs = runs();
    // SAFETY: the operation is live.
    let index = newest(&runs, unsafe { mlirOperationGetContext(op.0) })?;
    Some(action(&mut runs[index]))
}

/// Does `work`, which must not panic, and returns the first error of an [`attempt`] meanwhile.
pub(crate) fn during<T>(
    context: &Context,
    rules: Option<MlirOperation>,
    schedule: Option<MlirOperation>,
    wants_remarks: bool,
    work: impl FnOnce() -> T,
) -> (T, Option<PassError>) {
    let context = context.to_raw();
    runs().push(Run {
        context,
        rules,
        schedule,
        wants_remarks,
        error: None,
    });
    let result = work();
    let mut runs = runs();
    let error = newest(&runs, context).and_then(|index| runs.remove(index).error);
    (result, error)
}

/// The module of the [`Rules`](crate::Rules) that the pipeline was given.
pub(crate) fn rules(op: Op<'_>) -> Option<MlirOperation> {
    with_run(op, |run| run.rules).flatten()
}

/// The script of the module's [`Schedule`](crate::Schedule), once: it may itself run the pass that asks.
pub(crate) fn take_schedule(op: Op<'_>) -> Option<MlirOperation> {
    with_run(op, |run| run.schedule.take()).flatten()
}

pub(crate) fn wants_remarks(op: Op<'_>) -> bool {
    with_run(op, |run| run.wants_remarks).unwrap_or(false)
}

pub(crate) fn has_failed(op: Op<'_>) -> bool {
    with_run(op, |run| run.error.is_some()).unwrap_or(false)
}

/// Runs code that MLIR has called, somewhere in `root`, and keeps its error or its panic for the caller
/// of the pipeline. MLIR's drivers cannot be stopped, so after an error nothing more is attempted.
pub(crate) fn attempt<T>(
    root: Op<'_>,
    culprit: fmt::Arguments<'_>,
    action: impl FnOnce() -> Result<T, PassError>,
) -> Option<T> {
    if has_failed(root) {
        return None;
    }
    let error = match Panic::catch(culprit, action) {
        Ok(Ok(result)) => return Some(result),
        Ok(Err(error)) => error,
        Err(panic) => panic.into(),
    };
    let words = error.to_string();
    // A later error is dropped out here, where the list is not locked.
    let kept = with_run(root, |run| match run.error {
        Some(_) => Some(error),
        None => run.error.replace(error),
    });
    if kept.is_none() {
        root.emit_error(&words);
    }
    None
}

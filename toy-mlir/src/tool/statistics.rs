//! How many operations each pass found, and how many it left.
//!
//! MLIR's own passes keep counters for `-mlir-pass-statistics`, but a release build of MLIR has them
//! compiled out, and prints only the report's heading.

use crate::{Op, glue};
use melior::pass::PassManager;
use mlir_sys::{MlirOperation, MlirPassManager, MlirStringRef};
use std::{cell::RefCell, ffi::c_void, fmt, ptr};

type Observe =
    unsafe extern "C" fn(*const c_void, *const c_void, MlirStringRef, MlirOperation, bool);

unsafe extern "C" {
    fn toyObservePasses(manager: MlirPassManager, observe: Observe, data: *const c_void);
}

/// One pass of a pipeline. If it is nested, the counts are sums over all that it ran on.
struct Row {
    pass: *const c_void,
    name: String,
    before: usize,
    after: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Statistics(RefCell<Vec<Row>>);

impl Statistics {
    /// # Safety
    /// The manager must not run once `self` has moved or is dropped.
    pub(crate) unsafe fn observe(&self, manager: &PassManager<'_>) {
        // SAFETY: the caller vouches for the pointer, which is what `observe` expects.
        unsafe { toyObservePasses(manager.to_raw(), observe, ptr::from_ref(self).cast()) }
    }
}

unsafe extern "C" fn observe(
    statistics: *const c_void,
    pass: *const c_void,
    name: MlirStringRef,
    op: MlirOperation,
    is_after: bool,
) {
    // SAFETY: `Statistics::observe` passed the first, and the pass manager lends the others.
    let (statistics, name, op) = unsafe {
        (
            &*statistics.cast::<Statistics>(),
            glue::bytes(name),
            Op::from_raw(op),
        )
    };
    // What runs a nested pipeline is a pass too, but has no name.
    if name.is_empty() {
        return;
    }
    let mut rows = statistics.0.borrow_mut();
    let known = rows.iter().position(|row| row.pass == pass);
    let row = match known {
        Some(index) => &mut rows[index],
        None => rows.push_mut(Row {
            pass,
            name: String::from_utf8_lossy(name).into_owned(),
            before: 0,
            after: None,
        }),
    };
    let count = if is_after {
        row.after.get_or_insert(0)
    } else {
        &mut row.before
    };
    *count += op.descendants().len();
}

impl fmt::Display for Statistics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Row {
            name,
            before,
            after,
            ..
        } in self.0.borrow().iter()
        {
            match after {
                Some(after) => writeln!(f, "{name}: {before} operations before, {after} after")?,
                None => writeln!(f, "{name}: {before} operations before, and it failed")?,
            }
        }
        Ok(())
    }
}

//! Makes tensors, with an error and not a crash where memory is short.

use sysinfo::System;
use toy_ast::{Code, Diagnostic, Span, shape_text};

use crate::numbers::Array;

/// From this many bytes on, it is worth asking the system what it has left.
const LARGE: usize = 16 << 20;

/// A tensor of the first of `elements`, for the operation at `span`.
pub(crate) fn collect(
    shape: &[usize],
    span: Span,
    elements: impl IntoIterator<Item = f64>,
) -> Result<Array, Diagnostic> {
    let mut values = reserve(shape, span)?;
    values.extend(elements.into_iter().take(shape.iter().product()));
    Ok(Array::from_shape_vec(shape, values).expect("there are enough elements"))
}

/// An empty vector with room for a tensor of this shape.
pub(crate) fn reserve<T>(shape: &[usize], span: Span) -> Result<Vec<T>, Diagnostic> {
    let count: usize = shape.iter().product();
    let bytes = count * size_of::<T>();
    let mut values = Vec::new();
    // Linux may grant more than it has, and kill the process that then uses it.
    if (bytes < LARGE || bytes as u64 <= available()) && values.try_reserve_exact(count).is_ok() {
        return Ok(values);
    }
    let title = format!("out of memory for a tensor of shape {}", shape_text(shape));
    Err(Diagnostic::error(Code::OutOfMemory, title)
        .with_label(span, format!("this needs {bytes} bytes"))
        .with_help("use smaller tensors, or work on one part at a time"))
}

/// How many more bytes the machine, and the container if there is one, can provide.
fn available() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    if system.total_memory() == 0 {
        return u64::MAX;
    }
    let container = system.cgroup_limits().map_or(u64::MAX, |limits| {
        limits.total_memory.saturating_sub(limits.rss)
    });
    system.available_memory().min(container) + system.free_swap()
}

//! The language's limits. Input beyond one of them is refused with an error that names it.

/// The largest source file, in bytes.
pub const MAX_SOURCE_BYTES: usize = 256 << 20;

/// How deep brackets and blocks may nest. The AST dump stops indenting at the same depth.
pub const MAX_NESTING: usize = 256;

/// The most axes that a tensor may have.
pub const MAX_RANK: usize = 32;

/// The most elements that a tensor may have: its size in bytes fits 63 bits.
pub const MAX_ELEMENTS: usize = isize::MAX as usize / size_of::<f64>();

/// The most rounds that a loop may make: up to here, a float counts them exactly.
pub const MAX_TRIP_COUNT: usize = 1 << 53;

/// The most digits that `print` can be asked for.
pub const MAX_DIGITS: usize = 100;

/// How deep structs may nest in each other.
pub const MAX_STRUCT_DEPTH: usize = 256;

/// The most tensors that one struct may hold, those of its inner structs included.
pub const MAX_STRUCT_TENSORS: usize = 1 << 20;

/// The most lists of argument shapes that any one function may be called with.
pub const MAX_SPECIALIZATIONS: usize = 4096;

/// The most errors, and the most warnings, that are reported for one file.
pub const MAX_DIAGNOSTICS: usize = 50;

/// The number of elements in a tensor of this shape, or `None` beyond [`MAX_ELEMENTS`].
pub fn element_count(shape: &[usize]) -> Option<usize> {
    shape
        .iter()
        .try_fold(1usize, |count, &size| count.checked_mul(size))
        .filter(|&count| count <= MAX_ELEMENTS)
}

/// Runs one level of a recursion whose depth the input decides, growing the stack when it is low.
pub(crate) fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(128 << 10, 4 << 20, level)
}

//! The model of the processor, from which tiles and tasks get their sizes.

/// The bytes in a cache line.
pub(super) const LINE_BYTES: usize = 64;
/// Rows that are a multiple of so many bytes apart compete for one set of the first-level cache.
pub(super) const PAGE_BYTES: usize = 4096;
/// So many bytes stay in the first-level cache, beside the data that streams through it.
pub(super) const FIRST_LEVEL_BYTES: usize = 16 << 10;
/// The same for the second level.
pub(super) const SECOND_LEVEL_BYTES: usize = 256 << 10;

/// The least work, in cycles, that is worth a task. Two of them are worth waking the pool.
pub(super) const TASK_CYCLES: f64 = 12_000.0;
/// More tasks than this balance no better, on any number of cores that is common.
pub(super) const MOST_TASKS: usize = 128;

// The cycles that an operation takes for each element, once it works on vectors.
pub(super) const SIMPLE_CYCLES: f64 = 0.2;
pub(super) const LOAD_CYCLES: f64 = 0.4;
pub(super) const GATHER_CYCLES: f64 = 1.0;
pub(super) const STORE_CYCLES: f64 = 0.5;
pub(super) const DIVISION_CYCLES: f64 = 1.5;
/// `exp`, `log` and the like.
pub(super) const FUNCTION_CYCLES: f64 = 5.0;

/// What the code is for.
#[derive(Clone, Copy)]
pub(super) struct Machine {
    /// How many elements a vector register holds.
    pub(super) lanes: usize,
    pub(super) registers: usize,
    pub(super) threads: bool,
}

impl Machine {
    /// The same machine, counted in elements of this width and not of 64 bits. Narrow integers are counted as
    /// 32 bits, to which arithmetic soon widens them.
    pub(super) fn for_elements_of(self, bits: usize) -> Self {
        let lanes = if bits <= 32 {
            2 * self.lanes
        } else {
            self.lanes
        };
        Self { lanes, ..self }
    }
}

//! The model of the processor, from which tiles and tasks get their sizes.

use std::ops::RangeInclusive;
use toy_emit::Version;
use toy_mlir::{PassError, PassOptions};

/// The sizes that a cache may be said to have.
const CACHE_KIB: RangeInclusive<usize> = 1..=1 << 20;
/// The bytes in a cache line.
pub(super) const LINE_BYTES: usize = 64;
/// Rows that are a multiple of so many bytes apart compete for one set of the first-level cache.
pub(super) const PAGE_BYTES: usize = 4096;
/// The bytes that a core copies in a cycle from its second-level cache.
pub(super) const CACHE_BYTES_A_CYCLE: f64 = 16.0;
/// The same from anywhere further away.
pub(super) const MEMORY_BYTES_A_CYCLE: f64 = 4.0;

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
/// Moving numbers between the lanes of a vector.
pub(super) const SHUFFLE_CYCLES: f64 = 0.4;
/// `exp`, `log` and the like.
pub(super) const FUNCTION_CYCLES: f64 = 5.0;
/// A function that may be a call for each lane.
pub(super) const LONG_FUNCTION_CYCLES: f64 = 15.0;

/// What the code is for.
#[derive(Clone, Copy)]
pub(super) struct Machine {
    /// How many elements a vector register holds.
    pub(super) lanes: usize,
    pub(super) registers: usize,
    /// Whether a multiplication and an addition are one instruction, with one rounding.
    pub(super) has_fma: bool,
    /// The bytes in a core's first-level data cache.
    pub(super) first_level: usize,
    /// The same for the second level.
    pub(super) second_level: usize,
    pub(super) threads: bool,
}

impl Machine {
    /// A machine with the caches that most processors with vectors of so many `f64` have at least: a second level
    /// of 256 KiB with SSE2 or NEON, 512 KiB with AVX2, and 1 MiB with AVX-512.
    pub(super) fn new(lanes: usize, registers: usize, has_fma: bool, threads: bool) -> Self {
        Self {
            lanes,
            registers,
            has_fma,
            first_level: 32 << 10,
            second_level: lanes * (128 << 10),
            threads,
        }
    }

    /// The machine that the options of `toy-vectorize` describe.
    pub(super) fn from_options(options: &PassOptions<'_>) -> Result<Self, PassError> {
        let mut machine = Self::new(
            options.choice("lanes", &[2, 4, 8])?,
            options.choice("registers", &[16, 32])?,
            options.flag("fma"),
            options.flag("threads"),
        );
        if let Some(kib) = options.number("l1", CACHE_KIB)? {
            machine.first_level = kib << 10;
        }
        if let Some(kib) = options.number("l2", CACHE_KIB)? {
            machine.second_level = kib << 10;
        }
        Ok(machine)
    }

    /// The machine for one of a function's versions. The baseline is for the module's own.
    pub(super) fn for_version(self, version: Option<Version>) -> Self {
        match version {
            None | Some(Version::Baseline) => self,
            Some(Version::Avx2) => Self::new(4, 16, true, self.threads),
            Some(Version::Avx512) => Self::new(8, 32, true, self.threads),
        }
    }

    /// Whether the vectors are NEON's, which has a quick divider, and a maximum that heeds NaN.
    pub(super) fn is_neon(self) -> bool {
        self.registers == 32 && self.lanes < 8
    }

    pub(super) fn is_avx512(self) -> bool {
        self.registers == 32 && self.lanes >= 8
    }

    /// Whether it pays to prefetch what is read in order. Most processors with AVX-512 are Intel's servers, which
    /// leave the memory idle otherwise. Other processors fetch far enough ahead by themselves, and are only disturbed.
    pub(super) fn prefetches_streams(self) -> bool {
        self.is_avx512()
    }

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

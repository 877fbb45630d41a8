//! The frame of a kernel: its `gpu.launch`, and the values that it takes from the host.

use super::{index, limits, support};
use crate::vector::kernel::Kernel;
use melior::ir::TypeLike;
use rustc_hash::FxHashMap;
use std::iter;
use toy_emit::{Symbols, arith, gpu::Launch, memref};
use toy_mlir::{Builder, Ir, Type, TypeExt, Value, types};

/// The whole of the memory that a buffer is a view of, if its size is known.
pub(super) fn memory_of(buffer: Value<'_>) -> Option<Value<'_>> {
    let sources = iter::successors(Some(buffer), |&buffer| memref::viewed(buffer));
    sources
        .filter(|source| source.ty().is_plain_memref())
        .max_by_key(|&source| memref::element_count(source))
}

/// A buffer as a kernel sees it.
#[derive(Clone, Copy)]
pub(super) struct Bound<'c> {
    /// All of its memory, with one axis.
    pub(super) memory: Value<'c>,
    pub(super) offset: Option<Value<'c>>,
}

/// What the code of one thread has at hand.
pub(super) struct Thread<'c> {
    launch: Launch<'c>,
    /// The number of its workgroup, and its own number in that.
    pub(super) workgroup: Value<'c>,
    pub(super) number: Value<'c>,
    pub(super) buffers: FxHashMap<Value<'c>, Bound<'c>>,
    /// The form in which each scalar is passed.
    pub(super) scalars: FxHashMap<Value<'c>, Value<'c>>,
}

impl<'c> Thread<'c> {
    /// A new buffer that the threads of a workgroup share.
    pub(super) fn share(&self, b: Builder<'c>, count: usize, element: Type<'c>) -> Value<'c> {
        self.launch.add_memory(b, count, element)
    }
}

/// How many threads a launch has.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) workgroups: usize,
    pub(super) threads: usize,
}

impl Grid {
    pub(super) fn of(workgroups: usize) -> Self {
        Self {
            workgroups,
            threads: limits::THREADS,
        }
    }
}

impl std::fmt::Display for Grid {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.workgroups, self.threads) {
            (1, 1) => f.write_str("one thread"),
            (1, threads) => write!(f, "one workgroup of {threads} threads"),
            (workgroups, threads) => write!(f, "{workgroups} workgroups of {threads} threads"),
        }
    }
}

pub(super) struct Launcher<'c> {
    symbols: Symbols,
    /// The memory that has been offered to kernels. One that keeps a buffer in registers leaves its view unused.
    pub(super) offered: Vec<Value<'c>>,
}

impl<'c> Launcher<'c> {
    pub(super) fn new(ir: Ir<'c>) -> Self {
        Self {
            symbols: Symbols::new(ir),
            offered: Vec::new(),
        }
    }

    /// Builds a launch that does the work of `kernels`. `body` writes the code of one thread.
    pub(super) fn launch(
        &mut self,
        b: Builder<'c>,
        stem: &str,
        kernels: &[&Kernel<'c>],
        grid: Grid,
        body: impl FnOnce(Builder<'c>, &Thread<'c>),
    ) {
        let (buffers, scalars) = (bind_buffers(b, kernels), bind_scalars(b, kernels));
        self.offered
            .extend(buffers.values().map(|bound| bound.memory));
        let module = self.symbols.fresh(stem);
        // A name in PTX can have no dot.
        let function = module.trim_start_matches("toy.").replace('.', "_");
        let height = grid.workgroups.div_ceil(limits::WORKGROUPS);
        let width = grid.workgroups.div_ceil(height);
        let launch = Launch::new(b, [&module, &function], [width, height], grid.threads);

        let b = b.start_of(launch.0.body());
        let [x, y] = launch.workgroup();
        let workgroup = if height == 1 {
            x
        } else {
            index::join(b, y, width, x)
        };
        let thread = Thread {
            launch,
            workgroup,
            number: launch.thread(),
            buffers,
            scalars,
        };
        let has_spares = width * height > grid.workgroups;
        let is_needed =
            has_spares.then(|| arith::is_below(b, workgroup, arith::index(b, grid.workgroups)));
        index::guard(b, &[is_needed], |b| body(b, &thread));
    }
}

fn bind_buffers<'c>(b: Builder<'c>, kernels: &[&Kernel<'c>]) -> FxHashMap<Value<'c>, Bound<'c>> {
    let (mut flat, mut bound) = (FxHashMap::default(), FxHashMap::default());
    for buffer in kernels.iter().flat_map(|kernel| support::buffers(kernel)) {
        let whole = memory_of(buffer).expect("the kernel is supported");
        let memory = *flat
            .entry(whole)
            .or_insert_with(|| memref::view(b, whole, &[memref::element_count(whole)]));
        bound.entry(buffer).or_insert_with(|| Bound {
            memory,
            offset: memref::offset(b, buffer),
        });
    }
    bound
}

/// An `index` has fewer bits on the device, so the program's own become `i64`s.
fn bind_scalars<'c>(b: Builder<'c>, kernels: &[&Kernel<'c>]) -> FxHashMap<Value<'c>, Value<'c>> {
    let mut bound = FxHashMap::default();
    for scalar in kernels.iter().flat_map(|kernel| support::scalars(kernel)) {
        bound
            .entry(scalar)
            .or_insert_with(|| match scalar.ty().is_index() {
                true => arith::index_cast(b, scalar, types::int(b.context(), 64)),
                false => scalar,
            });
    }
    bound
}

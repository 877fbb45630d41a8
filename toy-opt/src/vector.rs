//! Rewrites large loop nests for speed: in vectors, in cache-sized tiles, and on several threads.
//!
//! `read.rs` sees a nest as a [`Kernel`], in which every access is a list of strides, and the scalar code is
//! the nest's own operations. It is then written again in the way that suits those strides:
//!
//! | The nest | File |
//! | --- | --- |
//! | is element-wise | `map.rs` |
//! | the same, with a transposed operand | `transpose.rs` |
//! | has a reduction | `reduce.rs` |
//! | is a matrix product, or a batch of them | `matmul.rs` |
//!
//! First `rows.rs` fuses neighbouring nests across their reductions, so that each works on a tile of rows at a time.
//!
//! How the work is divided is fixed here, never by the number of threads at run time, so results
//! have the same bits on any number. Small nests, and loops from anywhere else, are left alone,
//! but for a quicker `arith.remf` (`remainder.rs`).

pub(crate) mod combiner;
pub(crate) mod gather;
pub(crate) mod kernel;
mod lanes;
mod machine;
mod map;
pub(crate) mod math;
mod matmul;
mod pack;
mod prefetch;
mod range;
pub(crate) mod read;
mod reduce;
mod remainder;
pub(crate) mod rows;
mod tasks;
mod transpose;

use kernel::Kernel;
use machine::Machine;
use std::fmt;
use toy_emit::{Mark, Version};
use toy_mlir::{Action, Builder, Ir, Op, Pass, PassError, PassOptions};

/// `toy-vectorize`
pub static VECTORIZE: Pass = Pass {
    name: "toy-vectorize",
    summary: "Rewrites large loop nests with vectors and cache-sized tiles, and spreads them over threads.",
    options: &[
        ("lanes", "how many f64 a vector register holds: 2, 4 or 8"),
        ("registers", "how many vector registers there are: 16 or 32"),
        ("fma", "there is a fused multiply-add"),
        (
            "l1",
            "the KiB in a core's first-level data cache; 32 by default",
        ),
        (
            "l2",
            "the same for the second level; 128 for each lane by default",
        ),
        ("threads", "spread the largest nests over threads"),
    ],
    dialects: &["arith", "math", "memref", "scf", "vector"],
    action: Action::Edit(vectorize),
};

/// What was made of a nest, for a remark.
struct Outcome {
    /// Its kind, and its tiles.
    method: String,
    lanes: usize,
    tasks: usize,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; vectors of {}; ", self.method, self.lanes)?;
        match self.tasks {
            1 => f.write_str("one thread"),
            tasks => write!(f, "{tasks} tasks for the threads"),
        }
    }
}

fn vectorize(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let machine = Machine::from_options(options)?;
    let mut fusion = rows::Fusion::new(ir.module());
    each_function(ir, machine, |ir, machine, function| {
        fusion.fuse(ir, machine, function)
    });
    each_function(ir, machine, vectorize_nests);
    Ok(())
}

/// Calls `action` for each function that is still there, with the machine that it is for.
fn each_function<'c>(
    ir: Ir<'c>,
    machine: Machine,
    mut action: impl FnMut(Ir<'c>, Machine, Op<'c>),
) {
    for function in ir.module().body().ops().collect::<Vec<_>>() {
        let version = Version::of(function);
        // Of a function's several versions, remarks tell of the widest.
        let is_quiet = version.is_some_and(|version| version < Version::Avx512);
        let ir = if is_quiet { ir.without_remarks() } else { ir };
        if function.is_within(ir.module()) {
            action(ir, machine.for_version(version), function);
        }
    }
}

fn vectorize_nests<'c>(ir: Ir<'c>, machine: Machine, function: Op<'c>) {
    let mut nests = function.descendants();
    let remainders = nests
        .iter()
        .copied()
        .filter(|&op| remainder::is_remainder(op))
        .collect();
    nests.retain(|&op| Mark::Nest.is_on(op));
    for op in nests {
        // A pass may have moved one nest into another, which has been rewritten with it.
        if !op.is_within(ir.module()) {
            continue;
        }
        match read::kernel(op) {
            Ok(mut kernel) => {
                let b = ir.before(op);
                kernel.flatten_buffers(b);
                let outcome = write(b, machine.for_elements_of(kernel.bits()), &kernel);
                ir.remark(op.location(), || {
                    format!("nest of {}: {outcome}", read::describe(op))
                });
                ir.erase(op);
            }
            Err(reason) => ir.remark(op.location(), || {
                format!(
                    "nest of {}: left as scalar loops, since {reason}",
                    read::describe(op)
                )
            }),
        }
    }
    remainder::replace_scalars(ir, remainders);
}

fn write<'c>(b: Builder<'c>, machine: Machine, kernel: &Kernel<'c>) -> Outcome {
    if let Some(product) = matmul::Product::recognize(machine, kernel) {
        product.write(b)
    } else if kernel.reduction.is_some() {
        reduce::write(b, machine, kernel)
    } else if let Some(plan) = transpose::Plan::new(kernel) {
        transpose::write(b, machine, kernel, &plan)
    } else {
        map::write(b, machine, kernel)
    }
}

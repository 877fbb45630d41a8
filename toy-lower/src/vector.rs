//! Rewrites large loop nests for speed: in vectors, in cache-sized tiles, and on several threads.
//!
//! Each nest is read into a [`Kernel`], in which every access is a list of strides, and is then
//! written again in the way that suits those:
//!
//! | The nest | File |
//! | --- | --- |
//! | is element-wise | `map.rs` |
//! | the same, with a transposed operand | `transpose.rs` |
//! | has a reduction | `reduce.rs` |
//! | is a matrix product | `matmul.rs` |
//!
//! How the work is divided is fixed here, never by the number of threads at run time, so results
//! have the same bits on any number. Small nests, and loops from anywhere else, are left alone.

mod kernel;
mod lanes;
mod map;
mod math;
mod matmul;
mod range;
mod reduce;
mod tasks;
mod transpose;

use crate::nest::Nest;
use kernel::Kernel;
use toy_mlir::{Action, Ir, Pass, PassError, PassOptions};

/// `toy-vectorize`
pub(crate) static VECTORIZE: Pass = Pass {
    name: "toy-vectorize",
    summary: "Rewrites large loop nests with vectors and cache-sized tiles, and spreads them over threads.",
    options: &[
        ("lanes", "how many f64 a vector register holds: 2, 4 or 8"),
        ("registers", "how many vector registers there are: 16 or 32"),
        ("threads", "spread the largest nests over threads"),
    ],
    dialects: &["arith", "math", "memref", "scf", "vector"],
    action: Action::Edit(vectorize),
};

/// A nest with fewer rounds than this is left to LLVM.
const LEAST_ROUNDS: usize = 32;

/// What the code is for.
#[derive(Clone, Copy)]
struct Machine {
    lanes: usize,
    registers: usize,
    threads: bool,
}

fn vectorize(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let machine = Machine {
        lanes: options.choice("lanes", &[2, 4, 8])?,
        registers: options.choice("registers", &[16, 32])?,
        threads: options.flag("threads"),
    };
    let nests = ir
        .module()
        .descendants()
        .into_iter()
        .filter_map(|op| Some((op, Nest::read(op)?)));
    for (op, (nest, buffers)) in nests
        .filter(|(_, (nest, _))| nest.rounds() >= LEAST_ROUNDS)
        .collect::<Vec<_>>()
    {
        let b = ir.before(op);
        let kernel = Kernel::new(b, &nest, &buffers);
        if kernel.reduction.is_some() {
            reduce::write(b, machine, &kernel);
        } else if let Some(axis) = transpose::axis(&kernel) {
            transpose::write(b, machine, &kernel, axis);
        } else {
            map::write(b, machine, &kernel);
        }
        ir.erase(op);
    }
    Ok(())
}

//! Rewrites loop nests as kernels for a GPU. It takes the same fused nests as `vector.rs`, and reads them as that does.
//!
//! 1. Find the work: nests, copies, and arithmetic on single numbers (`work.rs`, `scalars.rs`).
//! 2. Choose what goes to the device (`placement.rs`, `snapshots.rs`), of that which a device can do (`support.rs`).
//! 3. Write each piece as a `gpu.launch` (`launch.rs`, `evaluate.rs`), in the way that suits its strides:
//!
//! | The work | File |
//! | --- | --- |
//! | is element-wise | `map.rs` |
//! | the same, with a transposed operand | `transpose.rs` |
//! | has a reduction | `reduce.rs` |
//! | is a matrix product, or a batch of them | `product.rs` |
//! | is several nests on the same rows, as in a softmax | `rows.rs` |
//!
//! The kernels take the program's own buffers, as if the device could see the host's memory. A later pass adds the
//! copies. `limits.rs` has what every device must offer, and `math.rs` the functions that none does.

mod evaluate;
mod families;
mod holders;
mod index;
mod launch;
pub mod limits;
mod map;
mod math;
mod placement;
mod product;
mod reduce;
mod rows;
mod scalars;
mod snapshots;
mod support;
mod transpose;
mod work;

pub use families::{Families, Family};
pub use holders::Holders;
pub use math::EXPAND_DEVICE_MATH;

use crate::{
    aliases::Aliases,
    vector::{kernel::Kernel, rows::nests::Nests},
};
use launch::Launcher;
use toy_emit::{arith, memref, structured};
use toy_mlir::{Action, Builder, Ir, Op, Pass, PassError, Value};

/// `toy-to-gpu`
pub static TO_GPU: Pass = Pass {
    name: "toy-to-gpu",
    summary: "Rewrites loop nests as gpu.launch operations, with trees and tiles in workgroup memory.",
    options: &[],
    dialects: &["arith", "gpu", "math", "memref", "scf"],
    action: Action::Edit(|ir, _| to_gpu(ir)),
};

/// The work for the device, and what was learnt of the module on the way.
struct Plan<'c> {
    ops: Vec<Op<'c>>,
    aliases: Aliases<'c>,
    nests: Nests<'c>,
    chosen: Vec<work::Work<'c>>,
}

impl<'c> Plan<'c> {
    fn new(ir: Ir<'c>) -> Self {
        let ops = ir.module().descendants();
        let (aliases, nests) = (Aliases::new(&ops), Nests::new(ir.module(), &ops));
        let chosen = placement::choose(ir, &ops, &aliases, work::find(ir, &ops, &nests));
        Self {
            ops,
            aliases,
            nests,
            chosen,
        }
    }
}

fn to_gpu(ir: Ir<'_>) -> Result<(), PassError> {
    let trial = Plan::new(ir.without_remarks());
    snapshots::take(ir, &trial.ops, &trial.chosen);
    let Plan {
        aliases,
        mut nests,
        chosen,
        ..
    } = Plan::new(ir);

    let mut launcher = Launcher::new(ir);
    let mut inputs = Vec::new();
    for run in rows::group(&aliases, chosen) {
        let last = run.work().last().expect("a run is not empty").op;
        let b = ir.before(last);
        let method = match &run {
            rows::Run::Alone(work) => write(&mut launcher, b, &work.placed_kernel(b)),
            rows::Run::Rows(rows) => rows.write(&mut launcher, b),
        };
        for work in run.work() {
            ir.remark(work.op.location(), || {
                format!("{}: on the device, {method}", work.title)
            });
            let within = [work.op].into_iter().chain(work.op.descendants());
            inputs.extend(
                within
                    .flat_map(Op::operands)
                    .filter(|value| !value.block().owner().is_within(work.op)),
            );
            nests.erase(ir, work.op);
        }
    }
    erase_unused(ir, [inputs, launcher.offered].concat());
    Ok(())
}

/// Writes the launch for one piece of work. Returns its method, for a remark.
fn write<'c>(launcher: &mut Launcher<'c>, b: Builder<'c>, kernel: &Kernel<'c>) -> String {
    if let Some(product) = product::Product::recognize(kernel) {
        product.write(launcher, b)
    } else if kernel.reduction.is_some() {
        reduce::write(launcher, b, kernel)
    } else if let Some(transpose) = transpose::Transpose::recognize(kernel) {
        transpose.write(launcher, b)
    } else {
        map::write(launcher, b, kernel)
    }
}

/// Erases what only the host's code needed. A load that stayed would have its buffer copied back.
fn erase_unused<'c>(ir: Ir<'c>, mut values: Vec<Value<'c>>) {
    while let Some(value) = values.pop() {
        let Some(op) = value.definition().filter(|op| op.is_within(ir.module())) else {
            continue;
        };
        let is_pure = arith::is_constant(op)
            || structured::is_arithmetic(op)
            || work::is_load(op)
            || memref::is_view(op);
        let users: Vec<_> = op.results().flat_map(Value::users).collect();
        if is_pure && users.is_empty()
            || memref::is_alloc(op) && users.iter().copied().all(memref::is_dealloc)
        {
            values.extend(op.operands());
            users.into_iter().chain([op]).for_each(|op| ir.erase(op));
        }
    }
}

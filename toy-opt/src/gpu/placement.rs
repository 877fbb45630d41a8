//! Chooses what runs on the device.
//!
//! 1. Large nests go. If there is none, those outside loops do, since the user has asked for the device.
//! 2. Small work follows the data: it goes if it touches a buffer that a kernel writes, for which the host would have
//!    to wait. But not in a loop that has no large nest. That is better run on the host, after one copy.
//!
//! Whatever stays is told of in a remark.

use super::{
    Families, Holders, limits, scalars, support,
    work::{self, Kind, Work},
};
use crate::aliases::Aliases;
use melior::ir::TypeLike;
use rustc_hash::{FxHashMap, FxHashSet};
use std::iter;
use toy_emit::{gpu, scf};
use toy_mlir::{Ir, Op, TypeExt, Value};

/// With fewer iterations than this, a nest would leave some of its one workgroup idle.
const LEAST_ITERATIONS: usize = limits::THREADS;

pub(super) fn loop_around(op: Op<'_>) -> Option<Op<'_>> {
    iter::successors(op.parent(), |op| op.parent()).find(|&op| scf::is_loop(op))
}

/// The work for the device, in its order, with the arithmetic that feeds it.
pub(super) fn choose<'c>(
    ir: Ir<'c>,
    ops: &[Op<'c>],
    aliases: &Aliases<'c>,
    mut all: Vec<Work<'c>>,
) -> Vec<Work<'c>> {
    let families = Families::new(ir.module(), ops);
    let stays = |work: &Work<'c>, reason: &str| {
        if work.kind != Kind::Store {
            ir.remark(work.op.location(), || {
                format!("{}: stays on the host, since {reason}", work.title)
            });
        }
    };
    all.retain_mut(|work| {
        if iter::successors(work.op.parent(), |op| op.parent()).find(|&op| toy_emit::is_module(op))
            != Some(ir.module())
        {
            stays(work, "it is in an inner module");
            return false;
        }
        work.kernel = scalars::sink(&work.kernel, work.op, aliases, &|_| false);
        support::check(&work.kernel, &families)
            .inspect_err(|reason| stays(work, reason))
            .is_ok()
    });

    let mut waiting = seeds(&all);
    let holders = Holders::new(ops, waiting.iter().map(|&number| all[number].op));
    let mut followers = FxHashMap::<_, Vec<_>>::default();
    for (number, work) in all.iter().enumerate() {
        if loop_around(work.op).is_none_or(|around| holders.has(around)) {
            for buffer in
                support::buffers(&scalars::sink(&work.kernel, work.op, aliases, &|_| true))
            {
                followers
                    .entry(families.of(buffer))
                    .or_default()
                    .push(number);
            }
        }
    }
    let (mut goes, mut written) = (vec![false; all.len()], FxHashSet::default());
    while let Some(number) = waiting.pop() {
        goes[number] = true;
        let family = families.of(all[number].kernel.output.buffer);
        written.insert(family);
        waiting.extend(followers.remove(&family).unwrap_or_default());
    }

    let mut chosen = Vec::new();
    for (mut work, goes) in all.into_iter().zip(goes) {
        if !goes {
            let is_small = work.kernel.iterations() < LEAST_ITERATIONS;
            stays(
                &work,
                if is_small {
                    "it is too small to be worth a launch"
                } else {
                    "the host has its data"
                },
            );
            continue;
        }
        let sunk = scalars::sink(&work.kernel, work.op, aliases, &|buffer| {
            written.contains(&families.of(buffer))
        });
        if support::check(&sunk, &families).is_ok() {
            work.kernel = sunk;
        }
        chosen.push(work);
    }
    remark_on_loops(
        ir,
        ops,
        &Holders::new(ops, chosen.iter().map(|work| work.op)),
    );
    chosen
}

fn seeds(all: &[Work<'_>]) -> Vec<usize> {
    let those = |is_seed: &dyn Fn(&Work<'_>) -> bool| {
        (0..all.len())
            .filter(|&number| is_seed(&all[number]))
            .collect::<Vec<_>>()
    };
    let large =
        those(&|work| work.kind == Kind::Nest && work.kernel.iterations() >= LEAST_ITERATIONS);
    if large.is_empty() {
        return those(&|work| work.kind == Kind::Nest && loop_around(work.op).is_none());
    }
    large
}

/// Tells of each outermost loop that writes to a tensor and is no nest, such as a scatter.
fn remark_on_loops<'c>(ir: Ir<'c>, ops: &[Op<'c>], launching: &Holders<'c>) {
    let writes_tensor = |op: Op<'c>| {
        let is_tensor =
            |buffer: &Value<'c>| buffer.ty().is_mem_ref() && buffer.ty().rank() != Some(0);
        op.operands()
            .filter(is_tensor)
            .any(|buffer| op.writes(buffer))
    };
    for &op in ops {
        let is_outermost =
            scf::is_loop(op) && loop_around(op).is_none_or(|around| launching.has(around));
        if is_outermost
            && !launching.has(op)
            && !work::is_in_nest(op)
            && !gpu::is_device_code(op)
            && op.descendants().into_iter().any(writes_tensor)
        {
            ir.remark(op.location(), || {
                "loop: stays on the host, since it is not a nest of known size whose iterations are independent".to_owned()
            });
        }
    }
}

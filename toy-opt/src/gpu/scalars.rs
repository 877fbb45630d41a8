//! Moves arithmetic on single numbers into the kernel that uses its result.
//!
//! ```text
//! %total = memref.load %sum[]           gpu.launch {
//! %scale = arith.divf %one, %total        %total = memref.load %sum[0]
//! <a nest that uses %scale>               ...
//! ```
//!
//! If a kernel has written `%sum`, the host would otherwise wait for the device, only to hand the number back.

use super::work;
use crate::{
    aliases::Aliases,
    vector::{
        gather::Table,
        kernel::{Kernel, Term, slice},
    },
};
use rustc_hash::FxHashMap;
use std::iter;
use toy_emit::{Mark, affine, arith, memref, structured};
use toy_mlir::{Op, Value};

/// A load is moved past so many operations at most. That bounds the search in a long block.
const FARTHEST: usize = 200;
/// The operations between a load and a kernel.
const DEEPEST: usize = 32;

/// Gives the kernel that stands for `op` the loads from the buffers that are `wanted`, and each constant.
pub(super) fn sink<'c>(
    kernel: &Kernel<'c>,
    op: Op<'c>,
    aliases: &Aliases<'c>,
    wanted: &dyn Fn(Value<'c>) -> bool,
) -> Kernel<'c> {
    let mut sunk = kernel.clone();
    for code in sunk.codes_mut() {
        let mut sinker = Sinker {
            kernel,
            user: op,
            aliases,
            wanted,
            code: Vec::new(),
            known: FxHashMap::default(),
        };
        let mut positions = Vec::new();
        for mut term in code.drain(..) {
            if let Term::Gather(_, operands) | Term::Apply(_, operands) = &mut term {
                operands
                    .iter_mut()
                    .for_each(|operand| *operand = positions[*operand]);
            }
            positions.push(if let Term::Outside(value) = term {
                sinker.value(value, DEEPEST).position
            } else {
                sinker.push(term)
            });
        }
        *code = slice(&sinker.code, positions[positions.len() - 1]);
    }
    sunk
}

#[derive(Clone, Copy)]
struct Sunk {
    position: usize,
    /// Whether it depends on a load that has been moved.
    has_load: bool,
}

struct Sinker<'c, 'a> {
    kernel: &'a Kernel<'c>,
    user: Op<'c>,
    aliases: &'a Aliases<'c>,
    wanted: &'a dyn Fn(Value<'c>) -> bool,
    code: Vec<Term<'c>>,
    known: FxHashMap<Value<'c>, Sunk>,
}

impl<'c> Sinker<'c, '_> {
    fn push(&mut self, term: Term<'c>) -> usize {
        self.code.push(term);
        self.code.len() - 1
    }

    fn value(&mut self, value: Value<'c>, depth: usize) -> Sunk {
        if let Some(&known) = self.known.get(&value) {
            return known;
        }
        let moved = value
            .definition()
            .filter(|_| depth > 0)
            .and_then(|op| self.operation(op, depth - 1));
        let has_load = moved.is_some();
        let term = moved.unwrap_or_else(|| {
            arith::as_constant(value).map_or(Term::Outside(value), Term::Number)
        });
        let sunk = Sunk {
            position: self.push(term),
            has_load,
        };
        self.known.insert(value, sunk);
        sunk
    }

    /// The term for `op`, if it is a load to move or depends on one.
    fn operation(&mut self, op: Op<'c>, depth: usize) -> Option<Term<'c>> {
        if structured::is_arithmetic(op) && op.results().len() == 1 {
            let operands: Vec<_> = op
                .operands()
                .map(|operand| self.value(operand, depth))
                .collect();
            let positions = operands.iter().map(|operand| operand.position).collect();
            return operands
                .iter()
                .any(|operand| operand.has_load)
                .then_some(Term::Apply(op, positions));
        }
        if !work::is_load(op) || !(self.wanted)(op.operand(0)) || !self.can_delay(op) {
            return None;
        }
        let (mut access, shifts) = work::element(op)?;
        if shifts.is_empty() {
            access.at.steps = vec![0; self.kernel.extents.len()];
            return Some(Term::Load(access));
        }
        if access.at.start != 0 {
            return None;
        }
        let subscripts = shifts
            .iter()
            .map(|&(subscript, _)| self.value(subscript, depth).position)
            .collect();
        let strides = shifts.iter().map(|&(_, stride)| stride).collect();
        Some(Term::Gather(
            Table {
                buffer: access.buffer,
                strides,
                location: access.location,
            },
            subscripts,
        ))
    }

    /// Whether the kernel would find the same number that `load` does.
    fn can_delay(&self, load: Op<'c>) -> bool {
        let overlaps = |other| self.aliases.may_overlap(load.operand(0), other);
        // One thread loads before it stores. Among several, another may have stored already.
        if self.kernel.iterations() > 1 && overlaps(self.kernel.output.buffer) {
            return false;
        }
        let is_harmless = |op: Op<'c>| {
            if work::is_store(op) {
                return !overlaps(op.operand(1));
            }
            structured::is_arithmetic(op)
                || work::is_load(op)
                || memref::is_view(op)
                || memref::is_alloc(op)
                || Mark::Nest.is_on(op)
                || affine::is_for(op)
                || affine::is_yield(op)
                || affine::as_apply(op).is_some()
        };
        for op in iter::successors(load.next(), |op| op.next()).take(FARTHEST) {
            if op == self.user {
                return true;
            }
            if !iter::once(op).chain(op.descendants()).all(is_harmless) {
                return false;
            }
        }
        false
    }
}

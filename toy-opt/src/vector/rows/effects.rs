//! Which buffers an operation reads and writes, and so which others it may change places with.

use crate::{
    aliases::Aliases,
    vector::kernel::{Kernel, Term, loads},
};
use std::iter;
use toy_emit::{Mark, affine, memref, scf, structured};
use toy_mlir::{Op, Value, linear};

#[derive(Clone, Default)]
pub(super) struct Effects<'c> {
    reads: Vec<Value<'c>>,
    writes: Vec<Value<'c>>,
    /// The values that it uses, and those that it gives.
    operands: Vec<Value<'c>>,
    results: Vec<Value<'c>>,
    /// Whether it shows something, or may end the program.
    is_observable: bool,
    /// Whether it has loops of the program's own, which could put off a message for ever.
    may_be_long: bool,
}

impl<'c> Effects<'c> {
    /// `None` if it may do more than compute, load and store. Nothing is moved past such an operation.
    pub(super) fn of(outer: Op<'c>) -> Option<Self> {
        let mut effects = Self {
            results: outer.results().collect(),
            ..Self::default()
        };
        for op in iter::once(outer).chain(outer.descendants()) {
            effects.operands.extend(op.operands());
            effects.may_be_long |=
                !Mark::Nest.is_on(outer) && (affine::is_for(op) || scf::is_for(op));
            if affine::as_load(op).is_some() || memref::is_load(op) {
                effects.reads.push(op.operand(0));
            } else if affine::as_store(op).is_some() || memref::is_store(op) {
                effects.writes.push(op.operand(1));
            } else if memref::is_dealloc(op) {
                effects.writes.push(op.operand(0));
            } else if only_reports(op) {
                effects.is_observable = true;
            } else if !is_harmless(op) || op == outer && op.next().is_none() {
                return None;
            }
        }
        Some(effects)
    }

    pub(super) fn of_kernel(kernel: &Kernel<'c>) -> Self {
        let mut effects = Self::around_reduction(kernel);
        effects.add_code(kernel.inner_code());
        effects
    }

    /// Those of the part of a reduction that comes before and after its loops.
    pub(super) fn around_reduction(kernel: &Kernel<'c>) -> Self {
        let start = kernel.reduction.iter().map(|reduction| &reduction.start);
        let mut effects = Self {
            writes: vec![kernel.output.buffer],
            operands: vec![kernel.output.buffer],
            ..Self::default()
        };
        for code in start.chain([&kernel.code]) {
            effects.add_code(code);
        }
        effects
    }

    /// Those of the loops.
    pub(super) fn within_reduction(kernel: &Kernel<'c>) -> Self {
        let mut effects = Self::default();
        effects.add_code(kernel.inner_code());
        effects
    }

    fn add_code(&mut self, code: &[Term<'c>]) {
        let buffers = loads(code).map(|load| load.buffer).chain(tables(code));
        for buffer in buffers {
            self.reads.push(buffer);
            self.operands.push(buffer);
        }
        for term in code {
            if let &Term::Outside(value) = term {
                self.operands.push(value);
            }
        }
    }

    /// Whether it reads or writes a buffer, or a view of that.
    pub(super) fn touches(&self, buffer: Value<'c>) -> bool {
        let buffers = self.reads.iter().chain(&self.writes);
        let mut names =
            buffers.flat_map(|&name| iter::successors(Some(name), |&name| memref::viewed(name)));
        names.any(|name| name == buffer)
    }

    /// Whether this must stay after `earlier`.
    pub(super) fn follows(&self, earlier: &Self, aliases: &Aliases<'c>) -> bool {
        let meet = |these: &[Value<'c>], those: &[Value<'c>]| {
            let meets = |&x| those.iter().any(|&y| aliases.may_overlap(x, y));
            these.iter().any(meets)
        };
        let uses_result = |result| self.operands.contains(result);
        earlier.results.iter().any(uses_result)
            || (self.is_observable || self.may_be_long) && earlier.is_observable
            || meet(&self.reads, &earlier.writes)
            || meet(&self.writes, &earlier.reads)
            || meet(&self.writes, &earlier.writes)
    }
}

/// The buffers from which code gathers.
pub(super) fn tables<'c>(code: &[Term<'c>]) -> Vec<Value<'c>> {
    let mut buffers = Vec::new();
    for term in code {
        if let Term::Gather(table, _) = term {
            buffers.push(table.buffer);
        }
    }
    buffers
}

/// Whether an operation takes numbers and gives nothing, as a check or a print does. Not being a call, it can reach no buffer.
/// An assertion does more: what follows it may be safe only if it holds.
fn only_reports(op: Op<'_>) -> bool {
    op.operands().len() > 0
        && op
            .operands()
            .all(|value| linear::bits_of(value.ty()).is_some())
        && op.results().len() == 0
        && op.blocks().next().is_none()
        && op.next().is_some()
        && op.attribute("callee").is_none()
        && op.dialect() != "llvm"
        && scf::as_assertion(op).is_none()
}

fn is_harmless(op: Op<'_>) -> bool {
    structured::is_arithmetic(op)
        || affine::is_for(op)
        || affine::is_yield(op)
        || affine::as_apply(op).is_some()
        || scf::is_for(op)
        || scf::is_terminator(op)
        || memref::is_view(op)
        || memref::is_alloc(op)
        || memref::as_get_global(op).is_some()
}

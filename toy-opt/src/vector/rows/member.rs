//! One nest of a group, seen as rows.

use super::{
    effects::{Effects, tables},
    nests::Nests,
};
use crate::vector::{
    gather::Table,
    kernel::{Access, Kernel, Term, loads},
};
use std::ops::{Range, RangeInclusive};
use toy_emit::memref;
use toy_mlir::{Op, TypeExt, Value};

#[derive(Clone)]
pub(super) struct Member<'c> {
    pub(super) op: Op<'c>,
    /// The same, unless that is a call.
    pub(super) loops: Op<'c>,
    /// Its buffers are named as they were allocated, and not by views, so that they can be compared.
    pub(super) kernel: Kernel<'c>,
    /// The axes that choose a row. They are the output's first, or else the first that are reduced.
    pub(super) leading: Range<usize>,
    /// Whether it is the latter, so that the nest sums, say, over all rows.
    pub(super) accumulates: bool,
}

impl<'c> Member<'c> {
    /// The ways in which a nest might be cut into rows. No axis has been chosen yet.
    pub(super) fn candidates(nests: &Nests<'c>, op: Op<'c>) -> Vec<Self> {
        let (Some(loops), Some(mut kernel)) = (nests.loops(op), nests.kernel(op)) else {
            return Vec::new();
        };
        for access in accesses_mut(&mut kernel) {
            access.buffer = unviewed(access.buffer);
        }
        let member = |first, accumulates| Self {
            op,
            loops,
            kernel: kernel.clone(),
            leading: first..first,
            accumulates,
        };
        let mut members = Vec::new();
        if kernel.rank > 0 {
            members.push(member(0, false));
        }
        if kernel.reduction.is_some() {
            members.push(member(kernel.rank, true));
        }
        members
    }

    /// The size of the axis after the leading ones, or 1 if there is none of their kind.
    pub(super) fn next_extent(&self) -> usize {
        let Kernel { extents, rank, .. } = &self.kernel;
        let end = if self.accumulates {
            extents.len()
        } else {
            *rank
        };
        extents[..end].get(self.leading.end).copied().unwrap_or(1)
    }

    /// Makes a leading axis of this size from the next axis, whose size is a multiple of it.
    pub(super) fn lead_by(&mut self, rows: usize) {
        let (axis, kernel) = (self.leading.end, &mut self.kernel);
        let rest = kernel.extents[axis] / rows;
        if rest > 1 {
            kernel.extents.splice(axis..=axis, [rows, rest]);
            kernel.rank += usize::from(!self.accumulates);
            for steps in kernel.strides_mut() {
                steps.insert(axis, steps[axis] * rest as i64);
            }
        }
        self.leading.end += 1;
    }

    /// The leading axis along which a tile lies. It has one position on each of the others.
    pub(super) fn tiled_axis(&self) -> usize {
        self.leading.end - 1
    }

    /// The code that runs for a tile. The rest waits until all the tiles are done.
    pub(super) fn tile_code(&self) -> Vec<&[Term<'c>]> {
        let kernel = &self.kernel;
        match &kernel.reduction {
            Some(reduction) if self.accumulates => vec![&reduction.code],
            Some(reduction) => vec![&reduction.start, &reduction.code, &kernel.code],
            None => vec![&kernel.code],
        }
    }

    pub(super) fn loads(&self) -> impl Iterator<Item = &Access<'c>> {
        self.tile_code().into_iter().flat_map(loads)
    }

    pub(super) fn store(&self) -> Option<&Access<'c>> {
        (!self.accumulates).then_some(&self.kernel.output)
    }

    pub(super) fn accesses(&self) -> impl Iterator<Item = &Access<'c>> {
        self.loads().chain(self.store())
    }

    pub(super) fn tables(&self) -> impl Iterator<Item = Value<'c>> {
        self.tile_code().into_iter().flat_map(tables)
    }

    /// Whether a buffer, under any name, is needed after the tiles, when their totals are combined.
    pub(super) fn needs_later(&self, buffer: Value<'c>) -> bool {
        self.accumulates && Effects::around_reduction(&self.kernel).touches(buffer)
    }

    /// The offsets that an access has in the first row.
    pub(super) fn span(&self, access: &Access<'c>) -> RangeInclusive<i64> {
        let (mut low, mut high) = (access.at.start, access.at.start);
        for (axis, step) in access.at.steps.iter().enumerate() {
            if !self.leading.contains(&axis) {
                let reach = step * (self.kernel.extents[axis] as i64 - 1);
                low += reach.min(0);
                high += reach.max(0);
            }
        }
        low..=high
    }

    /// How much memory an access touches in one row.
    pub(super) fn row_bytes(&self, access: &Access<'c>) -> usize {
        let axes = (0..access.at.steps.len())
            .filter(|axis| !self.leading.contains(axis) && access.step(*axis) != 0);
        let visits = axes.fold(1usize, |product, axis| {
            product.saturating_mul(self.kernel.extents[axis])
        });
        let span = self.span(access);
        let elements = visits.min((span.end() - span.start() + 1) as usize);
        elements.saturating_mul(access.element_bytes())
    }

    /// Whether an access goes to other memory in each row. If not, the rows share it.
    pub(super) fn moves(&self, access: &Access<'c>) -> bool {
        access.step(self.tiled_axis()) != 0
    }
}

pub(super) fn accesses_mut<'c, 'k>(kernel: &'k mut Kernel<'c>) -> Vec<&'k mut Access<'c>> {
    let (terms, output) = kernel.parts_mut();
    let mut accesses = vec![output];
    for term in terms {
        if let Term::Load(access) = term {
            accesses.push(access);
        }
    }
    accesses
}

/// The buffers and the scalars that a kernel takes from outside its loops.
pub(super) fn outside_values<'c, 'k>(kernel: &'k mut Kernel<'c>) -> Vec<&'k mut Value<'c>> {
    let (terms, output) = kernel.parts_mut();
    let mut values = vec![&mut output.buffer];
    for term in terms {
        if let Term::Load(Access { buffer: value, .. })
        | Term::Gather(Table { buffer: value, .. }, _)
        | Term::Outside(value) = term
        {
            values.push(value);
        }
    }
    values
}

/// The buffer to which this one only gives another shape.
fn unviewed(mut buffer: Value<'_>) -> Value<'_> {
    while buffer.ty().is_plain_memref()
        && let Some(view) = buffer.definition().filter(|&op| memref::is_view(op))
        && let source = view.operand(0)
        && source.ty().is_plain_memref()
        && memref::element_count(source) >= memref::element_count(buffer)
    {
        buffer = source;
    }
    buffer
}

//! Matrix products, `C = A B`, with either operand in either order in memory, and batches of them.
//!
//! A product is known by its strides: it sums the products of two loads, of which one is the same in
//! every column. An axis along which the other stays the same is that of the rows; without one, A is a
//! vector. Any further axis of the output is a batch.
//!
//! | Step | File |
//! | --- | --- |
//! | choose the size of a tile, whose totals stay in registers | `tile.rs` |
//! | divide the work among tasks | `share.rs` |
//! | choose blocks that fit the caches, and what to pack | `plan.rs` |
//! | loop over blocks and tiles | `blocks.rs` |
//! | copy an operand into the order in which tiles read it | `pack.rs` |
//! | fetch what is needed next | `prefetch.rs` |
//!
//! Two kinds have a shorter way: a few rows or columns whose operands both run along the depth
//! (`dots.rs`), and a matrix times its own transpose (`symmetric.rs`).

mod blocks;
mod dots;
mod pack;
mod plan;
mod prefetch;
mod share;
mod symmetric;
mod tile;
mod view;

use super::{
    Machine, Outcome,
    kernel::{Access, Kernel, Reduction, Term},
    lanes::Lanes,
    range::{Range, each_point},
    reduce,
    tasks::Task,
};
use dots::Dots;
use plan::Plan;
use share::Sharing;
use tile::Tile;
use toy_emit::memref;
use toy_mlir::{Builder, Value, linear};

// The three axes of a product, as positions in a list of them.
const ROW: usize = 0;
const COLUMN: usize = 1;
const DEPTH: usize = 2;

#[derive(Clone)]
pub(super) struct Product<'c> {
    machine: Machine,
    /// It has an axis for the rows even if there is only one.
    kernel: Kernel<'c>,
    /// Which terms of the reduction's code load A and B.
    operands: [usize; 2],
    /// The kernel's axes of the rows, the columns and the depth.
    axes: [usize; 3],
    /// The bytes in an element.
    bytes: usize,
}

/// One task's share of one product of a batch.
struct Part<'c, 'p> {
    product: &'p Product<'c>,
    /// The rows, the columns and the depth.
    ranges: [Range<'c>; 3],
    /// The subscripts of the batch.
    at: &'p Lanes<'c>,
}

impl<'c> Product<'c> {
    pub(super) fn recognize(machine: Machine, kernel: &Kernel<'c>) -> Option<Self> {
        let Reduction { combiner, code, .. } = kernel.reduction.as_ref()?;
        let [
            Term::Load(first),
            Term::Load(second),
            Term::Apply(product, factors),
        ] = &code[..]
        else {
            return None;
        };
        if kernel.rank == 0
            || kernel.extents.len() != kernel.rank + 1
            || !kernel.holds_totals()
            || !combiner.sums_products_of(*product)
            || factors[0] == factors[1]
        {
            return None;
        }
        let last = kernel.rank - 1;
        let (operands, right) = match (first.step(last), second.step(last)) {
            (0, _) => ([0, 1], second),
            (_, 0) => ([1, 0], first),
            _ => return None,
        };
        let mut kernel = kernel.clone();
        let row_axis = (0..last).rfind(|&axis| right.step(axis) == 0);
        if row_axis.is_none() {
            kernel.rank += 1;
            kernel.extents.insert(0, 1);
            kernel.strides_mut().for_each(|steps| steps.insert(0, 0));
        }
        Some(Self {
            machine,
            axes: [row_axis.unwrap_or(0), kernel.rank - 1, kernel.rank],
            kernel,
            operands,
            bytes: linear::bits_of(combiner.ty)? / 8,
        })
    }

    pub(super) fn write(&self, b: Builder<'c>) -> Outcome {
        if let Some(dots) = Dots::choose(self) {
            let sharing = Sharing::choose(self, dots.steps(), false);
            let outcome = sharing.run(b, self, |b, product, task, start| {
                product.each_part(b, task, start, &|b, part| dots.write(b, part))
            });
            return outcome.named(&dots.to_string());
        }
        if self.is_symmetric() && self.kernel.has_epilogue() {
            return self.write_with_epilogue_apart(b);
        }
        let tile = Tile::choose(self);
        let steps = [tile.height, tile.width, plan::DEPTH_STEP];
        let sharing = Sharing::choose(self, steps, self.can_pack_ahead(tile));
        let plan = Plan::choose(self, tile, &sharing);
        let run = |product: &Self| {
            sharing.run(b, product, |b, product, task, start| {
                blocks::write(b, product, plan, task, start)
            })
        };
        let outcome = if sharing.packs_ahead {
            let (packed, buffer) = pack::ahead(b, self, tile);
            let outcome = run(&packed);
            memref::dealloc(b, buffer);
            outcome
        } else {
            run(self)
        };
        outcome.named(&plan.to_string())
    }

    fn reduction(&self) -> &Reduction<'c> {
        reduce::reduction(&self.kernel)
    }

    /// A and B.
    fn operands(&self) -> [&Access<'c>; 2] {
        self.operands.map(|term| {
            let Term::Load(access) = &self.reduction().code[term] else {
                unreachable!("the operands are loads");
            };
            access
        })
    }

    /// The steps of A and of B along the rows, the columns and the depth.
    fn steps(&self) -> [[i64; 3]; 2] {
        self.operands()
            .map(|operand| self.axes.map(|axis| operand.step(axis)))
    }

    /// The rows, the columns and the depth.
    fn sizes(&self) -> [usize; 3] {
        self.axes.map(|axis| self.kernel.extents[axis])
    }

    fn batch_axes(&self) -> Vec<usize> {
        (0..self.kernel.rank)
            .filter(|axis| !self.axes.contains(axis))
            .collect()
    }

    /// Whether so many elements stay in the second-level cache, beside what streams through it.
    fn fits_cache(&self, elements: usize) -> bool {
        elements.saturating_mul(self.bytes) <= self.machine.second_level / 2
    }

    fn each_part(
        &self,
        b: Builder<'c>,
        task: &Task<'c>,
        start: &Lanes<'c>,
        body: &dyn Fn(Builder<'c>, &Part<'c, '_>),
    ) {
        each_point(b, &task.ranges, &self.batch_axes(), start, &|b, at| {
            let part = Part {
                product: self,
                ranges: self.axes.map(|axis| task.ranges[axis]),
                at,
            };
            body(b, &part)
        });
    }
}

impl Outcome {
    fn named(self, name: &str) -> Self {
        Self {
            method: format!("a matrix product, {name}{}", self.method),
            ..self
        }
    }
}

/// If the kernel is a product whose right operand is worth packing, packs all of that into a new buffer, which
/// the caller frees. The kernel that is returned reads the copy, and stays right when any axis of its output but
/// the last is shortened or fixed.
pub(super) fn pack_ahead<'c>(
    b: Builder<'c>,
    machine: Machine,
    kernel: &Kernel<'c>,
) -> Option<(Kernel<'c>, Value<'c>)> {
    let product = Product::recognize(machine, kernel)?;
    let tile = Tile::choose(&product);
    if Dots::choose(&product).is_some() || !product.can_pack_ahead(tile) {
        return None;
    }
    let (packed, buffer) = pack::ahead(b, &product, tile);
    Some((packed.kernel, buffer))
}

/// The rows of a tile, if the kernel is a product.
pub(super) fn tile_height(machine: Machine, kernel: &Kernel<'_>) -> Option<usize> {
    Some(Tile::choose(&Product::recognize(machine, kernel)?).height)
}

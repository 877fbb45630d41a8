//! The loops of a matrix product, for the sizes that its plan has chosen.

use super::{PITCH, Product};
use crate::vector::{
    kernel::{Access, Kernel, Reduction, Term, cost},
    lanes::Lanes,
    machine::LINE_BYTES,
    map,
    range::{Range, each_point, pieces},
    reduce,
    tasks::Task,
};
use melior::ir::TypeLike;
use toy_emit::{arith, memref, scf, vector};
use toy_mlir::{Builder, TypeExt, Value, types};

// The kernel's axes, as they are ordered here. Those of a batch follow.
const ROW: usize = 0;
const COLUMN: usize = 1;
const DEPTH: usize = 2;

/// Where a tile finds an operand.
#[derive(Clone, Copy)]
enum Source<'c, 'k> {
    InPlace(&'k Access<'c>),
    /// In a buffer: a panel that starts here, and holds the tile's elements for each `k` in turn.
    Packed(Value<'c>, Value<'c>),
}

impl Product {
    pub(super) fn write_task<'c>(
        self,
        b: Builder<'c>,
        kernel: &Kernel<'c>,
        task: &Task<'c>,
        start: &Lanes<'c>,
    ) {
        let mut axes = vec![self.row_axis, kernel.rank - 1, kernel.rank];
        axes.extend(self.batch_axes(kernel));
        let ranges: Vec<_> = axes.iter().map(|&axis| task.ranges[axis]).collect();
        let batch: Vec<_> = (DEPTH + 1..axes.len()).collect();
        axes.extend(axes.len()..start.axes());
        let (mut kernel, start) = (kernel.clone(), start.permuted(&axes));
        kernel
            .strides_mut()
            .for_each(|strides| *strides = axes.iter().map(|&axis| strides[axis]).collect());

        let operands = self.operands.map(|term| &kernel.inner_code()[term]);
        let [Term::Load(a), Term::Load(b_operand)] = operands else {
            unreachable!("the operands are loads");
        };
        let columns = self
            .columns
            .min(ranges[COLUMN].longest.next_multiple_of(self.width));
        let b_size = if self.pack_b { self.depth * columns } else { 0 };
        let size = b_size + if self.pack_a { PITCH * self.height } else { 0 };
        let blocks = |scratch| {
            each_point(b, &ranges, &batch, &start, &|b, start| {
                let blocks = Blocks {
                    plan: self,
                    kernel: &kernel,
                    ranges: &ranges,
                    start,
                    a,
                    b: b_operand,
                    scratch,
                    b_size,
                };
                blocks.write(b)
            })
        };
        if size == 0 {
            blocks(None)
        } else {
            task.with_scratch(
                b,
                types::memref(&[size], a.buffer.ty().element()),
                |scratch| blocks(Some(scratch)),
            )
        }
    }
}

struct Blocks<'c, 'k> {
    plan: Product,
    kernel: &'k Kernel<'c>,
    ranges: &'k [Range<'c>],
    start: &'k Lanes<'c>,
    a: &'k Access<'c>,
    b: &'k Access<'c>,
    /// The packed block of B, and after it the packed strip of A.
    scratch: Option<Value<'c>>,
    b_size: usize,
}

impl<'c, 'k> Blocks<'c, 'k> {
    fn write(&self, b: Builder<'c>) {
        let plan = self.plan;
        // Blocks of columns start at multiples of a tile's width, which the step must divide.
        let lanes = Some(map::lanes_for(plan.machine, cost(&self.kernel.code)))
            .filter(|&lanes| plan.width.is_multiple_of(lanes));
        let lanes = lanes.unwrap_or(plan.machine.lanes);
        self.ranges[COLUMN].blocks(b, plan.columns, |b, columns| {
            self.ranges[DEPTH].blocks(b, plan.depth, |b, depth| {
                self.pack_b(b, columns, depth);
                if !self.kernel.has_epilogue() {
                    return self.strips(b, self.ranges[ROW], columns, depth);
                }
                self.ranges[ROW].blocks(b, plan.height, |b, rows| {
                    self.strips(b, rows, columns, depth);
                    scf::if_then(b, arith::equal(b, depth.end, self.ranges[DEPTH].end), |b| {
                        rows.each(b, |b, row| {
                            reduce::finish(
                                b,
                                self.kernel,
                                columns,
                                &self.start.at(ROW, row),
                                COLUMN,
                                lanes,
                            )
                        });
                    });
                });
            });
        });
    }

    fn strips(&self, b: Builder<'c>, rows: Range<'c>, columns: Range<'c>, depth: Range<'c>) {
        rows.steps(b, self.plan.height, &|b, row, height| {
            let strip = self.start.at(ROW, row);
            let a = self.pack_a(b, &strip, height, depth);
            columns.steps(b, self.plan.width, &|b, column, width| {
                self.prefetch(b, &strip, height, columns, column, depth);
                let sources = [a, self.panel_of_b(b, columns, column)];
                self.tile(
                    b,
                    &strip.at(COLUMN, column),
                    [height, width],
                    depth,
                    sources,
                );
            });
        });
    }

    /// Asks for the next tile of C, and for this tile's share of the next strip of A.
    fn prefetch(
        &self,
        b: Builder<'c>,
        strip: &Lanes<'c>,
        height: usize,
        columns: Range<'c>,
        column: Value<'c>,
        depth: Range<'c>,
    ) {
        let line = LINE_BYTES / self.plan.bytes;
        let Product {
            width, prefetch, ..
        } = self.plan;
        let pace = self
            .plan
            .depth
            .div_ceil(self.plan.columns.min(columns.longest));
        let done = || {
            arith::muli(
                b,
                arith::subi(b, column, columns.start),
                arith::index(b, pace),
            )
        };
        if !prefetch {
            return;
        }
        for row in 0..height {
            let next_tile = strip
                .shifted(ROW, row)
                .at(COLUMN, column)
                .shifted(COLUMN, width + line - 1);
            (0..width).step_by(line).for_each(|offset| {
                next_tile
                    .shifted(COLUMN, offset)
                    .prefetch(b, &self.kernel.output)
            });
            if self.a.step(DEPTH) == 1 && pace <= 4 {
                let next_strip = strip
                    .shifted(ROW, height + row)
                    .at(DEPTH, arith::addi(b, depth.start, done()));
                (0..width * pace)
                    .step_by(line)
                    .for_each(|offset| next_strip.shifted(DEPTH, offset).prefetch(b, self.a));
            }
        }
    }

    fn panel_of_b(&self, b: Builder<'c>, columns: Range<'c>, column: Value<'c>) -> Source<'c, 'k> {
        match self.scratch {
            Some(scratch) if self.plan.pack_b => Source::Packed(
                scratch,
                arith::muli(
                    b,
                    arith::subi(b, column, columns.start),
                    arith::index(b, self.plan.depth),
                ),
            ),
            Some(_) | None => Source::InPlace(self.b),
        }
    }

    fn pack_b(&self, b: Builder<'c>, columns: Range<'c>, depth: Range<'c>) {
        let copy = |b, column, width, k| {
            if let Source::Packed(scratch, panel) = self.panel_of_b(b, columns, column) {
                let at = self
                    .start
                    .at(COLUMN, column)
                    .at(DEPTH, k)
                    .along(COLUMN, width);
                vector::store(
                    b,
                    at.load(b, self.b),
                    scratch,
                    in_panel(b, panel, depth, k, self.plan.width, 0),
                );
            }
        };
        // B is read in the order in which it lies.
        match self.b.step(COLUMN) {
            _ if !self.plan.pack_b => {}
            1 => depth.each(b, |b, k| {
                columns.steps(b, self.plan.width, &|b, column, width| {
                    copy(b, column, width, k)
                })
            }),
            _ => columns.steps(b, self.plan.width, &|b, column, width| {
                depth.each(b, |b, k| copy(b, column, width, k))
            }),
        }
    }

    fn pack_a(
        &self,
        b: Builder<'c>,
        strip: &Lanes<'c>,
        height: usize,
        depth: Range<'c>,
    ) -> Source<'c, 'k> {
        let (true, Some(scratch)) = (self.plan.pack_a, self.scratch) else {
            return Source::InPlace(self.a);
        };
        let panel = arith::index(b, self.b_size);
        if self.a.step(DEPTH) == 1 {
            // Blocks of the depth have any length, so this is a plain copy that LLVM vectorises.
            for row in 0..height {
                depth.each(b, |b, k| {
                    let element = strip.shifted(ROW, row).at(DEPTH, k).load_one(b, self.a);
                    memref::store(
                        b,
                        element,
                        scratch,
                        &[self.in_strip(b, panel, depth, k, row)],
                    );
                });
            }
            return Source::Packed(scratch, panel);
        }
        depth.each(b, |b, k| {
            let elements = strip.at(DEPTH, k).along(ROW, height).load(b, self.a);
            vector::store(b, elements, scratch, self.in_strip(b, panel, depth, k, 0));
        });
        Source::Packed(scratch, panel)
    }

    /// Where an element of the packed strip of A is. The strip keeps the order that A has.
    fn in_strip(
        &self,
        b: Builder<'c>,
        panel: Value<'c>,
        depth: Range<'c>,
        k: Value<'c>,
        row: usize,
    ) -> Value<'c> {
        match self.a.step(DEPTH) {
            1 => in_panel(b, panel, depth, k, 1, row * PITCH),
            _ => in_panel(b, panel, depth, k, self.plan.height, row),
        }
    }

    fn tile(
        &self,
        b: Builder<'c>,
        corner: &Lanes<'c>,
        [height, width]: [usize; 2],
        depth: Range<'c>,
        [from_a, from_b]: [Source<'c, 'k>; 2],
    ) {
        let vectors = pieces(width, self.plan.machine.lanes);
        let cells = (0..height).flat_map(|row| vectors.clone().map(move |piece| (row, piece)));
        let cells: Vec<_> = cells
            .map(|(row, (offset, count))| {
                corner
                    .shifted(ROW, row)
                    .shifted(COLUMN, offset)
                    .along(COLUMN, count)
            })
            .collect();

        let Reduction {
            combiner, start, ..
        } = reduce::reduction(self.kernel);
        let mut totals: Vec<_> = cells
            .iter()
            .map(|cell| cell.evaluate(b, start, &[]))
            .collect();
        if self.ranges[DEPTH].longest > self.plan.depth {
            let is_resumed = arith::unequal(b, depth.start, self.ranges[DEPTH].start);
            totals = scf::if_else(b, is_resumed, &totals, |b| {
                cells
                    .iter()
                    .map(|cell| cell.load(b, &self.kernel.output))
                    .collect()
            });
        }
        let totals = scf::fold(b, [depth.start, depth.end], 1, &totals, |b, k, totals| {
            let at = corner.at(DEPTH, k);
            let load_b = |(offset, count)| match from_b {
                Source::InPlace(access) => at
                    .shifted(COLUMN, offset)
                    .along(COLUMN, count)
                    .load(b, access),
                Source::Packed(scratch, panel) => vector::load(
                    b,
                    scratch,
                    in_panel(b, panel, depth, k, self.plan.width, offset),
                    count,
                ),
            };
            let load_a = |row| match from_a {
                Source::InPlace(access) => at.shifted(ROW, row).load_one(b, access),
                Source::Packed(scratch, panel) => {
                    memref::load(b, scratch, &[self.in_strip(b, panel, depth, k, row)])
                }
            };
            let of_b: Vec<_> = vectors.clone().map(load_b).collect();
            let pairs = (0..height)
                .map(load_a)
                .flat_map(|x| of_b.iter().map(move |&y| (x, y)));
            pairs
                .zip(totals)
                .map(|((x, y), &total)| {
                    let b = b.at(combiner.location);
                    let x = vector::broadcast(b, x, vector::lanes(y));
                    if combiner.ty.is_float() {
                        vector::fma(b, x, y, total)
                    } else {
                        arith::addi(b, total, arith::muli(b, x, y))
                    }
                })
                .collect()
        });
        cells
            .iter()
            .zip(totals)
            .for_each(|(cell, total)| cell.store(b, total, &self.kernel.output));
    }
}

/// Where element `offset` for `k` is, in a panel that holds `size` elements for each `k`.
fn in_panel<'c>(
    b: Builder<'c>,
    panel: Value<'c>,
    depth: Range<'c>,
    k: Value<'c>,
    size: usize,
    offset: usize,
) -> Value<'c> {
    let line = arith::muli(b, arith::subi(b, k, depth.start), arith::index(b, size));
    arith::addi(b, arith::addi(b, panel, line), arith::index(b, offset))
}

//! Matrix products, `C = A B`, and batches of them. A workgroup makes one tile of C, and keeps it in registers.
//!
//! ```text
//! for each slab of the depth {
//!   copy the tile's rows of A and its columns of B to the workgroup's memory, coalesced
//!   barrier
//!   for each step in the slab { totals[i][j] += a[i] * b[j] }
//!   barrier
//! }
//! ```
//!
//! So each element is loaded from a buffer once for a whole tile, and from the workgroup's memory once for several totals.

use super::{
    index::{self, Bounded},
    launch::{Grid, Launcher, Thread},
    limits::{THREADS, TRIPS},
    map, support,
};
use crate::vector::{
    combiner::Combiner,
    kernel::{Kernel, Term, loads, slice},
};
use toy_emit::{arith, gpu, memref};
use toy_mlir::{Builder, Value, linear};

/// The threads of a workgroup, down a tile and across it.
const THREAD_GRID: [usize; 2] = [8, THREADS / 8];
/// The sides that a tile may have. The first that gives enough tiles is taken.
const SIDES: [usize; 3] = [64, 32, 16];
/// With fewer tiles than this, some of a large device's processors would have none.
const FEWEST_TILES: usize = 128;
/// The bytes of one row of A in a slab. With the largest tile, both operands take 8 KiB.
const SLAB_BYTES: usize = 64;
/// With fewer rows, columns or steps than this, most of a tile would be empty.
const SHORTEST_AXIS: usize = 8;

pub(super) struct Product<'c> {
    /// Its last three axes are the rows, the columns and the depth.
    kernel: Kernel<'c>,
    combiner: Combiner<'c>,
    /// The code of an element of A, and of one of B.
    operands: [Vec<Term<'c>>; 2],
    side: usize,
    slab: usize,
}

fn moves_along(code: &[Term<'_>], axis: usize) -> bool {
    loads(code).any(|load| load.step(axis) != 0)
        || code
            .iter()
            .any(|term| matches!(term, Term::Counter(at, ..) if at.steps[axis] != 0))
}

impl<'c> Product<'c> {
    /// The code of the two factors, if the kernel sums products.
    fn factors(kernel: &Kernel<'c>) -> Option<[Vec<Term<'c>>; 2]> {
        let reduction = kernel.reduction.as_ref()?;
        let Some(Term::Apply(op, factors)) = reduction.code.last() else {
            return None;
        };
        reduction
            .combiner
            .sums_products_of(*op)
            .then(|| [0, 1].map(|side| slice(&reduction.code, factors[side])))
    }

    pub(super) fn recognize(kernel: &Kernel<'c>) -> Option<Self> {
        let mut kernel = map::in_output_order(kernel);
        let (columns, depth) = (kernel.rank.checked_sub(1)?, kernel.rank);
        let factors = Self::factors(&kernel)?;
        let left = factors
            .iter()
            .position(|factor| !moves_along(factor, columns))?;
        let is_long = |axis: usize| kernel.extents[axis] >= SHORTEST_AXIS;
        let rows =
            (0..columns).rfind(|&axis| is_long(axis) && !moves_along(&factors[1 - left], axis))?;
        if kernel.extents.len() != depth + 1
            || !is_long(columns)
            || !is_long(depth)
            || kernel.extents[depth] > TRIPS
            || support::math_trips(&kernel) > 0
        {
            return None;
        }
        let mut axes: Vec<_> = (0..columns).filter(|&axis| axis != rows).collect();
        axes.extend([rows, columns, depth]);
        kernel.select_axes(&axes);

        let mut operands = Self::factors(&kernel)?;
        operands.swap(0, left);
        let combiner = kernel.reduction.as_ref()?.combiner;
        let slab = SLAB_BYTES / (linear::bits_of(combiner.ty)? / 8);
        let mut product = Self {
            kernel,
            combiner,
            operands,
            side: 0,
            slab,
        };
        for side in SIDES {
            product.side = side;
            let is_filled = product.kernel.extents[columns - 1..=columns]
                .iter()
                .all(|&extent| 2 * extent > side);
            if is_filled && product.tiles().iter().product::<usize>() >= FEWEST_TILES {
                break;
            }
        }
        Some(product)
    }

    /// The axes along which A and B lie in the tile.
    fn axes(&self) -> [usize; 2] {
        [self.kernel.rank - 2, self.kernel.rank - 1]
    }

    /// The tiles along each axis of the output.
    fn tiles(&self) -> Vec<usize> {
        let mut tiles = self.kernel.extents[..self.kernel.rank].to_vec();
        for axis in self.axes() {
            tiles[axis] = tiles[axis].div_ceil(self.side);
        }
        tiles
    }

    pub(super) fn write(&self, launcher: &mut Launcher<'c>, b: Builder<'c>) -> String {
        let &Self {
            ref kernel,
            combiner,
            side,
            slab,
            ..
        } = self;
        let grid = Grid::of(self.tiles().iter().product());
        launcher.launch(b, "product", &[kernel], grid, |b, thread| {
            let tile = index::subscripts(b, thread.workgroup, &self.tiles());
            // With one more in each line, the threads that write down a column use different banks.
            let memories = [(); 2].map(|()| thread.share(b, slab * (side + 1), combiner.ty));
            // A thread's rows and columns are spread over the tile, so that neighbours have neighbouring ones.
            let corner = index::split(b, thread.number, THREAD_GRID[1]);
            let lines = [0, 1].map(|operand| {
                Vec::from_iter(
                    (0..side)
                        .step_by(THREAD_GRID[operand])
                        .map(|further| index::plus(b, corner[operand], further)),
                )
            });

            let zeros = vec![
                arith::constant(b, combiner.identity(b), combiner.ty);
                lines[0].len() * lines[1].len()
            ];
            let totals = index::repeat(
                b,
                kernel.extents[kernel.rank].div_ceil(slab),
                &zeros,
                |b, number, totals| {
                    for operand in [0, 1] {
                        self.stage(b, thread, operand, &tile, number, memories[operand]);
                    }
                    gpu::barrier(b);
                    let totals = index::repeat(b, slab, totals, |b, step, totals| {
                        let [left, right] = [0, 1].map(|operand| {
                            let load = |&line: &Value<'c>| {
                                memref::load(
                                    b,
                                    memories[operand],
                                    &[index::join(b, step, side + 1, line)],
                                )
                            };
                            lines[operand].iter().map(load).collect::<Vec<_>>()
                        });
                        pairs(&left, &right)
                            .zip(totals)
                            .map(|(factors, &total)| self.multiply_add(b, factors, total))
                            .collect()
                    });
                    gpu::barrier(b);
                    totals
                },
            );

            let [rows, columns] = [0, 1].map(|operand| {
                Vec::from_iter(
                    lines[operand]
                        .iter()
                        .map(|&line| self.bound(b, operand, &tile, line)),
                )
            });
            for ([row, column], total) in pairs(&rows, &columns).zip(totals) {
                let position = [&tile[..kernel.rank - 2], &[row.safe, column.safe]].concat();
                index::guard(b, &[row.is_inside, column.is_inside], |b| {
                    thread.finish(b, kernel, total, &position)
                });
            }
        });
        format!("a matrix product, in tiles of {side}x{side} and slabs of {slab}; {grid}")
    }

    /// The row of A or the column of B that is a line of the tile.
    fn bound(
        &self,
        b: Builder<'c>,
        operand: usize,
        tile: &[Value<'c>],
        line: Value<'c>,
    ) -> Bounded<'c> {
        let axis = self.axes()[operand];
        Bounded::new(
            b,
            index::join(b, tile[axis], self.side, line),
            self.kernel.extents[axis],
            self.side,
        )
    }

    /// Copies one slab of an operand to the workgroup's memory. Past the end of the depth it has zeros.
    fn stage(
        &self,
        b: Builder<'c>,
        thread: &Thread<'c>,
        operand: usize,
        tile: &[Value<'c>],
        number: Value<'c>,
        memory: Value<'c>,
    ) {
        let &Self {
            ref kernel,
            combiner,
            side,
            slab,
            ..
        } = self;
        let code = &self.operands[operand];
        let runs_deep = loads(code).any(|load| load.step(kernel.rank).abs() == 1);
        for first in (0..side * slab).step_by(THREADS) {
            let place = index::plus(b, thread.number, first);
            let [line, step] = match runs_deep {
                true => index::split(b, place, slab),
                false => {
                    let [step, line] = index::split(b, place, side);
                    [line, step]
                }
            };
            let depth = Bounded::new(
                b,
                index::join(b, number, slab, step),
                kernel.extents[kernel.rank],
                slab,
            );
            let mut position = [tile, &[depth.safe]].concat();
            position[self.axes()[operand]] = self.bound(b, operand, tile, line).safe;
            let element = thread.evaluate(b, code, &position, None);
            let zero = arith::constant(b, combiner.identity(b), combiner.ty);
            memref::store(
                b,
                depth.choose(b, element, zero),
                memory,
                &[index::join(b, step, side + 1, line)],
            );
        }
    }

    fn multiply_add(&self, b: Builder<'c>, [x, y]: [Value<'c>; 2], total: Value<'c>) -> Value<'c> {
        let b = b.at(self.combiner.location);
        if self.combiner.adds_floats() {
            arith::apply(b, "math.fma", &[x, y, total])
        } else {
            arith::addi(b, total, arith::muli(b, x, y))
        }
    }
}

/// Each of the first with each of the second, in row-major order.
fn pairs<'a, T: Copy>(first: &'a [T], second: &'a [T]) -> impl Iterator<Item = [T; 2]> {
    first
        .iter()
        .flat_map(move |&x| second.iter().map(move |&y| [x, y]))
}

//! Element-wise kernels in which an operand runs across the output's rows.
//!
//! Going through either in order would use one element of each cache line of the other. So the two
//! axes are cut into tiles that stay in the cache, and those into squares of one vector a side. A
//! square of the transposed operand is loaded along its own rows, and turned in registers.

use super::{
    Machine,
    kernel::{Kernel, Term, cost, loads},
    lanes::Lanes,
    range::each_point,
    tasks::{self, Cut, Division},
};
use crate::emit::vector;
use toy_mlir::{Builder, Value};

/// The elements in a cache line.
const LINE: usize = 8;
const TILE_ROWS: usize = 64;
const TILE_COLUMNS: usize = 64;
/// Longer code is not repeated for each row of a square. It gathers its operands instead.
const MOST_UNROLLED_COST: f64 = 5.0;

/// The axis along which an operand is contiguous, if that is not the output's last.
pub(super) fn axis(kernel: &Kernel<'_>) -> Option<usize> {
    let mut across = loads(&kernel.code).filter(|load| load.strides[kernel.rank - 1] > 1);
    across.find_map(|load| load.strides.iter().position(|&stride| stride == 1))
}

pub(super) fn write<'c>(b: Builder<'c>, machine: Machine, kernel: &Kernel<'c>, down: usize) {
    let across = kernel.rank - 1;
    let outer: Vec<_> = (0..across).filter(|&axis| axis != down).collect();
    let cuts = outer.iter().map(|&axis| Cut {
        axis,
        step: 1,
        least: 1,
    });
    let cuts = cuts.chain([down, across].map(|axis| Cut {
        axis,
        step: LINE,
        least: 32,
    }));
    let squares = Squares {
        kernel,
        down,
        across,
        side: machine.lanes,
    };

    Division::new(
        &kernel.extents,
        tasks::count(machine, 2.0 * kernel.cycles()),
        cuts,
    )
    .run(b, |b, task| {
        each_point(
            b,
            &task.ranges,
            &outer,
            &Lanes::origin(kernel.rank),
            &|b, at| {
                task.ranges[down].blocks(b, TILE_ROWS, |b, rows| {
                    task.ranges[across].blocks(b, TILE_COLUMNS, |b, columns| {
                        // Whole cache lines at a time: with rows a power of two apart, they all compete
                        // for one set of the cache, and a line that is left half used is lost.
                        rows.blocks(b, LINE, |b, rows| {
                            columns.blocks(b, LINE, |b, columns| {
                                rows.steps(b, squares.side, &|b, row, height| {
                                    columns.vectors(
                                        b,
                                        &at.at(down, row),
                                        across,
                                        squares.side,
                                        &|b, corner| {
                                            squares.write(b, corner, height);
                                        },
                                    );
                                });
                            });
                        });
                    });
                });
            },
        );
    });
}

struct Squares<'c, 'k> {
    kernel: &'k Kernel<'c>,
    down: usize,
    across: usize,
    side: usize,
}

impl<'c> Squares<'c, '_> {
    /// Computes `height` rows, starting with `corner`.
    fn write(&self, b: Builder<'c>, corner: &Lanes<'c>, height: usize) {
        let Kernel { code, output, .. } = self.kernel;
        if height < self.side || corner.count < self.side || cost(code) > MOST_UNROLLED_COST {
            return corner.repeat(b, self.down, height, |b, at| {
                at.store(b, at.evaluate(b, code, None), output)
            });
        }
        let turned = |term: &Term<'c>| match term {
            Term::Load(load) if load.strides[self.down] == 1 && load.strides[self.across] > 1 => {
                let column = |column| {
                    corner
                        .shifted(self.across, column)
                        .along(self.down, self.side)
                        .load(b, load)
                };
                Some(turn(b, (0..self.side).map(column).collect()))
            }
            _ => None,
        };
        let turned: Vec<_> = code.iter().map(turned).collect();
        for row in 0..self.side {
            let at = corner.shifted(self.down, row);
            at.store(
                b,
                at.evaluate_with(b, code, |term| Some(turned[term].as_ref()?[row])),
                output,
            );
        }
    }
}

/// Transposes a square: swaps the off-diagonal halves of each 2x2 block, then of each 4x4, and so on.
fn turn<'c>(b: Builder<'c>, mut rows: Vec<Value<'c>>) -> Vec<Value<'c>> {
    let side = rows.len();
    for half in (0..side.ilog2()).map(|level| 1 << level) {
        for top in (0..side).filter(|row| row & half == 0) {
            let (x, y) = (rows[top], rows[top + half]);
            let firsts = (0..side).map(|lane| {
                if lane & half == 0 {
                    lane
                } else {
                    side + lane - half
                }
            });
            rows[top] = vector::shuffle(b, x, y, firsts.clone());
            rows[top + half] = vector::shuffle(b, x, y, firsts.map(|lane| lane + half));
        }
    }
    rows
}

//! Element-wise kernels in which an operand runs across the output's rows.
//!
//! Going through either in order would use one element of each cache line of the other. So the two
//! axes are cut into tiles, and each tile takes two passes:
//!
//! 1. The transposed operands are read along their own rows, transposed in registers a square at a time,
//!    and written to a scratch buffer. Operands that are only combined with each other are combined
//!    first, so that there is less to transpose.
//! 2. The tile is computed row by row, like any other element-wise kernel, from that buffer.
//!
//! Each pass then follows only a few streams through memory, and the buffer's rows are padded, so
//! the speed does not collapse when a size is a power of two and all rows share one cache set.

use super::{
    Machine, Outcome,
    kernel::{Access, Kernel, Strides, Term, cost, loads, slice},
    lanes::Lanes,
    map,
    range::{Range, each_point},
    tasks::{self, Cut, Division},
};
use toy_emit::{arith, vector};
use toy_mlir::{Builder, Type, TypeExt, Value, types};

/// How many columns ahead a transposed operand is prefetched.
const AHEAD: usize = 8;
/// The side of a square. A larger one would not fit the registers.
const MOST_LANES: usize = 8;
/// One cache line of `f64`.
const PADDING: usize = 8;
/// The most values that go through the buffer. Further transposed operands are gathered.
const MOST_TRANSPOSED: usize = 8;
/// The first pass repeats its code for each row of a square, so it takes only short code.
const MOST_TRANSPOSED_COST: f64 = 4.0;

pub(super) struct Plan<'c> {
    /// The axis along which an operand is contiguous, which is not the output's last.
    down: usize,
    /// The terms whose values pass from the first pass to the second.
    transposed: Vec<usize>,
    /// Their type, which is that operand's.
    element: Type<'c>,
}

impl<'c> Plan<'c> {
    pub(super) fn new(kernel: &Kernel<'c>) -> Option<Self> {
        let across = kernel.rank - 1;
        let mut strided = loads(&kernel.code).filter(|load| load.is_strided(across));
        let (load, down) = strided
            .find_map(|load| Some((load, load.at.steps.iter().position(|&step| step == 1)?)))?;
        let element = load.buffer.ty().element();
        let mut transposed = first_pass_terms(&kernel.code, down, across);
        transposed.retain(|&term| kernel.code[term].ty() == Some(element));
        transposed.truncate(MOST_TRANSPOSED);
        (!transposed.is_empty()).then_some(Self {
            down,
            transposed,
            element,
        })
    }
}

/// The rows and columns of a tile, whose buffer stays in the second-level cache. A square has runs of one length in both
/// passes. A processor that fetches too little ahead by itself does better with longer ones in the output.
fn tile_size(machine: Machine) -> [usize; 2] {
    if machine.prefetches_streams() {
        [64, 256]
    } else {
        [128, 128]
    }
}

/// In which pass a term is best computed.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Side {
    Either,
    First,
    Second,
}

/// The last terms that are best computed in the first pass.
fn first_pass_terms(code: &[Term<'_>], down: usize, across: usize) -> Vec<usize> {
    let (mut sides, mut costs): (Vec<Side>, Vec<f64>) = Default::default();
    let mut transposed = Vec::new();
    for term in code {
        let total = cost(std::slice::from_ref(term))
            + term
                .operands()
                .iter()
                .map(|&operand| costs[operand])
                .sum::<f64>();
        let side = match term {
            Term::Load(load) if load.step(down) == 1 && load.is_strided(across) => Side::First,
            Term::Load(load) if load.is_strided(down) => Side::Second,
            Term::Gather(..) => Side::Second,
            _ if total > MOST_TRANSPOSED_COST => Side::Second,
            Term::Load(_)
            | Term::Counter(..)
            | Term::Number(_)
            | Term::Outside(_)
            | Term::Given(_) => Side::Either,
            Term::Apply(_, operands) => operands
                .iter()
                .map(|&operand| sides[operand])
                .max()
                .unwrap_or(Side::Either),
        };
        transposed.extend(
            term.operands()
                .iter()
                .filter(|&&operand| side == Side::Second && sides[operand] == Side::First),
        );
        sides.push(side);
        costs.push(total);
    }
    if sides.last() == Some(&Side::First) {
        transposed.push(code.len() - 1);
    }
    transposed.sort_unstable();
    transposed.dedup();
    transposed
}

pub(super) fn write<'c>(
    b: Builder<'c>,
    machine: Machine,
    kernel: &Kernel<'c>,
    plan: &Plan<'c>,
) -> Outcome {
    let &Plan {
        down,
        ref transposed,
        element,
    } = plan;
    let machine = Machine {
        lanes: machine.lanes.min(MOST_LANES),
        ..machine
    };
    let [tile_rows, tile_columns] = tile_size(machine);
    let (rank, across) = (kernel.rank, kernel.rank - 1);
    // The buffer is addressed with one more axis, whose subscript takes away the tile's corner.
    let mut kernel = kernel.clone();
    kernel.strides_mut().for_each(|strides| strides.push(0));

    let outer: Vec<_> = (0..across).filter(|&axis| axis != down).collect();
    let cuts = outer.iter().map(|&axis| Cut {
        axis,
        step: 1,
        least: 1,
    });
    let cuts = cuts.chain([
        Cut {
            axis: down,
            step: 16,
            least: tile_rows,
        },
        Cut {
            axis: across,
            step: 16,
            least: tile_columns,
        },
    ]);
    let division = Division::new(
        &kernel.extents,
        tasks::count(machine, 1.5 * kernel.cycles()),
        cuts,
    );
    division.run(b, |b, task| {
        let height = (tile_rows / transposed.len().next_power_of_two())
            .min(task.ranges[down].longest.next_multiple_of(PADDING));
        let width = tile_columns.min(task.ranges[across].longest.next_multiple_of(16));
        let pitch = transposed.len() * (width + PADDING);
        let mut steps = vec![0; rank + 1];
        (steps[down], steps[across], steps[rank]) = (pitch as i64, 1, 1);

        task.with_scratch(b, types::memref(&[height * pitch], element), |buffer| {
            let tile = Tile {
                machine,
                kernel: &kernel,
                down,
                across,
                transposed,
                buffer: Access {
                    buffer,
                    at: Strides { start: 0, steps },
                    location: b.location(),
                },
            };
            each_point(
                b,
                &task.ranges,
                &outer,
                &Lanes::origin(rank + 1),
                &|b, at| {
                    task.ranges[down].blocks(b, height, |b, rows| {
                        task.ranges[across]
                            .blocks(b, width, |b, columns| tile.write(b, at, rows, columns));
                    });
                },
            );
        });
    });
    Outcome {
        method: format!("a transpose, in tiles of up to {tile_rows}x{tile_columns}"),
        lanes: machine.lanes,
        tasks: division.tasks(),
    }
}

struct Tile<'c, 'k> {
    machine: Machine,
    kernel: &'k Kernel<'c>,
    down: usize,
    across: usize,
    transposed: &'k [usize],
    /// Each of its rows holds that row of every transposed term.
    buffer: Access<'c>,
}

impl<'c> Tile<'c, '_> {
    fn write(&self, b: Builder<'c>, at: &Lanes<'c>, rows: Range<'c>, columns: Range<'c>) {
        let Self {
            machine,
            kernel,
            down,
            across,
            ..
        } = *self;
        let pitch = self.buffer.step(down) as usize;
        let corner = arith::addi(
            b,
            arith::muli(b, rows.start, arith::index(b, pitch)),
            columns.start,
        );
        let at = at.at(kernel.rank, arith::subi(b, arith::index(b, 0), corner));
        let in_buffer = |at: &Lanes<'c>, number: usize| {
            at.shifted(kernel.rank, number * pitch / self.transposed.len())
        };

        let mut rest = kernel.code.clone();
        for (number, &term) in self.transposed.iter().enumerate() {
            let code = slice(&kernel.code, term);
            columns.steps(b, machine.lanes, &|b, column, width| {
                rows.vectors(
                    b,
                    &in_buffer(&at, number).at(across, column),
                    down,
                    machine.lanes,
                    &|b, corner| self.square(b, &code, corner, width),
                );
            });
            rest[term] = Term::Given(number);
        }

        let rest = slice(&rest, rest.len() - 1);
        rows.each(b, |b, row| {
            columns.vectors(
                b,
                &at.at(down, row),
                across,
                map::lanes_for(machine, cost(&rest)),
                &|b, at| {
                    for access in loads(&rest)
                        .chain([&kernel.output])
                        .filter(|access| self.is_large() && access.step(across) == 1)
                    {
                        at.shifted(down, 2).prefetch(b, access);
                    }
                    let given: Vec<_> = (0..self.transposed.len())
                        .map(|number| in_buffer(at, number).load(b, &self.buffer))
                        .collect();
                    at.store(b, at.evaluate(b, &rest, &given), &kernel.output);
                },
            );
        });
    }

    /// Whether the operands come from memory, in runs too short for the processor to foresee.
    fn is_large(&self) -> bool {
        self.kernel.outputs() >= 1 << 18
    }

    /// Puts `width` columns in the buffer, starting with `corner`.
    fn square(&self, b: Builder<'c>, code: &[Term<'c>], corner: &Lanes<'c>, width: usize) {
        let side = self.machine.lanes;
        if width < side || corner.count < side {
            return corner.repeat(b, self.across, width, |b, at| {
                at.store(b, at.evaluate(b, code, &[]), &self.buffer)
            });
        }
        for load in loads(code).filter(|load| self.is_large() && load.is_strided(self.across)) {
            (0..side).for_each(|column| {
                corner
                    .shifted(self.across, AHEAD + column)
                    .prefetch(b, load)
            });
        }
        let columns =
            (0..side).map(|column| corner.shifted(self.across, column).evaluate(b, code, &[]));
        for (row, values) in transpose(b, columns.collect()).into_iter().enumerate() {
            corner
                .shifted(self.down, row)
                .along(self.across, side)
                .store(b, values, &self.buffer);
        }
    }
}

/// Transposes a square: swaps the off-diagonal halves of each 2x2 block, then of each 4x4, and so on.
pub(super) fn transpose<'c>(b: Builder<'c>, mut rows: Vec<Value<'c>>) -> Vec<Value<'c>> {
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

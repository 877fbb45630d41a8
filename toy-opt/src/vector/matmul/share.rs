//! Dividing a product among tasks.
//!
//! Tasks with different rows each fetch the same B, those with different columns the same A, and those with
//! different parts of the depth each have a C of their own. So every way of cutting is given a cost, in which
//! that traffic is weighed against the cores that too few tasks would leave idle.

use super::{COLUMN, DEPTH, Product, ROW};
use crate::vector::{
    Outcome,
    kernel::{Kernel, cost},
    lanes::Lanes,
    machine::{CACHE_BYTES_A_CYCLE, LINE_BYTES, MEMORY_BYTES_A_CYCLE, STORE_CYCLES, TASK_CYCLES},
    reduce,
    tasks::{self, Division, Task},
};
use toy_mlir::Builder;

/// The share of a task's time that is counted as lost, because other cores wait for the last one.
const IDLE_SHARE: f64 = 0.3;
/// The share of a fetch that delays the arithmetic, if it is asked for in advance.
const EXPOSED_SHARE: f64 = 0.25;
/// What it costs to start on a run of neighbouring elements, as a number of bytes.
const RUN_BYTES: usize = 2 * LINE_BYTES;
/// The most parts of the depth, and the most bytes that their totals take together.
const MOST_PARTS: usize = 32;
const MOST_PART_BYTES: usize = 16 << 20;

#[derive(Clone)]
pub(super) struct Sharing {
    /// Each axis of the batch that is cut, and the length of its parts.
    batches: Vec<(usize, usize)>,
    /// The rows, the columns and the depth that a task has.
    pub(super) lengths: [usize; 3],
    /// Whether all of B is packed before the tasks start.
    pub(super) packs_ahead: bool,
}

impl Sharing {
    /// The cheapest way in which the lengths are multiples of `steps`.
    pub(super) fn choose(product: &Product<'_>, steps: [usize; 3], may_pack_ahead: bool) -> Self {
        let (sizes, kernel) = (product.sizes(), &product.kernel);
        let whole = Self {
            batches: Vec::new(),
            lengths: sizes,
            packs_ahead: false,
        };
        let wanted = tasks::count(product.machine, whole.cycles(product));
        let length = |axis: usize, parts: usize| {
            let length = sizes[axis].div_ceil(parts).next_multiple_of(steps[axis]);
            length.min(sizes[axis])
        };
        let powers_of_two = |most: usize| (0..=most.max(1).ilog2()).map(|power| 1 << power);

        let (mut batches, mut left) = (Vec::new(), wanted);
        for axis in product.batch_axes() {
            if left > 1 {
                let length = (kernel.extents[axis] / left).max(1);
                batches.push((axis, length));
                left = left.div_ceil(kernel.extents[axis].div_ceil(length));
            }
        }
        let mut ways = Vec::new();
        for down in powers_of_two(left) {
            for across in powers_of_two(left / down) {
                let way = Self {
                    batches: batches.clone(),
                    lengths: [length(ROW, down), length(COLUMN, across), sizes[DEPTH]],
                    packs_ahead: false,
                };
                if may_pack_ahead && down > 1 {
                    ways.push(Self {
                        packs_ahead: true,
                        ..way.clone()
                    });
                }
                ways.push(way);
            }
        }
        let room = MOST_PART_BYTES / product.bytes / kernel.outputs();
        for parts in powers_of_two(wanted.min(MOST_PARTS).min(room)).skip(1) {
            let lengths = [sizes[ROW], sizes[COLUMN], length(DEPTH, parts)];
            ways.push(Self {
                lengths,
                ..whole.clone()
            });
        }
        let cost = |way: &Self| way.cycles(product) * way.idleness(product);
        let best = ways.into_iter().min_by(|x, y| cost(x).total_cmp(&cost(y)));
        best.expect("one way is not to cut")
    }

    fn division(&self, product: &Product<'_>) -> Division {
        let within = [COLUMN, ROW, DEPTH].map(|axis| (product.axes[axis], self.lengths[axis]));
        let cuts = self.batches.iter().copied().chain(within);
        Division::with_lengths(&product.kernel.extents, cuts)
    }

    /// Roughly the cycles of all the tasks together.
    fn cycles(&self, product: &Product<'_>) -> f64 {
        let (sizes, bytes) = (product.sizes(), product.bytes as f64);
        let [rows, columns, depth] = sizes.map(|size| size as f64);
        let [down, across, parts] =
            [ROW, COLUMN, DEPTH].map(|axis| sizes[axis].div_ceil(self.lengths[axis]) as f64);
        // The cycles that it takes to go through a matrix, of which a task has runs along the axis `along`.
        let pass = |[along, other]: [usize; 2]| {
            let elements = sizes[along].saturating_mul(sizes[other]);
            let speed = if product.fits_cache(elements) {
                CACHE_BYTES_A_CYCLE
            } else {
                MEMORY_BYTES_A_CYCLE
            };
            let starts =
                (sizes[along].div_ceil(self.lengths[along]) - 1) as f64 * sizes[other] as f64;
            (elements as f64 * bytes + starts * RUN_BYTES as f64) / speed
        };
        let [a_steps, b_steps] = product.steps();
        let a = pass(if a_steps[DEPTH] == 1 {
            [DEPTH, ROW]
        } else {
            [ROW, DEPTH]
        });
        let b = pass(if b_steps[DEPTH] == 1 {
            [DEPTH, COLUMN]
        } else {
            [COLUMN, DEPTH]
        });
        let c = pass([COLUMN, ROW]);

        let lanes = columns.min(product.machine.lanes as f64);
        let mut cycles =
            rows * columns * (depth / (2.0 * lanes) + cost(&product.kernel.code) + STORE_CYCLES);
        cycles += EXPOSED_SHARE * (a * across + c);
        if self.packs_ahead {
            cycles += 2.0 * b + EXPOSED_SHARE * b * down + TASK_CYCLES / 2.0;
        } else {
            cycles += b * down;
        }
        if parts > 1.0 {
            cycles += parts * rows * columns * bytes * 2.0 / MEMORY_BYTES_A_CYCLE;
        }
        cycles * product.kernel.outputs() as f64 / (rows * columns)
    }

    /// By what factor few or unequal tasks lengthen the time.
    fn idleness(&self, product: &Product<'_>) -> f64 {
        let tasks = self.division(product).tasks();
        if tasks == 1 {
            return 2.0;
        }
        let mut longest = 1.0;
        for (size, length) in product.sizes().into_iter().zip(self.lengths) {
            longest *= size.next_multiple_of(length) as f64 / size as f64;
        }
        1.0 + (IDLE_SHARE + 2.0 * (longest - 1.0)) / tasks as f64
    }

    /// Runs `body` in each task, with the product that the task is to compute and its first position.
    pub(super) fn run<'c>(
        &self,
        b: Builder<'c>,
        product: &Product<'c>,
        body: impl Fn(Builder<'c>, &Product<'c>, &Task<'c>, &Lanes<'c>),
    ) -> Outcome {
        let Product {
            machine, kernel, ..
        } = product;
        let division = self.division(product);
        let mut method = String::new();
        if self.lengths[DEPTH] < product.sizes()[DEPTH] {
            reduce::in_parts(
                b,
                *machine,
                kernel,
                &division,
                |b, part: &Kernel<'c>, task, start| {
                    let part = Product {
                        kernel: part.clone(),
                        ..*product
                    };
                    body(b, &part, task, start)
                },
            );
            method += ", cut along the reduced axis";
        } else {
            let origin = Lanes::origin(kernel.extents.len());
            division.run(b, |b, task| body(b, product, task, &origin));
        }
        Outcome {
            method,
            lanes: machine.lanes,
            tasks: division.tasks(),
        }
    }
}

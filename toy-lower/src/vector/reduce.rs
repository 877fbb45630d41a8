//! Reductions, which read memory in order whichever axis they are along.
//!
//! - *Along rows*, where the reduced axis is contiguous, a few vectors gather the running totals, and
//!   their lanes are combined at the end.
//! - *Down columns*, where an axis of the output is, each row is combined into the output.
//! - With too few outputs to share among threads, the reduced axis is cut instead. Each task reduces
//!   its part into a buffer, and a second kernel combines the parts in a fixed order.

use super::{
    Machine,
    kernel::{Access, Kernel, TOTAL, Term, cost, loads},
    lanes::Lanes,
    map,
    matmul::Product,
    range::{Range, each_point, pieces},
    tasks::{self, Cut, Division, Task},
};
use crate::emit::{arith, vector};
use toy_dialect::Reduction;
use toy_mlir::{Builder, Value};

/// How many columns are reduced at a time; their totals stay in the first-level cache.
const STRIP: usize = 1024;
const MOST_PARTS: usize = 32;

#[derive(Clone, Copy)]
enum Method {
    Rows,
    Columns(usize),
    Product(Product),
}

impl Method {
    fn choose(machine: Machine, kernel: &Kernel<'_>) -> Self {
        if let Some(product) = Product::recognize(machine, kernel) {
            return Self::Product(product);
        }
        // An axis is bad for vectors if operands must be gathered along it, or if it is short.
        let last = kernel.extents.len() - 1;
        let badness = |&axis: &usize| {
            let gathers = loads(kernel.inner_code())
                .filter(|load| load.strides[axis] > 1)
                .count();
            2 * gathers + 3 * usize::from(kernel.extents[axis] < 4)
        };
        match [last]
            .into_iter()
            .chain((0..kernel.rank).rev())
            .min_by_key(badness)
        {
            Some(axis) if axis != last => Self::Columns(axis),
            _ => Self::Rows,
        }
    }

    fn cuts(self, kernel: &Kernel<'_>) -> Vec<Cut> {
        let others = |except| {
            (0..kernel.rank)
                .filter(move |&axis| Some(axis) != except)
                .map(|axis| Cut {
                    axis,
                    step: 1,
                    least: 1,
                })
        };
        match self {
            Self::Rows => others(None).collect(),
            Self::Columns(axis) => others(Some(axis))
                .chain([Cut {
                    axis,
                    step: 64,
                    least: STRIP,
                }])
                .collect(),
            Self::Product(product) => product.cuts(),
        }
    }

    fn write<'c>(
        self,
        b: Builder<'c>,
        machine: Machine,
        kernel: &Kernel<'c>,
        task: &Task<'c>,
        start: &Lanes<'c>,
    ) {
        let (kind, code) = kernel
            .reduction
            .as_ref()
            .expect("the kernel has a reduction");
        let reducer = Reducer {
            machine,
            kernel,
            kind: *kind,
            code,
            ranges: &task.ranges,
        };
        match self {
            Self::Rows => reducer.rows(b, start),
            Self::Columns(axis) => reducer.columns(b, start, axis),
            Self::Product(product) => product.write(b, kernel, task, start),
        }
    }
}

pub(super) fn write<'c>(b: Builder<'c>, machine: Machine, kernel: &Kernel<'c>) {
    let method = Method::choose(machine, kernel);
    let cycles = if let Method::Product(_) = method {
        Product::cycles(machine, kernel)
    } else {
        kernel.cycles()
    };
    let wanted = tasks::count(machine, cycles);
    let by_outputs = Division::new(&kernel.extents, wanted, method.cuts(kernel));

    let (axis, is_innermost) = (kernel.rank, kernel.rank == kernel.extents.len() - 1);
    let cut = if is_innermost {
        Cut {
            axis,
            step: 32,
            least: 64,
        }
    } else {
        Cut {
            axis,
            step: 1,
            least: 1,
        }
    };
    let by_parts = Division::new(&kernel.extents, wanted.min(MOST_PARTS), [cut]);
    let is_shared_well = by_outputs.tasks() >= wanted.min(8)
        || by_outputs.tasks() * 4 > by_parts.tasks() && by_outputs.tasks() > 1;
    if is_shared_well || by_parts.tasks() == 1 {
        let origin = Lanes::origin(kernel.extents.len());
        by_outputs.run(b, |b, task| method.write(b, machine, kernel, task, &origin));
    } else {
        in_parts(b, machine, kernel, method, &by_parts);
    }
}

fn in_parts<'c>(
    b: Builder<'c>,
    machine: Machine,
    kernel: &Kernel<'c>,
    method: Method,
    parts: &Division,
) {
    // Each part's totals get cache lines of their own.
    let (rank, stride) = (kernel.rank, kernel.outputs().next_multiple_of(8));
    tasks::with_buffer(b, parts.tasks() * stride, |buffer| {
        // The task's number is the subscript on one more axis, which only the output has.
        let mut first = Kernel {
            code: vec![TOTAL],
            ..kernel.clone()
        };
        first.strides_mut().for_each(|strides| strides.push(0));
        first.output = Access {
            buffer,
            strides: [&kernel.output.strides[..], &[stride]].concat(),
        };
        parts.run(b, |b, task| {
            let axes = kernel.extents.len();
            let start =
                Lanes::origin(axes + 1).at(axes, task.number.expect("there are several tasks"));
            method.write(b, machine, &first, task, &start);
        });

        let mut second = Kernel {
            extents: [&kernel.extents[..rank], &[parts.tasks()]].concat(),
            ..kernel.clone()
        };
        second
            .strides_mut()
            .for_each(|strides| strides.truncate(rank + 1));
        let part = Access {
            buffer,
            strides: [&kernel.output.strides[..rank], &[stride]].concat(),
        };
        second.reduction = kernel
            .reduction
            .as_ref()
            .map(|&(kind, _)| (kind, vec![Term::Load(part)]));
        write(
            b,
            Machine {
                threads: false,
                ..machine
            },
            &second,
        );
    });
}

struct Reducer<'c, 'k> {
    machine: Machine,
    kernel: &'k Kernel<'c>,
    kind: Reduction,
    code: &'k [Term<'c>],
    ranges: &'k [Range<'c>],
}

impl<'c> Reducer<'c, '_> {
    /// How many copies of the code to put in a loop's body, if it is short.
    fn copies(&self, most: usize) -> usize {
        1 << ((8.0 / cost(self.code).max(1.0)) as usize)
            .clamp(1, most)
            .ilog2()
    }

    fn identity(&self, b: Builder<'c>, lanes: usize) -> Value<'c> {
        arith::float(b, arith::identity(self.kind), vector::of_f64(b, lanes))
    }

    /// Combines in pairs, so that few operations wait for each other.
    fn combine(&self, b: Builder<'c>, values: &[Value<'c>]) -> Value<'c> {
        match values.split_at(values.len() / 2) {
            ([], _) => values[0],
            (left, right) => {
                arith::combine(b, self.kind, self.combine(b, left), self.combine(b, right))
            }
        }
    }

    fn rows(&self, b: Builder<'c>, start: &Lanes<'c>) {
        let Kernel {
            rank,
            extents,
            code,
            output,
            ..
        } = self.kernel;
        let length = extents[extents.len() - 1];
        let lanes = self.machine.lanes.min(length.next_power_of_two());
        each_point(
            b,
            self.ranges,
            &(0..*rank).collect::<Vec<_>>(),
            start,
            &|b, at| {
                let totals = vec![
                    self.identity(b, lanes);
                    self.copies(4)
                        .min(length.div_ceil(lanes).next_power_of_two())
                ];
                let mut total = self.combine(b, &self.row(b, at, *rank, totals));
                while let half @ 1.. = vector::lanes(total) / 2 {
                    total = self.combine(
                        b,
                        &[0..half, half..2 * half]
                            .map(|lanes| vector::shuffle(b, total, total, lanes)),
                    );
                }
                at.store(b, at.evaluate(b, code, &[total]), output);
            },
        );
    }

    /// Adds to `totals` everything from `axis` inwards.
    fn row(
        &self,
        b: Builder<'c>,
        at: &Lanes<'c>,
        axis: usize,
        totals: Vec<Value<'c>>,
    ) -> Vec<Value<'c>> {
        if axis < self.kernel.extents.len() - 1 {
            return self.ranges[axis].fold(b, 1, totals, &|b, start, _, totals| {
                self.row(b, &at.at(axis, start), axis + 1, totals.to_vec())
            });
        }
        let lanes = vector::lanes(totals[0]);
        self.ranges[axis].fold(
            b,
            lanes * totals.len(),
            totals,
            &|b, start, length, totals| {
                let mut totals = totals.to_vec();
                for (total, (offset, count)) in totals.iter_mut().zip(pieces(length, lanes)) {
                    let mut value = at
                        .at(axis, start)
                        .shifted(axis, offset)
                        .along(axis, count)
                        .evaluate(b, self.code, &[]);
                    if count < lanes {
                        value = vector::shuffle(
                            b,
                            value,
                            self.identity(b, count),
                            (0..lanes).map(|lane| lane.min(count)),
                        );
                    }
                    *total = self.combine(b, &[*total, value]);
                }
                totals
            },
        )
    }

    fn columns(&self, b: Builder<'c>, start: &Lanes<'c>, axis: usize) {
        let Kernel {
            rank,
            extents,
            output,
            ..
        } = self.kernel;
        let (last, lanes) = (extents.len() - 1, self.machine.lanes);
        let others: Vec<_> = (0..*rank).filter(|&other| other != axis).collect();
        each_point(b, self.ranges, &others, start, &|b, at| {
            self.ranges[axis].blocks(b, STRIP, |b, strip| {
                strip.vectors(b, at, axis, lanes, &|b, at| {
                    at.store(b, self.identity(b, at.count), output)
                });
                each_point(
                    b,
                    self.ranges,
                    &(*rank..last).collect::<Vec<_>>(),
                    at,
                    &|b, at| {
                        self.ranges[last].steps(b, self.copies(4), &|b, row, height| {
                            strip.vectors(b, &at.at(last, row), axis, lanes, &|b, at| {
                                let rows: Vec<_> = (0..height)
                                    .map(|row| at.shifted(last, row).evaluate(b, self.code, &[]))
                                    .collect();
                                at.store(
                                    b,
                                    self.combine(b, &[at.load(b, output), self.combine(b, &rows)]),
                                    output,
                                );
                            });
                        });
                    },
                );
                finish(
                    b,
                    self.kernel,
                    strip,
                    at,
                    axis,
                    map::lanes_for(self.machine, cost(&self.kernel.code)),
                );
            });
        });
    }
}

/// Runs the code that follows the reduction, on totals that are in the output and still in the cache.
pub(super) fn finish<'c>(
    b: Builder<'c>,
    kernel: &Kernel<'c>,
    range: Range<'c>,
    at: &Lanes<'c>,
    axis: usize,
    lanes: usize,
) {
    if kernel.has_epilogue() {
        range.vectors(b, at, axis, lanes, &|b, at| {
            at.store(
                b,
                at.evaluate(b, &kernel.code, &[at.load(b, &kernel.output)]),
                &kernel.output,
            );
        });
    }
}

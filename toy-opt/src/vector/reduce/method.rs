//! Choosing the axis along which a reduction's vectors run, by an estimate of what each way costs.

use super::{
    reduction,
    totals::{self, MOST_VECTORS, Reducer, TOTALS},
};
use crate::vector::{
    Machine, gather,
    kernel::{Access, Kernel, cost, has_gather, loads},
    lanes::{Lanes, shuffles},
    machine::{
        FUNCTION_CYCLES, GATHER_CYCLES, LONG_FUNCTION_CYCLES, SHUFFLE_CYCLES, SIMPLE_CYCLES,
        STORE_CYCLES,
    },
    map, pack,
    tasks::{Cut, Task},
};
use toy_mlir::Builder;

/// How many columns are reduced at a time; their totals stay in the first-level cache.
pub(super) const STRIP: usize = 1024;
/// The processor foresees so many streams through memory.
const MOST_STREAMS: usize = 16;
/// The code is repeated for each row of a group, so only short code is grouped.
const MOST_GROUPED_COST: f64 = 2.0;
const MOST_GROUPED_ROWS: usize = 8;

#[derive(Clone, Copy)]
pub(super) enum Method {
    /// Vectors run along the reduced axis, and their lanes are combined at the end of each row. Short rows
    /// share that work, in a `group`.
    Rows { group: usize },
    /// Each lane has an output of its own: `width` of them along `axis`. If that axis is too short for a vector,
    /// one holds `height` steps of the reduced axis.
    Across {
        axis: usize,
        width: usize,
        height: usize,
    },
    /// The same for long columns, which are read row by row, with the totals in the output.
    Columns(usize),
}

impl Method {
    pub(super) fn choose(machine: Machine, kernel: &Kernel<'_>) -> Self {
        let mut methods = vec![Self::rows(machine, kernel)];
        for axis in (0..kernel.rank).rev() {
            methods.push(Self::across(machine, kernel, axis));
            methods.extend(Self::stacked(machine, kernel, axis));
        }
        let cycles = |method: &Self| method.cycles(machine, kernel);
        let best = methods
            .into_iter()
            .min_by(|x, y| cycles(x).total_cmp(&cycles(y)));
        best.expect("rows can always be reduced")
    }

    fn rows(machine: Machine, kernel: &Kernel<'_>) -> Self {
        let group = match kernel.extents[..] {
            [.., rows, length]
                if kernel.extents.len() == kernel.rank + 1
                    && length <= TOTALS * machine.lanes
                    && cost(kernel.inner_code()) <= MOST_GROUPED_COST =>
            {
                let most = MOST_GROUPED_ROWS.min(machine.lanes);
                most.min(length.next_power_of_two()).min(1 << rows.ilog2())
            }
            _ => 1,
        };
        Self::Rows { group }
    }

    fn across(machine: Machine, kernel: &Kernel<'_>, axis: usize) -> Self {
        let (extent, depth) = (kernel.extents[axis], depth(kernel));
        let inner = totals::lanes_for(machine, kernel.inner_code());
        let is_cached = |load: &Access<'_>| load.bytes(&kernel.extents) <= machine.first_level;
        let is_streamed =
            loads(kernel.inner_code()).any(|load| load.step(axis) != 0 && !is_cached(load));
        if extent > inner && depth > MOST_STREAMS && is_streamed && kernel.holds_totals() {
            return Self::Columns(axis);
        }
        let is_gathered = loads(kernel.inner_code())
            .any(|load| load.is_strided(axis) && !pack::is_worthwhile(machine, kernel, load, axis));
        let width = if cost(&kernel.code) >= FUNCTION_CYCLES {
            map::lanes_for(machine, cost(&kernel.code) + cost(kernel.inner_code()))
        } else if !gather::of_rows(kernel.inner_code(), axis).is_empty()
            && cost(kernel.inner_code()) < LONG_FUNCTION_CYCLES
        {
            // A row's subscripts are computed once for all of these.
            MOST_VECTORS * machine.lanes
        } else if is_gathered || depth <= TOTALS {
            // The code is repeated along the reduced axis instead.
            machine.lanes
        } else {
            inner
        };
        Self::Across {
            axis,
            width,
            height: 1,
        }
    }

    fn stacked(machine: Machine, kernel: &Kernel<'_>, axis: usize) -> Option<Self> {
        let (code, last, width) = (
            kernel.inner_code(),
            kernel.extents.len() - 1,
            kernel.extents[axis],
        );
        let most = (3 * totals::lanes_for(machine, code) / 2 / width)
            .min(kernel.extents[last])
            .min(MOST_VECTORS * machine.lanes);
        let are_dense =
            !has_gather(code) && loads(code).all(|load| load.is_dense(last, axis, width));
        (most >= 2 && width > 1 && are_dense).then(|| Self::Across {
            axis,
            width,
            height: 1 << most.ilog2(),
        })
    }

    /// The one axis along which the vectors run, if there is one.
    pub(super) fn axis(self, kernel: &Kernel<'_>) -> Option<usize> {
        match self {
            Self::Rows { .. } => Some(kernel.extents.len() - 1),
            Self::Across {
                axis, height: 1, ..
            }
            | Self::Columns(axis) => Some(axis),
            Self::Across { .. } => None,
        }
    }

    /// The time for one output, in units of the time for a vector of the operations that [`cost`] counts.
    fn cycles(self, machine: Machine, kernel: &Kernel<'_>) -> f64 {
        let (code, last) = (kernel.inner_code(), kernel.extents.len() - 1);
        let vectors = |elements: usize| elements.div_ceil(machine.lanes) as f64;
        let gathering =
            |load: &Access<'_>, axis| SHUFFLE_CYCLES * shuffles(machine, load.step(axis)) as f64;
        let inner = |axis| {
            let unpacked =
                loads(code).filter(|load| !pack::is_worthwhile(machine, kernel, load, axis));
            let scattered = gather::scattered(code, axis) * machine.lanes;
            let gathers: f64 = unpacked.map(|load| gathering(load, axis)).sum();
            cost(code) + SIMPLE_CYCLES + gathers + GATHER_CYCLES * scattered as f64
        };
        let after = cost(&kernel.code) + STORE_CYCLES;
        let after_along = |axis| {
            let accesses = loads(&kernel.code).chain([&kernel.output]);
            after + accesses.map(|access| gathering(access, axis)).sum::<f64>()
        };
        let (depth, length) = (depth(kernel) as f64, kernel.extents[last]);
        let halving = SHUFFLE_CYCLES + SIMPLE_CYCLES;
        match self {
            Self::Rows { group } => {
                let padding = if length.is_multiple_of(machine.lanes) {
                    0.0
                } else {
                    SHUFFLE_CYCLES
                };
                let ending = match group {
                    1 => f64::from(machine.lanes.ilog2()) * halving + after,
                    _ => halving + SIMPLE_CYCLES + after_along(last - 1) / group as f64,
                };
                depth / length as f64 * (vectors(length) * inner(last) + padding) + ending
            }
            Self::Across {
                axis, height: 1, ..
            }
            | Self::Columns(axis) => {
                let extent = kernel.extents[axis];
                (depth * inner(axis) + after_along(axis)) * vectors(extent) / extent as f64
            }
            Self::Across {
                axis,
                width,
                height,
            } => {
                let repeated =
                    loads(code).filter(|load| load.step(axis) == 0 && load.step(last) != 0);
                let each = cost(code) + SIMPLE_CYCLES + SHUFFLE_CYCLES * repeated.count() as f64;
                let steps = depth / length as f64 * length.div_ceil(height) as f64;
                let ending = (vectors(width * height) + f64::from(height.ilog2())) * halving
                    + after_along(axis);
                (steps * vectors(width * height) * each + ending) / width as f64
            }
        }
    }

    pub(super) fn cuts(self, kernel: &Kernel<'_>) -> Vec<Cut> {
        let (axis, step, least) = match self {
            Self::Rows { group: 1 } => return (0..kernel.rank).map(Cut::anywhere).collect(),
            Self::Rows { group } => (kernel.rank - 1, group, group),
            Self::Across { axis, width, .. } => (axis, width, width),
            Self::Columns(axis) => (axis, 64, STRIP),
        };
        let mut cuts: Vec<_> = (0..kernel.rank).map(Cut::anywhere).collect();
        cuts[axis] = Cut { axis, step, least };
        if let Self::Columns(_) = self {
            cuts[axis..].rotate_left(1);
        }
        cuts
    }

    pub(super) fn describe(self) -> String {
        match self {
            Self::Rows { group: 1 } => {
                "a reduction along rows, with several running totals".to_owned()
            }
            Self::Rows { group } => format!("a reduction along rows, {group} at a time"),
            Self::Across { height: 1, .. } => {
                "a reduction down columns, with the totals in registers".to_owned()
            }
            Self::Across { height, .. } => {
                format!("a reduction down columns, {height} rows at a time")
            }
            Self::Columns(_) => format!("a reduction down columns, in strips of up to {STRIP}"),
        }
    }

    pub(super) fn write<'c>(
        self,
        b: Builder<'c>,
        machine: Machine,
        kernel: &Kernel<'c>,
        task: &Task<'c>,
        start: &Lanes<'c>,
    ) {
        let reducer = Reducer {
            machine,
            kernel,
            reduction: reduction(kernel),
            ranges: &task.ranges,
        };
        let start = &start.clone().on(machine);
        match self {
            Self::Rows { group } => reducer.rows(b, start, group),
            Self::Across {
                axis,
                width,
                height,
            } => reducer.across(b, start, axis, width, height),
            Self::Columns(axis) => reducer.columns(b, start, axis),
        }
    }
}

/// How many values make up each total.
fn depth(kernel: &Kernel<'_>) -> usize {
    kernel.extents[kernel.rank..]
        .iter()
        .fold(1, |product, &extent| product.saturating_mul(extent))
}

//! How many rows a tile has, how the tiles are shared among tasks, and whether all that pays.

use super::{group::Group, member::Member};
use crate::vector::{
    kernel::{Access, cost},
    machine::{LINE_BYTES, Machine, STORE_CYCLES},
    matmul,
    tasks::{self, Cut, Division},
};
use rustc_hash::FxHashMap;
use std::fmt;

/// With fewer tasks than this, the nests would have kept more threads busy on their own.
const LEAST_TASKS: usize = 8;
/// The most tasks that keep totals of their own.
const MOST_PARTS: usize = 32;
/// A task has at least so many cycles of work for each total that it keeps, to pay for combining them.
const CYCLES_FOR_A_TOTAL: f64 = 24.0;
/// A product needs a tile of about so many rows to repay fetching its other operand.
const PRODUCT_ROWS: usize = 48;
/// That operand may be so many times as long as the rows that fusing keeps in the cache.
const MOST_SHARED_ROWS: usize = 192;
/// After so many whole steps of a kernel, a shorter one costs next to nothing.
const MANY_STEPS: usize = 8;

pub(super) struct Tiling {
    /// The rows in a tile.
    pub(super) rows: usize,
    pub(super) division: Division,
}

impl fmt::Display for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rows {
            1 => f.write_str("over single rows")?,
            rows => write!(f, "over tiles of {rows} rows")?,
        }
        match self.division.tasks() {
            1 => f.write_str("; one thread"),
            tasks => write!(f, "; {tasks} tasks for the threads"),
        }
    }
}

/// Takes further leading axes while the rows are too long or too few, and then tiles the last.
pub(super) fn choose(machine: Machine, mut group: Group<'_>) -> Option<(Group<'_>, Tiling)> {
    let cycles = group.members.iter().map(|m| cycles(machine, m)).sum();
    let wanted = tasks::count(machine, cycles);
    while (row_bytes(&group) > room(machine, &group) || group.rows() < wanted.min(LEAST_TASKS))
        && let Some(shorter) = group.with_shorter_rows()
        && suits_rows(machine, &shorter)
    {
        group = shorter;
    }
    if !suits_rows(machine, &group) {
        return None;
    }

    let accumulating = group.members.iter().filter(|member| member.accumulates);
    let most = match accumulating.map(|member| member.kernel.outputs()).sum() {
        0usize => wanted,
        totals => {
            let affordable = (cycles / (CYCLES_FOR_A_TOTAL * totals as f64)) as usize;
            wanted.min(1 << affordable.clamp(1, MOST_PARTS).ilog2())
        }
    };
    let rows = tile_rows(machine, &group, most.min(LEAST_TASKS));
    if !repays_shared_operands(machine, &group, rows) {
        return None;
    }
    let last = group.leading.len() - 1;
    let cuts = (0..=last).map(|axis| Cut {
        axis,
        step: if axis == last { rows } else { 1 },
        least: 1,
    });
    let division = Division::new(&group.leading, most, cuts);
    let keeps_threads_busy = 4 * division.tasks() >= 3 * wanted.min(LEAST_TASKS);
    keeps_threads_busy.then_some((group, Tiling { rows, division }))
}

/// Whether the group's rows are too many for the first-level cache. If not, the nests find them there anyway. A long
/// program shares its nests, and a copy of them is worth its time to compile only if it spares the second level.
pub(super) fn is_large(machine: Machine, group: &Group<'_>) -> bool {
    let cache = if group.has_calls() {
        machine.second_level
    } else {
        machine.first_level
    };
    row_bytes(group).saturating_mul(group.rows()) > cache
}

/// Whether one row would not even fit the second-level cache.
pub(super) fn overflows(machine: Machine, group: &Group<'_>) -> bool {
    row_bytes(group) > machine.second_level
}

/// The rows that a member keeps in registers, if it is a product. That is 1 if an operand is a vector.
fn height(machine: Machine, member: &Member<'_>) -> Option<usize> {
    let mut kernel = member.kernel.clone();
    kernel.simplify_axes();
    matmul::tile_height(machine.for_elements_of(kernel.bits()), &kernel)
}

/// The same for a product of two matrices.
fn product_height(machine: Machine, member: &Member<'_>) -> Option<usize> {
    height(machine, member).filter(|&height| height > 1)
}

pub(super) fn is_product(machine: Machine, member: &Member<'_>) -> bool {
    product_height(machine, member).is_some()
}

/// A product does two vectors of multiply-adds in a cycle, and loads far less than its code says.
fn cycles(machine: Machine, member: &Member<'_>) -> f64 {
    let kernel = &member.kernel;
    if !is_product(machine, member) {
        return kernel.cycles();
    }
    let lanes = machine.for_elements_of(kernel.bits()).lanes;
    kernel.iterations() as f64 / (2 * lanes) as f64
        + kernel.outputs() as f64 * (cost(&kernel.code) + STORE_CYCLES)
}

/// The memory that one row of each buffer takes.
fn row_bytes(group: &Group<'_>) -> usize {
    let mut buffers = FxHashMap::<_, usize>::default();
    for (member, access) in group.accesses() {
        if member.moves(access) {
            let bytes = buffers.entry(access.buffer).or_default();
            *bytes = member.row_bytes(access).max(*bytes);
        }
    }
    buffers.into_values().fold(0, usize::saturating_add)
}

/// The bytes that a tile may take. A product makes up for the slower cache: it uses each element many times, or
/// several rows with each element of a vector.
fn room(machine: Machine, group: &Group<'_>) -> usize {
    let has_product = group.members.iter().any(|m| height(machine, m).is_some());
    if has_product {
        machine.second_level / 4
    } else {
        machine.first_level / 2
    }
}

/// Whether each member is as fast on a few rows as on all.
fn suits_rows(machine: Machine, group: &Group<'_>) -> bool {
    let cuts_columns = |member: &Member<'_>| {
        member.tiled_axis() + 1 == member.kernel.rank && is_product(machine, member)
    };
    !group.members.iter().any(cuts_columns)
        && !group
            .accesses()
            .any(|(member, access)| crosses_rows(machine, member, access))
}

/// Whether a tile would take only a sliver from each of many places in a large buffer, as from a transposed one.
fn crosses_rows<'c>(machine: Machine, member: &Member<'c>, access: &Access<'c>) -> bool {
    let step = access.step(member.tiled_axis()).unsigned_abs();
    let steps = &access.at.steps;
    let strides_further = (0..steps.len())
        .any(|axis| !member.leading.contains(&axis) && steps[axis].unsigned_abs() > step);
    let all_rows = member.kernel.extents[member.tiled_axis()];
    member.moves(access)
        && strides_further
        && step as usize * access.element_bytes() < 2 * LINE_BYTES
        && member.row_bytes(access).saturating_mul(all_rows) > machine.first_level / 2
}

/// A product goes through its other operand, or its totals, again for each tile. So those must stay in the cache, or be
/// short beside the rows that it passes to the other members, of which a tile has enough.
fn repays_shared_operands(machine: Machine, group: &Group<'_>, rows: usize) -> bool {
    let (mut shared, mut kept) = (0usize, 0usize);
    for member in &group.members {
        if member.accumulates {
            let totals = member.kernel.outputs() * member.kernel.output.element_bytes();
            shared = shared.saturating_add(totals.saturating_mul(2));
        }
        if !is_product(machine, member) {
            continue;
        }
        let mut longest = 0;
        for access in member.accesses() {
            let is_passed_on = || {
                let mut others = group.accesses().filter(|(other, _)| other.op != member.op);
                others.any(|(_, other)| other.buffer == access.buffer)
            };
            if !member.moves(access) {
                shared = shared.saturating_add(member.row_bytes(access));
            } else if is_passed_on() {
                longest = member.row_bytes(access).max(longest);
            }
        }
        kept = kept.saturating_add(longest);
    }
    shared <= machine.second_level / 2
        || shared / MOST_SHARED_ROWS <= kept && 2 * rows >= PRODUCT_ROWS
}

/// As many rows as have room, while there are enough tiles for so many tasks.
fn tile_rows(machine: Machine, group: &Group<'_>, tasks: usize) -> usize {
    let (&all, outer) = group.leading.split_last().expect("a group has rows");
    let mut most = room(machine, group) / row_bytes(group).max(1);
    let mut step = 1;
    for member in &group.members {
        // Where the rows are a product's columns or a batch, it has no use for more of them.
        let is_tall = member.accumulates || member.loads().any(|load| !member.moves(load));
        if let Some(height) = product_height(machine, member).filter(|_| is_tall) {
            most = most.max(PRODUCT_ROWS);
            step = height.max(step);
        }
    }
    let least_tiles = tasks.div_ceil(outer.iter().product());
    let tiles = all.div_ceil(most.max(1)).next_multiple_of(least_tiles);
    most = all.div_ceil(tiles);
    // What has one value for each row is computed in whole vectors.
    if step == 1 && most >= 2 * machine.lanes {
        step = 2 * machine.lanes;
    }
    if most == all || most < step {
        return most;
    }
    // A last, shorter tile needs a second copy of the code, and leaves one task with less to do.
    let mut sizes = (most.div_ceil(2)..=most).rev();
    let even = sizes.find(|rows| rows.is_multiple_of(step) && all.is_multiple_of(*rows));
    let has_many_steps = most >= MANY_STEPS * step && all.is_multiple_of(most);
    even.unwrap_or(if has_many_steps {
        most
    } else {
        most.next_multiple_of(step).min(all)
    })
}

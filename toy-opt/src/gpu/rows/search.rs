//! Finds the nests that one kernel can do row by row.
//!
//! A run starts at a reduction along rows. It takes in the nests that follow while they have the same rows, and while
//! no thread would need an element that another one stores.

use super::{Rows, Run, Stage, has_same_strides, is_same};
use crate::{
    aliases::Aliases,
    buffers::all_users,
    gpu::{
        limits::{THREADS, TRIPS},
        support,
        work::{Kind, Work},
    },
    vector::kernel::{Kernel, Term, loads},
};
use std::{collections::VecDeque, iter};
use toy_emit::{arith, memref, structured};
use toy_mlir::{Op, TypeExt};

/// A lane has code, and registers, for each of its columns.
const MOST_COLUMNS: usize = 16;
/// Each reduction takes a kibibyte of the workgroup's memory.
const MOST_STAGES: usize = 8;

pub(in crate::gpu) fn group<'c>(aliases: &Aliases<'c>, work: Vec<Work<'c>>) -> Vec<Run<'c>> {
    let (mut waiting, mut runs) = (VecDeque::from(work), Vec::new());
    while let Some(first) = waiting.front() {
        let found = shape_of(&first.kernel).map(|shape| (shape, stages(aliases, &waiting, shape)));
        runs.push(match found {
            Some((shape, kernels)) if kernels.len() > 1 => {
                let work: Vec<_> = waiting.drain(..kernels.len()).collect();
                let stage = |number: usize| Stage {
                    kernel: kernels[number].clone(),
                    is_stored: !is_private(&work, &kernels, number),
                };
                Run::Rows(Rows {
                    stages: (0..kernels.len()).map(stage).collect(),
                    work,
                    shape,
                })
            }
            Some(_) | None => Run::Alone(waiting.pop_front().expect("there is a first").into()),
        });
    }
    runs
}

/// The rows and the columns, if the kernel reduces rows that lie along the memory.
fn shape_of(kernel: &Kernel<'_>) -> Option<[usize; 2]> {
    let [rows, columns] = kernel.extents[..] else {
        return None;
    };
    (kernel.rank == 1 && columns <= MOST_COLUMNS * THREADS).then_some([rows, columns])
}

fn stages<'c>(
    aliases: &Aliases<'c>,
    work: &VecDeque<Work<'c>>,
    shape: [usize; 2],
) -> Vec<Kernel<'c>> {
    let mut stages: Vec<Kernel<'c>> = Vec::new();
    for (number, next) in work.iter().enumerate().take(MOST_STAGES) {
        let Some(kernel) = as_rows(&next.kernel, shape).filter(|_| next.kind == Kind::Nest) else {
            break;
        };
        let all = || stages.iter().chain([&kernel]);
        let joins = (number == 0 || are_neighbours(work[number - 1].op, next.op))
            && stages
                .iter()
                .all(|earlier| can_follow(aliases, earlier, &kernel))
            && is_safe_in_place(&kernel)
            && has_sound_indices(aliases, &Vec::from_iter(all()))
            && all().map(support::math_trips).sum::<usize>() * MOST_COLUMNS <= TRIPS
            && support::fits_one_launch(all());
        if !joins {
            break;
        }
        stages.push(kernel);
    }
    stages
}

/// The kernel with the axes of a [`Stage`], if all its accesses would be coalesced.
fn as_rows<'c>(kernel: &Kernel<'c>, [rows, columns]: [usize; 2]) -> Option<Kernel<'c>> {
    let mut kernel = kernel.clone();
    if kernel.reduction.is_none() && kernel.extents == [rows * columns] {
        (kernel.extents, kernel.rank) = (vec![rows, columns], 2);
        kernel
            .strides_mut()
            .for_each(|steps| steps.insert(0, steps[0] * columns as i64));
    }
    if kernel.extents == [rows] && kernel.reduction.is_none() {
        return Some(kernel);
    }
    let is_coalesced = || {
        loads(kernel.inner_code())
            .chain([&kernel.output])
            .all(|access| !access.is_strided(1))
    };
    (kernel.extents == [rows, columns] && kernel.rank > 0 && is_coalesced()).then_some(kernel)
}

/// Whether nothing between the two minds if the first waits for the second.
fn are_neighbours<'c>(first: Op<'c>, second: Op<'c>) -> bool {
    let is_idle = |op: Op<'c>| {
        structured::is_arithmetic(op)
            || memref::is_view(op)
            || memref::is_alloc(op)
            || memref::as_get_global(op).is_some()
            || arith::as_select(op).is_some()
    };
    iter::successors(first.next(), |op| op.next()).find(|&op| !is_idle(op)) == Some(second)
}

/// All the lanes of a row load what is the row's own, and with no barrier the first could store it before they have.
fn is_safe_in_place(kernel: &Kernel<'_>) -> bool {
    kernel.extents.len() == 2 || loads(&kernel.code).all(|load| load.buffer != kernel.output.buffer)
}

/// A spare lane repeats another's work and stores nothing. But if it loaded what that one has overwritten, it might
/// gather from anywhere.
fn has_sound_indices<'c>(aliases: &Aliases<'c>, stages: &[&Kernel<'c>]) -> bool {
    let gathers =
        |kernel: &&Kernel<'c>| support::terms(kernel).any(|term| matches!(term, Term::Gather(..)));
    let overwrites = |number: usize| {
        let mut loaded = stages[..=number]
            .iter()
            .flat_map(|kernel| support::inputs(kernel));
        loaded.any(|input| aliases.may_overlap(input, stages[number].output.buffer))
    };
    !stages.iter().any(gathers) || !(0..stages.len()).any(overwrites)
}

fn can_follow<'c>(aliases: &Aliases<'c>, earlier: &Kernel<'c>, later: &Kernel<'c>) -> bool {
    let gathers_from = |kernel: &Kernel<'c>, output| {
        support::terms(kernel).any(|term| matches!(term, Term::Gather(table, _) if aliases.may_overlap(table.buffer, output)))
    };
    let all_loads = |kernel: &Kernel<'c>| {
        let as_load = |term: &Term<'c>| {
            if let Term::Load(load) = term {
                Some(load.clone())
            } else {
                None
            }
        };
        support::terms(kernel)
            .filter_map(as_load)
            .collect::<Vec<_>>()
    };
    let (written, overwritten) = (&earlier.output, &later.output);
    // A lane has what it has computed, in a register.
    let finds_its_inputs = all_loads(later).iter().chain([overwritten]).all(|access| {
        is_same(access, written) || !aliases.may_overlap(access.buffer, written.buffer)
    });
    // Two plain buffers that overlap start at the same place, so the lane overwrites only what it has loaded itself.
    let spares_others = all_loads(earlier).iter().all(|load| {
        let are_plain = [load, overwritten]
            .iter()
            .all(|access| access.buffer.ty().is_plain_memref());
        !aliases.may_overlap(load.buffer, overwritten.buffer)
            || later.rank == 2 && are_plain && has_same_strides(load, overwritten)
    });
    finds_its_inputs
        && spares_others
        && !gathers_from(later, written.buffer)
        && !gathers_from(earlier, overwritten.buffer)
}

/// Whether only the run's later stages see what this one stores.
fn is_private<'c>(work: &[Work<'c>], kernels: &[Kernel<'c>], number: usize) -> bool {
    let buffer = memref::root(kernels[number].output.buffer);
    let is_within = |user: Op<'c>| {
        memref::is_view(user)
            || memref::is_dealloc(user)
            || work.iter().any(|work| user.is_within(work.op))
    };
    // In a loop, the stages that come first would find the values of the round before.
    let reads =
        |kernel: &Kernel<'c>| support::inputs(kernel).any(|input| memref::root(input) == buffer);
    let first_store = kernels
        .iter()
        .position(|kernel| memref::root(kernel.output.buffer) == buffer)
        .unwrap_or(number);
    buffer.definition().is_some_and(memref::is_alloc)
        && all_users(buffer).is_some_and(|users| users.into_iter().all(is_within))
        && !kernels[..=first_store].iter().any(reads)
}

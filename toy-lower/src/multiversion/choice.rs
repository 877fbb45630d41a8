//! Which functions get versions.
//!
//! 1. Take those that are hot, and that can be copied.
//! 2. Keep as many as fit a budget of compile time, the most rewarding first.
//! 3. Drop those that are too brief to repay a dispatcher, unless a version calls them.

use super::{
    outline::MOST_COPIED,
    profile::{Entry, Profile},
};
use melior::ir::TypeLike;
use std::fmt;
use toy_emit::{
    Mark,
    func::{self, Func},
    llvm, memref,
};
use toy_mlir::{Builder, Ir, Op, Type, types};

/// The work of a call beside which a dispatcher's few instructions do not show.
const LEAST_DISPATCHED_WORK: f64 = 64.0;

/// A function with more operations than this is long.
const LONGEST_STRAIGHT: usize = 500;
/// A long function is mostly a list of calls, and gains nothing, unless each of its operations runs so often.
const LEAST_REPEATS: f64 = 16.0;
/// A nest takes as long to compile as so many other operations, once it is in vectors and tiles.
const NEST_COST: usize = 150;
/// The cost, in operations, of all that is copied. Each version then adds a few seconds at most.
const BUDGET: usize = 30_000;
/// A dispatcher makes three calls, and LLVM's time for one is quadratic in its arguments.
const MOST_PARAMETERS: usize = 1000;

/// A function that is to have versions.
pub(super) struct Chosen<'c> {
    pub(super) original: Func<'c>,
    /// Whether code that has no versions calls it, for work enough.
    pub(super) has_dispatcher: bool,
    pub(super) borrows: bool,
}

/// Why a hot function has only its baseline.
#[derive(Clone, Copy)]
enum Refusal {
    OwnAttributes,
    PassesVectors,
    TooWide,
    TooLong,
    OverBudget,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OwnAttributes => "its attributes say how LLVM is to compile or link it",
            Self::PassesVectors => {
                "its calls may pass vectors, whose registers depend on the processor"
            }
            Self::TooWide => "it has too many parameters",
            Self::TooLong => "it is too long to copy; its larger loops have versions of their own",
            Self::OverBudget => {
                "more versions would take too long to compile; `-mcpu` names one processor for all"
            }
        })
    }
}

/// With `takes_all`, neither work nor cost matters.
pub(super) fn choose<'c>(ir: Ir<'c>, profile: &Profile<'c>, takes_all: bool) -> Vec<Chosen<'c>> {
    let entries = &profile.entries;
    let is_wanted = within_budget(ir, entries, takes_all);
    let repays_dispatch = |entry: &Entry<'_>| takes_all || entry.work >= LEAST_DISPATCHED_WORK;

    let mut is_chosen = vec![false; entries.len()];
    let mut pending: Vec<_> = (0..entries.len()).collect();
    pending.retain(|&position| repays_dispatch(&entries[position]));
    while let Some(position) = pending.pop() {
        if is_wanted[position] && !is_chosen[position] {
            is_chosen[position] = true;
            pending.extend(entries[position].callees.iter().map(|edge| edge.function));
        }
    }

    let mut chosen = Vec::new();
    for (position, entry) in entries.iter().enumerate() {
        if !is_chosen[position] {
            continue;
        }
        let is_outermost =
            entry.is_entered || entry.callers.iter().any(|edge| !is_chosen[edge.function]);
        let has_dispatcher = is_outermost && repays_dispatch(entry);
        if has_dispatcher {
            remark(
                ir,
                entry,
                "for AVX-512, AVX2 and the baseline, and chosen at run time; remarks on nests tell of the first",
            );
        }
        chosen.push(Chosen {
            original: entry.function,
            has_dispatcher,
            borrows: entry.borrows,
        });
    }
    chosen
}

fn remark<'c>(ir: Ir<'c>, entry: &Entry<'c>, text: impl fmt::Display) {
    ir.remark(entry.function.0.location(), || {
        format!("function compiled {text}")
    });
}

/// Steps 1 and 2: whether each function is wanted.
fn within_budget<'c>(ir: Ir<'c>, entries: &[Entry<'c>], takes_all: bool) -> Vec<bool> {
    let refuse = |entry, reason: Refusal| {
        remark(
            ir,
            entry,
            format_args!("for the baseline processor only, since {reason}"),
        );
    };
    let mut candidates = Vec::new();
    for (position, entry) in entries.iter().enumerate() {
        if !entry.is_hot() && !takes_all {
            continue;
        }
        let ops = entry.function.0.descendants();
        let is_list =
            ops.len() > LONGEST_STRAIGHT && entry.own_work < LEAST_REPEATS * ops.len() as f64;
        if is_list && !takes_all {
            continue;
        }
        if let Err(reason) = check_copyable(ir.builder(), entry.function, &ops) {
            refuse(entry, reason);
            continue;
        }
        if ops.len() > MOST_COPIED && !takes_all {
            refuse(entry, Refusal::TooLong);
            continue;
        }
        let nests = ops.iter().filter(|&&op| Mark::Nest.is_on(op)).count();
        let cost = ops.len() + NEST_COST * nests;
        candidates.push((position, cost, entry.heat() / cost as f64));
    }
    candidates.sort_by(|(_, _, x), (_, _, y)| y.total_cmp(x));

    let mut is_wanted = vec![false; entries.len()];
    let mut spent = 0;
    for (position, cost, _) in candidates {
        if takes_all || spent + cost <= BUDGET {
            spent += cost;
            is_wanted[position] = true;
        } else {
            refuse(&entries[position], Refusal::OverBudget);
        }
    }
    is_wanted
}

/// `ops` are the function's own.
fn check_copyable<'c>(b: Builder<'c>, function: Func<'c>, ops: &[Op<'c>]) -> Result<(), Refusal> {
    if function.directs_llvm() {
        return Err(Refusal::OwnAttributes);
    }
    let (mut passed, results) = function.signature();
    if passed.len() > MOST_PARAMETERS {
        return Err(Refusal::TooWide);
    }
    passed.extend(results);
    for &op in ops {
        if func::as_call(op).is_some() || func::is_indirect_call(op) || llvm::is_call(op) {
            passed.extend(op.operands().chain(op.results()).map(|value| value.ty()));
        }
    }
    if passed.into_iter().all(|ty| is_passed_alike(b, ty)) {
        Ok(())
    } else {
        Err(Refusal::PassesVectors)
    }
}

/// Whether every version passes this type in the same registers. An aggregate may hold a vector.
fn is_passed_alike<'c>(b: Builder<'c>, ty: Type<'c>) -> bool {
    let is_number =
        ty.is_float() || ty.is_integer() || ty.is_index() || types::complex_part(ty).is_some();
    let is_address = memref::is_buffer(ty) || ty.is_function() || ty == llvm::pointer(b);
    is_number || is_address
}

//! Mends a buffer that would be freed more than once.
//!
//! MLIR's `buffer-loop-hoisting` expects to run before anything is freed. So it takes an allocation
//! out of a loop and leaves its `dealloc` inside, where unrolling may then make copies of it.
//!
//! ```text
//! %a = memref.alloc()                %a = memref.alloc()
//! affine.for %i = 0 to 2 {           affine.for %i = 0 to 2 {
//!   ...                                ...
//!   memref.dealloc %a                }
//! }                                  memref.dealloc %a
//! ```
//!
//! A buffer is left alone if a correct program could mean what it says: if it is used after its last
//! `dealloc`, is freed through a view too, or may be kept if a condition or a loop passes its `dealloc` by.

use super::uses::{all_users, path_to};
use rustc_hash::FxHashMap;
use std::cell::LazyCell;
use toy_emit::{affine, func::Func, memref, scf};
use toy_mlir::{Ir, Op, Value};

pub(super) fn free_once<'c>(ir: Ir<'c>, function: Func<'c>) {
    let ops = function.0.descendants();
    let positions = LazyCell::new(|| ops.iter().copied().zip(0..).collect::<FxHashMap<_, _>>());
    for &alloc in ops.iter().filter(|&&op| memref::is_alloc(op)) {
        let buffer = alloc.result();
        let mut deallocs = buffer.users();
        deallocs.retain(|&user| memref::is_dealloc(user));
        let is_right = matches!(deallocs[..], [only] if only.block() == alloc.block());
        if !is_right && let Some(last) = last_to_free(buffer, &deallocs, &positions) {
            memref::dealloc(ir.before(last).after(last), buffer);
            deallocs.into_iter().for_each(|dealloc| ir.erase(dealloc));
        }
    }
}

/// The last statement of the buffer's block that frees it, if one `dealloc` there can stand for all.
fn last_to_free<'c>(
    buffer: Value<'c>,
    deallocs: &[Op<'c>],
    positions: &FxHashMap<Op<'c>, usize>,
) -> Option<Op<'c>> {
    let block = buffer.block();
    let surely_runs = |&op: &Op<'c>| {
        affine::as_for(op).is_some_and(|count| count > 0) || scf::surely_iterates(op)
    };
    let is_unconditional = |&dealloc: &Op<'c>| {
        path_to(block, dealloc).is_some_and(|path| path[1..].iter().all(surely_runs))
    };
    let users = match all_users(buffer) {
        Some(users) => users,
        None if deallocs.iter().all(is_unconditional) => buffer.users(),
        None => return None,
    };
    if users
        .iter()
        .filter(|&&user| memref::is_dealloc(user))
        .count()
        > deallocs.len()
    {
        return None;
    }
    let statement = |op| path_to(block, op)?.pop();
    let last_of = |ops: &[Op<'c>]| {
        let statements: Option<Vec<_>> = ops.iter().copied().map(statement).collect();
        statements?.into_iter().max_by_key(|op| positions[op])
    };
    let last = last_of(deallocs)?;
    (last_of(&users)? == last).then_some(last)
}

//! Fuses across reductions: nests that work on the same rows run in one loop over tiles of those rows.
//!
//! ```text
//! for i:    m[i] = max(x[i, :])                for each tile of rows, on the threads:
//! for i, j: e[i, j] = exp(x[i, j] - m[i])        for i in tile:    m[i] = ...
//! for i:    s[i] = sum(e[i, :])                  for i in tile, j: e[i, j] = ...
//! for i, j: y[i, j] = e[i, j] / s[i]             for i in tile:    s[i] = ...
//!                                                for i in tile, j: y[i, j] = ...
//! ```
//!
//! `x` is read from memory once. `m`, `e` and `s` are used nowhere else, so they shrink to one tile, which stays
//! in the cache. A nest that reduces *down* the rows can join too: each task keeps totals of its own, and those
//! are combined afterwards. So sibling reductions share a pass, whichever axis they are along.
//!
//! 1. `search.rs` gathers the nests that can be brought together, given the `effects.rs` of what lies between.
//! 2. `group.rs` finds their rows, and sees that no row needs another. `member.rs` is one nest's part in that.
//! 3. `tiling.rs` chooses the size of a tile, or finds that fusing would not pay.
//! 4. `scratch.rs` shrinks the buffers, and `tiles.rs` writes the loop. For one tile each nest is an ordinary
//!    small kernel, which is written as any other is.

mod effects;
mod group;
mod member;
mod scratch;
mod search;
mod tiles;
mod tiling;

use super::{Machine, read};
use crate::aliases::Aliases;
use search::Later;
use toy_mlir::{Ir, LocationExt, Op};

/// Fuses `nest` with some of those that follow it, if that pays. They are then all erased.
pub(super) fn fuse<'c>(ir: Ir<'c>, machine: Machine, aliases: &Aliases<'c>, nest: Op<'c>) {
    let Some(found) = search::from(machine, aliases, nest) else {
        return;
    };
    let nests: Vec<_> = found.group.members.iter().map(|member| member.op).collect();
    let b = ir.before(nests[nests.len() - 1]);
    let scratch = scratch::Scratch::new(&found.group, &found.tiling);
    let written = tiles::write(ir, b, machine, &found.group, &found.tiling, &scratch);
    for step in found.later {
        match step {
            Later::Moved(op) => b.take(op),
            Later::Totals(member) => written.combine(b, machine, member),
        }
    }

    let first = match nest.location().position() {
        Some(position) => format!("that of line {}", position.line),
        None => "the first of them".to_owned(),
    };
    for (&op, method) in nests.iter().zip(&written.methods) {
        ir.remark(op.location(), || {
            let (size, count) = (read::describe(op), nests.len());
            let tiling = &found.tiling;
            format!(
                "nest of {size}: {method}; one of {count} nests from {first} on that run {tiling}"
            )
        });
    }
    nests.into_iter().for_each(|op| ir.erase(op));
    scratch.erase_replaced(ir);
}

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
//!
//! In a long program the nests are calls (`nests.rs`), and equal groups of them share a function (`shared.rs`).

mod effects;
mod group;
mod member;
pub(crate) mod nests;
mod scratch;
mod search;
mod shared;
mod tiles;
mod tiling;

use super::{Machine, read, reduce::parts};
use crate::aliases::Aliases;
use nests::Nests;
use rustc_hash::FxHashSet;
use scratch::Scratch;
use search::{Found, Later, Search};
use shared::Shared;
use tiles::Loop;
use toy_emit::Version;
use toy_mlir::{Ir, Op};

/// What fusion knows of a module.
pub(super) struct Fusion<'c> {
    aliases: Aliases<'c>,
    nests: Nests<'c>,
    shared: Shared<'c>,
}

impl<'c> Fusion<'c> {
    pub(super) fn new(module: Op<'c>) -> Self {
        let ops = module.descendants();
        Self {
            aliases: Aliases::new(&ops),
            nests: Nests::new(module, &ops),
            shared: Shared::default(),
        }
    }

    /// Replaces each group in a function with its loop.
    pub(super) fn fuse(&mut self, ir: Ir<'c>, machine: Machine, function: Op<'c>) {
        let mut nests = function.descendants();
        nests.retain(|&op| self.nests.loops(op).is_some());
        let mut settled = FxHashSet::default();
        for nest in nests {
            if settled.contains(&nest) || !nest.is_within(function) {
                continue;
            }
            let search = Search {
                machine,
                aliases: &self.aliases,
                nests: &self.nests,
            };
            let Some(found) = search.from(nest) else {
                continue;
            };
            settled.extend(found.group.members.iter().map(|member| member.op));
            let version = Version::of(function);
            let has_room = !found.group.has_calls() || self.shared.has_room(version);
            if has_room && tiling::is_large(machine, &found.group) {
                self.replace(ir, machine, version, &found);
            }
        }
    }

    fn replace(
        &mut self,
        ir: Ir<'c>,
        machine: Machine,
        version: Option<Version>,
        found: &Found<'c>,
    ) {
        let Found {
            group,
            tiling,
            later,
        } = found;
        let b = ir.before(group.members[group.members.len() - 1].op);
        let scratch = Scratch::new(group, tiling);
        let mut members = group.members.clone();
        for member in members.iter_mut().filter(|member| member.accumulates) {
            member.kernel = parts::allocate(b, &member.kernel, tiling.division.tasks());
        }
        let outputs: Vec<_> = members.iter().map(|m| m.kernel.output.buffer).collect();
        let tiles = Loop {
            machine,
            members,
            tiling,
            scratch: &scratch,
        };
        let methods = if group.has_calls() {
            self.shared.call(ir, b, version, tiles)
        } else {
            tiles.write(ir, b)
        };
        for &step in later {
            match step {
                Later::Moved(op) => b.take(op),
                Later::Totals(member) => {
                    let kernel = &group.members[member].kernel;
                    let machine = machine.for_elements_of(kernel.bits());
                    parts::combine(b, machine, kernel, outputs[member]);
                }
            }
        }
        explain(ir, found, &methods);
        for member in &group.members {
            self.nests.erase(ir, member.op);
        }
        scratch.erase_replaced(ir);
    }
}

fn explain<'c>(ir: Ir<'c>, Found { group, tiling, .. }: &Found<'c>, methods: &[String]) {
    let count = group.members.len();
    for (number, (member, method)) in (1..).zip(group.members.iter().zip(methods)) {
        ir.remark(member.op.location(), || {
            let size = read::describe(member.loops);
            format!("nest of {size}: {method}; step {number} of {count} in a loop {tiling}")
        });
    }
}

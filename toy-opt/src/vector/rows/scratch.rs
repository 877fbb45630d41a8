//! Shrinks each buffer that only the group uses to the size of a tile, and lets such buffers share their memory.

use super::{group::Group, member::Member, tiling::Tiling};
use crate::vector::kernel::Access;
use rustc_hash::FxHashMap;
use toy_emit::memref;
use toy_mlir::{Ir, Op, Type, TypeExt, Value, types};

/// Where a tile of a buffer is kept.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) slot: usize,
    /// The offset that its first element had in the whole buffer.
    pub(super) start: i64,
}

pub(super) struct Scratch<'c> {
    /// The buffers that each task needs.
    pub(super) slots: Vec<Type<'c>>,
    pub(super) places: FxHashMap<Value<'c>, Place>,
    /// The allocations, views and `dealloc`s of the whole buffers.
    replaced: Vec<Op<'c>>,
}

impl<'c> Scratch<'c> {
    pub(super) fn new(group: &Group<'c>, tiling: &Tiling) -> Self {
        let mut scratch = Self {
            slots: Vec::new(),
            places: FxHashMap::default(),
            replaced: Vec::new(),
        };
        // The buffer that each slot holds at present.
        let mut tenants: Vec<Value<'c>> = Vec::new();
        for (position, member) in group.members.iter().enumerate() {
            let Some(&Access { buffer, .. }) = member.store() else {
                continue;
            };
            if scratch.places.contains_key(&buffer) {
                continue;
            }
            let Some(ops) = operations_if_private(group, buffer) else {
                continue;
            };
            let rows = group.rows_of(buffer).expect("the group is legal");
            let size = (tiling.rows - 1) * rows.step + rows.length;
            let ty = types::memref(&[size], buffer.ty().element());

            let is_free = |slot: &usize| {
                let (tenant, after) = (tenants[*slot], &group.members[position + 1..]);
                let uses = |member: &Member<'c>| member.accesses().any(|a| a.buffer == tenant);
                let shift = scratch.places[&tenant].start - rows.start;
                scratch.slots[*slot] == ty
                    && !after.iter().any(uses)
                    && (!uses(member) || can_overwrite(member, tenant, shift))
            };
            let slot = (0..tenants.len()).find(is_free).unwrap_or(tenants.len());
            if slot == tenants.len() {
                tenants.push(buffer);
                scratch.slots.push(ty);
            }
            tenants[slot] = buffer;
            let start = rows.start;
            scratch.places.insert(buffer, Place { slot, start });
            scratch.replaced.extend(ops);
        }
        scratch
    }

    pub(super) fn erase_replaced(self, ir: Ir<'c>) {
        self.replaced.into_iter().for_each(|op| ir.erase(op));
    }
}

/// Whether a member stores each element where it has just loaded that of `old`, which lies `shift` further on.
fn can_overwrite<'c>(member: &Member<'c>, old: Value<'c>, shift: i64) -> bool {
    let output = &member.kernel.output.at;
    let mut loads = member.loads().filter(|load| load.buffer == old);
    member.kernel.reduction.is_none()
        && loads.all(|load| load.at.steps == output.steps && load.at.start == output.start + shift)
}

/// A buffer's allocation, views and `dealloc`, if it is made in the group's block and all its other uses are in tiles.
fn operations_if_private<'c>(group: &Group<'c>, buffer: Value<'c>) -> Option<Vec<Op<'c>>> {
    let block = group.members[0].op.block();
    let alloc = buffer.definition().filter(|&op| memref::is_alloc(op))?;
    if alloc.block() != block || group.members.iter().any(|m| m.needs_later(buffer)) {
        return None;
    }
    let (mut ops, mut names) = (vec![alloc], vec![buffer]);
    while let Some(name) = names.pop() {
        for user in name.users() {
            if memref::is_view(user) {
                names.extend(user.results());
                ops.push(user);
            } else if memref::is_dealloc(user) {
                ops.push(user);
            } else if !group.members.iter().any(|member| user.is_within(member.op)) {
                return None;
            }
        }
    }
    Some(ops)
}

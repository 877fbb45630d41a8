//! Where a buffer is used.

use rustc_hash::FxHashSet;
use std::iter;
use toy_emit::{Mark, arith, gpu, memref};
use toy_mlir::{Block, Op, Value};

/// The users of a buffer and of its views, unless one of them may keep its address. A choice between it and
/// another buffer counts as a view, but one through which it must not be freed.
pub(crate) fn all_users(buffer: Value<'_>) -> Option<Vec<Op<'_>>> {
    let (mut users, mut names) = (Vec::new(), vec![(buffer, false)]);
    let mut choices = FxHashSet::default();
    while let Some((name, is_chosen)) = names.pop() {
        for user in name.users() {
            let only_borrows = memref::only_accesses(user, name)
                || memref::is_dealloc(user) && !is_chosen
                || Mark::Borrows.is_on(user);
            if memref::is_view(user) {
                names.push((user.result(), is_chosen));
            } else if arith::as_select(user).is_some() {
                if choices.insert(user) {
                    names.push((user.result(), true));
                }
            } else if !only_borrows {
                return None;
            }
            users.push(user);
        }
    }
    Some(users)
}

/// What a GPU's kernels do with a buffer. If the host wrote to memory that one has written, it would have to wait for it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum OnDevice {
    Unused,
    Read,
    Written,
}

impl OnDevice {
    pub(super) fn of(users: &[Op<'_>]) -> Self {
        let of_user = |&user: &Op<'_>| {
            let is_access = memref::is_load(user) || memref::is_store(user);
            if !is_access || !gpu::is_device_code(user) {
                Self::Unused
            } else if memref::is_store(user) {
                Self::Written
            } else {
                Self::Read
            }
        };
        users.iter().map(of_user).max().unwrap_or(Self::Unused)
    }
}

/// The one `dealloc` of a buffer, if that is in the buffer's own block and nothing may keep its address.
pub fn only_dealloc(buffer: Value<'_>) -> Option<Op<'_>> {
    let mut deallocs = all_users(buffer)?;
    deallocs.retain(|&user| memref::is_dealloc(user));
    let [dealloc] = deallocs[..] else { return None };
    (dealloc.operand(0) == buffer && dealloc.block() == buffer.block()).then_some(dealloc)
}

/// `op` and the operations around it, out to the one that stands in `block`.
pub(super) fn path_to<'c>(block: Block<'c>, op: Op<'c>) -> Option<Vec<Op<'c>>> {
    let mut path = Vec::new();
    for op in iter::successors(Some(op), |op| op.parent()).take_while(|&op| op != block.owner()) {
        path.push(op);
        if op.block() == block {
            return Some(path);
        }
    }
    None
}

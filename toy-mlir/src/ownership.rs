//! The checks that a module points to nothing that could be freed before it is.
//!
//! Lifetimes cannot see to this. Rust shortens a lifetime whenever that makes a call fit, so a
//! handle of one module passes for a handle of another, and likewise with contexts.

use crate::{
    Op, Value, parts,
    session::{self, module_of},
};
use melior::ir::{Attribute, AttributeLike};

/// `op` must be one that the session of `module` may move or erase.
pub(crate) fn assert_inside(op: Op<'_>, module: Op<'_>) {
    assert!(
        op != module && module_of(op) == module,
        "{} is not inside the module that is being edited",
        op.name()
    );
}

/// `value` must be one that the operations of `module` may use.
pub(crate) fn assert_usable(value: Value<'_>, module: Op<'_>) {
    assert!(
        value.holder().map(module_of) == Some(module),
        "a value of one module is used in another"
    );
}

/// The attributes, and all their parts, must be of the context of `op`.
pub(crate) fn assert_same_context<'c>(attributes: Vec<Attribute<'c>>, op: Op<'c>) {
    let context = op.context();
    let is_foreign = |part: Attribute<'_>| part.context() != context;
    let found = session::with_checked(op, |checked| parts::any(attributes, checked, is_foreign));
    assert!(
        !found,
        "an attribute, type or location is of another context"
    );
}

/// `new`, which is to be inserted or copied, must refer only to itself, to `module`, and to that
/// module's context.
pub(crate) fn assert_insertable<'c>(new: Op<'c>, module: Op<'c>) {
    let is_near = |holder: Option<Op<'c>>| {
        holder.is_some_and(|holder| module_of(holder) == module || holder.is_within(new))
    };
    for op in new.with_descendants() {
        assert_same_context(parts::of_op(op), module);
        assert!(
            op.operands().all(|value| is_near(value.holder()))
                && op.successors().all(|block| is_near(block.holder())),
            "{} uses a value or a block from outside the module",
            op.name()
        );
    }
}

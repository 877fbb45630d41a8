//! Recognising element-wise operations, for the rewrites that come before the plan.

use crate::structured::known_shape;
use melior::ir::TypeLike;
use toy_emit::{structured, views};
use toy_mlir::{
    Op, Value,
    linear::{self, Linear},
};

/// The subscripts of each input, if `op` is element-wise, and any part of it can be had from slices of them.
pub(super) fn maps_of(op: Op<'_>) -> Option<Vec<Vec<Linear>>> {
    let maps = linear::indexing_maps(op)?.into_iter().map(Linear::of_map);
    let mut maps: Vec<_> = maps.collect::<Option<_>>()?;
    let (loops, output) = maps.pop()?;
    let is_simple = |subscript: &Linear| subscript.as_dim().is_some() || subscript.is_constant();
    let is_known = |value: Value<'_>| !value.ty().is_shaped() || known_shape(value.ty()).is_some();
    let only_computes = |op: Op<'_>| op.next().is_none() || structured::is_arithmetic(op);
    let fits = op.results().len() == 1
        && is_identity(&output, loops)
        && op.operands().all(is_known)
        && op
            .operand(maps.len())
            .definition()
            .is_some_and(views::is_empty)
        && maps.iter().flat_map(|(_, map)| map).all(is_simple)
        && op.body().ops().all(only_computes);
    fits.then(|| maps.into_iter().map(|(_, map)| map).collect())
}

pub(super) fn is_identity(map: &[Linear], rank: usize) -> bool {
    map.iter().map(Linear::as_dim).eq((0..rank).map(Some))
}

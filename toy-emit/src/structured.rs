//! Recognising `linalg`'s structured operations, and what may stand in their payloads.

use toy_mlir::{AttributeExt, Op};

/// The loop whose counter `op` gives, if it is a `linalg.index`.
pub fn as_index(op: Op<'_>) -> Option<usize> {
    let dim = (op.name() == "linalg.index").then(|| op.attribute("dim"))??;
    dim.as_integer()?.try_into().ok()
}

/// Whether `op` computes numbers from numbers, and does nothing else.
pub fn is_arithmetic(op: Op<'_>) -> bool {
    matches!(op.dialect(), "arith" | "math")
        && op
            .operands()
            .chain(op.results())
            .all(|value| toy_mlir::linear::bits_of(value.ty()).is_some())
}

/// How many loops a `linalg.generic` declares to be reductions. `None` for a named operation.
pub fn declared_reductions(op: Op<'_>) -> Option<usize> {
    let kinds = op.attribute("iterator_types")?.as_array()?;
    let reduction = |kind: &&toy_mlir::Attribute<'_>| kind.to_string().ends_with("<reduction>");
    Some(kinds.iter().filter(reduction).count())
}

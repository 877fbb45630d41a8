//! Finds the dialect that keeps a module from being lowered.

use crate::Error;
use melior::ir::r#type::RankedTensorType;
use toy_mlir::{Ir, Op};

/// Refuses the first operation, or encoding of a tensor, whose dialect no default pass lowers.
#[doc(hidden)]
pub fn check_dialects(ir: Ir<'_>) -> Result<(), Error> {
    for op in ir.module().descendants() {
        if !Error::is_known_dialect(op.dialect()) {
            return Err(Error::unknown_dialect(op, op.dialect()));
        }
        if let Some(dialect) = foreign_encoding(op) {
            return Err(Error::unknown_dialect(op, &dialect));
        }
    }
    Ok(())
}

fn foreign_encoding(op: Op<'_>) -> Option<String> {
    op.operands().chain(op.results()).find_map(|value| {
        let encoding = RankedTensorType::try_from(value.ty()).ok()?.encoding()?;
        // melior does not give an attribute's dialect, but its text starts with that.
        let text = encoding.to_string();
        let dialect = text.strip_prefix('#')?.split(['.', '<']).next()?;
        (!Error::is_known_dialect(dialect)).then(|| dialect.to_owned())
    })
}

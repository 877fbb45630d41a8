//! Readies TOSA for MLIR's own lowering. A condition may be any tensor of one element, but
//! `tosa-to-scf` reads it as one of rank 0.

use toy_emit::shapes;
use toy_mlir::{Action, Ir, Op, Pass, PassError, TypeExt};

/// `toy-prepare-tosa`
pub(crate) static PREPARE_TOSA: Pass = Pass {
    name: "toy-prepare-tosa",
    summary: "Reshapes the condition of each TOSA branch and loop to rank 0.",
    options: &[],
    dialects: &["tensor"],
    action: Action::Edit(|ir, _| prepare_tosa(ir)),
};

fn prepare_tosa(ir: Ir<'_>) -> Result<(), PassError> {
    for test in ir.module().descendants().into_iter().filter_map(test_of) {
        let Some(condition) = test.operands().next() else {
            continue;
        };
        let shape = condition.ty().shape();
        if shape.is_some_and(|shape| shape.iter().all(|&size| size == 1)) {
            test.set_operand(0, shapes::reshape(ir.before(test), condition, &[]));
        }
    }
    Ok(())
}

/// The operation whose first operand decides where `op` goes.
fn test_of(op: Op<'_>) -> Option<Op<'_>> {
    match op.name() {
        "tosa.cond_if" => Some(op),
        "tosa.while_loop" => op.blocks().next()?.terminator(),
        _ => None,
    }
}

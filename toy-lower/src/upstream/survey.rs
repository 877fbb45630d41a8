//! Finds out which of MLIR's own passes a module needs.

use super::needs_wrapper;
use melior::ir::TypeLike;
use toy_dialect::OpView;
use toy_emit::func::Func;
use toy_mlir::{Block, Ir, Op};

/// What a module has besides the toy dialect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Upstream {
    /// Nothing.
    #[default]
    None,
    /// Operations on scalars and buffers.
    Buffers,
    /// Operations on tensors, or results that C cannot take as they are.
    Tensors,
}

impl Upstream {
    /// Looks through a module.
    pub fn of(ir: Ir<'_>) -> Self {
        ir.module()
            .descendants()
            .into_iter()
            .map(Self::of_operation)
            .max()
            .unwrap_or_default()
    }

    fn of_operation(op: Op<'_>) -> Self {
        if OpView::of(op).is_some() {
            // Blocks are lowered one by one, and what passes between them stays a tensor.
            let crosses = op.operands().any(|value| {
                value.ty().is_tensor()
                    && outside_control_flow(value.block()) != outside_control_flow(op.block())
            });
            return if crosses { Self::Tensors } else { Self::None };
        }
        let arguments = op.blocks().flat_map(Block::arguments);
        let has_tensors = op
            .operands()
            .chain(op.results())
            .chain(arguments)
            .any(|value| value.ty().is_tensor());
        if has_tensors || Func::of(op).is_some_and(needs_wrapper) {
            Self::Tensors
        } else {
            Self::Buffers
        }
    }
}

fn outside_control_flow(block: Block<'_>) -> Block<'_> {
    match OpView::of(block.owner()) {
        Some(OpView::For(_) | OpView::Extension(_)) => outside_control_flow(block.owner().block()),
        _ => block,
    }
}

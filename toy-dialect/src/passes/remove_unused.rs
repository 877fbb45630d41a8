//! Removes the functions that neither `main` nor an export reaches.
//!
//! Visibility plays no part, and functions of other dialects are left alone.

use super::call_graph::CallGraph;
use toy_mlir::{Action, Ir, Pass, PassError};

/// `toy-remove-unused`
pub static REMOVE_UNUSED: Pass = Pass {
    name: "toy-remove-unused",
    summary: "Removes the functions that neither main nor an export reaches.",
    options: &[],
    dialects: &[],
    action: Action::Edit(|ir, _| remove_unused(ir)),
};

pub(super) fn remove_unused(ir: Ir<'_>) -> Result<(), PassError> {
    let graph = CallGraph::new(ir)?;
    for function in graph.functions.values() {
        if !graph.callees.contains_key(&function.op()) {
            ir.erase(function.op());
        }
    }
    Ok(())
}

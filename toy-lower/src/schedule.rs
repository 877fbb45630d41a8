//! What happens round the linalg stop, besides the conversion: the user's transform script is applied,
//! and the operations that hide several loop nests are taken apart.

mod softmax;

use toy_mlir::{Action, Ir, Op, Pass, PassError};

/// `toy-apply-schedule`
pub static APPLY_SCHEDULE: Pass = Pass {
    name: "toy-apply-schedule",
    summary: "Applies the transform script given with --schedule.",
    options: &[],
    dialects: &[],
    action: Action::Schedule,
};

/// `toy-drop-scripts`
pub static DROP_SCRIPTS: Pass = Pass {
    name: "toy-drop-scripts",
    summary: "Removes the transform scripts that stand among the program's functions.",
    options: &[],
    dialects: &[],
    action: Action::Edit(|ir, _| drop_scripts(ir)),
};

/// `toy-decompose`
pub(crate) static DECOMPOSE: Pass = Pass {
    name: "toy-decompose",
    summary: "Rewrites linalg.softmax, pack and unpack in operations that have indexing maps.",
    options: &[],
    dialects: &["arith", "linalg", "math", "memref", "tensor"],
    action: Action::Passes(&[&softmax::DECOMPOSE_SOFTMAX, &LOWER_PACKS]),
};

static LOWER_PACKS: Pass = Pass {
    name: "toy-lower-packs",
    summary: "Rewrites linalg.pack and unpack as padding, reshaping and transposing.",
    options: &[],
    dialects: &[],
    action: Action::Script(include_str!("schedule/packs.mlir")),
};

fn is_module(op: Op<'_>) -> bool {
    op.name() == "builtin.module"
}

fn drop_scripts(ir: Ir<'_>) -> Result<(), PassError> {
    drop_scripts_in(ir, ir.module());
    Ok(())
}

/// Returns whether the module held a script. An inner one that held nothing else goes too.
fn drop_scripts_in<'c>(ir: Ir<'c>, module: Op<'c>) -> bool {
    let mut found = false;
    module.remove_attribute("transform.with_named_sequence");
    for op in module.body().ops() {
        let is_script = op.dialect() == "transform";
        let held_script = is_module(op) && drop_scripts_in(ir, op);
        if is_script || held_script && op.body().ops().next().is_none() {
            ir.erase(op);
        }
        found |= is_script || held_script;
    }
    found
}

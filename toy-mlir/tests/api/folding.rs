//! What a dialect's folder may answer.

#![allow(unsafe_code)]

use crate::support::{LOOP, context, find, parse, pass, run};
use std::ptr;
use toy_mlir::{
    Action, Ir, Pass, PassError,
    hooks::{self, Folded, Folder},
};

/// Asks `folder` about the loop, as C++ would.
fn ask(ir: Ir<'_>, folder: Folder) -> Result<(), PassError> {
    // SAFETY: the operation is live, and there are no constants to read.
    unsafe { hooks::fold(find(ir, "scf.for").to_raw(), 0, ptr::null(), folder) };
    Ok(())
}

#[test]
fn a_faulty_answer_fails_the_pipeline() {
    static SOUND: Pass = pass(
        "fold-well",
        Action::Edit(|ir, _| ask(ir, |_, op, _| Some(Folded::Value(op.operand(3))))),
    );
    static MISTYPED: Pass = pass(
        "fold-to-index",
        Action::Edit(|ir, _| ask(ir, |_, op, _| Some(Folded::Value(op.operand(0))))),
    );
    static CIRCULAR: Pass = pass(
        "fold-to-itself",
        Action::Edit(|ir, _| ask(ir, |_, op, _| Some(Folded::Value(op.result())))),
    );
    let context = context();
    run(&SOUND, &mut parse(&context, LOOP)).unwrap();
    for (pass, words) in [
        (&MISTYPED, "gives index for f64"),
        (&CIRCULAR, "comes from that operation"),
    ] {
        let failure = run(pass, &mut parse(&context, LOOP))
            .unwrap_err()
            .to_string();
        assert!(
            failure.starts_with("the folder of `scf.for`") && failure.contains(words),
            "{failure}"
        );
    }
}

//! A panic under MLIR's C++ comes back as an error.

use crate::support::{LOOP, context, find, panics, parse, pass, run};
use toy_mlir::{Action, Failure, Message, Panic, Pass, Pattern};

static IDLE: Pass = pass("idle", Action::Edit(|_, _| Ok(())));

fn panic_of(pass: &'static Pass) -> Panic {
    let context = context();
    let Err(Failure::Pass(error)) = run(pass, &mut parse(&context, LOOP)) else {
        panic!("the pass does not fail");
    };

    // The thread and the context are fit for more work.
    run(&IDLE, &mut parse(&context, LOOP)).unwrap();
    *error.downcast().unwrap()
}

#[test]
fn in_a_pass() {
    static PASS: Pass = pass(
        "panic-in-pass",
        Action::Edit(|ir, _| {
            ir.erase(find(ir, "arith.negf"));
            panic!("half done")
        }),
    );
    let panic = panic_of(&PASS);
    assert_eq!(
        panic.to_string(),
        "the pass `panic-in-pass` panicked: half done"
    );
}

#[test]
fn as_the_session_of_a_pass_ends() {
    static PASS: Pass = pass(
        "erase-what-is-used",
        Action::Edit(|ir, _| {
            ir.erase(find(ir, "arith.negf"));
            Ok(())
        }),
    );
    assert!(panic_of(&PASS).message.ends_with("is still in use"));
}

#[test]
fn in_a_pattern() {
    const PATTERN: Pattern = Pattern {
        root: "arith.negf",
        rewrite: |op, _| Some(op.operand(1)),
    };
    static PASS: Pass = pass("panic-in-pattern", Action::Patterns(&[PATTERN]));
    let panic = panic_of(&PASS);
    assert_eq!(panic.culprit, "a pattern for `arith.negf`");
    assert_eq!(panic.message, "there is no operand 1, among 1");
}

#[test]
fn in_a_verifier() {
    let context = context();
    let mut module = parse(&context, LOOP);
    let (valid, errors) = Message::capture(&context, || {
        module.edit(|ir| find(ir, "arith.negf").verify_with(|| panic!("oops")))
    });
    assert!(!valid);
    assert_eq!(
        errors[0].text,
        "'arith.negf' op cannot be verified, as its verifier panicked: oops"
    );
    assert_eq!(errors[0].position.as_ref().unwrap().line, 3);
}

#[test]
fn two_passes_cannot_share_a_name() {
    static FIRST: Pass = pass("twin", Action::Rules);
    static SECOND: Pass = pass("twin", Action::Patterns(&[]));
    FIRST.register();
    panics("two passes are named twin", || SECOND.register());
}

//! What a pattern may return, and where it may build.

use crate::support::{LOOP, context, parse, pass, run, unary};
use toy_mlir::{Action, Builder, Location, LocationExt, Op, Pass, Pattern, PrintOptions, Value};

/// A pass of one pattern.
macro_rules! rewriting {
    ($root:literal, $rewrite:expr) => {{
        const PATTERN: Pattern = Pattern {
            root: $root,
            rewrite: $rewrite,
        };
        static PASS: Pass = pass(concat!("pattern-", line!()), Action::Patterns(&[PATTERN]));
        &PASS
    }};
}

fn error(pass: &'static Pass, text: &str) -> String {
    let context = context();
    run(pass, &mut parse(&context, text))
        .unwrap_err()
        .to_string()
}

#[test]
fn the_replacement_comes_from_the_operation() {
    for pass in [
        rewriting!("scf.for", |op, _| Some(op.result())),
        rewriting!("scf.for", |op, _| Some(op.body().argument(1))),
        rewriting!("scf.for", |op, _| Some(op.body().ops().next()?.result())),
        rewriting!("scf.for", |op, b| Some(b.value(unary(
            b,
            "math.exp",
            op.result()
        )))),
    ] {
        assert_eq!(
            error(pass, LOOP),
            "a pattern replaces `scf.for` with a value that comes from that operation"
        );
    }
}

#[test]
fn one_value_for_two_results() {
    let text = "func.func @f(%x: i32) -> i32 {
      %low, %high = arith.mului_extended %x, %x : i32
      return %high : i32
    }";
    let pass = rewriting!("arith.mului_extended", |op, _| Some(op.operand(0)));
    assert!(error(pass, text).ends_with("the wrong number of values: 1, not 2"));
}

#[test]
fn a_value_from_inside_is_still_used() {
    let pass = rewriting!("scf.for", |op, b| {
        b.take(op.body().ops().next()?);
        op.next()?.set_operand(0, op.body().argument(1));
        Some(op.operand(3))
    });
    assert!(error(pass, LOOP).starts_with("a pattern erases `scf.for`, which"));
}

/// Makes a negation again, at the builder's place, until it has been done many more times than the
/// driver would go over the module to look for operations that it was not told of.
fn count_up<'c>(op: Op<'c>, b: Builder<'c>) -> Option<Value<'c>> {
    let line = op.location().position()?.line;
    let b = b.at(Location::new(b.context(), "count", line + 1, 1));
    (line < 100).then(|| b.value(unary(b, "arith.negf", op.operand(0))))
}

#[test]
fn the_driver_learns_of_what_is_built_in_any_place() {
    for pass in [
        rewriting!("arith.negf", count_up),
        rewriting!("arith.negf", |op, b| count_up(op, b.before(op))),
        rewriting!("arith.negf", |op, b| count_up(op, b.after(op))),
        rewriting!("arith.negf", |op, b| count_up(op, b.start_of(op.block()))),
    ] {
        let context = context();
        let mut module = parse(&context, LOOP);
        run(pass, &mut module).unwrap();
        module.verify().unwrap();
        let mut options = PrintOptions::default();
        options.locations = true;
        assert!(module.print(options).contains(r#"loc("count":100:1)"#));
    }
}

#[test]
fn the_builder_follows_its_operation_to_another_block() {
    let pass = rewriting!("arith.addf", |op, b| {
        let x = op.operand(1);
        b.before(op.parent()?).take(op);
        Some(b.value(unary(b, "math.exp", x)))
    });
    let context = context();
    let mut module = parse(&context, LOOP);
    run(pass, &mut module).unwrap();
    module.verify().unwrap();
    let text = module.print(Default::default());
    assert!(text.find("math.exp").unwrap() < text.find("scf.for").unwrap());
}

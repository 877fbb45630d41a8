//! Dialect conversion. The first test is a whole example; the others make each mistake.

use crate::support::{context, parse, pass, run, unary};
use melior::ir::{TypeLike, operation::OperationBuilder};
use toy_mlir::{
    Action, Builder, Conversion, ConversionTarget, Failure, Op, Panic, Pass, PrintOptions,
    Replacement, Rewriter, Type, TypeConverter, Value,
};

const TWICE: &str = "
func.func @f(%x: f32) -> f32 {
  %a = arith.negf %x : f32
  %b = arith.negf %a : f32
  return %b : f32
}";

fn outcome(pass: &'static Pass) -> Result<String, Failure> {
    let context = context();
    let mut module = parse(&context, TWICE);
    run(pass, &mut module)?;
    module.verify().unwrap();
    Ok(module.print(PrintOptions::default()))
}

fn no_narrow_negation() -> ConversionTarget {
    ConversionTarget::default()
        .legal_dialects(&["arith"])
        .dynamically_legal_op("arith.negf", |op| op.result().ty().is_f64())
}

fn widen() -> TypeConverter {
    TypeConverter::default()
        .conversion(|context, ty| ty.is_f32().then(|| toy_mlir::types::f64(context)))
}

fn resize<'c>(b: Builder<'c>, value: Value<'c>, ty: Type<'c>) -> Option<Value<'c>> {
    let name = if ty.is_f64() {
        "arith.extf"
    } else {
        "arith.truncf"
    };
    let op = OperationBuilder::new(name, b.location())
        .add_operands(&[value.into()])
        .add_results(&[ty]);
    Some(b.value(op.build().unwrap()))
}

fn negate<'c>(_: Op<'c>, operands: &[Value<'c>], rewriter: Rewriter<'c, '_>) -> Replacement<'c> {
    let b = rewriter.builder();
    Some(vec![b.value(unary(b, "arith.negf", operands[0]))])
}

/// A pass whose conversion has this one pattern for `arith.negf`.
macro_rules! converting {
    ($name:literal, $pattern:expr) => {{
        static PASS: Pass = pass(
            $name,
            Action::Convert(|_, _| {
                let converter = widen().materialization(resize);
                Ok(Conversion::partial(no_narrow_negation(), converter)
                    .pattern("arith.negf", $pattern))
            }),
        );
        &PASS
    }};
}

#[test]
fn negations_are_widened_and_meet_the_rest_through_materialisations() {
    let text = outcome(converting!("widen", negate)).unwrap();
    let ops: Vec<_> = text
        .lines()
        .filter_map(|line| line.split_once("= arith."))
        .map(|(_, op)| op)
        .collect();
    assert_eq!(
        ops,
        [
            "extf %arg0 : f32 to f64",
            "negf %0 : f64",
            "negf %1 : f64",
            "truncf %2 : f64 to f32"
        ]
    );
}

#[test]
fn without_a_materialisation_the_two_sides_cannot_meet() {
    static PASS: Pass = pass(
        "widen-only",
        Action::Convert(|_, _| {
            Ok(Conversion::partial(no_narrow_negation(), widen()).pattern("arith.negf", negate))
        }),
    );
    assert!(
        outcome(&PASS)
            .unwrap_err()
            .to_string()
            .contains("unresolved materialization")
    );
}

#[test]
fn a_full_conversion_refuses_what_the_target_does_not_name() {
    static PASS: Pass = pass(
        "widen-fully",
        Action::Convert(|_, _| {
            Ok(Conversion::full(no_narrow_negation(), widen()).pattern("arith.negf", negate))
        }),
    );
    assert!(
        outcome(&PASS)
            .unwrap_err()
            .to_string()
            .contains("failed to legalize operation 'builtin.module'")
    );
}

#[test]
fn a_pattern_that_declines_is_undone() {
    let pass = converting!("decline", |op, operands, rewriter| {
        negate(op, operands, rewriter);
        None
    });
    let context = context();
    let mut module = parse(&context, TWICE);
    let before = module.print(PrintOptions::default());
    let failure = run(pass, &mut module).unwrap_err();
    assert!(
        failure
            .to_string()
            .contains("failed to legalize operation 'arith.negf'")
    );
    assert_eq!(module.print(PrintOptions::default()), before);
}

#[test]
fn a_faulty_replacement_is_an_error() {
    for (pass, words) in [
        (
            converting!("none", |_, _, _| Some(Vec::new())),
            "wrong number of values",
        ),
        (
            converting!("itself", |op, _, _| Some(vec![op.result()])),
            "comes from that operation",
        ),
    ] {
        assert!(outcome(pass).unwrap_err().to_string().contains(words));
    }
}

#[test]
fn what_the_driver_could_not_undo_is_refused() {
    let moves = converting!("move", |op, _, rewriter| {
        rewriter.builder().take(op.next()?);
        None
    });
    let replaces = converting!("replace", |op, operands, _| {
        op.result().replace_with(operands[0]);
        None
    });
    let sets = converting!("set", |op, operands, _| {
        op.set_operand(0, operands[0]);
        None
    });
    let merges = converting!("merge", |op, operands, rewriter| {
        rewriter.merge_blocks(op.block(), op.block(), operands);
        None
    });
    let copies = converting!("copy", |op, _, rewriter| {
        rewriter.builder().copy(op.parent()?);
        None
    });
    let may_not = "a conversion pattern may not";
    for (pass, words) in [
        (moves, may_not),
        (replaces, may_not),
        (sets, may_not),
        (copies, may_not),
        (merges, "is not the only one"),
    ] {
        let Err(Failure::Pass(error)) = outcome(pass) else {
            panic!("{} is not refused", pass.name);
        };
        assert!(error.downcast::<Panic>().unwrap().message.contains(words));
    }
}

//! A module to experiment on, and ways to see what goes wrong.

use melior::ir::{Operation, operation::OperationBuilder};
use std::panic::{AssertUnwindSafe, catch_unwind};
use toy_mlir::{
    Action, Builder, Context, Dialects, Failure, Instruments, Ir, Module, Op, Pass, Pipeline, Value,
};

/// Each operation of this has a name of its own, by which [`find`] knows it.
pub(crate) const LOOP: &str = "
func.func @f(%x: f64, %n: index) -> f64 {
  %minus = arith.negf %x : f64
  %last = scf.for %i = %n to %n step %n iter_args(%sum = %minus) -> f64 {
    %next = arith.addf %sum, %x : f64
    scf.yield %next : f64
  }
  return %last : f64
}";

pub(crate) fn context() -> Context {
    toy_mlir::new_context(Dialects::Loops)
}

pub(crate) fn parse<'c>(context: &'c Context, text: &str) -> Module<'c> {
    Module::parse(context, "test.mlir", text).unwrap()
}

/// The first operation of this name.
pub(crate) fn find<'c>(ir: Ir<'c>, name: &str) -> Op<'c> {
    let mut ops = ir.module().descendants().into_iter();
    ops.find(|op| op.name() == name).unwrap()
}

/// An operation whose result has the type of its one operand. It is not inserted.
pub(crate) fn unary<'c>(b: Builder<'c>, name: &str, operand: Value<'c>) -> Operation<'c> {
    OperationBuilder::new(name, b.location())
        .add_operands(&[operand.into()])
        .add_results(&[operand.ty()])
        .build()
        .unwrap()
}

/// A pass without options, which may build arithmetic.
pub(crate) const fn pass(name: &'static str, action: Action) -> Pass {
    Pass {
        name,
        summary: "A test.",
        options: &[],
        dialects: &["arith", "math"],
        action,
    }
}

pub(crate) fn run(pass: &'static Pass, module: &mut Module<'_>) -> Result<(), Failure> {
    pass.register();
    Pipeline::from_iter([pass.name]).run(module, None, Instruments::default())
}

/// `action` must panic with these words.
#[track_caller]
pub(crate) fn panics<T>(words: &str, action: impl FnOnce() -> T) {
    let Err(payload) = catch_unwind(AssertUnwindSafe(action)) else {
        panic!("there is no panic with `{words}`");
    };
    let message = match payload.downcast::<String>() {
        Ok(message) => *message,
        Err(payload) => payload.downcast::<&str>().unwrap().to_string(),
    };
    assert!(message.contains(words), "no `{words}` in `{message}`");
}

/// Editing [`LOOP`] must panic with these words, and leave a module that can still be printed.
#[track_caller]
pub(crate) fn refused(words: &str, edit: impl FnOnce(Ir<'_>)) {
    let context = context();
    let mut module = parse(&context, LOOP);
    panics(words, || module.edit(edit));
    assert!(module.print(Default::default()).contains("module"));
}

//! With one `edit` inside another, the handles of two modules meet.

use crate::support::{LOOP, context, find, panics, parse, pass, unary};
use melior::{
    dialect::arith,
    ir::{Block, BlockLike},
};
use toy_mlir::{Action, Instruments, Ir, Module, Pass, Pipeline, types};

/// `mistake` gets two modules, in either order of nesting. It must panic, and change neither.
#[track_caller]
fn refused(words: &str, mistake: for<'c> fn(Ir<'c>, Ir<'c>)) {
    let context = context();
    let (mut first, mut second) = (parse(&context, LOOP), parse(&context, LOOP));
    let before = first.print(Default::default());
    first.edit(|outer| {
        second.edit(|inner| {
            panics(words, || mistake(outer, inner));
            panics(words, || mistake(inner, outer));
        });
    });
    assert_eq!(first.print(Default::default()), before);
    assert_eq!(second.print(Default::default()), before);
}

#[test]
fn erasing_or_taking_from_the_other() {
    const WORDS: &str = "is not inside the module";
    refused(WORDS, |ir, other| ir.erase(find(other, "func.func")));
    refused(WORDS, |ir, other| {
        ir.builder().take(find(other, "func.func"))
    });
}

#[test]
fn using_a_value_of_the_other() {
    refused("used in another", |ir, other| {
        find(ir, "func.return").set_operand(0, find(other, "scf.for").result());
    });
    refused("used in another", |ir, other| {
        ir.replace(find(ir, "scf.for"), &[find(other, "scf.for").result()]);
    });
    refused("from outside the module", |ir, other| {
        let b = ir.builder();
        b.insert(unary(b, "arith.negf", find(other, "scf.for").result()));
    });
    refused("from outside the module", |ir, other| {
        ir.builder().copy(find(other, "scf.for"));
    });
}

#[test]
fn building_in_the_other() {
    refused("outside its module", |ir, other| {
        let negation = find(other, "arith.negf");
        ir.before(negation).take(find(ir, "arith.negf"));
    });
}

#[test]
fn using_a_value_of_no_module() {
    refused("from outside the module", |ir, _| {
        let b = ir.builder();
        let block = Block::new(&[(types::f64(ir.context()), b.location())]);
        b.insert(arith::negf(block.argument(0).unwrap().into(), b.location()));
    });
}

#[test]
fn a_whole_function_can_be_copied_across() {
    let context = context();
    let (mut source, mut copy) = (parse(&context, LOOP), Module::new(&context));
    let text = source.print(Default::default());
    source.edit(|from| copy.edit(|to| _ = to.builder().copy(find(from, "func.func"))));
    drop(source);
    assert_eq!(copy.print(Default::default()), text);
}

#[test]
fn a_pass_on_a_nested_module_cannot_erase_it() {
    static ERASE: Pass = pass(
        "erase-own-module",
        Action::Edit(|ir, _| {
            ir.erase(ir.module());
            Ok(())
        }),
    );
    ERASE.register();
    let context = context();
    // With threads, MLIR would run the pass on both modules at once.
    context.enable_multi_threading(true);
    let mut module = parse(&context, "module { module {} module {} }");
    let pipeline = Pipeline::from_iter(["builtin.module(erase-own-module)"]);
    let failure = pipeline.run(&mut module, None, Instruments::default());
    assert!(
        failure
            .unwrap_err()
            .to_string()
            .contains("is not inside the module")
    );
}

#[test]
fn copying_an_operation_that_uses_itself() {
    let context = context();
    let mut source = parse(
        &context,
        "%0 = builtin.unrealized_conversion_cast %0 : i32 to i32",
    );
    source.edit(|source| {
        let cast = find(source, "builtin.unrealized_conversion_cast");
        Module::new(&context).edit(|ir| panics("its own result", || ir.builder().copy(cast)));
    });
}

//! Nothing is freed while it is in use, and what is erased stays out of the module.

use crate::support::{LOOP, context, find, panics, parse, refused, unary};
use melior::dialect::cf;
use toy_mlir::{Ir, Value};

const IN_USE: &str = "the erased scf.for, or something in it, is still in use";

/// Erases the loop, and has the function return `value` instead.
fn return_instead<'c>(ir: Ir<'c>, value: Value<'c>) {
    ir.replace(find(ir, "scf.for"), &[value]);
}

#[test]
fn a_result_is_still_in_use() {
    refused(IN_USE, |ir| ir.erase(find(ir, "scf.for")));
    refused(IN_USE, |ir| ir.replace(find(ir, "scf.for"), &[]));
    refused(IN_USE, |ir| {
        return_instead(ir, find(ir, "scf.for").result())
    });
}

#[test]
fn a_block_argument_is_still_in_use() {
    refused(IN_USE, |ir| {
        return_instead(ir, find(ir, "scf.for").body().argument(1))
    });
}

#[test]
fn a_nested_result_is_still_in_use() {
    refused(IN_USE, |ir| {
        return_instead(ir, find(ir, "arith.addf").result())
    });
}

#[test]
fn a_block_is_still_a_successor() {
    refused(IN_USE, |ir| {
        ir.context().get_or_load_dialect("cf");
        let b = ir.before(find(ir, "func.return"));
        let body = find(ir, "scf.for").body().into_ref();
        b.insert(cf::br(&body, &[], b.location()));
        return_instead(ir, find(ir, "arith.negf").result());
    });
}

#[test]
fn a_module_with_such_a_use_does_not_verify() {
    let context = context();
    let mut module = parse(&context, LOOP);
    panics(IN_USE, || {
        module.edit(|ir| return_instead(ir, find(ir, "arith.addf").result()));
    });
    assert!(module.verify().is_err());
}

#[test]
fn erased_operations_may_use_each_other() {
    let context = context();
    let mut module = parse(&context, LOOP);
    module.edit(|ir| {
        let (negation, sum) = (find(ir, "arith.negf"), find(ir, "arith.addf"));
        return_instead(ir, negation.operand(0));
        ir.erase(negation);
        sum.set_operand(0, negation.result());
        negation.set_operand(0, sum.result());
    });
    module.verify().unwrap();
}

#[test]
fn an_erased_value_may_be_used_until_it_is_replaced() {
    let context = context();
    let mut module = parse(&context, LOOP);
    module.edit(|ir| {
        let negation = find(ir, "arith.negf");
        let x = negation.operand(0);
        ir.erase(negation);
        let b = ir.before(find(ir, "scf.for"));
        let user = b.insert(unary(b, "arith.negf", negation.result()));
        negation.result().replace_with(x);
        assert_eq!(user.operand(0), x);
        assert_eq!(negation.next(), None);
    });
    module.verify().unwrap();
}

#[test]
fn what_is_erased_cannot_come_back() {
    let context = context();
    parse(&context, LOOP).edit(|ir| {
        let sum = find(ir, "arith.addf");
        return_instead(ir, find(ir, "arith.negf").result());
        panics("is erased", || ir.builder().take(sum));
        panics("has no operands", || ir.builder().copy(sum));
        panics("erased twice", || ir.erase(sum.parent().unwrap()));
    });
}

#[test]
fn the_module_cannot_be_erased() {
    refused("is not inside the module", |ir| ir.erase(ir.module()));
}

#[test]
fn an_operation_cannot_move_into_itself() {
    refused("moved into itself", |ir| {
        ir.before(find(ir, "arith.addf"))
            .take(find(ir, "func.func"));
    });
}

#[test]
fn moving_an_operation_before_itself_does_nothing() {
    let context = context();
    let mut module = parse(&context, LOOP);
    let before = module.print(Default::default());
    module.edit(|ir| {
        let negation = find(ir, "arith.negf");
        ir.before(negation).take(negation);
    });
    assert_eq!(module.print(Default::default()), before);
}

#[test]
fn there_is_no_handle_to_an_operation_that_could_be_dropped() {
    let context = context();
    parse(&context, LOOP).edit(|ir| {
        let value = find(ir, "arith.negf").result();
        let _not_inserted = unary(ir.builder(), "arith.negf", value);
        assert_eq!(value.users(), [find(ir, "scf.for")]);
    });
}

//! Prints what an entry point returns, one result to a line.
//!
//! A number looks as `mlir-runner` prints it. A tensor or a buffer looks as `vector.print` would show a
//! vector of its shape: `( ( 1, 2 ), ( 3, 4.5 ) )`.

use crate::llvm::support::{PRINTF, Support};
use melior::ir::TypeLike;
use toy_emit::{arith, number::Number, scf, shaped};
use toy_mlir::{Builder, Type, TypeExt, Value};

pub(super) fn can_print(ty: Type<'_>) -> bool {
    match Number::of(ty.element()) {
        Some(_) => !ty.is_shaped() || ty.rank().is_some(),
        None => false,
    }
}

pub(super) fn print<'c>(b: Builder<'c>, support: &mut Support, value: Value<'c>) {
    if value.ty().is_vector() {
        return shaped::print_vector(b, value);
    }
    match value.ty().rank() {
        Some(rank) => print_from(b, support, value, rank, &[]),
        None => print_number(b, support, value, "%e"),
    }
    printf(b, support, "\n", &[]);
}

/// Prints the part of `array` whose first subscripts are `at`.
fn print_from<'c>(
    b: Builder<'c>,
    support: &mut Support,
    array: Value<'c>,
    rank: usize,
    at: &[Value<'c>],
) {
    if at.len() == rank {
        return print_number(b, support, shaped::element(b, array, at), "%g");
    }
    printf(b, support, "( ", &[]);
    let zero = arith::index(b, 0);
    let bounds = [zero, shaped::size(b, array, at.len())];
    scf::for_loop(b, bounds, 1, |b, subscript| {
        scf::if_then(b, arith::unequal(b, subscript, zero), |b| {
            printf(b, support, ", ", &[])
        });
        print_from(b, support, array, rank, &[at, &[subscript]].concat());
    });
    printf(b, support, " )", &[]);
}

fn print_number<'c>(b: Builder<'c>, support: &mut Support, value: Value<'c>, float: &str) {
    let number = Number::of(value.ty()).expect("`can_print` has accepted the type");
    let format = match number {
        Number::Float => float.to_owned(),
        Number::Complex => format!("({float},{float})"),
        Number::Signed | Number::Index => "%lld".to_owned(),
        Number::Unsigned => "%llu".to_owned(),
    };
    printf(b, support, &format, &number.widen(b, value));
}

fn printf<'c>(b: Builder<'c>, support: &mut Support, format: &str, values: &[Value<'c>]) {
    let format = support.text(b, format);
    support.call(b, PRINTF, &[&[format], values].concat());
}

//! Numbers that are out of range, also those that would be negative in MLIR's signed integers.

use crate::support::{context, find, panics, parse, refused};
use toy_mlir::{Elements, PrintOptions, constant_map, projection, types};

const TOO_LARGE: [usize; 3] = [2, 1 << 63, usize::MAX];

#[test]
fn operands_regions_and_arguments() {
    for index in TOO_LARGE {
        refused("there is no operand", |ir| {
            _ = find(ir, "arith.addf").operand(index)
        });
        refused("there is no operand", |ir| {
            let sum = find(ir, "arith.addf");
            sum.set_operand(index, sum.operand(0));
        });
        refused("there is no region", |ir| {
            _ = find(ir, "scf.for").add_block(index, &[])
        });
        refused("there is no argument", |ir| {
            _ = find(ir, "scf.for").body().argument(index)
        });
    }
}

#[test]
fn the_inputs_of_a_map() {
    let context = context();
    for input in TOO_LARGE {
        panics("there is no input", || {
            projection(&context, 2, &[Some(input)])
        });
    }
    panics("too many", || projection(&context, usize::MAX, &[]));
}

#[test]
fn sizes() {
    let context = context();
    let f64 = types::f64(&context);
    panics("63 bits", || types::tensor(&[usize::MAX], f64));
    panics("63 bits", || types::memref(&[usize::MAX], f64));
    panics("63 bits", || types::vector(usize::MAX, f64));
    panics("63 bits", || constant_map(&context, &[usize::MAX]));

    // The count wraps round to zero.
    let huge = types::tensor(&[1 << 32, 1 << 32], f64);
    panics("63 bits", || Elements::new(huge, &[]));
}

#[test]
fn the_largest_limit_elides_nothing() {
    let context = context();
    let module = parse(
        &context,
        "%0 = arith.constant dense<[1, 2]> : tensor<2xi32>",
    );
    let mut options = PrintOptions::default();
    options.elide_above = Some(usize::MAX);
    assert!(module.print(options).contains("dense<[1, 2]>"));
}

//! A generator that the model always refused would test nothing, in silence.

use crate::{generate, kernels, machines, toyc::Case};
use fastrand::Rng;

const PROGRAMS: u64 = 200;
/// So many of those must have each piece of text.
const LEAST: usize = 4;

#[rustfmt::skip]
const FORMS: &[&str] = &[
    " < ", " <= ", " > ", " >= ", " == ", " != ", " && ", " || ", "!v", "true", "false", "where(",
    " @ ", " % ", " ** ", "pow(", " += ", " -= ", " *= ", " /= ", ".f0 = ", "sin(", "cos(", "floor(",
    "mean(", "argmax(", "argmin(", "axis=", "keepdims=", "reshape(", "transpose(", "zeros(", "ones(",
    "concatenate(", "[v", "random(", "print(\"", "digits=", "const ", "size(", "var n", ", n",
    "[:", "::-1", " : ", "] = ", "] += ", "] -= ", "] *= ", "] /= ", "if ", " else if ", " else {",
    "while i", "while true", "  break;", "continue;", "    return ", "return;", "range(argm", "grad(",
];

#[test]
fn every_form_is_generated() {
    let text = |seed| generate::program(&mut Rng::with_seed(seed)).to_string();
    let programs: Vec<_> = (0..PROGRAMS).map(text).collect();
    let mut rare = FORMS.to_vec();
    rare.retain(|form| programs.iter().filter(|text| text.contains(form)).count() < LEAST);
    assert!(rare.is_empty(), "too few programs have {rare:?}");
}

#[test]
fn gradients_go_through_every_kind_of_statement() {
    let programs = (0..PROGRAMS).map(|seed| generate::gradient_program(&mut Rng::with_seed(seed)));
    let mut bodies = Vec::new();
    for program in programs {
        let text = program.to_string();
        for function in &program.functions {
            if text.contains(&format!("grad({},", function.name)) {
                bodies.push(
                    function
                        .body
                        .iter()
                        .map(ToString::to_string)
                        .collect::<String>(),
                );
            }
        }
    }
    let mut rare = vec![
        "for ",
        "while ",
        "if ",
        "continue;",
        "return ",
        "] = ",
        "] += ",
        "p0.f",
        "= f",
        "grad(",
    ];
    rare.retain(|form| bodies.iter().filter(|text| text.contains(form)).count() < LEAST);
    assert!(rare.is_empty(), "too few functions have {rare:?}");
}

/// What `--remarks` says of each way that the optimiser has.
#[rustfmt::skip]
const METHODS: &[&str] = &[
    "element-wise, with no tiles", "rows at a time", "a transpose", "with an operand packed",
    "along rows, with several running totals", "along rows, 4 at a time", "with the totals in registers", "in strips",
    "cut along the reduced axis", "neither operand packed", "the right operand streamed", "the right operand packed;",
    "both operands packed", "packed once", "as dot products", "for one triangle", "over single rows", "over tiles of",
    "costs less than storing it", "iterations fuse", "need not be concatenated", "buffers take turns",
    "only the border is copied",
];

#[test]
fn kernels_reach_every_method() {
    let kinds = (0..kernels::KINDS).map(kernels::kernel);
    let mut unreached = METHODS.to_vec();
    for kernel in kinds.chain((0..kernels::CHAINS).map(kernels::chain)) {
        let case = Case::new(&kernel.source, &[]);
        let flags = ["-emit=mlir-vector", "-opt", "--print-pipeline"];
        let Ok(pipeline) = case.dump(&flags, "case.toy") else {
            panic!("this is refused:\n{}", kernel.source);
        };
        for model in machines::MODELS {
            let pipeline = machines::with_model(&pipeline, model);
            let remarks = case.remarks(&["-emit=mlir", "--pass-pipeline", &pipeline]);
            unreached.retain(|method| !remarks.contains(method));
        }
        if unreached.is_empty() {
            return;
        }
    }
    panic!("no kernel has {unreached:?}");
}

//! Random programs in plain linalg, which must print the same under toyc as under upstream's tools.
//!
//! Nearly every number in them is whole. Integers wrap, and each float carries a bound on its size
//! that is kept under 2^24, so a sum has one right value in any order and either precision. What
//! must round is in `rounded.rs`, and is printed at once, with a tolerance.
//!
//! | File | What it writes |
//! | --- | --- |
//! | `types.rs`, `writer.rs` | types and values; a function's lines, and what is in scope |
//! | `operands.rs` | tensors of a wanted type: found, made, or brought within a bound |
//! | `payload.rs`, `generic.rs` | scalar code, and `linalg.generic` with any subscripts |
//! | `named.rs` | linalg's named operations |
//! | `views.rs` | reshapes, slices and single elements |
//! | `control.rs` | `scf` and functions |
//! | `buffers.rs` | linalg on memrefs |
//! | `foreign.rs` | dynamic shapes, and operations that only upstream's passes know |
//! | `rounded.rs` | softmax and the like |
//! | `show.rs` | printing, and the comparison of what was printed |
//! | `shrink.rs` | a smaller program that fails in the same way |

mod buffers;
mod control;
mod foreign;
mod generic;
mod named;
mod operands;
mod payload;
mod rounded;
mod show;
mod shrink;
mod types;
mod views;
mod writer;

use crate::machines;
use crate::toyc::{Case, Failure, Mode};
use crate::upstream;
use fastrand::Rng;
use std::collections::HashMap;
use types::Tensor;
use writer::Writer;

pub(crate) use shrink::shrink;

#[derive(Clone)]
pub(crate) struct Program {
    pub(crate) source: String,
    /// Each tensor of the source, by the number in its name.
    tensors: HashMap<usize, Tensor>,
}

/// A way to write a few more operations.
type Step = fn(&mut Writer);

/// Each step, after how often it is taken.
const STEPS: &[(usize, Step)] = &[
    (10, Writer::map),
    (8, Writer::reduce),
    (3, Writer::normalise),
    (1, Writer::scatter),
    (2, Writer::gather),
    (7, Writer::contract),
    (5, Writer::named_element_wise),
    (3, Writer::transpose),
    (2, Writer::broadcast),
    (3, Writer::named_reduce),
    (2, Writer::window),
    (3, Writer::collapse),
    (3, Writer::expand),
    (5, Writer::extract_slice),
    (6, Writer::insert_slice),
    (3, Writer::extract),
    (2, Writer::insert),
    (5, Writer::for_loop),
    (2, Writer::while_loop),
    (3, Writer::branch),
    (4, Writer::call),
    (3, Writer::on_buffers),
    (2, Writer::dynamic),
    (2, Writer::foreign),
    (4, Writer::rounded),
];

pub(crate) fn program(seed: u64) -> Program {
    let mut random = Rng::with_seed(seed);
    // Past 64 nests, toyc shares them. Such a program has small tensors, to keep its time down.
    let is_long = seed % 12 == 11;
    let count = if is_long { 60 } else { random.usize(3..=12) };
    // Leaving out some kinds of step makes those that are left meet more often.
    let mut steps = Vec::new();
    while steps.is_empty() {
        for &(weight, step) in STEPS {
            if random.usize(..3) > 0 {
                steps.extend(vec![step; weight]);
            }
        }
    }
    let mut writer = Writer::new(random, steps, is_long);
    writer.function("func.func @main()", |writer| {
        writer.steps(count);
        let last = writer.any();
        writer.show(&last);
        writer.show_leaves(0);
        writer.line("func.return");
    });
    writer.finish()
}

/// The program prints the same with and without `-opt` as it does under upstream's tools.
pub(crate) fn check(seed: u64, program: &Program) -> Result<(), Failure> {
    let levels = machines::levels();
    let cpu = if seed.is_multiple_of(2) {
        "native"
    } else {
        levels[(seed / 2) as usize % levels.len()]
    };
    let mut modes = vec![
        Mode::new("jit", &["-verify-each"]),
        Mode::new("jit-opt", &["-opt", "-verify-each", "-mcpu", cpu]).on_threads(3),
    ];
    // An executable with three versions is slow to build.
    if seed.is_multiple_of(5) {
        modes.push(machines::version(seed / 5));
    }
    check_modes(program, modes).map(drop)
}

/// It does so in each of these ways.
pub(crate) fn check_modes(
    program: &Program,
    modes: impl IntoIterator<Item = Mode>,
) -> Result<Case, Failure> {
    let case = Case::of_mlir(&program.source);
    let expected = upstream::run(&case)?;
    for mode in modes {
        let found = case.printed(&mode)?;
        if let Err(detail) = show::compare(program, &expected, &found) {
            let kind = format!("upstream and {} differ", mode.name);
            return case.fail(kind, format!("flags: {:?}\n{detail}", mode.flags));
        }
    }
    Ok(case)
}

//! Random programs, on which every way of running Toy must agree with the interpreter.
//!
//! ```text
//! cargo test --release --test property
//! TOY_PROPERTY_CASES=20000 TOY_PROPERTY_SEED=1000 cargo test --release --test property -- --nocapture programs_agree
//! ```
//!
//! A case is made from one number, its seed. A run tries `TOY_PROPERTY_CASES` seeds for each
//! property, counting up from `TOY_PROPERTY_SEED`. A failure names its seed, and keeps its files.
//!
//! | File | Its job |
//! | --- | --- |
//! | `syntax.rs`, `syntax/` | a generated program, and its text |
//! | `model.rs`, `model/` | say whether a program is valid and has only one right output |
//! | `generate.rs`, `generate/` | propose pieces of a program, and keep those that the model accepts |
//! | `coverage.rs` | sees that every form of the language is among those kept |
//! | `tutorial.rs` | makes a program for `--chapter 7` |
//! | `passes.rs` | chooses passes of MLIR's to add to a pipeline |
//! | `shrink.rs` | cuts a failing program down |
//! | `batch.rs` | puts several programs in one file |
//! | `mistakes.rs` | plants a shape error |
//! | `editing.rs` | scrambles or damages a program, for the formatter and the language server |
//! | `kernels.rs`, `machines.rs` | large, odd shapes, and the processors to compile them for |
//! | `linalg.rs` | makes a program in plain linalg, for which upstream's tools stand in for the interpreter |
//! | `upstream.rs` | lowers linalg by MLIR's own passes |
//! | `gpu.rs` | runs programs of each kind on a GPU |
//! | `toyc.rs`, `stops.rs` | run the compiler, and read a run-time error |
//! | `seeds.rs` | runs a property |

#![allow(
    clippy::wildcard_enum_match_arm,
    reason = "nothing here compiles a program"
)]
#![forbid(unsafe_code)]

mod batch;
mod coverage;
mod editing;
mod generate;
mod gpu;
mod kernels;
mod linalg;
mod machines;
mod mistakes;
mod model;
mod passes;
mod seeds;
mod shrink;
mod stops;
mod syntax;
mod toyc;
mod tutorial;
mod upstream;
#[path = "../support/vulkan.rs"]
mod vulkan;

use fastrand::Rng;
use seeds::for_each_seed;
use syntax::Program;
use toyc::{Case, Failure, Mode, Output};

/// The dumps that must read back. Each case checks one.
const DUMPS: [&[&str]; 10] = [
    &["-emit=mlir"],
    &["-emit=mlir", "-opt"],
    &["-emit=mlir-linalg"],
    &["-emit=mlir-linalg", "-opt"],
    &["-emit=mlir-affine"],
    &["-emit=mlir-affine", "-opt"],
    &["-emit=mlir"],
    &["-emit=mlir", "-opt"],
    &["-emit=mlir-vector", "-opt"],
    &["-emit=mlir-llvm", "-opt"],
];

/// The ways to run a program. An executable is slow to link, so a case builds only one.
fn modes(seed: u64) -> [Mode; 4] {
    let optimize = if seed.is_multiple_of(3) {
        "-opt=false"
    } else {
        "-opt"
    };
    let executable = if seed % 3 == 1 {
        machines::version(seed / 3)
    } else {
        Mode::new("exe", &["-emit=exe", optimize, "-o", toyc::EXECUTABLE])
    };
    [
        Mode::new("interp", &["-emit=interp"]),
        Mode::new("jit", &["-emit=jit", "-verify-each"]),
        Mode::new("jit-opt", &["-emit=jit", "-opt", "-verify-each"]),
        executable,
    ]
}

fn check(seed: u64, case: Case) -> Result<(), Failure> {
    let [interpreter, compilers @ ..] = modes(seed);
    let expected = case.output(&interpreter)?;
    for mode in compilers {
        case.compare(&expected, &case.output(&mode)?)?;
    }
    case.reads_back(DUMPS[seed as usize % DUMPS.len()])
}

fn case(program: &Program) -> Case {
    Case::new(&program.to_string(), &program.inputs)
}

/// Checks the program of each seed, and cuts down one that fails.
fn for_each_program(
    name: &str,
    default_cases: u64,
    generate: fn(&mut Rng) -> Program,
    check: impl Fn(u64, Case) -> Result<(), Failure> + Sync,
) {
    for_each_seed(name, default_cases, |seed| {
        let check = |program: &Program| check(seed, case(program));
        let program = generate(&mut Rng::with_seed(seed));
        check(&program).map_err(|failure| shrink::shrink(program, failure, check))
    });
}

#[test]
fn programs_agree() {
    for_each_program("programs_agree", 50, generate::program, check);
}

#[test]
fn gradients_agree() {
    for_each_program("gradients_agree", 10, generate::gradient_program, check);
}

/// Each way prints and saves as much before a bad index, and gives the same error.
#[test]
fn faults_agree() {
    for_each_program("faults_agree", 8, generate::faulty_program, |seed, case| {
        check(seed, case.may_stop())
    });
}

/// Otherwise the last test would say nothing of errors.
#[test]
fn many_faulty_programs_stop() {
    let stops = |&seed: &u64| {
        let case = case(&generate::faulty_program(&mut Rng::with_seed(seed))).may_stop();
        let output = case.output(&Mode::new("interp", &["-emit=interp"]));
        output.is_ok_and(|output| output.stop.is_some())
    };
    assert!((0..40).filter(stops).count() >= 16);
}

/// `-opt` inlines a small program whole, and so would seldom pass or return a tensor.
#[test]
fn kept_calls_agree() {
    for_each_program("kept_calls_agree", 10, generate::program, |_, case| {
        let pipeline = case.dump(&["-opt", "--print-pipeline"], "case.toy")?;
        let (before, after) = pipeline
            .trim()
            .split_once("toy-inline,")
            .expect("it inlines");
        let flags = ["-opt", "--pass-pipeline", &format!("{before}{after}")];
        let expected = case.output(&Mode::new("interp", &["-emit=interp"]))?;
        case.compare(&expected, &case.output(&Mode::new("calls", &flags))?)
    });
}

/// A case here is ten short programs.
#[test]
fn batches_agree() {
    for_each_seed("batches_agree", 4, |seed| {
        let random = &mut Rng::with_seed(seed);
        let (source, inputs) = batch::join(&[(); 10].map(|()| generate::short_program(random)));
        check(seed, Case::new(&source, &inputs))
    });
}

/// The program prints the same with these flags, and with some of MLIR's passes added too.
fn check_with_passes(seed: u64, case: &Case, flags: &[&str]) -> Result<(), Failure> {
    let pipeline = case.dump(&[flags, &["--print-pipeline"]].concat(), "case.toy")?;
    let additions = passes::additions(&mut Rng::with_seed(seed), &pipeline);
    let mut all = flags.to_vec();
    all.extend(additions.iter().map(String::as_str));
    let expected = case.output(&Mode::new("interp", &["-emit=interp"]))?;
    case.compare(&expected, &case.output(&Mode::new("added", &all))?)
}

fn optimize(seed: u64) -> &'static str {
    if seed.is_multiple_of(2) {
        "-opt"
    } else {
        "-opt=0"
    }
}

#[test]
fn the_chapter_route_agrees() {
    for_each_seed(
        "the_chapter_route_agrees",
        60,
        |seed| -> Result<(), Failure> {
            let case = Case::new(
                &tutorial::program(&mut Rng::with_seed(seed)).to_string(),
                &[],
            );
            let expected = case.output(&Mode::new("interp", &["-chapter=7", "-emit=interp"]))?;
            for opt in ["-opt=0", "-opt"] {
                case.compare(
                    &expected,
                    &case.output(&Mode::new("chapter", &["-chapter=7", opt, "-verify-each"]))?,
                )?;
            }
            check_with_passes(seed, &case, &["-chapter=7", optimize(seed)])
        },
    );
}

/// Otherwise the last test would say nothing of the tutorial's passes.
#[test]
fn most_programs_take_the_chapter_route() {
    let is_fused = |&seed: &u64| {
        let case = Case::new(
            &tutorial::program(&mut Rng::with_seed(seed)).to_string(),
            &[],
        );
        let pipeline = case.dump(&["-chapter=7", "-opt", "--print-pipeline"], "case.toy");
        pipeline.is_ok_and(|pipeline| pipeline.contains("affine-loop-fusion"))
    };
    assert!((0..60).filter(is_fused).count() >= 45);
}

#[test]
fn upstream_passes_change_nothing() {
    for_each_program(
        "upstream_passes_change_nothing",
        60,
        generate::short_program,
        |seed, case| check_with_passes(seed, &case, &[optimize(seed)]),
    );
}

/// The linalg dump runs as the program does: by upstream's passes alone, and by toyc's.
fn check_linalg_dump(seed: u64, case: Case) -> Result<(), Failure> {
    let expected = case.output(&Mode::new("interp", &["-emit=interp"]))?;
    case.save_dump(&["-emit=mlir-linalg", optimize(seed / 2)])?;
    let pipeline = upstream::pipeline_for_dump(&case.dump(&["--print-pipeline"], "case.mlir")?);
    for mode in [
        Mode::new("upstream", &["-emit=jit", "--pass-pipeline", &pipeline]),
        Mode::new("fed-back", &["-emit=jit", optimize(seed)]),
    ] {
        case.compare(&expected, &case.output_of(&mode, "case.mlir")?)?;
    }
    Ok(())
}

#[test]
fn linalg_dumps_agree() {
    for_each_program(
        "linalg_dumps_agree",
        32,
        generate::program,
        check_linalg_dump,
    );
}

#[test]
fn plain_linalg_agrees() {
    for_each_seed("plain_linalg_agrees", 60, |seed| {
        let check = |program: &linalg::Program| linalg::check(seed, program);
        let program = linalg::program(seed);
        check(&program).map_err(|failure| linalg::shrink(program, failure, check))
    });
}

#[test]
fn shape_errors_are_rejected() {
    for_each_seed("shape_errors_are_rejected", 50, |seed| {
        let random = &mut Rng::with_seed(seed);
        let program = generate::program(random);
        let (source, code) = mistakes::plant(random, &program);
        let case = Case::new(&source, &program.inputs);
        modes(seed)
            .iter()
            .try_for_each(|mode| case.is_rejected(mode, code))
    });
}

#[test]
fn large_shapes_agree() {
    println!("compiling for {}", machines::levels().join(", "));

    for_each_seed("large_shapes_agree", kernels::KINDS, |seed| {
        agrees_on(&kernels::kernel(seed), |all| all)
    });
}

#[test]
fn fused_rows_agree() {
    for_each_seed("fused_rows_agree", kernels::CHAINS, |seed| {
        // A chain is many kernels, so it is compiled for one machine, and each takes its turn.
        let one = |mut all: Vec<Mode>| vec![all.swap_remove((seed / 4) as usize % all.len())];
        agrees_on(&kernels::chain(seed), one)
    });
}

fn agrees_on(
    kernel: &kernels::Kernel,
    choose: impl Fn(Vec<Mode>) -> Vec<Mode>,
) -> Result<(), Failure> {
    let case = Case::new(&kernel.source, &kernel.inputs);
    case.dump_has(&["-emit=mlir-vector", "-opt"], "vector<")?;
    let expected = case.output(&Mode::new("interp", &["-emit=interp"]))?;
    let pipeline = case.dump(&["-opt", "--print-pipeline"], "case.toy")?;
    let check = |found: &Output| match kernel.rounded_terms {
        None => case.compare(&expected, found),
        Some(terms) => case.compare_sums(&expected, found, terms),
    };
    for machine in choose(machines::all(&pipeline)) {
        if machine.name == machines::with_versions().name {
            check(&case.output(&machine)?)?;
            for cap in machines::CAPS {
                check(&case.run_executable(&machine.capped(cap))?)?;
            }
            continue;
        }
        let alone = case.output(&machine.on_threads(1))?;
        let shared = case.output(&machine.on_threads(3))?;
        case.compare(&alone, &shared)?;
        check(&alone)?;
    }
    Ok(())
}

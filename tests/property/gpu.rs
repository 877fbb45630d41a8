//! The same programs on a GPU. Each case that has kernels also has them checked as SPIR-V, and assembled as PTX.

use crate::{
    for_each_program, generate, kernels, linalg,
    seeds::for_each_seed,
    toyc::{Case, EXECUTABLE, Failure, Mode, Output},
    vulkan::PTXAS,
};
use fastrand::Rng;
use std::sync::atomic::{AtomicU64, Ordering};

pub(crate) const DEVICE: &str = "--device=gpu";

/// Most cases run in the JIT, with `-opt`.
fn mode(seed: u64) -> Mode {
    match seed % 7 {
        3 => Mode::new("gpu-exe", &[DEVICE, "-opt", "-emit=exe", "-o", EXECUTABLE]),
        5 => Mode::new("gpu", &[DEVICE, "-verify-each"]),
        _ => Mode::new("gpu-opt", &[DEVICE, "-opt", "-verify-each"]),
    }
}

fn interpret(case: &Case) -> Result<Output, Failure> {
    case.output(&Mode::new("interp", &["-emit=interp"]))
}

/// Counts the cases that launch a kernel. A small program may have no work for a device.
#[derive(Default)]
struct Tally {
    cases: AtomicU64,
    launching: AtomicU64,
}

impl Tally {
    fn add(&self, case: &Case, mode: &Mode) -> Result<(), Failure> {
        self.cases.fetch_add(1, Ordering::Relaxed);
        if case.launches() > 0 {
            self.launching.fetch_add(1, Ordering::Relaxed);
            check_files(case, mode)?;
        }
        Ok(())
    }

    fn assert_share(&self, percent: u64) {
        let [cases, launching] =
            [&self.cases, &self.launching].map(|count| count.load(Ordering::Relaxed));
        assert!(
            launching >= cases * percent / 100,
            "only {launching} of {cases} cases launched a kernel"
        );
    }
}

fn check_files(case: &Case, run: &Mode) -> Result<(), Failure> {
    let optimize = if run.flags.iter().any(|flag| flag == "-opt") {
        "-opt"
    } else {
        "-opt=0"
    };
    let folder = Mode::new("kernels", &[]);
    let checks = [
        ("spirv", "spirv-val", ["--target-env", "vulkan1.2"]),
        ("ptx", PTXAS, ["-arch", "sm_90"]),
    ];
    for (stage, tool, flags) in checks {
        case.write(&Mode::new(
            &folder.name,
            &[optimize, "-emit", stage, "-o", stage],
        ))?;
        case.tool(&folder, tool, &[&flags[..], &[stage]].concat())?;
    }
    Ok(())
}

fn agree(
    name: &str,
    cases: u64,
    generate: fn(&mut Rng) -> crate::syntax::Program,
    may_stop: bool,
) -> Tally {
    let tally = Tally::default();
    for_each_program(name, cases, generate, |seed, mut case| {
        if may_stop {
            case = case.may_stop();
        }
        case.compare(&interpret(&case)?, &case.output(&mode(seed))?)?;
        tally.add(&case, &mode(seed))
    });
    tally
}

#[test]
fn programs_agree() {
    agree("gpu::programs_agree", 24, generate::program, false).assert_share(70);
}

#[test]
fn gradients_agree() {
    agree("gpu::gradients_agree", 6, generate::gradient_program, false).assert_share(70);
}

/// A program that stops at an error does not say what it has launched.
#[test]
fn faults_agree() {
    agree("gpu::faults_agree", 8, generate::faulty_program, true);
}

fn agrees_on(seed: u64, kernel: &kernels::Kernel) -> Result<(), Failure> {
    let case = Case::new(&kernel.source, &kernel.inputs);
    let (expected, found) = (interpret(&case)?, case.output(&mode(seed))?);
    match kernel.rounded_terms {
        None => case.compare(&expected, &found)?,
        Some(terms) => case.compare_sums(&expected, &found, terms)?,
    }
    if case.launches() == 0 {
        return case.fail("no kernel was launched".to_owned(), String::new());
    }
    check_files(&case, &mode(seed))
}

#[test]
fn large_shapes_agree() {
    for_each_seed("gpu::large_shapes_agree", kernels::KINDS, |seed| {
        agrees_on(seed, &kernels::kernel(seed))
    });
}

#[test]
fn fused_rows_agree() {
    for_each_seed("gpu::fused_rows_agree", 12, |seed| {
        agrees_on(seed, &kernels::chain(seed))
    });
}

#[test]
fn plain_linalg_agrees() {
    let tally = Tally::default();
    for_each_seed("gpu::plain_linalg_agrees", 24, |seed| {
        let check = |program: &linalg::Program| {
            tally.add(&linalg::check_modes(program, [mode(seed)])?, &mode(seed))
        };
        let program = linalg::program(seed);
        check(&program).map_err(|failure| linalg::shrink(program, failure, check))
    });
    tally.assert_share(50);
}

//! The flags. Each is accepted with one dash, as in the tutorial, or with two.

use super::{render::Format, runner::RunnerArgs, words::Words};
use crate::{Chapter, Code, Device, Language, Pipeline, Stage};
use clap::{
    Arg, ArgAction, ColorChoice, CommandFactory, FromArgMatches, Parser, ValueEnum,
    builder::BoolishValueParser,
    error::{ContextKind, ContextValue, ErrorKind},
    parser::ValueSource,
};
use std::{
    env,
    ffi::OsString,
    io::{self, IsTerminal},
    path::PathBuf,
};

const EXAMPLES: &str = "\
Examples:
  toyc hello.toy                         run a program
  toyc hello.toy -emit=mlir -opt         show it after inlining, shape inference and folding
  toyc hello.toy -emit=exe -opt -o hi    build an executable
  toyc kernels.toy -emit=shared -opt     build libkernels.so; -emit=header gives kernels.h
  toyc hello.toy -emit=html -opt         write hello.html, which shows every pass
  toyc --chapter 3 a.toy -emit=mlir -opt behave as the tutorial's chapter 3
  toyc a.toy -inline -canonicalize       run passes by name, as mlir-opt does, and print the IR
  toyc --format *.toy                    tidy the layout of these files
  toyc --explain E0032                   explain an error

As in mlir-opt, there are -split-input-file, -verify-diagnostics, -allow-unregistered-dialect,
-emit-bytecode, -run-reproducer, and MLIR's own flags: -mlir-print-debuginfo, -mlir-print-op-generic,
-mlir-print-ir-after-all, -mlir-print-ir-before=PASS, -mlir-timing and the rest of -mlir-*.

Every flag works with one dash or two, and a switch takes =0 or =1. The exit code is 1 for a faulty
program, and 2 for a faulty command line. TOY_NUM_THREADS sets how many threads a program uses,
and TOY_MAX_CPU=x86-64 or x86-64-v3 keeps a compiled file from its newer versions.";

/// The flags that ask for something to be compiled.
const COMPILING: [&str; 4] = ["emit", "opt", "output", "language"];

/// The compiler of MLIR's Toy tutorial
#[derive(Parser)]
#[command(name = "toyc", bin_name = "toyc", after_help = EXAMPLES, args_override_self = true, max_term_width = 100)]
pub(super) struct Args {
    /// The program (.toy, .mlir, .mlirbc, .ll or .bc; - is the standard input), and any objects and
    /// libraries to link it with
    #[arg(value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,

    /// What to make of the program [default: jit]
    #[arg(long, value_name = "STAGE")]
    pub(super) emit: Option<Stage>,

    /// Optimise
    #[arg(long)]
    pub(super) opt: bool,

    /// Where to write the result; - is the standard output
    #[arg(short = 'o', value_name = "FILE")]
    pub(super) output: Option<PathBuf>,

    /// The program's language, whatever its extension
    #[arg(short = 'x', value_name = "LANGUAGE")]
    pub(super) language: Option<Language>,

    /// Behave as the compiler of this chapter of the tutorial, 1 to 7
    #[arg(long, value_name = "N")]
    pub(super) chapter: Option<Chapter>,

    /// Make line tables for a debugger
    #[arg(short = 'g', help_heading = "Machine code")]
    pub(super) debug_info: bool,

    /// The processor, or native [default: this machine's for the JIT; for a file any, with -opt's hot
    /// code also in versions for AVX2 and AVX-512]
    #[arg(long, value_name = "NAME", help_heading = "Machine code")]
    pub(super) mcpu: Option<String>,

    /// The target, such as aarch64-linux-gnu or riscv64-linux-gnu
    #[arg(long, value_name = "TRIPLE", help_heading = "Machine code")]
    pub(super) target: Option<String>,

    /// Take extern functions from this shared library
    #[arg(long, value_name = "LIBRARY", help_heading = "Machine code")]
    pub(super) load: Vec<PathBuf>,

    /// Link with this library
    #[arg(short = 'l', value_name = "NAME", help_heading = "Machine code")]
    pub(super) libraries: Vec<String>,

    /// Look for such libraries in this folder
    #[arg(short = 'L', value_name = "FOLDER", help_heading = "Machine code")]
    pub(super) folders: Vec<PathBuf>,

    /// Where tensors are computed: cpu, gpu, or gpu:N for one that --list-devices shows [default: cpu]
    #[arg(long, value_name = "DEVICE", help_heading = "GPUs")]
    pub(super) device: Option<Device>,

    /// List Vulkan's devices, hardware first, and stop
    #[arg(long, help_heading = "GPUs")]
    pub(super) list_devices: bool,

    /// Run these passes in place of the default ones: 'builtin.module(PASS,...)'
    #[arg(long, value_name = "PIPELINE", help_heading = "Passes")]
    pub(super) pass_pipeline: Option<Pipeline>,

    /// Add passes after one of the default ones: 'PASS:PASS,...'
    #[arg(long, value_name = "PASS:PIPELINE", value_parser = parse_addition, help_heading = "Passes")]
    pub(super) run_after: Vec<(String, Pipeline)>,

    /// Print the passes that would run, and stop
    #[arg(long, help_heading = "Passes")]
    pub(super) print_pipeline: bool,

    /// Describe toyc's own passes, and stop
    #[arg(long, help_heading = "Passes")]
    pub(super) list_passes: bool,

    /// Add the rewrite rules in this .pdll file, or in compiled PDL in a .mlir file
    #[arg(long, value_name = "FILE", help_heading = "Passes")]
    pub(super) patterns: Vec<PathBuf>,

    /// Apply this transform-dialect script to the program's linalg, and go on
    #[arg(long, value_name = "FILE", help_heading = "Passes")]
    pub(super) schedule: Option<PathBuf>,

    /// Look for the files that PDLL includes in this folder
    #[arg(short = 'I', value_name = "FOLDER", help_heading = "Passes")]
    pub(super) include_folders: Vec<PathBuf>,

    /// Say why each tensor was stored or fused, and how each loop nest was optimised
    #[arg(long, help_heading = "Passes")]
    pub(super) remarks: bool,

    /// Run MLIR's verifier after each pass, even on Toy source
    #[arg(long, help_heading = "Passes")]
    pub(super) verify_each: bool,

    /// Accept operations of unknown dialects
    #[arg(
        long,
        help_heading = "Passes",
        hide_short_help = true,
        hide_long_help = true
    )]
    pub(super) allow_unregistered_dialect: bool,

    /// Compile each part between lines of '// -----' on its own
    #[arg(
        long,
        help_heading = "Passes",
        hide_short_help = true,
        hide_long_help = true
    )]
    pub(super) split_input_file: bool,

    /// Succeed if the diagnostics are those that 'expected-error' comments name
    #[arg(
        long,
        help_heading = "Passes",
        hide_short_help = true,
        hide_long_help = true
    )]
    pub(super) verify_diagnostics: bool,

    /// Write MLIR as bytecode
    #[arg(
        long,
        help_heading = "Passes",
        hide_short_help = true,
        hide_long_help = true
    )]
    pub(super) emit_bytecode: bool,

    /// Run the passes that a crash reproducer names
    #[arg(
        long,
        help_heading = "Passes",
        hide_short_help = true,
        hide_long_help = true
    )]
    pub(super) run_reproducer: bool,

    /// Only a build of MLIR with assertions has this
    #[arg(long, hide = true, alias = "debug-only", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    pub(super) debug: Option<String>,

    /// Explain an error code, with a wrong and a right program
    #[arg(long, value_name = "CODE", help_heading = "Errors")]
    pub(super) explain: Option<Code>,

    /// How errors are written
    #[arg(
        long,
        value_name = "FORMAT",
        default_value = "human",
        help_heading = "Errors"
    )]
    error_format: ErrorFormat,

    /// When errors have colour; auto follows the terminal and NO_COLOR
    #[arg(
        long,
        value_name = "WHEN",
        default_value = "auto",
        help_heading = "Errors"
    )]
    color: ColorChoice,

    /// Tidy the layout of each FILE, in place, or of the standard input
    #[arg(long = "format", conflicts_with_all = COMPILING, help_heading = "Editors")]
    pub(super) formats: bool,

    /// As --format, but only list the files that would change, and fail if there are any
    #[arg(long, conflicts_with_all = COMPILING, help_heading = "Editors")]
    pub(super) check: bool,

    /// Be a language server, on the standard input and output
    #[arg(long, conflicts_with_all = COMPILING, conflicts_with_all = ["files", "formats", "check"], help_heading = "Editors")]
    pub(super) lsp: bool,

    /// Some editors add this when they start a server
    #[arg(long, hide = true, requires = "lsp")]
    stdio: bool,

    /// Print the man page, or a shell's completions
    #[arg(long, hide = true)]
    pub(super) generate: Option<Generated>,

    #[command(flatten)]
    pub(super) runner: RunnerArgs,

    /// The name by which the command was started.
    #[arg(skip)]
    pub(super) called: Option<PathBuf>,

    /// Whether `--verify-each=0` was given.
    #[arg(skip)]
    pub(super) skips_verifier: bool,

    /// The passes that were named as flags.
    #[arg(skip)]
    pub(super) passes: Pipeline,

    /// The flags that MLIR itself is to parse.
    #[arg(skip)]
    pub(super) mlir_flags: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum ErrorFormat {
    Human,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Generated {
    Man,
    Bash,
    Zsh,
    Fish,
}

impl Args {
    pub(super) fn describe() -> clap::Command {
        let version = format!(
            "{} (LLVM {})",
            env!("CARGO_PKG_VERSION"),
            crate::llvm_version()
        );
        Self::command().version(&*version.leak())
    }

    pub(super) fn read(words: impl Iterator<Item = OsString>) -> Result<Self, clap::Error> {
        let command = Self::describe().mut_args(allow_value_on_switch);
        let words = Words::sort(words, &command);
        let called = words.own.first().map(PathBuf::from);
        let help = if words.own.iter().any(|word| word == "-h") {
            "-h"
        } else {
            "--help"
        };
        let matches = match command.try_get_matches_from(words.own) {
            // The help says once that switches take values, and not at each.
            Err(error) if error.kind() == ErrorKind::DisplayHelp => {
                Self::describe().try_get_matches_from(["toyc", help])
            }
            Err(mut error) if error.kind() == ErrorKind::UnknownArgument => {
                let tip = "a pass can be a flag too: `--list-passes` shows toyc's, and `mlir-opt --help` MLIR's";
                error.insert(
                    ContextKind::Suggested,
                    ContextValue::StyledStrs(vec![tip.into()]),
                );
                Err(error)
            }
            outcome => outcome,
        }?;
        let mut args = Self::from_arg_matches(&matches)?;
        args.skips_verifier = !args.verify_each
            && matches.value_source("verify_each") == Some(ValueSource::CommandLine);
        args.called = called;
        args.passes = words.passes;
        args.mlir_flags = words.for_mlir;
        Ok(args)
    }

    pub(super) fn format(&self) -> Format {
        let wants_color = || {
            env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
                && env::var_os("TERM").is_none_or(|term| term != "dumb")
        };
        match (self.error_format, self.color) {
            (ErrorFormat::Json, _) => Format::Json,
            (_, ColorChoice::Auto) => Format::Human {
                color: io::stderr().is_terminal() && wants_color(),
            },
            (_, choice) => Format::Human {
                color: choice == ColorChoice::Always,
            },
        }
    }
}

/// LLVM's tools take `-opt=1` and `-verify-each=false`.
fn allow_value_on_switch(arg: Arg) -> Arg {
    if !matches!(arg.get_action(), ArgAction::SetTrue) {
        return arg;
    }
    arg.action(ArgAction::Set)
        .value_parser(BoolishValueParser::new())
        .value_name("BOOL")
        .num_args(0..=1)
        .require_equals(true)
        .required(false)
        .default_value("false")
        .default_missing_value("true")
}

/// `PASS:PIPELINE`, where the pipeline may be a bare list.
fn parse_addition(text: &str) -> Result<(String, Pipeline), String> {
    const FORM: &str = "it has the form `toy-inline:canonicalize,cse`";
    let (place, passes) = text.split_once(':').ok_or(FORM)?;
    let passes: Pipeline = passes
        .parse()
        .or_else(|_| format!("builtin.module({passes})").parse())?;
    if place.trim().is_empty() || passes == Pipeline::default() {
        return Err(FORM.to_owned());
    }
    Ok((place.trim().to_owned(), passes))
}

//! The flags. Each is accepted with one dash, as in the tutorial, or with two.

use super::render::Format;
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, ValueEnum};
use std::{
    env,
    ffi::OsString,
    io::{self, IsTerminal},
    path::PathBuf,
};
use toyc::{Chapter, Code, Language, Pipeline, Stage};

const EXAMPLES: &str = "\
Examples:
  toyc hello.toy                         run a program
  toyc hello.toy -emit=mlir -opt         show it after inlining, shape inference and folding
  toyc hello.toy -emit=exe -opt -o hi    build an executable
  toyc kernels.toy -emit=shared -opt     build libkernels.so; -emit=header gives kernels.h
  toyc hello.toy -emit=html -opt         write hello.html, which shows every pass
  toyc --chapter 3 a.toy -emit=mlir -opt behave as the tutorial's chapter 3
  toyc --explain E0032                   explain an error

Every flag works with one dash or two. The exit code is 1 for a faulty program, and 2 for a faulty
command line. TOY_NUM_THREADS sets how many threads a compiled program uses.";

/// The compiler of MLIR's Toy tutorial
#[derive(Parser)]
#[command(name = "toyc", bin_name = "toyc", after_help = EXAMPLES, args_override_self = true, max_term_width = 100)]
pub(super) struct Args {
    /// The program (.toy, .mlir, .ll or .bc; - is the standard input), and any objects and
    /// libraries to link it with
    #[arg(value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,

    /// What to make of the program [default: jit]
    #[arg(long, value_name = "STAGE")]
    pub(super) emit: Option<Stage>,

    /// Optimise
    #[arg(long, num_args = 0..=1, require_equals = true, default_value_t = false, default_missing_value = "true")]
    #[arg(
        hide_default_value = true,
        hide_possible_values = true,
        value_name = "BOOL"
    )]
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

    /// The processor, or native [default: this machine's for the JIT, and else the baseline]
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

    /// Run these passes in place of the default ones: 'builtin.module(PASS,...)'
    #[arg(long, value_name = "PIPELINE", help_heading = "Passes")]
    pub(super) pass_pipeline: Option<Pipeline>,

    /// Print the passes that would run, and stop
    #[arg(long, help_heading = "Passes")]
    pub(super) print_pipeline: bool,

    /// Describe toyc's own passes, and stop
    #[arg(long, help_heading = "Passes")]
    pub(super) list_passes: bool,

    /// Add the rewrite rules in this .pdll file, or in compiled PDL in a .mlir file
    #[arg(long, value_name = "FILE", help_heading = "Passes")]
    pub(super) patterns: Vec<PathBuf>,

    /// Print each operation's location
    #[arg(long, help_heading = "Passes")]
    pub(super) mlir_print_debuginfo: bool,

    /// Print operations in the generic form
    #[arg(long, help_heading = "Passes")]
    pub(super) mlir_print_op_generic: bool,

    /// Print the IR before each pass, to standard error
    #[arg(long, help_heading = "Passes")]
    pub(super) mlir_print_ir_before_all: bool,

    /// Print the IR after each pass, to standard error
    #[arg(long, help_heading = "Passes")]
    pub(super) mlir_print_ir_after_all: bool,

    /// Print how long each pass took, to standard error
    #[arg(long, help_heading = "Passes")]
    pub(super) mlir_timing: bool,

    /// Run MLIR's verifier after each pass, even on Toy source
    #[arg(long, help_heading = "Passes")]
    pub(super) verify_each: bool,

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

    /// Print the man page, or a shell's completions
    #[arg(long, hide = true)]
    pub(super) generate: Option<Generated>,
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
            toyc::llvm_version()
        );
        Self::command().version(&*version.leak())
    }

    pub(super) fn read() -> Result<Self, clap::Error> {
        let mut is_flag = true;
        let arguments = env::args_os().map(|argument| {
            is_flag &= argument != "--";
            if is_flag { respell(argument) } else { argument }
        });
        Self::from_arg_matches(&Self::describe().try_get_matches_from(arguments)?)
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

/// Gives a word two dashes, and a letter one. Only `-l` and `-L` may touch their values, as they do
/// for `cc`; so a slip such as `-optt` is an error, and not `-o ptt`.
fn respell(argument: OsString) -> OsString {
    use std::os::unix::ffi::{OsStrExt, OsStringExt};
    let Some(flag) = argument.as_bytes().strip_prefix(b"-") else {
        return argument;
    };
    let (has_two, flag) = flag
        .strip_prefix(b"-")
        .map_or((false, flag), |flag| (true, flag));
    let dashes: &[u8] = match flag.split(|&byte| byte == b'=').next().unwrap_or_default() {
        [] => return argument,
        b"load" | b"list-passes" => b"--",
        [_] => b"-",
        [b'l' | b'L', ..] if !has_two => b"-",
        _ => b"--",
    };
    OsString::from_vec([dashes, flag].concat())
}

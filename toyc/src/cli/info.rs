//! The flags that print something about toyc itself.

use super::args::{Args, Generated};
use crate::{Device, Error};
use clap_complete::Shell;
use std::fmt::Write;

/// The text that the flags ask for, if they ask for any.
pub(super) fn requested(args: &Args) -> Option<Result<Vec<u8>, Error>> {
    if args.list_devices {
        return Some(Device::list().map(String::into_bytes));
    }
    let explanation = args.explain.map(|code| code.explanation().into());
    explanation
        .or_else(|| args.list_passes.then(passes))
        .or_else(|| args.generate.map(generate))
        .map(Ok)
}

fn passes() -> Vec<u8> {
    let mut text = String::new();
    for pass in crate::passes() {
        _ = writeln!(text, "{}\n    {}", pass.name, pass.summary);
        for (option, meaning) in pass.options {
            _ = writeln!(text, "    {{{option}}}: {meaning}");
        }
    }
    (text + "\nMLIR's own passes can be named too; `mlir-opt --help` lists them.\n").into_bytes()
}

fn generate(what: Generated) -> Vec<u8> {
    let mut text = Vec::new();
    let shell = match what {
        Generated::Bash => Shell::Bash,
        Generated::Zsh => Shell::Zsh,
        Generated::Fish => Shell::Fish,
        Generated::Man => {
            clap_mangen::Man::new(Args::describe())
                .render(&mut text)
                .expect("a vector takes any write");
            return text;
        }
    };
    clap_complete::generate(shell, &mut Args::describe(), "toyc", &mut text);
    text
}

//! Sorts the words of the command line: toyc's own flags and files, MLIR's flags, and names of passes.

use crate::Pipeline;
use std::{
    ffi::OsString,
    os::unix::ffi::{OsStrExt, OsStringExt},
};
use toy_mlir::tool;

#[derive(Default)]
pub(super) struct Words {
    /// For clap, spelt as it wants them.
    pub(super) own: Vec<OsString>,
    pub(super) for_mlir: Vec<String>,
    pub(super) passes: Pipeline,
}

impl Words {
    pub(super) fn sort(
        mut arguments: impl Iterator<Item = OsString>,
        command: &clap::Command,
    ) -> Self {
        let is_own = |name: &str| {
            name.len() == 1
                || matches!(name, "help" | "version")
                || command
                    .get_arguments()
                    .any(|arg| arg.get_long() == Some(name))
        };
        let mut words = Self::default();
        words.own.extend(arguments.next());
        while let Some(argument) = arguments.next() {
            if argument == "--" {
                words.own.push(argument);
                words.own.extend(arguments);
                break;
            }
            match as_flag(&argument).filter(|&(name, _)| !is_own(name)) {
                Some((name, value)) if name.starts_with("mlir-") => {
                    register_passes();
                    let mut value = value.map(str::to_owned);
                    if value.is_none() && tool::needs_value(name) {
                        value = arguments
                            .next()
                            .map(|next| next.to_string_lossy().into_owned());
                    }
                    words.for_mlir.push(
                        value.map_or(format!("--{name}"), |value| format!("--{name}={value}")),
                    );
                }
                Some((name, options)) if is_pass(name) => {
                    words.passes.add(with_options(name, options))
                }
                Some(_) | None => words.own.push(respell(argument, is_own)),
            }
        }
        words
    }
}

/// The name and the value in `-name=value` or `--name`.
fn as_flag(argument: &OsString) -> Option<(&str, Option<&str>)> {
    let flag = argument.to_str()?.strip_prefix('-')?;
    let flag = flag.strip_prefix('-').unwrap_or(flag);
    Some(
        flag.split_once('=')
            .map_or((flag, None), |(name, value)| (name, Some(value))),
    )
}

fn register_passes() {
    for pass in toy_dialect::passes::ALL.iter().chain(toy_lower::PASSES) {
        pass.register();
    }
}

fn is_pass(name: &str) -> bool {
    register_passes();
    tool::is_pass(name)
}

/// `-affine-loop-tile=tile-size=4` is `affine-loop-tile{tile-size=4}`.
fn with_options(pass: &str, options: Option<&str>) -> String {
    match options {
        None | Some("") => pass.to_owned(),
        Some(options) if options.starts_with('{') => format!("{pass}{options}"),
        Some(options) => format!("{pass}{{{options}}}"),
    }
}

/// Gives a word two dashes, and a letter one. Only `-l`, `-L` and `-I` may touch their values, as they do
/// for `cc`; so a slip such as `-optt` is an error, and not `-o ptt`.
fn respell(argument: OsString, is_own: impl Fn(&str) -> bool) -> OsString {
    let Some(flag) = argument.as_bytes().strip_prefix(b"-") else {
        return argument;
    };
    let (has_two, flag) = flag
        .strip_prefix(b"-")
        .map_or((false, flag), |flag| (true, flag));
    let dashes: &[u8] = match flag.split(|&byte| byte == b'=').next().unwrap_or_default() {
        [] => return argument,
        [_] => b"-",
        name if str::from_utf8(name).is_ok_and(is_own) => b"--",
        [b'l' | b'L' | b'I', ..] if !has_two => b"-",
        _ => b"--",
    };
    OsString::from_vec([dashes, flag].concat())
}

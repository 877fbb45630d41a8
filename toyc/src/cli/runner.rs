//! The flags that come from `mlir-runner`.

use crate::{EntryResult, Options};
use clap::ValueEnum;
use std::path::PathBuf;

const LEVELS: [&str; 4] = ["level_0", "level_1", "level_2", "level_3"];

#[derive(clap::Args)]
#[command(next_help_heading = "As in mlir-runner")]
pub(super) struct RunnerArgs {
    /// Start an MLIR program at this function [default: main]
    #[arg(short = 'e', value_name = "NAME")]
    entry: Option<String>,

    /// Expect this result of that function, and print it
    #[arg(long, value_name = "TYPE")]
    entry_point_result: Option<ResultType>,

    /// Load these libraries, as -load does
    #[arg(long, value_name = "LIBRARY,...", value_delimiter = ',', value_parser = clap::builder::OsStringValueParser::new())]
    shared_libs: Vec<std::ffi::OsString>,

    #[arg(long = "O0", hide = true, overrides_with_all = LEVELS)]
    level_0: bool,

    #[arg(long = "O1", hide = true, overrides_with_all = LEVELS)]
    level_1: bool,

    #[arg(long = "O2", hide = true, overrides_with_all = LEVELS)]
    level_2: bool,

    /// The same as -opt, and so are -O1 and -O2; -O0 is the default
    #[arg(long = "O3", overrides_with_all = LEVELS)]
    level_3: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum ResultType {
    F32,
    I32,
    I64,
    Void,
}

impl RunnerArgs {
    pub(super) fn optimizes(&self) -> bool {
        self.level_1 || self.level_2 || self.level_3
    }

    /// Adds to what the other flags have set.
    pub(super) fn apply(self, options: &mut Options) {
        options.entry = self.entry;
        options.entry_result = self.entry_point_result.map(|ty| match ty {
            ResultType::F32 => EntryResult::F32,
            ResultType::I32 => EntryResult::I32,
            ResultType::I64 => EntryResult::I64,
            ResultType::Void => EntryResult::Void,
        });
        // A script that joins a list may leave an empty item.
        for library in self.shared_libs.iter().filter(|path| !path.is_empty()) {
            options.load.push(PathBuf::from(library));
            options.linker.files.push(PathBuf::from(library));
        }
    }
}

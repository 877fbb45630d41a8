//! A temporary folder in which to run the system's tools.

use crate::Error;
use crate::signals::Delay;
use std::{
    fs::{self, File},
    path::PathBuf,
    process::{Command, Stdio},
};
use tempfile::TempDir;

/// Nothing of it is left behind, even by Ctrl-C.
pub(crate) struct Scratch {
    // Fields are dropped in order, and the interrupt must come last.
    folder: TempDir,
    delay: Delay,
}

impl Scratch {
    pub(crate) fn new() -> Result<Self, Error> {
        let delay = Delay::begin();
        let folder = TempDir::with_prefix("toyc-")?;
        Ok(Self { folder, delay })
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf, Error> {
        fs::write(self.path(name), contents)?;
        Ok(self.path(name))
    }

    pub(crate) fn read(&self, name: &str) -> Result<Vec<u8>, Error> {
        Ok(fs::read(self.path(name))?)
    }

    fn read_text(&self, name: &str) -> Result<String, Error> {
        Ok(String::from_utf8_lossy(&self.read(name)?).into_owned())
    }

    /// Runs a tool, with its own temporary files in this folder too. Returns what it prints.
    pub(crate) fn run(&self, command: &mut Command) -> Result<String, Error> {
        let tool = command.get_program().to_string_lossy().into_owned();
        command
            .env("LC_ALL", "C")
            .env("TMPDIR", self.folder.path())
            .stdin(Stdio::null())
            .stdout(File::create(self.path("printed"))?)
            .stderr(File::create(self.path("errors"))?);
        match self.delay.run(command) {
            Ok(status) if status.success() => return self.read_text("printed"),
            Ok(_) => {}
            Err(cause) => return Err(Error::MissingTool { tool, cause }),
        }
        let output = self.read_text("errors")?;
        let mut missing: Vec<_> = output
            .lines()
            .filter_map(undefined_name)
            .map(str::to_owned)
            .collect();
        missing.sort();
        missing.dedup();
        Err(if missing.is_empty() {
            Error::Tool { tool, output }
        } else {
            Error::MissingSymbols(missing)
        })
    }
}

/// The symbol that a line from the linker says is missing.
fn undefined_name(line: &str) -> Option<&str> {
    const WORDINGS: [&str; 4] = [
        "undefined reference to symbol ",
        "undefined reference to ",
        "undefined symbol: ",
        "undefined hidden symbol: ",
    ];
    let (_, rest) = WORDINGS
        .iter()
        .find_map(|wording| line.split_once(wording))?;
    let name = match rest.strip_prefix(['`', '\'']) {
        Some(quoted) => quoted.split('\'').next()?,
        None => rest,
    };
    // A version may follow, as in `cos@@GLIBC_2.2.5`.
    name.split('@').next()
}

#[cfg(test)]
mod tests {
    use super::undefined_name;

    #[test]
    fn a_missing_name_is_found_in_each_linkers_words() {
        for line in [
            "p.o:(.text+0x5): undefined reference to `cos'",
            "/usr/bin/ld: p.o: undefined reference to symbol 'cos'",
            "/usr/bin/ld: p.o: undefined reference to symbol 'cos@@GLIBC_2.2.5'",
            "p.o:p.c:function main: error: undefined reference to 'cos', version 'V1'",
            "ld.lld: error: undefined symbol: cos",
        ] {
            assert_eq!(undefined_name(line), Some("cos"), "{line}");
        }
        assert_eq!(
            undefined_name("collect2: error: ld returned 1 exit status"),
            None
        );
    }
}

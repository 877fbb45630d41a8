//! Links in the helpers of MLIR's runner libraries, such as `printMemrefF32`, where nothing else has them.

use crate::{Error, exports, scratch::Scratch};
use std::{path::PathBuf, process::Command};
use toy_runtime::runner;

const OBJECT: &str = "mlir_runner.o";

/// The helpers that an object calls and does not define.
pub(crate) fn called_by(object: &[u8]) -> Result<Vec<String>, Error> {
    let imports = exports::imports(object)?;
    let called = runner::symbols().filter(|(name, _)| imports.contains(*name));
    Ok(called.map(|(name, _)| name.to_owned()).collect())
}

/// An object with all of them, for an archive. They are weak, so a program's own take their place.
pub(crate) fn write_all(scratch: &Scratch) -> Result<PathBuf, Error> {
    scratch.write(OBJECT, runner::OBJECT)
}

/// Runs a link, and runs it again with the helpers that it finds missing. To offer it all of them would
/// hide those of a shared library. `wanted` are known to be missing from the start.
pub(crate) fn link(scratch: &Scratch, cc: &Command, mut wanted: Vec<String>) -> Result<(), Error> {
    loop {
        let mut attempt = Command::new(cc.get_program());
        attempt.args(cc.get_args());
        if !wanted.is_empty() {
            attempt.arg(write_only(scratch, &wanted)?);
        }
        let missing = match scratch.run(&mut attempt) {
            Err(Error::MissingSymbols(missing)) => missing,
            outcome => return outcome.map(drop),
        };
        let count = wanted.len();
        for name in &missing {
            if runner::find(name).is_some() && !wanted.contains(name) {
                wanted.push(name.clone());
            }
        }
        if wanted.len() == count {
            return Err(Error::MissingSymbols(missing));
        }
    }
}

fn write_only(scratch: &Scratch, names: &[String]) -> Result<PathBuf, Error> {
    let object = write_all(scratch)?;
    let mut objcopy = Command::new("objcopy");
    for name in names {
        objcopy.arg("--keep-global-symbol").arg(name);
    }
    scratch.run(objcopy.arg(&object))?;
    Ok(object)
}

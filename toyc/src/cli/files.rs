//! Reading the program, and writing the result so that no file is ever left half written.

use crate::{Code, Diagnostic, Error};
use std::{
    fs::{self, File, Permissions},
    io::{self, IsTerminal, Read, Write},
    os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt},
    path::{Path, PathBuf},
};
use toy_ast::limits::MAX_SOURCE_BYTES;
use toy_lower::signals::Delay;

/// As Linux counts them.
const MOST_LINKS: usize = 40;

/// The system's words for an error, without its number.
pub(super) fn words(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error")
        .next()
        .unwrap_or_default()
        .to_owned()
}

/// A file's bytes, or the standard input's for `-`. It stops just past the limit on source files.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| {
        source
            .take(MAX_SOURCE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
    };
    let outcome = if path == Path::new("-") {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    outcome.map_err(|cause| {
        let (cause, help) = if cause.kind() == io::ErrorKind::IsADirectory {
            ("it is a folder".to_owned(), "name a file in it")
        } else if cause.kind() == io::ErrorKind::NotFound {
            (
                "there is no such file".to_owned(),
                "check the name; paths start from the working directory",
            )
        } else {
            (words(&cause), "check that the file can be read")
        };
        Diagnostic::error(
            Code::CannotRead,
            format!("cannot read '{}': {cause}", path.display()),
        )
        .with_help(help)
    })?;
    Ok(bytes)
}

pub(super) fn cannot_write(title: String) -> Diagnostic {
    Diagnostic::error(Code::CannotWrite, title)
        .with_help("check that the place exists, can be written to, and has room")
}

pub(super) enum Destination {
    Stdout,
    Stderr,
    File(PathBuf),
}

impl Destination {
    /// Refuses a file that is one of the inputs, under any name.
    pub(super) fn spare<'a>(
        &self,
        mut inputs: impl Iterator<Item = &'a PathBuf>,
    ) -> Result<(), Error> {
        let Self::File(output) = self else {
            return Ok(());
        };
        let identity = |path: &Path| {
            let path = if path == Path::new("-") {
                Path::new("/dev/stdin")
            } else {
                path
            };
            fs::metadata(path)
                .ok()
                .filter(|file| file.is_file())
                .map(|file| (file.dev(), file.ino()))
        };
        if identity(output)
            .is_some_and(|output| inputs.any(|input| identity(input) == Some(output)))
        {
            let title = format!(
                "the output would overwrite the input, '{}'",
                output.display()
            );
            return Err(Error::Usage(
                Diagnostic::error(Code::CannotWrite, title)
                    .with_help("name another file for the output")
                    .into(),
            ));
        }
        Ok(())
    }

    pub(super) fn is_terminal(&self) -> bool {
        match self {
            Self::Stdout => io::stdout().is_terminal(),
            Self::Stderr => io::stderr().is_terminal(),
            Self::File(path) => {
                let is_device =
                    fs::metadata(path).is_ok_and(|file| file.file_type().is_char_device());
                is_device
                    && File::options()
                        .write(true)
                        .open(path)
                        .is_ok_and(|file| file.is_terminal())
            }
        }
    }

    pub(super) fn write(&self, bytes: &[u8], executable: bool) -> Result<(), Error> {
        let (outcome, name) = match self {
            Self::Stdout => (
                io::stdout()
                    .write_all(bytes)
                    .and_then(|()| io::stdout().flush()),
                "the standard output".to_owned(),
            ),
            Self::Stderr => (
                io::stderr().write_all(bytes),
                "the standard error".to_owned(),
            ),
            Self::File(path) => (
                write_file(path, bytes, executable),
                format!("'{}'", path.display()),
            ),
        };
        outcome.map_err(|cause| {
            if cause.kind() == io::ErrorKind::BrokenPipe {
                Error::Output(cause)
            } else {
                cannot_write(format!("cannot write {name}: {}", words(&cause))).into()
            }
        })
    }
}

/// A regular file is replaced in one step, by a new one made beside it. Anything else is written to.
fn write_file(path: &Path, bytes: &[u8], executable: bool) -> io::Result<()> {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        // A link such as /dev/stdout leads to something that is open already, and must stay.
        let is_open = target.starts_with("/proc") || target.starts_with("/dev/fd");
        if is_open
            || fs::symlink_metadata(&target).is_ok_and(|file| !file.is_file() && !file.is_symlink())
        {
            return File::options().append(true).open(path)?.write_all(bytes);
        }
        match fs::read_link(&target) {
            Ok(next) => target.set_file_name(next),
            Err(_) => return replace(&target, bytes, executable),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn replace(path: &Path, bytes: &[u8], executable: bool) -> io::Result<()> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    let mode = Permissions::from_mode(if executable { 0o777 } else { 0o666 });
    let _interrupts = Delay::begin();
    let mut new = tempfile::Builder::new()
        .prefix(".toyc-")
        .permissions(mode)
        .tempfile_in(folder)?;
    if let Ok(old) = fs::metadata(path)
        && !executable
    {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.write_all(bytes)?;
    new.persist(path)?;
    Ok(())
}

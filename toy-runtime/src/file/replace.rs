//! Writing a file so that a failure leaves an older one whole.

use core::ffi::{CStr, c_int};
use core::fmt::{self, Write};
use core::mem::ManuallyDrop;
use core::sync::atomic::{AtomicU32, Ordering};

use super::{Errno, File, Metadata, call};
use crate::sys;
use crate::text::Text;

type Path = Text<{ sys::PATH_MAX }>;

const STDOUT: c_int = 1;
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Makes `parts` the contents of the file at `path`.
///
/// A regular file is written under another name and then renamed. A device or a pipe cannot be
/// replaced, and is written to directly.
///
/// After a failure `SIGXFSZ` stays blocked: one may be pending, and the caller is about to exit.
pub(crate) fn write_whole(path: &CStr, parts: &[&[u8]]) -> Result<(), Errno> {
    let signals = sys::BlockedSignals::file_size_limit();
    match Metadata::of_path(path) {
        Ok(old) => overwrite(path, &old, parts)?,
        Err(Errno(sys::ENOENT)) => replace(&follow_links(path)?, None, parts)?,
        Err(error) => return Err(error),
    }
    signals.restore();
    Ok(())
}

fn overwrite(path: &CStr, old: &Metadata, parts: &[&[u8]]) -> Result<(), Errno> {
    let is_old = |file: Result<Metadata, Errno>| file.is_ok_and(|file| file.is_same_file(old));
    if is_old(Metadata::of_descriptor(STDOUT)) {
        // `/dev/stdout`, wherever it leads: stay in order with what was printed.
        sys::flush_stdout();
        return ManuallyDrop::new(File(STDOUT)).write(parts);
    }
    if old.is_regular() {
        // Renaming would get around the protection of a read-only file.
        File::open(path, sys::O_WRONLY)?;
        let target = follow_links(path)?;
        // A link in `/dev/fd` can lead to a file that has no name to replace.
        if is_old(Metadata::of_path(target.as_c_str())) {
            return replace(&target, Some(old), parts);
        }
    }
    let file = File::open(path, sys::O_WRONLY | sys::O_TRUNC)?;
    file.write(parts)?;
    file.close()
}

fn replace(target: &Path, old: Option<&Metadata>, parts: &[&[u8]]) -> Result<(), Errno> {
    let (temporary, file) = create_beside(target)?;
    if let Some(Metadata(old)) = old {
        // Not every user may give a file away, and not every file system has modes.
        sys::fchown(file.0, old.user, old.group);
        sys::fchmod(file.0, u32::from(old.mode) & 0o777);
    }
    let (from, to) = (temporary.as_c_str().as_ptr(), target.as_c_str().as_ptr());
    let result = file
        .write(parts)
        .and_then(|()| file.close())
        .and_then(|()| {
            // SAFETY: both paths are C strings.
            call(|| unsafe { sys::rename(from, to) } as isize).map(drop)
        });
    if result.is_err() {
        // SAFETY: the path is a C string.
        unsafe { sys::unlink(from) };
    }
    result
}

/// Creates a file with an unused name in the folder of `target`.
fn create_beside(target: &Path) -> Result<(Path, File), Errno> {
    static SERIAL: AtomicU32 = AtomicU32::new(0);
    loop {
        let serial = SERIAL.fetch_add(1, Ordering::Relaxed);
        let mut path = Path::new();
        path.push(folder_of(target)).map_err(too_long)?;
        write!(path, ".toy-{}-{serial}.tmp", sys::getpid()).map_err(too_long)?;
        match File::open(path.as_c_str(), sys::O_WRONLY | sys::O_CREAT | sys::O_EXCL) {
            Err(Errno(sys::EEXIST)) => {}
            file => return Ok((path, file?)),
        }
    }
}

/// Where `path` leads, even if no file is there yet.
fn follow_links(path: &CStr) -> Result<Path, Errno> {
    let mut current = Path::new();
    current.push(path.to_bytes()).map_err(too_long)?;
    for _ in 0..=MOST_LINKS {
        let mut buffer = [0u8; sys::PATH_MAX];
        let (link, out) = (current.as_c_str().as_ptr(), buffer.as_mut_ptr().cast());
        // SAFETY: the path is a C string, and the size is the buffer's.
        let Ok(len) = call(|| unsafe { sys::readlink(link, out, sys::PATH_MAX) }) else {
            return Ok(current);
        };
        let mut next = Path::new();
        if buffer[0] != b'/' {
            next.push(folder_of(&current)).map_err(too_long)?;
        }
        next.push(&buffer[..len]).map_err(too_long)?;
        current = next;
    }
    Err(Errno(sys::ELOOP))
}

/// `path` up to and including its last slash.
fn folder_of(path: &Path) -> &[u8] {
    let path = path.as_bytes();
    let slash = path.iter().rposition(|&byte| byte == b'/');
    &path[..slash.map_or(0, |slash| slash + 1)]
}

fn too_long(_: fmt::Error) -> Errno {
    Errno(sys::ENAMETOOLONG)
}

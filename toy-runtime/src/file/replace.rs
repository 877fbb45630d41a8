//! Writing a file so that a failure or a signal leaves an older one whole, and no other behind.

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
/// A regular file is written beside the old one, and then takes its name. A device or a pipe cannot
/// be replaced, and is written to directly.
///
/// After a failure `SIGXFSZ` stays blocked: one may be pending, and the caller is about to exit.
pub(crate) fn write_whole(path: &CStr, parts: &[&[u8]]) -> Result<(), Errno> {
    let signals = ManuallyDrop::new(sys::BlockedSignals::file_size_limit());
    match Metadata::of_path(path) {
        Ok(old) => overwrite(path, &old, parts)?,
        Err(Errno(sys::ENOENT)) => replace(&follow_links(path)?, None, parts)?,
        Err(error) => return Err(error),
    }
    drop(ManuallyDrop::into_inner(signals));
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
    let fill = |file: &File| {
        if let Some(Metadata(old)) = old {
            // Not every user may give a file away, and not every file system has modes.
            sys::fchown(file.0, old.user, old.group);
            sys::fchmod(file.0, u32::from(old.mode) & 0o777);
        }
        file.write(parts)
    };

    // A file with no name vanishes however the process ends, so it gets one only when it is complete.
    if let Ok(file) = create_nameless(target) {
        fill(&file)?;
        let _ctrl_c_waits = sys::BlockedSignals::all();
        if let Ok((temporary, ())) = with_unused_name(target, |name| link(&file, name)) {
            return commit(&temporary, target, file.close());
        }
    }

    // Not every file system has those, and linking one needs `/proc`.
    let _ctrl_c_waits = sys::BlockedSignals::all();
    let flags = sys::O_WRONLY | sys::O_CREAT | sys::O_EXCL;
    let (temporary, file) = with_unused_name(target, |name| File::open(name, flags))?;
    commit(&temporary, target, fill(&file).and_then(|()| file.close()))
}

/// Creates a file with no name in the folder of `target`.
fn create_nameless(target: &Path) -> Result<File, Errno> {
    let folder = beside(target, format_args!("."))?;
    File::open(folder.as_c_str(), sys::O_WRONLY | sys::O_TMPFILE)
}

/// Gives such a file a name.
fn link(file: &File, name: &CStr) -> Result<(), Errno> {
    let mut source = Text::<32>::new();
    write!(source, "/proc/self/fd/{}", file.0).map_err(too_long)?;
    let (from, to, here) = (source.as_c_str().as_ptr(), name.as_ptr(), sys::AT_FDCWD);
    // SAFETY: both paths are C strings.
    call(|| unsafe {
        sys::syscall(
            sys::SYS_LINKAT,
            here,
            from,
            here,
            to,
            sys::AT_SYMLINK_FOLLOW,
        )
    } as isize)
    .map(drop)
}

/// Calls `create` with names in the folder of `target`, until one is not taken.
fn with_unused_name<T>(
    target: &Path,
    create: impl Fn(&CStr) -> Result<T, Errno>,
) -> Result<(Path, T), Errno> {
    static SERIAL: AtomicU32 = AtomicU32::new(0);
    loop {
        let (process, serial) = (sys::getpid(), SERIAL.fetch_add(1, Ordering::Relaxed));
        let path = beside(target, format_args!(".toy-{process}-{serial}.tmp"))?;
        match create(path.as_c_str()) {
            Err(Errno(sys::EEXIST)) => {}
            created => return Ok((path, created?)),
        }
    }
}

/// Renames the temporary file if it has been written, and removes it if not.
fn commit(temporary: &Path, target: &Path, written: Result<(), Errno>) -> Result<(), Errno> {
    let (from, to) = (temporary.as_c_str().as_ptr(), target.as_c_str().as_ptr());
    // SAFETY: both paths are C strings.
    let result = written.and_then(|()| call(|| unsafe { sys::rename(from, to) } as isize));
    if result.is_err() {
        // SAFETY: the path is a C string.
        unsafe { sys::unlink(from) };
    }
    result.map(drop)
}

/// The path of `name` in the folder of `target`.
fn beside(target: &Path, name: fmt::Arguments<'_>) -> Result<Path, Errno> {
    let mut path = Path::new();
    path.push(folder_of(target)).map_err(too_long)?;
    path.write_fmt(name).map_err(too_long)?;
    Ok(path)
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

//! Files, over the C library's descriptors.

mod lines;
mod replace;

use core::ffi::{CStr, c_int, c_uint};
use core::mem::{self, MaybeUninit};
use core::{fmt, ptr};

pub(crate) use lines::Lines;
pub(crate) use replace::write_whole;

use crate::sys;

/// An error of the operating system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Errno(pub(crate) c_int);

impl fmt::Display for Errno {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: `strerror` returns a C string that lasts until this thread calls it again.
        let text = unsafe { CStr::from_ptr(sys::strerror(self.0)) };
        text.to_bytes()
            .utf8_chunks()
            .try_for_each(|chunk| f.write_str(chunk.valid()))
    }
}

/// Makes a system call that is negative on failure, again if a signal interrupts it.
fn call(mut system_call: impl FnMut() -> isize) -> Result<usize, Errno> {
    loop {
        match usize::try_from(system_call()) {
            Ok(result) => return Ok(result),
            Err(_) if sys::errno() == sys::EINTR => {}
            Err(_) => return Err(Errno(sys::errno())),
        }
    }
}

/// What the file system knows about a file.
pub(crate) struct Metadata(sys::Statx);

impl Metadata {
    /// Follows symbolic links.
    fn of_path(path: &CStr) -> Result<Self, Errno> {
        Self::query(sys::AT_FDCWD, path, 0)
    }

    fn of_descriptor(descriptor: c_int) -> Result<Self, Errno> {
        Self::query(descriptor, c"", sys::AT_EMPTY_PATH)
    }

    fn query(base: c_int, path: &CStr, flags: c_int) -> Result<Self, Errno> {
        let mut out = sys::Statx::default();
        let mask = sys::STATX_BASIC_STATS;
        // SAFETY: `path` is a C string.
        call(|| unsafe { sys::statx(base, path.as_ptr(), flags, mask, &mut out) } as isize)?;
        Ok(Self(out))
    }

    pub(crate) fn is_regular(&self) -> bool {
        self.0.mode >> 12 == 0o10
    }

    pub(crate) fn is_folder(&self) -> bool {
        self.0.mode >> 12 == 0o04
    }

    pub(crate) fn size(&self) -> u64 {
        self.0.size
    }

    fn is_same_file(&self, other: &Self) -> bool {
        (self.0.device, self.0.inode) == (other.0.device, other.0.inode)
    }
}

/// An open file.
pub(crate) struct File(c_int);

impl File {
    pub(crate) fn open(path: &CStr, flags: c_int) -> Result<Self, Errno> {
        let (flags, mode): (_, c_uint) = (flags | sys::O_CLOEXEC, 0o666);
        // SAFETY: `path` is a C string, and a mode is the one further argument that `open` reads.
        let descriptor = call(|| unsafe { sys::open(path.as_ptr(), flags, mode) } as isize)?;
        Ok(Self(descriptor as c_int))
    }

    pub(crate) fn metadata(&self) -> Result<Metadata, Errno> {
        Metadata::of_descriptor(self.0)
    }

    /// Fills `bytes` as far as the file goes, and returns how far that is.
    pub(crate) fn read(&self, bytes: &mut [u8]) -> Result<usize, Errno> {
        // SAFETY: `read_uninit` only ever stores initialised bytes.
        self.read_uninit(unsafe { &mut *(ptr::from_mut(bytes) as *mut [MaybeUninit<u8>]) })
    }

    /// Fills `room` as far as the file goes, and returns the number of bytes read.
    pub(crate) fn read_uninit<T>(&self, room: &mut [MaybeUninit<T>]) -> Result<usize, Errno> {
        let size = size_of_val(room);
        let start = room.as_mut_ptr();
        let mut done = 0;
        while done < size {
            // SAFETY: the range is the rest of `room`, which may hold any bytes.
            match call(|| unsafe { sys::read(self.0, start.byte_add(done).cast(), size - done) })? {
                0 => break,
                count => done += count,
            }
        }
        Ok(done)
    }

    fn write(&self, parts: &[&[u8]]) -> Result<(), Errno> {
        for mut rest in parts.iter().copied() {
            while !rest.is_empty() {
                // SAFETY: the pointer and length are a slice's.
                let count =
                    call(|| unsafe { sys::write(self.0, rest.as_ptr().cast(), rest.len()) });
                rest = &rest[count?..];
            }
        }
        Ok(())
    }

    /// Closes the file. Some file systems report a failed write only here.
    fn close(self) -> Result<(), Errno> {
        let descriptor = self.0;
        mem::forget(self);
        // SAFETY: the descriptor was this file's, and is not used again.
        match unsafe { sys::close(descriptor) } {
            0 => Ok(()),
            _ => Err(Errno(sys::errno())),
        }
    }
}

impl Drop for File {
    fn drop(&mut self) {
        // SAFETY: the descriptor is this file's, and is not used again.
        unsafe { sys::close(self.0) };
    }
}

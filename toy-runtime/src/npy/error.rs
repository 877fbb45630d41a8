//! Why a `.npy` file cannot be read or written.

use core::fmt;

use super::shape::MAX_RANK;
use crate::file::Errno;
use crate::sys;

/// Why a `.npy` file cannot be read or written. It displays the cause, without the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NpyError(Cause);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    System(Errno),
    NotRegular,
    NotNpy,
    Zip,
    Version(u8, u8),
    TruncatedHeader,
    MalformedHeader,
    /// What the file holds instead of real numbers.
    Unsupported(&'static str),
    Rank,
    Empty,
    TooLarge,
    TruncatedData {
        expected: usize,
        found: usize,
    },
}

impl NpyError {
    /// Whether there is no file of that name.
    pub fn is_not_found(&self) -> bool {
        self.0 == Cause::System(Errno(sys::ENOENT))
    }
}

impl From<Cause> for NpyError {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

impl From<Errno> for NpyError {
    fn from(errno: Errno) -> Self {
        Self(Cause::System(errno))
    }
}

impl core::error::Error for NpyError {}

impl fmt::Display for NpyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::System(errno) => errno.fmt(f),
            Cause::NotRegular => f.write_str("it is a pipe or a device, so declare its shape"),
            Cause::NotNpy => f.write_str("it is not a .npy file"),
            Cause::Zip => f.write_str("it is not a .npy file but an archive, such as a .npz file"),
            Cause::Version(major, minor) => {
                write!(
                    f,
                    "its format version is {major}.{minor}, not 1.0, 2.0 or 3.0"
                )
            }
            Cause::TruncatedHeader => f.write_str("it is truncated: it ends inside its header"),
            Cause::MalformedHeader => f.write_str("its header is malformed"),
            Cause::Unsupported(what) => {
                write!(
                    f,
                    "it holds {what}; Toy reads floats of up to 64 bits, integers and bool"
                )
            }
            Cause::Rank => write!(f, "its rank is over the limit of {MAX_RANK}"),
            Cause::Empty => f.write_str("it has no elements, and a tensor cannot be empty"),
            Cause::TooLarge => f.write_str("its header claims a size that does not fit in 63 bits"),
            Cause::TruncatedData { expected, found } => write!(
                f,
                "it is truncated: its header claims {expected} bytes of data, but it holds {found}"
            ),
        }
    }
}

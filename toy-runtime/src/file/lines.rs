//! Reading a text file a line at a time, with no allocator.

use core::ffi::CStr;
use core::ops::Range;

use super::File;
use crate::sys;

/// The bytes in a line, with its newline, that is still read whole.
const LONGEST_LINE: usize = 2048;

pub(crate) struct Lines {
    file: File,
    buffer: [u8; LONGEST_LINE],
    /// The part of the buffer that has been read from the file, and not yet handed out.
    pending: Range<usize>,
}

impl Lines {
    pub(crate) fn open(path: &CStr) -> Option<Self> {
        Some(Self {
            file: File::open(path, sys::O_RDONLY).ok()?,
            buffer: [0; _],
            pending: 0..0,
        })
    }

    /// The next line that ends in a newline, without it. A line that is too long is passed over, and
    /// an error counts as the end of the file.
    pub(crate) fn next(&mut self) -> Option<&[u8]> {
        let mut is_too_long = false;
        loop {
            let Range { start, end } = self.pending;
            match self.buffer[start..end]
                .iter()
                .position(|&byte| byte == b'\n')
            {
                Some(length) => {
                    self.pending.start += length + 1;
                    if !is_too_long {
                        return Some(&self.buffer[start..][..length]);
                    }
                    is_too_long = false;
                }
                None if self.pending.len() == LONGEST_LINE => {
                    is_too_long = true;
                    self.pending = 0..0;
                }
                None => self.refill()?,
            }
        }
    }

    /// Moves what is pending to the front, and reads more behind it, if there is more.
    fn refill(&mut self) -> Option<()> {
        let kept = self.pending.len();
        self.buffer.copy_within(self.pending.clone(), 0);
        let added = self.file.read(&mut self.buffer[kept..]).unwrap_or(0);
        self.pending = 0..kept + added;
        (added > 0).then_some(())
    }
}

//! The floating-point environment, which each thread has for itself.
//!
//! A worker takes on the caller's for the length of a job. Otherwise a result would depend on which
//! thread computed it. `fegetenv` would do, but it is in libm, and takes far longer than these
//! registers do.

use core::arch::asm;

/// How results are rounded, whether subnormals are flushed to zero, and which exceptions trap.
#[derive(Clone, Copy)]
pub(super) struct FloatMode(u32);

/// The exceptions, such as overflow, that a thread has met: what `fetestexcept` reports.
#[derive(Clone, Copy)]
pub(super) struct Exceptions(pub(super) u32);

impl FloatMode {
    /// This thread's mode.
    pub(super) fn current() -> Self {
        Self(registers::read().0)
    }

    /// Puts this thread in the mode, with no exceptions met so far.
    pub(super) fn adopt(self) {
        registers::write(self.0, 0);
    }
}

impl Exceptions {
    /// This thread's exceptions.
    pub(super) fn current() -> Self {
        Self(registers::read().1)
    }

    /// Adds these to this thread's own. That springs no trap.
    pub(super) fn record(self) {
        let (mode, own) = registers::read();
        if self.0 & !own != 0 {
            registers::write(mode, own | self.0);
        }
    }
}

/// MXCSR holds both the mode and the exceptions. Nothing uses the x87 unit for an `f64`.
#[cfg(target_arch = "x86_64")]
mod registers {
    use super::asm;

    const EXCEPTIONS: u32 = 0x3f;

    pub(super) fn read() -> (u32, u32) {
        let mut both = 0u32;
        // SAFETY: this writes the variable, and nothing else.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut both, options(nostack)) };
        (both & !EXCEPTIONS, both & EXCEPTIONS)
    }

    pub(super) fn write(mode: u32, exceptions: u32) {
        let both = mode | exceptions;
        // SAFETY: the bits came from `read`, and the pool itself computes nothing with floats.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const both, options(nostack, readonly)) };
    }
}

/// FPCR holds the mode, and FPSR the exceptions. The upper half of each is unused.
#[cfg(target_arch = "aarch64")]
mod registers {
    use super::asm;

    pub(super) fn read() -> (u32, u32) {
        let (mode, exceptions): (u64, u64);
        // SAFETY: this only reads two registers.
        unsafe {
            asm!("mrs {}, fpcr", "mrs {}, fpsr", out(reg) mode, out(reg) exceptions, options(nostack));
        }
        (mode as u32, exceptions as u32)
    }

    pub(super) fn write(mode: u32, exceptions: u32) {
        let (mode, exceptions) = (u64::from(mode), u64::from(exceptions));
        // SAFETY: the bits came from `read`, and the pool itself computes nothing with floats.
        unsafe {
            asm!("msr fpcr, {}", "msr fpsr, {}", in(reg) mode, in(reg) exceptions, options(nostack));
        }
    }
}

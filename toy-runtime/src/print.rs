//! Toy's `print`: the bytes of `printf("%f ")`, made with integer arithmetic.

use core::mem::MaybeUninit;
use core::slice;

use crate::sys;

/// Room for the longest element: a sign, 309 digits, `.000000` and a space.
const LONGEST_ELEMENT: usize = 320;
const BUFFER_SIZE: usize = 16 * 1024;
const MILLION: u64 = 1_000_000;

/// `00` to `99`.
const DIGIT_PAIRS: [[u8; 2]; 100] = {
    let mut pairs = [[0; 2]; 100];
    let mut n = 0;
    while n < 100 {
        pairs[n] = [b'0' + n as u8 / 10, b'0' + n as u8 % 10];
        n += 1;
    }
    pairs
};

/// Gives `write` the text of a tensor in pieces, until it says that one has failed.
pub(crate) fn print(data: &[f64], shape: &[usize], write: &dyn Fn(&[u8]) -> bool) {
    let mut buffer = [const { MaybeUninit::uninit() }; BUFFER_SIZE];
    let mut out = Output {
        buffer: &mut buffer,
        len: 0,
        write,
    };
    // Whatever is written to remembers a failure, and the caller asks it.
    let _ = out.tensor(data, shape);
}

struct WriteFailed;

/// Text on its way out. The first `len` bytes of `buffer` are initialised.
struct Output<'a> {
    buffer: &'a mut [MaybeUninit<u8>; BUFFER_SIZE],
    len: usize,
    write: &'a dyn Fn(&[u8]) -> bool,
}

impl Output<'_> {
    fn tensor(&mut self, data: &[f64], shape: &[usize]) -> Result<(), WriteFailed> {
        self.axes(data, shape)?;
        if shape.len() < 2 {
            self.newline()?;
        }
        self.flush()
    }

    /// Writes the elements, with a newline after each step of every axis but the last.
    fn axes(&mut self, data: &[f64], shape: &[usize]) -> Result<(), WriteFailed> {
        match shape {
            [] | [_] => data.iter().try_for_each(|&value| {
                self.reserve(LONGEST_ELEMENT)?;
                self.element(value);
                Ok(())
            }),
            [steps, inner @ ..] => {
                let stride: usize = inner.iter().product();
                (0..*steps).try_for_each(|step| {
                    self.axes(&data[step * stride..][..stride], inner)?;
                    self.newline()
                })
            }
        }
    }

    fn newline(&mut self) -> Result<(), WriteFailed> {
        self.reserve(1)?;
        self.push(b"\n");
        Ok(())
    }

    #[inline]
    fn element(&mut self, value: f64) {
        if value.is_nan() {
            return self.push(b"nan ");
        }
        // Signs are often random, so write one without a branch and keep it only if it is due.
        self.buffer[self.len].write(b'-');
        self.len += usize::from(value.is_sign_negative());
        let magnitude = value.abs();
        if magnitude >= u64::MAX as f64 {
            return self.huge(magnitude);
        }
        let (whole, millionths) = round_to_millionths(magnitude);
        self.integer(whole);
        let millionths = millionths as usize;
        let [a, b] = DIGIT_PAIRS[millionths / 10_000];
        let [c, d] = DIGIT_PAIRS[millionths / 100 % 100];
        let [e, f] = DIGIT_PAIRS[millionths % 100];
        self.push(&[b'.', a, b, c, d, e, f, b' ']);
    }

    fn integer(&mut self, mut value: u64) {
        let digits = (value | 1).ilog10() as usize + 1;
        for digit in self.buffer[self.len..][..digits].iter_mut().rev() {
            digit.write(b'0' + (value % 10) as u8);
            value /= 10;
        }
        self.len += digits;
    }

    /// Writes a number of 2^64 or more, which has no fraction.
    #[cold]
    fn huge(&mut self, magnitude: f64) {
        if magnitude.is_infinite() {
            return self.push(b"inf ");
        }
        let room = &mut self.buffer[self.len..];
        let (start, size) = (room.as_mut_ptr().cast(), room.len());
        // SAFETY: `snprintf` writes at most `size` bytes, and the format takes one double.
        let written = unsafe { sys::snprintf(start, size, c"%.0f".as_ptr(), magnitude) };
        self.len += usize::try_from(written).unwrap_or(0);
        self.push(b".000000 ");
    }

    #[inline]
    fn push(&mut self, bytes: &[u8]) {
        let room = &mut self.buffer[self.len..][..bytes.len()];
        for (slot, &byte) in room.iter_mut().zip(bytes) {
            slot.write(byte);
        }
        self.len += bytes.len();
    }

    fn reserve(&mut self, bytes: usize) -> Result<(), WriteFailed> {
        if self.len + bytes > BUFFER_SIZE {
            self.flush()?;
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<(), WriteFailed> {
        // SAFETY: the first `len` bytes are initialised.
        let text = unsafe { slice::from_raw_parts(self.buffer.as_ptr().cast(), self.len) };
        self.len = 0;
        (self.write)(text).then_some(()).ok_or(WriteFailed)
    }
}

/// Rounds a number in `0..2^64` to six decimals, exactly and with ties to even, and returns its
/// whole part and its millionths.
fn round_to_millionths(magnitude: f64) -> (u64, u64) {
    let whole = magnitude as u64;
    // The subtraction is exact, and the fraction is `mantissa / 2^shift`.
    let bits = (magnitude - whole as f64).to_bits();
    let mantissa = bits & ((1 << 52) - 1) | 1 << 52;
    let shift = 1075 - (bits >> 52);
    // `scaled` is below 2^73, so a longer shift leaves less than a half. That covers zero and
    // the subnormals, whose mantissa lacks the leading bit assumed above.
    if shift > 73 {
        return (whole, 0);
    }
    let scaled = u128::from(mantissa) * u128::from(MILLION);
    let odd = (scaled >> shift) & 1;
    let just_under_half = (1 << (shift - 1)) - 1;
    match ((scaled + just_under_half + odd) >> shift) as u64 {
        MILLION => (whole + 1, 0),
        millionths => (whole, millionths),
    }
}

//! The element types of `.npy` files, and their conversion to `f64`.

use super::error::Cause;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Bool,
    Signed,
    Unsigned,
    Float,
}

/// How one element is stored.
#[derive(Clone, Copy)]
pub(super) struct Element {
    kind: Kind,
    big_endian: bool,
    /// In bytes: 1, 2, 4 or 8.
    pub(super) size: usize,
}

impl Element {
    /// Reads a type such as `<f8`: a byte order, a kind and a size.
    pub(super) fn parse(description: &[u8]) -> Result<Self, Cause> {
        let (big_endian, rest) = match description {
            [order @ (b'<' | b'>' | b'|' | b'='), rest @ ..] => (*order == b'>', rest),
            rest => (false, rest),
        };
        let (kind, digit) = match *rest {
            [b'b', digit @ b'1'] => (Kind::Bool, digit),
            [b'i', digit @ (b'1' | b'2' | b'4' | b'8')] => (Kind::Signed, digit),
            [b'u', digit @ (b'1' | b'2' | b'4' | b'8')] => (Kind::Unsigned, digit),
            [b'f', digit @ (b'2' | b'4' | b'8')] => (Kind::Float, digit),
            [b'f', b'1', b'2' | b'6'] => return Err(Cause::Unsupported("long doubles")),
            [b'c', ..] => return Err(Cause::Unsupported("complex numbers")),
            [b'O', ..] => return Err(Cause::Unsupported("Python objects")),
            [b'S' | b'U', ..] => return Err(Cause::Unsupported("strings")),
            [b'M' | b'm', ..] => return Err(Cause::Unsupported("dates or times")),
            _ => return Err(Cause::Unsupported("data of an unknown type")),
        };
        Ok(Self {
            kind,
            big_endian,
            size: usize::from(digit - b'0'),
        })
    }

    /// Whether the bytes are already those of an `f64`.
    pub(super) fn is_native_f64(self) -> bool {
        self.kind == Kind::Float && self.size == 8 && !self.big_endian
    }

    /// Converts the `size` bytes of one element.
    #[inline]
    pub(super) fn decode(self, bytes: &[u8]) -> f64 {
        let append = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        let bits = if self.big_endian {
            bytes.iter().fold(0, append)
        } else {
            bytes.iter().rev().fold(0, append)
        };
        let unused = 64 - 8 * self.size;
        match (self.kind, self.size) {
            (Kind::Bool, _) => f64::from(bits != 0),
            (Kind::Unsigned, _) => bits as f64,
            (Kind::Signed, _) => ((bits << unused) as i64 >> unused) as f64,
            (Kind::Float, 2) => from_half(bits as u16),
            (Kind::Float, 4) => f64::from(f32::from_bits(bits as u32)),
            (Kind::Float, _) => f64::from_bits(bits),
        }
    }
}

/// Converts a float16: a sign, 5 bits of exponent and 10 of fraction.
fn from_half(bits: u16) -> f64 {
    let (exponent, fraction) = (bits >> 10 & 0x1f, u64::from(bits & 0x3ff));
    // Every finite float16 is a whole multiple of the smallest one, 2^-24.
    let multiple = match (exponent, fraction) {
        (0, _) => fraction as f64,
        (0x1f, 0) => f64::INFINITY,
        (0x1f, _) => f64::NAN,
        _ => ((0x400 | fraction) << (exponent - 1)) as f64,
    };
    let magnitude = multiple / f64::from(1 << 24);
    if bits >> 15 == 0 {
        magnitude
    } else {
        -magnitude
    }
}

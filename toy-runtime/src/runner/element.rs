//! The types that a buffer may hold: how each is printed, and when two count as the same.

use super::half::{BF16, F16};
use super::print::Stream;

pub(super) trait Element: Copy + PartialEq {
    fn print(self, out: Stream);

    fn matches(self, expected: Self) -> bool {
        self == expected
    }
}

/// Passes each type to a macro, with the suffix that it has in the helpers' names.
macro_rules! for_each_element {
    ($define:ident) => {
        use super::element::{Brain, Complex, Half};
        $define! {
            "I8" i8, "I16" i16, "I32" i32, "I64" i64, "Ind" u64, "F16" Half, "BF16" Brain,
            "F32" f32, "F64" f64, "C32" Complex<f32>, "C64" Complex<f64>,
        }
    };
}
pub(super) use for_each_element;

/// C++ prints a byte as a character.
impl Element for i8 {
    fn print(self, out: Stream) {
        out.bytes(&[self as u8]);
    }
}

macro_rules! integers {
    ($($ty:ty)*) => {$(
        impl Element for $ty {
            fn print(self, out: Stream) {
                out.format(format_args!("{self}"));
            }
        }
    )*};
}
integers!(i16 i32 i64 u64);

macro_rules! floats {
    ($($ty:ty: $tolerance:literal),*) => {$(
        impl Element for $ty {
            fn print(self, out: Stream) {
                out.float(self.into());
            }

            fn matches(self, expected: Self) -> bool {
                self.is_finite()
                    && expected.is_finite()
                    && (self - expected).abs() <= $tolerance * expected.abs()
            }
        }
    )*};
}
floats!(f32: 1e-6, f64: 1e-12);

/// An `f16`.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub(super) struct Half(u16);

impl Element for Half {
    fn print(self, out: Stream) {
        F16.widen(self.0).print(out);
    }
}

/// A `bf16`.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub(super) struct Brain(u16);

impl Element for Brain {
    fn print(self, out: Stream) {
        BF16.widen(self.0).print(out);
    }
}

#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub(super) struct Complex<T>(T, T);

impl<T: Element> Element for Complex<T> {
    fn print(self, out: Stream) {
        out.text("(");
        self.0.print(out);
        out.text(",");
        self.1.print(out);
        out.text(")");
    }
}

/// A `vector<4x4xf32>`, the one vector type for which MLIR has a helper.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub(super) struct Matrix([[f32; 4]; 4]);

impl Element for Matrix {
    fn print(self, out: Stream) {
        for (row, before) in self.0.into_iter().zip(["(", ",   ", ",   ", ",  "]) {
            out.text(before);
            for (x, before) in row.into_iter().zip(["(", ", ", ", ", ", "]) {
                out.text(before);
                x.print(out);
            }
            out.text(")");
        }
        out.text(")");
    }
}

//! Numbers as the tutorial's dump writes them.

use std::fmt::{self, Display};

use crate::shape_text;

/// A shape and its elements: `<2>[ 1.000000e+00, 2.000000e+00]`, or for a scalar, C's `%e`.
pub(super) struct Literal<'a>(pub(super) &'a [usize], pub(super) &'a [f64]);

impl Display for Literal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(shape, values) = *self;
        let [rows, row_shape @ ..] = shape else {
            // Rust writes `1.5e0` where C writes `1.5e+00`.
            let text = format!("{:.6e}", values[0]);
            return match text.split_once('e') {
                Some((digits, exponent)) => match exponent.strip_prefix('-') {
                    Some(exponent) => write!(f, "{digits}e-{exponent:0>2}"),
                    None => write!(f, "{digits}e+{exponent:0>2}"),
                },
                None => f.write_str(&text),
            };
        };
        write!(f, "{}[ ", shape_text(shape))?;
        for (index, row) in values.chunks(values.len() / rows).enumerate() {
            let separator = if index == 0 { "" } else { ", " };
            write!(f, "{separator}{}", Literal(row_shape, row))?;
        }
        f.write_str("]")
    }
}

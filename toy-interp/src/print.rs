//! What `print` writes.

use std::io::{self, Write};

use crate::numbers::{Array, elements};

/// Prints each item: a string, or `None` for the next tensor. Strings and scalars share a line.
pub(crate) fn print<'a>(
    out: &mut dyn Write,
    items: &[Option<String>],
    mut tensors: impl Iterator<Item = &'a Array>,
    digits: Option<usize>,
) -> io::Result<()> {
    let mut line_is_open = items.is_empty();
    for item in items {
        if let Some(text) = item {
            write!(out, "{text} ")?;
            line_is_open = true;
            continue;
        }
        let tensor = tensors.next().expect("there is a tensor for each gap");
        if tensor.ndim() > 0 && line_is_open {
            writeln!(out)?;
        }
        print_tensor(out, tensor, digits)?;
        line_is_open = tensor.ndim() == 0;
    }
    if line_is_open {
        writeln!(out)?;
    }
    Ok(())
}

/// Writes each element and a space, and a newline wherever a row or a block of rows ends.
fn print_tensor(out: &mut dyn Write, tensor: &Array, digits: Option<usize>) -> io::Result<()> {
    let first_axis = usize::from(tensor.ndim() > 1);
    let periods: Vec<usize> = (first_axis..tensor.ndim())
        .map(|axis| tensor.shape()[axis..].iter().product())
        .collect();
    for (index, &element) in elements(tensor).iter().enumerate() {
        match digits {
            _ if element.is_nan() => write!(out, "nan ")?,
            Some(digits) if element.is_finite() => write!(out, "{} ", general(element, digits))?,
            Some(_) | None => write!(out, "{element:.6} ")?,
        }
        for _ in periods.iter().filter(|&period| (index + 1) % period == 0) {
            writeln!(out)?;
        }
    }
    Ok(())
}

/// A finite number as C's `%.*g` writes it.
fn general(x: f64, digits: usize) -> String {
    let scientific = format!("{x:.*e}", digits - 1);
    let (mantissa, exponent) = scientific.split_once('e').expect("it has an exponent");
    let exponent: i32 = exponent.parse().expect("an exponent is a number");
    if (-4..digits as i32).contains(&exponent) {
        let decimals = (digits as i32 - 1 - exponent) as usize;
        without_trailing_zeros(&format!("{x:.decimals$}")).into()
    } else {
        format!("{}e{exponent:+03}", without_trailing_zeros(mantissa))
    }
}

fn without_trailing_zeros(number: &str) -> &str {
    if number.contains('.') {
        number.trim_end_matches('0').trim_end_matches('.')
    } else {
        number
    }
}

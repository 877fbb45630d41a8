//! Lowers `toy.show`, the `print` that has strings, several values or `digits`, to calls of `printf`.
//!
//! ```text
//! toy.show ["loss", unit] (%x) digits 3        call @toy.show.1("loss %.3g \n", %x)
//! ```
//!
//! There is one such function for each count of numbers in a line.

use super::{
    output,
    support::{self, Support},
};
use crate::show::{self, Piece};
use toy_dialect::{OpView, extensions::Extension};
use toy_emit::{arith, memref, scf};
use toy_mlir::{Builder, Ir, Op, TypeExt, Value};

/// Replaces each `toy.show` among `ops`.
pub(super) fn lower_all<'c>(ir: Ir<'c>, ops: &[Op<'c>], support: &mut Support) {
    for &op in ops {
        if let Some(OpView::Extension(Extension::Show(digits))) = OpView::of(op) {
            lower_show(ir.before(op), op, digits, support);
            ir.erase(op);
        }
    }
}

fn lower_show<'c>(b: Builder<'c>, op: Op<'c>, digits: Option<usize>, support: &mut Support) {
    let number = digits.map_or("%f ".to_owned(), |digits| format!("%.{digits}g "));
    for piece in show::pieces(b, op) {
        match piece {
            Piece::Line(items, numbers) => {
                let word = |item: Option<&str>| match item {
                    Some(text) => text.replace('%', "%%") + " ",
                    None => number.clone(),
                };
                let format = items.into_iter().map(word).collect::<String>() + "\n";
                show_line(b, support, &format, &numbers);
            }
            Piece::Block(buffer) => show_block(b, support, &number, buffer),
        }
    }
}

fn show_line<'c>(b: Builder<'c>, support: &mut Support, format: &str, numbers: &[Value<'c>]) {
    let arguments = [&[support.text(b, format)], numbers].concat();
    let name = format!("show.{}", numbers.len());
    support.helper(b, &name, &arguments, |support, b, function| {
        let mut arguments: Vec<_> = function.0.body().arguments().collect();
        for number in &mut arguments[1..] {
            *number = output::without_sign_of_nan(b, *number);
        }
        output::in_c_locale(b, support, |support| {
            support.call(b, support::PRINTF, &arguments);
        });
        output::check(b, support);
    });
}

/// Prints a buffer in the lines that `toy.print` gives it, with this format for each number.
fn show_block<'c>(b: Builder<'c>, support: &mut Support, format: &str, buffer: Value<'c>) {
    let shape = buffer
        .ty()
        .shape()
        .expect("the verifier has seen the shape");
    let sizes: String = shape.iter().map(|size| format!("{size}x")).collect();
    let name = format!("show.{sizes}f64.{}", format.trim_matches(['%', '.', ' ']));
    support.helper(b, &name, &[buffer], |support, b, function| {
        let buffer = function.0.body().argument(0);
        output::in_c_locale(b, support, |support| {
            show_from(b, support, format, buffer, &shape, &[]);
        });
        output::check(b, support);
    });
}

/// Prints the part of `buffer` whose first subscripts are `at`.
fn show_from<'c>(
    b: Builder<'c>,
    support: &mut Support,
    format: &str,
    buffer: Value<'c>,
    shape: &[usize],
    at: &[Value<'c>],
) {
    let Some(&size) = shape.get(at.len()) else {
        let number = output::without_sign_of_nan(b, memref::load(b, buffer, at));
        let format = support.text(b, format);
        support.call(b, support::PRINTF, &[format, number]);
        return;
    };
    let bounds = [0, size].map(|bound| arith::index(b, bound));
    scf::for_loop(b, bounds, 1, |b, subscript| {
        show_from(
            b,
            support,
            format,
            buffer,
            shape,
            &[at, &[subscript]].concat(),
        );
    });
    if !at.is_empty() || shape.len() == 1 {
        let newline = support.text(b, "\n");
        support.call(b, support::PRINTF, &[newline]);
    }
}

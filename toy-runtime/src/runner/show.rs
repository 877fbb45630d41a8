//! `printMemref*`.
//!
//! ```text
//! Unranked Memref base@ = 0x5581 rank = 2 offset = 0 sizes = [2, 3] strides = [3, 1] data =
//! [[1,   2,   3],
//!  [4,   5,   6]]
//! ```
//!
//! An axis of size 0 is `[]`. MLIR's library reads an element that is not there.

use super::element::{Element, Matrix, for_each_element};
use super::memref::{Memref, Ranked, Unranked};
use super::print::Stream::Out;
use crate::sys;

const UNRANKED: &str = "Unranked Memref ";
const RANKED: &str = "Memref ";

macro_rules! printers {
    ($($suffix:literal $ty:ty,)*) => {
        exports! {
            $(
                concat!("printMemref", $suffix) => fn(rank: i64, buffer: *const Ranked<$ty>) {
                    print(UNRANKED, &Memref::new(rank, buffer))
                }
                concat!("_mlir_ciface_printMemref", $suffix) => fn(buffer: *const Unranked<$ty>) {
                    print(UNRANKED, &Memref::unranked(buffer))
                }
                concat!("printMemrefShape", $suffix) => fn(rank: i64, buffer: *const Ranked<$ty>) {
                    print_shape(&Memref::new(rank, buffer))
                }
                concat!("_mlir_ciface_printMemrefShape", $suffix) => fn(buffer: *const Unranked<$ty>) {
                    print_shape(&Memref::unranked(buffer))
                }
                concat!("_mlir_ciface_printMemref1d", $suffix) => fn(buffer: *const Ranked<$ty>) {
                    print(RANKED, &Memref::new(1, buffer))
                }
            )*
            "_mlir_ciface_printMemref0dF32" => fn(buffer: *const Ranked<f32>) {
                print(RANKED, &Memref::new(0, buffer))
            }
            "_mlir_ciface_printMemref2dF32" => fn(buffer: *const Ranked<f32>) {
                print(RANKED, &Memref::new(2, buffer))
            }
            "_mlir_ciface_printMemref3dF32" => fn(buffer: *const Ranked<f32>) {
                print(RANKED, &Memref::new(3, buffer))
            }
            "_mlir_ciface_printMemref4dF32" => fn(buffer: *const Ranked<f32>) {
                print(RANKED, &Memref::new(4, buffer))
            }
            "_mlir_ciface_printMemrefVector4x4xf32" => fn(buffer: *const Ranked<Matrix>) {
                print(RANKED, &Memref::new(2, buffer))
            }
        }
    };
}
for_each_element!(printers);

fn print_shape<T>(buffer: &Memref<'_, T>) {
    Out.text(UNRANKED);
    buffer.describe(Out);
    Out.text("\n");
}

fn print<T: Element>(heading: &str, buffer: &Memref<'_, T>) {
    Out.text(heading);
    buffer.describe(Out);
    Out.text(" data = \n");
    if let Some(only) = buffer.scalar() {
        Out.text("[");
        only.print(Out);
        Out.text("]");
    } else {
        print_part(buffer, 0);
    }
    Out.text("\n");
    sys::flush_stdout();
}

/// Prints a part that lies within `depth` brackets.
fn print_part<T: Element>(part: &Memref<'_, T>, depth: usize) {
    if let Some(element) = part.scalar() {
        return element.print(Out);
    }
    Out.text("[");
    for (index, row) in part.rows().enumerate() {
        if index > 0 {
            Out.text(if row.sizes.is_empty() { ", " } else { ", \n" });
            for _ in 0..=depth {
                Out.text(" ");
            }
        }
        print_part(&row, depth + 1);
    }
    Out.text("]");
}

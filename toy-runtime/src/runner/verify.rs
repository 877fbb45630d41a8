//! `verifyMemRef*`, which count the elements in which two buffers differ.

use super::element::{Element, for_each_element};
use super::memref::{Memref, Ranked, Unranked};
use super::print::Stream::Error;

/// How many of the differences are written to `stderr`.
const MOST_SHOWN: i64 = 10;
/// Linux maps nothing in the first page, so a smaller number is no address.
const LOWEST_ADDRESS: usize = 4096;

macro_rules! verifiers {
    ($($suffix:literal $ty:ty,)*) => {
        exports! {$(
            concat!("verifyMemRef", $suffix) =>
            fn(rank: i64, actual: *const Ranked<$ty>, third: *const Ranked<$ty>, fourth: *const Ranked<$ty>) -> i64 {
                // C passes one rank for both buffers, as MLIR's header says. MLIR itself passes one for each.
                let expected = match third.addr() {
                    other_rank @ ..LOWEST_ADDRESS => Memref::new(other_rank as i64, fourth),
                    _ => Memref::new(rank, third),
                };
                verify(&Memref::new(rank, actual), &expected)
            }
            concat!("_mlir_ciface_verifyMemRef", $suffix) =>
            fn(actual: *const Unranked<$ty>, expected: *const Unranked<$ty>) -> i64 {
                verify(&Memref::unranked(actual), &Memref::unranked(expected))
            }
        )*}
    };
}
for_each_element!(verifiers);

/// Gives -1 if the two are not laid out alike.
fn verify<T: Element>(actual: &Memref<'_, T>, expected: &Memref<'_, T>) -> i64 {
    let is_alike = actual.sizes == expected.sizes
        && actual.strides == expected.strides
        && (actual.offset == expected.offset || actual.sizes.is_empty());
    if !is_alike {
        actual.describe(Error);
        expected.describe(Error);
        return -1;
    }
    let mut count = 0;
    count_differences(actual, expected, &mut count);
    count
}

fn count_differences<T: Element>(actual: &Memref<T>, expected: &Memref<T>, count: &mut i64) {
    if let (Some(x), Some(y)) = (actual.scalar(), expected.scalar())
        && !x.matches(y)
    {
        if *count < MOST_SHOWN {
            x.print(Error);
            Error.text(" != ");
            y.print(Error);
            Error.format(format_args!(" offset = {}\n", actual.offset));
        }
        *count += 1;
    }
    for (actual, expected) in actual.rows().zip(expected.rows()) {
        count_differences(&actual, &expected, count);
    }
}

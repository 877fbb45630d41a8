//! The helpers of MLIR's runner libraries, which programs in MLIR's own dialects call.
//!
//! They have the names and the output of those in `libmlir_c_runner_utils`, `libmlir_runner_utils`,
//! `libmlir_float16_utils` and `libmlir_async_runtime`. Toy needs none, so they make an object of their own.
//!
//! | Helpers | Read |
//! | --- | --- |
//! | what `vector.print` calls | `print.rs` |
//! | `printMemref*` and `verifyMemRef*` | `show.rs`, `verify.rs`, over `memref.rs` and `element.rs` |
//! | clocks, memory, copies and sorting | `utilities.rs` |
//! | random numbers | `random.rs` |
//! | `f16` and `bf16` | `half.rs` |
//! | what the `async` dialect calls | `futures.rs`, `workers.rs` |

/// Defines C functions, and a `TABLE` of their names and addresses. The build script finds them in the
/// object by their prefix, and takes that off.
macro_rules! exports {
    ($($name:expr => fn($($param:ident: $ty:ty),*) $(-> $result:ty)? $body:block)*) => {
        #[allow(unused_unsafe, reason = "only some of the functions take pointers")]
        pub(super) const TABLE: $crate::runner::Table = &[$(($name, {
            #[cfg_attr(runner, unsafe(export_name = concat!("toy_runner.", $name)))]
            unsafe extern "C" fn function($($param: $ty),*) $(-> $result)? {
                // SAFETY: the program passes what MLIR's function of this name expects.
                unsafe { $body }
            }
            function as *const ()
        })),*];
    };
}

mod element;
mod futures;
mod half;
mod memref;
mod print;
mod random;
mod show;
mod sys;
mod utilities;
mod verify;
mod workers;

type Table = &'static [(&'static str, *const ())];

/// A position-independent object for the host, which defines each of [`symbols`] weakly.
#[cfg(not(standalone))]
pub const OBJECT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/toy_runner.o"));

/// The name of each helper, and its address in this process.
pub fn symbols() -> impl Iterator<Item = (&'static str, usize)> {
    let tables = [
        futures::TABLE,
        half::TABLE,
        print::TABLE,
        random::TABLE,
        show::TABLE,
        utilities::TABLE,
        verify::TABLE,
    ];
    let all = tables.into_iter().flatten();
    all.map(|&(name, address)| (name, address as usize))
}

/// The address of a helper in this process.
pub fn find(name: &str) -> Option<usize> {
    symbols().find_map(|(known, address)| (known == name).then_some(address))
}

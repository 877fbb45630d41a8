//! Tables that the compiler checks to be complete.

/// Defines two functions from one list of rows: from each case of an enum to its name, and back.
///
/// The first is a `match`, so a case that has no row does not compile. A third name is for the list of all
/// the rows' names.
#[doc(hidden)]
#[macro_export]
macro_rules! table {
    ($vis:vis $name_of:ident, $named:ident, $all:ident: $kind:ty { $($case:path => $name:literal,)* }) => {
        $crate::table!($vis $name_of, $named: $kind { $($case => $name,)* });

        #[doc(hidden)]
        pub const $all: &[&str] = &[$($name),*];
    };
    ($vis:vis $name_of:ident, $named:ident: $kind:ty { $($case:path => $name:literal,)* }) => {
        $vis fn $name_of(kind: $kind) -> &'static str {
            match kind {
                $($case => $name,)*
            }
        }

        $vis fn $named(name: &str) -> Option<$kind> {
            match name {
                $($name => Some($case),)*
                _ => None,
            }
        }
    };
}

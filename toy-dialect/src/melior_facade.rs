//! What this crate sees under the name `melior`: the real one, and two more types.
//!
//! The builders that `melior::dialect!` writes name `::melior::dialect::ods::__private`. melior has
//! that module only with its feature `ods-dialects`, which spends over a minute on builders for all
//! of MLIR's own dialects.

pub(crate) use real_melior::*;

pub(crate) mod dialect {
    pub(crate) use real_melior::dialect::*;

    #[allow(unreachable_pub, reason = "the generated builders are `pub`")]
    pub(crate) mod ods {
        pub(crate) mod __private {
            /// A builder has been given this operand or attribute.
            pub struct Set;
            /// It has not.
            pub struct Unset;
        }
    }
}

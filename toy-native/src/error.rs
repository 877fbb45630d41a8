//! What can go wrong between the toy dialect and a file or a running program.

use std::{io, path::PathBuf};
use toy_mlir::{LocationExt, Message, Op, Position};

/// A failure in lowering, compiling, linking or starting a program.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An operation that a pass cannot handle.
    #[error("{message}")]
    Lowering {
        /// The operation, and what is wrong with it.
        message: String,
        /// Where it is.
        position: Option<Position>,
    },
    /// The module has something left that LLVM IR cannot express.
    #[error("the module cannot be translated to LLVM IR")]
    Translation(Vec<Message>),
    /// LLVM IR or bitcode that does not parse or verify.
    #[error("{0}")]
    InvalidLlvmIr(String),
    /// LLVM could not make or load machine code.
    #[error("{0}")]
    Backend(String),
    /// One of LLVM's passes has made invalid IR of valid IR.
    #[error("LLVM's optimiser has made invalid IR: {0}")]
    Optimizer(String),
    /// A public function has a name that generated code needs.
    #[error("`{name}` cannot be exported: the generated code needs that name")]
    ReservedName {
        /// The name.
        name: String,
        /// Where the function is.
        position: Option<Position>,
    },
    /// A public function that a header cannot declare.
    #[error("`{name}` cannot be declared in a header: {reason}")]
    NotForC {
        /// The name.
        name: String,
        /// Why not.
        reason: String,
        /// Where the function is.
        position: Option<Position>,
    },
    /// `load` or `save` in code for another machine.
    #[error("`load` and `save` work only in code for this machine")]
    NeedsRuntime(Option<Position>),
    /// A kernel's buffer is larger than any device's can be.
    #[error("a buffer of {bytes} bytes is too large for any GPU, whose limit is below 4 GiB")]
    BeyondDevices {
        /// Its size.
        bytes: usize,
        /// Where the kernel is.
        position: Option<Position>,
    },
    /// A target or a processor that is not known.
    #[error("{0}")]
    Target(String),
    /// There is no `main`.
    #[error("there is no `main` function to run")]
    NoMain,
    /// `main` cannot start a program, for this reason.
    #[error("`main` cannot be run, because it {0}")]
    BadMain(&'static str),
    /// There is no function with the name of the entry point.
    #[error("there is no function `{0}` to run")]
    NoEntry(String),
    /// The entry point cannot start a program.
    #[error("`{name}` cannot be run, because it {reason}")]
    BadEntry {
        /// Its name.
        name: String,
        /// Why not.
        reason: String,
        /// Where it is.
        position: Option<Position>,
    },
    /// An operation of a dialect, or with a type of one, that no default pass lowers.
    #[error("toyc cannot lower the `{dialect}` dialect, which `{operation}` needs")]
    UnknownDialect {
        /// The dialect.
        dialect: String,
        /// The operation.
        operation: String,
        /// Where it is.
        position: Option<Position>,
    },
    /// Symbols that nothing defines.
    #[error("nothing defines `{}`", .0.join("`, `"))]
    MissingSymbols(Vec<String>),
    /// A shared library that cannot be loaded.
    #[error("cannot load the library '{}': {reason}", path.display())]
    Library {
        /// The library.
        path: PathBuf,
        /// What the loader said.
        reason: String,
    },
    /// A program that could not be started.
    #[error("cannot run `{tool}`: {}", if cause.kind() == io::ErrorKind::NotFound { "it is not installed".to_owned() } else { cause.to_string() })]
    MissingTool {
        /// Its name.
        tool: String,
        /// Why not.
        cause: io::Error,
    },
    /// A program that failed.
    #[error("`{tool}` failed")]
    Tool {
        /// Its name.
        tool: String,
        /// What it printed.
        output: String,
    },
    /// A temporary file that could not be written or read.
    #[error("cannot use a temporary file: {0}")]
    Scratch(#[from] io::Error),
}

/// The dialects that toyc's default passes take to the LLVM dialect, or apply.
const KNOWN_DIALECTS: &str = "affine arith async bufferization builtin cf complex func index linalg llvm math \
    memref scf tensor tosa toy transform ub vector";

impl Error {
    #[doc(hidden)]
    pub fn is_known_dialect(dialect: &str) -> bool {
        KNOWN_DIALECTS.split(' ').any(|known| known == dialect)
    }

    #[doc(hidden)]
    pub fn unknown_dialect(op: Op<'_>, dialect: &str) -> Self {
        Self::UnknownDialect {
            dialect: dialect.to_owned(),
            operation: op.name().to_owned(),
            position: op.location().position(),
        }
    }

    #[doc(hidden)]
    pub fn lowering(op: Op<'_>, fault: &str) -> Self {
        Self::Lowering {
            message: format!("`{}` {fault}", op.name()),
            position: op.location().position(),
        }
    }

    #[doc(hidden)]
    pub fn not_inferred(op: Op<'_>) -> Self {
        Self::lowering(
            op,
            "has shapes that are unknown or wrong; `toy-infer-shapes` must run first",
        )
    }
}

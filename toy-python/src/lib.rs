//! `toyc._native`: the compiler inside Python. The rest of the package is in `python/toyc`.
//!
//! | Part | Read |
//! | --- | --- |
//! | a function, and its code for each list of shapes | `function.rs` |
//! | from Python's values to tensors, and back | `arguments.rs`, `results.rs`, `structs.rs` |
//! | running with the interpreter's lock released | `host.rs` |
//! | `fork`, and the end of Python | `process.rs` |
//! | exceptions | `errors.rs` |

mod arguments;
mod errors;
mod function;
mod host;
mod process;
mod results;
mod structs;

#[pyo3::pymodule(name = "_native")]
mod native {
    use std::ffi::OsString;
    use std::io::{self, Write};
    use std::path::PathBuf;
    use std::sync::Arc;

    use pyo3::prelude::*;
    use toyc::hosted::{self, Library};
    use toyc::{Input, Language, Options};

    #[pymodule_export]
    use crate::function::Function;
    #[pymodule_export]
    use crate::process::{after_fork, before_exit, before_fork};
    use crate::{errors, process, structs};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Checks a program, and returns its functions and the text of its warnings.
    #[pyfunction]
    fn check(
        py: Python<'_>,
        name: &str,
        source: &[u8],
        optimize: bool,
        libraries: Vec<PathBuf>,
    ) -> PyResult<(Vec<Function>, Vec<String>)> {
        hosted::prepare_process();
        let input = Input::new(name, source.to_vec(), Language::Toy);
        let input = Arc::new(input.map_err(|error| errors::of_compiler(py, error, None))?);
        let mut options = Options::default();
        options.optimize = optimize;
        options.load = libraries;
        let library = process::compile(py, || Library::new(input.clone(), options))?;
        let library =
            library.map_err(|error| errors::of_compiler(py, error, Some(input.source())))?;

        let render = |warning| hosted::rendered(warning, Some(input.source()));
        let warnings = library.warnings.iter().map(render).collect();
        let structs: Arc<[_]> = structs::of(py, &library.program).into();
        let library = Arc::new(library);
        let indices = 0..library.program.functions.len();
        Ok((
            indices
                .map(|index| Function::new(library.clone(), structs.clone(), index))
                .collect(),
            warnings,
        ))
    }

    /// Carries out a command line, and returns the exit code. The process must end afterwards.
    #[pyfunction]
    fn main(py: Python<'_>, words: Vec<OsString>) -> u8 {
        hosted::prepare_process();
        let status = py.detach(|| toyc::cli::main(words.into_iter()));
        // Rust does this when its own `main` returns.
        _ = io::stdout().flush();
        status
    }
}

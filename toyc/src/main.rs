//! The `toyc` command. It is part of the library, so that the Python package has it too.

#![forbid(unsafe_code)]

fn main() -> std::process::ExitCode {
    toyc::cli::main(std::env::args_os()).into()
}

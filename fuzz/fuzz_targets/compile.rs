//! Toy source to the LLVM dialect, with and without `-opt`, verified after each pass.
//!
//! A program may be refused for a mistake of its own, but then with and without `-opt` alike.
//! A failed lowering is always the compiler's fault.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use std::env;
use std::ffi::{c_char, c_int};
use toyc::{Code, Compiler, Error, Input, Language, Options, Stage};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    let Ok(input) = Input::new("fuzz.toy", bytes.to_vec(), Language::Toy) else {
        return Corpus::Reject;
    };
    if may_name_another_folder(input.source().text()) {
        return Corpus::Reject;
    }
    // The compiler reads the header of a file that is loaded. In an empty folder there is none.
    let home = env::current_dir().expect("there is a working directory");
    let empty = tempfile::tempdir().expect("a folder can be made");
    env::set_current_dir(&empty).expect("the folder exists");
    let [plain, optimized] = [false, true].map(|optimize| compiles(&input, optimize));
    env::set_current_dir(home).expect("the folder exists");
    assert_eq!(
        plain, optimized,
        "-opt changes whether the program compiles"
    );
    Corpus::Keep
});

fn may_name_another_folder(text: &str) -> bool {
    let mut after_quotes = text.lines().filter_map(|line| line.split_once('"'));
    after_quotes.any(|(_, rest)| rest.contains('/'))
}

fn compiles(input: &Input, optimize: bool) -> bool {
    let mut options = Options::default();
    options.optimize = optimize;
    options.instruments.verify = true;
    match Compiler::new(input, &options).emit(Stage::MlirLlvm) {
        Ok(_) => true,
        Err(Error::Program(diagnostics)) => {
            let is_internal = diagnostics
                .iter()
                .any(|d| matches!(d.code, Code::LoweringFailed | Code::InvalidMlir));
            assert!(!diagnostics.is_empty() && !is_internal, "{diagnostics:?}");
            false
        }
        Err(error) => panic!("{error}"),
    }
}

unsafe extern "C" {
    fn LLVMFuzzerTestOneInput(data: *const u8, size: usize) -> c_int;
    fn LLVMFuzzerRunDriver(
        argc: *mut c_int,
        argv: *mut *mut *mut c_char,
        test: unsafe extern "C" fn(*const u8, usize) -> c_int,
    ) -> c_int;
}

/// One of MLIR's libraries has the `main` of `mlir-opt`, which the linker would take for libFuzzer's.
#[unsafe(no_mangle)]
extern "C" fn main(mut argc: c_int, mut argv: *mut *mut c_char) -> c_int {
    // SAFETY: these are the process's own arguments, and the function that `fuzz_target!` serves.
    unsafe { LLVMFuzzerRunDriver(&mut argc, &mut argv, LLVMFuzzerTestOneInput) }
}

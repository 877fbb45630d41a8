//! `toy-interp`, `toy-runtime` and `toy-build`

use crate::support::repository;
use std::{
    error::Error,
    ffi::{CStr, CString},
    fmt::Debug,
    io,
    ops::Deref,
    path::PathBuf,
};
use toy_ast::{Diagnostic, Program, Source};
use toy_interp::Options;
use toy_runtime::{NpyError, Shape};

open_struct!(Options { broadcasting: bool });
closed_enum!(toy_interp::Error { Diagnostic { 0: Diagnostic }, Output { 0: io::Error } });

items! {
    toy_interp::run => fn(&Program, &Options, &mut dyn io::Write) -> Result<(), toy_interp::Error>;
    Options::with_broadcasting => fn(Options, bool) -> Options;

    [toy_runtime::PRINT, toy_runtime::LOAD, toy_runtime::SAVE, toy_runtime::PARALLEL] => [&str; 4];
    toy_runtime::OBJECT => &[u8];
    toy_runtime::IMPORTS => &[&str];
    toy_runtime::symbols => fn() -> [(&'static str, usize); 4];
    toy_runtime::set_reporter => fn(toy_runtime::Reporter);
    toy_runtime::set_reporter => fn(fn(&[&[u8]]));
    toy_runtime::read_shape => fn(&CStr) -> Result<Shape, NpyError>;
    NpyError::is_not_found => fn(&NpyError) -> bool;

    [toy_build::llvm_prefix, toy_build::out_dir] => [fn() -> PathBuf; 2];
    toy_build::compile => fn(&str, &str);
}

implements! {
    Options: Clone, Debug, Default;
    toy_interp::Error: Error, From<Diagnostic>, From<io::Error>;
    NpyError: Error;
    Shape: Deref<Target = [usize]>;
}

#[test]
fn a_client_interprets_a_program() {
    let source = Source::decode("a.toy", b"def main() { print([1, 2] * 3); }").unwrap();
    let program = toy_ast::check(&toy_ast::parse(&source).unwrap()).0.unwrap();
    let mut out = Vec::new();
    toy_interp::run(&program, &Options::default(), &mut out).unwrap();
    assert_eq!(out, b"3.000000 6.000000 \n");
}

#[test]
fn a_client_reads_the_shape_of_a_saved_array() {
    let path = repository("tests/released/v1/numeric/cube.npy");
    let path = CString::new(path.into_os_string().into_encoded_bytes()).unwrap();
    assert_eq!(*toy_runtime::read_shape(&path).unwrap(), [2, 2, 2]);
}

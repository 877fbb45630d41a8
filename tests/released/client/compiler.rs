//! `toyc`

use std::{
    fmt::{Debug, Display},
    io,
    path::{Path, PathBuf},
    str::FromStr,
};
use toyc::{
    Chapter, Code, Compiler, Diagnostic, Error, Exploration, Input, Instruments, Language, Linker,
    Options, PassInfo, Pipeline, PrintOptions, Source, Stage,
};

open_enum!(Stage {
    Ast,
    Mlir,
    MlirAffine,
    MlirVector,
    MlirLlvm,
    Llvm,
    Jit,
    Interp,
    Exe,
    Bc,
    Asm,
    Obj,
    Static,
    Shared,
    Header,
    Runtime,
    Html
});
open_enum!(Language { Toy, Mlir, Llvm });
open_enum!(Error { Program { 0: Vec<Diagnostic> }, Usage { 0: Box<Diagnostic> }, Output { 0: io::Error } });
open_struct!(Options {
    optimize: bool, debug_info: bool, chapter: Option<Chapter>, triple: Option<String>,
    cpu: Option<String>, pipeline: Option<Pipeline>, patterns: Vec<PathBuf>, instruments: Instruments,
    load: Vec<PathBuf>, linker: Linker
});
open_struct!(Instruments {
    print: PrintOptions
});
open_struct!(Exploration { html: String, errors: Vec<Diagnostic> });
open_struct!(PassInfo {
    name: &'static str, summary: &'static str, options: &'static [(&'static str, &'static str)]
});

items! {
    toyc::llvm_version => fn() -> String;
    || toyc::passes().collect() => fn() -> Vec<PassInfo>;
    Compiler::new => fn(&'c Input, &'c Options) -> Compiler<'c>;
    [Compiler::on_warning, Compiler::on_failure] =>
        [fn(Compiler<'c>, &'c dyn Fn(&Diagnostic)) -> Compiler<'c>; 2];
    Compiler::leaking => fn(Compiler<'c>) -> Compiler<'c>;
    Compiler::emit => fn(&Compiler<'c>, Stage) -> Result<Vec<u8>, Error>;
    Compiler::run => fn(&Compiler<'c>) -> Result<i32, Error>;
    Compiler::interpret => fn(&Compiler<'c>, &mut dyn io::Write) -> Result<(), Error>;
    Compiler::pipeline => fn(&Compiler<'c>, Stage) -> Result<Pipeline, Error>;
    Compiler::explore => fn(&Compiler<'c>) -> Result<Exploration, Error>;
    Input::new => fn(&str, Vec<u8>, Language) -> Result<Input, Error>;
    Input::source => fn(&Input) -> &Source;
    Input::stem => fn(&Input) -> &str;
    Language::of => fn(&Path) -> Language;
    Stage::file_name => fn(Stage, &str) -> Option<String>;
    [Stage::is_binary, Stage::is_linked, Stage::runs] => [fn(Stage) -> bool; 3];
    Chapter::of_program => fn(&str) -> Option<Chapter>;
    Chapter::check_stage => fn(Chapter, Option<Stage>, bool) -> Result<(), Error>;
    Error::usage => fn(String, String) -> Error;
}

implements! {
    (Stage, Language, Chapter): Copy, Debug, Eq;
    Stage: Display, clap::ValueEnum;
    Language: clap::ValueEnum;
    Chapter: Display, FromStr;
    Options: Clone, Debug, Default, Send, Sync;
    Input: Send, Sync;
    PassInfo: Copy, Debug;
    Error: std::error::Error, From<Diagnostic>, From<Vec<Diagnostic>>, Send, Sync;
}

#[test]
fn a_client_compiles_and_gets_errors_as_data() {
    let emit = |text: &str| {
        let input = Input::new("a.toy", text.into(), Language::Toy)?;
        Compiler::new(&input, &Options::default()).emit(Stage::Mlir)
    };
    let dump = emit("def main() { print(1); }").unwrap();
    assert!(String::from_utf8(dump).unwrap().contains("toy.print"));
    let Err(Error::Program(errors)) = emit("def main() { print(1) }") else {
        panic!("the program is faulty")
    };
    assert_eq!(errors[0].code, Code::MissingSemicolon);
}

//! `toy-lower`

use std::{fmt::Debug, io, path::PathBuf};
use toy_lower::{Error, Jit, Linker, LlvmContext, LlvmModule, Lowering, Target, Upstream};
use toy_mlir::{Dialects, Instruments, Ir, Message, Module, Pass, Pipeline, Position};

closed_struct!(Lowering {
    optimize: bool,
    debug_info: bool,
    upstream: Upstream,
    target: &Target
});
open_struct!(Linker { files: Vec<PathBuf>, libraries: Vec<String>, folders: Vec<PathBuf> });
open_enum!(Upstream {
    None,
    Buffers,
    Tensors
});
open_enum!(Error {
    Lowering { message: String, position: Option<Position> },
    Translation { 0: Vec<Message> },
    InvalidLlvmIr { 0: String },
    Backend { 0: String },
    ReservedName { name: String, position: Option<Position> },
    NotForC { name: String, reason: String, position: Option<Position> },
    NeedsRuntime { 0: Option<Position> },
    Target { 0: String },
    NoMain,
    BadMain { 0: &'static str },
    MissingSymbols { 0: Vec<String> },
    Library { path: PathBuf, reason: String },
    MissingTool { tool: String, cause: io::Error },
    Tool { tool: String, output: String },
    Scratch { 0: io::Error }
});

items! {
    toy_lower::PASSES => &[&Pass];
    toy_lower::register_passes => fn();
    toy_lower::llvm_version => fn() -> String;
    toy_lower::header => fn(Ir<'c>, &str) -> Result<String, Error>;
    Upstream::of => fn(Ir<'c>) -> Upstream;
    [Lowering::to_affine, Lowering::to_vector, Lowering::to_llvm] => [fn(Lowering<'c>) -> Vec<String>; 3];
    Target::new => fn(Option<&str>, Option<&str>) -> Result<Target, Error>;
    Target::is_host => fn(&Target) -> bool;
    Target::missing_feature => fn(&Target) -> Option<String>;
    LlvmModule::translate =>
        fn(&'c LlvmContext, &mut Module<'_>, &str, &Target, bool) -> Result<LlvmModule<'c>, Error>;
    LlvmModule::parse => fn(&'c LlvmContext, &str, &[u8], &Target, bool) -> Result<LlvmModule<'c>, Error>;
    LlvmModule::to_text => fn(&LlvmModule<'c>) -> String;
    LlvmModule::to_bitcode => fn(&LlvmModule<'c>) -> Vec<u8>;
    [LlvmModule::into_assembly, LlvmModule::into_object] => [fn(LlvmModule<'c>) -> Result<Vec<u8>, Error>; 2];
    Jit::new => fn(&[PathBuf]) -> Result<Jit, Error>;
    Jit::run => fn(&Jit, LlvmModule<'c>, &dyn Fn(&str)) -> Result<i32, Error>;
    Linker::executable => fn(&Linker, LlvmModule<'c>) -> Result<Vec<u8>, Error>;
    Linker::shared_library => fn(&Linker, LlvmModule<'c>) -> Result<Vec<u8>, Error>;
    Linker::static_library => fn(&Linker, LlvmModule<'c>) -> Result<Vec<u8>, Error>;
    Linker::runtime_library => fn() -> Result<Vec<u8>, Error>;
}

implements! {
    Error: std::error::Error, From<io::Error>, Send, Sync;
    Lowering<'static>: Copy;
    Linker: Clone, Debug, Default;
    Upstream: Copy, Debug, Default, Eq;
}

#[test]
fn a_client_lowers_and_runs_a_module() {
    let context = toy_mlir::new_context(Dialects::All);
    toy_dialect::load(&context);
    toy_lower::register_passes();
    let text = "func.func @main() -> i32 {
        %answer = arith.constant 42 : i32
        return %answer : i32
    }";
    let mut module = Module::parse(&context, "a.mlir", text).unwrap();
    let target = Target::new(None, None).unwrap();
    let lowering = Lowering {
        optimize: true,
        debug_info: false,
        upstream: module.edit(Upstream::of),
        target: &target,
    };
    let passes = [
        lowering.to_affine(),
        lowering.to_vector(),
        lowering.to_llvm(),
    ];
    let pipeline: Pipeline = passes.into_iter().flatten().collect();
    pipeline
        .run(&mut module, None, Instruments::default())
        .unwrap();
    let llvm = LlvmContext::create();
    let module = LlvmModule::translate(&llvm, &mut module, "a", &target, true).unwrap();
    assert_eq!(Jit::new(&[]).unwrap().run(module, &|_| {}).unwrap(), 42);
}

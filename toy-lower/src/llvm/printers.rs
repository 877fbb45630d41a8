//! Makes room for the functions that `vector.print` calls.
//!
//! MLIR declares those as `llvm.func`, and fails if the program has a `func.func` of the same name.

use toy_emit::{
    Symbols,
    func::Func,
    llvm::{self, Signature},
    shaped,
};
use toy_mlir::Ir;

const PRINTERS: &str = "printI64 printU64 printF16 printBF16 printF32 printF64 printString printOpen \
    printClose printComma printNewline";

pub(super) fn make_room(ir: Ir<'_>) {
    let mut functions = Func::all(ir.module());
    functions.retain(|function| PRINTERS.split(' ').any(|name| name == function.name()));
    if functions.is_empty() || !ir.module().descendants().into_iter().any(shaped::is_print) {
        return;
    }
    let mut symbols = Symbols::new(ir);
    for function in functions {
        let name = function.name();
        // A first byte of 1 gives a declaration another name in the IR, and the same one in the object file.
        let new = match function.body() {
            Some(_) => symbols.fresh(name),
            None => format!("\u{1}{name}"),
        };
        function.0.rename_symbol(name, &new, ir.module());
        if function.is_export() {
            export_as(ir, function, name);
        }
    }
}

/// A public function is meant to supply the helper, so it keeps its name by way of an `llvm.func`.
fn export_as<'c>(ir: Ir<'c>, function: Func<'c>, name: &str) {
    let (params, results) = function.signature();
    let signature = Signature {
        result: results.first().copied(),
        params,
        variadic: false,
    };
    function.set_private(ir.builder());
    let b = ir.before(function.0);
    let body = llvm::func(b, name, &signature).add_block(0, &signature.params);
    let call = function.call(b.end_of(body), &body.arguments().collect::<Vec<_>>());
    llvm::return_value(b.end_of(body), call.results().next());
}

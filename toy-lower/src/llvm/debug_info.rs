//! Attaches what LLVM needs to turn locations into DWARF line tables.
//!
//! Helpers that have no place in the source get nothing, so a debugger steps over them.

use rustc_hash::FxHashMap;
use toy_emit::{llvm, symbol_name};
use toy_mlir::{Action, CompileUnit, Ir, Location, LocationExt, Op, Pass, PassError};

/// `toy-debug-info`
pub(crate) static DEBUG_INFO: Pass = Pass {
    name: "toy-debug-info",
    summary: "Marks each function of the LLVM dialect so that its locations become line tables.",
    options: &[],
    dialects: &["llvm"],
    action: Action::Edit(|ir, _| add_debug_info(ir)),
};

fn add_debug_info(ir: Ir<'_>) -> Result<(), PassError> {
    let directory = std::env::current_dir().unwrap_or_default();
    let mut units = FxHashMap::default();
    for function in ir
        .module()
        .body()
        .ops()
        .filter(|&op| llvm::as_func(op).is_some() && !llvm::is_declaration(op))
    {
        let (Some(location), Some(position)) = (
            function.location().in_file(),
            function.location().position(),
        ) else {
            continue;
        };
        // An inlined operation counts as being on the line where it was written.
        for op in function.descendants() {
            let point = op.location().in_file().unwrap_or(location);
            op.set_location(with_spans_of(op, point));
        }
        let unit = units.entry(position.file).or_insert_with_key(|file| {
            CompileUnit::new(
                ir.context(),
                file,
                &directory.to_string_lossy(),
                concat!("toyc ", env!("CARGO_PKG_VERSION")),
            )
        });
        function.set_location(unit.function(
            symbol_name(function).unwrap_or_default(),
            position.line,
            with_spans_of(function, location),
        ));
    }
    Ok(())
}

/// A line table holds only `point`, but the explorer still needs the operation's spans.
fn with_spans_of<'c>(op: Op<'c>, point: Location<'c>) -> Location<'c> {
    let spans = op.location().annotation();
    spans.map_or(point, |spans| point.annotate(spans))
}

//! Makes each function that C can call open the device as it starts, and hand its buffers back as it returns.
//!
//! So a device that lacks something is an error before the program has done anything. A call from within the module
//! should leave the buffers where they are. A function that has such calls becomes two, of which the public one only
//! calls the other.

use super::interface::{Needs, number};
use crate::llvm::support::{self, Support};
use toy_emit::{
    References,
    func::{self, Func},
    memref,
};
use toy_mlir::{Ir, Op};
use toy_opt::Holders;

/// `launching` has the functions that may launch a kernel.
pub(super) fn open_and_close<'c>(
    ir: Ir<'c>,
    support: &mut Support,
    ops: &[Op<'c>],
    launching: &Holders<'c>,
    device: usize,
    needs: Needs,
) {
    let references = References::among(ops);
    let has_variables = ops.iter().copied().any(memref::is_variable);
    for function in Func::all(ir.module()) {
        let is_main = function.name() == "main";
        let is_entry = is_main
            || launching.has(function.0)
                && (function.is_public()
                    || function.has_c_interface()
                    || references.is_addressed(function));
        if !is_entry || function.body().is_none() {
            continue;
        }
        // Only through these could anyone see a buffer that `main` has not freed.
        let (params, results) = function.signature();
        let passes_buffers = params
            .iter()
            .chain(&results)
            .any(|&ty| memref::is_buffer(ty));
        let copies_back =
            !is_main || passes_buffers || has_variables || references.is_addressed(function);
        let calls = references.calls(function);
        let entry = if calls.is_empty() {
            function
        } else {
            set_apart(ir, support, function, calls)
        };

        let b = ir.before(entry.0).start_of(entry.0.body());
        let arguments = [
            device as u64,
            needs.types,
            needs.largest_buffer as u64,
            needs.most_buffers as u64,
        ];
        support.call(
            b,
            support::GPU_OPEN,
            &arguments.map(|argument| number(b, argument)),
        );
        for end in entry
            .0
            .blocks()
            .filter_map(|block| block.terminator())
            .filter(|&end| func::is_return(end))
        {
            let b = ir.before(end);
            support.call(b, support::GPU_CLOSE, &[number(b, copies_back.into())]);
        }
    }
}

/// Returns a new function that takes the place of this one for all but those calls.
fn set_apart<'c>(
    ir: Ir<'c>,
    support: &mut Support,
    function: Func<'c>,
    calls: &[Op<'c>],
) -> Func<'c> {
    let top = ir.before(function.0);
    let entry = function.declare_again(top);
    function.set_name(top, &support.symbols.fresh(function.name()));
    function.conceal(top);
    for &call in calls {
        func::refer_to(top, call, function);
    }
    let body = entry.add_body();
    let call = function.call(top.end_of(body), &Vec::from_iter(body.arguments()));
    func::return_values(top.end_of(body), &Vec::from_iter(call.results()));
    entry
}

//! The passes that lead from loops over buffers to the LLVM dialect.

use super::{Lowering, owned};
use crate::{
    Contents, Upstream,
    llvm::{
        DEBUG_INFO, DEFINE_ALLOCATOR, EXPAND_OPS, FLATTEN_LOOPS, KEEP_TEMPORARIES, LOWER_CHECKS,
        LOWER_FILES, LOWER_PRINT, NO_RUNTIME, OUTLINE_THREADS, PASS_ADDRESSES, PIN_BUFFERS,
        SET_LINKAGE,
    },
    names::RESERVE_NAMES,
};
use toy_mlir::Pass;

impl Lowering<'_> {
    /// From the loops of [`to_vector`](Self::to_vector) to the LLVM dialect.
    pub fn to_llvm(self) -> Vec<String> {
        self.to_llvm_with(&Contents::default())
    }

    /// The same, with the passes for the rarer dialects and operations among `contents`.
    #[doc(hidden)]
    pub fn to_llvm_with(self, contents: &Contents) -> Vec<String> {
        let is_upstream = self.upstream != Upstream::None;
        // Input in MLIR's own dialects may have been vectorised already.
        let has_vectors = self.optimize || is_upstream;
        let own = [
            (&RESERVE_NAMES, true),
            (&KEEP_TEMPORARIES, self.target.is_host()),
            (&PIN_BUFFERS, has_vectors),
            (&LOWER_PRINT, true),
            (&LOWER_FILES, true),
            (&LOWER_CHECKS, true),
            (&EXPAND_OPS, is_upstream),
            (&OUTLINE_THREADS, has_vectors),
            (&PASS_ADDRESSES, true),
            (&FLATTEN_LOOPS, true),
            (&SET_LINKAGE, true),
        ];
        let mut passes = Vec::new();
        if contents.has("async") && !contents.has("async.runtime.drop_ref") {
            passes.extend(owned(&[
                "async-runtime-ref-counting",
                "async-runtime-ref-counting-opt",
            ]));
        }
        for (pass, is_needed) in own {
            if is_needed {
                passes.push(self.with_options(pass));
            }
        }
        passes.extend(self.conversions(contents));
        passes
    }

    /// What follows the tutorial's passes in place of [`to_llvm`](Self::to_llvm).
    #[doc(hidden)]
    pub fn tutorial_to_llvm(self) -> Vec<String> {
        let own = [&LOWER_PRINT, &SET_LINKAGE].map(|pass| self.with_options(pass));
        [own.to_vec(), self.conversions(&Contents::default())].concat()
    }

    fn with_options(self, pass: &Pass) -> String {
        let uses_runtime = pass.options.iter().any(|&(option, _)| option == NO_RUNTIME);
        if uses_runtime && !self.target.is_host() {
            format!("{}{{{NO_RUNTIME}}}", pass.name)
        } else {
            pass.name.to_owned()
        }
    }

    /// MLIR's conversions, each with the condition on which it runs.
    fn conversions(self, contents: &Contents) -> Vec<String> {
        let is_upstream = self.upstream != Upstream::None;
        #[rustfmt::skip]
        let passes = [
            ("convert-complex-to-standard", contents.has("complex")),
            ("func.func(lower-vector-multi-reduction,lower-vector-mask)", is_upstream),
            // Otherwise a transfer in a loop would take more of the stack in each round.
            ("convert-vector-to-scf{full-unroll}", is_upstream),
            ("expand-realloc", is_upstream),
            ("expand-strided-metadata", is_upstream),
            ("memref-expand", is_upstream),
            ("convert-math-to-funcs", is_upstream),
            ("lower-affine", true),
            ("convert-scf-to-cf", true),
            ("arith-expand{include-bf16 include-f4e2m1 include-f8e8m0}", is_upstream),
            ("convert-vector-to-llvm", is_upstream),
            ("convert-math-to-llvm", is_upstream),
            ("convert-math-to-libm", is_upstream),
            // Passes that merge blocks would give its branches operands of types that are not LLVM's yet.
            ("convert-async-to-llvm", contents.has("async")),
            ("finalize-memref-to-llvm{use-generic-functions}", true),
            (DEFINE_ALLOCATOR.name, true),
            // On its own, the next pass would search the module for the callee of each call.
            ("convert-func-to-llvm", true),
            ("convert-to-llvm", true),
            ("reconcile-unrealized-casts", true),
            (DEBUG_INFO.name, self.debug_info),
        ];
        let needed = passes.into_iter().filter(|&(_, is_needed)| is_needed);
        needed.map(|(pass, _)| pass.to_owned()).collect()
    }
}

/// Makes each `async.execute` a coroutine. That comes before buffers are planned: a task may use one long
/// after the operation that starts it, and a call shows that where a region would hide it.
pub(super) fn outline_tasks(contents: &Contents) -> &'static [&'static str] {
    if !contents.has("async") {
        return &[];
    }
    &[
        // A coroutine can wait in an `scf.while`, but MLIR refuses one that waits in another loop.
        "lower-affine",
        "scf-for-to-while",
        "async-func-to-async-runtime",
        "async-to-async-runtime",
    ]
}

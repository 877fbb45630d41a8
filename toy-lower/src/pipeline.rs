//! The passes that lead from each stage to the next.

use crate::{
    DEBUG_INFO, PLAN_BUFFERS, PREPARE_BUFFERIZE, PREPARE_LLVM, TO_AFFINE, Target, Upstream,
    VECTORIZE,
};

/// What decides which passes run.
#[derive(Clone, Copy)]
pub struct Lowering<'a> {
    /// Whether to fuse, vectorise and use threads.
    pub optimize: bool,
    /// Whether to make line tables.
    pub debug_info: bool,
    /// What the input has besides the toy dialect.
    pub upstream: Upstream,
    /// What the code is for.
    pub target: &'a Target,
}

impl Lowering<'_> {
    /// From the toy dialect, with its shapes inferred, to loops over buffers.
    pub fn to_affine(self) -> Vec<String> {
        let options = match (self.optimize, self.debug_info) {
            (true, _) => "{fuse}",
            // A breakpoint on a statement is then met once, and not in each round of its loops.
            (false, true) => "{outline}",
            (false, false) => "",
        };
        let mut passes = vec![format!("{}{options}", TO_AFFINE.name)];
        if self.upstream == Upstream::Tensors {
            passes.extend(owned(&[
                PREPARE_BUFFERIZE.name,
                "lift-cf-to-scf",
                "convert-elementwise-to-linalg",
                "convert-tensor-to-linalg",
                "empty-tensor-to-alloc-tensor",
                "one-shot-bufferize{allow-return-allocs-from-loops bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}",
                "buffer-deallocation-pipeline",
                "convert-bufferization-to-memref",
            ]));
        }
        if self.upstream != Upstream::None {
            passes.extend(owned(&["convert-linalg-to-loops"]));
        }
        passes
    }

    /// From there to loops that are as fast as they will get, with their memory planned.
    pub fn to_vector(self) -> Vec<String> {
        let vectorize = self.optimize.then(|| {
            let (lanes, registers) = self.target.vector_registers();
            let threads = if self.target.is_host() {
                " threads"
            } else {
                ""
            };
            format!(
                "{}{{lanes={lanes} registers={registers}{threads}}}",
                VECTORIZE.name
            )
        });
        vectorize
            .into_iter()
            .chain(owned(&[PLAN_BUFFERS.name]))
            .collect()
    }

    /// From there to the LLVM dialect.
    pub fn to_llvm(self) -> Vec<String> {
        let mut passes = vec![format!(
            "{}{}",
            PREPARE_LLVM.name,
            if self.target.is_host() {
                ""
            } else {
                "{no-runtime}"
            }
        )];
        let is_upstream = self.upstream != Upstream::None;
        if is_upstream {
            passes.extend(owned(&[
                "func.func(lower-vector-multi-reduction,lower-vector-mask)",
                "convert-vector-to-scf",
                "expand-realloc",
                "expand-strided-metadata",
                "memref-expand",
                "convert-math-to-funcs",
            ]));
        }
        passes.extend(owned(&["lower-affine", "convert-scf-to-cf"]));
        if is_upstream {
            passes.extend(owned(&[
                "arith-expand{include-bf16}",
                "convert-vector-to-llvm",
                "convert-math-to-llvm",
                "convert-math-to-libm",
            ]));
        }
        passes.extend(owned(&[
            "finalize-memref-to-llvm{use-generic-functions}",
            // On its own, the next pass would search the module for the callee of each call.
            "convert-func-to-llvm",
            "convert-to-llvm",
            "reconcile-unrealized-casts",
        ]));
        passes.extend(self.debug_info.then(|| DEBUG_INFO.name.to_owned()));
        passes
    }
}

fn owned(passes: &[&str]) -> Vec<String> {
    passes.iter().map(|&pass| pass.to_owned()).collect()
}

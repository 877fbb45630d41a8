//! The passes that lead from each stage to the next.

use crate::{
    CONVERT_TO_AFFINE, DEBUG_INFO, DEFINE_ALLOCATOR, EXPAND_OPS, FLATTEN_LOOPS, LOWER_FILES,
    LOWER_PRINT, OUTLINE_THREADS, PASS_ADDRESSES, PIN_BUFFERS, PLAN_BUFFERS, PREPARE_BUFFERIZE,
    RESERVE_NAMES, SET_LINKAGE, TO_AFFINE, Target, Upstream, VECTORIZE, llvm::NO_RUNTIME,
};
use toy_mlir::Pass;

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
        let is_upstream = self.upstream != Upstream::None;
        // Input in MLIR's own dialects may have been vectorised already.
        let has_vectors = self.optimize || is_upstream;
        let own = [
            (&RESERVE_NAMES, true),
            (&PIN_BUFFERS, has_vectors),
            (&LOWER_PRINT, true),
            (&LOWER_FILES, true),
            (&EXPAND_OPS, is_upstream),
            (&OUTLINE_THREADS, has_vectors),
            (&PASS_ADDRESSES, true),
            (&FLATTEN_LOOPS, true),
            (&SET_LINKAGE, true),
        ];
        self.to_llvm_after(
            own.into_iter()
                .filter_map(|(pass, is_needed)| is_needed.then_some(pass)),
        )
    }

    /// The tutorial's passes in place of [`to_affine`](Self::to_affine), for a program in its language that
    /// has been inlined whole.
    #[doc(hidden)]
    pub fn tutorial_to_affine(self) -> Vec<String> {
        let mut passes = owned(&[CONVERT_TO_AFFINE.name, "canonicalize", "cse"]);
        if self.optimize {
            passes.extend(owned(&[
                "func.func(affine-loop-fusion)",
                "func.func(affine-scalrep)",
            ]));
        }
        passes
    }

    /// What follows those in place of [`to_vector`](Self::to_vector). The tutorial has no vectors.
    #[doc(hidden)]
    pub fn tutorial_to_vector(self) -> Vec<String> {
        owned(&[PLAN_BUFFERS.name])
    }

    /// What follows those in place of [`to_llvm`](Self::to_llvm).
    #[doc(hidden)]
    pub fn tutorial_to_llvm(self) -> Vec<String> {
        self.to_llvm_after([&LOWER_PRINT, &SET_LINKAGE].into_iter())
    }

    /// Passes of our own, and then MLIR's conversions.
    fn to_llvm_after(self, own: impl Iterator<Item = &'static Pass>) -> Vec<String> {
        let with_options = |pass: &Pass| {
            let uses_runtime = pass.options.iter().any(|&(option, _)| option == NO_RUNTIME);
            if uses_runtime && !self.target.is_host() {
                format!("{}{{{NO_RUNTIME}}}", pass.name)
            } else {
                pass.name.to_owned()
            }
        };
        let mut passes: Vec<_> = own.map(with_options).collect();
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
            DEFINE_ALLOCATOR.name,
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

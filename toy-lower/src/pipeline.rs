//! The passes that lead from each stage to the next.

mod gpu;
mod linalg;
mod llvm;

use crate::{
    CONVERT_TO_AFFINE, Contents, LOWER_MEMREFS, PLAN_BUFFERS, PREPARE_BUFFERIZE, TO_AFFINE, Target,
    Upstream, VECTORIZE,
};

const LINALG_TO_LOOPS: &str = "convert-linalg-to-loops";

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
    /// From linalg, or from the toy dialect with its shapes inferred, to loops over buffers.
    pub fn to_affine(self) -> Vec<String> {
        self.to_affine_with(&Contents::default())
    }

    /// The same, for an input with these contents.
    #[doc(hidden)]
    pub fn to_affine_with(self, contents: &Contents) -> Vec<String> {
        let options = match (self.optimize, self.debug_info) {
            (true, _) => "{fuse}",
            // A breakpoint on a statement is then met once, and not in each iteration of its loops.
            (false, true) => "{outline}",
            (false, false) => "",
        };
        let mut passes = Vec::new();
        if self.upstream == Upstream::Tensors {
            // These leave more that the optimiser knows.
            passes.extend(owned(&[
                "lift-cf-to-scf",
                "convert-elementwise-to-linalg",
                "convert-tensor-to-linalg",
            ]));
        }
        passes.push(format!("{}{options}", TO_AFFINE.name));
        if self.upstream == Upstream::Tensors {
            passes.extend(owned(&[
                PREPARE_BUFFERIZE.name,
                "empty-tensor-to-alloc-tensor",
                "one-shot-bufferize{allow-return-allocs-from-loops bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}",
                if contents.needs_dynamic_ownership() { "buffer-deallocation-pipeline{private-function-dynamic-ownership}" } else { "buffer-deallocation-pipeline" },
                "convert-bufferization-to-memref",
            ]));
        }
        if self.upstream != Upstream::None {
            if self.optimize {
                passes.push(LOWER_MEMREFS.name.to_owned());
            }
            passes.push(LINALG_TO_LOOPS.to_owned());
        }
        if contents.has("async") {
            // Both refuse the branches of a coroutine.
            passes.retain(|pass| {
                !["lift-cf-to-scf", "buffer-deallocation-pipeline"]
                    .iter()
                    .any(|name| pass.starts_with(name))
            });
        }
        passes
    }

    /// From there to loops that are as fast as they will get, with their memory planned.
    pub fn to_vector(self) -> Vec<String> {
        let vectorize = self.optimize.then(|| {
            let (lanes, registers) = self.target.vector_registers();
            let mut options = format!("lanes={lanes} registers={registers}");
            if self.target.has_fma() {
                options += " fma";
            }
            for level in [1, 2] {
                if let Some(kib) = self.target.cache_kib(level) {
                    options += &format!(" l{level}={kib}");
                }
            }
            if self.target.is_host() {
                options += " threads";
            }
            format!("{}{{{options}}}", VECTORIZE.name)
        });
        vectorize
            .into_iter()
            .chain(owned(&[PLAN_BUFFERS.name]))
            .collect()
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
}

fn owned(passes: &[&str]) -> Vec<String> {
    passes.iter().map(|&pass| pass.to_owned()).collect()
}

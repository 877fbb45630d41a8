//! The passes that lead to linalg on tensors, and those that ready it for the planner.

use super::{Lowering, owned};
use crate::{
    Contents,
    linalg::{FLATTEN_STRUCTS, PREPARE_TOSA, TO_LINALG},
    schedule::DECOMPOSE,
};

impl Lowering<'_> {
    /// From the toy dialect, with its shapes inferred, and from TOSA, to linalg.
    #[doc(hidden)]
    pub fn to_linalg(self, contents: &Contents) -> Vec<String> {
        let mut passes = owned(&[FLATTEN_STRUCTS.name, TO_LINALG.name]);
        if contents.has("tosa.variable") {
            passes.push("tosa-to-mlprogram".to_owned());
        }
        if contents.has("tosa") {
            passes.extend(owned(&[
                "func.func(tosa-optional-decompositions)",
                "func.func(tosa-infer-shapes)",
                PREPARE_TOSA.name,
                "tosa-to-scf",
                "func.func(tosa-to-linalg-named)",
                "func.func(tosa-to-linalg)",
                "tosa-to-arith{include-apply-rescale}",
                "tosa-to-tensor",
                // The constants that stood for shapes are left over.
                "func.func(canonicalize)",
            ]));
        }
        passes
    }

    /// What comes between a schedule and [`to_affine`](Self::to_affine).
    #[doc(hidden)]
    pub fn decompose(self, contents: &Contents) -> Vec<String> {
        let aggregates = ["linalg.softmax", "linalg.pack", "linalg.unpack"];
        let mut passes = Vec::new();
        if aggregates.iter().any(|name| contents.has(name)) {
            passes.push(DECOMPOSE.name);
        }
        // Bufferization would put a second operation inside a mask. A schedule may make masks too, and
        // whatever has one is counted as having a `linalg.pack`.
        if contents.has("vector.mask") || contents.has("linalg.pack") {
            passes.push("func.func(lower-vector-mask)");
        }
        passes.extend(super::llvm::outline_tasks(contents));
        owned(&passes)
    }
}

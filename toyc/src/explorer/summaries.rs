//! One sentence on each step. toyc's own passes bring theirs.

/// The steps that are not passes, and then the passes of MLIR's that toyc uses.
#[rustfmt::skip]
const SUMMARIES: &[(&str, &str)] = &[
    ("parse", "Reads the text into a syntax tree; names and shapes are not checked yet."),
    ("generate", "Checks the names, and writes each expression as an operation of the toy dialect."),
    ("read", "Parses and verifies the IR in the file."),
    ("read, optimise", "Parses and verifies the IR in the file, and runs LLVM's optimiser on it."),
    ("read patterns", "Reads and checks the rewrite rules given with --patterns."),
    ("translate", "Leaves MLIR: each operation of the LLVM dialect becomes LLVM's own instruction."),
    ("translate, optimise", "Leaves MLIR for LLVM's own IR, and runs LLVM's optimiser on that."),
    ("select instructions", "LLVM picks the target's instructions, orders them and gives them registers."),
    ("kernels to PTX", "The other way on from the gpu dialect: MLIR converts the same kernels to NVVM, and LLVM writes PTX."),

    ("affine-loop-fusion", "Joins loop nests where that keeps the result, so that a value is used soon after it is made."),
    ("affine-scalrep", "Hands a stored value straight to the load that reads it, and drops buffers that nothing reads."),
    ("arith-expand", "Rewrites arithmetic that LLVM lacks, such as rounding division, in simpler operations."),
    ("async-func-to-async-runtime", "Turns each async function into a coroutine."),
    ("async-runtime-ref-counting", "Counts the references to tokens, values and groups, so that each is freed."),
    ("async-runtime-ref-counting-opt", "Removes reference counts that cancel out."),
    ("async-to-async-runtime", "Outlines each task as a coroutine, and turns waits into suspensions."),
    ("buffer-deallocation-pipeline", "Works out which block owns each buffer, and frees the buffer there."),
    ("canonicalize", "Applies every dialect's folds and simplifying patterns until none matches."),
    ("convert-async-to-llvm", "Turns coroutines into LLVM's, and the rest into calls of the async runtime."),
    ("convert-bufferization-to-memref", "Turns the clones and frees that bufferization left into memref operations."),
    ("convert-complex-to-standard", "Writes out complex arithmetic on the real and imaginary parts."),
    ("convert-elementwise-to-linalg", "Turns arithmetic on whole tensors into linalg.generic operations."),
    ("convert-func-to-llvm", "Turns functions, calls and returns into the LLVM dialect's."),
    ("convert-gpu-to-spirv", "Writes each kernel again in the spirv dialect, in a module beside its own."),
    ("convert-linalg-to-loops", "Writes out each linalg operation as a nest of loops."),
    ("convert-math-to-funcs", "Turns what LLVM has no instruction for, such as integer powers, into functions."),
    ("convert-math-to-libm", "Turns the mathematical functions that are left into calls of the C library."),
    ("convert-math-to-llvm", "Turns mathematical functions into LLVM's intrinsics, where it has them."),
    ("convert-scf-to-cf", "Turns loops and conditionals into basic blocks and branches."),
    ("convert-tensor-to-linalg", "Rewrites tensor operations, such as padding, in ones that can be bufferized."),
    ("convert-to-llvm", "Turns the branches, arithmetic and vectors that are left into the LLVM dialect."),
    ("convert-vector-to-llvm", "Turns vector operations into LLVM's, which have one dimension."),
    ("convert-vector-to-scf", "Turns reads and writes of vectors with several dimensions into loops over their rows."),
    ("cse", "Where two operations compute the same value, keeps the first and reuses it."),
    ("empty-tensor-to-alloc-tensor", "Marks each empty tensor as one that needs a buffer of its own."),
    ("expand-realloc", "Turns each reallocation into an allocation, a copy and a free."),
    ("expand-strided-metadata", "Turns views of buffers into arithmetic on their offsets, sizes and strides."),
    ("finalize-memref-to-llvm", "Turns each buffer into a pointer with sizes and strides, and each access into address arithmetic."),
    ("gpu-kernel-outlining", "Moves the body of each launch into a kernel, whose parameters are the values that it uses."),
    ("gpu-module-to-binary", "Serialises each module of kernels for its target, and keeps the bytes in a gpu.binary."),
    ("inline", "Replaces each call with its callee's body, through the dialect's interfaces, and canonicalises."),
    ("lift-cf-to-scf", "Turns branches between blocks back into loops and conditionals."),
    ("loop-invariant-code-motion", "Moves what is the same in every round of a loop to before the loop."),
    ("lower-affine", "Turns affine loops and indices into plain loops and integer arithmetic."),
    ("lower-vector-mask", "Turns each mask around a read or a write into that operation's own mask."),
    ("lower-vector-multi-reduction", "Breaks up reductions over several axes of a vector, and then vector masks."),
    ("memref-expand", "Rewrites the memref operations that have no direct form in LLVM in ones that do."),
    ("one-shot-bufferize", "Gives every tensor a buffer, and updates buffers in place where that is safe."),
    ("reconcile-unrealized-casts", "Removes the pairs of casts that joined converted operations to those not yet converted."),
    ("sccp", "Follows constants through the program with the folders, and puts them in place of what computes them."),
    ("scf-for-to-while", "Rewrites counted loops as while loops, in which a coroutine can wait."),
    ("spirv-attach-target", "Says which version and capabilities of SPIR-V the kernels may use."),
    ("spirv-lower-abi-attrs", "Turns a kernel's parameters into global variables, and declares it as an entry point."),
    ("spirv-update-vce", "Declares the version, capabilities and extensions that each kernel does use."),
    ("symbol-dce", "Removes the private functions that nothing refers to."),
    ("tosa-infer-shapes", "Works out the shape of each TOSA result from those of its operands."),
    ("tosa-optional-decompositions", "Rewrites transposed and trivial convolutions in simpler TOSA operations."),
    ("tosa-to-arith", "Turns TOSA's constants and its scaling of integers into arith operations."),
    ("tosa-to-linalg", "Turns TOSA's element-wise operations and reductions into linalg."),
    ("tosa-to-linalg-named", "Turns TOSA's products, convolutions and pooling into linalg's named operations."),
    ("tosa-to-mlprogram", "Turns TOSA's variables into global tensors."),
    ("tosa-to-scf", "Turns TOSA's branches and loops into those of the scf dialect."),
    ("tosa-to-tensor", "Turns TOSA's reshapes, slices, pads and concatenations into tensor operations."),
    ("transform-interpreter", "Applies the transform script that stands in the input."),
];

/// The sentence for a step. A pass may have options, and may be nested: `func.func(cse{...})`.
pub(super) fn of(step: &str) -> &'static str {
    let name = step.split('{').next().unwrap_or_default();
    let name = match name.rsplit_once('(') {
        Some((_, nested)) => nested.split([',', ')']).next().unwrap_or_default(),
        None => name,
    };
    let own = crate::passes().map(|pass| (pass.name, pass.summary));
    own.chain(SUMMARIES.iter().copied())
        .find(|&(known, _)| known == name)
        .map_or(
            "One of MLIR's own passes; `mlir-opt --help` describes it.",
            |(_, summary)| summary,
        )
}

#[cfg(test)]
mod tests {
    use crate::{
        Device, Options, Stage,
        pipeline::{Planner, Survey},
    };
    use toy_lower::{Target, Upstream};

    #[test]
    fn each_default_pass_has_a_sentence_of_its_own() {
        for (fits_tutorial, device) in [
            (false, Device::Cpu),
            (true, Device::Cpu),
            (false, Device::Gpu(0)),
        ] {
            let options = Options {
                optimize: true,
                device,
                ..Options::default()
            };
            let planner = Planner {
                context: &toy_mlir::new_context(toy_mlir::Dialects::Loops),
                options: &options,
                target: &Target::new(None, None).unwrap(),
                survey: Survey {
                    upstream: Upstream::Tensors,
                    fits_tutorial,
                    ..Survey::default()
                },
            };
            for pass in planner.plan(Stage::Llvm).unwrap().passes() {
                assert_ne!(super::of(pass), super::of("unheard-of"), "{pass}");
            }
        }
    }
}

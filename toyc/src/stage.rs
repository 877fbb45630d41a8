//! The stops on the pipeline.

use clap::ValueEnum;
use std::fmt;

/// What to make of a program; the values of `-emit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Stage {
    /// The syntax tree
    Ast,
    /// The toy dialect; with -opt, after inlining, shape inference and folding
    Mlir,
    /// Linalg on tensors; with --schedule, after that script
    MlirLinalg,
    /// Affine loops over buffers; with -opt, fused
    MlirAffine,
    /// The same with buffers planned; with -opt, in vectors, tiles and threads
    MlirVector,
    /// The LLVM dialect
    MlirLlvm,
    /// LLVM IR
    Llvm,
    /// Run the program, compiled in memory
    Jit,
    /// Run the program in the reference interpreter
    Interp,
    /// An executable, NAME
    Exe,
    /// LLVM bitcode, NAME.bc
    Bc,
    /// Assembly, NAME.s
    Asm,
    /// An object file, NAME.o
    Obj,
    /// A static library, libNAME.a
    Static,
    /// A shared library, libNAME.so
    Shared,
    /// The C header for the exports, NAME.h
    Header,
    /// The run-time support that IR and objects may need, libtoy_runtime.a
    Runtime,
    /// A page that shows every pass, NAME.html
    Html,
    /// For a GPU: the host's code, and kernels in the gpu dialect
    MlirGpu,
    /// Those kernels as SPIR-V for Vulkan, NAME.spv
    Spirv,
    /// The same as PTX for NVIDIA's devices, NAME.ptx
    Ptx,
}

impl Stage {
    /// The usual name of this stage's file, for a program called `stem`. `None` for a dump, which is
    /// printed, and for a run.
    pub fn file_name(self, stem: &str) -> Option<String> {
        Some(match self {
            Self::Exe => stem.to_owned(),
            Self::Bc => format!("{stem}.bc"),
            Self::Asm => format!("{stem}.s"),
            Self::Obj => format!("{stem}.o"),
            Self::Static => format!("lib{stem}.a"),
            Self::Shared => format!("lib{stem}.so"),
            Self::Header => format!("{stem}.h"),
            Self::Runtime => "libtoy_runtime.a".to_owned(),
            Self::Html => format!("{stem}.html"),
            Self::Spirv => format!("{stem}.spv"),
            Self::Ptx => format!("{stem}.ptx"),
            Self::Ast
            | Self::Mlir
            | Self::MlirGpu
            | Self::MlirLinalg
            | Self::MlirAffine
            | Self::MlirVector
            | Self::MlirLlvm
            | Self::Llvm
            | Self::Jit
            | Self::Interp => return None,
        })
    }

    /// Whether the result is not text.
    pub fn is_binary(self) -> bool {
        match self.kind() {
            Kind::Dump | Kind::Run | Kind::Page | Kind::TextForC | Kind::Ptx => false,
            Kind::Bitcode | Kind::Spirv | Kind::Object | Kind::Library | Kind::Executable => true,
        }
    }

    /// Whether the system's linker makes the result.
    pub fn is_linked(self) -> bool {
        matches!(self.kind(), Kind::Library | Kind::Executable)
    }

    /// Whether the program is run.
    pub fn runs(self) -> bool {
        self.kind() == Kind::Run
    }

    /// Whether the result is machine code in a file, which may run on another processor than this one.
    pub(crate) fn is_shipped(self) -> bool {
        self.is_linked() || matches!(self, Self::Asm | Self::Obj)
    }

    /// Whether the result goes into a C program.
    pub(crate) fn is_for_c(self) -> bool {
        matches!(self.kind(), Kind::TextForC | Kind::Object | Kind::Library)
    }

    /// Whether the stage is on the way to a GPU, whatever the device.
    pub(crate) fn is_for_gpu(self) -> bool {
        matches!(self, Self::MlirGpu | Self::Spirv | Self::Ptx)
    }

    /// Whether, for a GPU, the result has the host's code with its launches of kernels.
    pub(crate) fn has_launches(self) -> bool {
        self.is_shipped()
            || matches!(
                self,
                Self::MlirGpu | Self::MlirLlvm | Self::Llvm | Self::Bc | Self::Jit
            )
    }

    fn kind(self) -> Kind {
        match self {
            Self::Ast
            | Self::Mlir
            | Self::MlirGpu
            | Self::MlirLinalg
            | Self::MlirAffine
            | Self::MlirVector
            | Self::MlirLlvm
            | Self::Llvm => Kind::Dump,
            Self::Jit | Self::Interp => Kind::Run,
            Self::Html => Kind::Page,
            Self::Bc => Kind::Bitcode,
            Self::Spirv => Kind::Spirv,
            Self::Ptx => Kind::Ptx,
            Self::Asm | Self::Header => Kind::TextForC,
            Self::Obj | Self::Runtime => Kind::Object,
            Self::Static | Self::Shared => Kind::Library,
            Self::Exe => Kind::Executable,
        }
    }
}

/// What sort of thing a stage makes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Dump,
    Run,
    Page,
    Bitcode,
    Spirv,
    Ptx,
    TextForC,
    Object,
    Library,
    Executable,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            self.to_possible_value()
                .expect("no stage is hidden")
                .get_name(),
        )
    }
}

//! Where a program's tensors are computed.

use crate::{Code, Compiler, Diagnostic, Error, Language, Stage};
use std::str::FromStr;
use toy_mlir::Module;

/// The value of `--device`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// The processor that runs the program.
    #[default]
    Cpu,
    /// One of Vulkan's devices, by its number in [`Device::list`].
    Gpu(u32),
}

impl Device {
    /// A line for each of Vulkan's devices. Hardware comes before software.
    pub fn list() -> Result<String, Error> {
        toy_lower::list_devices().map_err(|error| {
            let code = error.code.parse().unwrap_or(Code::UnusableDevice);
            Diagnostic::error(code, error.title)
                .with_help(error.help)
                .into()
        })
    }

    /// The number of the GPU that the code for a stage is meant for, if it is meant for one.
    pub(crate) fn gpu_at(self, stage: Stage) -> Option<u32> {
        match self {
            Self::Gpu(number) => Some(number),
            Self::Cpu => stage.is_for_gpu().then_some(0),
        }
    }
}

impl FromStr for Device {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "cpu" => Some(Self::Cpu),
            "gpu" => Some(Self::Gpu(0)),
            other => other
                .strip_prefix("gpu:")
                .and_then(|number| number.parse().ok())
                .map(Self::Gpu),
        }
        .ok_or("it is `cpu`, `gpu`, or `gpu:N` for one of those that `--list-devices` shows")
    }
}

impl Compiler<'_> {
    /// Refuses options with which a program would stay on the CPU, though a GPU is asked for.
    pub(crate) fn check_device(&self, stage: Stage) -> Result<(), Error> {
        if self.options.device.gpu_at(stage).is_none() {
            return Ok(());
        }
        let makes_code = stage.runs() || stage.is_shipped();
        let (title, help) = if stage == Stage::Interp {
            (
                "the interpreter runs only on the CPU",
                "leave out `-emit=interp`, or `--device`",
            )
        } else if self.input.language == Language::Llvm {
            (
                "LLVM IR has no tensors to give to a GPU",
                "start from Toy source or MLIR; IR that was made with `--device=gpu` needs no flag",
            )
        } else if makes_code && !self.target(stage)?.is_host() {
            (
                "a GPU can be used only by code for this machine",
                "leave out `--target`, or take the kernels alone with `-emit=spirv` or `-emit=ptx`",
            )
        } else {
            return Ok(());
        };
        Err(Error::usage(title, help))
    }

    /// Says so if the passes have left all the work to the host.
    pub(crate) fn warn_of_no_kernels(&self, module: &mut Module<'_>, stage: Stage) {
        let needs_kernels = self.options.device.gpu_at(stage).is_some() && stage.has_launches();
        if needs_kernels && !module.edit(toy_lower::has_kernels) {
            (self.warn)(
                &Diagnostic::warning(
                    Code::NothingOnDevice,
                    "nothing in this program runs on the GPU",
                )
                .with_help(NO_KERNELS),
            );
        }
    }

    /// The SPIR-V or the PTX in a module that has reached that stage.
    pub(crate) fn kernel_binary(module: &mut Module<'_>) -> Result<Vec<u8>, Error> {
        let error = || {
            Diagnostic::error(Code::UnusableDevice, "the program has no kernels to write")
                .with_help(NO_KERNELS)
        };
        Ok(module.edit(toy_lower::kernel_binary).ok_or_else(error)?)
    }
}

const NO_KERNELS: &str =
    "only loop nests of known size become kernels, and `--remarks` says why one stays on the host";

//! The passes that a GPU adds.

use crate::Stage;
use toy_lower::Lowering;

/// For the CPU each list is empty.
#[derive(Default)]
pub(super) struct Steps {
    /// From loop nests to launches.
    pub(super) launches: Vec<String>,
    /// From those to kernels.
    pub(super) kernels: Vec<String>,
    /// From those to a file of their own, or to a part of the program.
    pub(super) binaries: Vec<String>,
}

impl Steps {
    pub(super) fn new(lowering: Lowering<'_>, device: u32, stage: Stage) -> Self {
        let binaries = if stage == Stage::Spirv {
            lowering.to_spirv()
        } else if stage == Stage::Ptx {
            lowering.to_ptx()
        } else {
            lowering.to_vulkan(device)
        };
        Self {
            launches: lowering.to_launches(),
            kernels: lowering.to_kernels(),
            binaries,
        }
    }
}

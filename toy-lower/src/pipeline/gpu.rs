//! The passes that lead from loop nests to kernels, and from there to a program or to a file.

use super::{Lowering, owned};
use crate::gpu::{
    DEVICE, EMBED_KERNELS, FINISH_SPIRV, KEEP_KERNELS, LOWER_LAUNCHES, PLACE_TRANSFERS,
    PREPARE_PTX, PREPARE_SPIRV, SHARE_KERNELS,
};
use toy_opt::{EXPAND_DEVICE_MATH, LOWER_MEMREFS, TO_GPU};

const TIDY: &str = "gpu.module(canonicalize,cse)";

/// What a kernel may use. `spirv-update-vce` then declares only what it does use.
const SPIRV_TARGET: &str = "spirv-attach-target{ver=v1.3 client_api=Vulkan \
    caps=Shader,Float64,Int64,RoundingModeRTE,SignedZeroInfNanPreserve \
    exts=SPV_KHR_storage_buffer_storage_class,SPV_KHR_float_controls}";

#[doc(hidden)]
impl Lowering<'_> {
    /// Makes the passes of [`to_affine`](Self::to_affine) leave nests for kernels, even if nothing is optimised.
    pub fn keep_nests(self, affine: &mut Vec<String>) {
        if let Some(place) = affine
            .iter()
            .position(|pass| pass == super::LINALG_TO_LOOPS)
            .filter(|_| !self.optimize)
        {
            affine.insert(place, LOWER_MEMREFS.name.to_owned());
        }
    }

    /// What comes before [`to_vector`](Self::to_vector), which then has only the host's nests to see to.
    pub fn to_launches(self) -> Vec<String> {
        owned(&[TO_GPU.name])
    }

    /// What follows it.
    pub fn to_kernels(self) -> Vec<String> {
        owned(&["gpu-kernel-outlining", TIDY, SHARE_KERNELS.name])
    }

    /// From there to a module for [`to_llvm`](Self::to_llvm), which carries its kernels and runs them on this device.
    pub fn to_vulkan(self, device: u32) -> Vec<String> {
        let launches = format!("{}{{{DEVICE}={device}}}", LOWER_LAUNCHES.name);
        let host = owned(&[
            EXPAND_DEVICE_MATH.name,
            TIDY,
            PLACE_TRANSFERS.name,
            &launches,
        ]);
        [host, spirv(), owned(&[EMBED_KERNELS.name])].concat()
    }

    /// Or to one `gpu.binary` of SPIR-V.
    pub fn to_spirv(self) -> Vec<String> {
        [alone(), spirv()].concat()
    }

    /// Or of PTX. It is for the oldest of NVIDIA's devices that LLVM assumes, so that any later one can take it.
    pub fn to_ptx(self) -> Vec<String> {
        let convert = "gpu.module(convert-scf-to-cf,convert-gpu-to-nvvm{index-bitwidth=32 use-bare-ptr-memref-call-conv},reconcile-unrealized-casts)";
        [
            alone(),
            owned(&[
                PREPARE_PTX.name,
                "nvvm-attach-target{chip=sm_50}",
                convert,
                "gpu-module-to-binary{format=isa}",
            ]),
        ]
        .concat()
    }
}

fn alone() -> Vec<String> {
    owned(&[KEEP_KERNELS.name, EXPAND_DEVICE_MATH.name, TIDY])
}

fn spirv() -> Vec<String> {
    owned(&[
        PREPARE_SPIRV.name,
        SPIRV_TARGET,
        "convert-gpu-to-spirv",
        "spirv.module(spirv-lower-abi-attrs)",
        FINISH_SPIRV.name,
        "gpu.module(spirv.module(spirv-update-vce))",
        "gpu-module-to-binary",
    ])
}

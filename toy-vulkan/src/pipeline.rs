//! A kernel, as the driver has compiled it for the device.

use crate::{abi, device::Device};
use alloc::vec::Vec;
use ash::{prelude::VkResult, vk};

#[derive(Clone, Copy)]
pub(crate) struct Pipeline {
    pub(crate) handle: vk::Pipeline,
    pub(crate) layout: vk::PipelineLayout,
    pub(crate) set_layout: vk::DescriptorSetLayout,
}

impl Pipeline {
    /// The buffers are the bindings of one set, and the scalars are push constants.
    ///
    /// # Safety
    /// `code` must be valid SPIR-V with that interface, which needs only what the device has.
    pub(crate) unsafe fn new(
        device: &Device,
        code: &[u32],
        buffers: usize,
        scalar_bytes: usize,
    ) -> VkResult<Self> {
        let (vulkan, compute) = (&device.vulkan, vk::ShaderStageFlags::COMPUTE);
        let binding = |number| {
            vk::DescriptorSetLayoutBinding::default()
                .binding(number)
                .descriptor_type(vk::DescriptorType::STORAGE_BUFFER)
                .descriptor_count(1)
                .stage_flags(compute)
        };
        let bindings: Vec<_> = (0..buffers as u32).map(binding).collect();
        let range = [vk::PushConstantRange::default()
            .stage_flags(compute)
            .size(scalar_bytes as u32)];
        let ranges = if scalar_bytes == 0 { &[][..] } else { &range };
        // SAFETY: the structures are valid, and the caller vouches for the code. A pipeline outlives its module.
        unsafe {
            let sets = [vulkan.create_descriptor_set_layout(
                &vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings),
                None,
            )?];
            let layout = vulkan.create_pipeline_layout(
                &vk::PipelineLayoutCreateInfo::default()
                    .set_layouts(&sets)
                    .push_constant_ranges(ranges),
                None,
            )?;
            let module = vulkan
                .create_shader_module(&vk::ShaderModuleCreateInfo::default().code(code), None)?;
            let stage = vk::PipelineShaderStageCreateInfo::default()
                .stage(compute)
                .module(module)
                .name(abi::ENTRY_POINT);
            let info = vk::ComputePipelineCreateInfo::default()
                .stage(stage)
                .layout(layout);
            let pipelines =
                vulkan.create_compute_pipelines(vk::PipelineCache::null(), &[info], None);
            vulkan.destroy_shader_module(module, None);
            Ok(Self {
                handle: pipelines.map_err(|(_, result)| result)?[0],
                layout,
                set_layout: sets[0],
            })
        }
    }
}

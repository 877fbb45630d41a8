//! Records launches and copies in one command buffer, which runs when the host needs a result or when it is full.
//!
//! Vulkan orders no two commands by itself, not even across submissions. So each follows a barrier, by which it sees all
//! that came before it. The host waits for each batch: nothing is running when a program ends with an error.

use crate::{
    device::Device,
    memory::{Buffer, Memory},
    pipeline::Pipeline,
};
use alloc::vec::Vec;
use ash::{prelude::VkResult, vk};
use core::ptr;

/// A submission costs about as much as ten small launches. Some drivers end one that takes seconds.
const LAUNCHES: u32 = 256;
const DESCRIPTORS: u32 = 16 * LAUNCHES;
/// Copies go through a buffer of this size, which both sides can see.
const STAGING_BYTES: usize = 16 << 20;

pub(crate) struct Batch {
    command_pool: vk::CommandPool,
    commands: vk::CommandBuffer,
    descriptor_pool: vk::DescriptorPool,
    fence: vk::Fence,
    staging: Buffer,
    /// Its address.
    mapped: usize,
    /// What the commands that are recorded have used. `None` if there are none.
    used: Option<Used>,
    pub(crate) submissions: u64,
}

#[derive(Clone, Copy, Default)]
struct Used {
    launches: u32,
    descriptors: u32,
    staging: usize,
}

impl Batch {
    pub(crate) fn new(device: &Device, memory: &mut Memory) -> VkResult<Self> {
        let (vulkan, staging) = (
            &device.vulkan,
            memory.staging(device, STAGING_BYTES as u64)?,
        );
        let sizes = [vk::DescriptorPoolSize {
            ty: vk::DescriptorType::STORAGE_BUFFER,
            descriptor_count: DESCRIPTORS,
        }];
        // SAFETY: the structures are valid, and the host can see the staging buffer's memory.
        unsafe {
            let command_pool = vulkan.create_command_pool(
                &vk::CommandPoolCreateInfo::default().queue_family_index(device.queue_family),
                None,
            )?;
            Ok(Self {
                command_pool,
                commands: vulkan.allocate_command_buffers(
                    &vk::CommandBufferAllocateInfo::default()
                        .command_pool(command_pool)
                        .command_buffer_count(1),
                )?[0],
                descriptor_pool: vulkan.create_descriptor_pool(
                    &vk::DescriptorPoolCreateInfo::default()
                        .max_sets(LAUNCHES)
                        .pool_sizes(&sizes),
                    None,
                )?,
                fence: vulkan.create_fence(&vk::FenceCreateInfo::default(), None)?,
                staging,
                mapped: vulkan
                    .map_memory(
                        staging.memory,
                        0,
                        vk::WHOLE_SIZE,
                        vk::MemoryMapFlags::empty(),
                    )?
                    .expose_provenance(),
                used: None,
                submissions: 0,
            })
        }
    }

    /// Makes room for a command that needs so much, and records the barrier before it. Returns what was used before.
    fn next(&mut self, device: &Device, more: Used) -> VkResult<Used> {
        let plus = |used: Used| Used {
            launches: used.launches + more.launches,
            descriptors: used.descriptors + more.descriptors,
            staging: used.staging + more.staging,
        };
        if self.used.map(plus).is_some_and(|all| {
            all.launches > LAUNCHES || all.descriptors > DESCRIPTORS || all.staging > STAGING_BYTES
        }) {
            self.run(device)?;
        }
        if self.used.is_none() {
            let info = vk::CommandBufferBeginInfo::default()
                .flags(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
            // SAFETY: the command buffer is new, or has been reset.
            unsafe { device.vulkan.begin_command_buffer(self.commands, &info)? };
        }
        let before = self.used.unwrap_or_default();
        self.used = Some(plus(before));
        let stages = vk::PipelineStageFlags::COMPUTE_SHADER | vk::PipelineStageFlags::TRANSFER;
        let accesses = vk::AccessFlags::SHADER_READ
            | vk::AccessFlags::SHADER_WRITE
            | vk::AccessFlags::TRANSFER_READ
            | vk::AccessFlags::TRANSFER_WRITE;
        self.barrier(device, stages, accesses);
        Ok(before)
    }

    /// Makes these accesses wait for all the commands so far, and see what they have written.
    fn barrier(&self, device: &Device, stages: vk::PipelineStageFlags, accesses: vk::AccessFlags) {
        let earlier = vk::PipelineStageFlags::COMPUTE_SHADER | vk::PipelineStageFlags::TRANSFER;
        let barrier = vk::MemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::SHADER_WRITE | vk::AccessFlags::TRANSFER_WRITE)
            .dst_access_mask(accesses);
        // SAFETY: the command buffer is being recorded.
        unsafe {
            device.vulkan.cmd_pipeline_barrier(
                self.commands,
                earlier,
                stages,
                vk::DependencyFlags::empty(),
                &[barrier],
                &[],
                &[],
            )
        };
    }

    /// Runs what has been recorded, and waits for it.
    pub(crate) fn run(&mut self, device: &Device) -> VkResult<()> {
        if self.used.take().is_none() {
            return Ok(());
        }
        // A fence alone does not make the device's writes visible to the host.
        self.barrier(
            device,
            vk::PipelineStageFlags::HOST,
            vk::AccessFlags::HOST_READ | vk::AccessFlags::HOST_WRITE,
        );
        self.submissions += 1;
        let (vulkan, commands) = (&device.vulkan, [self.commands]);
        // SAFETY: the command buffer is being recorded, and nothing is reset until it has run.
        unsafe {
            vulkan.end_command_buffer(self.commands)?;
            vulkan.queue_submit(
                device.queue,
                &[vk::SubmitInfo::default().command_buffers(&commands)],
                self.fence,
            )?;
            vulkan.wait_for_fences(&[self.fence], true, u64::MAX)?;
            vulkan.reset_fences(&[self.fence])?;
            vulkan.reset_command_pool(self.command_pool, vk::CommandPoolResetFlags::empty())?;
            vulkan
                .reset_descriptor_pool(self.descriptor_pool, vk::DescriptorPoolResetFlags::empty())
        }
    }

    /// # Safety
    /// The buffers and the scalars must be those that the pipeline takes, and the grid within the device's limits.
    pub(crate) unsafe fn launch(
        &mut self,
        device: &Device,
        pipeline: Pipeline,
        [x, y, z]: [u32; 3],
        buffers: &[vk::DescriptorBufferInfo],
        scalars: &[u8],
    ) -> VkResult<()> {
        self.next(
            device,
            Used {
                launches: 1,
                descriptors: buffers.len() as u32,
                staging: 0,
            },
        )?;
        let (vulkan, commands, compute, layouts) = (
            &device.vulkan,
            self.commands,
            vk::PipelineBindPoint::COMPUTE,
            [pipeline.set_layout],
        );
        // SAFETY: the command buffer is being recorded, the pool has room, and the caller vouches for the rest.
        unsafe {
            let sets = vulkan.allocate_descriptor_sets(
                &vk::DescriptorSetAllocateInfo::default()
                    .descriptor_pool(self.descriptor_pool)
                    .set_layouts(&layouts),
            )?;
            let write = |(buffer, number)| {
                vk::WriteDescriptorSet::default()
                    .dst_set(sets[0])
                    .dst_binding(number)
                    .descriptor_type(vk::DescriptorType::STORAGE_BUFFER)
                    .buffer_info(buffer)
            };
            vulkan.update_descriptor_sets(
                &buffers.chunks(1).zip(0..).map(write).collect::<Vec<_>>(),
                &[],
            );
            vulkan.cmd_bind_pipeline(commands, compute, pipeline.handle);
            vulkan.cmd_bind_descriptor_sets(commands, compute, pipeline.layout, 0, &sets, &[]);
            if !scalars.is_empty() {
                vulkan.cmd_push_constants(
                    commands,
                    pipeline.layout,
                    vk::ShaderStageFlags::COMPUTE,
                    0,
                    scalars,
                );
            }
            vulkan.cmd_dispatch(commands, x, y, z);
        }
        Ok(())
    }

    /// Makes room for a copy of so many bytes, and returns their place in the staging buffer.
    fn stage(&mut self, device: &Device, bytes: usize) -> VkResult<usize> {
        let more = Used {
            staging: bytes,
            ..Used::default()
        };
        Ok(self.next(device, more)?.staging)
    }

    /// The host may change its bytes as soon as this returns.
    ///
    /// # Safety
    /// The host must have so many bytes at `address`, and the buffer must have room for them.
    pub(crate) unsafe fn upload(
        &mut self,
        device: &Device,
        address: usize,
        bytes: usize,
        to: Buffer,
    ) -> VkResult<()> {
        for (done, size) in pieces(bytes) {
            let staged = self.stage(device, size)?;
            let region = vk::BufferCopy {
                src_offset: staged as u64,
                dst_offset: done as u64,
                size: size as u64,
            };
            // SAFETY: that part of the staging buffer is ours, and a submission makes the host's writes visible.
            unsafe {
                copy(address + done, self.mapped + staged, size);
                device.vulkan.cmd_copy_buffer(
                    self.commands,
                    self.staging.handle,
                    to.handle,
                    &[region],
                );
            }
        }
        Ok(())
    }

    /// # Safety
    /// The buffer must have so many bytes, and the host room for them at `address`.
    pub(crate) unsafe fn download(
        &mut self,
        device: &Device,
        from: Buffer,
        address: usize,
        bytes: usize,
    ) -> VkResult<()> {
        for (done, size) in pieces(bytes) {
            let staged = self.stage(device, size)?;
            let region = vk::BufferCopy {
                src_offset: done as u64,
                dst_offset: staged as u64,
                size: size as u64,
            };
            // SAFETY: that part of the staging buffer is ours, and the copy has run before it is read.
            unsafe {
                device.vulkan.cmd_copy_buffer(
                    self.commands,
                    from.handle,
                    self.staging.handle,
                    &[region],
                );
                self.run(device)?;
                copy(self.mapped + staged, address + done, size);
            }
        }
        Ok(())
    }
}

/// The start and the size of each piece that fits the staging buffer.
fn pieces(bytes: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..bytes)
        .step_by(STAGING_BYTES)
        .map(move |done| (done, STAGING_BYTES.min(bytes - done)))
}

/// # Safety
/// As for `memcpy`.
unsafe fn copy(from: usize, to: usize, bytes: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        ptr::copy_nonoverlapping(
            ptr::with_exposed_provenance::<u8>(from),
            ptr::with_exposed_provenance_mut(to),
            bytes,
        )
    }
}

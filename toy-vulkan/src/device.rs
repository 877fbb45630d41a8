//! One open device, and whether it has what a program needs.

use crate::{
    error::{Error, Result},
    loader::{self, Adapter, type_names},
};
use alloc::{format, string::String};
use ash::vk;

/// What a program's kernels need, between them.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    pub(crate) types: u64,
    /// In bytes.
    pub(crate) largest_buffer: u64,
    pub(crate) most_buffers: u64,
}

/// It stays open until the process ends.
pub(crate) struct Device {
    pub(crate) vulkan: ash::Device,
    pub(crate) adapter: Adapter,
    pub(crate) number: usize,
    pub(crate) queue: vk::Queue,
    pub(crate) queue_family: u32,
}

impl Device {
    pub(crate) fn open(number: usize) -> Result<Self> {
        let (instance, mut adapters) = loader::open()?;
        if number >= adapters.len() {
            let last = adapters.len() - 1;
            return Err(Error::unfit(format!(
                "there is no gpu:{number}: the last device is gpu:{last}"
            )));
        }
        let adapter = adapters.swap_remove(number);
        let Some(queue_family) = adapter.queue_family else {
            return Err(Error::unfit(format!(
                "gpu:{number}, {}, cannot compute with Vulkan 1.2",
                adapter.name
            )));
        };
        let queues = [vk::DeviceQueueCreateInfo::default()
            .queue_family_index(queue_family)
            .queue_priorities(&[1.0])];
        let features = vk::PhysicalDeviceFeatures {
            shader_float64: adapter.features.shader_float64,
            shader_int64: adapter.features.shader_int64,
            ..Default::default()
        };
        let info = vk::DeviceCreateInfo::default()
            .queue_create_infos(&queues)
            .enabled_features(&features);
        // SAFETY: the adapter is of this instance, and has that queue and those features.
        let (vulkan, queue) = unsafe {
            let vulkan = instance.create_device(adapter.handle, &info, None)?;
            let queue = vulkan.get_device_queue(queue_family, 0);
            (vulkan, queue)
        };
        Ok(Self {
            vulkan,
            adapter,
            number,
            queue,
            queue_family,
        })
    }

    pub(crate) fn name(&self) -> String {
        format!("gpu:{}, {},", self.number, self.adapter.name)
    }

    pub(crate) fn check(&self, needs: Needs) -> Result<()> {
        let Adapter {
            types,
            largest_buffer,
            limits,
            ..
        } = self.adapter;
        if needs.types & !types != 0 {
            let lacking = type_names(needs.types & !types);
            return Err(Error::unfit(format!(
                "{} has no {lacking}, which the program's kernels need",
                self.name()
            )));
        }
        if needs.largest_buffer > largest_buffer {
            let title = format!(
                "a buffer of {} bytes is too large for {} whose limit is {largest_buffer}",
                needs.largest_buffer,
                self.name()
            );
            return Err(Error::new(
                title,
                "work on one part of the tensor at a time",
            ));
        }
        let most_buffers = limits
            .max_per_stage_descriptor_storage_buffers
            .min(limits.max_descriptor_set_storage_buffers);
        if needs.most_buffers > most_buffers.into() {
            return Err(Error::unfit(format!(
                "a kernel has {} buffers, and {} allows {most_buffers}",
                needs.most_buffers,
                self.name()
            )));
        }
        Ok(())
    }

    pub(crate) fn check_grid(&self, grid: [u64; 3]) -> Result<[u32; 3]> {
        let limits = self.adapter.limits.max_compute_work_group_count;
        if grid
            .iter()
            .zip(limits)
            .any(|(&size, limit)| size > limit.into())
        {
            return Err(Error::unfit(format!(
                "a grid of {grid:?} workgroups is too large for {} whose limit is {limits:?}",
                self.name()
            )));
        }
        Ok(grid.map(|size| size as u32))
    }
}

//! Buffers on the device. One that is given back waits for the next request of its size.

use crate::{
    device::Device,
    error::{Error, Result, is_out_of_memory},
};
use alloc::{collections::BTreeMap, format, vec::Vec};
use ash::{prelude::VkResult, vk};

/// Sizes are rounded up to a multiple of this, so that all the smallest buffers are alike.
const GRAIN: u64 = 256;

#[derive(Clone, Copy)]
pub(crate) struct Buffer {
    pub(crate) handle: vk::Buffer,
    pub(crate) memory: vk::DeviceMemory,
    size: u64,
    heap: usize,
}

#[derive(Default)]
pub(crate) struct Memory {
    idle: BTreeMap<u64, Vec<Buffer>>,
    /// The bytes that are taken from each heap. A driver may hand out more than it has, and fail later.
    taken: [u64; vk::MAX_MEMORY_HEAPS],
    alive: u32,
    pub(crate) allocations: u64,
}

impl Memory {
    /// A buffer in the device's own memory. `None` if there is no room.
    pub(crate) fn take(&mut self, device: &Device, bytes: u64) -> Result<Option<Buffer>> {
        let size = bytes.max(1).next_multiple_of(GRAIN);
        if let Some(buffer) = self.idle.get_mut(&size).and_then(Vec::pop) {
            return Ok(Some(buffer));
        }
        let usage = vk::BufferUsageFlags::STORAGE_BUFFER
            | vk::BufferUsageFlags::TRANSFER_SRC
            | vk::BufferUsageFlags::TRANSFER_DST;
        let wishes = [
            vk::MemoryPropertyFlags::DEVICE_LOCAL,
            vk::MemoryPropertyFlags::empty(),
        ];
        match self.allocate(device, size, usage, wishes) {
            Err(result) if is_out_of_memory(result) => Ok(None),
            other => Ok(Some(other?)),
        }
    }

    /// Commands that use it may still be waiting. They come before those of its next user.
    pub(crate) fn give_back(&mut self, buffer: Buffer) {
        self.idle.entry(buffer.size).or_default().push(buffer);
    }

    /// # Safety
    /// No command may be waiting.
    pub(crate) unsafe fn free_idle(&mut self, device: &Device) {
        for buffer in core::mem::take(&mut self.idle).into_values().flatten() {
            // SAFETY: the buffer is this device's, and the caller vouches that nothing uses it.
            unsafe {
                device.vulkan.destroy_buffer(buffer.handle, None);
                device.vulkan.free_memory(buffer.memory, None);
            }
            self.taken[buffer.heap] -= buffer.size;
            self.alive -= 1;
        }
    }

    pub(crate) fn no_room_for(&self, device: &Device, bytes: u64) -> Error {
        let most = device.adapter.limits.max_memory_allocation_count;
        if self.alive >= most {
            return Error::out_of_memory(&format!("for more than {most} buffers at once"));
        }
        Error::out_of_memory(&format!(
            "for a buffer of {bytes} bytes, beside the {} that the program has there",
            self.taken.iter().sum::<u64>()
        ))
    }

    /// A buffer that the host can see too. Vulkan promises memory that is coherent, and the host reads faster from some.
    pub(crate) fn staging(&mut self, device: &Device, size: u64) -> VkResult<Buffer> {
        let coherent =
            vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        let usage = vk::BufferUsageFlags::TRANSFER_SRC | vk::BufferUsageFlags::TRANSFER_DST;
        self.allocate(
            device,
            size,
            usage,
            [coherent | vk::MemoryPropertyFlags::HOST_CACHED, coherent],
        )
    }

    /// In the first type of memory that has the first of the wishes, or else the second.
    fn allocate(
        &mut self,
        device: &Device,
        size: u64,
        usage: vk::BufferUsageFlags,
        wishes: [vk::MemoryPropertyFlags; 2],
    ) -> VkResult<Buffer> {
        let (vulkan, properties) = (&device.vulkan, &device.adapter.memory);
        // SAFETY: the structures are valid, and the memory is what the new buffer requires.
        unsafe {
            let handle = vulkan.create_buffer(
                &vk::BufferCreateInfo::default().size(size).usage(usage),
                None,
            )?;
            let requirements = vulkan.get_buffer_memory_requirements(handle);
            let with = |wish| {
                let mut types = properties.memory_types_as_slice().iter().zip(0..);
                types.find(|(ty, number)| {
                    requirements.memory_type_bits >> number & 1 == 1
                        && ty.property_flags.contains(wish)
                })
            };
            let outcome = wishes
                .into_iter()
                .find_map(with)
                .ok_or(vk::Result::ERROR_OUT_OF_DEVICE_MEMORY)
                .and_then(|(ty, number)| {
                    let heap = ty.heap_index as usize;
                    if self.taken[heap] + requirements.size > properties.memory_heaps[heap].size
                        || self.alive >= device.adapter.limits.max_memory_allocation_count
                    {
                        return Err(vk::Result::ERROR_OUT_OF_DEVICE_MEMORY);
                    }
                    let info = vk::MemoryAllocateInfo::default()
                        .allocation_size(requirements.size)
                        .memory_type_index(number);
                    Ok(Buffer {
                        handle,
                        memory: vulkan.allocate_memory(&info, None)?,
                        size,
                        heap,
                    })
                });
            let buffer = outcome.inspect_err(|_| vulkan.destroy_buffer(handle, None))?;
            vulkan.bind_buffer_memory(handle, buffer.memory, 0)?;
            self.taken[buffer.heap] += size;
            self.alive += 1;
            self.allocations += 1;
            Ok(buffer)
        }
    }
}

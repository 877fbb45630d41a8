//! What a kernel may count on. Unless it says otherwise, each is the least that Vulkan lets a device offer, so a
//! program is compiled without knowing its device.

/// The threads in a workgroup: `maxComputeWorkGroupInvocations`.
pub const THREADS: usize = 128;
/// The threads along its third axis: `maxComputeWorkGroupSize`.
pub const DEEPEST_WORKGROUP: usize = 64;
/// The workgroups along one axis of the grid: `maxComputeWorkGroupCount`.
pub const WORKGROUPS: usize = 65_535;
/// The bytes of a workgroup's memory: `maxComputeSharedMemorySize`.
pub const WORKGROUP_BYTES: usize = 16 << 10;
/// The numbers that a launch passes, in 8 bytes each: `maxPushConstantsSize`.
pub const SCALARS: usize = 16;
/// The buffers of one kernel. Vulkan promises 4, and its profile for 2022 this many. A program checks as it starts.
pub const BUFFERS: usize = 30;
/// No device has a larger buffer, since `maxStorageBufferRange` has 32 bits.
pub const BUFFER_BYTES: usize = u32::MAX as usize;
/// A kernel's `index` has 32 bits. This leaves room to round a count up to whole workgroups.
pub const INDEX: usize = (1 << 31) - (1 << 24);

/// The trips of all a thread's loops together. Mesa's software driver ends them after twice as many, and says nothing.
pub const TRIPS: usize = 1 << 15;
/// So many workgroups keep a large device busy: about eight for each of its processors.
pub const ENOUGH_WORKGROUPS: usize = 1024;

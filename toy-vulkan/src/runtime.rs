//! Keeps each buffer and its mirror in step, with as few copies as it can.
//!
//! | Event | If the other side has the newer contents | Then they are |
//! | --- | --- | --- |
//! | a kernel loads | copy to the device | on both |
//! | a kernel stores | copy to the device, unless it stores every element | on the device |
//! | the host reads | run the batch, and copy back | on both |
//! | the host writes | the same | on the host |

use crate::{
    abi::uses,
    batch::Batch,
    device::Device,
    error::Result,
    memory::{Buffer, Memory},
    pipeline::Pipeline,
};
use alloc::{collections::BTreeMap, vec::Vec};
use ash::vk;
use core::fmt;

/// Which side has a buffer's contents.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    Host,
    Device,
    Both,
}

struct Mirror {
    buffer: Buffer,
    bytes: usize,
    holder: Holder,
}

/// One buffer of a launch, as generated code describes it.
#[repr(C)]
pub(crate) struct Operand {
    address: usize,
    bytes: usize,
    uses: u64,
}

#[derive(Default)]
struct Copies {
    count: u64,
    bytes: usize,
}

impl Copies {
    fn add(&mut self, bytes: usize) {
        self.count += 1;
        self.bytes += bytes;
    }
}

pub(crate) struct Runtime {
    pub(crate) device: Device,
    memory: Memory,
    batch: Batch,
    pipelines: Vec<Pipeline>,
    /// By the host's address. Each stands for memory that is still there, since the program says when it frees some.
    mirrors: BTreeMap<usize, Mirror>,
    launches: u64,
    uploads: Copies,
    downloads: Copies,
}

impl Runtime {
    pub(crate) fn new(device: Device) -> Result<Self> {
        let mut memory = Memory::default();
        Ok(Self {
            batch: Batch::new(&device, &mut memory)?,
            device,
            memory,
            pipelines: Vec::new(),
            mirrors: BTreeMap::new(),
            launches: 0,
            uploads: Copies::default(),
            downloads: Copies::default(),
        })
    }

    /// `handle` is 0 until the kernel has a pipeline.
    ///
    /// # Safety
    /// The code must be valid and take these operands, whose memory must last until it is [forgotten](Self::forget).
    pub(crate) unsafe fn launch(
        &mut self,
        handle: &mut u32,
        code: &[u32],
        grid: [u64; 3],
        operands: &[Operand],
        scalars: &[u8],
    ) -> Result<()> {
        let grid = self.device.check_grid(grid)?;
        if *handle == 0 {
            // SAFETY: the caller's promise.
            self.pipelines
                .push(unsafe { Pipeline::new(&self.device, code, operands.len(), scalars.len())? });
            *handle = self.pipelines.len() as u32;
        }
        // Two operands may be the same memory, so each step is taken for all of them before the next.
        for operand in operands {
            self.provide(operand)?;
        }
        for operand in operands {
            let mirror = self
                .mirrors
                .get_mut(&operand.address)
                .expect("it has been provided");
            let is_replaced = operand.uses & (uses::LOADS | uses::FILLS) == uses::FILLS
                && operand.bytes == mirror.bytes;
            if mirror.holder == Holder::Host && !is_replaced {
                // SAFETY: some operand has had the mirror's size.
                unsafe {
                    self.batch
                        .upload(&self.device, operand.address, mirror.bytes, mirror.buffer)?
                };
                mirror.holder = Holder::Both;
                self.uploads.add(mirror.bytes);
            }
        }
        let mut buffers = Vec::new();
        for operand in operands {
            let mirror = self
                .mirrors
                .get_mut(&operand.address)
                .expect("it has been provided");
            if operand.uses & uses::STORES != 0 {
                mirror.holder = Holder::Device;
            }
            buffers.push(vk::DescriptorBufferInfo {
                buffer: mirror.buffer.handle,
                offset: 0,
                range: operand.bytes as u64,
            });
        }
        self.launches += 1;
        let pipeline = self.pipelines[*handle as usize - 1];
        // SAFETY: the caller's promise, and the grid has been checked.
        unsafe {
            self.batch
                .launch(&self.device, pipeline, grid, &buffers, scalars)?
        };
        Ok(())
    }

    /// Sees that an operand has a mirror that is large enough. An earlier one may have been the start of its memory.
    fn provide(&mut self, &Operand { address, bytes, .. }: &Operand) -> Result<()> {
        if self
            .mirrors
            .get(&address)
            .is_some_and(|mirror| mirror.bytes >= bytes)
        {
            return Ok(());
        }
        self.write(address)?;
        let mut buffer = self.memory.take(&self.device, bytes as u64)?;
        if buffer.is_none() {
            self.batch.run(&self.device)?;
            // SAFETY: the batch has run.
            unsafe { self.memory.free_idle(&self.device) };
            buffer = self.memory.take(&self.device, bytes as u64)?;
        }
        let buffer = buffer.ok_or_else(|| self.memory.no_room_for(&self.device, bytes as u64))?;
        self.mirrors.insert(
            address,
            Mirror {
                buffer,
                bytes,
                holder: Holder::Host,
            },
        );
        Ok(())
    }

    pub(crate) fn read(&mut self, address: usize) -> Result<()> {
        if let Some(mirror) = self
            .mirrors
            .get_mut(&address)
            .filter(|mirror| mirror.holder == Holder::Device)
        {
            // SAFETY: the memory is still there, and a kernel has stored to it, so it is not a constant's.
            unsafe {
                self.batch
                    .download(&self.device, mirror.buffer, address, mirror.bytes)?
            };
            mirror.holder = Holder::Both;
            self.downloads.add(mirror.bytes);
        }
        Ok(())
    }

    /// Leaves the buffer to the host. C may even free it then.
    pub(crate) fn write(&mut self, address: usize) -> Result<()> {
        self.read(address)?;
        self.forget(address);
        Ok(())
    }

    pub(crate) fn forget(&mut self, address: usize) {
        if let Some(mirror) = self.mirrors.remove(&address) {
            self.memory.give_back(mirror.buffer);
        }
    }

    pub(crate) fn close(&mut self, copies_back: bool) -> Result<()> {
        while let Some(&address) = self.mirrors.keys().next() {
            if copies_back {
                self.read(address)?;
            }
            self.forget(address);
        }
        Ok(self.batch.run(&self.device)?)
    }
}

/// What the process has done so far.
impl fmt::Display for Runtime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            launches,
            uploads,
            downloads,
            ..
        } = self;
        write!(
            f,
            "gpu:{} launches={launches} batches={} ",
            self.device.number, self.batch.submissions
        )?;
        write!(
            f,
            "uploads={} uploaded={} downloads={} downloaded={} ",
            uploads.count, uploads.bytes, downloads.count, downloads.bytes
        )?;
        write!(f, "allocations={}", self.memory.allocations)
    }
}

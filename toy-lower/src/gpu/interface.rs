//! How a kernel takes its arguments from Vulkan, and what it needs of a device.
//!
//! Its buffers are the bindings of one descriptor set, in their order. Its scalars are push constants, in theirs, and
//! each has 8 bytes.

use crate::Error;
use melior::ir::TypeLike;
use toy_emit::{Mark, arith, gpu::Kernel, memref};
use toy_mlir::{Builder, Type, TypeExt, Value, linear, types};
use toy_opt::gpu_limits as limits;
use toy_vulkan::abi::{types as needed, uses};

pub(super) struct Interface<'c> {
    pub(super) buffers: Vec<Value<'c>>,
    pub(super) scalars: Vec<Value<'c>>,
    pub(super) workgroup_size: Vec<usize>,
}

fn is_word(ty: Type<'_>) -> bool {
    !ty.is_index() && matches!(linear::bits_of(ty), Some(32 | 64))
}

pub(super) fn bytes(buffer: Value<'_>) -> usize {
    let element = linear::bits_of(buffer.ty().element()).unwrap_or(64) / 8;
    buffer
        .ty()
        .shape()
        .unwrap_or_default()
        .into_iter()
        .fold(element, usize::saturating_mul)
}

impl<'c> Interface<'c> {
    /// Refuses a kernel that not every device could run. toyc's own can be at fault only by the size of a buffer.
    pub(super) fn of(kernel: Kernel<'c>) -> Result<Self, Error> {
        let refuse = |fault: &str| Err(Error::lowering(kernel.0, fault));
        let (buffers, scalars): (Vec<_>, Vec<_>) = kernel
            .parameters()
            .into_iter()
            .partition(|parameter| parameter.ty().is_mem_ref());
        let is_buffer = |buffer: &Value<'_>| {
            buffer.ty().is_plain_memref() && is_word(buffer.ty().element()) && bytes(*buffer) > 0
        };
        let is_scalar =
            |scalar: &Value<'_>| matches!(linear::bits_of(scalar.ty()), Some(1 | 32 | 64));
        if !buffers.iter().all(is_buffer) || !scalars.iter().all(is_scalar) {
            return refuse(
                "can take only numbers of 32 or 64 bits, and contiguous buffers of them whose shapes are known",
            );
        }
        if let Some(&buffer) = buffers
            .iter()
            .find(|&&buffer| bytes(buffer) > limits::BUFFER_BYTES)
        {
            return Err(Error::BeyondDevices {
                bytes: bytes(buffer),
                position: toy_mlir::LocationExt::position(kernel.0.location()),
            });
        }
        let is_direct = |&buffer: &Value<'c>| {
            let mut users = buffer.users().into_iter();
            users.all(|user| {
                user.dialect() != "vector" && memref::only_accesses(user, buffer)
                    || memref::is_query(user)
            })
        };
        if !buffers.iter().all(is_direct) {
            return refuse(
                "can only load and store single elements of its buffers, and make no views of them",
            );
        }
        if buffers.len() > limits::BUFFERS || scalars.len() > limits::SCALARS {
            return refuse(&format!(
                "can take at most {} buffers and {} numbers",
                limits::BUFFERS,
                limits::SCALARS
            ));
        }
        let is_shared = |memory: &Value<'_>| toy_emit::gpu::is_workgroup_memory(memory.ty());
        if !kernel.memories().iter().all(is_shared)
            || kernel
                .memories()
                .into_iter()
                .map(bytes)
                .fold(0, usize::saturating_add)
                > limits::WORKGROUP_BYTES
        {
            return refuse(&format!(
                "can have no private memory, and at most {} bytes for a workgroup",
                limits::WORKGROUP_BYTES
            ));
        }
        match kernel.workgroup_size() {
            Some(size)
                if (1..=limits::THREADS)
                    .contains(&size.iter().copied().fold(1, usize::saturating_mul))
                    && size[2] <= limits::DEEPEST_WORKGROUP =>
            {
                Ok(Self {
                    buffers,
                    scalars,
                    workgroup_size: size,
                })
            }
            Some(_) | None => refuse(&format!(
                "must be launched with a constant size of workgroup, of at most {} threads",
                limits::THREADS
            )),
        }
    }
}

/// What a kernel does with one of its buffers, as bits of [`uses`].
pub(super) fn uses_of(buffer: Value<'_>) -> u64 {
    let of_user = |user| match user {
        _ if memref::is_store(user) && Mark::Fills.is_on(user) => uses::STORES | uses::FILLS,
        _ if memref::is_store(user) => uses::STORES,
        _ if user.writes(buffer) => uses::LOADS | uses::STORES,
        _ => uses::LOADS,
    };
    buffer
        .users()
        .into_iter()
        .fold(0, |all, user| all | of_user(user))
}

/// What some kernels need of a device, between them.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    pub(super) types: u64,
    pub(super) largest_buffer: usize,
    pub(super) most_buffers: usize,
}

impl Needs {
    pub(super) fn add<'c>(&mut self, kernel: Kernel<'c>, interface: &Interface<'c>) {
        let results = kernel
            .0
            .descendants()
            .into_iter()
            .flat_map(|op| op.results());
        for value in results.chain(kernel.body().arguments()) {
            self.types |= type_bit(value.ty().element());
        }
        // A wide scalar is put together from two words.
        if interface.scalars.iter().any(|scalar| scalar.ty().is_f64()) {
            self.types |= needed::I64;
        }
        self.largest_buffer = interface
            .buffers
            .iter()
            .map(|&buffer| bytes(buffer))
            .fold(self.largest_buffer, usize::max);
        self.most_buffers = self.most_buffers.max(interface.buffers.len());
    }
}

fn type_bit(ty: Type<'_>) -> u64 {
    match linear::bits_of(ty) {
        _ if ty.is_f32() => needed::F32,
        _ if ty.is_f64() => needed::F64,
        Some(64) if !ty.is_index() => needed::I64,
        Some(_) | None => 0,
    }
}

pub(super) fn number(b: Builder<'_>, value: u64) -> Value<'_> {
    arith::int(b, value.cast_signed(), types::int(b.context(), 64))
}

/// A scalar as the host passes it: its bits, in an `i64`.
pub(super) fn long<'c>(b: Builder<'c>, scalar: Value<'c>) -> Value<'c> {
    if scalar.ty().is_index() {
        return arith::index_cast(b, scalar, types::int(b.context(), 64));
    }
    let bits = linear::bits_of(scalar.ty()).unwrap_or(64) as u32;
    arith::resize(
        b,
        arith::convert(b, "arith.bitcast", scalar, types::int(b.context(), bits)),
        64,
        false,
    )
}

/// The reverse, in a kernel, which sees the push constants as `i32`s.
pub(super) fn unpack<'c>(
    b: Builder<'c>,
    constants: Value<'c>,
    nth: usize,
    ty: Type<'c>,
) -> Value<'c> {
    let word = |half: usize| memref::load(b, constants, &[arith::index(b, 2 * nth + half)]);
    let bits = match linear::bits_of(ty).unwrap_or(64) {
        _ if ty.is_index() => return arith::index_cast(b, word(0), ty),
        64 => {
            let [low, high] = [0, 1].map(|half| arith::resize(b, word(half), 64, false));
            arith::ori(b, low, arith::shli(b, high, number(b, 32)))
        }
        bits => arith::resize(b, word(0), bits, false),
    };
    arith::convert(b, "arith.bitcast", bits, ty)
}

//! `memref`: buffers.

use crate::{integer, integers, op, segments, string, views::DYNAMIC};
use melior::ir::{
    TypeLike,
    attribute::{
        BoolAttribute, DenseI64ArrayAttribute, FlatSymbolRefAttribute, IntegerAttribute,
        StridedLayoutAttribute, TypeAttribute,
    },
    r#type::MemRefType,
};
use toy_mlir::{Attribute, AttributeExt, Builder, Elements, Op, Type, TypeExt, Value, types};

const ADDRESS: &str = "memref.extract_aligned_pointer_as_index";
const ALLOC: &str = "memref.alloc";
const ALLOCA: &str = "memref.alloca";
const COPY: &str = "memref.copy";
const DEALLOC: &str = "memref.dealloc";
const GET_GLOBAL: &str = "memref.get_global";
const GLOBAL: &str = "memref.global";
const LOAD: &str = "memref.load";
const METADATA: &str = "memref.extract_strided_metadata";
const PREFETCH: &str = "memref.prefetch";
const STORE: &str = "memref.store";
const VIEW: &str = "memref.reinterpret_cast";

/// Whether a buffer can have elements of this type.
pub fn can_hold(ty: Type<'_>) -> bool {
    ty.is_integer() || ty.is_index() || ty.is_float() || ty.is_vector() || ty.is_complex()
}

/// The distance between neighbours along each axis of a row-major tensor.
pub fn strides(shape: &[usize]) -> Vec<usize> {
    (0..shape.len())
        .map(|axis| shape[axis + 1..].iter().product())
        .collect()
}

/// The subscripts of the element that has this position in row-major order.
pub fn subscripts(shape: &[usize], position: usize) -> Vec<usize> {
    let axes = strides(shape).into_iter().zip(shape);
    axes.map(|(stride, size)| position / stride % size)
        .collect()
}

pub fn element_count(buffer: Value<'_>) -> usize {
    buffer
        .ty()
        .shape()
        .expect("the buffer has a fixed shape")
        .iter()
        .product()
}

pub fn alloc_of<'c>(b: Builder<'c>, ty: Type<'c>) -> Op<'c> {
    op(b, ALLOC, &[], &[ty])
}

pub fn alloca<'c>(b: Builder<'c>, ty: Type<'c>) -> Op<'c> {
    op(b, ALLOCA, &[], &[ty])
}

/// Makes an allocation start on a cache line, so that no vector access to it straddles two.
pub fn align<'c>(b: Builder<'c>, allocation: Op<'c>) -> Value<'c> {
    allocation.set_attribute("alignment", integer(b, 64));
    allocation.result()
}

pub fn is_aligned(allocation: Op<'_>) -> bool {
    allocation.attribute("alignment").is_some()
}

/// In bytes.
pub fn alignment(allocation: Op<'_>) -> Option<i64> {
    allocation.attribute("alignment")?.as_integer()
}

pub fn dealloc<'c>(b: Builder<'c>, buffer: Value<'c>) {
    op(b, DEALLOC, &[buffer], &[]);
}

/// The same memory with another shape.
pub fn view<'c>(b: Builder<'c>, buffer: Value<'c>, shape: &[usize]) -> Value<'c> {
    let ty = types::memref(shape, buffer.ty().element());
    if buffer.ty() == ty {
        return buffer;
    }
    let op = op(b, VIEW, &[buffer], &[ty]);
    op.set_attribute("static_offsets", integers(b, &[0]));
    op.set_attribute("static_sizes", integers(b, shape));
    op.set_attribute("static_strides", integers(b, &strides(shape)));
    segments(b, op, &[1, 0, 0, 0]);
    op.result()
}

/// So many elements in a row, from an offset in the memory that `buffer` is in.
pub fn view_from<'c>(
    b: Builder<'c>,
    buffer: Value<'c>,
    offset: Value<'c>,
    size: usize,
) -> Value<'c> {
    strided_view(b, buffer, offset, &[size], &[1])
}

/// The same, with any shape and strides.
pub fn strided_view<'c>(
    b: Builder<'c>,
    buffer: Value<'c>,
    offset: Value<'c>,
    shape: &[usize],
    strides: &[usize],
) -> Value<'c> {
    let signed = |list: &[usize]| list.iter().map(|&n| n as i64).collect::<Vec<_>>();
    let layout = StridedLayoutAttribute::new(b.context(), DYNAMIC, &signed(strides));
    let ty = MemRefType::new(
        buffer.ty().element(),
        &signed(shape),
        Some(layout.into()),
        None,
    );
    let op = op(b, VIEW, &[buffer, offset], &[ty.into()]);
    op.set_attribute(
        "static_offsets",
        DenseI64ArrayAttribute::new(b.context(), &[DYNAMIC]),
    );
    op.set_attribute("static_sizes", integers(b, shape));
    op.set_attribute("static_strides", integers(b, strides));
    segments(b, op, &[1, 1, 0, 0]);
    op.result()
}

/// The memory that a strided buffer is in, and the offset of its first element there.
pub fn base_and_offset<'c>(b: Builder<'c>, buffer: Value<'c>) -> [Value<'c>; 2] {
    let rank = buffer.ty().rank().expect("the buffer has a rank");
    // The sizes and the strides follow the offset.
    let mut results = vec![Type::index(b.context()); 2 + 2 * rank];
    results[0] = types::memref(&[], buffer.ty().element());
    let results: Vec<_> = op(b, METADATA, &[buffer], &results).results().collect();
    [results[0], results[1]]
}

/// The offset of a buffer's first element in the memory that it is in. `None` if its type says that it is 0.
pub fn offset<'c>(b: Builder<'c>, buffer: Value<'c>) -> Option<Value<'c>> {
    if buffer.ty().is_plain_memref() {
        return None;
    }
    let offsets = |op: Op<'c>| op.attribute("static_offsets")?.as_integers();
    Some(match buffer.definition() {
        Some(view) if view.name() == VIEW && offsets(view) == Some(vec![DYNAMIC]) => {
            view.operand(1)
        }
        Some(_) | None => base_and_offset(b, buffer)[1],
    })
}

/// A buffer of unknown rank as one of this rank, with any sizes and strides. Any other stays as it is.
pub fn with_rank<'c>(b: Builder<'c>, buffer: Value<'c>, rank: usize) -> Value<'c> {
    if buffer.ty().is_mem_ref() {
        return buffer;
    }
    let layout = StridedLayoutAttribute::new(b.context(), DYNAMIC, &vec![DYNAMIC; rank]);
    let ty = MemRefType::new(
        buffer.ty().element(),
        &vec![DYNAMIC; rank],
        Some(layout.into()),
        None,
    );
    op(b, "memref.cast", &[buffer], &[ty.into()]).result()
}

pub fn load<'c>(b: Builder<'c>, buffer: Value<'c>, at: &[Value<'c>]) -> Value<'c> {
    op(b, LOAD, &[&[buffer], at].concat(), &[buffer.ty().element()]).result()
}

pub fn is_load(op: Op<'_>) -> bool {
    op.name() == LOAD
}

pub fn store<'c>(b: Builder<'c>, value: Value<'c>, buffer: Value<'c>, at: &[Value<'c>]) {
    store_op(b, value, buffer, at);
}

/// The same, for a caller that has more to do with the operation.
pub fn store_op<'c>(
    b: Builder<'c>,
    value: Value<'c>,
    buffer: Value<'c>,
    at: &[Value<'c>],
) -> Op<'c> {
    op(b, STORE, &[&[value, buffer], at].concat(), &[])
}

pub fn is_store(op: Op<'_>) -> bool {
    op.name() == STORE
}

/// A hint that an element will soon be read.
pub fn prefetch<'c>(b: Builder<'c>, buffer: Value<'c>, at: Value<'c>) {
    prefetch_with(b, buffer, at, 2);
}

/// The same, so soon that it belongs in the first-level cache.
pub fn prefetch_near<'c>(b: Builder<'c>, buffer: Value<'c>, at: Value<'c>) {
    prefetch_with(b, buffer, at, 3);
}

fn prefetch_with<'c>(b: Builder<'c>, buffer: Value<'c>, at: Value<'c>, locality: i64) {
    let op = op(b, PREFETCH, &[buffer, at], &[]);
    op.set_attribute("isWrite", BoolAttribute::new(b.context(), false));
    op.set_attribute("isDataCache", BoolAttribute::new(b.context(), true));
    op.set_attribute(
        "localityHint",
        IntegerAttribute::new(types::int(b.context(), 32), locality),
    );
}

pub fn dim<'c>(b: Builder<'c>, buffer: Value<'c>, axis: Value<'c>) -> Value<'c> {
    op(b, "memref.dim", &[buffer, axis], &[axis.ty()]).result()
}

pub fn copy<'c>(b: Builder<'c>, from: Value<'c>, to: Value<'c>) {
    op(b, COPY, &[from, to], &[]);
}

/// `memref.global "private" constant`
pub fn global<'c>(b: Builder<'c>, name: &str, ty: Type<'c>, value: Attribute<'c>) {
    let op = op(b, GLOBAL, &[], &[]);
    op.set_attribute("sym_name", string(b, name));
    op.set_attribute("sym_visibility", string(b, "private"));
    op.set_attribute("type", TypeAttribute::new(ty));
    op.set_attribute("initial_value", value);
    op.set_attribute("constant", Attribute::unit(b.context()));
}

/// The type and the elements, if `op` is a constant such as [`global`] builds.
pub fn as_constant(op: Op<'_>) -> Option<(Type<'_>, Elements<'_>)> {
    let is_plain = op.name() == GLOBAL
        && op.attribute("constant").is_some()
        && op.attribute("sym_visibility")?.as_str()? == "private"
        && !is_aligned(op);
    if !is_plain {
        return None;
    }
    Some((
        op.attribute("type")?.as_type()?,
        op.attribute("initial_value")?.as_elements()?,
    ))
}

/// The global's name, if `op` is a `memref.get_global`.
pub fn as_get_global(op: Op<'_>) -> Option<&str> {
    (op.name() == GET_GLOBAL)
        .then(|| op.attribute("name"))??
        .as_str()
}

pub fn get_global<'c>(b: Builder<'c>, name: &str, ty: Type<'c>) -> Value<'c> {
    let op = op(b, GET_GLOBAL, &[], &[ty]);
    op.set_attribute("name", FlatSymbolRefAttribute::new(b.context(), name));
    op.result()
}

pub fn is_alloc(op: Op<'_>) -> bool {
    op.name() == ALLOC
}

pub fn is_alloca(op: Op<'_>) -> bool {
    op.name() == ALLOCA
}

pub fn is_dealloc(op: Op<'_>) -> bool {
    op.name() == DEALLOC
}

/// Whether `op` gives the memory of its first operand back.
pub fn frees(op: Op<'_>) -> bool {
    is_dealloc(op) || op.name() == "memref.realloc"
}

pub fn is_view(op: Op<'_>) -> bool {
    matches!(op.name(), VIEW | METADATA)
}

/// The buffer of which this one is a part or another view, by any of the dialect's operations.
pub fn viewed(buffer: Value<'_>) -> Option<Value<'_>> {
    let op = buffer.definition()?;
    let other = [
        "cast",
        "collapse_shape",
        "expand_shape",
        "reshape",
        "subview",
        "transpose",
        "view",
    ];
    let name = op.name().strip_prefix("memref.")?;
    (is_view(op) || other.contains(&name)).then(|| op.operand(0))
}

/// The buffer of which this one is a view, or a view of a view; or else itself.
pub fn root(buffer: Value<'_>) -> Value<'_> {
    std::iter::successors(Some(buffer), |&buffer| viewed(buffer))
        .last()
        .unwrap_or(buffer)
}

/// Whether `op` is a view that starts at another address than its source. Any other keeps that, and has an offset.
pub fn shifts_address(op: Op<'_>) -> bool {
    op.name() == "memref.view"
}

/// Whether `op` asks only for a buffer's shape, or for its address in order to compare that.
pub fn is_query(op: Op<'_>) -> bool {
    let compares = || {
        op.result()
            .users()
            .iter()
            .all(|user| user.name() == "arith.cmpi")
    };
    matches!(op.name(), "memref.dim" | "memref.rank") || op.name() == ADDRESS && compares()
}

/// The address from which a buffer's offset counts, as an `index`.
pub fn address<'c>(b: Builder<'c>, buffer: Value<'c>) -> Value<'c> {
    op(b, ADDRESS, &[buffer], &[Type::index(b.context())]).result()
}

/// Whether `ty` is that of a buffer, of known rank or not.
pub fn is_buffer(ty: Type<'_>) -> bool {
    ty.is_mem_ref() || ty.is_unranked_mem_ref()
}

/// Whether `op` is a global that is not constant.
pub fn is_variable(op: Op<'_>) -> bool {
    op.name() == GLOBAL && op.attribute("constant").is_none()
}

/// Whether it is one that code outside the module may write to.
pub fn is_public_variable(op: Op<'_>) -> bool {
    is_variable(op) && crate::is_public(op)
}

pub fn is_copy(op: Op<'_>) -> bool {
    op.name() == COPY
}

/// Whether `op` reads or writes elements of `buffer`, and gives no other way to reach them.
pub fn only_accesses<'c>(op: Op<'c>, buffer: Value<'c>) -> bool {
    let is_plain = |result: Value<'_>| can_hold(result.ty());
    op.name() == PREFETCH || op.accesses(buffer) && op.results().all(is_plain)
}

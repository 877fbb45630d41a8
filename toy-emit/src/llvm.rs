//! `llvm`: pointers, globals and C functions.

use crate::{arith, integer, integers, memref, op, op_with_regions, segments, string};
use melior::ir::{Identifier, TypeLike};
use melior::{
    dialect::llvm::{
        self as upstream,
        attributes::{Linkage, linkage},
    },
    ir::attribute::{
        ArrayAttribute, DenseI32ArrayAttribute, DictionaryAttribute, FlatSymbolRefAttribute,
        TypeAttribute,
    },
};
use toy_mlir::{Attribute, AttributeExt, Builder, Op, Type, TypeExt, Value, linear, types};

pub(crate) const BARE_POINTERS: &str = "llvm.bareptr";
pub(crate) const LINKAGE: &str = "llvm.linkage";
const CALL: &str = "llvm.call";
const FUNC: &str = "llvm.func";
const INLINE_ASM: &str = "llvm.inline_asm";

pub fn pointer(b: Builder<'_>) -> Type<'_> {
    upstream::r#type::pointer(b.context(), 0)
}

pub fn null(b: Builder<'_>) -> Value<'_> {
    b.value(upstream::zero(pointer(b), b.location()))
}

/// The type of a C function.
#[derive(Clone)]
pub struct Signature<'c> {
    pub result: Option<Type<'c>>,
    pub params: Vec<Type<'c>>,
    pub variadic: bool,
}

impl<'c> Signature<'c> {
    pub fn ty(&self, b: Builder<'c>) -> Type<'c> {
        let result = self
            .result
            .unwrap_or_else(|| upstream::r#type::void(b.context()));
        upstream::r#type::function(result, &self.params, self.variadic)
    }
}

/// `llvm.func`, with no body yet.
pub fn func<'c>(b: Builder<'c>, name: &str, signature: &Signature<'c>) -> Op<'c> {
    let op = op_with_regions(b, FUNC, &[], &[], 1);
    op.set_attribute("sym_name", string(b, name));
    op.set_attribute("function_type", TypeAttribute::new(signature.ty(b)));
    op
}

/// The function's type, if `op` is an `llvm.func`.
pub fn as_func(op: Op<'_>) -> Option<Type<'_>> {
    (op.name() == FUNC)
        .then(|| op.attribute("function_type"))??
        .as_type()
}

/// Whether `op` is an `llvm.func` or a global that is defined elsewhere.
pub fn is_declaration(op: Op<'_>) -> bool {
    op.dialect() == "llvm" && op.blocks().next().is_none() && op.attribute("value").is_none()
}

/// Whether `op` is an `llvm.func` or a global that other object files cannot see.
pub fn is_internal(op: Op<'_>) -> bool {
    op.attribute("linkage").is_some_and(|own| {
        op.with_context(|context| {
            [Linkage::Internal, Linkage::Private]
                .into_iter()
                .any(|kind| linkage(context, kind) == own)
        })
    })
}

/// The function of libm that `op` may stand for. `*` if it may stand for any.
pub fn maths_function(op: Op<'_>) -> Option<&str> {
    match op.name() {
        "llvm.frem" => Some("fmod"),
        "llvm.call_intrinsic" => Some("*"),
        name => name.strip_prefix("llvm.intr."),
    }
}

/// Builds LLVM's own form of an operation, if that is an `arith.maximumf` or `minimumf` that LLVM can take as it is.
pub fn extreme<'c>(b: Builder<'c>, original: Op<'c>) -> Option<Value<'c>> {
    let name = match original.name() {
        "arith.maximumf" => "llvm.intr.maximum",
        "arith.minimumf" => "llvm.intr.minimum",
        _ => return None,
    };
    let ty = original.result().ty();
    let fits = !ty.is_shaped() || ty.is_vector() && ty.rank() == Some(1);
    let operands: Vec<_> = original.operands().collect();
    (fits && (ty.element().is_f64() || ty.element().is_f32()))
        .then(|| op(b, name, &operands, &[ty]).result())
}

/// A value that an `llvm.func` returns.
pub fn returned(function: Op<'_>) -> Option<Value<'_>> {
    let mut ends = function.blocks().filter_map(|block| block.terminator());
    ends.find(|end| end.name() == "llvm.return")?
        .operands()
        .next()
}

pub fn internal_linkage(b: Builder<'_>) -> Attribute<'_> {
    linkage(b.context(), Linkage::Internal)
}

/// Hides a `func.func` from other object files.
pub fn hide<'c>(function: Op<'c>, internal_linkage: Attribute<'c>) {
    function.set_attribute(LINKAGE, internal_linkage);
}

/// Makes a `func.func` take each memref as one pointer, not as a descriptor.
pub fn use_bare_pointers(b: Builder<'_>, function: Op<'_>) {
    function.set_attribute(BARE_POINTERS, Attribute::unit(b.context()));
}

/// Makes an `llvm.func` a helper of this module, which is called and not inlined.
pub fn set_helper<'c>(b: Builder<'c>, function: Op<'c>) {
    function.set_attribute("linkage", internal_linkage(b));
    function.set_attribute("no_inline", Attribute::unit(b.context()));
}

/// Makes an `llvm.func` weak, so that another object's takes its place, and hides it from other libraries.
pub fn set_replaceable<'c>(b: Builder<'c>, function: Op<'c>) {
    const HIDDEN: usize = 1;
    function.set_attribute("linkage", linkage(b.context(), Linkage::Weak));
    function.set_attribute("visibility_", integer(b, HIDDEN));
}

/// Says that nothing else points into what an `llvm.func` returns.
pub fn set_returns_new_memory<'c>(b: Builder<'c>, function: Op<'c>) {
    let context = b.context();
    let mark = (
        Identifier::new(context, "llvm.noalias"),
        Attribute::unit(context),
    );
    let marks = DictionaryAttribute::new(context, &[mark]).into();
    function.set_attribute("res_attrs", ArrayAttribute::new(context, &[marks]));
}

pub fn call<'c>(
    b: Builder<'c>,
    callee: &str,
    signature: &Signature<'c>,
    arguments: &[Value<'c>],
) -> Op<'c> {
    let op = op(b, CALL, arguments, signature.result.as_slice());
    op.set_attribute("callee", FlatSymbolRefAttribute::new(b.context(), callee));
    op.set_attribute(
        "op_bundle_sizes",
        DenseI32ArrayAttribute::new(b.context(), &[]),
    );
    segments(b, op, &[arguments.len(), 0]);
    if signature.variadic {
        op.set_attribute("var_callee_type", TypeAttribute::new(signature.ty(b)));
    }
    op
}

/// `llvm.call_intrinsic`, with the operands and the type of `original`.
pub fn intrinsic<'c>(b: Builder<'c>, name: &str, original: Op<'c>) -> Op<'c> {
    let operands: Vec<_> = original.operands().collect();
    let op = op(
        b,
        "llvm.call_intrinsic",
        &operands,
        &[original.result().ty()],
    );
    op.set_attribute("intrin", string(b, name));
    op.set_attribute(
        "op_bundle_sizes",
        DenseI32ArrayAttribute::new(b.context(), &[]),
    );
    segments(b, op, &[operands.len(), 0]);
    op
}

/// Whether `op` hands values to other code in registers.
pub fn is_call(op: Op<'_>) -> bool {
    matches!(op.name(), CALL | INLINE_ASM | "llvm.invoke")
}

pub fn return_value<'c>(b: Builder<'c>, value: Option<Value<'c>>) {
    b.insert(upstream::r#return(value.map(Into::into), b.location()));
}

/// `llvm.mlir.global`: an internal constant if it has a value, and someone else's variable if not.
pub fn global<'c>(b: Builder<'c>, name: &str, ty: Type<'c>, value: Option<Attribute<'c>>) {
    let op = any_global(b, name, ty, value);
    if value.is_some() {
        op.set_attribute("constant", Attribute::unit(b.context()));
    }
}

/// `llvm.mlir.global`: an internal variable.
pub fn variable<'c>(b: Builder<'c>, name: &str, ty: Type<'c>, initial: Attribute<'c>) {
    any_global(b, name, ty, Some(initial));
}

fn any_global<'c>(
    b: Builder<'c>,
    name: &str,
    ty: Type<'c>,
    value: Option<Attribute<'c>>,
) -> Op<'c> {
    let op = op_with_regions(b, "llvm.mlir.global", &[], &[], 1);
    op.set_attribute("sym_name", string(b, name));
    op.set_attribute("global_type", TypeAttribute::new(ty));
    op.set_attribute(
        "linkage",
        linkage(
            b.context(),
            if value.is_some() {
                Linkage::Internal
            } else {
                Linkage::External
            },
        ),
    );
    if let Some(value) = value {
        op.set_attribute("value", value);
    }
    op
}

pub fn array(element: Type<'_>, length: usize) -> Type<'_> {
    upstream::r#type::array(element, length as u32)
}

pub fn address_of<'c>(b: Builder<'c>, global: &str) -> Value<'c> {
    let op = op(b, "llvm.mlir.addressof", &[], &[pointer(b)]);
    op.set_attribute(
        "global_name",
        FlatSymbolRefAttribute::new(b.context(), global),
    );
    op.result()
}

pub fn load<'c>(b: Builder<'c>, address: Value<'c>, ty: Type<'c>) -> Value<'c> {
    op(b, "llvm.load", &[address], &[ty]).result()
}

pub fn store<'c>(b: Builder<'c>, value: Value<'c>, address: Value<'c>) {
    op(b, "llvm.store", &[value, address], &[]);
}

/// A load of a number that another thread may be storing. It orders no other access.
pub fn load_atomic<'c>(b: Builder<'c>, address: Value<'c>, ty: Type<'c>) -> Value<'c> {
    make_atomic(b, op(b, "llvm.load", &[address], &[ty]), ty).result()
}

/// The store that goes with [`load_atomic`].
pub fn store_atomic<'c>(b: Builder<'c>, value: Value<'c>, address: Value<'c>) {
    make_atomic(b, op(b, "llvm.store", &[value, address], &[]), value.ty());
}

fn make_atomic<'c>(b: Builder<'c>, access: Op<'c>, ty: Type<'c>) -> Op<'c> {
    const MONOTONIC: usize = 2;
    let bits = linear::bits_of(ty).expect("it is a number");
    access.set_attribute("ordering", integer(b, MONOTONIC));
    access.set_attribute("alignment", integer(b, bits / 8));
    access
}

fn inline_asm<'c>(
    b: Builder<'c>,
    text: &str,
    constraints: &str,
    operands: &[Value<'c>],
    results: &[Type<'c>],
) -> Op<'c> {
    let op = op(b, INLINE_ASM, operands, results);
    op.set_attribute("asm_string", string(b, text));
    op.set_attribute("constraints", string(b, constraints));
    op.set_attribute("has_side_effects", Attribute::unit(b.context()));
    op
}

/// A machine instruction with several results, of the type of its operands.
pub(crate) fn instruction<'c, const RESULTS: usize>(
    b: Builder<'c>,
    text: &str,
    constraints: &str,
    operands: &[Value<'c>],
) -> [Value<'c>; RESULTS] {
    let ty = operands[0].ty();
    let all = upstream::r#type::r#struct(b.context(), &[ty; RESULTS], false);
    let all = inline_asm(b, text, constraints, operands, &[all]).result();
    std::array::from_fn(|position| field(b, all, position, ty))
}

/// Makes LLVM believe that something else knows an address. It costs no instruction.
pub fn escape<'c>(b: Builder<'c>, address: Value<'c>) {
    inline_asm(b, "", "r", &[address], &[]);
}

fn field<'c>(b: Builder<'c>, fields: Value<'c>, position: usize, ty: Type<'c>) -> Value<'c> {
    let op = op(b, "llvm.extractvalue", &[fields], &[ty]);
    op.set_attribute("position", integers(b, &[position]));
    op.result()
}

/// Room on the stack for `count` values of a type.
pub fn alloca<'c>(b: Builder<'c>, ty: Type<'c>, count: usize) -> Value<'c> {
    let count = arith::int(b, count as i64, types::int(b.context(), 64));
    let op = op(b, "llvm.alloca", &[count], &[pointer(b)]);
    op.set_attribute("elem_type", TypeAttribute::new(ty));
    op.result()
}

/// The address of one in an array of pointers.
pub fn nth_pointer<'c>(b: Builder<'c>, pointers: Value<'c>, index: usize) -> Value<'c> {
    let index = DenseI32ArrayAttribute::new(b.context(), &[index as i32]);
    b.value(upstream::get_element_ptr(
        b.context(),
        pointers.into(),
        index,
        pointer(b),
        pointer(b),
        b.location(),
    ))
}

/// The address that is so many bytes further on.
pub fn add_bytes<'c>(b: Builder<'c>, address: Value<'c>, bytes: Value<'c>) -> Value<'c> {
    b.value(upstream::get_element_ptr_dynamic(
        b.context(),
        address.into(),
        &[bytes.into()],
        types::int(b.context(), 8),
        pointer(b),
        b.location(),
    ))
}

pub fn pointer_to_int<'c>(b: Builder<'c>, address: Value<'c>) -> Value<'c> {
    op(
        b,
        "llvm.ptrtoint",
        &[address],
        &[types::int(b.context(), 64)],
    )
    .result()
}

/// The struct that a memref becomes: two pointers, an offset, and its sizes and strides.
fn descriptor(b: Builder<'_>, rank: usize) -> Type<'_> {
    let int = types::int(b.context(), 64);
    let fields = [
        pointer(b),
        pointer(b),
        int,
        array(int, rank),
        array(int, rank),
    ];
    upstream::r#type::r#struct(b.context(), &fields[..if rank == 0 { 3 } else { 5 }], false)
}

/// A cast that cancels out against the one that the conversion to LLVM adds.
fn bridge<'c>(b: Builder<'c>, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
    op(b, "builtin.unrealized_conversion_cast", &[value], &[ty]).result()
}

fn descriptor_field<'c>(
    b: Builder<'c>,
    buffer: Value<'c>,
    position: usize,
    ty: Type<'c>,
) -> Value<'c> {
    let rank = buffer.ty().rank().expect("the buffer has a rank");
    field(b, bridge(b, buffer, descriptor(b, rank)), position, ty)
}

/// The address from which a buffer's offset counts. For a plain one, that of its first element.
pub fn buffer_address<'c>(b: Builder<'c>, buffer: Value<'c>) -> Value<'c> {
    descriptor_field(b, buffer, 1, pointer(b))
}

/// That offset, in elements.
pub fn buffer_offset<'c>(b: Builder<'c>, buffer: Value<'c>) -> Value<'c> {
    descriptor_field(b, buffer, 2, types::int(b.context(), 64))
}

/// The contiguous buffer of type `ty` that starts at `address`.
pub fn buffer_at<'c>(b: Builder<'c>, address: Value<'c>, ty: Type<'c>) -> Value<'c> {
    buffer_from(
        b,
        address,
        arith::int(b, 0, types::int(b.context(), 64)),
        ty,
    )
}

/// The same, starting `offset` elements further on.
pub fn buffer_from<'c>(
    b: Builder<'c>,
    address: Value<'c>,
    offset: Value<'c>,
    ty: Type<'c>,
) -> Value<'c> {
    let shape = ty.shape().expect("the buffer has a fixed shape");
    let int = |value: usize| arith::int(b, value as i64, types::int(b.context(), 64));
    let mut fields = vec![(vec![0], address), (vec![1], address), (vec![2], offset)];
    for (axis, (&size, stride)) in shape.iter().zip(memref::strides(&shape)).enumerate() {
        fields.extend([(vec![3, axis], int(size)), (vec![4, axis], int(stride))]);
    }
    let empty = b.value(upstream::poison(descriptor(b, shape.len()), b.location()));
    let filled = fields
        .into_iter()
        .fold(empty, |partial, (position, field)| {
            let op = op(b, "llvm.insertvalue", &[partial, field], &[partial.ty()]);
            op.set_attribute("position", integers(b, &position));
            op.result()
        });
    bridge(b, filled, ty)
}

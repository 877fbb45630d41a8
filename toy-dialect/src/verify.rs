//! What makes toy IR valid, beyond the constraints in `toy.td`:
//!
//! - A tensor is unranked, or has a fixed size of at least 1 on each axis. A buffer is contiguous.
//! - A result's type agrees with the rule in `shapes.rs`, wherever enough is known to apply it.
//! - A function has at most one result and ends in `toy.return`, which agrees with its signature.
//!   One that C calls takes tensors of known shape, and one that C defines returns one too.
//! - A call names a `toy.func`, and agrees with its signature.
//! - A loop's operands, arguments, `toy.yield` and results agree.
//!
//! Operands whose shapes do not fit each other are valid as long as the result is unranked, and so
//! is a `toy.reshape` to the wrong count. Those are mistakes in a program, not in its IR, and shape
//! inference reports them with the calls that led there.

use crate::{
    Function, OpView,
    extensions::{self, Extension},
    shapes,
    types::{self, compatible, compatible_but_for_shapes},
};
use melior::ir::TypeLike;
use toy_ast::limits::MAX_TRIP_COUNT;
use toy_mlir::{Block, Context, Op, Type, TypeExt, Value};

pub(crate) type Verdict = Result<(), String>;

pub(crate) fn require(holds: bool, fault: &str) -> Verdict {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

pub(crate) fn types_of<'c>(values: impl Iterator<Item = Value<'c>>) -> Vec<Type<'c>> {
    values.map(Value::ty).collect()
}

pub(crate) fn agree(a: &[Type<'_>], b: &[Type<'_>], fit: fn(Type<'_>, Type<'_>) -> bool) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| fit(a, b))
}

pub(crate) fn operation<'c>(context: &'c Context, op: Op<'c>) -> Verdict {
    op.operands()
        .chain(op.results())
        .filter(|value| !value.ty().is_f64())
        .try_for_each(|value| value_type(value.ty()))?;
    match OpView::of(op).ok_or("has an attribute that it cannot use: it needs a dense tensor of f64 as its value, UTF-8 as its text, and names that it knows")? {
        OpView::Func(function) => func(function),
        OpView::Return => {
            let results = op
                .parent()
                .and_then(Function::of)
                .map(|f| f.signature().1)
                .unwrap_or_default();
            require(
                agree(&types_of(op.operands()), &results, compatible),
                "does not return what the function declares",
            )
        }
        OpView::For(count) => {
            require(count <= MAX_TRIP_COUNT, "may make at most 2^53 rounds")?;
            counted_loop(context, op, &types_of(op.operands()))
        }
        OpView::Extension(extension) => extensions::verify::operation(context, op, extension),
        OpView::Load(path) | OpView::LoadInto(path, _) | OpView::Save(path, _) => {
            require(!path.contains('\0'), "has a zero byte in its path")
        }
        OpView::Range => require(
            op.result().ty().shape().is_some_and(|s| s.len() == 1),
            "must give a tensor of rank 1",
        ),
        OpView::StructMake if op.operands().len() == 0 => Err("needs at least one field".to_owned()),
        OpView::Constant(_)
        | OpView::StructConstant(_)
        | OpView::StructMake
        | OpView::StructAccess(..) => result(op),
        OpView::Unary(..)
        | OpView::Binary(..)
        | OpView::Reduce(..)
        | OpView::Matmul(..)
        | OpView::Transpose(_)
        | OpView::Assign(..) => result_if_known(op),
        OpView::Reshape(_) | OpView::Print(_) => Ok(()),
        // A call is checked with the symbol table, a cast by its interface, and a yield with its loop.
        OpView::Call(_) | OpView::Cast(_) | OpView::Yield => Ok(()),
    }
}

fn value_type(ty: Type<'_>) -> Verdict {
    if types::is_struct(ty) || ty.is_unranked_tensor() && ty.element().is_f64() {
        // Each tensor of a struct is checked where it is put in or taken out.
        return Ok(());
    }
    let plain = |shape: &[usize]| {
        ty.is_plain_memref() || ty == toy_mlir::types::tensor(shape, ty.element())
    };
    match ty.shape() {
        Some(shape) if ty.element().is_f64() && !shape.contains(&0) && plain(&shape) => Ok(()),
        _ => Err(format!(
            "cannot use {ty}: elements must be f64 and contiguous, and sizes fixed and not zero"
        )),
    }
}

fn result(op: Op<'_>) -> Verdict {
    match shapes::result_type(op) {
        Ok(Some(ty)) if !compatible(ty, op.result().ty()) => {
            Err(format!("gives {ty}, not {}", op.result().ty()))
        }
        Ok(_) => Ok(()),
        Err(fault) => Err(fault.to_string()),
    }
}

pub(crate) fn result_if_known(op: Op<'_>) -> Verdict {
    if shapes::all_concrete(op) {
        result(op)
    } else {
        Ok(())
    }
}

fn func(function: Function<'_>) -> Verdict {
    let (params, results) = function.signature();
    require(results.len() <= 1, "may have at most one result")?;
    for &ty in params.iter().chain(&results) {
        require(
            !ty.is_mem_ref(),
            "takes and returns tensors and structs only",
        )?;
        value_type(ty)?;
    }
    let known = |types: &[Type<'_>]| types.iter().all(|ty| ty.shape().is_some());
    let Some(body) = function.body() else {
        return require(
            known(&params) && known(&results),
            "has no body, so every shape must be given",
        );
    };
    require(
        known(&params) || !function.is_export(),
        "is exported, so it needs tensors, and the shape of each parameter",
    )?;
    require(
        matches!(body.terminator().and_then(OpView::of), Some(OpView::Return)),
        "must end in 'toy.return'",
    )
}

pub(crate) fn counted_loop<'c>(context: &'c Context, op: Op<'c>, inputs: &[Type<'c>]) -> Verdict {
    let results = types_of(op.results());
    let arguments = [&[types::tensor(context, &[])], results.as_slice()].concat();
    require(
        types_of(op.body().arguments()) == arguments,
        "needs a scalar, then its results' types, as its body's arguments",
    )?;
    require(
        agree(inputs, &results, compatible),
        "must start with a value for each result",
    )?;
    let yields = yielded(op.body()).is_some_and(|types| agree(&types, &results, compatible));
    require(
        yields,
        "must end in a 'toy.yield' of a value for each result",
    )
}

/// The types that a block yields, if it ends in a `toy.yield`.
pub(crate) fn yielded(block: Block<'_>) -> Option<Vec<Type<'_>>> {
    let end = block.terminator()?;
    matches!(OpView::of(end)?, OpView::Yield).then(|| types_of(end.operands()))
}

pub(crate) fn call(call: Op<'_>, callee: Option<Op<'_>>) -> Verdict {
    let callee = callee
        .and_then(Function::of)
        .ok_or("does not name a 'toy.func'")?;
    let (params, results) = callee.signature();
    let arguments = types_of(call.operands());
    require(
        agree(&arguments, &params, compatible_but_for_shapes),
        "does not pass what the function takes",
    )?;
    if let Some(OpView::Extension(Extension::Grad(_))) = OpView::of(call) {
        let fits = arguments
            .first()
            .is_some_and(|&x| compatible(x, call.result().ty()));
        return require(fits, "needs an operand, and has the type of the first");
    }
    require(
        agree(&types_of(call.results()), &results, compatible),
        "does not expect what the function returns",
    )
}

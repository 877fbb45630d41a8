//! What makes toy IR valid, beyond the constraints in `toy.td`:
//!
//! - A tensor is unranked, or has a fixed size of at least 1 on each axis. A buffer is contiguous.
//! - A result's type agrees with the rule in `shapes.rs`, wherever enough is known to apply it.
//! - A function has at most one result and ends in `toy.return`, which agrees with its signature.
//!   One that C calls or defines takes and returns tensors of known shape.
//! - A call names a `toy.func`, and agrees with its signature.
//! - A loop's operands, arguments, `toy.yield` and results agree.
//!
//! Operands whose shapes do not fit each other are valid as long as the result is unranked, and so
//! is a `toy.reshape` to the wrong count. Those are mistakes in a program, not in its IR, and shape
//! inference reports them with the calls that led there.

use crate::{
    Function, ToyOp, shapes,
    shapes::Fault,
    types::{self, compatible, compatible_but_for_shapes},
};
use melior::ir::TypeLike;
use toy_ast::limits::MAX_TRIP_COUNT;
use toy_mlir::{Context, Op, Type, TypeExt, Value};

type Verdict = Result<(), String>;

fn require(holds: bool, fault: &str) -> Verdict {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

fn types_of<'c>(values: impl Iterator<Item = Value<'c>>) -> Vec<Type<'c>> {
    values.map(Value::ty).collect()
}

fn agree(a: &[Type<'_>], b: &[Type<'_>], fit: fn(Type<'_>, Type<'_>) -> bool) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| fit(a, b))
}

pub(crate) fn operation<'c>(context: &'c Context, op: Op<'c>) -> Verdict {
    op.operands()
        .chain(op.results())
        .try_for_each(|value| value_type(value.ty()))?;
    match ToyOp::of(op).ok_or("needs a dense tensor of f64 as its value, and UTF-8 as its text")? {
        ToyOp::Func(function) => func(function),
        ToyOp::Return => {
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
        ToyOp::For(count) => for_loop(context, op, count),
        ToyOp::Load(path) | ToyOp::LoadInto(path, _) | ToyOp::Save(path, _) => {
            require(!path.contains('\0'), "has a zero byte in its path")
        }
        ToyOp::Range => require(
            op.result().ty().shape().is_some_and(|s| s.len() == 1),
            "must give a tensor of rank 1",
        ),
        ToyOp::StructMake if op.operands().len() == 0 => Err("needs at least one field".to_owned()),
        ToyOp::Constant(_)
        | ToyOp::StructConstant(_)
        | ToyOp::StructMake
        | ToyOp::StructAccess(..) => result(op),
        ToyOp::Unary(..)
        | ToyOp::Binary(..)
        | ToyOp::Reduce(..)
        | ToyOp::Matmul(..)
        | ToyOp::Transpose(_)
        | ToyOp::Assign(..) => {
            if shapes::all_concrete(op) {
                result(op)
            } else {
                Ok(())
            }
        }
        ToyOp::Reshape(_) | ToyOp::Print(_) => Ok(()),
        // A call is checked with the symbol table, a cast by its interface, and a yield with its loop.
        ToyOp::Call(_) | ToyOp::Cast(_) | ToyOp::Yield => Ok(()),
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
        Err(Fault::Ir(fault)) => Err(fault.to_owned()),
        Err(Fault::Shape(error)) => Err(format!(
            "has no such result: {}",
            error.into_diagnostic(Default::default(), &[], &[]).title
        )),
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
    let fits_c = known(&params) && !results.iter().any(|&ty| types::is_struct(ty));
    require(
        fits_c || !function.is_export(),
        "is exported, so it needs tensors, and the shape of each parameter",
    )?;
    require(
        matches!(body.terminator().and_then(ToyOp::of), Some(ToyOp::Return)),
        "must end in 'toy.return'",
    )
}

fn for_loop<'c>(context: &'c Context, op: Op<'c>, count: usize) -> Verdict {
    require(count <= MAX_TRIP_COUNT, "may make at most 2^53 rounds")?;
    let results = types_of(op.results());
    let arguments = [&[types::tensor(context, &[])], results.as_slice()].concat();
    require(
        types_of(op.body().arguments()) == arguments,
        "needs a scalar, then its results' types, as its body's arguments",
    )?;
    require(
        agree(&types_of(op.operands()), &results, compatible),
        "must start with a value for each result",
    )?;
    let end = op
        .body()
        .terminator()
        .filter(|&end| matches!(ToyOp::of(end), Some(ToyOp::Yield)));
    let yields = end.is_some_and(|end| agree(&types_of(end.operands()), &results, compatible));
    require(
        yields,
        "must end in a 'toy.yield' of a value for each result",
    )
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
    require(
        agree(&types_of(call.results()), &results, compatible),
        "does not expect what the function returns",
    )
}

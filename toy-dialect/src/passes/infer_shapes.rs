//! Gives every value its shape, and reports the shapes that do not fit.
//!
//! 1. Start at `main` and at each export, whose parameters have known shapes.
//! 2. Go through the body in order, giving each result the type that `shapes.rs` finds for it.
//! 3. At a call, do the same for a copy of the callee whose parameters have the arguments' shapes.
//!    There is one such *specialisation* for each list of shapes, however many calls share it.
//! 4. Remove the generic functions, which nothing calls any more.
//!
//! The pass removes no operation, and runs before any that does, so that folding cannot hide a
//! mismatch. Since it follows the calls, an error can say which calls led to it.

use super::{call_graph::CallGraph, remove_unused::remove_unused};
use crate::{
    Function, ToyOp, origin,
    shapes::{self, Fault},
    types, with_stack,
};
use melior::ir::attribute::FlatSymbolRefAttribute;
use rustc_hash::FxHashMap;
use std::ffi::CString;
use toy_ast::{CallFrame, Code, Diagnostic, ShapeError, limits};
use toy_mlir::{Action, Block, Ir, Op, Pass, PassError, PassOptions, Type, TypeExt, Value};

/// `toy-infer-shapes`
pub static INFER_SHAPES: Pass = Pass {
    name: "toy-infer-shapes",
    summary: "Finds every value's shape, with one copy of a function for each list of argument shapes.",
    options: &[(
        "no-broadcasting",
        "operands must have equal shapes, as in the tutorial",
    )],
    dialects: &[],
    action: Action::Edit(infer_shapes),
};

fn infer_shapes(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let mut inference = Inference {
        ir,
        graph: CallGraph::new(ir)?,
        broadcasting: !options.flag("no-broadcasting"),
        specializations: FxHashMap::default(),
        calls: Vec::new(),
    };
    for root in inference.graph.roots.clone() {
        match Function::of(root) {
            Some(function) => inference.entry(function)?,
            None => root.blocks().try_for_each(|block| inference.block(block))?,
        }
    }
    for (generic, copies) in inference.specializations {
        if copies.values().all(|&copy| copy != generic) {
            ir.erase(generic.op());
        }
    }
    remove_unused(ir)
}

struct Inference<'c> {
    ir: Ir<'c>,
    graph: CallGraph<'c>,
    broadcasting: bool,
    /// For each function, its copy for each list of argument types.
    specializations: FxHashMap<Function<'c>, FxHashMap<Vec<usize>, Function<'c>>>,
    /// The calls that led to the function at hand.
    calls: Vec<(Op<'c>, Function<'c>)>,
}

impl<'c> Inference<'c> {
    fn entry(&mut self, function: Function<'c>) -> Result<(), Diagnostic> {
        let params = function.signature().0;
        if !params.iter().all(|&ty| types::is_concrete(ty)) {
            let error = origin::error_at(
                function.op(),
                Code::BadMain,
                "`main` has a parameter of unknown shape",
            );
            return Err(
                error.with_help("remove the parameters, since nothing passes any to `main`")
            );
        }
        self.specialize(function, &params).map(drop)
    }

    fn specialize(
        &mut self,
        generic: Function<'c>,
        arguments: &[Type<'c>],
    ) -> Result<Function<'c>, Diagnostic> {
        let key: Vec<_> = arguments.iter().map(|ty| ty.key()).collect();
        let copies = self.specializations.entry(generic).or_default();
        if let Some(&known) = copies.get(&key) {
            return Ok(known);
        }
        let earlier = copies.len();
        if earlier == limits::MAX_SPECIALIZATIONS {
            let function = generic.name().to_owned();
            return Err(self.error(
                generic.op(),
                ShapeError::TooManySpecializations { function },
            ));
        }

        let is_generic = !generic.signature().0.into_iter().all(types::is_concrete);
        let function = if is_generic {
            self.copy(generic, earlier)
        } else {
            generic
        };
        if let Some(body) = function.body() {
            body.arguments()
                .zip(arguments)
                .for_each(|(param, &ty)| param.set_type(ty));
            with_stack(|| self.block(body))?;
            let results: Vec<_> = body
                .terminator()
                .into_iter()
                .flat_map(Op::operands)
                .map(Value::ty)
                .collect();
            if let ([declared], [found]) = (&generic.signature().1[..], &results[..])
                && !types::compatible(*declared, *found)
            {
                return Err(self.error(
                    generic.op(),
                    Fault::Ir("does not return the shape that it declares"),
                ));
            }
            function.set_signature(self.ir.context(), arguments, &results);
        }
        self.specializations
            .entry(generic)
            .or_default()
            .insert(key, function);
        Ok(function)
    }

    /// The first copy of `f` takes over its name; the others are `f.1`, `f.2` and so on.
    fn copy(&mut self, generic: Function<'c>, earlier: usize) -> Function<'c> {
        let copy = Function::of(self.ir.before(generic.op()).copy(generic.op()))
            .expect("it is a function");
        if earlier > 0 {
            let mut name = format!("{}.{earlier}", generic.name());
            while self.graph.functions.contains_key(name.as_str()) {
                name.push('_');
            }
            copy.set_name(self.ir.context(), &name);
            self.graph.functions.insert(copy.name(), copy);
        }
        copy
    }

    fn block(&mut self, block: Block<'c>) -> Result<(), Diagnostic> {
        block.ops().try_for_each(|op| self.operation(op))
    }

    fn operation(&mut self, op: Op<'c>) -> Result<(), Diagnostic> {
        match ToyOp::of(op) {
            None => return op.blocks().try_for_each(|block| self.block(block)),
            Some(ToyOp::Call(_)) => return self.call(op),
            Some(ToyOp::For(_)) => return self.for_loop(op),
            Some(ToyOp::Load(path)) => return self.load(op, path),
            Some(ToyOp::Print(input) | ToyOp::Save(_, input)) => {
                shapes::shape(input).map_err(|fault| self.error(op, fault))?;
            }
            Some(ToyOp::Binary(operator, lhs, rhs))
                if !self.broadcasting && lhs.ty() != rhs.ty() =>
            {
                shapes::result_type(self.ir.context(), op)
                    .map_err(|fault| self.error(op, fault))?;
                let (lhs, rhs) = (
                    lhs.ty().shape().unwrap_or_default(),
                    rhs.ty().shape().unwrap_or_default(),
                );
                return Err(self.error(op, ShapeError::NoBroadcasting { operator, lhs, rhs }));
            }
            Some(
                ToyOp::Constant(_)
                | ToyOp::Unary(..)
                | ToyOp::Binary(..)
                | ToyOp::Reduce(..)
                | ToyOp::Matmul(..)
                | ToyOp::Transpose(_)
                | ToyOp::Reshape(_)
                | ToyOp::Range
                | ToyOp::Cast(_)
                | ToyOp::Assign(..)
                | ToyOp::StructConstant(_)
                | ToyOp::StructMake
                | ToyOp::StructAccess(..),
            ) => {}
            Some(ToyOp::LoadInto(..) | ToyOp::Yield | ToyOp::Return | ToyOp::Func(_)) => {
                return Ok(());
            }
        }
        let ty =
            shapes::result_type(self.ir.context(), op).map_err(|fault| self.error(op, fault))?;
        ty.map_or(Ok(()), |ty| self.refine(op, op.result(), ty))
    }

    fn call(&mut self, op: Op<'c>) -> Result<(), Diagnostic> {
        let generic = self
            .graph
            .callee(op)
            .expect("the verifier has found the callee");
        let arguments: Vec<_> = op.operands().map(Value::ty).collect();
        for (index, (&argument, param)) in arguments.iter().zip(generic.signature().0).enumerate() {
            if !types::compatible(argument, param) || !types::is_concrete(argument) {
                let fault = match (param.shape(), argument.shape()) {
                    (Some(expected), Some(found)) => Fault::Shape(ShapeError::Argument {
                        function: generic.name().to_owned(),
                        expected,
                        found,
                    }),
                    _ => Fault::Ir("does not pass what the function takes"),
                };
                return Err(self.error_on_operands(op, index, fault));
            }
        }

        self.calls.push((op, generic));
        let callee = self.specialize(generic, &arguments)?;
        self.calls.pop();
        op.set_attribute(
            "callee",
            FlatSymbolRefAttribute::new(self.ir.context(), callee.name()),
        );
        op.results()
            .zip(callee.signature().1)
            .try_for_each(|(result, ty)| self.refine(op, result, ty))
    }

    /// A carried value keeps its shape, so one pass over the body is enough.
    fn for_loop(&mut self, op: Op<'c>) -> Result<(), Diagnostic> {
        for ((input, argument), result) in op
            .operands()
            .zip(op.body().arguments().skip(1))
            .zip(op.results())
        {
            self.refine(op, result, input.ty())?;
            argument.set_type(input.ty());
        }
        self.block(op.body())?;
        let yielded = op.body().terminator().into_iter().flat_map(Op::operands);
        op.results().zip(yielded).try_for_each(|(old, new)| {
            shapes::same(old.ty(), new.ty())
                .map(drop)
                .map_err(|error| self.error(op, error))
        })
    }

    /// With no declared shape, the file's header gives it.
    fn load(&mut self, op: Op<'c>, path: &str) -> Result<(), Diagnostic> {
        if op.result().ty().shape().is_some() {
            return Ok(());
        }
        let shape = toy_runtime::read_shape(&CString::new(path).unwrap_or_default()).map_err(|cause| {
            let title = format!("cannot load '{path}': {cause}");
            if cause.is_not_found() {
                let help = "if the file will only be there later, declare its shape: `var a<2, 3> = load(...);`";
                origin::error_at(op, Code::UnknownLoadShape, title).with_help(help)
            } else {
                origin::error_at(op, Code::BadNpyFile, title).with_help("write the file with `numpy.save`, from an array of real numbers")
            }
        })?;
        self.refine(op, op.result(), types::tensor(self.ir.context(), &shape))
    }

    fn refine(&self, op: Op<'c>, value: Value<'c>, ty: Type<'c>) -> Result<(), Diagnostic> {
        if !types::compatible(value.ty(), ty) {
            let title = format!("`{}` gives {ty} here, not {}", op.name(), value.ty());
            return Err(origin::error_at(op, Code::InvalidMlir, title)
                .with_help("write `tensor<*xf64>`, and let the shape be inferred"));
        }
        value.set_type(ty);
        Ok(())
    }

    fn error(&self, op: Op<'c>, fault: impl Into<Fault>) -> Diagnostic {
        self.error_on_operands(op, 0, fault.into())
    }

    /// The error is about the operands from `first` on.
    fn error_on_operands(&self, op: Op<'c>, first: usize, fault: Fault) -> Diagnostic {
        let error = match fault {
            Fault::Shape(error) => error,
            Fault::Ir(fault) => {
                let error =
                    origin::error_at(op, Code::InvalidMlir, format!("`{}` {fault}", op.name()));
                return error.with_help("check the types of the operands");
            }
        };
        let span = |op| origin::span_of(op).unwrap_or_default();
        let frames = self.calls.iter().map(|&(call, callee)| CallFrame {
            function: callee.name().to_owned(),
            span: span(call),
            arguments: call
                .operands()
                .map(|argument| types::describe(argument.ty()))
                .collect(),
        });
        let spans = origin::spans(op);
        let operands = spans.get(1 + first..).unwrap_or_default();
        let mut error = error.into_diagnostic(span(op), operands, &frames.collect::<Vec<_>>());
        // IR whose locations name another file has no spans.
        error
            .labels
            .retain(|label| label.span != Default::default());
        error
    }
}

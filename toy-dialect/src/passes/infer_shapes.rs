//! Gives every value its shape, and reports the shapes that do not fit.
//!
//! 1. Start at `main` and at each export, whose parameters have known shapes.
//! 2. Go through the body in order, giving each result the type that the operation's shape
//!    inference interface names.
//! 3. At a call, do the same for a copy of the callee whose parameters have the arguments' shapes.
//!    There is one such *specialisation* for each list of shapes, however many calls share it.
//! 4. Remove the generic functions, which nothing calls any more. The copies are private.
//!
//! The pass runs before any that removes an operation, so that folding cannot hide a
//! mismatch. Since it follows the calls, an error can say which calls led to it.
//!
//! Nested, as `toy.func(toy-infer-shapes)`, it sees one function and does step 2 alone. That is enough
//! once everything has been inlined.
//!
//! The tutorial's language needs no more. In Toy's extensions a shape can depend on a value, as in
//! `zeros(n + 1)`; `infer_shapes/statics.rs` says how that fits in.

mod builtins;
mod checks;
mod copies;
mod errors;
mod extensions;
mod regions;
mod statics;
mod subscripts;

use super::{call_graph::CallGraph, remove_unused::remove_unused};
use crate::{
    Function, OpView, origin,
    shapes::{self, Fault},
    types, with_stack,
};
use copies::{Copies, CopyId};
use melior::ir::attribute::FlatSymbolRefAttribute;
use rustc_hash::FxHashMap;
use statics::{Frame, Static};
use std::{ffi::CString, mem};
use toy_ast::{Code, Diagnostic, ShapeError, limits, misuse};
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
    action: Action::EditAnywhere(infer_shapes),
};

fn infer_shapes(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let is_nested = ir.root() != ir.module();
    let mut inference = Inference {
        ir,
        graph: if is_nested {
            CallGraph::default()
        } else {
            CallGraph::new(ir)?
        },
        broadcasting: !options.flag("no-broadcasting"),
        copies: Copies::default(),
        calls: Vec::new(),
        frame: Frame::default(),
        same_values: FxHashMap::default(),
    };
    if is_nested {
        // A generic function has no shapes to start from.
        let params = Function::of(ir.root()).map(|function| function.signature().0);
        if params
            .unwrap_or_default()
            .into_iter()
            .all(types::is_concrete)
        {
            ir.root()
                .blocks()
                .try_for_each(|block| inference.body(block, &[]).map(drop))?;
        }
        return Ok(());
    }
    for root in inference.graph.roots.clone() {
        match Function::of(root) {
            Some(function) => inference.entry(function)?,
            None => inference.foreign(root)?,
        }
    }
    inference
        .copies
        .replaced()
        .for_each(|generic| ir.erase(generic.op()));
    remove_unused(ir)
}

struct Inference<'c> {
    ir: Ir<'c>,
    graph: CallGraph<'c>,
    broadcasting: bool,
    copies: Copies<'c>,
    /// The calls that led to the function at hand.
    calls: Vec<(Op<'c>, Function<'c>)>,
    frame: Frame<'c>,
    /// The results of `toy.if`s that only hand a value out of a branch, each with that value.
    same_values: FxHashMap<Value<'c>, Value<'c>>,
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
        self.specialize(function, &params, &[]).map(drop)
    }

    /// `numbers` has the arguments' static values.
    fn specialize(
        &mut self,
        generic: Function<'c>,
        arguments: &[Type<'c>],
        numbers: &[Static],
    ) -> Result<CopyId, Diagnostic> {
        if let Some(known) = self.copies.find(generic, arguments, numbers) {
            return Ok(known);
        }
        let earlier = self.copies.count(generic);
        if earlier == limits::MAX_SPECIALIZATIONS {
            let function = generic.name().to_owned();
            return Err(self.error(
                generic.op(),
                ShapeError::TooManySpecializations { function },
            ));
        }

        let is_generic = !generic.signature().0.into_iter().all(types::is_concrete);
        let (function, numbers) = if is_generic {
            (self.copy(generic, earlier), numbers)
        } else {
            (generic, &[][..])
        };
        let mut frame = Frame::default();
        if let Some(body) = function.body() {
            body.arguments()
                .zip(arguments)
                .for_each(|(param, &ty)| param.set_type(ty));
            frame = self.body(body, numbers)?;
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
            if !function.is_entry() {
                function.set_private(self.ir.context());
            }
        }
        Ok(self
            .copies
            .add(generic, arguments, numbers, function, frame))
    }

    /// Goes through a function, and says what that has found out about its parameters' values.
    fn body(&mut self, body: Block<'c>, numbers: &[Static]) -> Result<Frame<'c>, Diagnostic> {
        let outer = mem::replace(&mut self.frame, Frame::new(body, numbers));
        self.block(body)?;
        self.replace_unset();
        Ok(mem::replace(&mut self.frame, outer))
    }

    /// An operation of another dialect may hold toy operations.
    fn foreign(&mut self, op: Op<'c>) -> Result<(), Diagnostic> {
        op.blocks().try_for_each(|block| self.block(block))?;
        if op.parent() == Some(self.ir.module()) {
            self.replace_unset();
        }
        Ok(())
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
        with_stack(|| block.ops().try_for_each(|op| self.operation(op)))
    }

    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "the interface serves all others"
    )]
    fn operation(&mut self, op: Op<'c>) -> Result<(), Diagnostic> {
        let Some(toy_op) = OpView::of(op) else {
            return self.foreign(op);
        };
        match toy_op {
            OpView::Call(_) if let Some(callee) = self.graph.callee(op) => {
                let results = self.call(op, callee)?;
                op.results()
                    .zip(results)
                    .try_for_each(|(result, ty)| self.refine(op, result, ty))
            }
            OpView::For(_) => self.for_loop(op),
            OpView::Extension(extension) => self.extension(op, extension),
            OpView::Load(path) => self.load(op, path),
            OpView::Print(input) | OpView::Save(_, input) => shapes::shape(input)
                .map(drop)
                .map_err(|fault| self.error(op, fault)),
            OpView::Binary(operator, lhs, rhs) if !self.broadcasting && lhs.ty() != rhs.ty() => {
                self.ask_interface(op)?;
                let [lhs, rhs] = [lhs, rhs].map(|value| value.ty().shape().unwrap_or_default());
                Err(self.error(op, misuse::no_broadcasting(operator.name(), &lhs, &rhs)))
            }
            _ => self.ask_interface(op),
        }
    }

    fn ask_interface(&self, op: Op<'c>) -> Result<(), Diagnostic> {
        match shapes::result_type(op) {
            Ok(Some(ty)) => self.refine(op, op.result(), ty),
            Ok(None) if op.results().all(|result| types::is_concrete(result.ty())) => Ok(()),
            Ok(None) => Err(errors::no_interface(op)),
            Err(fault) => Err(self.error(op, fault)),
        }
    }

    /// Points a call at the right specialisation, and gives the types that this returns.
    fn call(&mut self, op: Op<'c>, generic: Function<'c>) -> Result<Vec<Type<'c>>, Diagnostic> {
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
                return Err(errors::describe(op, index, fault, &self.calls));
            }
        }

        let numbers = self.static_arguments(op);
        self.calls.push((op, generic));
        let copy = self.specialize(generic, &arguments, &numbers)?;
        self.check_call(copy, &numbers)?;
        self.calls.pop();
        self.note_call(op, copy);

        let callee = self.copies[copy].function;
        op.set_attribute(
            "callee",
            FlatSymbolRefAttribute::new(self.ir.context(), callee.name()),
        );
        Ok(callee.signature().1)
    }

    /// A carried value keeps its shape, so one pass over the body is enough.
    fn for_loop(&mut self, op: Op<'c>) -> Result<(), Diagnostic> {
        let inputs = op.operands().skip(op.operands().len() - op.results().len());
        for ((input, argument), result) in
            inputs.zip(op.body().arguments().skip(1)).zip(op.results())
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
        errors::describe(op, 0, fault.into(), &self.calls)
    }
}

//! From a checked program to the toy dialect. Nothing here can fail.
//!
//! ```text
//! def twice(a) {            toy.func private @twice(%a: tensor<*xf64>) -> tensor<*xf64> {
//!   var b<2, 2> = a;          %b = toy.reshape(%a : tensor<*xf64>) to tensor<2x2xf64>
//!   return b + b;             %0 = toy.add %b, %b : (tensor<2x2xf64>, ...) -> tensor<*xf64>
//! }                           toy.return %0 : tensor<*xf64>
//! ```
//!
//! A variable is only a name for the SSA value that it holds. Functions are generated callees
//! first, since a call takes its type from the callee, and then put in the order of the source.
//!
//! This file has what the tutorial's language needs, and `codegen/` the rest.

mod assignment;
mod branches;
mod effects;
mod exits;
mod exports;
mod loops;
mod operations;

use crate::{Function, build, origin, types, with_stack};
use exits::Next;
use melior::ir::attribute::ArrayAttribute;
use std::iter;
use toy_ast::{
    Source, Span,
    checked::{self, ExprId, ExprKind, Linkage, Program, Stmt, StmtKind, Tensor},
};
use toy_mlir::{Attribute, Builder, Context, Elements, Location, Module, Op, Type, Value};

/// The ways in which the tutorial's chapters generate different IR.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CodegenOptions {
    /// Whether functions other than `main` and the exports are `private`.
    pub private_functions: bool,
    /// Whether a function's result has the type of what it returns, not always `tensor<*xf64>`.
    pub precise_results: bool,
}

impl Default for CodegenOptions {
    fn default() -> Self {
        Self {
            private_functions: true,
            precise_results: true,
        }
    }
}

/// Generates a module in a context that has the dialect [loaded](crate::load).
#[doc(hidden)]
pub fn generate_module<'c>(
    context: &'c Context,
    program: &Program,
    source: &Source,
    options: CodegenOptions,
) -> Module<'c> {
    let mut module = Module::new(context);
    module.edit(|ir| {
        let context = ir.context();
        let mut generator = Generator {
            context,
            program,
            source,
            options,
            structs: vec![types::unknown(context); program.structs.len()],
            functions: vec![None; program.functions.len()],
            uses_static_values: vec![false; program.functions.len()],
            frame: Frame::default(),
        };
        for &index in &program.struct_order {
            let fields: Vec<_> = program.structs[index]
                .fields
                .iter()
                .map(|field| generator.ty(&field.ty))
                .collect();
            generator.structs[index] = types::structure(context, &fields);
        }
        for &index in &program.call_order {
            let function = generator.function(ir.builder(), &program.functions[index]);
            generator.functions[index] = Some(function);
            generator.uses_static_values[index] = generator.frame.uses_static_values;
            generator.remove_needless_marks(ir);
        }
        for function in generator.functions.into_iter().flatten() {
            ir.builder().take(function.op());
        }
    });
    module
}

struct Generator<'c, 'p> {
    context: &'c Context,
    program: &'p Program,
    source: &'p Source,
    options: CodegenOptions,
    structs: Vec<Type<'c>>,
    functions: Vec<Option<Function<'c>>>,
    /// For each function so far, whether it matters there which values are static.
    uses_static_values: Vec<bool>,
    frame: Frame<'c, 'p>,
}

/// What is known of the function at hand.
#[derive(Default)]
struct Frame<'c, 'p> {
    variables: &'p [checked::Variable],
    /// The value that each variable holds, by slot. The slots of [`exits::Hidden`] come last.
    values: Vec<Option<Value<'c>>>,
    returns_value: bool,
    /// The variable that serves as [`exits::Hidden::Result`], if one can.
    result_slot: Option<usize>,
    /// The type and the span of the latest value that is returned.
    returned: Option<(Type<'c>, Span)>,
    /// How many branches enclose the statement at hand.
    depth: usize,
    uses_static_values: bool,
    /// What [`Generator::declare`] has built.
    marks: Vec<Op<'c>>,
}

impl<'c, 'p> Generator<'c, 'p> {
    fn location(&self, point: u32, spans: impl IntoIterator<Item = Span>) -> Location<'c> {
        let (line, column) = self.source.line_column(point);
        let point = Location::new(
            self.context,
            self.source.name(),
            line as usize,
            column as usize,
        );
        origin::with_spans(self.context, point, spans)
    }

    /// `b` at the start of `span`, for an operation whose operands were written at `operands`.
    fn at(&self, b: Builder<'c>, span: Span, operands: &[Span]) -> Builder<'c> {
        b.at(self.location(span.start, iter::once(span).chain(operands.iter().copied())))
    }

    /// `b` at an expression, for an operation on these operands.
    fn at_expression(&self, b: Builder<'c>, id: ExprId, operands: &[ExprId]) -> Builder<'c> {
        let spans = iter::once(&id)
            .chain(operands)
            .map(|&id| self.program[id].span);
        b.at(self.location(self.program[id].point, spans))
    }

    fn ty(&self, declared: &checked::Type) -> Type<'c> {
        match declared {
            checked::Type::Any => types::unknown(self.context),
            checked::Type::Shape(shape) => types::tensor(self.context, shape),
            checked::Type::Struct(index) => self.structs[*index],
        }
    }

    /// A struct's type as it is, or else the type of any tensor.
    fn without_shape(&self, ty: Type<'c>) -> Type<'c> {
        if types::is_struct(ty) {
            ty
        } else {
            types::unknown(self.context)
        }
    }

    fn variable(&self, slot: usize) -> Value<'c> {
        self.frame.values[slot].expect("a variable is declared before it is used")
    }

    fn function(&mut self, b: Builder<'c>, definition: &'p checked::Function) -> Function<'c> {
        self.frame = Frame::default();
        let declarations = definition.params().iter().map(|param| param.span);
        let b = b.at(self.location(
            definition.point,
            [definition.span].into_iter().chain(declarations),
        ));
        let params: Vec<_> = definition
            .params()
            .iter()
            .map(|param| self.ty(&param.ty))
            .collect();
        let result = definition
            .result_shape
            .as_ref()
            .map(|shape| types::tensor(self.context, shape));
        let function = build::func(b, &definition.name, &params, result.as_slice());
        match definition.linkage {
            Linkage::Export => {
                let names = exports::parameter_names(self.program, definition);
                function.set_export(self.context, names.iter().map(String::as_str));
            }
            Linkage::Private if definition.name == "main" || !self.options.private_functions => {}
            Linkage::Private | Linkage::Extern => function.set_private(self.context),
        }
        if definition.linkage == Linkage::Extern {
            return function;
        }

        let body = function.op().add_block(0, &params);
        let b = b.end_of(body);
        self.frame.variables = &definition.slots;
        self.frame.returns_value = definition.returns_value;
        self.frame.result_slot = effects::returned_variable(self.program, &definition.body);
        self.frame.values = vec![None; definition.slots.len() + exits::HIDDEN_SLOTS];
        for (slot, argument) in body.arguments().enumerate() {
            self.declare(b, slot, argument);
        }
        self.block(b, &Vec::from_iter(&definition.body), Next::Caller);

        let result = definition.returns_value.then(|| self.result(b));
        match definition.body.last() {
            Some(
                last @ Stmt {
                    kind: StmtKind::Return(_),
                    ..
                },
            ) => build::return_value(self.at(b, last.span, &[]), result),
            Some(_) | None => build::return_value(b, result),
        }
        if let Some(result) = result {
            let ty = if self.options.precise_results {
                result.ty()
            } else {
                types::unknown(self.context)
            };
            function.set_signature(self.context, &params, &[ty]);
        }
        function
    }

    fn statement(&mut self, b: Builder<'c>, statement: &'p Stmt, next: Next) {
        let span = statement.span;
        match statement.kind {
            StmtKind::Declare { slot, value: id } => {
                let value = self.value(b, id);
                let declared = &self.frame.variables[slot].ty;
                let here = || self.at(b, span, &[self.program[id].span]);
                let value = match declared {
                    checked::Type::Any => value,
                    checked::Type::Shape(_) => build::reshape(here(), value, self.ty(declared)),
                    checked::Type::Struct(_) => build::cast(here(), value, self.ty(declared)),
                };
                self.declare(b, slot, value);
            }
            StmtKind::Expr(id) => _ = self.expression(b, id),
            StmtKind::Return(id) => self.return_statement(b, span, id, next),

            StmtKind::Assign { ref place, value } => self.assign(b, span, place, value),
            StmtKind::Update {
                ref place,
                ref subscripts,
                operator,
                value,
            } => self.update(b, span, place, subscripts, operator, value),
            StmtKind::If {
                ref branches,
                ref otherwise,
            } => self.if_statement(b, &branches::arms(branches, otherwise), next),
            StmtKind::While(ref branch) => self.while_loop(b, statement, branch),
            StmtKind::For {
                slot,
                start,
                stop,
                step,
                ref body,
            } => self.for_loop(b, statement, slot, loops::Range { start, stop, step }, body),
            StmtKind::Break => self.leave(b, span, effects::Exit::Break, next),
            StmtKind::Continue => self.leave(b, span, effects::Exit::Continue, next),
        }
    }

    fn value(&mut self, b: Builder<'c>, id: ExprId) -> Value<'c> {
        with_stack(|| self.expression(b, id)).expect("the checker has seen that there is a value")
    }

    fn values(&mut self, b: Builder<'c>, ids: &[ExprId]) -> Vec<Value<'c>> {
        ids.iter().map(|&id| self.value(b, id)).collect()
    }

    fn expression(&mut self, b: Builder<'c>, id: ExprId) -> Option<Value<'c>> {
        let at = |this: &Self, operands: &[ExprId]| this.at_expression(b, id, operands);
        Some(match &self.program[id].kind {
            ExprKind::Constant(tensor) => build::constant(at(self, &[]), self.elements(tensor)),
            ExprKind::Variable(slot) => self.variable(*slot),
            ExprKind::Field(base, index) => {
                build::struct_access(at(self, &[]), self.value(b, *base), *index)
            }
            ExprKind::Struct(fields) => match self.literal(id) {
                Some((fields, ty)) => build::struct_constant(at(self, &[]), fields, ty),
                None => {
                    let fields = self.values(b, fields);
                    let ty = self.struct_of(fields.iter().map(|field| field.ty()));
                    build::struct_make(at(self, &[]), &fields, ty)
                }
            },
            ExprKind::Call(index, ids) => {
                let (callee, arguments) = (self.callee(*index), self.values(b, ids));
                return build::call(
                    at(self, ids),
                    callee.name(),
                    &arguments,
                    callee.signature().1.pop(),
                );
            }
            ExprKind::Operation(operation, ids) => return self.operation(b, id, operation, ids),
            ExprKind::Grad(index, ids) => {
                let (callee, arguments) = (self.callee(*index), self.values(b, ids));
                let ty = self.without_shape(arguments[0].ty());
                build::grad(at(self, ids), callee.name(), &arguments, ty)
            }
            ExprKind::Index(base, subscripts) => self.index(b, id, *base, subscripts),
        })
    }

    fn callee(&mut self, index: usize) -> Function<'c> {
        self.frame.uses_static_values |= self.uses_static_values[index];
        self.functions[index].expect("callees are generated first")
    }

    fn elements(&self, tensor: &Tensor) -> Elements<'c> {
        Elements::new(types::tensor(self.context, &tensor.shape), &tensor.values)
    }

    /// The type of a struct with such fields. Like a declared struct's, it has no shapes.
    fn struct_of(&self, fields: impl Iterator<Item = Type<'c>>) -> Type<'c> {
        let fields = fields.map(|ty| self.without_shape(ty));
        types::structure(self.context, &fields.collect::<Vec<_>>())
    }

    /// The expression as an attribute, and its type, if it is made of literals alone.
    fn literal(&self, id: ExprId) -> Option<(Attribute<'c>, Type<'c>)> {
        match &self.program[id].kind {
            ExprKind::Constant(tensor) => {
                let elements = self.elements(tensor);
                Some((elements.into(), elements.ty()))
            }
            ExprKind::Struct(fields) => {
                let (values, types): (Vec<_>, Vec<_>) = fields
                    .iter()
                    .map(|&id| self.literal(id))
                    .collect::<Option<_>>()?;
                Some((
                    ArrayAttribute::new(self.context, &values).into(),
                    self.struct_of(types.into_iter()),
                ))
            }
            ExprKind::Variable(_)
            | ExprKind::Field(..)
            | ExprKind::Call(..)
            | ExprKind::Grad(..)
            | ExprKind::Index(..)
            | ExprKind::Operation(..) => None,
        }
    }
}

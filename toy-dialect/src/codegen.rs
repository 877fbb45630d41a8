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

use crate::{Function, build, origin, types, with_stack};
use melior::ir::attribute::ArrayAttribute;
use std::iter;
use toy_ast::{
    Builtin, Program, Source, Span,
    program::{self, ExprId, ExprKind, Linkage, Stmt, StmtKind, Tensor},
};
use toy_mlir::{Attribute, Builder, Context, Elements, Location, Module, Type, Value};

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
pub fn generate<'c>(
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
            variables: &[],
            values: Vec::new(),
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
            generator.functions[index] =
                Some(generator.function(ir.builder(), &program.functions[index]));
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
    /// The variables of the current function, and the value that each holds.
    variables: &'p [program::Variable],
    values: Vec<Option<Value<'c>>>,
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

    fn ty(&self, declared: &program::Type) -> Type<'c> {
        match declared {
            program::Type::Any => types::unknown(self.context),
            program::Type::Shape(shape) => types::tensor(self.context, shape),
            program::Type::Struct(index) => self.structs[*index],
        }
    }

    /// The type of a variable that is assigned: its struct, or unknown until shapes are inferred.
    fn assigned_type(&self, slot: usize) -> Type<'c> {
        match self.variables[slot].ty {
            program::Type::Struct(index) => self.structs[index],
            program::Type::Any | program::Type::Shape(_) => types::unknown(self.context),
        }
    }

    fn variable(&self, slot: usize) -> Value<'c> {
        self.values[slot].expect("a variable is declared before it is used")
    }

    fn bind(
        &mut self,
        slots: impl IntoIterator<Item = usize>,
        values: impl Iterator<Item = Value<'c>>,
    ) {
        for (slot, value) in slots.into_iter().zip(values) {
            self.values[slot] = Some(value);
        }
    }

    fn function(&mut self, b: Builder<'c>, definition: &'p program::Function) -> Function<'c> {
        let b = b.at(self.location(definition.point, [definition.span]));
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
            Linkage::Export => function.set_export(
                self.context,
                definition.params().iter().map(|param| param.name.as_str()),
            ),
            Linkage::Private if definition.name == "main" || !self.options.private_functions => {}
            Linkage::Private | Linkage::Extern => function.set_private(self.context),
        }
        if definition.linkage == Linkage::Extern {
            return function;
        }

        let body = function.op().add_block(0, &params);
        self.variables = &definition.slots;
        self.values = vec![None; definition.slots.len()];
        self.bind(0.., body.arguments());
        for statement in &definition.body {
            self.statement(b.end_of(body), statement);
        }
        match body.terminator() {
            None => build::return_value(b.end_of(body), None),
            Some(end) => {
                let precise = self.options.precise_results;
                let results = end.operands().map(|value| {
                    if precise {
                        value.ty()
                    } else {
                        types::unknown(self.context)
                    }
                });
                function.set_signature(self.context, &params, &results.collect::<Vec<_>>());
            }
        }
        function
    }

    fn statement(&mut self, b: Builder<'c>, statement: &Stmt) {
        let at = |this: &Self, operands: &[Span]| {
            b.at(this.location(
                statement.span.start,
                iter::once(statement.span).chain(operands.iter().copied()),
            ))
        };
        match statement.kind {
            StmtKind::Declare { slot, value: id } => {
                let value = self.value(b, id);
                let declared = &self.variables[slot].ty;
                let here = || at(self, &[self.program[id].span]);
                self.values[slot] = Some(match declared {
                    program::Type::Any => value,
                    program::Type::Shape(_) => build::reshape(here(), value, self.ty(declared)),
                    program::Type::Struct(_) => build::cast(here(), value, self.ty(declared)),
                });
            }
            StmtKind::Assign { slot, value: id } => {
                let value = self.value(b, id);
                let b = at(self, &[self.variables[slot].span, self.program[id].span]);
                self.values[slot] = Some(build::assign(
                    b,
                    self.variable(slot),
                    value,
                    self.assigned_type(slot),
                ));
            }
            StmtKind::Expr(id) => _ = self.expression(b, id),
            StmtKind::Return(id) => {
                let value = id.map(|id| self.value(b, id));
                build::return_value(at(self, &[]), value);
            }
            // The variables that the body assigns are the values that the loop carries.
            StmtKind::For {
                slot,
                count,
                ref body,
                ref assigned,
            } => {
                let carried = |this: &Self| {
                    assigned
                        .iter()
                        .map(|&slot| this.variable(slot))
                        .collect::<Vec<_>>()
                };
                let types: Vec<_> = assigned
                    .iter()
                    .map(|&slot| self.assigned_type(slot))
                    .collect();
                let op = build::for_loop(at(self, &[]), count, &carried(self), &types);
                let inside = at(self, &[]).end_of(op.body());
                self.bind(
                    iter::once(slot).chain(assigned.iter().copied()),
                    op.body().arguments(),
                );
                for statement in body {
                    with_stack(|| self.statement(inside, statement));
                }
                build::yield_values(inside, &carried(self));
                self.bind(assigned.iter().copied(), op.results());
            }
        }
    }

    fn value(&self, b: Builder<'c>, id: ExprId) -> Value<'c> {
        with_stack(|| self.expression(b, id)).expect("the checker has seen that there is a value")
    }

    fn expression(&self, b: Builder<'c>, id: ExprId) -> Option<Value<'c>> {
        let expr = &self.program[id];
        let at = |operands: &[ExprId]| {
            let operands = operands.iter().map(|&id| self.program[id].span);
            b.at(self.location(expr.point, iter::once(expr.span).chain(operands)))
        };
        let values = |ids: &[ExprId]| ids.iter().map(|&id| self.value(b, id)).collect::<Vec<_>>();
        match &expr.kind {
            ExprKind::Constant(tensor) => Some(build::constant(at(&[]), self.elements(tensor))),
            ExprKind::Variable(slot) => Some(self.variable(*slot)),
            ExprKind::Field(base, index) => {
                Some(build::struct_access(at(&[]), self.value(b, *base), *index))
            }
            ExprKind::Struct(fields) => Some(match self.literal(id) {
                Some((fields, ty)) => build::struct_constant(at(&[]), fields, ty),
                None => {
                    let fields = values(fields);
                    let ty = self.struct_of(fields.iter().map(|field| field.ty()));
                    build::struct_make(at(&[]), &fields, ty)
                }
            }),
            ExprKind::Call(index, arguments) => {
                let callee = self.functions[*index].expect("callees are generated first");
                build::call(
                    at(arguments),
                    callee.name(),
                    &values(arguments),
                    callee.signature().1.pop(),
                )
            }
            ExprKind::Builtin(builtin, operands) => {
                self.builtin(at(operands), builtin, &values(operands))
            }
        }
    }

    fn builtin(
        &self,
        b: Builder<'c>,
        builtin: &Builtin,
        operands: &[Value<'c>],
    ) -> Option<Value<'c>> {
        Some(match *builtin {
            Builtin::Transpose => build::transpose(b, operands[0]),
            Builtin::Unary(kind) => build::unary(b, kind, operands[0]),
            Builtin::Binary(kind) => build::binary(b, kind, operands[0], operands[1]),
            Builtin::Reduce { reduction, axis } => build::reduce(b, reduction, operands[0], axis),
            Builtin::Matmul => build::matmul(b, operands[0], operands[1]),
            Builtin::Range(count) => build::range(b, count),
            Builtin::Load {
                ref path,
                shape: None,
            } => build::load(b, path, types::unknown(self.context)),
            Builtin::Load {
                ref path,
                shape: Some(ref shape),
            } => build::load(b, path, types::tensor(self.context, shape)),
            Builtin::Print => {
                build::print(b, operands[0]);
                return None;
            }
            Builtin::Save { ref path } => {
                build::save(b, path, operands[0]);
                return None;
            }
        })
    }

    fn elements(&self, tensor: &Tensor) -> Elements<'c> {
        Elements::new(types::tensor(self.context, &tensor.shape), &tensor.values)
    }

    /// The type of a struct with such fields. Like a declared struct's, it has no shapes.
    fn struct_of(&self, fields: impl Iterator<Item = Type<'c>>) -> Type<'c> {
        let fields = fields.map(|ty| {
            if types::is_struct(ty) {
                ty
            } else {
                types::unknown(self.context)
            }
        });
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
            | ExprKind::Builtin(..) => None,
        }
    }
}

//! Both sides of the convention in `boundary.rs`: a function's parameters and results, and a call.

use super::{
    boundary::{buffer_type, parameter_type, returns_in_buffers},
    lineage,
    lower::Lowering,
    memory::Ownership,
    statement::{Body, Statement, is_tensor},
};
use crate::element::Element;
use melior::ir::TypeLike;
use toy_emit::{Mark, affine, func, memref, tensor, types_of};
use toy_mlir::{Builder, Op, Type, Value};

impl<'c> Lowering<'c, '_> {
    /// Gives the block's own tensors their buffers. Returns a placeholder for each that changes its type.
    pub(super) fn receive(&mut self, body: &Body<'c>) -> Vec<Op<'c>> {
        let b = self.plan.ir.before(body.block.owner()).start_of(body.block);
        let tensors: Vec<_> = body
            .block
            .arguments()
            .filter(|&argument| is_tensor(argument))
            .collect();
        let boundaries = self.plan.boundaries;
        let Some(function) = boundaries.function_of(body) else {
            tensors
                .into_iter()
                .for_each(|tensor| self.import(b, tensor));
            return Vec::new();
        };
        let mut placeholders = Vec::new();
        for tensor in tensors {
            let placeholder = tensor::placeholder(b, tensor, parameter_type(tensor.ty()));
            if placeholder.result().ty().is_mem_ref() {
                self.memory
                    .assign(tensor, placeholder.result(), Ownership::Borrowed);
            } else {
                self.store_scalar(b, tensor, placeholder.result());
            }
            placeholders.push(placeholder);
        }
        let (name, (_, results)) = (function.name(), function.signature());
        if returns_in_buffers(&results) {
            for (index, ty) in results.into_iter().enumerate() {
                let output = match boundaries.updated_parameter(name, index) {
                    Some(position) => {
                        let parameter = body.block.argument(position);
                        let buffer = self.memory.buffer(parameter);
                        self.memory.assign(parameter, buffer, Ownership::Owned);
                        buffer
                    }
                    None => self.add_output(body, index, ty),
                };
                self.outputs.push(output);
            }
        }
        placeholders
    }

    /// A parameter for a result. One that is made by updates is made there from the start.
    fn add_output(&mut self, body: &Body<'c>, index: usize, ty: Type<'c>) -> Value<'c> {
        let output = body.block.add_argument(buffer_type(ty));
        let Some(result) = body.block.terminator().map(|end| end.operand(index)) else {
            return output;
        };
        if let Some([first, start]) = lineage::first_update(result, self.plan.boundaries) {
            self.memory.offer(first, output);
            if start.users().len() == 1 {
                self.memory.offer(start, output);
            }
        } else if self.plan.fuses {
            self.memory.offer(result, output);
        }
        output
    }

    pub(super) fn return_values(&mut self, b: Builder<'c>, op: Op<'c>) {
        let mut values = Vec::new();
        if self.outputs.is_empty() {
            values.extend(op.operands().map(|operand| self.pass(b, operand)));
        }
        let whole = |(index, output)| {
            (
                index,
                output,
                Element::each(&self.plan.sink(op, index).shape),
            )
        };
        let targets: Vec<_> = self
            .outputs
            .iter()
            .copied()
            .enumerate()
            .map(whole)
            .collect();
        self.update(b, op, &targets);
        // Buffers are freed just before the block's last operation, which is this one.
        func::return_values(b.after(op), &values);
    }

    pub(super) fn call(&mut self, b: Builder<'c>, statement: &Statement<'c>, callee: &str) {
        let (op, boundaries) = (statement.op, self.plan.boundaries);
        let updated = boundaries.updated_parameters(callee);
        // In `f(a, a)` the callee must not change one argument by way of the other.
        for (index, operand) in op.operands().enumerate() {
            if !updated.is_empty() && is_tensor(operand) && !updated.contains(&index) {
                self.memory.reserve(operand, statement.time);
            }
        }
        let (mut arguments, mut buffers) = (Vec::new(), vec![None; op.operands().len()]);
        for (index, operand) in op.operands().enumerate() {
            if updated.contains(&index) {
                let buffer = self.take_or_copy(b, statement, index, None);
                buffers[index] = Some(buffer);
                arguments.push(memref::view(b, buffer, &self.plan.tensors[&operand].shape));
            } else {
                arguments.push(self.pass(b, operand));
            }
        }
        let mut results = types_of(&op.results().collect::<Vec<_>>());
        if returns_in_buffers(&results) {
            for (index, result) in op.results().enumerate() {
                match boundaries
                    .updated_parameter(callee, index)
                    .and_then(|position| buffers[position])
                {
                    Some(buffer) => self.memory.assign(result, buffer, Ownership::Owned),
                    None => arguments.push(self.memory.allocate_for(b, result)),
                }
            }
            results.clear();
        }
        let call = func::call(
            b,
            callee,
            &arguments,
            &results.into_iter().map(parameter_type).collect::<Vec<_>>(),
        );
        if !op.operands().any(|operand| operand.ty().is_mem_ref()) {
            Mark::Borrows.set(b, call);
        }
        for (old, new) in op.results().zip(call.results()) {
            if is_tensor(old) {
                self.store_scalar(b, old, new);
            } else {
                self.replacements.push((old, new));
            }
        }
    }

    fn pass(&self, b: Builder<'c>, value: Value<'c>) -> Value<'c> {
        if !is_tensor(value) {
            return value;
        }
        let buffer = self.memory.whole(b, value);
        if parameter_type(value.ty()).is_mem_ref() {
            buffer
        } else {
            affine::load(b, buffer, &Vec::new())
        }
    }

    fn store_scalar(&mut self, b: Builder<'c>, tensor: Value<'c>, scalar: Value<'c>) {
        if self.plan.is_read(tensor) {
            affine::store_at(b, scalar, self.memory.allocate_for(b, tensor), &[]);
        }
    }
}

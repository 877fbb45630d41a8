//! Checks calls, going through a function again only if that could find something new.

use std::collections::{HashMap, HashSet};

use toy_ast::checked::{ExprId, Linkage, Type};
use toy_ast::limits::MAX_SPECIALIZATIONS;
use toy_ast::{CallFrame, ShapeError, Span, misuse};

use super::static_values::{StaticValues, Use};
use super::{Checked, DryRun, Frame, Shape, Stop, describe, tensor};
use crate::rules;
use crate::value::Value;

#[derive(Clone)]
pub(super) struct Call {
    function: usize,
    arguments: Vec<Value<Shape>>,
    /// The value of each argument that is static.
    numbers: Vec<Option<f64>>,
    span: Span,
}

/// The shapes of a call's arguments, and the bits of those static values that matter.
type Key = (Vec<Value<Shape>>, Vec<Option<u64>>);

/// What the calls of one function have found.
#[derive(Default)]
pub(super) struct Memo {
    /// The most that any call has made of each parameter's value.
    uses: Vec<Use>,
    /// The result of each specialisation.
    results: HashMap<Key, Option<Value<Shape>>>,
    /// The calls whose static indices are known to be good.
    checked: HashSet<Key>,
}

impl Memo {
    /// What tells a call from others, among the values that have at least this use.
    fn key(&self, call: &Call, least: Use) -> Key {
        let numbers = call.numbers.iter().zip(&self.uses);
        let used = numbers.filter(|&(_, &how)| how >= least);
        let bits = used.map(|(number, _)| number.map(f64::to_bits));
        (call.arguments.clone(), bits.collect())
    }

    /// Whether there is no more to check in a call. Past the limit, its indices are left to the real run.
    fn has_checked(&self, call: &Call) -> bool {
        self.checked.len() >= MAX_SPECIALIZATIONS
            || self.checked.contains(&self.key(call, Use::Check))
    }

    fn remember(&mut self, call: &Call, uses: &[Use], result: Option<Value<Shape>>) {
        self.uses.resize(call.arguments.len(), Use::Unused);
        for (known, &how) in self.uses.iter_mut().zip(uses) {
            if how > *known {
                // The keys so far lack this parameter.
                *known = how;
                self.results.clear();
                self.checked.clear();
            }
        }
        self.results.insert(self.key(call, Use::Shape), result);
        self.checked.insert(self.key(call, Use::Check));
    }
}

impl<'a> DryRun<'a> {
    pub(super) fn call(
        &mut self,
        function: usize,
        ids: &[ExprId],
        arguments: Vec<Value<Shape>>,
        span: Span,
        frame: &mut Frame<'a>,
    ) -> Checked<Option<Value<Shape>>> {
        let callee = &self.program.functions[function];
        if callee.linkage != Linkage::Private {
            for ((param, argument), &id) in callee.params().iter().zip(&arguments).zip(ids) {
                if let (Type::Shape(expected), Value::Tensor(found)) = (&param.ty, argument) {
                    rules::argument(&callee.name, expected, found)
                        .map_err(|error| self.fail(error, span, &[id]))?;
                }
            }
        }
        if callee.linkage == Linkage::Extern {
            self.first_extern_call.get_or_insert((function, span));
            return Ok(callee.result_shape.as_deref().map(tensor));
        }

        let mut numbers = vec![None; ids.len()];
        for (index, &id) in ids.iter().enumerate() {
            if !arguments[index].is_vacant() {
                numbers[index] = frame.statics.value(id).ok();
            }
        }
        let call = Call {
            function,
            arguments,
            numbers,
            span,
        };
        let which = frame.statics.which.call(callee, ids);
        let statics = StaticValues::new(self.program, callee, which, &call.numbers);
        self.calls.push(call.clone());
        let result = self.specialize(&call, statics);
        self.calls.pop();
        let result = result?;
        if callee.linkage == Linkage::Private {
            for (&id, &how) in ids.iter().zip(&self.memos[&function].uses) {
                frame.statics.consult(id, how);
            }
        }
        if callee.returns_value && result.is_none() {
            return Err(Stop::Unknown);
        }
        Ok(result)
    }

    fn specialize(
        &mut self,
        call: &Call,
        statics: StaticValues<'a>,
    ) -> Checked<Option<Value<Shape>>> {
        let memo = self.memos.entry(call.function).or_default();
        match memo.results.get(&memo.key(call, Use::Shape)) {
            Some(result) if memo.has_checked(call) => return Ok(result.clone()),
            None if memo.results.len() == MAX_SPECIALIZATIONS => {
                let function = self.program.functions[call.function].name.clone();
                let error = ShapeError::TooManySpecializations { function };
                return Err(self.fail(error, call.span, &[]));
            }
            Some(_) | None => {}
        }
        let (result, uses) = self.body(call.function, call.arguments.clone(), statics)?;
        let memo = self.memos.entry(call.function).or_default();
        memo.remember(call, &uses, result.clone());
        Ok(result)
    }

    /// Checks `grad`, which calls its function, and gives a value like the first argument.
    pub(super) fn grad(
        &mut self,
        function: usize,
        ids: &[ExprId],
        span: Span,
        frame: &mut Frame<'a>,
    ) -> Checked<Value<Shape>> {
        self.has_grad = true;
        let arguments = self.values(ids, frame)?;
        let variable = arguments[0].clone();
        let result = self.call(function, ids, arguments, span, frame)?;
        if result == Some(tensor(&[])) {
            return Ok(variable);
        }
        let result = result.as_ref().map_or("nothing".into(), describe);
        let error = misuse::grad_result(&self.program.functions[function].name, &result);
        Err(self.fail(error, span, &[]))
    }

    pub(super) fn trace(&self) -> Vec<CallFrame> {
        let frame = |call: &Call| CallFrame {
            function: self.program.functions[call.function].name.clone(),
            span: call.span,
            arguments: call.arguments.iter().map(describe).collect(),
        };
        self.calls.iter().map(frame).collect()
    }
}

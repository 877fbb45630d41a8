//! A nest is an operation of its own, or in a long program a call of a function that holds nothing else.

use super::{effects::Effects, member::outside_values};
use crate::vector::{kernel::Kernel, read};
use rustc_hash::FxHashMap;
use std::iter;
use toy_emit::{
    Mark, arith,
    func::{self, Func},
    is_module, structured,
};
use toy_mlir::{Ir, Op};

/// A function that holds one nest.
struct Outlined<'c> {
    function: Func<'c>,
    nest: Op<'c>,
    /// How many calls and addresses of it there still are.
    uses: usize,
}

pub(crate) struct Nests<'c> {
    outlined: FxHashMap<&'c str, Outlined<'c>>,
}

impl<'c> Nests<'c> {
    /// `ops` are all those of a module.
    pub(crate) fn new(module: Op<'c>, ops: &[Op<'c>]) -> Self {
        let mut outlined = FxHashMap::default();
        for function in Func::all(module) {
            if let Some(nest) = only_nest(function) {
                let unused = Outlined {
                    function,
                    nest,
                    uses: 0,
                };
                outlined.insert(function.name(), unused);
            }
        }
        for &op in ops {
            let name = func::as_call(op).or_else(|| func::as_address(op));
            if let Some(callee) = name.and_then(|name| outlined.get_mut(name)) {
                callee.uses += 1;
            }
        }
        Self { outlined }
    }

    fn callee(&self, op: Op<'c>) -> Option<&Outlined<'c>> {
        let callee = self.outlined.get(func::as_call(op)?)?;
        // A call in an inner module means a function of that module.
        let module = callee.function.0.parent();
        let mut around = iter::successors(op.parent(), |op| op.parent());
        (Mark::Borrows.is_on(op) && around.find(|&op| is_module(op)) == module).then_some(callee)
    }

    /// The loops that `op` is, or calls.
    pub(crate) fn loops(&self, op: Op<'c>) -> Option<Op<'c>> {
        match self.callee(op) {
            Some(callee) => Some(callee.nest),
            None => Mark::Nest.is_on(op).then_some(op),
        }
    }

    /// Those loops as a kernel, on the values that `op` has.
    pub(crate) fn kernel(&self, op: Op<'c>) -> Option<Kernel<'c>> {
        let mut kernel = read::kernel_of_any_size(self.loops(op)?).ok()?;
        if self.callee(op).is_some() {
            for value in outside_values(&mut kernel) {
                *value = op.operand(value.position());
            }
        }
        Some(kernel)
    }

    pub(super) fn effects(&self, op: Op<'c>) -> Option<Effects<'c>> {
        match self.callee(op) {
            Some(_) => Some(Effects::of_kernel(&self.kernel(op)?)),
            None => Effects::of(op),
        }
    }

    /// Erases a nest or a call, and with the last call its function.
    pub(crate) fn erase(&mut self, ir: Ir<'c>, op: Op<'c>) {
        let callee = func::as_call(op).and_then(|name| self.outlined.get_mut(name));
        if let Some(callee) = callee {
            callee.uses -= 1;
            if callee.uses == 0 {
                ir.erase(callee.function.0);
            }
        }
        ir.erase(op);
    }
}

/// The nest of a function of toyc's own that has nothing else but constants.
fn only_nest(function: Func<'_>) -> Option<Op<'_>> {
    let mut ops = function.body()?.ops().filter(|&op| !arith::is_constant(op));
    let (nest, end) = (ops.next()?, ops.next()?);
    let has_only_numbers = |op: Op<'_>| !arith::is_constant(op) || structured::is_arithmetic(op);
    let is_plain = Mark::Nest.is_on(nest)
        && func::is_return(end)
        && end.operands().len() == 0
        && !function.is_public()
        && !function.has_c_interface()
        && function.body()?.ops().all(has_only_numbers);
    is_plain.then_some(nest)
}

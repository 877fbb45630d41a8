//! A function that is defined in either `func` or `llvm`, for a pass that takes both alike.

use crate::{
    func::{self, Func},
    llvm::{self, Signature},
    symbol_name,
};
use toy_mlir::{Builder, Op, Type, Value, types};

pub struct Callable<'c> {
    pub op: Op<'c>,
    pub results: Vec<Type<'c>>,
}

impl<'c> Callable<'c> {
    pub fn of(b: Builder<'c>, op: Op<'c>) -> Option<Self> {
        let body = op.blocks().next()?;
        if let Some(function) = Func::of(op) {
            let results = function.signature().1;
            return Some(Self { op, results });
        }
        let ty = llvm::as_func(op)?;
        // Its type cannot be taken apart, so the result of one that never returns is found by trial.
        let context = b.context();
        let usual = [
            types::int(context, 32),
            types::int(context, 64),
            Type::float32(context),
            types::f64(context),
        ];
        let fits = |&result: &Type<'c>| {
            let signature = Signature {
                result: Some(result),
                params: body.arguments().map(Value::ty).collect(),
                variadic: false,
            };
            signature.ty(b) == ty
        };
        let returned = llvm::returned(op).map(Value::ty);
        let results = Vec::from_iter(returned.or_else(|| usual.into_iter().find(fits)));
        Some(Self { op, results })
    }

    pub fn takes_arguments(&self) -> bool {
        self.op.body().arguments().len() > 0
    }

    /// A public function of the same dialect, with no parameters and an empty body.
    pub fn sibling(&self, b: Builder<'c>, name: &str, results: &[Type<'c>]) -> Self {
        let op = if Func::of(self.op).is_some() {
            let function = Func::new(b, name, &[], results);
            function.set_public();
            function.0
        } else {
            llvm::func(b, name, &without_parameters(results))
        };
        op.add_block(0, &[]);
        let results = results.to_vec();
        Self { op, results }
    }

    /// Hides it from other object files.
    pub fn hide(&self, b: Builder<'c>) {
        match Func::of(self.op) {
            Some(function) => function.set_private(b),
            None => self.op.set_attribute("linkage", llvm::internal_linkage(b)),
        }
    }

    /// Calls it with no arguments.
    pub fn call(&self, b: Builder<'c>) -> Vec<Value<'c>> {
        if let Some(function) = Func::of(self.op) {
            return function.call(b, &[]).results().collect();
        }
        let name = symbol_name(self.op).unwrap_or_default();
        let call = llvm::call(b, name, &without_parameters(&self.results), &[]);
        if let Some(convention) = self.op.attribute("CConv") {
            call.set_attribute("CConv", convention);
        }
        call.results().collect()
    }

    pub fn return_values(&self, b: Builder<'c>, values: &[Value<'c>]) {
        match Func::of(self.op) {
            Some(_) => func::return_values(b, values),
            None => llvm::return_value(b, values.first().copied()),
        }
    }
}

fn without_parameters<'c>(results: &[Type<'c>]) -> Signature<'c> {
    Signature {
        result: results.first().copied(),
        params: Vec::new(),
        variadic: false,
    }
}

//! Ways to write a static number.

use super::Generator;
use crate::model::Scope;
use crate::syntax::{Expr, builtin, infix, plus};

impl Generator<'_> {
    /// A static expression that has this value here. In another call of the function, it may have another.
    pub(super) fn spelled(&mut self, scope: &Scope, value: i64) -> Expr {
        let known = self.static_term(scope).and_then(|term| {
            let number = self.model().number(&term, scope)?;
            Some((term, number))
        });
        match known {
            Some((term, number)) if number == value => term,
            Some((term, number)) if self.one_in(3) => plus(term, value - number),
            _ => Expr::Whole(value),
        }
    }

    pub(super) fn sizes(&mut self, scope: &Scope, shape: &[usize]) -> Vec<Expr> {
        let sizes = shape.iter().map(|&size| self.spelled(scope, size as i64));
        sizes.collect()
    }

    fn static_term(&mut self, scope: &Scope) -> Option<Expr> {
        Some(match self.random.u32(0..8) {
            0 | 1 => Expr::Const(self.random.choice(0..self.program.constants.len())?),
            2..=4 => {
                let variables: Vec<_> = scope.iter().filter(|v| v.is_static).collect();
                Expr::Name(self.random.choice(variables)?.name.clone())
            }
            5 | 6 => {
                let tensor = self.name(scope, |value| value.shape().is_some())?;
                match self.pick([None, Some(0), Some(0), Some(1), Some(-1)]) {
                    Some(axis) => builtin("size", [tensor, Expr::Whole(axis)]),
                    None => builtin("size", [tensor]),
                }
            }
            _ => {
                let (term, two) = (self.static_term(scope)?, Expr::Whole(2));
                match self.pick(["/", "*", "minimum"]) {
                    "/" => builtin("floor", [infix(term, "/", two)]),
                    "*" => infix(two, "*", term),
                    name => builtin(name, [term, two]),
                }
            }
        })
    }
}

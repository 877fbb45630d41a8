//! Proposes branches, loops, and early exits from them.

use super::Generator;
use crate::model::{Scope, Value, count};
use crate::syntax::{Expr, Statement, builtin, infix, number, plus};

impl Generator<'_> {
    /// A tensor of one element. In a loop, it often changes from round to round.
    pub(super) fn condition(&mut self, scope: &Scope) -> Expr {
        let counter = scope.iter().rev().find(|v| v.name.starts_with('i'));
        if let Some(counter) = counter
            && self.random.bool()
        {
            let counter = Expr::Name(counter.name.clone());
            let bound = Expr::Whole(self.random.i64(0..3));
            return match self.pick(["%", "==", "!=", ">", "<="]) {
                "%" => infix(counter, "%", Expr::Whole(2)),
                test => infix(counter, test, bound),
            };
        }
        let (mut value, shape) = self.exact(scope, 1);
        if count(&shape) > 1 {
            let reduction = self.pick(["max", "min", "argmax", "sum"]);
            value = self.settled(scope, builtin(reduction, [value]));
        }
        let bound = number(self.pick([0.0, 0.0, 1.0, 2.5, -2.0]));
        match self.random.u32(0..12) {
            0 => value,
            1 => Expr::Prefix('!', value.into()),
            2 => Expr::Truth(self.random.bool()),
            3 => {
                let other = self.condition(scope);
                infix(infix(value, ">", bound), self.pick(["&&", "||"]), other)
            }
            _ => infix(value, self.pick(["<", ">", "<=", ">=", "!="]), bound),
        }
    }

    /// A block that is likely to change something outside it.
    fn body(&mut self, mut scope: Scope, depth: u32) -> Vec<Statement> {
        let outer = scope.len();
        let length = self.random.usize(0..3);
        let mut body = self.block(&mut scope, length, depth);
        if self.context.may_continue && self.random.bool() {
            body.extend(self.accepted(&mut scope, |g, scope| Some(vec![g.early_exit(scope)?])));
        }
        body.extend(self.accepted(&mut scope, |g, scope| {
            if g.one_in(12) {
                return Some(vec![g.print(scope)]);
            }
            let is_outside = |statement: &Statement| {
                let Statement::Assign { path, .. } = statement else {
                    return false;
                };
                let name = path.split('.').next();
                scope[..outer].iter().any(|v| Some(&*v.name) == name)
            };
            g.assignment(scope).filter(|all| all.iter().any(is_outside))
        }));
        body
    }

    pub(super) fn branch(&mut self, scope: &Scope, depth: u32) -> Statement {
        let mut blocks = Vec::new();
        let conditions = self.pick([1, 1, 1, 2, 3]);
        for _ in 0..conditions + self.random.usize(0..2) {
            blocks.push(self.body(scope.clone(), depth));
        }
        // With an `else`, one block must go on, or what follows would be unreachable.
        let goes_on = self.random.usize(..blocks.len());
        for (index, block) in blocks.iter_mut().enumerate() {
            if index != goes_on && self.one_in(3) {
                block.extend(self.exit(scope));
            }
        }
        let otherwise = blocks.split_off(conditions).pop().unwrap_or_default();
        let branches = blocks.into_iter().map(|b| (self.condition(scope), b));
        Statement::If(branches.collect(), otherwise)
    }

    pub(super) fn early_exit(&mut self, scope: &Scope) -> Option<Statement> {
        let exit = self.exit(scope)?;
        let branch = (self.condition(scope), vec![exit]);
        Some(Statement::If(vec![branch], Vec::new()))
    }

    fn exit(&mut self, scope: &Scope) -> Option<Statement> {
        match self.random.u32(0..3) {
            0 => self.context.may_break.then_some(Statement::Break),
            1 => self.context.may_continue.then_some(Statement::Continue),
            _ => Some(Statement::Return(match self.context.result.clone()? {
                Value::Void => None,
                result => Some(self.like(scope, &result)?),
            })),
        }
    }

    pub(super) fn repeat(&mut self, scope: &Scope, depth: u32) -> Option<Statement> {
        let counter = self.fresh("i");
        let mut statement = if self.one_in(4) {
            Statement::While {
                counter,
                limit: self.random.usize(1..=4),
                condition: (!self.one_in(4)).then(|| self.condition(scope)),
                body: Vec::new(),
            }
        } else {
            Statement::For(counter, self.range(scope), Vec::new())
        };
        let (counter, _, is_static) = self.model().head(&statement, scope)?;

        let outer = self.context.clone();
        self.context.may_continue = !self.one_in(3);
        self.context.may_break = !is_static || self.one_in(3);
        self.context.is_in_barrier |= self.context.may_break;
        if !self.context.may_break {
            self.context.result = None;
        }
        let mut inner = scope.clone();
        inner.push(counter);
        *statement.blocks()[0] = self.body(inner, depth);
        self.context = outer;
        Some(statement)
    }

    /// The arguments of a loop's `range`.
    fn range(&mut self, scope: &Scope) -> Vec<Expr> {
        let step = self.pick([1, 1, 1, 1, 2, 3, -1, -1, -2]);
        let rounds = self.pick([0, 1, 2, 2, 3, 3, 4, 4, 5]);
        let start = match step {
            1 => self.pick([0, 0, 0, 1, -2]),
            2.. => self.random.i64(-1..2),
            _ => (rounds - 1) * -step,
        };
        let mut range = Vec::new();
        let is_static = !self.one_in(3);
        for bound in [start, start + rounds * step] {
            range.push(if is_static || self.one_in(3) {
                self.spelled(scope, bound)
            } else {
                let bound = plus(self.position(scope, 3), bound - 1);
                self.spoil(scope, bound, &[0.5, 1e300])
            });
        }
        if !is_static && self.one_in(3) {
            let factor = plus(self.position(scope, 2), 1);
            let step = infix(factor, "*", Expr::Whole(step));
            range.push(self.spoil(scope, step, &[0.5]));
        } else if step != 1 || self.one_in(8) {
            range.push(self.spelled(scope, step));
        } else if start == 0 && !self.one_in(4) {
            range.remove(0);
        }
        range
    }
}

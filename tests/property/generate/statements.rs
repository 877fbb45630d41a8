//! Proposes declarations, assignments and output.

use super::Generator;
use crate::model::{Scope, Value, count, places};
use crate::syntax::{Declared, Expr, Statement, builtin, infix};

impl Generator<'_> {
    pub(super) fn statements(&mut self, scope: &Scope, depth: u32) -> Option<Vec<Statement>> {
        let name = self.fresh("v");
        // Until there are variables, there is nothing for a branch or a loop to change.
        let choices = if scope.len() < 2 && !self.is_updating && !self.one_in(4) {
            0..10
        } else if self.is_updating && !self.one_in(3) {
            16..36
        } else {
            0..46
        };
        let statement = match self.random.u32(choices) {
            0..=5 => Statement::Var(name, Declared::Any, self.tensor(scope, 3).0),
            6 | 7 => {
                let (value, shape) = self.tensor(scope, 2);
                let shape = match count(&shape) {
                    1 => self.shape(),
                    count => self.factors(count),
                };
                Statement::Var(name, Declared::Shape(self.sizes(scope, &shape)), value)
            }
            8 | 9 => {
                let number = self.random.choice(0..self.program.structs.len())?;
                let value = self.struct_literal(scope, number);
                Statement::Var(name, Declared::Struct(number), value)
            }
            10 | 11 => {
                let value = self.argument(scope, 0);
                self.bind(scope, name, value)?
            }
            12 => self.print(scope),
            13 => {
                let (value, shape) = self.tensor(scope, 1);
                Statement::Reload(name, shape, value)
            }
            14 => {
                let size = self.pick(self.sizes);
                let value = self.spelled(scope, size as i64);
                Statement::Var(self.fresh("n"), Declared::Any, value)
            }
            15 => {
                let size = self.pick(self.sizes);
                let index = self.position(scope, size);
                Statement::Var(self.fresh("i"), Declared::Any, index)
            }
            16..=24 => return self.assignment(scope),
            25 | 26 => self.assignment_by_call(scope, depth.checked_sub(1)?)?,
            27..=30 => self.repeat(scope, depth.checked_sub(1)?)?,
            31..=33 => self.branch(scope, depth.checked_sub(1)?),
            34 | 35 => self.early_exit(scope)?,
            36 | 37 => return self.gradient(scope, depth.checked_sub(1)?),
            choice => {
                let (function, arguments) = if choice <= 42 {
                    self.define(scope, depth.checked_sub(1)?)?
                } else {
                    self.call(scope, 1)?
                };
                if choice <= 42 && self.one_in(8) {
                    // The function may stay unused.
                    return Some(Vec::new());
                }
                let bound = self.bind(scope, name, Expr::Call(function.clone(), arguments.clone()));
                bound
                    .filter(|_| !self.one_in(8))
                    .unwrap_or(Statement::Call(function, arguments))
            }
        };
        Some(vec![statement])
    }

    /// A way to declare this value: a struct with its name or without.
    pub(super) fn declaration(&mut self, value: &Value) -> Option<Declared> {
        match value {
            Value::Void => None,
            Value::Struct(number, _) if !self.one_in(4) => Some(Declared::Struct(*number)),
            _ => Some(Declared::Any),
        }
    }

    pub(super) fn bind(&mut self, scope: &Scope, name: String, expr: Expr) -> Option<Statement> {
        let value = self.model().value(&expr, scope)?;
        Some(Statement::Var(name, self.declaration(&value)?, expr))
    }

    pub(super) fn print(&mut self, scope: &Scope) -> Statement {
        let mut items = Vec::new();
        for _ in 0..self.pick([1, 1, 1, 2, 3]) {
            if self.one_in(4) {
                items.push(Expr::Text(self.pick(["loss", "", "50 %d %s", "a, b # é"])));
            }
            items.push(self.exact(scope, 2).0);
        }
        if self.one_in(3) {
            let digits = self.pick([1, 3, 6, 17, 17]);
            items.push(Expr::Named("digits", self.spelled(scope, digits).into()));
        }
        Statement::Print(items)
    }

    /// A change of a variable or a field, or of some of its elements.
    pub(super) fn assignment(&mut self, scope: &Scope) -> Option<Vec<Statement>> {
        let places = places(scope);
        let (path, target) = self.random.choice(&places)?;
        let old = Expr::Name(path.clone());

        let twins = places
            .iter()
            .filter(|(other, value)| other != path && value.is_shaped_like(target));
        if let Some((twin, _)) = self.random.choice(twins.collect::<Vec<_>>())
            && self.one_in(4)
        {
            let spare = self.fresh("v");
            return Some(vec![
                Statement::Var(spare.clone(), Declared::Any, old),
                Statement::set(path, Expr::Name(twin.clone())),
                Statement::set(twin, Expr::Name(spare)),
            ]);
        }

        let shape = target.shape()?;
        let change = if shape.is_empty() || self.one_in(3) {
            self.replacement(scope, path, shape)
        } else {
            self.update(scope, path, shape)?
        };
        if !self.one_in(4) {
            return Some(vec![change]);
        }
        // Another name for the old value, or for a part of it, must not see the change.
        let alias = if shape.is_empty() || self.random.bool() {
            old
        } else {
            Expr::Index(old.into(), self.subscripts(scope, shape))
        };
        let alias = Statement::Var(self.fresh("v"), Declared::Any, alias);
        Some(vec![alias, change])
    }

    fn replacement(&mut self, scope: &Scope, path: &str, shape: &[usize]) -> Statement {
        let old = Expr::Name(path.into());
        let operator = self.pick(["+", "-", "*"]);
        let value = match self.random.u32(0..10) {
            0 => self.shaped(scope, shape, 2),
            1 => {
                let other = self.partner(scope, shape, 1);
                infix(builtin("transpose", [old]), "-", other)
            }
            2 => Expr::Snap(builtin("matmul", [old.clone(), old]).into()),
            3 => {
                let other = self.same_elements(scope, path, shape, shape);
                infix(old, operator, other)
            }
            4..=6 => infix(old, operator, self.partner(scope, shape, 2)),
            _ => {
                let (operator, value) = self.operation(scope, shape);
                return Statement::Assign {
                    path: path.into(),
                    subscripts: Vec::new(),
                    operator: Some(operator),
                    value,
                };
            }
        };
        Statement::set(path, value)
    }

    /// The operator of a compound assignment to this shape, and its right side.
    fn operation(&mut self, scope: &Scope, shape: &[usize]) -> (&'static str, Expr) {
        let value = self.partner(scope, shape, 1);
        match self.pick(["+", "+", "+", "-", "*", "/"]) {
            "/" => ("/", self.positive(value)),
            operator => (operator, value),
        }
    }

    fn update(&mut self, scope: &Scope, path: &str, shape: &[usize]) -> Option<Statement> {
        let subscripts = self.subscripts(scope, shape);
        let selected = self.model().select(shape, &subscripts, scope)?.shape;
        let (operator, mut value) = self.operation(scope, &selected);
        if self.one_in(3) {
            // What is read may overlap what is written.
            let own = self.same_elements(scope, path, shape, &selected);
            value = self.pick([own.clone(), own.clone(), infix(own, "-", value)]);
        }
        Some(Statement::Assign {
            path: path.into(),
            subscripts,
            operator: self.random.bool().then_some(operator),
            value,
        })
    }
}

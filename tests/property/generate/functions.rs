//! Proposes functions, calls and gradients.

use super::Generator;
use crate::model::{Scope, Value, paths, places};
use crate::syntax::{Declared, Expr, Function, Statement, builtin, infix, number};

const MOST_FUNCTIONS: usize = 8;
/// A call tree this deep is over the budget for inlining.
const TREE_DEPTH: usize = 8;

/// A function's name, and the arguments to call it with.
type Call = (String, Vec<Expr>);

impl Generator<'_> {
    /// Writes a function for some arguments from this scope.
    pub(super) fn define(&mut self, scope: &Scope, depth: u32) -> Option<Call> {
        let count = self.pick([0, 1, 1, 1, 2, 2, 3]);
        let arguments = (0..count).map(|_| self.argument(scope, 1)).collect();
        self.function(scope, arguments, false, |g, inner| {
            let early = match g.random.u32(0..8) {
                0 | 1 => Some(Value::Void),
                2..=4 => g.random.choice(paths(inner)).map(|(_, v)| v.clone()),
                _ => None,
            };
            g.context.result.clone_from(&early);
            let length = g.random.usize(0..4);
            let mut body = g.function_body(inner, length, depth);
            let result = match early {
                Some(Value::Void) => {
                    body.push(g.print(inner));
                    None
                }
                Some(result) => Some(g.like(inner, &result)?),
                None => Some(g.argument(inner, 2)),
            };
            Some((body, result))
        })
    }

    /// `a = f(a, ...)`, where `f` is likely to change a parameter and return it.
    pub(super) fn assignment_by_call(&mut self, scope: &Scope, depth: u32) -> Option<Statement> {
        let (path, value) = self.random.choice(places(scope))?;
        let mut arguments = vec![Expr::Name(path.clone())];
        for _ in 0..self.random.usize(0..3) {
            arguments.push(self.argument(scope, 1));
        }
        let (name, arguments) = self.function(scope, arguments, false, |g, inner| {
            g.context.result = Some(value.clone());
            let mut body = g.function_body(inner, 1, depth);
            body.extend(g.accepted(inner, |g, scope| g.assignment(scope).or(Some(Vec::new()))));
            Some((body, Some(g.like(inner, value)?)))
        })?;
        Some(Statement::set(&path, Expr::Call(name, arguments)))
    }

    /// Statements, which are likely to have a `return` among them if the function may return early.
    fn function_body(&mut self, scope: &mut Scope, length: usize, depth: u32) -> Vec<Statement> {
        let before = self.random.usize(0..=length);
        let mut body = self.block(scope, before, depth);
        if self.context.result.is_some() && self.one_in(3) {
            body.extend(self.accepted(scope, |g, scope| Some(vec![g.early_exit(scope)?])));
        }
        body.extend(self.block(scope, length - before, depth));
        body
    }

    /// Adds a function, whose body and result `write` makes. It may get a static parameter too.
    fn function(
        &mut self,
        scope: &Scope,
        mut arguments: Vec<Expr>,
        is_watched: bool,
        write: impl FnOnce(&mut Self, &mut Scope) -> Option<(Vec<Statement>, Option<Expr>)>,
    ) -> Option<Call> {
        (self.program.functions.len() < MOST_FUNCTIONS).then_some(())?;
        let mut parameters = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            let value = self.model().value(argument, scope)?;
            parameters.push((format!("p{index}"), self.declaration(&value)?));
        }
        if self.one_in(3) {
            parameters.push((self.fresh("n"), Declared::Any));
            arguments.push(self.static_argument(scope));
        }
        let model = self.model();
        let mut inner = model.enter(&parameters, &arguments, scope, is_watched)?;

        let outer = std::mem::take(&mut self.context);
        let written = write(self, &mut inner);
        self.context = outer;
        let (body, result) = written?;
        let name = self.fresh("f");
        self.program.functions.push(Function {
            name: name.clone(),
            parameters,
            body,
            result,
        });
        Some((name, arguments))
    }

    /// Writes a function with a scalar result, and declares its gradient.
    pub(super) fn gradient(&mut self, scope: &Scope, depth: u32) -> Option<Vec<Statement>> {
        // For a derivative of a derivative, the inner variable depends on the outer.
        let first = self.name(scope, Value::is_active);
        let mut arguments = vec![first.unwrap_or_else(|| self.argument(scope, 1))];
        for _ in 0..self.random.usize(0..3) {
            arguments.push(self.argument(scope, 1));
        }
        let (function, arguments) = self.function(scope, arguments, true, |g, inner| {
            g.context.result = g.model().value(&number(0.0), inner);
            let length = g.random.usize(0..5);
            let mut body = g.function_body(inner, length, depth);
            if depth > 0 && g.one_in(4) {
                let nested = g.gradient(inner, 0)?;
                g.model().run(&nested, inner, false)?;
                body.extend(nested);
            }
            Some((body, Some(g.loss(inner)?)))
        })?;
        let name = self.fresh("v");
        let gradient = Expr::Grad(function, arguments);
        Some(vec![self.bind(scope, name, gradient)?])
    }

    /// A scalar that depends on the variable through several names, by a different weight for each element.
    fn loss(&mut self, scope: &Scope) -> Option<Expr> {
        let mut loss = None;
        for (path, value) in paths(scope) {
            let Some(shape) = value.shape().filter(|_| value.is_active()) else {
                continue;
            };
            let x = Expr::Name(path);
            let term = self.term(scope, x);
            let term = infix(term, "*", self.plain(shape.to_vec()));
            let mut sum = builtin(self.pick(["sum", "sum", "sum", "mean"]), [term]);
            if let Some(earlier) = loss.clone() {
                sum = infix(earlier, "+", sum);
            }
            let known = self.model().value(&sum, scope);
            if known.is_some() {
                loss = Some(sum);
            }
        }
        loss
    }

    /// A function of `x` that has a second derivative, or many ties, if the model accepts that.
    fn term(&mut self, scope: &Scope, x: Expr) -> Expr {
        let floor = builtin("floor", [x.clone()]);
        let fraction = infix(x.clone(), "-", floor.clone());
        let term = match self.random.u32(0..10) {
            0 | 1 => infix(x.clone(), "**", Expr::Whole(2)),
            2 | 3 => builtin(self.pick(["sin", "cos", "tanh"]), [x.clone()]),
            4 => builtin(self.pick(["maximum", "minimum"]), [x.clone(), floor]),
            5 => builtin(self.pick(["max", "min", "abs"]), [fraction]),
            _ => return x,
        };
        match self.model().value(&term, scope) {
            Some(_) => term,
            None => x,
        }
    }

    /// A value that can stand where this one does.
    pub(super) fn like(&mut self, scope: &Scope, value: &Value) -> Option<Expr> {
        match value.shape() {
            Some(shape) => Some(self.shaped(scope, shape, 1)),
            None => self.name(scope, |other| other.is_shaped_like(value)),
        }
    }

    /// A literal of a struct. Its fields are computed, and may be literals of structs themselves.
    pub(super) fn struct_literal(&mut self, scope: &Scope, number: usize) -> Expr {
        let fields = self.program.structs[number]
            .clone()
            .into_iter()
            .map(|field| match field {
                Declared::Struct(inner) => {
                    let name = self
                        .struct_name(scope, inner)
                        .filter(|_| self.random.bool());
                    name.unwrap_or_else(|| self.struct_literal(scope, inner))
                }
                _ => self.tensor(scope, 1).0,
            });
        Expr::Struct(number, fields.collect())
    }

    fn struct_name(&mut self, scope: &Scope, number: usize) -> Option<Expr> {
        self.name(
            scope,
            |value| matches!(value, Value::Struct(found, _) if *found == number),
        )
    }

    pub(super) fn argument(&mut self, scope: &Scope, depth: u32) -> Expr {
        let name = self
            .name(scope, |value| value.shape().is_none())
            .filter(|_| self.random.bool());
        name.unwrap_or_else(|| self.tensor(scope, depth).0)
    }

    fn static_argument(&mut self, scope: &Scope) -> Expr {
        let size = self.pick(self.sizes);
        self.spelled(scope, size as i64)
    }

    /// A call of a function that exists, most likely at shapes that it was not written for.
    pub(super) fn call(&mut self, scope: &Scope, depth: u32) -> Option<Call> {
        let function = self.random.choice(&self.program.functions)?;
        let (name, parameters) = (function.name.clone(), function.parameters.clone());
        let arguments = parameters.iter().map(|(name, declared)| match declared {
            Declared::Struct(number) => self.struct_name(scope, *number),
            _ if name.starts_with('n') => Some(self.static_argument(scope)),
            _ => Some(self.argument(scope, depth)),
        });
        Some((name, arguments.collect::<Option<_>>()?))
    }

    /// Functions that each call the one before twice, and a statement that saves what the last gives.
    pub(super) fn call_tree(&mut self, scope: &Scope) -> Statement {
        let (argument, shape) = self.exact(scope, 1);
        let x = || Expr::Name("x".into());
        let scaled = infix(builtin("transpose", [x()]), "*", number(-0.75));
        let mut result = infix(builtin("transpose", [scaled]), "+", self.literal(shape));
        let mut name = String::new();
        for _ in 0..=TREE_DEPTH {
            name = self.fresh("tree");
            let twice = Expr::Call(name.clone(), vec![Expr::Call(name.clone(), vec![x()])]);
            let next = infix(infix(twice, "-", x()), "*", number(0.5));
            self.program.functions.push(Function {
                name: name.clone(),
                parameters: vec![("x".into(), Declared::Any)],
                body: Vec::new(),
                result: Some(std::mem::replace(&mut result, next)),
            });
        }
        Statement::Save(self.fresh("out"), Expr::Call(name, vec![argument]))
    }
}

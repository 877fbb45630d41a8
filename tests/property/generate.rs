//! Random programs: propose a statement, and keep it if the model accepts it.

use crate::expressions::{infix, number, paths};
use crate::model::{Model, Scope, Value, count, declare};
use crate::syntax::{Declared, Expr, Function, Program, Statement, Tensor};
use fastrand::Rng;

/// The most expressions that one statement may evaluate, calls and loops included.
const MOST_STEPS: usize = 600;
const MOST_FUNCTIONS: usize = 8;
/// Enough statements for the compiler to share loop nests between them.
const LONG: usize = 90;
/// A call tree this deep is over the budget for inlining.
const TREE_DEPTH: usize = 8;

pub(crate) struct Generator<'r> {
    pub(crate) random: &'r mut Rng,
    /// A function is added once it is finished, so none can call itself.
    pub(crate) program: Program,
    pub(crate) sizes: [usize; 4],
    names: usize,
}

pub(crate) fn program(random: &mut Rng) -> Program {
    generate(random, false)
}

/// The same, with only a few statements in `main`.
pub(crate) fn short_program(random: &mut Rng) -> Program {
    generate(random, true)
}

fn generate(random: &mut Rng, is_short: bool) -> Program {
    let sizes = [
        random.usize(1..=2),
        random.usize(2..=3),
        random.usize(2..=5),
        random.usize(1..=11),
    ];
    let mut g = Generator {
        random,
        program: Program::default(),
        sizes,
        names: 0,
    };
    for number in 0..g.random.usize(0..4) {
        let fields = (0..g.random.usize(1..4)).map(|_| match g.random.choice(0..number) {
            Some(inner) if g.random.bool() => Declared::Struct(inner),
            _ => Declared::Any,
        });
        let fields = fields.collect();
        g.program.structs.push(fields);
    }
    for _ in 0..g.random.usize(0..3) {
        let shape = g.shape();
        g.program.inputs.push(Tensor::random(g.random, shape));
    }

    let mut scope = Scope::new();
    let length = if is_short {
        g.random.usize(1..4)
    } else if g.one_in(30) {
        LONG
    } else {
        g.random.usize(2..12)
    };
    let mut body = g.block(&mut scope, length, 2);
    if !is_short && g.one_in(30) {
        body.push(g.call_tree(&scope));
    }
    // Some values stay unused. Saving shows every bit, and printing only six decimals.
    for (path, value) in paths(&scope) {
        if value.shape().is_some() && !g.one_in(4) {
            let value = Expr::Name(path);
            body.push(if g.one_in(3) {
                Statement::Print(value)
            } else {
                Statement::Save(g.fresh("out"), value)
            });
        }
    }
    body.push(Statement::Print(g.tensor(&scope, 2).0));
    g.program.functions.push(Function {
        name: "main".into(),
        parameters: Vec::new(),
        body,
        result: None,
    });
    g.random.shuffle(&mut g.program.functions);
    g.program
}

impl Generator<'_> {
    pub(crate) fn pick<T, const N: usize>(&mut self, choices: [T; N]) -> T {
        self.random.choice(choices).unwrap()
    }

    pub(crate) fn one_in(&mut self, times: u32) -> bool {
        self.random.u32(0..times) == 0
    }

    pub(crate) fn model(&self) -> Model<'_> {
        Model::new(&self.program, MOST_STEPS)
    }

    fn fresh(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    /// At least `length` statements, with loops and new functions nested up to `depth` deep.
    fn block(&mut self, scope: &mut Scope, length: usize, depth: u32) -> Vec<Statement> {
        let mut block = Vec::new();
        while block.len() < length {
            let Some(statements) = self.statements(scope, depth) else {
                continue;
            };
            let mut after = scope.clone();
            if self.model().run(&statements, &mut after).is_some() {
                *scope = after;
                block.extend(statements);
            }
        }
        block
    }

    fn statements(&mut self, scope: &Scope, depth: u32) -> Option<Vec<Statement>> {
        let name = self.fresh("v");
        let statement = match self.random.u32(0..28) {
            0..=4 => Statement::Var(name, Declared::Any, self.tensor(scope, 3).0),
            5..=7 => {
                let (value, shape) = self.tensor(scope, 2);
                Statement::Var(name, Declared::Shape(self.reshape(&shape)), value)
            }
            8 | 9 => {
                let number = self.random.choice(0..self.program.structs.len())?;
                Statement::Var(
                    name,
                    Declared::Struct(number),
                    self.struct_literal(scope, number),
                )
            }
            10 => {
                let value = self.argument(scope, 0);
                self.bind(scope, name, value)?
            }
            11 => Statement::Print(self.tensor(scope, 2).0),
            12 => {
                let (value, shape) = self.tensor(scope, 1);
                Statement::Reload(name, shape, value)
            }
            13..=17 => return self.assignment(scope, name),
            18..=20 if depth > 0 => {
                let (counter, count) = (self.fresh("i"), self.random.usize(1..=4));
                let mut inner = scope.clone();
                declare(&mut inner, &counter, &Declared::Any, Value::counter(count))?;
                let length = self.random.usize(1..4);
                let mut body = self.block(&mut inner, length, depth - 1);
                body.extend(self.assignment(&inner, name)?);
                Statement::For(counter, count, body)
            }
            choice => {
                let is_new =
                    choice <= 23 && depth > 0 && self.program.functions.len() < MOST_FUNCTIONS;
                let (function, arguments) = if is_new {
                    self.define(scope, depth - 1)?
                } else {
                    self.call(scope, 1)?
                };
                if is_new && self.one_in(5) {
                    // The function may stay unused.
                    return None;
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
    fn declaration(&mut self, value: &Value) -> Option<Declared> {
        match value {
            Value::Void => None,
            Value::Struct(number, _) if !self.one_in(3) => Some(Declared::Struct(*number)),
            _ => Some(Declared::Any),
        }
    }

    fn bind(&mut self, scope: &Scope, name: String, expr: Expr) -> Option<Statement> {
        let value = self.model().value(&expr, scope)?;
        Some(Statement::Var(name, self.declaration(&value)?, expr))
    }

    /// Another shape with as many elements, or any shape for one element to fill.
    fn reshape(&mut self, shape: &[usize]) -> Vec<usize> {
        let mut left = count(shape);
        if left == 1 {
            return self.shape();
        }
        let mut sizes = Vec::new();
        for _ in 0..self.pick([0, 1, 1, 1, 2, 3, 4]) {
            let divisors: Vec<_> = (1..=left)
                .filter(|&size| left.is_multiple_of(size))
                .collect();
            sizes.push(self.random.choice(divisors).unwrap());
            left /= sizes[sizes.len() - 1];
        }
        sizes.push(left);
        self.random.shuffle(&mut sizes);
        sizes
    }

    /// An update of a variable, a new value for it, or a swap with another through `spare`.
    fn assignment(&mut self, scope: &Scope, spare: String) -> Option<Vec<Statement>> {
        let variables: Vec<_> = scope
            .iter()
            .filter(|variable| !variable.name.starts_with('i'))
            .collect();
        let target = *self.random.choice(&variables)?;
        let old = Expr::Name(target.name.clone());
        let assign = |value| Statement::Assign(target.name.clone(), value);
        let mut twins = variables.clone();
        twins.retain(|other| {
            other.name != target.name && other.value.shape() == target.value.shape()
        });
        if let Some(other) = self.random.choice(twins).filter(|_| self.one_in(3)) {
            return Some(vec![
                Statement::Var(spare.clone(), Declared::Any, old),
                assign(Expr::Name(other.name.clone())),
                Statement::Assign(other.name.clone(), Expr::Name(spare)),
            ]);
        }
        let shape = target.value.shape()?;
        let value = match self.random.u32(0..8) {
            0 => self.shaped(scope, shape, 2),
            1 => infix(
                Expr::Builtin("transpose", vec![old]),
                '-',
                self.partner(scope, shape, 1),
            ),
            2 => Expr::Snap(Expr::Builtin("matmul", vec![old.clone(), old]).into()),
            _ => infix(
                old,
                self.pick(['+', '-', '*']),
                self.partner(scope, shape, 2),
            ),
        };
        Some(vec![assign(value)])
    }

    /// Writes a function for some arguments from this scope, and gives the call.
    fn define(&mut self, scope: &Scope, depth: u32) -> Option<(String, Vec<Expr>)> {
        let arguments: Vec<_> = (0..self.pick([0, 1, 1, 1, 2, 2, 3]))
            .map(|_| self.argument(scope, 1))
            .collect();
        let (mut inner, mut parameters) = (Scope::new(), Vec::new());
        for (index, argument) in arguments.iter().enumerate() {
            let value = self.model().value(argument, scope)?;
            let (name, declared) = (format!("p{index}"), self.declaration(&value)?);
            declare(&mut inner, &name, &declared, value)?;
            parameters.push((name, declared));
        }
        let length = self.random.usize(0..4);
        let mut body = self.block(&mut inner, length, depth);
        let result = if self.one_in(5) {
            body.push(Statement::Print(self.tensor(&inner, 2).0));
            None
        } else {
            Some(self.argument(&inner, 2))
        };
        let name = self.fresh("f");
        self.program.functions.push(Function {
            name: name.clone(),
            parameters,
            body,
            result,
        });
        Some((name, arguments))
    }

    /// Functions that each call the one before twice, and a statement that saves what the last gives.
    fn call_tree(&mut self, scope: &Scope) -> Statement {
        let (argument, shape) = self.tensor(scope, 1);
        let x = || Expr::Name("x".into());
        let turned = Expr::Builtin(
            "transpose",
            vec![infix(
                Expr::Builtin("transpose", vec![x()]),
                '*',
                number(-0.75),
            )],
        );
        let mut result = infix(turned, '+', self.literal(shape));
        let mut name = String::new();
        for _ in 0..=TREE_DEPTH {
            name = self.fresh("tree");
            let twice = Expr::Call(name.clone(), vec![Expr::Call(name.clone(), vec![x()])]);
            let next = infix(infix(twice, '-', x()), '*', number(0.5));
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

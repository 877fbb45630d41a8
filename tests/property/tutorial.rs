//! Random programs in the tutorial's own language, which `--chapter 7` accepts.
//!
//! It has no broadcasting, so each expression is made for a shape that is chosen first. Sums and products
//! of two numbers have only one right result, and need no model.

use crate::syntax::{Declared, Expr, Function, Program, Statement, Tensor, whole};
use fastrand::Rng;

/// Several have each number of elements, so that one can be reshaped to another. 72 is a large literal.
#[rustfmt::skip]
const SHAPES: &[&[usize]] = &[
    &[], &[1], &[1, 1], &[4], &[2, 2], &[6], &[2, 3], &[3, 2], &[1, 6], &[6, 1], &[3, 1, 2], &[3, 3], &[12],
    &[3, 4], &[4, 3], &[2, 6], &[2, 2, 3], &[2, 3, 2], &[72], &[8, 9], &[9, 8], &[2, 4, 9],
];
const MOST_FUNCTIONS: usize = 4;

type Shape = Vec<usize>;
/// The tensors that have names: variables, parameters and fields.
type Scope = Vec<(String, Shape)>;

struct Generator<'r> {
    random: &'r mut Rng,
    program: Program,
    /// The few shapes that this program mostly uses, so that its values meet.
    shapes: [Shape; 2],
    /// Each finished function that takes two tensors, with their shapes and that of its result.
    callable: Vec<(String, [Shape; 2], Shape)>,
    functions: usize,
    names: usize,
}

pub(crate) fn program(random: &mut Rng) -> Program {
    let shapes = [(); 2].map(|()| random.choice(SHAPES).unwrap().to_vec());
    let mut g = Generator {
        random,
        program: Program::default(),
        shapes,
        callable: Vec::new(),
        functions: 0,
        names: 0,
    };
    g.program.structs = vec![
        vec![Declared::Any, Declared::Any],
        vec![Declared::Struct(0), Declared::Any],
    ];
    let (mut scope, length) = (Scope::new(), g.random.usize(2..10));
    let mut body = g.statements(&mut scope, length);
    let shape = g.shape();
    body.push(Statement::Print(vec![g.expression(&scope, &shape, 3)]));
    g.program.functions.push(Function {
        name: "main".into(),
        parameters: Vec::new(),
        body,
        result: None,
    });
    g.program
}

fn count(shape: &[usize]) -> usize {
    shape.iter().product()
}

fn reversed(shape: &[usize]) -> Shape {
    shape.iter().rev().copied().collect()
}

impl Generator<'_> {
    fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    fn shape(&mut self) -> Shape {
        let shape = self.random.choice(&self.shapes).unwrap();
        if self.random.bool() {
            reversed(shape)
        } else {
            shape.clone()
        }
    }

    /// The tutorial has no minus sign.
    fn literal(&mut self, shape: &[usize]) -> Expr {
        let mut tensor = Tensor::random(self.random, shape.to_vec());
        for value in &mut tensor.values {
            *value = value.abs();
        }
        Expr::Literal(tensor)
    }

    fn statements(&mut self, scope: &mut Scope, length: usize) -> Vec<Statement> {
        (0..length).map(|_| self.statement(scope)).collect()
    }

    fn statement(&mut self, scope: &mut Scope) -> Statement {
        let (name, shape) = (self.name("v"), self.shape());
        let (declared, value) = match self.random.usize(..8) {
            0 | 1 => return Statement::Print(vec![self.expression(scope, &shape, 2)]),
            2 => return self.structure(scope, name),
            3 | 4 if !shape.is_empty() => {
                let mut sources = SHAPES.to_vec();
                sources.retain(|source| count(source) == count(&shape) || source.is_empty());
                let source = self.random.choice(sources).unwrap();
                (
                    Declared::Shape(shape.iter().copied().map(whole).collect()),
                    self.expression(scope, source, 2),
                )
            }
            _ => (Declared::Any, self.expression(scope, &shape, 2)),
        };
        scope.push((name.clone(), shape));
        Statement::Var(name, declared, value)
    }

    /// A struct within a struct.
    fn structure(&mut self, scope: &mut Scope, name: String) -> Statement {
        let [a, b, c] = [".f0.f0", ".f0.f1", ".f1"].map(|path| {
            let shape = self.shape();
            scope.push((format!("{name}{path}"), shape.clone()));
            self.literal(&shape)
        });
        Statement::Var(
            name,
            Declared::Struct(1),
            Expr::Struct(1, vec![Expr::Struct(0, vec![a, b]), c]),
        )
    }

    fn expression(&mut self, scope: &Scope, shape: &[usize], depth: usize) -> Expr {
        let named: Vec<_> = scope.iter().filter(|(_, own)| own == shape).collect();
        let Some(depth) = depth.checked_sub(1) else {
            return match self.random.choice(named) {
                Some((name, _)) if self.random.usize(..6) > 0 => Expr::Name(name.clone()),
                _ => self.literal(shape),
            };
        };
        match self.random.usize(..8) {
            0..4 => {
                let [lhs, rhs] = [(); 2].map(|()| Box::new(self.expression(scope, shape, depth)));
                Expr::Infix(lhs, if self.random.bool() { "+" } else { "*" }, rhs)
            }
            4 | 5 => Expr::Builtin(
                "transpose",
                vec![self.expression(scope, &reversed(shape), depth)],
            ),
            6 if let Some(call) = self.call(scope, shape, depth) => call,
            _ => self.expression(scope, shape, 0),
        }
    }

    fn call(&mut self, scope: &Scope, result: &[usize], depth: usize) -> Option<Expr> {
        if self.functions < MOST_FUNCTIONS && self.random.bool() {
            self.functions += 1;
            if let Some(call) = self.call_with_struct(scope, result) {
                return Some(call);
            }
            let shapes = [result.to_vec(), self.shape()];
            let inner = ["a", "b"]
                .map(str::to_owned)
                .into_iter()
                .zip(shapes.clone());
            let parameters = ["a", "b"].map(|name| (name.to_owned(), Declared::Any));
            let name = self.function(parameters.into(), inner.collect(), result);
            self.callable.push((name, shapes, result.to_vec()));
        }
        let fitting: Vec<_> = self
            .callable
            .iter()
            .filter(|callee| callee.2 == result)
            .collect();
        let (name, shapes, _) = self.random.choice(fitting)?.clone();
        Some(Expr::Call(
            name,
            shapes
                .map(|shape| self.expression(scope, &shape, depth))
                .into(),
        ))
    }

    /// A call of a new function, which takes one of the structs in scope.
    fn call_with_struct(&mut self, scope: &Scope, result: &[usize]) -> Option<Expr> {
        let structure = scope
            .iter()
            .find_map(|(name, _)| name.strip_suffix(".f0.f0"))?;
        let field = |(name, shape): &(String, Shape)| {
            let path = name.strip_prefix(structure)?.strip_prefix('.')?;
            Some((format!("s.{path}"), shape.clone()))
        };
        let inner = scope.iter().filter_map(field).collect();
        let name = self.function(vec![("s".to_owned(), Declared::Struct(1))], inner, result);
        Some(Expr::Call(name, vec![Expr::Name(structure.to_owned())]))
    }

    fn function(
        &mut self,
        parameters: Vec<(String, Declared)>,
        mut scope: Scope,
        result: &[usize],
    ) -> String {
        let (name, length) = (self.name("f"), self.random.usize(..3));
        let body = self.statements(&mut scope, length);
        let result = Some(self.expression(&scope, result, 2));
        self.program.functions.push(Function {
            name: name.clone(),
            parameters,
            body,
            result,
        });
        name
    }
}

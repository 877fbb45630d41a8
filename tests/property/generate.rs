//! Random programs: propose a piece, and keep it if the model accepts it.

mod arrangements;
mod control;
mod expressions;
mod functions;
mod indices;
mod statements;
mod statics;

use crate::model::{Model, Scope, Value, paths};
use crate::syntax::{Declared, Expr, Function, Program, Statement, Tensor};
pub(crate) use expressions::narrower;
use fastrand::Rng;

/// The most expressions that one statement may evaluate, calls and loops included.
const MOST_STEPS: usize = 900;
/// Enough statements for the compiler to share loop nests between them.
const LONG: usize = 90;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Ordinary,
    Short,
    /// It may stop at a bad index, bound or seed.
    Faulty,
    /// It starts with a `grad`.
    Differentiating,
}

/// Where the next statement will stand.
#[derive(Clone, Default)]
struct Context {
    /// What the function returns, if it may do so early.
    result: Option<Value>,
    may_continue: bool,
    may_break: bool,
    /// In a loop that `grad` cannot go through.
    is_in_barrier: bool,
}

struct Generator<'r> {
    random: &'r mut Rng,
    kind: Kind,
    /// A function is added once it is finished, so none can call itself.
    program: Program,
    context: Context,
    /// The few sizes that this program likes, so that its values fit.
    sizes: [usize; 4],
    most_elements: usize,
    /// Whether it mostly updates square matrices of one size, whose buffers could all be shared.
    is_updating: bool,
    names: usize,
}

pub(crate) fn program(random: &mut Rng) -> Program {
    generate(random, Kind::Ordinary)
}

/// The same, with only a few statements in `main`.
pub(crate) fn short_program(random: &mut Rng) -> Program {
    generate(random, Kind::Short)
}

/// A program that is likely to stop on the way.
pub(crate) fn faulty_program(random: &mut Rng) -> Program {
    generate(random, Kind::Faulty)
}

/// A program that is mostly a function and its gradient.
pub(crate) fn gradient_program(random: &mut Rng) -> Program {
    generate(random, Kind::Differentiating)
}

fn generate(random: &mut Rng, kind: Kind) -> Program {
    // Large tensors are vectorised, and never folded or unrolled.
    let is_large = random.u32(0..5) == 0;
    let sizes = if is_large {
        [1..=4, 3..=9, 8..=20, 16..=70]
    } else {
        [1..=2, 2..=3, 2..=5, 1..=11]
    };
    let mut g = Generator {
        sizes: sizes.map(|sizes| random.usize(sizes)),
        most_elements: if is_large { 4500 } else { 300 },
        is_updating: random.u32(0..3) == 0,
        random,
        kind,
        program: Program::default(),
        context: Context::default(),
        names: 0,
    };
    g.globals();
    g.main();
    g.random.shuffle(&mut g.program.functions);
    g.program
}

impl Generator<'_> {
    fn pick<T, const N: usize>(&mut self, choices: [T; N]) -> T {
        self.random.choice(choices).unwrap()
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.random.u32(0..times) == 0
    }

    fn model(&self) -> Model<'_> {
        Model::new(&self.program, MOST_STEPS, self.most_elements)
    }

    fn fresh(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    fn globals(&mut self) {
        for _ in 0..self.random.usize(0..3) {
            let size = self.pick(self.sizes);
            let value = self.spelled(&Scope::new(), size as i64);
            self.program.constants.push(value);
        }
        for number in 0..self.random.usize(0..4) {
            let fields =
                (0..self.random.usize(1..4)).map(|_| match self.random.choice(0..number) {
                    Some(inner) if self.random.bool() => Declared::Struct(inner),
                    _ => Declared::Any,
                });
            let fields = fields.collect();
            self.program.structs.push(fields);
        }
        for _ in 0..self.random.usize(0..3) {
            let shape = self.shape();
            self.program.inputs.push(Tensor::random(self.random, shape));
        }
    }

    fn main(&mut self) {
        let mut scope = Scope::new();
        let is_short = matches!(self.kind, Kind::Short | Kind::Differentiating);
        let length = if is_short {
            self.random.usize(1..4)
        } else if self.one_in(40) {
            LONG
        } else {
            self.random.usize(2..10)
        };
        let depth = if self.kind == Kind::Differentiating {
            0
        } else if length == LONG {
            self.pick([0, 1])
        } else if is_short {
            self.pick([1, 1, 1, 2])
        } else {
            self.pick([2, 2, 3])
        };
        let mut body = Vec::new();
        for _ in 0..if self.is_updating { 2 } else { 0 } {
            body.extend(self.accepted(&mut scope, |g, scope| {
                let shape = g.shape();
                let value = g.shaped(scope, &shape, 1);
                Some(vec![Statement::Var(g.fresh("v"), Declared::Any, value)])
            }));
        }
        body.extend(self.block(&mut scope, length, depth));
        if self.kind == Kind::Differentiating {
            body.extend(self.accepted(&mut scope, |g, scope| g.gradient(scope, 2)));
        } else if !is_short && self.one_in(30) {
            body.push(self.call_tree(&scope));
        }
        // Some values stay unused. Saving shows every bit, and printing only six decimals.
        for (path, value) in paths(&scope) {
            if value.shape().is_some() && (self.kind == Kind::Differentiating || !self.one_in(4)) {
                let value = self.settled(&scope, Expr::Name(path));
                body.push(if self.one_in(3) {
                    Statement::Print(vec![value])
                } else {
                    Statement::Save(self.fresh("out"), value)
                });
            }
        }
        if self.kind != Kind::Short || self.one_in(3) {
            body.push(self.print(&scope));
        }
        self.program.functions.push(Function {
            name: "main".into(),
            parameters: Vec::new(),
            body,
            result: None,
        });
    }

    /// At least `length` statements, with blocks and new functions nested up to `depth` deep.
    fn block(&mut self, scope: &mut Scope, length: usize, depth: u32) -> Vec<Statement> {
        let mut block = Vec::new();
        while block.len() < length {
            block.extend(self.accepted(scope, |g, scope| g.statements(scope, depth)));
        }
        block
    }

    /// The first proposal that the model accepts. The functions that the others defined are dropped.
    fn accepted(
        &mut self,
        scope: &mut Scope,
        propose: impl Fn(&mut Self, &Scope) -> Option<Vec<Statement>>,
    ) -> Vec<Statement> {
        let functions = self.program.functions.len();
        loop {
            let context = self.context.clone();
            let proposal = propose(self, scope);
            self.context = context;
            let mut after = scope.clone();
            if let Some(statements) = proposal
                && let Some(()) =
                    self.model()
                        .run(&statements, &mut after, self.context.is_in_barrier)
            {
                *scope = after;
                return statements;
            }
            self.program.functions.truncate(functions);
        }
    }
}

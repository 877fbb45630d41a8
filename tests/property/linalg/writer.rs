//! The text of a program so far, and the values that the next line may use.
//!
//! Every value has a name of its own, and what is inside an operation is indented. `shrink.rs`
//! relies on both.

use super::types::{EXACT, Element, SMALL, Scalar, Tensor, Type};
use super::{Program, Step, control::Callee, show};
use fastrand::Rng;
use std::collections::{HashMap, HashSet};
use std::fmt::{Display, Write};

/// Enough for threads, and few enough that a sum of [`SMALL`] products is exact.
pub(super) const MOST_ELEMENTS: usize = 110_000;
/// The most iterations of one operation outside all loops.
const MOST_WORK: usize = 8_000_000;
/// Sizes on both sides of those of vectors and tiles.
const AWKWARD: [usize; 14] = [1, 2, 3, 7, 8, 15, 16, 17, 24, 31, 33, 48, 64, 65];

/// What is visible at a line.
#[derive(Clone, Default)]
pub(super) struct Scope {
    pub(super) tensors: Vec<Tensor>,
    pub(super) empties: Vec<Tensor>,
    pub(super) scalars: Vec<Scalar>,
    pub(super) counters: Vec<String>,
}

pub(super) struct Writer {
    pub(super) random: Rng,
    pub(super) scope: Scope,
    /// How many loops, branches and calls are around this line.
    pub(super) nesting: usize,
    /// The numbers of the tensors that something reads.
    pub(super) used: HashSet<usize>,
    pub(super) callees: Vec<Callee>,
    /// A program has few sizes and element types, so that its tensors fit together.
    sizes: Vec<usize>,
    elements: Vec<Element>,
    steps: Vec<Step>,
    functions: String,
    text: String,
    indent: usize,
    names: usize,
    tensors: HashMap<usize, Tensor>,
}

impl Writer {
    pub(super) fn new(mut random: Rng, steps: Vec<Step>, is_small: bool) -> Self {
        let sizes = match if is_small { 0 } else { random.usize(..7) } {
            0 | 1 => vec![
                random.usize(1..=4),
                random.usize(2..=9),
                random.usize(2..=19),
            ],
            2 | 3 => [(); 3].map(|()| AWKWARD[random.usize(..14)]).into(),
            4 => vec![
                random.usize(100..=330),
                random.usize(100..=330),
                random.usize(1..=9),
            ],
            5 => vec![
                random.usize(65..=200),
                random.usize(17..=64),
                random.usize(2..=12),
            ],
            _ => vec![
                random.usize(1000..=50_000),
                random.usize(2..=40),
                random.usize(1..=3),
            ],
        };
        let elements = (0..random.usize(1..=3))
            .map(|_| Element::ALL[random.usize(..5)])
            .collect();
        Self {
            random,
            scope: Scope::default(),
            nesting: 0,
            used: HashSet::new(),
            callees: Vec::new(),
            sizes,
            elements,
            steps,
            functions: "memref.global \"private\" @unknown : memref<i64> = dense<1234567>\n".into(),
            text: String::new(),
            indent: 0,
            names: 0,
            tensors: HashMap::new(),
        }
    }

    pub(super) fn finish(self) -> Program {
        let mut program = Program {
            source: self.functions,
            tensors: self.tensors,
        };
        show::add_helpers(&mut program);
        program
    }

    pub(super) fn steps(&mut self, count: usize) {
        for _ in 0..count {
            self.steps[self.random.usize(..self.steps.len())](self);
        }
    }

    pub(super) fn one_in(&mut self, count: usize) -> bool {
        self.random.usize(..count) == 0
    }

    pub(super) fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.random.usize(..items.len())].clone()
    }

    pub(super) fn element(&mut self) -> Element {
        self.elements[self.random.usize(..self.elements.len())]
    }

    /// A size of at most `most`, and one of the program's if one is that small.
    pub(super) fn size(&mut self, most: usize) -> usize {
        let fitting = self.sizes.iter().copied().filter(|&size| size <= most);
        let fitting: Vec<_> = fitting.collect();
        (self.random.choice(fitting)).unwrap_or(most.max(1))
    }

    pub(super) fn shape(&mut self, rank: usize) -> Vec<usize> {
        let mut shape = Vec::new();
        for _ in 0..rank {
            let size = self.size(MOST_ELEMENTS / shape.iter().product::<usize>());
            shape.push(size);
        }
        self.random.shuffle(&mut shape);
        shape
    }

    pub(super) fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        if self.random.bool() {
            self.random.shuffle(&mut order);
        }
        order
    }

    /// The most iterations that an operation may have here.
    pub(super) fn most_work(&self) -> usize {
        (MOST_WORK >> (2 * self.nesting)).max(MOST_ELEMENTS)
    }

    pub(super) fn line(&mut self, line: impl Display) {
        writeln!(self.text, "{:1$}{line}", "", 2 * self.indent).unwrap();
    }

    /// Writes the inside of a region. What it defines is not visible afterwards.
    pub(super) fn region<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> T {
        let outside = self.scope.clone();
        self.indent += 1;
        let result = body(self);
        self.indent -= 1;
        self.scope = outside;
        result
    }

    /// The text that `body` writes, for an operation whose first line depends on it.
    pub(super) fn apart<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> (T, String) {
        let before = std::mem::take(&mut self.text);
        let result = self.region(body);
        (result, std::mem::replace(&mut self.text, before))
    }

    pub(super) fn append(&mut self, text: &str) {
        self.text += text;
    }

    /// The body of a function, which sees nothing of the one that is being written.
    pub(super) fn body<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> (T, String) {
        let around = (std::mem::take(&mut self.scope), self.indent);
        self.indent = 0;
        let result = self.apart(body);
        (self.scope, self.indent) = around;
        result
    }

    pub(super) fn add_function(&mut self, heading: &str, body: &str) {
        write!(self.functions, "{heading} {{\n{body}}}\n").unwrap();
    }

    pub(super) fn function(&mut self, heading: &str, body: impl FnOnce(&mut Self)) {
        let ((), body) = self.body(body);
        self.add_function(heading, &body);
    }

    pub(super) fn name(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    /// Writes an operation with one result that is not a tensor of known shape.
    pub(super) fn value(&mut self, operation: impl Display) -> String {
        let name = self.name("%s");
        self.line(format!("{name} = {operation}"));
        name
    }

    pub(super) fn index(&mut self, value: usize) -> String {
        self.value(format!("arith.constant {value} : index"))
    }

    /// An index below `limit` that is known only when the program runs.
    pub(super) fn unknown_index(&mut self, limit: usize) -> String {
        let counters = self.scope.counters.clone();
        let any = if !counters.is_empty() && !self.one_in(4) {
            self.pick(&counters)
        } else {
            let global = self.value("memref.get_global @unknown : memref<i64>");
            let number = self.value(format!("memref.load {global}[] : memref<i64>"));
            let number = self.value(format!("arith.index_cast {number} : i64 to index"));
            let shift = self.random.usize(..16);
            let shift = self.index(shift);
            self.value(format!("arith.shrui {number}, {shift} : index"))
        };
        let limit = self.index(limit);
        self.value(format!("arith.remui {any}, {limit} : index"))
    }

    /// A name for a tensor, which is not yet in scope.
    pub(super) fn declare(&mut self, ty: &Type, bound: u64) -> Tensor {
        let bound = ty.element.choose(bound.max(SMALL), SMALL);
        assert!(bound <= EXACT, "a {ty} would round");
        self.names += 1;
        let tensor = Tensor {
            number: self.names,
            ty: ty.clone(),
            bound,
            tolerance: 0.0,
        };
        self.tensors.insert(tensor.number, tensor.clone());
        tensor
    }

    /// Notes that a tensor's elements are not whole numbers, so that nothing else takes it.
    pub(super) fn set_tolerance(&mut self, tensor: &mut Tensor, tolerance: f64) {
        tensor.tolerance = tolerance;
        self.tensors.insert(tensor.number, tensor.clone());
        (self.scope.tensors).retain(|other| other.number != tensor.number);
    }

    /// Writes an operation of one line, whose result is then in scope.
    pub(super) fn tensor(&mut self, ty: &Type, bound: u64, operation: impl Display) -> Tensor {
        let tensor = self.declare(ty, bound);
        self.line(format!("{tensor} = {operation}"));
        self.scope.tensors.push(tensor.clone());
        tensor
    }
}

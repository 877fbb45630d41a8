//! Programs with shapes large and odd enough for each path of `toy-vectorize`.
//!
//! The inputs are small multiples of 1/4, so sums are exact in any order, and results have only one
//! right set of bits. The kinds that divide by 3 first are the exception: they show that the order
//! does not depend on the number of threads.

mod grids;
mod products;
mod rows;
mod selections;
mod short_axes;

pub(crate) use rows::chain;

use crate::syntax::{Expr, Tensor, list};
use crate::toyc::{MAGNITUDES, SUM};
use fastrand::Rng;
use std::ops::RangeInclusive;

/// So many seeds in a row give one kernel of each kind.
pub(crate) const KINDS: u64 = 50;
/// So many give a chain of each kind for each machine.
pub(crate) const CHAINS: u64 = 32;

pub(crate) struct Kernel {
    pub(crate) source: String,
    pub(crate) inputs: Vec<Tensor>,
    /// How many terms each result has, if it is a sum that rounds.
    pub(crate) rounded_terms: Option<usize>,
}

/// The sizes that an axis may have.
type Sizes = RangeInclusive<usize>;

pub(crate) fn kernel(seed: u64) -> Kernel {
    let mut w = Writer::new(seed);
    match seed % KINDS {
        // Remainders; one long row for many threads; broadcasts.
        0 => w.map(&[32..=200], false),
        1 => w.map(&[30_000..=90_000], false),
        2 => w.map(&[20..=300, 2..=300], false),
        3 => w.map(&[2..=9, 2..=9, 2..=30, 4..=70], false),
        // Part of a tile; many tiles and threads; outer axes.
        4 => w.map(&[6..=40, 6..=40], true),
        5 => w.map(&[65..=300, 65..=300], true),
        6 => w.map(&[4..=90, 1..=7, 8..=90], true),
        7 => w.map(&[2..=40, 2..=5, 2..=5, 4..=70], true),
        // Along short and long rows; down columns, in one strip and several; a middle axis.
        8 => w.reduce(&[16..=900, 2..=9], Some(1), false),
        9 => w.reduce(&[2..=400, 17..=400], Some(1), false),
        10 => w.reduce(&[8..=300, 4..=70], Some(0), false),
        11 => w.reduce(&[2..=50, 1025..=3500], Some(0), false),
        12 => w.reduce(&[2..=30, 4..=50, 4..=50], Some(1), false),
        // Too few outputs for the threads, so in parts.
        13 => w.reduce(&[30..=60, 30..=60, 30..=60], None, false),
        14 => w.reduce(&[6000..=12_000, 2..=20], Some(0), false),
        15 => w.reduce(&[300..=400, 300..=400], None, true),
        16 => w.reduce(&[3000..=5000, 20..=40], Some(0), true),
        // Part of a tile; A in place or packed, with B in place or packed.
        17 => w.matmul([2..=17, 4..=17, 4..=35], None, false),
        18 => w.matmul([33..=90, 40..=90, 65..=130], Some([false, false]), false),
        19 => w.matmul([17..=24, 130..=200, 129..=170], Some([true, false]), false),
        20 => w.matmul([2..=40, 9..=90, 4..=70], Some([false, true]), false),
        21 => w.matmul([33..=70, 65..=99, 129..=170], Some([true, true]), false),
        // Blocks of the depth and of the columns; tasks by rows and by columns.
        22 => w.matmul([9..=40, 257..=600, 130..=300], None, false),
        23 => w.matmul([2..=36, 2..=40, 1025..=2200], None, false),
        24 => w.matmul([192..=260, 16..=60, 192..=260], None, false),
        // The depth split among tasks; a vector on either side.
        25 => w.matmul([2..=12, 4000..=9000, 2..=20], None, false),
        26 => w.matmul([4..=12, 4000..=9000, 9..=20], None, true),
        27 => w.matrix_and_vector(),
        28 => w.updates(6..=250),
        29 => w.updates(6..=60),
        30 => w.counters(),
        31 => w.reduce(&[2..=9, 2..=9, 2..=20, 4..=20], Some(0), false),
        32 => w.selections(&[2..=40, 4..=70]),
        33 => w.selections(&[150..=400, 150..=400]),
        34 => w.batches(),
        35 | 36 => w.stencils(),
        37 => w.gathers(),
        39 => w.short_rows(),
        40 => w.short_columns(),
        41 => w.all_pairs(2..=30, 2..=20),
        42 => w.streams(),
        43 => w.symmetric(),
        44 => w.skinny(),
        45 => w.tall(),
        46 => w.windows(),
        47 => w.turns(),
        48 => w.bags(),
        49 => w.all_pairs(40..=150, 2..=4),
        _ => w.gradients(),
    }
    w.finish()
}

struct Writer {
    random: Rng,
    definitions: String,
    body: Vec<String>,
    inputs: Vec<Tensor>,
    rounded_terms: Option<usize>,
}

impl Writer {
    fn new(seed: u64) -> Self {
        Self {
            random: Rng::with_seed(seed),
            definitions: String::new(),
            body: Vec::new(),
            inputs: Vec::new(),
            rounded_terms: None,
        }
    }

    fn finish(self) -> Kernel {
        Kernel {
            source: format!(
                "{}def main() {{\n  {}\n}}\n",
                self.definitions,
                self.body.join("\n  ")
            ),
            inputs: self.inputs,
            rounded_terms: self.rounded_terms,
        }
    }

    /// Any size, but often a multiple of a vector or a tile, or one beside that.
    fn size(&mut self, sizes: &Sizes) -> usize {
        let any = self.random.usize(sizes.clone());
        let round = any.next_multiple_of(1 << self.random.u32(2..7)) + self.random.usize(0..3) - 1;
        if self.random.bool() && sizes.contains(&round) {
            round
        } else {
            any
        }
    }

    fn shape(&mut self, sizes: &[Sizes]) -> Vec<usize> {
        sizes.iter().map(|sizes| self.size(sizes)).collect()
    }

    fn pick<T, const N: usize>(&mut self, choices: [T; N]) -> T {
        self.random.choice(choices).unwrap()
    }

    /// An operand of this shape, which is loaded as it is or from its transpose.
    fn operand(&mut self, shape: &[usize], is_transposed: bool) -> String {
        let (number, mut shape) = (self.inputs.len(), shape.to_vec());
        if is_transposed {
            shape.reverse();
        }
        self.body.push(format!(
            "var x{number}<{}> = load(\"../input{number}.npy\");",
            list(&shape)
        ));
        self.inputs.push(Tensor::random(&mut self.random, shape));
        if is_transposed {
            format!("transpose(x{number})")
        } else {
            format!("x{number}")
        }
    }

    /// An operand that broadcasts to this shape.
    fn narrower(&mut self, shape: &[usize]) -> String {
        let shape = crate::generate::narrower(&mut self.random, shape);
        self.operand(&shape, false)
    }

    fn save(&mut self, value: &str) {
        self.body
            .push(format!("save(\"result{}.npy\", {value});", self.body.len()));
    }

    fn save_rounded(&mut self, sum: &str, magnitudes: &str, terms: usize) {
        self.body.push(format!("save(\"{SUM}\", {sum});"));
        self.body
            .push(format!("save(\"{MAGNITUDES}\", {magnitudes});"));
        self.rounded_terms = Some(terms);
    }

    /// Element-wise code of some length. It may round, and make infinities and NaNs.
    fn formula(&mut self, a: &str, b: &str, c: &str) -> String {
        let function = self.pick(["exp", "log", "tanh"]);
        let smooth = Expr::Smooth(function, Expr::Name(a.into()).into());
        self.pick([
            format!("{a} * {b} + {c}"),
            format!("{a} / 3 * {b} - {c}"),
            format!("maximum({a}, {b}) - minimum(-{c}, 1)"),
            format!("minimum(sqrt({a}), {b} / {c})"),
            format!("sqrt(abs({a})) / ({b} / 7 + 9) / (abs({c}) + 0.1)"),
            format!("{smooth} * {b} + {c}"),
        ])
    }

    /// Saves `total`, as it is or with code after it.
    fn epilogue(&mut self, total: &str, shape: &[usize]) {
        if self.random.u32(0..3) == 0 {
            return self.save(total);
        }
        let is_transposed = self.random.u32(0..4) == 0;
        let (b, c) = (self.narrower(shape), self.operand(shape, is_transposed));
        let value = self.formula(total, &b, &c);
        self.save(&value);
    }

    fn map(&mut self, sizes: &[Sizes], is_transposed: bool) {
        let shape = self.shape(sizes);
        let is_also_transposed = is_transposed && self.random.bool();
        let a = self.operand(&shape, is_transposed);
        let b = self.operand(&shape, is_also_transposed);
        let c = self.narrower(&shape);
        let value = self.formula(&a, &b, &c);
        self.save(&value);
        self.save(&format!("{a} - {c}"));
    }

    fn reduce(&mut self, sizes: &[Sizes], axis: Option<usize>, rounds: bool) {
        let mut shape = self.shape(sizes);
        let is_transposed = self.random.u32(0..4) == 0;
        let (a, b) = (self.operand(&shape, is_transposed), self.narrower(&shape));
        let (along, terms) = match axis {
            Some(axis) => (format!(", {axis}"), shape.remove(axis)),
            None => (String::new(), shape.drain(..).product()),
        };
        if rounds {
            let sum = format!("sum({a} / 3 + {b}{along})");
            return self.save_rounded(&sum, &format!("sum(abs({a} / 3 + {b}){along})"), terms);
        }
        let term = self.pick([
            a.clone(),
            format!("{a} * {b}"),
            format!("({a} - {b}) * ({a} - {b}) + 1"),
        ]);
        self.epilogue(&format!("sum({term}{along})"), &shape);

        // All different, on one side of zero, and with one NaN: a lost or added lane shows.
        let extreme = self.pick(["max", "min"]);
        let shift = self.pick(["- 9", "+ 9"]);
        let other = self.inputs[0].shape.clone();
        let noise = self.operand(&other, false);
        let values = &mut self.inputs.last_mut().unwrap().values;
        values
            .iter_mut()
            .for_each(|value| *value = self.random.f64());
        if axis.is_some() {
            *self.random.choice(values.iter_mut()).unwrap() = f64::NAN;
        }
        let noise = if is_transposed {
            format!("transpose({noise})")
        } else {
            noise
        };
        self.save(&format!("{extreme}({noise} {shift}{along})"));
    }

    fn matmul(&mut self, sizes: [Sizes; 3], transposed: Option<[bool; 2]>, rounds: bool) {
        let [rows, depth, columns] = sizes.map(|sizes| self.size(&sizes));
        let transposed = transposed.unwrap_or_else(|| [(); 2].map(|()| self.random.u32(0..3) == 0));
        let a = self.operand(&[rows, depth], transposed[0]);
        let b = self.operand(&[depth, columns], transposed[1]);
        if rounds {
            self.body.push(format!("var a = {a} / 3;"));
            return self.save_rounded(
                &format!("matmul(a, {b})"),
                &format!("matmul(abs(a), abs({b}))"),
                depth,
            );
        }
        if self.random.u32(0..5) == 0 {
            return self.epilogue(&format!("transpose(matmul({a}, {b}))"), &[columns, rows]);
        }
        self.epilogue(&format!("matmul({a}, {b})"), &[rows, columns]);
    }

    fn matrix_and_vector(&mut self) {
        let [rows, columns] = [(); 2].map(|()| self.size(&(6..=400)));
        let is_transposed = self.random.bool();
        let matrix = self.operand(&[rows, columns], is_transposed);
        let [left, right] = [rows, columns].map(|size| self.operand(&[size], false));
        self.epilogue(&format!("matmul({left}, {matrix})"), &[columns]);
        self.epilogue(&format!("matmul({matrix}, {right})"), &[rows]);
        self.save(&format!("matmul({right}, {right})"));
    }

    /// A loop whose variables could be updated in place, or only seem so.
    fn updates(&mut self, sizes: Sizes) {
        let size = self.size(&sizes);
        let [a, b] = [(); 2].map(|()| self.operand(&[size, size], false));
        let mut updates = vec![
            format!("{a} = {a} * 0.5 + {b} + i;"),
            format!("{a} = transpose({a}) - {b};"),
            format!("{b} = {b} + transpose({b});"),
            format!("{a} = {a} - max({a}, 0);"),
            format!("{b} = transpose(transpose({b}) - min({b}, 1));"),
            format!("var old = {a}; {a} = {b} - i; {b} = old;"),
        ];
        if size <= 60 {
            // Three rounds of this keep every sum exact.
            let small = format!("minimum(maximum({b}, -1), 1)");
            updates.push(format!(
                "{a} = matmul({a}, {});",
                Expr::Snap(Expr::Name(small).into())
            ));
        }
        self.random.shuffle(&mut updates);
        self.body.push(format!("var before = {a};"));
        self.body.push(format!(
            "for i in range(3) {{ {} }}",
            updates[..3].join(" ")
        ));
        for value in [&a, &b, "before"] {
            self.save(value);
        }
    }

    /// `range` computed from the loops' counters, along each axis and in a sum.
    fn counters(&mut self) {
        let [rows, columns] = [(); 2].map(|()| self.size(&(6..=300)));
        let a = self.operand(&[rows, columns], false);
        self.body
            .push(format!("var down<{rows}, 1> = range({rows});"));
        self.body.push(format!(
            "var all<{columns}, {rows}> = range({});",
            rows * columns
        ));
        self.save(&format!("{a} + range({columns}) * 1000 + down"));
        self.save(&format!("transpose(all) - {a}"));
        self.save(&format!("sum({a} * range({columns}), 1)"));
        self.save(&format!("sum(range({}))", rows * columns));
    }
}

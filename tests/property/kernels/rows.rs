//! Chains of maps, reductions and products over the same rows, which are fused, with statements between them that
//! need other rows, which must not be.

use super::{Kernel, Sizes, Writer};
use crate::syntax::list;

/// The variables so far. All have the same leading axes, and a last axis of their own.
struct Chain {
    leading: Vec<usize>,
    variables: Vec<(String, usize)>,
    /// Results that have lost the leading axes.
    totals: Vec<String>,
}

pub(crate) fn chain(seed: u64) -> Kernel {
    let mut w = Writer::new(seed);
    w.definitions += "def wrap(x) { return floor(x) - 11 * floor(x / 11) - 5; }\n";
    match seed % 4 {
        // Many short rows; few long ones; batches of small matrices; batches that are too few or too large for a tile.
        0 => w.rows(&[500..=3000], &(2..=20)),
        1 => w.rows(&[20..=300], &(30..=400)),
        2 => w.rows(&[9..=30, 4..=40], &(4..=50)),
        _ => w.rows(&[2..=5, 100..=300], &(30..=150)),
    }
    w.finish()
}

impl Writer {
    fn rows(&mut self, leading: &[Sizes], widths: &Sizes) {
        let (leading, width) = (self.shape(leading), self.size(widths));
        let first = self.operand(&[&leading[..], &[width]].concat(), false);
        let mut chain = Chain {
            leading,
            variables: vec![(first, width)],
            totals: Vec::new(),
        };
        for _ in 0..self.random.usize(3..8) {
            match self.random.u32(0..10) {
                0 => self.across_rows(&mut chain),
                1 | 2 => self.down_rows(&mut chain),
                _ => self.within_rows(&mut chain, widths),
            }
        }
        let (last, _) = chain.variables.pop().unwrap();
        self.save(&last);
        for (name, _) in chain.variables.iter().skip(1) {
            if self.random.u32(0..4) == 0 {
                self.save(name);
            }
        }
        chain.totals.iter().for_each(|total| self.save(total));
    }

    /// Most often the latest.
    fn variable(&mut self, chain: &Chain) -> (String, usize) {
        let back = self.pick([0, 0, 0, 1, 2]).min(chain.variables.len() - 1);
        chain.variables[chain.variables.len() - 1 - back].clone()
    }

    /// Makes small whole numbers of a value, so that later sums stay exact.
    fn define(&mut self, chain: &mut Chain, value: &str, width: usize) {
        let name = format!("v{}", self.body.len());
        self.body.push(format!("var {name} = wrap({value});"));
        chain.variables.push((name, width));
    }

    fn within_rows(&mut self, chain: &mut Chain, widths: &Sizes) {
        let (a, width) = self.variable(chain);
        let (b, _) = self.variable(chain);
        let (rank, rows) = (chain.leading.len(), chain.leading[chain.leading.len() - 1]);
        let reduction = self.pick(["sum", "max", "min", "argmax"]);
        let reduced = format!("{reduction}({b}, axis=-1, keepdims=true)");
        let counter = format!("reshape(range({rows}), -1, 1)");
        let whole = ":, ".repeat(rank);
        let other = self.size(widths);
        let (value, width) = match self.random.u32(0..8) {
            0 => (format!("{a} * 3 - {reduced}"), width),
            1 => (format!("{a} * 7 / (abs({reduced}) + 1)"), width),
            2 => (
                format!("{a} * {reduced} + {counter} + range({width})"),
                width,
            ),
            3 => (format!("{a}[{whole}::-1] * 2 + {a} * {reduced}"), width),
            4 => {
                let is_transposed = self.random.bool();
                let weights = self.operand(&[width, other], is_transposed);
                (format!("{a} @ {weights} + {reduced}"), other)
            }
            5 => {
                let batch = &chain.leading[..rank - 1];
                let weights = self.operand(&[batch, &[width, other]].concat(), false);
                (format!("{a} @ {weights}"), other)
            }
            6 => {
                let shape = [&chain.leading[..], &[width]].concat();
                let order = self.pick(["::-1", ":"]);
                let fresh = self.operand(&shape, false);
                (format!("{fresh}[{order}] * {reduced} + {a}"), width)
            }
            _ => {
                let shape = list([&chain.leading[..], &[width]].concat());
                let flat = format!("reshape({a}, -1, {width})");
                let centred = format!("{flat} - min({flat}, axis=1, keepdims=true)");
                (format!("reshape({centred}, {shape})"), width)
            }
        };
        self.define(chain, &value, width);
    }

    /// Sibling reductions over all the rows.
    fn down_rows(&mut self, chain: &mut Chain) {
        let [(a, width), (b, other)] = [(); 2].map(|()| self.variable(chain));
        let (a, b) = (
            format!("reshape({a}, -1, {width})"),
            format!("reshape({b}, -1, {other})"),
        );
        let value = self.pick([
            format!("sum({a} * {a}, 0) / 3 - sum({a}, 0) * max({a}, 0)"),
            format!("sum({a}) * 3 + min({b}) + sum({a} * range({width}))"),
            format!("transpose({a}) @ {b} - sum({b}, 0)"),
            format!("argmax({a}, 0) + sum({b} * {b})"),
        ]);
        let name = format!("t{}", self.body.len());
        self.body.push(format!("var {name} = {value};"));
        chain.totals.push(name);
    }

    fn across_rows(&mut self, chain: &mut Chain) {
        let (a, width) = self.variable(chain);
        let first = chain.leading[0];
        let outer = ":, ".repeat(chain.leading.len() - 1);
        let value = match self.random.u32(0..6) {
            0 => format!("{a}[{outer}::-1] * 2 + {a}"),
            1 => format!("{a} * 2 + sum({a}, axis=-2, keepdims=true)"),
            2 => format!("{a}[range({first}) * 7 % {first}] * 2 + {a}"),
            3 => format!("{a} * 2 + {a}[0] + sum({a})"),
            choice => {
                let source = ["", "1:", ":-1"][choice as usize - 3];
                self.body.push(format!(
                    "{a}[{outer}1:] -= max({a}[{outer}{source}], axis=-1, keepdims=true);"
                ));
                format!("{a} + sum({a}, axis=-1, keepdims=true)")
            }
        };
        self.define(chain, &value, width);
    }
}

//! Scalar code that gives whole numbers, and never poison.

use super::types::{EXACT, Element, SMALL, Scalar};
use super::writer::Writer;

/// The product of two numbers of this size, and a sum of a few such, is exact.
const FACTOR: u64 = 1 << 11;

impl Writer {
    pub(super) fn operation(&mut self, element: Element, bound: u64, text: String) -> Scalar {
        Scalar {
            name: self.value(text),
            element,
            bound: element.choose(bound, SMALL),
        }
    }

    pub(super) fn constant(&mut self, value: i64, element: Element) -> Scalar {
        let text = format!("arith.constant {} : {element}", element.literal(value));
        self.operation(element, value.unsigned_abs(), text)
    }

    pub(super) fn unary(&mut self, name: &str, x: &Scalar, bound: u64) -> Scalar {
        self.operation(x.element, bound, format!("{name} {x} : {}", x.element))
    }

    pub(super) fn binary(&mut self, name: &str, x: &Scalar, y: &Scalar, bound: u64) -> Scalar {
        let text = format!("arith.{name} {x}, {y} : {}", x.element);
        self.operation(x.element, bound, text)
    }

    pub(super) fn with_constant(&mut self, name: &str, x: &Scalar, y: i64, bound: u64) -> Scalar {
        let y = self.constant(y, x.element);
        self.binary(name, x, &y, bound)
    }

    /// A constant, or a scalar that was computed earlier.
    pub(super) fn scalar(&mut self, element: Element) -> Scalar {
        let earlier = self.scope.scalars.clone();
        if earlier.is_empty() || self.random.bool() {
            let value = self.random.i64(-4..=5);
            return self.constant(value, element);
        }
        let earlier = self.pick(&earlier);
        let converted = self.convert(&earlier, element);
        self.bring_down(&converted, FACTOR)
    }

    fn cast(&mut self, name: &str, x: &Scalar, to: Element, bound: u64) -> Scalar {
        self.operation(
            to,
            bound,
            format!("arith.{name} {x} : {} to {to}", x.element),
        )
    }

    pub(super) fn convert(&mut self, x: &Scalar, to: Element) -> Scalar {
        let widens = x.element.bits() < to.bits();
        match (x.element.is_float(), to.is_float()) {
            _ if x.element == to => x.clone(),
            (true, true) => self.cast(if widens { "extf" } else { "truncf" }, x, to, x.bound),
            (true, false) if to == Element::I8 => {
                let wide = self.convert(x, Element::I32);
                self.convert(&wide, to)
            }
            (true, false) => self.cast("fptosi", x, to, SMALL),
            (false, true) if x.element == Element::I8 => {
                let name = self.pick(&["sitofp", "uitofp"]);
                self.cast(name, x, to, 256)
            }
            (false, true) => {
                let small = self.with_constant("remsi", x, 9, SMALL);
                self.cast("sitofp", &small, to, SMALL)
            }
            (false, false) if widens => {
                let name = self.pick(&["extsi", "extui"]);
                self.cast(name, x, to, SMALL)
            }
            (false, false) => self.cast("trunci", x, to, SMALL),
        }
    }

    pub(super) fn of_index(&mut self, index: &str, element: Element) -> Scalar {
        let wide = element.choose(Element::I32, element);
        let text = format!("arith.index_cast {index} : index to {wide}");
        let number = self.operation(wide, SMALL, text);
        self.convert(&number, element)
    }

    /// A small number that varies, with no simple pattern, with each index.
    pub(super) fn scramble(&mut self, indices: &[String], element: Element) -> Scalar {
        let start = self.random.i64(1..1000);
        let mut hash = self.constant(start, Element::I32);
        for index in indices {
            let index = self.of_index(index, Element::I32);
            let sum = self.binary("addi", &hash, &index, SMALL);
            hash = self.with_constant("muli", &sum, 0x2c1b_3c6d, SMALL);
        }
        let high = self.with_constant("shrsi", &hash, 15, SMALL);
        self.convert(&high, element)
    }

    /// `x`, or if that may be too large, a small number that still depends on all of it.
    pub(super) fn bring_down(&mut self, x: &Scalar, bound: u64) -> Scalar {
        if x.bound <= bound.max(SMALL) {
            return x.clone();
        }
        if self.random.bool() {
            let whole = self.convert(x, Element::I32);
            return self.convert(&whole, x.element);
        }
        // x - 8 floor(x / 8), less 3.
        let eighth = self.with_constant("divf", x, 8, x.bound);
        let floor = self.unary("math.floor", &eighth, x.bound);
        let multiple = self.with_constant("mulf", &floor, 8, x.bound);
        let remainder = self.binary("subf", x, &multiple, SMALL);
        self.with_constant("subf", &remainder, 3, SMALL)
    }

    pub(super) fn compare(&mut self, x: &Scalar, y: &Scalar) -> String {
        let (name, predicate) = if x.element.is_float() {
            (
                "cmpf",
                self.pick(&["olt", "oge", "ogt", "oeq", "une", "ule"]),
            )
        } else {
            ("cmpi", self.pick(&["slt", "sge", "eq", "ne", "ult", "ugt"]))
        };
        self.value(format!(
            "arith.{name} {predicate}, {x}, {y} : {}",
            x.element
        ))
    }

    pub(super) fn select(&mut self, condition: &str, x: &Scalar, y: &Scalar) -> Scalar {
        let text = format!("arith.select {condition}, {x}, {y} : {}", x.element);
        self.operation(x.element, x.bound.max(y.bound), text)
    }

    /// A number that depends on each of `inputs`. A payload with loops may use their indices too.
    pub(super) fn mix(&mut self, inputs: &[Scalar], element: Element, loops: usize) -> Scalar {
        let mut terms: Vec<_> = inputs.iter().map(|x| self.convert(x, element)).collect();
        if loops > 0 && self.one_in(5) {
            let axis = self.random.usize(..loops);
            let index = self.value(format!("linalg.index {axis} : index"));
            terms.push(self.of_index(&index, element));
        }
        if terms.is_empty() || self.one_in(3) {
            terms.push(self.scalar(element));
        }
        if self.one_in(6) {
            terms.push(terms[0].clone());
        }
        self.random.shuffle(&mut terms);
        let mut result = terms.remove(0);
        for term in &terms {
            result = self.combine(&result, term);
        }
        if self.one_in(4) {
            result = self.change(&result);
        }
        result
    }

    fn combine(&mut self, x: &Scalar, y: &Scalar) -> Scalar {
        if self.one_in(8) {
            let condition = self.compare(x, y);
            let other = self.change(y);
            return self.select(&condition, x, &other);
        }
        if !x.element.is_float() {
            let name = self.pick(&[
                "addi", "addi", "subi", "subi", "muli", "muli", "xori", "xori", "andi", "ori",
                "maxsi", "minsi", "maxui", "divui",
            ]);
            let y = match name {
                "divui" => self.with_constant("ori", y, 1, SMALL),
                _ => y.clone(),
            };
            return self.binary(name, x, &y, SMALL);
        }
        match self.random.usize(..8) {
            0..=3 => {
                let (x, y) = (self.bring_down(x, EXACT / 2), self.bring_down(y, EXACT / 2));
                let name = self.pick(&["addf", "subf"]);
                self.binary(name, &x, &y, x.bound + y.bound)
            }
            4..=6 => {
                let (x, y) = (self.bring_down(x, FACTOR), self.bring_down(y, FACTOR));
                if !self.one_in(5) {
                    return self.binary("mulf", &x, &y, x.bound * y.bound);
                }
                let text = format!("math.fma {x}, {y}, {x} : {}", x.element);
                self.operation(x.element, x.bound * (y.bound + 1), text)
            }
            _ => {
                let name = self.pick(&["maximumf", "minimumf", "maxnumf", "minnumf"]);
                self.binary(name, x, y, x.bound.max(y.bound))
            }
        }
    }

    fn change(&mut self, x: &Scalar) -> Scalar {
        if x.element.is_float() {
            let name = self.pick(&["arith.negf", "math.absf", "math.ceil", "math.roundeven"]);
            if name == "arith.negf" || name == "math.absf" {
                return self.unary(name, x, x.bound);
            }
            let half = self.with_constant("divf", x, 2, x.bound);
            return self.unary(name, &half, x.bound);
        }
        match self.pick(&["shli", "shrsi", "shrui", "divsi", "remui", "absi", "ctpop"]) {
            name @ ("absi" | "ctpop") => self.unary(&format!("math.{name}"), x, SMALL),
            name => {
                let by = self.random.i64(2..8);
                self.with_constant(name, x, by, SMALL)
            }
        }
    }

    /// The next total of a reduction over `count` terms, from a start of at most half of [`EXACT`].
    /// Some of these depend on the order of the terms.
    pub(super) fn accumulate(&mut self, total: &Scalar, term: &Scalar, count: usize) -> Scalar {
        let count = count as u64;
        let term = &self.bring_down(term, EXACT / 2 / count);
        let sum = total.bound + count * term.bound;
        let (x, y) = if self.random.bool() {
            (total, term)
        } else {
            (term, total)
        };
        let choice = self.random.usize(..12);
        match (choice, total.element.is_float()) {
            (0..=5, true) => self.binary("addf", x, y, sum),
            (0..=5, false) => self.binary("addi", x, y, sum),
            (6, true) => self.binary("subf", x, y, sum),
            (6, false) => self.binary("subi", x, y, sum),
            (7, _) => {
                let condition = self.compare(x, y);
                self.select(&condition, x, y)
            }
            (8, true) => {
                let zero = self.constant(0, total.element);
                let condition = self.compare(term, &zero);
                let (one, minus_one) = (self.constant(1, x.element), self.constant(-1, x.element));
                let sign = self.select(&condition, &minus_one, &one);
                self.binary("mulf", total, &sign, total.bound)
            }
            (8, false) => {
                let scaled = self.with_constant("muli", total, 3, SMALL);
                self.binary("addi", &scaled, term, SMALL)
            }
            (_, true) => {
                let name = self.pick(&["maximumf", "minimumf", "maxnumf", "minnumf"]);
                self.binary(name, x, y, x.bound.max(y.bound))
            }
            (_, false) => {
                let names = [
                    "muli", "xori", "andi", "ori", "maxsi", "minsi", "maxui", "minui",
                ];
                let name = self.pick(&names);
                self.binary(name, x, y, SMALL)
            }
        }
    }
}

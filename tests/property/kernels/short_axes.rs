//! Kernels with an axis too short for a vector, and ones that are larger than the cache.

use super::{Sizes, Writer};

impl Writer {
    /// Several rows to a vector, or to a group of vectors.
    pub(super) fn short_rows(&mut self) {
        let rows = self.size(&(16..=300));
        let longest = self.pick([4, 12, 40]);
        let columns = self.size(&(2..=longest));
        let a = self.operand(&[rows, columns], false);
        let (b, c) = (
            self.operand(&[rows, 1], false),
            self.operand(&[columns], false),
        );
        let value = self.formula(&a, &b, &c);
        self.save(&value);
        self.save(&format!("({a} + range({columns})) % {b} / {c}[0]"));
        self.epilogue(&format!("sum({a} * {c}, 1)"), &[rows]);
        let extreme = self.pick(["max", "min", "argmax", "argmin"]);
        self.save(&format!("{extreme}({a} + 0 * sqrt({a} + {b} + 7), 1)"));
    }

    /// Totals in registers, of one row or of several.
    pub(super) fn short_columns(&mut self) {
        let most_rows = self.pick([16, 200, 9000]);
        let longest = self.pick([4, 12, 40]);
        let [rows, columns] = [8..=most_rows, 2..=longest].map(|sizes| self.size(&sizes));
        let (a, b) = (
            self.operand(&[rows, columns], false),
            self.narrower(&[rows, columns]),
        );
        self.epilogue(&format!("sum(({a} - 1) * {b}, 0)"), &[columns]);
        let extreme = self.pick(["max", "min", "argmax", "argmin"]);
        self.save(&format!("{extreme}({a} / {b}, 0)"));
    }

    /// Distances and forces, whose operands are packed, or picked out of whole vectors.
    pub(super) fn all_pairs(&mut self, points: Sizes, axes: Sizes) {
        let [points, centres, axes] = [points, 20..=90, axes].map(|sizes| self.size(&sizes));
        let (a, b) = (
            self.operand(&[points, 1, axes], false),
            self.operand(&[centres, axes], false),
        );
        let weights = self.operand(&[points, centres, 1], false);
        self.save(&format!("sum(abs({a} + {b}), 2)"));
        self.epilogue(&format!("sum(({a} - {b}) ** 2, 2)"), &[points, centres]);
        self.save(&format!("sum(({a} - {b}) * {weights}, 1)"));
        self.save(&format!("{a}[:, :, 0] - {b}[::-1, 1]"));
    }

    /// Operands that are fetched ahead.
    pub(super) fn streams(&mut self) {
        let [rows, columns] = [(); 2].map(|()| self.size(&(370..=420)));
        let (a, b) = (
            self.operand(&[rows, columns], false),
            self.operand(&[rows, 1], false),
        );
        self.save(&format!("{a} / {b}"));
        self.save(&format!("sum({a} * {a}, 0)"));
        self.save(&format!("max({a}, 1)"));
    }
}

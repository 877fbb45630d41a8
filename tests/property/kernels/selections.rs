//! Kernels that select, rearrange and index elements, and one that differentiates.

use super::{Sizes, Writer};

impl Writer {
    /// Comparisons, `where`, and the operations that jump.
    pub(super) fn selections(&mut self, sizes: &[Sizes]) {
        let shape = self.shape(sizes);
        let is_transposed = self.random.u32(0..3) == 0;
        let (a, b) = (self.operand(&shape, is_transposed), self.narrower(&shape));
        let test = self.pick(["<", "<=", ">", ">=", "==", "!="]);
        self.save(&format!("where({a} {test} {b}, {a} / {b}, sqrt({a}))"));
        self.save(&format!("sqrt({a}) {test} {b} || !{a} && {b}"));
        self.save(&format!("floor({a} / 3) + {a} % {b} - {a} ** 2"));
        self.save(&format!(
            "sum({a} {test} {b}, axis=-1, keepdims=true) * {a}"
        ));
        // There are ties, and NaNs in some rows.
        let extreme = self.pick(["argmax", "argmin"]);
        let axis = self.pick(["", ", 0", ", -1"]);
        self.save(&format!("{extreme}({a}{axis})"));
        self.save(&format!("{extreme}({a} + 0 * sqrt({a} + {b} + 7){axis})"));
        let seed = format!("argmax({b})");
        self.save(&format!("{a} + random({seed}, size({a}, 0), size({a}, 1))"));
    }

    /// Products of a batch of matrices, as attention has them.
    pub(super) fn batches(&mut self) {
        let [batch, rows, depth, columns] = [2..=12, 1..=50, 4..=70, 4..=70].map(|s| self.size(&s));
        let a = self.operand(&[rows, batch * depth], false);
        let b = self.operand(&[columns, batch * depth], false);
        let matrix = self.operand(&[depth, columns], false);
        self.body.push(format!(
            "var a = transpose(reshape({a}, {rows}, {batch}, -1), 1, 0, 2);"
        ));
        self.body.push(format!(
            "var b = transpose(reshape({b}, {columns}, {batch}, -1), 1, 2, 0);"
        ));
        self.epilogue("(a @ b)", &[batch, rows, columns]);
        self.epilogue(&format!("(a @ {matrix})"), &[batch, rows, columns]);
        self.save("a[-1] @ b");
        self.save("a[0, 0] @ b");
        self.save(&format!("reshape(transpose(a @ b, 1, 0, 2), {rows}, -1)"));
    }

    /// A loop of updates that read what they write.
    pub(super) fn stencils(&mut self) {
        let shape = self.shape(&[8..=300, 8..=300]);
        let [a, b] = [(); 2].map(|()| self.operand(&shape, false));
        let mut updates = [
            "A[1:-1, 1:-1] = (A[2:, 1:-1] + A[:-2, 1:-1] + A[1:-1, 2:] + A[1:-1, :-2]) * 0.25;",
            "A[1:] = A[:-1];",
            "A[:, :-1] += A[:, 1:];",
            "B[:, 1:] -= B[:, :-1] * 0.5;",
            "B[::-1] = B + i;",
            "A[::2, ::-3] *= B[::2, ::3];",
            "A[i : i + 4] = B[4 - i : 8 - i] - A[1:5];",
            "B[:, i] = B[:, -1 - i] + A[:, 0];",
            "A += A[i];",
            "B = concatenate(B[1:], A[:1]);",
            "A = concatenate(A[:, -2:], A[:, :-2], axis=1);",
            "if i == 1 { A[2:] = B[:-2]; } else { B = A - B; }",
        ];
        self.random.shuffle(&mut updates);
        let updates = updates[..4].join(" ").replace('A', &a).replace('B', &b);
        self.body.push(format!("var before = {a}[1:] * 2;"));
        self.body.push(format!("var view = {b}[::2];"));
        self.body.push(format!("for i in range(3) {{ {updates} }}"));
        for value in [&a, &b, "before", "view"] {
            self.save(value);
        }
    }

    /// Tensors of indices, of which many are equal.
    pub(super) fn gathers(&mut self) {
        let [rows, columns, count] = [4..=200, 4..=200, 50..=900].map(|sizes| self.size(&sizes));
        let table = self.operand(&[rows, columns], false);
        let values = self.operand(&[count, columns], false);
        for (name, size) in [("ids", rows), ("labels", columns)] {
            let seed = self.random.u32(..);
            let indices = format!("floor(random({seed}, {count}) * {}) - {size}", 2 * size);
            self.body.push(format!("var {name} = {indices};"));
        }
        self.epilogue(&format!("{table}[ids]"), &[count, columns]);
        self.save(&format!("sum({values}[range({count}), labels])"));
        self.save(&format!("{table}[ids, 1:] @ transpose({table}[:4, :-1])"));
        for target in ["[ids]", "[ids, ::-1]"] {
            let operator = self.pick(["=", "+=", "-=", "*="]);
            self.body
                .push(format!("{table}{target} {operator} {values};"));
            self.save(&table);
        }
        self.body.push(format!("{table}[ids, labels] += 1;"));
        self.save(&table);
    }

    /// Sums and maxima of some rows of a table.
    pub(super) fn bags(&mut self) {
        let [rows, columns, bags, each] =
            [50..=400, 4..=150, 2..=90, 2..=20].map(|sizes| self.size(&sizes));
        let table = self.operand(&[rows, columns], false);
        let weights = self.operand(&[bags, each, 1], false);
        let seed = self.random.u32(..);
        self.body.push(format!(
            "var ids = floor(random({seed}, {bags}, {each}) * {}) - {rows};",
            2 * rows
        ));
        self.epilogue(
            &format!("sum({table}[ids] * {weights}, 1)"),
            &[bags, columns],
        );
        self.save(&format!(
            "max({table}[ids, 1:] + {table}[-1 - ids, :-1], 1)"
        ));
    }

    /// The gradient of a layer of a network. It is exact, and adding 0 settles the sign of a zero.
    pub(super) fn gradients(&mut self) {
        let [rows, depth, columns] = [(); 3].map(|()| self.size(&(8..=130)));
        let x = self.operand(&[rows, depth], false);
        let w = self.operand(&[depth, columns], false);
        let b = self.operand(&[columns], false);
        let loss = self.pick([
            "sum(maximum(x @ m.w + m.b, 0) ** 2)",
            "sum(abs(x[1:] @ m.w - x[:-1] @ m.w) * m.b)",
            "sum((x @ m.w)[range(size(x, 0)), argmax(x, 1) % size(m.b)]) + sum(m.b[::2] ** 2)",
        ]);
        self.definitions = format!(
            "struct Layer {{ var w; var b; }}\ndef loss(Layer m, x) {{ return {loss}; }}\n"
        );
        self.body.push(format!("Layer m = {{{w}, {b}}};"));
        self.body.push(format!("Layer g = grad(loss, m, {x});"));
        self.save("g.w + 0");
        self.save("g.b + 0");
    }
}

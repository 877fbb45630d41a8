//! Loops over grids that are unrolled, cut into pieces, or have buffers that take turns.

use super::Writer;

impl Writer {
    /// Sums and maxima of shifted windows, and loops that only look like them.
    pub(super) fn windows(&mut self) {
        let [rows, columns] = [(); 2].map(|()| self.size(&(64..=120)));
        let [height, width, stride] = [1..=4, 2..=4, 1..=2].map(|sizes| self.random.usize(sizes));
        let a = self.operand(&[stride * rows + height, columns + 2 * width], false);
        let weights = self.operand(&[height, width], false);
        let start = self.operand(&[rows, columns], false);
        let across = self.pick(["j", "2 * j + 1", "(2 - 1) * j"]);
        let window = format!(
            "{a}[i : i + {} : {stride}, {across} : {across} + {columns}]",
            stride * rows
        );
        let mut steps = [
            format!("s = maximum(s, {window});"),
            format!("s = s / 2 - {window};"),
            format!("s = where({window} > s, s * 0.5 + i, {window} - s);"),
            format!("s = s[::-1] + {window};"),
            format!("s += abs({window} - {start}) * {weights}[i, -1 - j];"),
        ];
        self.random.shuffle(&mut steps);
        let convolution = format!("s += {weights}[i, j] * {window} * 0.3;");
        self.body.push(format!("var s = {start};"));
        for step in [&convolution, &steps[0], &steps[1]] {
            self.body.push(format!(
                "for i in range({height}) {{ for j in range({width}) {{ {step} }} }}"
            ));
            self.save("s");
        }
    }

    /// Periodic stencils and states that hand their buffers on, for a number of steps that may not be known.
    pub(super) fn turns(&mut self) {
        let shape = self.shape(&[33..=90, 33..=90]);
        let [a, b, c] = [(); 3].map(|()| self.operand(&shape, false));
        self.definitions += "def up(x, n) { return concatenate(x[n:], x[:n]); }\n";
        self.definitions += "def left(x, n) { return concatenate(x[:, n:], x[:, :n], axis=1); }\n";
        let mut updates = [
            "var next = 2 * A - B + left(A, 2); B = A; A = next;",
            "var first = A; A = B; B = C; C = first[::-1] + 1;",
            "B[1:-1, 1:-1] += (B[2:, 1:-1] - B[1:-1, :-2]) / 4; B[0] = A[1] + i;",
            "C = up(left(C, -1), 1) - max(C, axis=1, keepdims=true);",
            "var low = min(A, axis=1, keepdims=true); A = A[::-1] - low + max(A - low, axis=1, keepdims=true);",
            "if i == 1 { B[1:] = B[:-1]; } else { C = B; }",
        ];
        self.random.shuffle(&mut updates);
        let body = format!(
            "A = (up(A, 1) + up(A, -1) + left(A, 1) + C) / 4; {}",
            updates[..2].join(" ")
        );
        let body = body.replace('A', &a).replace('B', &b).replace('C', &c);
        let steps = self.random.usize(1..=5);
        let program = self.pick([
            format!("for i in range({steps}) {{ {body} }}"),
            format!("for i in range(argmax({a}) % 5) {{ {body} }}"),
            format!("var i = 0; while i < {steps} {{ {body} i += 1; }}"),
        ]);
        self.body.push(program);
        for value in [&a, &b, &c] {
            self.save(value);
        }
    }
}

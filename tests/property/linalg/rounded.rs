//! Work whose results round. Each is printed, and nothing else uses it.

use super::generic::{Operand, sizes_along};
use super::types::{Element, SMALL, Scalar, Tensor, Type};
use super::writer::Writer;

/// How many roundings a mathematical function may be from the C library's.
const ROUNDINGS: f64 = 32.0;

impl Writer {
    /// A function that is positive everywhere; then perhaps its sums along an axis, or its shares
    /// of those. Nothing cancels, so the error of a sum is at most a rounding for each term.
    pub(super) fn rounded(&mut self) {
        let input = self.of_rank(1, 3);
        let input = self.within(input, SMALL);
        let (element, epsilon) = self.pick(&[
            (Element::F32, f64::from(f32::EPSILON)),
            (Element::F64, f64::EPSILON),
        ]);
        let ty = Type::new(&input.ty.shape, element);
        let (parallel, output) = (vec![false; ty.rank()], Operand::plain(self.empty(&ty)));
        let results = self.generic(&parallel, &[Operand::plain(input)], &[output], |w, all| {
            let x = w.convert(&all[0], element);
            let x = w.bring_down(&x, SMALL);
            vec![w.positive_function(&x)]
        });
        let weights = self.rounding(results, ROUNDINGS * epsilon);
        if self.one_in(3) {
            return self.show(&weights);
        }

        let axis = self.random.usize(..ty.rank());
        let tolerance = (2.0 * ROUNDINGS + ty.shape[axis] as f64) * epsilon;
        let reduces: Vec<_> = (0..ty.rank()).map(|other| other == axis).collect();
        let kept: Vec<_> = (0..ty.rank()).filter(|&other| other != axis).collect();
        let reduced = Type::new(&sizes_along(&ty.shape, &kept), element);
        let (zero, empty) = (self.constant(0, element), self.empty(&reduced));
        let fill = format!("linalg.fill ins({zero} : {element}) outs({empty} : {reduced})");
        let zeros = self.tensor(&reduced, SMALL, format!("{fill} -> {reduced}"));
        self.used.insert(zeros.number);
        let inputs = [Operand::plain(weights)];
        let results = self.generic(
            &reduces,
            &inputs,
            &[Operand::along(zeros, &kept)],
            |w, all| vec![w.binary("addf", &all[1], &all[0], SMALL)],
        );
        let totals = self.rounding(results, tolerance);
        if self.one_in(3) {
            return self.show(&totals);
        }

        let inputs = [inputs[0].clone(), Operand::along(totals, &kept)];
        let output = Operand::plain(self.empty(&ty));
        let results = self.generic(&parallel, &inputs, &[output], |w, all| {
            vec![w.binary("divf", &all[0], &all[1], SMALL)]
        });
        let shares = self.rounding(results, tolerance);
        self.show(&shares);
    }

    fn rounding(&mut self, mut results: Vec<Tensor>, tolerance: f64) -> Tensor {
        self.set_tolerance(&mut results[0], tolerance);
        results.remove(0)
    }

    /// Of a number that is at most [`SMALL`].
    fn positive_function(&mut self, x: &Scalar) -> Scalar {
        let third = self.with_constant("divf", x, 3, SMALL);
        match self.pick(&[
            "exp", "exp", "exp2", "tanh", "sin", "erf", "log", "sqrt", "rsqrt",
        ]) {
            name @ ("exp" | "exp2") => self.unary(&format!("math.{name}"), &third, SMALL),
            name @ ("tanh" | "sin" | "erf") => {
                let y = self.unary(&format!("math.{name}"), &third, SMALL);
                self.with_constant("addf", &y, 2, SMALL)
            }
            name => {
                let y = self.with_constant("addf", &third, 5, SMALL);
                self.unary(&format!("math.{name}"), &y, SMALL)
            }
        }
    }
}

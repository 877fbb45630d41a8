//! linalg's named operations.

use super::generic::sizes_along;
use super::types::{EXACT, Element, Scalar, Tensor, Type, list, typed};
use super::writer::{MOST_ELEMENTS, Writer};

/// The contractions, each with the loops of its two inputs and its output. `k` and `r` are summed.
const CONTRACTIONS: [(&str, [&str; 3]); 12] = [
    ("matmul", ["mk", "kn", "mn"]),
    ("matmul", ["mk", "kn", "mn"]),
    ("matmul", ["km", "kn", "mn"]),
    ("matmul", ["mk", "nk", "mn"]),
    ("contract", ["km", "nk", "nm"]),
    ("contract", ["bmk", "kn", "mbn"]),
    ("batch_matmul", ["bmk", "bkn", "bmn"]),
    ("batch_matmul", ["bmk", "bnk", "bmn"]),
    ("batch_reduce_matmul", ["rmk", "rkn", "mn"]),
    ("matvec", ["mk", "k", "m"]),
    ("vecmat", ["k", "kn", "n"]),
    ("dot", ["k", "k", ""]),
];

/// The bound on two factors of which `count` products are added to a start of half of [`EXACT`].
pub(super) fn factor_bound(count: usize) -> u64 {
    (EXACT / 2 / count as u64).isqrt()
}

impl Writer {
    fn named(&mut self, name: &str, inputs: &[Tensor], output: &Tensor, bound: u64) -> Tensor {
        let ty = &output.ty;
        let operands = format!("ins({}) outs({output} : {ty})", typed(inputs));
        self.tensor(ty, bound, format!("linalg.{name} {operands} -> {ty}"))
    }

    /// Adds `count` products of the inputs' elements to each element of a start.
    fn sum_products(&mut self, name: &str, inputs: [Tensor; 2], shape: &[usize], count: usize) {
        let [a, b] = inputs.map(|input| self.within(input, factor_bound(count)));
        let element = match a.ty.element {
            Element::I8 if self.random.bool() => Element::I32,
            Element::F32 if self.one_in(6) => Element::F64,
            same => same,
        };
        let start = self.start(&Type::new(shape, element), EXACT / 2);
        let bound = start.bound + count as u64 * a.bound * b.bound;
        self.named(name, &[a, b], &start, bound);
    }

    pub(super) fn contract(&mut self) {
        let (name, operands) = self.pick(&CONTRACTIONS);
        let a = self.of_rank(operands[0].len(), operands[0].len());
        let mut sizes: Vec<_> = operands[0].chars().zip(a.ty.shape.clone()).collect();
        let shape_of = |sizes: &[(char, usize)], loops: &str| -> Vec<_> {
            let size = |name| sizes.iter().find(|it| it.0 == name).map_or(1, |it| it.1);
            loops.chars().map(size).collect()
        };
        let count_of = |loops| shape_of(&sizes, loops).iter().product::<usize>();
        let largest = count_of(operands[1]).max(count_of(operands[2]));
        let count = count_of("kr");
        let room = (MOST_ELEMENTS / largest).min(self.most_work() / a.ty.count());
        sizes.push(('n', self.size(room)));
        let b = self.of_type(&Type::new(&shape_of(&sizes, operands[1]), a.ty.element));

        let mut name = name.to_owned();
        let is_usual = !operands[0].starts_with("km") && !operands[1].ends_with("nk");
        if name == "contract" || !is_usual {
            let loops = if operands[0].len() == 3 {
                "b, m, n, k"
            } else {
                "m, n, k"
            };
            let map = |each: &str| format!("affine_map<({loops}) -> ({})>", list(each.chars()));
            name += &format!(" indexing_maps = [{}]", list(operands.map(map)));
        }
        self.sum_products(&name, [a, b], &shape_of(&sizes, operands[2]), count);
    }

    /// A convolution or a pooling.
    pub(super) fn window(&mut self) {
        let image = self.of_rank(1, 4);
        let image = match image.ty.shape[..] {
            [height, width, channels] => {
                let ty = Type::new(&[1, height, width, channels], image.ty.element);
                let groups = "[[0, 1], [2], [3]]";
                let shape = list(&ty.shape);
                let text = format!("{image} {groups} output_shape [{shape}] : {}", image.ty);
                self.tensor(
                    &ty,
                    image.bound,
                    format!("tensor.expand_shape {text} into {ty}"),
                )
            }
            _ => image,
        };
        let Type { shape, element } = image.ty.clone();
        let is_plain = shape.len() < 4;
        let (mut window, mut result, mut strides, mut dilations) = (vec![], vec![], vec![], vec![]);
        for &size in if is_plain { &shape[..] } else { &shape[1..3] } {
            let most = if is_plain { 1 } else { 2 };
            let (stride, dilation) = (self.random.usize(1..=most), self.random.usize(1..=most));
            let width = self.random.usize(1..=size.div_ceil(dilation).min(3));
            window.push(width);
            result.push((size - (width - 1) * dilation).div_ceil(stride));
            strides.push(stride);
            dilations.push(dilation);
        }
        let count = window.iter().product();
        if is_plain {
            let filter = self.of_type(&Type::new(&window, element));
            let name = format!("conv_{}d", shape.len());
            return self.sum_products(&name, [image, filter], &result, count);
        }
        let steps = format!(
            "{{strides = dense<{strides:?}> : tensor<2xi64>, \
             dilations = dense<{dilations:?}> : tensor<2xi64>}}"
        );
        let channels = shape[3];
        if self.random.bool() && count * channels <= MOST_ELEMENTS {
            let places = shape[0] * result[0] * result[1];
            let room = MOST_ELEMENTS / places.max(count * channels);
            let features = self.size(room.min(self.most_work() / (places * count * channels)));
            let filter = [window[0], window[1], channels, features];
            let filter = self.of_type(&Type::new(&filter, element));
            let name = format!("conv_2d_nhwc_hwcf {steps}");
            let result = [shape[0], result[0], result[1], features];
            return self.sum_products(&name, [image, filter], &result, count * channels);
        }
        let image = self.within(image, EXACT / 2 / count as u64);
        let window = self.empty(&Type::new(&window, element));
        let result = Type::new(&[shape[0], result[0], result[1], channels], element);
        let start = self.start(&result, EXACT / 2);
        let name = format!("pooling_nhwc_{} {steps}", self.pick(&["sum", "max", "min"]));
        let bound = start.bound + count as u64 * image.bound;
        self.named(&name, &[image, window], &start, bound);
    }

    pub(super) fn named_element_wise(&mut self) {
        let a = self.any();
        let a = self.within(a, EXACT.isqrt());
        let ty = a.ty.clone();
        let name = self.pick(&[
            "add", "add", "sub", "mul", "max", "min", "copy", "map", "arith",
        ]);
        if name == "copy" {
            let output = self.destination(&ty);
            self.named(name, std::slice::from_ref(&a), &output, a.bound);
            return;
        }
        let b = self.of_type(&ty);
        let b = self.within(b, EXACT.isqrt());
        let sum = a.bound + b.bound;
        if name == "arith" {
            let name = ty.element.choose("addf", "addi");
            self.tensor(&ty, sum, format!("arith.{name} {a}, {b} : {ty}"));
            return;
        }
        let output = self.destination(&ty);
        if name == "map" {
            let operands = [a, b, output];
            return self.with_payload("map", &operands, "", |w, all| {
                w.mix(&all[..2], ty.element, 0)
            });
        }
        let bound = if name == "mul" {
            a.bound * b.bound
        } else {
            sum
        };
        self.named(name, &[a, b], &output, bound);
    }

    /// `linalg.map` or `linalg.reduce`. The last operand is the output.
    fn with_payload(
        &mut self,
        name: &str,
        operands: &[Tensor],
        attributes: &str,
        payload: impl FnOnce(&mut Self, &[Scalar]) -> Scalar,
    ) {
        let (output, inputs) = operands.split_last().unwrap();
        let (arguments, declared) =
            self.arguments(operands.iter().map(|it| (it.ty.element, it.bound)));
        let (bound, body) = self.apart(|w| {
            let result = [payload(w, &arguments)];
            w.yield_scalars(&result);
            result[0].bound
        });
        let operands = format!("ins({}) outs({output} : {})", typed(inputs), output.ty);
        let text = format!("linalg.{name} {operands} {attributes}({declared}) {{");
        self.tensor(&output.ty, bound, text);
        self.append(&body);
        self.line("}");
    }

    pub(super) fn named_reduce(&mut self) {
        let input = self.of_rank(1, 4);
        let chosen = self.random.usize(..input.ty.rank());
        let (axes, kept): (Vec<_>, Vec<_>) =
            (0..input.ty.rank()).partition(|&axis| axis == chosen || self.one_in(3));
        let ty = Type::new(&sizes_along(&input.ty.shape, &kept), input.ty.element);
        let count = input.ty.count() / ty.count();
        let operands = [input, self.start(&ty, EXACT / 2)];
        let axes = format!("dimensions = {axes:?} ");
        self.with_payload("reduce", &operands, &axes, |w, all| {
            w.accumulate(&all[1], &all[0], count)
        });
    }

    pub(super) fn transpose(&mut self) {
        let input = self.of_rank(2, 4);
        let mut order: Vec<_> = (0..input.ty.rank()).rev().collect();
        if order.len() > 2 {
            self.random.shuffle(&mut order);
        }
        let ty = Type::new(&sizes_along(&input.ty.shape, &order), input.ty.element);
        let output = self.destination(&ty);
        let operands = format!("ins({input} : {}) outs({output} : {ty})", input.ty);
        self.tensor(
            &ty,
            input.bound,
            format!("linalg.transpose {operands} permutation = {order:?}"),
        );
    }

    pub(super) fn broadcast(&mut self) {
        let input = self.of_rank(0, 3);
        let (mut ty, axis) = (input.ty.clone(), self.random.usize(..=input.ty.rank()));
        let size = self.size(MOST_ELEMENTS / ty.count());
        ty.shape.insert(axis, size);
        let output = self.destination(&ty);
        let operands = format!("ins({input} : {}) outs({output} : {ty})", input.ty);
        self.tensor(
            &ty,
            input.bound,
            format!("linalg.broadcast {operands} dimensions = [{axis}]"),
        );
    }
}

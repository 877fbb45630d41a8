//! `linalg.generic`, with any subscripts that stay within their tensors.

use super::types::{EXACT, Element, SMALL, Scalar, Tensor, Type, list, typed, types_of};
use super::writer::{MOST_ELEMENTS, Writer};

/// A tensor, and its subscripts in terms of the loops `d0`, `d1` and so on.
#[derive(Clone)]
pub(super) struct Operand {
    tensor: Tensor,
    subscripts: Vec<String>,
}

impl Operand {
    pub(super) fn along(tensor: Tensor, loops: &[usize]) -> Self {
        let subscripts = loops.iter().map(|axis| format!("d{axis}")).collect();
        Self { tensor, subscripts }
    }

    pub(super) fn plain(tensor: Tensor) -> Self {
        let loops: Vec<_> = (0..tensor.ty.rank()).collect();
        Self::along(tensor, &loops)
    }
}

/// The attributes of a generic. For each loop, `reduces` says whether it is a reduction.
pub(super) fn traits(reduces: &[bool], subscripts: impl IntoIterator<Item = String>) -> String {
    let loops = loop_names(reduces.len());
    let maps = (subscripts.into_iter()).map(|each| format!("affine_map<({loops}) -> ({each})>"));
    let kinds = reduces.iter().map(|&reduces| match reduces {
        true => "\"reduction\"",
        false => "\"parallel\"",
    });
    format!(
        "{{indexing_maps = [{}], iterator_types = [{}]}}",
        list(maps),
        list(kinds)
    )
}

pub(super) fn loop_names(count: usize) -> String {
    list((0..count).map(|axis| format!("d{axis}")))
}

pub(super) fn sizes_along(sizes: &[usize], loops: &[usize]) -> Vec<usize> {
    loops.iter().map(|&axis| sizes[axis]).collect()
}

impl Writer {
    /// The arguments of a payload, and how they are declared.
    pub(super) fn arguments(
        &mut self,
        of: impl IntoIterator<Item = (Element, u64)>,
    ) -> (Vec<Scalar>, String) {
        let argument = |(element, bound)| Scalar {
            name: self.name("%a"),
            element,
            bound,
        };
        let arguments: Vec<_> = of.into_iter().map(argument).collect();
        let declared = list(arguments.iter().map(|it| format!("{it}: {}", it.element)));
        (arguments, declared)
    }

    pub(super) fn yield_scalars(&mut self, scalars: &[Scalar]) {
        let elements = list(scalars.iter().map(|scalar| scalar.element));
        self.line(format!("linalg.yield {} : {elements}", list(scalars)));
    }

    /// `payload` takes an element of each input and output, and gives one for each output.
    pub(super) fn generic(
        &mut self,
        reduces: &[bool],
        inputs: &[Operand],
        outputs: &[Operand],
        payload: impl FnOnce(&mut Self, &[Scalar]) -> Vec<Scalar>,
    ) -> Vec<Tensor> {
        let all = || inputs.iter().chain(outputs);
        let (arguments, declared) =
            self.arguments(all().map(|it| (it.tensor.ty.element, it.tensor.bound)));
        let (yielded, body) = self.apart(|w| {
            let yielded = payload(w, &arguments);
            w.yield_scalars(&yielded);
            yielded
        });
        let tensors = |operands: &[Operand]| -> Vec<_> {
            operands.iter().map(|it| it.tensor.clone()).collect()
        };
        let results: Vec<_> = (outputs.iter().zip(yielded))
            .map(|(output, scalar)| self.declare(&output.tensor.ty, scalar.bound))
            .collect();
        let mut operands = format!("outs({})", typed(&tensors(outputs)));
        if !inputs.is_empty() {
            operands = format!("ins({}) {operands}", typed(&tensors(inputs)));
        }
        self.used.extend(inputs.iter().map(|it| it.tensor.number));
        let traits = traits(reduces, all().map(|it| list(&it.subscripts)));
        self.line(format!(
            "{} = linalg.generic {traits} {operands} {{",
            list(&results)
        ));
        self.line(format!("^bb0({declared}):"));
        self.append(&body);
        self.line(format!("}} -> ({})", types_of(&results)));
        self.scope.tensors.extend(results.iter().cloned());
        results
    }

    /// A subscript for an axis of `size`, in loops of `sizes`.
    fn subscript(&mut self, size: usize, sizes: &[usize]) -> String {
        let same: Vec<_> = (0..sizes.len()).filter(|&it| sizes[it] == size).collect();
        if !same.is_empty() && !self.one_in(3) {
            return format!("d{}", self.pick(&same));
        }
        for _ in 0..4 * sizes.len() {
            let (d, e) = (
                self.random.usize(..sizes.len()),
                self.random.usize(..sizes.len()),
            );
            let (last, stride) = (sizes[d] - 1, self.random.usize(2..=3));
            // The form, and the largest value that it takes.
            let (form, reach) = match self.random.usize(..13) {
                0..=2 => (format!("{last} - d{d}"), last),
                3..=5 if last + 1 < size => (format!("d{d} + 1"), last + 1),
                6 | 7 => (format!("d{d} * {stride}"), last * stride),
                8 | 9 => (format!("d{d} + d{e}"), last + sizes[e] - 1),
                10 => (
                    format!("d{d} * {stride} + d{e}"),
                    last * stride + sizes[e] - 1,
                ),
                // These two always fit, and leave the whole operation to upstream's passes.
                11 | 12 if !self.one_in(6) => continue,
                11 => (format!("d{d} floordiv {stride}"), last / stride),
                12 => (format!("d{d} mod {size}"), size - 1),
                _ => continue,
            };
            if reach < size {
                return format!("{form} + {}", self.random.usize(..size - reach));
            }
        }
        self.random.usize(..size).to_string()
    }

    pub(super) fn any_subscripts(&mut self, tensor: Tensor, sizes: &[usize]) -> Operand {
        let subscripts = tensor.ty.shape.iter();
        let subscripts = subscripts
            .map(|&size| self.subscript(size, sizes))
            .collect();
        Operand { tensor, subscripts }
    }

    /// A further input for loops of `sizes`: along some of them, or with any subscripts.
    fn input(&mut self, sizes: &[usize], element: Element) -> Operand {
        if self.one_in(3) {
            let tensor = self.any();
            return self.any_subscripts(tensor, sizes);
        }
        let mut loops = self.permutation(sizes.len());
        if self.one_in(3) {
            loops.retain(|_| self.random.bool());
        }
        while sizes_along(sizes, &loops).iter().product::<usize>() > MOST_ELEMENTS {
            loops.remove(0);
        }
        let element = if self.one_in(4) {
            self.element()
        } else {
            element
        };
        let tensor = self.of_type(&Type::new(&sizes_along(sizes, &loops), element));
        Operand::along(tensor, &loops)
    }

    /// A tensor of type `ty`, each element of which depends on one of each input.
    pub(super) fn compute(&mut self, ty: &Type, inputs: Vec<Operand>) -> Tensor {
        let reads_output = self.one_in(5) && self.scope.tensors.iter().any(|it| it.ty == *ty);
        let output = match reads_output {
            true => self.find(|other| other == ty).unwrap(),
            false => self.destination(ty),
        };
        let (loops, read) = (
            vec![false; ty.rank()],
            inputs.len() + usize::from(reads_output),
        );
        let mut results = self.generic(&loops, &inputs, &[Operand::plain(output)], |w, all| {
            vec![w.mix(&all[..read], ty.element, ty.rank())]
        });
        self.used.insert(results[0].number);
        results.remove(0)
    }

    /// A tensor like `old`, that is made from it and perhaps in its place.
    pub(super) fn update(&mut self, old: &Tensor) -> Tensor {
        let ty = &old.ty;
        let mut inputs = vec![self.input(&ty.shape, ty.element)];
        match self.random.usize(..4) {
            0 => {
                inputs.push(Operand::plain(old.clone()));
                return self.compute(ty, inputs);
            }
            // It reads elements that a write in place would have changed already.
            1 => inputs.push(self.any_subscripts(old.clone(), &ty.shape)),
            _ => {}
        }
        let (loops, output) = (vec![false; ty.rank()], Operand::plain(old.clone()));
        let mut results = self.generic(&loops, &inputs, &[output], |w, all| {
            vec![w.mix(all, ty.element, ty.rank())]
        });
        self.used.extend([old.number, results[0].number]);
        results.remove(0)
    }

    /// The sizes of some loops, and inputs for them. The first input runs along all but the last
    /// loop at least, and each loop has an input that runs along it.
    fn domain(&mut self, least_rank: usize) -> (Vec<usize>, Vec<Operand>) {
        let first = self.of_rank(least_rank, 4);
        let element = first.ty.element;
        let order = self.permutation(first.ty.rank());
        let mut sizes = vec![0; order.len()];
        for (&axis, &size) in order.iter().zip(&first.ty.shape) {
            sizes[axis] = size;
        }
        let room = MOST_ELEMENTS / first.ty.count();
        let mut inputs = vec![Operand::along(first, &order)];
        if sizes.len() < 4 && self.one_in(4) {
            sizes.push(self.size(room));
            let mut loops = vec![sizes.len() - 1];
            loops.extend(order.first().filter(|_| self.random.bool()));
            self.random.shuffle(&mut loops);
            let tensor = self.of_type(&Type::new(&sizes_along(&sizes, &loops), element));
            inputs.push(Operand::along(tensor, &loops));
        }
        for _ in 0..self.random.usize(..3) {
            inputs.push(self.input(&sizes, element));
        }
        (sizes, inputs)
    }

    fn result_element(&mut self, inputs: &[Operand]) -> Element {
        if self.one_in(4) {
            return self.element();
        }
        inputs[0].tensor.ty.element
    }

    pub(super) fn map(&mut self) {
        let (sizes, inputs) = self.domain(0);
        let mut outputs = Vec::new();
        let reads_outputs = self.one_in(5);
        for _ in 0..self.pick(&[1, 1, 1, 1, 1, 2]) {
            let order = self.permutation(sizes.len());
            let ty = Type::new(&sizes_along(&sizes, &order), self.result_element(&inputs));
            let output = match reads_outputs {
                true => self.of_type(&ty),
                false => self.destination(&ty),
            };
            outputs.push(Operand::along(output, &order));
        }
        self.generic(&vec![false; sizes.len()], &inputs, &outputs, |w, all| {
            let (read, written) = all.split_at(inputs.len());
            let read = if reads_outputs { all } else { read };
            let each = |old: &Scalar| w.mix(read, old.element, sizes.len());
            written.iter().map(each).collect()
        });
    }

    pub(super) fn reduce(&mut self) {
        let (sizes, inputs) = self.domain(1);
        let mut reduces: Vec<_> = sizes.iter().map(|_| self.one_in(3)).collect();
        reduces[self.random.usize(..sizes.len())] = true;
        let mut kept = self.permutation(sizes.len());
        kept.retain(|&axis| !reduces[axis]);
        let shape = sizes_along(&sizes, &kept);
        let count = sizes.iter().product::<usize>() / shape.iter().product::<usize>();
        let mut outputs = Vec::new();
        for _ in 0..self.pick(&[1, 1, 1, 1, 1, 2]) {
            let ty = Type::new(&shape, self.result_element(&inputs));
            outputs.push(Operand::along(self.start(&ty, EXACT / 2), &kept));
        }
        let is_argmax = outputs.len() == 2 && self.random.bool();
        self.generic(&reduces, &inputs, &outputs, |w, all| {
            let (read, totals) = all.split_at(inputs.len());
            let terms: Vec<_> = (totals.iter())
                .map(|total| w.mix(read, total.element, sizes.len()))
                .collect();
            let condition = is_argmax.then(|| w.compare(&terms[0], &totals[0]));
            let next = |(total, term)| match &condition {
                Some(condition) => w.select(condition, term, total),
                None => w.accumulate(total, term, count),
            };
            totals.iter().zip(&terms).map(next).collect()
        });
    }

    /// Reductions in a row along one axis, each spread back over it, as in a softmax.
    pub(super) fn normalise(&mut self) {
        let mut x = self.of_rank(1, 3);
        let ty = x.ty.clone();
        let axis = self.random.usize(..ty.rank());
        let reduces: Vec<_> = (0..ty.rank()).map(|other| other == axis).collect();
        let kept: Vec<_> = (0..ty.rank()).filter(|&other| other != axis).collect();
        let reduced = Type::new(&sizes_along(&ty.shape, &kept), ty.element);
        for _ in 0..self.random.usize(1..=3) {
            let start = [Operand::along(self.start(&reduced, EXACT / 2), &kept)];
            let input = Operand::plain(x);
            let mut totals =
                self.generic(&reduces, std::slice::from_ref(&input), &start, |w, all| {
                    vec![w.accumulate(&all[1], &all[0], ty.shape[axis])]
                });
            x = self.compute(&ty, vec![input, Operand::along(totals.remove(0), &kept)]);
        }
        self.used.remove(&x.number);
    }

    /// Writes to some elements of a tensor, and leaves the others. Upstream's bufferization keeps
    /// those only if the payload reads its output, so it adds to it, which no folder removes.
    pub(super) fn scatter(&mut self) {
        let old = self.of_rank(1, 3);
        let (mut sizes, mut subscripts) = (Vec::new(), Vec::new());
        for (axis, &size) in old.ty.shape.iter().enumerate() {
            let stride = self.random.usize(2..=3);
            let (count, subscript) = match self.random.usize(..4) {
                0 => (size.div_ceil(stride), format!("d{axis} * {stride}")),
                1 if size > 1 => (size - 1, format!("d{axis} + 1")),
                2 => (size, format!("{} - d{axis}", size - 1)),
                _ => (size, format!("d{axis}")),
            };
            sizes.push(count);
            subscripts.push(subscript);
        }
        let (element, bound) = (old.ty.element, old.bound);
        let input = Operand::plain(self.of_type(&Type::new(&sizes, element)));
        let output = Operand {
            tensor: old,
            subscripts,
        };
        self.generic(&vec![false; sizes.len()], &[input], &[output], |w, all| {
            let term = w.mix(&all[..1], element, sizes.len());
            let [term, old] = [&term, &all[1]].map(|x| w.bring_down(x, EXACT / 2));
            let sum = bound.max(term.bound + old.bound);
            let new = w.binary(element.choose("addf", "addi"), &term, &old, sum);
            vec![new]
        });
    }

    /// A payload that reads a tensor at places that it computes.
    pub(super) fn gather(&mut self) {
        let (table, keys) = (self.of_rank(1, 3), self.any());
        let ty = Type::new(&keys.ty.shape, table.ty.element);
        let output = Operand::plain(self.destination(&ty));
        let loops = vec![false; ty.rank()];
        self.generic(&loops, &[Operand::plain(keys)], &[output], |w, all| {
            let mut indices = Vec::new();
            for &size in &table.ty.shape {
                let key = w.mix(&all[..1], Element::I32, ty.rank());
                let key = w.with_constant("remui", &key, size as i64, SMALL);
                indices.push(w.value(format!("arith.index_cast {key} : i32 to index")));
            }
            let read = format!("tensor.extract {table}[{}] : {}", list(indices), table.ty);
            vec![w.operation(ty.element, table.bound, read)]
        });
    }
}

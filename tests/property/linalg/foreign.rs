//! What toyc's optimiser leaves to upstream's passes: dynamic shapes, and the rarer operations.

use super::generic::{loop_names, traits};
use super::types::{SMALL, Tensor, Type, list};
use super::writer::{MOST_ELEMENTS, Writer};

impl Writer {
    /// Changes the first so many rows of a tensor, or all of them, as a tensor of unknown height.
    pub(super) fn dynamic(&mut self) {
        let whole = self.of_rank(1, 3);
        let ty = &whole.ty;
        let (rank, rest) = (ty.rank(), &ty.shape[1..]);
        let open = format!("tensor<?x{}>", Type::new(rest, ty.element).contents());
        let mut slice = None;
        let part = if self.random.bool() {
            self.value(format!("tensor.cast {whole} : {ty} to {open}"))
        } else {
            let mut sizes = vec![self.unknown_index(ty.shape[0] + 1)];
            sizes.extend(rest.iter().map(ToString::to_string));
            let slice = slice.insert(format!(
                "{:?} [{}] {:?}",
                vec![0; rank],
                list(sizes),
                vec![1; rank]
            ));
            self.value(format!(
                "tensor.extract_slice {whole}{slice} : {ty} to {open}"
            ))
        };
        let output = if self.random.bool() {
            part.clone()
        } else {
            let zero = self.index(0);
            let height = self.value(format!("tensor.dim {part}, {zero} : {open}"));
            self.value(format!("tensor.empty({height}) : {open}"))
        };

        let traits = traits(&vec![false; rank], [loop_names(rank), loop_names(rank)]);
        let (arguments, declared) = self.arguments([(ty.element, whole.bound); 2]);
        let operands = format!("ins({part} : {open}) outs({output} : {open})");
        let changed = self.value(format!("linalg.generic {traits} {operands} {{"));
        self.line(format!("^bb0({declared}):"));
        let bound = self.region(|w| {
            let result = [w.mix(&arguments[..1], ty.element, rank)];
            w.yield_scalars(&result);
            result[0].bound
        });
        self.line(format!("}} -> {open}"));

        let text = match slice {
            Some(slice) => format!("insert_slice {changed} into {whole}{slice} : {open} into {ty}"),
            None => format!("cast {changed} : {open} to {ty}"),
        };
        self.tensor(ty, bound.max(whole.bound), format!("tensor.{text}"));
    }

    pub(super) fn foreign(&mut self) {
        let input = self.of_rank(1, 3);
        let has_room = input.ty.count() <= MOST_ELEMENTS / 8;
        match self.random.usize(..3) {
            0 if has_room => self.pad(&input),
            1 if has_room => self.concatenate(&input),
            _ => self.generate(&input),
        }
    }

    /// Writes a region that takes an index for each axis, and gives an element.
    fn each_element(&mut self, ty: &Type, element: impl FnOnce(&mut Self, &[String]) -> String) {
        let indices: Vec<_> = ty.shape.iter().map(|_| self.name("%i")).collect();
        self.line(format!(
            "^bb0({}):",
            list(indices.iter().map(|it| format!("{it}: index")))
        ));
        self.region(|w| {
            let value = element(w, &indices);
            w.line(format!("tensor.yield {value} : {}", ty.element));
        });
    }

    fn pad(&mut self, input: &Tensor) {
        let (mut ty, mut low, mut high) = (input.ty.clone(), Vec::new(), Vec::new());
        for size in &mut ty.shape {
            let added = self.random.usize(..=(*size).min(3));
            let before = self.random.usize(..=added);
            low.push(before);
            high.push(added - before);
            *size += added;
        }
        let value = self.scalar(ty.element);
        let text = format!("tensor.pad {input} low{low:?} high{high:?} {{");
        self.tensor(&ty, input.bound.max(value.bound), text);
        self.each_element(&ty, |_, _| value.name);
        self.line(format!("}} : {} to {ty}", input.ty));
    }

    fn concatenate(&mut self, first: &Tensor) {
        let axis = self.random.usize(..first.ty.rank());
        let mut ty = first.ty.clone();
        ty.shape[axis] = self.size(4 * ty.shape[axis]);
        let second = self.of_type(&ty);
        ty.shape[axis] += first.ty.shape[axis];
        let types = format!("({}, {}) -> {ty}", first.ty, second.ty);
        let text = format!("tensor.concat dim({axis}) {first}, {second} : {types}");
        self.tensor(&ty, first.bound.max(second.bound), text);
    }

    /// Each element is the input's, or noise, whichever a comparison picks.
    fn generate(&mut self, input: &Tensor) {
        let ty = &input.ty;
        let result = self.declare(ty, input.bound.max(SMALL));
        self.line(format!("{result} = tensor.generate {{"));
        self.each_element(ty, |w, indices| {
            let read = format!("tensor.extract {input}[{}] : {ty}", list(indices));
            let old = w.operation(ty.element, input.bound, read);
            let noise = w.scramble(indices, ty.element);
            let condition = w.compare(&old, &noise);
            w.select(&condition, &old, &noise).name
        });
        self.line(format!("}} : {ty}"));
        self.scope.tensors.push(result);
    }
}

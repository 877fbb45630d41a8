//! Finds or makes the tensors that an operation needs. Each that is given out counts as used.

use super::generic::Operand;
use super::types::{Element, SMALL, Tensor, Type, list};
use super::writer::Writer;

impl Writer {
    /// A tensor in scope that passes a test; more often a recent one, which makes long chains.
    pub(super) fn find(&mut self, test: impl Fn(&Type) -> bool) -> Option<Tensor> {
        let fitting = self.scope.tensors.iter().filter(|tensor| test(&tensor.ty));
        let fitting: Vec<_> = fitting.cloned().collect();
        let mut found = fitting.last()?.clone();
        if self.random.bool() {
            found = self.pick(&fitting);
        }
        self.used.insert(found.number);
        Some(found)
    }

    pub(super) fn any(&mut self) -> Tensor {
        self.of_rank(0, 4)
    }

    pub(super) fn of_rank(&mut self, least: usize, most: usize) -> Tensor {
        if !self.one_in(8)
            && let Some(found) = self.find(|ty| (least..=most).contains(&ty.rank()))
        {
            return found;
        }
        let rank = self.pick(&[0, 1, 1, 2, 2, 2, 2, 2, 3, 3, 4]);
        let ty = Type::new(&self.shape(rank.clamp(least, most)), self.element());
        self.fresh(&ty)
    }

    pub(super) fn of_type(&mut self, ty: &Type) -> Tensor {
        if !self.one_in(5)
            && let Some(found) = self.find(|other| other == ty)
        {
            return found;
        }
        if self.random.bool()
            && let Some(other) = self.find(|other| other.rank() > 0)
        {
            let input = self.any_subscripts(other, &ty.shape);
            return self.compute(ty, vec![input]);
        }
        self.fresh(ty)
    }

    /// A tensor that depends on no other.
    fn fresh(&mut self, ty: &Type) -> Tensor {
        let tensor = match self.random.usize(..10) {
            0 => self.filled(ty),
            1 => {
                let value = ty.element.literal(self.random.i64(-3..=3));
                self.tensor(ty, SMALL, format!("arith.constant dense<{value}> : {ty}"))
            }
            2..=4 if ty.count() <= 60 => {
                let values = self.literal(&ty.shape, ty.element);
                self.tensor(ty, SMALL, format!("arith.constant dense<{values}> : {ty}"))
            }
            5 if ty.count() <= 8 => {
                let values: Vec<_> = (0..ty.count()).map(|_| self.scalar(ty.element)).collect();
                let bound = values.iter().map(|value| value.bound).max().unwrap();
                self.tensor(
                    ty,
                    bound,
                    format!("tensor.from_elements {} : {ty}", list(values)),
                )
            }
            _ => {
                let output = Operand::plain(self.empty(ty));
                let loops = vec![false; ty.rank()];
                let mut results = self.generic(&loops, &[], &[output], |w, _| {
                    let indices: Vec<_> = (0..ty.rank())
                        .map(|axis| w.value(format!("linalg.index {axis} : index")))
                        .collect();
                    vec![w.scramble(&indices, ty.element)]
                });
                results.remove(0)
            }
        };
        self.used.insert(tensor.number);
        tensor
    }

    fn literal(&mut self, shape: &[usize], element: Element) -> String {
        let Some((&size, rest)) = shape.split_first() else {
            return element.literal(self.random.i64(-8..=8));
        };
        format!("[{}]", list((0..size).map(|_| self.literal(rest, element))))
    }

    /// People, and `cse`, use one `tensor.empty` for many operations.
    pub(super) fn empty(&mut self, ty: &Type) -> Tensor {
        let earlier = self.scope.empties.iter().find(|empty| empty.ty == *ty);
        if let Some(earlier) = earlier.cloned()
            && self.random.bool()
        {
            return earlier;
        }
        let empty = self.declare(ty, SMALL);
        self.line(format!("{empty} = tensor.empty() : {ty}"));
        self.scope.empties.push(empty.clone());
        empty
    }

    pub(super) fn filled(&mut self, ty: &Type) -> Tensor {
        let value = if self.random.bool() {
            self.constant(0, ty.element)
        } else {
            self.scalar(ty.element)
        };
        let output = self.destination(ty);
        let fill = format!("ins({value} : {}) outs({output} : {ty})", ty.element);
        let filled = self.tensor(ty, value.bound, format!("linalg.fill {fill} -> {ty}"));
        self.used.insert(filled.number);
        filled
    }

    /// An `outs` whose elements are not read. It may be a tensor that is used again later.
    pub(super) fn destination(&mut self, ty: &Type) -> Tensor {
        let same = self.scope.tensors.iter().filter(|tensor| tensor.ty == *ty);
        let same: Vec<_> = same.cloned().collect();
        if same.is_empty() || !self.one_in(3) {
            return self.empty(ty);
        }
        self.pick(&same)
    }

    /// An `outs` from which a reduction starts.
    pub(super) fn start(&mut self, ty: &Type, bound: u64) -> Tensor {
        let start = if self.one_in(3) {
            self.of_type(ty)
        } else {
            self.filled(ty)
        };
        self.within(start, bound)
    }

    /// The tensor, or one that is made from it and is within the bound.
    pub(super) fn within(&mut self, tensor: Tensor, bound: u64) -> Tensor {
        self.used.insert(tensor.number);
        if tensor.bound <= bound.max(SMALL) {
            return tensor;
        }
        let output = Operand::plain(self.destination(&tensor.ty));
        let loops = vec![false; tensor.ty.rank()];
        let inputs = [Operand::plain(tensor)];
        let mut results = self.generic(&loops, &inputs, &[output], |w, elements| {
            vec![w.bring_down(&elements[0], SMALL)]
        });
        self.used.insert(results[0].number);
        results.remove(0)
    }
}

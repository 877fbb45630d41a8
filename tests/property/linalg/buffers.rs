//! linalg on memrefs and their subviews. Tensors go into buffers, are changed there, and come back.

use super::generic::{Operand, loop_names, traits};
use super::named::factor_bound;
use super::types::{EXACT, Tensor, Type, list};
use super::views::Slice;
use super::writer::{MOST_ELEMENTS, Writer};
use std::fmt::{self, Display, Formatter};

/// A buffer, or a view of one.
#[derive(Clone)]
struct Buffer {
    name: String,
    ty: Type,
    /// What follows the element type.
    layout: String,
    bound: u64,
}

impl Buffer {
    fn memref(&self) -> String {
        format!("memref<{}{}>", self.ty.contents(), self.layout)
    }
}

impl Display for Buffer {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} : {}", self.name, self.memref())
    }
}

impl Writer {
    pub(super) fn on_buffers(&mut self) {
        let tensor = self.of_rank(1, 3);
        let mut target = self.store(tensor, EXACT / 4);
        for _ in 0..self.random.usize(1..=3) {
            let slice = self.slice(&target.ty.shape);
            let view = match self.random.bool() {
                true => self.subview(&target, &slice),
                false => target.clone(),
            };
            let bound = match self.random.usize(..6) {
                0 => self.fill_buffer(&view),
                1 => self.copy_to_buffer(&view),
                2 | 3 if view.ty.rank() == 2 && view.bound <= EXACT / 2 => self.multiply(&view),
                _ => self.change_buffer(&view),
            };
            target.bound = target.bound.max(bound);
            if self.one_in(3) {
                self.read_back(&target);
            }
        }
        if self.random.bool() {
            self.read_back(&target);
            self.line(format!("memref.dealloc {target}"));
        } else {
            let Buffer { name, ty, .. } = &target;
            let types = format!("{} to {ty}", target.memref());
            self.tensor(
                ty,
                target.bound,
                format!("bufferization.to_tensor {name} restrict : {types}"),
            );
        }
    }

    fn store(&mut self, tensor: Tensor, bound: u64) -> Buffer {
        let tensor = self.within(tensor, bound);
        let memref = format!("memref<{}>", tensor.ty.contents());
        let name = self.value(format!("memref.alloc() : {memref}"));
        self.line(format!(
            "bufferization.materialize_in_destination {tensor} in writable {name} : ({}, {memref}) -> ()",
            tensor.ty
        ));
        Buffer {
            name,
            ty: tensor.ty,
            layout: String::new(),
            bound: tensor.bound,
        }
    }

    /// A buffer of its own to read, or a view of a larger one.
    fn source(&mut self, ty: &Type, bound: u64) -> Buffer {
        let mut whole = ty.clone();
        whole.shape[self.random.usize(..ty.rank())] += self.random.usize(1..=3);
        if whole.count() > MOST_ELEMENTS || self.random.bool() {
            whole = ty.clone();
        }
        let tensor = self.of_type(&whole);
        let buffer = self.store(tensor, bound);
        if whole == *ty {
            return buffer;
        }
        let slice = self.place(&whole.shape, &ty.shape);
        self.subview(&buffer, &slice)
    }

    fn subview(&mut self, whole: &Buffer, slice: &Slice) -> Buffer {
        let (mut offset, mut strides) = (Some(0), Vec::new());
        for axis in 0..whole.ty.rank() {
            let step: usize = whole.ty.shape[axis + 1..].iter().product();
            let own = slice.offsets[axis].parse::<usize>().ok();
            offset = offset.zip(own).map(|(sum, own)| sum + own * step);
            strides.push(step * slice.strides[axis]);
        }
        let offset = offset.map_or("?".to_owned(), |offset| offset.to_string());
        let mut view = Buffer {
            name: String::new(),
            ty: Type::new(&slice.sizes, whole.ty.element),
            layout: format!(", strided<{strides:?}, offset: {offset}>"),
            bound: whole.bound,
        };
        let types = format!("{} to {}", whole.memref(), view.memref());
        view.name = self.value(format!("memref.subview {}{slice} : {types}", whole.name));
        view
    }

    // Each of the next four returns a bound on what it writes.

    fn fill_buffer(&mut self, view: &Buffer) -> u64 {
        let value = self.scalar(view.ty.element);
        self.line(format!(
            "linalg.fill ins({value} : {}) outs({view})",
            value.element
        ));
        value.bound
    }

    fn copy_to_buffer(&mut self, view: &Buffer) -> u64 {
        let source = self.source(&view.ty, EXACT / 4);
        self.line(format!("linalg.copy ins({source}) outs({view})"));
        source.bound
    }

    fn multiply(&mut self, view: &Buffer) -> u64 {
        let (rows, columns) = (view.ty.shape[0], view.ty.shape[1]);
        let room = MOST_ELEMENTS / rows.max(columns);
        let depth = self.size(room.min(self.most_work() / view.ty.count()));
        let [a, b] = [[rows, depth], [depth, columns]]
            .map(|shape| self.source(&Type::new(&shape, view.ty.element), factor_bound(depth)));
        if self.random.bool() {
            let zero = self.constant(0, view.ty.element);
            self.line(format!(
                "linalg.fill ins({zero} : {}) outs({view})",
                zero.element
            ));
        }
        let inputs = format!("{}, {} : {}, {}", a.name, b.name, a.memref(), b.memref());
        self.line(format!("linalg.matmul ins({inputs}) outs({view})"));
        view.ty
            .element
            .choose(view.bound + depth as u64 * a.bound * b.bound, view.bound)
    }

    /// A generic that reads its own output, and that again or another buffer, perhaps transposed.
    fn change_buffer(&mut self, view: &Buffer) -> u64 {
        let (rank, element) = (view.ty.rank(), view.ty.element);
        let (input, subscripts) = if self.one_in(4) {
            (view.clone(), loop_names(rank))
        } else {
            let order = self.permutation(rank);
            let shape: Vec<_> = order.iter().map(|&axis| view.ty.shape[axis]).collect();
            let subscripts = list(order.iter().map(|axis| format!("d{axis}")));
            (self.source(&Type::new(&shape, element), EXACT), subscripts)
        };
        let traits = traits(&vec![false; rank], [subscripts, loop_names(rank)]);
        let (arguments, declared) = self.arguments([(element, input.bound), (element, view.bound)]);
        self.line(format!(
            "linalg.generic {traits} ins({input}) outs({view}) {{"
        ));
        self.line(format!("^bb0({declared}):"));
        let bound = self.region(|w| {
            let result = [w.mix(&arguments, element, rank)];
            w.yield_scalars(&result);
            result[0].bound
        });
        self.line("}");
        bound
    }

    /// The buffer's present contents, by a payload that loads them: so that must run now.
    fn read_back(&mut self, buffer: &Buffer) {
        let Buffer {
            name, ty, bound, ..
        } = buffer;
        let output = Operand::plain(self.destination(ty));
        self.generic(&vec![false; ty.rank()], &[], &[output], |w, _| {
            let indices =
                list((0..ty.rank()).map(|it| w.value(format!("linalg.index {it} : index"))));
            let load = format!("memref.load {name}[{indices}] : {}", buffer.memref());
            vec![w.operation(ty.element, *bound, load)]
        });
    }
}

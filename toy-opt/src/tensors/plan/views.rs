//! A reshape or a slice that a statement takes whole, as a gather takes its table, need not be copied for it.
//! The statement can be given a view of the buffer that the elements are in.

use super::{Plan, decide::MOST_FREE_STEPS};
use crate::{element::Element, nest::Phase, tensors::statement::Time};
use std::iter;
use toy_mlir::Value;

/// What memory will do for a statement.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// Any: it picks elements by their subscripts.
    Strided,
    /// A whole buffer, in row-major order.
    Plain,
}

/// Where a tensor lies in the buffer of another.
pub(in crate::tensors) struct View<'c> {
    pub(in crate::tensors) source: Value<'c>,
    /// The element of the source, with a loop for each axis. `None` if the two differ only in their shapes.
    pub(in crate::tensors) element: Option<Element<'c>>,
}

impl<'c> Plan<'c, '_> {
    pub(super) fn need_whole(&mut self, value: Value<'c>, need: Need, time: Time) {
        let tensor = self.tensor(value);
        tensor.need = tensor.need.max(Some(need));
        tensor.reads.push(time);
    }

    /// The tensor whose elements this one only rearranges, then that one's, and so on for a few steps.
    pub(super) fn sources(&self, value: Value<'c>) -> impl Iterator<Item = Value<'c>> {
        let source = |value: &Value<'c>| self.tensors[value].computation?.source();
        iter::successors(source(&value), source).take(MOST_FREE_STEPS + 1)
    }

    /// The view that meets a tensor's need, if one does. It goes back as far as it can.
    pub(super) fn view_of(&self, value: Value<'c>) -> Option<View<'c>> {
        let tensor = &self.tensors[&value];
        // One element is copied as quickly as it is pointed at.
        if tensor.count() <= 1 {
            return None;
        }
        let need = tensor.need?;
        let each = Element::each(&tensor.shape);
        let (mut view, mut element, mut last) = (None, each.clone(), tensor);
        for source in self.sources(value) {
            let Some(mut operands) =
                last.computation?
                    .operands(&element, Phase::Last, &tensor.shape)
            else {
                break;
            };
            (_, element, _) = operands.swap_remove(0);
            last = &self.tensors[&source];
            let runs_forwards = |(axis, &size)| size == 1 || element.offset.coefficient(axis) > 0;
            // Of a tensor that could be fused, only this part has to be computed.
            let is_in_memory = last.computation.is_none() || last.block != tensor.block;
            if element == each && last.count() == tensor.count() {
                view = Some(View {
                    source,
                    element: None,
                });
            } else if need == Need::Strided
                && is_in_memory
                && tensor.shape.iter().enumerate().all(runs_forwards)
            {
                view = Some(View {
                    source,
                    element: Some(element.clone()),
                });
            }
        }
        view
    }

    /// Makes the reads of a tensor reads of the view's source.
    pub(super) fn set_view(&mut self, value: Value<'c>, view: View<'c>) {
        for time in self.tensors[&value].reads.clone() {
            self.need_whole(view.source, Need::Plain, time);
        }
        self.tensor(value).view = Some(Box::new(view));
    }
}

//! Goes through the tape from a result back to the variable.
//!
//! The *adjoint* of a tensor is the derivative of the result by it. It is complete once all later
//! entries have passed theirs on.

use std::rc::Rc;

use toy_ast::operation::{BinaryOp, ReduceOp};

use super::tape::{Computed, Entry, Input, Tape, Tensor};
use crate::numbers::Primitive;
use crate::rules;
use crate::value::Value;

/// A `grad` whose function is running.
pub(crate) struct Recording {
    variable: Value<Tensor>,
    /// Its first entry. Whatever earlier ones made is constant to it.
    start: usize,
    /// The first entry after those of the variable's own tensors.
    body: usize,
}

impl Tape {
    /// Starts to record what becomes of a variable.
    pub(crate) fn watch(&mut self, variable: &mut Value<Tensor>) -> Computed<Recording> {
        self.depth += 1;
        let start = self.entries.len();
        // A new entry tells this use of a tensor from any other, such as in the next argument.
        *variable = variable.try_map(&mut |tensor| -> Computed {
            self.entries.push(Rc::new(Entry {
                primitive: Primitive::Reshape,
                inputs: vec![tensor.into()],
                values: Vec::new(),
            }));
            Ok(Tensor {
                array: tensor.array.clone(),
                entry: Some(self.entries.len() - 1),
            })
        })?;
        Ok(Recording {
            variable: variable.clone(),
            start,
            body: self.entries.len(),
        })
    }

    /// Ends a recording, and gives the derivative of a scalar by its variable.
    pub(crate) fn gradient(
        &mut self,
        result: &Tensor,
        recording: Recording,
    ) -> Computed<Value<Tensor>> {
        self.depth -= 1;
        let end = self.entries.len();
        let place = |entry: Option<usize>| entry?.checked_sub(recording.start);
        let mut adjoints = vec![None; end - recording.start];
        if let Some(place) = place(result.entry) {
            adjoints[place] = Some(Tensor::scalar(1.0));
        }
        for index in (recording.body..end).rev() {
            let Some(adjoint) = adjoints[index - recording.start].take() else {
                continue;
            };
            let entry = self.entries[index].clone();
            // The first operand comes last, and alone holds the adjoint, so an update can reuse it.
            for operand in (1..entry.inputs.len()).rev() {
                if let Some(place) = place(entry.inputs[operand].entry) {
                    self.pass_on(&entry, operand, adjoint.clone(), &mut adjoints[place])?;
                }
            }
            if let Some(place) = place(entry.inputs[0].entry) {
                self.pass_on(&entry, 0, adjoint, &mut adjoints[place])?;
            }
        }
        if self.depth == 0 {
            self.entries.clear();
        }
        recording
            .variable
            .try_map(&mut |tensor| match place(tensor.entry)
                .and_then(|place| adjoints[place].take())
            {
                Some(adjoint) => Ok(adjoint),
                None => self.zeros(tensor.shape()),
            })
    }

    /// Adds an operand's share of an entry's adjoint to the `total` that the operand has so far.
    fn pass_on(
        &mut self,
        entry: &Entry,
        operand: usize,
        adjoint: Tensor,
        total: &mut Option<Tensor>,
    ) -> Computed<()> {
        let Input { shape, .. } = &entry.inputs[operand];
        if let Primitive::Read(selection) = &entry.primitive
            && let Some(sum) = total.take()
        {
            // Only the elements that were read need be touched.
            *total = Some(self.accumulate(sum, selection, adjoint)?);
        } else if let Some(share) = self.share(entry, operand, adjoint)? {
            let share = self.unbroadcast(share, shape)?;
            *total = Some(match total {
                Some(sum) => self.binary(BinaryOp::Add, sum, &share)?,
                None => share,
            });
        }
        Ok(())
    }

    /// Sums over the axes along which an operand of this shape was stretched.
    fn unbroadcast(&mut self, mut share: Tensor, shape: &[usize]) -> Computed {
        let rank = share.shape().len();
        for axis in 0..rank {
            let own = shape.iter().nth_back(rank - 1 - axis).unwrap_or(&1);
            if *own != share.shape()[axis] {
                let summed = rules::reduced(share.shape(), Some(axis), true);
                let sum = Primitive::Reduce(ReduceOp::Sum, Some(axis));
                share = self.apply(sum, vec![share], &summed)?;
            }
        }
        self.reshape(&share, shape)
    }
}

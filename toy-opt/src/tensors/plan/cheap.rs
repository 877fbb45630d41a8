//! The tensors that are cheaper to compute in each nest that uses them than to store.
//!
//! ```text
//! centred = x - mean(x, 0)                Stored, this would be written once and read twice. Made again, it is
//! variance = mean(centred * centred, 0)   two reads of `x`, which is in memory anyway, and a subtraction for each.
//! y = centred / sqrt(variance)
//! ```

use super::{Plan, decide::Uses};
use crate::tensors::{computation::Computation, fusion::Work};
use std::iter;
use toy_emit::arith;
use toy_mlir::Value;

/// The elements in a tensor that does not stay in the first-level cache.
const LEAST_ELEMENTS: usize = 1 << 12;
/// A comparison and the choice of 0 or 1 are two.
const MOST_OPERATIONS: usize = 2;

impl<'c> Plan<'c, '_> {
    pub(super) fn is_cheap(&self, value: Value<'c>, uses: &Uses<'c>) -> bool {
        self.whole_operands(value).is_some_and(|operands| {
            let suits = |&operand: &Value<'c>| {
                self.is_stored_anyway(operand) && !self.is_claimed_before(operand, uses)
            };
            operands.iter().all(suits)
        })
    }

    /// The operands that are not broadcast, if the tensor takes next to no arithmetic and there is at most one such. So
    /// no nest would load more than it does from the stored tensor.
    fn whole_operands(&self, value: Value<'c>) -> Option<Vec<Value<'c>>> {
        let tensor = &self.tensors[&value];
        let computation @ Computation::Structured(op) = tensor.computation? else {
            return None;
        };
        let is_quick = computation.work() == Work::Map
            && op.payload.len() <= MOST_OPERATIONS
            && op.payload.iter().all(|&op| arith::is_quick(op));
        if !is_quick || tensor.count() < LEAST_ELEMENTS {
            return None;
        }
        let mut whole = computation.inputs();
        whole.retain(|input| self.tensors[input].count() >= tensor.count());
        whole.dedup();
        (whole.len() <= 1).then_some(whole)
    }

    /// Whether a tensor is likely to be in memory whether or not one of its users is, and is read in its own order.
    fn is_stored_anyway(&self, value: Value<'c>) -> bool {
        let Some(computation) = self.tensors[&value].computation else {
            return true;
        };
        if let Computation::Reshape(source) = computation {
            return self.tensors[source].computation.is_none();
        }
        matches!(computation.work(), Work::Map | Work::Reduce)
            && value.users().len() > 1
            && self.whole_operands(value).is_none()
    }

    /// Whether a statement would like to overwrite a tensor before the last of these uses.
    fn is_claimed_before(&self, value: Value<'c>, uses: &Uses<'c>) -> bool {
        let last = uses
            .iter()
            .map(|(usage, _)| self.nests[usage.nest.0].time)
            .max();
        let sources = iter::once(value).chain(self.sources(value));
        let mut claims = sources.filter_map(|source| self.tensors[&source].claim);
        claims.any(|claim| Some(claim) < last)
    }
}

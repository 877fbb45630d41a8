//! What `--remarks` says of each tensor.

use super::{
    NestId, Plan,
    decide::{Uses, is_auxiliary, nests_of},
};
use crate::tensors::{computation::Computation, fusion::Reason};
use toy_mlir::{LocationExt, Value};

impl<'c> Plan<'c, '_> {
    pub(super) fn explain(
        &self,
        value: Value<'c>,
        computation: &Computation<'c>,
        verdict: Result<(), Reason>,
        uses: &Uses<'c>,
    ) {
        let is_of_interest = match computation {
            Computation::Uniform(_) | Computation::Empty(_) => false,
            Computation::Slice(..) => true,
            Computation::Structured(_) | Computation::Reshape(_) => {
                verdict.is_err() || !is_auxiliary(value, computation, uses)
            }
        };
        // An unused scalar is most often a subscript, which has been computed again as an `index`.
        let tensor = &self.tensors[&value];
        let is_spare_scalar = tensor.shape.is_empty() && uses.is_empty() && tensor.need.is_none();
        if is_of_interest
            && !is_spare_scalar
            && let Some(op) = value.definition()
        {
            self.ir.remark(op.location(), || {
                if verdict.is_ok() && self.tensors[&value].need.is_some() {
                    return "not copied: it is read where its elements are".to_owned();
                }
                self.describe(verdict, &nests_of(uses.iter().map(|(usage, _)| usage)))
            });
        }
    }

    /// `nests` are those that use the tensor.
    fn describe(&self, verdict: Result<(), Reason>, nests: &[NestId]) -> String {
        if let Err(reason) = verdict {
            return format!("stored: {reason}");
        }
        let &[nest] = nests else {
            return match nests.len() {
                0 => "not computed: nothing uses it".to_owned(),
                count => format!(
                    "fused into each of {count} nests, since that costs less than storing it"
                ),
            };
        };
        let Some(result) = self.nest(nest).members.first() else {
            return "computed straight into the buffer where it is wanted".to_owned();
        };
        match result.location.position() {
            Some(position) => format!("fused into the nest of line {}", position.line),
            None => "fused into the nest that uses it".to_owned(),
        }
    }
}

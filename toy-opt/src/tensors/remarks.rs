//! What `--remarks` says of each tensor.

use super::{
    fusion::Reason,
    plan::{NestId, Plan},
};
use toy_mlir::LocationExt;

impl Plan<'_, '_> {
    /// `nests` are those that use the tensor.
    pub(super) fn describe(&self, verdict: Result<(), Reason>, nests: &[NestId]) -> String {
        if let Err(reason) = verdict {
            return format!("stored: {reason}");
        }
        let &[nest] = nests else {
            return match nests.len() {
                0 => "not computed: nothing uses it".to_owned(),
                count => format!("fused into each of {count} nests, since that costs nothing"),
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

// Canonicalisation patterns in DRR, TableGen's declarative rewrite rules. `mlir-tblgen` turns each
// into a C++ class, which joins the patterns of `patterns.rs`.

include "mlir/IR/PatternBase.td"
include "toy.td"

// Outside a function, MLIR lets operations form a cycle. A rule that starts at the head of a chain
// cannot go round one for ever.
def NotFromReshape : Constraint<CPred<"!$0.getDefiningOp<::toy::ReshapeOp>()">>;

// `reshape(reshape(x))` is `reshape(x)`.
def ReshapeOfReshape : Pat<(Toy_ReshapeOp:$outer (Toy_ReshapeOp $x)),
                           (Toy_ReshapeOp $x, (location $outer)),
                           [(NotFromReshape $x)]>;

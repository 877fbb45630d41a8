// Canonicalisation patterns in DRR, TableGen's declarative rewrite rules. `mlir-tblgen` turns each
// into a C++ class, which joins the patterns of `patterns.rs`.

include "mlir/IR/PatternBase.td"
include "toy.td"

// `reshape(reshape(x))` is `reshape(x)`.
def ReshapeOfReshape : Pat<(Toy_ReshapeOp:$outer (Toy_ReshapeOp $x)),
                           (Toy_ReshapeOp $x, (location $outer))>;

// Computes the matrix that a program prints one row at a time, with all that leads to it in the same loop.
!op = !transform.any_op

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !op {transform.readonly}) {
    %main = transform.structured.match ops{["func.func"]} in %module : (!op) -> !op

    // Fusion stops at a reshape, such as that from <3> to <3, 1>. These patterns remove it.
    transform.apply_patterns to %main {
      transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes
      transform.apply_patterns.canonicalization
    } : !op

    %print = transform.structured.match ops{["toy.print"]} in %main : (!op) -> !op
    %last = transform.get_producer_of_operand %print[0] : (!op) -> !op
    %row, %loop = transform.structured.fuse %last tile_sizes [1, 0] : (!op) -> (!op, !op)

    // Make each temporary as small as a row, and compute what two operations share only once.
    transform.apply_patterns to %main {
      transform.apply_patterns.tensor.fold_tensor_empty
      transform.apply_patterns.canonicalization
    } {apply_cse} : !op
    transform.yield
  }
}

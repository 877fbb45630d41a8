// Computes each matrix product in blocks of 6 rows by 16 columns, which stay in vector registers.
// The numbers of rows and of columns must be multiples of those.
!op = !transform.any_op

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !op {transform.readonly}) {
    %product = transform.structured.match ops{["linalg.matmul"]} in %module : (!op) -> !op

    // Take 16 columns at a time, and copy those of the right-hand side to where they lie together.
    %panel, %columns = transform.structured.tile_using_for %product tile_sizes [0, 16, 0]
      : (!op) -> (!op, !op)
    %rhs = transform.get_operand %panel[1] : (!op) -> !transform.any_value
    %copy = transform.structured.promote_tensor %rhs : !transform.any_value

    // Take 6 rows at a time. The innermost loop adds a column times a row to the block.
    %step, %rows, %inner = transform.structured.tile_using_for %panel tile_sizes [6, 0, 1]
      : (!op) -> (!op, !op, !op)
    transform.structured.vectorize %step {create_named_contraction} : !op

    %function = transform.get_parent_op %columns {isolated_from_above, deduplicate} : (!op) -> !op
    transform.apply_patterns to %function {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = outerproduct
      transform.apply_patterns.tensor.fold_tensor_subset_ops_into_vector_transfers
      transform.apply_patterns.canonicalization
    } {apply_cse} : !op

    // Read the block before that loop, and write it afterwards.
    transform.loop.hoist_loop_invariant_subsets %inner : !op
    transform.yield
  }
}

//! The toy dialect, its generation from the syntax tree, and its passes.

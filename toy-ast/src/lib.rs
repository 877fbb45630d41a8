//! Toy's front end: tokens, grammar, syntax tree, checks and diagnostics.

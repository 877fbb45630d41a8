//! Run-time support for compiled Toy programs.

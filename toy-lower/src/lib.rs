//! From the toy dialect to loops, LLVM IR and machine code.

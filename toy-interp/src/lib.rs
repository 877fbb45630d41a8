//! Toy's executable definition: an interpreter on ndarray.

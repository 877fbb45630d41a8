//! Gradients, by a method that the compiler does not use.
//!
//! The compiler transforms a function before it runs. Here the function simply runs, while a `tape`
//! records each primitive that it applies to its variable. Calls, branches and loops leave no trace there.
//! Going `backward` through the tape applies the `derivatives` of the primitives, which are made of
//! primitives too. So an outer `grad` records them in its turn.
//!
//! A tape can follow any loop. `dependence` refuses those that the language does.

mod backward;
pub(crate) mod dependence;
mod derivatives;
mod flow;
pub(crate) mod tape;

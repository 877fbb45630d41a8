//! Calls two Toy libraries, which `build.rs` compiles.

// A reference to an array is a pointer to its elements, and has the size in its type.
// SAFETY: these are the shapes in the Toy files, and `&mut` keeps a result apart from the inputs.
unsafe extern "C" {
    safe fn dense(x: &[f64; 3], weights: &[[f64; 2]; 3], result: &mut [f64; 2]);
    safe fn softmax(scores: &[f64; 2], result: &mut [f64; 2]);
}

fn main() {
    let weights = [[1.0, 0.0], [0.5, 1.0], [0.0, 0.5]];
    let (mut scores, mut chances) = ([0.0; 2], [0.0; 2]);
    dense(&[1.0, 2.0, 3.0], &weights, &mut scores);
    softmax(&scores, &mut chances);
    println!("scores {scores:?}");
    println!("chances {chances:.4?}");
}

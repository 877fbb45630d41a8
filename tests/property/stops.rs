//! Reads the error with which a program stops at a bad index, bound or seed.

use std::process::Output;

/// The error's line, code and title, if it is of that kind. The interpreter and compiled code lay these out
/// differently, and may spell a number differently.
pub(crate) fn stop(output: &Output) -> Option<String> {
    let errors = String::from_utf8_lossy(&output.stderr);
    let (_, error) = errors.lines().next()?.split_once("error")?;
    let is_of_that_kind = error.starts_with("[E0067]") || error.starts_with("[E0072]");
    if output.status.code() != Some(1) || !is_of_that_kind {
        return None;
    }
    let (_, place) = errors.split_once("case.toy:")?;
    let (line, _) = place.split_once(':')?;
    let words = error.split(' ').map(|word| match word.parse::<f64>() {
        Ok(number) => format!("{:?}", number + 0.0),
        Err(_) => word.into(),
    });
    Some(format!(
        "line {line}: {}",
        words.collect::<Vec<_>>().join(" ")
    ))
}

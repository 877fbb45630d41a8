//! Reads a count, a size or an axis from its digits. As floats, 2^53 + 1 would pass for 2^53, and
//! `2.0000000000000001` for 2.

/// The exact value of a well-formed number such as `12`, `12.0` or `1.2e1`, unless it has a
/// fraction. It saturates.
pub(super) fn whole_number(text: &str) -> Option<usize> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    // A float holds any exponent that matters exactly, and has room for the others.
    let exponent = exponent.parse::<f64>().ok()? as i64;

    // The value is `significant` times 10 to the power of `zeros`.
    let digits = [whole, fraction].concat();
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Some(0);
    }
    let zeros = exponent.saturating_add(whole.len() as i64 - significant.len() as i64);
    if zeros < 0 {
        return None;
    }
    let scale = 10usize.saturating_pow(zeros.try_into().unwrap_or(u32::MAX));
    Some(scale.saturating_mul(significant.parse().unwrap_or(usize::MAX)))
}

//! Floats of 16 bits, and the conversions that LLVM calls where the processor has no instruction.
//!
//! Such a float travels in the low bits of a floating-point register, so here it is an `f32`'s low bits.

exports! {
    "__extendhfsf2" => fn(x: f32) -> f32 { F16.widen(x.to_bits() as u16) }
    "__extendhfdf2" => fn(x: f32) -> f64 { F16.widen(x.to_bits() as u16).into() }
    "__truncsfhf2" => fn(x: f32) -> f32 { in_register(F16.narrow(x.into())) }
    "__truncdfhf2" => fn(x: f64) -> f32 { in_register(F16.narrow(x)) }
    "__truncsfbf2" => fn(x: f32) -> f32 { in_register(BF16.narrow(x.into())) }
    "__truncdfbf2" => fn(x: f64) -> f32 { in_register(BF16.narrow(x)) }
}

const SIGN: u16 = 1 << 15;

/// How the 15 bits after the sign divide between the exponent and the fraction.
#[derive(Clone, Copy)]
pub(super) struct Format {
    fraction_bits: u32,
}

pub(super) const F16: Format = Format { fraction_bits: 10 };
pub(super) const BF16: Format = Format { fraction_bits: 7 };

fn in_register(bits: u16) -> f32 {
    f32::from_bits(bits.into())
}

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

impl Format {
    fn infinity(self) -> u16 {
        !SIGN >> self.fraction_bits << self.fraction_bits
    }

    /// The exponent of the smallest normal number.
    fn least_exponent(self) -> i32 {
        2 - (1 << (14 - self.fraction_bits))
    }

    /// The same number, exactly.
    pub(super) fn widen(self, bits: u16) -> f32 {
        let magnitude = bits & !SIGN;
        let value = if magnitude > self.infinity() {
            f32::NAN
        } else if magnitude == self.infinity() {
            f32::INFINITY
        } else {
            // Subnormal numbers are as far apart as the smallest normal ones.
            let doublings = (magnitude >> self.fraction_bits).saturating_sub(1);
            let units = magnitude - (doublings << self.fraction_bits);
            let unit = self.least_exponent() + i32::from(doublings) - self.fraction_bits as i32;
            (f64::from(units) * power_of_two(unit)) as f32
        };
        f32::from_bits(value.abs().to_bits() | u32::from(bits & SIGN) << 16)
    }

    /// The nearest number; of two, the one whose last bit is zero.
    fn narrow(self, x: f64) -> u16 {
        let sign = if x.is_sign_negative() { SIGN } else { 0 };
        if x.is_nan() {
            return sign | self.infinity() | 1 << (self.fraction_bits - 1);
        }
        let bits = x.abs().to_bits();
        let exponent = (bits >> 52) as i32 - 1023;
        let significand = bits & ((1 << 52) - 1) | 1 << 52;

        let doublings = (exponent - self.least_exponent()).max(0) as u64;
        let shortfall = (self.least_exponent() - exponent).max(0) as u32;
        let dropped = (52 - self.fraction_bits + shortfall).min(63);
        let is_odd = significand >> dropped & 1;
        let units = (significand + (1 << (dropped - 1)) - 1 + is_odd) >> dropped;
        // A fraction that rounds up to a power of two carries into the exponent.
        let magnitude = (doublings << self.fraction_bits) + units;
        sign | magnitude.min(self.infinity().into()) as u16
    }
}

#[test]
fn every_number_comes_back_and_ties_go_to_even() {
    for format in [F16, BF16] {
        for bits in 0..format.infinity() {
            let [low, high] = [bits, bits + 1].map(|bits| f64::from(format.widen(bits)));
            assert_eq!(format.narrow(low), bits);
            assert_eq!(format.narrow(-low), bits | SIGN);
            if high.is_finite() {
                let middle = low.midpoint(high);
                assert_eq!(format.narrow(middle), bits + bits % 2);
                assert_eq!(format.narrow(middle.next_down()), bits);
                assert_eq!(format.narrow(middle.next_up()), bits + 1);
            }
        }
        assert_eq!(format.narrow(f64::MAX), format.infinity());
        assert_eq!(format.narrow(f64::INFINITY), format.infinity());
        assert!(format.widen(format.narrow(f64::NAN)).is_nan());
    }
    assert_eq!(F16.widen(0x7bff), 65504.0);
    assert_eq!([65519.0, 65520.0].map(|x| F16.narrow(x)), [0x7bff, 0x7c00]);
    assert_eq!(BF16.widen(0x0001).to_bits(), 0x0001_0000);
}

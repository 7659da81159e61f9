//! Base-2 logarithms and powers that, unlike the platform's, are the same on every machine.
//!
//! A float's bits are nearly its logarithm: the exponent, plus the mantissa as a linear term.

/// How far the logarithm bows above that line, between two powers of two.
const BOW: f64 = 0.345;

const ONE: i64 = 1f64.to_bits() as i64;
const MANTISSA: f64 = (1u64 << 52) as f64;

/// Good to 0.09, and quick.
#[inline(always)]
pub(super) fn rough_log(value: f32) -> f32 {
    (value.to_bits() as i32 - 1f32.to_bits() as i32) as f32 / (1 << 23) as f32
}

/// Good to 0.01.
#[inline]
pub(super) fn log(value: f64) -> f64 {
    let line = (value.to_bits() as i64 - ONE) as f64 / MANTISSA;
    let part = (value.to_bits() % (1 << 52)) as f64 / MANTISSA;
    line + BOW * part * (1.0 - part)
}

/// Two to the power of `exponent`, which must be within 1,000 of 0. Good to 1%.
pub(super) fn power(exponent: f64) -> f64 {
    let part = exponent - exponent.floor();
    let line = exponent - BOW * part * (1.0 - part);
    f64::from_bits((ONE + (line * MANTISSA) as i64) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_are_as_good_as_they_say() {
        for exponent in (-4000..4000).map(|step| f64::from(step) / 37.0) {
            let value = exponent.exp2();
            assert!((f64::from(rough_log(value as f32)) - exponent).abs() < 0.09);
            assert!((log(value) - exponent).abs() < 0.01);
            assert!((power(exponent) / value - 1.0).abs() < 0.01);
        }
    }
}

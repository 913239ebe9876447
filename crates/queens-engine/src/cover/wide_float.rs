//! Positive numbers with the precision of `f64` and a far wider range. Factors kept within 10^75 of 1
//! miss proofs from size 32 on.

use std::ops::{Div, Mul};

/// The bits of an `f64` below its exponent.
const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
/// The exponent of 1, as it is stored.
const BIAS: i64 = f64::MAX_EXP as i64 - 1;

/// `mantissa` times 2 to the `power`. The mantissa is from 1 up to 2, except in a [`product`](Self::product).
#[derive(Clone, Copy)]
pub(super) struct WideFloat {
    mantissa: f64,
    pub power: i64,
}

impl WideFloat {
    pub const ONE: Self = Self { mantissa: 1.0, power: 0 };

    /// Exact. The number must be positive and normal.
    pub fn new(number: f64) -> Self {
        debug_assert!(number > 0.0 && number.is_normal());
        let bits = number.to_bits();
        let mantissa = f64::from_bits(bits & ((1 << FRACTION_BITS) - 1) | 1f64.to_bits());
        Self { mantissa, power: (bits >> FRACTION_BITS) as i64 - BIAS }
    }

    /// Quicker than two multiplications, since it leaves a mantissa of up to 8.
    #[inline]
    pub fn product([a, b, c]: [Self; 3]) -> Self {
        Self { mantissa: a.mantissa * b.mantissa * c.mantissa, power: a.power + b.power + c.power }
    }

    /// The number over 2 to the `power`: exact, unless its own power has to be raised to `least`.
    #[inline]
    pub fn over(self, power: i64, least: i64) -> f64 {
        let exponent = (self.power - power).max(least) + BIAS;
        self.mantissa * f64::from_bits((exponent as u64) << FRACTION_BITS)
    }

    /// log2 at the powers of 2, and a straight line between them. It is negative only below 1.
    pub fn log(self) -> f64 {
        self.power as f64 + (self.mantissa - 1.0)
    }

    fn shifted(self, by: i64) -> Self {
        Self { power: self.power + by, ..self }
    }
}

impl Mul for WideFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa).shifted(self.power + other.power)
    }
}

impl Div for WideFloat {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self::new(self.mantissa / other.mantissa).shifted(self.power - other.power)
    }
}

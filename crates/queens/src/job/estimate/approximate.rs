//! A figure with its margin of error.

/// A predicted figure.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Approximate {
    /// The best guess.
    pub value: f64,
    /// The truth is within this of `value` about 19 times in 20. It is infinite if the samples say
    /// nothing, as when none of them met a solution.
    pub margin: f64,
}

impl Approximate {
    pub(super) const UNKNOWN: Self = Self { value: 0.0, margin: f64::INFINITY };

    pub(super) fn exactly(value: f64) -> Self {
        Self { value, margin: 0.0 }
    }

    /// The mean of at least three samples.
    pub(crate) fn mean_of(samples: &[f64]) -> Self {
        let (count, freedom) = (samples.len() as f64, samples.len() as f64 - 1.0);
        let value = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|sample| (sample - value).powi(2)).sum::<f64>() / freedom;
        Self { value, margin: student(freedom) * (variance / count).sqrt() }
    }

    pub(super) fn times(self, factor: f64) -> Self {
        Self { value: factor * self.value, margin: factor * self.margin }
    }

    /// With a further doubt, given as a share of the value.
    pub(super) fn doubted(self, share: f64) -> Self {
        Self { margin: self.margin.hypot(share * self.value), ..self }
    }

    /// The margin as a share of the value. Samples that were all 0 say nothing.
    pub(super) fn doubt(self) -> f64 {
        if self.value > 0.0 { self.margin / self.value } else { f64::INFINITY }
    }
}

/// Student's t at 97.5%: to within a few hundredths from three degrees of freedom, and a tenth at two.
pub(super) fn student(freedom: f64) -> f64 {
    1.96 + 2.4 / freedom + 4.0 / freedom.powi(2)
}

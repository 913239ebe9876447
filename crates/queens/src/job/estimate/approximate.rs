//! A figure with its margin of error.

/// A predicted figure.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Approximate {
    /// The best guess.
    pub value: f64,
    /// The truth is within this of `value` about 19 times in 20.
    pub margin: f64,
}

impl Approximate {
    /// The mean of at least three samples.
    pub(super) fn mean_of(samples: &[f64]) -> Self {
        let (count, freedom) = (samples.len() as f64, samples.len() as f64 - 1.0);
        let value = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|sample| (sample - value).powi(2)).sum::<f64>() / freedom;
        // Student's t at 97.5%, to within a few hundredths.
        let spread = 1.96 + 2.4 / freedom + 4.0 / freedom.powi(2);
        Self { value, margin: spread * (variance / count).sqrt() }
    }
}

//! Ranks, samples and heat maps.

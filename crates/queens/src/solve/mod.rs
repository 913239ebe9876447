//! One solution, at any size.

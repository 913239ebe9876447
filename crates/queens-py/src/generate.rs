//! New maps, each with exactly one solution.

use pyo3::prelude::*;
use queens::rules::Generator;

use crate::arguments::{Object, named, optional, whole};
use crate::long_call;
use crate::map::Map;

#[pyfunction]
pub fn generate(
    size: &Object,
    count: &Object,
    seed: Option<&Object>,
    difficulty: Option<&str>,
    progress: Option<&Object>,
) -> PyResult<Vec<Map>> {
    let (py, size, count) = (size.py(), whole(size, "the size")?, whole(count, "count")?);
    let generator = optional(seed, "seed")?.into_iter().fold(Generator::new(), Generator::seed);
    let generator =
        difficulty.map(named).transpose()?.into_iter().fold(generator, Generator::difficulty);
    long_call::run_each(py, progress, count, |control, keep| {
        let mut maps = generator.control(control).maps(size)?.take(count);
        maps.try_for_each(|map| map.map(Map::from).map(&mut *keep))
    })
}

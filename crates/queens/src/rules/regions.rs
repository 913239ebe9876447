//! The coloured-region puzzle: a queen in each region of a map, and no two that touch.

use super::rule::{Family, ROOKS, Rule};
use crate::board::Clash;

pub(super) const REGIONS: Rule = Rule {
    families: &[Family {
        line: |at, _, map| map.and_then(|map| map.region(at)).expect("the square is on the map"),
        exact: true,
        clash: Clash::Region,
    }],
    leaps: Some((&[(1, -1), (1, 1)], Clash::Corner)),
    ..ROOKS
};

//! `queens check`.

use crate::outcome::Outcome;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> Outcome {
    anyhow::bail!("check is not built yet")
}

//! `queens trace`.

use crate::outcome::Outcome;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> Outcome {
    anyhow::bail!("trace is not built yet")
}

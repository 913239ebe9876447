//! `queens generate`.

use std::io::{self, BufWriter, Write};

use anyhow::Context;
use queens::hint::Difficulty;
use queens::rules::Generator;
use queens::text::write_map;

use crate::amounts::{parse_count, parse_seed};
use crate::outcome::{Outcome, Status};
use crate::progress::Bar;
use crate::signals::cancel_on_signal;

const EXAMPLES: &str = "Examples:
  queens generate 9 --seed 7 > map.txt
  queens solve map.txt --rules regions
  queens generate 8 --count 6 --difficulty easy | queens draw - --rules regions -o six.svg";

/// Print maps of regions that have exactly one solution
///
/// A map has a letter for each square, and an empty line after it. Its regions are connected. Play
/// it with --rules regions: a queen in each row, column and region, and no two touching.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number of rows, of columns and of regions
    #[arg(value_name = "N", value_parser = parse_size, allow_negative_numbers = true)]
    size: usize,
    /// How many maps to print
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = parse_count)]
    #[arg(allow_negative_numbers = true)]
    count: u64,
    /// The hardest step that a map needs: easy, medium or hard [default: any]
    #[arg(long, value_name = "D")]
    difficulty: Option<Difficulty>,
    /// Print the same maps for the same seed
    #[arg(long, value_name = "S", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
}

pub fn run(args: Args) -> Outcome {
    // Nobody knows how far the search for one map has got, so the bar goes by whole maps.
    let (bar, control) = (Bar::new(), queens::Control::new());
    cancel_on_signal(&control)?;
    let generator = args.seed.into_iter().fold(Generator::new().control(control), Generator::seed);
    let generator = args.difficulty.into_iter().fold(generator, Generator::difficulty);
    let mut out = BufWriter::new(io::stdout().lock());
    for (done, map) in (1..=args.count).zip(generator.maps(args.size)?) {
        write_map(&map?, &mut out).and_then(|()| out.flush()).context("cannot write the map")?;
        bar.show_share(done, args.count);
    }
    Ok(Status::Done)
}

fn parse_size(text: &str) -> Result<usize, String> {
    let most = Generator::MAX_SIZE;
    let size = text.parse().ok().filter(|size| (1..=most).contains(size));
    size.ok_or_else(|| format!("a map is generated at size 1, or at a size from 4 to {most}"))
}

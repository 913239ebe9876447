//! `queens estimate`.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Context;
use queens::job::{Approximate, Estimate, Estimator};
use queens::{Board, Counter, Kernel};
use serde_json::{Value, json};

use crate::amounts::{self, MemoryFlag, counted};
use crate::engine::parse_threads;
use crate::outcome::{Outcome, Status};
use crate::progress::Bar;
use crate::signals::cancel_on_signal;

const EXAMPLES: &str = "Examples:
  queens estimate 23
  queens estimate 27 --threads 8 --memory 16G --seconds 120";

/// Predict the result, the time and the memory of a count on this machine
///
/// The figures come from random samples. The truth is within each margin about 19 times in 20.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The size of the open board, from 1 to 32
    #[arg(value_name = "N", value_parser = parse_size, allow_negative_numbers = true)]
    size: usize,
    /// Print an object, with counts as decimal strings, times in seconds and memory in bytes
    #[arg(long)]
    json: bool,
    /// Sample for about so long [default: 4 up to size 23, 10 up to 25, then 30]
    #[arg(long, value_name = "S", value_parser = parse_seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,
    /// The threads of the count [default: one for each CPU that the process may use]
    #[arg(long, value_name = "T", value_parser = parse_threads, allow_negative_numbers = true)]
    threads: Option<usize>,
    /// The vector instructions: avx512, avx2, neon or portable; auto takes the widest on this CPU
    #[arg(long, value_name = "K", default_value_t)]
    kernel: Kernel,
    #[command(flatten)]
    memory: MemoryFlag,
}

pub fn run(args: Args) -> Outcome {
    let bar = Bar::new();
    cancel_on_signal(&bar.control())?;
    let counter = args.memory.apply(Counter::new()).kernel(args.kernel).control(bar.control());
    let estimator =
        Estimator::new().counter(args.threads.into_iter().fold(counter, Counter::threads));
    let estimator = args.seconds.into_iter().fold(estimator, Estimator::time);
    let estimate = estimator.estimate(&Board::new(args.size)?)?;
    drop(bar);
    let text = match args.json {
        true => object(args.size, &estimate).to_string(),
        false => table(args.size, &estimate),
    };
    writeln!(io::stdout(), "{text}").context("cannot write the estimate")?;
    Ok(Status::Done)
}

fn object(size: usize, estimate: &Estimate) -> Value {
    let Estimate { solutions, seconds, exact, .. } = estimate;
    json!({
        "size": size,
        "count": exact.unwrap_or(solutions.value as u128).to_string(),
        "count_margin": (solutions.margin.ceil() as u128).to_string(),
        "exact": exact.is_some(),
        "seconds": seconds.value,
        "seconds_margin": seconds.margin,
        "cpu_seconds": estimate.cpu_seconds.value,
        "threads": estimate.threads,
        "kernel": estimate.kernel.to_string(),
        "memory": estimate.memory,
        "least_memory": estimate.least_memory,
        "units": estimate.units,
        "timed_size": estimate.timed_size,
        "timed_units": estimate.timed_units,
    })
}

fn table(size: usize, estimate: &Estimate) -> String {
    let Estimate { solutions, seconds, threads, kernel, units, timed_size, timed_units, .. } =
        *estimate;
    let percent = |figure: Approximate| 100.0 * figure.margin / figure.value;
    let count = match estimate.exact {
        Some(count) => format!("{count} exactly"),
        None => format!("{:.3e} ± {:.1}%", solutions.value, percent(solutions).max(0.1)),
    };
    let (time, margin) = (amounts::time(seconds.value), percent(seconds));
    let (team, alone) = (counted(threads, "thread"), amounts::time(estimate.cpu_seconds.value));
    let [memory, least] = [estimate.memory, estimate.least_memory].map(amounts::bytes);
    let sample = match timed_size == size {
        true => format!("{timed_units} timed"),
        false => {
            format!("the time is scaled from {timed_units} of size {timed_size}; see --seconds")
        }
    };
    format!(
        "solutions  {count}\n\
         time       {time} ± {margin:.0}% on {team} with the {kernel} kernel\n\
         CPU time   {alone}\n\
         memory     at most {memory}; --memory can go down to {least}\n\
         units      {units} ({sample})"
    )
}

fn parse_size(text: &str) -> Result<usize, String> {
    let most = Board::MAX_SIZE_TO_ENUMERATE;
    let size = text.parse().ok().filter(|size| (1..=most).contains(size));
    size.ok_or_else(|| format!("an estimate takes a size from 1 to {most}"))
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.1);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("the time is a number of seconds, at least 0.1")
}

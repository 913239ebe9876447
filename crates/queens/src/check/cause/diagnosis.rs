//! Finding the mistakes that explain every answer, and choosing one if the answers allow it.

use super::evidence::Evidence;
use super::fit::Comparison;
use super::mistake::{Cause, KINDS, Mistake};

/// Sizes up to this prove nothing alone: many programs answer them by a special case, and almost
/// any mistake could give their few boards.
const TRIVIAL: usize = 3;
/// One count of at most this, for a size of at most this, is too easily hit by chance.
const SMALL: usize = 6;

/// The mistake that would have produced all of a program's answers, if just one would.
///
/// The answers come in the order of the calls, the right ones too. Right answers never get a cause.
/// Small sizes seldom tell mistakes apart, so after a wrong one, add the answers up to size 8.
///
/// ```
/// use queens::check::{Evidence, likely_cause};
///
/// // Stopping early gives one solution of size 4, and so does dropping the symmetric one.
/// let mut answers = vec![Evidence::count(4, 1)];
/// assert_eq!(likely_cause(&answers), None);
/// answers.push(Evidence::count(5, 2));
/// assert_eq!(likely_cause(&answers).map(|cause| cause.kind()), Some("unique-only"));
/// ```
pub fn likely_cause(answers: &[Evidence]) -> Option<Cause> {
    if let [only] = answers
        && !only.is_listing
        && only.size <= SMALL
        && only.len() <= SMALL as u128
    {
        return None;
    }
    // Anything may give an empty answer.
    let causes = causes(answers, |answer| is_telling(answer) && answer.given.len() > 0);
    causes.first().copied().filter(|_| causes.len() == 1)
}

/// Every known mistake that would have produced all of a program's answers, even where they are
/// too few or too empty to give a [`likely_cause`].
///
/// ```
/// use queens::check::{Evidence, possible_causes};
///
/// let always_0: Vec<Evidence> = (1..=8).map(|size| Evidence::count(size, 0)).collect();
/// let kinds: Vec<&str> = possible_causes(&always_0).iter().map(|cause| cause.kind()).collect();
/// assert_eq!(kinds, ["short-loop", "no-base-case"]);
/// ```
pub fn possible_causes(answers: &[Evidence]) -> Vec<Cause> {
    causes(answers, is_telling)
}

/// The mistakes that give an answer which `shows` them, and that no answer speaks against.
fn causes(answers: &[Evidence], shows: fn(&Comparison) -> bool) -> Vec<Cause> {
    let answers: Vec<Comparison> = answers.iter().map(Comparison::new).collect();
    if !answers.iter().any(shows) {
        return Vec::new();
    }
    let causes = KINDS.iter().filter_map(|kind| {
        let fitting = kind.forms.iter().filter(|(mistake, _)| explains(*mistake, &answers, shows));
        kind.cause(fitting.map(|&(_, words)| words))
    });
    causes.collect()
}

/// Whether an answer is wrong in a way that could show a mistake.
fn is_telling(answer: &Comparison) -> bool {
    answer.given.size > TRIVIAL && !answer.is_right()
}

fn explains(mistake: Mistake, answers: &[Comparison], shows: fn(&Comparison) -> bool) -> bool {
    let mut is_shown = false;
    for (index, answer) in answers.iter().enumerate() {
        match answer.fits(mistake, &answers[..index]) {
            Some(true) => is_shown |= shows(answer),
            Some(false) if answer.given.size > TRIVIAL || !answer.is_right() => return false,
            _ => {}
        }
    }
    is_shown
}

//! The library as the playground's page calls it: a request in JSON, and a reply in JSON.
//!
//! `web/page/replies.d.ts` gives the form of each. A square is its place in reading order, from 0, and
//! a number that may pass 2^53 is a string.

mod check;
mod count;
mod hint;
mod maps;
mod pictures;
mod position;
mod request;
mod solutions;

use queens::Control;
use queens::rules::Rules;
use request::{Reply, Request};
use serde_json::{Value, json};

/// Answers a request, with which `text` comes if it has a text or pixels to read.
pub fn answer(request: &str, text: &[u8], control: Control) -> Result<String, String> {
    let reply = Request::new(request, control).and_then(|request| reply(&request, text));
    reply.map(|reply| reply.to_string()).map_err(|failure| failure.to_string())
}

fn reply(request: &Request, text: &[u8]) -> Reply {
    match request.text("ask")? {
        "rules" => Ok(Rules::ALL.iter().map(describe).collect()),
        "view" => position::view(request),
        "survey" => position::survey(request),
        "heat" => position::heat(request),
        "hint" => hint::hint(request),
        "solve" => solutions::solve(request),
        "random" => solutions::random(request),
        "browse" => solutions::browse(request),
        "picture" => pictures::picture(request),
        "trace" => pictures::trace(request),
        "check" => check::check(request, text),
        "readMap" => maps::read(text),
        "readScreenshot" => maps::read_screenshot(request, text),
        "generate" => maps::generate(request),
        "plan" => count::plan(request),
        "count" => count::count(request),
        "merge" => count::merge(request),
        other => Err(format!("{other:?} is no request").into()),
    }
}

fn describe(rules: &Rules) -> Value {
    json!([rules.to_string(), { "name": rules.title(), "idea": rules.summary() }])
}

#[cfg(target_family = "wasm")]
mod exports {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        /// The page and its workers each define this.
        #[wasm_bindgen(js_name = reportProgress)]
        fn report_progress(fraction: f64);
    }

    /// Throws the message of a refusal as a string.
    #[wasm_bindgen]
    pub fn answer(request: &str, text: &[u8]) -> Result<String, String> {
        let control = queens::Control::new().on_progress(|it| report_progress(it.fraction()));
        super::answer(request, text, control)
    }
}

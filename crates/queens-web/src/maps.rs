//! Maps of regions, read from text or from a screenshot, or generated.

use queens::Square;
use queens::rules::{Generator, Map, Rules};
use queens::screenshot::Screenshot;
use queens::text::Reader;
use serde_json::json;

use crate::request::{MAX_SIZE, Reply, Request, places};

/// Any queens and blocked squares that come with the map are part of its puzzle.
pub fn read(text: &[u8]) -> Reply {
    let mut puzzles = Reader::new().puzzles_under(Rules::Regions, text)?;
    let puzzle = puzzles.next().ok_or("the text holds no map")??;
    if puzzles.next().transpose()?.is_some() {
        return Err("the text holds several maps, and the page plays one".into());
    }
    let (mut reply, size) = (reply(puzzle.map().ok_or("the text holds no map")?)?, puzzle.size());
    if let Some(at) = puzzle.queens().find(|&at| puzzle.is_blocked(at)) {
        return Err(format!("the queen at {at} is on a blocked square").into());
    }
    reply["queens"] = places(puzzle.queens(), size).into();
    reply["blocked"] = places(puzzle.blocked(), size).into();
    reply["given"] = places(puzzle.queens().chain(puzzle.blocked()), size).into();
    Ok(reply)
}

/// The browser has decoded the picture. Its queens and crosses are a player's moves.
pub fn read_screenshot(request: &Request, rgba: &[u8]) -> Reply {
    let shot = Screenshot::from_pixels(rgba, request.number("width")?, request.number("height")?)?;
    let (mut reply, size) = (reply(&shot.map)?, shot.map.size());
    let hex = |[red, green, blue]: [u8; 3]| format!("{red:02x}{green:02x}{blue:02x}");
    reply["colours"] = shot.colours.into_iter().map(hex).collect();
    reply["queens"] = places(shot.moves.queens, size).into();
    reply["blocked"] = places(shot.moves.crosses, size).into();
    Ok(reply)
}

pub fn generate(request: &Request) -> Reply {
    let mut generator = Generator::new().seed(request.number("seed")? as u64);
    if let Some(difficulty) = request.parsed("difficulty")? {
        generator = generator.difficulty(difficulty);
    }
    reply(&generator.generate(request.number("size")?)?)
}

fn reply(map: &Map) -> Reply {
    let size = map.size();
    if size > MAX_SIZE {
        return Err(format!("the map has size {size}, and the page takes up to {MAX_SIZE}").into());
    }
    let regions: Vec<_> = Square::all(size).map(|square| map.region(square)).collect();
    Ok(json!({ "size": size, "map": regions }))
}

//! Pictures of random games are read rightly or refused, and nearly all the ordinary ones are read.

mod files;
mod paint;

use queens::Square;
use queens::screenshot::{Screenshot, ScreenshotError, colour_name};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use paint::{Bitmap, Game, Style};

type Reading = Result<Screenshot, ScreenshotError>;

fn random_game(seed: u64) -> (Game, Style, Pcg64Mcg) {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let game = Game::random(random.random_range(5..=12), &mut random);
    let style = Style::random(&game, &mut random);
    (game, style, random)
}

fn read(bitmap: &Bitmap) -> Reading {
    Screenshot::from_pixels(&bitmap.rgba(), bitmap.width, bitmap.height)
}

fn shows(screenshot: &Screenshot, game: &Game) -> bool {
    let (map, size) = (&screenshot.map, screenshot.map.size());
    let regions = (0..size * size).map(|at| map.region((at / size, at % size)).unwrap());
    regions.eq(game.regions.iter().copied()) && screenshot.moves == game.moves
}

/// How many of the pictures are read, once `treat` has had them. None may be misread.
fn tally(count: u64, treat: impl Fn(&Game, Style, &mut Pcg64Mcg) -> Reading) -> usize {
    let is_read = |&seed: &u64| {
        let (game, style, mut random) = random_game(seed);
        let reading = treat(&game, style, &mut random).inspect_err(|it| println!("{seed}: {it}"));
        reading.inspect(|it| assert!(shows(it, &game), "seed {seed} is misread: {it:?}")).is_ok()
    };
    (0..count).filter(is_read).count()
}

fn ordinary(game: &Game, style: Style, random: &mut Pcg64Mcg) -> Reading {
    let bitmap = style.paint(game).scaled(random.random_range(0.75..1.3));
    match random.random_bool(0.6) {
        true => Screenshot::from_bytes(&bitmap.jpeg(random.random_range(65..=95), &[])),
        false => read(&bitmap),
    }
}

fn ruined(game: &Game, style: Style, random: &mut Pcg64Mcg) -> Reading {
    let bitmap = style.paint(game).scaled(random.random_range(0.2..0.8));
    Screenshot::from_bytes(&bitmap.jpeg(random.random_range(10..70), &[]))
}

/// Up to two squares are cut from one side or from two, though never just along a line.
fn cut(game: &Game, mut style: Style, random: &mut Pcg64Mcg) -> Reading {
    for _ in 0..2 {
        let depth = random.random_range(0.2..0.7) + f32::from(random.random_range(0..2u8));
        style.margins[random.random_range(0..4)] = -depth;
    }
    read(&style.paint(game))
}

fn alike(game: &Game, mut style: Style, random: &mut Pcg64Mcg) -> Reading {
    style.colours[1] =
        style.colours[0].map(|it| it.saturating_add_signed(random.random_range(-12..=12)));
    ordinary(game, style, random)
}

fn hovered(game: &Game, mut style: Style, random: &mut Pcg64Mcg) -> Reading {
    style.hovered =
        Some(Square::new(random.random_range(0..game.size), random.random_range(0..game.size)));
    read(&style.paint(game))
}

#[test]
fn at_least_98_in_100_ordinary_pictures_are_read() {
    let read = tally(200, ordinary);
    assert!(read >= 196, "{read} of 200");
}

#[test]
fn pictures_that_leave_a_doubt_are_never_misread() {
    for treat in [ruined, alike] {
        let read = tally(60, treat);
        assert!((1..60).contains(&read), "{read} of 60");
    }
    assert_eq!(tally(60, cut), 0);
}

#[test]
fn the_square_under_the_pointer_keeps_its_region() {
    let read = tally(40, hovered);
    assert!(read >= 34, "{read} of 40");
}

#[test]
fn a_faint_cross_is_seen() {
    let (mut game, mut style, _) = random_game(1);
    (game.moves, style.margins) = (Default::default(), [0.0; 4]);
    let bare = style.paint(&game);
    let colour = |x: f32, y: f32| {
        let [u, v] = [x, y].map(|at| (at / style.pitch - 1.5).abs());
        let is_cross = u.max(v) < 0.2 && (u - v).abs() < 0.04;
        bare.pixels[y as usize * bare.width + x as usize].map(|it| it - 12 * u8::from(is_cross))
    };
    game.moves.crosses.push(Square::new(1, 1));
    assert!(shows(&read(&Bitmap::new(bare.width, bare.height, colour)).unwrap(), &game));
}

#[test]
fn a_refusal_says_what_was_seen() {
    let (mut game, mut style, _) = random_game(1);
    game.moves = Default::default();
    style.margins = [1.0; 4];
    let (size, whole) = (game.size, style.paint(&game));
    let refusal = |bitmap: Bitmap| read(&bitmap).unwrap_err().to_string();
    let pixel = |x: f32, y: f32| whole.pixels[y as usize * whole.width + x as usize % whole.width];
    assert!(
        refusal(Bitmap::new(30, 20, |_, _| [9; 3]))
            .contains("no grid of squares was found in this picture of 30×20")
    );
    assert!(refusal(Bitmap::new(2 * whole.width, whole.height, pixel)).contains("2 grids"));
    let short = Bitmap::new(whole.width, whole.height - (2.0 * style.pitch) as usize, pixel);
    assert!(refusal(short).contains(&format!("{} rows and {size} columns", size - 1)));
    let daubed = |is_daub: fn(f32, f32) -> bool| {
        let colour = |x, y| {
            if is_daub(x / style.pitch - 2.0, y / style.pitch - 3.0) {
                [255, 0, 255]
            } else {
                pixel(x, y)
            }
        };
        refusal(Bitmap::new(whole.width, whole.height, colour))
    };
    let stripes = |u: f32, v: f32| u.min(v) > 0.0 && u.max(v) < 1.0 && (u + v) % 0.3 < 0.15;
    assert!(daubed(stripes).contains("the square at row 3, column 2 is not of one colour"));
    let pointer = |u: f32, v: f32| u > 0.5 && v < 0.85 && u - 0.5 < v - 0.5;
    assert!(daubed(pointer).contains("the mark at row 3, column 2 is not clearly"));
    let letter = |u: f32, v: f32| (0.06..0.09).contains(&(u - 0.5).hypot(v - 0.5));
    assert!(daubed(letter).contains("the mark at row 3, column 2 is not clearly"));
    style.colours[1] = style.colours[0];
    assert!(
        refusal(style.paint(&game))
            .contains(&format!("needs {size} colours, but it has {}", size - 1))
    );
}

#[test]
fn regions_are_named_by_label_and_colour() {
    let (game, style, _) = random_game(2);
    let screenshot = read(&style.paint(&game)).unwrap();
    assert_eq!(screenshot.colours, style.colours[..game.size]);
    let name = screenshot.region_names().nth(1).unwrap();
    assert_eq!(name, format!("region B ({})", colour_name(style.colours[1])));
    let colours = [
        [255, 123, 96],
        [255, 201, 146],
        [230, 243, 136],
        [179, 223, 160],
        [150, 190, 255],
        [223; 3],
    ];
    assert_eq!(colours.map(colour_name), ["red", "orange", "yellow", "green", "blue", "grey"]);
}

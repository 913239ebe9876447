//! Paints random games as the apps do, and then treats the picture as phones and messengers do.

use queens::Square;
use queens::hint::Moves;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

/// Pastel, vivid, and muted for dark mode.
const PALETTES: [[u32; 12]; 3] = [
    [
        0xbba3e2, 0xffc992, 0x96beff, 0xb3dfa0, 0xdfdfdf, 0xff7b60, 0xe6f388, 0xb9b29e, 0xdfa0bf,
        0xa3d2d8, 0x62efea, 0xff93f3,
    ],
    [
        0x8b5cf6, 0xfb923c, 0x3b82f6, 0xfde047, 0x10b981, 0x9ca3af, 0xe0324c, 0xa66a3f, 0xec6cb0,
        0x22d3ee, 0x84cc16, 0xf5f5f5,
    ],
    [
        0x5a4682, 0x8c5f32, 0x32558c, 0x416e37, 0x5a5a5a, 0x963728, 0x78822d, 0x3c3228, 0x874164,
        0x2d6e73, 0x232350, 0x14371e,
    ],
];

#[derive(Clone, Debug)]
pub struct Game {
    pub size: usize,
    /// In reading order, and numbered so.
    pub regions: Vec<usize>,
    pub moves: Moves,
}

impl Game {
    /// Regions grow from random squares. In some games they start from two, and so fall in pieces.
    pub fn random(size: usize, random: &mut Pcg64Mcg) -> Self {
        let (mut owners, mut places) = (vec![None; size * size], Vec::from_iter(0..size * size));
        places.shuffle(random);
        let seeds = size + if random.random_bool(0.3) { size / 2 } else { 0 };
        (0..seeds).for_each(|seed| owners[places[seed]] = Some(seed % size));
        while owners.contains(&None) {
            let (along, across) = (random.random_range(0..size - 1), random.random_range(0..size));
            let (a, step) = if random.random() {
                (along * size + across, size)
            } else {
                (across * size + along, 1)
            };
            (owners[a], owners[a + step]) =
                (owners[a].or(owners[a + step]), owners[a + step].or(owners[a]));
        }
        let mut order = owners.clone();
        order.sort_by_key(|owner| owners.iter().position(|it| it == owner));
        order.dedup();
        let regions = owners.iter().map(|owner| order.iter().position(|it| it == owner).unwrap());
        let (mut moves, crossed) =
            (Moves::default(), [0.0, 0.1, 0.5, 1.0][random.random_range(0..4)]);
        let queens = &places[..if crossed > 0.0 { random.random_range(0..=size) } else { 0 }];
        for (place, square) in (0..size * size).map(|at| (at, Square::new(at / size, at % size))) {
            if queens.contains(&place) {
                moves.queens.push(square);
            } else if random.random_bool(crossed) {
                moves.crosses.push(square);
            }
        }
        Self { size, regions: regions.collect(), moves }
    }
}

/// Widths and sizes are shares of the pitch, which is in pixels.
#[derive(Clone, Debug)]
pub struct Style {
    pub pitch: f32,
    pub colours: Vec<[u8; 3]>,
    page: [u8; 3],
    ink: [u8; 3],
    /// The width and the opacity of the lines inside a region, and the width of those round it.
    thin: (f32, f32),
    thick: f32,
    crown: f32,
    cross: f32,
    /// Left, top, right and bottom, in squares. One that is negative cuts into the board.
    pub margins: [f32; 4],
    pub hovered: Option<Square>,
}

impl Style {
    pub fn random(game: &Game, random: &mut Pcg64Mcg) -> Self {
        let palette = random.random_range(0..PALETTES.len());
        let mut colours =
            PALETTES[palette].map(|it| [16, 8, 0].map(|shift| (it >> shift) as u8)).to_vec();
        colours.shuffle(random);
        let ink = if palette == 2 { [235; 3] } else { [random.random_range(0..40); 3] };
        let (size, thin) = (game.size as f32, random.random_range(0.025..0.06));
        let margins = match random.random_range(0..3) {
            0 => [random.random_range(0.0..0.1); 4],
            1 => [(); 4].map(|()| random.random_range(0.1..2.0)),
            _ => [0.3, 0.4 * size, 0.3, 0.8 * size],
        };
        Self {
            pitch: random.random_range(36.0..56.0),
            colours,
            page: if palette == 2 || random.random_bool(0.3) {
                [27, 31, 35]
            } else {
                [244, 242, 238]
            },
            ink,
            thin: (thin, [0.3, 1.0][random.random_range(0..2)]),
            thick: if random.random_bool(0.3) { thin } else { random.random_range(0.07..0.14) },
            crown: random.random_range(0.22..0.32),
            cross: random.random_range(0.1..0.25),
            margins,
            hovered: None,
        }
    }

    /// The colour at a point, in squares from the board's top left corner.
    fn colour(&self, game: &Game, marks: &[u8], [x, y]: [f32; 2]) -> [u8; 3] {
        let (size, side) = (game.size, game.size as f32);
        let outside = (-x).max(-y).max(x - side).max(y - side);
        if outside >= 0.0 {
            // Buttons and lines of text stand above and below the board.
            let is_print =
                (-y).max(y - side) > 1.0 && y.rem_euclid(1.3) < 0.4 && x.rem_euclid(0.37) < 0.22;
            return if outside < self.thick / 2.0 {
                self.ink
            } else if is_print {
                [128; 3]
            } else {
                self.page
            };
        }
        let (row, column, [u, v]) = (y as usize, x as usize, [x.fract() - 0.5, y.fract() - 0.5]);
        let region = |row: usize, column: usize| {
            (row.max(column) < size).then(|| game.regions[row * size + column])
        };
        let next = |line: usize, towards: f32| line.wrapping_add_signed(towards.signum() as isize);
        let is_border =
            |other, at: f32| 0.5 - at.abs() < self.thick / 2.0 && other != region(row, column);
        let ground = self.colours[game.regions[row * size + column]];
        match marks[row * size + column] {
            _ if is_border(region(row, next(column, u)), u)
                || is_border(region(next(row, v), column), v) =>
            {
                self.ink
            }
            _ if 0.5 - u.abs().max(v.abs()) < self.thin.0 / 2.0 => {
                mix(ground, self.ink, self.thin.1)
            }
            b'Q' if is_crown(u / self.crown, v / self.crown) => self.ink,
            b'X' if u.abs().max(v.abs()) < self.cross && (u.abs() - v.abs()).abs() < 0.035 => {
                self.ink
            }
            _ if self.hovered == Some(Square::new(row, column)) => mix(ground, [0; 3], 0.2),
            _ => ground,
        }
    }

    pub fn paint(&self, game: &Game) -> Bitmap {
        let mut marks = vec![b' '; game.regions.len()];
        for (squares, mark) in [(&game.moves.queens, b'Q'), (&game.moves.crosses, b'X')] {
            squares.iter().for_each(|at| marks[at.row * game.size + at.column] = mark);
        }
        let [left, top, right, bottom] = self.margins;
        let [width, height] =
            [left + right, top + bottom].map(|it| ((it + game.size as f32) * self.pitch) as usize);
        Bitmap::new(width, height, |x, y| {
            self.colour(game, &marks, [x / self.pitch - left, y / self.pitch - top])
        })
    }
}

/// Three points over a band, within 1 of the origin.
fn is_crown(u: f32, v: f32) -> bool {
    let top = -0.8 + 1.6 * u.abs().min(1.1 - u.abs());
    u.abs() < 1.0 && (top..0.8).contains(&v) && !(0.45..0.55).contains(&v)
}

fn mix(a: [u8; 3], b: [u8; 3], share: f32) -> [u8; 3] {
    [0, 1, 2].map(|at| (f32::from(a[at]) * (1.0 - share) + f32::from(b[at]) * share + 0.5) as u8)
}

pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Bitmap {
    /// Asks for the colour at the centre of each pixel.
    pub fn new(width: usize, height: usize, colour: impl Fn(f32, f32) -> [u8; 3]) -> Self {
        let points =
            (0..height).flat_map(|y| (0..width).map(move |x| (x as f32 + 0.5, y as f32 + 0.5)));
        Self { width, height, pixels: points.map(|(x, y)| colour(x, y)).collect() }
    }

    /// With bilinear filtering, which blurs the lines.
    pub fn scaled(&self, factor: f32) -> Self {
        let [width, height] = [self.width, self.height].map(|it| (it as f32 * factor) as usize);
        let at = |x: f32, y: f32| {
            self.pixels
                [(y as usize).min(self.height - 1) * self.width + (x as usize).min(self.width - 1)]
        };
        Self::new(width, height, |x, y| {
            let [x, y] = [x, y].map(|it| (it / factor - 0.5).max(0.0));
            let across = |y| mix(at(x, y), at(x + 1.0, y), x.fract());
            mix(across(y), across(y + 1.0), y.fract())
        })
    }

    pub fn rgba(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]).collect()
    }

    /// Below a quality of 90 the colours are kept at half the resolution. `exif` may be empty.
    pub fn jpeg(&self, quality: u8, exif: &[u8]) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut file, quality);
        if !exif.is_empty() {
            encoder.add_app_segment(1, exif).unwrap();
        }
        let (width, height) = (self.width as u16, self.height as u16);
        encoder
            .encode(self.pixels.as_flattened(), width, height, jpeg_encoder::ColorType::Rgb)
            .unwrap();
        file
    }
}

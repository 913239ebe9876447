//! Comparing and naming colours.

/// Red, green and blue.
pub(super) type Colour = [u8; 3];

pub(super) fn distance(a: Colour, b: Colour) -> f32 {
    let square = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    ((square(0) + square(1) + square(2)) as f32).sqrt()
}

/// The median of each channel, of at least one colour.
pub(super) fn median(colours: &[Colour]) -> Colour {
    [0, 1, 2].map(|channel| {
        let mut values: Vec<u8> = colours.iter().map(|colour| colour[channel]).collect();
        *values.select_nth_unstable(colours.len() / 2).1
    })
}

/// An everyday word for a colour, such as "green". Two regions may get the same word.
///
/// ```
/// assert_eq!(queens::screenshot::colour_name([187, 163, 226]), "purple");
/// ```
pub fn colour_name(colour: [u8; 3]) -> &'static str {
    let [red, green, blue] = colour.map(i32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let hue = match most - least {
        0..20 if most > 240 => return "white",
        0..20 if most < 50 => return "black",
        0..20 => return "grey",
        range if most == red => (360 + 60 * (green - blue) / range) % 360,
        range if most == green => 120 + 60 * (blue - red) / range,
        range => 240 + 60 * (red - green) / range,
    };
    match hue {
        15..50 if most < 200 => "brown",
        15..43 => "orange",
        43..75 => "yellow",
        75..165 => "green",
        165..195 => "turquoise",
        195..245 => "blue",
        245..300 => "purple",
        300..340 => "pink",
        _ if least > 150 => "pink",
        _ => "red",
    }
}

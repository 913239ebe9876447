//! The ways in which PNG and JPEG files store one picture, and files that are not whole.

use png::{BitDepth, ColorType};
use queens::screenshot::{Screenshot, ScreenshotError};

use super::paint::Bitmap;
use super::{random_game, shows};

fn png(size: [usize; 2], kind: (ColorType, BitDepth), palette: &[u8], data: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size[0] as u32, size[1] as u32);
    encoder.set_color(kind.0);
    encoder.set_depth(kind.1);
    encoder.set_compression(png::Compression::NoCompression);
    if !palette.is_empty() {
        encoder.set_palette(palette);
    }
    let mut writer = encoder.write_header().unwrap();
    if !data.is_empty() {
        writer.write_image_data(data).unwrap();
    }
    drop(writer);
    file
}

#[test]
fn every_kind_of_png_is_read() {
    let (game, mut style, _) = random_game(6);
    style.colours = (0..12).map(|region| [250 - 12 * region; 3]).collect();
    let bitmap = style.paint(&game);
    let greys: Vec<u8> = bitmap.pixels.iter().map(|pixel| pixel[1]).collect();
    let ramp: Vec<u8> = (0..=255).flat_map(|grey| [grey; 3]).collect();
    let each = |bytes: fn(u8) -> Vec<u8>| greys.iter().copied().flat_map(bytes).collect::<Vec<_>>();
    for (kind, palette, data) in [
        ((ColorType::Grayscale, BitDepth::Eight), &[][..], greys.clone()),
        ((ColorType::Indexed, BitDepth::Eight), &ramp, greys.clone()),
        ((ColorType::Rgb, BitDepth::Sixteen), &[], each(|grey| vec![grey; 6])),
        // Black that lets the white behind it through.
        ((ColorType::Rgba, BitDepth::Eight), &[], each(|grey| vec![0, 0, 0, !grey])),
    ] {
        let file = png([bitmap.width, bitmap.height], kind, palette, &data);
        assert!(shows(&Screenshot::from_bytes(&file).unwrap(), &game), "{kind:?}");
    }
}

#[test]
fn a_jpeg_is_read_the_way_up_that_viewers_show_it() {
    let (game, style, _) = random_game(4);
    let shown = style.paint(&game);
    let (width, height) = (shown.width as f32, shown.height as f32);
    for orientation in 1..=8 {
        // Where a stored pixel is shown, by the table of the Exif standard.
        let pixel = |x: f32, y: f32| {
            let (right, bottom) = ([width - x, width - y], [height - y, height - x]);
            let across = [x, right[0], right[0], x, y, right[1], right[1], y][orientation - 1];
            let down = [y, y, bottom[0], bottom[0], x, x, bottom[1], bottom[1]][orientation - 1];
            shown.pixels[down as usize * shown.width + across as usize]
        };
        let (across, down) =
            if orientation > 4 { (shown.height, shown.width) } else { (shown.width, shown.height) };
        let exif = [
            &b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..],
            &[orientation as u8],
            &[0; 6],
        ];
        let file = Bitmap::new(across, down, pixel).jpeg(95, &exif.concat());
        assert!(shows(&Screenshot::from_bytes(&file).unwrap(), &game), "{orientation}");
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    let (game, mut style, _) = random_game(5);
    style.margins = [0.1; 4];
    let bitmap = style.paint(&game);
    let kind = (ColorType::Rgba, BitDepth::Eight);
    for file in
        [png([bitmap.width, bitmap.height], kind, &[], &bitmap.rgba()), bitmap.jpeg(90, &[])]
    {
        for length in [0, 3, 4, 20, 200, file.len() / 2, file.len() * 9 / 10] {
            let reading = Screenshot::from_bytes(&file[..length]);
            assert!(matches!(reading, Err(ScreenshotError::Damaged(_))), "{length}: {reading:?}");
        }
    }
    for (bytes, width) in [(0, 0), (15, 2), (20, 2)] {
        let reading = Screenshot::from_pixels(&vec![0; bytes], width, width);
        assert!(matches!(reading, Err(ScreenshotError::Damaged(_))));
    }
}

#[test]
fn over_50_million_pixels_are_refused_by_the_header_alone() {
    let mut jpeg = Bitmap::new(1, 1, |_, _| [0; 3]).jpeg(90, &[]);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..][..4].copy_from_slice([5_001u16, 10_000].map(u16::to_be_bytes).as_flattened());
    let png = |height| png([10_000, height], (ColorType::Rgb, BitDepth::Eight), &[], &[]);
    for file in [jpeg, png(5_001)] {
        let reading = Screenshot::from_bytes(&file);
        assert!(matches!(reading, Err(ScreenshotError::TooLarge { width: 10_000, height: 5_001 })));
    }
    assert!(matches!(Screenshot::from_bytes(&png(5_000)), Err(ScreenshotError::Damaged(_))));
}

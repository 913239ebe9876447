//! PNG and JPEG files, whose size is checked before their pixels are decoded.

use std::fmt::Display;
use std::io::Cursor;

use zune_jpeg::JpegDecoder;

use zune_jpeg::zune_core::options::DecoderOptions;

use super::error::ScreenshotError;
use super::read::{PNG, Screenshot, is_picture};

/// Red, green, blue and alpha; the width; and the height.
type Decoded = (Vec<u8>, usize, usize);

impl Screenshot {
    /// Reads a PNG or JPEG file, which is known by its content.
    pub fn from_bytes(file: &[u8]) -> Result<Self, ScreenshotError> {
        if !is_picture(file) {
            return Err(damaged("it is neither a PNG nor a JPEG"));
        }
        let stored = if file.starts_with(PNG) { png(file)? } else { jpeg(file)? };
        let (rgba, width, height) = upright(stored, orientation(file).unwrap_or(1));
        Self::from_pixels(&rgba, width, height)
    }
}

fn damaged(fault: impl Display) -> ScreenshotError {
    ScreenshotError::Damaged(fault.to_string().trim().into())
}

fn png(file: &[u8]) -> Result<Decoded, ScreenshotError> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let (width, height) = (width as usize, height as usize);
    Screenshot::require_size(width, height)?;
    let mut bytes = vec![0; 4 * width * height];
    let frame =
        decoder.read_info().and_then(|mut it| it.next_frame(&mut bytes)).map_err(damaged)?;
    if frame.color_type == png::ColorType::GrayscaleAlpha {
        bytes = bytes
            .chunks(2)
            .take(width * height)
            .flat_map(|it| [it[0], it[0], it[0], it[1]])
            .collect();
    }
    Ok((bytes, width, height))
}

fn jpeg(file: &[u8]) -> Result<Decoded, ScreenshotError> {
    // Unless it is strict, the decoder fills in the rest of a file that is cut short.
    let options = DecoderOptions::default().set_strict_mode(true);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(file), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    Screenshot::require_size(width, height)?;
    // The decoder can give any file as RGB, but not as RGBA.
    let (rgb, mut rgba) = (decoder.decode().map_err(damaged)?, vec![[255; 4]; width * height]);
    rgba.iter_mut()
        .zip(rgb.as_chunks::<3>().0)
        .for_each(|(to, from)| to[..3].copy_from_slice(from));
    Ok((rgba.into_flattened(), width, height))
}

fn orientation(file: &[u8]) -> Option<u32> {
    let exif = exif::Reader::new().read_from_container(&mut Cursor::new(file)).ok()?;
    exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

/// The picture as a viewer shows it, so that rows and columns are the player's.
fn upright((rgba, width, height): Decoded, orientation: u32) -> Decoded {
    if !(2..=8).contains(&orientation) || rgba.len() != 4 * width * height {
        return (rgba, width, height);
    }
    let (across, down) = if orientation > 4 { (height, width) } else { (width, height) };
    let pixel = |index: usize| {
        let (x, y) = (index % across, index / across);
        let (x, y) = if orientation > 4 { (y, x) } else { (x, y) };
        let x = if matches!(orientation, 2 | 3 | 7 | 8) { width - 1 - x } else { x };
        let y = if matches!(orientation, 3 | 4 | 6 | 7) { height - 1 - y } else { y };
        rgba.as_chunks::<4>().0[y * width + x]
    };
    ((0..width * height).flat_map(pixel).collect(), across, down)
}

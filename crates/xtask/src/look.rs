//! The app's colours as CSS, and its emblem as the icons of an installed page.

use anyhow::Result;
use ninefold_app::look::{DARK, LIGHT, Palette, emblem_pixels};

/// The colour behind a page that is starting.
pub fn backdrop() -> String {
    format!("#{:06x}", DARK.backdrop)
}

/// Custom properties such as `--x-board`, for the theme that is chosen or else the system's.
pub fn colors() -> String {
    let (light, dark) = (properties("light", &LIGHT), properties("dark", &DARK));
    format!(
        ":root {{ {light} }}\n:root[data-theme=dark] {{ {dark} }}\n\
         @media (prefers-color-scheme: dark) {{ :root:not([data-theme]) {{ {dark} }} }}\n"
    )
}

fn properties(scheme: &str, palette: &Palette) -> String {
    let mut text = format!("color-scheme: {scheme};");
    palette.map(|name, color| text += &format!(" --{}: #{color:06x};", name.replace('_', "-")));
    text
}

/// Each file's name and contents.
pub fn icons() -> Result<[(String, Vec<u8>); 2]> {
    // A phone cuts this one to a shape of its own, so it has a ground and a wide margin.
    let mut maskable = emblem_pixels(512, 0.22);
    let [_, ground @ ..] = DARK.backdrop.to_be_bytes();
    for pixel in maskable.chunks_mut(4) {
        let cover = u16::from(std::mem::replace(&mut pixel[3], 255));
        for (channel, ground) in pixel.iter_mut().zip(ground) {
            *channel =
                ((u16::from(*channel) * cover + u16::from(ground) * (255 - cover)) / 255) as u8;
        }
    }
    Ok([
        ("icon-192.png".into(), encode(192, &emblem_pixels(192, 0.03))?),
        ("icon-maskable.png".into(), encode(512, &maskable)?),
    ])
}

fn encode(size: u32, pixels: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size, size);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(bytes)
}

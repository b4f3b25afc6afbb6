//! The window's own fonts. For a script that they lack, eframe turns to the system's.

use std::sync::Arc;

use eframe::egui::{FontData, FontDefinitions, FontFamily};

pub fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let own = [
        (FontFamily::Proportional, "Noto Sans", notosans::REGULAR_TTF),
        (bold_family(), "Noto Sans Bold", notosans::BOLD_TTF),
    ];
    for (family, name, bytes) in own {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    fonts
}

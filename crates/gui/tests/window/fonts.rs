//! The window's own fonts can write every language, with none of the system's.

use std::collections::BTreeSet;
use std::fs;

use eframe::egui::epaint::text::{Fonts, TextOptions};
use eframe::egui::{Color32, FontFamily, FontId};

use crate::driver::Window;

fn own_fonts() -> Fonts {
    let definitions = Window::new().harness.ctx.fonts(|fonts| fonts.definitions().clone());
    Fonts::new(TextOptions::default(), definitions)
}

#[test]
fn each_character_of_each_catalogue_has_a_glyph() {
    let mut fonts = own_fonts();
    let files = fs::read_dir("../app/locales").unwrap().map(|entry| entry.unwrap().path());
    let files = files.filter(|path| path.extension().is_some_and(|it| it == "ftl"));
    let text: String = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    let said = text.lines().filter(|line| !line.starts_with('#'));
    let names = "Zoë Çağrı Ёжик 王婷 李鑫";
    let characters: BTreeSet<_> = said.chain([names]).flat_map(str::chars).collect();
    for family in [FontFamily::Proportional, FontFamily::Name("bold".into())] {
        let (font, mut fonts) = (FontId::new(14.0, family), fonts.with_pixels_per_point(1.0));
        let missing: String =
            characters.iter().filter(|&&it| !fonts.has_glyph(&font, it)).collect();
        assert_eq!(missing, "", "{font:?}");
    }
}

#[test]
fn chinese_wraps_without_spaces_and_never_before_punctuation() {
    let mut fonts = own_fonts();
    let text = "你下的格子，决定对手的棋盘。连成三个、就能获胜！";
    for width in (45..200_u8).step_by(7).map(f32::from) {
        let font = FontId::proportional(14.0);
        let galley =
            fonts.with_pixels_per_point(1.0).layout(text.into(), font, Color32::RED, width);
        assert!(galley.size().x <= width + 1.0);
        assert!(galley.rows.iter().all(|it| !"，。、！".contains(it.row.glyphs[0].chr)), "{width}");
    }
}

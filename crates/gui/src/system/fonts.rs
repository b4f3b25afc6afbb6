//! The window's own fonts, and the system's for names in other scripts.

use std::sync::{Arc, LazyLock};

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily};
use eframe::epaint::text::{FallbackRequest, FontInsert};
use fontdb::{Database, FaceInfo, Style, Weight};

use crate::view::BOLD_FAMILY;

/// Read when the first character is missing, which for most players is never.
static SYSTEM_FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let own = [
        (FontFamily::Proportional, "Noto Sans", notosans::REGULAR_TTF),
        (FontFamily::Name(BOLD_FAMILY.into()), "Noto Sans Bold", notosans::BOLD_TTF),
    ];
    for (family, name, bytes) in own {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.add_font_provider(Arc::new(system_font));
}

/// The plainest installed font that can draw the character.
fn system_font(request: &FallbackRequest<'_>) -> Option<FontInsert> {
    let character = request.cluster.chars().next()?;
    let mut faces: Vec<_> = SYSTEM_FONTS.faces().collect();
    faces.sort_by_key(|face| oddness(face));
    faces.into_iter().find_map(|face| {
        let data = SYSTEM_FONTS.with_face_data(face.id, |bytes, index| {
            let parsed = ttf_parser::Face::parse(bytes, index).ok()?;
            // Fonts of coloured pictures have the glyph, but no outline to draw.
            parsed.glyph_bounding_box(parsed.glyph_index(character)?)?;
            Some(FontData::from_blob(Arc::new(bytes.to_vec()), index))
        })??;
        Some(FontInsert::new(&face.post_script_name, data, Vec::new()))
    })
}

fn oddness(face: &FaceInfo) -> impl Ord + use<> {
    let weight = face.weight.0.abs_diff(Weight::NORMAL.0);
    (face.style != Style::Normal, weight, face.monospaced, !face.post_script_name.contains("Sans"))
}

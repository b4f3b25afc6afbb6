//! The palette, the fonts and the type scale.

use std::sync::{Arc, LazyLock};

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, Style, TextStyle, Theme, ThemePreference, Ui, vec2,
};
use ninefold_app::look;

pub const DISPLAY: f32 = 24.0;
pub const TITLE: f32 = 20.0;
pub const LEAD: f32 = 16.0;
pub const BODY: f32 = 14.0;
pub const SMALL: f32 = 12.0;

/// The corner radius of controls, and of the cards that hold them.
pub const RADIUS: u8 = 8;
pub const CARD_RADIUS: u8 = 14;

const BOLD: &str = "bold";
const CHINESE: &str = "Noto Sans SC";

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub type Palette = look::Palette<Color32>;

static PALETTES: LazyLock<[Palette; 2]> = LazyLock::new(|| {
    let rgb = |_, hex: u32| Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8);
    [look::LIGHT, look::DARK].map(|palette| palette.map(rgb))
});

pub fn palette(ui: &Ui) -> &'static Palette {
    &PALETTES[usize::from(ui.visuals().dark_mode)]
}

/// The theme that is in effect, which may be the system's.
pub fn shown(ui: &Ui) -> ninefold_app::Theme {
    if ui.visuals().dark_mode { ninefold_app::Theme::Dark } else { ninefold_app::Theme::Light }
}

pub fn choose(ctx: &Context, theme: Option<ninefold_app::Theme>, is_still: bool) {
    ctx.all_styles_mut(|style| style.animation_time = if is_still { 0.0 } else { 0.1 });
    ctx.set_theme(match theme {
        Some(ninefold_app::Theme::Light) => ThemePreference::Light,
        Some(ninefold_app::Theme::Dark) => ThemePreference::Dark,
        None => ThemePreference::System,
    });
}

/// How long an animation of this many seconds takes, which is no time if they are turned off.
pub fn duration(ui: &Ui, seconds: f32) -> f32 {
    if ui.style().animation_time > 0.0 { seconds } else { 0.0 }
}

/// `base` with a share of `tint` mixed in.
pub fn mix(base: Color32, tint: Color32, share: f32) -> Color32 {
    base.lerp_to_gamma(tint, share)
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &PALETTES[1]));
    ctx.style_mut_of(Theme::Light, |style| dress(style, &PALETTES[0]));
}

/// The window's own fonts. For a script that they lack, eframe turns to the system's.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let chinese = FontData::from_static(include_bytes!("../../fonts/NotoSansSC.otf"));
    fonts.font_data.insert(CHINESE.to_owned(), Arc::new(chinese));
    let fallbacks =
        [&[CHINESE.to_owned()], &fonts.families[&FontFamily::Proportional][..]].concat();
    let own = [
        (FontFamily::Proportional, "Noto Sans", notosans::REGULAR_TTF),
        (FontFamily::Name(BOLD.into()), "Noto Sans Bold", notosans::BOLD_TTF),
    ];
    for (family, name, bytes) in own {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    fonts
}

/// Makes egui's own widgets match the painted ones.
fn dress(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Body, regular(BODY)),
        (TextStyle::Button, regular(BODY)),
        (TextStyle::Small, regular(SMALL)),
    ]);
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.scroll = ScrollStyle {
        dormant_background_opacity: 0.0,
        dormant_handle_opacity: 0.25,
        foreground_color: true,
        ..ScrollStyle::thin()
    };
    style.spacing.menu_margin = Margin::symmetric(10, 6);

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.backdrop;
    visuals.window_fill = palette.panel;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.popup_shadow =
        Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(50) };
    visuals.text_edit_bg_color = Some(palette.backdrop);
    visuals.weak_text_color = Some(palette.muted);
    visuals.selection.bg_fill = palette.x.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(1.5, palette.text);
    visuals.text_cursor.stroke.color = palette.text;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    let states = [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
    ];
    for state in states {
        state.fg_stroke.color = palette.text;
        state.bg_stroke = Stroke::new(1.0, palette.line);
        state.corner_radius = CornerRadius::same(RADIUS);
        state.expansion = 0.0;
    }
}

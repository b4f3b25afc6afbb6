//! The palette and the type scale.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Color32, Context, CornerRadius, FontId, Margin, Shadow, Stroke, Style, TextStyle, Theme, Ui,
    vec2,
};
use ninefold::Side;

use super::fonts;

pub const DISPLAY: f32 = 34.0;
pub const TITLE: f32 = 20.0;
pub const LEAD: f32 = 16.0;
pub const BODY: f32 = 14.0;
pub const SMALL: f32 = 12.0;

/// The corner radius of controls, and of the cards that hold them.
pub const RADIUS: u8 = 8;
pub const CARD_RADIUS: u8 = 14;

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, fonts::bold_family())
}

/// The colours of one theme. The sides are blue and orange, which every common kind of colour
/// blindness tells apart, and no colour carries a meaning that a shape or a word does not.
pub struct Palette {
    pub backdrop: Color32,
    pub panel: Color32,
    /// Controls that stand on a panel.
    pub raised: Color32,
    /// The one of several controls that is chosen.
    pub chosen: Color32,
    pub line: Color32,
    /// What the squares lie in.
    pub tray: Color32,
    pub tile: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub x: Color32,
    pub o: Color32,
    /// A tray and its tiles that belong to X, and then to O. Mixing would turn O's to mud.
    washes: [[Color32; 2]; 2],
    pub good: Color32,
    pub doubtful: Color32,
    pub bad: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const DARK: Palette = Palette {
    backdrop: rgb(0x0d1117),
    panel: rgb(0x171d27),
    raised: rgb(0x232b39),
    chosen: rgb(0x3a465b),
    line: rgb(0x303a4b),
    tray: rgb(0x1d2532),
    tile: rgb(0x2c3749),
    text: rgb(0xebeff5),
    muted: rgb(0x9aa6b9),
    x: rgb(0x5cb3ff),
    o: rgb(0xffab4d),
    washes: [[rgb(0x182f4a), rgb(0x234468)], [rgb(0x38281a), rgb(0x523a24)]],
    good: rgb(0x58dfb8),
    doubtful: rgb(0xeedd6e),
    bad: rgb(0xff8095),
};

const LIGHT: Palette = Palette {
    backdrop: rgb(0xf3f0e9),
    panel: rgb(0xfdfcf9),
    raised: rgb(0xefebe2),
    chosen: rgb(0xffffff),
    line: rgb(0xd8d2c4),
    tray: rgb(0xded8ca),
    tile: rgb(0xfffefb),
    text: rgb(0x1d2430),
    muted: rgb(0x5d6674),
    x: rgb(0x1467c6),
    o: rgb(0xc65a00),
    washes: [[rgb(0xbdd5f0), rgb(0xe6f1fe)], [rgb(0xf2cfab), rgb(0xffefdd)]],
    good: rgb(0x00785c),
    doubtful: rgb(0x856a00),
    bad: rgb(0xba1f45),
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Palette {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }

    pub fn side(&self, side: Side) -> Color32 {
        match side {
            Side::X => self.x,
            Side::O => self.o,
        }
    }

    /// The colours of a tray and of a tile, washed in a side's colour.
    pub fn wash(&self, side: Side) -> [Color32; 2] {
        self.washes[side as usize]
    }
}

/// `base` with a share of `tint` mixed in.
pub fn mix(base: Color32, tint: Color32, share: f32) -> Color32 {
    base.lerp_to_gamma(tint, share)
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts::definitions());
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
    ctx.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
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

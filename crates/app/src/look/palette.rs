//! The colours of the two themes.

use ninefold::Side;

use crate::view::Tone;

/// The colours of one theme, as `0xrrggbb` or as a front end's own type.
///
/// The sides are blue and orange, which every common kind of colour blindness tells apart.
#[derive(Clone, Copy, Debug)]
pub struct Palette<C = u32> {
    /// Behind everything.
    pub backdrop: C,
    /// Cards and dialogs.
    pub panel: C,
    /// Controls that stand on a panel.
    pub raised: C,
    /// The one of several controls that is chosen.
    pub chosen: C,
    /// Borders.
    pub line: C,
    /// A small board, which the squares lie in.
    pub board: C,
    /// A square.
    pub tile: C,
    /// Text.
    pub text: C,
    /// Quiet text.
    pub muted: C,
    /// X's marks.
    pub x: C,
    /// O's marks.
    pub o: C,
    /// A small board that belongs to X. These four are not mixed, which would turn O's to mud.
    pub x_board: C,
    /// A square in it.
    pub x_tile: C,
    /// A small board that belongs to O.
    pub o_board: C,
    /// A square in it.
    pub o_tile: C,
    /// [`Tone::Good`].
    pub good: C,
    /// [`Tone::Doubtful`].
    pub doubtful: C,
    /// [`Tone::Poor`].
    pub poor: C,
    /// [`Tone::Bad`].
    pub bad: C,
}

/// The dark theme.
pub const DARK: Palette = Palette {
    backdrop: 0x0d1117,
    panel: 0x171d27,
    raised: 0x232b39,
    chosen: 0x3a465b,
    line: 0x303a4b,
    board: 0x1d2532,
    tile: 0x2c3749,
    text: 0xebeff5,
    muted: 0x9aa6b9,
    x: 0x5cb3ff,
    o: 0xffab4d,
    x_board: 0x182f4a,
    x_tile: 0x234468,
    o_board: 0x38281a,
    o_tile: 0x523a24,
    good: 0x58dfb8,
    doubtful: 0xeedd6e,
    poor: 0xf7aa83,
    bad: 0xff8095,
};

/// The light theme.
pub const LIGHT: Palette = Palette {
    backdrop: 0xf3f0e9,
    panel: 0xfdfcf9,
    raised: 0xefebe2,
    chosen: 0xffffff,
    line: 0xd8d2c4,
    board: 0xded8ca,
    tile: 0xfffefb,
    text: 0x1d2430,
    muted: 0x5d6674,
    x: 0x1467c6,
    o: 0xc65a00,
    x_board: 0xbdd5f0,
    x_tile: 0xe6f1fe,
    o_board: 0xf2cfab,
    o_tile: 0xffefdd,
    good: 0x00785c,
    doubtful: 0x856a00,
    poor: 0xa24126,
    bad: 0xba1f45,
};

impl<C: Copy> Palette<C> {
    /// Each colour as `convert` makes it from its field's name and its value.
    pub fn map<D>(&self, mut convert: impl FnMut(&'static str, C) -> D) -> Palette<D> {
        Palette {
            backdrop: convert("backdrop", self.backdrop),
            panel: convert("panel", self.panel),
            raised: convert("raised", self.raised),
            chosen: convert("chosen", self.chosen),
            line: convert("line", self.line),
            board: convert("board", self.board),
            tile: convert("tile", self.tile),
            text: convert("text", self.text),
            muted: convert("muted", self.muted),
            x: convert("x", self.x),
            o: convert("o", self.o),
            x_board: convert("x_board", self.x_board),
            x_tile: convert("x_tile", self.x_tile),
            o_board: convert("o_board", self.o_board),
            o_tile: convert("o_tile", self.o_tile),
            good: convert("good", self.good),
            doubtful: convert("doubtful", self.doubtful),
            poor: convert("poor", self.poor),
            bad: convert("bad", self.bad),
        }
    }

    /// The colour of a side's marks.
    pub fn side(&self, side: Side) -> C {
        [self.x, self.o][side as usize]
    }

    /// The colours of a small board and of a tile that belong to a side.
    pub fn wash(&self, side: Side) -> [C; 2] {
        [[self.x_board, self.x_tile], [self.o_board, self.o_tile]][side as usize]
    }

    /// The colour of a tone.
    pub fn tone(&self, tone: Tone) -> C {
        match tone {
            Tone::Plain => self.text,
            Tone::Muted => self.muted,
            Tone::Good => self.good,
            Tone::Doubtful => self.doubtful,
            Tone::Poor => self.poor,
            Tone::Bad => self.bad,
        }
    }
}

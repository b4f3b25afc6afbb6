//! The colours of the two themes.

use ninefold::Side;

use crate::view::Tone;

/// Defines the palette and both themes from one list of colours.
macro_rules! palette {
    ($($(#[$doc:meta])* $name:ident: $dark:literal, $light:literal;)*) => {
        /// The colours of one theme, as `0xrrggbb` or as a front end's own type.
        #[derive(Clone, Copy, Debug)]
        pub struct Palette<C = u32> { $($(#[$doc])* pub $name: C),* }
        /// The dark theme.
        pub const DARK: Palette = Palette { $($name: $dark),* };
        /// The light theme.
        pub const LIGHT: Palette = Palette { $($name: $light),* };

        impl Palette {
            /// Each colour as `convert` makes it from its field's name and its value.
            pub fn map<C>(&self, mut convert: impl FnMut(&'static str, u32) -> C) -> Palette<C> {
                Palette { $($name: convert(stringify!($name), self.$name)),* }
            }
        }
    };
}

// Dark, then light. The sides are blue and orange, which every common kind of colour blindness
// tells apart.
palette! {
    /// Behind everything.
    backdrop: 0x0d1117, 0xf3f0e9;
    /// Cards and dialogs.
    panel: 0x171d27, 0xfdfcf9;
    /// Controls that stand on a panel.
    raised: 0x232b39, 0xefebe2;
    /// The one of several controls that is chosen.
    chosen: 0x3a465b, 0xffffff;
    /// Borders.
    line: 0x303a4b, 0xd8d2c4;
    /// A small board, which the squares lie in.
    board: 0x1d2532, 0xded8ca;
    /// A square.
    tile: 0x2c3749, 0xfffefb;
    /// Text.
    text: 0xebeff5, 0x1d2430;
    /// Quiet text.
    muted: 0x9aa6b9, 0x5d6674;
    /// X's marks.
    x: 0x5cb3ff, 0x1467c6;
    /// O's marks.
    o: 0xffab4d, 0xc65a00;
    /// A small board that belongs to X. These four are not mixed, which would turn O's to mud.
    x_board: 0x182f4a, 0xbdd5f0;
    /// A square in it.
    x_tile: 0x234468, 0xe6f1fe;
    /// A small board that belongs to O.
    o_board: 0x38281a, 0xf2cfab;
    /// A square in it.
    o_tile: 0x523a24, 0xffefdd;
    /// [`Tone::Good`].
    good: 0x58dfb8, 0x00785c;
    /// [`Tone::Doubtful`].
    doubtful: 0xeedd6e, 0x856a00;
    /// [`Tone::Poor`].
    poor: 0xf7aa83, 0xa24126;
    /// [`Tone::Bad`].
    bad: 0xff8095, 0xba1f45;
}

impl<C: Copy> Palette<C> {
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

//! Choosing a side and a level, to play on from the analysis board.

use ninefold::{AnyRecord, Grid, History, Level, Record, Role, Side};

use crate::look::Icon;
use crate::view::{Button, Choice, Item};
use crate::{AnalysisAction, msg, tr, words};

/// The game that is about to begin.
#[derive(Clone, Copy)]
pub(super) struct Pairing {
    /// The person's.
    pub side: Side,
    pub opponent: Role,
}

impl Pairing {
    pub fn panel(self) -> Vec<Item> {
        let Pairing { side, opponent } = self;
        let of_side = |it: Side| {
            Choice::new(it.to_string().into(), it == side, AnalysisAction::Pair(it, opponent))
        };
        let of_role =
            |it| Choice::new(words::role(it), it == opponent, AnalysisAction::Pair(side, it));
        let levels = Level::ALL.iter().copied().map(Role::Ai);
        let close = Button::new(msg!("cancel"), AnalysisAction::PlayOn).bare(Icon::CLOSE);
        let begin = Button::new(msg!("begin-playing"), AnalysisAction::Begin).icon(Icon::PLAY);
        vec![
            Item::Heading(tr!("play-on"), close),
            Item::caption(tr!("your-side")),
            Item::segments(msg!("your-side"), Side::BOTH.map(of_side)),
            Item::caption(tr!("play-against")),
            Item::segments(msg!("play-against"), levels.map(of_role)),
            Item::Buttons(vec![begin.primary()]),
        ]
    }

    pub fn game<G: Grid>(self, history: History<G>) -> AnyRecord {
        let seat =
            |game: Record<G>, (side, role): (_, Role)| game.with_player(side, role.into(), role);
        let players = [(self.side, Role::Human), (self.side.other(), self.opponent)];
        players.into_iter().fold(Record::new(history), seat).into()
    }
}

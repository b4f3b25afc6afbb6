//! What every mode knows of the rest of the app, and what that adds to its board.

use std::time::Duration;

use ninefold::{Analysis, Grid, Side};

use crate::adviser::Adviser;
use crate::learning::Learning;
use crate::scene::Scene;
use crate::settings::Settings;
use crate::view::{Cell, Choice, Item, Status, Table, Tone};
use crate::{Action, words};

pub(crate) struct Context<'a> {
    /// Since the Unix epoch.
    pub now: Duration,
    /// Another one for each action.
    pub seed: u64,
    pub settings: &'a Settings,
    pub learning: &'a Learning,
    pub adviser: &'a Adviser,
    pub pointed: Option<Cell>,
    pub cursor: Cell,
    /// The last click, if it could not be played, and why.
    pub refusal: Option<&'a (Cell, String)>,
}

impl<'a> Context<'a> {
    /// A mode's own scene and words, with the pointer, a refusal, the hint and the scores on top.
    pub fn table<G: Grid>(&self, mut scene: Scene<'a, G>, mut status: Status) -> Table {
        let position = scene.position;
        let pointed = self.pointed.and_then(Cell::to_move::<G>).filter(|_| scene.inviting);
        scene.preview = pointed.filter(|&mv| position.play(mv).is_ok());
        scene.scores =
            self.adviser.scores().filter(|_| self.settings.scores).map_or(&[], Analysis::lines);
        scene.suggested = self.adviser.hint().map(|it| it.analysis.best_move()).or(scene.suggested);
        scene.flags.splice(..0, self.refusal.map(|&(cell, _)| (cell, Tone::Bad)));

        let refusal = self.refusal.map(|(_, cause)| words::sentence(cause));
        let preview = || words::consequence(&position, scene.preview?);
        status.refused = refusal.is_some();
        status.detail = refusal.or(self.hint::<G>()).or_else(preview).unwrap_or(status.detail);

        let mut board = scene.board();
        board.cursor = scene.inviting.then_some(self.cursor);
        Table { status, board, chance: None, panel: Vec::new(), moves: None }
    }

    /// The switch for the scores on the board and, while they are on, how far they have come.
    pub fn scores_switch(&self) -> impl Iterator<Item = Item> {
        let on = self.settings.scores;
        let switch = Item::Switch(Choice::new("Scores on the board", on, Action::SwitchScores));
        [switch].into_iter().chain(on.then(|| Item::note(self.adviser.summary())))
    }

    /// X's winning chance in `position`, as far as the scores have come.
    pub fn chance_of_x<G: Grid>(&self, position: &G) -> f64 {
        match position.outcome() {
            Some(outcome) => outcome.winner().map_or(0.5, |winner| f64::from(winner == Side::X)),
            None => self.adviser.chance_of_x.unwrap_or(0.5),
        }
    }

    fn hint<G: Grid>(&self) -> Option<String> {
        let Some(advice) = self.adviser.hint() else {
            return self.adviser.hint_wanted.then(|| "Looking for a good move…".to_owned());
        };
        let mv = advice.analysis.best_move().to_move::<G>()?;
        Some(match advice.merit {
            Some(why) => format!("Hint: square {mv}. It {why}."),
            None => format!("Hint: square {mv}."),
        })
    }
}

/// The evaluation bar.
pub(super) fn bar(chance_of_x: f64) -> (f64, String) {
    (chance_of_x, format!("Winning chance of X: {:.0}%", 100.0 * chance_of_x))
}

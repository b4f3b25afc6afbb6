//! What every mode knows of the rest of the app, and what that adds to its board.

use std::time::Duration;

use ninefold::{Analysis, Grid, Outcome, Score, Side};

use crate::adviser::Adviser;
use crate::explanation::Explanation;
use crate::explorer::Explorer;
use crate::learning::Learning;
use crate::scene::Scene;
use crate::settings::Settings;
use crate::view::{Cell, Chances, Choice, Item, Status, Table, Tone};
use crate::work::Advice;
use crate::{Action, msg, tr, words};

pub(crate) struct Context<'a> {
    /// Since the Unix epoch.
    pub now: Duration,
    /// Another one for each action.
    pub seed: u64,
    pub settings: &'a Settings,
    pub learning: &'a Learning,
    pub adviser: &'a Adviser,
    pub explorer: &'a Explorer,
    pub pointed: Option<Cell>,
    pub cursor: Cell,
    /// Whether keys have put the cursor there.
    pub is_steered: bool,
    /// The last click, if it could not be played, and why.
    pub refusal: Option<&'a (Cell, String)>,
    /// As [`Event::MayPonder`](crate::Event::MayPonder) last said.
    pub may_ponder: bool,
}

impl<'a> Context<'a> {
    /// A mode's own scene and words, with the pointer, a refusal, the hint and the scores on top.
    pub fn table<G: Grid>(&self, mut scene: Scene<'a, G>, mut status: Status) -> Table {
        let position = scene.position;
        let pointed = self.pointed.and_then(Cell::to_move::<G>).filter(|_| scene.inviting);
        scene.preview = pointed.filter(|&mv| position.play(mv).is_ok());
        scene.scores =
            self.adviser.scores().filter(|_| self.settings.scores).map_or(&[], Analysis::lines);
        let mut panel = Vec::new();
        if let Some(Advice { analysis, merit }) = self.adviser.hint() {
            let best = &analysis.lines()[0];
            let why = Explanation::of_advice(&position, best.moves(), best.score(), *merit);
            why.draw(&mut scene);
            if !why.text.is_empty() {
                panel.push(Item::Card(tr!("hint-why"), why.text, Tone::Good));
            }
            panel.extend(best.score().estimate().map(|_| Item::note(tr!("score-meaning"))));
        }
        self.refusal.inspect(|(cell, _)| scene.highlight(*cell, Tone::Bad));

        let refusal = self.refusal.map(|(_, cause)| cause.clone());
        let preview = || words::consequence(&position, scene.preview?);
        status.refused = refusal.is_some();
        status.detail = refusal.or(self.hint(&position)).or_else(preview).unwrap_or(status.detail);

        let mut board = scene.board();
        board.cursor = scene.inviting.then_some(self.cursor);
        board.is_steered = self.is_steered;
        Table { status, board, chance: None, panel, moves: None }
    }

    /// The switch for the scores on the board and, while they are on, how far they have come.
    pub fn scores_switch(&self) -> impl Iterator<Item = Item> {
        let on = self.settings.scores;
        let switch = Item::Switch(Choice::new(msg!("scores-switch"), on, Action::SwitchScores));
        let score = self.adviser.scores().map(Analysis::position_score);
        let summary = || words::score::explained(self.adviser.summary(), score.as_slice());
        [switch].into_iter().chain(on.then(|| Item::note(summary())))
    }

    /// The evaluation bar for `position`, as far as the scores have come.
    pub fn chances<G: Grid>(&self, position: &G) -> Chances {
        let known = match position.outcome().map(Outcome::winner) {
            Some(Some(winner)) => Some((winner, Score::win_in(0))),
            Some(None) => Some((Side::X, Score::DRAW)),
            None => self.adviser.last_score,
        };
        known.map_or_else(Chances::awaited, |(side, score)| Chances::of(position, side, score))
    }

    fn hint<G: Grid>(&self, position: &G) -> Option<String> {
        let Some(Advice { analysis, .. }) = self.adviser.hint() else {
            return self.adviser.hint_wanted.then(|| tr!("hint-awaited"));
        };
        let (square, side) =
            (analysis.best_move().to_move::<G>()?, position.side_to_move().other());
        let score = words::score::expected(analysis.position_score());
        let after = position.play(square).ok()?;
        let board = G::board_of(square).filter(|_| after.outcome().is_none());
        Some(match (board, after.target_board()) {
            (None, _) => tr!("hint-drawn", square, score),
            (Some(_), None) => tr!("hint-frees", square, score, side),
            (from, to) if from == to => tr!("hint-keeps", square, score, side),
            (_, Some(board)) => tr!("hint-sends", square, score, side, board),
        })
    }
}

//! What a puzzle shows.

use ninefold::{Grid, Reason};
use ninefold_lessons::{Goal, Stage, Verdict};

use super::{Course, Solving};
use crate::explanation::Explanation;
use crate::look::Icon;
use crate::mode::{Context, moves};
use crate::scene::Scene;
use crate::view::{Button, Cell, Item, Status, Table, Tone};
use crate::{Action, PuzzleAction, msg, tr, words};

/// How many moves of a drawn line are shown as numbered marks.
const DRAWING_MOVES: usize = 3;

impl<G: Grid> Solving<G> {
    pub(super) fn view(&self, context: &Context) -> Table {
        let (on_board, game) = (self.on_board(), self.attempt.game());
        let mut scene =
            Scene { deal: None, inviting: self.awaits_move(), ..Scene::after(&on_board) };
        self.draw(&mut scene);
        let refutation = self.refute(&mut scene);
        let status = match self.tried {
            _ if self.awaits_move() => moves::to_move(&on_board),
            Some(_) => Status {
                thinking: true,
                ..moves::past(&on_board, self.len() + 1, |it| it.to_string())
            },
            None => moves::past(game, self.pace.shown, |side| side.to_string()),
        };
        let mut table = context.table(scene, status);
        let (progress, set) = (&context.learning.puzzles, self.id.set());
        let (number, grade) = (self.id.number(), self.attempt.puzzle().grade());
        let (title, record) = match &self.course {
            Course::Rated(_) => {
                (tr!("puzzle-title", number, grade), words::puzzle_record(progress, set))
            }
            Course::Streak(streak) => (
                tr!("streak-title", length = streak.length(), grade),
                words::streak_record(progress, set),
            ),
        };
        table.panel = vec![Item::heading(title, msg!("leave-puzzles")), self.card(refutation)];
        table.panel.extend(self.streak_end().map(|text| Item::Text(text, Tone::Plain)));
        table.panel.extend([Item::Buttons(self.buttons()), Item::note(record)]);
        table.panel.extend(self.themes().map(Item::note));
        table.moves = Some(moves::list(game, self.pace.shown));
        table
    }

    fn draw(&self, scene: &mut Scene<G>) {
        let (game, shown) = (self.attempt.game(), self.pace.shown);
        let cell = |ply: usize| Cell::of::<G>(game.moves()[ply]);
        match self.attempt.stage() {
            Stage::Refuted { ply } if shown > ply => scene.highlight(cell(ply), Tone::Bad),
            Stage::Solved | Stage::Revealed if shown == 1 => scene.suggest(game.start(), cell(0)),
            Stage::Revealed => scene.highlight(cell(0), Tone::Good),
            _ => {}
        }
    }

    /// While a wrong move is the last one on the board, draws the play that refutes it and gives the
    /// words for that.
    fn refute(&self, scene: &mut Scene<G>) -> Option<String> {
        let (game, ply) = (self.attempt.game(), self.pace.shown.checked_sub(1)?);
        if self.attempt.stage() != (Stage::Refuted { ply }) {
            return None;
        }
        let (before, line) = (&game.positions()[ply], &game.moves()[ply..]);
        if let Some(reason) = Reason::of_refutation(before, line) {
            let explanation = Explanation::of_reason(before, &reason.map(Cell::of::<G>));
            explanation.draw(scene);
            let (text, next) = (tr!("move-loses"), explanation.text);
            return Some(tr!("reason-sentences", text, next));
        }
        let line = Vec::from_iter(line.iter().copied().map(Cell::of::<G>));
        scene.show_move(before, line[0], Tone::Bad);
        let is_drawn = matches!(self.verdict, Some(Verdict::Wrong { loses: false, .. }));
        (is_drawn && line.len() > 1).then(|| {
            scene.show_line(&line[1..line.len().min(1 + DRAWING_MOVES)]);
            tr!("move-draws-shown", side = before.side_to_move().other())
        })
    }

    fn card(&self, refutation: Option<String>) -> Item {
        let puzzle = self.attempt.puzzle();
        let verdict = self.verdict.as_ref().map(words::puzzle_verdict);
        let (heading, text, tone) = match (self.attempt.stage(), verdict) {
            (Stage::Solving, Some(verdict)) => (tr!("puzzle-going"), verdict, Tone::Good),
            (Stage::Solving, None) => {
                let task = words::puzzle_task(puzzle);
                (task.text, task.detail, Tone::Plain)
            }
            (Stage::Refuted { .. }, verdict) => {
                (tr!("wrong-move"), refutation.or(verdict).unwrap_or_default(), Tone::Bad)
            }
            (Stage::Solved, _) => {
                let text = match (self.attempt.result(), puzzle.goal()) {
                    (Some(true), Goal::Win) => tr!("solved-flawless"),
                    (Some(true), Goal::Draw) => tr!("move-holds"),
                    _ => tr!("solved-late"),
                };
                (tr!("puzzle-solved"), text, Tone::Good)
            }
            (Stage::Revealed, _) => {
                let text = match puzzle.goal() {
                    Goal::Win => tr!("revealed-win"),
                    Goal::Draw => tr!("revealed-draw"),
                };
                (tr!("puzzle-revealed"), text, Tone::Plain)
            }
        };
        Item::Card(heading, text, tone)
    }

    fn streak_end(&self) -> Option<String> {
        let Course::Streak(streak) = &self.course else { return None };
        (self.attempt.result() == Some(false)).then(|| tr!("streak-over", length = streak.length()))
    }

    fn buttons(&self) -> Vec<Button> {
        let reveal = Button::new(msg!("solution"), PuzzleAction::Reveal).icon(Icon::HINT);
        let again =
            Button::new(msg!("try-again"), PuzzleAction::Retry).icon(Icon::UNDO).key("Ctrl+Z");
        let label = self.streak_end().map_or(msg!("next-puzzle"), |_| msg!("new-streak"));
        let next = Button::new(label, PuzzleAction::Next).key("C").primary();
        let analyse = Button::new(msg!("analyse"), Action::Explore).icon(Icon::EXPLORE).key("E");
        match self.attempt.stage() {
            Stage::Solving => vec![reveal],
            Stage::Refuted { .. } if self.is_over() => vec![next, reveal],
            Stage::Refuted { .. } => vec![again.primary(), reveal],
            Stage::Solved | Stage::Revealed => vec![next, analyse],
        }
    }

    /// They would give the key away, so until the end only the one that was chosen is named.
    fn themes(&self) -> Option<String> {
        let themes = match self.course {
            _ if self.is_over() => self.attempt.puzzle().themes(),
            Course::Rated(theme) => vec![theme?],
            Course::Streak(_) => return None,
        };
        let (count, names) = (themes.len(), themes.into_iter().map(|it| words::theme(it).text));
        Some(tr!("puzzle-themes", count, themes = words::list(names)))
    }
}

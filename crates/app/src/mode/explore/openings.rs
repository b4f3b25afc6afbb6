//! The opening explorer: the known moves as a table in the panel, and as a heat map on the board.

use ninefold::{Game, GameCounts, OpeningMove, Rules, Score, Ultimate, UltimateMove};

use super::view::chip;
use crate::mode::Context;
use crate::view::{Board, Button, Cell, Chances, Item, OpeningRow, OpeningRows, SquareScore, Tone};
use crate::{Action, msg, tr, words};

/// The narrowest parts of a row's bar that have room for a figure, and for a word with it.
const ROOM: [f64; 2] = [0.2, 0.5];
/// Scores that lie closer together than this do not get the heat map's whole range.
const LEAST_RANGE: f64 = 0.08;
/// The strongest tint on which a figure is still easy to read.
const MOST_HEAT: f32 = 0.35;
/// Stands for a score that there are too few games to tell.
const UNKNOWN: &str = "?";

/// Adds the explorer to the panel and the board. Says whether it knows any move.
pub(super) fn show(
    position: &Ultimate,
    context: &Context,
    panel: &mut Vec<Item>,
    board: &mut Board,
) -> bool {
    let (rules, side) = (position.rules(), position.side_to_move());
    let Some(table) = context.explorer.table(rules) else {
        panel.extend(awaited(context.explorer.has_failed(rules)));
        return false;
    };
    let known = table.moves(position);
    if known.is_empty() {
        let past =
            if rules == Rules::Original { tr!("off-the-tree") } else { tr!("past-the-table") };
        panel.extend(position.outcome().is_none().then(|| Item::note(past)));
        return false;
    }
    if rules == Rules::Original {
        panel.push(Item::note(tr!("forced-tree", side)));
        let moves = known.iter().flat_map(|it| all_moves(it).map(|mv| (mv, it.forced())));
        panel.extend(moves.filter_map(|(mv, score)| forced_move(position, mv, score?)));
    } else {
        let row = |it: &OpeningMove| Some(row(position, it.mv(), it.counts()?));
        let columns =
            [tr!("column-move"), tr!("column-games"), tr!("column-results"), tr!("column-score")];
        let games: u32 = known.iter().filter_map(|it| Some(it.counts()?.games())).sum();
        panel.extend([
            Item::note(tr!("openings-source", games)),
            Item::Openings(OpeningRows { columns, rows: known.iter().filter_map(row).collect() }),
            Item::note(tr!("openings-legend", side)),
        ]);
    }
    heat_map(&known, board);
    true
}

fn awaited(has_failed: bool) -> Vec<Item> {
    if !has_failed {
        return vec![Item::note(tr!("openings-loading"))];
    }
    let again = Button::new(msg!("try-again"), Action::Explorer(true));
    vec![Item::card(msg!("openings-missing"), Tone::Bad), Item::Buttons(vec![again])]
}

fn all_moves(known: &OpeningMove) -> impl Iterator<Item = UltimateMove> {
    [known.mv()].into_iter().chain(known.same_as().iter().copied())
}

fn forced_move(position: &Ultimate, mv: UltimateMove, score: Score) -> Option<Item> {
    let label = msg!("forced-line", score = words::score::plain(score));
    Some(Item::line(label, vec![chip(position, mv)?]))
}

fn row(position: &Ultimate, mv: UltimateMove, counts: GameCounts) -> OpeningRow {
    let mut chip = chip(position, mv).expect("a known move is legal");
    let bar = Chances::bar(chip.side, counts.wdl(), ROOM);
    chip.label.id = format!("openings/{mv}");
    chip.mention(summary(counts));
    chip.mention(bar.label.clone());
    let (score, margin) = match counts.is_enough() {
        true => (words::percent(counts.score()), format!("±{}", points(counts))),
        false => (UNKNOWN.to_owned(), String::new()),
    };
    let doubt = (!counts.is_enough()).then(|| tr!("too-few"));
    OpeningRow { chip, games: counts.games().to_string(), bar, doubt, score, margin }
}

/// The score's margin in percentage points, rounded up.
fn points(counts: GameCounts) -> u32 {
    (100.0 * counts.margin()).ceil() as u32
}

/// For screen readers.
fn summary(counts: GameCounts) -> String {
    let (score, margin) = (words::percent(counts.score()), points(counts));
    let verdict =
        if counts.is_enough() { tr!("opening-score", score, margin) } else { tr!("too-few") };
    words::list([tr!("opening-games", games = counts.games()), verdict])
}

/// Writes each known move's score on its squares, in the place of the engine's. The best are green
/// and the worst red, and those with too few games have no colour.
fn heat_map(known: &[OpeningMove], board: &mut Board) {
    let told = |it: &OpeningMove| it.counts().filter(|it| it.is_enough()).map(GameCounts::score);
    let scores = || known.iter().filter_map(told);
    let (best, worst) = (scores().fold(0.0, f64::max), scores().fold(1.0, f64::min));
    let heat = |score: f64| {
        let level = 1.0 - 2.0 * (best - score) / (best - worst).max(LEAST_RANGE);
        (if level < 0.0 { Tone::Bad } else { Tone::Good }, MOST_HEAT * level.abs() as f32)
    };
    for square in board.small_boards.iter_mut().flat_map(|small| &mut small.squares) {
        square.score = None;
        let is_here = |mv| Cell::of::<Ultimate>(mv) == square.cell;
        let Some(known) = known.iter().find(|it| all_moves(it).any(is_here)) else { continue };
        let ((head, tail), tone, tint) = match (known.forced(), told(known)) {
            (Some(score), _) => {
                let keeps = score.plies_to_win().map(|_| (Tone::Good, MOST_HEAT));
                (words::score::stacked(score), Tone::Plain, keeps)
            }
            (_, Some(score)) => ((words::percent(score), None), Tone::Plain, Some(heat(score))),
            _ => ((UNKNOWN.to_owned(), None), Tone::Muted, None),
        };
        (square.score, square.heat) = (Some(SquareScore { head, tail, tone }), tint);
        let fact = known.counts().map(summary).or(known.forced().map(words::score::plain));
        square.label = words::list([square.label.clone()].into_iter().chain(fact));
    }
}

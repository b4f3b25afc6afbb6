//! What the analysis board shows.

use ninefold::{Ending, Grid, History, Ultimate};

use super::{Exploring, openings};
use crate::look::Icon;
use crate::mode::{Context, Mode, moves};
use crate::scene::Scene;
use crate::screen::rule_sets;
use crate::view::{Button, Cell, Choice, Field, Item, MoveChip, Status, Table};
use crate::{Action, AnalysisAction, DrawAction, FieldId, msg, tr, words};

const BEST_LINES: usize = 3;
/// As many as fit on one line of a panel.
const LINE_PLIES: usize = 4;

pub(super) fn table<G: Grid>(it: &Exploring<G>, context: &Context) -> Table {
    let history = it.tree.history(it.node);
    let (position, side) = (history.position(), history.position().side_to_move());
    let is_drawing = it.sketch.is_on || it.sketch.start.is_some();
    let mut scene =
        Scene { inviting: position.outcome().is_none() && !is_drawing, ..Scene::after(&history) };
    it.sketch.draw(&mut scene, context.pointed);
    let status = match position.outcome() {
        _ if it.sketch.is_on && it.sketch.start.is_some() => Status::new(side, msg!("arrow-end")),
        _ if it.sketch.is_on => Status::new(side, msg!("arrow-start")),
        Some(outcome) => moves::ended(position, Ending::Played(outcome), |side| side.to_string()),
        None => moves::to_move(&history),
    };
    let mut table = context.table(scene, status);
    table.board.arrows_step = true;
    if is_drawing {
        table.board.cursor = Some(context.cursor);
    }
    if it.sketch.is_on {
        let squares = table.board.small_boards.iter_mut().flat_map(|small| &mut small.squares);
        squares.for_each(|square| square.inviting = true);
    }
    table.chance = Some(context.chances(position));
    if let Some(pairing) = it.pairing {
        table.panel = pairing.panel();
        return table;
    }

    let line = it.line();
    let mut list = moves::list(&it.tree.history(line[line.len() - 1]), it.ply());
    moves::annotate(&mut list.moves, &it.tree, &line[1..]);
    table.moves = Some(list);

    let title = if it.is_study { tr!("analysis") } else { tr!("game-analysis") };
    table.panel.push(Item::heading(title, msg!("close-analysis")));
    let has_openings = explorer(it, context, &mut table);
    if !has_openings {
        table.panel.push(Item::note(context.chances(position).label));
        table.panel.extend(best_lines(position, context));
    }
    table.panel.extend(variations(it, position));
    let tool = |label, action, icon, on| Button::new(label, action).stacked(icon).enabled(on);
    table.panel.push(Item::Buttons(vec![
        tool(msg!("set-up"), AnalysisAction::SetUp, Icon::EDIT, true),
        tool(msg!("play-on"), AnalysisAction::PlayOn, Icon::PLAY, position.outcome().is_none()),
        tool(msg!("promote"), AnalysisAction::Promote, Icon::DONE, it.can_promote()),
        tool(msg!("delete-move"), AnalysisAction::Delete, Icon::DELETE, it.can_delete()),
    ]));
    let draw = if it.sketch.is_on { msg!("stop-drawing") } else { msg!("draw-arrows") };
    let draw = Button::new(draw, DrawAction::Switch).icon(Icon::ARROW).key("D");
    let clear = Button::new(msg!("clear-arrows"), DrawAction::Clear).icon(Icon::CLOSE);
    table.panel.push(Item::Buttons(vec![
        if it.sketch.is_on { draw.primary() } else { draw },
        clear.enabled(it.sketch.has_arrows(position)),
    ]));
    let name = if it.ply() == 0 { msg!("comment-on-game") } else { msg!("comment-on-move") };
    let (hint, comment) = (name.text.clone(), Field::new(FieldId::Comment, name, &it.draft));
    table.panel.push(Item::Field(Field { hint, lines: 2, ..comment }));
    table.panel.extend(context.scores_switch().filter(|_| !has_openings));
    table
}

/// The choice between the best lines and the openings, in a game that has those, and the openings
/// if they are chosen. Says whether they have moves to show.
fn explorer<G: Grid>(it: &Exploring<G>, context: &Context, table: &mut Table) -> bool {
    let (shown, is_on) = (it.shown(), context.settings.explorer);
    let Some(game) = shown.get::<Ultimate>() else { return false };
    let choices = [(msg!("best-lines"), false), (msg!("openings"), true)];
    let choices = choices.map(|(label, on)| Choice::new(label, on == is_on, Action::Explorer(on)));
    table.panel.push(Item::segments(msg!("analysis-shows"), choices));
    let (start, position) = (game.history().start(), game.history().position());
    let has_moves = is_on && openings::show(position, context, &mut table.panel, &mut table.board);
    if is_on && start.occupied() == 0 {
        let rules = rule_sets(Some(position.rules()), Action::ExploreUnder);
        table.panel.extend([Item::caption(tr!("rules")), Item::segments(msg!("rules"), rules)]);
    }
    has_moves
}

/// Always as many rows, so that what lies below does not jump while the engine thinks.
fn best_lines<G: Grid>(position: &G, context: &Context) -> Vec<Item> {
    let row = |index: usize| {
        let Some(line) = context.adviser.scores().and_then(|it| it.lines().get(index)) else {
            return Item::Line("…".to_owned(), Vec::new());
        };
        // A click on a move plays the line as far as that.
        let cells = &line.moves()[..line.moves().len().min(LINE_PLIES)];
        let game = moves::extended(History::new(*position), cells);
        let chips =
            moves::chips(&game, None, |plies| AnalysisAction::Play(cells[..plies].into()).into());
        Item::line(msg!("best-line", score = words::score::plain(line.score())), chips)
    };
    (0..BEST_LINES.min(position.legal_moves().len())).map(row).collect()
}

/// The moves that have been tried from here, if there is a choice.
fn variations<G: Grid>(it: &Exploring<G>, position: &G) -> Option<Item> {
    let chip = |node| chip(position, it.tree.move_to(node)?);
    let chips: Vec<_> = it.tree.children(it.node).filter_map(chip).collect();
    (chips.len() > 1).then(|| Item::line(msg!("variations"), chips))
}

/// A move that a click plays, if it is legal.
pub(super) fn chip<G: Grid>(position: &G, mv: G::Move) -> Option<MoveChip> {
    let cell = Cell::of::<G>(mv);
    let game = moves::extended(History::new(*position), &[cell]);
    moves::chips(&game, None, |_| AnalysisAction::Play(vec![cell]).into()).pop()
}

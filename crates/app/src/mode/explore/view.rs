//! What the analysis board shows.

use ninefold::{Grid, History};

use super::{Exploring, Matter};
use crate::look::Icon;
use crate::mode::context::bar;
use crate::mode::{Context, moves};
use crate::scene::Scene;
use crate::view::{Button, Cell, Field, Item, Status, Table};
use crate::{Command, FieldId, words};

const BEST_LINES: usize = 3;
/// As many as fit on one line of a panel.
const LINE_PLIES: usize = 4;

pub(super) fn table<G: Grid>(it: &Exploring<G>, context: &Context) -> Table {
    let history = it.tree.history(it.node);
    let position = history.position();
    let scene = Scene { inviting: position.outcome().is_none(), ..Scene::after(&history) };
    let mut table = context.table(scene, status(&history));
    table.board.arrows_step = true;
    table.chance = Some(bar(context.chance_of_x(position)));

    let line = it.line();
    let mut list = moves::list(&it.tree.history(line[line.len() - 1]), it.ply());
    moves::annotate(&mut list.moves, &it.tree, &line[1..]);
    table.moves = Some(list);

    let title = if it.matter == Matter::Game { "Analysis of the game" } else { "Analysis" };
    let close = Button::new("Close the analysis", Command::Close).bare(Icon::Close);
    table.panel.push(Item::Heading(title.to_owned(), Some(close)));
    table.panel.extend(best_lines(position, context));
    table.panel.extend(variations(it, position));
    table.panel.push(Item::Buttons(vec![
        Button::new("Set up", Command::SetUp).stacked(Icon::Edit),
        Button::new("Play on", Command::TryFromHere)
            .stacked(Icon::Play)
            .enabled(position.outcome().is_none()),
        Button::new("Promote", Command::Promote).stacked(Icon::Done).enabled(it.can_promote()),
        Button::new("Delete", Command::Delete).stacked(Icon::Delete).enabled(it.can_delete()),
    ]));
    let name = if it.ply() == 0 { "Comment on the game" } else { "Comment on this move" };
    let comment = Field::new(FieldId::Comment, name, &it.draft);
    table.panel.push(Item::Field(Field { hint: name.to_owned(), lines: 2, ..comment }));
    table.panel.extend(context.scores_switch());
    table
}

fn status<G: Grid>(history: &History<G>) -> Status {
    let position = history.position();
    let Some(outcome) = position.outcome() else {
        let side = position.side_to_move();
        let detail = words::where_to_play(position, history.moves().last().copied());
        return Status {
            side: Some(side),
            headline: format!("{side} to move"),
            detail,
            ..Status::default()
        };
    };
    moves::ended(position, ninefold::Ending::Played(outcome), |side| side.to_string())
}

/// Always as many rows, so that what lies below does not jump while the engine thinks.
fn best_lines<G: Grid>(position: &G, context: &Context) -> Vec<Item> {
    let row = |index: usize| match context
        .adviser
        .scores()
        .and_then(|advice| advice.lines().get(index))
    {
        Some(line) => playable(
            line.score().to_string(),
            position,
            &line.moves()[..line.moves().len().min(LINE_PLIES)],
        ),
        None => Item::Line("…".to_owned(), Vec::new()),
    };
    (0..BEST_LINES.min(position.legal_moves().len())).map(row).collect()
}

/// A click on a move plays the line as far as that.
fn playable<G: Grid>(label: String, position: &G, line: &[Cell]) -> Item {
    let game = moves::extended(History::new(*position), line);
    Item::Line(label, moves::chips(&game, None, |plies| Command::Play(line[..plies].into()).into()))
}

/// The moves that have been tried from here, if there is a choice.
fn variations<G: Grid>(it: &Exploring<G>, position: &G) -> Option<Item> {
    let chip = |node| {
        let cell = Cell::of::<G>(it.tree.move_to(node)?);
        let game = moves::extended(History::new(*position), &[cell]);
        moves::chips(&game, None, |_| Command::Play(vec![cell]).into()).pop()
    };
    let chips: Vec<_> = it.tree.children(it.node).filter_map(chip).collect();
    (chips.len() > 1).then(|| Item::Line("Variations".to_owned(), chips))
}

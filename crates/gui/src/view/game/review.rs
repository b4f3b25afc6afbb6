//! The panel of a review.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Align2, Color32, Frame, Role, Sense, Ui, WidgetInfo, vec2};
use ninefold::{Grid, Judgement, Review, ReviewedMove, Side};

use super::{controls, graph};
use crate::action::Action;
use crate::model::{Command, Reviewer, Session, capitalized};
use crate::view::icons::{self, Icon};
use crate::view::theme::{self, BODY, Palette, SMALL, mix};
use crate::view::widgets::{self, Button};

pub fn color(palette: &Palette, judgement: Judgement) -> Color32 {
    match judgement {
        Judgement::Inaccuracy => palette.doubtful,
        Judgement::Mistake => mix(palette.doubtful, palette.bad, 0.55),
        _ => palette.bad,
    }
}

pub fn show<G: Grid>(
    ui: &mut Ui,
    session: &Session<G>,
    reviewer: &Reviewer<G>,
    actions: &mut Vec<Action>,
) {
    ui.horizontal(|ui| {
        ui.set_height(widgets::HEIGHT);
        ui.add_space(4.0);
        widgets::text(ui, "Review", theme::bold(theme::LEAD), Palette::of(ui).text);
        ui.add_space(ui.available_width() - widgets::HEIGHT);
        if Button::bare(Icon::Close, "Close the review").key("V").clicked(ui) {
            actions.push(Command::SwitchReview.into());
        }
    });
    let Some(review) = reviewer.review() else { return progress(ui, reviewer.progress()) };
    let ply = session.ply();
    actions.extend(graph::show(ui, review, ply).map(|ply| Command::View(ply).into()));
    Side::BOTH.into_iter().for_each(|side| tally(ui, session, review, side));
    legend(ui);
    verdict::<G>(ui, reviewer.reviewed(ply));
    let next = Button::new("Next mistake").key("M").enabled(reviewer.next_fault(ply).is_some());
    let retry = Button::new("Retry").icon(Icon::Undo).enabled(ply > 0);
    let (next, retry) = match reviewer.better_move(ply) {
        Some(_) => (next, retry.primary()),
        None => (next.primary(), retry),
    };
    let retry = (retry, Command::Retry(ply.saturating_sub(1)));
    controls::row(ui, [(next, Command::NextMistake), retry], actions);
}

fn progress(ui: &mut Ui, share: f32) {
    let palette = Palette::of(ui);
    widgets::note(ui, format!("Going through the moves: {:.0}%", 100.0 * share));
    let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
    ui.painter().rect_filled(track, 4.0, palette.raised);
    ui.painter().rect_filled(track.split_left_right_at_fraction(share).0, 4.0, palette.good);
}

/// A player's inaccuracies, mistakes and blunders.
fn tally<G: Grid>(ui: &mut Ui, session: &Session<G>, review: &Review<G::Move>, side: Side) {
    const COLUMN: f32 = 42.0;
    let (palette, name) = (Palette::of(ui), session.game().seat(side).name().as_str());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    let counts = Judgement::ALL.iter().map(|&judgement| (judgement, review.count(side, judgement)));
    let words: Vec<_> =
        counts.clone().map(|(it, count)| format!("{}: {count}", it.plural())).collect();
    let label = format!("{name}. {}", capitalized(&words.join(", ")));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
    response.on_hover_text(label);

    let (painter, at) = (ui.painter(), |x| rect.left_center() + vec2(x, 0.0));
    let names = rect.width() - 3.0 * COLUMN;
    icons::small_mark(painter, at(10.0), 13.0, side, palette.side(side));
    widgets::clipped_line(ui, at(24.0), names - 28.0, name, theme::regular(BODY), palette.text);
    for ((judgement, count), column) in counts.zip(0_u8..) {
        let x = names + COLUMN * f32::from(column) + 20.0;
        let [digits, symbol] =
            if count == 0 { [palette.muted; 2] } else { [palette.text, color(palette, judgement)] };
        painter.text(at(x), Align2::RIGHT_CENTER, count, theme::regular(BODY), digits);
        painter.text(
            at(x + 3.0),
            Align2::LEFT_CENTER,
            judgement.symbol(),
            theme::bold(SMALL),
            symbol,
        );
    }
}

fn legend(ui: &mut Ui) {
    let palette = Palette::of(ui);
    let mut line = LayoutJob::default();
    for &judgement in Judgement::ALL {
        let symbol = TextFormat::simple(theme::bold(11.0), color(palette, judgement));
        line.append(judgement.symbol(), if line.is_empty() { 4.0 } else { 9.0 }, symbol);
        line.append(judgement.name(), 3.0, TextFormat::simple(theme::regular(11.0), palette.muted));
    }
    ui.label(line);
}

/// What the engine makes of the move that is shown.
fn verdict<G: Grid>(ui: &mut Ui, reviewed: Option<&ReviewedMove<G::Move>>) {
    let palette = Palette::of(ui);
    let (heading, color, lines) = match reviewed.map(|mv| (mv, mv.judgement())) {
        None => (
            "Before the first move".to_owned(),
            palette.text,
            "Click the graph or a move.".to_owned(),
        ),
        Some((mv, None)) => {
            let praise = if mv.played() == mv.best_move() {
                "is the best move"
            } else {
                "loses little or nothing"
            };
            let lines = format!("For {}: {}.", mv.side(), mv.score());
            (format!("{} {praise}", mv.played()), palette.good, lines)
        }
        Some((mv, Some(judgement))) => {
            let reason = mv.reason().map(|reason| format!("Square {} {reason}.\n", mv.played()));
            let change = format!("For {}: from {} to {}.", mv.side(), mv.best_score(), mv.score());
            let heading =
                format!("{}: {} was better", capitalized(judgement.name()), mv.best_move());
            (heading, color(palette, judgement), reason.unwrap_or_default() + &change)
        }
    };
    let frame =
        Frame::new().fill(mix(palette.panel, color, 0.1)).corner_radius(10).inner_margin(10);
    frame.show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), 58.0));
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::text(ui, heading, theme::bold(BODY), color);
        widgets::text(ui, lines, theme::regular(13.0), palette.text);
    });
}

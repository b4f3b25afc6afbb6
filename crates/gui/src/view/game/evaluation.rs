//! Who stands better: as a bar, and in words.

use eframe::egui::{Id, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
use ninefold::{Grid, Side};

use crate::model::{Reviewer, Session};
use crate::view::theme::Palette;
use crate::view::{icons, widgets};

/// X's winning chance in the position that is shown, while a review or the analysis is on.
pub fn chance_of_x<G: Grid>(session: &Session<G>, analysis: bool) -> Option<f64> {
    if let Some(review) = session.reviewer().and_then(Reviewer::review) {
        return Some(review.chances(Side::X)[session.ply()]);
    }
    let for_x = |side, chance| if side == Side::X { chance } else { 1.0 - chance };
    (analysis || session.reviewer().is_some()).then(|| match session.shown().outcome() {
        Some(outcome) => outcome.winner().map_or(0.5, |winner| for_x(winner, 1.0)),
        None => {
            session.analyst().verdict().map_or(0.5, |(side, score)| for_x(side, score.chance()))
        }
    })
}

/// X's share rises from below.
pub fn bar(ui: &Ui, rect: Rect, chance_of_x: f64) {
    let (palette, id) = (Palette::of(ui), Id::unique("evaluation"));
    let label = format!("Winning chance of X: {:.0}%", 100.0 * chance_of_x);
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, &label));
    response.on_hover_text(label);

    let track = rect.shrink2(vec2(2.0, 22.0));
    let share = ui.animate_value_with_time(id, chance_of_x as f32, 0.25);
    let (upper, lower) = track.split_top_bottom_at_fraction(1.0 - share);
    let ends = [(Side::O, upper, rect.top() + 7.0), (Side::X, lower, rect.bottom() - 7.0)];
    for (side, part, y) in ends {
        let (color, at) = (palette.side(side), (rect.center().x, y).into());
        ui.painter().with_clip_rect(part.expand2(vec2(2.0, -1.0))).rect_filled(track, 5.0, color);
        icons::small_mark(ui.painter(), at, 14.0, side, color);
    }
    ui.painter().hline(rect.x_range().expand(1.0), rect.center().y, Stroke::new(1.5, palette.text));
}

/// One line on how far the analysis has come.
pub fn summary<G: Grid>(ui: &mut Ui, session: &Session<G>) {
    let (analyst, position) = (session.analyst(), session.shown());
    let line = match analyst.scores(position) {
        Some(analysis) => {
            let proved = analysis.lines().iter().all(|line| line.score().is_exact());
            let sight =
                if proved { "exact".to_owned() } else { format!("depth {}", analysis.depth()) };
            format!("For {}: {} · {sight}", position.side_to_move(), analysis.score())
        }
        None if position.outcome().is_some() => "No moves are left to score.".to_owned(),
        None => "Thinking".to_owned(),
    };
    ui.add_space(-8.0);
    ui.horizontal(|ui| {
        ui.add_space(4.0);
        widgets::note(ui, line);
        if analyst.is_thinking() {
            let at = ui.min_rect().right_center() + vec2(18.0, 1.0);
            widgets::thinking_dots(ui, at, Palette::of(ui).muted);
        }
    });
}

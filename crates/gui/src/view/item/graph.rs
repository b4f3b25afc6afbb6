//! The winning chances over a whole game.

use eframe::egui::{
    Color32, CursorIcon, Mesh, Pos2, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2,
};
use ninefold::Side;
use ninefold_app::Action;
use ninefold_app::view::Graph;

use crate::view::icons;
use crate::view::theme::{mix, palette};

const HEIGHT: f32 = 96.0;

/// Returns the action of the point that is clicked or dragged over.
pub fn show(ui: &mut Ui, graph: &Graph) -> Option<Action> {
    let (palette, shown) = (palette(ui), graph.shown);
    let size = vec2(ui.available_width(), HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &graph.label));
    let (plot, last) =
        (rect.shrink(9.0).with_min_x(rect.left() + 24.0), graph.points.len() as f32 - 1.0);
    let point = |ply: usize| {
        plot.lerp_inside(vec2(ply as f32 / last, 1.0 - graph.points[ply].chance as f32))
    };
    let nearest =
        |at: Pos2| (((at.x - plot.left()) / plot.width()).clamp(0.0, 1.0) * last).round() as usize;
    let points: Vec<_> = (0..graph.points.len()).map(point).collect();

    let (painter, even) = (ui.painter(), plot.center().y);
    painter.rect_filled(rect, 10.0, palette.backdrop);
    let (upper, lower) = plot.split_top_bottom_at_y(even);
    for (side, half, y) in
        [(Side::X, upper, plot.top() + 5.0), (Side::O, lower, plot.bottom() - 5.0)]
    {
        let color = palette.side(side);
        icons::small_mark(ui, pos2(rect.left() + 12.0, y), 10.0, side);
        painter.with_clip_rect(half).add(area(&points, even, mix(palette.backdrop, color, 0.45)));
    }
    painter.hline(plot.x_range(), even, Stroke::new(1.0, palette.line));
    let hovered = response.hover_pos().map(nearest);
    for (ply, color) in
        hovered.map(|ply| (ply, palette.line)).into_iter().chain([(shown, palette.muted)])
    {
        painter.vline(points[ply].x, rect.y_range(), (1.5, color));
    }
    for pair in points.windows(2) {
        painter.line_segment([pair[0], pair[1]], Stroke::new(1.5, palette.text));
    }
    for (point, &at) in graph.points.iter().zip(&points) {
        if let Some(tone) = point.fault {
            painter.circle(at, 3.0, palette.tone(tone), (1.0, palette.backdrop));
        }
    }
    painter.circle_stroke(points[shown], 4.0, (1.5, palette.text));

    let picked = response.interact_pointer_pos().map(nearest).filter(|&ply| ply != shown);
    if let Some(ply) = hovered {
        let tip = &graph.points[ply].tip;
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text_at_pointer(tip);
    }
    picked.map(|ply| graph.points[ply].action.clone())
}

/// What lies between the curve and the height of even chances.
fn area(points: &[Pos2], even: f32, color: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for pair in points.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        let (left, right) = (pos2(from.x, even), pos2(to.x, even));
        let triangles = if (from.y - even) * (to.y - even) < 0.0 {
            let crossing = from.lerp(to, (even - from.y) / (to.y - from.y));
            [left, from, crossing, crossing, to, right]
        } else {
            [left, from, to, left, to, right]
        };
        for corner in triangles {
            mesh.indices.push(mesh.vertices.len() as u32);
            mesh.colored_vertex(corner, color);
        }
    }
    mesh
}

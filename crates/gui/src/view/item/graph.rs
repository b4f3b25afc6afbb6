//! The winning chances over a whole game, or a rating over many.

use eframe::egui::{
    Align2, Color32, CursorIcon, Mesh, Pos2, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2,
};
use ninefold::Side;
use ninefold_app::Action;
use ninefold_app::view::Graph;

use crate::view::icons;
use crate::view::theme::{self, mix, palette};

/// Returns the action of the point that is clicked or dragged over.
pub fn show(ui: &mut Ui, graph: &Graph) -> Option<Action> {
    let (palette, shown) = (palette(ui), graph.shown);
    let (height, indent) = if graph.guides.is_some() { (160.0, 9.0) } else { (96.0, 24.0) };
    let size = vec2(ui.available_width(), height);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &graph.label));
    let (plot, last) =
        (rect.shrink(9.0).with_min_x(rect.left() + indent), graph.points.len() as f32 - 1.0);
    let point = |ply: usize| {
        plot.lerp_inside(vec2(ply as f32 / last, 1.0 - graph.points[ply].height as f32))
    };
    let nearest =
        |at: Pos2| (((at.x - plot.left()) / plot.width()).clamp(0.0, 1.0) * last).round() as usize;
    let points: Vec<_> = (0..graph.points.len()).map(point).collect();

    let (painter, even) = (ui.painter(), plot.center().y);
    painter.rect_filled(rect, 10.0, palette.backdrop);
    if let Some(guides) = &graph.guides {
        for (height, name) in guides {
            let at = plot.lerp_inside(vec2(0.0, 1.0 - *height as f32));
            painter.hline(plot.x_range(), at.y, Stroke::new(1.0, palette.line));
            painter.text(at, Align2::LEFT_BOTTOM, name, theme::regular(11.0), palette.muted);
        }
    } else {
        let (upper, lower) = plot.split_top_bottom_at_y(even);
        // Each side's colour fills from the far edge to the curve, and shows only in its own half.
        for (side, half, far) in [(Side::X, upper, plot.bottom()), (Side::O, lower, plot.top())] {
            icons::small_mark(ui, pos2(rect.left() + 12.0, even + 0.87 * (even - far)), 10.0, side);
            let color = mix(palette.backdrop, palette.side(side), 0.45);
            painter.with_clip_rect(half).add(area(&points, far, color));
        }
        painter.hline(plot.x_range(), even, Stroke::new(1.0, palette.line));
    }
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
        let point = &graph.points[ply];
        let cursor =
            point.action.as_ref().map_or(CursorIcon::Default, |_| CursorIcon::PointingHand);
        response.on_hover_cursor(cursor).on_hover_text_at_pointer(&point.tip);
    }
    picked.and_then(|ply| graph.points[ply].action.clone())
}

/// What lies between the curve and a height that it never crosses.
fn area(points: &[Pos2], height: f32, color: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for &point in points {
        mesh.colored_vertex(point, color);
        mesh.colored_vertex(pos2(point.x, height), color);
    }
    (2..mesh.vertices.len() as u32).for_each(|last| mesh.add_triangle(last - 2, last - 1, last));
    mesh
}

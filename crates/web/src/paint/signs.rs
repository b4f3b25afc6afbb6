//! Small pictures, as SVG: marks, icons and the emblem.

use ninefold::Side;
use ninefold_app::look::{EMBLEM, Icon};
use yew::{Html, classes, html};

use super::side_class;

const X: &str = "M-7.5-7.5 7.5 7.5M7.5-7.5-7.5 7.5";
const O: &str = "M0-8.3a8.3 8.3 0 0 1 0 16.6a8.3 8.3 0 0 1 0-16.6";

/// An X or an O, in its colour.
pub fn mark(side: Side) -> Html {
    drawing(["mark x", "mark o"][side as usize], [X, O][side as usize].to_owned(), 3.4)
}

/// A side's mark, or the sign of a draw.
pub fn owner(side: Option<Side>) -> Html {
    side.map_or_else(|| icon(Icon::DRAW), mark)
}

pub fn icon(icon: Icon) -> Html {
    let path = icon.strokes().map(|stroke| path(stroke.into_iter())).collect();
    drawing("icon", path, Icon::WEIGHT)
}

pub fn emblem() -> Html {
    let tiles = EMBLEM.map(|side| html! { <i class={classes!(side.map(side_class))}/> });
    html! { <span class="emblem">{ for tiles }</span> }
}

/// SVG's text for a line through these points.
pub fn path(points: impl Iterator<Item = (f32, f32)>) -> String {
    points.fold("M".to_owned(), |path, (x, y)| format!("{path}{x:.2} {y:.2} "))
}

fn drawing(class: &'static str, path: String, weight: f32) -> Html {
    html! {
        <svg {class} viewBox="-10 -10 20 20" aria-hidden="true">
            <path d={path} stroke-width={weight.to_string()}/>
        </svg>
    }
}

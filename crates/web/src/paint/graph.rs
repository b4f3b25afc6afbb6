//! The winning chances over a whole game, or a rating over many.

use ninefold::Side;
use ninefold_app::view::{Graph, GraphPoint};
use web_sys::{Element, PointerEvent};
use yew::{Callback, Html, classes, html};

use super::{Painter, labelled, signs, tone_class};
use crate::find;

impl Painter<'_> {
    /// Each move is one unit wide, and the whole is 100 high.
    pub(super) fn graph(self, graph: &Graph) -> Html {
        let last = (graph.points.len() - 1) as f32;
        let place =
            |index: usize| (index as f32, 100.0 * (1.0 - graph.points[index].height) as f32);
        let curve = || (0..graph.points.len()).map(place);
        // Outside the stretched picture, where WebKit would stretch even a stroke that must not scale.
        let dot = |class, index| {
            let (x, y) = place(index);
            let (cx, cy) = (format!("{}%", 100.0 * x / last.max(1.0)), format!("{y}%"));
            html! { <circle {class} {cx} {cy} r="3.5"/> }
        };
        let faults = graph.points.iter().enumerate().filter_map(|(index, point)| {
            Some(dot(classes!("dot", tone_class(point.fault?)), index))
        });
        let strips = graph.points.iter().enumerate().map(strip);
        let scrub = self.scrub(graph);
        let (legend, ground) = match &graph.guides {
            Some(guides) => (guides.iter().map(guide).collect(), Html::default()),
            None => (
                html! {<>{ signs::mark(Side::X) }{ signs::mark(Side::O) }</>},
                html! {<>
                    <path class="area x" d={area(curve(), f32::min)}/>
                    <path class="area o" d={area(curve(), f32::max)}/>
                    <path class="rule" d={format!("M0 50H{last}M{} -8V108", graph.shown)}/>
                </>},
            ),
        };
        let shown = html! {<>
            { legend }
            <svg class="plot" onpointerdown={scrub.clone()} onpointermove={scrub}>
                <svg viewBox={format!("0 0 {last} 100")} preserveAspectRatio="none">
                    { ground }<path d={signs::path(curve())}/>{ for strips }
                </svg>
                { dot(classes!("ring"), graph.shown) }{ for faults }
            </svg>
        </>};
        labelled(classes!("graph", graph.guides.as_ref().map(|_| "guided")), &graph.label, shown)
    }

    /// Goes to the point under a pointer that is pressed, or dragged.
    fn scrub(self, graph: &Graph) -> Callback<PointerEvent> {
        let actions: Vec<_> = graph.points.iter().map(|point| point.action.clone()).collect();
        self.listener(move |event: PointerEvent| {
            let plot = find::<Element>(".plot").filter(|_| event.buttons() == 1)?;
            // The graph moves as the verdict above it changes, and must not lose the pointer.
            let _ = plot.set_pointer_capture(event.pointer_id());
            let (frame, last) = (plot.get_bounding_client_rect(), actions.len() - 1);
            let share = (f64::from(event.client_x()) - frame.left()) / frame.width();
            let action = actions[((share * last as f64).round() as usize).min(last)].clone()?;
            Some(super::asking(action, &event))
        })
    }
}

/// The outline of what lies between the curve and the middle, on the side that `keep` chooses.
fn area(curve: impl Iterator<Item = (f32, f32)>, keep: fn(f32, f32) -> f32) -> String {
    let (mut outline, mut before) = (vec![(0.0, 50.0)], (0.0, 50.0));
    for (x, y) in curve {
        if (before.1 - 50.0) * (y - 50.0) < 0.0 {
            outline.push((x - (y - 50.0) / (y - before.1), 50.0));
        }
        outline.push((x, keep(y, 50.0)));
        before = (x, y);
    }
    signs::path(outline.into_iter().chain([(before.0, 50.0)]))
}

fn guide((height, name): &(f64, String)) -> Html {
    html! { <span class="guide" style={format!("--height: {height}")}>{ name }</span> }
}

/// Holds a point's tooltip.
fn strip((index, point): (usize, &GraphPoint)) -> Html {
    html! {
        <rect x={(index as f32 - 0.5).to_string()} y="-8" width="1" height="116">
            <@{"title"}>{ &point.tip }</@>
        </rect>
    }
}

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
        let area = signs::path(curve().chain([(last, 50.0), (0.0, 50.0)]));
        let dot = |index| signs::path([place(index); 2].into_iter());
        let faults = graph.points.iter().enumerate().filter_map(|(index, point)| {
            Some(html! { <path class={classes!("dot", tone_class(point.fault?))} d={dot(index)}/> })
        });
        let strips = graph.points.iter().enumerate().map(strip);
        let scrub = self.scrub(graph);
        let (legend, ground) = match &graph.guides {
            Some(guides) => (guides.iter().map(guide).collect(), Html::default()),
            None => (
                html! {<>{ signs::mark(Side::X) }{ signs::mark(Side::O) }</>},
                html! {<>
                    <path class="area x" d={area.clone()}/><path class="area o" d={area}/>
                    <path class="rule" d={format!("M0 50H{last}M{} -8V108", graph.shown)}/>
                </>},
            ),
        };
        let shown = html! {<>
            { legend }
            <svg class="plot" viewBox={format!("0 0 {last} 100")} preserveAspectRatio="none"
                onpointerdown={scrub.clone()} onpointermove={scrub}>
                { ground }
                <path d={signs::path(curve())}/>
                <path class="ring" d={dot(graph.shown)}/>
                { for faults }{ for strips }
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

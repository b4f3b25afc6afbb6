//! What only the screens that need a server have: QR codes, standings and the projector's columns.

use ninefold_app::view::{Button, Item, QrCode, Standings};
use yew::{Html, html};

use super::Painter;

/// The light squares round a QR code.
const MARGIN: usize = 4;

impl Painter<'_> {
    pub(super) fn columns(self, columns: &[Vec<Item>; 2]) -> Html {
        let column = |items: &Vec<Item>| html! { <div class="items">{ self.items(items) }</div> };
        html! { <div class="scrolls" tabindex="0">{ for columns.iter().map(column) }</div> }
    }

    pub(super) fn standings(self, standings: &Standings) -> Html {
        let row = |(cells, button): &(Vec<String>, Option<Button>)| {
            html! {
                <tr>
                    { for cells.iter().map(|cell| html! { <td><bdi>{ cell }</bdi></td> }) }
                    { button.as_ref().map(|button| html! { <td>{ self.button(button) }</td> }) }
                </tr>
            }
        };
        html! {
            <table class="standings">
                <thead><tr>{ for standings.columns.iter().map(|it| html! { <th>{ it }</th> }) }</tr></thead>
                <tbody>{ for standings.rows.iter().map(row) }</tbody>
            </table>
        }
    }
}

pub(super) fn qr_code(code: &QrCode) -> Html {
    let square =
        |index| format!("M{} {}h1v1h-1z", MARGIN + index % code.size, MARGIN + index / code.size);
    let path: String = (0..code.dark.len()).filter(|&index| code.dark[index]).map(square).collect();
    let side = code.size + 2 * MARGIN;
    html! {
        <svg class="qr-code" role="img" aria-label={code.label.clone()}
            viewBox={format!("0 0 {side} {side}")}>
            <path d={path}/>
        </svg>
    }
}

//! The start screen.

use ninefold_app::tr;
use ninefold_app::view::Start;
use yew::{Html, html};

use super::{Painter, board, signs};

impl Painter<'_> {
    pub(super) fn start(self, start: &Start) -> Html {
        let mut games = start.games.iter().map(|(game, board)| (game, Some(board::picture(board))));
        let cards =
            start.cards.iter().map(|it| html! { <div class="items">{ self.items(it) }</div> });
        html! {<>
            <div class="scrolls">
                <div class="masthead">
                    { signs::emblem() }
                    <h1 tabindex="-1">{ tr!("ninefold") }</h1>
                    <p>{ tr!("motto") }</p>
                </div>
                <div class="items links">{ self.items(&start.links) }</div>
                { self.choices("games", &tr!("game"), &mut games) }
                <div class="cards">{ for cards }</div>
            </div>
            { self.buttons("footer", &start.footer) }
        </>}
    }
}

//! The start screen, and the options behind it.

use ninefold_app::tr;
use ninefold_app::view::{Options, Start};
use yew::{Html, html};

use super::{Painter, board};

impl Painter<'_> {
    /// The picture's action is the first row's too, which is the way for keys and screen readers.
    pub(super) fn start(self, start: &Start) -> Html {
        html! {
            <div class="scrolls">
                <div class="hero" onclick={self.does(&start.action)}>
                    { board::picture(&start.board) }
                </div>
                <div class="items">
                    <p class="motto">{ tr!("motto") }</p>
                    { self.items(&start.items) }
                </div>
            </div>
        }
    }

    pub(super) fn options(self, options: &Options) -> Html {
        let mut games = options.games.iter().map(|(it, board)| (it, Some(board::picture(board))));
        let cards =
            options.cards.iter().map(|it| html! { <div class="items">{ self.items(it) }</div> });
        html! {<>
            <div class="scrolls">
                { self.choices("games", &tr!("game"), &mut games) }
                <div class="cards">{ for cards }</div>
            </div>
            <div class="footer">{ self.button(&options.play) }</div>
        </>}
    }
}

//! The bar along the top.

use ninefold_app::tr;
use ninefold_app::view::Toolbar;
use yew::{Html, html};

use super::{Painter, signs, span};

impl Painter<'_> {
    /// The screen's width decides how many of the buttons show.
    pub(super) fn toolbar(self, toolbar: &Toolbar) -> Html {
        let rules = toolbar.rules.as_ref().map(|(name, summary)| {
            html! { <span class="detail" title={summary.clone()}>{ name }</span> }
        });
        let title = if toolbar.title.is_empty() { &tr!("ninefold") } else { &toolbar.title };
        html! {
            <header>
                { signs::emblem() }
                <h1 tabindex="-1">{ span("title", title) }{ " " }{ rules }</h1>
                { self.buttons("tools", &toolbar.buttons) }{ self.button(&toolbar.menu) }
            </header>
        }
    }
}

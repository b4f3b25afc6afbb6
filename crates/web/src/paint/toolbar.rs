//! The bar along the top.

use ninefold_app::look::Icon;
use ninefold_app::view::{Button, Toolbar};
use ninefold_app::{Theme, tr};
use web_sys::HtmlElement;
use yew::{Html, html};

use super::{Painter, signs, span};
use crate::find;

/// How many buttons a narrow screen keeps out of the menu.
const IN_SIGHT: usize = 2;

impl Painter<'_> {
    /// The later buttons stand both in the bar and in a menu, and the screen's width hides one.
    pub(super) fn toolbar(self, toolbar: &Toolbar, shown: Theme) -> Html {
        let buttons = [&toolbar.buttons[..], &[Button::theme(shown)]].concat();
        let (first, later) = buttons.split_at(IN_SIGHT.min(buttons.len()));
        let rules = toolbar.rules.as_ref().map(|(name, summary)| {
            html! { <span class="detail" title={summary.clone()}>{ name }</span> }
        });
        let title = (!toolbar.title.is_empty()).then(|| {
            html! {<>
                { signs::emblem() }
                <h1 tabindex="-1">{ span("title", &toolbar.title) }{ " " }{ rules }</h1>
            </>}
        });
        let close = |_| drop(find::<HtmlElement>("#menu").map(|menu| menu.hide_popover()));
        html! {
            <header>
                { title }
                { self.buttons("tools", first) }{ self.buttons("tools later", later) }
                <button class="button bare more" popovertarget="menu" data-id="menu" title={tr!("menu")}>
                    { signs::icon(Icon::MENU) }{ span("label", &tr!("menu")) }
                </button>
                <div id="menu" popover="auto" onclick={close}>{ self.buttons("menu", later) }</div>
            </header>
        }
    }
}

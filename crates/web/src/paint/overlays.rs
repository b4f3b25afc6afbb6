//! What floats above a screen: a dialog, a notice, and the invitation to drop a file.

use ninefold_app::look::Icon;
use ninefold_app::view::{Dialog, Notice};
use ninefold_app::{Action, tr};
use web_sys::{Event, MouseEvent};
use yew::{Html, classes, html};

use super::{Painter, signs, span};
use crate::is_on;

impl Painter<'_> {
    /// The element stays while it is closed, so that the browser gives the focus back.
    pub(super) fn dialog(self, dialog: Option<&Dialog>, notice: Html) -> Html {
        let oncancel = self.listener(|event: Event| {
            event.prevent_default();
            Some(Action::CloseDialog.into())
        });
        let onmousedown = self.listener(|event: MouseEvent| {
            is_on(&event, "dialog").then(|| super::asking(Action::CloseDialog, &event))
        });
        let sheet = dialog.map(|dialog| {
            html! {
                <div class="sheet" style={format!("width: {}px", dialog.width)}>
                    <h2 id="dialog-title">{ &dialog.title }</h2>
                    <div class="scrolls items" tabindex="0">{ self.items(&dialog.items) }</div>
                    { self.buttons("buttons", &dialog.buttons) }
                </div>
            }
        });
        html! {
            <dialog aria-labelledby="dialog-title" {oncancel} {onmousedown}>{ sheet }{ notice }</dialog>
        }
    }

    /// The element stays while it is empty, so that screen readers announce what comes into it.
    pub(super) fn notice(self, notice: Option<&Notice>) -> Html {
        let banner = notice.map(|Notice { text, close }| {
            html! {
                <div class={classes!("notice", if close.is_some() { "bad" } else { "good" })}>
                    { span("text", text) }{ close.as_ref().map(|button| self.button(button)) }
                </div>
            }
        });
        html! { <div class="notices" role="alert">{ banner }</div> }
    }
}

pub fn drop_target() -> Html {
    html! { <div class="drop">{ signs::icon(Icon::OPEN) }{ tr!("drop-a-file") }</div> }
}

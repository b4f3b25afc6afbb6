//! Buttons, choices, fields and moves.

use ninefold_app::Action;
use ninefold_app::view::{Button, Choice, Field, Look, MoveChip};
use ninefold_app::words::Message;
use web_sys::{HtmlInputElement, InputEvent, KeyboardEvent};
use yew::{Html, TargetCast, classes, html};

use super::{Painter, drawn, signs, span, tone_class};

impl Painter<'_> {
    pub(super) fn button(self, button: &Button) -> Html {
        let Button { label: Message { id, text: label, .. }, icon, look, key, enabled, action } =
            button;
        let class = match look {
            Look::Plain => "button",
            Look::Primary => "button primary",
            Look::Bare => "button bare",
            Look::Stacked => "button stacked",
            Look::Tool => "button stacked tool",
            Look::Link => "button link",
        };
        let title = match key {
            Some(key) => Some(format!("{label} ({})", ninefold_app::words::key(key))),
            None => (*look == Look::Bare).then(|| label.clone()),
        };
        // Not `disabled`, which would take the focus from a button that has just been used up.
        html! {
            <button {class} {title} data-id={id.clone()} aria-disabled={(!enabled).then_some("true")}
                onclick={enabled.then(|| self.does(action))}>
                { icon.map(signs::icon) }{ span("label", label) }
            </button>
        }
    }

    pub(super) fn buttons(self, class: &'static str, buttons: &[Button]) -> Html {
        html! { <div {class}>{ for buttons.iter().map(|button| self.button(button)) }</div> }
    }

    /// Radio buttons. `picture` gives what stands before each one's words.
    pub(super) fn choices(
        self,
        class: &'static str,
        name: &str,
        choices: &mut dyn Iterator<Item = (&Choice, Option<Html>)>,
    ) -> Html {
        let choice = |(choice, picture): (&Choice, Option<Html>)| {
            let Message { id, text, detail } = &choice.label;
            let title = (class == "segments").then(|| detail.clone());
            let detail = (!detail.is_empty()).then(|| span("detail", detail));
            html! {
                <label {title}>
                    <input type="radio" name={format!("{} {name}", self.layer)} data-id={id.clone()}
                        checked={choice.chosen} onclick={self.does(&choice.action)}/>
                    { picture }
                    <span class="words">{ span("title", text) }{ " " }{ detail }</span>
                </label>
            }
        };
        html! {
            <div {class} role="radiogroup" aria-label={name.to_owned()}>
                { for choices.map(choice) }
            </div>
        }
    }

    pub(super) fn switch(self, choice: &Choice) -> Html {
        html! {
            <button class="switch" role="switch" aria-checked={choice.chosen.to_string()}
                data-id={choice.label.id.clone()} onclick={self.does(&choice.action)}>
                { &choice.label.text }
            </button>
        }
    }

    pub(super) fn field(self, field: &Field) -> Html {
        let (id, submit, lines) = (field.id, field.submit.clone(), field.lines);
        let oninput = self.listener(move |event: InputEvent| {
            // A text area has a `value` too.
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            Some(Action::Type(id?, text).into())
        });
        let onkeydown = self.listener(move |event: KeyboardEvent| {
            let is_new_line = lines > 1 && event.shift_key();
            let submits = event.key() == "Enter" && !is_new_line && !event.is_composing();
            let action = submit.clone().filter(|_| submits)?;
            event.prevent_default();
            (!event.repeat()).then(|| action.into())
        });
        let (name, value, hint) = (field.name.text.clone(), field.text.clone(), field.hint.clone());
        let readonly = id.is_none();
        let control = if lines > 1 {
            html! {
                <textarea rows={lines.to_string()} aria-label={name} placeholder={hint} {value}
                    data-id={field.name.id.clone()} {readonly} spellcheck="false" {oninput} {onkeydown}/>
            }
        } else {
            html! {
                <input type="text" autocomplete="off" aria-label={name} placeholder={hint} {value}
                    data-id={field.name.id.clone()} {readonly} spellcheck="false" {oninput} {onkeydown}/>
            }
        };
        html! { <div class="field">{ field.side.map(signs::mark) }{ control }</div> }
    }

    /// The Tab key stops at a move only if `is_stop`.
    pub(super) fn chip(self, chip: &MoveChip, key: usize, is_stop: bool) -> Html {
        let sign = chip.sign.as_ref().map(|(sign, tone)| {
            html! { <b class={classes!("toned", tone_class(*tone))} data-text={sign.clone()}/> }
        });
        html! {
            <button class={classes!("chip", super::side_class(chip.side))} {key}
                data-id={chip.label.id.clone()}
                aria-label={chip.label.text.clone()} aria-current={chip.shown.then_some("step")}
                tabindex={(!is_stop).then_some("-1")} onclick={self.does(&chip.action)}>
                { drawn("ply", &chip.ply.to_string()) }{ signs::mark(chip.side) }
                { &chip.name }{ sign }
            </button>
        }
    }
}

//! The picker of languages.

use crate::view::{Button, Choice, Dialog, Item};
use crate::words::{Language, Languages, Message};
use crate::{Action, msg, tr};

/// Each language goes by its own name, so that it is found by those who read no other.
pub(crate) fn view(languages: &Languages, chosen: Option<&str>) -> Dialog {
    let chosen = languages.offered.iter().find(|language| Some(language.tag) == chosen);
    let automatic = msg!("language-automatic", language = languages.best(None).name);
    let automatic = Choice::new(automatic, chosen.is_none(), Action::SetLanguage(None));
    let choice = |language: &Language| {
        let label = Message { text: language.name.into(), ..language.tag.to_owned().into() };
        Choice::new(label, chosen == Some(language), Action::SetLanguage(Some(language.tag)))
    };
    let choices = [automatic].into_iter().chain(languages.offered.iter().map(choice));
    let items = vec![Item::note(tr!("model-made")), Item::options(msg!("language"), choices)];
    let buttons = vec![Button::new(msg!("close"), Action::CloseDialog).primary()];
    Dialog { title: tr!("language"), width: 420.0, items, buttons }
}

//! Looking up messages in the Fluent catalogues of `locales/`.

use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::Language;

thread_local! {
    static ENGLISH: Catalogue = {
        let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
        Catalogue::new(Language::ENGLISH, source.to_owned()).expect("the tests parse the catalogue")
    };
    static IN_USE: RefCell<Catalogue> = RefCell::default();
}

/// The messages of one language. The default is English.
#[derive(Clone)]
pub struct Catalogue {
    language: Language,
    bundle: Rc<FluentBundle<FluentResource>>,
}

/// The values of a message's variables, by name.
pub type Arguments<'a> = &'a [(&'static str, &'a dyn Display)];

/// A message of the catalogue, with its arguments filled in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// Its id, which is the same in every language. A control goes by the id of its label.
    pub id: String,
    /// Its value.
    pub text: String,
    /// Its attribute `.detail`, or empty.
    pub detail: String,
}

/// A [`Message`]: `msg!("undo")`, or `msg!("move-of", ply, count = moves.len())`. An argument is
/// anything that prints, and one with no value is the variable of its name.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::new($id, &[$((stringify!($name), &$crate::msg!(@ $name $(, $value)?))),*])
    };
    (@ $name:ident) => { $name };
    (@ $name:ident, $value:expr) => { $value };
}

/// The text of a [`msg!`].
#[macro_export]
macro_rules! tr {
    ($($message:tt)*) => { $crate::msg!($($message)*).text };
}

impl Message {
    /// For an id that is computed. Use [`msg!`] for any other, which a test checks.
    pub fn new(id: &str, arguments: Arguments) -> Message {
        let text = format(id, None, arguments).unwrap_or_else(|| id.to_owned());
        let detail = format(id, Some("detail"), arguments).unwrap_or_default();
        Message { id: id.to_owned(), text, detail }
    }

    /// One of its other attributes, which take no arguments. Empty if it has none of that name.
    pub fn attribute(&self, name: &str) -> String {
        format(&self.id, Some(name), &[]).unwrap_or_default()
    }
}

/// A text that is the same in every language, such as a number, and so is its own id.
impl From<String> for Message {
    fn from(text: String) -> Message {
        Message { id: text.clone(), text, detail: String::new() }
    }
}

impl Default for Catalogue {
    fn default() -> Catalogue {
        ENGLISH.with(Catalogue::clone)
    }
}

impl Catalogue {
    /// `None` if the text is no catalogue, such as a page that a host sends in the place of one.
    pub fn new(language: Language, source: String) -> Option<Catalogue> {
        let mut bundle = FluentBundle::new(vec![language.tag.parse().ok()?]);
        // Fluent would put Unicode's isolation marks round each argument. They would end up in
        // the terminal's output, and the window has no glyph for them.
        bundle.set_use_isolating(false);
        // A message that does not parse is left out, and is then said in English.
        let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        bundle.has_message("language-name").then(|| Catalogue { language, bundle: bundle.into() })
    }

    /// Its language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Makes it the one in which this thread looks up messages. Until then that is English.
    pub fn install(&self) {
        IN_USE.set(self.clone());
    }

    /// `None` if it lacks the message, or that needs other arguments.
    fn format(&self, id: &str, attribute: Option<&str>, arguments: Arguments) -> Option<String> {
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let arguments =
            FluentArgs::from_iter(arguments.iter().map(|&(name, it)| (name, value(it))));
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty() || self.language != Language::ENGLISH, "{id}: {errors:?}");
        errors.is_empty().then(|| text.into_owned())
    }
}

/// The language of the messages that are looked up now.
pub fn language() -> Language {
    IN_USE.with_borrow(Catalogue::language)
}

pub(super) fn format(id: &str, attribute: Option<&str>, arguments: Arguments) -> Option<String> {
    let from = |catalogue: &Catalogue| catalogue.format(id, attribute, arguments);
    IN_USE.with_borrow(from).or_else(|| ENGLISH.with(from))
}

/// A whole number can select a plural form. All else stays text, even a name such as `007`.
fn value(argument: &dyn Display) -> FluentValue<'static> {
    let text = argument.to_string();
    let number = text.parse::<u32>().ok().filter(|number| number.to_string() == text);
    number.map_or(text.into(), FluentValue::from)
}

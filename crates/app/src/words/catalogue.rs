//! Looking up messages in the Fluent catalogue, `locales/en.ftl`.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

thread_local! {
    static CATALOGUE: FluentBundle<FluentResource> = {
        let source = include_str!("../../locales/en.ftl").to_owned();
        let resource = FluentResource::try_new(source).expect("the tests parse the catalogue");
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language tag")]);
        // Fluent would put Unicode's isolation marks round each argument. They would end up in
        // the terminal's output, and the window has no glyph for them.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("the tests find an id that is used twice");
        bundle
    };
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

fn format(id: &str, attribute: Option<&str>, arguments: Arguments) -> Option<String> {
    CATALOGUE.with(|bundle| {
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let arguments =
            FluentArgs::from_iter(arguments.iter().map(|&(name, it)| (name, value(it))));
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    })
}

/// A whole number can select a plural form. All else stays text, even a name such as `007`.
fn value(argument: &dyn Display) -> FluentValue<'static> {
    let text = argument.to_string();
    let number = text.parse::<u32>().ok().filter(|number| number.to_string() == text);
    number.map_or(text.into(), FluentValue::from)
}

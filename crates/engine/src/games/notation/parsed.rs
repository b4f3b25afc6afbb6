//! What a forgiving reader returns.

/// What was read from a text, and what the user should be told about how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed<T> {
    pub(crate) value: T,
    pub(crate) title: Option<String>,
}

impl<T> Parsed<T> {
    /// What was read.
    pub fn into_value(self) -> T {
        self.value
    }

    /// The line that was skipped as a title. It is cut to 60 characters, and has no control
    /// characters.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Parsed<U> {
        Parsed { value: convert(self.value), title: self.title }
    }
}

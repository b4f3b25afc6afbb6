//! Errors and notes as data, for a program that words them in another language.

use std::convert::Infallible;
use std::fmt;

/// What an error or a note says: a code, and the values that its sentence needs. It prints in
/// English. The library's errors turn into one with `into`.
///
/// ```
/// use ninefold::{Diagnostic, Five, Reader};
///
/// let said = Diagnostic::from(Reader::new().history::<Five>(None, "13 26").unwrap_err());
/// assert_eq!(said.code(), "at-line-and-ply");
/// let cause = said.cause().unwrap();
/// assert_eq!((cause.code(), cause.values()), ("no-square", &[("text", "\"26\"".into())][..]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    code: &'static str,
    values: Vec<(&'static str, String)>,
    cause: Option<Diagnostic>,
    english: String,
}

/// A [`Diagnostic`]: `diagnostic!("board-full", board; "board {board} is full")`. A value is
/// `name = expression`, or the variable of its name. The English may also hold other variables.
#[doc(hidden)]
#[macro_export]
macro_rules! diagnostic {
    ($code:literal $(, $name:ident $(= $value:expr)?)*; $english:literal) => {{
        $($(let $name = $value;)?)*
        let values = vec![$((stringify!($name), $name.to_string())),*];
        $crate::Diagnostic::new($code, values, format!($english))
    }};
}

impl Diagnostic {
    #[doc(hidden)]
    pub fn new(code: &'static str, values: Vec<(&'static str, String)>, english: String) -> Self {
        Diagnostic(Box::new(Parts { code, values, cause: None, english }))
    }

    /// Which sentence it is, such as `board-full`. A later release may have other codes.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// Numbers, names and quoted parts of the text, by name. Only `detail` may be in English.
    pub fn values(&self) -> &[(&'static str, String)] {
        &self.0.values
    }

    /// What it adds a place or a remark to, if it does not stand alone.
    pub fn cause(&self) -> Option<&Diagnostic> {
        self.0.cause.as_ref()
    }

    /// The same, with the cause that its English already holds.
    #[doc(hidden)]
    #[must_use]
    pub fn around(mut self, cause: Diagnostic) -> Diagnostic {
        self.0.cause = Some(cause);
        self
    }

    /// `cause`, with this as a remark after it.
    pub(crate) fn after(mut self, cause: Diagnostic) -> Diagnostic {
        self.0.english = format!("{cause} ({self})");
        self.around(cause)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.english)
    }
}

impl std::error::Error for Diagnostic {}

/// A cause that has no code of its own.
impl From<String> for Diagnostic {
    fn from(detail: String) -> Diagnostic {
        diagnostic!("other", detail; "{detail}")
    }
}

impl From<Infallible> for Diagnostic {
    fn from(never: Infallible) -> Diagnostic {
        match never {}
    }
}
